#include "migrate/shape.h"

#include "syntax/mlir_type.h"

// `vector<16xf16>`; all 0 when it is not known.
typedef struct {
  int count, bits;
  bool is_float;
} Vector;

// The type of the op's first or last operand.
static Vector operand_vector(const Editor *editor, const SiteArguments *arguments, bool is_last) {
  const WrittenType *type = NULL;
  for (size_t i = 0; i < arguments->count; ++i)
    if (!editor->transition->old->slots.items[i].constant && (is_last || !type))
      type = &arguments->items[i].type;
  MlirVector vector = mlir_vector_parse(
      editor->arena, span_slice(editor->file->text, type ? type->span : (Span){0}));
  const char *digits = vector.lanes ? strpbrk(vector.element, "123456789") : NULL;
  long bits = digits ? strtol(digits, NULL, 10) : 0;
  return bits > 0 && bits <= 64 ? (Vector){vector.lanes, (int)bits, digits[-1] == 'f'}
                                : (Vector){0};
}

static Regex *intrinsics_of(const Transition *transition) {
  VEC_FOR (migration, &transition->migrations)
    if ((*migration)->shape_from)
      return (*migration)->shape_from;
  return NULL;
}

bool can_infer_dimension(const Transition *transition, const char *name) {
  return intrinsics_of(transition) && *name && !name[1] && strchr("mnk", *name);
}

// How many elements a lane passes. Less than a register's worth is padded to one.
static int element_count(const Variant *variant, Matrix matrix) {
  int bits = type_bits(variant_matrix_type(variant, matrix));
  return bits > 32 ? bits / variant->elements[matrix]->bits
                   : shape_stored_elements(variant->intrinsic->shape, matrix) / variant->wave;
}

// What the candidates say: nothing yet, one size, or that they disagree.
enum { NO_SIZE = 0, MANY_SIZES = -1 };

static int join(int known, int size) {
  return known == NO_SIZE || known == size ? size : size == NO_SIZE ? known : MANY_SIZES;
}

typedef struct {
  Variants variants; // Those with the source's element width.
  char dimension;
  Vector source, accumulator;
} Question;

// The elements' width decides where it can, and else the operands' lengths.
static int size_on(const Question *question, const Chip *chip) {
  int by_width = NO_SIZE, by_length = NO_SIZE;
  VEC_FOR (item, &question->variants) {
    const Variant *variant = *item;
    if (!variant_runs_on(variant, (Target){chip, 0}))
      continue;
    const Shape *shape = variant->intrinsic->shape;
    int size = question->dimension == 'm'   ? shape->m
               : question->dimension == 'n' ? shape->n
                                            : shape->k;
    by_width = join(by_width, size);
    if (element_count(variant, MATRIX_A) == question->source.count &&
        element_count(variant, MATRIX_C) == question->accumulator.count)
      by_length = join(by_length, size);
  }
  return by_width == MANY_SIZES && by_length > 0 ? by_length : by_width;
}

// What the file names narrows what the user gave. Where they have nothing in common, all count.
static Chips chips_meant(const Editor *editor) {
  const Chips *all = &editor->old->chips;
  Chips given = {0}, common = {0}, named = {0};
  VEC_FOR (target, editor->targets)
    VEC_PUSH(editor->arena, &given, chip_find(all, target->chip->name));
  VEC_FOR (hint, &editor->site->hints) {
    const Chip *chip = hint->chip ? chip_find(all, hint->chip) : NULL;
    if (chip)
      VEC_PUSH(editor->arena, chips_contain(&given, chip) ? &common : &named, chip);
  }
  VEC_FOR (chip, &named)
    VEC_PUSH(editor->arena, &given, *chip);
  return common.count && !named.count ? common : given;
}

static int size_on_all(const Question *question, const Chips *chips) {
  int size = NO_SIZE;
  VEC_FOR (chip, chips)
    size = join(size, size_on(question, *chip));
  return size;
}

const char *infer_dimension(const Editor *editor, const char *dimension,
                            const SiteArguments *arguments, int64_t *size) {
  Question question = {.dimension = *dimension,
                       .source = operand_vector(editor, arguments, false),
                       .accumulator = operand_vector(editor, arguments, true)};
  if (!question.source.bits)
    return "its shape follows from its operands' types, which are not written here";
  Regex *names = intrinsics_of(editor->transition);
  VEC_FOR (variant, &editor->old->variants)
    if ((*variant)->intrinsic->shape &&
        (*variant)->elements[MATRIX_A]->bits == question.source.bits &&
        regex_match(names, (*variant)->intrinsic->name))
      VEC_PUSH(editor->arena, &question.variants, *variant);
  *size = size_on_all(&question, &editor->old->chips);
  if (*size == NO_SIZE)
    return "no intrinsic takes its operands' types, so its shape is not known";
  Chips chips = chips_meant(editor);
  if (*size == MANY_SIZES)
    *size = size_on_all(&question, &chips);
  if (*size > 0)
    return NULL;
  return text_format(editor->arena, "its %s depends on the chip%s",
                     text_upper(editor->arena, dimension),
                     chips.count ? ", and the targets do not settle it; give one with --target"
                                 : "; give it with --target");
}

static bool may_be(const Instance *op, const char *dimension, int size) {
  int field = format_attribute(op->format, slice_of(dimension));
  int64_t stated;
  return field < 0 || !instance_integer(op, (size_t)field, &stated) || stated == size;
}

bool shape_implies_default(const Editor *editor, const Instance *op, size_t field) {
  Regex *names = intrinsics_of(editor->transition);
  int64_t fallback;
  if (!names || !text_equal(op->fields.items[field].name, "blocks") ||
      !op_value_default(&op->format->fields.items[field], &fallback))
    return false;
  bool is_found = false;
  VEC_FOR (intrinsic, &editor->old->intrinsics) {
    const Shape *shape = (*intrinsic)->shape;
    if (!shape || !may_be(op, "m", shape->m) || !may_be(op, "n", shape->n) ||
        !may_be(op, "k", shape->k) || !regex_match(names, (*intrinsic)->name))
      continue;
    if (shape->blocks != fallback)
      return false;
    is_found = true;
  }
  return is_found;
}

void refuse_integer_flags_on_floats(Editor *editor, const SiteArguments *arguments) {
  if (!transition_has_change(editor->transition, CHANGE_SIGNATURE))
    return;
  VEC_FOR (migration, &editor->transition->migrations)
    VEC_FOR (name, &(*migration)->integer_only) {
      int flag = subject_slot_index(editor->transition->old, *name);
      if (flag >= 0 && arguments->items[flag].presence == PRESENCE_STATED &&
          operand_vector(editor, arguments, false).is_float)
        editor_refuse(editor, "%s cannot be set on floats any more", *name);
    }
}
