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

static bool can_name_param(Arena *arena, const Operands *params, const Operand *param,
                           const char *name) {
  for (const Operand *earlier = params->items; earlier != param; ++earlier)
    if (tolower((unsigned char)*earlier->name) == tolower((unsigned char)*name) &&
        text_equal(op_accessor(arena, earlier->name), op_accessor(arena, name)))
      return false;
  return is_word(name, WORD_CHARACTERS) && !mlir_is_cpp_keyword(name) &&
         !is_listed(taken_names, name);
}

static const MlirRule *find_rule(const MlirRules *rules, const char *name) {
  VEC_FOR (rule, rules)
    if (regex_match(rule->intrinsics, name))
      return rule;
  return NULL;
}

// LLVM's word comes first, then the role's, then the stated one.
static void settle_immediate(Operand *param, const Operand *stated) {
  param->range = *operand_values(param);
  if (!param->range.count && stated)
    param->range = stated->range;
  if (operand_default(param, &param->default_value)) {
    param->has_default = true;
    return;
  }
  param->has_default = !stated || stated->has_default;
  param->default_value = !param->has_default ? 1 : stated ? stated->default_value : 0;
  if (param->range.count && !intervals_contain(&param->range, param->default_value)) {
    param->has_default = false;
    param->default_value = param->range.items[0].least;
  }
}

static bool keeps_numbers(const MlirContext *context, const Intrinsic *intrinsic) {
  Buffer text = {.arena = context->arena};
  buffer_puts(&text, intrinsic_short_name(intrinsic));
  VEC_FOR (param, &intrinsic->params)
    buffer_printf(&text, " %s", param->name);
  return find_rule(&context->emission->model->mlir.numbered, buffer_text(&text));
}

static void number_params(Arena *arena, Operands *params) {
  bool has_immediate = false;
  VEC_FOR (param, params)
    has_immediate |= param->immediate;
  for (size_t i = 0; i < params->count; ++i)
    params->items[i].name = has_immediate ? params->items[i].declared_name
                                          : operand_source_name(arena, i, params->count);
}

static void settle_params(MlirContext *context, MlirOp *op) {
  Arena *arena = context->arena;
  VEC_FOR (param, &op->intrinsic->params)
    VEC_PUSH(arena, &op->params, *param);
  bool has_rule = op->intrinsic->has_naming_rule;
  if (has_rule && !context->is_fragment && keeps_numbers(context, op->intrinsic))
    number_params(arena, &op->params);
  for (size_t i = 0; i < op->params.count; ++i) {
    Operand *param = &op->params.items[i];
    if (param->immediate)
      settle_immediate(param, has_rule ? map_get(&context->emission->model->mlir.attributes,
                                                 op->intrinsic->params.items[i].name)
                                       : NULL);
    for (size_t number = i; !can_name_param(arena, &op->params, param, param->name); ++number)
      param->name = text_format(arena, "arg%zu", number);
  }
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

static bool are_values(const Types *types) {
  VEC_FOR (type, types)
    if (!type_bits(*type) && type->kind != TYPE_POINTER)
      return false;
  return true;
}

int mlir_transposed_bits(const MlirFacts *facts, const Intrinsic *intrinsic) {
  const MlirRule *rule = find_rule(&facts->transposing, intrinsic_short_name(intrinsic));
  return rule && intrinsic->params.count == 1 && intrinsic->results.count == 1 ? rule->bits : 0;
}

MlirOp mlir_bind(MlirContext *context, const Intrinsic *intrinsic) {
  Arena *arena = context->arena;
  const MlirFacts *facts = &context->emission->model->mlir;
  MlirOp op = {.intrinsic = intrinsic, .name = intrinsic_short_name(intrinsic)};
  const MlirRule *unbound = find_rule(&facts->unbound, op.name);
  op.unbound = unbound ? unbound->unbound : find_obstacle(arena, &op);
  const MlirRule *inreg = find_rule(&facts->inreg, op.name);
  op.inreg = inreg && (size_t)inreg->inreg < intrinsic->params.count ? inreg->inreg : -1;
  op.class = name_class(arena, op.name);
  settle_params(context, &op);
  VEC_FOR (variant, &intrinsic->variants)
    if (chip_names(arena, &(*variant)->chips).count && are_values(&(*variant)->params) &&
        are_values(&(*variant)->results))
      VEC_PUSH(arena, &op.variants, *variant);
  return op;
}

bool mlir_needs_own_translation(const MlirOp *op) {
  VEC_FOR (param, &op->intrinsic->params)
    if (param->type.kind == TYPE_METADATA)
      return true;
  return op->inreg >= 0;
}
