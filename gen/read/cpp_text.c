#include "read/cpp_text.h"

// Tokens that touch are copied together.
typedef struct {
  Buffer text;
  const char *source;
  Span pending;
} Compactor;

static Compactor compactor_start(Arena *arena, const Lexer *lexer) {
  return (Compactor){.text = {.arena = arena}, .source = lexer->text};
}

static void flush(Compactor *compactor) {
  Span pending = compactor->pending;
  if (pending.end)
    buffer_append(&compactor->text, compactor->source + pending.start, pending.end - pending.start);
}

static void append_compact(Compactor *compactor, Token token) {
  size_t end = compactor->pending.end;
  if (token.start != end) {
    flush(compactor);
    if (end && is_word_character(compactor->source[end - 1]) &&
        is_word_character(compactor->source[token.start]))
      buffer_putc(&compactor->text, ' ');
    compactor->pending.start = token.start;
  }
  compactor->pending.end = token.end;
}

static const char *compactor_finish(Compactor *compactor) {
  flush(compactor);
  return buffer_text(&compactor->text);
}

const char *cpp_compact(Arena *arena, Slice text) {
  Lexer lexer = lexer_open(text, (Span){0, text.size}, LANGUAGE_C);
  Compactor compactor = compactor_start(arena, &lexer);
  for (Token token; lexer_next(&lexer, &token);)
    append_compact(&compactor, token);
  return compactor_finish(&compactor);
}

// list = opener [item ("," item)*] closer; after the opener.
static bool read_list(Arena *arena, Lexer *lexer, Strings *items) {
  Compactor item = compactor_start(arena, lexer);
  size_t depth = 1;
  for (Token token; depth && lexer_next(lexer, &token);) {
    char mark = lexer->text[token.start];
    depth += mark == '(' || mark == '{' || mark == '[';
    depth -= mark == ')' || mark == '}' || mark == ']';
    if (depth > 1 || (depth && mark != ',')) {
      append_compact(&item, token);
    } else if (item.pending.end) {
      VEC_PUSH(arena, items, compactor_finish(&item));
      item = compactor_start(arena, lexer);
    }
  }
  return !depth;
}

const char *cpp_read_list(Arena *arena, const char *open, Strings *items) {
  Slice text = slice_of(open);
  Lexer lexer = lexer_open(text, (Span){text.size > 0, text.size}, LANGUAGE_C);
  return read_list(arena, &lexer, items) ? lexer.at : NULL;
}

// Reads the rest of the line that `token` is on. False at the end of the text.
static bool finish_line(Lexer *lexer, Token *token, Compactor *line) {
  do {
    append_compact(line, *token);
    if (!lexer_next(lexer, token))
      return false;
  } while (!token->starts_line);
  return true;
}

// How many conditionals are open from an `#if 0` on, after this line.
static size_t count_left_out(size_t left_out, const char *line) {
  if (left_out ? text_starts_with(line, "#if") : text_equal(line, "#if 0"))
    return left_out + 1;
  return left_out - ((left_out && text_starts_with(line, "#endif")) ||
                     (left_out == 1 && text_starts_with(line, "#el")));
}

// call = name "(" list
static bool read_call(Arena *arena, Lexer *lexer, Token name, MacroCall *call) {
  Lexer ahead = *lexer;
  Token open;
  if (name.kind != TOKEN_WORD || !lexer_next(&ahead, &open) || ahead.text[open.start] != '(' ||
      !read_list(arena, &ahead, &call->arguments))
    return false;
  call->name = text_copy(arena, ahead.text + name.start, name.end - name.start);
  *lexer = ahead;
  return true;
}

MacroCalls cpp_macro_calls(Arena *arena, Slice text) {
  MacroCalls calls = {0};
  Lexer lexer = lexer_open(text, (Span){0, text.size}, LANGUAGE_C);
  size_t left_out = 0;
  Token token;
  for (bool has_more = lexer_next(&lexer, &token); has_more;) {
    Compactor line = compactor_start(arena, &lexer);
    MacroCall call = {.offset = token.start};
    if (token.in_directive || left_out) {
      has_more = finish_line(&lexer, &token, &line);
      left_out = count_left_out(left_out, compactor_finish(&line));
    } else if (read_call(arena, &lexer, token, &call)) {
      VEC_PUSH(arena, &calls, call);
      has_more = lexer_next(&lexer, &token);
    } else {
      VEC_PUSH(arena, &calls, (MacroCall){token.start, "", {0}});
      has_more = finish_line(&lexer, &token, &line);
    }
  }
  return calls;
}
