// What a file's code and FileCheck lines say of its values, found in one pass, so that no site
// walks the file.
#ifndef MIGRATE_MENTIONS_H
#define MIGRATE_MENTIONS_H

#include "source/file.h"

typedef struct Mentions Mentions;

Mentions *mentions_of(Arena *arena, const SourceFile *file);

// In the region of the value's definition, and without that.
size_t count_mentions(const Mentions *mentions, Span definition, Span value);
// Whether the code names the op, and not only a FileCheck line.
bool code_has_op(const Mentions *mentions, const char *name);
// For `%[[A]]` in a FileCheck line with this prefix: the constant whose result an earlier line of
// the same prefix gave that name, and where.
KnownValue find_capture(Arena *arena, const Mentions *mentions, Span variable, const char *prefix,
                        size_t *offset);
// The captures of integer constants that no line uses, in the span and after its last LABEL.
Spans unused_captures(Arena *arena, const Mentions *mentions, Span span, const char *prefix);
// Adds the FileCheck lines that start with `}`, and have the name in a dictionary after that.
void add_closing_checks(Arena *arena, const Mentions *mentions, const char *name, Spans *places);

// Whether the file's FileCheck lines may stop matching when its code gains a cast or a constant,
bool checks_forbid_new_statement(const Mentions *mentions);
// or when it loses a constant.
bool checks_need_constants(const Mentions *mentions);
// Whether a RUN line has every op printed in the generic form.
bool checks_read_generic_form(const Mentions *mentions);

#endif
