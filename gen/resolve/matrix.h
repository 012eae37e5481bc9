// The resolve layer joins what an LLVM declares with what the YAML says, and fills in the model.
// For llvm.amdgcn.wmma.f32.16x16x16.f16, declared as (anyfloat, match<1>, match<0>) -> anyfloat:
//
//   chips         gfx1201 is of rdna4, with wave32 and wave64               chips.c
//   availability  it runs on gfx1100 to gfx1201                             availability.h
//   its family    wmma, whose operands are a, b and c                       matrix.c
//   its shape     16x16x16, f16 * f16 + f32 -> f32                          shapes.c
//   a variant     on gfx1201 in wave32, a and b are <8 x half>              variants.h
//   its layouts   which lane holds each element of a, b, c and d            layouts.c
//   bindings      the op rocdl.wmma.f32.16x16x16.f16, and the builtins      bindings.h
//   operands      the names and kinds that no family gave                   operands.h
//   its calls     ${result} = rocdl.wmma.f32.16x16x16.f16 ${a}, ${b}, ...   calls.h
//
// load/load.c runs the steps in this order. This file declares those for chips and matrices.
#ifndef RESOLVE_MATRIX_H
#define RESOLVE_MATRIX_H

#include "model/layout.h"
#include "model/matrix_rules.h"
#include "model/model.h"

// Needs the back ends.
bool resolve_chips(Model *model, const MatrixRules *rules, Diagnostics *diagnostics);

// Needs the chips, their features and the availability. An intrinsic that fits no rule is
// no error: it gets a `misfit`. False when a rule is at fault.
bool resolve_matrix(Model *model, const MatrixRules *rules, Diagnostics *diagnostics);

// One warning for all the misfits, if there are any.
void warn_of_misfits(const Model *model, Diagnostics *diagnostics);

// The parts of resolve_matrix(). Those that return text give null, or why the intrinsic is a
// misfit.

// `patterns` are names; one that ends in * is a prefix.
bool has_any_intrinsic(const Model *model, const Strings *patterns);

// Takes the groups of the grammar's latest match.
const char *resolve_shape(const Model *model, const FamilyRule *rule, Intrinsic *intrinsic);
const char *resolve_variants(const Model *model, const MatrixRules *rules, Intrinsic *intrinsic,
                             Diagnostics *diagnostics);
void resolve_layouts(Arena *arena, const VariantRule *rule, Variant *variant,
                     Diagnostics *diagnostics);

// The type that holds one lane's share, when `lanes` lanes share a matrix of elements this wide.
// TYPE_UNKNOWN when it does not divide evenly.
Type lane_share_type(const Shape *shape, Matrix matrix, int element_bits, int lanes);

#endif
