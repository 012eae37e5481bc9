// The MLIR emitter: a dialect that builds alone, or a fragment for upstream's ROCDL dialect.
#include "emit/emit.h"
#include "emit/mlir_op.h"

#include <ctype.h>
#include <string.h>

// Keeps one compile well under 2 GB; docs/mlir.md has the figures.
enum { OPS_PER_SHARD = 64 };

typedef struct {
  Emission *emission;
  MlirContext context;
  const char *dialect;
  json_t *scope, *ops;
  Map classes; // The intrinsic that has taken each C++ class.
} Binding;

static bool check_dialect_name(const Emission *emission, const char *name) {
  Strings taken = text_split(emission->arena, "amdgpu arith builtin func gpu llvm mlir std", ' ');
  if (!islower((unsigned char)*name) || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")])
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "'%s' cannot name a dialect: use a lower-case letter, then letters, digits "
                      "and underscores",
                      name);
  if (mlir_is_cpp_keyword(name) || strings_contain(&taken, name))
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "'%s' cannot name a dialect: C++ or MLIR has taken it", name);
  return true;
}

static bool is_wanted(const Binding *binding, const Intrinsic *intrinsic) {
  const EmitOptions *options = binding->emission->options;
  if (options->only_missing && intrinsic->ops.count)
    return false;
  if (options->filter)
    return true;
  // Upstream leaves the lane masks and most IDs out on purpose.
  return intrinsic->family &&
         (!options->only_missing || intrinsic->family->is_matrix || intrinsic->variants.count);
}

static bool is_rocdl(const Binding *binding) {
  return text_equal(binding->dialect, ROCDL_DIALECT);
}

static const char *fit_to_rocdl(const Binding *binding, MlirOp *op) {
  Arena *arena = binding->context.arena;
  // Upstream names its matrix ops after their intrinsics.
  if (op->intrinsic->shape)
    op->class = text_replace(arena, op->name, ".", "_");
  if (mlir_needs_own_translation(op))
    return "its call needs a hand-written llvmBuilder";
  if (!binding->emission->options->only_missing)
    return NULL;
  const Dialect *rocdl = model_dialect(binding->context.model, ROCDL_DIALECT);
  const Op *other = dialect_op(rocdl, text_format(arena, ROCDL_DIALECT ".%s", op->name));
  if (!other)
    other = dialect_op_by_class(rocdl, op->class);
  return other ? text_format(arena, "%s has taken its name", other->name) : NULL;
}

static void bind(Binding *binding, const Intrinsic *intrinsic) {
  Arena *arena = binding->context.arena;
  MlirOp op = mlir_bind(&binding->context, intrinsic);
  if (!op.unbound && is_rocdl(binding))
    op.unbound = fit_to_rocdl(binding, &op);
  const Intrinsic *namesake = map_get(&binding->classes, op.class);
  if (!op.unbound && namesake)
    op.unbound = text_format(arena, "%s has taken its C++ name", namesake->name);
  if (!op.unbound) {
    map_put(arena, &binding->classes, op.class, intrinsic);
    json_push(binding->ops, mlir_op_json(&binding->context, &op));
    return;
  }
  diag_note(binding->emission->diagnostics, intrinsic->location, "%s gets no op: %s",
            intrinsic->name, op.unbound);
  json_t *entry = json_push(json_object_get(binding->scope, "unbound"), json_object());
  json_put_text(entry, "intrinsic", intrinsic->name);
  json_put_text(entry, "reason", op.unbound);
}

static json_t *shards_json(const json_t *ops) {
  json_t *shards = json_array(), *members = NULL;
  for (size_t i = 0; i < json_array_size(ops); ++i) {
    if (i % OPS_PER_SHARD == 0) {
      json_t *shard = json_push(shards, json_object());
      json_put_int(shard, "number", (int64_t)(i / OPS_PER_SHARD));
      members = json_put(shard, "ops", json_array());
    }
    json_array_append(members, json_array_get(ops, i));
  }
  return shards;
}

static json_t *chip_table_json(const Chips *chips) {
  json_t *table = json_array();
  VEC_FOR (chip, chips) {
    if (!(*chip)->in_llvm || (*chip)->variants_unknown)
      continue;
    json_t *json = json_push(table, json_object());
    json_put_text(json, "name", (*chip)->name);
    json_put_text(json, "generation", (*chip)->generation);
    json_put_bool(json, "fnuz", (*chip)->fnuz);
    json_t *waves = json_put(json, "waves", json_array());
    VEC_FOR (wave, &(*chip)->waves)
      json_push(waves, json_integer(*wave));
  }
  return table;
}

static void put_bundle_rules(Arena *arena, json_t *scope, const BundleRules *rules) {
  json_t *list = json_put(scope, "bundle_rules", json_array());
  VEC_FOR (tag, &rules->tags) {
    json_t *json = json_push(list, json_object());
    json_put_text(json, "tag", tag->name);
    json_put_int(json, "least", (int64_t)tag->least_operands);
    json_put_bool(json, "once", tag->once);
    json_t *operands = json_put(json, "operands", json_array());
    VEC_FOR (operand, &tag->operands)
      json_push(operands, json_text(bundle_operand_name(operand->kind)));
  }
  Strings assume_tags = bundle_tags_for(arena, rules, &(Intrinsic){.name = "llvm.assume"});
  json_put(scope, "assume_tags", json_texts(&assume_tags));
}

// Renders a template that sees the names of `part` beside the dialect's.
static bool emit_part(Binding *binding, const char *template_name, const char *path, json_t *part) {
  json_t *scope = json_copy(binding->scope);
  json_object_update(scope, part);
  bool emitted = emit_file(binding->emission, template_name, path, scope);
  json_decref(scope);
  return emitted;
}

static bool emit_headers(Binding *binding) {
  static const char *const headers[] = {"Dialect", "Ops", "Passes", "Tables", "Translation"};
  Arena *arena = binding->context.arena;
  for (size_t i = 0; i < COUNT_OF(headers); ++i)
    if (!emit_file(binding->emission, text_format(arena, "mlir/include/_%s.h", headers[i]),
                   text_format(arena, "mlir/include/%s/%s.h", binding->dialect, headers[i]),
                   binding->scope))
      return false;
  return true;
}

static bool emit_shards(Binding *binding, const json_t *shards) {
  Arena *arena = binding->context.arena;
  for (size_t i = 0; i < json_array_size(shards); ++i) {
    json_t *shard = json_array_get(shards, i);
    if (!emit_part(binding, "mlir/lib/_Shard.cpp", text_format(arena, "mlir/lib/Shard%zu.cpp", i),
                   shard) ||
        !emit_part(binding, "mlir/test/_ops.mlir", text_format(arena, "mlir/test/ops-%zu.mlir", i),
                   shard))
      return false;
  }
  return true;
}

// Files the variant with the others that have its first chip and its wave size.
static void add_to_test(Arena *arena, json_t *tests, json_t *variant) {
  const char *chip = json_string_value(json_array_get(json_object_get(variant, "chips"), 0));
  int wave = (int)json_integer_value(json_object_get(variant, "wave"));
  char *name = text_format(arena, "%s-wave%d", chip, wave);
  for (char *at = name; *at; ++at)
    *at = isalnum((unsigned char)*at) ? *at : (char)'-';
  json_t *test = json_object_get(tests, name);
  if (!test)
    test = json_put(tests, name,
                    json_pack("{s:s, s:i, s:[]}", "chip", chip, "wave", wave, "variants"));
  json_array_append(json_object_get(test, "variants"), variant);
}

static bool emit_variant_tests(Binding *binding) {
  Arena *arena = binding->context.arena;
  json_t *tests = json_keep(arena, json_object());
  for (size_t i = 0; i < json_array_size(binding->ops); ++i) {
    const json_t *variants = json_object_get(json_array_get(binding->ops, i), "variants");
    for (size_t j = 0; j < json_array_size(variants); ++j)
      add_to_test(arena, tests, json_array_get(variants, j));
  }
  const char *name;
  json_t *test;
  json_object_foreach (tests, name, test)
    if (!emit_part(binding, "mlir/test/_variants.mlir",
                   text_format(arena, "mlir/test/variants-%s.mlir", name), test))
      return false;
  return true;
}

static bool emit_dialect(Binding *binding) {
  const Model *model = binding->context.model;
  json_t *shards = json_put(binding->scope, "shards", shards_json(binding->ops));
  json_put(binding->scope, "chip_table", chip_table_json(&model->chips));
  put_bundle_rules(binding->context.arena, binding->scope, &model->bundles);
  return emit_folder(binding->emission, "mlir", binding->scope) && emit_headers(binding) &&
         emit_shards(binding, shards) && emit_variant_tests(binding);
}

static bool check_request(const Binding *binding) {
  const Emission *emission = binding->emission;
  const Model *model = emission->model;
  if (!model_intrinsic(model, model->mlir.since))
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "MLIR output is not supported for %s: it needs LLVM 19 or newer, and this "
                      "one is older, since it has no %s; use --emit c",
                      model->origin, model->mlir.since);
  if (emission->options->only_missing && !is_rocdl(binding))
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION, "--missing needs --dialect rocdl");
  if (emission->options->only_missing && !model_dialect(model, ROCDL_DIALECT))
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "--missing needs the tree's ROCDLOps.td, and %s has none", model->origin);
  return check_dialect_name(emission, binding->dialect);
}

bool emit_mlir(Emission *emission) {
  Arena *arena = emission->arena;
  Binding binding = {.emission = emission,
                     .context = {.arena = arena, .model = emission->model},
                     .dialect = emission->options->dialect ? emission->options->dialect : "amdgcn",
                     .scope = json_keep(arena, json_object())};
  if (!check_request(&binding))
    return false;
  // ODS takes what follows the first underscore of a def's name for its C++ class.
  binding.context.prefix = is_rocdl(&binding)
                               ? "ROCDLGen"
                               : text_upper(arena, text_replace(arena, binding.dialect, "_", ""));
  json_put_text(binding.scope, "dialect", binding.dialect);
  json_put_text(binding.scope, "prefix", binding.context.prefix);
  json_put(binding.scope, "unbound", json_array());
  binding.ops = json_put(binding.scope, "ops", json_array());
  size_t errors = emission->diagnostics->error_count;
  VEC_FOR (intrinsic, &emission->selected)
    if (is_wanted(&binding, *intrinsic))
      bind(&binding, *intrinsic);
  if (emission->diagnostics->error_count > errors)
    return false;
  if (is_rocdl(&binding))
    return emit_file(emission, "rocdl/Ops.td", "mlir/Ops.td", binding.scope);
  if (!json_array_size(binding.ops))
    return DIAG_ERROR(
        emission->diagnostics, NO_LOCATION,
        "none of the chosen intrinsics can be an op, so there is no dialect to write");
  return emit_dialect(&binding);
}
