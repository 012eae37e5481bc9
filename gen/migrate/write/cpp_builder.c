// Moves the arguments of a C++ call from an op's old builder to its new one.
//
//   SchedBarrier::create(b, loc, 0)  ->  SchedBarrier::create(b, loc, ROCDL::SchedGroupMask::none)
//
// The call is not parsed, so several builders may fit it. It is edited only if all of them, for
// every op that it may build, lead to the same edits.
#include "migrate/write/write.h"

#include "migrate/write/cpp_values.h"
#include "migrate/write/values.h"

typedef VEC(CppExpression) Expressions;

// The edits for one reading of the call.
typedef struct {
  Editor *editor;
  const CppCode *code;
  BuilderCall builder;
  const Transition *transition;
  Expressions given; // By old slot; those that are left out are missing at the end.
  size_t next;       // The token after the latest argument that stays.
} Mover;

static const Slot *old_slot(const Mover *mover, size_t index) {
  return &mover->transition->old->slots.items[index];
}

// `{a, b}` or `ValueRange{a, b}` becomes its items, as arguments of their own.
static bool open_list(Mover *mover, CppExpression list, size_t count, bool stays) {
  const Tokens *tokens = mover->code->tokens;
  size_t last = list.range.end - 1, brace = token_at(tokens, last).partner;
  TokenRanges items = token_is(tokens, last, "}")
                          ? tokens_split(tokens, tokens_inside(tokens, brace))
                          : (TokenRanges){0};
  bool is_written_out = items.count && items.count == count && list.types != CPP_ANY;
  VEC_FOR (item, &items)
    is_written_out &= item->first < item->end;
  if (!is_written_out)
    return editor_refuse(mover->editor, "its list of operands is not written out");
  VEC_FOR (item, &items)
    VEC_PUSH(tokens->arena, &mover->given, cpp_expression(mover->code, *item));
  Span whole = tokens_span(tokens, list.range);
  if (stays)
    return true;
  editor_replace(mover->editor, (Span){whole.start, token_at(tokens, brace).end}, "");
  editor_replace(mover->editor,
                 (Span){token_at(tokens, items.items[count - 1].end - 1).end, whole.end}, "");
  return true;
}

static bool read_given(Mover *mover) {
  const Subject *old = mover->transition->old;
  const CppCall *call = mover->builder.call;
  for (size_t i = mover->builder.reading.first_argument; i < call->arguments.count; ++i) {
    const OpValue *value = &old->op->arguments.items[i - mover->builder.reading.first_argument];
    size_t listed = 0;
    VEC_FOR (slot, &old->slots)
      listed += slot->value == value && slot->is_from_list;
    if (!listed)
      VEC_PUSH(mover->editor->arena, &mover->given, call->arguments.items[i]);
    else if (!open_list(mover, call->arguments.items[i], listed,
                        subject_has_list(mover->transition->new)))
      return false;
  }
  return true;
}

// The comment before an argument goes with it.
static void drop_argument(Mover *mover, size_t index) {
  const Tokens *tokens = mover->code->tokens;
  CppExpression argument = mover->given.items[index];
  Span span = tokens_span(tokens, argument.range);
  Span removed = {token_at(tokens, argument.range.first - 2).end, span.end};
  if (!token_is(tokens, argument.range.first - 1, ",") ||
      slice_contains(span_slice(tokens->text, removed), "//"))
    editor_refuse(mover->editor, "%s cannot be taken out cleanly", old_slot(mover, index)->name);
  editor_replace(mover->editor, removed, "");
}

static void insert_argument(Mover *mover, const char *text) {
  const Tokens *tokens = mover->code->tokens;
  bool is_first = token_is_any(tokens, mover->next - 1, "( {");
  editor_insert(mover->editor, token_at(tokens, mover->next - 1).end,
                text_format(tokens->arena,
                            !is_first                            ? ", %s"
                            : token_is(tokens, mover->next, ")") ? "%s"
                                                                 : "%s, ",
                            text ? text : ""));
}

static int given_source(const Mover *mover, size_t slot) {
  int source = mover->transition->sources.items[slot];
  return (size_t)source < mover->given.count ? source : -1;
}

// The type is that of an operand which a trait ties to it.
static const char *type_of_result(const Mover *mover, const OpValue *result) {
  const Subject *new = mover->transition->new;
  VEC_FOR (names, &new->op->same_types)
    for (size_t i = 0; strings_contain(names, result->name) && i < new->slots.count; ++i) {
      int source = given_source(mover, i);
      if (source < 0 || !strings_contain(names, new->slots.items[i].name))
        continue;
      CppExpression operand = mover->given.items[source];
      if (cpp_is_plain(mover->code->tokens, operand.range) && operand.types == CPP_VALUE)
        return text_format(
            mover->editor->arena, "%s.getType()",
            editor_text(mover->editor, tokens_span(mover->code->tokens, operand.range)));
    }
  editor_refuse(mover->editor, "it now needs the type of its result");
  return NULL;
}

static void move_result_types(Mover *mover) {
  const Op *old = mover->transition->old->op, *new = mover->transition->new->op;
  bool has_types = mover->builder.reading.first_argument > mover->builder.reading.first_type;
  if (old->results.count != new->results.count && (has_types || old->results.count))
    editor_refuse(mover->editor, "it goes from %zu to %zu results", old->results.count,
                  new->results.count);
  for (size_t i = 0; !has_types && new->takes_result_types && i < new->results.count; ++i)
    insert_argument(mover, type_of_result(mover, &new->results.items[i]));
}

static SiteArguments arguments_given(const Mover *mover) {
  size_t count = mover->transition->old->slots.count;
  SiteArguments arguments = {ARENA_ARRAY(mover->editor->arena, SiteArgument, count), count, count};
  for (size_t i = 0; i < mover->given.count; ++i) {
    Span span = tokens_span(mover->code->tokens, mover->given.items[i].range);
    arguments.items[i] =
        (SiteArgument){PRESENCE_STATED, span, span, .value = mover->given.items[i].constant};
  }
  return arguments;
}

static bool is_given(const Move *move) {
  return move->given && move->given->presence;
}

// The rest have defaults in C++.
static size_t moves_to_write(const Mover *mover, const Moves *moves) {
  const Op *new = mover->transition->new->op;
  size_t required = cpp_required_arguments(new, mover->builder.reading.is_plain), count = 0;
  VEC_FOR (move, moves)
    if (is_given(move) || (size_t)(move->slot->value - new->arguments.items) < required)
      count = move->index + 1;
  return count;
}

static void move_arguments(Mover *mover) {
  if (!read_given(mover))
    return;
  move_result_types(mover);
  SiteArguments arguments = arguments_given(mover);
  Moves moves = apply_transition(mover->editor, &arguments);
  moves.count = moves_to_write(mover, &moves);
  for (size_t i = 0; i < mover->given.count; ++i)
    if (transition_target(mover->transition, (int)i) < 0)
      drop_argument(mover, i);
  int latest = -1;
  VEC_FOR (move, &moves) {
    if (!is_given(move) || !mover->given.count) {
      insert_argument(mover, new_argument(&mover->builder, move));
      continue;
    }
    if (move->source < latest)
      editor_refuse(mover->editor, "%s moves", move->slot->name);
    latest = move->source;
    convert_argument(&mover->builder, move, mover->given.items[latest]);
    mover->next = mover->given.items[latest].range.end;
  }
}

// A call that passes lists of operands and named attributes needs no edit unless one changes.
static bool keeps_lists(const Transition *transition) {
  const Subject *old = transition->old, *new = transition->new;
  bool keeps =
      transition_keeps_operands(transition) && old->op->results.count == new->op->results.count;
  for (size_t i = 0; keeps && i < new->slots.count; ++i) {
    const Slot *slot = &new->slots.items[i];
    int source = transition->sources.items[i];
    keeps = source < 0
                ? slot_is_optional(slot)
                : !slot_changes_in_cpp(&old->slots.items[source], slot) &&
                      (!slot->constant || text_equal(old->slots.items[source].name, slot->name));
  }
  return keeps;
}

static bool keeps_custom_builder(const Transition *transition, const Strings *old) {
  bool takes_list = false;
  VEC_FOR (type, old)
    takes_list |= strstr(*type, "ValueRange") != NULL;
  VEC_FOR (new, &transition->new->op->custom_builders)
    if (strings_equal(old, new))
      return !takes_list || keeps_lists(transition);
  return false;
}

static void plan_reading(Editor *editor, const CppCode *code, const CppCall *call,
                         CppReading reading) {
  const Transition *transition = editor->transition;
  if (reading.custom ? keeps_custom_builder(transition, reading.custom)
                     : reading.is_collective && keeps_lists(transition))
    return;
  if (reading.custom || reading.is_collective || transition->new->op->has_only_custom_builders) {
    editor_refuse(editor, reading.is_collective ? "it gives its operands as one list"
                                                : "it calls a hand-written builder");
    return;
  }
  size_t before = reading.first_argument;
  Mover mover = {editor,
                 code,
                 {editor, call, reading},
                 transition,
                 .next = before ? call->arguments.items[before - 1].range.end : call->open + 1};
  move_arguments(&mover);
}

static bool same_edits(const Edits *left, const Edits *right) {
  for (size_t i = 0; i < left->count && i < right->count; ++i)
    if (left->items[i].span.start != right->items[i].span.start ||
        left->items[i].span.end != right->items[i].span.end ||
        !text_equal(left->items[i].text, right->items[i].text))
      return false;
  return left->count == right->count;
}

// The first plan for the site, which all others must equal.
typedef struct {
  Editor *editor;
  Editor first;
  bool has_first;
} Agreement;

static void agree(Agreement *agreement, const Editor *plan) {
  if (plan->reason)
    editor_refuse(agreement->editor, "%s", plan->reason);
  else if (agreement->has_first && !same_edits(&agreement->first.edits, &plan->edits))
    editor_refuse(agreement->editor,
                  agreement->first.transition == plan->transition
                      ? "its arguments fit several builders, which need different edits"
                      : "it builds several ops, which need different edits");
  if (!agreement->has_first)
    agreement->first = *plan;
  agreement->has_first = true;
}

// Returns whether the call fits the op's old builder, and so may need an edit for it.
static bool plan_op(Agreement *agreement, const CppCode *code, const CppCall *call,
                    const Transition *transition) {
  const Editor *editor = agreement->editor;
  Editor blank = *editor;
  editor_begin(&blank, editor->site, transition);
  CppReadings old = cpp_call_readings(code, call, transition->old->op);
  CppReadings new = cpp_call_readings(code, call, transition->new->op);
  VEC_FOR (reading, &old) {
    Editor plan = blank;
    if (builder_changes(transition))
      plan_reading(&plan, code, call, *reading);
    agree(agreement, &plan);
  }
  // It may be in the new form already, and then no argument must come or go a second time.
  // A list of operands fits any op, and so tells nothing.
  bool shifts = !transition_keeps_slots(transition) ||
                transition->old->op->results.count != transition->new->op->results.count;
  VEC_FOR (reading, &new)
    if ((shifts && !reading->is_collective) || !old.count)
      agree(agreement, &blank);
  return old.count;
}

const Transition *rewrite_builder_call(Editor *editor, const ConstTransitions *ops) {
  const CppCode *code = editor_cpp_code(editor);
  CppCall call = cpp_call_at(code, tokens_of_span(code->tokens, editor->site->span));
  Agreement agreement = {.editor = editor};
  const Transition *blamed = NULL, *changed = NULL;
  if (!call.is_complete)
    editor_refuse(editor, "a macro or a pack may hide some of its arguments");
  VEC_FOR (item, ops) {
    const Transition *op = *item;
    bool fits = call.is_complete && plan_op(&agreement, code, &call, op);
    if (call.form == CALL_REPLACE && op->old->op->results.count != op->new->op->results.count)
      editor_refuse(editor, "it now has %zu results, and so must the op that it replaces",
                    op->new->op->results.count);
    if (builder_changes(op)) {
      changed = changed ? changed : op;
      blamed = blamed || !fits ? blamed : op;
    }
  }
  if (!agreement.has_first)
    editor_refuse(editor, "it fits neither the old builder nor the new");
  if (agreement.first.edits.count && editor->site->is_partial)
    editor_refuse(editor, "it may also build ops that this file does not name");
  VEC_FOR (edit, &agreement.first.edits)
    editor_replace(editor, edit->span, edit->text);
  return blamed ? blamed : changed;
}
