// `asm` in C. It is read from the raw text, so that a file with only another architecture's
// assembly is never tokenized.
#include "lang/asm/asm.h"
#include "lang/c/c.h"

typedef struct {
  AsmTemplate template;
  bool is_statement; // It has a qualifier, operands or a blank, which no label has.
} Assembly;

static Slice slice_of_token(const Scan *scan, Token token) {
  return span_slice(scan->file.text, (Span){token.start, token.end});
}

static bool is_mark(const Scan *scan, Token token, char mark) {
  return token.kind == TOKEN_PUNCTUATION && scan->file.text.data[token.start] == mark;
}

static void add_hidden(const Scan *scan, AsmTemplate *template, Token token) {
  for (size_t at = token.start; at < token.end; ++at) {
    char byte = scan->file.text.data[at];
    asm_add_byte(template, (unsigned char)byte <= ' ' ? '_' : byte, at, BYTE_HIDDEN);
  }
}

// A token of a directive between the literals; `position` counts from its `#`.
static void add_directive(const Scan *scan, AsmTemplate *template, Token token, size_t position) {
  Slice name = slice_of_token(scan, token);
  if (position != 1)
    return;
  if (slice_starts_with(name, "include"))
    add_hidden(scan, template, token);
  if (!slice_equal(name, slice_of("define")) && !slice_equal(name, slice_of("undef")))
    asm_add_byte(template, '\n', token.start,
                 slice_starts_with(name, "include") ? BYTE_TEXT : BYTE_BREAK);
}

// keyword qualifier* "(" (string | macro)* (":" operands)? ")"
static bool read_assembly(const Scan *scan, size_t keyword, Assembly *assembly) {
  enum { MOST_QUALIFIERS = 3 };
  Lexer lexer = lexer_open(scan->file.text, (Span){keyword, scan->file.text.size}, LANGUAGE_C);
  Token token = {0};
  int words = 0;
  while (words <= MOST_QUALIFIERS + 1 && lexer_next(&lexer, &token) && token.kind == TOKEN_WORD)
    ++words;
  if (!is_mark(scan, token, '('))
    return false;
  AsmTemplate template = {.text.arena = scan->arena};
  size_t depth = 0, position = 0;
  for (;;) {
    // Stopping at the next keyword keeps the time linear.
    if (!lexer_next(&lexer, &token) || c_is_asm_keyword(slice_of_token(scan, token)))
      return false;
    position = token.starts_line ? 0 : position + 1;
    if (token.in_directive) {
      add_directive(scan, &template, token, position);
      continue;
    }
    if (!depth && (is_mark(scan, token, ':') || is_mark(scan, token, ')')))
      break;
    depth += is_mark(scan, token, '(');
    depth -= is_mark(scan, token, ')');
    if (!depth && token.kind == TOKEN_STRING)
      asm_add_literal(&template, &scan->file, (Span){token.start, token.end});
    else
      add_hidden(scan, &template, token);
  }
  bool has_operands = is_mark(scan, token, ':');
  *assembly =
      (Assembly){has_operands ? asm_with_placeholders(&template, '%') : template,
                 has_operands || words > 1 || strpbrk(buffer_text(&template.text), " \t\n")};
  return true;
}

bool c_has_assembly(Scan *scan) {
  Slice text = scan->file.text;
  for (size_t at = 0; (at = search_text(text, at, "asm")) < text.size; at += strlen("asm")) {
    size_t start = at >= 2 && text_starts_with(text.data + at - 2, "__") ? at - 2 : at;
    Assembly assembly;
    if ((start && is_word_character(text.data[start - 1])) ||
        !c_is_asm_keyword((Slice){text.data + start, word_size(text.data + start)}) ||
        !read_assembly(scan, start, &assembly))
      continue;
    bool is_wanted = text_starts_with(buffer_text(&assembly.template.text), AMDGCN_PREFIX) ||
                     asm_has_sites(scan, &assembly.template);
    scan_recycle(scan);
    if (is_wanted)
      return true;
  }
  return false;
}

// Whether a statement may start at the token. Elsewhere `asm("name")` ends a declaration.
static bool may_start_statement(const Tokens *tokens, size_t index) {
  size_t before = index - 1;
  size_t head =
      token_is(tokens, before, ")") ? (size_t)token_at(tokens, before).partner - 1 : before;
  return !index || token_is_any(tokens, before, "; { } : else do") ||
         token_at(tokens, before).in_directive != token_at(tokens, index).in_directive ||
         token_is(tokens, head - 1, "define") ||
         (head != before && token_is_any(tokens, head, "if for while constexpr"));
}

void read_c_assembly(Scan *scan, size_t index, const BuiltinCalls *calls) {
  Span keyword = token_span(&scan->tokens, index);
  Assembly assembly;
  if (!read_assembly(scan, keyword.start, &assembly) ||
      (!assembly.is_statement && !may_start_statement(&scan->tokens, index)))
    return;
  Site *statement = scan_site(scan, SITE_INSTRUCTION, keyword);
  // Where libclang has parsed the file, it has not reached the statements that are left.
  bool is_left = scan->parsed && scan->parsed->is_whole && !assembly.template.has_break;
  statement->reach = is_left ? REACH_ON_DEMAND : calls->reach[index];
  statement->may_be_dropped = calls->may_be_dropped[index];
  asm_emit(scan, &assembly.template, statement);
}

void read_parsed_assembly(Scan *scan, const Site *statement) {
  Assembly assembly;
  // libclang does not tell which literals an #if among them keeps.
  if (read_assembly(scan, statement->span.start, &assembly) && !assembly.template.has_break)
    asm_emit(scan, &assembly.template, statement);
}

const char *read_intrinsic_label(const Scan *scan, size_t index, bool *is_whole) {
  Assembly assembly;
  if (!read_assembly(scan, token_span(&scan->tokens, index).start, &assembly))
    return NULL;
  *is_whole = true;
  VEC_FOR (byte, &assembly.template.bytes)
    *is_whole &= byte->kind == BYTE_TEXT;
  const char *symbol = buffer_text(&assembly.template.text);
  return text_starts_with(symbol, AMDGCN_PREFIX) ? symbol : NULL;
}
