#include "model/model.h"

#include <inttypes.h>

bool intervals_contain(const Intervals *intervals, int64_t value) {
  VEC_FOR (interval, intervals)
    if (interval->least <= value && value <= interval->most)
      return true;
  return false;
}

const char *intervals_text(Arena *arena, const Intervals *intervals) {
  Buffer text = {.arena = arena};
  VEC_FOR (interval, intervals) {
    buffer_printf(&text, "%s%" PRId64, text.size ? ", " : "", interval->least);
    if (interval->most != interval->least)
      buffer_printf(&text, "..%" PRId64, interval->most);
  }
  return buffer_text(&text);
}

const char *intrinsic_short_name(const Intrinsic *intrinsic) {
  const char *rest = text_after(intrinsic->name, AMDGCN_PREFIX);
  return rest ? rest : intrinsic->name;
}

bool intrinsic_is_variadic(const Intrinsic *intrinsic) {
  const Operands *params = &intrinsic->params;
  return params->count && params->items[params->count - 1].type.kind == TYPE_VARARG;
}

static bool has_opaque_type(const Operands *operands) {
  VEC_FOR (operand, operands)
    if (operand->type.kind == TYPE_UNKNOWN || operand->type.kind == TYPE_DERIVED)
      return true;
  return false;
}

bool intrinsic_has_opaque_type(const Intrinsic *intrinsic) {
  return has_opaque_type(&intrinsic->results) || has_opaque_type(&intrinsic->params);
}

static void append_operands(Buffer *text, const Operands *operands) {
  VEC_FOR (operand, operands) {
    if (operand != operands->items)
      buffer_puts(text, ", ");
    type_append_text(text, operand->type);
    if (operand->immediate)
      buffer_puts(text, " immarg");
  }
}

const char *intrinsic_signature(Arena *arena, const Intrinsic *intrinsic) {
  Buffer text = {.arena = arena};
  size_t result_count = intrinsic->results.count;
  if (result_count != 1)
    buffer_puts(&text, result_count ? "{" : "void");
  append_operands(&text, &intrinsic->results);
  buffer_puts(&text, result_count > 1 ? "} (" : " (");
  append_operands(&text, &intrinsic->params);
  buffer_putc(&text, ')');
  return buffer_text(&text);
}

Type type_resolve(Type type, const Types *overloads) {
  bool is_chosen = type.kind == TYPE_OVERLOADED || type.kind == TYPE_MATCH;
  return is_chosen && (size_t)type.overload < overloads->count ? overloads->items[type.overload]
                                                               : type;
}

const char *intrinsic_symbol(Arena *arena, const Intrinsic *intrinsic, const Types *overloads) {
  Buffer symbol = {.arena = arena};
  buffer_puts(&symbol, intrinsic->name);
  VEC_FOR (type, overloads) {
    const char *mangled = type_mangled(arena, *type);
    buffer_putc(&symbol, '.');
    buffer_puts(&symbol, mangled ? mangled : "?");
  }
  return buffer_text(&symbol);
}

static void choose_overloads(const Operands *operands, const Types *given, Types *overloads) {
  for (size_t i = 0; i < operands->count; ++i)
    if (operands->items[i].type.kind == TYPE_OVERLOADED)
      overloads->items[operands->items[i].type.overload] = given->items[i];
}

static const char *find_misfit(Arena *arena, const char *what, const Operands *operands,
                               const Types *given, const Types *overloads) {
  for (size_t i = 0; i < operands->count && i < given->count; ++i) {
    Type declared = operands->items[i].type;
    Type wanted = declared.kind == TYPE_MATCH ? type_resolve(declared, overloads) : declared;
    Type found = given->items[i];
    if (!type_is_fixed(found))
      continue;
    if (wanted.kind == TYPE_OVERLOADED ? type_admits(wanted, found)
                                       : !type_is_fixed(wanted) || type_equal(wanted, found))
      continue;
    return text_format(arena, "%s %zu (%s) must be %s, not %s", what, i, operands->items[i].name,
                       type_text(arena, wanted), type_text(arena, found));
  }
  return NULL;
}

const char *intrinsic_match(Arena *arena, const Intrinsic *intrinsic, const Types *results,
                            const Types *params, Types *overloads) {
  bool variadic = intrinsic_is_variadic(intrinsic);
  size_t fixed_count = intrinsic->params.count - variadic;
  if (variadic ? params->count < fixed_count : params->count != fixed_count)
    return text_format(arena, "it takes %s%zu operand%s, not %zu", variadic ? "at least " : "",
                       fixed_count, fixed_count == 1 ? "" : "s", params->count);
  if (results->count != intrinsic->results.count)
    return text_format(arena, "it has %zu result%s, not %zu", intrinsic->results.count,
                       intrinsic->results.count == 1 ? "" : "s", results->count);
  size_t count = intrinsic->overloads.count;
  *overloads = (Types){ARENA_ARRAY(arena, Type, count), count, count};
  choose_overloads(&intrinsic->results, results, overloads);
  choose_overloads(&intrinsic->params, params, overloads);
  const char *misfit = find_misfit(arena, "result", &intrinsic->results, results, overloads);
  return misfit ? misfit : find_misfit(arena, "operand", &intrinsic->params, params, overloads);
}

const char *operand_source_name(Arena *arena, size_t index, size_t count) {
  return count == 1 ? "src" : text_format(arena, "src%zu", index);
}
