// A call in LLVM IR. Its constants stay, and its other operands become parameters.
#include "verify/wrap.h"

#define KERNEL "amdgpu_kernel"
#define FUNCTION "ccc"

bool is_mentioned_after(Slice text, Span name, size_t from) {
  enum { FARTHEST = 1 << 16 };
  Slice rest =
      span_slice(text, (Span){from, text.size - from < FARTHEST ? text.size : from + FARTHEST});
  const char *end = memmem(rest.data, rest.size, "\n}", strlen("\n}"));
  end = end ? end : rest.data + rest.size;
  Slice wanted = span_slice(text, name);
  for (const char *at = rest.data;
       (at = memmem(at, (size_t)(end - at), wanted.data, wanted.size));) {
    at += wanted.size;
    if (!is_word_character(*at) && !strchr(".$-", *at))
      return true;
  }
  return false;
}

// Its tokens with single blanks, and without comments.
static const char *code_of(Arena *arena, Slice text, Span span) {
  Buffer code = {.arena = arena};
  Lexer lexer = lexer_open(text, span, LANGUAGE_LLVM_IR);
  size_t end = span.start;
  for (Token token; lexer_next(&lexer, &token); end = token.end) {
    if (code.size && token.start > end)
      buffer_putc(&code, ' ');
    buffer_append(&code, text.data + token.start, token.end - token.start);
  }
  return buffer_text(&code);
}

// Null for a function, and for metadata that is more than a string.
static const char *argument_text(Arena *arena, const Site *site, size_t index, Wrapping *wrapping) {
  const SiteArgument *argument = &site->arguments.items[index];
  Slice text = site->file->text;
  if (argument->type.type.kind == TYPE_METADATA)
    return argument->string ? text_format(arena, "metadata !{!\"%s\"}", argument->string) : NULL;
  if (site->statement->arguments[index].convention)
    return NULL;
  if (!strpbrk(span_text(arena, text, argument->value_span), "%@"))
    return code_of(arena, text, argument->span);
  Origin origin = site->statement->arguments[index].origin;
  Value value = {text_format(arena, "%%v%zu", index), code_of(arena, text, argument->type.span),
                 .is_uniform = origin == ORIGIN_INREG_PARAMETER,
                 .is_divergent = origin == ORIGIN_PARAMETER};
  if (text_equal(site->statement->convention, KERNEL))
    value.is_uniform = origin == ORIGIN_PARAMETER, value.is_divergent = false;
  wrapping->has_free_values |= !value.is_uniform && !value.is_divergent;
  VEC_PUSH(arena, &wrapping->values, value);
  return text_format(arena, "%s %s",
                     code_of(arena, text, (Span){argument->span.start, argument->value_span.start}),
                     value.name);
}

static const char *result_text(Arena *arena, const Site *site) {
  Strings members = {0};
  VEC_FOR (result, site->results)
    VEC_PUSH(arena, &members, code_of(arena, site->file->text, result->span));
  const char *text = strings_join(arena, &members, ", ");
  return members.count > 1 ? text_format(arena, "{%s}", text) : members.count ? text : "void";
}

// A chip may have an atomic only in the form that returns nothing.
static bool result_is_used(const Site *site) {
  Slice text = site->file->text;
  size_t start = site->statement->start;
  return site->results->count && site->results->items->type.kind != TYPE_TOKEN &&
         text.data[start] == '%' &&
         is_mentioned_after(text, (Span){start, start + strcspn(text.data + start, " \t\r\n=")},
                            site->span.end);
}

bool wrap_call(Arena *arena, const Site *site, Wrapping *wrapping) {
  const IrStatement *statement = site->statement;
  Slice text = site->file->text;
  if (!site->is_complete || !site->results || !statement->convention)
    return false;
  Strings arguments = {0}, types = {0};
  for (size_t i = 0; i < site->arguments.count; ++i) {
    const SiteArgument *argument = &site->arguments.items[i];
    const char *written =
        span_is_empty(argument->type.span) ? NULL : argument_text(arena, site, i, wrapping);
    if (!written)
      return false;
    VEC_PUSH(arena, &arguments, written);
    VEC_PUSH(arena, &types, code_of(arena, text, argument->type.span));
  }
  size_t sigil = site->name_span.start - (text.data[site->name_span.start - 1] == '"' ? 2 : 1);
  json_t *parts = wrapping->parts;
  json_put_text(parts, "convention", statement->convention);
  json_put_text(parts, "symbol", site->name);
  json_put_text(parts, "result", result_text(arena, site));
  json_put_text(parts, "parameter_types",
                span_is_empty(statement->function_type)
                    ? text_format(arena, "(%s)", strings_join(arena, &types, ", "))
                    : code_of(arena, text, statement->function_type));
  json_put_text(parts, "call",
                text_format(arena, "%s @%s(%s)",
                            code_of(arena, text, (Span){site->span.start, sigil}), site->name,
                            strings_join(arena, &arguments, ", ")));
  json_put_bool(parts, "stores", result_is_used(site));
  json_put_bool(parts, "returns", statement->is_followed);
  return word_size(text.data + site->span.start) == strlen("call");
}

// A kernel's parameters are all uniform, so a function stands in for one with divergent operands.
void put_call_values(Arena *arena, const Wrapping *wrapping, bool is_uniform, json_t *use) {
  bool is_kernel = text_equal(json_string_value(json_object_get(use, "convention")), KERNEL);
  if (is_kernel && !is_uniform)
    json_put_text(use, "convention", FUNCTION);
  Strings parameters = {0};
  VEC_FOR (value, &wrapping->values) {
    bool is_inreg = is_uniform ? !is_kernel && !value->is_divergent : value->is_uniform;
    VEC_PUSH(arena, &parameters,
             text_format(arena, "%s %s%s", value->type, is_inreg ? "inreg " : "", value->name));
  }
  json_put_text(use, "parameters", strings_join(arena, &parameters, ", "));
}
