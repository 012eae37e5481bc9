// A dialect that builds alone: which ops it has, and which files.
#include "emit/descriptor_json.h"
#include "emit/mlir_op.h"
#include "emit/validator.h"

#include <ctype.h>

// Keeps one compile under 2 GB with g++ -O2 -g; docs/mlir.md has the figures.
enum { OPS_PER_SHARD = 32 };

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

// Renders a template that sees the names of `part` beside the dialect's.
static bool emit_part(MlirContext *context, const char *template_name, const char *path,
                      json_t *part) {
  json_t *scope = json_copy(context->scope);
  json_object_update(scope, part);
  bool emitted = emit_file(context->emission, template_name, path, scope);
  json_decref(scope);
  return emitted;
}

static bool emit_headers(MlirContext *context) {
  static const char *const headers[] = {"Dialect", "Ops", "Passes", "Tables", "Translation"};
  Arena *arena = context->arena;
  for (size_t i = 0; i < COUNT_OF(headers); ++i)
    if (!emit_file(context->emission, text_format(arena, "mlir/include/_%s.h", headers[i]),
                   text_format(arena, "mlir/include/%s/%s.h", context->dialect, headers[i]),
                   context->scope))
      return false;
  return true;
}

static bool emit_shards(MlirContext *context, const json_t *shards) {
  Arena *arena = context->arena;
  for (size_t i = 0; i < json_array_size(shards); ++i) {
    json_t *shard = json_array_get(shards, i);
    if (!emit_part(context, "mlir/lib/_Shard.cpp", text_format(arena, "mlir/lib/Shard%zu.cpp", i),
                   shard) ||
        !emit_part(context, "mlir/test/_ops.mlir", text_format(arena, "mlir/test/ops-%zu.mlir", i),
                   shard))
      return false;
  }
  return true;
}

// It goes into a file name and a command.
static const char *as_word(Arena *arena, const char *text) {
  char *word = text_format(arena, "%s", text);
  for (char *at = word; *at; ++at)
    *at = isalnum((unsigned char)*at) || (*at == '.' && at > word) ? *at : (char)'-';
  return word;
}

// Files the variant with the others that have its first chip and its wave size.
static void add_to_test(Arena *arena, const Chips *chips, json_t *tests, json_t *variant) {
  const char *first = json_string_value(
      json_array_get(json_object_get(json_object_get(variant, "chips"), "items"), 0));
  const char *chip = as_word(arena, first);
  int wave = (int)json_integer_value(json_object_get(variant, "wave"));
  const char *name = text_format(arena, "%s-wave%d", chip, wave);
  json_t *test = json_object_get(tests, name);
  if (!test)
    test = json_put(tests, name,
                    json_pack("{s:s, s:s, s:i, s:[]}", "chip", chip, "arch",
                              as_word(arena, chip_find(chips, first)->arch), "wave", wave,
                              "variants"));
  json_array_append(json_object_get(test, "variants"), variant);
}

static bool emit_variant_tests(MlirContext *context, const json_t *ops) {
  Arena *arena = context->arena;
  json_t *tests = json_keep(arena, json_object());
  for (size_t i = 0; i < json_array_size(ops); ++i) {
    const json_t *variants = json_object_get(json_array_get(ops, i), "variants");
    for (size_t j = 0; j < json_array_size(variants); ++j)
      add_to_test(arena, &context->emission->model->chips, tests, json_array_get(variants, j));
  }
  const char *name;
  json_t *test;
  json_object_foreach (tests, name, test)
    if (!emit_part(context, "mlir/test/_variants.mlir",
                   text_format(arena, "mlir/test/variants-%s.mlir", name), test))
      return false;
  return true;
}

bool mlir_emit_dialect(MlirContext *context) {
  Emission *emission = context->emission;
  Intrinsics with_ops = {0};
  VEC_FOR (intrinsic, &emission->selected) {
    int transposed_bits = mlir_transposed_bits(&emission->model->mlir, *intrinsic);
    if (!emission->options->filter && !(*intrinsic)->family && !transposed_bits)
      continue;
    MlirOp op = mlir_bind(context, *intrinsic);
    json_t *json = mlir_add_op(context, &op);
    if (!json)
      continue;
    VEC_PUSH(context->arena, &with_ops, *intrinsic);
    json_put(json, "rocdl", mlir_rocdl_json(*intrinsic));
    json_put(json, "transposes",
             transposed_bits ? json_pack("{s:i, s:i}", "bits", transposed_bits, "address_space",
                                         (*intrinsic)->params.items->type.address_space)
                             : json_null());
  }
  const json_t *ops = json_object_get(context->scope, "ops");
  if (!json_array_size(ops))
    return DIAG_ERROR(
        emission->diagnostics, NO_LOCATION,
        "none of the chosen intrinsics can be an op, so there is no dialect to write");
  json_t *shards = json_put(context->scope, "shards", shards_json(ops));
  json_put_bool(context->scope, "filtered", emission->options->filter != NULL);
  json_put(context->scope, "chip_table", chip_table_json(&emission->model->chips));
  json_put(context->scope, "descriptor",
           descriptor_json(context->arena, &emission->model->descriptor));
  Strings assume_tags = bundle_tags_for(context->arena, &emission->model->bundles,
                                        &(Intrinsic){.name = ASSUME_INTRINSIC});
  json_put(context->scope, "assume_tags", json_texts(&assume_tags));
  validator_put(emission, &with_ops, context->scope);
  return emit_folder(emission, "mlir", context->scope) && emit_headers(context) &&
         emit_shards(context, shards) && emit_variant_tests(context, ops);
}
