// Changes to what a subject takes and gives.
#include "diff/compare.h"
#include "diff/differences.h"

#include <inttypes.h>
#include <string.h>

// Words that differ may still admit the same types.
static void note_narrowing(Differences *found, const char *name, const OpValue *new) {
  if (!found->narrowing)
    found->narrowing = text_format(found->arena, "%s must now be '%s'", name, new->description);
}

// Words that differ may still admit the same types.
static void compare_constraints(Differences *found, const OpValue *old, const OpValue *new) {
  Arena *arena = found->arena;
  const TypeSet *before = &old->types, *after = &new->types;
  bool is_wider = type_set_covers(after, before);
  if (text_equal(text_replace(arena, old->description, "fixed-length ", ""),
                 text_replace(arena, new->description, "fixed-length ", "")) ||
      (is_wider && type_set_covers(before, after)))
    return;
  const char *name = *new->name ? new->name : "its result";
  if (transition_narrows(found->transition, old, new))
    note_narrowing(found, name, new);
  if (type_set_is_open(after))
    note_difference(found, !is_wider, "%s %s", name,
                    is_wider ? "takes more types" : "has another constraint");
  else
    note_difference(found, !is_wider, "%s goes from %s to %s", name, type_set_text(arena, before),
                    type_set_text(arena, after));
}

static bool has_value(const Op *op, const char *name) {
  return op_value_index(&op->arguments, name) >= 0 || op_value_index(&op->results, name) >= 0;
}

static bool ties(const Op *op, const char *one, const char *other) {
  VEC_FOR (names, &op->same_types)
    if (strings_contain(names, one) && strings_contain(names, other))
      return true;
  return false;
}

static void compare_ties(Differences *found) {
  const Op *old = found->transition->old->op, *new = found->transition->new->op;
  VEC_FOR (names, &new->same_types)
    VEC_FOR (name, names)
      if (name != names->items && has_value(old, *name) && has_value(old, *names->items) &&
          !ties(old, *names->items, *name) && !found->transition->new->intrinsic) {
        const char *text =
            text_format(found->arena, "%s must now have the type of %s", *name, *names->items);
        note_difference(found, true, "%s", text);
        found->narrowing = found->narrowing ? found->narrowing : text;
      }
}

static bool has_keyword(const OpEnum *enumeration, const char *keyword) {
  VEC_FOR (item, &enumeration->cases)
    if (text_equal(item->keyword, keyword))
      return true;
  return false;
}

static void compare_enums(Differences *found, const Slot *old, const Slot *new) {
  const OpEnum *before = slot_enum(old), *after = slot_enum(new);
  if (!before != !after)
    note_difference(found, true, "%s becomes %s", new->name, after ? "an enum" : "an integer");
  for (int gains = 0; before && after && gains < 2; ++gains) {
    Strings keywords = {0};
    VEC_FOR (item, &(gains ? after : before)->cases)
      if (!has_keyword(gains ? before : after, item->keyword))
        VEC_PUSH(found->arena, &keywords, item->keyword);
    note_names(found, !gains,
               text_format(found->arena, "%s %s", new->name, gains ? "gains" : "loses"), &keywords);
  }
}

static void compare_attributes(Differences *found, const Slot *old, const Slot *new) {
  if (old->value->bits && new->value->bits && old->value->bits != new->value->bits)
    note_difference(found, true, "%s goes from i%d to i%d", new->name, old->value->bits,
                    new->value->bits);
  note_range(found, new->name, &old->range, &new->range);
  compare_enums(found, old, new);
  if (new->has_default && (!old->has_default || old->default_value != new->default_value))
    note_difference(found, old->has_default, "%s defaults to %" PRId64, new->name,
                    new->default_value);
}

static void compare_op_slots(Differences *found, const Slot *old, const Slot *new) {
  if (old->is_from_list && !new->is_from_list)
    note_difference(found, false, "its operands get names and types");
  else if (!old->is_from_list && !new->is_from_list && !text_equal(old->name, new->name))
    note_difference(found, true, "%s is renamed %s", old->name, new->name);
  if (old->constant != new->constant)
    return;
  if (slot_is_optional(old) != slot_is_optional(new) && !new->has_default)
    note_difference(found, slot_is_optional(old), "%s becomes %s", new->name,
                    slot_is_optional(old) ? "required" : "optional");
  if (new->constant) {
    compare_attributes(found, old, new);
  } else if (old->type.kind && new->type.kind && !type_equal(old->type, new->type)) {
    note_narrowing(found, new->name, new->value);
    note_difference(found, true, "%s goes from %s to %s", new->name,
                    type_mlir_text(found->arena, old->type),
                    type_mlir_text(found->arena, new->type));
  } else if (!old->is_from_list && !new->is_from_list) {
    compare_constraints(found, old->value, new->value);
  }
}

static bool is_arithmetic(Type type) {
  return !type.lanes && (type.kind == TYPE_INTEGER || type_has_float_elements(type));
}

// The spelling of one type for all those that Clang takes for each other, behind pointers too.
static const char *plain_spelling(Arena *arena, const char *spelling) {
  static const char *const synonyms[][2] = {
      {"uint32_t", "unsigned int"}, {"int32_t", "int"},       {"uint64_t", "unsigned long int"},
      {"int64_t", "long int"},      {"<signed ", "<"},        {" signed ", " "},
      {" address_space<0>", ""},    {"_ExtVector", "_Vector"}};
  for (size_t i = 0; i < COUNT_OF(synonyms); ++i)
    spelling = text_replace(arena, spelling, synonyms[i][0], synonyms[i][1]);
  return spelling;
}

// Clang converts between a GCC vector and any other vector of its size, but not between two
// extended ones of different elements. Callers pass extended vectors of integers for GCC ones, so a
// change of sign breaks them. Clang copies a scalar to each element of an extended one.
static bool are_interchangeable(Arena *arena, const BuiltinType *old, const BuiltinType *new) {
  if (text_equal(plain_spelling(arena, old->spelling), plain_spelling(arena, new->spelling)))
    return true;
  if (text_starts_with(new->spelling, "_Vector") ||
      (text_starts_with(old->spelling, "_Vector") && type_has_float_elements(old->type)))
    return old->type.lanes && type_equal(old->type, new->type);
  return new->type.lanes && is_arithmetic(old->type) &&
         type_equal(old->type, type_vector(new->type, 0));
}

bool builtin_type_converts(Arena *arena, const BuiltinType *old, const BuiltinType *new) {
  return text_equal(old->spelling, new->spelling) || are_interchangeable(arena, old, new) ||
         (is_arithmetic(old->type) && is_arithmetic(new->type) &&
          type_has_float_elements(old->type) == type_has_float_elements(new->type) &&
          type_bits(old->type) <= type_bits(new->type));
}

static void compare_c_types(Differences *found, const char *name, const BuiltinType *old,
                            const BuiltinType *new, bool converts) {
  if (!text_equal(old->spelling, new->spelling))
    note_difference(found, !converts, "%s goes from %s to %s", name, old->spelling, new->spelling);
}

static void compare_types(Differences *found, const char *name, Type old, Type new) {
  bool admits_more = old.kind == TYPE_OVERLOADED && new.kind == TYPE_OVERLOADED &&
                     (new.element == ELEMENT_ANY || new.element == old.element) &&
                     (new.extent == EXTENT_ANY || new.extent == old.extent);
  if (!type_equal(old, new))
    note_difference(found, !admits_more, "%s goes from %s to %s", name,
                    type_text(found->arena, old), type_text(found->arena, new));
}

static void compare_slots(Differences *found, int source, size_t target) {
  const Subject *before = found->transition->old, *after = found->transition->new;
  const Slot *old = &before->slots.items[source], *new = &after->slots.items[target];
  // Positions would split the hundreds of intrinsics that one class changes into many causes.
  const char *name = new->has_meaningful_name ? new->name : "an operand";
  if (before->op) {
    compare_op_slots(found, old, new);
  } else if (before->builtin) {
    const BuiltinType *from = &before->builtin->prototype.params.items[source];
    const BuiltinType *to = &after->builtin->prototype.params.items[target];
    compare_c_types(found, name, from, to, builtin_type_converts(found->arena, from, to));
  } else {
    compare_types(found, name, old->type, new->type);
  }
}

static void compare_slot_lists(Differences *found) {
  const Transition *transition = found->transition;
  const Slots *old = &transition->old->slots, *new = &transition->new->slots;
  bool is_op = transition->old->op;
  Strings lost = {0}, required = {0}, optional = {0}, fixed = {0}, freed = {0};
  for (size_t i = 0; i < old->count; ++i)
    if (transition_target(transition, (int)i) < 0)
      VEC_PUSH(found->arena, &lost, old->items[i].name);
  int latest = -1;
  for (size_t i = 0; i < new->count; ++i) {
    const Slot *slot = &new->items[i];
    int source = transition->sources.items[i];
    if (source < 0) {
      VEC_PUSH(found->arena, slot_is_optional(slot) ? &optional : &required, slot->name);
      continue;
    }
    if (source < latest)
      note_difference(found, true, "%s moves", slot->name);
    latest = source;
    if (slot->constant != old->items[source].constant)
      VEC_PUSH(found->arena, slot->constant ? &fixed : &freed, slot->name);
  }
  note_names(found, true, "loses", &lost);
  note_names(found, true, "gains", &required);
  note_names(found, false, "gains optional", &optional);
  note_names(found, true, is_op ? "takes an attribute for" : "needs a constant for", &fixed);
  note_names(found, is_op, is_op ? "takes an operand for" : "takes any value for", &freed);
  for (size_t i = 0; i < new->count; ++i)
    if (transition->sources.items[i] >= 0)
      compare_slots(found, transition->sources.items[i], i);
}

static void compare_results(Differences *found) {
  const Subject *old = found->transition->old, *new = found->transition->new;
  if (old->builtin) {
    const Prototype *before = &old->builtin->prototype, *after = &new->builtin->prototype;
    compare_c_types(found, "its result", &before->result, &after->result,
                    before->returns_void ||
                        builtin_type_converts(found->arena, &after->result, &before->result));
    return;
  }
  size_t before = old->op ? old->op->results.count : old->intrinsic->results.count;
  size_t after = old->op ? new->op->results.count : new->intrinsic->results.count;
  if (before != after)
    note_difference(found, true, "goes from %zu to %zu results", before, after);
  for (size_t i = 0; before == after && i < after; ++i)
    if (old->op)
      compare_constraints(found, &old->op->results.items[i], &new->op->results.items[i]);
    else
      compare_types(found, after > 1 ? new->intrinsic->results.items[i].name : "its result",
                    old->intrinsic->results.items[i].type, new->intrinsic->results.items[i].type);
}

void compare_signatures(Arena *arena, Transition *transition) {
  const Subject *old = transition->old, *new = transition->new;
  if (old->builtin && !(old->builtin->prototype_holds && new->builtin->prototype_holds))
    return;
  Differences found = {.arena = arena, .transition = transition};
  if (transition->is_mapped)
    compare_slot_lists(&found);
  else
    note_difference(&found, true, "goes from %zu to %zu parameters", old->slots.count,
                    new->slots.count);
  compare_results(&found);
  if (old->op)
    compare_ties(&found);
  transition->narrowing = found.narrowing;
  // A removal shows both signatures itself.
  if (found.details.count && !transition_has_change(transition, CHANGE_REMOVED))
    add_differences(&found, transition, CHANGE_SIGNATURE, subject_signature(arena, old),
                    subject_signature(arena, new));
}
