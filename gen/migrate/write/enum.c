// An enum, its attribute or its functions, as C++ or Python names them.
#include "migrate/write/write.h"

#include "model/python_binding.h"

static void rename_case(Editor *editor, const EnumMove *move, size_t member) {
  const Tokens *tokens = editor->file->tokens;
  const char *written = editor_text(editor, token_span(tokens, member));
  bool is_python = editor->site->kind == SITE_BINDING;
  const EnumCase *old = enum_case(move->old_enum, written);
  VEC_FOR (item, &move->old_enum->cases)
    if (is_python && text_equal(python_case_name(editor->arena, item->symbol), written))
      old = item;
  const EnumCase *new = old ? successor_case(move, old) : NULL;
  if (old && !new)
    editor_refuse(editor, "its case %s is gone", written);
  else if (new && !text_equal(old->symbol, new->symbol))
    editor_replace(editor, token_span(tokens, member),
                   (is_python ? python_case_name : cpp_case_name)(editor->arena, new->symbol));
}

// The project may have a namespace of its own with the new one's name.
static void rename_namespace(Editor *editor, const EnumMove *move, size_t name) {
  const Tokens *tokens = editor->file->tokens;
  const char *space = move->dialect->cpp_namespace;
  if (text_equal(move->dialect->name, editor->site->dialect->name))
    return;
  if (!token_is(tokens, name - 1, "::"))
    editor_refuse(editor, "its namespace is written elsewhere");
  editor_replace(editor, token_span(tokens, name - 2),
                 editor->site->cpp->is_qualified ? cpp_last_name(space)
                                                 : space + strspn(space, ":"));
}

void rewrite_enum(Editor *editor, const EnumMove *move) {
  const Site *site = editor->site;
  const Tokens *tokens = editor->file->tokens;
  if (!move->new_enum || !tokens) {
    editor_refuse(editor, "it %s%s", move->new_enum ? "" : "is ", move->change->summary);
    return;
  }
  size_t name = token_index_at(tokens, site->name_span.start);
  // Python's module of a dialect also has the enums of those that it includes.
  if (site->kind != SITE_BINDING)
    rename_namespace(editor, move, name);
  if (!site->python->is_alias)
    editor_replace(editor, site->name_span, move->new_name);
  // After `using ns::Enum;` or `using Short = ns::Enum;` the file has it under that name.
  if (site->kind != SITE_BINDING && token_is(tokens, name + 1, ";") &&
      token_is(tokens, token_index_at(tokens, site->span.start) - 1, "using") &&
      !text_equal(site->name, move->new_name))
    editor_refuse(editor, "it %s, and after this `using` the file names it without its namespace",
                  move->change->summary);
  if (!text_equal(site->name, move->old_enum->name))
    return;
  if (token_is_any(tokens, name + 1, ":: ."))
    rename_case(editor, move, name + 2);
  VEC_FOR (item, &move->old_enum->cases) {
    const EnumCase *new = successor_case(move, item);
    if (site->kind != SITE_BINDING && token_is(tokens, name + 1, ";") &&
        (!new || !text_equal(new->symbol, item->symbol)) &&
        slice_contains(editor->file->text, item->symbol))
      editor_refuse(editor, "it %s, and the file has it under another name", move->change->summary);
  }
}
