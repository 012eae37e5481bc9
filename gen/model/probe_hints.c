#include "model/probe_hints.h"

static const Type *named_type(const Map *types, const Map *changes, const char *name) {
  return map_get(changes, name) ? map_get(changes, name) : map_get(types, name);
}

// The overloaded type's first operand stands for it. `result` names any result, and `others` gives
// the width of the operands that are not named.
static Types overloads_by_name(Arena *arena, const Map *types, const Map *changes,
                               const Intrinsic *intrinsic) {
  const Type *result = named_type(types, changes, "result"),
             *others = named_type(types, changes, "others");
  int bits = others ? type_bits(*others) : 32;
  Types chosen = {0};
  VEC_FOR (operand, &intrinsic->results)
    if (operand->type.kind == TYPE_OVERLOADED && result)
      VEC_PUSH(arena, &chosen, *result);
  VEC_FOR (param, &intrinsic->params)
    if (param->type.kind == TYPE_OVERLOADED) {
      const Type *named = named_type(types, changes, param->name);
      Type scalar = param->type.element == ELEMENT_FLOAT
                        ? (Type){.kind = bits == 16 ? TYPE_HALF : TYPE_FLOAT}
                        : type_integer(bits);
      VEC_PUSH(arena, &chosen, named ? *named : scalar);
    }
  return chosen;
}

static OverloadChoices choices_by_name(Arena *arena, const ProbeHint *hint,
                                       const Intrinsic *intrinsic) {
  OverloadChoices choices = {0};
  Strings seen = {0};
  for (size_t i = 0; i <= hint->also.count; ++i) {
    Types chosen =
        overloads_by_name(arena, &hint->types, i ? &hint->also.items[i - 1] : &(Map){0}, intrinsic);
    const char *text = types_text(arena, &chosen);
    if (!strings_contain(&seen, text))
      VEC_PUSH(arena, &choices, chosen);
    VEC_PUSH(arena, &seen, text);
  }
  return choices;
}

static Immediates operands_by_name(Arena *arena, const Map *values, const Intrinsic *intrinsic) {
  Immediates chosen = {0};
  for (size_t i = 0; i < intrinsic->params.count; ++i) {
    const int64_t *value = map_get(values, intrinsic->params.items[i].name);
    if (value)
      VEC_PUSH(arena, &chosen, (Immediate){(int)i, *value});
  }
  return chosen;
}

ProbeHint probe_hint_for(Arena *arena, const ProbeHints *hints, const Intrinsic *intrinsic) {
  ProbeHint merged = {0};
  VEC_FOR (hint, &hints->calls) {
    if (!regex_match(hint->names, intrinsic_short_name(intrinsic)))
      continue;
    merged.skip = hint->skip ? hint->skip : merged.skip;
    merged.convention = hint->convention ? hint->convention : merged.convention;
    merged.overloads = hint->overloads.count ? hint->overloads : merged.overloads;
    merged.operands = hint->operands.count ? hint->operands : merged.operands;
    merged.types = hint->types.count ? hint->types : merged.types;
    merged.also = hint->also.count ? hint->also : merged.also;
    merged.values = hint->values.count ? hint->values : merged.values;
  }
  if (merged.types.count && !merged.overloads.count)
    merged.overloads = choices_by_name(arena, &merged, intrinsic);
  if (merged.values.count && !merged.operands.count)
    VEC_PUSH(arena, &merged.operands, operands_by_name(arena, &merged.values, intrinsic));
  return merged;
}
