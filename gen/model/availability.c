#include "model/availability.h"

static void put(TargetSet *set, TargetSet targets, bool is_member) {
  *set = (is_member ? target_set_or : target_set_without)(*set, targets);
}

void form_set_verdict(AvailabilityForm *form, TargetSet targets, Verdict verdict) {
  put(&form->available, targets, verdict == VERDICT_AVAILABLE);
  put(&form->unavailable, targets, verdict == VERDICT_UNAVAILABLE);
  put(&form->unconfirmed, targets, verdict == VERDICT_UNCONFIRMED);
}

Availability *availability_of(Arena *arena, Intrinsic *intrinsic) {
  if (!intrinsic->availability)
    intrinsic->availability = ARENA_NEW(arena, Availability);
  return intrinsic->availability;
}

AvailabilityForm *availability_form(const Availability *availability, const Types *overloads) {
  VEC_FOR (form, &availability->forms) {
    bool same = form->overloads.count == overloads->count;
    for (size_t i = 0; same && i < overloads->count; ++i)
      same = type_equal(form->overloads.items[i], overloads->items[i]);
    if (same)
      return form;
  }
  return NULL;
}

bool overloads_fit(const Intrinsic *intrinsic, const Types *overloads) {
  bool fit = overloads->count == intrinsic->overloads.count;
  for (size_t i = 0; fit && i < overloads->count; ++i)
    fit = type_admits(intrinsic->overloads.items[i], overloads->items[i]);
  return fit;
}

// FNV-1a. Stored files hold its result, so it cannot follow the hash of the maps.
const char *signature_digest(Arena *arena, const Intrinsic *intrinsic) {
  enum { DIGITS = 6 };
  uint32_t hash = 2166136261U;
  for (const char *at = intrinsic_signature(arena, intrinsic); *at; ++at)
    hash = (hash ^ (unsigned char)*at) * 16777619U;
  char *digest = arena_alloc(arena, DIGITS + 1);
  for (int i = 0; i < DIGITS; ++i, hash <<= 4)
    digest[i] = "0123456789abcdef"[hash >> 28];
  return digest;
}

bool overloads_may_be_equal(const Types *one, const Types *other) {
  for (size_t i = 0; one && other && i < one->count && i < other->count; ++i)
    if (type_is_fixed(one->items[i]) && type_is_fixed(other->items[i]) &&
        !type_equal(one->items[i], other->items[i]))
      return false;
  return true;
}

Verdict verdicts_at(const Verdicts *verdicts, Target target) {
  return target_set_has(&verdicts->available, target)     ? VERDICT_AVAILABLE
         : target_set_has(&verdicts->unavailable, target) ? VERDICT_UNAVAILABLE
         : target_set_has(&verdicts->refused, target)     ? VERDICT_UNCONFIRMED
                                                          : VERDICT_UNKNOWN;
}

static Verdicts form_verdicts(const AvailabilityForm *form, AvailabilityCall call) {
  if (form->folds && call.may_be_constant)
    return (Verdicts){.available = form->available};
  return (Verdicts){form->available, form->unavailable,
                    target_set_or(form->unavailable, form->unconfirmed)};
}

static int lanes_of(Type type) {
  return type.lanes ? type.lanes : 1;
}

static bool is_power_of_two(int number) {
  return !(number & (number - 1));
}

// Whether the form differs from the call at most in the lanes and the kind of one type's elements.
static bool is_kin(const AvailabilityForm *form, const Types *overloads, size_t position) {
  bool is_kin = form->overloads.count == overloads->count;
  for (size_t i = 0; is_kin && i < overloads->count; ++i) {
    Type own = form->overloads.items[i], wanted = overloads->items[i];
    is_kin = i == position
                 ? type_element_bits(own) && type_element_bits(own) == type_element_bits(wanted)
                 : type_equal(own, wanted);
  }
  return is_kin;
}

// A type does not matter if all its kin run, among them one with as few lanes, one with as many,
// one with its kind of element, and for an odd number of lanes one with an odd number.
static TargetSet where_kin_run(const Availability *availability, const Types *overloads,
                               size_t position) {
  Type wanted = overloads->items[position];
  bool has_fewer = false, has_more = false, has_kind = false;
  int lanes = lanes_of(wanted);
  bool has_odd = is_power_of_two(lanes);
  TargetSet all_run = {0};
  VEC_FOR (form, &availability->forms) {
    if (!is_kin(form, overloads, position))
      continue;
    all_run = has_fewer || has_more ? target_set_and(all_run, form->available) : form->available;
    Type own = form->overloads.items[position];
    has_fewer |= lanes_of(own) <= lanes;
    has_more |= lanes_of(own) >= lanes;
    has_kind |= own.kind == wanted.kind;
    has_odd |= !is_power_of_two(lanes_of(own)) && lanes_of(own) >= lanes;
  }
  // The back end treats a vector of one element as neither a vector nor its element.
  return has_fewer && has_more && has_kind && has_odd && wanted.lanes != 1 ? all_run
                                                                           : (TargetSet){0};
}

static Verdicts verdicts_without_form(const Availability *availability, AvailabilityCall call) {
  Verdicts verdicts =
      availability->other_types ? form_verdicts(availability->other_types, call) : (Verdicts){0};
  for (size_t i = 0; !availability->needs_pattern && call.overloads && i < call.overloads->count;
       ++i)
    verdicts.available = target_set_or(
        verdicts.available,
        target_set_without(where_kin_run(availability, call.overloads, i), verdicts.refused));
  return verdicts;
}

Verdicts availability_for(const Intrinsic *intrinsic, AvailabilityCall call) {
  const Availability *availability = intrinsic->availability;
  Verdicts all = {0};
  if (!availability)
    return all;
  bool has_form = false;
  VEC_FOR (form, &availability->forms)
    if (overloads_may_be_equal(&form->overloads, call.overloads)) {
      Verdicts own = form_verdicts(form, call);
      all = has_form ? (Verdicts){target_set_or(all.available, own.available),
                                  target_set_and(all.unavailable, own.unavailable),
                                  target_set_and(all.refused, own.refused)}
                     : own;
      has_form = true;
    }
  return has_form ? all : verdicts_without_form(availability, call);
}

bool availability_folds_uniform(const Intrinsic *intrinsic, const Types *overloads) {
  const Availability *availability = intrinsic->availability;
  if (!availability)
    return false;
  bool has_form = false;
  VEC_FOR (form, &availability->forms)
    if (overloads_may_be_equal(&form->overloads, overloads)) {
      if (form->folds_uniform)
        return true;
      has_form = true;
    }
  return !has_form && availability->other_types && availability->other_types->folds_uniform;
}
