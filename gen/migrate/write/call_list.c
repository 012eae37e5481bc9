#include "migrate/write/call_list.h"

bool is_old_call(Editor *editor) {
  size_t count = editor->site->arguments.count;
  const Transition *transition = editor->transition;
  bool keeps_name = text_equal(transition->old->name, transition->new->name);
  size_t before = transition->old->slots.count, after = transition->new->slots.count;
  if (keeps_name && count == after && count != before)
    return false;
  if (count != before)
    return editor_refuse(editor, "it shows %zu operand%s, where the old form has %zu", count,
                         count == 1 ? "" : "s", before);
  if (!transition->is_mapped)
    return editor_refuse(editor, "it goes from %zu to %zu operands, and no migration says how",
                         before, after);
  if (keeps_name && before == after && !transition_keeps_slots(transition))
    return editor_refuse(editor, "its operands change but not their number, so this call may be "
                                 "in either form");
  return true;
}

void require_constant(Editor *editor, const Move *move) {
  if (move->kind == MOVE_TO_CONSTANT && !move->value.kind &&
      move->given->presence == PRESENCE_STATED && !editor->site->pattern)
    editor_refuse(editor, "%s must now be a constant", move->slot->name);
}

void edit_list(Editor *editor, const Spans *items, size_t start, const char **added) {
  const Ints *sources = &editor->transition->sources;
  VEC_FOR (item, items)
    if (span_is_empty(*item)) {
      editor_refuse(editor, "an operand is missing between its commas");
      return;
    }
  int latest = -1;
  for (size_t i = 0; i < sources->count; ++i) {
    if (sources->items[i] >= 0 && sources->items[i] < latest)
      editor_refuse(editor, "its operands change places");
    latest = sources->items[i] >= 0 ? sources->items[i] : latest;
    if (sources->items[i] >= 0)
      continue;
    bool is_followed = i + 1 < sources->count;
    if (latest >= 0)
      editor_insert(editor, items->items[latest].end, text_format(editor->arena, ", %s", added[i]));
    else
      editor_insert(editor, items->count ? items->items[0].start : start,
                    text_format(editor->arena, "%s%s", added[i], is_followed ? ", " : ""));
  }
  for (size_t i = 0; i < items->count; ++i) {
    if (transition_target(editor->transition, (int)i) >= 0)
      continue;
    // The comma after it goes with it; at the end of the list, the one before it.
    Span item = items->items[i], comma = {item.start, item.start};
    if (i + 1 < items->count && (latest < 0 || (int)i < latest))
      comma = (Span){item.end, items->items[i + 1].start};
    else if (latest >= 0)
      comma = (Span){items->items[i - 1].end, item.start};
    if (!span_has_only(editor->file->text, comma, ",\\"))
      editor_refuse(editor, "removing an operand would remove the comment beside it");
    editor_replace(editor, item, "");
    editor_replace(editor, comma, "");
  }
}

void edit_arguments(Editor *editor, const char **added) {
  Spans spans = VEC_WITH_ROOM(editor->arena, Span, editor->site->arguments.count);
  VEC_FOR (operand, &editor->site->arguments)
    VEC_PUSH(editor->arena, &spans, operand->span);
  if (!editor->reason)
    edit_list(editor, &spans, editor->site->argument_list.start, added);
}
