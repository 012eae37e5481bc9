#include "facts/operands.h"

#include <ctype.h>
#include <string.h>

enum { LARGEST_MAJOR = 99 };

// majors = "gfx" number ["+" | "..gfx" number]
static bool read_majors(const char *word, Interval *majors) {
  const char *digits = text_after(word, "gfx");
  if (!digits || !isdigit((unsigned char)*digits))
    return false;
  char *end;
  majors->least = majors->most = strtol(digits, &end, 10);
  if (text_equal(end, "+"))
    majors->most = LARGEST_MAJOR, ++end;
  else if (text_starts_with(end, "..gfx"))
    majors->most = strtol(end + strlen("..gfx"), &end, 10);
  return !*end && majors->most <= LARGEST_MAJOR;
}

Chips read_chip_set(const Facts *facts, const YamlNode *list, const Chips *all) {
  if (!list)
    return *all;
  bool *is_member = ARENA_ARRAY(facts->arena, bool, all->count + 1);
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    const char *text = yaml_string(*item, ""), *word = text + (*text == '-');
    Interval majors;
    bool has_majors = read_majors(word, &majors), is_known = has_majors;
    for (size_t i = 0; i < all->count; ++i) {
      const Chip *chip = all->items[i];
      if (has_majors ? majors.least <= chip->major && chip->major <= majors.most
                     : text_equal(chip->name, word) || text_equal(chip->generation, word))
        is_known = true, is_member[i] = word == text;
    }
    // An overlay may have removed a chip that the built-in facts name.
    if (!is_known && !facts_is_built_in(*item))
      yaml_error(*item, "'%s' is no chip, generation or range such as gfx10+", word);
  }
  Chips chips = {0};
  for (size_t i = 0; i < all->count; ++i)
    if (is_member[i])
      VEC_PUSH(facts->arena, &chips, all->items[i]);
  return chips;
}
