// Looks for types that satisfy both an op's constraints and its intrinsic's signature.
#include "check/tree/bound_call.h"

static bool has_one_type(const BoundCall *bound, const Place *place, const Strings *names) {
  bool is_field = place->is_result && bound->intrinsic->results.count > 1;
  return place->value && !place->is_constant && !is_field &&
         strings_contain(names, place->value->name);
}

// Gives the types to all the places that are tied to either of these, and ties them.
static void join(Places *places, size_t one, size_t other, TypeSet types) {
  VEC_FOR (place, places)
    if (place->tie == one || place->tie == other) {
      place->tie = one;
      place->types = types;
    }
}

static bool try_join(Arena *arena, Places *places, const Place *one, const Place *other) {
  TypeSet common;
  if (!type_set_intersect(arena, &one->types, &other->types, &common))
    return false;
  join(places, one->tie, other->tie, common);
  return true;
}

static void apply_op_ties(Arena *arena, BoundCall *bound) {
  Places *places = &bound->places;
  for (size_t i = 0; i < places->count; ++i)
    places->items[i].tie = i;
  VEC_FOR (names, &bound->op->same_types) {
    const Place *first = NULL;
    VEC_FOR (place, places)
      if (has_one_type(bound, place, names) && !place->value->variadic)
        try_join(arena, places, first = first ? first : place, place);
  }
}

static bool is_chosen(Type type) {
  return type.kind == TYPE_OVERLOADED || type.kind == TYPE_MATCH;
}

static const char *fault_text(Arena *arena, const BoundCall *bound, const Place *place,
                              const char *wanted) {
  return text_format(arena, "makes %s %s, but %s of %s is %s", place_source_text(arena, place),
                     type_set_text(arena, &place->types), place_text(arena, bound, place),
                     bound->intrinsic->name, wanted);
}

static void apply_declared_type(Arena *arena, BoundCall *bound, Place *place) {
  Type type = type_resolve(place->operand->type, &bound->intrinsic->overloads);
  TypeSet wanted = type_set_of(arena, type), common;
  if (type_set_intersect(arena, &place->types, &wanted, &common))
    join(&bound->places, place->tie, place->tie, common);
  else
    place->type_fault = fault_text(arena, bound, place, type_text(arena, type));
}

static void apply_intrinsic_tie(Arena *arena, BoundCall *bound, Place *place) {
  for (const Place *first = bound->places.items; first < place; ++first) {
    if (first->type_fault || !is_chosen(first->operand->type) ||
        first->operand->type.overload != place->operand->type.overload)
      continue;
    if (!try_join(arena, &bound->places, first, place))
      place->type_fault = fault_text(arena, bound, place,
                                     text_format(arena, "of the same type as %s, which is %s",
                                                 place_source_text(arena, first),
                                                 type_set_text(arena, &first->types)));
    return;
  }
}

void solve_types(Arena *arena, BoundCall *bound) {
  apply_op_ties(arena, bound);
  VEC_FOR (place, &bound->places)
    apply_declared_type(arena, bound, place);
  VEC_FOR (place, &bound->places)
    if (!place->type_fault && is_chosen(place->operand->type))
      apply_intrinsic_tie(arena, bound, place);
}
