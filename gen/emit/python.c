// The Python module. Importing it must cost little, so a variant is a short row of what selection
// needs, and the rest is JSON that the module parses on first use. Equal parts are written once.
#include "emit/call_json.h"
#include "emit/context.h"
#include "emit/context_kinds.h"
#include "emit/context_matrix.h"
#include "emit/descriptor_json.h"
#include "emit/emit.h"
#include "emit/pool.h"
#include "emit/validator.h"

typedef struct {
  Emission *emission;
  Pool parts;
  json_t *rows;
} Module;

// Takes the value over.
static json_t *part_number(Module *module, json_t *value) {
  Arena *arena = module->emission->arena;
  const char *text = json_compact(arena, value);
  json_decref(value);
  bool is_new;
  json_t *part = pool_object(arena, &module->parts, slice_of(text), &is_new);
  if (is_new)
    json_put_text(part, "json", text);
  return json_incref(json_object_get(part, "number"));
}

static json_t *call_part(Module *module, const Variant *variant, const VariantCall *call) {
  json_t *json = call_json(variant, call);
  if (!call)
    return json;
  json_t *immediates = json_object_get(json, "immediates");
  for (size_t i = 0; i < call->immediates.count; ++i) {
    const OperandRole *role =
        variant->intrinsic->params.items[call->immediates.items[i].param].role;
    json_t *immediate = json_array_get(immediates, i);
    json_put(immediate, "names", json_texts(&role->value_names));
    json_put_text(immediate, "sign_of", text_equal(role->kind, "sign") ? role->group : NULL);
  }
  json_put(json, "immediates", part_number(module, json_incref(immediates)));
  json_put(json, "operands", part_number(module, json_incref(json_object_get(json, "operands"))));
  return json;
}

static json_t *details_of(Module *module, const Variant *variant) {
  Arena *arena = module->emission->arena;
  json_t *details = json_object();
  json_put(details, "layouts",
           part_number(module, context_layout_forms(module->emission->context, variant)));
  json_t *strides = json_put(details, "strides", json_object()),
         *required = json_put(details, "required", json_object());
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
    if (variant->layouts[matrix] && variant->layouts[matrix]->stride != 1)
      json_put_int(strides, matrix_name(matrix), variant->layouts[matrix]->stride);
  VEC_FOR (immediate, &variant->immediates)
    json_put_int(required, variant->intrinsic->params.items[immediate->param].name,
                 immediate->value);
  json_put(details, "cycles", part_number(module, context_cycles(variant)));
  json_put_text(details, "parameter_types", types_text(arena, &variant->params));
  for (CallForm form = 0; form < CALL_FORM_COUNT; ++form)
    json_put(details, call_form_name(form), call_part(module, variant, variant->calls[form]));
  return details;
}

static void add_row(Module *module, const Variant *variant, bool is_unscaled) {
  static const Shape no_shape = {0};
  Arena *arena = module->emission->arena;
  const Shape *shape = variant->intrinsic->shape ? variant->intrinsic->shape : &no_shape;
  Strings chips = chip_names(arena, &variant->chips), elements = {0};
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
    VEC_PUSH(arena, &elements, variant->elements[matrix] ? variant->elements[matrix]->name : "");
  json_t *row = json_push(module->rows,
                          json_pack("{si si si si si sb sb si si}", "wave", variant->wave, "m",
                                    shape->m, "n", shape->n, "k", shape->k, "blocks", shape->blocks,
                                    "sparse", shape->sparse, "is_unscaled", is_unscaled,
                                    "scale_bits", is_unscaled ? 0 : variant_scale_bits(variant),
                                    "required_count", (int)variant->immediates.count));
  json_put_text(row, "intrinsic", variant->intrinsic->name);
  json_put_text(row, "symbol", variant->symbol);
  json_put_text(row, "instruction", variant->instruction);
  json_put_text(row, "targets", strings_join(arena, &chips, " "));
  json_put_text(row, "elements", strings_join(arena, &elements, " "));
  json_put(row, "details", part_number(module, details_of(module, variant)));
}

static json_t *transposes_of(const Emission *emission) {
  json_t *json = json_object();
  VEC_FOR (intrinsic, &emission->selected) {
    json_t *list = json_keep(emission->arena,
                             context_transposes(emission->arena, emission->model, *intrinsic));
    if (json_array_size(list))
      json_put(json, (*intrinsic)->name, json_incref(list));
  }
  return json;
}

static json_t *kinds_of(const Emission *emission) {
  return json_pack("{so so}", "kinds", context_kinds(emission->arena, emission->model), "rules",
                   validator_kind_rules(emission));
}

bool emit_python(Emission *emission) {
  Arena *arena = emission->arena;
  json_t *scope = json_keep(arena, json_object());
  Module module = {emission, .parts.list = json_put(scope, "parts", json_array()),
                   .rows = json_put(scope, "rows", json_array())};
  VEC_FOR (intrinsic, &emission->selected)
    VEC_FOR (variant, &(*intrinsic)->variants) {
      add_row(&module, *variant, false);
      if ((*variant)->unscaled)
        add_row(&module, (*variant)->unscaled, true);
    }
  json_put(scope, "element_types", context_elements(&emission->model->elements));
  json_put(scope, "descriptor_part",
           part_number(&module, descriptor_json(arena, &emission->model->descriptor)));
  json_put(scope, "transposes_part", part_number(&module, transposes_of(emission)));
  json_put(scope, "kinds_part", part_number(&module, kinds_of(emission)));
  return emit_folder(emission, "python", scope);
}
