// Collects the edits of one file, site by site. A site gets all of its edits or none.
#ifndef MIGRATE_EDITOR_H
#define MIGRATE_EDITOR_H

#include "diff/transition.h"
#include "lang/c/expression.h"
#include "migrate/mentions.h"
#include "migrate/refusals.h"
#include "site/details.h"
#include "site/watch.h"

// Puts `text` in place of the span, which may be empty.
typedef struct {
  Span span;
  const char *text;
  size_t order;   // Among those at one place.
  bool is_shared; // Several sites may need it, and it is made once.
  size_t site;    // Where its name starts, as in FoundHit; NO_SITE for a removed constant.
} Edit;

#define NO_SITE SIZE_MAX

typedef VEC(Edit) Edits;

// A mention of a constant that an edit takes out.
typedef struct {
  Span definition, name;
} RemovedMention;

typedef VEC(RemovedMention) RemovedMentions;

// A hit that its change gets when the file is done, and the hits can be put in order.
typedef struct {
  Change *change;
  Hit hit;
  uint32_t offset, order;
} FoundHit;

typedef struct {
  Arena *arena; // Lasts for a site.
  const SourceFile *file;
  const Targets *targets; // Those that the user gave.
  const Model *old;
  const Map *enums; // The names of both models' enums.
  const Watches *watches;
  RefusedPlaces *refusals;

  // Of the whole file, and all in `file_arena`.
  Arena *file_arena;
  Edits accepted;
  VEC(FoundHit) hits;
  RemovedMentions accepted_removals;
  size_t captures_read_to; // See stale_captures().
  uint8_t *touched;        // A bit for each byte: whether an accepted edit replaces it.
  Map taken;               // The SSA names, new symbols and shared edits that it has or will have.
  Map texts;               // Those that accepted edits share.
  // These two are made when first needed.
  const Mentions *mentions;
  CppCode cpp_code;

  // Of the current site.
  const Site *site;
  const Transition *transition;
  Edits edits;
  RemovedMentions removed_mentions;
  Spans closing_checks;    // FileCheck lines for the end of a region, whose attributes it moves.
  Spans lost_captures;     // The FileCheck variables that it gives for what is an attribute now.
  bool hides_lost_operand; // A wildcard stands for such an operand.
  const char *reason;
  bool suits_any_op; // The edits are right whichever op the name means.
} Editor;

void editor_begin(Editor *editor, const Site *site, const Transition *transition);
// Accepts the site's edits, unless it was refused or they overlap another site's.
HitState editor_end(Editor *editor);

// Leaves the site to a person; the first reason stands. Returns false.
bool editor_refuse(Editor *editor, const char *format, ...) PRINTF_LIKE(2);

void editor_replace(Editor *editor, Span span, const char *text);
void editor_insert(Editor *editor, size_t offset, const char *text);
void editor_insert_once(Editor *editor, size_t offset, const char *text);
// Removes a statement, with its line when nothing else is on it.
void editor_remove_statement(Editor *editor, Span statement);
// Notes that an edit takes this mention of a value out, so that its constant may go too.
void editor_note_removal(Editor *editor, const SiteArgument *argument);

// Whether an earlier site's edit takes any of it.
bool editor_has_edited(const Editor *editor, Span span);

const Mentions *editor_mentions(Editor *editor);
const CppCode *editor_cpp_code(Editor *editor);

// A line end and the indentation, to follow a statement that is put before the one at the offset.
// Null when that does not start its line.
const char *editor_line_break(const Editor *editor, size_t offset);
char *editor_text(const Editor *editor, Span span);
// Whether the span holds only blanks, line ends, and these characters.
bool span_has_only(Slice text, Span span, const char *characters);

// Notes a name that the file has or will have.
void editor_take_name(Editor *editor, const char *name);

// Puts them in the order of the text, and cuts any overlap off.
void edits_sort(Edits *edits);
// The text with sorted edits made.
Slice edits_apply(Arena *arena, Slice text, const Edits *edits);

#endif
