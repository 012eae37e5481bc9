// MLIR ops: parses each, and lays its arguments beside those of its intrinsic.
#include "check/uses/use_check.h"

#include "support/suggest.h"
#include "syntax/mlir_type.h"
#include "syntax/parse.h"
#include "syntax/print.h"

enum { MOST_ATTRIBUTES = 256 };

static bool has_fixed_operands(const Op *op) {
  VEC_FOR (argument, &op->arguments)
    if (op_value_is_open(argument))
      return false;
  return true;
}

static const Format *format_for(const Judge *judge, const Op *op) {
  UseCheck *check = judge->check;
  bool is_generic = judge->use->form == FORM_GENERIC_OP;
  MapEntry *entry = map_entry_for(check->arena, &check->formats[is_generic], op);
  if (!entry->value)
    entry->value = format_of(check->arena, &judge->model->syntax, op, NULL, is_generic);
  return entry->value;
}

static bool has_function_type(const Format *format) {
  VEC_FOR (node, &format->nodes)
    if (node->kind == NODE_FUNCTION_TYPE)
      return true;
  return false;
}

// A pattern's line may end in the middle of a type.
static Type type_of(const Judge *judge, const Instance *instance, size_t field) {
  const Atom *type = &instance->fields.items[field].type;
  bool is_whole =
      !judge->use->check_lines.count || judge->use->complete || judge->use->has_function_type;
  return type->text && is_whole ? mlir_type_parse(judge->arena, slice_of(type->text)) : (Type){0};
}

static KnownValue value_of(const Judge *judge, const Instance *instance, size_t field) {
  const Atom *value = &instance->fields.items[field].value;
  if (value->is_known)
    return (KnownValue){VALUE_INTEGER, value->integer};
  VEC_FOR (operand, &judge->use->operands)
    if (value->text && operand->span.start == value->origin.start)
      return operand->value;
  return (KnownValue){0};
}

// Returns whether the count is right, or cannot be told.
static bool judge_operand_count(const Judge *judge, const Op *op, const Format *format) {
  const Use *use = judge->use;
  size_t wanted = 0;
  VEC_FOR (argument, &op->arguments)
    wanted += !argument->is_attribute;
  size_t given = wanted;
  if (has_function_type(format) && use->has_function_type)
    given = use->types.count;
  else if (use->complete && !use->check_lines.count)
    given = use->operands.count;
  if (given == wanted || !has_fixed_operands(op))
    return true;
  report_use(judge, RULE_OPERANDS, NULL, "%s takes %zu operand%s, not %zu; it is written `%s`",
             op->name, wanted, wanted == 1 ? "" : "s", given,
             op_usage(judge->arena, format, USAGE_SHORT));
  return false;
}

static void report_syntax(const Judge *judge, const Format *format, const char *problem) {
  UsageDetail detail = USAGE_SHORT;
  VEC_FOR (attribute, &judge->use->attributes) {
    int field = format_attribute(format, slice_of(attribute->name));
    if (field >= 0 && !format->fields.items[field].bits)
      detail = USAGE_FULL;
  }
  report_use(judge, RULE_SYNTAX, NULL, "%s does not parse: %s; it is written `%s`",
             format->op->name, problem, op_usage(judge->arena, format, detail));
}

// The untyped list of the mfma ops is the intrinsic's own.
static bool take_operand_list(const Judge *judge, const Format *format, Call *call) {
  const Use *use = judge->use;
  if (!has_function_type(format) || !use->has_function_type)
    return false;
  call->params.count = call->values.count = 0;
  for (size_t i = 0; i < use->types.count; ++i) {
    VEC_PUSH(judge->arena, &call->params, use->types.items[i].type);
    VEC_PUSH(judge->arena, &call->values,
             use->operands.count == use->types.count ? use->operands.items[i].value
                                                     : (KnownValue){0});
  }
  return true;
}

static void judge_op_call(const Judge *judge, const Instance *instance) {
  const Format *format = instance->format;
  const Op *op = format->op;
  const OpCall *made = op->calls.items;
  if (op->calls.count != 1 || !made->intrinsic)
    return;
  Call call = call_of(judge->arena, made->intrinsic);
  int open = op_call_open_position(op, made);
  bool is_plain = made->understood && !made->hand_written;
  if (is_plain && call.results.count == 1 && op->results.count == 1)
    call.results.items[0] = type_of(judge, instance, format->argument_count);
  if (is_plain && open == 0 && made->arguments.count == 1)
    take_operand_list(judge, format, &call);
  // An op that does not line up with its intrinsic is the tree's fault, and not its user's.
  else if (made->understood && open < 0 && made->arguments.count == call.params.count)
    for (size_t i = 0; i < call.params.count; ++i) {
      const OpValue *argument = op_argument_for(op, made, i);
      if (argument) {
        size_t field = (size_t)(argument - op->arguments.items);
        call.params.items[i] =
            is_plain && !argument->is_attribute ? type_of(judge, instance, field) : (Type){0};
        call.values.items[i] = value_of(judge, instance, field);
      }
    }
  judge_call(judge, &call, &(Types){0});
}

// How many typos to allow. A short name turns into another word with fewer.
static size_t nearness(const char *name) {
  size_t size = strlen(name);
  return size <= 2 ? 0 : size <= 4 ? 1 : size < 10 ? 2 : 3;
}

// Returns false if the name looks like a typo of a known one.
static bool judge_attribute(const Judge *judge, const Op *op, const UseAttribute *attribute) {
  if (strchr(attribute->name, '.') || op_value_index(&op->arguments, attribute->name) >= 0)
    return true;
  const char *meant = NULL;
  size_t least = SIZE_MAX;
  VEC_FOR (argument, &op->arguments) {
    size_t limit = nearness(argument->name);
    size_t distance = edit_distance(attribute->name, argument->name, limit);
    if (argument->is_attribute && distance <= limit && distance < least &&
        !use_attribute(judge->use, argument->name))
      meant = argument->name, least = distance;
  }
  if (meant)
    report_use(judge, RULE_ATTRIBUTE, attribute->name,
               "%s has no attribute '%s'; did you mean '%s'?", op->name, attribute->name, meant);
  return !meant;
}

void judge_op(Judge *judge) {
  const Use *use = judge->use;
  const Op *op = find_used_op(judge);
  if (!op || use->form == FORM_NAME)
    return;
  bool has_typo = false;
  for (size_t i = 0; i < use->attributes.count && i < MOST_ATTRIBUTES; ++i)
    has_typo |= !judge_attribute(judge, op, &use->attributes.items[i]);
  Arena *scratch = arena_create();
  const Format *format = format_for(judge, op);
  OpText text = op_text_of_use(scratch, judge->file, use);
  Parse parse = op_parse(scratch, format, &text);
  bool is_faulty = !parse.readings.count && format->is_understood && !op_text_has_region(&text);
  if (!is_faulty || judge_operand_count(judge, op, format)) {
    if (is_faulty && !text.is_pattern && !has_typo)
      report_syntax(judge, format, parse.problem);
    Instance instance = parse.readings.count == 1 ? parse.readings.items->instance
                                                  : instance_hidden(scratch, format);
    judge_op_call(judge, &instance);
    judge_matrix_op(judge, &instance);
    judge_chip_op(judge, op);
  }
  arena_destroy(scratch);
}
