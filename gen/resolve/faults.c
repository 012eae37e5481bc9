// From what a kind of operand takes, to the values that it does not take on each chip.
#include "model/immediate_text.h"
#include "resolve/operands.h"

enum { FIELDED_BITS = 32 };

typedef struct {
  Arena *arena;
  OperandKind *kind;
  const Chips *chips;
} Finder;

static Refusal stated_or(Refusal inner, Refusal outer) {
  return inner.is_stated ? inner : outer;
}

static void add_chips(Arena *arena, Chips *chips, const Chips *added) {
  size_t known = chips->count;
  VEC_FOR (chip, added)
    if (!chips_contain(&(Chips){chips->items, known, known}, *chip))
      VEC_PUSH(arena, chips, *chip);
}

static void add_fault(const Finder *finder, KindFault fault, const char *reason) {
  fault.reason = reason;
  KindFault parts[] = {fault, fault};
  parts[0].chips = parts[1].chips = (Chips){0};
  parts[1].refusal.by_llc = parts[1].refusal.by_verifier = TAKEN;
  VEC_FOR (chip, &fault.chips)
    VEC_PUSH(finder->arena, &parts[chips_contain(&finder->kind->lenient, *chip)].chips, *chip);
  for (size_t i = 0; i < COUNT_OF(parts); ++i)
    if (parts[i].chips.count)
      VEC_PUSH(finder->arena, &finder->kind->faults, parts[i]);
}

// `fault.chips` are those on which it matters. `subject` says what the others make of the value.
static void add_lacks(const Finder *finder, KindFault fault, const Chips *having,
                      const char *subject) {
  Arena *arena = finder->arena;
  if (having->count == finder->chips->count)
    return;
  if (!having->count) {
    add_fault(finder, fault, text_format(arena, "%s, which no chip has", subject));
    return;
  }
  int newest = 0;
  VEC_FOR (chip, having)
    newest = (*chip)->major > newest ? (*chip)->major : newest;
  bool may_be_dropped = kind_majors_text(arena, finder->chips, having);
  KindFault later = fault, others = fault;
  later.chips = others.chips = (Chips){0};
  VEC_FOR (chip, &fault.chips)
    if (!chips_contain(having, *chip))
      VEC_PUSH(arena, may_be_dropped && (*chip)->major > newest ? &later.chips : &others.chips,
               *chip);
  add_fault(finder, later,
            text_format(arena, "%s gfx%d and later lack",
                        *subject ? text_format(arena, "%s, which", subject) : "is one that",
                        newest + 1));
  add_fault(finder, others,
            text_format(arena, "%s%sis only on %s", subject, *subject ? ", which " : "",
                        kind_chips_text(arena, finder->chips, having)));
}

// The start of the next run of values that the same entries cover, or INT64_MAX.
static int64_t next_boundary(const KindField *field, int64_t after) {
  int64_t next = INT64_MAX;
  VEC_FOR (value, &field->values) {
    int64_t start = value->values.least > after ? value->values.least : value->values.most + 1;
    next = start > after && start < next ? start : next;
  }
  return next;
}

static void add_run(const Finder *finder, const KindField *field, Interval run) {
  Arena *arena = finder->arena;
  KindFault fault = {field->low,
                     field->width,
                     run,
                     field->chips,
                     stated_or(field->refusal, finder->kind->refusal),
                     .field = field};
  const char *verb =
      field->width == WHOLE_OPERAND
          ? "is"
          : text_format(arena, "sets %s to",
                        field->name ? field->name
                                    : kind_bits_text(arena, field->low, field->width));
  Chips having = {0};
  Strings names = {0};
  VEC_FOR (value, &field->values) {
    if (value->values.least > run.least || value->values.most < run.least)
      continue;
    add_chips(arena, &having, &value->chips);
    fault.refusal = stated_or(value->refusal, fault.refusal);
    if (value->name)
      VEC_PUSH(arena, &names, kind_value_name(arena, value));
  }
  if (!having.count && !names.count)
    add_fault(finder, fault, text_format(arena, "%s an unknown value", verb));
  else
    add_lacks(finder, fault, &having,
              names.count ? text_format(arena, "%s %s", verb, strings_join(arena, &names, " or "))
                          : "");
}

static void add_field_faults(const Finder *finder, const KindField *field) {
  bool is_whole = field->width == WHOLE_OPERAND;
  int64_t last = is_whole ? INT64_MAX : (INT64_C(1) << field->width) - 1;
  for (int64_t least = is_whole ? INT64_MIN : 0; field->values.count && least <= last;) {
    int64_t next = next_boundary(field, least);
    add_run(finder, field, (Interval){least, next > last || next == INT64_MAX ? last : next - 1});
    if (next == INT64_MAX)
      break;
    least = next;
  }
}

static void add_bit_faults(const Finder *finder) {
  Arena *arena = finder->arena;
  for (int bit = 0, unused = 0; bit <= FIELDED_BITS; ++bit) {
    Chips having = {0};
    Strings names = {0};
    KindFault fault = {bit, 1, {1, 1}, *finder->chips, .refusal = finder->kind->refusal};
    VEC_FOR (field, &finder->kind->fields)
      if (field->low <= bit && bit < field->low + field->width) {
        add_chips(arena, &having, &field->chips);
        fault.refusal = stated_or(field->refusal, fault.refusal);
        strings_add_unique(arena, &names,
                           field->name ? field->name : kind_bits_text(arena, bit, 1));
      }
    if (!names.count && bit < FIELDED_BITS) {
      ++unused;
      continue;
    }
    if (unused)
      add_fault(finder,
                (KindFault){bit - unused,
                            unused,
                            {1, (INT64_C(1) << unused) - 1},
                            *finder->chips,
                            .refusal = finder->kind->refusal},
                text_format(arena, "sets %s%s, which no chip uses", unused > 1 ? "one of " : "",
                            kind_bits_text(arena, bit - unused, unused)));
    unused = 0;
    if (names.count)
      add_lacks(finder, fault, &having,
                text_format(arena, "sets bit %d (%s)", bit, strings_join(arena, &names, " or ")));
  }
}

void resolve_faults(Arena *arena, OperandKind *kind, const Chips *chips) {
  Finder finder = {arena, kind, chips};
  VEC_FOR (field, &kind->fields)
    add_field_faults(&finder, field);
  if (kind->fields.count && kind->fields.items->width != WHOLE_OPERAND)
    add_bit_faults(&finder);
}
