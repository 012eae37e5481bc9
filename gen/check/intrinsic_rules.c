// Whether the intrinsics are what intrinsics/*.yaml says of their families.
#include "check/tree_check.h"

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

const RuleGroup intrinsic_rules = {
    "Intrinsics and their families",
    (const Rule[]){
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
