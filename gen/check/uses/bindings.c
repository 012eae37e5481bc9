// Python's bindings of ops and enums.
#include "check/uses/use_check.h"

#include "support/suggest.h"

static void report_unknown(const Judge *judge, const Dialect *dialect) {
  const char *name = judge->site->name;
  if (judge->site->is_tentative || strings_contain(&dialect->cpp_names, name))
    return;
  VEC_FOR (pattern, &judge->model->use_facts.python_names)
    if (regex_match(*pattern, name))
      return;
  Strings known = {0};
  VEC_FOR (op, &dialect->ops) {
    VEC_PUSH(judge->arena, &known, python_function_name(judge->arena, *op));
    VEC_PUSH(judge->arena, &known, (*op)->cpp_class);
  }
  report_site(judge, RULE_UNKNOWN_NAME, NULL, "the bindings of %s have no %s%s", dialect->name,
              name, suggest_hint(judge->arena, name, &known));
}

static void judge_number(const Judge *judge, const Op *op, const PythonParameter *parameter,
                         KnownValue value) {
  const OpEnum *enumeration = op_value_enum(parameter->value);
  if (!parameter->value->is_attribute)
    report_site(judge, RULE_OPERANDS, parameter->name, "%s of %s takes %s, not a number",
                parameter->name, judge->subject, parameter->is_result ? "a type" : "a value");
  else if (enumeration && enumeration->mnemonic)
    report_site(judge, RULE_IMMEDIATE, parameter->name, "%s of %s takes a %s, not a number",
                parameter->name, judge->subject, enumeration->name);
  const Intrinsic *intrinsic = op->calls.count == 1 ? op->calls.items->intrinsic : NULL;
  for (size_t i = 0; intrinsic && !enumeration && i < intrinsic->params.count; ++i)
    if (parameter->value->is_attribute &&
        op_argument_for(op, op->calls.items, i) == parameter->value)
      judge_operand(judge, &intrinsic->params.items[i], i, (SiteArgument){.value = value},
                    TOOL_VERIFIER, &(Constants){0});
}

static void judge_arguments(const Judge *judge, const PythonBinding *binding) {
  PythonCall call = judge->site->python->call;
  if (call.problem) {
    report_site(judge, RULE_OPERANDS, NULL, "%s: %s; it is %s", judge->subject, call.problem,
                python_signature(judge->arena, binding));
    return;
  }
  for (size_t i = 0; i < binding->parameters.count; ++i)
    if (call.arguments[i] && call.arguments[i]->argument.value.kind == VALUE_INTEGER &&
        binding->parameters.items[i].value)
      judge_number(judge, binding->op, &binding->parameters.items[i],
                   call.arguments[i]->argument.value);
}

void judge_binding(Judge *judge) {
  const Site *site = judge->site;
  const Dialect *dialect = model_dialect(judge->model, site->dialect->name);
  PythonBinding binding = site->python->binding;
  // A dialect's module has the enums of the dialects that it includes too.
  const OpEnum *enumeration = dialect_enum(dialect, site->name);
  if (!enumeration && !binding.op)
    enumeration = dialect_enum(model_dialect_with(judge->model, site->name), site->name);
  judge->subject = text_format(judge->arena, "%s.%s", dialect->name, site->name);
  if (site->python->has_fallback)
    judge->check->with_fallback += !site->is_tentative || binding.op;
  else if (enumeration)
    judge_enum_case(judge, enumeration);
  else if (!binding.op)
    report_unknown(judge, dialect);
  else if (site->form == FORM_CALL && binding.is_known)
    judge_arguments(judge, &binding);
}
