// Finds the calls of builtins and through asm labels, and the asm statements, in the code that
// Clang would emit for a device.
#ifndef SUPPORT_LIBCLANG_CALLS_H
#define SUPPORT_LIBCLANG_CALLS_H

#include "support/libclang.h"

typedef struct {
  Location location;
  size_t offset;
} ClangPlace;

// What an implicit conversion may lose.
typedef enum { LOSES_NOTHING, LOSES_HIGH_BITS, LOSES_FRACTION } Loss;

typedef struct {
  bool is_integer; // A constant one.
  int64_t integer;
  const char *string; // Of a literal.
  int vector_bits;    // 0 for what is no vector.
  Loss loss;
  const char *written_type; // Where something is lost.
  // Of a call through a label.
  const char *ir_type; // As LLVM IR writes it; null when that is not known.
  bool is_parameter;   // Of the calling function.
} ClangArgument;

typedef struct {
  const char *name; // The builtin's, or the label; null for an asm statement.
  ClangPlace place; // Where the name is spelt, which may be in a macro.
  VEC(ClangArgument) arguments;
  const char *chain; // The calls that lead there from a kernel; null in the kernel itself.
  bool is_kept;      // A kernel reaches it, or the language has no device functions to drop.
  // Of a call through a label.
  const char *ir_result; // As `ir_type`, or "void".
  bool has_aggregate;    // A struct or the like is passed, which the ABI may take apart.
} ClangCall;

// What the names of the wanted builtins, and the wanted labels, start with.
typedef struct {
  const char *builtin, *label;
} ClangPrefixes;

typedef struct {
  const char *message;
  ClangPlace places[2]; // Where it is spelt, and where its macro is used.
  ClangPlace subject;   // Where the expression that it marks starts, if it marks one.
  const char *chain;    // The instantiations that led to it; may be null.
} ClangError;

typedef struct {
  VEC(ClangCall) calls;
  VEC(ClangError) errors;
} ClangUnit;

// `words` is a command without its program. `marks_device_code` is for languages such as HIP, in
// which a plain function belongs to the host.
ClangUnit libclang_find_calls(const Libclang *libclang, Arena *arena, const Strings *words,
                              ClangPrefixes prefixes, bool marks_device_code);

#endif
