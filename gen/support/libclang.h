// Tokens of C, C++, HIP and OpenCL, from a libclang that is loaded when first needed.
#ifndef SUPPORT_LIBCLANG_H
#define SUPPORT_LIBCLANG_H

#include "support/diagnostics.h"

// Names the library to load, in place of the newest installed.
#define LIBCLANG_VARIABLE "ROCDL_BINDGEN_LIBCLANG"

typedef struct Libclang Libclang;

// A word is an identifier or a keyword.
typedef enum { C_PUNCTUATION, C_WORD, C_LITERAL, C_COMMENT } CTokenKind;

typedef struct {
  CTokenKind kind;
  uint32_t start, end; // Byte offsets into the text.
} CToken;

typedef VEC(CToken) CTokens;

// Null after an error that says how to get the library. `needed_for` is a path, for that message.
Libclang *libclang_open(Arena *arena, const char *needed_for, Diagnostics *diagnostics);

// Every token as written, in directives and in all branches of an `#if` too. Nothing is included
// or expanded. `path` is for messages.
bool libclang_tokenize(Libclang *libclang, Arena *arena, const char *path, Slice text,
                       CTokens *tokens, Diagnostics *diagnostics);

#endif
