#include "emit/c_variants.h"

#include "emit/call_json.h"
#include "emit/context.h"
#include "emit/context_matrix.h"
#include "emit/layout_json.h"
#include "emit/pool.h"

typedef struct {
  const Emission *emission;
  Arena *arena;
  Pool chip_sets, type_lists, layouts, sides, cycle_lists, sources, calls, spelling_lists;
} Tables;

// Returns the number for the key. Sets `*added` to an object to fill when the key is new, else
// null.
static json_t *pool_number(Arena *arena, Pool *pool, Slice key, json_t **added) {
  bool is_new;
  json_t *object = pool_object(arena, pool, key, &is_new);
  *added = is_new ? object : NULL;
  return json_incref(json_object_get(object, "number"));
}

static json_t *chip_set_number(Tables *tables, const Chips *chips) {
  Slice key = pool_key_of_chips(chips);
  json_t *added;
  json_t *number = pool_number(tables->arena, &tables->chip_sets, key, &added);
  if (!added)
    return number;
  json_t *members = json_put(added, "members", json_array());
  json_int_t index = 0;
  VEC_FOR (chip, &tables->emission->model->chips) {
    if ((*chip)->in_llvm && chips_contain(chips, *chip))
      json_push(members, json_integer(index));
    index += (*chip)->in_llvm;
  }
  return number;
}

static json_t *with_type(const Tables *tables, json_t *json, Type type) {
  json_put(json, "type", context_type_text(tables->emission->context, type));
  json_put(json, "type_info", context_type(tables->emission->context, type));
  return json;
}

static json_t *type_list_number(Tables *tables, const Types *types) {
  if (!types->count)
    return json_null();
  Slice key = pool_key_of_types(tables->arena, types);
  json_t *added;
  json_t *number = pool_number(tables->arena, &tables->type_lists, key, &added);
  if (added) {
    json_t *list = json_put(added, "types", json_array());
    VEC_FOR (type, types)
      json_push(list, with_type(tables, json_object(), *type));
  }
  return number;
}

static void add_bits(json_t *list, const LayoutBit *bits, int count) {
  for (int i = 0; i < count; ++i) {
    json_t *bit = json_push(list, json_object());
    json_put_text(bit, "axis", axis_name(bits[i].axis));
    json_put_int(bit, "shift", bits[i].shift);
  }
}

static json_t *layout_number(Tables *tables, const Layout *layout) {
  if (!layout)
    return json_null();
  json_t *added;
  json_t *number = pool_number(tables->arena, &tables->layouts, SLICE_OF_BYTES(*layout), &added);
  if (added) {
    json_t *bits = json_put(added, "bits", json_array());
    add_bits(bits, layout->lane_bits, layout->lane_bit_count);
    add_bits(bits, layout->element_bits, layout->element_bit_count);
    json_put_int(added, "lane_bit_count", layout->lane_bit_count);
    json_put_int(added, "position_bit_count", layout->element_bit_count);
    json_put_int(added, "stride", layout->stride);
    json_put(added, "bases", layout_json_bases(layout));
    json_put(added, "nested", layout_json_nested(layout));
  }
  return number;
}

static json_t *side_number(Tables *tables, const SideLayout *side) {
  if (!side)
    return json_null();
  json_t *added;
  json_t *number = pool_number(tables->arena, &tables->sides, SLICE_OF_BYTES(*side), &added);
  if (added) {
    json_object_update_new(added, layout_json_side(side));
    json_put_int(added, "selector", side->selector);
    json_put(added, "layout", layout_number(tables, &side->layout));
  }
  return number;
}

static json_t *source_number(Tables *tables, const char *source) {
  if (!source)
    return json_null();
  json_t *added;
  json_t *number = pool_number(tables->arena, &tables->sources, slice_of(source), &added);
  if (added)
    json_put_text(added, "text", source);
  return number;
}

// In the order of chip_set_number()'s members.
static json_t *cycle_list_number(Tables *tables, const Variant *variant) {
  if (!variant->cycles)
    return json_null();
  Ints cycles = {0};
  VEC_FOR (chip, &tables->emission->model->chips)
    if ((*chip)->in_llvm && chips_contain(&variant->chips, *chip))
      VEC_PUSH(tables->arena, &cycles, variant_cycles(variant, *chip));
  json_t *added;
  json_t *number =
      pool_number(tables->arena, &tables->cycle_lists,
                  (Slice){(const char *)cycles.items, cycles.count * sizeof(int)}, &added);
  if (added)
    json_put(added, "cycles", json_ints(&cycles));
  return number;
}

static json_t *spelling_list_number(Tables *tables, const json_t *spellings) {
  json_t *added;
  json_t *number = pool_number(tables->arena, &tables->spelling_lists,
                               slice_of(json_compact(tables->arena, spellings)), &added);
  if (added)
    json_put(added, "spellings", json_incref((json_t *)spellings));
  return number;
}

static json_t *call_number(Tables *tables, const Variant *variant, const VariantCall *call) {
  if (!call)
    return json_null();
  json_t *json = json_push(tables->calls.list, call_json(variant, call));
  const json_t *immediates = json_object_get(json, "immediates");
  for (size_t i = 0; i < json_array_size(immediates); ++i) {
    json_t *immediate = json_array_get(immediates, i);
    json_put(immediate, "list",
             spelling_list_number(tables, json_object_get(immediate, "spellings")));
  }
  return json_incref(
      json_put(json, "number", json_integer((json_int_t)json_array_size(tables->calls.list) - 1)));
}

static void put_layouts(Tables *tables, json_t *row, const Variant *variant) {
  json_t *layouts = json_put(row, "layout_numbers", json_array());
  json_t *widths = json_put(row, "element_bits", json_array());
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix) {
    json_push(layouts, layout_number(tables, variant->layouts[matrix]));
    json_push(widths,
              json_integer(variant->elements[matrix] ? variant->elements[matrix]->bits : 0));
  }
  json_t *contiguous = json_put(row, "contiguous_numbers", json_array());
  for (int matrix = MATRIX_A; matrix <= MATRIX_B; ++matrix)
    json_push(contiguous, layout_number(tables, variant->contiguous[matrix]));
  json_t *sides = json_put(row, "side_numbers", json_array());
  for (int side = 0; side < SIDE_COUNT; ++side)
    json_push(sides, side_number(tables, variant->sides[side]));
  json_put_bool(row, "k_order_fixed", variant->intrinsic->shape && variant_fixes_k_order(variant));
  json_put(row, "source", source_number(tables, variant->layout_source));
  json_put(row, "cycle_list", cycle_list_number(tables, variant));
}

static json_t *variant_row(Tables *tables, const Variant *variant) {
  json_t *row = json_object();
  json_put_int(row, "wave", variant->wave);
  json_put_text(row, "symbol", variant->symbol);
  json_put_text(row, "instruction", variant->instruction);
  json_put_text(row, "builtin", variant->builtin);
  json_put(row, "chip_set", chip_set_number(tables, &variant->chips));
  json_put(row, "result_list", type_list_number(tables, &variant->results));
  json_put(row, "param_list", type_list_number(tables, &variant->params));
  json_t *immediates = json_put(row, "immediates", json_array());
  VEC_FOR (immediate, &variant->immediates)
    json_push(immediates, json_pack("{s:i,s:I}", "param", immediate->param, "value",
                                    (json_int_t)immediate->value));
  json_t *alternatives = json_put(row, "alternatives", json_array());
  VEC_FOR (alternative, &variant->alternatives)
    json_push(alternatives, with_type(tables, json_pack("{s:i}", "param", alternative->param),
                                      alternative->type));
  json_t *elements = json_put(row, "element_names", json_array());
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix) {
    const ElementType *element = variant->elements[matrix];
    json_push(elements, json_text(element ? element->name : "any"));
  }
  put_layouts(tables, row, variant);
  json_t *calls = json_put(row, "call_numbers", json_array());
  for (CallForm form = 0; form < CALL_FORM_COUNT; ++form)
    json_push(calls, call_number(tables, variant, variant->calls[form]));
  return row;
}

static void put_variants(Tables *tables, json_t *scope) {
  json_t *owners = json_put(scope, "variant_owners", json_array());
  json_int_t count = 0;
  VEC_FOR (item, &tables->emission->selected) {
    const Intrinsic *intrinsic = *item;
    if (!intrinsic->variants.count)
      continue;
    json_t *owner = json_push(owners, json_object());
    json_put(owner, "intrinsic", context_intrinsic(tables->emission->context, intrinsic));
    json_t *params = json_put(owner, "matrix_params", json_array());
    for (int matrix = 0; intrinsic->shape && matrix < MATRIX_D; ++matrix)
      json_push(params, json_integer(intrinsic->shape->params[matrix]));
    json_t *rows = json_put(owner, "variant_rows", json_array());
    json_t *unscaled_rows = json_put(owner, "unscaled_rows", json_array());
    VEC_FOR (variant, &intrinsic->variants) {
      json_t *row = json_push(rows, variant_row(tables, *variant));
      json_put_int(row, "number", count++);
      json_put(row, "unscaled", (*variant)->unscaled ? json_integer(count) : json_null());
      if (!(*variant)->unscaled)
        continue;
      row = json_push(unscaled_rows, variant_row(tables, (*variant)->unscaled));
      json_put_int(row, "number", count++);
      json_put(row, "unscaled", json_null());
    }
  }
}

static void put_transposes(Tables *tables, json_t *scope) {
  json_t *rows = json_put(scope, "transpose_rows", json_array());
  VEC_FOR (transpose, &tables->emission->model->transposes)
    VEC_FOR (intrinsic, &tables->emission->selected) {
      if (*intrinsic != transpose->intrinsic)
        continue;
      json_t *row = json_push(rows, json_object());
      json_put_text(row, "enum", (*intrinsic)->enum_name);
      json_put(row, "chip_set", chip_set_number(tables, &transpose->chips));
      json_put_int(row, "wave", transpose_wave(transpose));
      json_put_int(row, "element_bits", transpose->width);
      json_put(row, "layout", layout_number(tables, &transpose->layout));
      json_put(row, "source", source_number(tables, transpose->source));
    }
}

static void put_elements(Arena *arena, const ElementTypes *elements, json_t *scope) {
  Strings names = {0};
  json_t *covers = json_put(scope, "element_covers", json_array());
  VEC_FOR (element, elements) {
    strings_add_unique(arena, &names, (*element)->name);
    VEC_FOR (covered, &(*element)->covers) {
      strings_add_unique(arena, &names, *covered);
      json_t *pair = json_push(covers, json_object());
      json_put_text(pair, "general", (*element)->name);
      json_put_text(pair, "particular", *covered);
    }
  }
  json_put(scope, "elements", json_texts(&names));
}

void c_put_variant_tables(const Emission *emission, json_t *scope) {
  Tables tables = {
      .emission = emission,
      .arena = emission->arena,
      .chip_sets.list = json_put(scope, "chip_sets", json_array()),
      .type_lists.list = json_put(scope, "type_lists", json_array()),
      .layouts.list = json_put(scope, "layouts", json_array()),
      .sides.list = json_put(scope, "sides", json_array()),
      .cycle_lists.list = json_put(scope, "cycle_lists", json_array()),
      .calls.list = json_put(scope, "call_forms", json_array()),
      .spelling_lists.list = json_put(scope, "spelling_lists", json_array()),
      .sources.list = json_put(scope, "sources", json_array()),
  };
  const json_t *chips = json_put(scope, "chips", context_chips(&emission->model->chips));
  for (size_t i = 0; i < json_array_size(chips); ++i)
    json_put_int(json_array_get(chips, i), "number", (int64_t)i);
  put_elements(emission->arena, &emission->model->elements, scope);
  put_variants(&tables, scope);
  put_transposes(&tables, scope);
}
