// Whether an op's attributes are its intrinsic's immediates.
#include "check/tree/bound_call.h"

#include <inttypes.h>
#include <string.h>

static bool is_attribute(const Place *place) {
  return place->value && place->value->is_attribute;
}

static void check_lists(TreeCheck *check, const BoundCall *bound) {
  if (bound->list_fault)
    report_call(check, bound, NULL, "%s", bound->list_fault);
}

// Those that the attribute's constraint lists or bounds; empty when any integer will do.
static Intervals admitted_values(Arena *arena, const OpValue *value) {
  if (value->range.count || value->enums.count != 1 || value->enums.items[0]->is_bit_set)
    return value->range;
  Intervals values = {0};
  VEC_FOR (item, &value->enums.items[0]->cases)
    VEC_PUSH(arena, &values, (Interval){item->value, item->value});
  return values;
}

static bool overlap(const Intervals *left, const Intervals *right) {
  VEC_FOR (one, left)
    VEC_FOR (other, right)
      if (one->least <= other->most && other->least <= one->most)
        return true;
  return false;
}

// Finds a value that is admitted and not allowed.
static bool find_excess(const Intervals *admitted, const Intervals *allowed, int64_t *excess) {
  VEC_FOR (one, admitted) {
    VEC_FOR (other, allowed) {
      *excess = other->most + (other->most < INT64_MAX);
      if (one->least <= *excess && *excess <= one->most && !intervals_contain(allowed, *excess))
        return true;
    }
    *excess = one->least;
    if (!intervals_contain(allowed, *excess))
      return true;
  }
  return false;
}

// MLIR makes a constant only of an attribute that has an integer or a float type.
static bool is_no_number(const Place *place) {
  static const char *const endings[] = {"unit attribute", "string attribute", "array attribute",
                                        "float attribute"};
  bool wants_integer = place->operand->type.kind == TYPE_INTEGER;
  for (size_t i = 0; i < COUNT_OF(endings) && wants_integer && !place->bits; ++i)
    if (text_ends_with(place->value->description, endings[i]) &&
        !strstr(place->value->description, " or "))
      return true;
  return false;
}

static void check_types(TreeCheck *check, const BoundCall *bound) {
  Arena *arena = check->arena;
  VEC_FOR (place, &bound->places) {
    if (!place->is_constant)
      continue;
    Intervals admitted = place->value ? admitted_values(arena, place->value) : (Intervals){0};
    const Intervals *allowed = &place->operand->range;
    const char *name = bound->intrinsic->name;
    if (place->type_fault) {
      report_call(check, bound, place_text(arena, bound, place), "%s", place->type_fault);
    } else if (place->value && is_no_number(place)) {
      const char *where = place_text(arena, bound, place);
      report_call(check, bound, where, "makes $%s a %s, but %s of %s is %s", place->value->name,
                  place->value->description, where, name, type_text(arena, place->operand->type));
    } else if (admitted.count && allowed->count && place->operand->immediate &&
               !overlap(&admitted, allowed)) {
      const char *where = place_text(arena, bound, place);
      report_call(check, bound, where, "admits no value of %s that %s of %s allows: %s",
                  place_source_text(arena, place), where, name, intervals_text(arena, allowed));
    }
  }
}

// Reports in one finding all the places that the test picks.
static void report_places(TreeCheck *check, const BoundCall *bound,
                          bool (*picks)(const Place *place), const char *before,
                          const char *after) {
  Strings sources = {0}, params = {0};
  VEC_FOR (place, &bound->places)
    if (place->value && !place->is_result && picks(place)) {
      strings_add_unique(check->arena, &sources, place_source_text(check->arena, place));
      VEC_PUSH(check->arena, &params, text_format(check->arena, "%d", place->position));
    }
  if (!params.count)
    return;
  const char *where = parameters_text(check->arena, &params);
  report_call(check, bound, where, "%s %s, but %s %s in %s", before,
              strings_join(check->arena, &sources, ", "), bound->intrinsic->name, after, where);
}

static bool is_operand_for_immediate(const Place *place) {
  return place->operand->immediate && !place->is_constant;
}

static void check_operands(TreeCheck *check, const BoundCall *bound) {
  report_places(check, bound, is_operand_for_immediate, "takes any SSA value for",
                "needs a constant");
}

static bool is_attribute_for_value(const Place *place) {
  return !place->operand->immediate && is_attribute(place);
}

static void check_attributes(TreeCheck *check, const BoundCall *bound) {
  report_places(check, bound, is_attribute_for_value, "takes only a constant for",
                "takes run-time values too");
}

static bool may_be_absent(const Place *place) {
  return is_attribute(place) ? place->value->may_be_absent && !place->value->is_unit
                             : place->value->optional;
}

static void check_presence(TreeCheck *check, const BoundCall *bound) {
  VEC_FOR (place, &bound->places)
    if (!bound->call->hand_written && !place->is_result && place->value && may_be_absent(place))
      report_call(check, bound, place->value->name, "may leave out $%s, but %s needs %s",
                  place->value->name, bound->intrinsic->name,
                  place_text(check->arena, bound, place));
}

static const Place *same_named(const BoundCall *bound, const Place *place) {
  VEC_FOR (other, &bound->places)
    if (!other->is_result && other->operand->role &&
        text_equal(other->operand->name, place->value->name))
      return other;
  return NULL;
}

static void check_order(TreeCheck *check, const BoundCall *bound) {
  const Place *earlier = NULL;
  VEC_FOR (place, &bound->places) {
    if (place->is_result || !place->value)
      continue;
    const Place *named = same_named(bound, place);
    if (named && named != place) {
      report_call(check, bound, place->value->name, "passes $%s as %s of %s, not as %s",
                  place->value->name, place_text(check->arena, bound, place),
                  bound->intrinsic->name, place_text(check->arena, bound, named));
      return;
    }
    if (named || !is_attribute(place))
      continue;
    if (earlier && earlier->value >= place->value) {
      report_call(check, bound, place->value->name,
                  "passes $%s to %s after $%s, against the order of its arguments",
                  place->value->name, bound->intrinsic->name, earlier->value->name);
      return;
    }
    earlier = place;
  }
}

static bool has_range(const Place *place) {
  return is_attribute(place) && place->bits && !place->type_fault && place->operand->immediate &&
         place->operand->range.count;
}

static void check_ranges(TreeCheck *check, const BoundCall *bound) {
  Arena *arena = check->arena;
  VEC_FOR (place, &bound->places) {
    if (!has_range(place))
      continue;
    const OpValue *value = place->value;
    const Intervals *allowed = &place->operand->range;
    Intervals admitted = admitted_values(arena, value);
    int64_t number;
    bool by_default = value->default_value && text_to_int(value->default_value, &number) &&
                      !intervals_contain(allowed, number);
    if (by_default || (overlap(&admitted, allowed) && find_excess(&admitted, allowed, &number)))
      report_call(check, bound, value->name, "%s $%s = %" PRId64 ", but %s of %s must be in %s",
                  by_default ? "defaults to" : "admits", value->name, number,
                  place_text(arena, bound, place), bound->intrinsic->name,
                  intervals_text(arena, allowed));
  }
}

static void check_ranges_stated(TreeCheck *check, const BoundCall *bound) {
  Arena *arena = check->arena;
  VEC_FOR (place, &bound->places)
    if (has_range(place) && !place->value->range.count && !place->value->enums.count &&
        !bound->op->has_verifier) {
      const char *range = intervals_text(arena, &place->operand->range);
      report_call(check, bound, text_format(arena, "%s in %s", place->value->name, range),
                  "admits any $%s, but %s allows only %s", place->value->name,
                  bound->intrinsic->name, range);
    }
}

const RuleGroup op_immediate_rules = {
    "ROCDL ops: immediates",
    (const Rule[]){
        {"op-immediate-list", SEVERITY_ERROR, "An op's lists of immediates are inconsistent",
         "`immArgPositions` and `immArgAttrNames` differ in length, name something that is no "
         "attribute of the op, or give a position twice or past the end of the call. Translation "
         "crashes.",
         "list each immediate's position among LLVM's arguments, and its attribute's name",
         NEEDS_ROCDL, .run_on_call = check_lists},
        {"op-immediate-type", SEVERITY_ERROR, "An attribute can never fit its parameter",
         "The attribute, or the constant that a hand-written builder makes, has another width than "
         "the parameter, is no integer, or admits only values outside the parameter's `Range`. "
         "MLIR converts nothing, and LLVM's verifier refuses every call.",
         "use an integer attribute of the parameter's width, or correct its position", NEEDS_ROCDL,
         .run_on_call = check_types},
        {"op-immediate-as-operand", SEVERITY_WARNING, "An op takes an immediate as an SSA operand",
         "The parameter is an `ImmArg`. A use whose operand is not a constant passes MLIR's "
         "verifier and fails in translation, and so does one whose constant a pass has turned into "
         "a block argument.",
         "make it an attribute, and list it in `immArgPositions` and `immArgAttrNames`",
         NEEDS_ROCDL, .run_on_call = check_operands},
        {"op-argument-order", SEVERITY_WARNING,
         "An op seems to pass its arguments in the wrong order",
         "A value is named after one parameter of the intrinsic's family and is passed as another, "
         "or attributes are passed in another order than they are declared. When the types agree, "
         "nothing else notices.",
         "correct `immArgAttrNames`, or declare the arguments in the intrinsic's order",
         NEEDS_ROCDL, .run_on_call = check_order},
        {"op-optional-argument", SEVERITY_WARNING, "An op may leave out what its intrinsic needs",
         "An optional operand, or an optional attribute that stores no default, fills a parameter. "
         "Translation fails on each use that leaves it out.",
         "require it, or use `DefaultValuedAttr`", NEEDS_ROCDL, .run_on_call = check_presence},
        {"op-immediate-range", SEVERITY_WARNING,
         "An attribute's bounds or default exceed the intrinsic's",
         "The attribute's bounds, enum cases or default include a value outside the parameter's "
         "`Range`. Such a use passes MLIR's verifier and fails LLVM's.",
         "keep the attribute within the intrinsic's range", NEEDS_ROCDL,
         .run_on_call = check_ranges},
        {"op-immediate-unbounded", SEVERITY_NOTE, "An attribute lacks the intrinsic's range",
         "The parameter has a `Range` and the attribute has no bounds, so a wrong value is found "
         "only in translation.",
         "bound it with `ConfinedAttr`", NEEDS_ROCDL, .run_on_call = check_ranges_stated},
        {"op-operand-as-attribute", SEVERITY_NOTE, "An op takes a run-time value as an attribute",
         "The parameter is no `ImmArg`, so the op is less general than its intrinsic.",
         "make it an operand", NEEDS_ROCDL, .run_on_call = check_attributes},
        {0}},
    false};
