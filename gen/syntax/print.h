// Prints an Instance as a list of words.
#ifndef SYNTAX_PRINT_H
#define SYNTAX_PRINT_H

#include "syntax/word.h"

typedef enum {
  PRINT_AS_WRITTEN, // Entries and clauses keep the order in which they were read.
  // As MLIR prints it, with nothing and with all that a pattern's wildcards may hide.
  PRINT_LEAST,
  PRINT_MOST,
  PRINT_USAGE, // For people: the most, with names in place of what is hidden.
} PrintMode;

typedef struct {
  Words words;
  const char *problem; // What the format needs and the instance lacks, or null.
} Printed;

Printed op_print(Arena *arena, const Instance *instance, PrintMode mode);

// Which of the dictionaries' entries a usage shows.
typedef enum {
  USAGE_LEAST,   // Those that are required, and nothing else that is optional either.
  USAGE_OUTLINE, // None.
  USAGE_BARE,    // Those that are required.
  USAGE_SHORT,   // Also optional numbers and flags, but not the likes of alias scopes.
  USAGE_FULL,
} UsageDetail;

// The op with its name, as a person writes it: `rocdl.ballot %pred : TYPE`.
const char *op_usage(Arena *arena, const Format *format, UsageDetail detail);
// The same without the name.
Words op_usage_words(Arena *arena, const Format *format, UsageDetail detail);

#endif
