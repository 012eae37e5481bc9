// Constant vectors in LLVM IR and MLIR.
#include "scan/source.h"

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
