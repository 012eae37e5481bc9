// LLVM IR and MIR files. A first pass, line by line, finds the functions, the attribute groups and
// the statements that may hold a use. A second turns those statements into uses.
#include "scan/source.h"

#include <ctype.h>

enum { MOST_LINES_IN_STATEMENT = 64 };

typedef struct {
  Span text;          // From `define` to the closing brace.
  bool is_controlled; // See Use.
  bool has_uses;      // In a batch so far.
} Function;

typedef struct {
  const char *chip;
  int wave;
  bool adds_instructions, convergent;
} Attributes;

typedef struct {
  uint32_t start, reach; // See read_through().
} Statement;

typedef struct {
  Source *source;
  Slice text;
  Tokens tokens; // Of the latest statement.
  VEC(Statement) statements;
  VEC(Function) functions; // Those that have any of them.
  size_t next_statement, next_function;
  Map groups;      // "#0" to its Attributes.
  Map definitions; // "!0" or "@f" to the start of the line that defines it.
  const char *subarch;
} Module;

static Span line_from(Slice text, size_t start) {
  const char *end = memchr(text.data + start, '\n', text.size - start);
  return (Span){start, end ? (size_t)(end - text.data) : text.size};
}

static bool continues_statement(const Module *module, size_t next_line) {
  Slice next =
      span_slice(module->text, span_trimmed(module->text, line_from(module->text, next_line)));
  return slice_starts_with(next, "[") || slice_starts_with(next, "(");
}

// Tokenizes from `start` to the end of a line, at or after `reach`, on which no bracket is left
// open. Returns that end.
static size_t read_through(Module *module, size_t start, size_t reach) {
  Tokens *tokens = &module->tokens;
  tokens->list.count = 0;
  Span line = line_from(module->text, start);
  for (int depth = 0, count = 1;; ++count) {
    size_t first = tokens->list.count;
    tokens_read(tokens, line, LANGUAGE_LLVM_IR);
    for (size_t i = first; i < tokens->list.count; ++i)
      depth += token_is(tokens, i, "(") + token_is(tokens, i, "[") - token_is(tokens, i, ")") -
               token_is(tokens, i, "]");
    if (line.end == module->text.size || count == MOST_LINES_IN_STATEMENT ||
        (depth <= 0 && line.end >= reach && !continues_statement(module, line.end + 1)))
      break;
    line = line_from(module->text, line.end + 1);
  }
  tokens_pair_brackets(tokens);
  return line.end;
}

static size_t read_statement(Module *module, size_t start) {
  return read_through(module, start, start);
}

// Adds what the latest statement says, itself or through its groups.
static void read_attributes(const Module *module, Attributes *attributes) {
  const Tokens *tokens = &module->tokens;
  for (size_t i = 0; i < tokens->list.count; ++i) {
    const Attributes *group = token_kind(tokens, i) == TOKEN_MARKED
                                  ? map_get_slice(&module->groups, token_slice(tokens, i))
                                  : NULL;
    if (group) {
      attributes->chip = group->chip ? group->chip : attributes->chip;
      attributes->wave = group->wave ? group->wave : attributes->wave;
      attributes->adds_instructions |= group->adds_instructions;
      attributes->convergent |= group->convergent;
    } else if (token_is(tokens, i, "\"target-cpu\"")) {
      attributes->chip = span_text(tokens->arena, tokens->text, token_content(tokens, i + 2));
    } else if (token_is(tokens, i, "\"target-features\"")) {
      attributes->wave = wave_of_features(token_slice(tokens, i + 2));
      attributes->adds_instructions = features_add_instructions(
          &module->source->options->mode_features, token_slice(tokens, i + 2));
    } else if (token_is(tokens, i, "convergent")) {
      attributes->convergent = true;
    }
  }
}

static void read_group(Module *module, size_t start) {
  Arena *arena = module->source->arena;
  Attributes *group = ARENA_NEW(arena, Attributes);
  read_statement(module, start);
  read_attributes(module, group);
  map_entry(arena, &module->groups, token_slice(&module->tokens, 1))->value = group;
}

static bool names_intrinsic(const Tokens *tokens, size_t index) {
  return token_kind(tokens, index) == TOKEN_SYMBOL &&
         source_is_intrinsic(span_slice(tokens->text, token_content(tokens, index)));
}

// A declaration is judged by whether the file calls it, and a later batch may have the call.
static void note_calls(Module *module) {
  SourceFile *file = &module->source->file;
  Tokens tokens = module->tokens;
  for (size_t i = 0; i < tokens.list.count; ++i) {
    if (!names_intrinsic(&tokens, i))
      continue;
    Slice name = span_slice(tokens.text, token_content(&tokens, i));
    if (map_get_slice(&file->called, name))
      continue;
    Use use = {0};
    tokens.arena = arena_create();
    read_llvm_call(&use, &tokens, i);
    arena_destroy(tokens.arena);
    if (use.form == FORM_CALL)
      map_entry(file->arena, &file->called, name)->value = file;
  }
}

static void scan_statement(Module *module, Statement statement) {
  read_through(module, statement.start, statement.reach);
  const Tokens *tokens = &module->tokens;
  for (size_t i = 0; i < tokens->list.count; ++i) {
    Use *use = names_intrinsic(tokens, i)
                   ? source_add_named(module->source, token_content(tokens, i))
                   : NULL;
    if (use) {
      read_llvm_call(use, tokens, i);
      // Passes give the prefix to variables too.
      use->tentative = use->form == FORM_NAME;
    }
  }
}

static void note_definition(Module *module, Span line, char sigil) {
  const char *text = module->text.data;
  const char *name = memchr(text + line.start, sigil, line.end - line.start);
  size_t size = name ? strcspn(name, " (=\n") : 0;
  if (size)
    map_entry(module->source->arena, &module->definitions, (Slice){name, size})->value =
        (void *)(text + line.start);
}

// Where a `/*` of this line is closed, if that is on a later one; else 0.
static size_t end_of_comment(const Module *module, Span line) {
  const char *text = module->text.data;
  bool in_string = false;
  for (size_t at = line.start; at < line.end && (in_string || text[at] != ';'); ++at) {
    in_string ^= text[at] == '"';
    if (in_string || text[at] != '/' || text[at + 1] != '*')
      continue;
    at = source_find(module->source, at + 2, "*/") + 1;
    if (at >= line.end)
      return at < module->text.size ? at : module->text.size;
  }
  return 0;
}

// Makes the latest statement of the line, as far as its first symbol. Returns whether it has one.
static bool read_until_symbol(Module *module, Span line) {
  Tokens *tokens = &module->tokens;
  Lexer lexer = lexer_open(module->text, line, LANGUAGE_LLVM_IR);
  tokens->list.count = 0;
  for (Token token; lexer_next(&lexer, &token);) {
    if (token.kind == TOKEN_SYMBOL)
      return true;
    VEC_PUSH(tokens->arena, &tokens->list, token);
  }
  return false;
}

// The result's name, `tail`, `call` and the result's type may each stand on a line before that of
// the callee. `floor` is where the lines start that no statement or comment has taken.
static size_t find_first_line(Module *module, Span line, size_t floor) {
  enum { MOST_LINES_IN_HEAD = 16 };
  const Tokens *tokens = &module->tokens;
  size_t start = line.start;
  bool has_keyword = false, lacks_name = false;
  for (int count = 0; count < MOST_LINES_IN_HEAD; ++count) {
    bool has_symbol = read_until_symbol(module, line);
    size_t size = tokens->list.count;
    if ((count && has_symbol) || (size && has_keyword && !lacks_name &&
                                  !token_is_any(tokens, size - 1, "= tail musttail notail")))
      break;
    for (size_t i = 0; i < size; ++i)
      has_keyword |= token_is_any(tokens, i, "call invoke declare");
    if (size && has_keyword)
      start = token_at(tokens, 0).start;
    lacks_name = size ? token_is(tokens, 0, "=") : lacks_name;
    size_t line_start = line_at(module->text, line.start).start;
    if (line_start <= floor || token_is_any(tokens, 0, "declare define") ||
        token_is(tokens, size - 1, "(") ||
        (token_kind(tokens, 0) == TOKEN_VALUE && (size == 1 || token_is(tokens, 1, "="))))
      break;
    line = line_at(module->text, line_start - 1);
  }
  return start;
}

static void scan_lines(Module *module) {
  Source *source = module->source;
  Slice text = module->text;
  Function open = {0};
  bool in_function = false;
  size_t statements_before = 0;
  bool has_comments = source->file.language == LANGUAGE_LLVM_IR && source_contains(source, "/*");
  size_t hit = source_next_hit(source, 0), floor = text.size - slice_without_bom(text).size;
  for (size_t at = floor; at < text.size; ++at) {
    Span line = line_from(text, at);
    while (line.start < line.end && isblank((unsigned char)text.data[line.start]))
      ++line.start;
    Slice code = span_slice(text, line);
    at = line.end;
    if (!code.size || *code.data == ';' || *code.data == '#')
      continue;
    bool defines = slice_starts_with(code, "define ");
    if (defines) {
      open = (Function){.text = line};
      statements_before = module->statements.count;
      in_function = true;
    }
    if (defines || slice_starts_with(code, "declare "))
      note_definition(module, line, '@');
    else if (*code.data == '!')
      note_definition(module, line, '!');
    else if (slice_starts_with(code, "attributes #"))
      read_group(module, line.start);
    else if (slice_starts_with(code, "target triple"))
      module->subarch = subarch_of_triple(source->arena, code);
    if (hit < line.start)
      hit = source_next_hit(source, line.start);
    if (hit < line.end) {
      Statement statement = {find_first_line(module, line, floor), line.start};
      at = read_through(module, statement.start, statement.reach);
      floor = at + 1;
      note_calls(module);
      VEC_PUSH(source->arena, &module->statements, statement);
      for (size_t i = 0; i < module->tokens.list.count; ++i)
        open.is_controlled |= controls_convergence(&module->tokens, i);
    }
    if (in_function &&
        (*code.data == '}' || (defines && text.data[span_trimmed(text, line).end - 1] == '}'))) {
      open.text.end = line.end;
      if (statements_before < module->statements.count)
        VEC_PUSH(source->arena, &module->functions, open);
      in_function = false;
    }
    size_t comment_end = has_comments ? end_of_comment(module, line) : 0;
    if (comment_end > at)
      floor = (at = comment_end) + 1;
  }
}

// An ordinary function, not an intrinsic, that is convergent and called without a token.
static const char *find_uncontrolled_callee(Module *module, Span body) {
  const Tokens *tokens = &module->tokens;
  for (size_t at = line_from(module->text, body.start).end + 1; at < body.end; ++at) {
    at = read_statement(module, at);
    Slice callee = {0};
    bool is_call = false, has_token = false;
    for (size_t i = 0; i < tokens->list.count; ++i) {
      is_call |= token_is(tokens, i, "call");
      has_token |= token_is(tokens, i, "\"" CONVERGENCE_TAG "\"");
      if (!callee.size && token_kind(tokens, i) == TOKEN_SYMBOL && token_is(tokens, i + 1, "("))
        callee = token_slice(tokens, i);
    }
    if (!is_call || has_token || !callee.size || slice_starts_with(callee, "@llvm."))
      continue;
    Attributes attributes = {0};
    read_attributes(module, &attributes);
    // A callee that is not convergent need not be read again.
    MapEntry *definition = map_entry(module->source->file.arena, &module->definitions, callee);
    if (definition->value) {
      read_statement(module, (size_t)((const char *)definition->value - module->text.data));
      read_attributes(module, &attributes);
    }
    if (!attributes.convergent)
      definition->value = NULL;
    if (attributes.convergent)
      return text_copy(tokens->arena, callee.data, callee.size);
  }
  return NULL;
}

// Makes the latest statement of what follows on this line, as far as metadata may go.
static void read_metadata(Module *module, const char *start) {
  enum { LONGEST_METADATA = 256 };
  size_t offset = (size_t)(start - module->text.data), size = strnlen(start, LONGEST_METADATA);
  module->tokens.list.count = 0;
  tokens_read(&module->tokens, line_from((Slice){module->text.data, offset + size}, offset),
              LANGUAGE_LLVM_IR);
  tokens_pair_brackets(&module->tokens);
}

// `, !range !0` after a call.
static void read_range_metadata(Module *module, Use *use) {
  const Tokens *tokens = &module->tokens;
  if (module->text.data[use->span.end] != ',')
    return;
  read_metadata(module, module->text.data + use->span.end);
  const char *definition = NULL;
  for (size_t i = 0; i < tokens->list.count && token_kind(tokens, i) != TOKEN_SYMBOL; ++i)
    if (token_is(tokens, i, "!range"))
      definition = map_get_slice(&module->definitions, token_slice(tokens, i + 1));
  if (!definition)
    return;
  read_metadata(module, definition);
  if (token_opens(tokens, 3))
    use->range = read_range(tokens, tokens_inside(tokens, 3));
}

// Of the function that the latest statement defines or declares. Null for one given by number.
static const char *read_convention(const Module *module) {
  const Tokens *tokens = &module->tokens;
  for (size_t i = 0; i < tokens->list.count && token_kind(tokens, i) != TOKEN_SYMBOL; ++i) {
    Slice word = token_slice(tokens, i);
    if (token_kind(tokens, i) != TOKEN_WORD)
      continue;
    if (slice_starts_with(word, "cc") && !token_is(tokens, i, "ccc"))
      return NULL;
    if (slice_starts_with(word, "amdgpu_") || slice_starts_with(word, "spir_") ||
        (word.size > 2 && memcmp(word.data + word.size - 2, "cc", 2) == 0))
      return text_copy(tokens->arena, word.data, word.size);
  }
  return "ccc";
}

// From the name of each parameter of the latest statement's function to its Origin.
static Map read_parameters(const Module *module) {
  static const Origin origins[] = {ORIGIN_PARAMETER, ORIGIN_INREG_PARAMETER};
  const Tokens *tokens = &module->tokens;
  size_t name = 0;
  while (name < tokens->list.count && token_kind(tokens, name) != TOKEN_SYMBOL)
    ++name;
  Map parameters = {0};
  if (!token_opens(tokens, name + 1))
    return parameters;
  TokenRanges ranges = tokens_split(tokens, tokens_inside(tokens, name + 1));
  VEC_FOR (range, &ranges) {
    bool is_inreg = false;
    for (size_t i = range->first; i < range->end; ++i)
      is_inreg |= token_is(tokens, i, "inreg");
    map_entry(tokens->arena, &parameters, token_slice(tokens, range->end - 1))->value =
        (void *)&origins[is_inreg];
  }
  return parameters;
}

// `!{!"agent"}`, in place or by its number.
static void read_metadata_operand(Module *module, UseOperand *operand) {
  const Tokens *tokens = &module->tokens;
  read_metadata(module, module->text.data + operand->span.start);
  const char *definition = map_get_slice(&module->definitions, token_slice(tokens, 1));
  if (definition)
    read_metadata(module, definition);
  size_t first = definition ? 2 : 1;
  bool is_node = token_is(tokens, first, "!") && token_is(tokens, first + 1, "{");
  bool has_string = slice_starts_with(token_slice(tokens, first + (is_node ? 2 : 0)), "!\"");
  if (is_node && has_string && token_is(tokens, first + 3, "}"))
    operand->string = span_text(tokens->arena, tokens->text, token_content(tokens, first + 2));
  if (is_node || has_string)
    operand->value.kind = VALUE_OTHER_CONSTANT;
}

static void read_operand_context(Module *module, const Map *parameters, UseOperand *operand) {
  Slice value = span_slice(module->text, operand->value_span);
  const Origin *origin = map_get_slice(parameters, value);
  // A number may stand for a parameter that has no name.
  bool is_numbered = slice_starts_with(value, "%") && isdigit((unsigned char)value.data[1]);
  operand->origin = origin ? *origin : is_numbered ? ORIGIN_UNKNOWN : ORIGIN_OTHER;
  const char *callee =
      slice_starts_with(value, "@") ? map_get_slice(&module->definitions, value) : NULL;
  if (callee) {
    read_statement(module, (size_t)(callee - module->text.data));
    operand->convention = read_convention(module);
  } else if (operand->type.type.kind == TYPE_METADATA) {
    read_metadata_operand(module, operand);
  }
}

// Told by the first word of the next line of code.
static bool is_followed(const Module *module, const Use *use) {
  Slice text = module->text;
  Span line = line_from(text, use->span.end);
  if (slice_contains(span_slice(text, line), "unreachable"))
    return false;
  Slice code = {0};
  while (line.end < text.size && (!code.size || *code.data == ';' || *code.data == '#')) {
    line = line_from(text, line.end + 1);
    code = span_slice(text, span_trimmed(text, line));
  }
  return code.size && !slice_starts_with(code, "unreachable") && !slice_starts_with(code, "/*");
}

// Completes the uses from `first_use` on.
static void finish_function(Module *module, Function *function, size_t first_use) {
  Source *source = module->source;
  Attributes attributes = {0};
  read_statement(module, function->text.start);
  read_attributes(module, &attributes);
  const char *convention = read_convention(module);
  Map parameters = read_parameters(module);
  TargetHint hint = {attributes.chip ? attributes.chip : module->subarch, attributes.wave,
                     HINT_COMPILED, module->subarch};
  TargetHints targets = {0};
  if (hint.chip || hint.wave)
    VEC_PUSH(source->arena, &targets, hint);
  for (size_t i = first_use; i < source->file.uses.count; ++i) {
    Use *use = &source->file.uses.items[i];
    use->targets = targets;
    use->in_controlled_function = function->is_controlled;
    // Clang lists a chip's own features beside it. Without a chip they are additions.
    if (attributes.adds_instructions && !attributes.chip)
      use->reach = REACH_ON_DEMAND;
    read_range_metadata(module, use);
    use->convention = convention;
    use->is_followed = is_followed(module, use);
    VEC_FOR (operand, &use->operands)
      read_operand_context(module, &parameters, operand);
  }
  if (function->is_controlled && !function->has_uses)
    source->file.uses.items[first_use].uncontrolled_callee =
        find_uncontrolled_callee(module, function->text);
  function->has_uses = true;
}

static bool has_statement_before(const Module *module, size_t offset) {
  return module->next_statement < module->statements.count &&
         module->statements.items[module->next_statement].reach < offset;
}

static void scan_statements_before(Module *module, size_t offset) {
  while (has_statement_before(module, offset) &&
         has_statement_before(module, module->source->batch_end))
    scan_statement(module, module->statements.items[module->next_statement++]);
}

static void read_batch(void *reader) {
  Module *module = reader;
  const Source *source = module->source;
  module->tokens = (Tokens){.arena = source->arena, .text = module->text};
  for (; module->next_function < module->functions.count; ++module->next_function) {
    Function *function = &module->functions.items[module->next_function];
    scan_statements_before(module, function->text.start);
    if (!has_statement_before(module, source->batch_end))
      return;
    size_t first_use = source->file.uses.count;
    scan_statements_before(module, function->text.end);
    if (first_use < source->file.uses.count)
      finish_function(module, function, first_use);
    if (has_statement_before(module, function->text.end))
      return;
  }
  scan_statements_before(module, module->text.size);
}

void scan_llvm_ir(Source *source) {
  Module *module = ARENA_NEW(source->arena, Module);
  *module = (Module){.source = source,
                     .text = source->file.text,
                     .tokens = {.arena = source->arena, .text = source->file.text}};
  scan_lines(module);
  source->read_batch = read_batch;
  source->reader = module;
}
