#include "migrate/migrate.h"

#include "migrate/objections.h"
#include "migrate/rewrite.h"
#include "migrate/values.h"
#include "model/python_binding.h"

#include <ctype.h>

enum { LONGEST_QUOTE = 200 };

static bool names_class(const Use *use) {
  return use->kind == USE_OP_CLASS || use->kind == USE_OP_RECORD;
}

// The old name of what the use stands for, or null.
static const char *subject_of_use(Arena *arena, const Comparison *comparison, const Use *use) {
  if (use->kind == USE_BINDING) {
    const Dialect *dialect = model_dialect(comparison->old, use->dialect->name);
    const Op *op = python_binding_named(arena, dialect, use->name).op;
    return op ? op->name : NULL;
  }
  if (names_class(use)) {
    const Op *op = use_op(comparison->old, use);
    return op ? op->name : NULL;
  }
  if (use->kind == USE_OP || use->kind == USE_BUILTIN)
    return use->name;
  // A new name may look like an old one with a suffix.
  const Intrinsic *old = use_intrinsic(comparison->old, use);
  const Intrinsic *new = use_intrinsic(comparison->new, use);
  if (!old || !new || text_equal(old->name, new->name))
    return old ? old->name : NULL;
  // And an old name may be a new one with a suffix, as `fadd.v2bf16` is.
  const char *rest = text_after(old->name, new->name);
  Type type;
  return rest && !type_parse_mangled(slice_of(rest + 1), &type) ? old->name : NULL;
}

static void add_site(Comparison *comparison, Change *change, Editor *editor, HitState state,
                     const char *reason) {
  Arena *arena = comparison->arena;
  Map *texts = &comparison->site_texts;
  Slice text = editor->file->text;
  const Use *use = editor->use;
  // The end of the line is not looked for, since one line may hold many sites.
  size_t start = use->name_span.start + 1 - (size_t)use->column;
  start += strspn(text.data + start, " \t");
  Slice head = {text.data, start + strnlen(text.data + start, LONGEST_QUOTE)};
  Span line = span_trimmed(text, (Span){start, line_at(head, start).end});
  VEC_PUSH(arena, &change->hits,
           (Hit){{map_intern(arena, texts, slice_of(editor->file->path)), use->line, use->column},
                 state,
                 state == HIT_LEFT ? map_intern(arena, texts, slice_of(reason)) : NULL,
                 span_text(arena, text, line)});
  if (editor->writes)
    VEC_PUSH(editor->file_arena, &editor->hits,
             (SitePlace){change, change->hits.count - 1, use->name_span.start});
}

static void rename_class(const Comparison *comparison, Editor *editor) {
  const char *old = editor->transition->old->op->cpp_class;
  const char *new = editor->transition->new->op->cpp_class;
  Span name = editor->use->name_span;
  if (!text_equal(old, new) && use_op(comparison->new, editor->use))
    editor_refuse(editor, "its class is now %s, and %s is another op's", new, old);
  editor_replace(editor, (Span){name.end - strlen(old), name.end}, new);
}

// MLIR inside a string goes on after the name with an operand, a number or a parenthesis.
static bool is_op_text(const Editor *editor) {
  const char *rest = editor->file->text.data + editor->use->name_span.end;
  rest += strspn(rest, " ");
  return !editor->use->in_string || (!editor->use->is_whole_string &&
                                     (isdigit((unsigned char)*rest) || strchr("%(-\\", *rest)));
}

static bool changes_op_text(const Transition *transition) {
  return transition_has_change(transition, CHANGE_SIGNATURE) ||
         transition_has_change(transition, CHANGE_SYNTAX) ||
         transition_has_change(transition, CHANGE_REMOVED);
}

// A version 1 lock does not tell how an enum is written, so only a use can show that change.
static bool has_enum_of_unknown_syntax(const Op *op) {
  VEC_FOR (value, &op->arguments)
    VEC_FOR (enumeration, &value->enums)
      if (!(*enumeration)->format)
        return true;
  return false;
}

// Unchanged ops are parsed too, so that we report every use that the new MLIR will refuse.
static bool needs_parse(const Use *use, const Transition *transition) {
  if (use->kind != USE_OP || use->form == FORM_NAME || !transition->new)
    return false;
  return changes_op_text(transition) || has_enum_of_unknown_syntax(transition->old->op) ||
         (!use->check_lines.count && !use->negated);
}

static void migrate_op(Editor *editor) {
  const Transition *transition = editor->transition;
  editor_replace(editor, editor->use->name_span, transition->new->name);
  if (needs_parse(editor->use, transition))
    rewrite_op(editor);
  else if (changes_op_text(transition) && is_op_text(editor))
    editor_refuse(editor, "it changes, and only MLIR files and FileCheck lines are rewritten");
}

static void migrate_use(const Comparison *comparison, Editor *editor) {
  const Transition *transition = editor->transition;
  const Use *use = editor->use;
  if (!transition->new) {
    const Change *change = transition->changes.items[0];
    editor_refuse(editor, "%s%s%s", change->replacement ? "it is gone; " : "it is ",
                  change->summary, change->replacement ? ", but no migration says so" : "");
    return;
  }
  bool keeps_name = text_equal(transition->old->name, transition->new->name);
  bool keeps_signature = !transition_has_change(transition, CHANGE_SIGNATURE) &&
                         !transition_has_change(transition, CHANGE_REMOVED);
  if (!keeps_name && use->partial && !editor_in_pattern(editor))
    editor_refuse(editor, "the rest of its name is put together elsewhere");
  if (use->kind == USE_INTRINSIC) {
    rewrite_intrinsic_call(editor);
  } else if (use->kind == USE_OP) {
    migrate_op(editor);
  } else if (use->kind == USE_BINDING) {
    rewrite_binding(editor);
  } else if (names_class(use)) {
    rename_class(comparison, editor);
    rewrite_op_class(editor);
  } else if (use->kind == USE_BUILTIN) {
    editor_replace(editor, use->name_span, transition->new->name);
    if (!keeps_signature)
      rewrite_builtin_call(editor);
  } else {
    editor_replace(editor, use->name_span, transition->new->intrinsic->enum_name);
    if (!keeps_signature)
      editor_refuse(editor, "its signature is now %s",
                    subject_signature(editor->arena, transition->new));
  }
}

static bool concerns(const Change *change, const Use *use) {
  return names_class(use) || use->kind == USE_BINDING ? change->kind != CHANGE_SYNTAX
                                                      : !change->is_of_class;
}

// Whether an edit of the source can fix it.
static bool is_about_text(const Change *change) {
  return change->kind <= CHANGE_SYNTAX;
}

static HitState end_site(const Migrator *migrator, Editor *editor) {
  bool is_hit = editor->reason || editor->edits.count;
  if (editor->edits.count && editor->use->is_implied && !editor->suits_any_op)
    editor_refuse(
        editor, "it changes, and its namespace is not written out, so it may mean something else");
  if (is_hit && migrator->project_defines(migrator->context, editor->use))
    editor->reason = "the project defines the same name, which this may mean";
  return editor_end(editor);
}

// For a site that no listed change accounts for.
static void add_unforeseen_site(Comparison *comparison, Editor *editor, HitState state) {
  const Subject *op = editor->transition->old;
  MapEntry *entry = map_entry(comparison->arena, &comparison->unforeseen, slice_of(op->name));
  if (!entry->value) {
    Change change = {CHANGE_SYNTAX,
                     SUBJECT_OP,
                     op->name,
                     true,
                     .summary = "a use does not fit its syntax",
                     .old_location = op->location,
                     .new_location = editor->transition->new->location};
    entry->value = arena_copy(comparison->arena, &change, sizeof change);
    VEC_PUSH(comparison->arena, &comparison->changes, entry->value);
    changes_sort(&comparison->changes);
  }
  add_site(comparison, entry->value, editor, state, editor->reason);
}

static void judge_use(const Migrator *migrator, Editor *editor, const Use *use,
                      const Transition *transition) {
  bool is_broken = false, is_changed = false;
  VEC_FOR (change, &transition->changes)
    if (concerns(*change, use) && is_about_text(*change)) {
      is_broken |= (*change)->breaking;
      is_changed = true;
    }
  editor_begin(editor, use, transition);
  // An op's Python binding can change even when its text does not.
  bool is_binding = use->kind == USE_BINDING;
  if (is_changed || needs_parse(use, transition) || (is_binding && transition->new))
    migrate_use(migrator->comparison, editor);
  HitState state = end_site(migrator, editor);
  if ((use->kind == USE_OP || is_binding) &&
      (state == HIT_LEFT ? !is_broken : state && !is_changed) &&
      !migrator->project_defines(migrator->context, use))
    add_unforeseen_site(migrator->comparison, editor, state);
  VEC_FOR (item, &transition->changes) {
    Change *change = *item;
    if (!concerns(change, use))
      continue;
    const char *objection = change->breaking && !is_about_text(change)
                                ? objection_to_use(migrator, editor, change)
                                : NULL;
    if (!change->breaking)
      add_site(migrator->comparison, change, editor,
               is_about_text(change) && !is_broken && state == HIT_FIXED ? state
                                                                         : HIT_NEEDS_NO_EDIT,
               NULL);
    else if (objection)
      add_site(migrator->comparison, change, editor, HIT_LEFT, objection);
    else if (is_about_text(change) && state != HIT_NEEDS_NO_EDIT)
      add_site(migrator->comparison, change, editor, state, editor->reason);
  }
}

static void judge_builder(const Migrator *migrator, Editor *editor, const Use *use) {
  Comparison *comparison = migrator->comparison;
  editor_begin(editor, use, NULL);
  if (!is_builder_create(editor))
    return;
  rewrite_builder_create(editor);
  editor->suits_any_op = true;
  HitState state = end_site(migrator, editor);
  Change *change = comparison->builder_create;
  if (!change->hits.count && comparison->old->builder_create == CREATE_UNKNOWN) {
    VEC_PUSH(comparison->arena, &comparison->changes, change);
    changes_sort(&comparison->changes);
  }
  add_site(comparison, change, editor, state, editor->reason);
}

static void judge_parameter(const Migrator *migrator, Editor *editor, const Use *use) {
  editor_begin(editor, use, NULL);
  const Transition *transition = rewrite_op_parameter(editor, migrator->comparison);
  Use instance = *use->instances->items;
  VEC_FOR (each, use->instances)
    instance.is_implied |= each->is_implied;
  editor->use = &instance;
  HitState state = end_site(migrator, editor);
  editor->use = use;
  for (size_t i = 0; transition && state != HIT_NEEDS_NO_EDIT && i < transition->changes.count;
       ++i) {
    Change *change = transition->changes.items[i];
    if (change->breaking && (change->kind == CHANGE_SIGNATURE || change->kind == CHANGE_REMOVED))
      add_site(migrator->comparison, change, editor, state, editor->reason);
  }
}

static void judge_watched(const Migrator *migrator, Editor *editor, const Use *use) {
  Change *change = use->watch->change;
  editor_begin(editor, use, NULL);
  if (use->watch->replacement)
    editor_replace(editor, use->name_span, use->watch->replacement);
  else if (use->watch->kind == WATCH_DEFAULT)
    editor_refuse(editor, "it is not given %s, which has no default any more", use->watch->word);
  else if (change->breaking && change->before)
    editor_refuse(editor, "it is now %s", change->after);
  else if (change->breaking)
    editor_refuse(editor, "it is %s", change->summary);
  HitState state = editor_end(editor);
  add_site(migrator->comparison, change, editor, state, editor->reason);
}

static void judge_enum(const Migrator *migrator, Editor *editor, const Use *use) {
  const EnumMove *move =
      map_get(&migrator->comparison->enum_moves,
              text_format(editor->arena, "%s::%s", use->dialect->cpp_namespace, use->name));
  if (!move)
    return;
  editor_begin(editor, use, NULL);
  rewrite_enum(editor, move);
  if (use->is_adaptive && editor->edits.count)
    editor_refuse(editor, "it %s, and %s", move->change->summary, ADAPTIVE_REASON);
  HitState state = end_site(migrator, editor);
  if (state != HIT_NEEDS_NO_EDIT)
    add_site(migrator->comparison, move->change, editor, state, editor->reason);
}

// A file's own record, or a label that looks for a function that is named after the op.
static bool is_own_name(const Editor *editor, const Use *use) {
  const SourceFile *file = editor->file;
  if (use->kind == USE_OP_RECORD)
    return token_is(file->tokens, token_index_at(file->tokens, use->span.start) - 1, "def");
  return use->kind == USE_OP && use->check_lines.count &&
         text_equal(use->check_lines.items[0].directive, "LABEL") &&
         slice_contains(file->text, text_format(editor->arena, "@%s", use->name));
}

static void judge_any_use(const Migrator *migrator, Editor *editor, const Use *use) {
  const Comparison *comparison = migrator->comparison;
  if (use->kind == USE_OP_PARAMETER || use->kind == USE_WATCHED) {
    (use->watch ? judge_watched : judge_parameter)(migrator, editor, use);
    return;
  }
  if (use->kind == USE_BINDING && use->partial) {
    editor_begin(editor, use, NULL);
    const Transition *changed = changed_binding_with_prefix(editor, comparison);
    if (changed)
      judge_use(migrator, editor, use, changed);
    return;
  }
  const char *name = subject_of_use(editor->arena, comparison, use);
  if (!name && (use->kind == USE_OP_CLASS || use->kind == USE_BINDING))
    judge_enum(migrator, editor, use);
  const Transition *transition = name ? map_get(&comparison->transitions, name) : NULL;
  bool may_be_created = comparison->builder_create && use->kind == USE_OP_CLASS &&
                        (name || use_op(comparison->new, use));
  if ((!transition && !may_be_created) || is_own_name(editor, use))
    return;
  if (transition)
    judge_use(migrator, editor, use, transition);
  if (may_be_created)
    judge_builder(migrator, editor, use);
}

// An edit may depend on a name in a later batch, so this takes a pass of its own.
static void note_names(Comparison *comparison, Editor *editor) {
  const SourceFile *file = editor->file;
  for (Uses uses = file->uses; uses.count; uses = source_file_next_uses(file))
    VEC_FOR (use, &uses) {
      comparison->sources_name_op_class |= use->kind == USE_OP_CLASS;
      if (use->check_lines.count)
        continue;
      if (use->form == FORM_DECLARATION)
        editor_take_name(editor, use->name);
      if (use->kind == USE_OP)
        map_intern(editor->file_arena, &editor->ops, slice_of(use->name));
    }
  source_file_restart(file);
}

// To where they are once the edits are made. The sites and the edits are in the order of the text.
static void move_sites(const Editor *editor) {
  Slice edited = edits_apply(editor->file_arena, editor->file->text, &editor->accepted);
  LineCounter counter = line_counter_start(edited);
  size_t next = 0, added = 0, removed = 0;
  VEC_FOR (place, &editor->hits) {
    for (; next < editor->accepted.count && editor->accepted.items[next].span.end <= place->offset;
         ++next) {
      Edit edit = editor->accepted.items[next];
      added += strlen(edit.text);
      removed += edit.span.end - edit.span.start;
    }
    // A site that an edit takes out is where that edit is.
    size_t offset = place->offset;
    if (next < editor->accepted.count && editor->accepted.items[next].span.start < offset)
      offset = editor->accepted.items[next].span.start;
    offset += added - removed;
    Location *location = &place->change->hits.items[place->index].location;
    location->line = line_counter_advance(&counter, offset);
    location->column = (int)(offset - counter.line_start) + 1;
  }
}

Edits migrate_file(Arena *arena, const Migrator *migrator, const SourceFile *file) {
  Comparison *comparison = migrator->comparison;
  Editor editor = {.file = file,
                   .targets = &migrator->targets,
                   .old = comparison->old,
                   .enums = &comparison->enum_names,
                   .writes = migrator->writes,
                   .file_arena = arena};
  note_names(comparison, &editor);
  for (Uses uses = file->uses; uses.count; uses = source_file_next_uses(file)) {
    editor.arena = arena_create();
    VEC_FOR (use, &uses)
      judge_any_use(migrator, &editor, use);
    arena_destroy(editor.arena);
  }
  editor.arena = arena;
  remove_unused_constants(&editor);
  edits_sort(&editor.accepted);
  if (editor.accepted.count && editor.hits.count)
    move_sites(&editor);
  return editor.accepted;
}
