// What makes a file a source: its name gives the language, and its bytes must be text.
#ifndef SOURCE_SOURCE_TEXT_H
#define SOURCE_SOURCE_TEXT_H

#include "syntax/tokens.h"

// "a.ll.in" has the language of "a.ll".
Language language_of(const char *path);
// Whether it is such a template, which a build system fills in.
bool is_template_file(const char *path);

// Whether other C files may include it.
bool is_c_header(const char *path);

// Why the scanners cannot read these bytes, or null.
const char *why_not_text(Slice bytes);

#endif
