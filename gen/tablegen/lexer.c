#include "tablegen/lexer.h"

#include "tablegen/value.h"

#include <errno.h>
#include <string.h>

static const char merge_conflict[] = "the file has an unresolved merge conflict";

static bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

static bool is_letter(char character) {
  return (character | ' ') >= 'a' && (character | ' ') <= 'z';
}

// The underscore counts as a letter. Those two that words are made of come last.
enum { MARK = 'm', MARK_IF_SINGLE = 's', DIGIT = 'v', LETTER = 'w' };

static char class_of(char character) {
  // By ASCII code, from NUL, the space, '@' and '`'.
  static const char classes[256] = "................................"
                                   "........mm..m...vvvvvvvvvvmmsssm"
                                   ".wwwwwwwwwwwwwwwwwwwwwwwwww..m.w"
                                   ".wwwwwwwwwwwwwwwwwwwwwwwwwwm.m..";
  return classes[(unsigned char)character];
}

static bool starts_word(char character) {
  return class_of(character) == LETTER;
}

const char *td_skip_word(const char *at) {
  while (class_of(*at) >= DIGIT)
    ++at;
  return at;
}

static _Noreturn void fail(Lexer *lexer, const char *at, const char *message) {
  td_fail(lexer->tablegen, td_place_of(lexer, at), "%s", message);
}

static const char *skip_block_comment(Lexer *lexer, const char *start) {
  const char *at = start + 2;
  for (size_t depth = 1; depth;) {
    if (!*at)
      fail(lexer, start, "this comment is never closed");
    bool opens = at[0] == '/' && at[1] == '*';
    bool closes = at[0] == '*' && at[1] == '/';
    depth = depth + opens - closes;
    at += opens || closes ? 2 : 1;
  }
  return at;
}

static inline const char *skip_blanks(Lexer *lexer, const char *at, bool *crossed_line) {
  for (;;) {
    while (*at == ' ')
      ++at;
    if (crossed_line && (*at == '\n' || *at == '\r')) {
      *crossed_line = true;
      ++at;
    } else if (*at == '\t') {
      ++at;
    } else if (at[0] == '/' && at[1] == '/') {
      at += strcspn(at, "\n\r");
    } else if (at[0] == '/' && at[1] == '*') {
      at = skip_block_comment(lexer, at);
    } else {
      return at;
    }
  }
}

const char *td_skip_blanks(Lexer *lexer, const char *at, bool *crossed_line) {
  return skip_blanks(lexer, at, crossed_line);
}

static inline const char *lex_word(Lexer *lexer, const char *start) {
  const char *end = td_skip_word(start);
  lexer->token.symbol = td_symbol(lexer->tablegen, (Slice){start, (size_t)(end - start)});
  lexer->token.kind = lexer->token.symbol->token;
  return end;
}

// The base that an "x" or "b" and a digit of that base announce; else 10.
static int announced_base(const char *at) {
  if (at[0] == 'x' && at[1] && strchr("0123456789abcdefABCDEF", at[1]))
    return 16;
  return at[0] == 'b' && (at[1] == '0' || at[1] == '1') ? 2 : 10;
}

// TokInteger ::= ["+" | "-"] digit+ | "0x" hexdigit+ | "0b" ("0" | "1")+
// TokIdentifier ::= digit* (letter | "_") (letter | "_" | digit)*
static const char *lex_number_or_word(Lexer *lexer, const char *start) {
  const char *after_digits = start;
  while (is_digit(*after_digits))
    ++after_digits;
  int base = announced_base(after_digits);
  if (base == 10 && starts_word(*after_digits))
    return lex_word(lexer, start);
  if (after_digits != start + 1 || *start != '0')
    base = 10;
  char *end;
  errno = 0;
  lexer->token.integer = *start == '-'
                             ? strtoll(start, &end, base)
                             : (int64_t)strtoull(base == 2 ? start + 2 : start, &end, base);
  if (errno)
    fail(lexer, start, "this number does not fit in 64 bits");
  lexer->token.kind = base == 2 ? TOKEN_BINARY : TOKEN_INTEGER;
  return end;
}

static char *keep_text(Lexer *lexer, TokenKind kind, const char *start, const char *end) {
  size_t size = (size_t)(end - start);
  char *text = memcpy(td_allocate(lexer->tablegen, size + 1), start, size);
  lexer->token.kind = kind;
  lexer->token.text = (Slice){text, size};
  return text;
}

static size_t unescape(char *text) {
  size_t size = 0;
  for (const char *at = text; *at; ++at) {
    bool is_escape = *at == '\\';
    at += is_escape;
    if (is_escape && (*at == 'n' || *at == 't'))
      text[size++] = *at == 'n' ? '\n' : '\t';
    else
      text[size++] = *at;
  }
  text[size] = 0;
  return size;
}

// TokString ::= '"' (character | "\\" | "\'" | '\"' | "\t" | "\n")* '"'
static const char *lex_string(Lexer *lexer, const char *start) {
  const char *end = start + 1;
  bool has_escapes = false;
  while (*(end += strcspn(end, "\"\\\n\r")) == '\\') {
    if (!end[1] || !strchr("\\'\"tn", end[1]))
      fail(lexer, end, "unknown escape in a string; the escapes are \\\\ \\' \\\" \\t and \\n");
    has_escapes = true;
    end += 2;
  }
  if (*end != '"')
    fail(lexer, start, "this string is not closed on its line");
  char *text = keep_text(lexer, TOKEN_QUOTED, start + 1, end);
  if (has_escapes)
    lexer->token.text.size = unescape(text);
  return end + 1;
}

// TokCode ::= "[{" character* "}]"
static const char *lex_code(Lexer *lexer, const char *start) {
  const char *end = start + 2;
  // As in llvm-tblgen, the character after a '}' is skipped, so "}}]" does not close the block.
  while ((end = strchr(end, '}')) && end[1] != ']')
    end += end[1] ? 2 : 1;
  if (!end)
    fail(lexer, start, "this code block is never closed");
  const char *code = keep_text(lexer, TOKEN_CODE_BLOCK, start + 2, end);
  // llvm-tblgen would pass it on into the C++.
  const char *conflict = strstr(code, "\n<<<<<<< ");
  if (conflict && strstr(conflict, "\n======="))
    fail(lexer, start + 2 + (conflict + 1 - code), merge_conflict);
  return end + 2;
}

// TokVarName ::= "$" (letter | "_") (letter | "_" | digit)*
static const char *lex_dag_name(Lexer *lexer, const char *start) {
  if (!starts_word(start[1]))
    fail(lexer, start, "expected a name after '$'");
  const char *end = td_skip_word(start + 1);
  keep_text(lexer, TOKEN_DAG_NAME, start + 1, end);
  return end;
}

// BangOperator ::= "!" letter+
static const char *lex_operator(Lexer *lexer, const char *start) {
  const char *end = start + 1;
  while (is_letter(*end))
    ++end;
  if (end == start + 1)
    fail(lexer, start, "expected an operator's name after '!'");
  lexer->token.kind = TOKEN_OPERATOR;
  lexer->token.symbol = td_symbol(lexer->tablegen, (Slice){start, (size_t)(end - start)});
  return end;
}

static void refuse_conflict_marker(Lexer *lexer, const char *start) {
  bool starts_line = start == lexer->input.file->text.data || start[-1] == '\n';
  // A row of '>' can also close nested template arguments, but then no label follows.
  if (starts_line && (!strncmp(start, "<<<<<<<", 7) || !strncmp(start, "=======", 7) ||
                      !strncmp(start, "|||||||", 7) ||
                      (!strncmp(start, ">>>>>>> ", 8) && td_skip_word(start + 8) != start + 8)))
    fail(lexer, start, merge_conflict);
}

static const char *lex_token(Lexer *lexer, const char *start) {
  if (starts_word(*start))
    return lex_word(lexer, start);
  if (is_digit(*start) || ((*start == '-' || *start == '+') && is_digit(start[1])))
    return lex_number_or_word(lexer, start);
  switch (*start) {
  case '"':
    return lex_string(lexer, start);
  case '$':
    return lex_dag_name(lexer, start);
  case '!':
    return lex_operator(lexer, start);
  case '[':
    if (start[1] == '{')
      return lex_code(lexer, start);
    break;
  case '.':
    if (start[1] != '.')
      break;
    if (start[2] != '.')
      fail(lexer, start, "a range is written with three dots");
    lexer->token.kind = TOKEN_ELLIPSIS;
    return start + 3;
  case '<':
  case '=':
  case '>':
    if (start[1] == *start)
      refuse_conflict_marker(lexer, start);
    break;
  case '#':
  case '-':
  case '+':
    break;
  default:
    if (class_of(*start) == MARK)
      break;
    refuse_conflict_marker(lexer, start);
    td_fail(lexer->tablegen, td_place_of(lexer, start),
            *start > ' ' && *start <= '~' ? "unexpected character '%c'" : "unexpected byte 0x%02x",
            (unsigned char)*start);
  }
  lexer->token.kind = (unsigned char)*start;
  return start + 1;
}

static void enter_file(Lexer *lexer, SourceFile *file, Place included_from) {
  Place start = td_add_inclusion(lexer->tablegen, file, included_from);
  lexer->input = (Input){file, file->text.data, NULL, start, lexer->conditionals.count};
  size_t text_size = strlen(file->text.data);
  if (text_size != file->text.size)
    fail(lexer, file->text.data + text_size, "unexpected NUL byte; is this a text file in UTF-8?");
  bool crossed_line;
  lexer->input.first_token = td_skip_blanks(lexer, file->text.data, &crossed_line);
}

// IncludeDirective ::= "include" TokString
static void include(Lexer *lexer) {
  Tablegen *tablegen = lexer->tablegen;
  bool crossed_line;
  const char *start = td_skip_blanks(lexer, lexer->input.cursor, &crossed_line);
  if (*start != '"')
    fail(lexer, start, "expected a quoted file name after 'include'");
  lexer->input.cursor = lex_string(lexer, start);
  const char *name = lexer->token.text.data;
  Place place = td_place_of(lexer, start);
  td_spend(tablegen, place, 100);
  const TablegenOptions *options = &tablegen->options;
  if (options->skip_include && options->skip_include(options->context, name))
    return;
  SourceFile *file = td_read_include(tablegen, name, place);
  if (file->guard && file->guard->is_macro)
    return;
  if (lexer->includers.count == MOST_INCLUDE_DEPTH)
    td_fail(tablegen, place, "includes nest more than %d deep; is '%s' in an include cycle?",
            MOST_INCLUDE_DEPTH, name);
  VEC_PUSH(tablegen->arena, &lexer->includers, lexer->input);
  enter_file(lexer, file, place);
}

// Any token, past comments, directives and the ends of files.
OUT_OF_LINE static void find_token(Lexer *lexer) {
  Token *token = &lexer->token;
  Input *input = &lexer->input;
  Place first_input = input->start;
  for (;;) {
    bool starts_line = input->cursor == input->file->text.data;
    const char *start = input->cursor = skip_blanks(lexer, input->cursor, &starts_line);
    if (*start == '#' && starts_line && td_preprocess(lexer))
      continue;
    token->place = td_place_of(lexer, start);
    if (*start) {
      input->cursor = lex_token(lexer, start);
      token->spelling = (Slice){start, (size_t)(input->cursor - start)};
      if (token->kind != TOKEN_INCLUDE)
        return;
      include(lexer);
      continue;
    }
    td_check_conditionals_closed(lexer);
    if (!lexer->includers.count) {
      token->kind = TOKEN_END;
      return;
    }
    if (input->start == first_input)
      lexer->end_of_include = token->place;
    *input = lexer->includers.items[--lexer->includers.count];
  }
}

// Most tokens are a word or a plain mark, with only spaces and line ends before it.
void td_lexer_advance(Lexer *lexer) {
  Token *token = &lexer->token;
  const char *start = lexer->input.cursor;
  lexer->end_of_include = 0;
  while (*start == ' ' || *start == '\n')
    ++start;
  const char *end = start + 1;
  bool is_plain;
  if (starts_word(*start)) {
    end = lex_word(lexer, start);
    is_plain = token->kind != TOKEN_INCLUDE;
  } else {
    token->kind = (unsigned char)*start;
    is_plain = class_of(*start) == MARK || (class_of(*start) == MARK_IF_SINGLE && *end != *start);
  }
  if (!is_plain) {
    find_token(lexer);
    return;
  }
  token->place = td_place_of(lexer, start);
  token->spelling = (Slice){start, (size_t)(end - start)};
  lexer->input.cursor = end;
}

void td_lexer_start(Lexer *lexer, Tablegen *tablegen, SourceFile *file) {
  lexer->tablegen = tablegen;
#define X(name, spelling) td_symbol(tablegen, slice_of(spelling))->token = TOKEN_##name;
  KEYWORDS(X)
#undef X
#define X(name, spelling, ...) td_symbol(tablegen, slice_of(spelling))->operation = OP_##name;
  OPERATORS(X)
#undef X
  VEC_FOR (name, &tablegen->options.defines) {
    if (!starts_word(**name) || *td_skip_word(*name))
      td_fail(tablegen, 0, "'%s' is not a macro name", *name);
    td_symbol(tablegen, slice_of(*name))->is_macro = true;
  }
  enter_file(lexer, file, 0);
  td_lexer_advance(lexer);
}
