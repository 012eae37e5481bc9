#include "emit/picture.h"

#include "emit/table.h"
#include "model/layout.h"

// C lies as D does.
static const Matrix drawn[] = {MATRIX_A, MATRIX_B, MATRIX_D};

json_t *picture_lanes(const Variant *variant) {
  json_t *json = json_object();
  for (size_t i = 0; i < COUNT_OF(drawn); ++i) {
    const Layout *layout = variant->layouts[drawn[i]];
    json_t *lanes = json_put(json, matrix_name(drawn[i]), json_array());
    for (int lane = 0; lane < layout_lane_count(layout); ++lane) {
      json_t *elements = json_push(lanes, json_array());
      for (int position = 0; position < layout_position_count(layout, lane); ++position) {
        MatrixIndex index = layout_element_at(layout, lane, position);
        json_push(elements, json_pack("[iii]", index.row, index.column, index.block));
      }
    }
  }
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
  json_t *matrices = json_put(json, "matrices", json_array());
  for (size_t i = 0; i < COUNT_OF(drawn); ++i) {
    Matrix matrix = drawn[i];
    const Layout *layout = variant->layouts[matrix];
    MatrixIndex size = {shape_rows(shape, matrix), shape_columns(shape, matrix), block};
    int copies = copy_count(layout);
    json_t *entry = json_push(matrices, json_object());
    json_put_text(entry, "matrix", matrix_name(matrix));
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
