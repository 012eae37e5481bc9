// A call of an op's Python binding. Each argument is followed to its parameter in the new binding.
#include "migrate/write/write.h"

#include "lang/python/python.h"
#include "migrate/apply.h"
#include "syntax/attribute.h"

#include <inttypes.h>

typedef struct {
  Editor *editor;
  PythonBinding old, new;
  Moves moves;
} Rewriter;

// The place of the new parameter that the old one becomes, or -1.
static int successor_of(const Rewriter *rewriter, const PythonParameter *old) {
  const Transition *transition = rewriter->editor->transition;
  int slot = python_slot_of(transition->old, old);
  int target = slot < 0 ? -1 : transition_target(transition, slot);
  VEC_FOR (new, &rewriter->new.parameters) {
    bool is_same = !old->value ? !new->value && text_equal(old->name, new->name)
                   : old->is_result
                       ? new->is_result && new->value - rewriter->new.op->results.items ==
                                               old->value - rewriter->old.op->results.items
                   : slot < 0 ? !new->is_result && new->value && new->value->variadic &&
                                    text_equal(old->name, new->name)
                              : target >= 0 && python_slot_of(transition->new, new) == target;
    if (is_same)
      return (int)(new - rewriter->new.parameters.items);
  }
  return -1;
}

// Adds the import that the name needs.
static const char *ir_module(Editor *editor) {
  IrModule ir = editor->site->python->ir;
  const char *line_break = ir.import ? editor_line_break(editor, ir.import_start) : "";
  if (!ir.name || !line_break)
    editor_refuse(editor, "it needs MLIR's module ir, which is not imported here");
  else if (ir.import)
    editor_insert_once(editor, ir.import_start,
                       text_format(editor->arena, "%s%s", ir.import, line_break));
  return ir.name ? ir.name : "";
}

// Null for a result, and for a list that stands for several slots.
static const Move *move_into(const Rewriter *rewriter, const PythonParameter *new) {
  int slot = python_slot_of(rewriter->editor->transition->new, new);
  return slot < 0 ? NULL : &rewriter->moves.items[slot];
}

// An attribute, since a dialect's module need not have the classes of its enums.
static const char *enum_argument(Editor *editor, const OpEnum *enumeration, KnownValue value) {
  const char *text =
      value.kind ? enum_attribute_text(editor->arena, enumeration, value.integer) : NULL;
  if (!text)
    editor_refuse(editor, "it now takes a %s where it took %s", enumeration->name,
                  value.kind ? "a number, and this number is none of its cases" : "a number");
  return text_format(editor->arena, "%s.Attribute.parse(\"%s\")", ir_module(editor),
                     text ? text : "");
}

// The argument for the new parameter. Python does not show what type an expression has, so most
// that must get another are left.
static const char *converted(const Rewriter *rewriter, const PythonParameter *old,
                             const PythonParameter *new, const char *text) {
  Editor *editor = rewriter->editor;
  const Move *move = move_into(rewriter, new);
  if (!move)
    return text;
  const OpEnum *before = op_value_enum(old->value), *after = op_value_enum(new->value);
  bool was_integer = old->value->is_attribute && old->value->bits && !old->value->enums.count;
  if (was_integer && new->value->enums.count &&
      (text_equal(text, "None") || strstr(text, after ? ".Attribute.parse(" : "IntegerAttr.get(")))
    return text;
  if (move->kind != MOVE_KEPT)
    editor_refuse(editor, "%s now takes %s", new->name,
                  new->value->is_attribute ? "an attribute instead of a value"
                                           : "a value instead of an attribute");
  else if (was_integer && after)
    return enum_argument(editor, after, move->value);
  else if (was_integer && new->value->enums.count && (move->value.kind || old->is_positional))
    return text_format(editor->arena,
                       move->value.kind
                           ? "%s.IntegerAttr.get(%s.IntegerType.get_signless(%d), %s)"
                           : "%s.IntegerAttr.get(%s.IntegerType.get_signless(%d), int(%s))",
                       ir_module(editor), ir_module(editor), new->value->bits, text);
  else if (!before != !after || !old->value->enums.count != !new->value->enums.count)
    editor_refuse(editor, "%s now takes another attribute", new->name);
  else if (!new->value->is_attribute && move->widening)
    editor_refuse(editor, "%s now takes a %s", new->name, new->value->description);
  return text;
}

static const char *added_argument(const Rewriter *rewriter, const PythonParameter *parameter) {
  Editor *editor = rewriter->editor;
  const Move *move = move_into(rewriter, parameter);
  if (move && move->kind == MOVE_SUPPLIED && move->slot->constant && !parameter->value->enums.count)
    return text_format(editor->arena, "%" PRId64, move->value.integer);
  editor_refuse(editor, "it now needs %s", parameter->name);
  return "";
}

// Whether every argument for the old parameter is right for the new one, in the same place.
static bool keeps_parameter(const Rewriter *rewriter, size_t index) {
  const PythonParameter *old = &rewriter->old.parameters.items[index];
  int place = successor_of(rewriter, old);
  if (place < 0)
    return false;
  const PythonParameter *new = &rewriter->new.parameters.items[place];
  int slot = python_slot_of(rewriter->editor->transition->new, new);
  return text_equal(old->name, new->name) &&
         (!old->is_positional || (new->is_positional && (size_t)place == index)) &&
         (!old->value || old->is_result ||
          (old->value->is_attribute == new->value->is_attribute &&
           !old->value->enums.count == !new->value->enums.count &&
           !op_value_enum(old->value) == !op_value_enum(new->value) &&
           (slot < 0 || !transition_widening(rewriter->editor->transition, slot))));
}

// Whether every call of the old binding is right for the new one.
static bool keeps_calls(const Rewriter *rewriter) {
  size_t required = 0;
  VEC_FOR (parameter, &rewriter->new.parameters)
    required += parameter->is_positional;
  for (size_t i = 0; i < rewriter->old.parameters.count; ++i) {
    if (!keeps_parameter(rewriter, i))
      return false;
    required -= rewriter->old.parameters.items[i].is_positional;
  }
  return !required;
}

// The call's arguments as they are edited, each in its place: Python evaluates them in that order.
typedef struct {
  const Rewriter *rewriter;
  bool *is_given;     // By new parameter.
  size_t next_place;  // The new parameter that a positional argument would now go to.
  bool needs_keyword; // An earlier argument has one.
  size_t end;         // Of the latest argument that stays; 0 before the first.
} Arguments;

static void add_argument(Arguments *arguments, const char *text, bool is_followed) {
  Editor *editor = arguments->rewriter->editor;
  if (arguments->end)
    editor_insert(editor, arguments->end, text_format(editor->arena, ", %s", text));
  else
    editor_insert(editor, editor->site->argument_list.start,
                  text_format(editor->arena, "%s%s", text, is_followed ? ", " : ""));
}

// Those that come before the place, or with `is_last` all. Each is a literal, so it may go
// anywhere.
static void add_missing(Arguments *arguments, size_t place, bool is_last) {
  const Rewriter *rewriter = arguments->rewriter;
  Arena *arena = rewriter->editor->arena;
  Strings added = {0};
  for (size_t i = arguments->next_place; i < place && (is_last || !arguments->needs_keyword); ++i) {
    const PythonParameter *parameter = &rewriter->new.parameters.items[i];
    arguments->needs_keyword |= arguments->is_given[i];
    if (arguments->is_given[i] || !parameter->is_positional ||
        (arguments->needs_keyword && !is_last))
      continue;
    const char *value = added_argument(rewriter, parameter);
    VEC_PUSH(arena, &added,
             arguments->needs_keyword ? text_format(arena, "%s=%s", parameter->name, value)
                                      : value);
    arguments->is_given[i] = true;
    arguments->next_place += !arguments->needs_keyword;
  }
  if (added.count)
    add_argument(arguments, strings_join(arena, &added, ", "), !is_last);
}

static void keep_argument(Arguments *arguments, const PythonParameter *old, size_t place,
                          const PythonArgument *written) {
  const SiteArgument *argument = &written->argument;
  Editor *editor = arguments->rewriter->editor;
  const PythonParameter *new = &arguments->rewriter->new.parameters.items[place];
  if (!written->keyword && new->is_positional)
    add_missing(arguments, place, false);
  arguments->needs_keyword |=
      written->keyword || !new->is_positional || place != arguments->next_place;
  arguments->next_place += !arguments->needs_keyword;
  size_t start = argument->span.start;
  if (written->keyword)
    editor_replace(editor, (Span){start, start + strlen(written->keyword)}, new->name);
  else if (arguments->needs_keyword)
    editor_insert(editor, start, text_format(editor->arena, "%s=", new->name));
  editor_replace(
      editor, argument->value_span,
      converted(arguments->rewriter, old, new, editor_text(editor, argument->value_span)));
  arguments->end = argument->span.end;
}

// The comma before it goes with it; for the first, the one after it.
static void drop_argument(const Arguments *arguments, const PythonParameter *old,
                          const PythonArgument *written) {
  Editor *editor = arguments->rewriter->editor;
  const Site *site = editor->site;
  int slot = python_slot_of(editor->transition->old, old);
  if (slot < 0 || transition_target(editor->transition, slot) >= 0)
    editor_refuse(editor, "it has no %s any more", old->name);
  bool is_last = written + 1 == site->python->written.items + site->python->written.count;
  Span removed = written->argument.span;
  if (arguments->end)
    removed.start = written[-1].argument.span.end;
  else
    removed.end = is_last ? site->argument_list.end : written[1].argument.span.start;
  if (slice_contains(span_slice(editor->file->text, removed), "#"))
    editor_refuse(editor, "removing an argument would remove the comment beside it");
  editor_replace(editor, removed, "");
}

static void edit_arguments(Rewriter *rewriter) {
  Editor *editor = rewriter->editor;
  const PythonArguments *written = &editor->site->python->written;
  rewriter->moves = apply_transition(editor, &editor->site->arguments);
  const PythonParameter **parameters =
      ARENA_ARRAY(editor->arena, const PythonParameter *, written->count);
  Arguments arguments = {
      rewriter, .is_given = ARENA_ARRAY(editor->arena, bool, rewriter->new.parameters.count)};
  VEC_FOR (old, &rewriter->old.parameters) {
    const PythonArgument *argument =
        editor->site->python->call.arguments[old - rewriter->old.parameters.items];
    if (!argument)
      continue;
    parameters[argument - written->items] = old;
    if (successor_of(rewriter, old) >= 0)
      arguments.is_given[successor_of(rewriter, old)] = true;
  }
  for (size_t i = 0; i < written->count; ++i) {
    int place = successor_of(rewriter, parameters[i]);
    if (place < 0)
      drop_argument(&arguments, parameters[i], &written->items[i]);
    else
      keep_argument(&arguments, parameters[i], (size_t)place, &written->items[i]);
  }
  add_missing(&arguments, rewriter->new.parameters.count, true);
}

static Rewriter rewriter_for(Editor *editor, bool is_class) {
  return (Rewriter){editor, python_binding_of(editor->arena, editor->transition->old->op, is_class),
                    .new = python_binding_of(editor->arena, editor->transition->new->op, is_class)};
}

const Transition *changed_binding_with_prefix(Editor *editor, const Comparison *comparison) {
  const Site *site = editor->site;
  VEC_FOR (op, &model_dialect(comparison->old, site->dialect->name)->ops) {
    bool is_class = !text_starts_with(python_function_name(editor->arena, *op), site->name);
    editor->transition = map_get(&comparison->transitions, (*op)->name);
    if (is_class && !text_starts_with((*op)->cpp_class, site->name))
      continue;
    if (!editor->transition->new)
      return editor->transition;
    Rewriter rewriter = rewriter_for(editor, is_class);
    if (!text_equal(rewriter.old.name, rewriter.new.name) ||
        (site->python->passed_to && !keeps_calls(&rewriter)))
      return editor->transition;
  }
  return NULL;
}

static void rewrite_call(Rewriter *rewriter) {
  Editor *editor = rewriter->editor;
  PythonCall call = editor->site->python->call;
  if (!editor->site->is_complete && !keeps_calls(rewriter))
    editor_refuse(editor, "some of its arguments are not written out");
  else if (call.problem && python_call_match(editor->arena, &rewriter->new, editor->site).problem)
    editor_refuse(editor, "it fits neither the old binding nor the new");
  else if (!call.problem && editor->site->is_complete)
    edit_arguments(rewriter);
}

void rewrite_binding(Editor *editor) {
  Arena *arena = editor->arena;
  const Site *site = editor->site;
  Rewriter rewriter =
      rewriter_for(editor, text_equal(site->name, editor->transition->old->op->cpp_class));
  if (site->is_partial)
    editor_refuse(editor, "its name is built from parts, and may be %s", rewriter.old.name);
  if (!site->python->is_alias)
    editor_replace(editor, site->name_span, rewriter.new.name);
  if (site->form == FORM_CALL)
    rewrite_call(&rewriter);
  else if (site->python->passed_to && !keeps_calls(&rewriter))
    editor_refuse(editor, "it is passed to %s, so its calls cannot be followed",
                  site->python->passed_to);
  if (editor->transition->narrowing && (site->form == FORM_CALL || site->python->passed_to))
    editor_refuse(editor, "%s", editor->transition->narrowing);
  if (site->python->has_fallback && editor->edits.count &&
      !text_equal(rewriter.old.name, rewriter.new.name))
    editor_refuse(editor, "it is now %s, and %s", rewriter.new.name, FALLBACK_REASON);
  else if (site->python->has_fallback && editor->edits.count)
    editor_refuse(editor, "its arguments change, and %s", FALLBACK_REASON);
  if (!editor->reason)
    return;
  const char *before = python_signature(arena, &rewriter.old);
  const char *after = python_signature(arena, &rewriter.new);
  if (!text_equal(before, after))
    editor->reason = text_format(arena, "%s; it was %s, and is %s", editor->reason, before, after);
}
