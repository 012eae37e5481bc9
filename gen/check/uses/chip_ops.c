// Ops such as amdgpu.dpp, which MLIR's C++ lowers. Our facts can show that a chip lacks what one
// needs, but never that it runs.
#include "check/uses/use_check.h"

#include "model/immediate_text.h"
#include "syntax/mlir_type.h"

typedef struct {
  const ChipOp *rule; // May be null.
  VEC(const Intrinsic *) intrinsics;
} Lowered;

static const char *lacks_text(const Judge *judge, Target target, const char *what,
                              const Chips *having) {
  return text_format(judge->arena, "%s lacks %s; it runs on %s", target.chip->name, what,
                     kind_chips_text(judge->arena, &judge->model->chips, having));
}

static const char *intrinsics_refusal(const Judge *judge, const Lowered *lowered, Target target) {
  const Model *model = judge->model;
  VEC_FOR (intrinsic, &lowered->intrinsics)
    if (verdict_on(model, &(Question){.intrinsic = *intrinsic}, target).verdict !=
        VERDICT_UNAVAILABLE)
      return NULL;
  TargetSet runs = {0};
  VEC_FOR (intrinsic, &lowered->intrinsics)
    runs = target_set_or(runs, permitted_targets(model, &(Question){.intrinsic = *intrinsic}));
  return target_set_is_empty(runs)
             ? NULL
             : text_format(judge->arena, "%s lacks its instructions; they run on %s",
                           target.chip->name, target_set_text(judge->arena, &model->chips, &runs));
}

// `row_bcast_15` names the value row_bcast:15, and `wave_shl` names wave_shl:1.
static const char *keyword_refusal(const Judge *judge, const OperandKind *kind, Span written,
                                   Target target) {
  const char *keyword = span_text(judge->arena, judge->site->file->text, written);
  VEC_FOR (field, &kind->fields)
    VEC_FOR (value, &field->values) {
      const char *rest =
          value->name ? text_after(text_replace(judge->arena, value->name, ":", "_"), keyword)
                      : NULL;
      if (rest && (!*rest || value->name[strlen(keyword)] == ':') &&
          !chips_contain(&value->chips, target.chip))
        return lacks_text(judge, target, keyword, &value->chips);
    }
  return NULL;
}

static const char *fp8_refusal(const Judge *judge, WrittenType type, Target target) {
  const char *element =
      mlir_vector_parse(judge->arena, span_slice(judge->site->file->text, type.span)).element;
  if (!element || !text_starts_with(element, "f8E") ||
      text_ends_with(element, "FNUZ") == target.chip->fnuz)
    return NULL;
  return text_format(judge->arena, "%s lacks it with %s; its 8-bit floats are %s",
                     target.chip->name, element, target.chip->fnuz ? "FNUZ" : "OCP's");
}

static const char *arguments_refusal(const Judge *judge, const ChipOp *rule, Target target) {
  const Site *site = judge->site;
  const OperandKind *kind = kind_named(&judge->model->kinds, rule->keywords);
  const char *refusal = NULL;
  VEC_FOR (argument, &site->arguments) {
    if (!refusal && kind && argument->enumeration && !span_is_empty(argument->value_span))
      refusal = keyword_refusal(judge, kind, argument->value_span, target);
    if (!refusal && rule->has_own_fp8)
      refusal = fp8_refusal(judge, argument->type, target);
  }
  for (size_t i = 0; !refusal && rule->has_own_fp8 && site->results && i < site->results->count;
       ++i)
    refusal = fp8_refusal(judge, site->results->items[i], target);
  return refusal;
}

static TargetAnswer test_chip_op(const Judge *judge, const void *thing, Target target) {
  const Lowered *lowered = thing;
  const ChipOp *rule = lowered->rule;
  if (!rule)
    return (TargetAnswer){0};
  const char *refusal = intrinsics_refusal(judge, lowered, target);
  if (refusal)
    return (TargetAnswer){.refusal = refusal};
  refusal = rule->chips.count && !chips_contain(&rule->chips, target.chip)
                ? lacks_text(judge, target, "it", &rule->chips)
                : arguments_refusal(judge, rule, target);
  return (TargetAnswer){refusal,
                        .doubt = refusal && target.chip->is_new ? measured_elsewhere(judge) : NULL};
}

static const Lowered *lowered_of(UseCheck *check, const Op *op) {
  MapEntry *entry = map_entry_for(check->arena, &check->lowered, op);
  if (entry->value)
    return entry->value;
  Lowered *lowered = entry->value = ARENA_NEW(check->arena, Lowered);
  VEC_FOR (rule, &check->model->use_facts.chip_ops)
    if (!lowered->rule && regex_match(rule->names, op->name))
      lowered->rule = rule;
  if (lowered->rule && lowered->rule->intrinsics)
    VEC_FOR (intrinsic, &check->model->intrinsics)
      if (regex_match(lowered->rule->intrinsics, intrinsic_short_name(*intrinsic)))
        VEC_PUSH(check->arena, &lowered->intrinsics, *intrinsic);
  return lowered;
}

void judge_chip_op(const Judge *judge, const Op *op) {
  const Lowered *lowered = lowered_of(judge->check, op);
  const char *dialect = judge->site->dialect->name;
  if (lowered->rule || text_equal(dialect, ROCDL_DIALECT) || text_equal(dialect, AMDGPU_DIALECT))
    judge_targets(judge, test_chip_op, lowered, NULL);
}
