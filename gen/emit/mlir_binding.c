// Decides whether an intrinsic gets an op, and what things are called in it.
#include "emit/mlir_op.h"

#include <ctype.h>
#include <string.h>

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

static const char cpp_keywords[] =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue decltype default delete do double dynamic_cast else enum explicit export"
    " extern false float for friend goto if inline int long mutable namespace new noexcept not"
    " not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires"
    " return short signed sizeof static static_assert static_cast struct switch template this"
    " thread_local throw true try typedef typeid typename union unsigned using virtual void"
    " volatile wchar_t while xor xor_eq ";

// Names that ODS, mlir::OpState or our own builders have taken.
static const char taken_names[] =
    " attributes attrs builder bundles context loc location op_bundle_operands op_bundle_sizes"
    " op_bundle_tags operand operands operation properties range regions res result results"
    " resultType successors type ";

static bool is_listed(const char *list, const char *word) {
  size_t size = strlen(word);
  for (const char *at = strstr(list, word); size && at; at = strstr(at + 1, word))
    if (at[-1] == ' ' && at[size] == ' ')
      return true;
  return false;
}

bool mlir_is_cpp_keyword(const char *word) {
  return is_listed(cpp_keywords, word);
}

static bool is_word(const char *text, const char *characters) {
  return isalpha((unsigned char)*text) && !text[strspn(text, characters)];
}

// ODS makes "getFooBar" of both foo_bar and fooBar.
static bool same_accessor(const char *left, const char *right) {
  for (;; ++left, ++right) {
    left += strspn(left, "_");
    right += strspn(right, "_");
    if (tolower((unsigned char)*left) != tolower((unsigned char)*right))
      return false;
    if (!*left)
      return true;
  }
}

static bool can_name_param(const Strings *earlier, const char *name) {
  VEC_FOR (other, earlier)
    if (same_accessor(*other, name))
      return false;
  return is_word(name, WORD_CHARACTERS) && !mlir_is_cpp_keyword(name) &&
         !is_listed(taken_names, name);
}

static Strings name_params(Arena *arena, const Intrinsic *intrinsic) {
  Strings names = {0};
  VEC_FOR (param, &intrinsic->params) {
    const char *name = param->name;
    for (size_t number = names.count; !can_name_param(&names, name); ++number)
      name = text_format(arena, "arg%zu", number);
    VEC_PUSH(arena, &names, name);
  }
  return names;
}

// "wmma.f32.16x16x16.f16" gives WmmaF32_16x16x16F16Op.
static const char *name_class(Arena *arena, const char *name) {
  Buffer class = {.arena = arena};
  for (const char *at = name; *at; ++at) {
    bool is_separator = *at == '.' || *at == '_';
    if (is_separator && islower((unsigned char)at[1]))
      buffer_putc(&class, (char)toupper((unsigned char)*++at));
    else if (is_separator)
      buffer_putc(&class, '_');
    else
      buffer_putc(&class, (char)(at == name ? toupper((unsigned char)*at) : *at));
  }
  buffer_puts(&class, "Op");
  return buffer_text(&class);
}

static bool fits_attribute(Type type) {
  return type.kind == TYPE_INTEGER && !type.lanes &&
         (type.bits == 1 || type.bits == 8 || type.bits == 16 || type.bits == 32 ||
          type.bits == 64);
}

static const char *find_obstacle(Arena *arena, const MlirOp *op) {
  const Intrinsic *intrinsic = op->intrinsic;
  if (!is_word(op->name, WORD_CHARACTERS ".") || !is_word(intrinsic->enum_name, WORD_CHARACTERS))
    return "its name cannot be written in MLIR or C++";
  if (intrinsic_has_opaque_type(intrinsic))
    return text_format(arena, "ODS has no constraint for a type of %s",
                       intrinsic_signature(arena, intrinsic));
  VEC_FOR (result, &intrinsic->results)
    if (result->type.kind == TYPE_METADATA || result->type.kind == TYPE_VARARG)
      return text_format(arena, "no op can return %s", type_text(arena, result->type));
  VEC_FOR (param, &intrinsic->params) {
    if (param->immediate && !fits_attribute(param->type))
      return text_format(arena, "no integer attribute holds an immediate of type %s",
                         type_text(arena, param->type));
    if (param->type.kind == TYPE_VARARG &&
        param + 1 != intrinsic->params.items + intrinsic->params.count)
      return "its variadic parameter is not the last";
  }
  return NULL;
}

static void apply_exceptions(const MlirFacts *facts, MlirOp *op) {
  VEC_FOR (exception, &facts->exceptions) {
    if (!regex_match(exception->intrinsics, op->name))
      continue;
    if (exception->unbound)
      op->unbound = exception->unbound;
    if (exception->required_immediates)
      op->required_immediates = exception->required_immediates;
    if (exception->inreg >= 0 && (size_t)exception->inreg < op->intrinsic->params.count)
      op->inreg = exception->inreg;
  }
}

MlirOp mlir_bind(MlirContext *context, const Intrinsic *intrinsic) {
  Arena *arena = context->arena;
  MlirOp op = {.intrinsic = intrinsic, .name = intrinsic_short_name(intrinsic), .inreg = -1};
  op.unbound = find_obstacle(arena, &op);
  apply_exceptions(&context->model->mlir, &op);
  op.class = name_class(arena, op.name);
  op.param_names = name_params(arena, intrinsic);
  VEC_FOR (variant, &intrinsic->variants)
    if (chip_names(arena, &(*variant)->chips).count)
      VEC_PUSH(arena, &op.variants, *variant);
  return op;
}

bool mlir_default(const MlirOp *op, size_t param, int64_t *value) {
  const Operand *params = op->intrinsic->params.items;
  if (operand_default(&params[param], value))
    return true;
  int earlier = 0;
  for (size_t i = 0; i < param; ++i)
    earlier += params[i].immediate;
  bool is_required = earlier < op->required_immediates;
  *value = is_required;
  const Intervals *values = operand_values(&params[param]);
  if (!values->count || intervals_contain(values, *value))
    return !is_required;
  *value = values->items[0].least;
  return false;
}

bool mlir_needs_own_translation(const MlirOp *op) {
  VEC_FOR (param, &op->intrinsic->params)
    if (param->type.kind == TYPE_METADATA)
      return true;
  return op->inreg >= 0;
}
