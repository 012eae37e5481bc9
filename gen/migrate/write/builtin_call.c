// A call of a builtin.
#include "migrate/write/call_list.h"
#include "migrate/write/values.h"
#include "migrate/write/write.h"

// For a vector whose elements change only their sign. Unlike a C cast, this is valid in OpenCL too.
// If nothing else about the call changes, a second run could not tell that this edit was made.
static bool cast_argument(Editor *editor, const Move *move, const BuiltinType *wanted) {
  const Transition *transition = editor->transition;
  const char *type = c_vector_type(editor->arena, wanted);
  if (!type || !type_equal(move->old->type, wanted->type) ||
      transition->old->slots.count == transition->new->slots.count)
    return false;
  Span argument = move->given->span;
  editor_insert(editor, argument.start,
                text_format(editor->arena, "__builtin_bit_cast(%s, ", type));
  editor_insert(editor, argument.end, ")");
  return true;
}

void rewrite_builtin_call(Editor *editor) {
  const Transition *transition = editor->transition;
  const Site *site = editor->site;
  if (site->form != FORM_CALL) {
    if (!site->is_tentative)
      editor_refuse(editor, "its prototype changes, and it is not called here");
    return;
  }
  if (!is_old_call(editor))
    return;
  const Prototype *old = &transition->old->builtin->prototype;
  const Prototype *new = &transition->new->builtin->prototype;
  if (!old->returns_void && !builtin_type_converts(editor->arena, &new->result, &old->result))
    editor_refuse(editor, "its result is now %s", new->result.spelling);
  Moves moves = apply_transition(editor, &site->arguments);
  const char **added = ARENA_ARRAY(editor->arena, const char *, moves.count);
  VEC_FOR (move, &moves) {
    const BuiltinType *wanted = &new->params.items[move->index];
    if (!move->old)
      added[move->index] = make_constant(editor, move);
    else if (!builtin_type_converts(editor->arena, &old->params.items[move->source], wanted) &&
             !cast_argument(editor, move, wanted))
      editor_refuse(editor, "%s must now be %s", move->slot->name, wanted->spelling);
    require_constant(editor, move);
  }
  edit_arguments(editor, added);
}
