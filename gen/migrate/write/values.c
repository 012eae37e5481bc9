#include "migrate/write/values.h"

#include <ctype.h>
#include <inttypes.h>

static bool is_llvm_ir(const Editor *editor) {
  return editor->site->kind == SITE_INTRINSIC && editor->site->form != FORM_CALL_INTRINSIC;
}

static bool is_name_character(char character) {
  return is_word_character(character) || (character && strchr(".$-", character));
}

static void note_value_names(Editor *editor) {
  Slice text = editor->file->text;
  for (size_t i = 0; i < text.size; ++i) {
    if (text.data[i] != '%')
      continue;
    size_t size = 1;
    while (i + size < text.size && is_name_character(text.data[i + size]))
      ++size;
    map_entry(editor->file_arena, &editor->taken, (Slice){text.data + i, size})->value = editor;
  }
  editor_take_name(editor, "%");
}

// New in the whole file, so that no scope need be known.
static const char *fresh_name(Editor *editor, const char *stem) {
  if (!map_get(&editor->taken, "%"))
    note_value_names(editor);
  // The stem's entry counts how far its numbers are known to be taken.
  MapEntry *entry = map_entry_copied(editor->file_arena, &editor->taken, slice_of(stem));
  if (!entry->value)
    entry->value = ARENA_NEW(editor->file_arena, size_t);
  size_t *number = entry->value;
  const char *name = text_format(editor->arena, "%%%s", stem);
  while (map_get(&editor->taken, name))
    name = text_format(editor->arena, "%%%s_%zu", stem, ++*number);
  editor_take_name(editor, name);
  return name;
}

static const char *define_value(Editor *editor, const char *stem, const char *expression) {
  const Site *site = editor->site;
  if (editor->file->language != (is_llvm_ir(editor) ? LANGUAGE_LLVM_IR : LANGUAGE_MLIR) ||
      !site->statement->has_start)
    editor_refuse(editor, "it needs a new statement before it: %s", expression);
  else if (checks_forbid_new_statement(editor_mentions(editor)))
    editor_refuse(
        editor,
        "it needs a new statement before it, which the file's FileCheck lines may not allow: %s",
        expression);
  if (editor->reason)
    return NULL;
  const char *name = fresh_name(editor, stem),
             *line_break = editor_line_break(editor, site->statement->start);
  editor_insert(
      editor, site->statement->start,
      text_format(editor->arena, "%s = %s%s", name, expression, line_break ? line_break : " "));
  return name;
}

// Whatever makes the new value may now stand between this line and the one before.
static void refuse_next_line(Editor *editor, const Slot *slot) {
  if (text_equal(editor->site->pattern->lines.items[0].directive, "NEXT"))
    editor_refuse(editor,
                  "%s may come from a new statement, and this line must follow the one before",
                  slot->name);
}

// An op that calls no intrinsic lives above the LLVM dialect.
static bool wants_arith(const Editor *editor) {
  const Op *op = editor->transition->new->op;
  return op && !op->calls.count;
}

static const char *integer_text(Arena *arena, Type type, int64_t value) {
  if (type.bits == 1)
    return value ? "true" : "false";
  return text_format(arena, "%" PRId64, value);
}

static const char *make_mlir_constant(Editor *editor, const Slot *slot, int64_t value) {
  Arena *arena = editor->arena;
  if (editor->site->pattern) {
    refuse_next_line(editor, slot);
    return "%{{.*}}";
  }
  const char *type = type_mlir_text(arena, slot->type);
  const char *attribute = integer_text(arena, slot->type, value);
  if (slot->type.lanes)
    attribute = text_format(arena, "dense<%s>", attribute);
  if (slot->type.lanes || slot->type.bits > 1)
    attribute = text_format(arena, "%s : %s", attribute, type);
  return define_value(editor, slot->name,
                      wants_arith(editor)
                          ? text_format(arena, "arith.constant %s", attribute)
                          : text_format(arena, "llvm.mlir.constant(%s) : %s", attribute, type));
}

const char *c_vector_type(Arena *arena, const BuiltinType *type) {
  const char *element = strchr(type->spelling, ' ');
  return element && type->type.lanes
             ? text_format(arena, "%.*s __attribute__((ext_vector_type(%d)))",
                           (int)strcspn(element + 1, ">"), element + 1, type->type.lanes)
             : NULL;
}

const char *make_constant(Editor *editor, const Move *move) {
  if (move->kind == MOVE_MISSING) {
    editor_refuse(editor, "%s", move->why_missing);
    return NULL;
  }
  Arena *arena = editor->arena;
  const Slot *slot = move->slot;
  int64_t value = move->value.integer;
  Type type = slot->type;
  const Subject *new = editor->transition->new;
  const char *c_vector =
      new->builtin ? c_vector_type(arena, &new->builtin->prototype.params.items[move->index])
                   : NULL;
  if (type.kind != TYPE_INTEGER || (type.lanes && (value || (new->builtin && !c_vector)))) {
    editor_refuse(editor, "%s is new, and its type is not one that a value can be written for",
                  slot->name);
    return NULL;
  }
  // A cast copies a scalar to each element, in C, C++, HIP and OpenCL alike.
  if (new->builtin)
    return c_vector ? text_format(arena, "(%s)0", c_vector) : text_format(arena, "%" PRId64, value);
  if (is_llvm_ir(editor))
    return type.lanes ? "zeroinitializer" : integer_text(arena, type, value);
  return make_mlir_constant(editor, slot, value);
}

static const char *widened_stem(Arena *arena, const char *value, int bits) {
  bool is_plain = isalpha((unsigned char)value[1]);
  for (const char *rest = value + 1; *rest; ++rest)
    is_plain &= is_name_character(*rest);
  return text_format(arena, "%s_i%d", is_plain ? value + 1 : "wide", bits);
}

const char *make_wider(Editor *editor, const Move *move) {
  Arena *arena = editor->arena;
  const Slot *slot = move->slot;
  const SiteArgument *operand = move->given;
  int from = move->old->type.bits, to = slot->type.bits;
  bool is_signed = move->widening->value;
  const char *value = editor_text(editor, operand->value_span);
  if (is_llvm_ir(editor) && operand->value.kind == VALUE_INTEGER && from < 64) {
    uint64_t top = UINT64_C(1) << (from - 1);
    uint64_t bits = (uint64_t)operand->value.integer & ((2 * top) - 1);
    return text_format(arena, "%" PRId64, (int64_t)(is_signed ? (bits ^ top) - top : bits));
  }
  if (!*value) {
    editor_refuse(editor, "%s has a type and no value", slot->name);
    return NULL;
  }
  if (text_equal(value, "poison") || text_equal(value, "undef"))
    return value;
  if (editor->site->pattern) {
    refuse_next_line(editor, slot);
    if (is_nameless_pattern(value))
      return value;
    editor_refuse(editor, "%s is now i%d, so the value that this line names has changed",
                  slot->name, to);
    return NULL;
  }
  const char *extension;
  if (is_llvm_ir(editor))
    extension = text_format(arena, "%cext i%d %s to i%d", is_signed ? 's' : 'z', from, value, to);
  else if (wants_arith(editor))
    extension =
        text_format(arena, "arith.ext%ci %s : i%d to i%d", is_signed ? 's' : 'u', value, from, to);
  else
    extension =
        text_format(arena, "llvm.%cext %s : i%d to i%d", is_signed ? 's' : 'z', value, from, to);
  return define_value(editor, widened_stem(arena, value, to), extension);
}

KnownValue captured_constant(Editor *editor, Span value) {
  size_t offset;
  return code_has_op(editor_mentions(editor), editor->site->name)
             ? find_capture(editor->arena, editor_mentions(editor), value,
                            editor->site->pattern->lines.items[0].prefix, &offset)
             : (KnownValue){0};
}

static void add_capture(Editor *editor, Spans *captures, size_t offset) {
  const char *key = text_format(editor->arena, "capture %zu", offset);
  if (map_get(&editor->taken, key))
    return;
  editor_take_name(editor, key);
  VEC_PUSH(editor->arena, captures, (Span){offset, offset});
}

// A constant of the file's own code stays, and so does the line that checks it.
Spans stale_captures(Editor *editor) {
  Spans captures = {0};
  const Site *site = editor->site;
  if ((!editor->lost_captures.count && !editor->hides_lost_operand) || site->is_negated ||
      code_has_op(editor_mentions(editor), site->name))
    return captures;
  const char *prefix = site->pattern->lines.items[0].prefix;
  size_t offset;
  VEC_FOR (variable, &editor->lost_captures)
    if (find_capture(editor->arena, editor_mentions(editor), *variable, prefix, &offset).kind)
      add_capture(editor, &captures, offset);
  if (!editor->hides_lost_operand)
    return captures;
  // Which constant a wildcard stood for is not written. One that no line uses may be it.
  Spans unused = unused_captures(editor->arena, editor_mentions(editor),
                                 (Span){editor->captures_read_to, site->name_span.start}, prefix);
  editor->captures_read_to = site->name_span.start;
  VEC_FOR (capture, &unused)
    add_capture(editor, &captures, capture->start);
  return captures;
}

static int compare_definitions(const void *left, const void *right) {
  size_t one = ((const RemovedMention *)left)->definition.start;
  size_t other = ((const RemovedMention *)right)->definition.start;
  return (one > other) - (one < other);
}

void remove_unused_constants(Editor *editor) {
  const RemovedMentions *removed = &editor->accepted_removals;
  if (!removed->count || checks_need_constants(editor_mentions(editor)))
    return;
  const Tokens *tokens = editor->file->tokens;
  VEC_SORT(removed, compare_definitions);
  for (size_t first = 0, end; first < removed->count; first = end) {
    const RemovedMention *mention = &removed->items[first];
    for (end = first + 1;
         end < removed->count && !compare_definitions(mention, &removed->items[end]);)
      ++end;
    Span statement = mention->definition;
    if (count_mentions(editor_mentions(editor), statement, mention->name) != end - first)
      continue;
    size_t next = token_index_at(tokens, statement.end);
    if (token_is(tokens, next, "loc") && token_opens(tokens, next + 1))
      statement.end = token_at(tokens, token_at(tokens, next + 1).partner).end;
    editor_begin(editor, NULL, NULL);
    editor_remove_statement(editor, statement);
    editor_end(editor);
  }
}
