#include "model/immediate.h"

Acceptance acceptance_since(const Measurement *measurement, int major) {
  bool in_nearest = major && measured_major(measurement_nearest(measurement)) >= major;
  bool in_second = major && measured_major(&measurement->llvms.items[measurement->second]) >= major;
  if (in_nearest && in_second && measurement->place != PLACE_OLDER)
    return REFUSED;
  return in_nearest || in_second ? PERHAPS_REFUSED : TAKEN;
}

const OperandKind *kind_named(const OperandKinds *kinds, const char *name) {
  VEC_FOR (kind, kinds)
    if (text_equal((*kind)->name, name))
      return *kind;
  return NULL;
}

int64_t integer_narrow(int64_t value, int bits, bool is_signed) {
  if (bits <= 0 || bits >= 64)
    return value;
  uint64_t top = UINT64_C(1) << (bits - 1), low = (uint64_t)value & ((2 * top) - 1);
  return (int64_t)(is_signed ? (low ^ top) - top : low);
}

int64_t kind_value(const OperandKind *kind, int64_t written, int bits) {
  return integer_narrow(written, bits, kind->is_signed);
}

int64_t kind_fault_bits(const KindFault *fault, int64_t value) {
  return integer_narrow((int64_t)((uint64_t)value >> fault->low), fault->width, false);
}

Acceptance refusal_in(Refusal refusal, bool in_clang) {
  return in_clang && refusal.by_clang > refusal.by_llc ? refusal.by_clang : refusal.by_llc;
}

Tool refusing_tool(Refusal refusal, bool in_clang) {
  if (in_clang && refusal.by_clang == REFUSED)
    return TOOL_PARSER;
  return refusal.by_verifier == REFUSED ? TOOL_VERIFIER : TOOL_BACK_END;
}

Acceptance kind_acceptance(const KindFault *fault, const Chip *chip, bool in_clang) {
  Acceptance acceptance = refusal_in(fault->refusal, in_clang);
  return acceptance == REFUSED && chip->is_new ? PERHAPS_REFUSED : acceptance;
}

static bool has_value(const KindFault *fault, int64_t value) {
  value = kind_fault_bits(fault, value);
  return fault->values.least <= value && value <= fault->values.most;
}

static bool is_worse(const KindFault *one, const KindFault *other, bool in_clang) {
  return !other || refusal_in(one->refusal, in_clang) > refusal_in(other->refusal, in_clang);
}

const KindFault *kind_fault(const OperandKind *kind, int64_t value, const Chips *chips,
                            const Chip *chip, bool in_clang) {
  const KindFault *found = NULL;
  if (chip) {
    VEC_FOR (fault, &kind->faults)
      if (has_value(fault, value) && chips_contain(&fault->chips, chip) &&
          is_worse(fault, found, in_clang))
        found = fault;
    return found;
  }
  VEC_FOR (each, chips) {
    if (!(*each)->in_llvm)
      continue;
    const KindFault *fault = kind_fault(kind, value, chips, *each, in_clang);
    if (!fault)
      return NULL;
    found = !found || is_worse(found, fault, in_clang) ? fault : found;
  }
  return found;
}

static bool has_no_fault(const OperandKind *kind, int64_t value) {
  VEC_FOR (fault, &kind->faults)
    if (has_value(fault, value))
      return false;
  return true;
}

int64_t kind_example(const OperandKind *kind, int64_t preferred) {
  if (has_no_fault(kind, preferred))
    return preferred;
  VEC_FOR (field, &kind->fields)
    VEC_FOR (value, &field->values) {
      int64_t placed = (int64_t)((uint64_t)value->values.least << field->low);
      if (has_no_fault(kind, placed))
        return placed;
    }
  return preferred;
}

Intervals kind_range(Arena *arena, const OperandKind *kind) {
  Intervals range = {0};
  if (kind->fields.count != 1 || kind->fields.items->width != WHOLE_OPERAND)
    return range;
  VEC_FOR (value, &kind->fields.items->values) {
    if (!range.count)
      VEC_PUSH(arena, &range, value->values);
    Interval *all = range.items;
    all->least = value->values.least < all->least ? value->values.least : all->least;
    all->most = value->values.most > all->most ? value->values.most : all->most;
  }
  return range;
}
