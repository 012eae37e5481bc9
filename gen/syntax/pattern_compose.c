// The words that both rows have keep their text. In each stretch between them, a new word is
// written if it says something that the pattern said, or if no wildcard stands there. A wildcard
// takes the place of the rest.
#include "syntax/pattern.h"

#define WILDCARD "{{.*}}"

typedef struct {
  Arena *arena;
  const OpText *text;
  const Words *old, *new;
  bool is_loose, is_tight;
  bool *is_shown; // For each new word.
  Strings lines;
  Buffer line;
} Composer;

static bool hides(const Word *word) {
  return word->kind >= WORD_WILDCARD;
}

static size_t count_kind(const Composer *composer, const Stretch *stretch, WordKind kind) {
  size_t count = 0;
  for (size_t i = stretch->old_first; i < stretch->old_end; ++i)
    count += composer->old->items[i].kind == kind;
  return count;
}

static bool line_ends_in_wildcard(const Composer *composer) {
  return ends_in_wildcard(buffer_slice(&composer->line));
}

// The first line goes on from the op's name; the others start anywhere.
static void put(Composer *composer, bool has_blank, const char *text) {
  bool starts_line = !composer->line.size && composer->lines.count;
  // FileCheck would read the first brace or bracket as a part of the hole.
  bool is_doubled = !has_blank && composer->line.size && *text == '{' && text[1] == '{' &&
                    composer->line.data[composer->line.size - 1] == '{';
  if (is_doubled && !text_equal(text, WILDCARD)) {
    buffer_truncate(&composer->line, composer->line.size - 1);
    buffer_puts(&composer->line, "{{[{]}}");
  }
  buffer_printf(&composer->line, "%s%s", has_blank && !starts_line ? " " : "", text);
}

// With the text after it gone, a wildcard would take the rest of the line into its variable, or
// from the SAME lines.
static void restrain_line_end(Composer *composer) {
  Buffer *line = &composer->line;
  const char *ending =
      text_format(composer->arena, "%s", buffer_text(line) + line->size - strlen("*}}"));
  buffer_truncate(line, line->size - strlen(".*}}"));
  buffer_printf(line, RESTRAINED_CHARACTER "%s", ending);
}

static void end_line(Composer *composer) {
  VEC_PUSH(composer->arena, &composer->lines, buffer_text(&composer->line));
  composer->line = (Buffer){.arena = composer->arena};
}

static bool had_blank(const Composer *composer, size_t index) {
  size_t start = index ? composer->old->items[index - 1].origin.end : composer->text->start;
  return start < composer->old->items[index].origin.start;
}

static bool is_known(const Word *word) {
  return word->presence == PRESENCE_STATED ||
         (word->presence == PRESENCE_HIDDEN && word->is_dimension);
}

static bool is_one_of(const Word *word, const char *characters) {
  return word->kind == WORD_LITERAL && !word->text[1] && strchr(characters, *word->text);
}

// Shows what introduces the word, as `modC =` does, and returns the first of that.
static size_t show_before(Composer *composer, const Stretch *stretch, size_t index) {
  for (; index > stretch->new_first; --index) {
    const Word *word = &composer->new->items[index - 1];
    if (!is_known(word) || (word->kind != WORD_LITERAL && !word->is_dimension) ||
        is_one_of(word, ",)]}>"))
      break;
    composer->is_shown[index - 1] = true;
  }
  return index;
}

// Shows what closes the word before `index`: its bracket, or the rest of its dimensions.
static void show_after(Composer *composer, const Stretch *stretch, size_t index) {
  for (; index < stretch->new_end; ++index) {
    const Word *word = &composer->new->items[index];
    if (!is_known(word) || !(word->is_dimension || is_one_of(word, ")}>")))
      break;
    composer->is_shown[index] = true;
  }
}

// Literals alone need no wildcard beside a word that is new.
static void show_bridges(Composer *composer, const Stretch *stretch, bool has_line_end) {
  for (size_t first = stretch->new_first, end; first < stretch->new_end; first = end + 1) {
    bool is_bridge = true;
    for (end = first; end < stretch->new_end && !composer->is_shown[end]; ++end)
      is_bridge &= composer->new->items[end].kind == WORD_LITERAL &&
                   composer->new->items[end].presence == PRESENCE_STATED;
    is_bridge &= end < stretch->new_end || (first > stretch->new_first && !has_line_end);
    for (size_t i = first; is_bridge && i < end; ++i)
      composer->is_shown[i] = true;
  }
}

// Returns the new word before which the stretch's lines end.
static size_t choose_words(Composer *composer, const Stretch *stretch) {
  const Word *old = composer->old->items;
  bool has_line_end = count_kind(composer, stretch, WORD_LINE_END);
  bool is_covered = has_line_end || count_kind(composer, stretch, WORD_WILDCARD);
  for (size_t i = stretch->new_first; i < stretch->new_end; ++i) {
    const Word *word = &composer->new->items[i];
    composer->is_shown[i] |= is_covered ? word->is_asserted : word->presence != PRESENCE_MAYBE;
    if (is_covered && word->is_asserted) {
      show_before(composer, stretch, i);
      show_after(composer, stretch, i + 1);
    }
  }
  if (!is_covered)
    return stretch->new_end;
  if (!hides(&old[stretch->old_first]))
    show_after(composer, stretch, stretch->new_first);
  size_t line_start = stretch->new_end;
  if (stretch->old_end < composer->old->count && !hides(&old[stretch->old_end - 1]))
    line_start = show_before(composer, stretch, stretch->new_end);
  show_bridges(composer, stretch, has_line_end);
  return line_start;
}

static bool is_unchanged(const Composer *composer, const Stretch *stretch) {
  for (size_t i = stretch->old_first; i < stretch->old_end; ++i)
    if (!hides(&composer->old->items[i]))
      return false;
  for (size_t i = stretch->new_first; i < stretch->new_end; ++i)
    if (composer->is_shown[i])
      return false;
  return stretch->old_first < stretch->old_end;
}

// Returns whether a blank comes before the word after it.
static bool copy_stretch(Composer *composer, const Stretch *stretch) {
  for (size_t i = stretch->old_first; i < stretch->old_end; ++i) {
    const Word *word = &composer->old->items[i];
    if (word->kind == WORD_LINE_END)
      end_line(composer);
    else
      put(composer, had_blank(composer, i) && !composer->is_loose,
          composer->is_loose ? WILDCARD : word->text);
  }
  return stretch->old_end < composer->old->count && had_blank(composer, stretch->old_end) &&
         !composer->is_loose;
}

// Stands for the new words from `first` to `end`. Returns whether a blank may follow it.
static bool put_wildcard(Composer *composer, size_t first, size_t end) {
  const Word *words = composer->new->items;
  if (first == end)
    return true;
  bool has_blank =
      !composer->is_loose && words[first].presence != PRESENCE_MAYBE && words[first].has_blank;
  bool starts_line = !composer->line.size && composer->lines.count;
  if (!starts_line && (has_blank || !line_ends_in_wildcard(composer)))
    put(composer, has_blank, WILDCARD);
  // After a bracket, the next word has a blank only if something is there before it.
  size_t certain_end = end;
  while (certain_end && words[certain_end - 1].presence == PRESENCE_MAYBE)
    --certain_end;
  return certain_end == end || !certain_end || !is_one_of(&words[certain_end - 1], "([{<");
}

static const char *pattern_text(const Word *word) {
  if (is_known(word))
    return word->text;
  return *word->text == '%' ? "%" WILDCARD : WILDCARD;
}

static void end_lines(Composer *composer, const Stretch *stretch, size_t count) {
  bool is_cut =
      !hides(&composer->old->items[stretch->old_first]) || composer->is_shown[stretch->new_first];
  bool has_more = stretch->old_end < composer->old->count;
  if (is_cut && line_ends_in_wildcard(composer) &&
      (has_more || slice_ends_with(buffer_slice(&composer->line), "]]")))
    restrain_line_end(composer);
  while (count--)
    end_line(composer);
}

static bool write_stretch(Composer *composer, const Stretch *stretch, size_t line_start) {
  size_t line_ends = count_kind(composer, stretch, WORD_LINE_END), hidden = stretch->new_first;
  if (composer->is_tight && stretch->old_first < stretch->old_end &&
      !hides(&composer->old->items[stretch->old_first]) && line_ends_in_wildcard(composer))
    restrain_line_end(composer);
  for (size_t i = stretch->new_first;; ++i) {
    if (i == line_start && line_ends) {
      end_lines(composer, stretch, line_ends);
      hidden = i;
    }
    if (i == stretch->new_end)
      break;
    if (!composer->is_shown[i])
      continue;
    const Word *word = &composer->new->items[i];
    bool may_have_blank = put_wildcard(composer, hidden, i);
    put(composer, may_have_blank && word->has_blank, pattern_text(word));
    hidden = i + 1;
  }
  return put_wildcard(composer, hidden, stretch->new_end) &&
         stretch->new_end < composer->new->count &&
         composer->new->items[stretch->new_end].has_blank;
}

Strings pattern_compose(Arena *arena, const OpText *text, const Words *old, const Words *new,
                        PatternStyle style) {
  Composer composer = {arena,
                       text,
                       old,
                       new,
                       style == STYLE_LOOSE,
                       style == STYLE_TIGHT,
                       ARENA_ARRAY(arena, bool, new->count + 1),
                       .line = {.arena = arena}};
  Stretches stretches = words_align(arena, old, new);
  VEC_FOR (stretch, &stretches) {
    size_t line_start = choose_words(&composer, stretch);
    bool has_blank = is_unchanged(&composer, stretch)
                         ? copy_stretch(&composer, stretch)
                         : write_stretch(&composer, stretch, line_start);
    if (stretch->old_end == old->count)
      break;
    const Word *word = &old->items[stretch->old_end];
    // MLIR prints two blanks in places, and a test with --strict-whitespace has both.
    bool keeps_gap = has_blank && stretch->old_first && stretch->old_first == stretch->old_end &&
                     stretch->new_first == stretch->new_end;
    for (size_t at = keeps_gap ? word[-1].origin.end + 1 : SIZE_MAX; at < word->origin.start; ++at)
      buffer_putc(&composer.line, ' ');
    // A literal keeps its escape.
    put(&composer, has_blank,
        word->kind == WORD_LITERAL ? span_text(arena, text->source, word->origin)
                                   : pattern_text(&new->items[stretch->new_end]));
  }
  if (composer.lines.count < text->lines.count)
    end_line(&composer);
  return composer.lines;
}
