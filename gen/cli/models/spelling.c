#include "cli/models/spelling.h"

#include "support/suggest.h"

#include <string.h>
#include <strings.h>

enum { MOST_SUGGESTIONS = 5 };

// Without what surrounds a name where it is used: "@", "llvm::Intrinsic::", "int_", and the
// encoding after a vector instruction's mnemonic. Other names may end alike: `amdgcn_mov_dpp`.
static const char *bare(Arena *arena, const Model *model, const char *spelling) {
  if (strncasecmp(spelling, "v_", strlen("v_")) == 0)
    return without_encoding_suffix(arena, &model->back_ends, spelling);
  const char *colon = strrchr(spelling, ':');
  if (colon)
    return colon + 1;
  const char *record_stem = text_after(spelling, "int_");
  return record_stem ? record_stem : spelling + (*spelling == '@');
}

static void add(Arena *arena, Strings *spellings, const char *spelling) {
  if (spelling)
    VEC_PUSH(arena, spellings, spelling);
}

static Strings variant_spellings(Arena *arena, const Variant *variant) {
  Strings spellings = {0};
  add(arena, &spellings, variant->symbol);
  add(arena, &spellings, variant->instruction);
  add(arena, &spellings, variant->builtin);
  return spellings;
}

static Strings all_spellings(Arena *arena, const Intrinsic *intrinsic) {
  Strings spellings = {0};
  add(arena, &spellings, intrinsic->name);
  add(arena, &spellings, text_after(intrinsic->name, "llvm."));
  add(arena, &spellings, intrinsic_short_name(intrinsic));
  add(arena, &spellings, intrinsic->enum_name);
  add(arena, &spellings, intrinsic->builtin);
  VEC_FOR (mnemonic, &intrinsic->mnemonics)
    add(arena, &spellings, *mnemonic);
  VEC_FOR (builtin, &intrinsic->builtins)
    add(arena, &spellings, (*builtin)->name);
  VEC_FOR (op, &intrinsic->ops) {
    add(arena, &spellings, (*op)->name);
    add(arena, &spellings, (*op)->cpp_class);
  }
  VEC_FOR (variant, &intrinsic->variants) {
    Strings own = variant_spellings(arena, *variant);
    VEC_FOR (spelling, &own)
      strings_add_unique(arena, &spellings, *spelling);
    if ((*variant)->unscaled)
      strings_add_unique(arena, &spellings, (*variant)->unscaled->instruction);
  }
  return spellings;
}

static bool is_among(const Strings *spellings, const char *spelling) {
  VEC_FOR (known, spellings)
    if (strcasecmp(*known, spelling) == 0)
      return true;
  return false;
}

// "llvm.amdgcn.if.brake" would do for `if` in LLVM, but a person meant something else.
static bool has_only_type_suffixes(Arena *arena, const Intrinsic *intrinsic, const char *symbol) {
  Strings suffixes = text_split(arena, symbol + strlen(intrinsic->name), '.');
  Type type;
  VEC_FOR (suffix, &suffixes)
    if (!type_parse_mangled(slice_of(*suffix), &type))
      return false;
  return true;
}

Intrinsics spelling_find(Arena *arena, const Model *model, const char *spelling) {
  spelling = bare(arena, model, spelling);
  Intrinsics found = {0};
  VEC_FOR (intrinsic, &model->intrinsics) {
    Strings spellings = all_spellings(arena, *intrinsic);
    if (is_among(&spellings, spelling))
      VEC_PUSH(arena, &found, *intrinsic);
  }
  Intrinsic *overloaded = found.count ? NULL : model_intrinsic_for_symbol(model, spelling);
  if (overloaded && has_only_type_suffixes(arena, overloaded, spelling))
    VEC_PUSH(arena, &found, overloaded);
  return found;
}

Variants spelling_variants(Arena *arena, const Model *model, const Intrinsic *intrinsic,
                           const char *spelling, Target target) {
  spelling = bare(arena, model, spelling);
  Variants named = {0};
  bool names_some = false;
  VEC_FOR (variant, &intrinsic->variants) {
    Strings spellings = variant_spellings(arena, *variant);
    const Variant *unscaled = (*variant)->unscaled;
    bool is_unscaled = unscaled && strcasecmp(unscaled->instruction, spelling) == 0;
    if (!is_unscaled && !is_among(&spellings, spelling))
      continue;
    names_some = true;
    if (variant_runs_on(*variant, target))
      VEC_PUSH(arena, &named, is_unscaled ? unscaled : *variant);
  }
  return names_some ? named : intrinsic_variants_on(arena, intrinsic, target);
}

Strings spelling_suggestions(Arena *arena, const Model *model, const char *spelling) {
  spelling = bare(arena, model, spelling);
  Strings known = {0};
  VEC_FOR (intrinsic, &model->intrinsics) {
    Strings spellings = all_spellings(arena, *intrinsic);
    VEC_FOR (each, &spellings)
      VEC_PUSH(arena, &known, *each);
  }
  Strings nearest = suggest_nearest(arena, spelling, &known, MOST_SUGGESTIONS);
  if (nearest.count)
    return nearest;
  // It may be only a part of a name.
  VEC_FOR (intrinsic, &model->intrinsics)
    if (nearest.count < MOST_SUGGESTIONS && text_contains_any_case((*intrinsic)->name, spelling))
      VEC_PUSH(arena, &nearest, (*intrinsic)->name);
  return nearest;
}
