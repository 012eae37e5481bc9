// The values of operands: whether LLVM takes them, and whether they mean something on the chip.
#include "check/uses/use_check.h"

#include "model/immediate_text.h"

#include <inttypes.h>

enum { ARGUMENT_BITS = 32 };

static bool is_in_clang(const Judge *judge) {
  return judge->site->kind == SITE_BUILTIN;
}

void report_by_refusal(const Judge *judge, UseRule rule, Refusal refusal, const char *detail,
                       const char *message) {
  Acceptance acceptance = refusal_in(refusal, is_in_clang(judge));
  if (acceptance == PERHAPS_REFUSED)
    report_unconfirmed(judge, rule, detail, message, measured_elsewhere(judge));
  else
    report_fault(judge, refusing_tool(refusal, is_in_clang(judge)),
                 acceptance == REFUSED ? rule : RULE_IMMEDIATE_IGNORED, detail, "%s", message);
}

// "operand 2 (dppCtrl): 0x142 is row_bcast:15, which gfx10 and later lack; gfx1030 takes ..."
static const char *fault_text(const Judge *judge, const Constant *constant, const KindFault *fault,
                              const Chip *chip) {
  Arena *arena = judge->arena;
  int64_t value = kind_value(constant->kind, constant->value.integer, constant->bits);
  const char *choices = kind_choices_text(arena, constant->kind, fault, chip);
  return text_format(
      arena, "%s: %s %s%s", constant->which,
      constant->value.integer < 0 ? kind_number_text(arena, constant->value.integer)
                                  : kind_number_text(arena, value),
      kind_reason(arena, fault, value),
      *choices ? text_format(arena, "; %s takes %s", chip ? chip->name : "it", choices) : "");
}

static const KindFault *fault_of(const Judge *judge, const Constant *constant, const Chip *chip) {
  return kind_fault(constant->kind,
                    kind_value(constant->kind, constant->value.integer, constant->bits),
                    &judge->model->chips, chip, is_in_clang(judge));
}

static bool some_chips_refuse(const Judge *judge, const OperandKind *kind, const Chip *chip) {
  VEC_FOR (fault, &kind->faults)
    if (refusal_in(fault->refusal, is_in_clang(judge)) != TAKEN &&
        fault->chips.count < judge->model->chips.count && chips_contain(&fault->chips, chip))
      return true;
  return false;
}

TargetAnswer with_constants(const Judge *judge, TargetAnswer answer, const Constants *constants,
                            Target target) {
  VEC_FOR (constant, constants) {
    bool is_known = constant->value.kind == VALUE_INTEGER;
    answer.lacks_value |= !is_known && some_chips_refuse(judge, constant->kind, target.chip);
    const KindFault *fault = is_known ? fault_of(judge, constant, target.chip) : NULL;
    if (!fault)
      continue;
    Acceptance acceptance = kind_acceptance(fault, target.chip, is_in_clang(judge));
    bool is_sure = acceptance == REFUSED;
    Tool tool = refusing_tool(fault->refusal, is_in_clang(judge));
    bool is_worse = !answer.refusal || (answer.is_ignored && acceptance != TAKEN) ||
                    (is_sure && (answer.doubt || !run_reaches(tool, answer.tool)));
    // A value that is meaningless on every chip was reported already.
    if (!is_worse || (acceptance == TAKEN && fault_of(judge, constant, NULL)))
      continue;
    answer.refusal = fault_text(judge, constant, fault, target.chip);
    answer.is_ignored = acceptance == TAKEN;
    answer.tool = tool;
    answer.doubt = is_sure || answer.is_ignored ? NULL : measured_elsewhere(judge);
  }
  return answer;
}

// Returns whether the value must still be judged for each chip.
static bool judge_constant(const Judge *judge, const Constant *constant, const char *detail) {
  const KindFault *fault =
      constant->value.kind == VALUE_INTEGER ? fault_of(judge, constant, NULL) : NULL;
  if (!fault)
    return true;
  const Chip *chip =
      judge->site->targets.count == 1 ? judge->site->targets.items->target.chip : NULL;
  report_by_refusal(judge, RULE_IMMEDIATE, fault->refusal, detail,
                    text_format(judge->arena, "%s: %s", judge->subject,
                                fault_text(judge, constant, fault, chip)));
  return refusal_in(fault->refusal, is_in_clang(judge)) == TAKEN;
}

// Returns whether it is a constant within the range that LLVM declares.
static bool judge_immediate(const Judge *judge, const Operand *operand, KnownValue value, Tool tool,
                            const char *which, const char *detail) {
  bool is_integer = operand->type.kind == TYPE_INTEGER && !operand->type.lanes;
  if (value.kind == VALUE_RUN_TIME || (value.kind == VALUE_OTHER_CONSTANT && is_integer)) {
    Liveness liveness = fault_liveness(judge, NULL, tool);
    // Where Clang itself asks for none, inlining may yet make a constant of it.
    if (liveness == LIVE_YES && tool != TOOL_PARSER && judge->site->reach != REACH_CERTAIN &&
        is_in_clang(judge))
      liveness = LIVE_MAYBE;
    report_live_site(
        judge, RULE_IMMEDIATE, liveness, detail,
        text_format(judge->arena, "%s of %s must be a constant%s", which, judge->subject,
                    value.kind == VALUE_RUN_TIME ? ", not a run-time value" : " integer"));
    return false;
  }
  if (value.kind != VALUE_INTEGER || !operand->range.count ||
      intervals_contain(&operand->range, value.integer) ||
      intervals_contain(&operand->range, integer_narrow(value.integer, operand->type.bits, false)))
    return true;
  bool is_one =
      operand->range.count == 1 && operand->range.items->least == operand->range.items->most;
  report_fault(judge, tool, RULE_IMMEDIATE, detail, "%s of %s must be %s%s, not %" PRId64, which,
               judge->subject, is_one ? "" : "in ", intervals_text(judge->arena, &operand->range),
               value.integer);
  return false;
}

// Null when it is legal, or not known.
static const char *other_fault(const Judge *judge, const OperandKind *kind, SiteArgument given) {
  Arena *arena = judge->arena;
  Type type = given.type.type;
  if (kind->address_spaces.count && type.kind == TYPE_POINTER &&
      !intervals_contain(&kind->address_spaces, type.address_space))
    return text_format(arena, "must be in address space %s, not %d",
                       intervals_text(arena, &kind->address_spaces), type.address_space);
  if (!kind->strings.count || (given.string && strings_contain(&kind->strings, given.string)))
    return NULL;
  if (given.string)
    return text_format(arena, "must be one of %s, not \"%s\"", kind_strings_text(arena, kind),
                       given.string);
  return type.kind == TYPE_METADATA && given.value.kind == VALUE_OTHER_CONSTANT
             ? "must be a metadata node with one string"
             : NULL;
}

void judge_operand(const Judge *judge, const Operand *operand, size_t position, SiteArgument given,
                   Tool tool, Constants *constants) {
  const OperandKind *kind = operand->kind;
  if (!operand->immediate && !kind)
    return;
  Arena *arena = judge->arena;
  const char *number = text_format(arena, "operand %zu", position);
  const char *which = operand->name ? text_format(arena, "%s (%s)", number, operand->name) : number;
  // Baselines know the findings outside the families by the number alone.
  const char *detail = operand->role ? which : number;
  if ((operand->immediate && !judge_immediate(judge, operand, given.value, tool, which, detail)) ||
      !kind)
    return;
  const char *fault = other_fault(judge, kind, given);
  Refusal refusal = kind->refusal;
  // The verifier asks for a string, and only the back end looks at what it says.
  if (given.string)
    refusal.by_verifier = TAKEN;
  if (fault)
    report_by_refusal(judge, RULE_CALL, refusal, detail,
                      text_format(arena, "%s of %s %s", which, judge->subject, fault));
  Constant constant = {kind, which, given.value,
                       operand->type.bits ? operand->type.bits : ARGUMENT_BITS};
  if (kind->faults.count && judge_constant(judge, &constant, detail))
    VEC_PUSH(arena, constants, constant);
}
