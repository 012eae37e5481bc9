// Constant vectors and ranges, which LLVM IR and MLIR write much alike.
#include "lang/scan.h"

// Longer ones are data, which no rule reads.
enum { MOST_TOKENS = 64 };

const KnownValues *read_vector(const Tokens *tokens, size_t first) {
  Arena *arena = tokens->arena;
  KnownValues elements = {0};
  if (token_is_any(tokens, first, "zeroinitializer llvm.mlir.zero")) {
    VEC_PUSH(arena, &elements, (KnownValue){VALUE_INTEGER, 0});
    return arena_copy(arena, &elements, sizeof elements);
  }
  size_t opener = first + token_is_any(tokens, first, "splat dense");
  opener += token_is(tokens, first, "dense") && token_is(tokens, opener + 1, "[");
  if (!token_is_any(tokens, opener, "< [ (") || !token_opens(tokens, opener) ||
      token_after(tokens, opener) - opener > MOST_TOKENS)
    return NULL;
  TokenRanges items = tokens_split(tokens, tokens_inside(tokens, opener));
  VEC_FOR (item, &items) {
    // More than a type and a number is an expression, or has a FileCheck pattern in it.
    size_t size = item->end - item->first;
    bool is_plain = size == 1 || (size == 2 && token_is(tokens, item->first, "i32"));
    VEC_PUSH(arena, &elements, is_plain ? token_value(tokens, item->end - 1) : (KnownValue){0});
  }
  return arena_copy(arena, &elements, sizeof elements);
}

int read_integer_bits(const Tokens *tokens, size_t index) {
  Slice word = token_slice(tokens, index);
  Type type;
  return slice_starts_with(word, "i") && type_parse_mangled(word, &type) &&
                 type.kind == TYPE_INTEGER
             ? type.bits
             : 0;
}

ValueRange read_range(const Tokens *tokens, TokenRange range) {
  int bits = read_integer_bits(tokens, range.first);
  int64_t bounds[2];
  size_t count = 0;
  for (size_t at = range.first; at < range.end; ++at) {
    KnownValue value = token_value(tokens, at);
    if (value.kind == VALUE_INTEGER && count++ < 2)
      bounds[count - 1] = value.integer;
  }
  return count == 2 && bits ? (ValueRange){true, bits, bounds[0], bounds[1]} : (ValueRange){0};
}
