#include "diff/wording.h"

#include <ctype.h>

static size_t count_of(const char *text, const char *phrase) {
  size_t count = 0;
  for (; *phrase && (text = strstr(text, phrase)); text += strlen(phrase))
    ++count;
  return count;
}

// "4-d tensor of A or B" has the words "4", "a", "b", "d" and "tensor".
static Strings words_of(Arena *arena, const char *text) {
  static const char *const joints[] = {"any", "of", "or", "values"};
  Strings words = {0};
  for (size_t size; *text; text += size ? size : 1) {
    int (*belongs)(int) = isdigit((unsigned char)*text) ? isdigit : isalpha;
    for (size = 0; belongs((unsigned char)text[size]);)
      ++size;
    const char *word = text_lower(arena, text_copy(arena, text, size));
    if (size && !strings_contain(&(Strings){(const char **)joints, COUNT_OF(joints), 0}, word))
      strings_add_unique(arena, &words, word);
  }
  strings_sort(&words);
  return words;
}

bool explain_rewording(Arena *arena, const Migrations *migrations, const char *old, const char *new,
                       Migrations *reasons) {
  if (text_starts_with(new, text_format(arena, "%s or ", old)))
    return true;
  VEC_FOR (migration, migrations)
    VEC_FOR (phrase, &(*migration)->phrases) {
      if (count_of(old, *phrase) == count_of(new, *phrase))
        continue;
      old = text_replace(arena, old, *phrase, " ");
      new = text_replace(arena, new, *phrase, " ");
      VEC_PUSH(arena, reasons, *migration);
    }
  Strings before = words_of(arena, old), after = words_of(arena, new);
  return reasons->count && strings_equal(&before, &after);
}
