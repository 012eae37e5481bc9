// What templates see of one op. docs/mlir.md describes the choices.
#include "emit/mlir_op.h"

#include "emit/context.h"
#include "emit/mlir_type.h"

#include <inttypes.h>

typedef enum { PARAM_OPERAND, PARAM_VARIADIC, PARAM_IMMEDIATE, PARAM_METADATA } ParamKind;

static ParamKind param_kind(const Operand *param) {
  if (param->immediate)
    return PARAM_IMMEDIATE;
  return param->type.kind == TYPE_VARARG     ? PARAM_VARIADIC
         : param->type.kind == TYPE_METADATA ? PARAM_METADATA
                                             : PARAM_OPERAND;
}

// A tied type is held to its overload's constraint.
static Type declared_type(const MlirOp *op, Type type) {
  return type_resolve(type, &op->intrinsic->overloads);
}

static void add_choice(Arena *arena, Types *choices, Type type) {
  VEC_FOR (earlier, choices)
    if (type_equal(*earlier, type))
      return;
  VEC_PUSH(arena, choices, type);
}

static const char *upstream_name(const OpKit *kit, Type type) {
  VEC_FOR (named, &kit->types)
    if (type_is_fixed(type) && type_equal(named->type, type))
      return named->name;
  return NULL;
}

// Thousands of values share a few dozen constraints, so each is rendered once.
const char *mlir_constraint(MlirContext *context, const Types *choices) {
  Arena *arena = context->arena;
  Buffer key = {.arena = arena}, text = {.arena = arena};
  VEC_FOR (type, choices)
    buffer_printf(&key, "%s,", type_text(arena, *type));
  MapEntry *entry = map_entry(arena, &context->constraints, buffer_slice(&key));
  if (entry->value)
    return entry->value;
  json_t *scope = json_keep(arena, json_object());
  json_put_text(scope, "prefix", context->prefix);
  json_put_bool(scope, "has_choice", choices->count > 1);
  json_t *types = json_put(scope, "types", json_array());
  Emission *emission = context->emission;
  VEC_FOR (type, choices)
    json_put_text(json_push(types, mlir_constraint_json(*type)), "upstream_name",
                  upstream_name(&emission->model->op_kit, *type));
  if (context->is_fragment)
    json_object_set(scope, "has", json_object_get(context->scope, "has"));
  template_render(&emission->templates,
                  context->is_fragment ? "rocdl/_any_type.td" : "mlir/_any_type.td", emission->root,
                  scope, &text);
  return entry->value = text_format(arena, "%s", buffer_text(&text));
}

// The types of its variants where it has any, else whatever LLVM admits.
static const char *constraint(MlirContext *context, const MlirOp *op, bool is_result,
                              size_t index) {
  Types choices = {0};
  VEC_FOR (variant, &op->variants) {
    const Types *types = is_result ? &(*variant)->results : &(*variant)->params;
    add_choice(context->arena, &choices, types->items[index]);
    VEC_FOR (alternative, &(*variant)->alternatives)
      if (!is_result && (size_t)alternative->param == index)
        add_choice(context->arena, &choices, alternative->type);
  }
  const Operands *operands = is_result ? &op->intrinsic->results : &op->intrinsic->params;
  if (!choices.count)
    add_choice(context->arena, &choices, declared_type(op, operands->items[index].type));
  return mlir_constraint(context, &choices);
}

typedef struct {
  bool reads, writes;
} Effects;

static json_t *effects_json(Effects effects) {
  return effects.reads || effects.writes
             ? json_pack("{sbsb}", "reads", effects.reads, "writes", effects.writes)
             : json_null();
}

// An op that declares no effects may do anything, as far as MLIR knows.
static bool has_known_effects(const Intrinsic *intrinsic) {
  return !intrinsic->has_side_effects && (intrinsic->will_return || intrinsic->speculatable);
}

static bool is_pointer(const Intrinsic *intrinsic, const Operand *param) {
  Type type = type_resolve(param->type, &intrinsic->overloads);
  return !type.lanes && (type.kind == TYPE_POINTER ||
                         (type.kind == TYPE_OVERLOADED && type.element == ELEMENT_POINTER));
}

bool mlir_accesses_pointers(const Intrinsic *intrinsic) {
  bool has_pointer = false;
  VEC_FOR (param, &intrinsic->params)
    has_pointer = has_pointer || is_pointer(intrinsic, param);
  return has_pointer && (intrinsic->memory.reads || intrinsic->memory.writes);
}

// Whether its pointer operands are all the memory that it touches.
static bool has_effects_on_operands(const MlirOp *op) {
  MemoryEffects memory = op->intrinsic->memory;
  return mlir_accesses_pointers(op->intrinsic) && has_known_effects(op->intrinsic) &&
         !memory.inaccessible_memory && !memory.other_memory;
}

static Effects operand_effects(const MlirOp *op, const Operand *param) {
  if (!is_pointer(op->intrinsic, param) || !has_effects_on_operands(op) ||
      strings_contain(&param->attributes, "ReadNone"))
    return (Effects){0};
  MemoryEffects memory = op->intrinsic->memory;
  return (Effects){memory.reads && !strings_contain(&param->attributes, "WriteOnly"),
                   memory.writes && !strings_contain(&param->attributes, "ReadOnly")};
}

// A convergent op reads the set of active lanes. With a read, MLIR neither hoists nor sinks it, and
// merges two only within a block.
static void put_effects(json_t *json, const MlirOp *op) {
  const Intrinsic *intrinsic = op->intrinsic;
  MemoryEffects memory = intrinsic->memory;
  bool is_known = has_known_effects(intrinsic);
  bool is_free = is_known && !memory.reads && !memory.writes && !intrinsic->convergent;
  bool on_op = !has_effects_on_operands(op);
  Effects effects = {intrinsic->convergent || (on_op && memory.reads), on_op && memory.writes};
  json_put_bool(json, "pure", is_free && intrinsic->speculatable);
  json_put_bool(json, "effect_free", is_free && !intrinsic->speculatable);
  json_put(json, "op_effects", effects_json(is_known ? effects : (Effects){0}));
}

// For upstream's constraints, which take every attribute to be signed.
static json_t *bounds_json(const Intervals *values, int bits) {
  if (!values->count || values->items[values->count - 1].most >> (bits - 1) > 0)
    return json_null();
  return json_pack("{s:I, s:I}", "min", (json_int_t)values->items->least, "max",
                   (json_int_t)values->items[values->count - 1].most);
}

static json_t *param_json(MlirContext *context, const MlirOp *op, size_t index) {
  static const char *const kinds[] = {"Operand", "Variadic", "Immediate", "Metadata"};
  const Operand *param = &op->params.items[index];
  ParamKind kind = param_kind(param);
  bool inreg = op->inreg == (int)index;
  int bits = param->immediate ? param->type.bits : 0;
  const Intervals *values = bits > 1 ? &param->range : &(Intervals){0};
  const char *values_text = intervals_text(context->arena, values);
  const char *type = kind == PARAM_OPERAND ? constraint(context, op, false, index) : "";
  Effects effects = kind == PARAM_OPERAND ? operand_effects(op, param) : (Effects){0};
  bool has_default = param->immediate && param->has_default, is_new;
  buffer_truncate(&context->key, 0);
  buffer_printf(&context->key, "%s %zu %d %d %d %d %" PRId64 " %s %s %d %d", param->name, index,
                (int)kind, inreg, bits, has_default, param->default_value, values_text, type,
                effects.reads, effects.writes);
  json_t *json = json_incref(
      pool_object(context->arena, &context->params, buffer_slice(&context->key), &is_new));
  if (!is_new)
    return json;
  json_put_text(json, "name", param->name);
  json_put_int(json, "index", (int64_t)index);
  json_put_text(json, "kind", kinds[kind]);
  json_put_bool(json, "is_operand", kind == PARAM_OPERAND);
  json_put_bool(json, "is_variadic", kind == PARAM_VARIADIC);
  json_put_bool(json, "is_immediate", kind == PARAM_IMMEDIATE);
  json_put_bool(json, "is_metadata", kind == PARAM_METADATA);
  json_put_bool(json, "inreg", inreg);
  json_put_int(json, "bits", bits);
  json_put(json, "default", has_default ? json_integer(param->default_value) : json_null());
  json_put_text(json, "constraint", type);
  json_put(json, "effects", effects_json(effects));
  json_put(json, "values", context_intervals(values));
  json_put_text(json, "values_text", values_text);
  json_put(json, "bounds", bounds_json(values, bits));
  return json;
}

// C++ wants the parameters that have defaults last.
static json_t *builder_params(const json_t *params) {
  json_t *ordered = json_array();
  for (int with_default = 0; with_default < 2; ++with_default)
    for (size_t i = 0; i < json_array_size(params); ++i) {
      json_t *param = json_array_get(params, i);
      if (json_is_integer(json_object_get(param, "default")) == with_default)
        json_array_append(ordered, param);
    }
  return ordered;
}

static void put_params(MlirContext *context, json_t *json, const MlirOp *op) {
  json_t *params = json_put(json, "params", json_array());
  json_t *operands = json_put(json, "operands", json_array());
  json_t *immediates = json_put(json, "immediates", json_array());
  json_t *overloaded = json_put(json, "overloaded_params", json_array());
  json_t *getters = json_put(json, "pointer_getters", json_array());
  for (size_t i = 0; i < op->intrinsic->params.count; ++i) {
    const Operand *param = &op->intrinsic->params.items[i];
    if (is_pointer(op->intrinsic, param))
      json_push(getters, json_text(op_accessor(context->arena, op->params.items[i].name)));
    json_t *entry = json_push(params, param_json(context, op, i));
    if (param_kind(param) != PARAM_METADATA)
      json_array_append(param->immediate ? immediates : operands, entry);
    if (param->type.kind == TYPE_OVERLOADED)
      json_push(overloaded, json_integer((json_int_t)i));
  }
  json_put(json, "builder_params", builder_params(params));
  json_put_bool(json, "variadic", intrinsic_is_variadic(op->intrinsic));
}

static void put_results(MlirContext *context, json_t *json, const MlirOp *op) {
  const Operands *results = &op->intrinsic->results;
  json_t *constraints = json_put(json, "results", json_array());
  json_t *overloaded = json_put(json, "overloaded_results", json_array());
  for (size_t i = 0; i < results->count; ++i) {
    json_push(constraints, json_text(constraint(context, op, true, i)));
    if (results->items[i].type.kind == TYPE_OVERLOADED)
      json_push(overloaded, json_integer((json_int_t)i));
  }
  json_put_bool(json, "returns_struct", results->count > 1);

  // Any op that only reads an integer from the hardware can take a range, as the IDs do.
  const Operand *result = results->count == 1 ? results->items : NULL;
  bool takes_range = result && !op->intrinsic->params.count && result->type.kind == TYPE_INTEGER &&
                     !result->type.lanes && result->type.bits > 1 && result->type.bits <= 64;
  json_put_bool(json, "range", takes_range);
  json_put(json, "result_range", context_intervals(takes_range ? &result->range : &(Intervals){0}));
}

bool mlir_has_overload(const Operand *operand, size_t overload) {
  return (operand->type.kind == TYPE_OVERLOADED || operand->type.kind == TYPE_MATCH) &&
         (size_t)operand->type.overload == overload;
}

// For each overload that several values have: their names, and the members of a struct result.
static json_t *ties_json(const MlirOp *op) {
  const Operands *results = &op->intrinsic->results, *params = &op->intrinsic->params;
  json_t *ties = json_array();
  for (size_t overload = 0; overload < op->intrinsic->overloads.count; ++overload) {
    json_t *tie = json_object();
    json_t *names = json_put(tie, "names", json_array());
    json_t *members = json_put(tie, "members", json_array());
    for (size_t i = 0; i < params->count; ++i)
      if (mlir_has_overload(&params->items[i], overload))
        json_push(names, json_text(op->params.items[i].name));
    for (size_t i = 0; i < results->count; ++i)
      if (mlir_has_overload(&results->items[i], overload))
        json_push(results->count > 1 ? members : names,
                  results->count > 1 ? json_integer((json_int_t)i) : json_text("res"));
    if (json_array_size(names) + json_array_size(members) > 1)
      json_array_append(ties, tie);
    json_decref(tie);
  }
  return ties;
}

static json_t *shape_json(const Shape *shape) {
  return shape ? json_pack("{s:i, s:i, s:i, s:i, s:b}", "m", shape->m, "n", shape->n, "k", shape->k,
                           "blocks", shape->blocks, "sparse", shape->sparse)
               : json_null();
}

json_t *mlir_op_json(MlirContext *context, const MlirOp *op) {
  const Intrinsic *intrinsic = op->intrinsic;
  json_t *json = json_object();
  json_put_text(json, "name", op->name);
  json_put_text(json, "class", op->class);
  json_put_text(json, "intrinsic", intrinsic->name);
  json_put_text(json, "enum", intrinsic->enum_name);
  json_put_text(json, "family", intrinsic->family ? intrinsic->family->name : NULL);
  json_put(json, "shape", shape_json(intrinsic->shape));
  put_params(context, json, op);
  put_results(context, json, op);
  put_effects(json, op);
  json_put(json, "ties", ties_json(op));
  json_t *kinds = json_put(json, "kind_numbers", json_array());
  VEC_FOR (param, &intrinsic->params)
    json_push(kinds, json_integer(param->kind ? param->kind->number : -1));
  Strings tags = bundle_tags_for(context->arena, &context->emission->model->bundles, intrinsic);
  json_put(json, "bundle_tags", json_texts(&tags));
  json_put_bool(json, "needs_own_translation", mlir_needs_own_translation(op));
  json_t *variants = json_put(json, "variants", json_array());
  VEC_FOR (variant, &op->variants)
    json_push(variants, mlir_variant_json(context, op, *variant));
  json_put(json, "sample",
           op->variants.count ? json_incref(json_object_get(json_array_get(variants, 0), "sample"))
                              : mlir_sample_json(context, op, NULL));
  return json;
}
