#include "model/target_hint.h"

#include <ctype.h>

bool hint_is_from_triple(const TargetHint *hint) {
  return hint->subarch && text_equal(hint->chip, hint->subarch);
}

Tool furthest_tool(const TargetHints *hints) {
  const TargetHint *furthest = NULL;
  VEC_FOR (hint, hints)
    if (hint->kind != HINT_FAILS &&
        (!furthest || run_reaches(hint->last_tool, furthest->last_tool)))
      furthest = hint;
  return furthest ? furthest->last_tool : TOOL_BACK_END;
}

void add_target_hint(Arena *arena, TargetHints *hints, Map *seen, TargetHint hint) {
  const char *key =
      text_format(arena, "%d %d %d %s %s", hint.wave, (int)hint.kind, (int)hint.last_tool,
                  hint.subarch ? hint.subarch : "", hint.chip ? hint.chip : "");
  if (!map_get(seen, key))
    VEC_PUSH(arena, hints, hint);
  map_put(arena, seen, key, key);
}

// A feature that is turned on counts for more than one that is turned off, and wave64 for most.
int wave_of_features(Slice features) {
  int on = 0, off = 0;
  for (size_t i = 0; i + 1 < features.size; ++i) {
    char sign = features.data[i];
    if (sign != '+' && sign != '=' && sign != '-')
      continue;
    Slice name = {features.data + i + 1, 0};
    while (isalnum((unsigned char)name.data[name.size]))
      ++name.size;
    int wave = feature_wave(name, sign != '-'), *chosen = sign == '-' ? &off : &on;
    *chosen = wave > *chosen ? wave : *chosen;
  }
  return on ? on : off == 64 ? off : 0;
}

bool features_add_instructions(const Strings *mode_features, Slice features) {
  for (size_t i = 0; i < features.size; ++i) {
    bool adds = features.data[i] == '+';
    VEC_FOR (mode, mode_features)
      adds =
          adds && !slice_starts_with((Slice){features.data + i + 1, features.size - i - 1}, *mode);
    if (adds)
      return true;
  }
  return false;
}

const char *subarch_of_triple(Arena *arena, Slice text) {
  const char *start = memmem(text.data, text.size, SUBARCH_PREFIX, strlen(SUBARCH_PREFIX));
  const char *limit = text.data + text.size, *end = start ? start + strlen(SUBARCH_PREFIX) : limit;
  if (end == limit || !isdigit((unsigned char)*end))
    return NULL;
  while (end < limit && (isalnum((unsigned char)*end) || *end == '.'))
    ++end;
  return text_copy(arena, start, (size_t)(end - start));
}
