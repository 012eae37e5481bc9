// Parses what may follow a value: bit ranges, slices, fields and pastes.
#include "tablegen/parser.h"

static bool is_of_unknown_type(Value *value) {
  return value->type && value->type->kind == TYPE_ANY;
}

// The end of "a...b" or "a-b", or null. The lexer takes "-b" for a negative number.
static Value *parse_range_end(Parser *parser) {
  if (td_accept(parser, TOKEN_ELLIPSIS) || td_accept(parser, '-'))
    return td_parse_value(parser, NULL, AS_VALUE);
  if (!td_at(parser, TOKEN_INTEGER))
    return NULL;
  int64_t negated = parser->lexer.token.integer;
  if (negated > 0 || negated == INT64_MIN)
    td_fail_expected(parser, "',' or '...'");
  td_lexer_advance(&parser->lexer);
  return td_make_int(parser->tablegen, -negated);
}

static Value *build_interval(Parser *parser, Value *first, Value *last, Place place) {
  Type *type = td_list_type(parser->tablegen, parser->tablegen->int_type);
  return td_build(parser, (TdValue){.kind = OP_INTERVAL, .place = place, .type = type}, first,
                  last);
}

static void require_position(Parser *parser, Value *value, Place place) {
  if (value->kind != VALUE_INT || value->integer < 0)
    td_fail(parser->tablegen, place, "expected a constant integer of 0 or more, but found '%s'",
            td_excerpt(parser->tablegen, value));
}

// RangePiece ::= Value [("..." | "-") Value]
void td_parse_range_piece(Parser *parser, Value *first, Place place) {
  require_position(parser, first, place);
  Value *last = parse_range_end(parser);
  if (!last) {
    td_push(parser, first);
    return;
  }
  require_position(parser, last, place);
  Value *interval = build_interval(parser, first, last, place);
  for (uint32_t i = 0; i < interval->count; ++i)
    td_push(parser, interval->items[i]);
}

// RangeList ::= RangePiece ("," RangePiece)*
Values td_parse_range_list(Parser *parser, char closing, bool reversed) {
  size_t base = parser->stack.count;
  do {
    Place place = td_here(parser);
    td_parse_range_piece(parser, td_parse_value(parser, NULL, AS_VALUE), place);
  } while (td_accept(parser, ','));
  size_t count = parser->stack.count - base;
  Values positions = {td_make_items(parser->tablegen, td_here(parser), count), count, count};
  for (size_t i = 0; i < count; ++i)
    positions.items[reversed ? count - 1 - i : i] = parser->stack.items[base + i];
  parser->stack.count = base;
  td_expect(parser, closing);
  return positions;
}

// ValueSuffix ::= "{" RangeList "}"
static Value *parse_bit_range(Parser *parser, Value *value, Place place) {
  Tablegen *tablegen = parser->tablegen;
  Values bits = td_parse_range_list(parser, '}', true);
  if (is_of_unknown_type(value))
    return value;
  if (value->kind != VALUE_INT && !td_type_is(value->type, TYPE_BITS))
    td_fail_type(parser, place, "bits or a constant integer", value);
  int64_t width = value->kind == VALUE_INT ? 64 : value->type->count;
  Type *type = td_bits_type(tablegen, place, bits.count);
  VEC_FOR (bit, &bits) {
    if ((*bit)->integer >= width)
      td_fail(tablegen, place, "there is no bit %lld among %lld", (long long)(*bit)->integer,
              (long long)width);
    *bit = td_bit_of(tablegen, value, (uint32_t)(*bit)->integer);
  }
  return td_make_from_items(tablegen, VALUE_BITS, type, place, bits.count, bits.items);
}

// SliceElement ::= Value [("..." | "-") Value]
static Value *parse_slice_element(Parser *parser) {
  Place place = td_here(parser);
  Value *first = td_parse_value(parser, NULL, AS_VALUE);
  Value *last = parse_range_end(parser);
  if (!last && td_type_is(first->type, TYPE_LIST) && td_type_is(first->type->element, TYPE_INT))
    return first;
  if (!td_type_is(first->type, TYPE_INT))
    td_fail_type(parser, place, "an int or a list of ints", first);
  if (last && !td_type_is(last->type, TYPE_INT))
    td_fail_type(parser, place, "an int", last);
  return last ? build_interval(parser, first, last, place) : first;
}

static Value *join_indices(Parser *parser, Value *indices, Value *more, Place place) {
  TdValue concatenation = {.kind = OP_LISTCONCAT, .place = place, .type = more->type};
  return indices ? td_build(parser, concatenation, indices, more) : more;
}

// Moves the single indices on the stack to the end of a list of indices.
static Value *flush_indices(Parser *parser, Value *indices, size_t base, Place place) {
  if (parser->stack.count == base)
    return indices;
  Type *type = td_list_type(parser->tablegen, parser->tablegen->int_type);
  Value *singles =
      td_reduce(parser, (TdValue){.kind = VALUE_LIST, .place = place, .type = type}, base);
  return join_indices(parser, indices, singles, place);
}

// ValueSuffix ::= "[" SliceElement ("," SliceElement)* [","] "]"
static Value *parse_slice(Parser *parser, Value *list, Place place) {
  if (!td_type_is(list->type, TYPE_LIST))
    td_fail_type(parser, place, "a list before '['", list);
  size_t base = parser->stack.count;
  Value *indices = NULL;
  do {
    Value *element = parse_slice_element(parser);
    if (element->type->kind == TYPE_LIST) {
      indices = join_indices(parser, flush_indices(parser, indices, base, place), element, place);
    } else if (!indices && parser->stack.count == base && td_accept(parser, ']')) {
      TdValue access = {.kind = OP_ELEMENT, .place = place, .type = list->type->element};
      return td_build(parser, access, list, element);
    } else {
      td_push(parser, element);
    }
  } while (td_accept(parser, ',') && !td_at(parser, ']'));
  td_expect(parser, ']');
  return td_build(parser, (TdValue){.kind = OP_SLICE, .place = place, .type = list->type}, list,
                  flush_indices(parser, indices, base, place));
}

static const Field *field_of_type(Value *owner, const Symbol *name) {
  if (owner->kind == VALUE_RECORD)
    return td_find_field(owner->record->body, name);
  const Field *field = NULL;
  if (td_type_is(owner->type, TYPE_RECORD))
    for (uint32_t i = 0; !field && i < owner->type->count; ++i)
      field = td_find_field(&owner->type->classes[i]->body, name);
  return field;
}

// ValueSuffix ::= "." TokIdentifier
static Value *parse_field_access(Parser *parser, Value *owner) {
  Place place = td_here(parser);
  const Symbol *name = td_expect_identifier(parser, "a field's name");
  if (is_of_unknown_type(owner))
    return owner;
  const Field *field = field_of_type(owner, name);
  if (!field)
    td_fail(parser->tablegen, place, "'%s' of type '%s' has no field '%s'",
            td_excerpt(parser->tablegen, owner), td_type_text(parser->tablegen->arena, owner->type),
            name->text);
  TdValue access = {.kind = OP_FIELD_OF, .place = place, .type = field->type, .name = name};
  return td_build(parser, access, owner, NULL);
}

static Value *pasted_text(Parser *parser, Value *value, Place place) {
  Type *type = parser->tablegen->string_type;
  if (!value->type)
    td_fail(parser->tablegen, place, "'?' cannot be pasted");
  if (value->type == type)
    return value;
  TdValue cast = {.kind = OP_CAST, .place = place, .type = type, .operand_type = type};
  return td_build(parser, cast, value, NULL);
}

// ValueSuffix ::= "#" [Value]
static Value *parse_paste(Parser *parser, Value *left, Type *hint, Place place) {
  bool is_trailing = td_at(parser, ':') || td_at(parser, ';') || td_at(parser, '{');
  if (td_type_is(left->type, TYPE_LIST)) {
    if (is_trailing)
      return left;
    bool is_unknown = is_of_unknown_type(left);
    Value *right =
        td_parse_value(parser, is_unknown ? left->type : hint, is_unknown ? AS_NAME : AS_VALUE);
    TdValue concatenation = {.kind = OP_LISTCONCAT, .place = place, .type = left->type};
    return td_build(parser, concatenation, left, right);
  }
  left = pasted_text(parser, left, place);
  if (is_trailing)
    return left;
  Value *right = pasted_text(parser, td_parse_value(parser, NULL, AS_NAME), place);
  TdValue concatenation = {
      .kind = OP_STRCONCAT, .place = place, .type = parser->tablegen->string_type};
  return td_build(parser, concatenation, left, right);
}

Value *td_parse_suffixes(Parser *parser, Value *value, Type *hint, ValueMode mode) {
  for (;;) {
    Place place = td_here(parser);
    if (td_accept(parser, '#'))
      value = parse_paste(parser, value, hint, place);
    else if (td_accept(parser, '.'))
      value = parse_field_access(parser, value);
    else if (td_accept(parser, '['))
      value = parse_slice(parser, value, place);
    else if (mode == AS_VALUE && td_accept(parser, '{')) // After a name, it opens the body.
      value = parse_bit_range(parser, value, place);
    else
      return value;
  }
}
