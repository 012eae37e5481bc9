// Answers one question a line, for module.py to compare with the Python module.
#include "amdgcn_ids.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *word(void) {
  return strtok(NULL, " \n");
}

static unsigned number(void) {
  return (unsigned)strtoul(word(), NULL, 10);
}

static int element(void) {
  const char *name = word();
  for (int each = 1; each < AMDGCN_ELEMENT_COUNT; ++each)
    if (strcmp(amdgcn_element_name(each), name) == 0)
      return each;
  return AMDGCN_ELEMENT_ANY;
}

// With the last free immediate at its largest value.
static void print_call(const amdgcn_variant *variant, amdgcn_form form) {
  static const char *const operands[] = {"%x0", "%x1", "%x2", "%x3", "%x4"};
  const amdgcn_call_form *call = variant->calls[form];
  amdgcn_immediate last = {0, 0};
  size_t count = call && call->immediate_count;
  if (count) {
    last.param = call->immediates[call->immediate_count - 1].param;
    last.value = (int64_t)call->immediates[call->immediate_count - 1].spelling_count - 1;
  }
  char text[2048], cut[8];
  size_t arity = call ? call->operand_count : 0;
  size_t length =
      amdgcn_write_call(text, sizeof text, variant, form, "%d", operands, arity, &last, count);
  if (length != strlen(text) ||
      amdgcn_write_call(cut, sizeof cut, variant, form, "%d", operands, arity, &last, count) !=
          length ||
      strncmp(cut, text, sizeof cut - 1) != 0 || strlen(cut) >= sizeof cut)
    abort();
  last.value += 1;
  if (amdgcn_write_call(NULL, 0, variant, form, "%d", operands, arity, &last, 1) ||
      amdgcn_write_call(NULL, 0, variant, form, NULL, operands, arity, NULL, 0))
    abort();
  for (char *end; (end = strchr(text, '\n'));)
    *end = '~';
  printf("|%s", text);
}

static void print_elements(const amdgcn_layout *layout) {
  amdgcn_index index;
  printf("|");
  for (amdgcn_slot slot = {21, 0}; amdgcn_index_at(layout, slot, &index); ++slot.position)
    printf("%u,%u,%u;", index.row, index.column, index.block);
}

static void answer_query(void) {
  amdgcn_query query = {0};
  query.chip = amdgcn_chip_lookup(word());
  unsigned *numbers[] = {&query.wave,  &query.m,      &query.n,         &query.k,
                         &query.max_k, &query.blocks, &query.scale_bits};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; ++i)
    *numbers[i] = number();
  query.sparse = number();
  query.unscaled = number();
  query.a = element();
  query.b = element();
  query.d = element();
  const amdgcn_variant *variant = amdgcn_select(&query);
  if (!variant)
    return;
  printf("%s|%u", variant->instruction, amdgcn_cycles(variant, query.chip));
  print_call(variant, AMDGCN_FORM_LLVM);
  print_call(variant, AMDGCN_FORM_ROCDL);
  print_call(variant, AMDGCN_FORM_HIP);
  print_elements(variant->layouts[AMDGCN_D]);
  print_elements(variant->contiguous[AMDGCN_A]);
}

static void answer_value(void) {
  static const char *const verdicts[] = {"legal", "meaningless", "refused"};
  const amdgcn_kind *kind = amdgcn_kind_lookup(word());
  const amdgcn_chip *chip = amdgcn_chip_lookup(word());
  const char *reason;
  amdgcn_value_verdict verdict = amdgcn_judge_value(kind, strtoll(word(), NULL, 10), chip, &reason);
  printf("%s|%s", verdicts[verdict], reason ? reason : "None");
}

static void answer_descriptor(void) {
  amdgcn_descriptor descriptor = {0};
  uint64_t *fields[] = {&descriptor.count,         &descriptor.element_bytes,
                        &descriptor.gather,        &descriptor.lds_address,
                        &descriptor.tile_dims[0],  &descriptor.tile_dims[3],
                        &descriptor.tensor_dims[1]};
  for (size_t i = 0; i < sizeof fields / sizeof *fields; ++i)
    *fields[i] = number();
  descriptor.index_bits = 16 * descriptor.gather;
  amdgcn_descriptor_words words;
  if (amdgcn_descriptor_pack(&descriptor, &words))
    return;
  for (unsigned group = 0; amdgcn_descriptor_word_count(group); ++group)
    for (unsigned i = 0; i < amdgcn_descriptor_word_count(group); ++i)
      printf("%lu ", (unsigned long)words.groups[group][i]);
}

int main(void) {
  for (char line[256]; fgets(line, sizeof line, stdin); puts("")) {
    char kind = *strtok(line, " ");
    (kind == 'q' ? answer_query : kind == 'v' ? answer_value : answer_descriptor)();
  }
  return 0;
}
