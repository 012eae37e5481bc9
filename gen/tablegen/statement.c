#include "tablegen/statement.h"

typedef struct {
  Tablegen *tablegen;
  const Statement *root;
  uint32_t first_visible_defs;
  bool is_dry_run;
  bool is_final;       // The root is in no loop and no multiclass.
  TdClass *multiclass; // That holds the root directly.
} Run;

static void run_statement(const Run *run, const Statement *statement, Binding *bindings);

// A defm settles all its loops and conditions before it adds its first record.
static Context context_of(const Run *run, Binding *bindings, bool is_final) {
  bool is_defm = run->root->kind == STATEMENT_DEFM;
  return (Context){.tablegen = run->tablegen,
                   .bindings = bindings,
                   .visible_defs =
                       is_defm ? run->first_visible_defs : (uint32_t)run->tablegen->defs.count,
                   .is_final = is_final};
}

static void run_statements(const Run *run, const Statements *statements, size_t count,
                           Binding *bindings) {
  for (size_t i = 0; i < count; ++i)
    run_statement(run, statements->items[i], bindings);
}

static void dry_run(const Context *context, const Body *body, Value *name, Place place) {
  Tablegen *tablegen = context->tablegen;
  if (!tablegen->options.force_everything)
    return;
  TdRecord draft = {.value.place = place,
                    .tablegen = tablegen,
                    .body = body,
                    .name_value = name ? td_evaluate(context, name) : NULL,
                    .bindings = context->bindings,
                    .visible_defs = context->visible_defs};
  if (draft.name_value && draft.name_value->kind == VALUE_STRING)
    draft.name = td_symbol(tablegen, td_text_of(draft.name_value));
  td_dry_run(&draft);
}

void td_dry_run_body(Tablegen *tablegen, const Body *body, Value *name, Place place) {
  Context context = {.tablegen = tablegen, .visible_defs = (uint32_t)tablegen->defs.count};
  dry_run(&context, body, name, place);
}

// The def's body, with the superclasses and lets of the defms around it.
static const Body *expand_body(const Run *run, const Statement *statement, Binding *bindings) {
  Tablegen *tablegen = run->tablegen;
  const Def *def = &statement->def;
  Context context = context_of(run, bindings, false);
  const Body *body = &def->body;
  Body *copy = NULL;
  for (const Expansion *expansion = tablegen->expansion; expansion; expansion = expansion->outer) {
    const Defm *defm = &expansion->defm->defm;
    bool is_new_stage = run->is_dry_run && expansion->defm == run->root;
    td_spend(tablegen, statement->place, 1);
    if (is_new_stage)
      dry_run(&context, body, def->name, statement->place);
    if (!copy && (defm->classes.count || defm->lets.count))
      body = copy = td_copy_body(tablegen, body);
    VEC_FOR (call, &defm->classes) {
      td_inherit(tablegen, copy, *call);
      if (is_new_stage)
        dry_run(&context, body, def->name, statement->place);
    }
    VEC_FOR (let, &defm->lets)
      td_apply_let(tablegen, copy, let);
  }
  if (run->is_dry_run && (run->root->kind == STATEMENT_CONTROL || run->root->defm.is_inherited))
    dry_run(&context, body, def->name, statement->place);
  return body;
}

static Symbol *anonymous_name(Tablegen *tablegen, uint32_t number) {
  Symbol *name = td_anonymous_name(tablegen, number);
  while (name->def)
    name = td_anonymous_name(tablegen, tablegen->anonymous_count++);
  return name;
}

static Symbol *name_record(TdRecord *record, const Def *def) {
  Tablegen *tablegen = record->tablegen;
  Place place = record->value.place;
  if (!def->name) {
    Symbol *name = anonymous_name(tablegen, def->anonymous_number);
    record->is_anonymous = true;
    record->name_value = td_make_string(tablegen, place, (Slice){name->text, name->size}, false);
    return name;
  }
  Context context = td_context_of(record);
  context.record = NULL;
  record->name_value = td_evaluate(&context, def->name);
  if (record->name_value->kind != VALUE_STRING)
    td_fail(tablegen, place, "a record's name must be a string, but is %s",
            td_excerpt(tablegen, record->name_value));
  record->value.weight = record->name_value->weight;
  return td_symbol(tablegen, td_text_of(record->name_value));
}

static bool is_in_anonymous_defm(const Expansion *expansion) {
  while (expansion && !expansion->defm->defm.is_anonymous)
    expansion = expansion->outer;
  return expansion;
}

static void run_def(const Run *run, const Statement *statement, Binding *bindings) {
  Tablegen *tablegen = run->tablegen;
  const Body *body = expand_body(run, statement, bindings);
  if (run->is_dry_run)
    return;
  TdRecord *record = td_make_record(tablegen, body, body->type, statement->place);
  record->bindings = bindings;
  record->expansion = tablegen->expansion;
  record->visible_defs = (uint32_t)tablegen->defs.count;
  Symbol *name = name_record(record, &statement->def);
  record->name = name;
  // An anonymous defm in a loop has one name for all rounds, and llvm-tblgen keeps the first.
  if (name->def && is_in_anonymous_defm(record->expansion))
    return;
  if (name->def)
    td_fail_twice(tablegen, statement->place,
                  text_format(tablegen->arena, "def %s already exists", td_describe_record(record)),
                  name->def->value.place, "the first is here");
  if (tablegen->options.force_everything)
    td_force(record);
  name->def = record;
  name->global = &record->value;
  VEC_PUSH(tablegen->arena, &tablegen->defs, record);
}

static Binding *bind(const Run *run, const Variable *variable, Value *expression, Binding *outer) {
  Binding *binding = TD_NEW(run->tablegen, Binding);
  *binding = (Binding){.variable = variable,
                       .expression = expression,
                       .expression_scope = outer,
                       .visible_defs = context_of(run, outer, false).visible_defs,
                       .outer = outer};
  return binding;
}

static void run_defm(const Run *run, const Statement *statement, Binding *outer) {
  Tablegen *tablegen = run->tablegen;
  const Defm *defm = &statement->defm;
  const TdClass *multiclass = defm->call->class;
  Binding *bindings = bind(run, multiclass->name_variable, defm->name, outer);
  VEC_FOR (parameter, &multiclass->parameters) {
    Value *argument = td_argument_for(defm->call, *parameter);
    bindings = bind(run, *parameter, argument, bindings);
    // Only a default sees the arguments before it.
    if (argument != (*parameter)->default_value)
      bindings->expression_scope = outer;
  }
  const Expansion *around = tablegen->expansion;
  if (!defm->is_inherited) {
    Expansion *expansion = TD_NEW(tablegen, Expansion);
    *expansion = (Expansion){statement, around, statement->place, false};
    tablegen->expansion = expansion;
  }
  run_statements(run, &multiclass->statements, defm->statement_count, bindings);
  tablegen->expansion = around;
}

// Whether the control is open in the multiclass, when reached by `path` up to its `end`.
static bool is_open_in(const TdClass *multiclass, OpenControl reached, const Expansion *end) {
  VEC_FOR (open, &multiclass->open_controls) {
    const Expansion *known = open->path;
    const Expansion *path = reached.path;
    for (; known && path != end && known->defm == path->defm; known = known->outer)
      path = path->outer;
    if (open->control == reached.control && !known && path == end)
      return true;
  }
  return false;
}

// Among a record's locations, llvm-tblgen omits the defms that decided a loop around it.
static const Expansion *unlist_deciders(Tablegen *tablegen, OpenControl reached,
                                        const Expansion *expansion) {
  if (!expansion)
    return NULL;
  const TdClass *multiclass = expansion->defm->defm.call->class;
  td_spend(tablegen, reached.control->place, 2 * multiclass->open_controls.count);
  if (!is_open_in(multiclass, reached, expansion))
    return expansion;
  Expansion *copy = TD_NEW(tablegen, Expansion);
  *copy = *expansion;
  copy->is_unlisted = true;
  copy->outer = unlist_deciders(tablegen, reached, expansion->outer);
  return copy;
}

static void run_control(const Run *run, const Statement *statement, Binding *bindings) {
  const Control *control = &statement->control;
  Context context = context_of(run, bindings, run->is_final);
  Value *subject = td_evaluate(&context, control->subject);
  const Expansion *around = run->tablegen->expansion;
  OpenControl reached = {statement, around};
  run->tablegen->expansion = unlist_deciders(run->tablegen, reached, around);
  int64_t holds;
  if (control->variable && subject->kind == VALUE_LIST) {
    for (uint32_t i = 0; control->body.count && i < subject->count; ++i) {
      Binding *binding = bind(run, control->variable, NULL, bindings);
      binding->value = subject->items[i];
      run_statements(run, &control->body, control->body.count, binding);
    }
  } else if (!control->variable && td_as_int(subject, &holds)) {
    const Statements *branch = holds ? &control->body : &control->otherwise;
    run_statements(run, branch, branch->count, bindings);
  } else if (run->is_final) {
    td_fail(run->tablegen, statement->place, "this %s cannot be resolved beyond %s",
            control->variable ? "list" : "condition", td_excerpt(run->tablegen, subject));
  } else {
    if (run->multiclass) {
      run->tablegen->memory += 4 * sizeof reached;
      VEC_PUSH(run->tablegen->arena, &run->multiclass->open_controls, reached);
    }
    run_statements(run, &control->body, control->body.count, bindings);
    run_statements(run, &control->otherwise, control->otherwise.count, bindings);
  }
  run->tablegen->expansion = around;
}

static void run_check(const Run *run, const Check *check, Binding *bindings) {
  Context context = context_of(run, bindings, !run->is_dry_run);
  if (run->is_dry_run) {
    td_dry_run_check(&context, check);
  } else {
    context.visible_defs = (uint32_t)run->tablegen->defs.count;
    td_run_check(&context, check);
  }
}

static void run_statement(const Run *run, const Statement *statement, Binding *bindings) {
  td_spend(run->tablegen, statement->place, 4);
  switch (statement->kind) {
  case STATEMENT_DEF:
    run_def(run, statement, bindings);
    break;
  case STATEMENT_DEFM:
    run_defm(run, statement, bindings);
    break;
  case STATEMENT_CONTROL:
    run_control(run, statement, bindings);
    break;
  case STATEMENT_CHECK:
    run_check(run, statement->check, bindings);
    break;
  }
}

void td_execute(Tablegen *tablegen, const Statement *statement) {
  Run run = {tablegen, statement, (uint32_t)tablegen->defs.count, true, true, NULL};
  if (statement->kind == STATEMENT_DEFM && tablegen->options.force_everything)
    run_statement(&run, statement, NULL);
  run.is_dry_run = false;
  run_statement(&run, statement, NULL);
}

void td_dry_run_statement(Tablegen *tablegen, const Statement *statement, TdClass *multiclass) {
  Run run = {tablegen, statement, (uint32_t)tablegen->defs.count, true, false, multiclass};
  if (tablegen->options.force_everything)
    run_statement(&run, statement, NULL);
}
