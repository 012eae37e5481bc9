#include "model/declaration.h"

#include <string.h>

const char *declaration_kind_name(DeclarationKind kind) {
  static const char *const names[] = {"function", "type", "variable", "pass", "option"};
  return names[kind];
}

const char *option_name(Arena *arena, const Declaration *option) {
  const char *brace = strchr(option->name, '{');
  return brace ? text_copy(arena, brace + 1, strcspn(brace + 1, "}")) : option->name;
}

const char *cpp_last_name(const char *name) {
  const char *colon = strrchr(name, ':');
  return colon ? colon + 1 : name;
}

const char *cpp_short_type(Arena *arena, const char *type) {
  static const char *const qualifiers[] = {"::mlir::", "mlir::", "::llvm::", "llvm::"};
  for (size_t i = 0; i < COUNT_OF(qualifiers); ++i)
    type = text_replace(arena, type, qualifiers[i], "");
  return type;
}

const char *declaration_text(Arena *arena, const Declaration *declaration) {
  Buffer text = {.arena = arena};
  buffer_printf(&text, "%s%s%s", declaration->type, *declaration->type ? " " : "",
                cpp_last_name(declaration->field ? declaration->field : declaration->name));
  if (declaration->kind == DECLARED_FUNCTION)
    buffer_printf(&text, "(%s)", strings_join(arena, &declaration->parameters, ", "));
  if (*declaration->default_value)
    buffer_printf(&text, " = %s", declaration->default_value);
  return buffer_text(&text);
}
