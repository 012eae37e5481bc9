// C++ that names an op's class.
#include "bump/rewrite.h"

#include <ctype.h>

// The class with its qualifiers.
static TokenRange class_tokens(const Editor *editor) {
  const Tokens *tokens = editor->file->tokens;
  return (TokenRange){token_index_at(tokens, editor->use->span.start),
                      token_index_at(tokens, editor->use->span.end)};
}

static bool builds_op(const Editor *editor) {
  const Tokens *tokens = editor->file->tokens;
  if (editor->file->language != LANGUAGE_C)
    return true;
  TokenRange name = class_tokens(editor);
  return (token_is(tokens, name.first - 1, "<") &&
          token_is_any(tokens, name.first - 2, "create createOrFold replaceOpWithNewOp")) ||
         (token_is(tokens, name.end, "::") &&
          token_is_any(tokens, name.end + 1, "create build getOperationName"));
}

// ODS lets a builder leave out the attributes with defaults at the end of its list.
static bool builder_changes(const Transition *transition) {
  const Slots *old = &transition->old->slots, *new = &transition->new->slots;
  for (size_t i = 0; i < new->count; ++i)
    if (i < old->count ? transition->sources.items[i] != (int)i ||
                             old->items[i].constant != new->items[i].constant ||
                             !slot_enum(&old->items[i]) != !slot_enum(&new->items[i]) ||
                             (old->items[i].type.kind && new->items[i].type.kind &&
                              !type_equal(old->items[i].type, new->items[i].type))
                       : !new->items[i].has_default)
      return true;
  return new->count < old->count;
}

static bool has_word(const Tokens *tokens, const char *word) {
  for (size_t i = 0; tokens && i < tokens->list.count; ++i)
    if (token_is(tokens, i, word))
      return true;
  return false;
}

void judge_op_class(Editor *editor) {
  const Transition *transition = editor->transition;
  if (builds_op(editor) && builder_changes(transition))
    editor_refuse(editor, "its arguments are now %s",
                  subject_signature(editor->arena, transition->new));
  VEC_FOR (value, &transition->old->op->arguments) {
    const char *accessor = op_accessor(editor->arena, value->name);
    if (op_value_index(&transition->new->op->arguments, value->name) < 0 &&
        has_word(editor->file->tokens, accessor))
      editor_refuse(editor, "it has no %s() any more, which this file calls", accessor);
  }
}

bool is_builder_create(const Editor *editor) {
  const Tokens *tokens = editor->file->tokens;
  if (editor->file->language != LANGUAGE_C)
    return false;
  TokenRange name = class_tokens(editor);
  return token_is(tokens, name.first - 2, "create") && token_is(tokens, name.first - 1, "<") &&
         token_is(tokens, name.end, ">") && token_is(tokens, name.end + 1, "(");
}

static bool is_name(const Tokens *tokens, size_t index) {
  return token_kind(tokens, index) == TOKEN_WORD &&
         !token_is_any(tokens, index, "return co_return else do if while for switch case throw");
}

// builder = (name | "(" ... ")") ("(" ... ")" | "[" ... "]" | ("." | "->" | "::") name)*
// Finds its first token from its last; false for anything else.
static bool find_builder(const Tokens *tokens, size_t last, size_t *first) {
  for (size_t at = last;;) {
    if (token_is_any(tokens, at, ") ]") && token_at(tokens, at).partner < at) {
      *first = token_at(tokens, at).partner;
      at = *first - 1;
      // After `)` or `>` the parentheses may be a call's, or may follow a cast or a condition.
      if (token_is_any(tokens, at, ") > >>"))
        return false;
      if (!is_name(tokens, at) && !token_is(tokens, at, "]"))
        return token_is(tokens, *first, "(");
    } else if (!is_name(tokens, at) || token_is(tokens, at - 1, "##")) {
      return false;
    } else if (token_is_any(tokens, at - 1, ". -> ::")) {
      at -= 2;
    } else {
      *first = at;
      return true;
    }
  }
}

void rewrite_builder_create(Editor *editor) {
  const Tokens *tokens = editor->file->tokens;
  Slice text = editor->file->text;
  TokenRange name = class_tokens(editor);
  size_t access = name.first - 3 - token_is(tokens, name.first - 3, "template"), first = 0;
  bool is_pointer = token_is(tokens, access, "->");
  if (!token_is_any(tokens, access, ". ->") || !find_builder(tokens, access - 1, &first)) {
    editor_refuse(editor, "its builder is not a plain expression");
    return;
  }
  if (!is_pointer && token_is(tokens, access - 1, ")") &&
      !(token_at(tokens, access - 1).partner == first && token_is(tokens, first + 1, "*")))
    editor_refuse(editor, "its builder may be a temporary, which Op::create does not take");
  size_t open = name.end + 1;
  for (size_t i = first; i < open; ++i)
    if (!span_has_only(text, (Span){token_at(tokens, i).end, token_at(tokens, i + 1).start}, "\\"))
      editor_refuse(editor, "a comment stands inside it");
  Span opening = token_span(tokens, open);
  const char *comma = strchr(" \t\r\n", text.data[opening.end]) ? "," : ", ";
  editor_replace(editor, (Span){token_at(tokens, first).start, editor->use->span.start}, "");
  editor_replace(editor, (Span){editor->use->span.end, opening.end},
                 text_format(editor->arena, "::create(%s%s%s", is_pointer ? "*" : "",
                             editor_text(editor, tokens_span(tokens, (TokenRange){first, access})),
                             token_is(tokens, open + 1, ")") ? "" : comma));
}
