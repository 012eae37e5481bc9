#include "model/use_facts.h"

Strings chip_macro_names(Arena *arena, const UseFacts *facts, const Chip *chip) {
  const char *name = text_replace(arena, chip->name, "-", "_");
  const char *major = text_format(arena, "%d", chip->major);
  Strings names = {0};
  VEC_FOR (form, &facts->chip_macro_forms)
    VEC_PUSH(arena, &names,
             text_replace(arena, text_replace(arena, *form, "{chip}", name), "{major}", major));
  return names;
}
