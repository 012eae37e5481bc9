#include "model/probe_hints.h"

ProbeHint probe_hint_for(const ProbeHints *hints, const Intrinsic *intrinsic) {
  ProbeHint merged = {0};
  VEC_FOR (hint, &hints->calls) {
    if (!regex_match(hint->names, intrinsic_short_name(intrinsic)))
      continue;
    merged.skip = hint->skip ? hint->skip : merged.skip;
    merged.convention = hint->convention ? hint->convention : merged.convention;
    merged.overloads = hint->overloads.count ? hint->overloads : merged.overloads;
    merged.operands = hint->operands.count ? hint->operands : merged.operands;
  }
  return merged;
}
