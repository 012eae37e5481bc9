// The filters of {{name|filter}}, which keep text as text in each output language.
#ifndef TEMPLATE_FILTERS_H
#define TEMPLATE_FILTERS_H

#include "support/text.h"

typedef void (*Filter)(Buffer *output, Slice text);

// Null when there is none.
Filter filter_find(const char *name);
Strings filter_names(Arena *arena);

// Running text or a table cell of Markdown.
void filter_markdown(Buffer *output, Slice text);
// A whole Markdown code span.
void filter_code(Buffer *output, Slice text);

#endif
