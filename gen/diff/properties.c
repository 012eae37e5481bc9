// Changes that leave calls as they are written: effects, attributes, and where a subject runs.
#include "diff/compare.h"
#include "diff/differences.h"
#include "verdict/verdict.h"

#include <inttypes.h>
#include <string.h>

static void compare_names(Differences *found, const char *owner, const Strings *old,
                          const Strings *new) {
  for (int gains = 0; gains < 2; ++gains) {
    Strings names = {0};
    VEC_FOR (name, gains ? new : old)
      if (!strings_contain(gains ? old : new, *name))
        VEC_PUSH(found->arena, &names, *name);
    note_names(found, false, text_format(found->arena, "%s%s", owner, gains ? "gains" : "loses"),
               &names);
  }
}

static void compare_texts(Differences *found, const char *what, const char *old, const char *new) {
  if (!text_equal(old, new))
    note_difference(found, false, "%s goes from %s to %s", what, old && *old ? old : "none",
                    new && *new ? new : "none");
}

// Memory effects are compared by meaning: several sets of properties say the same.
static Strings other_than_memory(Arena *arena, const Strings *properties) {
  Strings others = {0};
  VEC_FOR (name, properties)
    if (!strstr(*name, "Mem") && !text_starts_with(*name, "IntrRead") &&
        !text_starts_with(*name, "IntrWrite"))
      VEC_PUSH(arena, &others, *name);
  return others;
}

static const char *access_text(bool reads, bool writes) {
  static const char *const texts[] = {"none", "read", "write", "readwrite"};
  return texts[reads + (2 * writes)];
}

static const char *memory_text(Arena *arena, MemoryEffects memory) {
  bool is_anywhere = memory.argument_memory && memory.inaccessible_memory && memory.other_memory;
  return text_format(arena, "%s%s%s%s", access_text(memory.reads, memory.writes),
                     memory.argument_memory && !is_anywhere ? " argmem" : "",
                     memory.inaccessible_memory && !is_anywhere ? " inaccessiblemem" : "",
                     memory.other_memory && !is_anywhere ? " othermem" : "");
}

static const char *default_text(Arena *arena, const Operand *operand) {
  return operand->has_default ? text_format(arena, "%" PRId64, operand->default_value) : NULL;
}

static void compare_operands(Differences *found, const Operand *old, const Operand *new) {
  Arena *arena = found->arena;
  if (!strings_equal(&old->attributes, &new->attributes))
    compare_names(found, text_format(arena, "%s ", new->name), &old->attributes, &new->attributes);
  if (old->has_default || new->has_default)
    compare_texts(found, text_format(arena, "the default of %s", new->name),
                  default_text(arena, old), default_text(arena, new));
  // The verifier holds an immediate to its range. Any other range only informs the optimizer.
  if (new->immediate)
    note_range(found, new->name, &old->range, &new->range);
  else if (old->range.count || new->range.count)
    compare_texts(found, text_format(arena, "the range of %s", new->name),
                  intervals_text(arena, &old->range), intervals_text(arena, &new->range));
}

static void compare_intrinsics(Differences *found) {
  Arena *arena = found->arena;
  const Transition *transition = found->transition;
  const Intrinsic *old = transition->old->intrinsic, *new = transition->new->intrinsic;
  if (!strings_equal(&old->properties, &new->properties)) {
    Strings before = other_than_memory(arena, &old->properties);
    Strings after = other_than_memory(arena, &new->properties);
    compare_names(found, "", &before, &after);
    compare_texts(found, "memory access", memory_text(arena, old->memory),
                  memory_text(arena, new->memory));
  }
  for (size_t i = 0; old->results.count == new->results.count && i < new->results.count; ++i)
    compare_operands(found, &old->results.items[i], &new->results.items[i]);
  for (size_t i = 0; transition->is_mapped && i < new->params.count; ++i)
    if (transition->sources.items[i] >= 0)
      compare_operands(found, &old->params.items[transition->sources.items[i]],
                       &new->params.items[i]);
}

static const char *effects_text(const Op *op) {
  return op->declares_effects ? access_text(op->reads, op->writes) : "undeclared";
}

static void compare_ops(Differences *found) {
  const Op *old = found->transition->old->op, *new = found->transition->new->op;
  compare_texts(found, "memory access", effects_text(old), effects_text(new));
  if (old->speculatable != new->speculatable)
    note_difference(found, false, "%s speculatable",
                    new->speculatable ? "becomes" : "is no longer");
  if (old->calls.count == 1 && new->calls.count == 1 && text_equal(old->name, new->name))
    compare_texts(found, "its intrinsic", old->calls.items[0].enum_name,
                  new->calls.items[0].enum_name);
}

static void compare_builtins(Differences *found) {
  const Transition *transition = found->transition;
  compare_texts(found, "its set of attributes", transition->old->builtin->attributes,
                transition->new->builtin->attributes);
  for (size_t i = 0; transition->is_mapped && i < transition->sources.count; ++i) {
    const Slot *new = &transition->new->slots.items[i];
    if (transition->sources.items[i] >= 0)
      note_range(found, new->name,
                 &transition->old->slots.items[transition->sources.items[i]].range, &new->range);
  }
}

void compare_properties(Arena *arena, Transition *transition) {
  const Subject *old = transition->old;
  if (transition_has_change(transition, CHANGE_REMOVED))
    return;
  Differences found = {.arena = arena, .transition = transition};
  if (old->op)
    compare_ops(&found);
  else if (old->builtin)
    compare_builtins(&found);
  else
    compare_intrinsics(&found);
  add_differences(&found, transition, CHANGE_PROPERTIES, NULL, NULL);
}

// Clang's gates are compared by themselves, so they cast no doubt here.
static Verdict verdict_of(const Inquiry *inquiry, const Chip *chip) {
  Answer answer = inquiry_on(inquiry, (Target){chip, 0});
  return answer.doubt == DOUBT_CLANG_PERMITS ? VERDICT_UNAVAILABLE : answer.verdict;
}

// A tree's own back end is reason enough to report a loss that is not certain.
static bool turns(const Comparison *comparison, Verdict before, Verdict after, bool is_loss) {
  Verdict runs = is_loss ? before : after, refused = is_loss ? after : before;
  const Model *refusing = is_loss ? comparison->new : comparison->old;
  return runs == VERDICT_AVAILABLE &&
         (refused == VERDICT_UNAVAILABLE ||
          (refused == VERDICT_UNCONFIRMED && is_loss && refusing->back_ends.own));
}

// A chip that only one side has is a change of its own, and is not repeated for each intrinsic.
static Strings chips_that_turn(const Comparison *comparison, const Transition *transition,
                               bool is_loss) {
  Arena *arena = comparison->arena;
  const Intrinsic *old = transition->old->intrinsic, *new = transition->new->intrinsic;
  Strings names = {0};
  if (comparison->has_one_back_end || transition->old->kind != SUBJECT_INTRINSIC ||
      !(old->variants.count || old->availability))
    return names;
  Question of_old = {.intrinsic = old}, of_new = {.intrinsic = new};
  Inquiry before = inquiry_of(comparison->old, &of_old),
          after = inquiry_of(comparison->new, &of_new);
  VEC_FOR (pair, &comparison->common_chips)
    if (turns(comparison, verdict_of(&before, pair->old), verdict_of(&after, pair->new), is_loss))
      VEC_PUSH(arena, &names, pair->new->name);
  return names;
}

// Whether the new requirement is met wherever the old one was, as far as its form tells.
static bool asks_no_more(Arena *arena, const char *old, const char *new) {
  if (strpbrk(old, "()") || strpbrk(new, "()"))
    return !*new;
  Strings wanted = text_split(arena, new, ','), given = text_split(arena, old, ',');
  VEC_FOR (term, &wanted) {
    Strings choices = text_split(arena, *term, '|');
    bool is_met = false;
    VEC_FOR (known, &given) {
      Strings ways = text_split(arena, *known, '|');
      bool all_do = true;
      VEC_FOR (way, &ways)
        all_do &= strings_contain(&choices, *way);
      is_met |= all_do;
    }
    if (!is_met)
      return false;
  }
  return true;
}

// The chips on which, in some wave size, the old gate was open and the new one is closed.
typedef struct {
  Strings shut_out; // In some wave size, the old gate was open and the new one is closed.
  Strings unknown;  // That may be so.
} GatedChips;

static GatedChips gated_chips(const Comparison *comparison, const char *old, const char *new) {
  GatedChips chips = {0};
  VEC_FOR (pair, &comparison->common_chips)
    VEC_FOR (wave, &pair->new->waves) {
      Gate before = features_gate(&comparison->old->features.own, old, (Target){pair->old, *wave});
      Gate after = features_gate(&comparison->new->features.own, new, (Target){pair->new, *wave});
      if (before != GATE_CLOSED && after != GATE_OPEN)
        strings_add_unique(comparison->arena,
                           before == GATE_OPEN && after == GATE_CLOSED ? &chips.shut_out
                                                                       : &chips.unknown,
                           pair->new->name);
    }
  return chips;
}

static Strings chips_that_lose(const Comparison *comparison, const Transition *transition) {
  const Builtin *old = transition->old->builtin;
  return old ? gated_chips(comparison, old->features, transition->new->builtin->features).shut_out
             : chips_that_turn(comparison, transition, true);
}

static void compare_features(const Comparison *comparison, Transition *transition, const char *old,
                             const char *new) {
  Arena *arena = comparison->arena;
  // An intrinsic that states no features says nothing, so to begin stating them takes nothing away.
  bool is_looser = !old || !new || asks_no_more(arena, old, new);
  if (text_equal(old, new) || (old && new && is_looser && asks_no_more(arena, new, old)))
    return;
  Strings unknown = is_looser ? (Strings){0} : gated_chips(comparison, old, new).unknown;
  // Where the chips' features are known, a loss is reported with the chips that it hits.
  add_change(arena, transition, CHANGE_AVAILABILITY, unknown.count,
             text_format(arena, "needs %s%s%s", new && *new ? new : "no stated feature",
                         old && *old ? " in place of " : "", old ? old : ""))
      ->chips = unknown;
}

void compare_availability(const Comparison *comparison, Transition *transition) {
  Arena *arena = comparison->arena;
  const Subject *old = transition->old, *new = transition->new;
  if (old->op || transition_has_change(transition, CHANGE_REMOVED))
    return;
  if (old->builtin)
    compare_features(comparison, transition, old->builtin->features, new->builtin->features);
  else
    compare_features(comparison, transition, old->intrinsic->target_features,
                     new->intrinsic->target_features);
  Strings lost = chips_that_lose(comparison, transition);
  Strings gained = chips_that_turn(comparison, transition, false);
  if (lost.count)
    add_change(arena, transition, CHANGE_AVAILABILITY, true,
               text_format(arena, "%s on %s",
                           old->builtin ? "is now refused by Clang" : "no longer runs",
                           strings_join(arena, &lost, ", ")))
        ->chips = lost;
  if (gained.count)
    add_change(arena, transition, CHANGE_AVAILABILITY, false,
               text_format(arena, "now runs on %s", strings_join(arena, &gained, ", ")));
}
