#include "model/python_binding.h"

#include <ctype.h>
#include <string.h>

static const char keywords[] = " and as assert async await break class continue def del elif else "
                               "except False finally for from"
                               " global if import in is lambda None nonlocal not or pass raise "
                               "return True try while with yield"
                               " callable issubclass type ";

// By the generated classes.
static const char taken_words[] =
    " attributes create context ip operands print get_asm loc verify regions"
    " results self operation DIALECT_NAMESPACE OPERATION_NAME ";

static const char *python_name(Arena *arena, const char *name) {
  char *word = text_format(arena, "%s%s", isdigit((unsigned char)*name) ? "_" : "", name);
  for (char *at = word; *at; ++at)
    *at = isalnum((unsigned char)*at) ? *at : (char)'_';
  const char *key = text_format(arena, " %s ", word);
  return strstr(keywords, key) || strstr(taken_words, key) ? text_format(arena, "%s_", word) : word;
}

const char *python_case_name(Arena *arena, const char *symbol) {
  return text_format(arena, "%s%s", symbol,
                     strstr(keywords, text_format(arena, " %s ", symbol)) ? "_" : "");
}

// "dppCtrl" gives dpp_ctrl, and "scaleAType" scale_a_type.
static const char *in_snake_case(Arena *arena, const char *name) {
  Buffer snake = {.arena = arena};
  for (const unsigned char *at = (const unsigned char *)name; *at; ++at) {
    buffer_putc(&snake, (char)tolower(*at));
    if (isupper(at[1]) && (islower(*at) || isdigit(*at) || (isupper(*at) && islower(at[2]))))
      buffer_putc(&snake, '_');
  }
  return buffer_text(&snake);
}

const char *python_function_name(Arena *arena, const Op *op) {
  const char *name = python_name(arena, strchr(op->name, '.') + 1);
  return text_equal(name, op->cpp_class) ? text_format(arena, "%s_", name) : name;
}

static void add_parameter(Arena *arena, PythonBinding *binding, PythonParameter parameter) {
  if (parameter.value)
    parameter.name = python_name(arena, parameter.name);
  if (!binding->is_class)
    parameter.name = in_snake_case(arena, parameter.name);
  VEC_PUSH(arena, &binding->parameters, parameter);
}

static void add_arguments(Arena *arena, PythonBinding *binding, bool positional) {
  const OpValues *arguments = &binding->op->arguments;
  VEC_FOR (value, arguments)
    if (positional == (!value->optional || value->variadic))
      add_parameter(arena, binding,
                    (PythonParameter){*value->name ? value->name
                                                   : text_format(arena, "_gen_arg_%d",
                                                                 (int)(value - arguments->items)),
                                      value, .is_positional = positional});
}

PythonBinding python_binding_of(Arena *arena, const Op *op, bool is_class) {
  PythonBinding binding = {op, is_class, is_class ? op->cpp_class : python_function_name(arena, op),
                           .is_known =
                               !op->results.count || op->infers_results || op->takes_result_types};
  for (size_t i = 0; !op->infers_results && i < op->results.count; ++i) {
    const OpValue *result = &op->results.items[i];
    const char *name = *result->name            ? result->name
                       : op->results.count == 1 ? "result"
                                                : text_format(arena, "_gen_res_%zu", i);
    add_parameter(arena, &binding, (PythonParameter){name, result, true, true});
  }
  add_arguments(arena, &binding, true);
  add_arguments(arena, &binding, false);
  if (op->infers_results)
    add_parameter(arena, &binding, (PythonParameter){.name = "results"});
  add_parameter(arena, &binding, (PythonParameter){.name = "loc"});
  add_parameter(arena, &binding, (PythonParameter){.name = "ip"});
  return binding;
}

// Whether the op's name may give the function's, which spares most ops the making of it.
static bool starts_like(const char *mnemonic, const char *name) {
  for (name += *name == '_'; *mnemonic; ++mnemonic, ++name)
    if (*name != (isalnum((unsigned char)*mnemonic) ? *mnemonic : '_'))
      return false;
  return true;
}

PythonBinding python_binding_named(Arena *arena, const Dialect *dialect, const char *name) {
  const Op *class = dialect_op_by_class(dialect, name);
  if (class)
    return python_binding_of(arena, class, true);
  for (size_t i = 0; dialect && i < dialect->ops.count; ++i) {
    const Op *op = dialect->ops.items[i];
    if (starts_like(strchr(op->name, '.') + 1, name) &&
        text_equal(python_function_name(arena, op), name))
      return python_binding_of(arena, op, false);
  }
  return (PythonBinding){0};
}

const char *python_signature(Arena *arena, const PythonBinding *binding) {
  Strings names = {0};
  bool has_star = false;
  VEC_FOR (parameter, &binding->parameters) {
    if (!parameter->is_positional && !has_star)
      VEC_PUSH(arena, &names, "*");
    has_star |= !parameter->is_positional;
    VEC_PUSH(arena, &names, parameter->name);
  }
  return text_format(arena, "%s(%s)", binding->name, strings_join(arena, &names, ", "));
}
