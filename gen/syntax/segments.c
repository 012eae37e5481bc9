#include "syntax/segments.h"

bool is_segment_sizes(const char *name) {
  return text_equal(name, SEGMENT_SIZES) || text_equal(name, "operand_segment_sizes");
}

bool op_lists_segments(const Op *op) {
  return strings_contain(&op->traits, "AttrSizedOperandSegments");
}

static const char *lexeme_text(Arena *arena, const OpText *text, size_t at) {
  return span_text(arena, text->source, lexeme_at(text, at).span);
}

// entry = name "=" "array" "<" "i32" ":" size ("," size)* ">"
static Ints listed_sizes(Arena *arena, const Format *format, const OpText *text, size_t at) {
  enum { FIRST_SIZE = 6, LARGEST = 1024 };
  Ints counts = {0};
  at += FIRST_SIZE;
  for (size_t i = 0; i < format->argument_count; ++i) {
    int64_t count = 1;
    if (!format->fields.items[i].is_attribute) {
      if (!text_to_int(lexeme_text(arena, text, at), &count) || count < 0 || count > LARGEST)
        return (Ints){0};
      at += 2;
    }
    VEC_PUSH(arena, &counts, (int)count);
  }
  return counts;
}

// The variadic operands share the values that the others leave.
static Ints equal_sizes(Arena *arena, const Format *format, const OpText *text) {
  int spare = 0, open = 0;
  size_t at = 1;
  for (; lexeme_at(text, at).kind == TOKEN_VALUE; at += 1 + lexeme_is(text, at + 1, ","))
    ++spare;
  for (size_t i = 0; i < format->argument_count; ++i) {
    const OpValue *value = &format->fields.items[i];
    open += op_value_is_open(value);
    spare -= !value->is_attribute && !op_value_is_open(value);
  }
  Ints counts = {0};
  for (size_t i = 0; lexeme_is(text, at, ")") && open && spare >= 0 && i < format->argument_count;
       ++i)
    VEC_PUSH(arena, &counts, op_value_is_open(&format->fields.items[i]) ? spare / open : 1);
  return counts;
}

Ints segments_read(Arena *arena, const Format *format, const OpText *text) {
  for (size_t at = 0; at < text->lexemes.count; ++at)
    if (lexeme_is(text, at + 2, "array") && is_segment_sizes(lexeme_text(arena, text, at)))
      return listed_sizes(arena, format, text, at);
  return strings_contain(&format->op->traits, "SameVariadicOperandSize")
             ? equal_sizes(arena, format, text)
             : (Ints){0};
}

const char *segments_text(Arena *arena, const Instance *instance) {
  Strings sizes = {0};
  for (size_t i = 0; i < instance->format->argument_count; ++i) {
    const OpValue *value = &instance->format->fields.items[i];
    const Atom *atom = &instance->fields.items[i].value;
    if (value->is_attribute)
      continue;
    if (op_value_is_open(value) && atom->presence && atom->presence != PRESENCE_STATED)
      return NULL;
    OpText list = op_text_of_code(arena, slice_of(value->variadic && atom->text ? atom->text : ""));
    int count = atom->presence != PRESENCE_ABSENT;
    for (size_t at = 0; at < list.lexemes.count; ++at)
      count += lexeme_is(&list, at, ",");
    VEC_PUSH(arena, &sizes, text_format(arena, "%d", count));
  }
  return text_format(arena, "array<i32: %s>", strings_join(arena, &sizes, ", "));
}
