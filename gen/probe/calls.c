#include "probe/calls.h"

#include "model/availability.h"

#include <inttypes.h>

// A kernel's parameters are uniform, and a function's divergent. A shader has both kinds.
#define KERNEL "amdgpu_kernel"
#define FUNCTION "ccc"

enum { GLOBAL_ADDRESS_SPACE = 1 };

static Types guess_overloads(Arena *arena, const Intrinsic *intrinsic) {
  Types guess = {0};
  VEC_FOR (overload, &intrinsic->overloads) {
    Type element = overload->element == ELEMENT_FLOAT     ? (Type){.kind = TYPE_FLOAT}
                   : overload->element == ELEMENT_POINTER ? type_pointer(GLOBAL_ADDRESS_SPACE)
                                                          : type_integer(32);
    VEC_PUSH(arena, &guess, type_vector(element, overload->extent == EXTENT_VECTOR ? 4 : 0));
  }
  return guess;
}

static const char *result_text(Arena *arena, const PlannedForm *form) {
  Types results = {0};
  VEC_FOR (result, &form->intrinsic->results)
    VEC_PUSH(arena, &results, type_resolve(result->type, &form->overloads));
  const char *text = types_text(arena, &results);
  return results.count > 1 ? text_format(arena, "{%s}", text) : results.count ? text : "void";
}

// Null for an operand that takes a run-time value.
static const char *constant_text(Arena *arena, const PlannedForm *form, size_t index,
                                 const Immediates *chosen, CallStyle style) {
  const Operand *param = &form->intrinsic->params.items[index];
  Type type = type_resolve(param->type, &form->overloads);
  const Immediate *operand = immediates_find(chosen, index);
  if (operand)
    return text_format(arena, "%" PRId64, operand->value);
  if (type.kind == TYPE_METADATA)
    return "!{!\"agent\"}";
  if (param->immediate && param->range.count && !intervals_contain(&param->range, 0))
    return text_format(arena, "%" PRId64, param->range.items[0].least);
  return param->immediate || style == CALL_CONSTANT ? "zeroinitializer" : NULL;
}

static void add_call(Arena *arena, Plan *plan, const PlannedForm *form, const char *convention,
                     const Immediates *chosen, CallStyle style) {
  const Intrinsic *intrinsic = form->intrinsic;
  bool is_shader = !text_equal(convention, KERNEL) && !text_equal(convention, FUNCTION);
  const char *uniform = is_shader && style != CALL_DIVERGENT ? " inreg" : "";
  Strings types = {0}, parameters = {0}, arguments = {0};
  VEC_PUSH(arena, &parameters, text_format(arena, "ptr addrspace(1)%s %%out", uniform));
  for (size_t i = 0; i < intrinsic->params.count; ++i) {
    const char *type =
        type_text(arena, type_resolve(intrinsic->params.items[i].type, &form->overloads));
    const char *value = constant_text(arena, form, i, chosen, style);
    if (!value) {
      value = text_format(arena, "%%operand%zu", i);
      VEC_PUSH(arena, &parameters, text_format(arena, "%s%s %s", type, uniform, value));
    }
    VEC_PUSH(arena, &types, type);
    VEC_PUSH(arena, &arguments, text_format(arena, "%s %s", type, value));
  }
  TestCall call = {.ir = json_keep(arena, json_object()),
                   .symbol = intrinsic_symbol(arena, intrinsic, &form->overloads),
                   .overloaded = form->overloads.count != 0,
                   .style = style};
  json_put_text(call.ir, "symbol", call.symbol);
  json_put_text(call.ir, "convention", convention);
  json_put_text(call.ir, "result", result_text(arena, form));
  json_put_text(call.ir, "parameter_types", strings_join(arena, &types, ", "));
  json_put_text(call.ir, "parameters", strings_join(arena, &parameters, ", "));
  json_put_text(call.ir, "arguments", strings_join(arena, &arguments, ", "));
  json_put_bool(call.ir, "stores", intrinsic->results.count && style != CALL_UNUSED);
  VEC_PUSH(arena, &plan->calls, call);
}

static void add_form(Arena *arena, Plan *plan, PlannedForm form, const char *convention,
                     const OperandChoices *choices) {
  const Intrinsic *intrinsic = form.intrinsic;
  form.first_call = plan->calls.count;
  VEC_FOR (chosen, choices) {
    add_call(arena, plan, &form, convention, chosen, CALL_PLAIN);
    if (intrinsic->params.count)
      add_call(arena, plan, &form, text_equal(convention, KERNEL) ? FUNCTION : convention, chosen,
               CALL_DIVERGENT);
    if (intrinsic->results.count && intrinsic->memory.writes && !intrinsic->has_side_effects)
      add_call(arena, plan, &form, convention, chosen, CALL_UNUSED);
  }
  if (intrinsic->params.count)
    add_call(arena, plan, &form, convention, choices->items, CALL_CONSTANT);
  if (intrinsic->params.count && text_equal(convention, FUNCTION))
    add_call(arena, plan, &form, KERNEL, choices->items, CALL_UNIFORM);
  form.end_call = plan->calls.count;
  VEC_PUSH(arena, &plan->forms, form);
}

static void add_variants(Arena *arena, Plan *plan, const Intrinsic *intrinsic,
                         const char *convention) {
  Strings symbols = {0};
  VEC_FOR (variant, &intrinsic->variants) {
    if (strings_contain(&symbols, (*variant)->symbol))
      continue;
    VEC_PUSH(arena, &symbols, (*variant)->symbol);
    Immediates required = (*variant)->immediates;
    add_form(arena, plan, (PlannedForm){.intrinsic = intrinsic, .overloads = (*variant)->overloads},
             convention, &(OperandChoices){.items = &required, .count = 1});
  }
}

const char *plan_add(Arena *arena, Plan *plan, const ProbeHints *hints,
                     const Intrinsic *intrinsic) {
  ProbeHint hint = probe_hint_for(arena, hints, intrinsic);
  hint.convention = hint.convention ? hint.convention : KERNEL;
  if (hint.skip)
    return hint.skip;
  if (intrinsic_is_variadic(intrinsic) || intrinsic_has_opaque_type(intrinsic))
    return "its signature does not settle the types of a call";
  if (intrinsic->variants.count) {
    add_variants(arena, plan, intrinsic, hint.convention);
    return NULL;
  }
  if (!hint.operands.count)
    VEC_PUSH(arena, &hint.operands, (Immediates){0});
  size_t forms_before = plan->forms.count;
  // A hint written for another release's signature is passed over.
  VEC_FOR (overloads, &hint.overloads)
    if (overloads_fit(intrinsic, overloads))
      add_form(arena, plan, (PlannedForm){.intrinsic = intrinsic, .overloads = *overloads},
               hint.convention, &hint.operands);
  if (plan->forms.count == forms_before)
    add_form(arena, plan,
             (PlannedForm){.intrinsic = intrinsic,
                           .overloads = guess_overloads(arena, intrinsic),
                           .guessed = intrinsic->overloads.count != 0},
             hint.convention, &hint.operands);
  return NULL;
}
