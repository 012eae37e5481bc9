// Changes to the enums, attributes and types in a dialect's C++ namespace.
#include "diff/compare.h"
#include "syntax/attribute.h"

#include <string.h>

// ODS names an enum's attribute and functions after it.
static const char *const companions[] = {"@", "@Attr", "stringify@", "symbolize@",
                                         "getMaxEnumValFor@"};

static const char *whole_name(Arena *arena, const Dialect *dialect, const char *name) {
  return text_format(arena, "%s::%s", cpp_last_name(dialect->cpp_namespace), name);
}

// The one enum that the attributes which held the old one hold now, or null.
static const OpEnum *held_instead(const Comparison *comparison, const Dialect *dialect,
                                  const OpEnum *old) {
  const OpEnum *found = NULL;
  VEC_FOR (op, &dialect->ops) {
    const Transition *transition = map_get(&comparison->transitions, (*op)->name);
    for (size_t i = 0; transition && transition->new && i < transition->sources.count; ++i) {
      int source = transition->sources.items[i];
      const OpEnum *before = source < 0 ? NULL : slot_enum(&transition->old->slots.items[source]);
      const OpEnum *after = slot_enum(&transition->new->slots.items[i]);
      if (!before || !text_equal(before->name, old->name))
        continue;
      if (!after || (found && !text_equal(found->name, after->name)))
        return NULL;
      found = after;
    }
  }
  return found;
}

const EnumCase *successor_case(const EnumMove *move, const EnumCase *old) {
  const EnumCase *found = enum_case(move->new_enum, old->symbol);
  VEC_FOR (item, &move->new_enum->cases)
    if (!found && text_equal(item->keyword, old->keyword))
      found = item;
  VEC_FOR (item, &move->new_enum->cases)
    if (!found && item->value == old->value && !enum_case(move->old_enum, item->symbol))
      found = item;
  return found;
}

static void note_cases(Arena *arena, const EnumMove *move, Strings *details) {
  VEC_FOR (item, &move->old_enum->cases) {
    const EnumCase *successor = successor_case(move, item);
    if (!successor)
      VEC_PUSH(arena, details, text_format(arena, "loses %s", item->symbol));
    else if (!text_equal(item->symbol, successor->symbol))
      VEC_PUSH(arena, details,
               text_format(arena, "%s is renamed %s", item->symbol, successor->symbol));
  }
}

// `#rocdl<mfma_perm_b `, which its keywords and a `>` follow; null when it has another form.
static const char *attribute_opening(Arena *arena, const OpEnum *enumeration) {
  const EnumCase *sample = enumeration->cases.items;
  const char *text = sample ? enum_attribute_text(arena, enumeration, sample->value) : NULL;
  const char *end = text ? text_format(arena, "%s>", sample->keyword) : NULL;
  return end && text_ends_with(text, end) ? text_copy(arena, text, strlen(text) - strlen(end))
                                          : NULL;
}

// For an attribute that C++ or Python parses from a string.
static void compare_spellings(Comparison *comparison, const EnumMove *move, const char *name,
                              bool keeps_cases) {
  Arena *arena = comparison->arena;
  const char *before = attribute_opening(arena, move->old_enum);
  const char *after = attribute_opening(arena, move->new_enum);
  if (!before || !after || text_equal(before, after))
    return;
  Change *change = comparison_add(
      comparison,
      (Change){CHANGE_SYNTAX, SUBJECT_ENUM, name, true, "its attribute is written differently",
               text_format(arena, "%s...>", before), .after = text_format(arena, "%s...>", after)});
  VEC_PUSH(arena, &comparison->watches,
           (Watch){WATCH_STRING, before, NULL, keeps_cases ? after : NULL, .change = change});
}

static void add_move(Comparison *comparison, const Dialect *dialect, const char *name,
                     EnumMove move) {
  Arena *arena = comparison->arena;
  map_put(arena, &comparison->enum_moves, whole_name(arena, dialect, name),
          arena_copy(arena, &move, sizeof move));
  VEC_PUSH(arena, &comparison->moved_names, (MovedName){dialect->name, name});
}

static void compare_enum(Comparison *comparison, const Dialect *dialect, const OpEnum *old) {
  Arena *arena = comparison->arena;
  const char *name = whole_name(arena, dialect, old->name);
  EnumMove move = {.dialect = model_dialect(comparison->new, dialect->name), .old_enum = old};
  move.new_enum = dialect_enum(move.dialect, old->name);
  if (!move.new_enum) {
    const OpEnum *held = held_instead(comparison, dialect, old);
    const char *sought = held ? held->name : old->name;
    move.dialect = model_dialect_with(comparison->new, sought);
    // Another dialect's enum of the same name is no successor if it was there before.
    if (held || !move.dialect ||
        !dialect_enum(model_dialect(comparison->old, move.dialect->name), sought))
      move.new_enum = dialect_enum(move.dialect, sought);
  }
  Change change = {CHANGE_REMOVED, SUBJECT_ENUM, name, true, .summary = "gone"};
  if (move.dialect && move.new_enum) {
    const char *successor = whole_name(arena, move.dialect, move.new_enum->name);
    Strings details = {0};
    change.kind = text_equal(name, successor) ? CHANGE_SIGNATURE : CHANGE_RENAMED;
    if (change.kind == CHANGE_RENAMED) {
      change.replacement = successor;
      VEC_PUSH(arena, &details, text_format(arena, "becomes %s", successor));
    }
    size_t before_cases = details.count;
    note_cases(arena, &move, &details);
    compare_spellings(comparison, &move, name, details.count == before_cases);
    if (!details.count)
      return;
    change.summary = strings_join(arena, &details, "; ");
  }
  move.change = comparison_add(comparison, change);
  for (size_t i = 0; i < COUNT_OF(companions); ++i) {
    move.new_name =
        move.new_enum ? text_replace(arena, companions[i], "@", move.new_enum->name) : NULL;
    add_move(comparison, dialect, text_replace(arena, companions[i], "@", old->name), move);
  }
}

void compare_cpp_names(Comparison *comparison, const Dialect *old, const Dialect *new) {
  Arena *arena = comparison->arena;
  VEC_FOR (enumeration, &old->enums) {
    map_put(arena, &comparison->enum_names, (*enumeration)->name, *enumeration);
    compare_enum(comparison, old, *enumeration);
  }
  VEC_FOR (enumeration, &new->enums)
    map_put(arena, &comparison->enum_names, (*enumeration)->name, *enumeration);
  VEC_FOR (item, &old->cpp_names) {
    const char *name = whole_name(arena, old, *item);
    if (strings_contain(&new->cpp_names, *item) || map_get(&comparison->enum_moves, name))
      continue;
    EnumMove move = {.change = comparison_add(comparison, (Change){CHANGE_REMOVED, SUBJECT_TYPE,
                                                                   name, true, .summary = "gone"})};
    add_move(comparison, old, *item, move);
  }
  VEC_FOR (enumeration, &new->enums)
    if (!model_dialect_with(comparison->old, (*enumeration)->name))
      comparison_add(comparison,
                     (Change){CHANGE_ADDED, SUBJECT_ENUM,
                              whole_name(arena, new, (*enumeration)->name), .summary = "new"});
}
