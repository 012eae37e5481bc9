// Whether the intrinsics get along with each other, and are what intrinsics/*.yaml says of their
// families.
#include "check/tree/tree_check.h"

#include <string.h>

static void report_misfits(TreeCheck *check, MisfitKind kind) {
  VEC_FOR (item, &check->model->intrinsics) {
    const Intrinsic *intrinsic = *item;
    if (!intrinsic->misfit || intrinsic->misfit_kind != kind)
      continue;
    Finding *finding = check_report(check, intrinsic->name, intrinsic->location, "%s: %s",
                                    intrinsic->name, intrinsic->misfit);
    finding->detail = intrinsic_signature(check->arena, intrinsic);
    finding->group = intrinsic->family->name;
    finding->related_name = text_format(check->arena, "the %s family", intrinsic->family->name);
    finding->related = intrinsic->family->location;
  }
}

static void check_names(TreeCheck *check) {
  report_misfits(check, MISFIT_NAME);
}

static void check_forms(TreeCheck *check) {
  report_misfits(check, MISFIT_FORM);
}

static void check_shapes(TreeCheck *check) {
  report_misfits(check, MISFIT_SHAPE);
}

static void check_siblings_of(TreeCheck *check, const Intrinsic *intrinsic, const char *own_part) {
  VEC_FOR (part, &intrinsic->family->siblings) {
    const char *sibling = text_replace(check->arena, intrinsic->name, own_part, *part);
    if (!model_intrinsic(check->model, sibling))
      check_report(check, intrinsic->name, intrinsic->location, "%s has no sibling %s",
                   intrinsic->name, sibling)
          ->detail = *part;
  }
}

static void check_siblings(TreeCheck *check) {
  VEC_FOR (intrinsic, &check->model->intrinsics)
    if ((*intrinsic)->family)
      VEC_FOR (part, &(*intrinsic)->family->siblings)
        if (**part && strstr((*intrinsic)->name, *part))
          check_siblings_of(check, *intrinsic, *part);
}

static void check_variants_known(TreeCheck *check) {
  VEC_FOR (item, &check->model->intrinsics) {
    const Intrinsic *intrinsic = *item;
    if (intrinsic->shape && !intrinsic->variants.count)
      check_report(check, intrinsic->name, intrinsic->location,
                   "%s has a shape, but no rule says which chips select it", intrinsic->name)
          ->group = intrinsic->family->name;
  }
}

static void check_shared_builtins(TreeCheck *check) {
  Map owners = {0};
  VEC_FOR (item, &check->model->intrinsics) {
    Intrinsic *intrinsic = *item;
    if (!intrinsic->builtin)
      continue;
    MapEntry *entry = map_entry(check->arena, &owners, slice_of(intrinsic->builtin));
    const Intrinsic *owner = entry->value;
    if (owner)
      finding_relate(check_report(check, intrinsic->name, intrinsic->location,
                                  "%s names %s, and so does %s", intrinsic->name,
                                  intrinsic->builtin, owner->name),
                     owner);
    else
      entry->value = intrinsic;
  }
}

static void report_wrong_prefixes(TreeCheck *check, const Intrinsics *intrinsics,
                                  const char *fault) {
  VEC_FOR (intrinsic, intrinsics)
    if ((*intrinsic)->has_wrong_prefix)
      check_report(check, (*intrinsic)->name, (*intrinsic)->location, "%s %s", (*intrinsic)->name,
                   fault)
          ->group = "the intrinsics";
}

static void check_prefixes(TreeCheck *check) {
  report_wrong_prefixes(check, &check->model->intrinsics, "lacks the TargetPrefix \"amdgcn\"");
  report_wrong_prefixes(check, &check->model->other_intrinsics,
                        "has the TargetPrefix \"amdgcn\", but its name does not");
}

static void check_name_clash(TreeCheck *check, const Intrinsic *shorter, const Intrinsic *longer) {
  const char *rest = longer->name + strlen(shorter->name);
  Type type;
  if (*rest == '.' && type_parse_mangled((Slice){rest + 1, strcspn(rest + 1, ".")}, &type))
    finding_relate(check_report(check, longer->name, longer->location,
                                "%s reads as %s overloaded on %s", longer->name, shorter->name,
                                type_text(check->arena, type)),
                   shorter);
}

// The intrinsics are sorted, so those that start with a name come right after it.
static void check_name_clashes(TreeCheck *check) {
  const Intrinsics *all = &check->model->intrinsics;
  for (size_t i = 0; i < all->count; ++i)
    for (size_t j = i + 1; all->items[i]->overloads.count && j < all->count &&
                           text_starts_with(all->items[j]->name, all->items[i]->name);
         ++j)
      check_name_clash(check, all->items[i], all->items[j]);
}

const RuleGroup intrinsic_rules = {
    "Intrinsics and their families",
    (const Rule[]){
        {"intrinsic-shared-builtin", SEVERITY_ERROR, "Two intrinsics name one builtin",
         "Both have the same `ClangBuiltin`, as when a definition was copied. `llvm-tblgen` "
         "refuses the file.",
         "give each a builtin of its own, or remove the `ClangBuiltin` of one",
         .run = check_shared_builtins},
        {"intrinsic-name-clash", SEVERITY_WARNING, "A name reads as an overload of another",
         "The name is that of an overloaded intrinsic followed by a type, so a call of the one is "
         "taken for a call of the other. Recent releases of `llvm-tblgen` refuse the file.",
         "rename one of the two", .run = check_name_clashes},
        {"intrinsic-prefix", SEVERITY_WARNING, "A name and its `TargetPrefix` disagree",
         "As when a definition lands on the wrong side of the brace that closes "
         "`let TargetPrefix = \"amdgcn\" in {`. Recent releases of `llvm-tblgen` refuse the file.",
         "correct the name, or move the definition", NEEDS_PREFIXES, .run = check_prefixes},
        {"intrinsic-name", SEVERITY_WARNING, "A family member's name fits no rule",
         "The intrinsic belongs to a family by the start of its name, but the rest does not follow "
         "that family's grammar in `intrinsics/families.yaml`. It keeps its signature, and gets no "
         "shape, operand roles or variants.",
         "correct the name, or extend the grammar in an overlay (--intrinsics)",
         .run = check_names},
        {"intrinsic-operands", SEVERITY_WARNING, "A family member's operand groups no longer fit",
         "The intrinsic's parameters are none of the forms that its family lists: a descriptor "
         "group, a format, a scale or a modifier is missing, extra, of another type, or no longer "
         "an immediate.",
         "correct the signature, or add its form to the family in an overlay (--intrinsics)",
         .run = check_forms},
        {"intrinsic-shape", SEVERITY_WARNING, "The shape in a name contradicts the types",
         "The element types and the M, N and K in a matrix intrinsic's name settle how many "
         "registers each lane holds, and the signature says otherwise.",
         "correct the name or the types", .run = check_shapes},
        {"intrinsic-sibling", SEVERITY_WARNING, "An intrinsic lacks its sibling",
         "The family's members come in sets, such as a load with its store, and one of the set is "
         "missing.",
         "add the sibling, or remove both", .run = check_siblings},
        {"intrinsic-no-variants", SEVERITY_NOTE, "Nothing says where a matrix intrinsic runs",
         "The intrinsic fits its family, but no entry of `intrinsics/variants.yaml` covers it, so "
         "its chips and operand lengths are unknown and its uses are not judged.",
         "add it to `variants` in an overlay (--intrinsics)", .run = check_variants_known},
        {0}},
    false};
