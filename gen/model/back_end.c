#include "model/back_end.h"

bool back_ends_differ(const BackEnds *back_ends) {
  return back_ends->is_unread ||
         (back_ends->own && !text_equal(back_ends->own->digest, back_ends->shipped->digest));
}

bool back_end_has_patterns(const BackEnd *back_end) {
  VEC_FOR (lowering, &back_end->lowerings)
    if ((*lowering)->selections.count)
      return true;
  return false;
}

const Chip *back_end_chip(const BackEnd *back_end, const char *name) {
  VEC_FOR (chip, &back_end->chips)
    if (text_equal((*chip)->name, name))
      return *chip;
  return NULL;
}

Chips back_end_namesakes(Arena *arena, const BackEnd *back_end, const Chips *chips) {
  Chips namesakes = {0};
  VEC_FOR (chip, chips)
    VEC_PUSH(arena, &namesakes, back_end_chip(back_end, (*chip)->name));
  return namesakes;
}

ChipFeatures back_end_features(Arena *arena, const BackEnd *back_end, const Chips *chips) {
  Chips namesakes = back_end_namesakes(arena, back_end, chips);
  return chip_features_moved(arena, &back_end->features, &namesakes, chips);
}

Lowering *back_end_lowering_entry(Arena *arena, BackEnd *back_end, const char *name) {
  MapEntry *entry = map_entry(arena, &back_end->lowerings_by_name, slice_of(name));
  if (!entry->value) {
    entry->value = arena_copy(arena, &(Lowering){.name = name}, sizeof(Lowering));
    VEC_PUSH(arena, &back_end->lowerings, entry->value);
  }
  return entry->value;
}

static int compare_lowerings(const void *left, const void *right) {
  return strcmp((*(Lowering *const *)left)->name, (*(Lowering *const *)right)->name);
}

void back_end_sort_lowerings(BackEnd *back_end) {
  VEC_SORT(&back_end->lowerings, compare_lowerings);
}

const Lowering *back_end_lowering(const BackEnd *back_end, const Intrinsic *intrinsic) {
  static const Lowering none = {0};
  const Lowering *lowering = map_get(&back_end->lowerings_by_name, intrinsic_short_name(intrinsic));
  return lowering ? lowering : &none;
}

Strings back_end_mnemonics(Arena *arena, const BackEnd *back_end, const Chip *own_chip) {
  Buffer words = {.arena = arena};
  VEC_FOR (group, &back_end->assembler)
    if (target_set_has_chip(&group->targets, own_chip))
      buffer_printf(&words, "%s ", group->mnemonics);
  Strings mnemonics = text_split(arena, buffer_text(&words), ' ');
  strings_sort(&mnemonics);
  return mnemonics;
}

static Types take_types(Arena *arena, const Operands *operands, const Types *given, size_t *taken) {
  Types types = VEC_WITH_ROOM(arena, Type, operands->count);
  VEC_FOR (operand, operands) {
    Type type = type_is_fixed(operand->type) ? operand->type : (Type){0};
    if (!operand->immediate && given->count && (*taken)++ < given->count)
      type = given->items[*taken - 1];
    VEC_PUSH(arena, &types, type);
  }
  return types;
}

bool selection_call_types(Arena *arena, const Selection *selection, const Intrinsic *intrinsic,
                          CallTypes *types) {
  size_t taken = 0;
  *types =
      (CallTypes){.results = take_types(arena, &intrinsic->results, &selection->types, &taken)};
  types->params = take_types(arena, &intrinsic->params, &selection->types, &taken);
  return taken == selection->types.count;
}

const char *without_encoding_suffix(Arena *arena, const BackEnds *back_ends, const char *mnemonic) {
  VEC_FOR (suffix, &back_ends->encoding_suffixes)
    if (text_ends_with(mnemonic, *suffix))
      return text_copy(arena, mnemonic, strlen(mnemonic) - strlen(*suffix));
  return mnemonic;
}
