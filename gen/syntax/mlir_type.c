#include "syntax/mlir_type.h"

#include <string.h>

// Beyond what any intrinsic takes.
enum { LONGEST_TYPE = 64 };

MlirVector mlir_vector_parse(Arena *arena, Slice text) {
  char compact[LONGEST_TYPE] = "";
  size_t size = 0;
  for (size_t i = 0; i < text.size && text.size < sizeof compact; ++i)
    if ((unsigned char)text.data[i] > ' ')
      compact[size++] = text.data[i];
  const char *shape = text_after(compact, "vector<");
  if (!shape)
    return (MlirVector){0, size ? text_copy(arena, compact, size) : NULL};
  char *end;
  long lanes = strtol(shape, &end, 10);
  if (lanes <= 0 || lanes > INT16_MAX || *end != 'x' || compact[size - 1] != '>')
    return (MlirVector){0};
  const char *element = text_copy(arena, end + 1, strlen(end + 1) - 1);
  return strchr("0123456789[{", *element) ? (MlirVector){0} : (MlirVector){(int)lanes, element};
}

Type mlir_type_parse(Arena *arena, Slice text) {
  MlirVector vector = mlir_vector_parse(arena, text);
  if (!vector.element)
    return (Type){0};
  const char *name = text_after(vector.element, "!llvm.");
  name = name ? name : vector.element;
  const char *space = text_after(name, "ptr<");
  if (space)
    name = text_format(arena, "p%.*s", (int)strcspn(space, ">"), space);
  else if (text_equal(name, "ptr"))
    name = "p0";
  if (vector.lanes)
    name = text_format(arena, "v%d%s", vector.lanes, name);
  Type type;
  return type_parse_mangled(slice_of(name), &type) ? type : (Type){0};
}

static const char *words_of_scalar(Arena *arena, const char *name) {
  static const char *const signs[][2] = {{"i", "signless"}, {"si", "signed"}, {"ui", "unsigned"}};
  int64_t bits;
  for (size_t i = 0; i < COUNT_OF(signs); ++i)
    if (text_starts_with(name, signs[i][0]) && text_to_int(name + strlen(signs[i][0]), &bits))
      return text_format(arena, "%d-bit %s integer", (int)bits, signs[i][1]);
  return text_equal(name, "index") ? name : text_format(arena, "%s type", name);
}

TypeForm mlir_type_form(Arena *arena, const char *text) {
  const char *shape = text_after(text, "memref<");
  if (shape) {
    shape += strspn(shape, "0123456789?*x");
    text = text_copy(arena, shape, strcspn(shape, ",>"));
  }
  MlirVector vector = mlir_vector_parse(arena, slice_of(text));
  const char *element = vector.element && !(shape && vector.lanes) ? vector.element : text;
  return (TypeForm){mlir_type_parse(arena, slice_of(element)), shape ? 0 : vector.lanes,
                    words_of_scalar(arena, element), .is_memref = shape};
}
