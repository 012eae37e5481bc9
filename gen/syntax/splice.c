#include "syntax/splice.h"

typedef struct {
  Arena *arena;
  const OpText *text;
  const Words *old, *new;
  Replacements replacements;
  Buffer result;
} Splicer;

static void replace(Splicer *splicer, Span span, const char *text) {
  buffer_puts(&splicer->result, text);
  if (!span_is(splicer->text->source, span, text))
    VEC_PUSH(splicer->arena, &splicer->replacements, (Replacement){span, text});
}

// What stands before an old word, or nothing after the last.
static Span gap_before(const Splicer *splicer, size_t index) {
  const Words *old = splicer->old;
  size_t start = index ? old->items[index - 1].origin.end : splicer->text->start;
  return (Span){start, index < old->count ? old->items[index].origin.start : start};
}

// The gap if it breaks the line, else null. A comment always does.
static const char *line_break(const Splicer *splicer, size_t index) {
  char *gap = span_text(splicer->arena, splicer->text->source, gap_before(splicer, index));
  return strchr(gap, '\n') ? gap : NULL;
}

// The comments after the first gap of the stretch, each with the line break that follows it.
static const char *later_comments(const Splicer *splicer, const Stretch *stretch) {
  Buffer comments = {.arena = splicer->arena};
  for (size_t i = stretch->old_first + 1; i <= stretch->old_end; ++i) {
    const char *gap = line_break(splicer, i), *comment = gap ? strstr(gap, "//") : NULL;
    buffer_puts(&comments, comment ? comment : "");
  }
  return buffer_text(&comments);
}

static void replace_stretch(Splicer *splicer, const Stretch *stretch) {
  const Words *new = splicer->new;
  bool loses = stretch->old_first < stretch->old_end, gains = stretch->new_first < stretch->new_end;
  Span span = {gap_before(splicer, stretch->old_first).start,
               gap_before(splicer, stretch->old_end).end};
  if (!loses && !gains) {
    replace(splicer, span, span_text(splicer->arena, splicer->text->source, span));
    return;
  }
  const char *first = line_break(splicer, stretch->old_first);
  const char *last = line_break(splicer, stretch->old_end);
  const char *comments = later_comments(splicer, stretch);
  bool has_next = stretch->new_end < new->count;
  // The first gap stays if it has a comment, or if something still starts the line that it opens.
  bool keeps_first =
      loses && first && (strstr(first, "//") || *comments || gains || (has_next && !last));
  Buffer text = {.arena = splicer->arena};
  buffer_puts(&text, keeps_first ? first : "");
  for (size_t i = stretch->new_first; i < stretch->new_end; ++i) {
    bool starts_line = keeps_first && i == stretch->new_first;
    buffer_printf(&text, "%s%s", new->items[i].has_blank && !starts_line ? " " : "",
                  new->items[i].text);
  }
  bool is_at_line_start = keeps_first && !gains;
  if (*comments)
    buffer_printf(&text, "%s%s", is_at_line_start ? "" : " ", comments);
  else if (!is_at_line_start && last)
    buffer_puts(&text, last);
  else if (!is_at_line_start && has_next && new->items[stretch->new_end].has_blank)
    buffer_putc(&text, ' ');
  replace(splicer, span, buffer_text(&text));
}

Splice splice_words(Arena *arena, const OpText *text, const Words *old, const Words *new) {
  Splicer splicer = {arena, text, old, new, .result = {.arena = arena}};
  Stretches stretches = words_align(arena, old, new);
  VEC_FOR (stretch, &stretches) {
    replace_stretch(&splicer, stretch);
    if (stretch->old_end == old->count)
      break;
    const Word *word = &old->items[stretch->old_end];
    if (text_equal(word->text, new->items[stretch->new_end].text))
      buffer_puts(&splicer.result, word->text);
    else
      replace(&splicer, word->origin, new->items[stretch->new_end].text);
  }
  return (Splice){splicer.replacements, buffer_text(&splicer.result)};
}
