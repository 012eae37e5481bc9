// #define, #ifdef, #ifndef, #else and #endif.
#include "tablegen/lexer.h"

#include <string.h>

typedef enum { DEFINE, IFDEF, IFNDEF, ELSE, ENDIF, NO_DIRECTIVE } DirectiveKind;

typedef struct {
  DirectiveKind kind;
  const char *start;
  Symbol *macro;
} Directive;

static DirectiveKind directive_at(const char *start) {
  static const char *const spellings[] = {"#define", "#ifdef", "#ifndef", "#else", "#endif"};
  DirectiveKind kind = DEFINE;
  for (; kind != NO_DIRECTIVE; ++kind) {
    const char *rest = text_after(start, spellings[kind]);
    if (rest && (strchr(" \t\n\r", *rest) || (rest[0] == '/' && strchr("/*", rest[1]))))
      break;
  }
  return kind;
}

// Directive ::= ("#define" | "#ifdef" | "#ifndef") MacroName | "#else" | "#endif"
static Directive read_directive(Lexer *lexer, DirectiveKind kind) {
  Directive directive = {kind, lexer->input.cursor, NULL};
  const char *at = td_skip_word(directive.start + 1);
  if (kind != ELSE && kind != ENDIF) {
    const char *name = at + strspn(at, " \t");
    at = td_skip_word(name);
    if (at == name || (*name >= '0' && *name <= '9'))
      td_fail(lexer->tablegen, td_place_of(lexer, name), "expected a macro name");
    directive.macro = td_symbol(lexer->tablegen, (Slice){name, (size_t)(at - name)});
  }
  at = td_skip_blanks(lexer, at, NULL);
  if (!strchr("\n\r", *at))
    td_fail(lexer->tablegen, td_place_of(lexer, at), "only a comment may follow a directive");
  lexer->input.cursor = at;
  return directive;
}

// A file wholly inside one #ifndef need not be scanned again once the macro is defined.
static void open_conditional(Lexer *lexer, Directive directive) {
  bool opens_file = directive.kind == IFNDEF && directive.start == lexer->input.first_token;
  td_spend(lexer->tablegen, td_place_of(lexer, directive.start), 10);
  VEC_PUSH(lexer->tablegen->arena, &lexer->conditionals,
           (Conditional){td_place_of(lexer, directive.start), opens_file ? directive.macro : NULL,
                         false});
}

static void continue_conditional(Lexer *lexer, Directive directive) {
  Place place = td_place_of(lexer, directive.start);
  if (lexer->conditionals.count == lexer->input.outer_conditionals)
    td_fail(lexer->tablegen, place, "there is no #ifdef or #ifndef for this directive");
  Conditional *conditional = &lexer->conditionals.items[lexer->conditionals.count - 1];
  if (directive.kind == ELSE) {
    if (conditional->has_else)
      td_fail(lexer->tablegen, place, "this is the second #else of one conditional");
    conditional->has_else = true;
    return;
  }
  --lexer->conditionals.count;
  bool crossed_line;
  if (conditional->guard && !conditional->has_else &&
      !*td_skip_blanks(lexer, lexer->input.cursor, &crossed_line))
    lexer->input.file->guard = conditional->guard;
}

// Skips lines up to the #else or #endif of the innermost conditional.
static void skip_region(Lexer *lexer) {
  size_t depth = lexer->conditionals.count;
  for (;;) {
    bool crossed_line;
    const char *line_end = lexer->input.cursor + strcspn(lexer->input.cursor, "\n\r");
    lexer->input.cursor = td_skip_blanks(lexer, line_end, &crossed_line);
    if (!*lexer->input.cursor)
      return;
    DirectiveKind kind = directive_at(lexer->input.cursor);
    if (kind == IFDEF || kind == IFNDEF) {
      open_conditional(lexer, read_directive(lexer, kind));
    } else if (kind == ELSE || kind == ENDIF) {
      bool ends_region = lexer->conditionals.count == depth;
      continue_conditional(lexer, read_directive(lexer, kind));
      if (ends_region)
        return;
    }
  }
}

bool td_preprocess(Lexer *lexer) {
  DirectiveKind kind = directive_at(lexer->input.cursor);
  if (kind == NO_DIRECTIVE)
    return false;
  Directive directive = read_directive(lexer, kind);
  if (!directive.macro) {
    continue_conditional(lexer, directive);
    if (kind == ELSE)
      skip_region(lexer);
  } else if (kind == DEFINE) {
    directive.macro->is_macro = true;
  } else {
    open_conditional(lexer, directive);
    if (directive.macro->is_macro != (kind == IFDEF))
      skip_region(lexer);
  }
  return true;
}

void td_check_conditionals_closed(Lexer *lexer) {
  if (lexer->conditionals.count > lexer->input.outer_conditionals)
    td_fail(lexer->tablegen, lexer->conditionals.items[lexer->conditionals.count - 1].place,
            "the file ends before the #endif of this conditional");
}
