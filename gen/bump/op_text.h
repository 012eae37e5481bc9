// The text of one op after its name, in MLIR or in FileCheck lines, as pieces that can be matched
// against a format and then removed, replaced or added to.
#ifndef BUMP_OP_TEXT_H
#define BUMP_OP_TEXT_H

#include "bump/editor.h"

typedef enum {
  PIECE_NAME,
  PIECE_PUNCTUATION,
  PIECE_VALUE,   // %a, %[[A]], {{%.*}}
  PIECE_WORD,    // A keyword, a number, a type.
  PIECE_PATTERN, // [[A]] or {{[0-9]+}}: any one operand, attribute or type.
  PIECE_ANY,     // {{.*}}; with no text, the gap after each FileCheck line.
  PIECE_ENTRY,   // `k = 16 : i32`
  PIECE_FRAME,   // A dictionary's brace or comma.
} PieceKind;

typedef struct {
  PieceKind kind;
  Span span;
  const char *text; // Of an entry, its name.
  Span name, value; // Of an entry; its value is without its type.
  bool may_run_on;  // A value such as %{{.*}}, which can match more than itself.
  bool runs_on;     // The match needs such values to do so.
  bool removed;
  // The first and last part that some match gives it; equal when its part is certain.
  int first_part, last_part;
} Piece;

typedef VEC(Piece) Pieces;

// The first piece is the op's name.
Pieces op_text_read(const Editor *editor);

// Whether the pieces fit the op's format. If so, sets their parts.
bool op_text_match(Pieces *pieces, const Subject *op, const Format *format);

// Whether the piece's part is certain. One that can match anything has none.
bool piece_is_placed(const Piece *piece);
bool is_of_dictionary(const Piece *piece);
// The piece that is certainly this kind of part for the slot, or null.
Piece *op_text_piece_for(const Pieces *pieces, const Format *format, PartKind kind, int slot);
Piece *op_text_entry(const Pieces *pieces, const char *name);

// The piece itself, or the nearest before it that is not removed.
const Piece *last_kept(const Piece *piece);

// Marks the commas and braces that removed entries leave idle; with `may_shrink`, also those that
// entries which a pattern does not show may leave so. With `gains`, the first braces stay.
void op_text_mark_frames(Pieces *pieces, bool gains, bool may_shrink);
// Makes the edits for the pieces marked as removed. Their blanks go with them, and so does a SAME
// line that is left with nothing to check.
void op_text_remove(Editor *editor, const Pieces *pieces);

#endif
