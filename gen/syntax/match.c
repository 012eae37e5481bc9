#include "syntax/match.h"

#include "syntax/attribute.h"

// These bound the memory and the time that one op may take.
enum { MOST_STATES = 1 << 18, MOST_DEPTH = 4096, MOST_PATHS = 64, MOST_TRIES = 1024 };

typedef struct {
  size_t from, to;
  bool takes_lexemes;
} Move;

typedef struct {
  // The moves that a path through it takes to get here, and to go on to the end.
  const Move *arrival, *onward;
  bool is_seen, is_final;
} State;

typedef struct {
  Arena *arena;
  const Format *format;
  const Grammar *grammar;
  const OpText *text;
  const MatchFilter *filter;
  bool values_run_on;
  bool cuts_brackets; // A directive may open a bracket that another closes.
  bool may_end_early; // What follows the op is taken for the next one.
  size_t width, furthest, depth;
  State **states;
  VEC(const Move *) takings; // The moves on some path that take lexemes.
} Matcher;

typedef VEC(size_t) Ends;

Span step_span(const OpText *text, Step step) {
  return (Span){lexeme_at(text, step.first).span.start, lexeme_at(text, step.end - 1).span.end};
}

const char *step_text(Arena *arena, const OpText *text, Step step) {
  Buffer joined = {.arena = arena};
  Span rest = step_span(text, step);
  for (size_t i = step.first; i < step.end; ++i)
    if (lexeme_is(text, i, REGION_TEXT)) {
      Span region = lexeme_at(text, i).span;
      buffer_append(&joined, text->source.data + rest.start, region.start - rest.start);
      buffer_puts(&joined, REGION_TEXT);
      rest.start = region.end;
    }
  const char *last = span_text(arena, text->source, rest);
  return joined.size ? text_format(arena, "%s%s", buffer_text(&joined), last) : last;
}

Slice entry_name(Lexeme lexeme) {
  return lexeme.kind == TOKEN_STRING && lexeme.text.size > 1
             ? (Slice){lexeme.text.data + 1, lexeme.text.size - 2}
             : lexeme.text;
}

static bool is_wildcard(const OpText *text, size_t at) {
  return lexeme_hides(text, at) && !span_is_empty(lexeme_at(text, at).span);
}

// list = item ("," item)*. In a pattern it may hold wildcards, and start or end at a comma.
static void list_ends(const Matcher *matcher, size_t first, const Part *part, Ends *ends) {
  const OpText *text = matcher->text;
  bool is_open = text->is_pattern && part->count != 1;
  size_t at = first + (is_open && lexeme_hides(text, first - 1) && lexeme_is(text, first, ","));
  for (int count = 1;; ++count) {
    size_t end = (part->kind == PART_OPERAND ? op_text_operand : op_text_type)(text, at);
    if (part->kind == PART_TYPE && matcher->format->may_strip[part->field] &&
        lexeme_is(text, at, "<") &&
        !(matcher->format->has_properties && lexeme_is(text, at + 2, "=")))
      end = op_text_term(text, at);
    while (is_open && end > first && is_wildcard(text, end)) {
      VEC_PUSH(matcher->arena, ends, end);
      ++end;
    }
    if (end > at ? is_open || part->count == ANY_COUNT || count == part->count
                 : is_open && at > first && lexeme_hides(text, at))
      VEC_PUSH(matcher->arena, ends, end);
    if (end == at || count == part->count || !lexeme_is(text, end, ","))
      return;
    at = end + 1;
  }
}

static void attribute_ends(const Matcher *matcher, size_t first, const Part *part, Ends *ends) {
  const OpText *text = matcher->text;
  const OpValue *value = &matcher->format->fields.items[part->field];
  Spelling spelling = matcher->format->spellings[part->field];
  Lexeme lexeme = lexeme_at(text, first);
  size_t end = op_text_term(text, first);
  if (spelling == SPELLING_PLAIN && op_text_type(text, first) > end)
    VEC_PUSH(matcher->arena, ends, op_text_type(text, first));
  if (end == first || (lexeme.kind == TOKEN_PATTERN && hole_look(lexeme.text) == LOOK_OPERAND) ||
      (spelling == SPELLING_INDEX_LIST && !lexeme_is(text, first, "[")))
    return;
  if (spelling == SPELLING_DIMENSION)
    end = first + 1;
  const OpEnum *enumeration = op_value_enum(value);
  bool has_commas = enumeration && enumeration->separator && strchr(enumeration->separator, ',');
  for (; !lexeme_hides(text, end - 1) || end == op_text_term(text, first); end += 2) {
    Atom atom = {.text = step_text(matcher->arena, text, (Step){first, end, NULL})};
    if (attribute_read(matcher->arena, matcher->format, (size_t)part->field, spelling, &atom))
      VEC_PUSH(matcher->arena, ends, end);
    if (!enumeration || !(lexeme_is(text, end, "|") || (has_commas && lexeme_is(text, end, ","))) ||
        end + 2 > text->lexemes.count)
      break;
  }
  bool may_have_type = !value->bits && !value->enums.count &&
                       (lexeme.kind != TOKEN_WORD || lexeme_is(text, first + 1, "<")) &&
                       !attribute_has_one_type(value) && spelling == SPELLING_PLAIN &&
                       lexeme_is(text, end, ":");
  if (may_have_type && op_text_type(text, end + 1) > end + 1)
    VEC_PUSH(matcher->arena, ends, op_text_type(text, end + 1));
}

static bool is_in_braces(const OpText *text, size_t at) {
  for (; at && !lexeme_is(text, at - 1, "}"); --at)
    if (lexeme_is(text, at - 1, "{"))
      return true;
  return false;
}

static bool fits_entry_name(const Matcher *matcher, size_t at, const Part *part) {
  const OpText *text = matcher->text;
  const Format *format = matcher->format;
  Lexeme lexeme = lexeme_at(text, at);
  if (lexeme.kind != TOKEN_WORD && lexeme.kind != TOKEN_STRING)
    return false;
  int field = format_attribute(format, entry_name(lexeme));
  bool is_keyed = field >= 0 && spelling_is_keyed(format->spellings[field]);
  // After a wildcard, a type would pass for a unit attribute.
  if (text->is_pattern && field < 0 && !lexeme_is(text, at + 1, "=") &&
      !lexeme_is(text, at + 1, "}") && !slice_contains(lexeme.text, ".") &&
      (lexeme_hides(text, at - 1) || !is_in_braces(text, at)))
    return false;
  if (part->in_properties)
    return is_keyed || format->is_generic;
  if (field < 0 || format->is_generic)
    return field < 0 || !text->is_pattern;
  return !format->op->is_strict && (!text->is_pattern || (is_keyed && !format->has_properties));
}

static size_t entry_item_end(const OpText *text, size_t at) {
  while (lexeme_at(text, at).kind && !lexeme_is(text, at, ",") && !lexeme_is(text, at, "}") &&
         !lexeme_is(text, at, ">") && !lexeme_is(text, at, ":")) {
    size_t end = op_text_term(text, at);
    at = end > at ? end : at + 1;
    // A pattern may go on with the op after an entry whose brace is hidden.
    if (text->is_pattern && lexeme_at(text, at).span.start > lexeme_at(text, at - 1).span.end)
      break;
  }
  return at;
}

// Whether a dictionary starts here that has an entry for one of the op's own attributes.
static bool opens_own_entries(const Matcher *matcher, size_t at) {
  const OpText *text = matcher->text;
  size_t end = lexeme_is(text, at, "{") ? op_text_item(text, at) : at;
  for (size_t i = at + 1; i < end; i = op_text_item(text, i)) {
    int field = format_attribute(matcher->format, entry_name(lexeme_at(text, i)));
    if (field >= 0 && (i == at + 1 || lexeme_is(text, i - 1, ",")) &&
        matcher->format->spellings[field] != SPELLING_HELD)
      return true;
  }
  return false;
}

// A directive takes whole brackets, and none of the op's dictionary.
static void opaque_ends(const Matcher *matcher, size_t first, Ends *ends) {
  const OpText *text = matcher->text;
  if (matcher->format->is_unknown && !text->is_pattern) {
    VEC_PUSH(matcher->arena, ends, text->lexemes.count);
    return;
  }
  Ends rising = {0};
  for (size_t at = first; at < text->lexemes.count && !opens_own_entries(matcher, at);) {
    if (!matcher->cuts_brackets &&
        (lexeme_is(text, at, ")") || lexeme_is(text, at, "]") || lexeme_is(text, at, "}")))
      break;
    at = matcher->cuts_brackets ? at + 1 : op_text_item(text, at);
    if (!lexeme_hides(text, at - 1))
      VEC_PUSH(matcher->arena, &rising, at);
  }
  for (size_t i = rising.count; i--;)
    VEC_PUSH(matcher->arena, ends, rising.items[i]);
}

// A FileCheck line shows only the brace that opens a region.
static void body_ends(const Matcher *matcher, size_t at, Ends *ends) {
  const OpText *text = matcher->text;
  if (text->is_pattern && lexeme_is(text, at, "{") && lexeme_hides(text, at + 1))
    VEC_PUSH(matcher->arena, ends, at + 1);
  else if (lexeme_at(text, at).kind == TOKEN_PATTERN)
    VEC_PUSH(matcher->arena, ends, op_text_term(text, at));
  else
    for (size_t end; (end = op_text_body(text, at)) > at; at = end + 1) {
      VEC_PUSH(matcher->arena, ends, end);
      if (!lexeme_is(text, end, ","))
        break;
    }
}

// Without its name, a dialect's type may be any words. The builtin ones have a size or a shape.
static bool may_be_own_type(const Matcher *matcher, size_t at, const Part *part) {
  const OpText *text = matcher->text;
  Lexeme lexeme = lexeme_at(text, at);
  return !text->is_pattern && matcher->format->may_strip[part->field] &&
         lexeme.kind == TOKEN_WORD &&
         type_set_is_open(&matcher->format->fields.items[part->field].types) &&
         !lexeme_is(text, at, "index") && !lexeme_is(text, at + 1, "<") &&
         !strpbrk(span_text(matcher->arena, text->source, lexeme.span), "0123456789");
}

// Where the lexemes that the part can take may end. The last is tried first.
static Ends ends_for(const Matcher *matcher, size_t at, const Part *part) {
  const OpText *text = matcher->text;
  Ends ends = {0};
  if (part->kind == PART_OPERAND || part->kind == PART_TYPE) {
    if (part->kind == PART_TYPE && may_be_own_type(matcher, at, part))
      opaque_ends(matcher, at, &ends);
    list_ends(matcher, at, part, &ends);
  } else if (part->kind == PART_ATTRIBUTE) {
    const OpValue *value = &matcher->format->fields.items[part->field];
    if (!text->is_pattern && lexeme_at(text, at).kind == TOKEN_WORD && !value->enums.count &&
        attribute_is_of_a_dialect(value))
      opaque_ends(matcher, at, &ends);
    attribute_ends(matcher, at, part, &ends);
  } else if (part->kind == PART_OPAQUE) {
    opaque_ends(matcher, at, &ends);
  } else if (part->kind == PART_BODY) {
    body_ends(matcher, at, &ends);
  } else if (part->kind == PART_TYPE_ALIAS) {
    Slice word = lexeme_at(text, at).text;
    if (slice_starts_with(word, "!") && !slice_contains(word, "."))
      VEC_PUSH(matcher->arena, &ends, at + 1);
  } else if (part->kind == PART_ENTRY_VALUE || part->kind == PART_ENTRY_TYPE) {
    VEC_PUSH(matcher->arena, &ends, entry_item_end(text, at));
  } else if (part->kind == PART_LITERAL ? lexeme_is(text, at, part->text)
                                        : fits_entry_name(matcher, at, part)) {
    VEC_PUSH(matcher->arena, &ends, at + 1);
  }
  return ends;
}

static bool explore(Matcher *matcher, size_t index);

static void try_move(Matcher *matcher, size_t from, size_t lexeme, size_t part, bool takes) {
  size_t to = (lexeme * matcher->width) + part;
  Move *move = arena_copy(matcher->arena, &(Move){from, to, takes}, sizeof(Move));
  if (!matcher->states[to]) {
    matcher->states[to] = ARENA_NEW(matcher->arena, State);
    matcher->states[to]->arrival = move;
  }
  if (!explore(matcher, to))
    return;
  if (!matcher->states[from]->onward)
    matcher->states[from]->onward = move;
  if (takes)
    VEC_PUSH(matcher->arena, &matcher->takings, move);
}

static void try_moves(Matcher *matcher, size_t index) {
  const OpText *text = matcher->text;
  size_t at = index / matcher->width, next = (index % matcher->width) + 1;
  bool is_hidden = lexeme_hides(text, at);
  if (is_hidden)
    try_move(matcher, index, at + 1, next - 1, false);
  if (next == matcher->width)
    return;
  const Part *part = &matcher->grammar->items[next - 1];
  if (part->kind >= PART_BRANCH) {
    if (part->kind == PART_BRANCH)
      try_move(matcher, index, at, next, false);
    try_move(matcher, index, at, part->target, false);
    return;
  }
  // In code, a directive takes as little as it can.
  if (part->kind == PART_OPAQUE && !text->is_pattern)
    try_move(matcher, index, at, next, false);
  Ends ends = lexeme_at(text, at).kind ? ends_for(matcher, at, part) : (Ends){0};
  for (size_t i = ends.count; i--;)
    if (ends.items[i] > at)
      try_move(matcher, index, ends.items[i], next, true);
  // An entry whose name is hidden is hidden whole.
  if (part->kind == PART_ENTRY_NAME && lexeme_hides(text, at - 1) && lexeme_is(text, at, ","))
    try_move(matcher, index, at, part->target, false);
  is_hidden |= matcher->values_run_on && lexeme_at(text, at - 1).runs_on;
  if ((is_hidden && part->kind != PART_ENTRY_NAME) || part->kind == PART_BODY ||
      (part->kind == PART_OPAQUE && text->is_pattern))
    try_move(matcher, index, at, next, false);
}

// Whether the state leads to the end. What follows an op in code starts on a line of its own.
static bool explore(Matcher *matcher, size_t index) {
  State *state = matcher->states[index];
  const OpText *text = matcher->text;
  size_t at = index / matcher->width;
  if (!state->is_seen && matcher->depth < MOST_DEPTH) {
    state->is_seen = true;
    matcher->furthest = at > matcher->furthest ? at : matcher->furthest;
    state->is_final =
        index % matcher->width == matcher->grammar->count &&
        (at == text->lexemes.count || (matcher->may_end_early && lexeme_at(text, at).starts_line &&
                                       lexeme_at(text, at).kind == TOKEN_WORD));
    ++matcher->depth;
    try_moves(matcher, index);
    --matcher->depth;
  }
  return state->is_final || state->onward;
}

static void add_step(const Matcher *matcher, const Move *move, Path *path) {
  Step step = {move->from / matcher->width, move->to / matcher->width,
               move->takes_lexemes ? &matcher->grammar->items[move->from % matcher->width] : NULL};
  if (step.first < step.end)
    VEC_PUSH(matcher->arena, path, step);
}

static Path path_through(const Matcher *matcher, const Move *through) {
  Path reversed = {0}, path = {0};
  for (const Move *move = through ? matcher->states[through->from]->arrival : NULL; move;
       move = matcher->states[move->from]->arrival)
    add_step(matcher, move, &reversed);
  for (size_t i = reversed.count; i--;)
    VEC_PUSH(matcher->arena, &path, reversed.items[i]);
  for (const Move *move = through ? through : matcher->states[0]->onward; move;
       move = matcher->states[move->to]->onward)
    add_step(matcher, move, &path);
  return path;
}

static bool is_covered(const Matcher *matcher, const Matches *matches, const Move *move) {
  VEC_FOR (path, &matches->paths)
    VEC_FOR (step, path)
      if (step->first == move->from / matcher->width &&
          step->part == &matcher->grammar->items[move->from % matcher->width])
        return true;
  return false;
}

// The position of a comma, or of a wildcard operand, does not tell readings apart.
static bool has_content(const Matcher *matcher, const Move *move) {
  Lexeme lexeme = lexeme_at(matcher->text, move->from / matcher->width);
  PartKind kind = matcher->grammar->items[move->from % matcher->width].kind;
  return lexeme.kind != TOKEN_PUNCTUATION && kind != PART_OPAQUE && kind != PART_BODY &&
         (kind != PART_OPERAND || !slice_contains(lexeme.text, "{{"));
}

// Later paths will follow this one wherever they meet it.
static void prefer_path(const Matcher *matcher, const Move *through) {
  State **states = matcher->states;
  for (const Move *move = through; move; move = states[move->from]->arrival)
    states[move->from]->onward = move;
  for (const Move *move = states[0]->onward; move; move = states[move->to]->onward)
    states[move->to]->arrival = move;
}

static void try_path(const Matcher *matcher, const Move *through, Matches *matches) {
  Path path = path_through(matcher, through);
  const MatchFilter *filter = matcher->filter;
  if (filter && !filter->takes(filter->context, &path))
    return;
  VEC_PUSH(matcher->arena, &matches->paths, path);
  if (filter)
    prefer_path(matcher, through);
}

// The filter may refuse a path for a part far from the move that it was made for. So that move is
// tried again once there are better ways to and from it. False when there are too many.
static bool cover_takings(const Matcher *matcher, Matches *matches) {
  size_t tries = 0, known;
  do {
    known = matches->paths.count;
    VEC_FOR (move, &matcher->takings) {
      if (!has_content(matcher, *move) || is_covered(matcher, matches, *move))
        continue;
      if (matches->paths.count == MOST_PATHS || ++tries > MOST_TRIES)
        return false;
      try_path(matcher, *move, matches);
    }
  } while (matcher->filter && matches->paths.count > known);
  return true;
}

static Matches try_match(Matcher matcher) {
  matcher.states =
      ARENA_ARRAY(matcher.arena, State *, (matcher.text->lexemes.count + 1) * matcher.width);
  matcher.states[0] = ARENA_NEW(matcher.arena, State);
  Matches matches = {.is_found = explore(&matcher, 0)};
  if (matches.is_found)
    try_path(&matcher, NULL, &matches);
  matches.furthest = matcher.furthest;
  return !matcher.text->is_pattern || cover_takings(&matcher, &matches) ? matches : (Matches){0};
}

Matches match_op(Arena *arena, const Format *format, const Grammar *grammar, const OpText *text,
                 const MatchFilter *filter) {
  Matcher matcher = {arena,
                     format,
                     grammar,
                     text,
                     filter,
                     .cuts_brackets = text->is_pattern,
                     .width = grammar->count + 1};
  if ((text->lexemes.count + 1) * matcher.width > MOST_STATES)
    return (Matches){0};
  // `%{{.*}}` is taken for one value wherever that is enough.
  Matches matches = try_match(matcher);
  if (!matches.is_found && !text->is_pattern && !format->is_understood) {
    matcher.cuts_brackets = true;
    matches = try_match(matcher);
  }
  matcher.values_run_on = text->is_pattern;
  matcher.may_end_early = !text->is_pattern;
  return matches.is_found ? matches : try_match(matcher);
}
