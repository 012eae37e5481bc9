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

// Of each `expected-error {{text}}`, or the same with another prefix.
static json_t *expected_errors(Arena *arena, const char *text) {
  json_t *list = json_array();
  while ((text = strstr(text, "-error"))) {
    char *line = text_copy(arena, text, strcspn(text, "\n"));
    text += strlen(line);
    char *start = strstr(line, "{{"), *end = strrchr(line, '}');
    if (start && end > start + 2)
      json_push(list, json_text(text_single_spaced(
                          arena, text_copy(arena, start + 2, (size_t)(end - start) - 3))));
  }
  return list;
}

// mlir-opt must not split it further, nor look for the diagnostics that its comments expect.
bool wrap_part(const RunLines *runs, Span span, Wrapping *wrapping) {
  Arena *arena = runs->file->arena;
  const char *text = span_text(arena, runs->file->text, span);
  bool is_read_as_it_is = !runs->lines.count || (runs->names_test && !runs->takes_parts);
  if (!is_read_as_it_is || runs->fails || strstr(text, "-error-re"))
    return false;
  json_put(wrapping->parts, "expected", expected_errors(arena, text));
  text = text_replace(arena, text, PART_MARKER, "//");
  json_put_text(wrapping->parts, "text", text_replace(arena, text, "expected-", "expected_"));
  return true;
}

bool part_expects(const Wrapping *wrapping, const char *message) {
  const json_t *list = json_object_get(wrapping->parts, "expected");
  for (size_t i = 0; i < json_array_size(list); ++i)
    if (strstr(message, json_string_value(json_array_get(list, i))))
      return true;
  return false;
}
