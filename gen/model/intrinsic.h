// One LLVM intrinsic: what its .td record says, and what the resolve stage adds.
#ifndef MODEL_INTRINSIC_H
#define MODEL_INTRINSIC_H

#include "model/type.h"
#include "support/diagnostics.h"

// Closed at both ends, although TableGen's Range is half open.
typedef struct {
  int64_t least, most;
} Interval;

typedef VEC(Interval) Intervals;

// A result or a parameter.
typedef struct {
  Type type;
  bool immediate; // ImmArg: must be a constant.
  bool has_default;
  int64_t default_value;
  Intervals range;    // The values that LLVM declares; empty when it declares none.
  Strings attributes; // Its other properties, sorted: "NoUndef", "Align<4>".
  const char *name;   // From its family or operands.yaml, else "arg2" or "result0". Never null.
  const char *declared_name;      // The .td's or "arg2", if operands.yaml renamed it; else null.
  const struct OperandKind *kind; // May be null.
  // What its family says it is for; null outside a family.
  const struct OperandRole *role;
} Operand;

typedef VEC(Operand) Operands;

typedef struct {
  bool reads, writes;
  // Where; meaningless when it neither reads nor writes.
  bool argument_memory, inaccessible_memory, other_memory;
} MemoryEffects;

typedef enum { MISFIT_NAME, MISFIT_FORM, MISFIT_SHAPE } MisfitKind;

typedef struct Intrinsic {
  const char *name;      // "llvm.amdgcn.ballot"
  const char *enum_name; // "amdgcn_ballot"
  Location location;
  Operands results, params;
  Types overloads; // The overloaded types, by number.
  // The function's properties as TableGen names them, with the default ones, sorted.
  Strings properties;
  MemoryEffects memory;
  bool convergent, speculatable, has_side_effects, will_return;
  const char *builtin;         // Its ClangBuiltin, or null.
  const char *target_features; // Its TargetFeatures; null says nothing about where it runs.
  bool has_wrong_prefix;       // Only one of its TargetPrefix and its name says amdgcn.

  // Set by the resolve stage; null where they do not apply or are not known.
  const struct Family *family;
  // Why it fits no rule of its family. It then has no shape, roles or variants.
  const char *misfit;
  MisfitKind misfit_kind;
  bool has_naming_rule;
  const struct CallRule *call_rule;
  const struct Shape *shape;
  struct Availability *availability;
  Strings mnemonics; // Of one that has no variants to give them.
  VEC(const struct Variant *) variants;
  VEC(const struct Op *) ops;           // Those of the loaded dialects that call it.
  VEC(const struct Builtin *) builtins; // Those that stand for it, when builtins are loaded.
} Intrinsic;

typedef VEC(Intrinsic *) Intrinsics;

bool intervals_contain(const Intervals *intervals, int64_t value);
// "0..3, 8"
const char *intervals_text(Arena *arena, const Intervals *intervals);

// "src" for the only one, else "src0" and on.
const char *operand_source_name(Arena *arena, size_t index, size_t count);

// The name after "llvm.amdgcn.", or the whole name of another intrinsic.
const char *intrinsic_short_name(const Intrinsic *intrinsic);
bool intrinsic_is_variadic(const Intrinsic *intrinsic);
// Whether a type of its signature is derived or unknown, so that calls cannot be judged in full.
bool intrinsic_has_opaque_type(const Intrinsic *intrinsic);
// "anyfloat (anyfloat, match<1>, i1 immarg)"
const char *intrinsic_signature(Arena *arena, const Intrinsic *intrinsic);

// An operand's type once the overloads are chosen.
Type type_resolve(Type type, const Types *overloads);
// The name with each chosen overload as a suffix.
const char *intrinsic_symbol(Arena *arena, const Intrinsic *intrinsic, const Types *overloads);

// Finds the overloads that a call with these types chooses. Returns null when the call fits, else
// the reason. A TYPE_UNKNOWN in the call fits anything.
const char *intrinsic_match(Arena *arena, const Intrinsic *intrinsic, const Types *results,
                            const Types *params, Types *overloads);

#endif
