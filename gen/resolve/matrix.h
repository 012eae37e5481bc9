// Joins the YAML's rules with an LLVM's intrinsics: families, shapes, chips, variants and layouts.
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
