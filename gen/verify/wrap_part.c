// A whole module of an MLIR file.
#include "verify/wrap.h"

#include "source/search.h"

// Where no command says how the file is read, a longer row of dashes is only a comment.
static size_t next_marker(Slice text, size_t from, bool must_be_whole_line) {
  size_t at = search_text(text, from, PART_MARKER);
  while (must_be_whole_line && at < text.size &&
         (text.data[at - 1] != '\n' || !strchr("\r\n", text.data[at + strlen(PART_MARKER)])))
    at = search_text(text, at + 1, PART_MARKER);
  return at;
}

Spans module_spans(const SourceFile *file) {
  Slice text = file->text;
  bool is_test = search_finds(text, "RUN:");
  bool is_split = !is_test || search_finds(text, "split-input-file");
  Spans spans = {0};
  for (size_t start = text.size - slice_without_bom(text).size; start < text.size;) {
    size_t end = is_split ? next_marker(text, start + 1, !is_test) : text.size;
    VEC_PUSH(file->arena, &spans, (Span){start, end});
    start = end;
  }
  return spans;
}

// mlir-opt must not split it further, nor look for the diagnostics that its comments expect.
bool wrap_part(RunLines *runs, Span span, Wrapping *wrapping) {
  const SourceFile *file = runs->file;
  bool is_read_as_it_is = !runs->lines.count || (runs->targets.count && !runs->takes_parts);
  if (!is_read_as_it_is)
    return false;
  for (size_t at = span.start; at < span.end; at = search_text(file->text, at + 1, PART_MARKER))
    if (run_lines_expect_failure(runs, at, NULL))
      return false;
  const char *text =
      text_replace(file->arena, span_text(file->arena, file->text, span), PART_MARKER, "//");
  json_put_text(wrapping->parts, "text", text_replace(file->arena, text, "expected-", "expected_"));
  return true;
}
