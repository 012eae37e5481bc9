// Collects the edits of one file, site by site. A site gets all of its edits or none.
#ifndef BUMP_EDITOR_H
#define BUMP_EDITOR_H

#include "bump/mentions.h"
#include "bump/transition.h"
#include "syntax/tokens.h"

// Puts `text` in place of the span, which may be empty.
typedef struct {
  Span span;
  const char *text;
  size_t order; // Among those at one place.
} Edit;

typedef VEC(Edit) Edits;

// Start one with its first three fields.
typedef struct {
  Arena *arena;
  const SourceFile *file;
  const Targets *targets; // Those that the user gave.
  Edits edits;
  bool *touched; // For each byte, whether an accepted edit replaces it.
  Map taken;     // The SSA names and the declared symbols that the file has or will have.
  UseOperands removed_mentions; // MLIR constants, once for each mention that an edit removes.
  const Mentions *mentions;     // Made when first needed.

  // Of the current site.
  const Use *use;
  const Transition *transition;
  const Model *old;
  const Map *enums; // The names of both models' enums.
  size_t first_edit, first_removed_mention;
  const char *reason;
} Editor;

void editor_begin(Editor *editor, const Use *use, const Transition *transition);
// Takes the site's edits back if it was refused, or if they overlap another site's.
SiteState editor_end(Editor *editor);

// Leaves the site to a person; the first reason stands. Returns false.
bool editor_refuse(Editor *editor, const char *format, ...) PRINTF_LIKE(2);

void editor_replace(Editor *editor, Span span, const char *text);
void editor_insert(Editor *editor, size_t offset, const char *text);
// Removes a statement, with its line when nothing else is on it.
void editor_remove_statement(Editor *editor, Span statement);

char *editor_text(const Editor *editor, Span span);
bool editor_in_pattern(const Editor *editor);
// Whether the span holds only blanks, line ends, and these characters.
bool span_has_only(Slice text, Span span, const char *characters);

// Sorts the edits, and returns the text with them made.
Slice edits_apply(Arena *arena, Slice text, Edits *edits);

#endif
