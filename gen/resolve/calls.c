#include "resolve/calls.h"

#include <inttypes.h>

// No role of ours has more values. An overlay's immediate may, and is then offered up to here.
enum { LARGEST_OFFERED = 255 };

bool takes_constant(const Variant *variant, size_t param) {
  return variant->intrinsic->params.items[param].immediate ||
         immediates_find(&variant->immediates, param);
}

const char *spell_decimal(const void *context, int64_t value) {
  return text_format((Arena *)context, "%" PRId64, value);
}

static CallImmediate free_immediate(Arena *arena, const Operand *operand, size_t param,
                                    Speller *spell, const void *context) {
  const Intervals *values = operand_values(operand);
  int64_t most = values->count             ? values->items[values->count - 1].most
                 : operand->type.bits == 1 ? 1
                                           : LARGEST_OFFERED;
  CallImmediate immediate = {.param = (int)param};
  if (!operand_default(operand, &immediate.default_value) && values->count)
    immediate.default_value = values->items[0].least;
  for (int64_t value = 0; value <= most && value <= LARGEST_OFFERED; ++value)
    VEC_PUSH(arena, &immediate.spellings,
             !values->count || intervals_contain(values, value) ? spell(context, value) : NULL);
  return immediate;
}

const char *add_argument(CallMaker *maker, size_t param, const char *type, Speller *spell,
                         const void *context) {
  const Operand *operand = &maker->variant->intrinsic->params.items[param];
  const Immediate *required = immediates_find(&maker->variant->immediates, param);
  if (required)
    return spell(context, required->value);
  if (operand->immediate) {
    CallImmediate immediate = free_immediate(maker->arena, operand, param, spell, context);
    if ((uint64_t)immediate.default_value >= immediate.spellings.count ||
        !immediate.spellings.items[immediate.default_value])
      return NULL;
    VEC_PUSH(maker->arena, &maker->call.immediates, immediate);
  } else {
    VEC_PUSH(maker->arena, &maker->call.operands, (CallOperand){(int)param, type});
  }
  return text_format(maker->arena, "${%s}", operand->name);
}

static const char *spell_truth(const void *context, int64_t value) {
  (void)context;
  return value ? "true" : "false";
}

static const VariantCall *make_llvm_call(Arena *arena, const Variant *variant) {
  CallMaker maker = {arena, variant, {.callee = variant->symbol}};
  Strings arguments = {0};
  for (size_t i = 0; i < variant->params.count; ++i) {
    const char *type = type_text(arena, variant->params.items[i]);
    const char *value =
        add_argument(&maker, i, type, text_equal(type, "i1") ? spell_truth : spell_decimal, arena);
    if (!value)
      return NULL;
    VEC_PUSH(arena, &arguments, text_format(arena, "%s %s", type, value));
  }
  const char *result = maker.call.result =
      variant->results.count ? types_text(arena, &variant->results) : NULL;
  maker.call.text =
      text_format(arena, "%scall %s @%s(%s)", result ? "${result} = " : "",
                  result ? result : "void", variant->symbol, strings_join(arena, &arguments, ", "));
  return arena_copy(arena, &maker.call, sizeof maker.call);
}

// From Clang's "_ExtVector<4, float>" or "int64_t".
static const char *c_type(Arena *arena, const BuiltinType *type) {
  const char *spelling = type->spelling, *comma = strchr(spelling, ',');
  const char *element = comma ? text_copy(arena, comma + 2, strcspn(comma + 2, ">")) : spelling;
  if (text_ends_with(element, "_t"))
    element = text_format(arena, "__%.*s_TYPE__", (int)(strlen(element) - strlen("_t")),
                          text_upper(arena, element));
  return comma ? text_format(arena, "%s __attribute__((ext_vector_type(%d)))", element,
                             type->type.lanes)
               : element;
}

// A builtin may keep arguments that its intrinsic has lost, and leave out its last immediates or
// take them as variadic ones.
static const VariantCall *make_builtin_call(const Model *model, const Variant *variant) {
  Arena *arena = model->arena;
  const Builtin *builtin = variant->builtin ? model_builtin(model, variant->builtin) : NULL;
  if (!builtin || !builtin->prototype_holds || builtin->intrinsic != variant->intrinsic ||
      builtin->passed.count > variant->params.count)
    return NULL;
  const Prototype *prototype = &builtin->prototype;
  CallMaker maker = {arena, variant, {.callee = builtin->name}};
  Strings arguments = {0};
  size_t param = 0;
  for (size_t i = 0; i < prototype->params.count; ++i) {
    bool is_passed = param < builtin->passed.count && (size_t)builtin->passed.items[param] == i;
    VEC_PUSH(arena, &arguments,
             is_passed ? add_argument(&maker, param++, c_type(arena, &prototype->params.items[i]),
                                      spell_decimal, arena)
                       : "0");
  }
  for (; param < variant->params.count; ++param)
    if (!takes_constant(variant, param))
      return NULL;
    else if (prototype->variadic)
      VEC_PUSH(arena, &arguments, add_argument(&maker, param, NULL, spell_decimal, arena));
  if (strings_contain(&arguments, NULL))
    return NULL;
  VariantCall *call = arena_copy(arena, &maker.call, sizeof maker.call);
  call->result = prototype->returns_void ? NULL : c_type(arena, &prototype->result);
  call->expression =
      text_format(arena, "%s(%s)", builtin->name, strings_join(arena, &arguments, ", "));
  call->text = text_format(arena, "%s%s%s;", call->result ? call->result : "",
                           call->result ? " ${result} = " : "", call->expression);
  return call;
}

static void add_calls(const Model *model, Variant *variant) {
  if (variant->results.count > 1)
    return;
  variant->calls[CALL_FORM_LLVM] = make_llvm_call(model->arena, variant);
  variant->calls[CALL_FORM_ROCDL] = make_rocdl_call(model, variant);
  variant->calls[CALL_FORM_HIP] = make_builtin_call(model, variant);
}

void resolve_calls(Model *model) {
  model->has_calls = true;
  // The variants are this stage's own; they are constant only to the later ones.
  VEC_FOR (variant, &model->variants) {
    add_calls(model, (Variant *)*variant);
    if ((*variant)->unscaled)
      add_calls(model, (Variant *)(*variant)->unscaled);
  }
}
