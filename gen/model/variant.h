// The concrete forms of matrix and tensor intrinsics that the back end selects.
//
// An intrinsic with no variants at all is one about which nothing is known, not one that runs
// nowhere. So is a chip with `variants_unknown`.
#ifndef MODEL_VARIANT_H
#define MODEL_VARIANT_H

#include "model/chip.h"
#include "model/family.h"
#include "model/layout.h"
#include "model/shape.h"
#include "model/variant_call.h"

typedef struct {
  int param;
  int64_t value;
} Immediate;

typedef VEC(Immediate) Immediates;

// Null when the parameter is not among them.
const Immediate *immediates_find(const Immediates *immediates, size_t param);
// Leaves the list itself as it is.
Immediates immediates_with(Arena *arena, const Immediates *immediates, Immediate added);

// A type that a parameter may have in place of the variant's own, and still select: a sparsity
// index of another width, or an f8f6f4 matrix with registers to spare.
typedef struct {
  int param;
  Type type;
} Alternative;

typedef struct Variant {
  const Intrinsic *intrinsic;
  Chips chips; // With those that the LLVM does not have; see Chip.in_llvm.
  int wave;
  Types results, params, overloads;
  Immediates immediates; // The values that it requires.
  VEC(Alternative) alternatives;
  const char *symbol;      // "llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16"
  const char *instruction; // "v_wmma_f32_16x16x16_f16"
  const char *builtin;     // "__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12", or null.
  // The shape's, with the formats that `immediates` choose. Null for a tensor intrinsic.
  const ElementType *elements[MATRIX_COUNT];
  // Each is null when it is unknown, or was not asked for with LOAD_INSTRUCTIONS.
  const Layout *layouts[MATRIX_COUNT];
  const SideLayout *sides[SIDE_COUNT];
  // Of A and B, with K renumbered so that each lane's elements are neighbours. Null if the
  // order of K is fixed, or no such order suits both.
  const Layout *contiguous[MATRIX_C];
  const char *layout_source;
  // Each is null where the LLVM has no op or builtin for it, and all are without LOAD_CALLS.
  const VariantCall *calls[CALL_FORM_COUNT];
  const int *cycles; // For each of `chips`; 0 when unknown.
  // What is selected instead when the scales are the constant 0, or null. That one is in no list of
  // variants, and its `immediates` require the zeros.
  const struct Variant *unscaled;
} Variant;

typedef VEC(const Variant *) Variants;

// A call, as far as it is known. A TYPE_UNKNOWN fits any type, and an immediate that is not listed
// fits any value.
typedef struct {
  Types results, params;
  Immediates immediates;
} CallTypes;

// What to select by. A field that is zero or null matches anything.
typedef struct {
  Target target;
  int m, n, k, blocks;
  const char *elements[MATRIX_COUNT]; // "i8" also finds iu8.
  const char *family;
} VariantQuery;

// In all of these, a target's null chip or wave of 0 stands for any.
bool variant_runs_on(const Variant *variant, Target target);
Variants intrinsic_variants_on(Arena *arena, const Intrinsic *intrinsic, Target target);

// 0 when unknown.
int variant_cycles(const Variant *variant, const Chip *chip);
// Whether scales or sparsity tie K to one numbering. Else any will do that A and B share.
bool variant_fixes_k_order(const Variant *variant);
// The width of its scale operands; 0 when it has none.
int variant_scale_bits(const Variant *variant);
// The type of one of its matrices.
Type variant_matrix_type(const Variant *variant, Matrix matrix);
// Whether it is the parameter's type or an alternative.
bool variant_takes(const Variant *variant, int param, Type type);
// The first variant on the target that the call fits, or null.
const Variant *variant_for_call(const Intrinsic *intrinsic, Target target, const CallTypes *call);
// The forms on the target that have the call's immediates, or else all; as by variants_text().
const char *variants_nearest_text(Arena *arena, const Intrinsic *intrinsic, Target target,
                                  const CallTypes *call);

bool variant_fits_query(const Variant *variant, const VariantQuery *query);

// "(<8 x half>, <8 x half>, <8 x half>) -> <8 x half> with opsel = 0". Immediates' types are left
// out.
const char *variant_text(Arena *arena, const Variant *variant);
// The forms on one line. Each one's chips and wave size are given unless the target settles them.
const char *variants_text(Arena *arena, const Variants *variants, Target target);

#endif
