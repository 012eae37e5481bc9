#include "resolve/matrix.h"

#include <string.h>

typedef struct {
  size_t first, end;
} Span;

static int compare_with_pattern(const Intrinsic *intrinsic, const char *pattern) {
  const char *name = intrinsic_short_name(intrinsic);
  return text_ends_with(pattern, "*") ? strncmp(name, pattern, strlen(pattern) - 1)
                                      : strcmp(name, pattern);
}

// The intrinsics that a name or a `prefix*` stands for. They are sorted, so these are neighbours.
static Span find_members(const Model *model, const char *pattern) {
  Intrinsic *const *all = model->intrinsics.items;
  size_t first = 0;
  for (size_t end = model->intrinsics.count; first < end;) {
    size_t middle = first + ((end - first) / 2);
    if (compare_with_pattern(all[middle], pattern) < 0)
      first = middle + 1;
    else
      end = middle;
  }
  size_t end = first;
  while (end < model->intrinsics.count && compare_with_pattern(all[end], pattern) == 0)
    ++end;
  return (Span){first, end};
}

bool has_any_intrinsic(const Model *model, const Strings *patterns) {
  VEC_FOR (pattern, patterns) {
    Span span = find_members(model, *pattern);
    if (span.first < span.end)
      return true;
  }
  return false;
}

static bool fit_roles(const Operands *operands, const OperandRoles *roles) {
  if (operands->count != roles->count)
    return false;
  for (size_t i = 0; i < roles->count; ++i) {
    const Operand *operand = &operands->items[i];
    const OperandRole *role = roles->items[i];
    if (operand->immediate != role->immediate ||
        (role->type.kind != TYPE_UNKNOWN && !type_equal(role->type, operand->type)))
      return false;
  }
  return true;
}

static const Form *find_form(const FamilyRule *rule, const Intrinsic *intrinsic) {
  VEC_FOR (form, &rule->forms)
    if (fit_roles(&intrinsic->params, &form->params) &&
        fit_roles(&intrinsic->results, &form->results) &&
        (!form->when || regex_match(form->when, intrinsic_short_name(intrinsic))))
      return form;
  return NULL;
}

static Operands with_roles(Arena *arena, Operands operands, const OperandRoles *roles) {
  if (operands.count)
    operands.items = arena_copy(arena, operands.items, operands.count * sizeof(Operand));
  operands.capacity = operands.count;
  for (size_t i = 0; i < operands.count; ++i) {
    operands.items[i].role = roles->items[i];
    operands.items[i].name = roles->items[i]->name;
  }
  return operands;
}

static const char *describe_member(const Model *model, const MatrixRules *rules,
                                   const FamilyRule *rule, Intrinsic *intrinsic,
                                   Diagnostics *diagnostics) {
  Arena *arena = model->arena;
  intrinsic->misfit_kind = MISFIT_NAME;
  if (rule->grammar && !regex_match(rule->grammar, intrinsic_short_name(intrinsic)))
    return text_format(arena, "its name does not follow the grammar of the %s family",
                       rule->family.name);
  intrinsic->misfit_kind = MISFIT_FORM;
  const Form *form = find_form(rule, intrinsic);
  if (!form)
    return text_format(arena, "its signature, %s, is no form of the %s family",
                       intrinsic_signature(arena, intrinsic), rule->family.name);
  intrinsic->misfit_kind = MISFIT_SHAPE;
  intrinsic->results = with_roles(arena, intrinsic->results, &form->results);
  intrinsic->params = with_roles(arena, intrinsic->params, &form->params);
  const char *misfit = rule->family.is_matrix ? resolve_shape(model, rule, intrinsic) : NULL;
  return misfit ? misfit : resolve_variants(model, rules, intrinsic, diagnostics);
}

// A misfit is left as it was read, with nothing half said about it.
static void add_member(const Model *model, const MatrixRules *rules, const FamilyRule *rule,
                       Intrinsic *intrinsic, Diagnostics *diagnostics) {
  intrinsic->family = &rule->family;
  Intrinsic as_read = *intrinsic;
  as_read.misfit = describe_member(model, rules, rule, intrinsic, diagnostics);
  as_read.misfit_kind = intrinsic->misfit_kind;
  if (as_read.misfit)
    *intrinsic = as_read;
}

bool resolve_matrix(Model *model, const MatrixRules *rules, Diagnostics *diagnostics) {
  size_t errors_before = diagnostics->error_count;
  model->elements = rules->elements;
  VEC_FOR (rule, &rules->families)
    VEC_PUSH(model->arena, &model->families, &(*rule)->family);
  // Last first, so that an overlay's family can take members from a built-in one.
  for (size_t remaining = rules->families.count; remaining > 0; --remaining) {
    const FamilyRule *rule = rules->families.items[remaining - 1];
    VEC_FOR (pattern, &rule->members)
      for (Span span = find_members(model, *pattern); span.first < span.end; ++span.first)
        if (!model->intrinsics.items[span.first]->family)
          add_member(model, rules, rule, model->intrinsics.items[span.first], diagnostics);
  }
  VEC_FOR (intrinsic, &model->intrinsics)
    VEC_FOR (variant, &(*intrinsic)->variants)
      VEC_PUSH(model->arena, &model->variants, *variant);
  return diagnostics->error_count == errors_before;
}

void warn_of_misfits(const Model *model, Diagnostics *diagnostics) {
  const Intrinsic *first = NULL;
  Strings others = {0};
  VEC_FOR (intrinsic, &model->intrinsics)
    if ((*intrinsic)->misfit && first)
      VEC_PUSH(model->arena, &others, (*intrinsic)->name);
    else if ((*intrinsic)->misfit)
      first = *intrinsic;
  if (!first)
    return;
  diag_warning(diagnostics, first->location, "%s keeps only its signature: %s", first->name,
               first->misfit);
  if (others.count)
    diag_note(diagnostics, NO_LOCATION,
              "these do not fit their families either; `check` says why: %s",
              strings_join(model->arena, &others, ", "));
}
