// The bit fields of the descriptor that a tensor load or store takes in its first operands.
#ifndef MODEL_DESCRIPTOR_H
#define MODEL_DESCRIPTOR_H

#include "model/family.h"

enum { DESCRIPTOR_MOST_GROUPS = 8, DESCRIPTOR_MOST_WORDS = 8, WORD_BITS = 32 };

typedef struct {
  size_t field; // An earlier one.
  int64_t value;
} FieldCondition;

// What is stored is value / unit - minus, or log2(value) - minus.
typedef struct {
  const char *name, *summary;
  int item; // Its place in the array of that name, or -1.
  int group, bit, width;
  int minus, unit;
  bool log2;
  int64_t least, most;
  bool is_fixed;       // It has but one value, and so the user does not give it.
  bool enables;        // At 0 nothing is copied, and the other fields do not matter.
  bool zero_if_unused; // Its bits have no other use.
  int needs_groups;    // When it is not 0.
  VEC(FieldCondition) conditions;
} DescriptorField;

typedef struct {
  const char *family; // Of the intrinsics that take it. Null when it was not loaded.
  Ints words;         // Of each group.
  Ints groups_by_rank;
  VEC(DescriptorField) fields;
} Descriptor;

typedef struct {
  int group_count; // That the call has.
  uint32_t words[DESCRIPTOR_MOST_GROUPS][DESCRIPTOR_MOST_WORDS];
  bool is_known[DESCRIPTOR_MOST_GROUPS][DESCRIPTOR_MOST_WORDS];
} DescriptorWords;

typedef struct {
  int group;
  const char *text;
} DescriptorFault;

typedef VEC(DescriptorFault) DescriptorFaults;

// How many of its groups the intrinsic takes; 0 for one of another family.
int descriptor_groups_taken(const Descriptor *descriptor, const Intrinsic *intrinsic);
// "tile_dims[2]"
const char *descriptor_field_label(Arena *arena, const DescriptorField *field);
// "gather = 1 and index_bits = 16"; empty when the field is always used.
const char *descriptor_conditions_text(Arena *arena, const Descriptor *descriptor,
                                       const DescriptorField *field);
// The value that these stored bits stand for.
int64_t descriptor_field_value(const DescriptorField *field, uint64_t stored);
// What is wrong for certain, whatever the unknown words are.
DescriptorFaults descriptor_faults(Arena *arena, const Descriptor *descriptor,
                                   const DescriptorWords *given);

#endif
