// Reads a matrix intrinsic's shape and element types from its name, and checks them against its
// signature.
#include "resolve/matrix.h"

// Keeps every product of a shape's numbers and an element's width within an int.
enum { MOST_DIMENSION = 1024, MOST_BLOCKS = 64, MOST_ELEMENTS = 1 << 17, REGISTER_BITS = 32 };

Type lane_share_type(const Shape *shape, Matrix matrix, int element_bits, int lanes) {
  int total = shape_stored_elements(shape, matrix) * element_bits;
  int share = total / lanes < REGISTER_BITS ? REGISTER_BITS : total / lanes;
  int carrier_bits = type_bits(shape->carriers[matrix]);
  if (total % lanes || share % carrier_bits)
    return (Type){0};
  return type_vector(shape->carriers[matrix], share == carrier_bits ? 0 : share / carrier_bits);
}

static int read_dimension(Arena *arena, const Regex *grammar, const char *group) {
  const char *text = regex_named(arena, grammar, group);
  int64_t value;
  return text && text_to_int(text, &value) && value > 0 && value <= MOST_DIMENSION ? (int)value : 0;
}

static const char *read_elements(const Model *model, const Regex *grammar, Shape *shape) {
  static const char *const stands_in[MATRIX_COUNT] = {"a", "a", "d", "d"};
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix) {
    const char *spelled = regex_named(model->arena, grammar, matrix_name(matrix));
    if (!spelled)
      spelled = regex_named(model->arena, grammar, stands_in[matrix]);
    VEC_FOR (element, &model->elements)
      if (text_equal((*element)->spelled, spelled))
        shape->elements[matrix] = *element;
    if (!shape->elements[matrix])
      return text_format(model->arena, "its name has the unknown element type '%s'",
                         spelled ? spelled : "");
  }
  return NULL;
}

static Type declared_type(const Intrinsic *intrinsic, const Shape *shape, Matrix matrix) {
  const Operand *operand = matrix == MATRIX_D ? &intrinsic->results.items[0]
                                              : &intrinsic->params.items[shape->params[matrix]];
  return type_resolve(operand->type, &intrinsic->overloads);
}

static bool can_carry(Type declared, Type carrier) {
  if (declared.kind != TYPE_OVERLOADED)
    return type_equal(type_vector(declared, 0), carrier);
  declared.extent = EXTENT_ANY;
  return type_admits(declared, carrier);
}

static const char *choose_carrier(Arena *arena, const Intrinsic *intrinsic, Shape *shape,
                                  Matrix matrix) {
  const ElementType *element = shape->elements[shape_storage(shape, matrix)];
  Type declared = declared_type(intrinsic, shape, matrix);
  const char *name = matrix_name(matrix);
  if (!element->bits && intrinsic_param_of_kind(intrinsic, name, "format") < 0)
    return text_format(arena, "its name says that %s holds %s, but no operand gives the format",
                       name, element->name);
  VEC_FOR (carrier, &element->carriers)
    if (can_carry(declared, *carrier)) {
      shape->carriers[matrix] = *carrier;
      return NULL;
    }
  return text_format(arena, "its name says that %s holds %s, which %s cannot carry", name,
                     element->name, type_text(arena, declared));
}

// No name gives the number of blocks: it is as many as fill the result.
static int count_blocks(const Intrinsic *intrinsic, const Shape *shape, int wave) {
  int64_t result_bits = type_bits(declared_type(intrinsic, shape, MATRIX_D));
  int element_bits = shape->elements[shape_storage(shape, MATRIX_D)]->bits;
  int64_t blocks = element_bits ? result_bits * wave / element_bits / shape->m / shape->n : 0;
  return blocks >= 1 && blocks <= MOST_BLOCKS ? (int)blocks : 1;
}

static const char *check_length(Arena *arena, const Intrinsic *intrinsic, const Shape *shape,
                                Matrix matrix, int wave) {
  Type declared = declared_type(intrinsic, shape, matrix);
  int bits = shape->elements[shape_storage(shape, matrix)]->bits;
  if (!type_is_fixed(declared) || !bits)
    return NULL;
  Type derived = lane_share_type(shape, matrix, bits, wave);
  if (type_equal(derived, declared))
    return NULL;
  return text_format(arena, "%s is %s, but the shape %s in its name%s needs %s",
                     matrix_name(matrix), type_text(arena, declared), shape_text(arena, shape),
                     shape->blocks > 1 ? text_format(arena, ", in %d blocks,", shape->blocks) : "",
                     type_is_fixed(derived) ? type_text(arena, derived) : "a fraction of one");
}

const char *resolve_shape(const Model *model, const FamilyRule *rule, Intrinsic *intrinsic) {
  Arena *arena = model->arena;
  Shape *shape = ARENA_NEW(arena, Shape);
  shape->m = read_dimension(arena, rule->grammar, "m");
  shape->n = read_dimension(arena, rule->grammar, "n");
  shape->k = read_dimension(arena, rule->grammar, "k");
  shape->sparse = rule->sparse;
  for (int matrix = 0; matrix < MATRIX_D; ++matrix)
    shape->params[matrix] = intrinsic_param_index(intrinsic, matrix_name(matrix));
  int longest = shape->m > shape->n ? shape->m : shape->n;
  if (!shape->m || !shape->n || !shape->k || longest * shape->k > MOST_ELEMENTS ||
      shape->m * shape->n > MOST_ELEMENTS)
    return "the shape in its name is out of range";

  const char *misfit = read_elements(model, rule->grammar, shape);
  for (int matrix = 0; matrix < MATRIX_COUNT && !misfit; ++matrix)
    misfit = choose_carrier(arena, intrinsic, shape, matrix);
  if (misfit)
    return misfit;
  shape->blocks = rule->wave ? count_blocks(intrinsic, shape, rule->wave) : 1;
  for (int matrix = 0; matrix < MATRIX_COUNT && rule->wave && !misfit; ++matrix)
    misfit = check_length(arena, intrinsic, shape, matrix, rule->wave);
  intrinsic->shape = shape;
  return misfit;
}
