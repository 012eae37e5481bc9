#include "lang/c/directives.h"

#include "syntax/tokens.h"

// directive = "#" name token*; `token` is its `#`, and becomes the first token after it.
static bool read_directive(Arena *arena, Lexer *lexer, Token *token, Directives *directives) {
  Directive directive = {token->start, "", NULL};
  Buffer rest = {.arena = arena};
  bool has_more;
  for (size_t end = 0; (has_more = lexer_next(lexer, token)) && !token->starts_line;
       end = token->end) {
    Slice word = {lexer->text + token->start, token->end - token->start};
    if (!end) {
      directive.name = text_copy(arena, word.data, word.size);
      continue;
    }
    if (rest.size && token->start > end)
      buffer_putc(&rest, ' ');
    buffer_append(&rest, word.data, word.size);
  }
  directive.text = buffer_text(&rest);
  VEC_PUSH(arena, directives, directive);
  return has_more;
}

Directives directives_read(Arena *arena, Slice text) {
  Directives directives = {0};
  Lexer lexer = lexer_open(text, (Span){0, text.size}, LANGUAGE_C);
  Token token;
  for (bool has_more = lexer_next(&lexer, &token); has_more;)
    has_more = token.in_directive ? read_directive(arena, &lexer, &token, &directives)
                                  : lexer_next(&lexer, &token);
  return directives;
}
