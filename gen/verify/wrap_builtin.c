// A call of a builtin. Its constants stay, and each other argument becomes an object that converts
// to whatever the builtin takes there.
#include "verify/wrap.h"

#include <inttypes.h>

// Null for an argument that is no constant, or where one would only give the optimizer something to
// fold.
static const char *literal_of(Arena *arena, const SiteArgument *argument,
                              const BuiltinType *wanted) {
  if (argument->string && !strpbrk(argument->string, "\"\\\n"))
    return text_format(arena, "\"%s\"", argument->string);
  bool takes_integer =
      !wanted || (wanted->type.kind == TYPE_INTEGER && !wanted->type.lanes) || wanted->constant;
  return argument->value.kind == VALUE_INTEGER && takes_integer
             ? text_format(arena, "%" PRId64, argument->value.integer)
             : NULL;
}

static bool may_be_asked_for_constant(const BuiltinType *wanted) {
  return wanted->constant || strstr(wanted->spelling, "char") ||
         (!wanted->type.lanes && wanted->type.kind == TYPE_INTEGER);
}

// A chip may have an atomic only in the form that returns nothing.
static bool result_is_used(const Site *site) {
  const Tokens *tokens = site->file->tokens;
  if (!tokens || site->parsed)
    return false;
  TokenRange call = tokens_of_span(tokens, site->span);
  return !token_is(tokens, call.end, ";") ||
         !token_is_any(tokens, call.first - 1, "; { } ) else :");
}

bool wrap_builtin(Arena *arena, const Site *site, Wrapping *wrapping) {
  const Builtin *builtin = site->subject->builtin;
  if (site->form != FORM_CALL || !site->is_complete)
    return false;
  json_put_text(wrapping->parts, "builtin", builtin->name);
  json_put_bool(wrapping->parts, "stores", result_is_used(site));
  json_t *arguments = json_put(wrapping->parts, "arguments", json_array());
  for (size_t i = 0; i < site->arguments.count; ++i) {
    const SiteArgument *argument = &site->arguments.items[i];
    const BuiltinType *wanted = builtin->prototype_holds && i < builtin->prototype.params.count
                                    ? &builtin->prototype.params.items[i]
                                    : NULL;
    const char *literal = literal_of(arena, argument, wanted);
    json_t *json = json_push(arguments, json_object());
    json_put_text(json, "literal", literal);
    json_put_bool(json, "is_plain_pointer",
                  wanted && wanted->type.kind == TYPE_OVERLOADED &&
                      wanted->type.element == ELEMENT_POINTER);
    if (literal)
      continue;
    bool may_be_constant = argument->value.kind != VALUE_RUN_TIME;
    // Without a type to convert to, or with a constant that we do not know, there is no call to
    // make.
    if (!wanted || (wanted->constant && may_be_constant))
      return false;
    wrapping->has_free_values = true;
    wrapping->may_hide_constants |= may_be_constant && may_be_asked_for_constant(wanted);
  }
  return true;
}
