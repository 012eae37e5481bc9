/* Judges a call of an intrinsic by the tables in amdgcn_rule_tables.h. This file is the same for
 * every LLVM, and for the C tables and the MLIR dialect. It compiles as C99 and as C++17.
 *
 * The first part has the rules that both apply: values, chips and operand bundles. It is all
 * static, so a dialect includes it, with AMDGCN_RULES_ONLY defined, and exports none of it. The
 * second part is the C API, which also checks what a dialect leaves to its ops' definitions. */
#include "amdgcn_rule_tables.h"
#include "amdgcn_rules.h"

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

#ifndef AMDGCN_RULES_ONLY

/*--- Types ---*/

amdgcn_type amdgcn_make_type(amdgcn_type_kind kind, unsigned bits, unsigned lanes) {
  amdgcn_type type = {"", kind, bits, lanes, 0, -1};
  return type;
}

amdgcn_type amdgcn_make_pointer(unsigned address_space) {
  amdgcn_type type = {"", AMDGCN_TYPE_POINTER, 0, 0, address_space, -1};
  return type;
}

/* An overloaded type's name says what it admits: "anyint", "anyvectorfloat". */
static bool admits(const char *name, amdgcn_type type) {
  bool wants_vector = strstr(name, "vector") != NULL;
  if (wants_vector ? !type.lanes : type.lanes && (strstr(name, "scalar") || strstr(name, "ptr")))
    return false;
  if (strstr(name, "int"))
    return type.kind == AMDGCN_TYPE_INTEGER;
  if (strstr(name, "float"))
    return type.kind >= AMDGCN_TYPE_HALF && type.kind <= AMDGCN_TYPE_DOUBLE;
  return !strstr(name, "ptr") || type.kind == AMDGCN_TYPE_POINTER;
}

typedef struct type_name {
  char text[64];
} type_name;

static const char *spell(amdgcn_type type, type_name *name) {
  static const char *const plain[] = {"unknown", "",    "half",     "bfloat", "float",
                                      "double",  "ptr", "metadata", "token"};
  char scalar[32];
  if (type.kind == AMDGCN_TYPE_INTEGER)
    snprintf(scalar, sizeof scalar, "i%u", type.bits);
  else if (type.kind == AMDGCN_TYPE_POINTER && type.address_space)
    snprintf(scalar, sizeof scalar, "ptr addrspace(%u)", type.address_space);
  else
    snprintf(scalar, sizeof scalar, "%s", plain[is_fixed(type) ? (int)type.kind : 0]);
  if (type.lanes)
    snprintf(name->text, sizeof name->text, "<%u x %s>", type.lanes, scalar);
  else
    snprintf(name->text, sizeof name->text, "%s", scalar);
  return name->text;
}

/*--- The signature. A place counts the results first, then the parameters. ---*/

static size_t place_count(const amdgcn_intrinsic *intrinsic) {
  size_t count = intrinsic->param_count;
  bool variadic = count && intrinsic->params[count - 1].type.kind == AMDGCN_TYPE_VARARG;
  return intrinsic->result_count + count - (variadic ? 1 : 0);
}

static int param_at(const amdgcn_call *call, size_t place) {
  return place < call->result_count ? -1 : (int)(place - call->result_count);
}

static const amdgcn_operand *declared_at(const amdgcn_call *call, size_t place) {
  int param = param_at(call, place);
  return param < 0 ? &call->intrinsic->results[place] : &call->intrinsic->params[param];
}

static amdgcn_type given_at(const amdgcn_call *call, size_t place) {
  int param = param_at(call, place);
  return param < 0 ? call->results[place] : call->operands[param].type;
}

static bool check_counts(const amdgcn_call *call, amdgcn_verdict *verdict) {
  const amdgcn_intrinsic *intrinsic = call->intrinsic;
  size_t least = place_count(intrinsic) - intrinsic->result_count;
  bool variadic = least < intrinsic->param_count;
  if (variadic ? call->operand_count < least : call->operand_count != least)
    return refuse(verdict, AMDGCN_FAULT_COUNT, -1, "it takes %s%zu operand%s, not %zu",
                  variadic ? "at least " : "", least, least == 1 ? "" : "s", call->operand_count);
  if (call->result_count != intrinsic->result_count)
    return refuse(verdict, AMDGCN_FAULT_COUNT, -1, "it has %zu result%s, not %zu",
                  intrinsic->result_count, intrinsic->result_count == 1 ? "" : "s",
                  call->result_count);
  return true;
}

static amdgcn_type type_tied_to(const amdgcn_call *call, amdgcn_type tied) {
  for (size_t place = 0; place < place_count(call->intrinsic); ++place) {
    amdgcn_type declared = declared_at(call, place)->type;
    if (declared.kind == AMDGCN_TYPE_OVERLOADED && declared.overload == tied.overload)
      return given_at(call, place);
  }
  return tied;
}

static bool check_types(const amdgcn_call *call, amdgcn_verdict *verdict) {
  for (size_t place = 0; place < place_count(call->intrinsic); ++place) {
    const amdgcn_operand *declared = declared_at(call, place);
    bool is_open = declared->type.kind == AMDGCN_TYPE_OVERLOADED;
    amdgcn_type given = given_at(call, place);
    amdgcn_type wanted = declared->type.kind == AMDGCN_TYPE_MATCH
                             ? type_tied_to(call, declared->type)
                             : declared->type;
    type_name wanted_name, given_name;
    if (is_open ? is_fixed(given) && !admits(wanted.name, given) : !can_be_equal(wanted, given))
      return refuse(verdict, AMDGCN_FAULT_TYPE, param_at(call, place), "%s must be %s, not %s",
                    declared->name, is_open ? wanted.name : spell(wanted, &wanted_name),
                    spell(given, &given_name));
  }
  return true;
}

/*--- Immediates ---*/

static bool check_immediate(const amdgcn_operand *declared, const amdgcn_value *given, int param,
                            amdgcn_verdict *verdict) {
  if (!given->is_constant)
    return refuse(verdict, AMDGCN_FAULT_NOT_CONSTANT, param, "%s must be a constant",
                  declared->name);
  if (declared->type.kind != AMDGCN_TYPE_INTEGER)
    return true;
  long long value = given->constant;
  int64_t as_signed = narrow(value, declared->type.bits, true);
  int64_t as_unsigned = narrow(value, declared->type.bits, false);
  if (value != as_signed && value != as_unsigned)
    return refuse(verdict, AMDGCN_FAULT_RANGE, param, "%s is an %s, which cannot hold %lld",
                  declared->name, declared->type.name, value);
  const amdgcn_range *ranges = declared->ranges ? declared->ranges
                               : declared->role ? declared->role->values
                                                : NULL;
  size_t count = declared->ranges ? declared->range_count : 1;
  if (!ranges || is_within(ranges, count, as_signed) || is_within(ranges, count, as_unsigned))
    return true;
  return refuse(verdict, AMDGCN_FAULT_RANGE, param, "%s must be %s %lld to %lld, not %lld",
                declared->name, count == 1 ? "from" : "one of its values from",
                (long long)ranges[0].min, (long long)ranges[count - 1].max, value);
}

static bool check_immediates(const amdgcn_call *call, amdgcn_verdict *verdict) {
  const amdgcn_intrinsic *intrinsic = call->intrinsic;
  for (size_t i = 0; i < intrinsic->param_count && i < call->operand_count; ++i)
    if (intrinsic->params[i].immediate &&
        !check_immediate(&intrinsic->params[i], &call->operands[i], (int)i, verdict))
      return false;
  return true;
}

amdgcn_value_verdict amdgcn_judge_value(const amdgcn_kind *kind, int64_t value,
                                        const amdgcn_chip *chip, const char **reason) {
  const char *why = NULL;
  amdgcn_value_verdict found =
      kind ? judge_value(&kind_rules[kind->id], value, chip, &why) : AMDGCN_VALUE_LEGAL;
  if (reason)
    *reason = why;
  return found;
}

/*--- The bundles that an intrinsic takes ---*/

static bool is_listed(const char *const *names, const amdgcn_intrinsic *intrinsic) {
  for (; *names; ++names)
    if (strcmp(*names, intrinsic->name) == 0)
      return true;
  return false;
}

static bool may_carry(const amdgcn_intrinsic *intrinsic, const bundle_rule *rule) {
  return !is_listed(rule->not_on, intrinsic) &&
         (is_listed(rule->carriers, intrinsic) ||
          (rule->on_convergent && (intrinsic->flags & AMDGCN_CONVERGENT)));
}

static bool check_bundles(const amdgcn_call *call, amdgcn_verdict *verdict) {
  for (size_t i = 0; i < call->bundle_count; ++i) {
    const char *tag = call->bundles[i].tag ? call->bundles[i].tag : "";
    const bundle_rule *rule = find_bundle_rule(tag);
    if (!rule || !may_carry(call->intrinsic, rule))
      return refuse(verdict, AMDGCN_FAULT_BUNDLE, -1, "it takes no '%s' bundle", tag);
    if (!check_bundle(call, &call->bundles[i], rule, verdict))
      return false;
  }
  for (const bundle_rule *rule = bundle_rules; rule->tag; ++rule)
    if (is_listed(rule->required_on, call->intrinsic) && !count_bundles(call, rule->tag))
      return refuse(verdict, AMDGCN_FAULT_BUNDLE, -1, "it needs a '%s' bundle", rule->tag);
  return true;
}

/*--- Variants ---*/

static const amdgcn_variant *next_of(const amdgcn_intrinsic *intrinsic, const amdgcn_chip *chip,
                                     unsigned wave, const amdgcn_variant *previous) {
  do
    previous = amdgcn_next_variant(chip, wave, previous);
  while (previous && previous->id != intrinsic->id);
  return previous;
}

static const amdgcn_immediate *find_unmet_immediate(const amdgcn_call *call,
                                                    const amdgcn_variant *variant) {
  for (size_t i = 0; i < variant->immediate_count; ++i) {
    const amdgcn_immediate *required = &variant->immediates[i];
    if (narrow(call->operands[required->param].constant, variant->params[required->param].bits,
               false) != required->value)
      return required;
  }
  return NULL;
}

static amdgcn_type variant_type_at(const amdgcn_call *call, const amdgcn_variant *variant,
                                   size_t place) {
  int param = param_at(call, place);
  return param < 0 ? variant->results[place] : variant->params[param];
}

/* The first place whose type the variant does not take, or -1. */
static int find_misfit(const amdgcn_call *call, const amdgcn_variant *variant) {
  for (size_t place = 0; place < place_count(call->intrinsic); ++place) {
    bool fits = can_be_equal(variant_type_at(call, variant, place), given_at(call, place));
    for (size_t i = 0; i < variant->alternative_count; ++i)
      fits = fits || ((int)variant->alternatives[i].param == param_at(call, place) &&
                      can_be_equal(variant->alternatives[i].type, given_at(call, place)));
    if (!fits)
      return (int)place;
  }
  return -1;
}

/* The format immediate that decides the operand's type, or null. */
static const amdgcn_immediate *find_format(const amdgcn_call *call, const amdgcn_variant *variant,
                                           const amdgcn_role *role) {
  for (size_t i = 0; role->group && i < variant->immediate_count; ++i) {
    const amdgcn_role *other = call->intrinsic->params[variant->immediates[i].param].role;
    if (strcmp(other->kind, "format") == 0 && other->group &&
        strcmp(other->group, role->group) == 0)
      return &variant->immediates[i];
  }
  return NULL;
}

static bool explain_misfit(const amdgcn_call *call, const amdgcn_variant *nearest,
                           amdgcn_verdict *verdict) {
  const amdgcn_operand *params = call->intrinsic->params;
  const char *chip = (call->chip ? call->chip : nearest->chips[0])->name;
  const amdgcn_immediate *unmet = find_unmet_immediate(call, nearest);
  if (unmet)
    return refuse(verdict, AMDGCN_FAULT_RANGE, (int)unmet->param, "on %s, %s must be %lld", chip,
                  params[unmet->param].name, (long long)unmet->value);
  size_t place = (size_t)find_misfit(call, nearest);
  const amdgcn_operand *declared = declared_at(call, place);
  const char *wanted = variant_type_at(call, nearest, place).name;
  const amdgcn_immediate *format = find_format(call, nearest, declared->role);
  type_name given;
  spell(given_at(call, place), &given);
  if (format)
    return refuse(verdict, AMDGCN_FAULT_GROUP, param_at(call, place),
                  "with %s = %lld, %s must be %s, not %s", params[format->param].name,
                  (long long)format->value, declared->name, wanted, given.text);
  return refuse(verdict, AMDGCN_FAULT_VARIANT, param_at(call, place),
                "on %s in wave%u, %s must be %s, not %s", chip, nearest->wave, declared->name,
                wanted, given.text);
}

static bool check_target(const amdgcn_call *call, amdgcn_verdict *verdict) {
  const amdgcn_chip *chip = call->chip;
  bool has_wave = call->wave == 32   ? !chip || chip->wave32
                  : call->wave == 64 ? !chip || chip->wave64
                                     : !call->wave;
  if (!has_wave)
    return refuse(verdict, AMDGCN_FAULT_TARGET, -1, "%s has no wave%u",
                  chip ? chip->name : "AMDGPU", call->wave);
  if (chip && !check_availability(call, verdict))
    return false;
  if ((chip && !chip->variants_known) || !next_of(call->intrinsic, NULL, 0, NULL))
    return true;

  const amdgcn_variant *nearest = NULL, *variant = NULL;
  while ((variant = next_of(call->intrinsic, chip, call->wave, variant))) {
    bool has_immediates = !find_unmet_immediate(call, variant);
    if (has_immediates && find_misfit(call, variant) < 0) {
      verdict->variant = variant;
      verdict->chip_judged = chip != NULL;
      return true;
    }
    if (!nearest || has_immediates)
      nearest = variant;
  }
  if (nearest) {
    verdict->chip_judged = false;
    return explain_misfit(call, nearest, verdict);
  }
  return chip || refuse(verdict, AMDGCN_FAULT_TARGET, -1, "it has no wave%u form", call->wave);
}

bool amdgcn_validate(const amdgcn_call *call, amdgcn_verdict *verdict) {
  amdgcn_verdict unwanted;
  if (!verdict)
    verdict = &unwanted;
  verdict->fault = AMDGCN_FAULT_NONE;
  verdict->operand = -1;
  verdict->variant = NULL;
  verdict->reason[0] = '\0';
  verdict->chip_judged = false;
  verdict->warned_operand = -1;
  verdict->warning = NULL;
  if (!call->intrinsic)
    return refuse(verdict, AMDGCN_FAULT_INTRINSIC, -1, "there is no such intrinsic");
  return check_counts(call, verdict) && check_types(call, verdict) &&
         check_immediates(call, verdict) && check_bundles(call, verdict) &&
         check_target(call, verdict) && check_values(call, verdict);
}

#endif
