// Whether an op's call has the intrinsic's name, operands, results and overloads.
#include "check/tree/bound_call.h"
#include "support/suggest.h"
#include "syntax/subject.h"

#include <ctype.h>
#include <string.h>

// The longest name that this one starts with, else one that is spelt nearly like it.
static const Intrinsic *nearest_intrinsic(TreeCheck *check, const char *enum_name) {
  const Model *model = check->model;
  for (size_t size = strlen(enum_name); size--;) {
    const Intrinsic *shorter =
        enum_name[size] == '_' ? map_get_slice(&model->intrinsics_by_enum, (Slice){enum_name, size})
                               : NULL;
    if (shorter)
      return shorter;
  }
  if (!check->enum_names.count)
    VEC_FOR (intrinsic, &model->intrinsics)
      VEC_PUSH(check->arena, &check->enum_names, (*intrinsic)->enum_name);
  Strings near = suggest_nearest(check->arena, enum_name, &check->enum_names, 1);
  return near.count ? model_intrinsic_by_enum(model, near.items[0]) : NULL;
}

static void check_intrinsic_exists(TreeCheck *check, const BoundCall *bound) {
  const char *name = bound->call->enum_name;
  if (bound->intrinsic)
    return;
  const Intrinsic *nearest = nearest_intrinsic(check, name);
  Finding *finding =
      report_call(check, bound, name, "calls Intrinsic::%s, but the tree has no llvm.%s%s%s", name,
                  text_replace(check->arena, name, "_", "."), nearest ? "; the nearest is " : "",
                  nearest ? nearest->name : "");
  if (nearest)
    finding_relate(finding, nearest);
}

static void check_names(TreeCheck *check) {
  VEC_FOR (op, &check->rocdl->ops)
    VEC_FOR (name, &(*op)->stray_names)
      report_call(check, &(BoundCall){.op = *op}, *name,
                  "uses $%s in its builder, format or traits, but declares no such value", *name);
}

static void check_duplicate_names(TreeCheck *check) {
  VEC_FOR (op, &check->rocdl->ops)
    VEC_FOR (value, &(*op)->arguments) {
      if (value->is_attribute || !*value->name)
        continue;
      const OpValues *arguments = &(*op)->arguments;
      const OpValue *first = &arguments->items[op_value_index(arguments, value->name)];
      if ((first != value && !first->is_attribute) ||
          op_value_index(&(*op)->results, value->name) >= 0)
        report_call(check, &(BoundCall){.op = *op}, value->name, "has two values named $%s",
                    value->name);
    }
}

// Half a renaming is left to op-undeclared-name.
static void check_formats(TreeCheck *check) {
  VEC_FOR (item, &check->rocdl->ops) {
    const Op *op = *item;
    if (!op->assembly_format || op->stray_names.count)
      continue;
    const Subject *subject = subject_of_op(check->arena, &check->model->syntax, op);
    for (size_t i = 0; i < subject->slots.count; ++i) {
      const OpValue *value = subject->slots.items[i].value;
      bool is_first = !i || value != subject->slots.items[i - 1].value;
      if (is_first && !value->is_attribute && *value->name &&
          !format_has_value(subject_format(subject, false), (int)i))
        report_call(check, &(BoundCall){.op = op}, value->name,
                    "takes $%s, but its assembly format leaves it out", value->name);
    }
  }
}

static void check_operand_count(TreeCheck *check, const BoundCall *bound) {
  if (bound->count_fault)
    report_call(check, bound, intrinsic_signature(check->arena, bound->intrinsic), "%s",
                bound->count_fault);
}

static void report_type_faults(TreeCheck *check, const BoundCall *bound, bool results) {
  VEC_FOR (place, &bound->places)
    if (place->type_fault && place->is_result == results && !place->is_constant)
      report_call(check, bound, place_text(check->arena, bound, place), "%s", place->type_fault);
}

static void check_operand_types(TreeCheck *check, const BoundCall *bound) {
  report_type_faults(check, bound, false);
}

static void check_result_types(TreeCheck *check, const BoundCall *bound) {
  report_type_faults(check, bound, true);
}

static void check_result_count(TreeCheck *check, const BoundCall *bound) {
  if (bound->result_fault)
    report_call(check, bound, NULL, "%s", bound->result_fault);
  if (!bound->lines_up || bound->call != bound->op->calls.items)
    return;
  VEC_FOR (result, &bound->op->results)
    if (!result->translated)
      report_call(check, bound, result->name, "has the result $%s, but its builder never sets it",
                  result->name);
}

static void check_result_kept(TreeCheck *check, const BoundCall *bound) {
  if (bound->lines_up && bound->intrinsic->results.count && !bound->op->results.count &&
      bound->op->calls.count == 1)
    report_call(check, bound, NULL, "has no result, so the value that %s returns is lost",
                bound->intrinsic->name);
}

static void check_operands_used(TreeCheck *check, const BoundCall *bound) {
  const Op *op = bound->op;
  if (!bound->lines_up || !bound->call->hand_written || bound->call != op->calls.items ||
      strstr(op->llvm_builder, "getOperand"))
    return;
  VEC_FOR (value, &op->arguments)
    if (!value->is_attribute && !value->translated && *value->name)
      report_call(check, bound, value->name, "takes $%s, but its builder never passes it on",
                  value->name);
}

// The place whose type the builder takes for an overload; null when it is none or not known.
static const Place *source_place(const BoundCall *bound, CallSource source) {
  if (source.kind == SOURCE_RESULT)
    return bound->intrinsic->results.count == 1 || bound->call->result_count > 1
               ? bound_result(bound, source.index)
               : NULL;
  if (source.kind == SOURCE_PARAMETER)
    return bound_param(bound, source.index);
  VEC_FOR (place, &bound->places)
    if (source.kind == SOURCE_ARGUMENT && place->value == &bound->op->arguments.items[source.index])
      return place;
  return NULL;
}

static const Place *overload_place(const BoundCall *bound, size_t overload) {
  VEC_FOR (place, &bound->places) {
    Type type = place->operand->type;
    if ((type.kind == TYPE_OVERLOADED || type.kind == TYPE_MATCH) &&
        (size_t)type.overload == overload)
      return place;
  }
  return NULL;
}

static const char *missing_source(Arena *arena, const BoundCall *bound, CallSource source) {
  if (source.kind == SOURCE_PARAMETER && !bound_param(bound, source.index) &&
      !intrinsic_is_variadic(bound->intrinsic))
    return text_format(arena, "argument %d", source.index);
  if (source.kind != SOURCE_RESULT)
    return NULL;
  if (!bound->op->results.count)
    return "a result";
  if (bound->call->result_count == 1 && bound->intrinsic->results.count > 1)
    return "a lone result";
  bool is_field = bound->call->result_count > 1;
  return is_field && !bound->result_fault && !bound_result(bound, source.index)
             ? text_format(arena, "result %d", source.index)
             : NULL;
}

// With an opaque type, even the number of overloads is uncertain.
static bool can_judge_overloads(const BoundCall *bound) {
  return bound->lines_up && !intrinsic_has_opaque_type(bound->intrinsic);
}

static bool can_be_one_type(Arena *arena, const Place *one, const Place *other) {
  TypeSet common;
  return one->type_fault || other->type_fault ||
         type_set_intersect(arena, &one->types, &other->types, &common);
}

static void check_overloads(TreeCheck *check, const BoundCall *bound) {
  Arena *arena = check->arena;
  const CallSources *sources = &bound->call->overloads;
  if (!can_judge_overloads(bound))
    return;
  const Intrinsic *intrinsic = bound->intrinsic;
  if (sources->count != intrinsic->overloads.count) {
    report_call(check, bound, "count", "gives %zu overloaded type%s, but %s has %zu: %s",
                sources->count, sources->count == 1 ? "" : "s", intrinsic->name,
                intrinsic->overloads.count, intrinsic_signature(arena, intrinsic));
    return;
  }
  for (size_t i = 0; i < sources->count; ++i) {
    const char *missing = missing_source(arena, bound, sources->items[i]);
    const Place *source = source_place(bound, sources->items[i]),
                *wanted = overload_place(bound, i);
    if (missing)
      report_call(check, bound, text_format(arena, "overload %zu", i),
                  "takes overloaded type %zu of %s from %s, which it does not have", i,
                  intrinsic->name, missing);
    else if (source && wanted && !can_be_one_type(arena, source, wanted))
      report_call(check, bound, text_format(arena, "overload %zu", i),
                  "takes overloaded type %zu of %s from %s (%s), but it must be that of %s (%s)", i,
                  intrinsic->name, place_source_text(arena, source),
                  type_set_text(arena, &source->types), place_source_text(arena, wanted),
                  type_set_text(arena, &wanted->types));
  }
}

static bool are_one_type(const Place *one, const Place *other) {
  Type one_type, other_type;
  return one->tie == other->tie ||
         (type_set_single(&one->types, &one_type) && type_set_single(&other->types, &other_type));
}

static void check_overload_sources(TreeCheck *check, const BoundCall *bound) {
  Arena *arena = check->arena;
  const CallSources *sources = &bound->call->overloads;
  if (!can_judge_overloads(bound) || sources->count != bound->intrinsic->overloads.count)
    return;
  for (size_t i = 0; i < sources->count; ++i) {
    const Place *source = source_place(bound, sources->items[i]),
                *wanted = overload_place(bound, i);
    if (source && wanted && !source->type_fault && !wanted->type_fault &&
        can_be_one_type(arena, source, wanted) && !are_one_type(source, wanted))
      report_call(check, bound, text_format(arena, "overload %zu", i),
                  "takes overloaded type %zu of %s from %s for %s, so it translates only when the "
                  "two have one type",
                  i, bound->intrinsic->name, place_text(arena, bound, source),
                  place_text(arena, bound, wanted));
  }
}

static bool admits_variant(const BoundCall *bound, const Variant *variant) {
  VEC_FOR (place, &bound->places) {
    const Types *types = place->is_result ? &variant->results : &variant->params;
    bool admitted =
        place->type_fault || type_set_admits(&place->types, types->items[place->position]);
    VEC_FOR (other, &variant->alternatives)
      admitted |= !place->is_result && other->param == place->position &&
                  type_set_admits(&place->types, other->type);
    if (!admitted)
      return false;
  }
  return true;
}

static void check_variants(TreeCheck *check, const BoundCall *bound) {
  if (!bound->lines_up || !bound->intrinsic->variants.count)
    return;
  VEC_FOR (variant, &bound->intrinsic->variants)
    if (admits_variant(bound, *variant))
      return;
  report_call(check, bound, NULL, "admits no form of %s that the back end selects, such as %s",
              bound->intrinsic->name,
              variant_text(check->arena, bound->intrinsic->variants.items[0]));
}

static void check_followed(TreeCheck *check, const BoundCall *bound) {
  if (bound->intrinsic && !bound->lines_up && !bound->list_fault && !bound->count_fault)
    report_call(check, bound, bound->call->enum_name,
                "calls %s with arguments that cannot be followed, so they are not checked",
                bound->intrinsic->name);
}

const RuleGroup op_signature_rules = {
    "ROCDL ops: signatures",
    (const Rule[]){
        {"op-unknown-intrinsic", SEVERITY_ERROR, "An op calls an intrinsic that the tree lacks",
         "The op's `llvmBuilder`, generated or hand-written, names an `llvm::Intrinsic` that no "
         "`.td` record defines. MLIR's build fails in `ROCDLConversions.inc`.",
         "remove the op, or bind it to the intrinsic that took this one's place", NEEDS_ROCDL,
         .run_on_call = check_intrinsic_exists},
        {"op-undeclared-name", SEVERITY_ERROR, "An op uses a `$name` that it does not declare",
         "The op's `llvmBuilder`, its assembly format or an `AllTypesMatch` names a value that is "
         "not among its arguments and results, as after half a renaming. `mlir-tblgen` refuses the "
         "file.",
         "use the name that `arguments` or `results` gives the value", NEEDS_ROCDL,
         .run = check_names},
        {"op-duplicate-name", SEVERITY_ERROR, "An op gives two values one name",
         "Two of its operands, or an operand and a result, have the same `$name`. `mlir-tblgen` "
         "refuses the file.",
         "rename one of the two", NEEDS_ROCDL, .run = check_duplicate_names},
        {"op-format-incomplete", SEVERITY_ERROR, "An op's assembly format leaves out an operand",
         "The op has an operand that its `assemblyFormat` does not parse, as when one was added to "
         "`arguments` alone. `mlir-tblgen` refuses the file.",
         "add the operand to the `assemblyFormat`", NEEDS_ROCDL, .run = check_formats},
        {"op-operand-count", SEVERITY_ERROR, "An op passes too few or too many arguments",
         "The number of the op's operands and listed immediates differs from the number of the "
         "intrinsic's parameters, so every use fails in translation. Until the counts agree, the "
         "rules that compare single arguments skip the op.",
         "give the op one operand or attribute for each parameter, or bind it to the intrinsic "
         "that was meant",
         NEEDS_ROCDL, .run_on_call = check_operand_count},
        {"op-operand-type", SEVERITY_ERROR, "No type suits both an operand and its parameter",
         "Every type that the operand's constraint admits is one that the intrinsic refuses. The "
         "op's `AllTypesMatch` traits and the intrinsic's `LLVMMatchType`s count. A constraint "
         "that is merely wider than the parameter is not reported.",
         "give the operand the parameter's type", NEEDS_ROCDL, .run_on_call = check_operand_types},
        {"op-result-count", SEVERITY_ERROR, "An op has a result that the call does not give",
         "The op has a result although the intrinsic returns nothing, or a struct of another size, "
         "or its builder never sets the result. Any use of that result fails in translation.",
         "make `numResults` and `results` agree with the intrinsic", NEEDS_ROCDL,
         .run_on_call = check_result_count},
        {"op-result-type", SEVERITY_ERROR, "No type suits both an op's result and the intrinsic's",
         "Every type that the result's constraint admits differs from what the intrinsic returns, "
         "so its users get a value of another type than they were verified for.",
         "give the result the intrinsic's type", NEEDS_ROCDL, .run_on_call = check_result_types},
        {"op-overloads", SEVERITY_ERROR, "An op's overload lists cannot name the intrinsic",
         "`overloadedResults` and `overloadedOperands` give too few or too many types, point past "
         "the call, or take a type from a value that can never have the right one. Types are "
         "compared, not positions: any value that must have the overloaded type will do.",
         "list one value for each overloaded type; operand indices count LLVM's arguments, "
         "immediates included",
         NEEDS_ROCDL, .run_on_call = check_overloads},
        {"op-overload-source", SEVERITY_WARNING, "An overloaded type comes from an unrelated value",
         "The overload lists take a type from a value that neither the op nor the intrinsic ties "
         "to the overloaded one. Uses in which the two differ pass MLIR's verifier and fail in "
         "translation.",
         "list the overloaded value itself", NEEDS_ROCDL, .run_on_call = check_overload_sources},
        {"op-no-variant", SEVERITY_WARNING, "An op admits no form that the back end selects",
         "The intrinsic's overloaded types let the op's calls through LLVM's verifier, but none of "
         "them is a variant of `intrinsics/variants.yaml`, so `llc` aborts on every known chip.",
         "give the operands the types that `rocdl-bindgen show` lists for the intrinsic",
         NEEDS_ROCDL, .run_on_call = check_variants},
        {"op-dropped-result", SEVERITY_WARNING, "An op drops its intrinsic's result",
         "The intrinsic returns a value, such as what an atomic found in memory, and the op has no "
         "result.",
         "give the op a result", NEEDS_ROCDL, .run_on_call = check_result_kept},
        {"op-unused-operand", SEVERITY_WARNING, "A hand-written builder ignores an operand",
         "The op takes an operand that its `llvmBuilder` never names, so the value has no effect.",
         "pass the operand to the intrinsic, or remove it", NEEDS_ROCDL,
         .run_on_call = check_operands_used},
        {"op-not-checked", SEVERITY_NOTE, "An op's call cannot be checked",
         "The builder computes the call's arguments in C++ that is not followed, or the op has "
         "several variadic or optional operands. Only the intrinsic's name and effects are "
         "checked.",
         "compare the call with the intrinsic yourself, or pass a braced list to "
         "`createIntrinsicCall`",
         NEEDS_ROCDL, .run_on_call = check_followed},
        {0}},
    false};
