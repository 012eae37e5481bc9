// Parses C++ with a libclang that is loaded when first needed.
#ifndef SUPPORT_LIBCLANG_H
#define SUPPORT_LIBCLANG_H

#include "support/diagnostics.h"

// Names the library to load, in place of the newest installed.
#define LIBCLANG_VARIABLE "ROCDL_BINDGEN_LIBCLANG"

typedef struct Libclang Libclang;

typedef struct {
  const char *name;
  int line;
} Enumerator;

typedef VEC(Enumerator) Enumerators;

// Null after an error that says how to get the library. `needed_for` is a path, for that message.
Libclang *libclang_open(Arena *arena, const char *needed_for, Diagnostics *diagnostics);

// Those that a header declares, in order. Nothing is included. `path` is for messages.
bool libclang_enumerators(Libclang *libclang, Arena *arena, const char *path, Slice text,
                          Enumerators *enumerators, Diagnostics *diagnostics);

#endif
