#include "migrate/write/mlir_instance.h"

#include "diff/wording.h"
#include "migrate/shape.h"
#include "migrate/write/mlir_recast.h"
#include "migrate/write/values.h"
#include "syntax/attribute.h"
#include "syntax/mlir_type.h"
#include "syntax/segments.h"

#include <inttypes.h>

typedef struct {
  Editor *editor;
  Arena *arena;
  const Transition *transition;
  const Instance *old;
  const SiteArguments *arguments;
  Instance new;
  bool is_pattern;
} Writer;

// Whether a pattern would have taken any value for it.
static bool is_unchecked(const Writer *writer, const Atom *atom) {
  return writer->is_pattern &&
         (atom->presence == PRESENCE_STATED ? is_nameless_pattern(atom->text) : atom->presence);
}

static void set_hidden(Writer *writer, size_t index, Span origin) {
  writer->new.fields.items[index].value =
      (Atom){hidden_presence(writer->new.format, index), .origin = origin};
}

static Field *new_field(Writer *writer, const Move *move) {
  return &writer->new.fields.items[move->index];
}

static const Field *old_field(const Writer *writer, const Move *move) {
  return &writer->old->fields.items[move->source];
}

// Whether MLIR printed the old value as it prints the new one, which is `text`.
static bool is_printed_alike(const Writer *writer, const Move *move, const char *text) {
  const Field *old = old_field(writer, move);
  return text_equal(text,
                    attribute_text(writer->arena, writer->old->format, (size_t)move->source,
                                   old->spelling, old->value.integer, old->value.enumeration));
}

// `written` is the old attribute. Its text is kept if it still means the same value.
static void set_attribute(Writer *writer, const Move *move, const Field *written) {
  const Format *format = writer->new.format;
  const OpEnum *enumeration = move->enumeration;
  int64_t integer = move->value.integer;
  size_t index = move->index;
  Field *field = new_field(writer, move);
  Atom atom = {PRESENCE_STATED,
               attribute_text(writer->arena, format, index, field->spelling, integer, enumeration),
               .origin = written ? written->value.origin : (Span){0}};
  if (!atom.text || !attribute_read(writer->arena, format, index, field->spelling, &atom)) {
    if (enumeration && !enum_keywords(writer->arena, enumeration, integer))
      editor_refuse(writer->editor, "%s has no keyword for %" PRId64, enumeration->name, integer);
    editor_refuse(writer->editor, "%s becomes an attribute whose syntax is not known",
                  move->slot->name);
    return;
  }
  field->value = atom;
  const char *type = attribute_type(writer->arena, move->slot->value, field->spelling, enumeration);
  field->type = (Atom){type ? PRESENCE_STATED : PRESENCE_ABSENT, type,
                       .origin = written && type ? written->type.origin : (Span){0}};
  Atom same = {PRESENCE_STATED, written ? written->value.text : NULL, .origin = atom.origin};
  if (same.text && written->spelling == field->spelling &&
      (!writer->is_pattern || is_printed_alike(writer, move, atom.text)) &&
      (type || !written->type.presence) &&
      attribute_read(writer->arena, format, index, field->spelling, &same) && same.is_known &&
      same.integer == atom.integer && same.enumeration == atom.enumeration)
    field->value = same;
}

// MLIR prints a default value only in the generic form. Code that wrote one out keeps it.
static void set_integer(Writer *writer, const Move *move, const Field *written) {
  const Slot *slot = move->slot;
  Field *field = new_field(writer, move);
  bool is_default = slot->has_default && move->value.integer == slot->default_value &&
                    move->enumeration == op_value_enum(slot->value);
  bool stays = written && written->value.presence && !slot->value->is_unit &&
               (writer->new.format->is_generic || (!writer->is_pattern && move->old->has_default &&
                                                   written->spelling == field->spelling));
  if (!is_default || stays)
    set_attribute(writer, move, written);
  else if (written)
    field->value.origin = written->value.origin;
}

// Whether text that we cannot read, such as an array or a pattern, means the same in the new place.
static bool keeps_spelling(const Writer *writer, const Move *move) {
  const Field *old = old_field(writer, move), *new = &writer->new.fields.items[move->index];
  const OpEnum *before = slot_enum(move->old), *after = slot_enum(move->slot);
  if (before && after && before->cases.count) {
    int64_t sample = before->cases.items[0].value;
    return text_equal(attribute_text(writer->arena, writer->old->format, (size_t)move->source,
                                     old->spelling, sample, before),
                      attribute_text(writer->arena, writer->new.format, move->index, new->spelling,
                                     sample, after));
  }
  bool is_number = writer->is_pattern && move->slot->value->bits;
  return !before && !after &&
         (old->spelling == new->spelling || is_number ||
          (spelling_is_keyed(old->spelling) && spelling_is_keyed(new->spelling) &&
           old->type.presence != PRESENCE_STATED && !move->old->value->cpp_type));
}

// A pattern may go on with the value in a wildcard, or on another line.
static bool is_whole(const Writer *writer, const Atom *value) {
  int depth = 0;
  for (const char *at = value->text; *at; ++at)
    depth += (*at == '[' || *at == '<' || *at == '(') - (*at == ']' || *at == ')') -
             (*at == '>' && (at == value->text || at[-1] != '-'));
  const char *after = writer->editor->file->text.data + value->origin.end;
  return !writer->is_pattern ||
         (!depth && (!text_starts_with(after, "{{") || strchr("]>)\"", after[-1])));
}

// From a dictionary to a place of its own, or to a list of properties.
static bool move_text(Writer *writer, const Move *move) {
  const Field *old = old_field(writer, move);
  Field *new = new_field(writer, move);
  const OpValue *before = move->old->value, *after = move->slot->value;
  bool is_listed = new->spelling == SPELLING_PROPERTY;
  if (old->spelling != SPELLING_ENTRY || (!is_listed && new->spelling != SPELLING_PLAIN) ||
      !text_equal(before->cpp_type, after->cpp_type) || !is_whole(writer, &old->value))
    return false;
  // MLIR reads a dialect's attribute with its name too, so only a pattern must do without.
  bool strips = (is_listed || writer->new.format->may_strip[move->index]) &&
                (writer->is_pattern || *old->value.text != '#');
  bool has_type = old->type.presence == PRESENCE_STATED;
  const char *text = attribute_outside(writer->arena, after, old->value.text,
                                       has_type && !is_listed ? old->type.text : NULL, strips);
  if (!text)
    return false;
  new->value = old->value;
  new->value.text = text;
  if (is_listed && has_type && !attribute_has_one_type(after))
    new->type = old->type;
  return true;
}

static void keep_attribute(Writer *writer, const Move *move) {
  const Field *old = old_field(writer, move);
  Field *new = new_field(writer, move);
  if (move->value.kind) {
    set_integer(writer, move, old);
  } else if (old->value.presence == PRESENCE_STATED) {
    if (move_text(writer, move))
      return;
    if (!keeps_spelling(writer, move))
      editor_refuse(writer->editor,
                    "%s is written in another way now, and the value of %s is not known", new->name,
                    old->value.text);
    new->value = old->value;
    if (new->spelling == old->spelling && move->old->value->bits == move->slot->value->bits)
      new->type = old->type;
  } else if (old->value.presence) {
    set_hidden(writer, move->index, old->value.origin);
    if (old->value.presence == PRESENCE_HIDDEN && slot_is_optional(move->old))
      new->value.presence = PRESENCE_HIDDEN;
  }
}

static void make_attribute(Writer *writer, const Move *move) {
  const Atom *old = &old_field(writer, move)->value;
  if (writer->is_pattern && old->presence == PRESENCE_STATED && !is_unchecked(writer, old))
    VEC_PUSH(writer->arena, &writer->editor->lost_captures, old->origin);
  if (is_unchecked(writer, old)) {
    writer->editor->hides_lost_operand = true;
    set_hidden(writer, move->index, old->origin);
  } else if (move->value.kind) {
    set_integer(writer, move, &(Field){.value = {.origin = old->origin}});
    editor_note_removal(writer->editor, move->given);
  } else if (old->presence) {
    editor_refuse(writer->editor,
                  writer->is_pattern
                      ? "%s becomes an attribute, and this line names its value as %s"
                      : "%s becomes an attribute, but %s is not a constant here",
                  move->slot->name, old->text);
  }
}

static void make_operand(Writer *writer, const Move *move) {
  const char *name = make_constant(writer->editor, move);
  new_field(writer, move)->value =
      (Atom){writer->is_pattern || !name ? PRESENCE_HIDDEN : PRESENCE_STATED, .text = name};
}

static void retype_operand(Writer *writer, const Move *move) {
  Editor *editor = writer->editor;
  const char *name = move->slot->name;
  Field *field = new_field(writer, move);
  const char *before = type_mlir_text(writer->arena, move->old->type);
  const char *after = type_mlir_text(writer->arena, move->slot->type);
  const char *type = field->type.presence == PRESENCE_STATED ? field->type.text : NULL;
  const Definition *definition = move->given->definition;
  if (!type && definition && definition->bits)
    type = type_mlir_text(writer->arena, type_integer(definition->bits));
  if (text_equal(type, after) || (!type && is_unchecked(writer, &field->value)))
    return;
  if (!move->widening) {
    editor_refuse(editor, "%s must now be %s, and no migration says how", name, after);
  } else if (!text_equal(type, before) && !writer->is_pattern) {
    editor_refuse(editor, "%s must now be %s, and the type of %s is not plain from its definition",
                  name, after, field->value.text);
  } else if (field->value.presence == PRESENCE_STATED) {
    const char *wider = make_wider(editor, move);
    field->value.text = wider ? wider : field->value.text;
  }
  field->type = (Atom){PRESENCE_STATED, after, .origin = field->type.origin};
}

static void keep_operand(Writer *writer, const Move *move) {
  Field *field = new_field(writer, move);
  Type before = move->old->type, after = move->slot->type;
  field->value = old_field(writer, move)->value;
  field->type = old_field(writer, move)->type;
  if (!field->value.presence || !before.kind)
    return;
  // Whatever makes the op that a pattern matches may use any type that is now allowed.
  bool keeps_type = after.kind || !writer->is_pattern;
  if (after.kind && !type_equal(before, after))
    retype_operand(writer, move);
  else if (keeps_type && field->type.presence != PRESENCE_STATED &&
           !writer->new.format->fields.items[move->index].variadic)
    field->type = (Atom){PRESENCE_STATED, .text = type_mlir_text(writer->arena, before)};
}

// Whether the op has, or a wildcard may hide, text of the directive that holds the old field.
static bool may_give_held(const Writer *writer, int field) {
  const Node *holder = format_holder(writer->old->format, field);
  const Field *old = &writer->old->fields.items[field];
  return holder ? fields_find(&writer->old->opaque, holder->text) != NULL
                : old->value.presence != PRESENCE_MAYBE;
}

// Text that only MLIR can read stays only inside the same directive.
static bool keep_if_held(Writer *writer, const Move *move) {
  const Field *old = move->old ? old_field(writer, move) : NULL;
  Field *new = new_field(writer, move);
  bool was_held = old && old->spelling == SPELLING_HELD, is_held = new->spelling == SPELLING_HELD;
  if (!was_held && !is_held)
    return false;
  bool is_given =
      was_held ? may_give_held(writer, move->source) : old && old->value.presence > PRESENCE_MAYBE;
  if ((was_held != is_held || move->kind != MOVE_KEPT) &&
      (is_given || !slot_is_optional(move->slot)))
    editor_refuse(writer->editor, "%s is in a part of the syntax that only MLIR can parse",
                  move->slot->name);
  if (was_held && is_held)
    new->value = old->value;
  if (old)
    new->type = old->type;
  return true;
}

static void write_move(Writer *writer, const Move *move) {
  if ((!move->old &&
       recast_value(writer->editor, writer->old, writer->arguments, new_field(writer, move))) ||
      keep_if_held(writer, move))
    return;
  switch (move->kind) {
  case MOVE_SUPPLIED:
    if (move->slot->constant)
      set_integer(writer, move, NULL);
    else
      make_operand(writer, move);
    break;
  case MOVE_MISSING:
    if (writer->is_pattern && !slot_is_optional(move->slot))
      set_hidden(writer, move->index, (Span){0});
    else if (!slot_is_optional(move->slot))
      editor_refuse(writer->editor, "%s", move->why_missing);
    break;
  case MOVE_KEPT:
    if (move->old)
      (move->slot->constant ? keep_attribute : keep_operand)(writer, move);
    break;
  case MOVE_TO_CONSTANT:
    make_attribute(writer, move);
    break;
  case MOVE_TO_OPERAND:
    if (writer->is_pattern &&
        (move->given->presence > PRESENCE_MAYBE || !slot_is_optional(move->slot)))
      editor_refuse(writer->editor, "%s becomes an operand, whose value no line checks",
                    move->slot->name);
    else if (move->value.kind && !writer->is_pattern)
      make_operand(writer, move);
    else if (move->given->presence == PRESENCE_STATED)
      editor_refuse(writer->editor, "%s becomes an operand, and is no integer", move->slot->name);
  }
}

static void move_results(Writer *writer) {
  const Format *old = writer->old->format, *new = writer->new.format;
  size_t before = old->op->results.count, after = new->op->results.count;
  const Site *site = writer->editor->site;
  Slice before_name =
      span_slice(writer->editor->file->text,
                 span_trimmed(writer->editor->file->text, (Span){0, site->span.start}));
  if (before != after && before &&
      (site->statement->start < site->span.start || slice_ends_with(before_name, "=")))
    editor_refuse(writer->editor, "it goes from %zu to %zu results, and they are named here",
                  before, after);
  for (size_t i = 0; i < after; ++i) {
    Field *result = &writer->new.fields.items[new->argument_count + i];
    if (i < before)
      result->type = writer->old->fields.items[old->argument_count + i].type;
    else if (writer->is_pattern)
      result->type.presence = PRESENCE_HIDDEN;
  }
}

// From its constraint, or from a value that a trait gives the same type.
static void infer_type(Writer *writer, size_t index) {
  const Format *format = writer->new.format;
  const OpValue *value = &format->fields.items[index];
  Field *field = &writer->new.fields.items[index];
  Type only =
      index < format->argument_count ? writer->transition->new->slots.items[index].type : (Type){0};
  if (field->type.presence == PRESENCE_STATED || value->variadic ||
      (value->optional && !field->value.presence))
    return;
  if (only.kind || type_set_single(&value->types, &only))
    field->type = (Atom){PRESENCE_STATED, .text = type_mlir_text(writer->arena, only)};
  VEC_FOR (names, &format->op->same_types)
    VEC_FOR (other, &writer->new.fields)
      if (other->type.presence == PRESENCE_STATED && strings_contain(names, value->name) &&
          strings_contain(names, other->name) && !is_pattern(other->type.text))
        field->type = (Atom){PRESENCE_STATED, .text = other->type.text};
  if (writer->is_pattern && !field->type.presence)
    field->type.presence = PRESENCE_HIDDEN;
}

// `<3>` is `!llvm.ptr<3>` where the op takes only pointers. Which types MLIR prints in that short
// way, ODS does not tell.
static void qualify_type(Writer *writer, size_t index) {
  const Format *old = writer->old->format, *new = writer->new.format;
  Atom *type = &writer->new.fields.items[index].type;
  for (size_t i = 0; i < old->fields.count && !span_is_empty(type->origin); ++i) {
    if (writer->old->fields.items[i].type.origin.start != type->origin.start ||
        old->may_strip[i] == new->may_strip[index])
      continue;
    if (*type->text == '<' && strstr(old->fields.items[i].description, "LLVM pointer"))
      type->text = text_format(writer->arena, "!llvm.ptr%s", type->text);
    else if (*type->text == '<' || (*type->text == '!' && writer->is_pattern && !old->may_strip[i]))
      editor_refuse(writer->editor, "the type %s may be written in another way now", type->text);
  }
}

static const OpValue *old_value_of(const Writer *writer, size_t index) {
  const Format *old = writer->old->format, *new = writer->new.format;
  size_t source = index < new->argument_count ? (size_t)writer->transition->sources.items[index]
                                              : index - new->argument_count + old->argument_count;
  return source < old->fields.count && !old->fields.items[source].is_attribute
             ? &old->fields.items[source]
             : NULL;
}

// A type that is not written follows from those that are.
static bool is_spared(const Writer *writer, const OpValue *old, size_t index) {
  const Field *own = &writer->new.fields.items[index];
  Migrations reasons = {0};
  if (!explain_rewording(writer->arena, &writer->transition->migrations, old->description,
                         writer->new.format->fields.items[index].description, &reasons))
    return false;
  VEC_FOR (field, &writer->new.fields)
    VEC_FOR (reason, &reasons)
      if (field->type.text && (field == own || !own->type.text) && (*reason)->concerns &&
          regex_match((*reason)->concerns, field->type.text))
        return false;
  return true;
}

// Where a constraint may have lost types, only one that it is seen to take is sound.
static void check_narrowed(Writer *writer, size_t index) {
  const OpValue *old = old_value_of(writer, index), *new = &writer->new.format->fields.items[index];
  const Field *field = &writer->new.fields.items[index];
  bool is_written = field->type.presence == PRESENCE_STATED && !is_pattern(field->type.text);
  if (!old || !transition_narrows(writer->transition, old, new) ||
      (!is_written && (writer->is_pattern || (op_value_is_open(new) && !field->value.presence))) ||
      is_spared(writer, old, index))
    return;
  const char *type = is_written ? field->type.text : "its type";
  if (*type == '<' && strstr(new->description, "LLVM pointer"))
    type = text_format(writer->arena, "!llvm.ptr%s", type);
  TypeForm form = mlir_type_form(writer->arena, type);
  // In a FileCheck line, one that the old constraint did not take was matched to the wrong field.
  if (!is_written || (!type_set_covers_form(&new->types, form) &&
                      (!writer->is_pattern || type_set_covers_form(&old->types, form))))
    editor_refuse(writer->editor, "%s must now be '%s', and %s is not seen to be one",
                  *field->name ? field->name : "its result", new->description, type);
}

// In a FileCheck line a type may have been matched to the wrong field, so a misfit proves nothing.
static void check_type(Writer *writer, size_t index) {
  const OpValue *value = &writer->new.format->fields.items[index];
  const Field *field = &writer->new.fields.items[index];
  if (span_is_empty(field->type.origin))
    return;
  Type type = mlir_type_parse(writer->arena, slice_of(field->type.text));
  bool was_admitted = !writer->is_pattern;
  for (size_t i = 0; i < writer->old->fields.count; ++i)
    was_admitted |= writer->old->fields.items[i].type.origin.start == field->type.origin.start &&
                    type_set_admits(&writer->old->format->fields.items[i].types, type);
  if (was_admitted && !type_set_admits(&value->types, type))
    editor_refuse(writer->editor, "%s cannot be %s any more",
                  *field->name ? field->name : "its result", field->type.text);
}

// In the generic form, code may give an attribute in either dictionary. New ones join the others.
static void choose_dictionaries(Writer *writer) {
  bool has_properties = false;
  VEC_FOR (field, &writer->old->fields)
    has_properties |= field->in_properties && field->value.presence;
  VEC_FOR (field, &writer->old->others)
    has_properties |= field->in_properties;
  for (size_t i = 0; i < writer->transition->sources.count; ++i) {
    int source = writer->transition->sources.items[i];
    const Field *old = source >= 0 ? &writer->old->fields.items[source] : NULL;
    bool was_entry = old && old->value.presence && spelling_is_keyed(old->spelling);
    writer->new.fields.items[i].in_properties = was_entry ? old->in_properties : has_properties;
  }
}

// A list of properties may also be a dictionary, `<{...}>`, in which each is written as before.
// That is for code that has one already, and for a value whose text in a list is not known.
static void choose_braces(Writer *writer) {
  bool needs_braces = false;
  for (size_t i = 0; i < writer->transition->sources.count; ++i) {
    int source = writer->transition->sources.items[i];
    const Field *old = source >= 0 ? &writer->old->fields.items[source] : NULL;
    const OpValue *value = &writer->new.format->fields.items[i];
    if (old && old->value.presence && old->spelling == SPELLING_ENTRY &&
        writer->new.fields.items[i].spelling == SPELLING_PROPERTY)
      needs_braces |= old->in_properties || value->enums.count;
  }
  VEC_FOR (field, &writer->new.fields)
    if (needs_braces && field->spelling == SPELLING_PROPERTY)
      field->spelling = SPELLING_ENTRY;
}

static void update_segments(Writer *writer) {
  Instance *new = &writer->new;
  Field sizes = {SEGMENT_SIZES, .spelling = SPELLING_ENTRY, .in_properties = true};
  new->others = (Fields){0};
  VEC_FOR (entry, &writer->old->others)
    if (is_segment_sizes(entry->name))
      sizes = *entry;
    else
      VEC_PUSH(writer->arena, &new->others, *entry);
  bool was_listed = op_lists_segments(writer->old->format->op);
  if (!op_lists_segments(new->format->op) || (was_listed && !sizes.value.presence))
    return;
  const char *text = segments_text(writer->arena, new);
  if (!was_listed || !text_equal(text, segments_text(writer->arena, writer->old)))
    sizes.value = (Atom){text ? PRESENCE_STATED : PRESENCE_HIDDEN, text ? text : "?",
                         .origin = sizes.value.origin};
  VEC_PUSH(writer->arena, &new->others, sizes);
}

static void check_ties(Writer *writer) {
  VEC_FOR (names, &writer->new.format->op->same_types) {
    const Field *first = fields_find(&writer->new.fields, *names->items);
    VEC_FOR (name, names) {
      const Field *other = fields_find(&writer->new.fields, *name);
      if (first && other && first->type.presence == PRESENCE_STATED &&
          other->type.presence == PRESENCE_STATED &&
          !text_equal(first->type.text, other->type.text))
        editor_refuse(writer->editor, "%s must now have the type of %s", *name, first->name);
    }
  }
}

// An entry that the old op did not declare goes where the new one has it.
static void adopt_entries(Writer *writer) {
  Fields others = {0};
  VEC_FOR (entry, &writer->new.others) {
    int index = format_attribute(writer->new.format, slice_of(entry->name));
    if (index < 0) {
      VEC_PUSH(writer->arena, &others, *entry);
      continue;
    }
    Field *field = &writer->new.fields.items[index];
    field->value = entry->value;
    field->value.text =
        field->spelling == SPELLING_PLAIN && !entry->type.presence
            ? attribute_outside(writer->arena, &writer->new.format->fields.items[index],
                                entry->value.text, NULL, *entry->value.text != '#')
            : NULL;
    if (!field->value.text)
      editor_refuse(writer->editor, "%s is an attribute of its own now", entry->name);
  }
  writer->new.others = others;
}

Instance instance_after(Editor *editor, const Instance *old, const SiteArguments *arguments) {
  Arena *arena = editor->arena;
  Moves moves = apply_transition(editor, arguments);
  const Transition *transition = editor->transition;
  const Format *format = subject_format(transition->new, old->format->is_generic);
  Writer writer = {editor,
                   arena,
                   transition,
                   old,
                   arguments,
                   instance_empty(arena, format),
                   editor->site->pattern != NULL};
  writer.new.others = old->others;
  writer.new.may_have_others = old->may_have_others;
  writer.new.opaque = old->opaque;
  writer.new.brackets_results = old->brackets_results;
  if (fields_find(&old->opaque, FUNCTION_TYPE_ALIAS) && !transition_keeps_operands(transition))
    editor_refuse(editor, "its operands change, and an alias stands for their types");
  if (format->is_generic && !writer.is_pattern)
    choose_dictionaries(&writer);
  else if (!writer.is_pattern)
    choose_braces(&writer);
  for (size_t i = 0; i < transition->old->slots.count; ++i)
    if (old->fields.items[i].spelling == SPELLING_HELD &&
        transition_target(transition, (int)i) < 0 && may_give_held(&writer, (int)i))
      editor_refuse(editor, "%s is gone from a part of the syntax that only MLIR can parse",
                    old->fields.items[i].name);
  VEC_FOR (move, &moves)
    write_move(&writer, move);
  move_results(&writer);
  adopt_entries(&writer);
  if (format->is_generic)
    update_segments(&writer);
  for (size_t i = 0; i < format->fields.count; ++i)
    if (!format->fields.items[i].is_attribute) {
      qualify_type(&writer, i);
      recast_type(editor, old, &writer.new.fields.items[i]);
      infer_type(&writer, i);
      check_type(&writer, i);
      check_narrowed(&writer, i);
    } else if (writer.new.fields.items[i].value.presence == PRESENCE_MAYBE &&
               shape_implies_default(editor, &writer.new, i)) {
      writer.new.fields.items[i].value.presence = PRESENCE_ABSENT;
    }
  if (transition->narrowing && !writer.is_pattern)
    check_ties(&writer);
  return writer.new;
}
