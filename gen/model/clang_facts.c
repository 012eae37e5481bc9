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

static Gate feature_gate(const Evaluation *evaluation, Slice name) {
  const char *wave = text_after(name.data, "wavefrontsize");
  if (wave)
    return strtol(wave, NULL, 10) == evaluation->target.wave ? GATE_OPEN : GATE_CLOSED;
  const Chips *chips = map_get_slice(&evaluation->features->chips_by_feature, name);
  if (chips && chips_contain(chips, evaluation->target.chip))
    return GATE_OPEN;
  return chips && chips_contain(&evaluation->features->measured, evaluation->target.chip)
             ? GATE_CLOSED
             : GATE_UNKNOWN;
}

static Gate evaluate_any(Evaluation *evaluation);

// term = feature | "(" any ")"
static Gate evaluate_term(Evaluation *evaluation) {
  if (evaluation->nesting < MOST_NESTING && take(evaluation, '(')) {
    ++evaluation->nesting;
    Gate gate = evaluate_any(evaluation);
    --evaluation->nesting;
    return take(evaluation, ')') ? gate : GATE_UNKNOWN;
  }
  Slice name = {evaluation->rest, strcspn(evaluation->rest, ",|()")};
  evaluation->rest += name.size;
  return feature_gate(evaluation, name);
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

Gate features_gate(const ChipFeatures *features, const char *expression, Target target) {
  Evaluation evaluation = {features, target, expression, 0};
  Gate gate = *expression ? evaluate_any(&evaluation) : GATE_OPEN;
  return *evaluation.rest ? GATE_UNKNOWN : gate;
}
