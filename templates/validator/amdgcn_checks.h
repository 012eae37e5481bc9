/* Judges a call's values, chip and operand bundles by the tables in amdgcn_rule_tables.h. The C API
 * and the MLIR dialect both include this file, which is the same for every LLVM. All of it is
 * static, so that neither exports it. Compiles as C99 and as C++17. */
#ifndef ROCDL_BINDGEN_AMDGCN_CHECKS_H
#define ROCDL_BINDGEN_AMDGCN_CHECKS_H

/* First, or a linter would see only the copy that lies beside the generated tables. */
#include "amdgcn_rules.h"

#include "amdgcn_rule_tables.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#ifdef __GNUC__
__attribute__((format(printf, 4, 5)))
#endif
static bool refuse(amdgcn_verdict *verdict, amdgcn_fault fault, int operand, const char *format,
                   ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(verdict->reason, sizeof verdict->reason, format, arguments);
  va_end(arguments);
  verdict->fault = fault;
  verdict->operand = operand;
  return false;
}

static bool is_fixed(amdgcn_type type) {
  return type.kind >= AMDGCN_TYPE_INTEGER && type.kind <= AMDGCN_TYPE_TOKEN;
}

/* What is not known fits anything. */
static bool can_be_equal(amdgcn_type left, amdgcn_type right) {
  return !is_fixed(left) || !is_fixed(right) ||
         (left.kind == right.kind && left.lanes == right.lanes &&
          (left.kind != AMDGCN_TYPE_INTEGER || left.bits == right.bits) &&
          (left.kind != AMDGCN_TYPE_POINTER || left.address_space == right.address_space));
}

/*--- Values ---*/

/* The low bits of the value, read as signed or as unsigned. */
static int64_t narrow(int64_t value, unsigned bits, bool is_signed) {
  if (bits == 0 || bits >= 63)
    return value;
  int64_t size = INT64_C(1) << bits;
  int64_t low = (int64_t)((uint64_t)value & (uint64_t)(size - 1));
  return is_signed && low >= size / 2 ? low - size : low;
}

static bool is_within(const amdgcn_range *ranges, size_t count, int64_t value) {
  for (size_t i = 0; i < count; ++i)
    if (ranges[i].min <= value && value <= ranges[i].max)
      return true;
  return false;
}

/* A chip that the tables lack gets the marks' final NUL, which says nothing. */
static size_t column_of(const amdgcn_chip *chip) {
  size_t column = 0;
  while (chip_names[column] && strcmp(chip_names[column], chip->name) != 0)
    ++column;
  return column;
}

static amdgcn_value_verdict judge_in_column(const kind_rule *rule, int64_t value, size_t column,
                                            const char **reason) {
  amdgcn_value_verdict worst = AMDGCN_VALUE_LEGAL;
  for (const value_fault *fault = rule->faults; fault->marks; ++fault) {
    char mark = fault->marks[column];
    amdgcn_value_verdict found = mark == MARK_REFUSED       ? AMDGCN_VALUE_REFUSED
                                 : mark == MARK_MEANINGLESS ? AMDGCN_VALUE_MEANINGLESS
                                                            : AMDGCN_VALUE_LEGAL;
    int64_t bits = narrow((int64_t)((uint64_t)value >> fault->low), fault->width, false);
    if (found > worst && is_within(&fault->values, 1, bits)) {
      worst = found;
      *reason = fault->reason;
    }
  }
  return worst;
}

/* With a null chip, the best verdict of any. */
static amdgcn_value_verdict judge_value(const kind_rule *rule, int64_t value,
                                        const amdgcn_chip *chip, const char **reason) {
  *reason = NULL;
  amdgcn_value_verdict best = judge_in_column(rule, value, chip ? column_of(chip) : 0, reason);
  for (size_t column = 0; !chip && chip_names[column]; ++column) {
    const char *why = NULL;
    amdgcn_value_verdict found = judge_in_column(rule, value, column, &why);
    if (found < best) {
      best = found;
      *reason = why;
    }
  }
  return best;
}

static bool check_kind(const amdgcn_call *call, int param, amdgcn_verdict *verdict) {
  const amdgcn_operand *declared = &call->intrinsic->params[param];
  const amdgcn_value *given = &call->operands[param];
  const kind_rule *rule = &kind_rules[declared->kind->id];
  if (rule->address_spaces && given->type.kind == AMDGCN_TYPE_POINTER &&
      !is_within(rule->address_spaces, rule->address_space_count, given->type.address_space))
    return refuse(verdict, AMDGCN_FAULT_TYPE, param, "%s cannot be in address space %u",
                  declared->name, given->type.address_space);
  if (!given->is_constant)
    return true;
  const char *reason;
  int64_t value = narrow(given->constant, declared->type.bits, rule->is_signed);
  if (judge_value(rule, value, call->chip, &reason) == AMDGCN_VALUE_REFUSED)
    return refuse(verdict, AMDGCN_FAULT_RANGE, param, "%s = %lld %s", declared->name,
                  (long long)given->constant, reason);
  if (reason && !verdict->warning) {
    verdict->warned_operand = param;
    verdict->warning = reason;
  }
  return true;
}

static bool check_kinds(const amdgcn_call *call, amdgcn_verdict *verdict) {
  for (size_t i = 0; i < call->intrinsic->param_count && i < call->operand_count; ++i)
    if (call->intrinsic->params[i].kind && !check_kind(call, (int)i, verdict))
      return false;
  return true;
}

static bool check_channels(const amdgcn_call *call, amdgcn_verdict *verdict) {
  int param = call_rules[call->intrinsic->id]->channels;
  if (param < 0 || !is_fixed(call->results[0]))
    return true;
  unsigned channels = 0, lanes = call->results[0].lanes ? call->results[0].lanes : 1;
  for (uint32_t mask = (uint32_t)call->operands[param].constant; mask; mask >>= 1)
    channels += mask & 1;
  return channels <= lanes ||
         refuse(verdict, AMDGCN_FAULT_GROUP, param, "%s selects %u channels, but the result has %u",
                call->intrinsic->params[param].name, channels, lanes);
}

static bool check_clashes(const amdgcn_call *call, amdgcn_verdict *verdict) {
  bool holds = true;
  for (const clash_part *part = call_rules[call->intrinsic->id]->clashes; part && part->param >= 0;
       ++part) {
    holds = holds && is_within(&part->values, 1, (uint32_t)call->operands[part->param].constant) &&
            !(part->without_struct && call->result_count && !is_fixed(call->results[0]));
    if (holds && part->reason)
      return refuse(verdict, AMDGCN_FAULT_GROUP, part->param, "%s", part->reason);
    holds = holds || part->reason;
  }
  return true;
}

static bool check_values(const amdgcn_call *call, amdgcn_verdict *verdict) {
  return check_kinds(call, verdict) && check_channels(call, verdict) &&
         check_clashes(call, verdict);
}

/*--- Chips ---*/

static char mark_on(const wave_marks *marks, const amdgcn_chip *chip, unsigned wave) {
  return ((wave ? wave : chip->default_wave) == 32 ? marks->wave32
                                                   : marks->wave64)[column_of(chip)];
}

static bool fits_form(const amdgcn_call *call, const call_form *form) {
  for (size_t i = 0; i < form->type_count; ++i) {
    const chosen_type *chosen = &form->types[i];
    amdgcn_type given =
        chosen->is_result ? call->results[chosen->index] : call->operands[chosen->index].type;
    if (!can_be_equal(given, chosen->type))
      return false;
  }
  return true;
}

static bool may_fold(const amdgcn_call *call) {
  for (size_t i = 0; i < call->intrinsic->param_count && i < call->operand_count; ++i)
    if (!call->intrinsic->params[i].immediate && call->operands[i].is_constant)
      return true;
  return false;
}

static char mark_of_form(const amdgcn_call *call, const call_form *form) {
  char mark = mark_on(form->marks, call->chip, call->wave);
  return mark == MARK_REFUSED && form->folds && may_fold(call) ? (char)0 : mark;
}

/* With a type that is not known, several forms may fit. The call then runs if one of them does, and
 * is refused if all are. */
static char mark_of_call(const amdgcn_call *call, const call_rule *rule) {
  size_t fitting = 0, refused = 0;
  for (size_t i = 0; i < rule->form_count; ++i) {
    if (!fits_form(call, &rule->forms[i]))
      continue;
    char mark = mark_of_form(call, &rule->forms[i]);
    if (mark == MARK_RUNS)
      return mark;
    ++fitting;
    refused += mark == MARK_REFUSED;
  }
  if (!fitting && rule->other_types)
    return mark_of_form(call, rule->other_types);
  return fitting && refused == fitting ? MARK_REFUSED : 0;
}

/* Takes a call with a chip. */
static bool check_availability(const amdgcn_call *call, amdgcn_verdict *verdict) {
  const call_rule *rule = call_rules[call->intrinsic->id];
  if (rule->gate && mark_on(rule->gate, call->chip, call->wave) == MARK_REFUSED)
    return refuse(verdict, AMDGCN_FAULT_TARGET, -1, "%s does not have it", call->chip->name);
  /* The back end drops a call that selects no channel. */
  if (rule->channels >= 0 && !call->operands[rule->channels].constant)
    return true;
  char mark = mark_of_call(call, rule);
  if (mark == MARK_REFUSED)
    return refuse(verdict, AMDGCN_FAULT_TARGET, -1, "%s does not have it%s", call->chip->name,
                  call->intrinsic->overload_count ? " with these types" : "");
  verdict->chip_judged = mark == MARK_RUNS;
  return true;
}

/*--- Operand bundles ---*/

static const bundle_rule *find_bundle_rule(const char *tag) {
  for (const bundle_rule *rule = bundle_rules; rule->tag; ++rule)
    if (strcmp(rule->tag, tag) == 0)
      return rule;
  return NULL;
}

static size_t count_bundles(const amdgcn_call *call, const char *tag) {
  size_t count = 0;
  for (size_t i = 0; i < call->bundle_count; ++i)
    count += call->bundles[i].tag && strcmp(call->bundles[i].tag, tag) == 0;
  return count;
}

static bool is_of_kind(bundle_operand_kind kind, const amdgcn_value *value) {
  amdgcn_type_kind wanted = kind == BUNDLE_POINTER ? AMDGCN_TYPE_POINTER
                            : kind == BUNDLE_TOKEN ? AMDGCN_TYPE_TOKEN
                                                   : AMDGCN_TYPE_INTEGER;
  return (kind != BUNDLE_CONSTANT || value->is_constant) &&
         (kind == BUNDLE_ANY || !is_fixed(value->type) ||
          (value->type.kind == wanted && !value->type.lanes));
}

static bool check_bundle_operand(const bundle_rule *rule, size_t index, const amdgcn_value *given,
                                 amdgcn_verdict *verdict) {
  static const char *const descriptions[] = {"", "a pointer", "an integer", "an integer constant",
                                             "a token"};
  bundle_operand wanted = rule->operands[index];
  if (!is_of_kind(wanted.kind, given))
    return refuse(verdict, AMDGCN_FAULT_BUNDLE, -1, "operand %zu of '%s' must be %s", index,
                  rule->tag, descriptions[wanted.kind]);
  if (wanted.widest && given->type.kind == AMDGCN_TYPE_INTEGER && given->type.bits > wanted.widest)
    return refuse(verdict, AMDGCN_FAULT_BUNDLE, -1, "operand %zu of '%s' may have at most %u bits",
                  index, rule->tag, wanted.widest);
  return true;
}

/* Reads only the call's bundles. */
static bool check_bundle(const amdgcn_call *call, const amdgcn_bundle *bundle,
                         const bundle_rule *rule, amdgcn_verdict *verdict) {
  size_t count = bundle->operand_count;
  if (rule->once && count_bundles(call, rule->tag) > 1)
    return refuse(verdict, AMDGCN_FAULT_BUNDLE, -1, "'%s' may appear only once", rule->tag);
  if (count < rule->least || (count > rule->most && !rule->takes_more)) {
    size_t limit = count < rule->least ? rule->least : rule->most;
    bool is_exact = rule->least == rule->most && !rule->takes_more;
    const char *bound = is_exact ? "" : count < limit ? "at least " : "at most ";
    return refuse(verdict, AMDGCN_FAULT_BUNDLE, -1, "'%s' takes %s%zu operand%s, not %zu",
                  rule->tag, bound, limit, limit == 1 ? "" : "s", count);
  }
  for (size_t i = 0; i < count && i < rule->most; ++i)
    if (!check_bundle_operand(rule, i, &bundle->operands[i], verdict))
      return false;
  return true;
}

#endif
