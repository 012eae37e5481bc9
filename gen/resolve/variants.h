// The parts of resolve_variants().
#ifndef RESOLVE_VARIANTS_H
#define RESOLVE_VARIANTS_H

#include "resolve/matrix.h"

typedef VEC(const Selection *) SelectionList;

// Chips that have the same variants of an intrinsic, in one wave size.
typedef struct {
  const Model *model;
  const MatrixRules *rules;
  Intrinsic *intrinsic;
  Diagnostics *diagnostics;
  int wave;
  const VariantRule *rule;
  // Both are empty when the rule declares the variants.
  SelectionList selections, for_constants;
  Chips chips;
} VariantGroup;

// variant_groups.c: those of the group's chips on which nothing speaks against the variant.
Chips chips_that_may_run(const VariantGroup *group, const Variant *variant);

// variants.c. Returns null, or why the intrinsic is a misfit.
const char *add_variants(const VariantGroup *group);

// cycles.c: for each of the variant's chips. Published figures are only for a known instruction.
const int *resolve_cycles(const Model *model, const MatrixRules *rules, const Variant *variant,
                          bool is_known);

#endif
