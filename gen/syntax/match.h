// Matches an op's text against a grammar. A state is a lexeme and a part, and a match is a path
// from the first state to the last. A wildcard makes many.
#ifndef SYNTAX_MATCH_H
#define SYNTAX_MATCH_H

#include "syntax/grammar.h"
#include "syntax/op_text.h"

// The lexemes that one part takes. A wildcard is a step too, and has no part.
typedef struct {
  size_t first, end;
  const Part *part;
} Step;

typedef VEC(Step) Path;

typedef struct {
  // For each part that a lexeme with some content can be, a path on which it is that.
  VEC(Path) paths;
  bool is_found;   // There is a path, even if the filter took none.
  size_t furthest; // The first lexeme that no path got past.
} Matches;

// Rules out paths that the grammar allows.
typedef struct {
  bool (*takes)(void *context, const Path *path);
  void *context;
} MatchFilter;

// `filter` may be null.
Matches match_op(Arena *arena, const Format *format, const Grammar *grammar, const OpText *text,
                 const MatchFilter *filter);

const char *step_text(Arena *arena, const OpText *text, Step step);
Span step_span(const OpText *text, Step step);
// An entry's name, without quotes.
Slice entry_name(Lexeme lexeme);

#endif
