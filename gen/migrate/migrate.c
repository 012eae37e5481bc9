#include "migrate/migrate.h"

#include "migrate/objections.h"
#include "migrate/write/values.h"
#include "migrate/write/write.h"

#include <ctype.h>

enum { LONGEST_QUOTE = 200 };

static bool names_class(const Site *site) {
  return site->kind == SITE_OP_CLASS || site->kind == SITE_OP_RECORD;
}

static const Subject *subject_in_new(Comparison *comparison, const Editor *editor,
                                     const Site *site) {
  return site_subject_in(editor->arena, &comparison->new_subjects, site);
}

// A new intrinsic's name may look like an old one with a suffix. And an old name may be a new one
// with a suffix, as `fadd.v2bf16` is.
static bool has_new_name(Comparison *comparison, const Editor *editor, const Site *site) {
  const Subject *new =
      site->kind == SITE_INTRINSIC ? subject_in_new(comparison, editor, site) : NULL;
  if (!new || text_equal(site->subject->name, new->name))
    return false;
  const char *rest = text_after(site->subject->name, new->name);
  Type type;
  return !rest || type_parse_mangled(slice_of(rest + 1), &type);
}

static void add_hit(Comparison *comparison, Change *change, Editor *editor, HitState state,
                    const char *reason) {
  Arena *arena = comparison->arena;
  Map *texts = &comparison->site_texts;
  Slice text = editor->file->text;
  const Site *site = editor->site;
  // The end of the line is not looked for, since one line may hold many sites.
  size_t start = site->name_span.start + 1 - (size_t)site->column;
  start += strspn(text.data + start, " \t");
  Slice head = {text.data, start + strnlen(text.data + start, LONGEST_QUOTE)};
  Span line = span_trimmed(text, (Span){start, line_at(head, start).end});
  Hit hit = {{map_intern(arena, texts, slice_of(editor->file->path)), site->line, site->column},
             state,
             state == HIT_LEFT ? map_intern(arena, texts, slice_of(reason)) : NULL,
             span_text(arena, text, line)};
  if (state == HIT_LEFT)
    refusals_mark_listed(editor->refusals, site->line
                                               ? (Span){site->name_span.start, site->span.end}
                                               : site->name_span);
  VEC_PUSH(editor->file_arena, &editor->hits,
           (FoundHit){change, hit, site->name_span.start, editor->hits.count});
}

static void rename_class(Comparison *comparison, Editor *editor) {
  const char *old = editor->transition->old->op->cpp_class;
  const char *new = editor->transition->new->op->cpp_class;
  Span name = editor->site->name_span;
  if (!text_equal(old, new) && subject_in_new(comparison, editor, editor->site))
    editor_refuse(editor, "its class is now %s, and %s is another op's", new, old);
  editor_replace(editor, (Span){name.end - strlen(old), name.end}, new);
}

// MLIR inside a string goes on after the name with an operand, a number or a parenthesis.
static bool is_op_text(const Editor *editor) {
  const char *rest = editor->file->text.data + editor->site->name_span.end;
  rest += strspn(rest, " ");
  return !editor->site->quoting || (editor->site->quoting == QUOTING_IN_STRING &&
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
static bool needs_parse(const Site *site, const Transition *transition) {
  if (site->kind != SITE_OP || site->form == FORM_NAME || !transition->new)
    return false;
  return changes_op_text(transition) || has_enum_of_unknown_syntax(transition->old->op) ||
         (!site->pattern && !site->is_negated);
}

static void rewrite_op_site(Editor *editor) {
  const Transition *transition = editor->transition;
  if (!text_equal(transition->old->name, transition->new->name))
    editor_replace(editor, editor->site->name_span, transition->new->name);
  if (needs_parse(editor->site, transition))
    rewrite_op(editor);
  else if (changes_op_text(transition) && is_op_text(editor))
    editor_refuse(editor, "it changes, and only MLIR files and FileCheck lines are rewritten");
}

static void rewrite_site(Comparison *comparison, Editor *editor) {
  const Transition *transition = editor->transition;
  const Site *site = editor->site;
  if (!transition->new) {
    const Change *change = transition->changes.items[0];
    editor_refuse(editor, "%s%s%s", change->replacement ? "it is gone; " : "it is ",
                  change->summary, change->replacement ? ", but no migration says so" : "");
    return;
  }
  bool keeps_name = text_equal(transition->old->name, transition->new->name);
  bool keeps_signature = !transition_has_change(transition, CHANGE_SIGNATURE) &&
                         !transition_has_change(transition, CHANGE_REMOVED);
  if (!keeps_name && site->is_partial && !editor->site->pattern)
    editor_refuse(editor, "the rest of its name is put together elsewhere");
  if (site->kind == SITE_INTRINSIC) {
    rewrite_intrinsic_call(editor);
  } else if (site->kind == SITE_OP) {
    rewrite_op_site(editor);
  } else if (transition_recasts(transition)) {
    editor_refuse(editor, "it is now written as %s", transition->new->name);
  } else if (site->kind == SITE_BINDING) {
    rewrite_binding(editor);
  } else if (names_class(site)) {
    rename_class(comparison, editor);
    rewrite_op_class(editor);
  } else if (site->kind == SITE_BUILTIN) {
    editor_replace(editor, site->name_span, transition->new->name);
    if (!keeps_signature)
      rewrite_builtin_call(editor);
  } else {
    editor_replace(editor, site->name_span, transition->new->intrinsic->enum_name);
    if (!keeps_signature)
      editor_refuse(editor, "its signature is now %s",
                    subject_signature(editor->arena, transition->new));
  }
}

static bool concerns(const Change *change, const Site *site) {
  return names_class(site) || site->kind == SITE_BINDING ? change->kind != CHANGE_SYNTAX
                                                         : !change->is_of_class;
}

// Whether an edit of the source can fix it.
static bool is_about_text(const Change *change) {
  return change->kind <= CHANGE_SYNTAX;
}

static HitState end_site(const Migrator *migrator, Editor *editor) {
  bool is_hit = editor->reason || editor->edits.count;
  if (editor->edits.count && editor->site->cpp->is_implied && !editor->suits_any_op)
    editor_refuse(
        editor, "it changes, and its namespace is not written out, so it may mean something else");
  if (is_hit && project_defines(migrator->own_names, editor->site))
    editor->reason = "the project defines the same name, which this may mean";
  return editor_end(editor);
}

// The comparison's own copy, which is made when the subject first needs it.
static Change *late_change(Comparison *comparison, Map *by_subject, Change change) {
  MapEntry *entry = map_entry(comparison->arena, by_subject, slice_of(change.subject));
  if (!entry->value) {
    entry->value = arena_copy(comparison->arena, &change, sizeof change);
    VEC_PUSH(comparison->arena, &comparison->changes, entry->value);
    changes_sort(&comparison->changes);
  }
  return entry->value;
}

// For a site that no listed change accounts for.
static void add_unforeseen_hit(Comparison *comparison, Editor *editor, HitState state) {
  const Subject *op = editor->transition->old;
  Change change = {CHANGE_SYNTAX,
                   SUBJECT_OP,
                   op->name,
                   true,
                   .summary = "a use does not fit its syntax",
                   .old_location = op->location,
                   .new_location = editor->transition->new->location};
  add_hit(comparison, late_change(comparison, &comparison->unforeseen, change), editor, state,
          editor->reason);
}

// It gets its line when the file is done.
static void list_place(Comparison *comparison, Change *change, Editor *editor, Span place,
                       const char *reason) {
  const Site *site = editor->site;
  editor->site =
      &(Site){.name_span = place,
              .column = (int)(place.start - line_at(editor->file->text, place.start).start) + 1};
  add_hit(comparison, change, editor, HIT_LEFT, reason);
  editor->site = site;
}

// Other lines than the site's own, which its change breaks.
static void list_lines(Comparison *comparison, Editor *editor, Spans places, const char *reason) {
  Change *change = NULL;
  VEC_FOR (each, &editor->transition->changes)
    if (!change && (*each)->breaking && concerns(*each, editor->site))
      change = *each;
  for (size_t i = 0; change && i < places.count; ++i)
    list_place(comparison, change, editor, places.items[i], reason);
}

static void list_refusals(Comparison *comparison, Editor *editor) {
  VEC_FOR (refusal, &editor->refusals->list) {
    if (refusal->is_listed)
      continue;
    Change change = {CHANGE_SYNTAX, refusal->subject_kind, refusal->subject, true,
                     .summary = "the new LLVM refuses a use"};
    list_place(comparison, late_change(comparison, &comparison->refused, change), editor,
               refusal->span,
               text_format(editor->arena, "%s refuses it: %s", refusal->program, refusal->words));
  }
}

static void migrate_subject(const Migrator *migrator, Editor *editor, const Site *site,
                            const Transition *transition) {
  bool is_broken = false, is_changed = false;
  VEC_FOR (change, &transition->changes)
    if (concerns(*change, site) && is_about_text(*change)) {
      is_broken |= (*change)->breaking;
      is_changed = true;
    }
  editor_begin(editor, site, transition);
  // An op's Python binding can change even when its text does not.
  bool is_binding = site->kind == SITE_BINDING;
  if (is_changed || needs_parse(site, transition) || (is_binding && transition->new))
    rewrite_site(migrator->comparison, editor);
  HitState state = end_site(migrator, editor);
  if (site->pattern && site->kind == SITE_OP)
    list_lines(migrator->comparison, editor, stale_captures(editor),
               "it captures a constant, which may be gone now that the op takes an attribute");
  list_lines(migrator->comparison, editor, editor->closing_checks,
             "it checks an attribute after a region, which is written in another way now");
  if ((site->kind == SITE_OP || is_binding) &&
      (state == HIT_LEFT ? !is_broken : state && !is_changed) &&
      !project_defines(migrator->own_names, site))
    add_unforeseen_hit(migrator->comparison, editor, state);
  VEC_FOR (item, &transition->changes) {
    Change *change = *item;
    if (!concerns(change, site))
      continue;
    const char *objection = change->breaking && !is_about_text(change)
                                ? objection_to_site(migrator, editor, change)
                                : NULL;
    if (!change->breaking)
      add_hit(migrator->comparison, change, editor,
              is_about_text(change) && !is_broken && state == HIT_FIXED ? state : HIT_NEEDS_NO_EDIT,
              NULL);
    else if (objection)
      add_hit(migrator->comparison, change, editor, HIT_LEFT, objection);
    else if (is_about_text(change) && state != HIT_NEEDS_NO_EDIT)
      add_hit(migrator->comparison, change, editor, state, editor->reason);
  }
}

static void migrate_builder(const Migrator *migrator, Editor *editor, const Site *site) {
  Comparison *comparison = migrator->comparison;
  editor_begin(editor, site, NULL);
  if (!is_builder_create(editor))
    return;
  rewrite_builder_create(editor);
  editor->suits_any_op = true;
  HitState state = end_site(migrator, editor);
  Change *change = comparison->builder_create;
  if (!comparison->lists_builder_create) {
    comparison->lists_builder_create = true;
    VEC_PUSH(comparison->arena, &comparison->changes, change);
    changes_sort(&comparison->changes);
  }
  add_hit(comparison, change, editor, state, editor->reason);
}

static void migrate_parameter(const Migrator *migrator, Editor *editor, const Site *site) {
  editor_begin(editor, site, NULL);
  const Transition *transition = rewrite_op_parameter(editor, migrator->comparison);
  HitState state = end_site(migrator, editor);
  for (size_t i = 0; transition && state != HIT_NEEDS_NO_EDIT && i < transition->changes.count;
       ++i) {
    Change *change = transition->changes.items[i];
    if (change->breaking && (change->kind == CHANGE_SIGNATURE || change->kind == CHANGE_REMOVED))
      add_hit(migrator->comparison, change, editor, state, editor->reason);
  }
}

static void migrate_watched(const Migrator *migrator, Editor *editor, const Site *site) {
  Change *change = site->watch->change;
  if (site->watch->kind == WATCH_STRING && editor_has_edited(editor, site->name_span))
    return;
  editor_begin(editor, site, NULL);
  if (site->watch->replacement)
    editor_replace(editor, site->name_span, site->watch->replacement);
  else if (site->watch->kind == WATCH_DEFAULT)
    editor_refuse(editor, "it is not given %s, which has no default any more", site->watch->word);
  else if (change->breaking && change->before)
    editor_refuse(editor, "it is now %s", change->after);
  else if (change->breaking)
    editor_refuse(editor, "it is %s", change->summary);
  HitState state = editor_end(editor);
  add_hit(migrator->comparison, change, editor, state, editor->reason);
}

static void migrate_enum(const Migrator *migrator, Editor *editor, const Site *site) {
  const EnumMove *move =
      map_get(&migrator->comparison->enum_moves,
              text_format(editor->arena, "%s::%s", site->dialect->cpp_namespace, site->name));
  if (!move)
    return;
  editor_begin(editor, site, NULL);
  rewrite_enum(editor, move);
  if (site->python->has_fallback && editor->edits.count)
    editor_refuse(editor, "it %s, and %s", move->change->summary, FALLBACK_REASON);
  HitState state = end_site(migrator, editor);
  if (state != HIT_NEEDS_NO_EDIT)
    add_hit(migrator->comparison, move->change, editor, state, editor->reason);
}

// A file's own record, or a label that looks for a function that is named after the op.
static bool is_own_name(const Editor *editor, const Site *site) {
  const SourceFile *file = editor->file;
  if (site->kind == SITE_OP_RECORD)
    return token_is(file->tokens, token_index_at(file->tokens, site->span.start) - 1, "def");
  return site->kind == SITE_OP && site->pattern &&
         text_equal(site->pattern->lines.items[0].directive, "LABEL") &&
         slice_contains(file->text, text_format(editor->arena, "@%s", site->name));
}

void migrate_begin_file(Migrator *migrator, const SourceFile *file) {
  migrator->editor = (Editor){.file = file,
                              .targets = &migrator->targets,
                              .old = migrator->comparison->old,
                              .enums = &migrator->comparison->enum_names,
                              .watches = &migrator->comparison->watches,
                              .refusals = map_get(&migrator->refusals, file->path),
                              .file_arena = file->arena};
  if (!migrator->editor.refusals)
    migrator->editor.refusals = ARENA_NEW(file->arena, RefusedPlaces);
}

static void migrate_name(const Migrator *migrator, Editor *editor, const Site *site) {
  Comparison *comparison = migrator->comparison;
  if (!site->subject && (site->kind == SITE_OP_CLASS || site->kind == SITE_BINDING))
    migrate_enum(migrator, editor, site);
  const Transition *transition = site->subject && !has_new_name(comparison, editor, site)
                                     ? map_get(&comparison->transitions, site->subject->name)
                                     : NULL;
  bool may_be_created = comparison->builder_create && site->kind == SITE_OP_CLASS &&
                        (site->subject || subject_in_new(comparison, editor, site));
  if ((!transition && !may_be_created) || is_own_name(editor, site))
    return;
  if (transition)
    migrate_subject(migrator, editor, site, transition);
  if (may_be_created)
    migrate_builder(migrator, editor, site);
}

void migrate_site(Migrator *migrator, Arena *scratch, const Site *site) {
  Editor *editor = &migrator->editor;
  editor->arena = scratch;
  migrator->comparison->sources_name_op_class |= site->kind == SITE_OP_CLASS;
  if (site->kind == SITE_WATCHED) {
    migrate_watched(migrator, editor, site);
  } else if (site->kind == SITE_OP_PARAMETER) {
    migrate_parameter(migrator, editor, site);
  } else if (site->kind == SITE_BINDING && site->is_partial) {
    editor_begin(editor, site, NULL);
    const Transition *changed = changed_binding_with_prefix(editor, migrator->comparison);
    if (changed)
      migrate_subject(migrator, editor, site, changed);
  } else {
    migrate_name(migrator, editor, site);
  }
}

// To where they are once the edits are made. The hits and the edits are in the order of the text.
static void move_hits(const Editor *editor) {
  Slice edited = edits_apply(editor->file_arena, editor->file->text, &editor->accepted);
  LineCounter counter = line_counter_start(edited);
  size_t next = 0, added = 0, removed = 0;
  VEC_FOR (found, &editor->hits) {
    for (; next < editor->accepted.count && editor->accepted.items[next].span.end <= found->offset;
         ++next) {
      Edit edit = editor->accepted.items[next];
      added += strlen(edit.text);
      removed += edit.span.end - edit.span.start;
    }
    // A site that an edit takes out is where that edit is.
    size_t offset = found->offset;
    if (next < editor->accepted.count && editor->accepted.items[next].span.start < offset)
      offset = editor->accepted.items[next].span.start;
    offset += added - removed;
    found->hit.location.line = line_counter_advance(&counter, offset);
    found->hit.location.column = (int)(offset - counter.line_start) + 1;
  }
}

static int compare_found(const void *left, const void *right) {
  const FoundHit *one = left, *other = right;
  if (one->offset != other->offset)
    return one->offset < other->offset ? -1 : 1;
  return one->order < other->order ? -1 : 1;
}

Edits migrate_end_file(Migrator *migrator) {
  Editor *editor = &migrator->editor;
  editor->arena = editor->file_arena;
  remove_unused_constants(editor);
  edits_sort(&editor->accepted);
  if (migrator->is_trial)
    return editor->accepted;
  list_refusals(migrator->comparison, editor);
  VEC_SORT(&editor->hits, compare_found);
  LineCounter counter = line_counter_start(editor->file->text);
  VEC_FOR (found, &editor->hits)
    if (!found->hit.location.line)
      found->hit.location.line = line_counter_advance(&counter, found->offset);
  if (migrator->writes && editor->accepted.count)
    move_hits(editor);
  VEC_FOR (found, &editor->hits)
    VEC_PUSH(migrator->comparison->arena, &found->change->hits, found->hit);
  return editor->accepted;
}
