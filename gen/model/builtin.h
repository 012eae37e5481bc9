// One of Clang's AMDGPU builtins.
#ifndef MODEL_BUILTIN_H
#define MODEL_BUILTIN_H

#include "model/variant.h"

#define BUILTIN_PREFIX "__builtin_amdgcn_"

typedef struct {
  // In C's words, the same from every file format, without `_Constant`: "unsigned int",
  // "_Vector<4, float>", "void const address_space<3> *".
  const char *spelling;
  // What it is in LLVM IR. A pointer to no stated address space is anyptr. TYPE_UNKNOWN for void,
  // and for what depends on the language, such as `long long`.
  Type type;
  bool constant; // The argument must be a constant expression.
} BuiltinType;

typedef struct {
  BuiltinType result;
  VEC(BuiltinType) params;
  bool returns_void, variadic;
} Prototype;

typedef struct Builtin {
  const char *name; // "__builtin_amdgcn_ballot_w32"
  Location location;
  // False when Clang checks calls by code of its own, or the prototype is beyond us. It then says
  // nothing about calls.
  bool prototype_holds;
  Prototype prototype;
  const char *attributes; // Clang's letters, sorted: "cn".
  const char *features;   // `,` is and, `|` is or, parentheses group; "" for none.

  // Set by the resolve stage: the intrinsic that names it in ClangBuiltin, else the one with a
  // variant that names it, else the one that BuiltinNaming finds, else null.
  const Intrinsic *intrinsic;
  bool is_composite;  // Clang makes more of it than one call, so it has no intrinsic here.
  bool is_portable;   // Such a one compiles wherever its gate is open.
  Operands arguments; // What operands.yaml says of them, where they are not the intrinsic's.
  const struct CallRule *call_rule;
  Ints dropped; // The arguments that the intrinsic has lost. Clang takes only 0 for them.
  Ints passed;  // The arguments that Clang passes on to the intrinsic, in order.
} Builtin;

typedef VEC(Builtin *) Builtins;

// The values that Clang takes for an argument, where we know of a limit of its own; else empty.
Intervals builtin_argument_range(const Builtin *builtin, size_t argument);

// These three take a builtin that has an intrinsic.
// Whether Clang calls it with no code of its own: argument by argument, with bit casts.
bool builtin_is_direct(const Builtin *builtin);
// Null for a parameter of the intrinsic that Clang supplies.
const BuiltinType *builtin_argument_for(const Builtin *builtin, size_t param);
// The call that it stands for. What Clang adds or converts is of unknown type.
CallTypes builtin_call_types(Arena *arena, const Builtin *builtin);

// Reads the encoding of Builtins.def ("V4fV4hIi") or the words of a .td file ("float(int)").
// Return null, or what is wrong.
const char *prototype_decode(Arena *arena, const char *encoded, Prototype *prototype);
const char *prototype_parse(Arena *arena, const char *text, Prototype *prototype);
// "float(int, _Constant bool)", which prototype_parse() reads back.
const char *prototype_text(Arena *arena, const Prototype *prototype);

#endif
