// An op is parsed once, by the assembly format of its subject, whose fields are the subject's
// slots.
#include "lang/mlir/mlir.h"

#include "syntax/mlir_type.h"

static OpText text_of_op(const MlirReader *reader) {
  Arena *arena = reader->scan->arena;
  const Site *site = reader->site;
  Slice source = reader->tokens->text;
  if (!site->pattern)
    return op_text_after(arena, reader->tokens, reader->name);
  Spans lines = VEC_WITH_ROOM(arena, Span, site->pattern->lines.count);
  VEC_FOR (line, &site->pattern->lines)
    VEC_PUSH(arena, &lines, line->pattern);
  size_t start = site->name_span.end;
  start += site->form == FORM_GENERIC_OP && source.data[start] == '"';
  lines.items[0].start = start < lines.items[0].end ? start : lines.items[0].end;
  return op_text_of_lines(arena, source, lines);
}

static WrittenType type_of(Arena *arena, const Field *field, bool is_whole) {
  return (WrittenType){field->type.origin, field->type.text && is_whole
                                               ? mlir_type_parse(arena, slice_of(field->type.text))
                                               : (Type){0}};
}

SiteArguments arguments_of_instance(Arena *arena, Slice text, const Instance *instance,
                                    const Map *definitions, bool has_whole_types) {
  const Format *format = instance->format;
  SiteArguments arguments = VEC_WITH_ROOM(arena, SiteArgument, format->argument_count);
  for (size_t i = 0; i < format->argument_count; ++i) {
    const Field *field = &instance->fields.items[i];
    bool is_operand = !format->fields.items[i].is_attribute;
    SiteArgument argument =
        mlir_argument(text, is_operand ? definitions : NULL, field->value.origin);
    argument.presence = field->value.presence;
    argument.enumeration = field->value.enumeration;
    if (field->value.is_known)
      argument.value = (KnownValue){VALUE_INTEGER, field->value.integer};
    if (is_operand)
      argument.type = type_of(arena, field, has_whole_types);
    VEC_PUSH(arena, &arguments, argument);
  }
  return arguments;
}

// `<i32, 0, 64>`, with or without the attribute's name before it.
static ValueRange range_of(const Tokens *tokens, const Instance *instance) {
  int field = format_attribute(instance->format, slice_of("range"));
  if (field < 0 || instance->fields.items[field].value.presence != PRESENCE_STATED)
    return (ValueRange){0};
  size_t opener = token_index_at(tokens, instance->fields.items[field].value.origin.start);
  opener += token_kind(tokens, opener) == TOKEN_MARKED;
  return token_opens(tokens, opener) ? read_range(tokens, tokens_inside(tokens, opener))
                                     : (ValueRange){0};
}

static void take_instance(const MlirReader *reader, const Instance *instance) {
  Arena *arena = reader->scan->arena;
  Site *site = reader->site;
  // A pattern's line may end in the middle of a type.
  bool has_whole_types =
      !site->pattern || site->is_complete || !span_is_empty(reader->statement->function_type);
  site->arguments = arguments_of_instance(arena, reader->tokens->text, instance,
                                          reader->definitions, has_whole_types);
  WrittenTypes *results = ARENA_NEW(arena, WrittenTypes);
  for (size_t i = instance->format->argument_count; i < instance->fields.count; ++i)
    VEC_PUSH(arena, results, type_of(arena, &instance->fields.items[i], has_whole_types));
  site->results = results;
  reader->statement->range = range_of(reader->tokens, instance);
}

static bool takes_function_type(const Format *format) {
  VEC_FOR (node, &format->nodes)
    if (node->kind == NODE_FUNCTION_TYPE)
      return true;
  return false;
}

// Without one reading, a function type still tells the operands apart.
static void take_what_is_plain(const MlirReader *reader, OpReading *reading) {
  Site *site = reader->site;
  bool has_types =
      takes_function_type(reading->format) && !span_is_empty(reader->statement->function_type);
  site->arguments = has_types && subject_has_list(site->subject)
                        ? mlir_typed_values(reader)
                        : hidden_arguments(reader->scan->arena, site->subject->slots.count);
  if (has_types)
    reading->operand_count = (int)reader->inputs.count;
  else if (site->is_complete && !site->pattern)
    reading->operand_count = (int)mlir_values(reader, reader->body).count;
}

static bool names_a_result_too_many(const MlirReader *reader) {
  return !reader->site->subject->op->results.count &&
         reader->statement->start < reader->site->span.start;
}

// As in `linalg.map { arith.addf }`.
static bool is_only_named(const MlirReader *reader) {
  return token_is(reader->tokens, reader->name - 1, "{") &&
         token_is(reader->tokens, reader->name + 1, "}");
}

void read_op(const MlirReader *reader) {
  Scan *scan = reader->scan;
  Site *site = reader->site;
  OpReading *reading = ARENA_NEW(scan->arena, OpReading);
  *reading = (OpReading){subject_format(site->subject, site->form == FORM_GENERIC_OP),
                         text_of_op(reader), .operand_count = -1};
  site->op = reading;
  if (!site->pattern || scan->options->purpose != PURPOSE_BUMP) {
    reading->parse = op_parse(scan->arena, reading->format, &reading->text);
    if (scan->options->purpose == PURPOSE_CHECK && !site->pattern &&
        names_a_result_too_many(reader))
      reading->parse = (Parse){.problem = "it has no result to name"};
    reading->is_faulty = !reading->parse.readings.count && reading->format->is_understood &&
                         !reading->text.is_cut && !is_only_named(reader);
  }
  if (reading->parse.readings.count == 1)
    take_instance(reader, &reading->parse.readings.items->instance);
  else
    take_what_is_plain(reader, reading);
}
