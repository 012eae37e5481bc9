#include "emit/picture.h"

#include "emit/layout_json.h"
#include "emit/table.h"

// Where both are known, C lies as D does.
static Matrix accumulator_shown(const Variant *variant) {
  return variant->layouts[MATRIX_D] ? MATRIX_D : MATRIX_C;
}

static void leave_out(json_t *json, const char *operand) {
  static const char *const forms[] = {"bases", "nested", "sides"};
  json_object_del(json, operand);
  for (size_t i = 0; i < COUNT_OF(forms); ++i)
    json_object_del(json_object_get(json, forms[i]), operand);
}

json_t *picture_lanes(const Variant *variant) {
  json_t *json = json_object();
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
    json_put(json, matrix_name(matrix), layout_json_lanes(variant->layouts[matrix]));
  layout_json_put_forms(json, variant);
  if (accumulator_shown(variant) == MATRIX_D)
    leave_out(json, matrix_name(MATRIX_C));
  for (int side = 0; side < SIDE_COUNT; ++side)
    if (variant->sides[side])
      json_put(json, side_name(side), layout_json_lanes(&variant->sides[side]->layout));
    else
      leave_out(json, side_name(side));
  return json;
}

static int copy_count(const Layout *layout) {
  int copies = 1;
  for (int bit = 0; bit < layout->lane_bit_count; ++bit)
    copies *= layout->lane_bits[bit].axis == AXIS_COPY ? 2 : 1;
  return copies;
}

// The hue goes once round the wave, and neighbouring lanes differ in lightness.
static json_t *cell_json(const Layout *layout, MatrixIndex index, int lane, int position) {
  return json_pack("{si si si si si sb}", "row", index.row, "column", index.column, "lane", lane,
                   "position", position, "hue", lane * 330 / layout_lane_count(layout), "odd",
                   lane % 2);
}

static void put_cells(Arena *arena, json_t *json, const Layout *layout, MatrixIndex size) {
  json_t *cells = json_put(json, "cells", json_array());
  Table table = {0};
  Strings heading = {0};
  VEC_PUSH(arena, &heading, "");
  for (int column = 0; column < size.column; ++column)
    VEC_PUSH(arena, &heading, text_format(arena, "%d", column));
  VEC_PUSH(arena, &table, heading);
  for (MatrixIndex index = {.block = size.block}; index.row < size.row; ++index.row) {
    Strings row = {0};
    VEC_PUSH(arena, &row, text_format(arena, "%2d |", index.row));
    for (index.column = 0; index.column < size.column; ++index.column) {
      int lane;
      int position;
      layout_locate(layout, index, &lane, &position);
      VEC_PUSH(arena, &row, text_format(arena, "%d.%d", lane, position));
      json_push(cells, cell_json(layout, index, lane, position));
    }
    VEC_PUSH(arena, &table, row);
  }
  json_put(json, "lines", table_lines(arena, &table, 1));
}

static json_t *sides_json(Arena *arena, const Variant *variant) {
  const Intrinsic *intrinsic = variant->intrinsic;
  const Operand *params = intrinsic->params.items;
  json_t *list = json_array();
  for (int which = 0; which < SIDE_COUNT; ++which) {
    const SideLayout *side = variant->sides[which];
    if (!side)
      continue;
    bool is_of_b = which == SIDE_SCALE_B;
    json_t *json = json_push(list, layout_json_side(side));
    json_put_text(json, "operand", params[side->param].name);
    json_put_text(json, "selector_name", side->selector < 0 ? NULL : params[side->selector].name);
    json_put_bool(json, "of_b", is_of_b);
    put_cells(arena, json, &side->layout,
              (MatrixIndex){is_of_b ? intrinsic->shape->n : intrinsic->shape->m,
                            intrinsic->shape->k / side->covers, 0});
  }
  return list;
}

// In cells. B stands above D, and A to its left, so that a row and a column meet at their product.
enum { MARGIN = 1, CAPTION = 2, TITLE = 3, LEAST_WIDTH = 32, PIXELS_PER_CELL = 24 };

json_t *picture_of_block(Arena *arena, const Variant *variant, int block) {
  const Shape *shape = variant->intrinsic->shape;
  int right = MARGIN + (shape->k > 6 ? shape->k : 6) + MARGIN;
  int top = TITLE + CAPTION;
  int bottom = top + shape->k + CAPTION;
  int width = right + shape->n + MARGIN;
  if (width < LEAST_WIDTH)
    width = LEAST_WIDTH;
  json_t *json = json_object();
  json_put_int(json, "width", width);
  json_put_int(json, "pixel_width", (int64_t)width * PIXELS_PER_CELL);
  json_put_int(json, "height", bottom + shape->m + MARGIN);
  json_put(json, "block", shape->blocks > 1 ? json_integer(block) : json_null());
  json_put_int(json, "blocks", shape->blocks);
  json_put(json, "sides", sides_json(arena, variant));
  json_put_text(json, "layout_source", variant->layout_source);
  json_put_bool(json, "k_is_free", variant->layouts[MATRIX_A] && !variant_fixes_k_order(variant));
  json_t *unknown = json_put(json, "unknown", json_array());
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
    if (!variant->layouts[matrix])
      json_push(unknown, json_text(matrix_name(matrix)));
  json_t *matrices = json_put(json, "matrices", json_array());
  Matrix drawn[] = {MATRIX_A, MATRIX_B, accumulator_shown(variant)};
  for (size_t i = 0; i < COUNT_OF(drawn); ++i) {
    Matrix matrix = drawn[i];
    const Layout *layout = variant->layouts[matrix];
    if (!layout)
      continue;
    MatrixIndex size = {shape_rows(shape, matrix), shape_columns(shape, matrix), block};
    int copies = copy_count(layout);
    json_t *entry = json_push(matrices, json_object());
    json_put_text(entry, "matrix", matrix_name(matrix));
    json_put_bool(entry, "with_c", matrix == MATRIX_D && variant->layouts[MATRIX_C]);
    json_put_text(entry, "element", variant->elements[matrix]->name);
    json_put_text(entry, "type", type_text(arena, variant_matrix_type(variant, matrix)));
    json_put_int(entry, "rows", size.row);
    json_put_int(entry, "columns", size.column);
    json_put_int(entry, "x", matrix == MATRIX_A ? MARGIN : right);
    json_put_int(entry, "y", matrix == MATRIX_B ? top : bottom);
    json_put_bool(entry, "sparse", shape->sparse && matrix == MATRIX_A);
    json_put(entry, "copies", copies > 1 ? json_integer(copies) : json_null());
    json_put(entry, "stride", layout->stride > 1 ? json_integer(layout->stride) : json_null());
    put_cells(arena, entry, layout, size);
  }
  return json;
}
