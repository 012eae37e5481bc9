#include "emit/sample.h"

#include "emit/call_json.h"
#include "model/availability.h"

#include <string.h>

typedef struct {
  Arena *arena;
  const Model *model;
  const Intrinsic *intrinsic;
  const Variant *variant; // May be null.
  const Builtin *builtin; // Likewise.
  Types overloads;
  Immediates required;
  Target target; // Its chip is null when none is known to run the call.
} Sample;

static bool fits(Target target, Target wanted) {
  return target.chip->in_llvm && (!wanted.chip || wanted.chip == target.chip) &&
         (!wanted.wave || wanted.wave == target.wave);
}

static void choose_variant_target(Sample *sample, Target wanted) {
  sample->overloads = sample->variant->overloads;
  sample->required = sample->variant->immediates;
  VEC_FOR (chip, &sample->variant->chips) {
    Target target = {*chip, sample->variant->wave};
    if (!sample->target.chip && fits(target, wanted))
      sample->target = target;
  }
}

static bool clang_permits(const Sample *sample, Target target) {
  return sample->builtin && features_gate(&sample->model->features.own, sample->builtin->features,
                                          target) != GATE_CLOSED;
}

// Best is a target that HIP can use too, then a real chip, then its usual wave size.
static int merit(const Sample *sample, Target target) {
  return 4 * clang_permits(sample, target) + 2 * !target.chip->members.count +
         (target.wave == target.chip->waves.items[0]);
}

// Among equals the newest chip, since the oldest ones lack an ABI for functions.
static void choose_probed_form(Sample *sample, Target wanted) {
  ProbeHint hint = probe_hint_for(sample->arena, &sample->model->probe_hints, sample->intrinsic);
  // The samples are plain functions, and a verdict does not say which operands a chip took.
  if ((hint.convention && !text_equal(hint.convention, "ccc")) || hint.operands.count > 1)
    return;
  if (hint.operands.count)
    sample->required = hint.operands.items[0];
  VEC_FOR (form, &sample->intrinsic->availability->forms) {
    Targets available = target_set_list(sample->arena, &sample->model->chips, &form->available);
    VEC_FOR (target, &available)
      if (fits(*target, wanted) &&
          (!sample->target.chip || merit(sample, *target) >= merit(sample, sample->target)))
        sample->target = *target;
    if (sample->target.chip) {
      sample->overloads = form->overloads;
      return;
    }
  }
}

static bool takes_constant(const Sample *sample, size_t index) {
  return sample->intrinsic->params.items[index].immediate ||
         immediates_find(&sample->required, index);
}

static int64_t immediate_value(const Sample *sample, size_t index) {
  const Immediate *required = immediates_find(&sample->required, index);
  if (required)
    return required->value;
  const Operand *operand = &sample->intrinsic->params.items[index];
  const Intervals *values = operand_values(operand);
  int64_t value;
  if (operand_default(operand, &value))
    return value;
  value = values->count ? values->items[0].least : 0;
  return operand->kind ? kind_example(operand->kind, value) : value;
}

// Null for a type that a function cannot take as an ordinary argument.
static json_t *operand_json(const Sample *sample, const Operand *operand) {
  Type type = type_resolve(operand->type, &sample->overloads);
  if (type.kind != TYPE_POINTER && !type_bits(type))
    return NULL;
  json_t *json = json_object();
  json_put_text(json, "name", operand->name);
  json_put_text(json, "llvm", type_text(sample->arena, type));
  json_put_text(json, "mlir", type_mlir_text(sample->arena, type));
  json_put_bool(json, "float", type_has_float_elements(type));
  json_put(json, "value", json_null());
  return json;
}

static bool put_operands(const Sample *sample, json_t *call) {
  const Intrinsic *intrinsic = sample->intrinsic;
  json_t *results = json_put(call, "results", json_array());
  json_t *params = json_put(call, "params", json_array());
  json_t *inputs = json_put(call, "inputs", json_array());
  json_put_bool(call, "struct", intrinsic->results.count > 1);
  VEC_FOR (result, &intrinsic->results)
    if (!json_push(results, operand_json(sample, result)))
      return false;
  for (size_t i = 0; i < intrinsic->params.count; ++i) {
    json_t *param = json_push(params, operand_json(sample, &intrinsic->params.items[i]));
    if (!param)
      return false;
    if (takes_constant(sample, i))
      json_put_int(param, "value", immediate_value(sample, i));
    else
      json_push(inputs, json_incref(param));
  }
  return true;
}

// Splits Clang's "_Vector<4, float>" or "void address_space<3> *" into what a template can declare.
static json_t *c_type_json(Arena *arena, const BuiltinType *type, const char *name) {
  const char *spelling = type->spelling;
  const char *comma = strchr(spelling, ',');
  const char *space = strstr(spelling, " address_space<");
  const char *base = spelling;
  if (comma)
    base = text_copy(arena, comma + 2, strcspn(comma + 2, ">"));
  else if (space)
    base = text_copy(arena, spelling, (size_t)(space - spelling));
  json_t *json = json_object();
  json_put_text(json, "name", name);
  json_put_text(json, "base", base);
  json_put(json, "lanes",
           comma ? json_integer(strtol(strchr(spelling, '<') + 1, NULL, 10)) : json_null());
  json_put(json, "space", space ? json_integer(type->type.address_space) : json_null());
  json_put(json, "value", json_null());
  return json;
}

// A builtin's arguments are its intrinsic's, though it may leave out the last ones or have more.
static json_t *builtin_json(const Sample *sample) {
  const Builtin *builtin = sample->builtin;
  const Intrinsic *intrinsic = sample->intrinsic;
  if (!clang_permits(sample, sample->target) || !builtin->prototype_holds ||
      builtin->intrinsic != intrinsic || builtin->passed.count > intrinsic->params.count)
    return json_null();
  const VariantCall *known = sample->variant ? sample->variant->calls[CALL_FORM_HIP] : NULL;
  if (sample->variant && !known)
    return json_null();
  const Prototype *prototype = &builtin->prototype;
  json_t *json = json_object();
  json_put_text(json, "expression",
                known ? call_example(sample->arena, sample->variant, known, known->expression, "")
                      : NULL);
  json_put_text(json, "builtin", builtin->name);
  json_put(json, "result",
           prototype->returns_void ? json_null()
                                   : c_type_json(sample->arena, &prototype->result, "result"));
  json_t *params = json_put(json, "params", json_array());
  json_t *inputs = json_put(json, "inputs", json_array());
  for (size_t i = 0, next = 0; i < prototype->params.count; ++i) {
    const BuiltinType *type = &prototype->params.items[i];
    bool is_passed = next < builtin->passed.count && (size_t)builtin->passed.items[next] == i;
    const char *name = is_passed ? intrinsic->params.items[next].name : "unused";
    json_t *param = json_push(params, c_type_json(sample->arena, type, name));
    if (!is_passed || type->constant || takes_constant(sample, next))
      json_put_int(param, "value", is_passed ? immediate_value(sample, next) : 0);
    else
      json_push(inputs, json_incref(param));
    next += is_passed;
  }
  return json;
}

// A variant knows its calls. For any other intrinsic this is empty, and the templates write the
// call.
static json_t *statements_json(const Sample *sample, CallForm form) {
  const VariantCall *call = sample->variant ? sample->variant->calls[form] : NULL;
  const char *text =
      call ? call_example(sample->arena, sample->variant, call, call->text, "%") : "";
  Strings statements = text_split(sample->arena, text, '\n');
  return json_texts(&statements);
}

json_t *sample_call(Arena *arena, const Model *model, const Intrinsic *intrinsic,
                    const Variant *variant, Target target) {
  const char *builtin = variant ? variant->builtin : intrinsic->builtin;
  Sample sample = {.arena = arena,
                   .model = model,
                   .intrinsic = intrinsic,
                   .variant = variant,
                   .builtin = builtin ? model_builtin(model, builtin) : NULL};
  if (variant)
    choose_variant_target(&sample, target);
  else if (intrinsic->availability && !intrinsic->variants.count)
    choose_probed_form(&sample, target);
  if (!sample.target.chip)
    return NULL;
  json_t *call = json_keep(arena, json_object());
  if (!put_operands(&sample, call))
    return NULL;
  json_put(call, "hip", builtin_json(&sample));
  json_put(call, "llvm_statements", statements_json(&sample, CALL_FORM_LLVM));
  json_put(call, "rocdl", statements_json(&sample, CALL_FORM_ROCDL));
  json_put_text(call, "intrinsic", intrinsic->name);
  json_put_text(call, "symbol", intrinsic_symbol(arena, intrinsic, &sample.overloads));
  json_put_text(call, "chip", sample.target.chip->name);
  json_put_text(call, "arch", sample.target.chip->arch);
  json_put_int(call, "wave", sample.target.wave);
  json_put_bool(call, "default_wave", sample.target.wave == sample.target.chip->waves.items[0]);
  return call;
}
