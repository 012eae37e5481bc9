// What makes a file a source: its name gives the language, and its bytes must be text.
#ifndef SCAN_SOURCE_TEXT_H
#define SCAN_SOURCE_TEXT_H

#include "syntax/use.h"

// "a.ll.in" has the language of "a.ll".
Language language_of(const char *path);
// Whether it is such a template, which a build system fills in.
bool is_template_file(const char *path);

// Why the scanners cannot read these bytes, or null.
const char *why_not_text(Slice bytes);
// Why a file of no known language is not read.
const char *why_not_source(const char *path);

// A lone CR ends a line, as it does for LLVM. This turns each into an LF, so that the scanners need
// to know only that. Offsets stay the same, and the bytes are copied only if they have a lone CR.
Slice source_text_of(Arena *arena, Slice bytes);
// file_read(), and then source_text_of().
bool source_text_read(Arena *arena, const char *path, Slice *text);

#endif
