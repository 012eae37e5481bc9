// Functions whose asm label names an intrinsic, so that a call of them is one of that.
#include "lang/c/c.h"

// declarator = name "(" parameters ")" attribute*, before the label at `keyword`. Returns the
// name, or 0.
static size_t labelled_name(const Tokens *tokens, size_t keyword) {
  size_t at = keyword - 1;
  for (;;) {
    at -= token_is(tokens, at, "noexcept");
    size_t opener = token_at(tokens, at).partner;
    if (!token_is(tokens, at, ")") || opener >= at || token_kind(tokens, opener - 1) != TOKEN_WORD)
      return 0;
    if (!token_is_any(tokens, opener - 1, "__attribute__ __attribute noexcept throw"))
      return opener - 1;
    at = opener - 2;
  }
}

// Whether a type stands before the name, so that its parenthesis starts no call.
static bool declares_function(const Tokens *tokens, size_t name) {
  return (token_kind(tokens, name - 1) == TOKEN_WORD &&
          token_at(tokens, name - 1).in_directive == token_at(tokens, name).in_directive &&
          !token_is_any(tokens, name - 1, "return else do co_return") &&
          !token_is(tokens, name - 2, "define")) ||
         token_is_any(tokens, token_after(tokens, name + 1), "{ asm __asm __asm__ noexcept");
}

static void add_label(Scan *scan, size_t keyword, Map *labels, Map *declarations) {
  const Tokens *tokens = &scan->tokens;
  Arena *arena = scan->file.arena;
  size_t name = labelled_name(tokens, keyword);
  bool is_whole = false;
  const char *symbol = name ? read_intrinsic_label(scan, keyword, &is_whole) : NULL;
  if (!symbol)
    return;
  MapEntry *entry = map_entry(arena, labels, token_slice(tokens, name));
  AsmLabel *label = entry->value = entry->value ? entry->value : ARENA_NEW(arena, AsmLabel);
  label->is_ambiguous |= !is_whole || (label->symbol && !text_equal(label->symbol, symbol));
  label->symbol = text_format(arena, "%s", symbol);
  map_entry_for(arena, declarations, &tokens->list.items[name])->value = label;
}

Map read_asm_labels(Scan *scan) {
  const Tokens *tokens = &scan->tokens;
  Map labels = {0}, declarations = {0};
  if (!scan_contains(scan, AMDGCN_PREFIX))
    return labels;
  for (size_t i = 0; i < tokens->list.count; ++i)
    if (c_is_asm_keyword(token_slice(tokens, i))) {
      add_label(scan, i, &labels, &declarations);
      scan_recycle(scan);
    }
  // A function of the same name with no label may be the one that a call means.
  for (size_t i = 0; labels.count && i < tokens->list.count; ++i) {
    AsmLabel *label =
        token_is(tokens, i + 1, "(") ? map_get_slice(&labels, token_slice(tokens, i)) : NULL;
    if (label && declares_function(tokens, i) &&
        !map_entry_for(scan->file.arena, &declarations, &tokens->list.items[i])->value)
      label->is_ambiguous = true;
  }
  return labels;
}

const AsmLabel *c_called_label(const Tokens *tokens, const Map *labels, size_t index) {
  const AsmLabel *label =
      labels->count && token_is(tokens, index + 1, "(") && token_opens(tokens, index + 1)
          ? map_get_slice(labels, token_slice(tokens, index))
          : NULL;
  return label && !declares_function(tokens, index) &&
                 !token_is_any(tokens, index - 1, ". -> define")
             ? label
             : NULL;
}
