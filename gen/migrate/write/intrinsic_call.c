// A call of an intrinsic in LLVM IR or MLIR, or its declaration.
#include "migrate/write/call_list.h"
#include "migrate/write/values.h"
#include "migrate/write/write.h"
#include "syntax/segments.h"

#include <ctype.h>

static bool is_mlir(const Site *site) {
  return site->form == FORM_CALL_INTRINSIC;
}

// Then its function type alone tells them.
static bool hides_operands(const Site *site) {
  return is_mlir(site) && site->pattern && span_is(site->file->text, site->argument_list, "{{.*}}");
}

static const char *type_for(const Editor *editor, Type type) {
  return (is_mlir(editor->site) ? type_mlir_text : type_text)(editor->arena, type);
}

// Null after refusing the site.
static const char *new_operand(Editor *editor, const Move *move) {
  const Slot *slot = move->slot;
  if (!type_is_fixed(slot->type)) {
    editor_refuse(editor, "%s is new, and may have several types", slot->name);
    return NULL;
  }
  const char *type = type_for(editor, slot->type);
  if (editor->site->form == FORM_DECLARATION && move->kind == MOVE_SUPPLIED)
    return text_format(editor->arena, "%s%s", type, slot->constant ? " immarg" : "");
  const char *text = make_constant(editor, move);
  return is_mlir(editor->site) || !text ? text : text_format(editor->arena, "%s %s", type, text);
}

// Returns the operand's type after the edit.
static Type keep_operand(Editor *editor, const Move *move) {
  const Site *site = editor->site;
  WrittenType given = move->given->type;
  const char *name = move->slot->name;
  require_constant(editor, move);
  if (!given.type.kind && !type_equal(move->old->type, move->slot->type))
    editor_refuse(editor, "the type of %s changes, and is not written here", name);
  if (!move->widening || !type_equal(given.type, move->old->type))
    return given.type;
  if (!is_mlir(site) && site->statement->arguments[move->source].has_range)
    editor_refuse(editor, "%s gets wider, and has a range of the old width", name);
  editor_replace(editor, given.span, type_for(editor, move->slot->type));
  const char *wider = move->given->presence == PRESENCE_STATED && !hides_operands(site)
                          ? make_wider(editor, move)
                          : NULL;
  if (wider)
    editor_replace(editor, move->given->value_span, wider);
  return move->slot->type;
}

// `call void (i32) @f(...)` needs its function type only if that is variadic.
static void drop_function_type(Editor *editor) {
  Span type = editor->site->statement->function_type;
  if (strpbrk(editor_text(editor, type), ".;/"))
    editor_refuse(editor, "its function type must change too");
  type.end += strspn(editor->file->text.data + type.end, " \t");
  editor_replace(editor, type,
                 isspace((unsigned char)editor->file->text.data[type.start - 1]) ? "" : " ");
}

static void edit_function_type(Editor *editor, const Types *params) {
  const Site *site = editor->site;
  Spans written = VEC_WITH_ROOM(editor->arena, Span, site->arguments.count);
  VEC_FOR (argument, &site->arguments)
    VEC_PUSH(editor->arena, &written, argument->type.span);
  const char **added = ARENA_ARRAY(editor->arena, const char *, params->count);
  for (size_t i = 0; i < params->count; ++i)
    if (editor->transition->sources.items[i] < 0)
      added[i] = type_for(editor, params->items[i]);
  const char *text = editor->file->text.data;
  const char *open = strchr(text + site->statement->function_type.start, '(');
  edit_list(editor, &written, (size_t)(open + 1 - text), added);
}

// Returns their types after the edit.
static Types edit_operands(Editor *editor) {
  const Site *site = editor->site;
  VEC_FOR (name, &site->statement->entries)
    if (is_segment_sizes(*name) && !transition_keeps_operands(editor->transition))
      editor_refuse(editor, "its operands change, and it lists the sizes of their groups");
  Moves moves = apply_transition(editor, &site->arguments);
  const char **added = ARENA_ARRAY(editor->arena, const char *, moves.count);
  Types params = {0};
  VEC_FOR (move, &moves) {
    added[move->index] = move->old ? NULL : new_operand(editor, move);
    VEC_PUSH(editor->arena, &params, move->old ? keep_operand(editor, move) : move->slot->type);
  }
  if (!hides_operands(site))
    edit_arguments(editor, added);
  if (is_mlir(site) && !editor->reason)
    edit_function_type(editor, &params);
  else if (editor->edits.count && !span_is_empty(site->statement->function_type))
    drop_function_type(editor);
  return params;
}

static bool same_types(const Types *old, const Types *new) {
  for (size_t i = 0; i < old->count && i < new->count; ++i)
    if (!type_equal(old->items[i], new->items[i]))
      return false;
  return old->count == new->count;
}

static Types types_of(Arena *arena, const Operands *operands) {
  Types types = {0};
  VEC_FOR (operand, operands)
    VEC_PUSH(arena, &types, operand->type);
  return types;
}

static bool keeps_results(const Editor *editor) {
  Types old = types_of(editor->arena, &editor->transition->old->intrinsic->results);
  Types new = types_of(editor->arena, &editor->transition->new->intrinsic->results);
  return same_types(&old, &new);
}

// Where the results stay as they were, what the call has for them needs no look.
static Types results_of_call(Editor *editor) {
  const Site *site = editor->site;
  const Operands *declared = &editor->transition->new->intrinsic->results;
  bool is_known = site->results;
  Types results = {0};
  for (size_t i = 0; is_known && i < site->results->count; ++i) {
    VEC_PUSH(editor->arena, &results, site->results->items[i].type);
    is_known = results.items[i].kind != TYPE_UNKNOWN;
  }
  if (!is_known && !keeps_results(editor))
    editor_refuse(editor, "its results change, and their types are not written here");
  return is_known ? results
                  : (Types){ARENA_ARRAY(editor->arena, Type, declared->count), declared->count,
                            declared->count};
}

static const char *symbol_with_old_suffix(const Editor *editor) {
  return text_format(editor->arena, "%s%s", editor->transition->new->name,
                     editor->site->name + strlen(editor->transition->old->name));
}

static bool keeps_overloads(const Editor *editor) {
  return same_types(&editor->transition->old->intrinsic->overloads,
                    &editor->transition->new->intrinsic->overloads);
}

// Null after refusing the site.
static const char *symbol_for(Editor *editor, const Types *params) {
  const Intrinsic *new = editor->transition->new->intrinsic;
  Types results = results_of_call(editor), overloads = {0};
  // One overloaded result may be a struct.
  Buffer members = {.arena = editor->arena};
  if (new->results.count == 1 && new->results.items[0].type.kind == TYPE_OVERLOADED &&
      results.count > 1) {
    VEC_FOR (member, &results)
      buffer_puts(&members, type_mangled(editor->arena, *member));
    results.items[0] = (Type){0};
    results.count = 1;
  }
  const char *misfit = intrinsic_match(editor->arena, new, &results, params, &overloads);
  if (misfit)
    editor_refuse(editor, "%s", misfit);
  if (editor->reason)
    return NULL;
  if (keeps_overloads(editor))
    return symbol_with_old_suffix(editor);
  const char *symbol = intrinsic_symbol(editor->arena, new, &overloads);
  const char *gap = strchr(symbol, '?');
  if (members.size)
    symbol = text_format(editor->arena, "%.*ssl_%ss%s", (int)(gap - symbol), symbol,
                         buffer_text(&members), gap + 1);
  if (strchr(symbol, '?') || editor->site->is_partial)
    editor_refuse(editor, "its suffix changes, and the types for it are not written here");
  return editor->reason ? NULL : symbol;
}

// A pattern that ends with the name, or has just a wildcard for the operands.
static bool says_only_name(const Editor *editor) {
  const Site *site = editor->site;
  if (!editor->site->pattern)
    return false;
  const char *rest = editor_text(editor, (Span){site->name_span.end, site->span.end});
  rest = text_replace(editor->arena, text_replace(editor->arena, rest, "{{.*}}", ""), "{{.+}}", "");
  return !rest[strspn(rest, " \"()")];
}

static bool generalizes(const Operands *old, const Operands *new) {
  bool admits = old->count == new->count;
  for (size_t i = 0; admits && i < new->count; ++i) {
    Operand before = old->items[i], after = new->items[i];
    admits = (before.immediate || !after.immediate) &&
             (type_equal(before.type, after.type) || after.type.kind == TYPE_MATCH ||
              (after.type.kind == TYPE_OVERLOADED && type_admits(after.type, before.type)));
  }
  return admits;
}

// MIR has no suffix, and so stays as it is when fixed types become overloaded.
static bool is_unharmed_mir(const Editor *editor) {
  const Intrinsic *old = editor->transition->old->intrinsic,
                  *new = editor->transition->new->intrinsic;
  return slice_ends_with(span_slice(editor->file->text, (Span){0, editor->site->name_span.start}),
                         "intrinsic(@") &&
         generalizes(&old->results, &new->results) && generalizes(&old->params, &new->params);
}

// The old symbol's declaration goes where the file declares the new one already.
static void set_symbol(Editor *editor, const char *symbol) {
  const Site *site = editor->site;
  bool declares = site->form == FORM_DECLARATION && !site->quoting && !editor->site->pattern;
  if (declares && !text_equal(symbol, site->name)) {
    if (map_get(&editor->file->declared, symbol) || map_get(&editor->taken, symbol)) {
      editor->edits.count = 0;
      editor_remove_statement(editor, site->span);
      return;
    }
    editor_take_name(editor, symbol);
  }
  editor_replace(editor, site->name_span, symbol);
  bool calls_function = site->form == FORM_CALL_INTRINSIC && !editor->site->pattern &&
                        editor->file->text.data[site->name_span.start - 1] == '@';
  if (calls_function && editor->edits.count)
    editor_refuse(editor, "it calls an llvm.func, whose declaration must change with it");
}

static bool shows_types(const Site *site) {
  if (!is_mlir(site))
    return site->argument_list.end && !site->quoting;
  return site->results && (hides_operands(site) || !site->arguments.count ||
                           site->arguments.items->presence == PRESENCE_STATED);
}

void rewrite_intrinsic_call(Editor *editor) {
  const Transition *transition = editor->transition;
  bool keeps_signature = !transition_has_change(transition, CHANGE_SIGNATURE) &&
                         !transition_has_change(transition, CHANGE_REMOVED);
  if (keeps_signature || is_unharmed_mir(editor) ||
      (says_only_name(editor) && keeps_results(editor) && keeps_overloads(editor))) {
    set_symbol(editor, symbol_with_old_suffix(editor));
    return;
  }
  if (!shows_types(editor->site)) {
    editor_refuse(editor, "its signature changes, and this is no call with its types written out");
    return;
  }
  Types params = is_old_call(editor) ? edit_operands(editor)
                                     : types_of_arguments(editor->arena, &editor->site->arguments);
  const char *symbol = editor->reason ? NULL : symbol_for(editor, &params);
  if (symbol)
    set_symbol(editor, symbol);
}
