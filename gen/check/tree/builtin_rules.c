// Whether Clang's builtins can become calls of their intrinsics, on the chips that Clang allows.
#include "check/tree/tree_check.h"
#include "verdict/verdict.h"

static Finding *about(Finding *finding, const Builtin *builtin, const char *detail) {
  finding->detail = detail;
  finding->group = "Clang's builtins";
  if (builtin->intrinsic)
    finding_relate(finding, builtin->intrinsic);
  return finding;
}

#define REPORT(check, builtin, detail, format, ...)                                                \
  about(check_report(check, (builtin)->name, (builtin)->location, "%s " format, (builtin)->name,   \
                     __VA_ARGS__),                                                                 \
        builtin, detail)

static bool can_compare(const Builtin *builtin) {
  return builtin->intrinsic && builtin->prototype_holds;
}

static bool is_set_by_variant(const Builtin *builtin, size_t param) {
  VEC_FOR (variant, &builtin->intrinsic->variants)
    VEC_FOR (immediate, &(*variant)->immediates)
      if ((size_t)immediate->param == param && text_equal((*variant)->builtin, builtin->name))
        return true;
  return false;
}

static bool counts_agree(const Builtin *builtin) {
  const Intrinsic *intrinsic = builtin->intrinsic;
  size_t count = builtin->passed.count;
  while (count < intrinsic->params.count &&
         (builtin->prototype.variadic || is_set_by_variant(builtin, count)))
    ++count;
  return count == intrinsic->params.count ||
         (intrinsic_is_variadic(intrinsic) && count + 1 >= intrinsic->params.count);
}

static void report_signatures(TreeCheck *check, const Builtin *builtin, const char *reason) {
  const char *prototype = prototype_text(check->arena, &builtin->prototype);
  REPORT(check, builtin, prototype, "is %s, but %s is %s: %s", prototype, builtin->intrinsic->name,
         intrinsic_signature(check->arena, builtin->intrinsic), reason);
}

static const char *count_text(Arena *arena, const Builtin *builtin) {
  return text_format(arena, "it takes %zu operands, not %zu", builtin->intrinsic->params.count,
                     builtin->prototype.params.count);
}

static void check_counts(TreeCheck *check, const Builtin *builtin) {
  if (can_compare(builtin) && builtin_is_direct(builtin) && !counts_agree(builtin))
    report_signatures(check, builtin, count_text(check->arena, builtin));
}

typedef enum { CAST_HARMLESS, CAST_REINTERPRETS, CAST_IMPOSSIBLE } Cast;

static bool is_pointer(Type type) {
  return type.kind == TYPE_POINTER ||
         (type.kind == TYPE_OVERLOADED && type.element == ELEMENT_POINTER);
}

static bool carries(const ElementType *element, Type type) {
  VEC_FOR (carrier, &element->carriers)
    if (type_equal(*carrier, type_vector(type, 0)))
      return true;
  return false;
}

static Cast cast_between(const Model *model, Type in_c, Type in_llvm) {
  if (in_c.kind == TYPE_UNKNOWN || !type_is_fixed(in_llvm) || type_equal(in_c, in_llvm))
    return CAST_HARMLESS;
  if (is_pointer(in_c) || is_pointer(in_llvm))
    return is_pointer(in_c) == is_pointer(in_llvm) ? CAST_HARMLESS : CAST_IMPOSSIBLE;
  if (type_bits(in_c) != type_bits(in_llvm))
    return CAST_IMPOSSIBLE;
  VEC_FOR (element, &model->elements)
    if (carries(*element, in_c) && carries(*element, in_llvm))
      return CAST_HARMLESS;
  return CAST_REINTERPRETS;
}

static Cast result_cast(const Model *model, const Builtin *builtin) {
  const Operands *results = &builtin->intrinsic->results;
  if (results->count != !builtin->prototype.returns_void)
    return CAST_IMPOSSIBLE;
  return results->count
             ? cast_between(model, builtin->prototype.result.type, results->items[0].type)
             : CAST_HARMLESS;
}

static size_t shared_count(const Builtin *builtin) {
  size_t in_c = builtin->passed.count, in_llvm = builtin->intrinsic->params.count;
  return in_c < in_llvm ? in_c : in_llvm;
}

static void report_casts(TreeCheck *check, const Builtin *builtin, Cast wanted) {
  if (!can_compare(builtin) || !builtin_is_direct(builtin) || !counts_agree(builtin))
    return;
  Arena *arena = check->arena;
  const Intrinsic *intrinsic = builtin->intrinsic;
  if (result_cast(check->model, builtin) == wanted)
    REPORT(check, builtin, "the result", "returns %s, but %s is %s",
           builtin->prototype.result.spelling, intrinsic->name,
           intrinsic_signature(arena, intrinsic));
  for (size_t i = 0; i < shared_count(builtin); ++i) {
    const BuiltinType *param = builtin_argument_for(builtin, i);
    Type type = intrinsic->params.items[i].type;
    if (cast_between(check->model, param->type, type) == wanted) {
      const char *where = parameter_text(arena, intrinsic, i);
      REPORT(check, builtin, where, "passes %s, but %s of %s is %s", param->spelling, where,
             intrinsic->name, type_text(arena, type));
    }
  }
}

static void check_types(TreeCheck *check, const Builtin *builtin) {
  report_casts(check, builtin, CAST_IMPOSSIBLE);
}

static void check_bit_casts(TreeCheck *check, const Builtin *builtin) {
  report_casts(check, builtin, CAST_REINTERPRETS);
}

// Null when a builtin that Clang's own code passes on fits its intrinsic.
static const char *find_mismatch(Arena *arena, const Builtin *builtin, const CallTypes *call,
                                 Types *overloads) {
  const Intrinsic *intrinsic = builtin->intrinsic;
  if (!counts_agree(builtin))
    return count_text(arena, builtin);
  if (builtin->prototype.returns_void != !intrinsic->results.count)
    return "only one of them has a result";
  const char *reason = intrinsic_match(arena, intrinsic, &call->results, &call->params, overloads);
  if (!reason && intrinsic->variants.count && !variant_for_call(intrinsic, (Target){0}, call))
    return "the back end selects no such form";
  return reason;
}

static void check_forwarded(TreeCheck *check, const Builtin *builtin) {
  if (!can_compare(builtin) || builtin_is_direct(builtin))
    return;
  CallTypes call = builtin_call_types(check->arena, builtin);
  Types overloads;
  const char *reason = text_equal(builtin->intrinsic->builtin, builtin->name)
                           ? "ClangBuiltin chooses no overloaded types"
                           : find_mismatch(check->arena, builtin, &call, &overloads);
  if (reason)
    report_signatures(check, builtin, reason);
}

static void check_constants(TreeCheck *check, const Builtin *builtin) {
  if (!can_compare(builtin) || !counts_agree(builtin))
    return;
  Strings loose = {0};
  for (size_t i = 0; i < shared_count(builtin); ++i)
    if (builtin->intrinsic->params.items[i].immediate &&
        !builtin_argument_for(builtin, i)->constant)
      VEC_PUSH(check->arena, &loose, text_format(check->arena, "%d", builtin->passed.items[i]));
  if (!loose.count)
    return;
  const char *where = parameters_text(check->arena, &loose);
  REPORT(check, builtin, where, "takes run-time values in %s, but %s needs a constant there", where,
         builtin->intrinsic->name);
}

static void check_dangling(TreeCheck *check) {
  VEC_FOR (item, &check->model->intrinsics) {
    const Intrinsic *intrinsic = *item;
    if (!intrinsic->builtin || model_builtin(check->model, intrinsic->builtin))
      continue;
    Finding *finding =
        check_report(check, intrinsic->name, intrinsic->location, "%s names %s, which Clang lacks",
                     intrinsic->name, intrinsic->builtin);
    finding->related_name = finding->detail = intrinsic->builtin;
    finding->group = "the intrinsics";
  }
}

static void check_bound(TreeCheck *check, const Builtin *builtin) {
  if (!builtin->intrinsic && !builtin->is_composite &&
      text_starts_with(builtin->name, BUILTIN_PREFIX))
    REPORT(check, builtin, NULL, "%s",
           "is named by no intrinsic, so Clang cannot compile it unless its C++ handles it");
}

// Generic targets add nothing to their members.
static const Targets *targets_past_gate(TreeCheck *check, const char *features) {
  MapEntry *entry = map_entry(check->arena, &check->permitted_targets, slice_of(features));
  if (entry->value)
    return entry->value;
  Targets *targets = entry->value = ARENA_NEW(check->arena, Targets);
  VEC_FOR (chip, &check->model->chips)
    VEC_FOR (wave, &(*chip)->waves)
      if ((*chip)->in_llvm && !(*chip)->members.count &&
          features_gate(&check->model->features.own, features, (Target){*chip, *wave}) == GATE_OPEN)
        VEC_PUSH(check->arena, targets, (Target){*chip, *wave});
  return targets;
}

// That Clang permits the builtin is no reason to doubt here: it is what this rule is about.
static bool is_refused(const Inquiry *inquiry, Target target) {
  Answer answer = inquiry_on(inquiry, target);
  return answer.verdict == VERDICT_UNAVAILABLE || answer.doubt == DOUBT_CLANG_PERMITS;
}

static bool may_be_refused(const Intrinsic *intrinsic) {
  if (intrinsic->availability)
    VEC_FOR (form, &intrinsic->availability->forms)
      if (!target_set_is_empty(form->unavailable))
        return true;
  return intrinsic->variants.count;
}

static void check_gate(TreeCheck *check, const Builtin *builtin) {
  const Intrinsic *intrinsic = builtin->intrinsic;
  if (!intrinsic || !may_be_refused(intrinsic))
    return;
  Arena *arena = check->arena;
  CallTypes call = builtin_call_types(arena, builtin);
  Types overloads = {0};
  if (builtin->prototype_holds && intrinsic->overloads.count &&
      find_mismatch(arena, builtin, &call, &overloads))
    return;
  Question question = {intrinsic, .types = &call, .overloads = &overloads};
  Inquiry inquiry = inquiry_of(check->model, &question);
  TargetSet failing = {0};
  const Targets *permitted = targets_past_gate(check, builtin->features);
  VEC_FOR (target, permitted)
    if (is_refused(&inquiry, *target) &&
        !gate_names_surplus(&check->model->features, builtin->features, target->chip))
      target_set_add(&failing, *target);
  if (target_set_is_empty(failing))
    return;
  const char *gate = *builtin->features ? text_format(arena, "is gated by \"%s\", which permits",
                                                      builtin->features)
                                        : "has no feature gate, which permits";
  REPORT(check, builtin, builtin->features, "%s %s, where the back end cannot select it", gate,
         target_set_text(arena, &check->model->chips, &failing));
}

const RuleGroup builtin_rules = {
    "Clang builtins",
    (const Rule[]){
        {"builtin-operand-count", SEVERITY_ERROR, "A builtin has too few or too many parameters",
         "Clang passes the arguments of a builtin that `ClangBuiltin` names straight to the "
         "intrinsic, so every call gives invalid IR.",
         "give the prototype one parameter for each of the intrinsic's", NEEDS_BUILTINS,
         .run_on_builtin = check_counts},
        {"builtin-type", SEVERITY_ERROR, "A builtin's type cannot be cast to the intrinsic's",
         "Clang only bit-casts the arguments and the result of a builtin that `ClangBuiltin` "
         "names. Here the sizes differ, or only one side is a pointer or is void, so every call "
         "gives invalid IR.",
         "give the prototype the intrinsic's types", NEEDS_BUILTINS, .run_on_builtin = check_types},
        {"builtin-bit-cast", SEVERITY_WARNING, "A builtin's value is reinterpreted",
         "The two types have one size, so Clang bit-casts in silence: the integer 1 does not "
         "arrive as 1.0. Types that carry one element type in `intrinsics/elements.yaml`, such as "
         "`short` for `bfloat`, are not reported.",
         "give the prototype the intrinsic's types", NEEDS_BUILTINS,
         .run_on_builtin = check_bit_casts},
        {"builtin-signature", SEVERITY_WARNING,
         "A builtin does not fit the overloaded intrinsic that Clang calls for it",
         "Clang calls an overloaded intrinsic from C++, which is not read; the two are joined by "
         "name. The prototype has other counts or types than the intrinsic, or than any of its "
         "variants. An overloaded intrinsic with a `ClangBuiltin` is reported too.",
         "make the two agree; if Clang adapts the call, list it as `composite` in an overlay",
         NEEDS_BUILTINS, .run_on_builtin = check_forwarded},
        {"builtin-not-constant", SEVERITY_WARNING,
         "A builtin takes a run-time value for an immediate",
         "The parameter is an `ImmArg`, and the prototype does not ask for a constant. Clang "
         "accepts a variable there, and then stops in LLVM's verifier or the back end with no "
         "source location.",
         "mark the parameter `_Constant`, or `I` in a .def file", NEEDS_BUILTINS,
         .run_on_builtin = check_constants},
        {"builtin-dangling", SEVERITY_WARNING, "A `ClangBuiltin` names a builtin that Clang lacks",
         "The intrinsic claims a builtin that Clang's list does not have, so a call of it is an "
         "undeclared identifier.",
         "add the builtin, or correct or remove the `ClangBuiltin`", NEEDS_BUILTINS,
         .run = check_dangling},
        {"builtin-without-intrinsic", SEVERITY_WARNING, "A builtin has no intrinsic",
         "No `ClangBuiltin` names the builtin, no overloaded intrinsic has its name, and "
         "`intrinsics/builtins.yaml` does not list it. Unless Clang has gained C++ for it, a call "
         "ends in \"cannot compile this builtin function yet\".",
         "remove the builtin, or name it in a `ClangBuiltin`; if Clang has code for it, list it as "
         "`composite` in an overlay",
         NEEDS_BUILTINS, .run_on_builtin = check_bound},
        {"builtin-feature-gate", SEVERITY_WARNING,
         "A feature gate permits a chip that cannot run the builtin",
         "Clang accepts the builtin for a chip and wave size for which `llc` cannot compile its "
         "intrinsic, so users get an abort in place of a diagnostic. Chips and features that were "
         "not measured are not reported.",
         "gate it by a feature that only the chips with the instruction have", NEEDS_BUILTINS,
         .run_on_builtin = check_gate},
        {0}},
    false};
