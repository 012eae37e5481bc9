#include "migrate/write/mlir_recast.h"

#include <inttypes.h>

static const OperandRule *rule_for(const Editor *editor, OperandRuleKind kind, const char *name) {
  return transition_rule(editor->transition, kind, &(Slot){.name = name});
}

static const char *operand_text(Editor *editor, const Field *old, const SiteArgument *argument) {
  const OperandRule *rule = rule_for(editor, OPERAND_TYPED, old->name);
  if (!old->value.presence)
    return "";
  if (old->value.presence != PRESENCE_STATED) {
    editor_refuse(editor, "its wildcards hide %s, which is written in another way now", old->name);
  } else if (rule && !text_equal(old->type.text, rule->new_name)) {
    if (argument->value.kind == VALUE_INTEGER && argument->value.integer >= 0) {
      editor_note_removal(editor, argument);
      return text_format(editor->arena, "%" PRId64, argument->value.integer);
    }
    editor_refuse(editor, "%s must now be a constant or have the type %s", old->name,
                  rule->new_name);
  }
  return editor->reason ? "" : old->value.text;
}

bool recast_value(Editor *editor, const Instance *old, const SiteArguments *arguments, Field *new) {
  const OperandRule *rule = rule_for(editor, OPERAND_WRITTEN, new->name);
  if (!rule)
    return false;
  const char *text = rule->new_name;
  for (size_t i = 0; i < old->format->argument_count; ++i) {
    const char *mark = text_format(editor->arena, "{%s}", old->fields.items[i].name);
    if (strstr(rule->new_name, mark))
      text = text_replace(editor->arena, text, mark,
                          operand_text(editor, &old->fields.items[i], &arguments->items[i]));
  }
  new->value = (Atom){PRESENCE_STATED, .text = text};
  return true;
}

// `f32` of `vector<2x[4]xf32>`; null for an alias, or what a wildcard hides.
static const char *element_of(Arena *arena, const char *type) {
  const char *rest = type && !is_pattern(type) ? strchr(type, '<') : NULL;
  if (!rest || !text_ends_with(rest, ">"))
    return NULL;
  ++rest;
  rest += strspn(rest, "0123456789?[]x ");
  return strchr(rest, ',') ? NULL : text_copy(arena, rest, strlen(rest) - 1);
}

void recast_type(Editor *editor, const Instance *old, Field *new) {
  const OperandRule *rule = rule_for(editor, OPERAND_ELEMENT_OF, new->name);
  const Field *whole = rule ? fields_find(&old->fields, rule->new_name) : NULL;
  if (!whole || new->type.presence == PRESENCE_STATED)
    return;
  const char *element = element_of(editor->arena, whole->type.text);
  if (element)
    new->type = (Atom){PRESENCE_STATED, .text = element};
}
