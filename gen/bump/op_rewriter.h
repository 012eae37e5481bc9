// What the parts of the op rewriter share.
#ifndef BUMP_OP_REWRITER_H
#define BUMP_OP_REWRITER_H

#include "bump/op_text.h"

typedef struct {
  Editor *editor;
  Arena *arena;
  const Transition *transition;
  FormatChange formats;
  Pieces pieces; // Matched against the old format.
  bool also_fits_new;
  Strings new_entries;
  bool has_hidden_entry; // A pattern must admit an entry whose value it does not know.
} OpRewriter;

// What an op's text gives for a slot.
typedef struct {
  enum {
    GIVEN_ABSENT, // It is left out.
    GIVEN_HIDDEN, // A pattern does not say.
    GIVEN_TEXT,
  } state;
  UseOperand operand; // Its spans, and its value; also the default of one that is left out.
  const char *text;
} Given;

// op_values.c
Given given_for_old_slot(const OpRewriter *rewriter, int slot);
// By way of its source, a migration or its operands' types. One that cannot be had is absent.
Given given_for_new_slot(const OpRewriter *rewriter, int slot);
// These return null after refusing the site.
const char *write_slot(OpRewriter *rewriter, int new_slot);
const char *write_dimensions(OpRewriter *rewriter, const Part *part, bool *says_anything);
// Null too when the entry is to be left out.
const char *write_entry(OpRewriter *rewriter, int new_slot);
// Refuses the site if the new op does not take what it gives; widens what a migration says to.
void check_slot(OpRewriter *rewriter, int new_slot);

// op_pattern.c
// Whether an attribute leaves the dictionary for a place of its own.
bool dictionary_shrinks(const OpRewriter *rewriter);
// Whether `{{.*}}` between two blanks is left nothing to match, where MLIR prints one blank.
bool has_starved_wildcard(const Editor *editor, const Pieces *pieces);
// Call it once all that goes is marked.
void adjust_wildcards(OpRewriter *rewriter);

#endif
