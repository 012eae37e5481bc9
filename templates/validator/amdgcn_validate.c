/* The part of the C API that validates a call. To the checks that it shares with the MLIR dialect,
 * it adds those of the signature and the variants. This file is the same for every LLVM. */
#include "amdgcn_checks.h"

#include <stdio.h>
#include <string.h>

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
