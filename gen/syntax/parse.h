// Parses an op's text by its format, into an Instance.
#ifndef SYNTAX_PARSE_H
#define SYNTAX_PARSE_H

#include "syntax/op_text.h"
#include "syntax/word.h"

typedef struct {
  Instance instance;
  Words words; // As they are written.
} Reading;

typedef struct {
  // One for code that parses. A pattern has more where its wildcards leave open which part is
  // which.
  VEC(Reading) readings;
  const char *problem; // Why there is none.
} Parse;

Parse op_parse(Arena *arena, const Format *format, const OpText *text);

typedef struct {
  bool (*takes)(void *context, const Reading *reading);
  void *context;
} ReadingFilter;

// For a pattern, this finds more of the wanted readings than a sifting of op_parse()'s would.
Parse op_parse_filtered(Arena *arena, const Format *format, const OpText *text,
                        const ReadingFilter *filter);

#endif
