// Families of intrinsics, and what each operand of a member is for.
#ifndef MODEL_FAMILY_H
#define MODEL_FAMILY_H

#include "model/intrinsic.h"

typedef struct OperandRole {
  const char *key;  // In the YAML.
  const char *name; // What the operand is called: "a", "signA", "dgroup0".
  // What sort of thing it is: "matrix", "format", "sign", "index", "scale", "lane-mask", ...
  const char *kind;
  const char *group; // The operand group that it belongs to, or null.
  const char *summary;
  bool immediate;
  Type type; // The type that it must be declared with; TYPE_UNKNOWN when any will do.
  // Of an immediate: the values that mean something, read as unsigned; empty when any does.
  Intervals values;
  Strings value_names; // From value 0 on; a format's are element types. May be empty.
  int refused_since;   // The first LLVM whose llc refuses other values, or 0.
  bool is_verified;    // It is the IR verifier that does.
  const char *takes;   // The name of its kind of immediate, if `values` does not say enough.
  bool has_default;
  int64_t default_value;
} OperandRole;

typedef VEC(const OperandRole *) OperandRoles;

// Parameters that belong together, such as a matrix with its format, scale and modifiers.
typedef struct {
  const char *name; // "a", "b", "c", "descriptor", ...
  Ints params;
} OperandGroup;

typedef VEC(OperandGroup) OperandGroups;

typedef struct Family {
  const char *name; // "mfma", "smfmac", "wmma", "swmmac", "tensor", "lane-mask", "id"
  const char *summary;
  Location location;
  bool is_matrix; // Its members multiply matrices, and have a shape unless they are misfits.
  // Parts of a name, such as "load.to" and "store.from": a member with one should have a sibling
  // with each other one.
  Strings siblings;
} Family;

typedef VEC(const Family *) Families;

// The position of the parameter with this name, or -1.
int intrinsic_param_index(const Intrinsic *intrinsic, const char *name);
// The position of the first parameter of this kind in this operand group, or -1.
int intrinsic_param_of_kind(const Intrinsic *intrinsic, const char *group, const char *kind);
// In the order of their first parameters.
OperandGroups intrinsic_groups(Arena *arena, const Intrinsic *intrinsic);

// The values that an immediate may have: LLVM's range, else its role's. Empty when any will do.
const Intervals *operand_values(const Operand *operand);
// LLVM's default, else its role's.
bool operand_default(const Operand *operand, int64_t *value);

#endif
