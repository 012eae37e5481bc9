// What is the same in every MLIR statement, whatever its op: where it starts and ends, its
// dictionaries, and a function type after its colon.
#include "lang/mlir/mlir.h"

#include "syntax/mlir_type.h"

// Beyond what any intrinsic takes.
enum { MOST_TOKENS_IN_TYPES = 512 };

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

const char *mlir_full_name(const Scan *scan, const Tokens *tokens, size_t index) {
  return token_kind(tokens, index) == TOKEN_WORD && token_kind(tokens, index + 1) == TOKEN_SYMBOL
             ? map_get_slice(&scan->options->catalog->model->syntax.short_names,
                             token_slice(tokens, index))
             : NULL;
}

static Site *op_site(Scan *scan, const Tokens *tokens, size_t index) {
  Span span = token_content(tokens, index);
  const char *full = mlir_full_name(scan, tokens, index);
  Slice name = full ? slice_of(full) : span_slice(tokens->text, span);
  const DialectSpelling *dialect = scan_dialect_of(scan, name);
  if (!dialect && scan->file.language == LANGUAGE_MLIR)
    dialect = dialect_of_word(&scan->options->text_dialects, name);
  // An op may name another in quotes, as `pdl.operation` does.
  if (token_kind(tokens, index) == TOKEN_STRING && token_kind(tokens, index - 1) == TOKEN_WORD &&
      !token_at(tokens, index).starts_line)
    return NULL;
  const Map *only = &scan->options->only_ops;
  if (!dialect || (only->count && !map_get_slice(only, name)))
    return NULL;
  Site *site = scan_site(scan, SITE_OP, span);
  site->dialect = dialect;
  site->name = full ? full : site->name;
  site->is_tentative =
      strings_contain(&scan->options->catalog->model->syntax.open_dialects, dialect->name);
  return site;
}

static Site *site_named_at(Scan *scan, const Tokens *tokens, size_t index) {
  Span name = token_content(tokens, index);
  Site *site = NULL;
  if (span_is(tokens->text, name, ASSUME_OP)) {
    site = scan_site(scan, SITE_INTRINSIC, name);
    site->name = ASSUME_INTRINSIC;
  } else if (span_is(tokens->text, name, "llvm.call_intrinsic") ||
             span_is(tokens->text, name, "llvm.call")) {
    Span callee = token_content(tokens, find_callee(tokens, index));
    site = scan_dialect_of(scan, span_slice(tokens->text, callee))
               ? NULL
               : scan_site_if_named(scan, callee);
    if (site) {
      site->form = FORM_CALL_INTRINSIC;
      return site;
    }
  }
  if (!site)
    site = op_site(scan, tokens, index);
  if (site)
    site->form = token_kind(tokens, index) == TOKEN_STRING ? FORM_GENERIC_OP : FORM_CALL;
  return site;
}

Site *find_mlir_site(Scan *scan, const Tokens *tokens, size_t index) {
  Site *site = site_named_at(scan, tokens, index);
  if (!site)
    return NULL;
  size_t end = mlir_op_end(tokens, index);
  site->span = tokens_span(tokens, (TokenRange){index, end});
  site->is_complete = true;
  for (size_t i = index + 1; i < end; i = token_after(tokens, i))
    site->is_complete &= token_opens(tokens, i) || !token_is_any(tokens, i, "( [ { <");
  return site;
}

SiteArgument mlir_argument(Slice text, const Map *definitions, Span value) {
  SiteArgument argument = {PRESENCE_STATED, value, .value_span = value};
  argument.definition = definitions ? map_get_slice(definitions, span_slice(text, value)) : NULL;
  if (argument.definition) {
    argument.value = argument.definition->value;
    argument.elements = argument.definition->elements;
  }
  return argument;
}

WrittenTypes mlir_types(const Tokens *tokens, TokenRange range) {
  if (token_is(tokens, range.first, "(") && token_after(tokens, range.first) == range.end)
    range = tokens_inside(tokens, range.first);
  WrittenTypes types = {0};
  TokenRanges parts = tokens_split(tokens, range);
  VEC_FOR (part, &parts) {
    Span span = tokens_span(tokens, *part);
    VEC_PUSH(tokens->arena, &types,
             (WrittenType){span, mlir_type_parse(tokens->arena, span_slice(tokens->text, span))});
  }
  return types;
}

SiteArguments mlir_values(const MlirReader *reader, TokenRange range) {
  const Tokens *tokens = reader->tokens;
  SiteArguments values = {0};
  for (size_t at = range.first; at < range.end; ++at) {
    TokenKind kind = token_kind(tokens, at);
    if (kind == TOKEN_VALUE || kind == TOKEN_PATTERN)
      VEC_PUSH(tokens->arena, &values,
               mlir_argument(tokens->text, reader->definitions, token_span(tokens, at)));
    else if (token_is(tokens, at, "{") ||
             (token_is(tokens, at, "[") && token_kind(tokens, at + 1) == TOKEN_STRING))
      at = token_after(tokens, at) - 1;
  }
  return values;
}

SiteArguments mlir_typed_values(const MlirReader *reader) {
  SiteArguments values = mlir_values(reader, reader->body);
  if (span_is_empty(reader->statement->function_type))
    return values;
  if (values.count != reader->inputs.count)
    values = hidden_arguments(reader->tokens->arena, reader->inputs.count);
  for (size_t i = 0; i < values.count; ++i)
    values.items[i].type = reader->inputs.items[i];
  return values;
}

// dictionary = ["<"] "{" name ["=" value] ("," ...)* "}" [">"]
// A FileCheck line may leave it open, and on a SAME line an entry needs no comma before it. Returns
// the token after it.
static size_t read_entry_names(const MlirReader *reader, size_t first, size_t end) {
  const Tokens *tokens = reader->tokens;
  size_t brace = first + token_is(tokens, first, "<");
  bool is_closed = token_opens(tokens, brace);
  TokenRange inside = is_closed ? tokens_inside(tokens, brace) : (TokenRange){brace + 1, end};
  for (size_t i = inside.first; i < inside.end; i = token_after(tokens, i)) {
    TokenKind kind = token_kind(tokens, i);
    bool is_unit =
        token_is_any(tokens, i - 1, "{ ,") && (i + 1 == inside.end || token_is(tokens, i + 1, ","));
    if ((kind == TOKEN_WORD || kind == TOKEN_STRING) && (is_unit || token_is(tokens, i + 1, "=")))
      VEC_PUSH(tokens->arena, &reader->statement->entries,
               span_text(tokens->arena, tokens->text, token_content(tokens, i)));
  }
  return is_closed ? token_after(tokens, token_opens(tokens, first) ? first : brace) : end;
}

// function type = ":" "(" types ")" "->" types
static void read_function_type(MlirReader *reader, size_t colon, size_t end) {
  const Tokens *tokens = reader->tokens;
  size_t arrow = token_after(tokens, colon + 1);
  Span span = tokens_span(tokens, (TokenRange){colon, end});
  bool is_whole = arrow + 1 < end && token_is(tokens, colon + 1, "(") &&
                  token_is(tokens, arrow, "->") && arrow - colon <= MOST_TOKENS_IN_TYPES &&
                  !(reader->site->pattern && slice_contains(span_slice(tokens->text, span), "\n"));
  for (size_t i = colon; is_whole && i < arrow; ++i)
    is_whole = token_kind(tokens, i) != TOKEN_PATTERN;
  if (!is_whole)
    return;
  reader->statement->function_type = span;
  reader->inputs = mlir_types(tokens, (TokenRange){colon + 1, arrow});
  reader->results = mlir_types(tokens, (TokenRange){arrow + 1, end});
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

IrStatement *read_mlir_site(Scan *scan, Site *site, const Tokens *tokens, size_t index,
                            const Map *definitions) {
  IrStatement *statement = ARENA_NEW(scan->arena, IrStatement);
  statement->start = token_at(tokens, first_of_statement(tokens, index)).start;
  statement->has_start = true;
  site->statement = statement;
  MlirReader reader = {scan, site, statement, tokens, definitions, .name = index};
  size_t colon = index + 1, end = mlir_op_end(tokens, index);
  while (colon < end && !token_is(tokens, colon, ":"))
    colon = mlir_opens_dictionary(tokens, colon + token_is(tokens, colon, "<"))
                ? read_entry_names(&reader, colon, end)
                : token_after(tokens, colon);
  reader.body = (TokenRange){index + 1, colon < end ? colon : end};
  if (colon < end)
    read_function_type(&reader, colon, end);
  else if (site->pattern && site->kind == SITE_OP)
    site->is_complete = false;
  if (site->kind != SITE_OP)
    read_intrinsic_call(&reader);
  else if (scan_find_subject(scan, site))
    read_op(&reader);
  return statement;
}
