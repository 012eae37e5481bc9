// MLIR ops: their syntax, and their arguments beside those of their intrinsic.
#include "check/uses/use_check.h"

#include "support/suggest.h"
#include "syntax/print.h"

enum { MOST_ATTRIBUTES = 256 };

// Returns whether the count is right, or cannot be told.
static bool judge_operand_count(const Judge *judge, const OpReading *reading) {
  const Op *op = reading->format->op;
  int wanted = 0;
  VEC_FOR (argument, &op->arguments) {
    if (op_value_is_open(argument))
      return true;
    wanted += !argument->is_attribute;
  }
  if (reading->operand_count < 0 || reading->operand_count == wanted)
    return true;
  report_site(judge, RULE_OPERANDS, NULL, "%s takes %d operand%s, not %d; it is written `%s`",
              op->name, wanted, wanted == 1 ? "" : "s", reading->operand_count,
              op_usage(judge->arena, reading->format, USAGE_SHORT));
  return false;
}

// The untyped list of the mfma ops is the intrinsic's own. MLIR takes one of any length, so a wrong
// length is no fault of syntax.
static void judge_syntax(const Judge *judge, const OpReading *reading) {
  const Format *format = reading->format;
  Parse parse = reading->parse;
  if (subject_has_list(judge->site->subject)) {
    format = format_of(judge->arena, format->facts, format->op, &format->op->arguments,
                       format->is_generic);
    parse = op_parse(judge->arena, format, &reading->text);
  }
  if (parse.readings.count)
    return;
  UsageDetail detail = USAGE_SHORT;
  VEC_FOR (name, &judge->site->statement->entries) {
    int field = format_attribute(format, slice_of(*name));
    if (field >= 0 && !format->fields.items[field].bits)
      detail = USAGE_FULL;
  }
  report_site(judge, RULE_SYNTAX, NULL, "%s does not parse: %s; it is written `%s`",
              format->op->name, parse.problem, op_usage(judge->arena, format, detail));
}

static const SiteArgument *argument_for(const Site *site, const OpCall *made, size_t param) {
  const Subject *subject = site->subject;
  const OpValue *value = op_argument_for(subject->op, made, param);
  VEC_FOR (slot, &subject->slots)
    if (slot->value == value &&
        (!slot->is_from_list || slot->param == &made->intrinsic->params.items[param]))
      return &site->arguments.items[slot - subject->slots.items];
  return NULL;
}

// Returns false unless the op is one call of an intrinsic.
static bool judge_op_call(Judge *judge, const Op *op) {
  const Site *site = judge->site;
  const OpCall *made = op->calls.items;
  if (op->calls.count != 1 || !made->intrinsic)
    return false;
  IntrinsicCall call = call_of(judge->arena, made->intrinsic);
  int open = op_call_open_position(op, made);
  bool is_plain = made->understood && !made->hand_written;
  bool is_one_list = is_plain && open == 0 && made->arguments.count == 1;
  // An op that does not line up with its intrinsic is the tree's fault.
  bool lines_up = is_one_list ||
                  (made->understood && open < 0 && made->arguments.count == call.arguments.count);
  judge->is_unmodelled =
      !is_plain || !lines_up || op->has_verifier || is_unmodelled(judge->model, made->intrinsic);
  if (is_plain && call.results.count == 1 && site->results && site->results->count == 1)
    call.results.items[0] = site->results->items->type;
  if (site->arguments.count != site->subject->slots.count) {
    if (is_one_list)
      call.arguments = site->arguments;
  } else if (lines_up) {
    for (size_t i = 0; i < call.arguments.count; ++i) {
      const SiteArgument *argument = argument_for(site, made, i);
      if (argument)
        call.arguments.items[i] = *argument;
      if (!is_plain)
        call.arguments.items[i].type = (WrittenType){0};
    }
  }
  judge_call(judge, &call, &(Types){0});
  return true;
}

// How many typos to allow. A short name turns into another word with fewer.
static size_t nearness(const char *name) {
  size_t size = strlen(name);
  return size <= 2 ? 0 : size <= 4 ? 1 : size < 10 ? 2 : 3;
}

// Returns false if the name looks like a typo of a known one.
static bool judge_attribute(const Judge *judge, const Op *op, const char *name) {
  if (strchr(name, '.') || op_value_index(&op->arguments, name) >= 0)
    return true;
  const char *meant = NULL;
  size_t least = SIZE_MAX;
  VEC_FOR (argument, &op->arguments) {
    size_t limit = nearness(argument->name);
    size_t distance = edit_distance(name, argument->name, limit);
    if (argument->is_attribute && distance <= limit && distance < least &&
        !strings_contain(&judge->site->statement->entries, argument->name))
      meant = argument->name, least = distance;
  }
  if (meant)
    report_site(judge, RULE_ATTRIBUTE, name, "%s has no attribute '%s'; did you mean '%s'?",
                op->name, name, meant);
  return !meant;
}

void judge_op(Judge *judge) {
  const Site *site = judge->site;
  const Op *op = find_used_op(judge);
  if (!op || site->form == FORM_NAME)
    return;
  const Strings *entries = &site->statement->entries;
  bool has_typo = false;
  for (size_t i = 0; i < entries->count && i < MOST_ATTRIBUTES; ++i)
    has_typo |= !judge_attribute(judge, op, entries->items[i]);
  if (site->op->is_faulty) {
    if (!judge_operand_count(judge, site->op))
      return;
    if (!site->pattern && !has_typo)
      judge_syntax(judge, site->op);
  }
  judge->is_unmodelled = true;
  if (!judge_op_call(judge, op) && !judge_matrix_op(judge))
    judge_chip_op(judge, op);
}
