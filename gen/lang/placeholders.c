// The parts of a template that a build system fills in.
#include "lang/scan.h"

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

void hide_placeholders(Site *site) {
  Slice text = site->file->text;
  const char *after = text.data + site->name_span.end;
  // In LLVM IR and MLIR a name takes in the `$`.
  if (starts_placeholder(after) || starts_placeholder(after - 1))
    site->is_partial = site->is_tentative = true;
  if (!has_placeholder(text, site->span))
    return;
  site->is_complete = false;
  if (site->file->language != LANGUAGE_C && site->form != FORM_DECLARATION)
    site->form = FORM_NAME;
}
