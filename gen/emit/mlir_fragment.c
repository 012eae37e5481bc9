// Ops in upstream's style, for a tree's own ROCDLOps.td to include.
#include "emit/mlir_op.h"

#include "verdict/verdict.h"

// The ops of an earlier fragment must be written again.
bool mlir_is_the_trees_own(const Model *model, const Op *op) {
  return op && !strings_contain(&model->op_kit.fragment_files, op->location.file);
}

static bool is_bound_already(const Model *model, const Intrinsic *intrinsic) {
  VEC_FOR (op, &intrinsic->ops)
    if (text_starts_with((*op)->name, ROCDL_DIALECT ".") && mlir_is_the_trees_own(model, *op))
      return true;
  return false;
}

static const Op *find_same_named(Arena *arena, const Model *model, const MlirOp *op) {
  const Dialect *rocdl = model_dialect(model, ROCDL_DIALECT);
  const Op *by_name = dialect_op(rocdl, text_format(arena, ROCDL_DIALECT ".%s", op->name));
  const Op *by_class = dialect_op_by_class(rocdl, op->class);
  return mlir_is_the_trees_own(model, by_name)    ? by_name
         : mlir_is_the_trees_own(model, by_class) ? by_class
                                                  : NULL;
}

// The base classes gained each of these together with the first ops that use it.
typedef struct {
  bool immediates, ranges;
} BaseSupport;

static BaseSupport find_base_support(const Model *model, const Dialect *rocdl) {
  BaseSupport support = {0};
  VEC_FOR (op, &rocdl->ops) {
    if (!mlir_is_the_trees_own(model, *op))
      continue;
    support.ranges = support.ranges || op_value_index(&(*op)->arguments, "range") >= 0;
    VEC_FOR (call, &(*op)->calls)
      support.immediates = support.immediates || call->immediate_positions.count;
  }
  return support;
}

static bool is_wanted(const Model *model, const EmitOptions *options, const Intrinsic *intrinsic) {
  if (!options->only_missing)
    return options->filter || intrinsic->family;
  // Upstream leaves the lane masks and most IDs out on purpose.
  bool has_forms = intrinsic->variants.count || (intrinsic->family && intrinsic->family->is_matrix);
  return (options->filter || has_forms) && !is_bound_already(model, intrinsic);
}

static json_t *class_json(MlirContext *context, const MlirOp *op) {
  ClassChoice choice = mlir_choose_class(context, op);
  if (!choice.class)
    return json_null();
  json_t *json = json_object();
  json_put_text(json, "class_name", choice.class->name);
  json_put_bool(json, "has_description", choice.class->has_description);
  json_t *arguments = json_put(json, "type_arguments", json_array());
  for (size_t i = 0; i < choice.class->is_named.count; ++i) {
    Type type = choice.arguments[i].type;
    json_t *argument = json_push(arguments, json_object());
    json_put_text(argument, "constraint", mlir_constraint(context, &(Types){&type, 1, 1}));
    json_put_bool(argument, "is_any_integer", choice.arguments[i].is_any_integer);
    json_put_text(argument, "wrapper",
                  choice.class->is_named.items[i] && !type.lanes
                      ? context->emission->model->mlir.named_scalar
                      : NULL);
  }
  return json;
}

static void add_op(MlirContext *context, BaseSupport support, const Intrinsic *intrinsic) {
  const Model *model = context->emission->model;
  Arena *arena = context->arena;
  MlirOp op = mlir_bind(context, intrinsic);
  const char *underscored = text_replace(arena, op.name, ".", "_");
  // Upstream names its matrix ops after their intrinsics.
  if (intrinsic->shape)
    op.class = underscored;
  const Op *same_named = find_same_named(arena, model, &op);
  bool in_tree = is_bound_already(model, intrinsic);
  if (!op.unbound && mlir_needs_own_translation(&op))
    op.unbound = "its call needs a hand-written llvmBuilder";
  if (!op.unbound && same_named && !in_tree)
    op.unbound = text_format(arena, "%s has taken its name", same_named->name);
  json_t *json = mlir_add_op(context, &op);
  if (!json)
    return;
  json_put_bool(json, "in_tree", in_tree);
  if (!support.ranges)
    json_put_bool(json, "range", false);
  // ROCDL_IntrOp derives the enum from the op's name.
  bool has_usual_enum = text_equal(text_after(intrinsic->enum_name, "amdgcn_"), underscored);
  bool fits_base = has_usual_enum &&
                   (support.immediates || !json_array_size(json_object_get(json, "immediates")));
  json_put_bool(json, "fits_base", fits_base);
  json_put(json, "base", has_usual_enum ? class_json(context, &op) : json_null());
  bool has_aliases = mlir_accesses_pointers(intrinsic);
  json_put_bool(json, "accesses_pointers", has_aliases);
  json_put_bool(json, "is_plain", fits_base && !has_aliases && !intrinsic->overloads.count);
  TargetSet targets = permitted_targets(model, &(Question){.intrinsic = intrinsic});
  json_put_text(json, "chips_text",
                target_set_is_empty(targets) ? NULL
                                             : target_set_text(arena, &model->chips, &targets));
  if (intrinsic->results.count > 1)
    json_put_bool(context->scope, "has_structs", true);
}

bool mlir_emit_fragment(MlirContext *context) {
  Emission *emission = context->emission;
  const Model *model = emission->model;
  const Dialect *rocdl = model_dialect(model, ROCDL_DIALECT);
  if (!rocdl)
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "--dialect rocdl needs the tree's ROCDLOps.td, and %s has none",
                      model->origin);
  json_t *has = json_put(context->scope, "has", json_object());
  VEC_FOR (name, &model->mlir.upstream_names)
    json_put_bool(has, *name, strings_contain(&model->op_kit.names, *name));
  json_put_bool(context->scope, "has_structs", false);
  BaseSupport support = find_base_support(model, rocdl);
  VEC_FOR (intrinsic, &emission->selected)
    if (is_wanted(model, emission->options, *intrinsic))
      add_op(context, support, *intrinsic);
  json_put_bool(context->scope, "only_missing", emission->options->only_missing);
  return emit_file(emission, "rocdl/Ops.td", "mlir/Ops.td", context->scope);
}
