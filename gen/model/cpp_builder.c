#include "model/cpp_builder.h"

#include "model/declaration.h"

bool cpp_has_plain_value(const OpValue *value) {
  return value->is_unit || (value->bits && (!value->enums.count || op_value_enum(value)) &&
                            (!value->may_be_absent || value->default_value));
}

unsigned cpp_parameter_types(const OpValue *value, bool plain) {
  if (!value->is_attribute)
    return value->variadic ? CPP_VALUES | CPP_VALUE : CPP_VALUE;
  if ((plain || value->is_property) && cpp_has_plain_value(value))
    return value->enums.count ? CPP_ENUM : CPP_INTEGER;
  if (op_value_enum(value))
    return CPP_ENUM_ATTRIBUTE;
  if (value->enums.count)
    return CPP_ENUM_ATTRIBUTE | CPP_INTEGER_ATTRIBUTE;
  return value->bits ? CPP_INTEGER_ATTRIBUTE : CPP_OTHER;
}

size_t cpp_required_arguments(const Op *op, bool plain) {
  const OpValue *values = op->arguments.items;
  size_t count = op->arguments.count;
  while (count && (values[count - 1].default_value || values[count - 1].is_unit))
    --count;
  // The two builders would be ambiguous if both could end before their first difference.
  bool is_needed_to_choose = count < op->arguments.count && !values[count].is_property && !plain &&
                             cpp_has_plain_value(&values[count]);
  for (size_t i = 0; i < count; ++i)
    is_needed_to_choose &= !cpp_has_plain_value(&values[i]);
  return count + is_needed_to_choose;
}

static const char *parameter_type(Arena *arena, const OpValue *value) {
  unsigned types = cpp_parameter_types(value, true);
  if (!value->is_attribute)
    return value->variadic ? "ValueRange" : "Value";
  if (types == CPP_INTEGER)
    return value->bits > 1 ? text_format(arena, "uint%d_t", value->bits) : "bool";
  if (types != CPP_ENUM)
    return value->cpp_type ? cpp_short_type(arena, value->cpp_type) : "Attribute";
  const OpEnum *enumeration = value->enums.items[0];
  return enumeration->cpp_namespace
             ? cpp_short_type(arena, text_format(arena, "%s::%s", enumeration->cpp_namespace,
                                                 enumeration->name))
             : enumeration->name;
}

const char *cpp_builder_text(Arena *arena, const Op *op) {
  Buffer text = {.arena = arena};
  buffer_printf(&text, "%s::create(builder, loc", op->cpp_class);
  for (size_t i = 0; !op->infers_results && i < op->results.count; ++i)
    buffer_printf(&text, ", %s %s", op->results.items[i].variadic ? "TypeRange" : "Type",
                  *op->results.items[i].name ? op->results.items[i].name : "result");
  size_t required = cpp_required_arguments(op, true);
  for (size_t i = 0; i < op->arguments.count; ++i)
    buffer_printf(&text, ", %s %s%s", parameter_type(arena, &op->arguments.items[i]),
                  op->arguments.items[i].name, i < required ? "" : " = ...");
  buffer_putc(&text, ')');
  return buffer_text(&text);
}
