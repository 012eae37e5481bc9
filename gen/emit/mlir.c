// The MLIR emitter: a dialect that builds alone, or a fragment for upstream's ROCDL dialect.
#include "emit/mlir_op.h"

#include <ctype.h>
#include <string.h>

json_t *mlir_add_op(MlirContext *context, MlirOp *op) {
  const Intrinsic *intrinsic = op->intrinsic;
  const Intrinsic *same_named = map_get(&context->classes, op->class);
  if (!op->unbound && same_named)
    op->unbound = text_format(context->arena, "%s has taken its C++ name", same_named->name);
  if (!op->unbound) {
    map_put(context->arena, &context->classes, op->class, intrinsic);
    return json_push(json_object_get(context->scope, "ops"), mlir_op_json(context, op));
  }
  diag_note(context->emission->diagnostics, intrinsic->location, "%s gets no op: %s",
            intrinsic->name, op->unbound);
  json_t *entry = json_push(json_object_get(context->scope, "unbound"), json_object());
  json_put_text(entry, "intrinsic", intrinsic->name);
  json_put_text(entry, "reason", op->unbound);
  return NULL;
}

static bool check_dialect_name(const Emission *emission, const char *name) {
  if (!islower((unsigned char)*name) || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")])
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "'%s' cannot name a dialect: use a lower-case letter, then letters, digits "
                      "and underscores",
                      name);
  if (mlir_is_cpp_keyword(name) || strings_contain(&emission->model->mlir.taken_dialects, name))
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "'%s' cannot name a dialect: C++ or MLIR has taken it", name);
  return true;
}

bool emit_mlir(Emission *emission) {
  Arena *arena = emission->arena;
  const Model *model = emission->model;
  const char *dialect = emission->options->dialect ? emission->options->dialect : "amdgcn";
  bool is_fragment = text_equal(dialect, ROCDL_DIALECT);
  if (!model_intrinsic(model, model->mlir.since))
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "MLIR output is not supported for %s: it needs LLVM 19 or newer, and this "
                      "one is older, since it has no %s; use --emit c",
                      model->origin, model->mlir.since);
  if (emission->options->only_missing && !is_fragment)
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION, "--missing needs --dialect rocdl");
  if (!check_dialect_name(emission, dialect))
    return false;
  MlirContext context = {
      .emission = emission,
      .arena = arena,
      .dialect = dialect,
      // ODS takes what follows the first underscore of a def's name for its C++ class.
      .prefix = is_fragment ? "ROCDLGen" : text_upper(arena, text_replace(arena, dialect, "_", "")),
      .is_fragment = is_fragment,
      .scope = json_keep(arena, json_object()),
      .key = {.arena = arena}};
  json_put_text(context.scope, "dialect", dialect);
  json_put_text(context.scope, "prefix", context.prefix);
  json_put(context.scope, "ops", json_array());
  json_put(context.scope, "unbound", json_array());
  context.params.list = json_keep(arena, json_array());
  context.arguments.list = json_keep(arena, json_array());
  context.type_lists.list = json_put(context.scope, "type_lists", json_array());
  context.chip_lists.list = json_put(context.scope, "chip_lists", json_array());
  context.element_lists.list = json_put(context.scope, "element_lists", json_array());
  // A pattern that runs away only adds an error.
  size_t errors = emission->diagnostics->error_count;
  return (is_fragment ? mlir_emit_fragment(&context) : mlir_emit_dialect(&context)) &&
         emission->diagnostics->error_count == errors;
}
