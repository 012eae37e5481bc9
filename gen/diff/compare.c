#include "diff/compare.h"

#include "model/cpp_builder.h"

#include <string.h>

static Change *new_change(Arena *arena, Changes *changes, Change change) {
  VEC_PUSH(arena, changes, arena_copy(arena, &change, sizeof change));
  return changes->items[changes->count - 1];
}

Change *comparison_add(Comparison *comparison, Change change) {
  return new_change(comparison->arena, &comparison->changes, change);
}

Change *add_change(Arena *arena, Transition *transition, ChangeKind kind, bool breaking,
                   const char *summary) {
  Change change = {.kind = kind,
                   .subject_kind = transition->old->kind,
                   .subject = transition->old->name,
                   .breaking = breaking,
                   .summary = summary,
                   .old_location = transition->old->location,
                   .new_location = transition->new ? transition->new->location : NO_LOCATION};
  bool is_about_calls = breaking && (kind == CHANGE_REMOVED || kind == CHANGE_SIGNATURE);
  VEC_FOR (migration, &transition->migrations)
    if (is_about_calls && !change.advice)
      change.advice = (*migration)->advice;
  return new_change(arena, &transition->changes, change);
}

static void compare_classes(Arena *arena, Transition *transition) {
  const Op *old = transition->old->op, *new = transition->new->op;
  if (text_equal(old->cpp_class, new->cpp_class) || !text_equal(old->name, new->name))
    return;
  Change *change =
      add_change(arena, transition, CHANGE_RENAMED, true,
                 text_format(arena, "the C++ class %s becomes %s", old->cpp_class, new->cpp_class));
  change->replacement = new->cpp_class;
  change->is_of_class = true;
}

// An op's C++ builder can change even when its text does not.
static void compare_op_builders(Arena *arena, Transition *transition) {
  VEC_FOR (change, &transition->changes)
    if ((*change)->breaking && (*change)->kind != CHANGE_RENAMED && (*change)->kind < CHANGE_SYNTAX)
      return;
  if (!builder_changes(transition))
    return;
  Change *change = add_change(arena, transition, CHANGE_SIGNATURE, true, "its builder changes");
  change->before = cpp_builder_text(arena, transition->old->op);
  change->after = cpp_builder_text(arena, transition->new->op);
  change->is_of_class = true;
}

static void compare_pair(Comparison *comparison, Transition *transition) {
  Arena *arena = comparison->arena;
  if (transition->new) {
    transition_map_slots(arena, transition);
    compare_signatures(arena, transition);
    if (transition->old->op) {
      compare_op_builders(arena, transition);
      compare_classes(arena, transition);
      compare_syntax(arena, transition);
    }
    compare_properties(arena, transition);
    compare_availability(comparison, transition);
  }
  if (transition->changes.count || transition->old->op)
    map_put(arena, &comparison->transitions, transition->old->name, transition);
  VEC_FOR (change, &transition->changes)
    VEC_PUSH(arena, &comparison->changes, *change);
}

static bool is_renamed_to(const Transitions *gone, const Subject *subject) {
  VEC_FOR (transition, gone)
    if ((*transition)->new == subject && transition_has_change(*transition, CHANGE_RENAMED))
      return true;
  return false;
}

// Both lists are sorted by name.
static void compare_lists(Comparison *comparison, const Subjects *old, const Subjects *new,
                          const Migrations *migrations) {
  Arena *arena = comparison->arena;
  Transitions all = {0}, gone = {0};
  Subjects added = {0};
  size_t next = 0;
  VEC_FOR (subject, old) {
    while (next < new->count && strcmp(new->items[next]->name, (*subject)->name) < 0)
      VEC_PUSH(arena, &added, new->items[next++]);
    Transition *transition = ARENA_NEW(arena, Transition);
    *transition = (Transition){*subject, .migrations = migrations_for(arena, migrations, *subject)};
    if (next < new->count && text_equal(new->items[next]->name, (*subject)->name))
      transition->new = new->items[next++];
    else
      VEC_PUSH(arena, &gone, transition);
    VEC_PUSH(arena, &all, transition);
  }
  while (next < new->count)
    VEC_PUSH(arena, &added, new->items[next++]);
  find_successors(comparison, &gone, new, &added);
  VEC_FOR (transition, &all)
    compare_pair(comparison, *transition);
  VEC_FOR (subject, &added)
    if (!is_renamed_to(&gone, *subject))
      comparison_add(comparison,
                     (Change){CHANGE_ADDED, (*subject)->kind, (*subject)->name, .summary = "new",
                              .after = subject_signature(arena, *subject),
                              .new_location = (*subject)->location});
}

static Subjects intrinsics_of(Arena *arena, const Model *model) {
  Subjects subjects = {0};
  VEC_FOR (intrinsic, &model->intrinsics)
    VEC_PUSH(arena, &subjects, subject_of_intrinsic(arena, *intrinsic));
  return subjects;
}

// What a lock of version 1 does not say is taken from the other LLVM, where what it does say is the
// same there. Else the gaps would pass for changes.
static const Op *completed(Arena *arena, const Op *op, const Op *other) {
  if (!op->is_from_first_lock || !other || other->is_from_first_lock)
    return op;
  Op *copy = arena_copy(arena, op, sizeof *op);
  copy->infers_results = other->infers_results && op->results.count == other->results.count;
  if (text_equal(op->assembly_format, other->assembly_format))
    copy->is_strict = other->is_strict;
  copy->custom_builders = other->custom_builders;
  copy->arguments = (OpValues){0};
  VEC_FOR (item, &op->arguments) {
    OpValue value = *item;
    int index = op_value_index(&other->arguments, value.name);
    const OpValue *same = index < 0 ? NULL : &other->arguments.items[index];
    if (same && value.is_attribute && text_equal(value.description, same->description)) {
      value.is_property = same->is_property;
      value.cpp_type = same->cpp_type;
      value.bits = same->bits;
    }
    VEC_PUSH(arena, &copy->arguments, value);
  }
  return copy;
}

static Subjects ops_of(Catalog *catalog, const Dialect *dialect, const Dialect *other) {
  Arena *arena = catalog->arena;
  Subjects subjects = {0};
  VEC_FOR (op, &dialect->ops)
    VEC_PUSH(arena, &subjects,
             catalog_subject(catalog, NULL, NULL,
                             completed(arena, *op, dialect_op(other, (*op)->name))));
  return subjects;
}

static Subjects builtins_of(Arena *arena, const Model *model) {
  Subjects subjects = {0};
  VEC_FOR (builtin, &model->builtins)
    VEC_PUSH(arena, &subjects, subject_of_builtin(arena, *builtin));
  return subjects;
}

static const Chip *chip_in(const Model *model, const Chip *other) {
  VEC_FOR (chip, &model->chips)
    if ((*chip)->in_llvm && text_equal((*chip)->name, other->name))
      return *chip;
  return NULL;
}

// Both lists are sorted.
static Strings missing_from(Arena *arena, const Strings *names, const Strings *others) {
  Strings missing = {0};
  size_t other = 0;
  VEC_FOR (name, names) {
    while (other < others->count && strcmp(others->items[other], *name) < 0)
      ++other;
    if (other == others->count || strcmp(others->items[other], *name) != 0)
      VEC_PUSH(arena, &missing, *name);
  }
  return missing;
}

static void add_mnemonics(Comparison *comparison, const Chip *chip, const char *verb,
                          Strings names) {
  enum { MOST_NAMED = 8 };
  if (!names.count)
    return;
  Arena *arena = comparison->arena;
  Strings named = {names.items, names.count < MOST_NAMED ? names.count : MOST_NAMED, 0};
  const char *rest = named.count < names.count
                         ? text_format(arena, " and %zu more", names.count - named.count)
                         : "";
  comparison_add(comparison, (Change){CHANGE_AVAILABILITY, SUBJECT_CHIP, chip->name, false,
                                      text_format(arena, "its assembler %s %s%s", verb,
                                                  strings_join(arena, &named, ", "), rest),
                                      .instructions = names});
}

static void compare_assemblers(Comparison *comparison) {
  Arena *arena = comparison->arena;
  const BackEnd *old = model_known_back_end(comparison->old),
                *new = model_known_back_end(comparison->new);
  if (!old || !new || text_equal(old->digest, new->digest))
    return;
  VEC_FOR (pair, &comparison->common_chips) {
    const Chip *earlier = back_end_chip(old, pair->old->name),
               *later = back_end_chip(new, pair->new->name);
    if (!earlier || !later)
      continue;
    Strings before = back_end_mnemonics(arena, old, earlier),
            after = back_end_mnemonics(arena, new, later);
    add_mnemonics(comparison, later, "loses", missing_from(arena, &before, &after));
    add_mnemonics(comparison, later, "gains", missing_from(arena, &after, &before));
  }
}

static void compare_chips(Comparison *comparison) {
  Arena *arena = comparison->arena;
  VEC_FOR (old, &comparison->old->chips)
    if ((*old)->in_llvm && !chip_in(comparison->new, *old)) {
      Change *change =
          comparison_add(comparison, (Change){CHANGE_AVAILABILITY, SUBJECT_CHIP, (*old)->name, true,
                                              .summary = "no longer a target"});
      VEC_PUSH(arena, &comparison->watches, (Watch){WATCH_WORD, (*old)->name, .change = change});
    }
  VEC_FOR (new, &comparison->new->chips) {
    const Chip *old = chip_in(comparison->old, *new);
    if ((*new)->in_llvm && old)
      VEC_PUSH(arena, &comparison->common_chips, (ChipPair){old, *new});
    else if ((*new)->in_llvm)
      comparison_add(comparison, (Change){CHANGE_AVAILABILITY, SUBJECT_CHIP, (*new)->name, false,
                                          .summary = "now a target"});
  }
}

// Where the old tree lacks the header, the change is listed only if sources turn out to have it.
static void compare_builders(Comparison *comparison) {
  BuilderCreate old = comparison->old->builder_create, new = comparison->new->builder_create;
  if (new < CREATE_DEPRECATED || new <= old)
    return;
  Changes unlisted = {0};
  comparison->lists_builder_create = old != CREATE_UNKNOWN;
  comparison->builder_create = new_change(
      comparison->arena, comparison->lists_builder_create ? &comparison->changes : &unlisted,
      (Change){CHANGE_SYNTAX, SUBJECT_FUNCTION, "mlir::OpBuilder::create", new == CREATE_REMOVED,
               .summary = builder_create_name(new), .before = "builder.create<Op>(...)",
               .after = "Op::create(builder, ...)", .replacement = "Op::create"});
}

bool model_lacks_dialect(const Model *model, const char *name) {
  return model->all_dialects.count && !strings_contain(&model->all_dialects, name);
}

static void add_ops(Comparison *comparison, const Migrations *migrations) {
  static const Dialect none;
  VEC_FOR (dialect, &comparison->old->dialects) {
    const Dialect *successor = model_dialect(comparison->new, (*dialect)->name);
    if (!successor && !model_lacks_dialect(comparison->new, (*dialect)->name))
      continue;
    Subjects before = ops_of(&comparison->old_subjects, *dialect, successor);
    Subjects after = ops_of(&comparison->new_subjects, successor ? successor : &none, *dialect);
    compare_lists(comparison, &before, &after, migrations);
    if (successor)
      compare_cpp_names(comparison, *dialect, successor);
  }
}

static Comparison *comparison_of(Arena *arena, const Model *old, const Model *new,
                                 const Migrations *migrations) {
  Comparison *comparison = ARENA_NEW(arena, Comparison);
  *comparison = (Comparison){.arena = arena,
                             .old = old,
                             .new = new,
                             .old_subjects = {arena, .model = old},
                             .new_subjects = {arena, .model = new},
                             .migrations = *migrations};
  return comparison;
}

Comparison *compare_dialects(Arena *arena, const Model *old, const Model *new,
                             const Migrations *migrations) {
  Comparison *comparison = comparison_of(arena, old, new, migrations);
  add_ops(comparison, migrations);
  return comparison;
}

Comparison *compare_models(Arena *arena, const Model *old, const Model *new,
                           const Migrations *migrations) {
  Comparison *comparison = comparison_of(arena, old, new, migrations);
  comparison->has_one_back_end =
      !model_known_back_end(old) != !model_known_back_end(new) &&
      text_equal(old->measurement.fingerprint, new->measurement.fingerprint);
  compare_chips(comparison);
  compare_assemblers(comparison);
  // Intrinsics come first, since ops and builtins follow their successors.
  Subjects before = intrinsics_of(arena, old), after = intrinsics_of(arena, new);
  compare_lists(comparison, &before, &after, migrations);
  add_ops(comparison, migrations);
  if (old->has_builtins && new->has_builtins) {
    before = builtins_of(arena, old);
    after = builtins_of(arena, new);
    compare_lists(comparison, &before, &after, migrations);
  }
  compare_builders(comparison);
  compare_declarations(comparison, &old->helpers, &new->helpers);
  compare_declarations(comparison, &old->passes, &new->passes);
  changes_sort(&comparison->changes);
  return comparison;
}
