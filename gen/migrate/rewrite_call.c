// Calls of intrinsics in LLVM IR and MLIR, their declarations, and calls of builtins.
#include "diff/compare.h"
#include "migrate/rewrite.h"
#include "migrate/values.h"
#include "syntax/segments.h"

#include <ctype.h>

// Removes the items that no slot keeps, and adds the `added` text of each slot that has no source.
static void edit_list(Editor *editor, const Spans *items, size_t start, const char **added) {
  const Ints *sources = &editor->transition->sources;
  VEC_FOR (item, items)
    if (span_is_empty(*item)) {
      editor_refuse(editor, "an operand is missing between its commas");
      return;
    }
  int latest = -1;
  for (size_t i = 0; i < sources->count; ++i) {
    if (sources->items[i] >= 0 && sources->items[i] < latest)
      editor_refuse(editor, "its operands change places");
    latest = sources->items[i] >= 0 ? sources->items[i] : latest;
    if (sources->items[i] >= 0)
      continue;
    bool is_followed = i + 1 < sources->count;
    if (latest >= 0)
      editor_insert(editor, items->items[latest].end, text_format(editor->arena, ", %s", added[i]));
    else
      editor_insert(editor, items->count ? items->items[0].start : start,
                    text_format(editor->arena, "%s%s", added[i], is_followed ? ", " : ""));
  }
  for (size_t i = 0; i < items->count; ++i) {
    if (transition_target(editor->transition, (int)i) >= 0)
      continue;
    // The comma after it goes with it; at the end of the list, the one before it.
    Span item = items->items[i], comma = {item.start, item.start};
    if (i + 1 < items->count && (latest < 0 || (int)i < latest))
      comma = (Span){item.end, items->items[i + 1].start};
    else if (latest >= 0)
      comma = (Span){items->items[i - 1].end, item.start};
    if (!span_has_only(editor->file->text, comma, ",\\"))
      editor_refuse(editor, "a comment stands beside an operand that goes");
    editor_replace(editor, item, "");
    editor_replace(editor, comma, "");
  }
}

static Spans operand_spans(const Editor *editor) {
  Spans spans = VEC_WITH_ROOM(editor->arena, Span, editor->use->operands.count);
  VEC_FOR (operand, &editor->use->operands)
    VEC_PUSH(editor->arena, &spans, operand->span);
  return spans;
}

static const char *added_value(Editor *editor, const Slot *slot) {
  int64_t value;
  if (transition_added_value(editor->transition, slot, &value))
    return make_constant(editor, slot, value);
  editor_refuse(editor, "%s is new, and no migration gives its value", slot->name);
  return NULL;
}

static void drop_operands(Editor *editor) {
  const Use *use = editor->use;
  for (size_t i = 0; use->form != FORM_DECLARATION && i < use->operands.count; ++i)
    if (transition_target(editor->transition, (int)i) < 0 &&
        check_dropped(editor, &editor->transition->old->slots.items[i], &use->operands.items[i]))
      record_removed_mention(editor, &use->operands.items[i]);
}

static void check_constant(Editor *editor, const Slot *old, const Slot *new, KnownValue value) {
  if (new->constant && !old->constant && value.kind != VALUE_INTEGER &&
      editor->use->form != FORM_DECLARATION && !editor_in_pattern(editor))
    editor_refuse(editor, "%s must now be a constant", new->name);
}

// Whether a call with so many operands is in the old form. Refuses one that is in neither.
static bool is_old_call(Editor *editor, size_t count) {
  const Transition *transition = editor->transition;
  bool keeps_name = text_equal(transition->old->name, transition->new->name);
  size_t before = transition->old->slots.count, after = transition->new->slots.count;
  if (keeps_name && count == after && count != before)
    return false;
  if (count != before)
    return editor_refuse(editor, "it shows %zu operand%s, where the old form has %zu", count,
                         count == 1 ? "" : "s", before);
  if (!transition->is_mapped)
    return editor_refuse(editor, "it goes from %zu to %zu operands, and no migration says how",
                         before, after);
  if (keeps_name && before == after && !transition_keeps_slots(transition))
    return editor_refuse(editor, "its operands change but not their number, so this call may be "
                                 "in either form");
  return true;
}

// For a vector whose elements change only their sign. Unlike a C cast, this is valid in OpenCL too.
// If nothing else about the call changes, a second run could not tell that this edit was made.
static bool cast_argument(Editor *editor, size_t index, const BuiltinType *wanted) {
  const Transition *transition = editor->transition;
  const char *type = c_vector_type(editor->arena, wanted);
  if (!type || !type_equal(transition->old->slots.items[index].type, wanted->type) ||
      transition->old->slots.count == transition->new->slots.count)
    return false;
  Span argument = editor->use->operands.items[index].span;
  editor_insert(editor, argument.start,
                text_format(editor->arena, "__builtin_bit_cast(%s, ", type));
  editor_insert(editor, argument.end, ")");
  return true;
}

void rewrite_builtin_call(Editor *editor) {
  const Transition *transition = editor->transition;
  const Use *use = editor->use;
  if (use->form != FORM_CALL) {
    if (!use->tentative)
      editor_refuse(editor, "its prototype changes, and it is not called here");
    return;
  }
  if (!is_old_call(editor, use->operands.count))
    return;
  const Prototype *old = &transition->old->builtin->prototype;
  const Prototype *new = &transition->new->builtin->prototype;
  if (!old->returns_void && !builtin_type_converts(editor->arena, &new->result, &old->result))
    editor_refuse(editor, "its result is now %s", new->result.spelling);
  const char **added = ARENA_ARRAY(editor->arena, const char *, new->params.count);
  for (size_t i = 0; i < new->params.count; ++i) {
    const Slot *slot = &transition->new->slots.items[i];
    int source = transition->sources.items[i];
    if (source < 0) {
      added[i] = added_value(editor, slot);
      continue;
    }
    if (!builtin_type_converts(editor->arena, &old->params.items[source], &new->params.items[i]) &&
        !cast_argument(editor, (size_t)source, &new->params.items[i]))
      editor_refuse(editor, "%s must now be %s", slot->name, new->params.items[i].spelling);
    check_constant(editor, &transition->old->slots.items[source], slot,
                   use->operands.items[source].value);
  }
  drop_operands(editor);
  Spans spans = operand_spans(editor);
  if (!editor->reason)
    edit_list(editor, &spans, use->arguments.start, added);
}

// An intrinsic's call as it will be.
typedef struct {
  Editor *editor;
  bool is_mlir;
  bool hides_operands; // A pattern gives their types alone.
  UseTypes given;      // Before the edit.
  Types params;
  const char **added_operands, **added_types;
} Call;

static const char *type_in(const Call *call, Type type) {
  return (call->is_mlir ? type_mlir_text : type_text)(call->editor->arena, type);
}

static void add_operand(Call *call, size_t index) {
  Editor *editor = call->editor;
  const Slot *slot = &editor->transition->new->slots.items[index];
  bool is_declaration = editor->use->form == FORM_DECLARATION;
  if (!type_is_fixed(slot->type)) {
    editor_refuse(editor, "%s is new, and may have several types", slot->name);
    return;
  }
  const char *type = call->added_types[index] = type_in(call, slot->type);
  int64_t value;
  if (is_declaration && transition_added_value(editor->transition, slot, &value)) {
    call->added_operands[index] =
        text_format(editor->arena, "%s%s", type, slot->constant ? " immarg" : "");
    return;
  }
  const char *text = added_value(editor, slot);
  call->added_operands[index] =
      call->is_mlir || !text ? text : text_format(editor->arena, "%s %s", type, text);
}

// Returns the operand's type after the edit.
static Type keep_operand(Call *call, size_t index) {
  Editor *editor = call->editor;
  const Transition *transition = editor->transition;
  int source = transition->sources.items[index];
  const Slot *old = &transition->old->slots.items[source],
             *new = &transition->new->slots.items[index];
  const UseOperand *operand = call->hides_operands ? NULL : &editor->use->operands.items[source];
  UseType given = call->given.items[source];
  if (operand)
    check_constant(editor, old, new, operand->value);
  if (!given.type.kind && !type_equal(old->type, new->type))
    editor_refuse(editor, "the type of %s changes, and is not written here", new->name);
  if (!transition_widening(transition, (int)index) || !type_equal(given.type, old->type))
    return given.type;
  if (operand && operand->has_range)
    editor_refuse(editor, "%s gets wider, and has a range of the old width", new->name);
  editor_replace(editor, given.span, type_in(call, new->type));
  const char *wider = operand && editor->use->form != FORM_DECLARATION
                          ? make_wider(editor, (int)index, operand)
                          : NULL;
  if (wider)
    editor_replace(editor, operand->value_span, wider);
  return new->type;
}

// `call void (i32) @f(...)` needs its function type only if that is variadic.
static void drop_function_type(Editor *editor) {
  Span type = editor->use->signature;
  if (strpbrk(editor_text(editor, type), ".;/"))
    editor_refuse(editor, "its function type must change too");
  type.end += strspn(editor->file->text.data + type.end, " \t");
  editor_replace(editor, type,
                 isspace((unsigned char)editor->file->text.data[type.start - 1]) ? "" : " ");
}

static void edit_operands(Call *call) {
  Editor *editor = call->editor;
  const Transition *transition = editor->transition;
  VEC_FOR (attribute, &editor->use->attributes)
    if (is_segment_sizes(attribute->name) && !transition_keeps_operands(editor->transition))
      editor_refuse(editor, "its operands change, and it lists the sizes of their groups");
  size_t count = transition->new->slots.count;
  call->added_operands = ARENA_ARRAY(editor->arena, const char *, count);
  call->added_types = ARENA_ARRAY(editor->arena, const char *, count);
  for (size_t i = 0; i < count; ++i) {
    bool is_added = transition->sources.items[i] < 0;
    if (is_added)
      add_operand(call, i);
    VEC_PUSH(editor->arena, &call->params,
             is_added ? transition->new->slots.items[i].type : keep_operand(call, i));
  }
  if (!call->hides_operands)
    drop_operands(editor);
  Spans operands = operand_spans(editor);
  Spans types = VEC_WITH_ROOM(editor->arena, Span, call->given.count);
  VEC_FOR (type, &call->given)
    VEC_PUSH(editor->arena, &types, type->span);
  if (!editor->reason && !call->hides_operands)
    edit_list(editor, &operands, editor->use->arguments.start, call->added_operands);
  if (!call->is_mlir && editor->edits.count && !span_is_empty(editor->use->signature))
    drop_function_type(editor);
  if (!editor->reason && call->is_mlir) {
    const char *open = strchr(editor->file->text.data + editor->use->signature.start, '(');
    edit_list(editor, &types, (size_t)(open + 1 - editor->file->text.data), call->added_types);
  }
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
  const Use *use = editor->use;
  const Operands *declared = &editor->transition->new->intrinsic->results;
  bool is_known = use->has_result_types;
  Types results = {0};
  VEC_FOR (type, &use->result_types) {
    VEC_PUSH(editor->arena, &results, type->type);
    is_known &= type->type.kind != TYPE_UNKNOWN;
  }
  if (!is_known && !keeps_results(editor))
    editor_refuse(editor, "its results change, and their types are not written here");
  return is_known ? results
                  : (Types){ARENA_ARRAY(editor->arena, Type, declared->count), declared->count,
                            declared->count};
}

static const char *symbol_with_old_suffix(const Editor *editor) {
  return text_format(editor->arena, "%s%s", editor->transition->new->name,
                     editor->use->name + strlen(editor->transition->old->name));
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
  if (strchr(symbol, '?') || editor->use->partial)
    editor_refuse(editor, "its suffix changes, and the types for it are not written here");
  return editor->reason ? NULL : symbol;
}

// A pattern that ends with the name, or has just a wildcard for the operands.
static bool says_only_name(const Editor *editor) {
  const Use *use = editor->use;
  if (!editor_in_pattern(editor))
    return false;
  const char *rest = editor_text(editor, (Span){use->name_span.end, use->span.end});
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
  return slice_ends_with(span_slice(editor->file->text, (Span){0, editor->use->name_span.start}),
                         "intrinsic(@") &&
         generalizes(&old->results, &new->results) && generalizes(&old->params, &new->params);
}

// The old symbol's declaration goes where the file declares the new one already.
static void set_symbol(Editor *editor, const char *symbol) {
  const Use *use = editor->use;
  bool declares = use->form == FORM_DECLARATION && !use->in_string && !editor_in_pattern(editor);
  if (declares && !text_equal(symbol, use->name)) {
    if (map_get(&editor->taken, symbol)) {
      editor->edits.count = 0;
      editor_remove_statement(editor, use->span);
      return;
    }
    editor_take_name(editor, symbol);
  }
  editor_replace(editor, use->name_span, symbol);
  bool calls_function = use->form == FORM_CALL_INTRINSIC && !editor_in_pattern(editor) &&
                        editor->file->text.data[use->name_span.start - 1] == '@';
  if (calls_function && editor->edits.count)
    editor_refuse(editor, "it calls an llvm.func, whose declaration must change with it");
}

static bool read_call(Call *call) {
  Editor *editor = call->editor;
  const Use *use = editor->use;
  call->is_mlir = use->form == FORM_CALL_INTRINSIC;
  if (call->is_mlir) {
    call->given = use->types;
    call->hides_operands = editor_in_pattern(editor) && use->operands.count == 1 &&
                           span_is(editor->file->text, use->arguments, "{{.*}}");
    if (use->has_function_type && (call->hides_operands || use->types.count == use->operands.count))
      return true;
  } else if (use->arguments.end && !use->in_string) {
    call->given = (UseTypes)VEC_WITH_ROOM(editor->arena, UseType, use->operands.count);
    VEC_FOR (operand, &use->operands)
      VEC_PUSH(editor->arena, &call->given, operand->type);
    return true;
  }
  editor_refuse(editor, "its signature changes, and this is no call with its types written out");
  return false;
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
  Call call = {.editor = editor};
  if (!read_call(&call))
    return;
  if (is_old_call(editor, call.given.count))
    edit_operands(&call);
  else
    VEC_FOR (type, &call.given)
      VEC_PUSH(editor->arena, &call.params, type->type);
  const char *symbol = editor->reason ? NULL : symbol_for(editor, &call.params);
  if (symbol)
    set_symbol(editor, symbol);
}
