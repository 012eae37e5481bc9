#include "emit/layout_json.h"

static json_t *triple(const int *numbers) {
  json_t *list = json_array();
  for (int i = 0; i < 3; ++i)
    json_push(list, json_integer(numbers[i]));
  return list;
}

json_t *layout_json_index(MatrixIndex index) {
  return triple((int[]){index.row, index.column, index.block});
}

json_t *layout_json_lanes(const Layout *layout) {
  if (!layout)
    return json_null();
  json_t *lanes = json_array();
  for (int lane = 0; lane < layout_lane_count(layout); ++lane) {
    json_t *elements = json_push(lanes, json_array());
    for (int position = 0; position < layout_position_count(layout, lane); ++position)
      json_push(elements, layout_json_index(layout_element_at(layout, lane, position)));
  }
  return lanes;
}

json_t *layout_json_bases(const Layout *layout) {
  if (!layout)
    return json_null();
  json_t *json = json_object();
  json_t *lane = json_put(json, "lane", json_array());
  for (int bit = 0; bit < layout->lane_bit_count && layout->lane_bits[bit].axis != AXIS_IDLE; ++bit)
    json_push(lane, layout_json_index(layout_element_at(layout, 1 << bit, 0)));
  json_t *position = json_put(json, "position", json_array());
  for (int bit = 0; bit < layout->element_bit_count; ++bit)
    json_push(position, layout_json_index(layout_element_at(layout, 0, 1 << bit)));
  return json;
}

json_t *layout_json_nested(const Layout *layout) {
  NestedLayout nested;
  if (!layout || !layout_nested(layout, &nested))
    return json_null();
  json_t *json = json_object();
  json_put(json, "outer", triple(nested.outer));
  json_put(json, "thread", triple(nested.thread));
  json_put(json, "tstrides", triple(nested.tstrides));
  json_put(json, "element", triple(nested.element));
  return json;
}

json_t *layout_json_side(const SideLayout *side) {
  if (!side)
    return json_null();
  json_t *json = json_object();
  json_put_int(json, "param", side->param);
  json_put_int(json, "bits", side->bits);
  json_put_int(json, "covers", side->covers);
  json_put(json, "selector", side->selector < 0 ? json_null() : json_integer(side->selector));
  json_put_int(json, "set_count", side->set_count);
  json_put_int(json, "lane_step", side->lane_step);
  json_put_int(json, "position_step", side->position_step);
  return json;
}

static json_t *contiguous_json(const Variant *variant) {
  if (!variant->contiguous[MATRIX_A])
    return json_null();
  json_t *json = json_object();
  json_t *bases = json_put(json, "bases", json_object()),
         *nested = json_put(json, "nested", json_object());
  for (int matrix = MATRIX_A; matrix <= MATRIX_B; ++matrix) {
    json_put(bases, matrix_name(matrix), layout_json_bases(variant->contiguous[matrix]));
    json_put(nested, matrix_name(matrix), layout_json_nested(variant->contiguous[matrix]));
  }
  return json;
}

void layout_json_put_forms(json_t *json, const Variant *variant) {
  bool has_shape = variant->intrinsic->shape != NULL;
  json_t *bases = json_put(json, "bases", has_shape ? json_object() : json_null());
  json_t *nested = json_put(json, "nested", has_shape ? json_object() : json_null());
  json_t *sides = json_put(json, "sides", has_shape ? json_object() : json_null());
  for (int matrix = 0; has_shape && matrix < MATRIX_COUNT; ++matrix) {
    json_put(bases, matrix_name(matrix), layout_json_bases(variant->layouts[matrix]));
    json_put(nested, matrix_name(matrix), layout_json_nested(variant->layouts[matrix]));
  }
  for (int which = 0; has_shape && which < SIDE_COUNT; ++which) {
    const SideLayout *side = variant->sides[which];
    json_put(bases, side_name(which), layout_json_bases(side ? &side->layout : NULL));
    json_put(sides, side_name(which), layout_json_side(side));
  }
  json_put_text(json, "k_order",
                !variant->layouts[MATRIX_A]      ? NULL
                : variant_fixes_k_order(variant) ? "fixed"
                                                 : "free");
  json_put(json, "contiguous", contiguous_json(variant));
  json_put_text(json, "layout_source", variant->layout_source);
}
