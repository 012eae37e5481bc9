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

static bool is_refusal(Verdict verdict) {
  return verdict == VERDICT_UNAVAILABLE || verdict == VERDICT_UNCONFIRMED;
}

Verdict verdict_of_either(Verdict one, Verdict other) {
  if (one == VERDICT_AVAILABLE || other == VERDICT_AVAILABLE)
    return VERDICT_AVAILABLE;
  return one == other                           ? one
         : is_refusal(one) && is_refusal(other) ? VERDICT_UNCONFIRMED
                                                : VERDICT_UNKNOWN;
}

static Verdict form_verdict(const AvailabilityForm *form, AvailabilityCall call, Target target) {
  if (target_set_has(&form->available, target))
    return VERDICT_AVAILABLE;
  if (form->folds && call.may_be_constant)
    return VERDICT_UNKNOWN;
  if (target_set_has(&form->unavailable, target))
    return VERDICT_UNAVAILABLE;
  return target_set_has(&form->unconfirmed, target) ? VERDICT_UNCONFIRMED : VERDICT_UNKNOWN;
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
static bool runs_like_its_kin(const Availability *availability, const Types *overloads,
                              size_t position, Target target) {
  Type wanted = overloads->items[position];
  bool has_fewer = false, has_more = false, has_kind = false;
  int lanes = lanes_of(wanted);
  bool has_odd = is_power_of_two(lanes);
  VEC_FOR (form, &availability->forms) {
    if (!is_kin(form, overloads, position))
      continue;
    if (!target_set_has(&form->available, target))
      return false;
    Type own = form->overloads.items[position];
    has_fewer |= lanes_of(own) <= lanes;
    has_more |= lanes_of(own) >= lanes;
    has_kind |= own.kind == wanted.kind;
    has_odd |= !is_power_of_two(lanes_of(own)) && lanes_of(own) >= lanes;
  }
  // The back end treats a vector of one element as neither a vector nor its element.
  return has_fewer && has_more && has_kind && has_odd && wanted.lanes != 1;
}

static Verdict verdict_without_form(const Availability *availability, AvailabilityCall call,
                                    Target target) {
  Verdict verdict = availability->other_types
                        ? form_verdict(availability->other_types, call, target)
                        : VERDICT_UNKNOWN;
  if (availability->needs_pattern)
    return verdict;
  for (size_t i = 0; verdict == VERDICT_UNKNOWN && call.overloads && i < call.overloads->count; ++i)
    if (runs_like_its_kin(availability, call.overloads, i, target))
      verdict = VERDICT_AVAILABLE;
  return verdict;
}

Verdict availability_on(const Intrinsic *intrinsic, AvailabilityCall call, Target target) {
  const Availability *availability = intrinsic->availability;
  if (!availability)
    return VERDICT_UNKNOWN;
  Verdict verdict = VERDICT_UNKNOWN;
  bool has_form = false;
  VEC_FOR (form, &availability->forms)
    if (overloads_may_be_equal(&form->overloads, call.overloads)) {
      Verdict own = form_verdict(form, call, target);
      verdict = has_form ? verdict_of_either(verdict, own) : own;
      has_form = true;
    }
  return has_form ? verdict : verdict_without_form(availability, call, target);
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
