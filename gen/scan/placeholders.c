// The parts of a template that a build system fills in.
#include "scan/source.h"

enum { LONGEST_REACH = 256 };

static bool starts_placeholder(const char *text) {
  size_t size = *text == '@' ? word_size(text + 1) : 0;
  return (size && text[size + 1] == '@') || text_starts_with(text, "${");
}

// Looks on to the end of the line, since a placeholder may have cut the use short.
static bool has_placeholder(Slice text, Span span) {
  for (size_t at = span.start; at < text.size && at < span.end + LONGEST_REACH; ++at) {
    if (at >= span.end && text.data[at] == '\n')
      break;
    if (starts_placeholder(text.data + at))
      return true;
  }
  return false;
}

void hide_placeholders(Source *source) {
  Slice text = source->file.text;
  VEC_FOR (use, &source->file.uses) {
    const char *after = text.data + use->name_span.end;
    // In LLVM IR and MLIR a name takes in the `$`.
    if (starts_placeholder(after) || starts_placeholder(after - 1))
      use->partial = use->tentative = true;
    if (!has_placeholder(text, use->span))
      continue;
    use->complete = false;
    if (source->file.language != LANGUAGE_C && use->form != FORM_DECLARATION)
      use->form = FORM_NAME;
  }
}
