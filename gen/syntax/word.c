#include "syntax/word.h"

#include "syntax/op_text.h"

// A value outweighs the literals around it, and a region never moves. Of equal pairings, that with
// the longest runs wins.
enum { WORTH_OF_REGION = 1 << 18, WORTH_OF_VALUE = 64, WORTH_OF_LITERAL = 2, WORTH_OF_RUN = 1 };

static int worth(const Word *old, const Word *new) {
  // The colon of `k = 4 : i32` is not the one before the op's types.
  if (old->kind != new->kind || (old->in_entry != new->in_entry && old->kind == WORD_LITERAL &&
                                 !is_word_character(*old->text)))
    return 0;
  if (old->kind == WORD_LITERAL)
    return new->presence == PRESENCE_STATED && text_equal(old->text, new->text) ? WORTH_OF_LITERAL
                                                                                : 0;
  if (span_is_empty(new->origin) || old->origin.start != new->origin.start)
    return 0;
  return strstr(old->text, REGION_TEXT) ? WORTH_OF_REGION : WORTH_OF_VALUE;
}

// The best score from these two positions on: [0] if the words before are unpaired, [1] if paired.
typedef struct {
  int after[2];
} Best;

Stretches words_align(Arena *arena, const Words *old, const Words *new) {
  size_t width = new->count + 1;
  Best *table = ARENA_ARRAY(arena, Best, (old->count + 1) * width);
  for (size_t i = old->count; i--;)
    for (size_t j = new->count; j--;) {
      Best *cell = &table[(i * width) + j];
      int pair = worth(&old->items[i], &new->items[j]);
      int skipped =
          cell[1].after[0] > cell[width].after[0] ? cell[1].after[0] : cell[width].after[0];
      for (int in_run = 0; in_run < 2; ++in_run) {
        int paired = pair ? pair + (in_run * WORTH_OF_RUN) + cell[width + 1].after[1] : 0;
        cell->after[in_run] = paired > skipped ? paired : skipped;
      }
    }
  Stretches stretches = {0};
  Stretch open = {0};
  for (size_t i = 0, j = 0; i < old->count && j < new->count;) {
    const Best *cell = &table[(i * width) + j];
    int in_run = i == open.old_first && j == open.new_first;
    int pair = worth(&old->items[i], &new->items[j]);
    if (pair && cell->after[in_run] == pair + (in_run * WORTH_OF_RUN) + cell[width + 1].after[1]) {
      VEC_PUSH(arena, &stretches, (Stretch){open.old_first, i, open.new_first, j});
      open = (Stretch){.old_first = ++i, .new_first = ++j};
    } else if (cell[width].after[0] >= cell[1].after[0]) {
      ++i;
    } else {
      ++j;
    }
  }
  VEC_PUSH(arena, &stretches, (Stretch){open.old_first, old->count, open.new_first, new->count});
  return stretches;
}

const char *words_text(Arena *arena, const Words *words) {
  Buffer text = {.arena = arena};
  VEC_FOR (word, words) {
    buffer_puts(&text, word->has_blank ? " " : "");
    buffer_puts(&text, word->text);
  }
  return buffer_text(&text);
}
