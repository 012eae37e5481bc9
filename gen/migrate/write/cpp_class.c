// C++ that names an op's class.
#include "migrate/write/write.h"

#include <fnmatch.h>

// The class with its qualifiers.
static TokenRange class_tokens(const Editor *editor) {
  return tokens_of_span(editor->file->tokens, editor->site->span);
}

static void add_builders_to_reason(Editor *editor, const Transition *transition) {
  if (editor->reason)
    editor->reason = text_format(editor->arena, "%s; it was %s, and is %s", editor->reason,
                                 cpp_builder_text(editor->arena, transition->old->op),
                                 cpp_builder_text(editor->arena, transition->new->op));
}

static void rewrite_built(Editor *editor) {
  const Transition *transition = editor->transition;
  const Tokens *tokens = editor->file->tokens;
  if (editor->file->language != LANGUAGE_C)
    editor_refuse(editor, "its arguments change");
  else if (editor->site->cpp->passed_to)
    editor_refuse(editor, "it is passed to %s, which may build it", editor->site->cpp->passed_to);
  else if (cpp_call_form(tokens, class_tokens(editor)))
    rewrite_builder_call(editor, &(ConstTransitions){&transition, 1, 1});
  else if (token_is(tokens, class_tokens(editor).end + 1, "getOperationName"))
    editor_refuse(editor, "it may be built by its name");
  add_builders_to_reason(editor, transition);
}

const Transition *rewrite_op_parameter(Editor *editor, const Comparison *comparison) {
  ConstTransitions ops = {0};
  bool any_changes = false;
  const Transition *narrowed = NULL;
  VEC_FOR (instance, &editor->site->cpp->instances)
    VEC_FOR (op, &model_dialect(comparison->old, instance->dialect->name)->ops) {
      const Transition *transition = fnmatch(instance->name, (*op)->cpp_class, 0) == 0
                                         ? map_get(&comparison->transitions, (*op)->name)
                                         : NULL;
      if (!transition || !transition->new)
        continue;
      VEC_PUSH(editor->arena, &ops, transition);
      any_changes |= builder_changes(transition);
      narrowed = !narrowed && transition->narrowing ? transition : narrowed;
    }
  const Transition *blamed = any_changes ? rewrite_builder_call(editor, &ops) : NULL;
  if (blamed)
    add_builders_to_reason(editor, blamed);
  if (!narrowed || editor->reason)
    return blamed;
  editor_refuse(editor, "%s", narrowed->narrowing);
  return narrowed;
}

void rewrite_op_class(Editor *editor) {
  const Transition *transition = editor->transition;
  if (builder_changes(transition))
    rewrite_built(editor);
  if (transition->narrowing && editor->file->language == LANGUAGE_C &&
      (editor->site->cpp->passed_to || cpp_call_form(editor->file->tokens, class_tokens(editor))))
    editor_refuse(editor, "%s", transition->narrowing);
  VEC_FOR (value, &transition->old->op->arguments) {
    const char *accessor = op_accessor(editor->arena, value->name);
    if (op_value_index(&transition->new->op->arguments, value->name) < 0 && editor->file->tokens &&
        map_get(&editor_cpp_code(editor)->members, accessor))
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

void rewrite_builder_create(Editor *editor) {
  const Tokens *tokens = editor->file->tokens;
  Slice text = editor->file->text;
  TokenRange name = class_tokens(editor);
  CppCall call = cpp_call_at(editor_cpp_code(editor), name);
  size_t first = call.builder.first, access = call.builder.end;
  bool is_pointer = call.is_pointer;
  if (first == access) {
    editor_refuse(editor, "its builder is not a plain expression");
    return;
  }
  if (!is_pointer && token_is(tokens, access - 1, ")") &&
      !(token_at(tokens, access - 1).partner == first && token_is(tokens, first + 1, "*")))
    editor_refuse(editor, "its builder may be a temporary, which Op::create does not take");
  size_t open = name.end + 1;
  for (size_t i = first; i < open; ++i)
    if (!span_has_only(text, (Span){token_at(tokens, i).end, token_at(tokens, i + 1).start}, "\\"))
      editor_refuse(editor, "it has a comment inside");
  Span opening = token_span(tokens, open);
  const char *comma = strchr(" \t\r\n", text.data[opening.end]) ? "," : ", ";
  editor_replace(editor, (Span){token_at(tokens, first).start, editor->site->span.start}, "");
  editor_replace(editor, (Span){editor->site->span.end, opening.end},
                 text_format(editor->arena, "::create(%s%s%s", is_pointer ? "*" : "",
                             editor_text(editor, tokens_span(tokens, (TokenRange){first, access})),
                             token_is(tokens, open + 1, ")") ? "" : comma));
}
