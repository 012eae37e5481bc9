// Python's bindings of ops and enums.
#include "check/uses/use_check.h"

#include "support/suggest.h"
#include "syntax/python_call.h"

static void report_unknown(const Judge *judge, const Dialect *dialect) {
  const char *name = judge->use->name;
  if (judge->use->tentative || strings_contain(&dialect->cpp_names, name))
    return;
  VEC_FOR (pattern, &judge->model->use_facts.python_names)
    if (regex_match(*pattern, name))
      return;
  Strings known = {0};
  VEC_FOR (op, &dialect->ops) {
    VEC_PUSH(judge->arena, &known, python_function_name(judge->arena, *op));
    VEC_PUSH(judge->arena, &known, (*op)->cpp_class);
  }
  report_use(judge, RULE_UNKNOWN_NAME, NULL, "the bindings of %s have no %s%s", dialect->name, name,
             suggest_hint(judge->arena, name, &known));
}

static void judge_number(const Judge *judge, const Op *op, const PythonParameter *parameter,
                         KnownValue value) {
  const OpEnum *enumeration = op_value_enum(parameter->value);
  if (!parameter->value->is_attribute)
    report_use(judge, RULE_OPERANDS, parameter->name, "%s of %s takes %s, not a number",
               parameter->name, judge->subject, parameter->is_result ? "a type" : "a value");
  else if (enumeration && enumeration->mnemonic)
    report_use(judge, RULE_IMMEDIATE, parameter->name, "%s of %s takes a %s, not a number",
               parameter->name, judge->subject, enumeration->name);
  const Intrinsic *intrinsic = op->calls.count == 1 ? op->calls.items->intrinsic : NULL;
  for (size_t i = 0; intrinsic && !enumeration && i < intrinsic->params.count; ++i)
    if (parameter->value->is_attribute &&
        op_argument_for(op, op->calls.items, i) == parameter->value)
      judge_operand(judge, &intrinsic->params.items[i], i, (UseOperand){.value = value},
                    &(Constants){0});
}

static void judge_arguments(const Judge *judge, const PythonBinding *binding) {
  PythonCall call = python_call_match(judge->arena, binding, judge->use);
  if (call.problem) {
    report_use(judge, RULE_OPERANDS, NULL, "%s: %s; it is %s", judge->subject, call.problem,
               python_signature(judge->arena, binding));
    return;
  }
  for (size_t i = 0; i < binding->parameters.count; ++i)
    if (call.arguments[i] && call.arguments[i]->value.kind == VALUE_INTEGER &&
        binding->parameters.items[i].value)
      judge_number(judge, binding->op, &binding->parameters.items[i], call.arguments[i]->value);
}

void judge_binding(Judge *judge) {
  const Use *use = judge->use;
  const Dialect *dialect = model_dialect(judge->model, use->dialect->name);
  PythonBinding binding = python_binding_named(judge->arena, dialect, use->name);
  // A dialect's module has the enums of the dialects that it includes too.
  const OpEnum *enumeration = dialect_enum(dialect, use->name);
  if (!enumeration && !binding.op)
    enumeration = dialect_enum(model_dialect_with(judge->model, use->name), use->name);
  judge->subject = text_format(judge->arena, "%s.%s", dialect->name, use->name);
  if (use->is_adaptive)
    judge->check->adaptive += !use->tentative || binding.op;
  else if (enumeration)
    judge_enum_case(judge, enumeration);
  else if (!binding.op)
    report_unknown(judge, dialect);
  else if (use->form == FORM_CALL && binding.is_known)
    judge_arguments(judge, &binding);
}
