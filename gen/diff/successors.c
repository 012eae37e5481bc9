// What takes the place of a name that is gone. A successor is sure, and uses move to it, when a
// migration names it, or when it has the same signature and is the only one with a tie to the old
// name. Any other is only suggested.
#include "diff/compare.h"
#include "support/suggest.h"

#include <string.h>

enum { MOST_SUGGESTIONS = 6, FARTHEST_SPELLING = 2 };

static const Subject *find_named(const Subjects *subjects, const char *name) {
  VEC_FOR (subject, subjects)
    if (text_equal((*subject)->name, name))
      return *subject;
  return NULL;
}

static const char *replacement_by_migration(Arena *arena, const Transition *transition) {
  VEC_FOR (item, &transition->migrations) {
    const Migration *migration = *item;
    if (!migration->replacement || !regex_match(migration->subjects, transition->old->name))
      continue;
    const char *name = migration->replacement;
    Strings groups = regex_group_names(arena, migration->subjects);
    VEC_FOR (group, &groups) {
      const char *text = regex_named(arena, migration->subjects, *group);
      name = text_replace(arena, name, text_format(arena, "{%s}", *group), text ? text : "");
    }
    return name;
  }
  return NULL;
}

// The new name of the subject's intrinsic; null when it has none.
static const char *intrinsic_now(const Comparison *comparison, const Subject *subject) {
  if (!subject->intrinsic || subject->kind == SUBJECT_INTRINSIC)
    return NULL;
  const Transition *beneath = map_get(&comparison->transitions, subject->intrinsic->name);
  if (!beneath)
    return subject->intrinsic->name;
  return beneath->new ? beneath->new->name : NULL;
}

// An op or a builtin follows an intrinsic that was replaced, if just one stands for the new one.
static const Subject *follow_intrinsic(const Comparison *comparison, const Subject *old,
                                       const Subjects *all) {
  const char *name = intrinsic_now(comparison, old);
  if (!name || text_equal(name, old->intrinsic->name))
    return NULL;
  const Subject *found = NULL;
  VEC_FOR (subject, all)
    if ((*subject)->intrinsic && text_equal((*subject)->intrinsic->name, name)) {
      if (found)
        return NULL;
      found = *subject;
    }
  return found;
}

// Without what all of its kind share, and with dots between the words.
static const char *own_name(Arena *arena, const Subject *subject) {
  const char *rest = text_after(subject->name, subject->builtin ? BUILTIN_PREFIX : AMDGCN_PREFIX);
  if (subject->op)
    rest = strchr(subject->name, '.') + 1;
  return text_replace(arena, rest ? rest : subject->name, "_", ".");
}

// Whether the new name has all the words of the old one in order; the last may have grown.
static bool extends(Arena *arena, const Subject *old, const Subject *new) {
  Strings words = text_split(arena, own_name(arena, old), '.');
  Strings others = text_split(arena, own_name(arena, new), '.');
  size_t found = 0;
  VEC_FOR (other, &others)
    if (found < words.count &&
        (found + 1 == words.count ? text_starts_with(*other, words.items[found])
                                  : text_equal(*other, words.items[found])))
      ++found;
  return found == words.count;
}

static bool is_tied(const Comparison *comparison, const Subject *old, const Subject *new) {
  if (old->kind == SUBJECT_INTRINSIC)
    return old->intrinsic->builtin && text_equal(old->intrinsic->builtin, new->intrinsic->builtin);
  if (old->intrinsic && new->intrinsic)
    return text_equal(intrinsic_now(comparison, old), new->intrinsic->name);
  return old->op && (text_equal(old->op->cpp_class, new->op->cpp_class) ||
                     (*old->op->summary && text_equal(old->op->summary, new->op->summary)));
}

// Tries the comparison that the pair would get.
static Transition trial(Arena *arena, const Subject *old, const Subject *new,
                        void (*compare)(Arena *arena, Transition *transition)) {
  Transition transition = {.old = old, .new = new};
  transition_map_slots(arena, &transition);
  compare(arena, &transition);
  return transition;
}

static bool starts_with_values(const OpValues *values, const OpValues *first) {
  for (size_t i = 0; i < first->count; ++i)
    if (i == values->count ||
        !text_equal(values->items[i].description, first->items[i].description))
      return false;
  return true;
}

// An op may have gained optional attributes at the end.
static bool has_same_signature(Arena *arena, const Subject *old, const Subject *new) {
  Changes changes = trial(arena, old, new, compare_signatures).changes;
  if (old->builtin && !(old->builtin->prototype_holds && new->builtin->prototype_holds))
    return false;
  return !changes.count || (old->op && !changes.items[0]->breaking &&
                            starts_with_values(&new->op->arguments, &old->op->arguments) &&
                            starts_with_values(&new->op->results, &old->op->results));
}

typedef struct {
  Subjects tied, extending, alike; // With the same signature, by how near they are.
  Subjects related;                // Tied or extending, with any signature.
} Candidates;

static Candidates find_candidates(const Comparison *comparison, const Subject *old,
                                  const Subjects *added) {
  Arena *arena = comparison->arena, *scratch = arena_create();
  Candidates found = {0};
  VEC_FOR (item, added) {
    const Subject *new = *item;
    bool tied = is_tied(comparison, old, new), extending = extends(scratch, old, new);
    if (tied || extending)
      VEC_PUSH(arena, &found.related, new);
    else if (edit_distance(old->name, new->name, FARTHEST_SPELLING) > FARTHEST_SPELLING &&
             added->count > 1)
      continue;
    if (!has_same_signature(scratch, old, new))
      continue;
    bool is_sure = extending && !trial(scratch, old, new, compare_properties).changes.count;
    VEC_PUSH(arena, tied ? &found.tied : is_sure ? &found.extending : &found.alike, new);
  }
  arena_destroy(scratch);
  return found;
}

static const Subject *sure_successor(const Candidates *candidates) {
  const Subjects *best = candidates->tied.count ? &candidates->tied : &candidates->extending;
  return best->count == 1 ? best->items[0] : NULL;
}

// The old name without a last word that is a type or a size, as `fadd` is of `fadd.v2bf16`.
static const Subject *general_form(Arena *arena, const Subject *old, const Subjects *all) {
  char *name = text_format(arena, "%s", old->name);
  char *last = strrchr(name, old->builtin ? '_' : '.');
  if (!last || !strpbrk(last, "0123456789"))
    return NULL;
  *last = '\0';
  return find_named(all, name);
}

static void describe(Arena *arena, Transition *transition, const Candidates *candidates,
                     const Subjects *all, bool is_rename) {
  const Subject *likely = transition->new;
  const Subjects *lists[] = {&candidates->tied, &candidates->extending, &candidates->related,
                             &candidates->alike};
  for (size_t i = 0; !likely && i < COUNT_OF(lists); ++i)
    likely = lists[i]->count ? lists[i]->items[0] : NULL;
  if (!likely)
    likely = general_form(arena, transition->old, all);
  Change *change =
      add_change(arena, transition, is_rename ? CHANGE_RENAMED : CHANGE_REMOVED, true, "gone");
  change->before = subject_signature(arena, transition->old);
  // A migration's advice is better than a guess.
  if (!likely || (change->advice && !transition->new))
    return;
  change->replacement = likely->name;
  change->after = subject_signature(arena, likely);
  VEC_FOR (other, &candidates->related)
    if (*other != likely && change->related.count < MOST_SUGGESTIONS)
      VEC_PUSH(arena, &change->related, (*other)->name);
  const char *others = strings_join(arena, &change->related, ", ");
  if (transition->new)
    change->summary = text_format(arena, "%s %s%s%s", is_rename ? "now" : "replaced by",
                                  likely->name, *others ? "; also new: " : "", others);
  else if (*others)
    change->summary = text_format(arena, "probably split into %s, %s", likely->name, others);
  else
    change->summary = text_format(arena, "probably replaced by %s", likely->name);
}

void find_successors(Comparison *comparison, const Transitions *gone, const Subjects *all,
                     const Subjects *added) {
  Arena *arena = comparison->arena;
  Candidates *candidates = ARENA_ARRAY(arena, Candidates, gone->count);
  for (size_t i = 0; i < gone->count; ++i)
    candidates[i] = find_candidates(comparison, gone->items[i]->old, added);
  for (size_t i = 0; i < gone->count; ++i) {
    Transition *transition = gone->items[i];
    const Subject *sure = sure_successor(&candidates[i]);
    // Two old names that reach for one new name cannot both be right.
    for (size_t other = 0; sure && !candidates[i].tied.count && other < gone->count; ++other)
      if (other != i && sure_successor(&candidates[other]) == sure)
        sure = NULL;
    const char *name = replacement_by_migration(arena, transition);
    const Subject *stated = find_named(all, name);
    if (!stated && name && transition->old->op)
      stated =
          catalog_subject(&comparison->new_subjects, NULL, NULL, model_op(comparison->new, name));
    if (!stated)
      stated = follow_intrinsic(comparison, transition->old, all);
    transition->new = stated ? stated : sure;
    bool is_rename = transition->new && find_named(added, transition->new->name) &&
                     has_same_signature(arena, transition->old, transition->new);
    describe(arena, transition, &candidates[i], all, is_rename);
  }
}
