// An op that cannot be parsed cannot be rewritten. Its words still show whether it needs to be.
#include "migrate/write/write.h"
#include "syntax/attribute.h"
#include "syntax/match.h"
#include "syntax/print.h"

// Every symbol has this attribute, whether or not ODS declares it.
#define SYMBOL_NAME "sym_name"

typedef struct {
  Arena *arena;
  const Transition *transition;
  const Format *old, *new;
} Forms;

static bool keeps_cases(Arena *arena, const OpEnum *old, const OpEnum *new) {
  int64_t value;
  VEC_FOR (item, &old->cases)
    if (*item->keyword && !enum_value(arena, new, item->keyword, &value))
      return false;
  return true;
}

static bool is_written_alike(const Forms *forms, int source) {
  int target = transition_target(forms->transition, source);
  if (target < 0)
    return false;
  const OpValue *old = &forms->old->fields.items[source], *new = &forms->new->fields.items[target];
  // Where a format is beyond us, so is what it does with an attribute.
  bool may_move = forms->new->is_unknown ? !text_equal(forms->old->op->assembly_format,
                                                       forms->new->op->assembly_format)
                                         : format_turns_strict(forms->old, forms->new) &&
                                               spelling_is_keyed(forms->old->spellings[source]);
  if (old->is_attribute && may_move)
    return false;
  const OpEnum *before = op_value_enum(old), *after = op_value_enum(new);
  return text_equal(old->name, new->name) && old->is_attribute == new->is_attribute &&
         forms->old->spellings[source] == forms->new->spellings[target] && old->bits == new->bits &&
         (before && after ? keeps_cases(forms->arena, before, after) : !before == !after);
}

// Whether what every use has is written as before.
static bool keeps_required(const Forms *forms) {
  const Transition *transition = forms->transition;
  for (size_t i = 0; i < transition->old->slots.count; ++i)
    if (transition_target(transition, (int)i) < 0 &&
        !slot_is_optional(&transition->old->slots.items[i]))
      return false;
  for (size_t i = 0; i < transition->new->slots.count; ++i) {
    const Slot *new = &transition->new->slots.items[i];
    int source = transition->sources.items[i];
    const Slot *old = source < 0 ? NULL : &transition->old->slots.items[source];
    if (old ? old->constant != new->constant || (slot_is_optional(old) && !slot_is_optional(new))
            : !slot_is_optional(new) && !text_equal(new->name, SYMBOL_NAME))
      return false;
  }
  if (transition->old->op->results.count != transition->new->op->results.count)
    return false;
  return forms->old->is_unknown || forms->new->is_unknown ||
         text_equal(op_usage(forms->arena, forms->old, USAGE_LEAST) + strlen(forms->old->op->name),
                    op_usage(forms->arena, forms->new, USAGE_LEAST) + strlen(forms->new->op->name));
}

bool may_use_change(const Editor *editor, const OpText *text) {
  const Format *old = editor->site->op->format;
  Forms forms = {editor->arena, editor->transition, old,
                 subject_format(editor->transition->new, old->is_generic)};
  if (!keeps_required(&forms))
    return true;
  VEC_FOR (lexeme, &text->lexemes) {
    int field = op_value_index(
        &old->fields, text_copy(editor->arena, entry_name(*lexeme).data, entry_name(*lexeme).size));
    if (field >= 0 && (size_t)field < old->argument_count && !is_written_alike(&forms, field))
      return true;
    if (lexeme->kind == TOKEN_WORD && !forms.new->is_unknown &&
        format_has_literal(old, lexeme->text) && !format_has_literal(forms.new, lexeme->text))
      return true;
  }
  return false;
}
