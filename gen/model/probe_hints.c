#include "model/probe_hints.h"

// The overloaded type's first operand stands for it. `result` names any result.
static Types overloads_by_name(Arena *arena, const Map *types, const Intrinsic *intrinsic) {
  Types chosen = {0};
  VEC_FOR (result, &intrinsic->results)
    if (result->type.kind == TYPE_OVERLOADED && map_get(types, "result"))
      VEC_PUSH(arena, &chosen, *(const Type *)map_get(types, "result"));
  VEC_FOR (param, &intrinsic->params)
    if (param->type.kind == TYPE_OVERLOADED) {
      const Type *named = map_get(types, param->name);
      Type scalar =
          param->type.element == ELEMENT_FLOAT ? (Type){.kind = TYPE_FLOAT} : type_integer(32);
      VEC_PUSH(arena, &chosen, named ? *named : scalar);
    }
  return chosen;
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
    merged.values = hint->values.count ? hint->values : merged.values;
  }
  if (merged.types.count && !merged.overloads.count)
    VEC_PUSH(arena, &merged.overloads, overloads_by_name(arena, &merged.types, intrinsic));
  if (merged.values.count && !merged.operands.count)
    VEC_PUSH(arena, &merged.operands, operands_by_name(arena, &merged.values, intrinsic));
  return merged;
}
