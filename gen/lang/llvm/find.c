// LLVM IR and MIR files. A first pass, line by line, finds the functions, the attribute groups and
// the statements that may hold a site. A second reads those statements.
#include "lang/llvm/module.h"

#include "lang/asm/asm.h"

#include <ctype.h>

enum { MOST_LINES_IN_STATEMENT = 64 };

Span line_from(Slice text, size_t start) {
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

size_t read_statement(Module *module, size_t start) {
  return read_through(module, start, start);
}

void read_attributes(const Module *module, Attributes *attributes) {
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
      attributes->adds_instructions =
          features_add_instructions(&module->scan->options->catalog->model->use_facts.mode_features,
                                    token_slice(tokens, i + 2));
    } else if (token_is(tokens, i, "convergent")) {
      attributes->convergent = true;
    }
  }
}

static void read_group(Module *module, size_t start) {
  Arena *arena = module->scan->file.arena;
  Attributes *group = ARENA_NEW(arena, Attributes);
  read_statement(module, start);
  read_attributes(module, group);
  map_entry(arena, &module->groups, token_slice(&module->tokens, 1))->value = group;
}

static bool names_intrinsic(const Tokens *tokens, size_t index) {
  return token_kind(tokens, index) == TOKEN_SYMBOL &&
         is_intrinsic_name(span_slice(tokens->text, token_content(tokens, index)));
}

// A declaration is judged by whether the file calls it, and the call may come later.
static void note_symbols(Module *module) {
  SourceFile *file = &module->scan->file;
  const Tokens *tokens = &module->tokens;
  for (size_t i = 0; i < tokens->list.count; ++i) {
    SiteForm form = names_intrinsic(tokens, i) ? llvm_form_at(tokens, i) : FORM_NAME;
    if (form != FORM_NAME)
      map_entry(file->arena, form == FORM_CALL ? &module->called : &file->declared,
                span_slice(tokens->text, token_content(tokens, i)))
          ->value = file;
  }
}

static void note_definition(Module *module, Span line, char sigil) {
  const char *text = module->text.data;
  const char *name = memchr(text + line.start, sigil, line.end - line.start);
  size_t size = name ? strcspn(name, " (=\n") : 0;
  if (size)
    map_entry(module->scan->file.arena, &module->definitions, (Slice){name, size})->value =
        (void *)(text + line.start);
}

// Where a `/*` or a string of this line is closed, if that is on a later one; else 0.
static size_t end_of_open_text(const Module *module, Span line) {
  const char *text = module->text.data;
  bool in_string = false;
  for (size_t at = line.start; at < line.end && (in_string || text[at] != ';'); ++at) {
    in_string ^= text[at] == '"';
    if (in_string || text[at] != '/' || text[at + 1] != '*')
      continue;
    at = search_text(module->scan->file.text, at + 2, "*/") + 1;
    if (at >= line.end)
      return at < module->text.size ? at : module->text.size;
  }
  const char *quote = in_string ? memchr(text + line.end, '"', module->text.size - line.end) : NULL;
  return quote ? (size_t)(quote - text) : 0;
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
  Scan *scan = module->scan;
  Slice text = module->text;
  Function open = {0};
  bool in_function = false;
  size_t statements_before = 0;
  bool is_ir = scan->file.language == LANGUAGE_LLVM_IR;
  bool has_comments = is_ir && scan_contains(scan, "/*");
  size_t hit = scan_next_hit(scan, 0), floor = text.size - slice_without_bom(text).size;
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
      module->subarch = subarch_of_triple(scan->file.arena, code);
    if (hit < line.start)
      hit = scan_next_hit(scan, line.start);
    if (hit < line.end) {
      Statement statement = {find_first_line(module, line, floor), line.start};
      at = read_through(module, statement.start, statement.reach);
      floor = at + 1;
      note_symbols(module);
      VEC_PUSH(scan->file.arena, &module->statements, statement);
      for (size_t i = 0; i < module->tokens.list.count; ++i)
        open.is_controlled |= controls_convergence(&module->tokens, i);
    }
    if (in_function &&
        (*code.data == '}' || (defines && text.data[span_trimmed(text, line).end - 1] == '}'))) {
      open.text.end = line.end;
      if (statements_before < module->statements.count)
        VEC_PUSH(scan->file.arena, &module->functions, open);
      in_function = false;
    }
    bool may_go_on = has_comments || (is_ir && memchr(code.data, '"', code.size));
    size_t end = may_go_on ? end_of_open_text(module, line) : 0;
    if (end > at)
      floor = (at = end) + 1;
  }
}

static void start_tokens(Module *module, Arena *arena) {
  module->tokens = (Tokens){.arena = arena, .text = module->text};
}

static void scan_assembly(Module *module, const Tokens *tokens, size_t index,
                          const Caller *caller) {
  Site *statement = scan_site(module->scan, SITE_INSTRUCTION, token_span(tokens, index));
  statement->hints = caller ? caller->hints : hints_of(module, &(Attributes){0});
  statement->reach = caller ? caller->reach : REACH_CERTAIN;
  read_llvm_assembly(module->scan, tokens, index, statement);
}

// `caller` is null outside a function.
static void scan_statement(Module *module, Statement statement, Caller *caller) {
  Scan *scan = module->scan;
  start_tokens(module, scan->arena);
  read_through(module, statement.start, statement.reach);
  Tokens tokens = module->tokens;
  start_tokens(module, scan->arena);
  for (size_t i = 0; i < tokens.list.count; ++i) {
    if (token_is(&tokens, i, "asm"))
      scan_assembly(module, &tokens, i, caller);
    if (!names_intrinsic(&tokens, i))
      continue;
    Site *site = scan_site(scan, SITE_INTRINSIC, token_content(&tokens, i));
    IrStatement *read = read_llvm_call(site, &tokens, i);
    // Passes give the prefix to variables too.
    site->is_tentative = site->form == FORM_NAME;
    if (site->form == FORM_DECLARATION) {
      read->is_called = map_get(&module->called, site->name);
      read->is_unused = !read->is_called;
    }
    if (caller) {
      complete_call(module, caller, site, read);
      caller->uncontrolled_callee = NULL;
    }
    scan_emit(scan, site);
  }
  scan_recycle(scan);
}

// Those from `next` on that start before the offset. Returns the first that is left.
static size_t scan_statements(Module *module, size_t next, size_t offset, Caller *caller) {
  for (; next < module->statements.count && module->statements.items[next].reach < offset; ++next)
    scan_statement(module, module->statements.items[next], caller);
  return next;
}

void find_in_llvm_ir(Scan *scan) {
  Module module = {scan, .text = scan->file.text};
  start_tokens(&module, scan->file.arena);
  scan_lines(&module);
  size_t next = 0;
  Arena *arena = arena_create();
  VEC_FOR (function, &module.functions) {
    next = scan_statements(&module, next, function->text.start, NULL);
    start_tokens(&module, arena = arena_recycled(arena));
    Caller caller = read_caller(&module, function);
    next = scan_statements(&module, next, function->text.end, &caller);
  }
  arena_destroy(arena);
  scan_statements(&module, next, module.text.size, NULL);
}
