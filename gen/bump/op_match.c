// Matches an op's pieces against a format. A wildcard lets them match in many ways, so this finds
// them all: a state is a piece and a part, and the matches are the paths from the first state to
// the last.
#include "bump/op_text.h"

#include <ctype.h>

// Bounds the memory that one op may take.
enum { MOST_STATES = 1 << 18 };

typedef struct {
  size_t from, to;
  bool takes_piece; // Its piece is, or is in, its part.
} Move;

typedef struct {
  Arena *arena;
  const Pieces *pieces;
  const Subject *op;
  const Format *format;
  bool values_run_on;
  size_t width;
  bool *reached;
  VEC(size_t) pending;
  VEC(Move) moves;
} Matcher;

static bool is_number(const char *text) {
  return isdigit((unsigned char)text[*text == '-']) || text_equal(text, "true") ||
         text_equal(text, "false");
}

static bool fits_slot(const Piece *piece, const Slot *slot) {
  if (!slot->constant)
    return piece->kind == PIECE_VALUE || (piece->kind == PIECE_PATTERN && !is_number(piece->text));
  if (piece->kind != PIECE_WORD)
    return piece->kind == PIECE_PATTERN;
  if (slot_enum(slot))
    return !is_number(piece->text);
  return is_number(piece->text) || !slot->value->bits || slot->value->enums.count;
}

static bool fits_type(Arena *arena, const Piece *piece, const Slot *slot) {
  if (piece->kind != PIECE_WORD || is_number(piece->text))
    return piece->kind == PIECE_PATTERN;
  // An immediate's type is the one mark of a list that has not lost it yet.
  bool is_immediate = slot && slot->is_from_list && slot->param->immediate;
  return !is_immediate || text_equal(piece->text, type_mlir_text(arena, slot->type));
}

static bool fits(const Matcher *matcher, const Piece *piece, const Part *part) {
  const Slot *slot = part->slot >= 0 ? &matcher->op->slots.items[part->slot] : NULL;
  switch (part->kind) {
  case PART_LITERAL:
    return piece->kind != PIECE_ENTRY && piece->kind != PIECE_FRAME &&
           text_equal(piece->text, part->text);
  case PART_SLOT:
    return slot && fits_slot(piece, slot);
  case PART_TYPE:
    return fits_type(matcher->arena, piece, slot);
  case PART_DIMENSIONS:
    return strchr(piece->text, 'x') &&
           (piece->kind == PIECE_WORD
                ? is_number(piece->text)
                : piece->kind == PIECE_PATTERN && !isalpha((unsigned char)*piece->text));
  case PART_DICTIONARY:
    return piece->kind == PIECE_ENTRY || piece->kind == PIECE_FRAME;
  default:
    return part->kind == PART_OPAQUE;
  }
}

// In `%a{{.*}}` the wildcard is surely meant for what follows the value.
static bool runs_on(const Matcher *matcher, const Piece *piece) {
  return piece->may_run_on && (matcher->values_run_on || strlen(piece->text) > strlen("%{{.*}}"));
}

static void add_move(Matcher *matcher, size_t from, size_t piece, size_t part, bool takes_piece) {
  size_t to = (piece * matcher->width) + part;
  VEC_PUSH(matcher->arena, &matcher->moves, (Move){from, to, takes_piece});
  if (!matcher->reached[to])
    VEC_PUSH(matcher->arena, &matcher->pending, to);
  matcher->reached[to] = true;
}

static void add_moves_from(Matcher *matcher, size_t state) {
  size_t i = state / matcher->width, j = state % matcher->width;
  const Piece *piece = &matcher->pieces->items[i];
  bool has_piece = i < matcher->pieces->count;
  const Part *part = j < matcher->format->count ? &matcher->format->items[j] : NULL;
  bool is_any = has_piece && piece->kind == PIECE_ANY;
  if (is_any)
    add_move(matcher, state, i + 1, j, false);
  if (!part)
    return;
  bool takes_many = part->kind == PART_DICTIONARY || part->kind == PART_OPAQUE;
  bool is_hidden = is_any || runs_on(matcher, piece - 1);
  if (part->kind >= PART_BRANCH)
    add_move(matcher, state, i, part->target, false);
  if (part->kind != PART_JUMP && (takes_many || is_hidden || part->kind == PART_BRANCH))
    add_move(matcher, state, i, j + 1, false);
  if (has_piece && !is_any && fits(matcher, piece, part))
    add_move(matcher, state, i + 1, j + !takes_many, true);
}

// Keeps the moves from which the last state can be reached, and notes the parts that they give.
static void place_pieces(const Matcher *matcher, Pieces *pieces, size_t last_state) {
  bool *leads_on = ARENA_ARRAY(matcher->arena, bool, last_state + 1);
  leads_on[last_state] = true;
  for (bool grew = true; grew;) {
    grew = false;
    for (size_t i = matcher->moves.count; i--;) {
      Move move = matcher->moves.items[i];
      grew |= leads_on[move.to] && !leads_on[move.from];
      leads_on[move.from] |= leads_on[move.to];
    }
  }
  VEC_FOR (piece, pieces) {
    piece->first_part = piece->kind == PIECE_NAME ? -1 : INT32_MAX;
    piece->last_part = -1;
  }
  VEC_FOR (move, &matcher->moves) {
    if (!move->takes_piece || !leads_on[move->to])
      continue;
    Piece *piece = &pieces->items[move->from / matcher->width];
    int part = (int)(move->from % matcher->width);
    piece->first_part = part < piece->first_part ? part : piece->first_part;
    piece->last_part = part > piece->last_part ? part : piece->last_part;
  }
}

static bool try_match(Matcher matcher, Pieces *pieces) {
  size_t state_count = (pieces->count + 1) * matcher.width;
  matcher.reached = ARENA_ARRAY(matcher.arena, bool, state_count);
  VEC_PUSH(matcher.arena, &matcher.pending, matcher.width);
  matcher.reached[matcher.width] = true;
  for (size_t next = 0; next < matcher.pending.count; ++next)
    add_moves_from(&matcher, matcher.pending.items[next]);
  if (!matcher.reached[state_count - 1])
    return false;
  place_pieces(&matcher, pieces, state_count - 1);
  VEC_FOR (piece, pieces)
    piece->runs_on = runs_on(&matcher, piece);
  return true;
}

bool op_text_match(Pieces *pieces, const Subject *op, const Format *format) {
  Matcher matcher = {.pieces = pieces, .op = op, .format = format, .width = format->count + 1};
  if ((pieces->count + 1) * matcher.width > MOST_STATES)
    return false;
  matcher.arena = arena_create();
  // %{{.*}} is taken for one value wherever that is enough.
  bool matched = try_match(matcher, pieces);
  matcher.values_run_on = true;
  matched = matched || try_match(matcher, pieces);
  arena_destroy(matcher.arena);
  return matched;
}
