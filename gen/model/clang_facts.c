#include "model/clang_facts.h"

#include <string.h>

enum { MOST_NESTING = 16 };

typedef struct {
  const ChipFeatures *features;
  Target target;
  const char *rest;
  int nesting;
} Evaluation;

static bool take(Evaluation *evaluation, char character) {
  bool found = *evaluation->rest == character;
  evaluation->rest += found;
  return found;
}

TargetSet *chip_features_entry(Arena *arena, ChipFeatures *features, const char *name) {
  MapEntry *entry = map_entry(arena, &features->chips_by_feature, slice_of(name));
  if (!entry->value) {
    entry->value = ARENA_NEW(arena, TargetSet);
    VEC_PUSH(arena, &features->names, name);
  }
  return entry->value;
}

ChipFeatures chip_features_moved(Arena *arena, const ChipFeatures *features, const Chips *sources,
                                 const Chips *chips) {
  ChipFeatures moved = {.listed = target_set_moved(&features->listed, sources, chips)};
  VEC_FOR (name, &features->names)
    *chip_features_entry(arena, &moved, *name) =
        target_set_moved(map_get(&features->chips_by_feature, *name), sources, chips);
  return moved;
}

Gate feature_gate(const ChipFeatures *features, Slice name, const Chip *chip) {
  const TargetSet *having = map_get_slice(&features->chips_by_feature, name);
  if (having && target_set_has_chip(having, chip))
    return GATE_OPEN;
  return having && target_set_has_chip(&features->listed, chip) ? GATE_CLOSED : GATE_UNKNOWN;
}

static Gate evaluate_any(Evaluation *evaluation);

// term = "-"? feature | "(" any ")"
static Gate evaluate_term(Evaluation *evaluation) {
  if (evaluation->nesting < MOST_NESTING && take(evaluation, '(')) {
    ++evaluation->nesting;
    Gate gate = evaluate_any(evaluation);
    --evaluation->nesting;
    return take(evaluation, ')') ? gate : GATE_UNKNOWN;
  }
  bool is_negated = take(evaluation, '-');
  Slice name = {evaluation->rest, strcspn(evaluation->rest, ",|()")};
  evaluation->rest += name.size;
  int wave = feature_wave(name, true);
  Gate gate = !wave ? feature_gate(evaluation->features, name, evaluation->target.chip)
              : wave == evaluation->target.wave ? GATE_OPEN
                                                : GATE_CLOSED;
  return is_negated ? GATE_OPEN - gate : gate;
}

// any = term ("," term)* ("|" any)?
static Gate evaluate_any(Evaluation *evaluation) {
  Gate any = GATE_CLOSED;
  do {
    Gate all = GATE_OPEN;
    do {
      Gate term = evaluate_term(evaluation);
      all = term < all ? term : all;
    } while (take(evaluation, ','));
    any = all > any ? all : any;
  } while (take(evaluation, '|'));
  return any;
}

static Gate evaluate(const ChipFeatures *features, const char *expression, Target target) {
  Evaluation evaluation = {features, target, expression, 0};
  Gate gate = *expression ? evaluate_any(&evaluation) : GATE_OPEN;
  return *evaluation.rest ? GATE_UNKNOWN : gate;
}

Gate features_gate(const ChipFeatures *features, const char *expression, Target target) {
  // "$custom" stands for a test in the back end's C++.
  if (strchr(expression, '$'))
    return GATE_UNKNOWN;
  Gate best = GATE_CLOSED;
  VEC_FOR (wave, &target.chip->waves) {
    Gate gate = !target.wave || target.wave == *wave
                    ? evaluate(features, expression, (Target){target.chip, *wave})
                    : GATE_CLOSED;
    best = gate > best ? gate : best;
  }
  return best;
}

Gate features_sure_gate(const FeatureFacts *features, const char *expression, Target target) {
  Gate gate = features_gate(&features->own, expression, target);
  return gate == features_gate(&features->second, expression, target) ? gate : GATE_UNKNOWN;
}

bool features_have_changed(const FeatureFacts *features, const Chip *chip) {
  VEC_FOR (name, &features->measured.names) {
    Gate then = feature_gate(&features->measured, slice_of(*name), chip);
    Gate now = feature_gate(&features->own, slice_of(*name), chip);
    if (then != now && then != GATE_UNKNOWN && now != GATE_UNKNOWN)
      return true;
  }
  return false;
}

bool gate_names_surplus(const FeatureFacts *features, const char *expression, const Chip *chip) {
  const Strings *surplus = map_get(&features->surplus, chip->name);
  while (surplus && *expression) {
    size_t size = strcspn(expression, ",|()");
    VEC_FOR (name, surplus)
      if (slice_equal(slice_of(*name), (Slice){expression, size}))
        return true;
    expression += size + (expression[size] != '\0');
  }
  return false;
}
