// A call of an op's Python binding. Each argument is followed to its parameter in the new binding.
#include "bump/rewrite.h"

#include "bump/values.h"
#include "syntax/attribute.h"
#include "syntax/python_call.h"

#include <inttypes.h>

typedef struct {
  Editor *editor;
  PythonBinding old, new;
} Rewriter;

// The one slot of an argument, or -1 for a result, and for a list that stands for several.
static int slot_of(const Subject *subject, const PythonParameter *parameter) {
  VEC_FOR (slot, &subject->slots)
    if (slot->value == parameter->value && !slot->is_from_list)
      return (int)(slot - subject->slots.items);
  return -1;
}

// The place of the new parameter that the old one becomes, or -1.
static int successor_of(const Rewriter *rewriter, const PythonParameter *old) {
  const Transition *transition = rewriter->editor->transition;
  int slot = slot_of(transition->old, old);
  int target = slot < 0 ? -1 : transition_target(transition, slot);
  VEC_FOR (new, &rewriter->new.parameters) {
    bool is_same = !old->value ? !new->value && text_equal(old->name, new->name)
                   : old->is_result
                       ? new->is_result && new->value - rewriter->new.op->results.items ==
                                               old->value - rewriter->old.op->results.items
                   : slot < 0 ? !new->is_result && new->value && new->value->variadic &&
                                    text_equal(old->name, new->name)
                              : target >= 0 && slot_of(transition->new, new) == target;
    if (is_same)
      return (int)(new - rewriter->new.parameters.items);
  }
  return -1;
}

static bool has_edit_at(const Edits *edits, size_t offset) {
  VEC_FOR (edit, edits)
    if (edit->span.start == offset)
      return true;
  return false;
}

// Adds the import that the name needs, once.
static const char *ir_module(Editor *editor) {
  IrModule ir = editor->use->ir;
  if (!ir.name)
    editor_refuse(editor, "it needs MLIR's module ir, which is not imported here");
  if (!ir.import)
    return ir.name ? ir.name : "";
  Slice text = editor->file->text;
  Span line = line_at(text, ir.import_start);
  const char *import = text_format(editor->arena, "%s%s%s", ir.import,
                                   text.data[line.end - 1] == '\r' ? "\r\n" : "\n",
                                   editor_text(editor, (Span){line.start, ir.import_start}));
  if (!has_edit_at(&editor->accepted, ir.import_start) &&
      !has_edit_at(&editor->edits, ir.import_start))
    editor_insert(editor, ir.import_start, import);
  return ir.name;
}

// An attribute, since a dialect's module need not have the classes of its enums.
static const char *enum_argument(Editor *editor, const OpEnum *enumeration, KnownValue value) {
  const char *text =
      value.kind ? enum_attribute_text(editor->arena, enumeration, value.integer) : NULL;
  if (!text)
    editor_refuse(editor, "it now takes a %s where it took %s", enumeration->name,
                  value.kind ? "a number that is no case of that" : "a number");
  return text_format(editor->arena, "%s.Attribute.parse(\"%s\")", ir_module(editor),
                     text ? text : "");
}

// The argument for the new parameter. Python does not show what type an expression has, so most
// that must get another are left.
static const char *converted(Editor *editor, const PythonParameter *old, const PythonParameter *new,
                             const UseOperand *argument) {
  const char *text = editor_text(editor, argument->value_span);
  if (!old->value || old->is_result)
    return text;
  const OpEnum *before = op_value_enum(old->value), *after = op_value_enum(new->value);
  bool was_integer = old->value->is_attribute && old->value->bits && !old->value->enums.count;
  int slot = slot_of(editor->transition->new, new);
  if (was_integer && new->value->enums.count &&
      (text_equal(text, "None") || strstr(text, after ? ".Attribute.parse(" : "IntegerAttr.get(")))
    return text;
  if (old->value->is_attribute != new->value->is_attribute)
    editor_refuse(editor, "%s now takes %s", new->name,
                  new->value->is_attribute ? "an attribute, and no value"
                                           : "a value, and no attribute");
  else if (was_integer && after)
    return enum_argument(editor, after, argument->value);
  else if (was_integer && new->value->enums.count && (argument->value.kind || old->is_positional))
    return text_format(editor->arena,
                       argument->value.kind
                           ? "%s.IntegerAttr.get(%s.IntegerType.get_signless(%d), %s)"
                           : "%s.IntegerAttr.get(%s.IntegerType.get_signless(%d), int(%s))",
                       ir_module(editor), ir_module(editor), new->value->bits, text);
  else if (!before != !after || !old->value->enums.count != !new->value->enums.count)
    editor_refuse(editor, "%s now takes another attribute", new->name);
  else if (slot >= 0 && !new->value->is_attribute && transition_widening(editor->transition, slot))
    editor_refuse(editor, "%s now takes a %s", new->name, new->value->description);
  return text;
}

// The text of each new parameter's argument; null for one that is not given.
static const char **move_arguments(const Rewriter *rewriter, const PythonCall *call,
                                   bool *by_keyword) {
  Editor *editor = rewriter->editor;
  const char **texts = ARENA_ARRAY(editor->arena, const char *, rewriter->new.parameters.count);
  for (size_t i = 0; i < rewriter->old.parameters.count; ++i) {
    const PythonParameter *old = &rewriter->old.parameters.items[i];
    const UseOperand *argument = call->arguments[i];
    int place = argument ? successor_of(rewriter, old) : -1,
        slot = slot_of(editor->transition->old, old);
    if (place >= 0) {
      texts[place] = converted(editor, old, &rewriter->new.parameters.items[place], argument);
      by_keyword[place] = argument->keyword;
    } else if (argument && slot >= 0) {
      check_dropped(editor, &editor->transition->old->slots.items[slot], argument);
    } else if (argument) {
      editor_refuse(editor, "it has no %s any more", old->name);
    }
  }
  return texts;
}

static const char *added_argument(const Rewriter *rewriter, const PythonParameter *parameter) {
  Editor *editor = rewriter->editor;
  const Subject *new = editor->transition->new;
  int slot = slot_of(new, parameter);
  int64_t value;
  if (slot >= 0 && parameter->value->is_attribute && !parameter->value->enums.count &&
      editor->transition->sources.items[slot] < 0 &&
      transition_added_value(editor->transition, &new->slots.items[slot], &value))
    return text_format(editor->arena, "%" PRId64, value);
  editor_refuse(editor, "it now needs %s", parameter->name);
  return "";
}

// Edits stay within the arguments if only keywords change; else the list is written again.
static void write_arguments(const Rewriter *rewriter, const char **texts, const bool *by_keyword) {
  Editor *editor = rewriter->editor;
  const Use *use = editor->use;
  Strings arguments = {0};
  bool needs_keyword = false;
  for (size_t i = 0; i < rewriter->new.parameters.count; ++i) {
    const PythonParameter *parameter = &rewriter->new.parameters.items[i];
    const char *text = texts[i] || !parameter->is_positional || !use->complete
                           ? texts[i]
                           : added_argument(rewriter, parameter);
    needs_keyword |= !text || by_keyword[i] || !parameter->is_positional;
    if (text)
      VEC_PUSH(editor->arena, &arguments,
               needs_keyword ? text_format(editor->arena, "%s=%s", parameter->name, text) : text);
  }
  bool is_same = arguments.count == use->operands.count;
  VEC_FOR (argument, &use->operands) {
    const char *value = editor_text(editor, argument->value_span);
    is_same &= argument->keyword
                   ? strings_contain(&arguments,
                                     text_format(editor->arena, "%s=%s", argument->keyword, value))
                   : is_same && text_equal(arguments.items[argument - use->operands.items], value);
  }
  if (is_same)
    return;
  if (!use->complete)
    editor_refuse(editor, "some of its arguments are not written out");
  for (size_t i = 0; arguments.count == use->operands.count && i < arguments.count; ++i)
    editor_replace(editor, use->operands.items[i].span, arguments.items[i]);
  if (arguments.count == use->operands.count)
    return;
  if (slice_contains(span_slice(editor->file->text, use->arguments), "#"))
    editor_refuse(editor, "a comment stands inside it");
  editor_replace(editor, use->arguments, strings_join(editor->arena, &arguments, ", "));
}

void rewrite_binding(Editor *editor) {
  Arena *arena = editor->arena;
  const Use *use = editor->use;
  const Op *old = editor->transition->old->op;
  bool is_class = text_equal(use->name, old->cpp_class);
  Rewriter rewriter = {editor, python_binding_of(arena, old, is_class),
                       python_binding_of(arena, editor->transition->new->op, is_class)};
  if (!use->is_alias)
    editor_replace(editor, use->name_span, rewriter.new.name);
  if (use->form != FORM_CALL)
    return;
  // A lock of version 1 does not tell, and an op seldom changes in this.
  if (!rewriter.old.is_known) {
    Op assumed = *old;
    assumed.infers_results = rewriter.new.op->infers_results;
    rewriter.old = python_binding_of(arena, arena_copy(arena, &assumed, sizeof assumed), is_class);
  }
  PythonCall call = python_call_match(arena, &rewriter.old, use);
  if (call.problem && python_call_match(arena, &rewriter.new, use).problem)
    editor_refuse(editor, "it fits neither the old binding nor the new");
  bool *by_keyword = ARENA_ARRAY(arena, bool, rewriter.new.parameters.count);
  if (!call.problem)
    write_arguments(&rewriter, move_arguments(&rewriter, &call, by_keyword), by_keyword);
  if (!editor->reason)
    return;
  const char *before = python_signature(arena, &rewriter.old);
  const char *after = python_signature(arena, &rewriter.new);
  if (!text_equal(before, after))
    editor->reason = text_format(arena, "%s; it was %s, and is %s", editor->reason, before, after);
}
