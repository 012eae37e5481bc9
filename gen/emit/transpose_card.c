#include "emit/transpose_card.h"

#include "emit/layout_json.h"
#include "emit/table.h"

static json_t *result_lines(Arena *arena, const Layout *layout) {
  Table table = {0};
  for (int lane = 0; lane < layout_lane_count(layout); ++lane) {
    Strings row = {0};
    VEC_PUSH(arena, &row, text_format(arena, "%2d |", lane));
    for (int position = 0; position < layout_position_count(layout, lane); ++position) {
      MatrixIndex from = layout_element_at(layout, lane, position);
      VEC_PUSH(arena, &row, text_format(arena, "%d+%d", from.row, from.column));
    }
    VEC_PUSH(arena, &table, row);
  }
  return table_lines(arena, &table, 1);
}

static json_t *addresses_json(const Transpose *transpose, const Layout *operand, int load_count) {
  json_t *loads = json_array();
  for (int load = 0; load < load_count; ++load) {
    json_t *lanes = json_push(loads, json_array());
    MatrixIndex index;
    for (int lane = 0; lane < transpose_wave(transpose); ++lane)
      json_push(lanes, transpose_address(transpose, operand, load, lane, &index)
                           ? layout_json_index(index)
                           : json_null());
  }
  return loads;
}

json_t *transpose_card(Arena *arena, const Model *model, const Transpose *transpose, Target target,
                       bool as_text) {
  json_t *json = json_object();
  json_put_text(json, "intrinsic", transpose->intrinsic->name);
  json_put_int(json, "element_bits", transpose->width);
  json_put_text(json, "layout_source", transpose->source);
  if (as_text) {
    json_put(json, "lines", result_lines(arena, &transpose->layout));
  } else {
    json_put(json, "result", layout_json_lanes(&transpose->layout));
    json_put(json_put(json, "bases", json_object()), "result",
             layout_json_bases(&transpose->layout));
  }
  json_t *fits = json_put(json, "fits", json_array());
  Strings listed = {0};
  VEC_FOR (each, &model->variants) {
    const Variant *variant = *each;
    for (int matrix = MATRIX_A;
         matrix <= MATRIX_B && variant->intrinsic->shape && variant_runs_on(variant, target);
         ++matrix) {
      int loads = transpose_load_count(transpose, variant, matrix);
      const char *key = text_format(arena, "%s %d", variant->instruction, matrix);
      if (!loads || strings_contain(&listed, key))
        continue;
      VEC_PUSH(arena, &listed, key);
      json_t *fit = json_push(fits, json_object());
      json_put_text(fit, "instruction", variant->instruction);
      json_put_text(fit, "matrix", matrix_name(matrix));
      json_put_int(fit, "loads", loads);
      json_put(fit, "addresses", addresses_json(transpose, variant->layouts[matrix], loads));
    }
  }
  return json;
}
