// Ops such as amdgpu.wmma, which become a matrix intrinsic only when they are lowered for a chip.
// A chip with no such instruction cannot run one. Whether MLIR lowers the others, its C++ decides.
#include "check/uses/use_check.h"
#include "syntax/mlir_type.h"

enum { REGISTER_BITS = 32 };

typedef struct {
  const char *name; // MLIR's: "f8E4M3FN"
  const Strings *elements;
  int count;
} MatrixOperand;

typedef struct {
  VariantQuery shape;
  MatrixOperand operands[MATRIX_D];
} MatrixOp;

static int size_of(const Site *op, const char *name, int fallback) {
  int slot = subject_slot_index(op->subject, name);
  int64_t size;
  if (slot < 0)
    return fallback;
  return argument_integer(&op->arguments.items[slot], &op->subject->slots.items[slot], &size) &&
                 size > 0 && size < INT16_MAX
             ? (int)size
             : 0;
}

// A size that is not written is left 0, and matches any.
static VariantQuery read_shape(const Site *op, const char *family) {
  return (VariantQuery){.family = family,
                        .m = size_of(op, "m", 0),
                        .n = size_of(op, "n", 0),
                        .k = size_of(op, "k", 0),
                        .blocks = size_of(op, "blocks", 1)};
}

static bool read_operand(const Judge *judge, WrittenType type, MatrixOperand *operand) {
  MlirVector vector =
      mlir_vector_parse(judge->arena, span_slice(judge->site->file->text, type.span));
  if (!vector.element)
    return false;
  *operand = (MatrixOperand){vector.element,
                             map_get(&judge->model->use_facts.matrix_elements, vector.element),
                             vector.lanes ? vector.lanes : 1};
  return operand->elements != NULL;
}

// The size of one element if the variant's matrix can hold the operand's, else 0.
static int element_bits(const Variant *variant, Matrix matrix, const MatrixOperand *operand) {
  VEC_FOR (name, operand->elements)
    if (element_type_covers(variant->elements[matrix], *name))
      return variant->elements[matrix]->bits;
  return 0;
}

static bool has_elements(const Variant *variant, const MatrixOp *op) {
  for (int matrix = 0; matrix < MATRIX_D; ++matrix)
    if (!element_bits(variant, matrix, &op->operands[matrix]))
      return false;
  return true;
}

// The lowering packs small elements into registers, and pads to a whole one.
static bool has_sizes(const Variant *variant, const MatrixOp *op) {
  for (int matrix = 0; matrix < MATRIX_D; ++matrix) {
    int bits = op->operands[matrix].count * element_bits(variant, matrix, &op->operands[matrix]);
    if ((bits < REGISTER_BITS ? REGISTER_BITS : bits) !=
        type_bits(variant_matrix_type(variant, matrix)))
      return false;
  }
  return true;
}

static const char *form_text(Arena *arena, const Variant *variant, const MatrixOp *op) {
  Strings types = {0};
  for (int matrix = 0; matrix < MATRIX_D; ++matrix) {
    const MatrixOperand *operand = &op->operands[matrix];
    int count =
        type_bits(variant_matrix_type(variant, matrix)) / element_bits(variant, matrix, operand);
    VEC_PUSH(arena, &types,
             count == 1 ? operand->name
                        : text_format(arena, "vector<%dx%s>", count, operand->name));
  }
  const Shape *shape = variant->intrinsic->shape;
  return text_format(arena, "%s%s : %s", shape_text(arena, shape),
                     shape->blocks > 1 ? text_format(arena, " {blocks = %d}", shape->blocks) : "",
                     strings_join(arena, &types, ", "));
}

static const char *matrix_refusal(const Judge *judge, const MatrixOp *op, Target target) {
  Arena *arena = judge->arena;
  Strings same_shape = {0}, others = {0};
  VariantQuery family = {target, .family = op->shape.family};
  VEC_FOR (each, &judge->model->variants) {
    const Variant *variant = *each;
    if (!variant->intrinsic->shape || !variant_fits_query(variant, &family) ||
        !has_elements(variant, op))
      continue;
    bool has_shape = variant_fits_query(variant, &op->shape);
    if (has_shape && has_sizes(variant, op))
      return NULL;
    strings_add_unique(arena, has_shape ? &same_shape : &others, form_text(arena, variant, op));
  }
  const char *where = target_text(arena, target);
  Strings legal = same_shape.count ? same_shape : others;
  if (!legal.count)
    return text_format(arena, "%s has no %s of %s and %s into %s", where, op->shape.family,
                       op->operands[MATRIX_A].name, op->operands[MATRIX_B].name,
                       op->operands[MATRIX_C].name);
  return text_format(arena, "on %s it must be %s", where, strings_join(arena, &legal, ", or "));
}

// If not, mlir-opt itself refuses to lower the op for the chip.
static bool has_family(const Model *model, const MatrixOp *op, Target target) {
  VariantQuery family = {target, .family = op->shape.family};
  VEC_FOR (variant, &model->variants)
    if (variant_fits_query(*variant, &family))
      return true;
  return false;
}

static TargetAnswer test_matrix_op(const Judge *judge, const void *thing, Target target) {
  if (!thing || target.chip->variants_unknown)
    return (TargetAnswer){0};
  const Model *model = judge->model;
  bool has_changed = model->back_ends.selecting != model->back_ends.own &&
                     features_have_changed(&model->features, target.chip);
  return (TargetAnswer){matrix_refusal(judge, thing, target),
                        .doubt = has_changed ? measured_elsewhere(judge) : NULL,
                        .tool = has_family(model, thing, target) ? TOOL_BACK_END : TOOL_PARSER};
}

bool judge_matrix_op(const Judge *judge) {
  const Site *site = judge->site;
  const UseFacts *facts = &judge->model->use_facts;
  const char *family = map_get(&facts->matrix_ops, site->subject->name);
  if (!family)
    return false;
  MatrixOp matrix_op = {.shape = read_shape(site, family)};
  bool is_read = true;
  for (int matrix = 0; is_read && matrix < MATRIX_D; ++matrix) {
    int index = subject_slot_index(site->subject, facts->matrix_operands.items[matrix]);
    is_read = index >= 0 &&
              read_operand(judge, site->arguments.items[index].type, &matrix_op.operands[matrix]);
  }
  judge_targets(judge, test_matrix_op, is_read ? &matrix_op : NULL, NULL);
  return true;
}
