#include "check/tree/bound_call.h"

// The work on a call grows with the square of this.
enum { MOST_PLACES = 256 };

Finding *report_call(TreeCheck *check, const BoundCall *bound, const char *detail,
                     const char *format, ...) {
  Buffer text = {.arena = check->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  const Op *op = bound->op;
  Finding *finding =
      check_report(check, op->name, op->location, "%s %s", op->name, buffer_text(&text));
  finding->detail = detail;
  finding->group = op->ods_class;
  if (bound->intrinsic)
    finding_relate(finding, bound->intrinsic);
  return finding;
}

static const Place *find_place(const BoundCall *bound, bool is_result, int position) {
  VEC_FOR (place, &bound->places)
    if (place->is_result == is_result && place->position == position)
      return place;
  return NULL;
}

const Place *bound_param(const BoundCall *bound, int position) {
  return find_place(bound, false, position);
}

const Place *bound_result(const BoundCall *bound, int position) {
  return find_place(bound, true, position);
}

const char *place_text(Arena *arena, const BoundCall *bound, const Place *place) {
  if (!place->is_result)
    return parameter_text(arena, bound->intrinsic, (size_t)place->position);
  return bound->intrinsic->results.count == 1 ? "the result"
                                              : text_format(arena, "result %d", place->position);
}

const char *place_source_text(Arena *arena, const Place *place) {
  if (place->value && *place->value->name)
    return text_format(arena, "$%s", place->value->name);
  return place->value ? "an unnamed value" : "a value of its builder";
}

typedef struct {
  size_t always, open; // Arguments that every call has; operands that may give more.
  bool unbounded;
} Arity;

static void count_value(Arity *arity, const OpValue *value) {
  ++*(op_value_is_open(value) ? &arity->open : &arity->always);
  arity->unbounded |= value && value->variadic;
}

static Arity arity_of(const Op *op, const OpCall *call) {
  Arity arity = {.always = call->immediate_positions.count};
  if (call->hand_written)
    VEC_FOR (source, &call->arguments)
      count_value(&arity, op_source_value(op, *source));
  else
    VEC_FOR (value, &op->arguments)
      if (op_value_is_passed(value))
        count_value(&arity, value);
  return arity;
}

static const char *find_count_fault(Arena *arena, const Intrinsic *intrinsic, Arity arity) {
  bool variadic = intrinsic_is_variadic(intrinsic);
  size_t wanted = intrinsic->params.count - variadic;
  bool too_many = !variadic && arity.always > wanted;
  if (!too_many && (arity.unbounded || arity.always + arity.open >= wanted))
    return NULL;
  size_t count = too_many ? arity.always : arity.always + arity.open;
  const char *bound = too_many ? "at least " : "at most ";
  return text_format(arena, "passes %s%zu argument%s, but %s takes %s%zu: %s",
                     arity.open ? bound : "", count, count == 1 ? "" : "s", intrinsic->name,
                     variadic ? "at least " : "", wanted, intrinsic_signature(arena, intrinsic));
}

// `count` is the number of arguments that the call has.
static const char *find_list_fault(Arena *arena, const Op *op, const OpCall *call, size_t count) {
  const Ints *positions = &call->immediate_positions;
  if (positions->count != call->immediate_names.count)
    return text_format(arena,
                       "has immArgPositions of length %zu, but immArgAttrNames of length %zu",
                       positions->count, call->immediate_names.count);
  for (size_t i = 0; i < positions->count; ++i) {
    const char *name = call->immediate_names.items[i];
    int position = positions->items[i], index = op_value_index(&op->arguments, name);
    if (index < 0 || !op->arguments.items[index].is_attribute)
      return text_format(arena, "lists '%s' in immArgAttrNames, but has no such attribute", name);
    if ((size_t)position >= count)
      return text_format(arena, "puts $%s at position %d of a call whose last position is %zu",
                         name, position, count - 1);
    if (op_call_immediate_at(call, (size_t)position) != (int)i)
      return text_format(arena, "lists position %d twice in immArgPositions", position);
  }
  return NULL;
}

static void add_result_places(TreeCheck *check, BoundCall *bound) {
  const Operands *results = &bound->intrinsic->results;
  const OpValues *declared = &bound->op->results;
  if (!declared->count || !bound->call->result_count)
    return;
  TypeSet whole = declared->items->types;
  size_t count = whole.fields.count ? whole.fields.count : 1;
  bool fits = results->count == count || (results->count && type_set_is_open(&whole)) ||
              (results->count == 1 && !type_is_fixed(results->items[0].type));
  if (!fits) {
    bound->result_fault = text_format(
        check->arena, "has %s, but %s has %zu: %s",
        count == 1 ? "a result" : text_format(check->arena, "%zu results in a struct", count),
        bound->intrinsic->name, results->count,
        intrinsic_signature(check->arena, bound->intrinsic));
    return;
  }
  for (size_t i = 0; i < results->count; ++i)
    VEC_PUSH(
        check->arena, &bound->places,
        (Place){.operand = &results->items[i],
                .value = declared->items,
                .is_result = true,
                .position = (int)i,
                .types = results->count > 1 && whole.fields.count ? whole.fields.items[i] : whole});
}

static void add_param_place(TreeCheck *check, BoundCall *bound, size_t position,
                            CallSource source) {
  Place place = {.operand = &bound->intrinsic->params.items[position],
                 .value = op_source_value(bound->op, source),
                 .position = (int)position,
                 .bits = source.bits};
  place.is_constant = source.kind == SOURCE_CONSTANT || (place.value && place.value->is_attribute);
  if (place.value && !place.bits)
    place.bits = place.value->bits;
  if (place.bits)
    place.types = type_set_of(check->arena, type_integer(place.bits));
  else if (place.value && !place.is_constant)
    place.types = place.value->types;
  VEC_PUSH(check->arena, &bound->places, place);
}

BoundCall bind_call(TreeCheck *check, const Op *op, const OpCall *call) {
  BoundCall bound = {.op = op, .call = call, .intrinsic = call->intrinsic};
  if (!call->intrinsic || !call->understood)
    return bound;
  Arity arity = arity_of(op, call);
  size_t wanted = call->intrinsic->params.count - intrinsic_is_variadic(call->intrinsic);
  size_t slack = arity.open && wanted > arity.always ? wanted - arity.always : 0;
  bound.list_fault = find_list_fault(check->arena, op, call, arity.always + slack);
  if (call->immediate_positions.count == call->immediate_names.count)
    bound.count_fault = find_count_fault(check->arena, call->intrinsic, arity);
  bound.lines_up = !bound.list_fault && !bound.count_fault && arity.open <= 1 &&
                   wanted + call->intrinsic->results.count <= MOST_PLACES;
  if (!bound.lines_up)
    return bound;
  add_result_places(check, &bound);
  for (size_t position = 0; position < wanted; ++position)
    add_param_place(check, &bound, position, op_call_source(op, call, position, slack));
  solve_types(check->arena, &bound);
  return bound;
}
