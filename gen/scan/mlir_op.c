// One op of MLIR text, in code or in a FileCheck line. Its assembly format is not known here, so
// its parts are told by their look: SSA values, dictionaries, other words, and types after a colon.
#include "scan/source.h"
#include "syntax/mlir_type.h"

// Beyond what any intrinsic takes.
enum { MOST_TOKENS_IN_TYPES = 512 };

typedef struct {
  Arena *arena;
  const Tokens *tokens;
  const Map *definitions;
  Use *use;
} OpReader;

size_t mlir_op_end(const Tokens *tokens, size_t index) {
  size_t at =
      index + 1 +
      (token_kind(tokens, index + 1) == TOKEN_STRING && !token_at(tokens, index + 1).starts_line);
  for (bool after_colon = false;
       at < tokens->list.count && !mlir_starts_statement(tokens, at, after_colon);
       at = token_after(tokens, at))
    after_colon |= token_is(tokens, at, ":");
  return at;
}

static bool may_hide_types(const OpReader *reader, TokenRange range) {
  if (range.end - range.first > MOST_TOKENS_IN_TYPES)
    return true;
  for (size_t i = range.first; i < range.end; ++i)
    if (token_kind(reader->tokens, i) == TOKEN_PATTERN)
      return true;
  return false;
}

static UseTypes read_types(const OpReader *reader, TokenRange range) {
  const Tokens *tokens = reader->tokens;
  if (token_is(tokens, range.first, "(") && token_after(tokens, range.first) == range.end)
    range = tokens_inside(tokens, range.first);
  UseTypes types = {0};
  TokenRanges parts = tokens_split(tokens, range);
  VEC_FOR (part, &parts) {
    Span span = tokens_span(tokens, *part);
    VEC_PUSH(reader->arena, &types,
             (UseType){span, mlir_type_parse(reader->arena, span_slice(tokens->text, span))});
  }
  return types;
}

static void read_signature(const OpReader *reader, size_t colon, size_t end) {
  const Tokens *tokens = reader->tokens;
  Use *use = reader->use;
  use->signature = tokens_span(tokens, (TokenRange){colon, end});
  size_t arrow = colon + 1;
  while (arrow < end && !token_is_any(tokens, arrow, "-> to"))
    arrow = token_after(tokens, arrow);
  use->types = read_types(reader, (TokenRange){colon + 1, arrow});
  if (arrow + 1 >= end)
    return;
  use->result_types = read_types(reader, (TokenRange){arrow + 1, end});
  use->has_result_types = true;
  use->has_function_type = token_is(tokens, colon + 1, "(") &&
                           token_after(tokens, colon + 1) == arrow &&
                           !may_hide_types(reader, (TokenRange){colon, arrow});
  if (use->has_function_type && use->types.count == use->operands.count)
    for (size_t i = 0; i < use->types.count; ++i)
      use->operands.items[i].type = use->types.items[i];
}

static UseOperand read_value(const OpReader *reader, size_t index) {
  Span span = token_span(reader->tokens, index);
  UseOperand operand = {.span = span, .value_span = span};
  const Definition *definition =
      reader->definitions ? map_get_slice(reader->definitions, token_slice(reader->tokens, index))
                          : NULL;
  if (definition) {
    operand.value = definition->value;
    operand.definition = definition->statement;
    operand.elements = definition->elements;
    operand.defined_bits = definition->bits;
  }
  return operand;
}

static void read_attribute(const OpReader *reader, TokenRange entry) {
  const Tokens *tokens = reader->tokens;
  TokenKind kind = token_kind(tokens, entry.first);
  bool is_unit = entry.end == entry.first + 1;
  if ((kind != TOKEN_WORD && kind != TOKEN_STRING) ||
      !(is_unit || token_is(tokens, entry.first + 1, "=")))
    return;
  UseAttribute attribute = {
      .name = span_text(reader->arena, tokens->text, token_content(tokens, entry.first)),
      .span = tokens_span(tokens, entry)};
  TokenRange value = {entry.first + 2, entry.first + 2};
  while (value.end < entry.end && !token_is(tokens, value.end, ":"))
    value.end = token_after(tokens, value.end);
  attribute.value_span = tokens_span(tokens, value);
  if (value.end == value.first + 1)
    attribute.value = token_value(tokens, value.first);
  if (token_is(tokens, value.first, "#llvm.constant_range") && token_opens(tokens, value.first + 1))
    reader->use->range = read_range(tokens, tokens_inside(tokens, value.first + 1));
  VEC_PUSH(reader->arena, &reader->use->attributes, attribute);
}

// Returns the token after it. A FileCheck line may leave it open.
static size_t read_dictionary(const OpReader *reader, size_t first, size_t end) {
  const Tokens *tokens = reader->tokens;
  size_t brace = first + token_is(tokens, first, "<");
  TokenRange inside = {brace + 1, end};
  if (token_opens(tokens, brace)) {
    inside = tokens_inside(tokens, brace);
    end = token_after(tokens, token_opens(tokens, first) ? first : brace);
  }
  TokenRanges entries = tokens_split(tokens, inside);
  VEC_FOR (entry, &entries) {
    // On a SAME line an entry needs no comma before it.
    size_t start = entry->first;
    for (size_t i = start; i < entry->end; i = token_after(tokens, i))
      if (i > start && token_is(tokens, i + 1, "=")) {
        read_attribute(reader, (TokenRange){start, i});
        start = i;
      }
    read_attribute(reader, (TokenRange){start, entry->end});
  }
  return end;
}

// ["align"(%p, %n : !llvm.ptr, i64), "cold"()]
static void read_bundle_list(const OpReader *reader, size_t opener) {
  const Tokens *tokens = reader->tokens;
  TokenRanges items = tokens_split(tokens, tokens_inside(tokens, opener));
  VEC_FOR (item, &items) {
    if (!token_opens(tokens, item->first + 1))
      continue;
    Bundle bundle = {
        .tag = span_text(reader->arena, tokens->text, token_content(tokens, item->first))};
    TokenRange inside = tokens_inside(tokens, item->first + 1);
    size_t at = inside.first;
    for (; at < inside.end && !token_is(tokens, at, ":"); ++at)
      if (token_kind(tokens, at) == TOKEN_VALUE)
        VEC_PUSH(
            reader->arena, &bundle.operands,
            (BundleOperand){.is_run_time = read_value(reader, at).value.kind == VALUE_RUN_TIME});
    UseTypes types = read_types(reader, (TokenRange){at + 1, inside.end});
    for (size_t i = 0; i < types.count && i < bundle.operands.count; ++i)
      bundle.operands.items[i].type = types.items[i].type;
    VEC_PUSH(reader->arena, &reader->use->bundles, bundle);
  }
}

// Everything between the op's name and its types. Returns the colon, or `end`.
static size_t read_body(const OpReader *reader, size_t at, size_t end) {
  const Tokens *tokens = reader->tokens;
  Use *use = reader->use;
  for (size_t group_end = at; at < end && (at < group_end || !token_is(tokens, at, ":"));) {
    if (mlir_opens_dictionary(tokens, at + token_is(tokens, at, "<"))) {
      at = read_dictionary(reader, at, end);
    } else if (token_is(tokens, at, "{") ||
               (token_is(tokens, at, "(") && token_is(tokens, at + 1, "{"))) {
      at = token_after(tokens, at); // A region, whose ops are read on their own.
    } else if (token_is(tokens, at, "[") && token_kind(tokens, at + 1) == TOKEN_STRING) {
      read_bundle_list(reader, at);
      at = token_after(tokens, at);
    } else if (at < group_end && mlir_starts_statement(tokens, at, false) &&
               token_kind(tokens, at) != TOKEN_PUNCTUATION) {
      at = group_end;
    } else {
      if (token_is(tokens, at, "range") && token_opens(tokens, at + 1))
        use->range = read_range(tokens, tokens_inside(tokens, at + 1));
      if (at >= group_end)
        group_end = token_after(tokens, at);
      if (token_kind(tokens, at) == TOKEN_VALUE || token_kind(tokens, at) == TOKEN_PATTERN)
        VEC_PUSH(reader->arena, &use->operands, read_value(reader, at));
      ++at;
    }
  }
  return at < end ? at : end;
}

// The generic form gives the callee as an attribute.
static size_t find_callee(const Tokens *tokens, size_t index) {
  if (token_kind(tokens, index) != TOKEN_STRING)
    return index + 1;
  size_t properties = token_after(tokens, index + 1);
  size_t brace = properties + token_is(tokens, properties, "<");
  TokenRange inside = tokens_inside(tokens, brace);
  for (size_t i = inside.first; i < inside.end; i = token_after(tokens, i))
    if (token_is_any(tokens, i, "intrin callee"))
      return i + 2;
  return index;
}

static Use *add_use(Source *source, const Tokens *tokens, size_t index) {
  Span name = token_content(tokens, index);
  bool is_generic = token_kind(tokens, index) == TOKEN_STRING;
  Use *use = NULL;
  if (span_is(tokens->text, name, ASSUME_OP)) {
    use = source_add_use(source, USE_INTRINSIC, name);
    use->name = ASSUME_INTRINSIC;
  } else if (span_is(tokens->text, name, "llvm.call_intrinsic") ||
             span_is(tokens->text, name, "llvm.call")) {
    Span callee = token_content(tokens, find_callee(tokens, index));
    use = source_dialect_of(source, span_slice(tokens->text, callee))
              ? NULL
              : source_add_named(source, callee);
    if (use)
      use->form = FORM_CALL_INTRINSIC;
    return use;
  } else if (source_dialect_of(source, span_slice(tokens->text, name))) {
    use = source_add_named(source, name);
  }
  if (use)
    use->form = is_generic ? FORM_GENERIC_OP : FORM_CALL;
  return use;
}

// Before `%a, %b:2 =`.
static size_t first_of_statement(const Tokens *tokens, size_t name) {
  size_t first = name;
  while (token_is(tokens, first - 1, first == name ? "=" : ",")) {
    size_t result =
        first -
        (token_is(tokens, first - 3, ":") && token_kind(tokens, first - 2) == TOKEN_NUMBER ? 4 : 2);
    if (token_kind(tokens, result) != TOKEN_VALUE)
      break;
    first = result;
  }
  return first;
}

Use *read_mlir_op(Source *source, const Tokens *tokens, size_t index, const Map *definitions) {
  Use *use = add_use(source, tokens, index);
  if (!use)
    return NULL;
  OpReader reader = {source->arena, tokens, definitions, use};
  size_t end = mlir_op_end(tokens, index);
  size_t first = index + 1;
  if (use->form == FORM_CALL_INTRINSIC && token_kind(tokens, index) == TOKEN_WORD)
    ++first;
  if (token_is(tokens, first, "(") && token_opens(tokens, first) && use->form != FORM_CALL)
    use->arguments = tokens_span_inside(tokens, first);
  size_t colon = read_body(&reader, first, end);
  if (colon < end)
    read_signature(&reader, colon, end);
  use->span = tokens_span(tokens, (TokenRange){index, end});
  use->statement_start = token_at(tokens, first_of_statement(tokens, index)).start;
  use->has_statement = use->complete = true;
  for (size_t i = first; i < end; i = token_after(tokens, i))
    use->complete &= token_opens(tokens, i) || !token_is_any(tokens, i, "( [ { <");
  return use;
}
