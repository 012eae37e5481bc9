#include "model/descriptor.h"

#include <inttypes.h>

typedef enum { FIELD_UNKNOWN, FIELD_UNUSED, FIELD_USED } FieldState;

typedef struct {
  FieldState state;
  uint64_t stored;
  int64_t value;
} Reading;

int descriptor_groups_taken(const Descriptor *descriptor, const Intrinsic *intrinsic) {
  if (!intrinsic->family || !text_equal(intrinsic->family->name, descriptor->family))
    return 0;
  size_t count = 0;
  while (count < descriptor->words.count && count < intrinsic->params.count &&
         intrinsic->params.items[count].type.lanes == descriptor->words.items[count])
    ++count;
  return (int)count;
}

const char *descriptor_field_label(Arena *arena, const DescriptorField *field) {
  return field->item < 0 ? field->name : text_format(arena, "%s[%d]", field->name, field->item);
}

const char *descriptor_conditions_text(Arena *arena, const Descriptor *descriptor,
                                       const DescriptorField *field) {
  Strings parts = {0};
  VEC_FOR (condition, &field->conditions)
    VEC_PUSH(arena, &parts,
             text_format(arena, "%s = %" PRId64, descriptor->fields.items[condition->field].name,
                         condition->value));
  return strings_join(arena, &parts, " and ");
}

int64_t descriptor_field_value(const DescriptorField *field, uint64_t stored) {
  stored += (uint64_t)field->minus;
  return (int64_t)(field->log2 ? (uint64_t)1 << stored : stored * (uint64_t)field->unit);
}

static Reading read_field(const DescriptorField *field, const DescriptorWords *given,
                          const Reading *earlier) {
  Reading reading = {.state = FIELD_USED};
  for (int i = 0; i < field->width; ++i) {
    int word = (field->bit + i) / WORD_BITS;
    if (!given->is_known[field->group][word])
      return (Reading){0};
    uint64_t bit = given->words[field->group][word] >> (field->bit + i) % WORD_BITS & 1;
    reading.stored |= bit << i;
  }
  VEC_FOR (condition, &field->conditions) {
    const Reading *other = &earlier[condition->field];
    if (other->state == FIELD_UNKNOWN && reading.state == FIELD_USED)
      reading.state = FIELD_UNKNOWN;
    else if (other->state != FIELD_UNKNOWN && other->value != condition->value)
      reading.state = FIELD_UNUSED;
  }
  reading.value = reading.state == FIELD_USED ? descriptor_field_value(field, reading.stored) : 0;
  return reading;
}

// Null when nothing is wrong.
static const char *field_fault(Arena *arena, const Descriptor *descriptor,
                               const DescriptorField *field, Reading reading, int group_count) {
  const char *label = descriptor_field_label(arena, field);
  if (reading.state == FIELD_UNUSED && field->zero_if_unused && reading.stored)
    return text_format(arena, "bit %d, %s, is set, but counts only with %s", field->bit, label,
                       descriptor_conditions_text(arena, descriptor, field));
  if (reading.state != FIELD_USED)
    return NULL;
  if (reading.value < field->least || reading.value > field->most)
    return text_format(arena, "%s is %" PRId64 ", but must be %s%" PRId64, label, reading.value,
                       field->is_fixed ? "" : "at most ", field->most);
  if (reading.value && field->needs_groups > group_count)
    return text_format(arena, "%s is %" PRId64 ", which needs %d groups, but this takes %d", label,
                       reading.value, field->needs_groups, group_count);
  return NULL;
}

static uint32_t reserved_bits(const Descriptor *descriptor, int group, int word) {
  uint32_t reserved = UINT32_MAX;
  VEC_FOR (field, &descriptor->fields)
    for (int bit = field->bit; field->group == group && bit < field->bit + field->width; ++bit)
      if (bit / WORD_BITS == word)
        reserved &= ~((uint32_t)1 << bit % WORD_BITS);
  return reserved;
}

DescriptorFaults descriptor_faults(Arena *arena, const Descriptor *descriptor,
                                   const DescriptorWords *given) {
  DescriptorFaults faults = {0};
  Reading *readings = ARENA_ARRAY(arena, Reading, descriptor->fields.count);
  for (size_t i = 0; i < descriptor->fields.count; ++i) {
    const DescriptorField *field = &descriptor->fields.items[i];
    readings[i] = read_field(field, given, readings);
    if (field->enables && readings[i].state == FIELD_USED && !readings[i].value)
      return (DescriptorFaults){0};
    const char *text = field_fault(arena, descriptor, field, readings[i], given->group_count);
    if (text)
      VEC_PUSH(arena, &faults, (DescriptorFault){field->group, text});
  }
  for (int group = 0; group < given->group_count; ++group)
    for (int word = 0; word < descriptor->words.items[group]; ++word) {
      uint32_t stray = given->words[group][word] & reserved_bits(descriptor, group, word);
      if (given->is_known[group][word] && stray)
        VEC_PUSH(arena, &faults,
                 (DescriptorFault){group, text_format(arena, "word %d sets the reserved bits %#x",
                                                      word, (unsigned)stray)});
    }
  return faults;
}
