#include "diff/transition.h"

#include "model/cpp_builder.h"

Migrations migrations_for(Arena *arena, const Migrations *all, const Subject *subject) {
  Migrations found = {0};
  VEC_FOR (migration, all)
    if (regex_match((*migration)->subjects, subject->name) ||
        (subject->kind != SUBJECT_INTRINSIC && subject->intrinsic &&
         regex_match((*migration)->subjects, subject->intrinsic->name)))
      VEC_PUSH(arena, &found, *migration);
  return found;
}

const OperandRule *transition_rule(const Transition *transition, OperandRuleKind kind,
                                   const Slot *slot) {
  VEC_FOR (migration, &transition->migrations)
    VEC_FOR (rule, &(*migration)->rules)
      if (rule->kind == kind &&
          (text_equal(rule->operand, slot->name) ||
           (slot->param && (text_equal(rule->operand, slot->param->name) ||
                            text_equal(rule->operand, slot->param->declared_name)))))
        return rule;
  return NULL;
}

const OperandRule *transition_rule_using(Arena *arena, const Transition *transition,
                                         const Slot *old) {
  VEC_FOR (migration, &transition->migrations)
    VEC_FOR (rule, &(*migration)->rules)
      if (rule->kind == OPERAND_WRITTEN &&
          strstr(rule->new_name, text_format(arena, "{%s}", old->name)))
        return rule;
  return NULL;
}

bool transition_recasts(const Transition *transition) {
  const char *old = transition->old->name, *new = transition->new->name;
  bool recasts = strncmp(old, new, strcspn(old, ".") + 1) != 0;
  VEC_FOR (migration, &transition->migrations)
    VEC_FOR (rule, &(*migration)->rules)
      recasts |= rule->kind >= OPERAND_WRITTEN;
  return transition->old->op && recasts && !text_equal(old, new);
}

bool transition_added_value(const Transition *transition, const Slot *slot, int64_t *value) {
  const OperandRule *rule = transition_rule(transition, OPERAND_ADDED, slot);
  bool has_default = slot->has_default || (slot->param && slot->param->has_default);
  *value = slot->has_default || !slot->param ? slot->default_value : slot->param->default_value;
  if (rule)
    *value = rule->value;
  return rule || has_default;
}

const OperandRule *transition_widening(const Transition *transition, int new_slot) {
  int source = transition->sources.items[new_slot];
  if (source < 0)
    return NULL;
  const Slot *old = &transition->old->slots.items[source];
  Type from = old->type, to = transition->new->slots.items[new_slot].type;
  bool is_wider = from.kind == TYPE_INTEGER && to.kind == TYPE_INTEGER && !from.lanes &&
                  !to.lanes && from.bits < to.bits;
  return is_wider ? transition_rule(transition, OPERAND_WIDENED, old) : NULL;
}

int transition_target(const Transition *transition, int old_slot) {
  for (size_t i = 0; i < transition->sources.count; ++i)
    if (transition->sources.items[i] == old_slot)
      return (int)i;
  return -1;
}

bool transition_keeps_slots(const Transition *transition) {
  for (size_t i = 0; i < transition->sources.count; ++i)
    if (transition->sources.items[i] != (int)i)
      return false;
  return transition->is_mapped && transition->sources.count == transition->old->slots.count;
}

bool transition_has_change(const Transition *transition, ChangeKind kind) {
  VEC_FOR (change, &transition->changes)
    if ((*change)->kind == kind && !(*change)->is_of_class)
      return true;
  return false;
}

bool transition_changes_text(const Transition *transition) {
  return transition_has_change(transition, CHANGE_SIGNATURE) ||
         transition_has_change(transition, CHANGE_SYNTAX) ||
         transition_has_change(transition, CHANGE_REMOVED);
}

bool transition_keeps_operands(const Transition *transition) {
  if (!transition->old->op)
    return transition_keeps_slots(transition);
  const Slots *old = &transition->old->slots, *new = &transition->new->slots;
  size_t next = 0;
  for (size_t i = 0; i <= new->count; ++i) {
    while (next < old->count && old->items[next].constant)
      ++next;
    if (i < new->count && !new->items[i].constant && transition->sources.items[i] != (int)next++)
      return false;
  }
  return next == old->count;
}

bool transition_is_ambiguous(const Transition *transition) {
  return !transition_keeps_operands(transition) && !transition_recasts(transition);
}

// A constraint that is stated for the first time on an intrinsic's operand repeats the intrinsic's.
bool transition_narrows(const Transition *transition, const OpValue *old, const OpValue *new) {
  bool repeats_intrinsic =
      transition->new->intrinsic && type_set_is_open(&old->types) && !type_set_is_open(&new->types);
  return !repeats_intrinsic && !text_equal(old->description, new->description) &&
         !type_set_covers(&new->types, &old->types);
}

bool slot_changes_in_cpp(const Slot *old, const Slot *new) {
  if (old->is_from_list != new->is_from_list ||
      (old->type.kind && new->type.kind && !type_equal(old->type, new->type)))
    return true;
  return (cpp_parameter_types(old->value, true) & ~cpp_parameter_types(new->value, true)) ||
         (cpp_parameter_types(old->value, false) & ~cpp_parameter_types(new->value, false));
}

bool builder_changes(const Transition *transition) {
  const Subject *old = transition->old, *new = transition->new;
  bool changes = new->slots.count < old->slots.count ||
                 old->op->results.count != new->op->results.count ||
                 (old->op->infers_results && new->op->takes_result_types) ||
                 cpp_required_arguments(new->op, true) > cpp_required_arguments(old->op, true);
  for (size_t i = 0; !changes && i < old->slots.count; ++i)
    changes = transition->sources.items[i] != (int)i ||
              slot_changes_in_cpp(&old->slots.items[i], &new->slots.items[i]);
  VEC_FOR (before, &old->op->custom_builders) {
    bool is_kept = false;
    VEC_FOR (after, &new->op->custom_builders)
      is_kept |= strings_equal(before, after);
    changes |= !is_kept;
  }
  return changes;
}

static bool all_have_meaningful_names(const Slots *slots) {
  VEC_FOR (slot, slots)
    if (!slot->has_meaningful_name)
      return false;
  return true;
}

static void map_by_name(Transition *transition) {
  for (size_t i = 0; i < transition->old->slots.count; ++i) {
    const Slot *old = &transition->old->slots.items[i];
    const OperandRule *rule = transition_rule(transition, OPERAND_RENAMED, old);
    int target = old->has_meaningful_name ? subject_slot_index(transition->new, old->name) : -1;
    if (target < 0 && rule)
      target = subject_slot_index(transition->new, rule->new_name);
    if (target >= 0 && transition->sources.items[target] < 0 &&
        transition_target(transition, (int)i) < 0)
      transition->sources.items[target] = (int)i;
  }
}

// Pairs the slots in order. With `by_rules`, passes over those that a migration adds or drops.
// What is then left at the end must have defaults.
static bool map_in_order(Transition *transition, bool by_rules) {
  const Slots *old = &transition->old->slots, *new = &transition->new->slots;
  size_t next = 0;
  for (size_t i = 0; i <= new->count; ++i) {
    while (by_rules && next < old->count &&
           transition_rule(transition, OPERAND_DROPPED, &old->items[next]))
      ++next;
    if (i == new->count)
      break;
    bool is_added = by_rules && transition_rule(transition, OPERAND_ADDED, &new->items[i]);
    if (!is_added && next == old->count && !new->items[i].has_default)
      return false;
    transition->sources.items[i] = is_added || next == old->count ? -1 : (int)next++;
  }
  return next == old->count;
}

static bool map_params(Arena *arena, Transition *transition) {
  const Subject *old = transition->old, *new = transition->new;
  if (text_equal(subject_signature(arena, old), subject_signature(arena, new)))
    return map_in_order(transition, false);
  if (all_have_meaningful_names(&old->slots) && all_have_meaningful_names(&new->slots)) {
    map_by_name(transition);
    return true;
  }
  return (old->slots.count != new->slots.count && map_in_order(transition, true)) ||
         map_in_order(transition, false);
}

// Two slots are the same if they feed the same parameter.
static void map_through_intrinsic(Arena *arena, Transition *transition) {
  const Intrinsic *old = transition->old->intrinsic, *new = transition->new->intrinsic;
  if (!old || !new)
    return;
  Transition beneath = {subject_of_intrinsic(arena, old), subject_of_intrinsic(arena, new),
                        .migrations = transition->migrations};
  transition_map_slots(arena, &beneath);
  for (size_t i = 0; beneath.is_mapped && i < transition->sources.count; ++i) {
    const Operand *param = transition->new->slots.items[i].param;
    int source = param ? beneath.sources.items[param - new->params.items] : -1;
    for (size_t j = 0; source >= 0 && j < transition->old->slots.count; ++j)
      if (transition->old->slots.items[j].param == &old->params.items[source] &&
          transition->sources.items[i] < 0 && transition_target(transition, (int)j) < 0)
        transition->sources.items[i] = (int)j;
  }
}

// Where the list is as long as before, a new name with the old place and constraint is a rename.
static void map_by_place(Transition *transition) {
  const Slots *old = &transition->old->slots, *new = &transition->new->slots;
  for (size_t i = 0; old->count == new->count && i < new->count; ++i) {
    const OpValue *before = old->items[i].value, *after = new->items[i].value;
    // Two flags differ in nothing but their names, so one may have gone and another come.
    bool is_flag = before->is_attribute && before->optional;
    if (transition->sources.items[i] < 0 && transition_target(transition, (int)i) < 0 && !is_flag &&
        before->is_attribute == after->is_attribute && before->optional == after->optional &&
        (text_equal(before->description, after->description) || (!*before->name && !*after->name)))
      transition->sources.items[i] = (int)i;
  }
}

void transition_map_slots(Arena *arena, Transition *transition) {
  transition->sources = (Ints)VEC_WITH_ROOM(arena, int, transition->new->slots.count);
  for (size_t i = 0; i < transition->new->slots.count; ++i)
    VEC_PUSH(arena, &transition->sources, -1);
  if (!transition->old->op) {
    transition->is_mapped = map_params(arena, transition);
    return;
  }
  transition->is_mapped = true;
  map_by_name(transition);
  map_through_intrinsic(arena, transition);
  map_by_place(transition);
}
