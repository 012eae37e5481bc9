// Ops such as amdgpu.dpp, which only some chips can lower.
#include "check/uses/use_check.h"

#include "model/immediate_text.h"

static TargetAnswer test_chip_op(const Judge *judge, const void *thing, Target target) {
  const ChipOp *rule = thing;
  const Model *model = judge->model;
  if (!rule || chips_contain(&rule->chips, target.chip))
    return (TargetAnswer){.is_unknown = !rule || chips_contain(&rule->unsure, target.chip) ||
                                        target.chip->members.count || target.chip->is_new};
  return (TargetAnswer){text_format(judge->arena, "%s lacks it%s%s; it runs on %s",
                                    target.chip->name, rule->form ? " " : "",
                                    rule->form ? rule->form : "",
                                    kind_chips_text(judge->arena, &model->chips, &rule->chips)),
                        .doubt = target.chip->is_new ? measured_elsewhere(judge) : NULL};
}

void judge_chip_op(const Judge *judge, const Op *op) {
  const UseFacts *facts = &judge->model->use_facts;
  bool is_listed = false;
  VEC_FOR (rule, &facts->chip_ops) {
    if (!regex_match(rule->names, op->name))
      continue;
    is_listed = true;
    if (!rule->condition ||
        regex_match(rule->condition,
                    span_text(judge->arena, judge->site->file->text, judge->site->span))) {
      judge_targets(judge, test_chip_op, rule, NULL);
      return;
    }
  }
  if (is_listed)
    judge_targets(judge, test_chip_op, NULL, NULL);
}
