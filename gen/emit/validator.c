#include "emit/validator.h"

#include "emit/context.h"
#include "emit/pool.h"
#include "model/operand_rules.h"
#include "verdict/verdict.h"

#include <string.h>

enum { WAVES = 2 };
enum { RUNS = '+', IS_REFUSED = '-', UNMARKED = '.', MEANS_NOTHING = 'w' };

typedef struct {
  Arena *arena;
  const Model *model;
  Context *context;
  Chips chips;                // Those that the LLVM has.
  size_t columns[MOST_CHIPS]; // The place among them of the chip with each index.
  Pool wave_marks, call_rules;
  Map by_grounds[2][2]; // From Grounds to a number in `wave_marks`, for each way of marking.
  Map lists, chosen_types, forms, clashes;
} ChipRules;

static char *filled(const ChipRules *rules, size_t rows, int mark) {
  size_t size = rows * rules->chips.count;
  return memset(ARENA_ARRAY(rules->arena, char, size + 1), mark, size);
}

// Takes a chip of the LLVM.
static char *mark_of(const ChipRules *rules, char *marks, const Chip *chip) {
  return marks + rules->columns[chip->index];
}

static json_t *fault_json(const ChipRules *rules, const KindFault *fault) {
  char *marks = filled(rules, 1, UNMARKED);
  VEC_FOR (chip, &fault->chips)
    if ((*chip)->in_llvm)
      *mark_of(rules, marks, *chip) =
          kind_acceptance(fault, *chip, false) == REFUSED ? IS_REFUSED : MEANS_NOTHING;
  json_t *json = json_object();
  json_put_int(json, "low", fault->low);
  json_put_int(json, "width", fault->width);
  // The least of all is no literal of C, and no operand with a kind is so wide.
  json_put_int(json, "min", fault->values.least == INT64_MIN ? -INT64_MAX : fault->values.least);
  json_put_int(json, "max", fault->values.most);
  json_put_text(json, "chips", marks);
  json_put_text(json, "reason", fault->reason);
  return json;
}

static json_t *kind_json(const ChipRules *rules, const OperandKind *kind) {
  json_t *json = json_object();
  json_put_int(json, "number", kind->number);
  json_put_bool(json, "signed", kind->is_signed);
  json_t *faults = json_put(json, "faults", json_array());
  VEC_FOR (fault, &kind->faults)
    json_push(faults, fault_json(rules, fault));
  bool is_refused = kind->refusal.by_llc == REFUSED;
  json_put(json, "address_spaces",
           context_intervals(is_refused ? &kind->address_spaces : &(Intervals){0}));
  json_put(json, "strings", json_texts(is_refused ? &kind->strings : &(Strings){0}));
  return json;
}

static ChipRules start_rules(const Emission *emission) {
  ChipRules rules = {emission->arena, emission->model, .context = emission->context};
  VEC_FOR (chip, &emission->model->chips)
    if ((*chip)->in_llvm) {
      rules.columns[(*chip)->index] = rules.chips.count;
      VEC_PUSH(rules.arena, &rules.chips, *chip);
    }
  return rules;
}

json_t *validator_kind_rules(const Emission *emission) {
  ChipRules rules = start_rules(emission);
  json_t *kinds = json_array();
  VEC_FOR (kind, &emission->model->kinds)
    json_push(kinds, kind_json(&rules, *kind));
  return kinds;
}

// The row of wave32, then that of wave64.
static void mark_target(const ChipRules *rules, char *marks, Target target, int mark) {
  *mark_of(rules, marks + (target.wave == 64 ? rules->chips.count : 0), target.chip) = (char)mark;
}

static json_t *marks_number(ChipRules *rules, const char *marks) {
  bool is_new;
  json_t *json = pool_object(rules->arena, &rules->wave_marks, slice_of(marks), &is_new);
  if (is_new) {
    json_put(json, "wave32", json_slice((Slice){marks, rules->chips.count}));
    json_put_text(json, "wave64", marks + rules->chips.count);
  }
  return json_object_get(json, "number");
}

// Thousands of intrinsics have equal rules. So each part is made once, and is then known by its
// address. The functions below lend their values.
typedef VEC(json_t *) Parts;

static json_t *shared_object(ChipRules *rules, Map *made, Slice key, bool *is_new) {
  MapEntry *entry = map_entry_copied(rules->arena, made, key);
  *is_new = !entry->value;
  if (*is_new)
    entry->value = json_keep(rules->arena, json_object());
  return entry->value;
}

static json_t *shared_list(ChipRules *rules, const Parts *parts) {
  Slice key = {parts->count ? (const char *)parts->items : "", parts->count * sizeof(json_t *)};
  MapEntry *entry = map_entry(rules->arena, &rules->lists, key);
  if (!entry->value) {
    entry->value = json_keep(rules->arena, json_array());
    VEC_FOR (part, parts)
      json_array_append(entry->value, *part);
  }
  return entry->value;
}

static json_t *chosen_type_json(ChipRules *rules, bool is_result, int index, Type type) {
  int key[] = {is_result, index, (int)type.kind, type.lanes, type.bits, type.address_space};
  bool is_new;
  json_t *json = shared_object(rules, &rules->chosen_types, SLICE_OF_BYTES(key), &is_new);
  if (is_new) {
    json_put_bool(json, "is_result", is_result);
    json_put_int(json, "index", index);
    json_put_text(json, "type", type_text(rules->arena, type));
    json_put(json, "type_info", context_type(rules->context, type));
  }
  return json;
}

static void add_chosen_types(ChipRules *rules, Parts *list, const Operands *operands,
                             bool are_results, const Types *overloads) {
  VEC_FOR (operand, operands) {
    if (operand->type.kind != TYPE_OVERLOADED)
      continue;
    Type type = type_resolve(operand->type, overloads);
    if (type_is_fixed(type))
      VEC_PUSH(rules->arena, list,
               chosen_type_json(rules, are_results, (int)(operand - operands->items), type));
  }
}

// With `refusals_only`, the marks do not say where it runs.
static json_t *marks_of_question(ChipRules *rules, const Question *question, bool refusals_only) {
  // The generated code cannot tell whether operands are uniform.
  bool may_refuse =
      refusals_only || !availability_folds_uniform(question->intrinsic, question->overloads);
  Inquiry inquiry = inquiry_of(rules->model, question);
  MapEntry *known = map_entry_copied(rules->arena, &rules->by_grounds[refusals_only][may_refuse],
                                     SLICE_OF_BYTES(inquiry.grounds));
  if (known->value)
    return known->value;
  char *marks = filled(rules, WAVES, UNMARKED);
  VEC_FOR (chip, &rules->chips)
    VEC_FOR (wave, &(*chip)->waves) {
      Verdict verdict = inquiry_on(&inquiry, (Target){*chip, *wave}).verdict;
      if (verdict == VERDICT_UNAVAILABLE && may_refuse)
        mark_target(rules, marks, (Target){*chip, *wave}, IS_REFUSED);
      else if (verdict == VERDICT_AVAILABLE && !refusals_only)
        mark_target(rules, marks, (Target){*chip, *wave}, RUNS);
    }
  return known->value = marks_number(rules, marks);
}

// A type that LLVM takes for an overloaded one, and that no form has.
static Types unlisted_overloads(Arena *arena, const Intrinsic *intrinsic) {
  Types types = {0};
  for (size_t i = 0; i < intrinsic->overloads.count; ++i)
    VEC_PUSH(arena, &types, type_vector(type_integer(1), INT16_MAX));
  return types;
}

static json_t *marks_of_form(ChipRules *rules, const Intrinsic *intrinsic,
                             const AvailabilityForm *form) {
  Types overloads = form == intrinsic->availability->other_types
                        ? unlisted_overloads(rules->arena, intrinsic)
                        : form->overloads;
  return marks_of_question(rules, &(Question){intrinsic, .overloads = &overloads}, false);
}

static json_t *form_json(ChipRules *rules, const Intrinsic *intrinsic,
                         const AvailabilityForm *form) {
  Parts types = {0};
  if (form->overloads.count) {
    add_chosen_types(rules, &types, &intrinsic->results, true, &form->overloads);
    add_chosen_types(rules, &types, &intrinsic->params, false, &form->overloads);
  }
  json_t *parts[] = {marks_of_form(rules, intrinsic, form), json_boolean(form->folds),
                     shared_list(rules, &types)};
  bool is_new;
  json_t *json = shared_object(rules, &rules->forms, SLICE_OF_BYTES(parts), &is_new);
  if (is_new) {
    json_object_set(json, "marks", parts[0]);
    json_object_set(json, "folds", parts[1]);
    json_object_set(json, "types", parts[2]);
  }
  return json;
}

// Where it is refused whatever its types and operands: it has no variant, or its TargetFeatures
// are not met.
static json_t *gate_json(ChipRules *rules, const Intrinsic *intrinsic) {
  if (intrinsic->variants.count)
    return marks_of_question(rules, &(Question){.intrinsic = intrinsic}, true);
  if (!intrinsic->target_features)
    return json_null();
  Types overloads = unlisted_overloads(rules->arena, intrinsic);
  return marks_of_question(
      rules, &(Question){intrinsic, .overloads = &overloads, .may_be_constant = true}, true);
}

// Null when it is no error, or when the intrinsic lacks one of its operands.
static json_t *clash_json(ChipRules *rules, const Intrinsic *intrinsic, const Clash *clash) {
  bool applies = clash->refusal.by_llc == REFUSED && clash->parts.count;
  Ints params = {0};
  VEC_FOR (part, &clash->parts) {
    VEC_PUSH(rules->arena, &params, intrinsic_param_index(intrinsic, part->operand));
    applies &= params.items[params.count - 1] >= 0;
  }
  if (!applies)
    return NULL;
  Buffer key = {.arena = rules->arena};
  buffer_append(&key, (const char *)&clash, sizeof clash);
  buffer_append(&key, (const char *)params.items, params.count * sizeof(int));
  MapEntry *entry = map_entry(rules->arena, &rules->clashes, buffer_slice(&key));
  if (entry->value)
    return entry->value;
  json_t *json = json_pack("{s:s, s:b, s:[]}", "reason", clash->reason, "without_struct",
                           clash->without_struct, "parts");
  VEC_FOR (part, &clash->parts)
    json_push(json_object_get(json, "parts"),
              json_pack("{s:i, s:I, s:I}", "param", params.items[part - clash->parts.items], "min",
                        (json_int_t)part->values.least, "max", (json_int_t)part->values.most));
  return entry->value = json_keep(rules->arena, json);
}

static json_t *call_rule_number(ChipRules *rules, const Intrinsic *intrinsic) {
  Parts forms = {0}, clashes = {0};
  const Availability *availability = intrinsic->availability;
  for (size_t i = 0; availability && i < availability->forms.count; ++i)
    VEC_PUSH(rules->arena, &forms, form_json(rules, intrinsic, &availability->forms.items[i]));
  json_t *other_types = availability && availability->other_types
                            ? form_json(rules, intrinsic, availability->other_types)
                            : json_null();
  const CallRule *rule = intrinsic->call_rule;
  for (size_t i = 0; rule && i < rule->clashes.count; ++i) {
    json_t *clash = clash_json(rules, intrinsic, &rule->clashes.items[i]);
    if (clash)
      VEC_PUSH(rules->arena, &clashes, clash);
  }
  bool has_channels = rule && rule->refusal.by_llc == REFUSED && intrinsic->results.count;
  struct {
    json_t *forms, *other_types, *gate, *clashes;
    intptr_t channels;
  } parts = {shared_list(rules, &forms), other_types, gate_json(rules, intrinsic),
             shared_list(rules, &clashes),
             has_channels ? intrinsic_param_index(intrinsic, rule->channels) : -1};
  bool is_new;
  json_t *json = pool_object(rules->arena, &rules->call_rules, SLICE_OF_BYTES(parts), &is_new);
  if (is_new) {
    json_object_set(json, "forms", parts.forms);
    json_object_set(json, "other_types", parts.other_types);
    json_object_set(json, "gate", parts.gate);
    json_object_set(json, "clashes", parts.clashes);
    json_put_int(json, "channels", parts.channels);
  }
  return json_object_get(json, "number");
}

static json_t *bundle_rule_json(const BundleTag *tag, int64_t number) {
  json_t *json = json_object();
  json_put_int(json, "number", number);
  json_put_text(json, "tag", tag->name);
  json_put_int(json, "least", (int64_t)tag->least_operands);
  json_put_bool(json, "takes_more", tag->takes_more);
  json_put_bool(json, "once", tag->once);
  json_put_bool(json, "on_convergent", tag->on_convergent);
  json_put(json, "carriers", json_texts(&tag->carriers));
  json_put(json, "not_on", json_texts(&tag->not_on));
  json_put(json, "required_on", json_texts(&tag->required_on));
  json_t *operands = json_put(json, "operands", json_array());
  VEC_FOR (operand, &tag->operands)
    json_push(operands, json_pack("{s:s, s:i}", "kind", bundle_operand_name(operand->kind),
                                  "widest", operand->widest));
  return json;
}

// git may have checked our own sources out with CRLF.
static json_t *built_in_text(Arena *arena, const char *folder, const char *name) {
  Resources files = resources_built_in(arena, folder);
  return json_text(text_replace(arena, resources_find(&files, name)->text.data, "\r\n", "\n"));
}

void validator_put(const Emission *emission, const Intrinsics *intrinsics, json_t *scope) {
  Arena *arena = emission->arena;
  const Model *model = emission->model;
  const char *folder = "templates/validator";
  json_put(scope, "api_header", built_in_text(arena, "include", "rocdl-bindgen/amdgcn.h"));
  json_put(scope, "validator_rules", built_in_text(arena, folder, "amdgcn_rules.h"));
  json_put(scope, "validator_checks", built_in_text(arena, folder, "amdgcn_checks.h"));
  json_put(scope, "validator_source", built_in_text(arena, folder, "amdgcn_validate.c"));

  ChipRules rules = start_rules(emission);
  rules.wave_marks.list = json_put(scope, "wave_marks", json_array());
  rules.call_rules.list = json_put(scope, "call_rules", json_array());
  json_put(scope, "kind_rules", validator_kind_rules(emission));
  json_t *numbers = json_put(scope, "call_rule_numbers", json_array());
  VEC_FOR (intrinsic, intrinsics)
    json_array_append(numbers, call_rule_number(&rules, *intrinsic));
  json_t *bundles = json_put(scope, "bundle_rules", json_array());
  VEC_FOR (tag, &model->bundles.tags)
    json_push(bundles, bundle_rule_json(tag, tag - model->bundles.tags.items));
}
