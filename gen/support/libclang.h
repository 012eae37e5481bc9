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

typedef struct {
  int major;
  bool can_follow_calls; // From release 17 on.
  bool is_of_prefix;     // It is the one of the LLVM that was asked for.
  const char *library;   // The file that was loaded.
  const char *program;   // What to call the driver, so that it finds the rest of its install.
  const char *resources; // The folder of its own headers; null when none was found.
} LibclangOrigin;

// That of the install `prefix`, if it is not null and has one that loads; else the system's.
// Null after an error that says how to get the library. `needed_for` is a path, for that message.
Libclang *libclang_open(Arena *arena, const char *prefix, const char *needed_for,
                        Diagnostics *diagnostics);
const LibclangOrigin *libclang_origin(const Libclang *libclang);

// Those that a header declares, in order. Nothing is included. `path` is for messages.
bool libclang_enumerators(Libclang *libclang, Arena *arena, const char *path, Slice text,
                          Enumerators *enumerators, Diagnostics *diagnostics);

#endif
