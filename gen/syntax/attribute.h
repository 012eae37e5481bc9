// The value of an attribute, to and from its text in each spelling.
#ifndef SYNTAX_ATTRIBUTE_H
#define SYNTAX_ATTRIBUTE_H

#include "syntax/instance.h"

// Sets what `atom->text` means. False when MLIR would refuse that text there. An alias, a pattern
// and an attribute that is no integer or enum are taken, and stay unknown.
bool attribute_read(Arena *arena, const Format *format, size_t field, Spelling spelling,
                    Atom *atom);

// The text that MLIR prints for the value; null when there is none. With no enum, an integer.
const char *attribute_text(Arena *arena, const Format *format, size_t field, Spelling spelling,
                           int64_t integer, const OpEnum *enumeration);
// The type that follows that text, or null.
const char *attribute_type(Arena *arena, const OpValue *value, Spelling spelling,
                           const OpEnum *enumeration);

// Whether its constraint fixes its type, which is then written only in a dictionary.
bool attribute_has_one_type(const OpValue *value);
// Whether a dialect defines its class, and so its syntax.
bool attribute_is_of_a_dialect(const OpValue *value);
// An attribute of unknown value as it is written outside a dictionary, from its text and its type
// (or null) inside one. `strips` leaves out the name of a dialect's own attribute, as MLIR's
// printer does. Null when that text cannot be told.
const char *attribute_outside(Arena *arena, const OpValue *value, const char *text,
                              const char *type, bool strips);

// Whether its attribute is written `none` or `<none>`.
bool enum_has_usual_format(const OpEnum *enumeration);
// From "a" or "a|b"; false when the enum lacks a keyword.
bool enum_value(Arena *arena, const OpEnum *enumeration, const char *keywords, int64_t *value);
// The reverse; null when the enum cannot hold the value.
const char *enum_keywords(Arena *arena, const OpEnum *enumeration, int64_t value);
// `#rocdl<matrix_format fp4_e2m1>`; null when it has no such attribute, or a lock does not tell.
const char *enum_attribute_text(Arena *arena, const OpEnum *enumeration, int64_t value);

#endif
