#include "migrate/apply.h"

#include "migrate/shape.h"
#include "migrate/values.h"
#include "syntax/attribute.h"
#include "syntax/mlir_type.h"
#include "syntax/segments.h"

#include <inttypes.h>

typedef struct {
  Editor *editor;
  Arena *arena;
  const Transition *transition;
  const Instance *old;
  Instance new;
  bool is_pattern;
} Applier;

static const Slot *old_slot(const Applier *applier, int index) {
  return &applier->transition->old->slots.items[index];
}

static const Slot *new_slot(const Applier *applier, size_t index) {
  return &applier->transition->new->slots.items[index];
}

// Whether a pattern would have taken any value for it.
static bool is_unchecked(const Applier *applier, const Atom *atom) {
  return applier->is_pattern &&
         (atom->presence == PRESENCE_STATED ? is_nameless_pattern(atom->text) : atom->presence);
}

// With what the scanner knows of an operand's value, or the parser of an attribute's.
static UseOperand operand_of(const Applier *applier, int index) {
  const Atom *atom = &applier->old->fields.items[index].value;
  UseOperand operand = {.span = atom->origin, .value_span = atom->origin};
  if (instance_integer(applier->old, (size_t)index, &operand.value.integer))
    operand.value.kind = VALUE_INTEGER;
  if (old_slot(applier, index)->constant || atom->presence != PRESENCE_STATED)
    return operand;
  if (applier->is_pattern)
    operand.value = captured_constant(applier->editor, atom->origin);
  VEC_FOR (scanned, &applier->editor->use->operands)
    if (!applier->is_pattern && scanned->span.start == atom->origin.start)
      return *scanned;
  return operand;
}

static void set_hidden(Applier *applier, size_t index, Span origin) {
  applier->new.fields.items[index].value =
      (Atom){hidden_presence(applier->new.format, index), .origin = origin};
}

// `written` is the old attribute. Its text is kept if it still means the same value.
static void set_attribute(Applier *applier, size_t index, int64_t integer,
                          const OpEnum *enumeration, const Field *written) {
  const Slot *slot = new_slot(applier, index);
  const Format *format = applier->new.format;
  Field *field = &applier->new.fields.items[index];
  int source = applier->transition->sources.items[index];
  const Intervals *before = source < 0 ? NULL : &old_slot(applier, source)->range;
  // A test may give a value that was never legal.
  if (slot->range.count && !intervals_contain(&slot->range, integer) &&
      (!before || !before->count || intervals_contain(before, integer))) {
    editor_refuse(applier->editor, "%s cannot be %" PRId64 " any more", slot->name, integer);
    return;
  }
  Atom atom = {PRESENCE_STATED,
               attribute_text(applier->arena, format, index, field->spelling, integer, enumeration),
               .origin = written ? written->value.origin : (Span){0}};
  if (!atom.text || !attribute_read(applier->arena, format, index, field->spelling, &atom)) {
    if (enumeration && !enum_keywords(applier->arena, enumeration, integer))
      editor_refuse(applier->editor, "%s has no keyword for %" PRId64, enumeration->name, integer);
    editor_refuse(applier->editor, "%s becomes an attribute whose syntax is not known", slot->name);
    return;
  }
  field->value = atom;
  const char *type = attribute_type(applier->arena, slot->value, field->spelling, enumeration);
  field->type = (Atom){type ? PRESENCE_STATED : PRESENCE_ABSENT, type,
                       .origin = written && type ? written->type.origin : (Span){0}};
  Atom same = {PRESENCE_STATED, written ? written->value.text : NULL, .origin = atom.origin};
  if (!applier->is_pattern && same.text && written->spelling == field->spelling &&
      (type || !written->type.presence) &&
      attribute_read(applier->arena, format, index, field->spelling, &same) && same.is_known &&
      same.integer == atom.integer && same.enumeration == atom.enumeration)
    field->value = same;
}

// MLIR prints a default value only in the generic form. Code that wrote one out keeps it.
static void set_integer(Applier *applier, size_t index, int64_t integer, const OpEnum *enumeration,
                        const Field *written) {
  const Slot *slot = new_slot(applier, index);
  const Field *field = &applier->new.fields.items[index];
  int source = applier->transition->sources.items[index];
  bool is_default = slot->has_default && integer == slot->default_value &&
                    enumeration == op_value_enum(slot->value);
  bool was_spelt = written && written->value.presence && old_slot(applier, source)->constant;
  bool stays = was_spelt && !slot->value->is_unit &&
               (applier->new.format->is_generic ||
                (!applier->is_pattern && old_slot(applier, source)->has_default &&
                 written->spelling == field->spelling));
  if (!is_default || stays)
    set_attribute(applier, index, integer, enumeration, written);
  else if (written)
    applier->new.fields.items[index].value.origin = written->value.origin;
}

static const EnumCase *case_with(const OpEnum *enumeration, int64_t value) {
  VEC_FOR (item, &enumeration->cases)
    if (item->value == value)
      return item;
  return NULL;
}

// A case is known by its keyword. One that is gone was renamed if a new keyword has its value.
static bool translate_case(Arena *arena, const OpEnum *old, const OpEnum *new, int64_t *value) {
  const EnumCase *before = case_with(old, *value), *after = case_with(new, *value);
  int64_t other;
  if (before && enum_value(arena, new, before->keyword, &other)) {
    *value = other;
    return true;
  }
  return !before || (after && !enum_value(arena, old, after->keyword, &other));
}

static bool translate_enum(Arena *arena, const OpEnum *old, const OpEnum *new, int64_t *value) {
  if (!old->is_bit_set || !*value)
    return translate_case(arena, old, new, value);
  uint64_t translated = 0;
  for (int position = 0; position < old->bits && position < 63; ++position) {
    int64_t bit = INT64_C(1) << position;
    if (!(*value & bit))
      continue;
    if (!translate_case(arena, old, new, &bit))
      return false;
    translated |= (uint64_t)bit;
  }
  *value = (int64_t)translated;
  return true;
}

static const OpEnum *successor_of(const OpEnum *old, const OpValue *value) {
  VEC_FOR (enumeration, &value->enums)
    if (old && text_equal((*enumeration)->name, old->name))
      return *enumeration;
  return op_value_enum(value);
}

// Whether text that we cannot read, such as an array or a pattern, means the same in the new place.
static bool keeps_spelling(const Applier *applier, int source, size_t index) {
  const Field *old = &applier->old->fields.items[source], *new = &applier->new.fields.items[index];
  const OpEnum *before = slot_enum(old_slot(applier, source));
  const OpEnum *after = slot_enum(new_slot(applier, index));
  if (before && after && before->cases.count) {
    int64_t sample = before->cases.items[0].value;
    return text_equal(
        attribute_text(applier->arena, applier->old->format, (size_t)source, old->spelling, sample,
                       before),
        attribute_text(applier->arena, applier->new.format, index, new->spelling, sample, after));
  }
  bool is_number = applier->is_pattern && new_slot(applier, index)->value->bits;
  return !before && !after &&
         (old->spelling == new->spelling || is_number ||
          (spelling_is_keyed(old->spelling) && spelling_is_keyed(new->spelling) &&
           old->type.presence != PRESENCE_STATED));
}

static void copy_unread(Applier *applier, int source, size_t index) {
  const Field *old = &applier->old->fields.items[source];
  Field *new = &applier->new.fields.items[index];
  if (!keeps_spelling(applier, source, index))
    editor_refuse(applier->editor,
                  "%s is written in another way now, and the value of %s is not known", new->name,
                  old->value.text);
  new->value = old->value;
  if (new->spelling == SPELLING_ENTRY &&
      old_slot(applier, source)->value->bits == new_slot(applier, index)->value->bits)
    new->type = old->type;
}

static void move_attribute(Applier *applier, int source, size_t index) {
  const Field *old = &applier->old->fields.items[source];
  const Slot *slot = new_slot(applier, index);
  int64_t integer;
  if (instance_integer(applier->old, (size_t)source, &integer)) {
    const OpEnum *before =
        old->value.presence ? old->value.enumeration : slot_enum(old_slot(applier, source));
    const OpEnum *after = successor_of(before, slot->value);
    if (before && after && !translate_enum(applier->arena, before, after, &integer))
      editor_refuse(applier->editor, "%s cannot be %s any more", slot->name,
                    enum_keywords(applier->arena, before, integer));
    set_integer(applier, index, integer, after, old);
  } else if (old->value.presence == PRESENCE_STATED) {
    copy_unread(applier, source, index);
  } else if (old->value.presence) {
    set_hidden(applier, index, old->value.origin);
    if (old->value.presence == PRESENCE_HIDDEN && slot_is_optional(old_slot(applier, source)))
      applier->new.fields.items[index].value.presence = PRESENCE_HIDDEN;
  }
}

static void make_attribute(Applier *applier, int source, size_t index) {
  const Field *old = &applier->old->fields.items[source];
  const Slot *slot = new_slot(applier, index);
  UseOperand operand = operand_of(applier, source);
  if (is_unchecked(applier, &old->value)) {
    set_hidden(applier, index, old->value.origin);
  } else if (operand.value.kind == VALUE_INTEGER) {
    Field written = {.value = {.origin = old->value.origin}};
    set_integer(applier, index, operand.value.integer, slot_enum(slot), &written);
    record_removed_mention(applier->editor, &operand);
  } else if (old->value.presence) {
    editor_refuse(applier->editor,
                  applier->is_pattern
                      ? "%s becomes an attribute, and this line names its value as %s"
                      : "%s becomes an attribute, but %s is not a constant here",
                  slot->name, old->value.text);
  }
}

static void make_operand(Applier *applier, size_t index, int64_t integer) {
  const char *name = make_constant(applier->editor, new_slot(applier, index), integer);
  applier->new.fields.items[index].value =
      (Atom){applier->is_pattern || !name ? PRESENCE_HIDDEN : PRESENCE_STATED, .text = name};
}

static void retype_operand(Applier *applier, int source, size_t index) {
  Editor *editor = applier->editor;
  const Slot *slot = new_slot(applier, index);
  Field *field = &applier->new.fields.items[index];
  const char *before = type_mlir_text(applier->arena, old_slot(applier, source)->type);
  const char *after = type_mlir_text(applier->arena, slot->type);
  const char *type = field->type.presence == PRESENCE_STATED ? field->type.text : NULL;
  UseOperand operand = operand_of(applier, source);
  if (!type && operand.defined_bits)
    type = type_mlir_text(applier->arena, type_integer(operand.defined_bits));
  if (text_equal(type, after) || (!type && is_unchecked(applier, &field->value)))
    return;
  if (!transition_widening(applier->transition, (int)index)) {
    editor_refuse(editor, "%s must now be %s, and no migration says how", slot->name, after);
  } else if (!text_equal(type, before) && !applier->is_pattern) {
    editor_refuse(editor, "%s must now be %s, and the type of %s is not plain from its definition",
                  slot->name, after, field->value.text);
  } else if (field->value.presence == PRESENCE_STATED) {
    const char *wider = make_wider(editor, (int)index, &operand);
    field->value.text = wider ? wider : field->value.text;
  }
  field->type = (Atom){PRESENCE_STATED, after, .origin = field->type.origin};
}

static void move_operand(Applier *applier, int source, size_t index) {
  Field *field = &applier->new.fields.items[index];
  Type before = old_slot(applier, source)->type, after = new_slot(applier, index)->type;
  field->value = applier->old->fields.items[source].value;
  field->type = applier->old->fields.items[source].type;
  if (!field->value.presence || !before.kind)
    return;
  // Whatever makes the op that a pattern matches may use any type that is now allowed.
  bool keeps_type = after.kind || !applier->is_pattern;
  if (after.kind && !type_equal(before, after))
    retype_operand(applier, source, index);
  else if (keeps_type && field->type.presence != PRESENCE_STATED &&
           !applier->new.format->fields.items[index].variadic)
    field->type = (Atom){PRESENCE_STATED, .text = type_mlir_text(applier->arena, before)};
}

static void add_slot(Applier *applier, size_t index) {
  const Slot *slot = new_slot(applier, index);
  int64_t integer;
  const char *problem = NULL;
  if (!transition_added_value(applier->transition, slot, &integer))
    problem = can_infer_dimension(applier->transition, slot->name)
                  ? infer_dimension(applier->editor, slot->name, applier->old, &integer)
                  : text_format(applier->arena, "%s is new, and no migration gives its value",
                                slot->name);
  if (!problem && slot->constant)
    set_integer(applier, index, integer, slot_enum(slot), NULL);
  else if (!problem)
    make_operand(applier, index, integer);
  else if (applier->is_pattern && !slot_is_optional(slot))
    set_hidden(applier, index, (Span){0});
  else if (!slot_is_optional(slot))
    editor_refuse(applier->editor, "%s", problem);
}

// Text that only MLIR can read stays only inside the same directive.
static bool is_held(Applier *applier, int source, size_t index) {
  bool was_held = source >= 0 && applier->old->fields.items[source].spelling == SPELLING_HELD;
  bool is_now = applier->new.fields.items[index].spelling == SPELLING_HELD;
  const Slot *slot = new_slot(applier, index);
  if (was_held != is_now || (is_now && old_slot(applier, source)->constant != slot->constant))
    editor_refuse(applier->editor, "%s is in a part of the syntax that only MLIR can parse",
                  slot->name);
  return was_held || is_now;
}

static void fill_slot(Applier *applier, size_t index) {
  int source = applier->transition->sources.items[index];
  bool is_attribute = new_slot(applier, index)->constant;
  Field *field = &applier->new.fields.items[index];
  int64_t integer;
  if (is_held(applier, source, index)) {
    if (source >= 0)
      field->type = applier->old->fields.items[source].type;
  } else if (source < 0) {
    add_slot(applier, index);
  } else if (!old_slot(applier, source)->constant) {
    (is_attribute ? make_attribute : move_operand)(applier, source, index);
  } else if (is_attribute) {
    move_attribute(applier, source, index);
  } else if (applier->is_pattern) {
    editor_refuse(applier->editor, "%s becomes an operand, whose value no line checks",
                  field->name);
  } else if (instance_integer(applier->old, (size_t)source, &integer)) {
    make_operand(applier, index, integer);
  }
}

static void drop_slot(Applier *applier, int index) {
  const Field *field = &applier->old->fields.items[index];
  UseOperand operand = operand_of(applier, index);
  if (field->spelling == SPELLING_HELD)
    editor_refuse(applier->editor, "%s is gone from a part of the syntax that only MLIR can parse",
                  field->name);
  else if (field->value.presence == PRESENCE_STATED &&
           check_dropped(applier->editor, old_slot(applier, index), &operand))
    record_removed_mention(applier->editor, &operand);
}

static void move_results(Applier *applier) {
  const Format *old = applier->old->format, *new = applier->new.format;
  size_t before = old->op->results.count, after = new->op->results.count;
  const Use *use = applier->editor->use;
  Slice before_name =
      span_slice(applier->editor->file->text,
                 span_trimmed(applier->editor->file->text, (Span){0, use->span.start}));
  if (before != after && before &&
      (use->statement_start < use->span.start || slice_ends_with(before_name, "=")))
    editor_refuse(applier->editor, "it goes from %zu to %zu results, and they are named here",
                  before, after);
  for (size_t i = 0; i < after; ++i) {
    Field *result = &applier->new.fields.items[new->argument_count + i];
    if (i < before)
      result->type = applier->old->fields.items[old->argument_count + i].type;
    else if (applier->is_pattern)
      result->type.presence = PRESENCE_HIDDEN;
  }
}

// From its constraint, or from a value that a trait gives the same type.
static void infer_type(Applier *applier, size_t index) {
  const Format *format = applier->new.format;
  const OpValue *value = &format->fields.items[index];
  Field *field = &applier->new.fields.items[index];
  Type only = index < format->argument_count ? new_slot(applier, index)->type : (Type){0};
  if (field->type.presence == PRESENCE_STATED || value->variadic ||
      (value->optional && !field->value.presence))
    return;
  if (only.kind || type_set_single(&value->types, &only))
    field->type = (Atom){PRESENCE_STATED, .text = type_mlir_text(applier->arena, only)};
  VEC_FOR (names, &format->op->same_types)
    VEC_FOR (other, &applier->new.fields)
      if (other->type.presence == PRESENCE_STATED && strings_contain(names, value->name) &&
          strings_contain(names, other->name) && !is_pattern(other->type.text))
        field->type = (Atom){PRESENCE_STATED, .text = other->type.text};
  if (applier->is_pattern && !field->type.presence)
    field->type.presence = PRESENCE_HIDDEN;
}

// `<3>` is `!llvm.ptr<3>` where the op takes only pointers. Which types MLIR prints in that short
// way, ODS does not tell.
static void qualify_type(Applier *applier, size_t index) {
  const Format *old = applier->old->format, *new = applier->new.format;
  Atom *type = &applier->new.fields.items[index].type;
  for (size_t i = 0; i < old->fields.count && !span_is_empty(type->origin); ++i) {
    if (applier->old->fields.items[i].type.origin.start != type->origin.start ||
        old->may_strip[i] == new->may_strip[index])
      continue;
    if (*type->text == '<' && strstr(old->fields.items[i].description, "LLVM pointer"))
      type->text = text_format(applier->arena, "!llvm.ptr%s", type->text);
    else if (*type->text == '<' ||
             (*type->text == '!' && applier->is_pattern && !old->may_strip[i]))
      editor_refuse(applier->editor, "the type %s may be written in another way now", type->text);
  }
}

static const OpValue *old_value_of(const Applier *applier, size_t index) {
  const Format *old = applier->old->format, *new = applier->new.format;
  size_t source = index < new->argument_count ? (size_t)applier->transition->sources.items[index]
                                              : index - new->argument_count + old->argument_count;
  return source < old->fields.count && !old->fields.items[source].is_attribute
             ? &old->fields.items[source]
             : NULL;
}

// Where a constraint may have lost types, only one that it is seen to take is sound.
static void check_narrowed(Applier *applier, size_t index) {
  const OpValue *old = old_value_of(applier, index),
                *new = &applier->new.format->fields.items[index];
  const Field *field = &applier->new.fields.items[index];
  bool is_written = field->type.presence == PRESENCE_STATED && !is_pattern(field->type.text);
  if (!old || !transition_narrows(applier->transition, old, new) ||
      (!is_written && (applier->is_pattern || (new->optional && !field->value.presence))))
    return;
  const char *type = is_written ? field->type.text : "its type";
  if (*type == '<' && strstr(new->description, "LLVM pointer"))
    type = text_format(applier->arena, "!llvm.ptr%s", type);
  TypeForm form = mlir_type_form(applier->arena, type);
  // In a FileCheck line, one that the old constraint did not take was matched to the wrong field.
  if (!is_written || (!type_set_covers_form(&new->types, form) &&
                      (!applier->is_pattern || type_set_covers_form(&old->types, form))))
    editor_refuse(applier->editor, "%s must now be '%s', and %s is not seen to be one",
                  *field->name ? field->name : "its result", new->description, type);
}

// In a FileCheck line a type may have been matched to the wrong field, so a misfit proves nothing.
static void check_type(Applier *applier, size_t index) {
  const OpValue *value = &applier->new.format->fields.items[index];
  const Field *field = &applier->new.fields.items[index];
  if (span_is_empty(field->type.origin))
    return;
  Type type = mlir_type_parse(applier->arena, slice_of(field->type.text));
  bool was_admitted = !applier->is_pattern;
  for (size_t i = 0; i < applier->old->fields.count; ++i)
    was_admitted |= applier->old->fields.items[i].type.origin.start == field->type.origin.start &&
                    type_set_admits(&applier->old->format->fields.items[i].types, type);
  if (was_admitted && !type_set_admits(&value->types, type))
    editor_refuse(applier->editor, "%s cannot be %s any more",
                  *field->name ? field->name : "its result", field->type.text);
}

// In the generic form, code may give an attribute in either dictionary. New ones join the others.
static void choose_dictionaries(Applier *applier) {
  bool has_properties = false;
  VEC_FOR (field, &applier->old->fields)
    has_properties |= field->in_properties && field->value.presence;
  VEC_FOR (field, &applier->old->others)
    has_properties |= field->in_properties;
  for (size_t i = 0; i < applier->transition->sources.count; ++i) {
    int source = applier->transition->sources.items[i];
    const Field *old = source >= 0 ? &applier->old->fields.items[source] : NULL;
    bool was_entry = old && old->value.presence && spelling_is_keyed(old->spelling);
    applier->new.fields.items[i].in_properties = was_entry ? old->in_properties : has_properties;
  }
}

static void update_segments(Applier *applier) {
  Instance *new = &applier->new;
  Field sizes = {SEGMENT_SIZES, .spelling = SPELLING_ENTRY, .in_properties = true};
  new->others = (Fields){0};
  VEC_FOR (entry, &applier->old->others)
    if (is_segment_sizes(entry->name))
      sizes = *entry;
    else
      VEC_PUSH(applier->arena, &new->others, *entry);
  bool was_listed = op_lists_segments(applier->old->format->op);
  if (!op_lists_segments(new->format->op) || (was_listed && !sizes.value.presence))
    return;
  const char *text = segments_text(applier->arena, new);
  if (!was_listed || !text_equal(text, segments_text(applier->arena, applier->old)))
    sizes.value = (Atom){text ? PRESENCE_STATED : PRESENCE_HIDDEN, text ? text : "?",
                         .origin = sizes.value.origin};
  VEC_PUSH(applier->arena, &new->others, sizes);
}

static void check_ties(Applier *applier) {
  VEC_FOR (names, &applier->new.format->op->same_types) {
    const Field *first = fields_find(&applier->new.fields, *names->items);
    VEC_FOR (name, names) {
      const Field *other = fields_find(&applier->new.fields, *name);
      if (first && other && first->type.presence == PRESENCE_STATED &&
          other->type.presence == PRESENCE_STATED &&
          !text_equal(first->type.text, other->type.text))
        editor_refuse(applier->editor, "%s must now have the type of %s", *name, first->name);
    }
  }
}

Instance apply_transition(Editor *editor, Arena *arena, const Instance *old) {
  const Transition *transition = editor->transition;
  const Format *format = subject_format(transition->new, old->format->is_generic);
  Applier applier = {
      editor, arena, transition, old, instance_empty(arena, format), editor_in_pattern(editor)};
  applier.new.others = old->others;
  applier.new.may_have_others = old->may_have_others;
  applier.new.opaque = old->opaque;
  if (format->is_generic && !applier.is_pattern)
    choose_dictionaries(&applier);
  for (size_t i = 0; i < transition->old->slots.count; ++i)
    if (transition_target(transition, (int)i) < 0)
      drop_slot(&applier, (int)i);
  for (size_t i = 0; i < transition->new->slots.count; ++i)
    fill_slot(&applier, i);
  move_results(&applier);
  if (format->is_generic)
    update_segments(&applier);
  refuse_integer_flags_on_floats(editor, old);
  for (size_t i = 0; i < format->fields.count; ++i)
    if (!format->fields.items[i].is_attribute) {
      qualify_type(&applier, i);
      infer_type(&applier, i);
      check_type(&applier, i);
      check_narrowed(&applier, i);
    } else if (applier.new.fields.items[i].value.presence == PRESENCE_MAYBE &&
               shape_implies_default(editor, &applier.new, i)) {
      applier.new.fields.items[i].value.presence = PRESENCE_ABSENT;
    }
  if (transition->narrowing && !applier.is_pattern)
    check_ties(&applier);
  return applier.new;
}
