// A whole module of an MLIR file.
#include "verify/wrap.h"

#include "source/search.h"

Spans module_spans(const SourceFile *file) {
  Slice text = file->text;
  bool is_split = search_finds(text, "split-input-file") || !search_finds(text, "RUN:");
  Spans spans = {0};
  for (size_t start = text.size - slice_without_bom(text).size; start < text.size;) {
    size_t end = is_split ? search_text(text, start + 1, PART_MARKER) : text.size;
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
  const char *text = text_replace(file->arena, span_text(file->arena, file->text, span), PART_MARKER, "//");
  json_put_text(wrapping->parts, "text", text_replace(file->arena, text, "expected-", "expected_"));
  return true;
}
