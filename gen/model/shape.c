#include "model/shape.h"

const char *matrix_name(Matrix matrix) {
  static const char *const names[MATRIX_COUNT] = {"a", "b", "c", "d"};
  return names[matrix];
}

const ElementType *element_type_find(const ElementTypes *elements, const char *name) {
  VEC_FOR (element, elements)
    if (text_equal((*element)->name, name))
      return *element;
  return NULL;
}

bool element_type_covers(const ElementType *element, const char *name) {
  return text_equal(element->name, name) || strings_contain(&element->covers, name);
}

int shape_rows(const Shape *shape, Matrix matrix) {
  return matrix == MATRIX_B ? shape->k : shape->m;
}

int shape_columns(const Shape *shape, Matrix matrix) {
  return matrix == MATRIX_A ? shape->k : shape->n;
}

int shape_stored_elements(const Shape *shape, Matrix matrix) {
  int dense = shape_rows(shape, matrix) * shape_columns(shape, matrix) * shape->blocks;
  return shape->sparse && matrix == MATRIX_A ? dense / 2 : dense;
}

const char *shape_text(Arena *arena, const Shape *shape) {
  return text_format(arena, "%dx%dx%d", shape->m, shape->n, shape->k);
}

Matrix shape_storage(const Shape *shape, Matrix matrix) {
  return shape->sparse && matrix == MATRIX_D ? MATRIX_C : matrix;
}
