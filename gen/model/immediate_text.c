#include "model/immediate_text.h"

#include "model/target_set.h"

#include <inttypes.h>

enum { LARGEST_DECIMAL = 255 };

const char *kind_number_text(Arena *arena, int64_t value) {
  return text_format(arena, value > LARGEST_DECIMAL ? "0x%" PRIx64 : "%" PRId64, value);
}

const char *kind_interval_text(Arena *arena, Interval values) {
  const char *least = kind_number_text(arena, values.least);
  return values.least == values.most
             ? least
             : text_format(arena, "%s..%s", least, kind_number_text(arena, values.most));
}

const char *kind_value_name(Arena *arena, const KindValue *value) {
  if (!value->is_numbered)
    return value->name;
  Interval numbers = {value->first, value->first + value->values.most - value->values.least};
  return text_format(arena, "%s%s", value->name, kind_interval_text(arena, numbers));
}

const char *kind_bits_text(Arena *arena, int low, int width) {
  return width == 1 ? text_format(arena, "bit %d", low)
                    : text_format(arena, "bits %d..%d", low, low + width - 1);
}

const char *kind_majors_text(Arena *arena, const Chips *all, const Chips *some) {
  if (!some->count)
    return NULL;
  int least = INT16_MAX, most = 0;
  VEC_FOR (chip, some) {
    least = (*chip)->major < least ? (*chip)->major : least;
    most = (*chip)->major > most ? (*chip)->major : most;
  }
  bool has_earlier = false, has_later = false;
  VEC_FOR (chip, all) {
    int major = (*chip)->major;
    if (major >= least && major <= most && !chips_contain(some, *chip))
      return NULL;
    has_earlier |= major < least;
    has_later |= major > most;
  }
  if (!has_later || !has_earlier)
    return text_format(arena, "gfx%d and %s", has_later ? most : least,
                       has_later ? "earlier" : "later");
  return least == most
             ? text_format(arena, "gfx%d", least)
             : text_format(arena, "gfx%d %s gfx%d", least, least + 1 == most ? "and" : "to", most);
}

const char *kind_chips_text(Arena *arena, const Chips *all, const Chips *some) {
  if (some->count == all->count)
    return NULL;
  const char *majors = kind_majors_text(arena, all, some);
  if (majors)
    return majors;
  TargetSet targets = target_set_of_chips(some);
  const char *text = target_set_text(arena, all, &targets);
  return *text ? text : "chips that this LLVM lacks";
}

const char *kind_reason(Arena *arena, const KindFault *fault, int64_t value) {
  const char *reason = fault->reason;
  int64_t bits = kind_fault_bits(fault, value);
  for (size_t i = 0; fault->field && i < fault->field->values.count; ++i) {
    const KindValue *run = &fault->field->values.items[i];
    if (run->is_numbered && run->values.least <= bits && bits <= run->values.most)
      reason = text_replace(
          arena, reason, kind_value_name(arena, run),
          text_format(arena, "%s%" PRId64, run->name, run->first + bits - run->values.least));
  }
  return reason;
}

const char *kind_strings_text(Arena *arena, const OperandKind *kind) {
  return text_format(arena, "\"%s\"", strings_join(arena, &kind->strings, "\", \""));
}

const char *kind_choices_text(Arena *arena, const OperandKind *kind, const KindFault *fault,
                              const Chip *chip) {
  Strings choices = {0};
  if (fault->field)
    VEC_FOR (value, &fault->field->values)
      if (chip ? chips_contain(&value->chips, chip) : value->chips.count > 0)
        strings_add_unique(arena, &choices,
                           value->name ? kind_value_name(arena, value)
                                       : kind_interval_text(arena, value->values));
  VEC_FOR (field, &kind->fields)
    if (!fault->field && field->name && (!chip || chips_contain(&field->chips, chip)))
      strings_add_unique(arena, &choices,
                         text_format(arena, "%s (%s)", field->name,
                                     kind_bits_text(arena, field->low, field->width)));
  return strings_join(arena, &choices, ", ");
}
