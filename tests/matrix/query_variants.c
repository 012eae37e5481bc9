// Selects, validates and places elements through the generated API. C99 and C++17.
#include "amdgcn_ids.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { MOST_OPERANDS = 16 };

// A call with room for its operands, which a test may then spoil.
typedef struct {
  amdgcn_call call;
  amdgcn_type result;
  amdgcn_value operands[MOST_OPERANDS];
} Draft;

static void look_up_chips(void) {
  const amdgcn_chip *chip = amdgcn_chip_lookup("gfx942");
  assert(chip && chip->fnuz && chip->default_wave == 64 && !chip->wave32);
  assert(amdgcn_chip_lookup("GFX942:sramecc+:xnack-") == chip);
  assert(amdgcn_chip_lookup("MI300X") == chip);
  assert(amdgcn_chip_lookup("amdgcn-amd-amdhsa--gfx942:xnack-") == chip);
  assert(amdgcn_chip_lookup("RX 7900 XTX") == amdgcn_chip_lookup("gfx1100"));
  assert(amdgcn_chip_lookup("CDNA3") == chip);
  assert(amdgcn_chip_lookup("rdna4") == amdgcn_chip_lookup("gfx1200"));
  assert(amdgcn_chip_lookup("gfx11-generic")->generic);
  assert(!amdgcn_chip_lookup("gfx94") && !amdgcn_chip_lookup("gfx1170"));
  assert(!amdgcn_chip_lookup("") && !amdgcn_chip_lookup(NULL));
  assert(!amdgcn_chip_get(amdgcn_chip_count()));
}

static amdgcn_query query_of(const char *chip, unsigned wave, unsigned m, unsigned k, int input,
                             int output) {
  amdgcn_query query;
  memset(&query, 0, sizeof query);
  query.chip = amdgcn_chip_lookup(chip);
  query.wave = wave;
  query.m = m;
  query.k = k;
  query.a = query.b = input;
  query.d = output;
  return query;
}

static const amdgcn_variant *selected(amdgcn_query query) {
  return amdgcn_select(&query);
}

static void print_selection(amdgcn_query query) {
  puts(selected(query) ? selected(query)->symbol : "none");
}

static void select_variants(void) {
  print_selection(query_of("gfx908", 0, 32, 0, AMDGCN_ELEMENT_BF16, AMDGCN_ELEMENT_F32));
  print_selection(query_of("gfx90a", 0, 32, 4, AMDGCN_ELEMENT_BF16, AMDGCN_ELEMENT_F32));
  print_selection(query_of("gfx950", 0, 32, 0, AMDGCN_ELEMENT_BF16, AMDGCN_ELEMENT_F32));
  print_selection(query_of("gfx1100", 64, 16, 16, AMDGCN_ELEMENT_F16, AMDGCN_ELEMENT_F16));
  print_selection(query_of("gfx1201", 0, 16, 16, AMDGCN_ELEMENT_U8, AMDGCN_ELEMENT_I32));
  print_selection(query_of("gfx1250", 0, 16, 128, AMDGCN_ELEMENT_FP8, AMDGCN_ELEMENT_F32));
  amdgcn_query query = query_of("gfx1250", 0, 16, 128, AMDGCN_ELEMENT_FP4, AMDGCN_ELEMENT_F32);
  query.scale_bits = 64;
  print_selection(query);
  query = query_of("gfx942", 0, 16, 0, AMDGCN_ELEMENT_F16, AMDGCN_ELEMENT_ANY);
  query.sparse = true;
  print_selection(query);
  assert(!selected(query_of("gfx942", 0, 16, 0, AMDGCN_ELEMENT_U8, AMDGCN_ELEMENT_I32)));
  assert(!selected(query_of("gfx942", 32, 0, 0, AMDGCN_ELEMENT_ANY, AMDGCN_ELEMENT_ANY)));
  assert(!selected(query_of("gfx906", 0, 0, 0, AMDGCN_ELEMENT_ANY, AMDGCN_ELEMENT_ANY)));
  assert(!selected(query_of("no chip", 0, 0, 0, AMDGCN_ELEMENT_ANY, AMDGCN_ELEMENT_ANY)));
}

static void select_one_input_type(void) {
  amdgcn_query query = query_of("gfx942", 0, 16, 0, AMDGCN_ELEMENT_FP8, AMDGCN_ELEMENT_ANY);
  query.b = AMDGCN_ELEMENT_ANY;
  assert(strstr(selected(query)->symbol, ".fp8.fp8"));
  query.b = AMDGCN_ELEMENT_BF8;
  assert(strstr(selected(query)->symbol, ".fp8.bf8"));
  query.a = AMDGCN_ELEMENT_ANY;
  assert(strstr(selected(query)->symbol, ".bf8.bf8"));
}

// Each function takes the null that another returns.
static void pass_nulls(void) {
  const amdgcn_chip *chip = amdgcn_chip_lookup("gfx942");
  amdgcn_slot slot = {0, 0};
  amdgcn_index index = {0, 0, 0};
  const char *reason;
  assert(!amdgcn_select(NULL) && !amdgcn_runs_on(NULL, chip, 0) && !amdgcn_runs_on(NULL, NULL, 0));
  assert(!amdgcn_cycles(NULL, chip) && !amdgcn_cycles(amdgcn_next_variant(chip, 0, NULL), NULL));
  assert(!amdgcn_lookup(NULL) && !amdgcn_lookup_n(NULL, 4) && !amdgcn_kind_lookup(NULL));
  assert(!amdgcn_position_count(NULL, 0) && !amdgcn_side_slot(NULL, 0, 0, 0, &slot));
  assert(!amdgcn_index_at(NULL, slot, &index) && !amdgcn_slot_of(NULL, index, &slot));
  assert(!amdgcn_transpose_of(NULL, chip, 0) && !amdgcn_transpose_loads(NULL, NULL, AMDGCN_A));
  assert(!amdgcn_transpose_address(NULL, NULL, AMDGCN_A, 0, 0, &index));
  assert(amdgcn_judge_value(NULL, 0, NULL, &reason) == AMDGCN_VALUE_LEGAL);
}

static void select_unscaled(void) {
  amdgcn_query query = query_of("gfx950", 0, 16, 0, AMDGCN_ELEMENT_FP8, AMDGCN_ELEMENT_F32);
  assert(strcmp(selected(query)->instruction, "v_mfma_f32_16x16x32_fp8_fp8") == 0);
  query.unscaled = true;
  const amdgcn_variant *unscaled = selected(query);
  assert(strcmp(unscaled->instruction, "v_mfma_f32_16x16x128_f8f6f4") == 0);
  assert(!unscaled->sides[AMDGCN_SCALE_A] && unscaled->immediate_count == 4);
  assert(amdgcn_cycles(unscaled, query.chip) == 32 && !amdgcn_cycles(unscaled, NULL));
  query.scale_bits = 32;
  assert(selected(query)->unscaled == unscaled);
}

static void draft_intrinsic(Draft *draft, int id) {
  memset(draft, 0, sizeof *draft);
  draft->call.intrinsic = amdgcn_get(id);
  draft->call.results = &draft->result;
  draft->call.result_count = draft->call.intrinsic->result_count;
  draft->call.operands = draft->operands;
  draft->call.operand_count = draft->call.intrinsic->param_count;
  for (size_t i = 0; i < draft->call.operand_count; ++i)
    draft->operands[i].is_constant = draft->call.intrinsic->params[i].immediate;
}

static void draft_variant(Draft *draft, const amdgcn_variant *variant, const char *chip,
                          unsigned wave) {
  draft_intrinsic(draft, variant->id);
  draft->call.chip = amdgcn_chip_lookup(chip);
  draft->call.wave = wave;
  if (draft->call.result_count)
    draft->result = variant->results[0];
  for (size_t i = 0; i < draft->call.operand_count; ++i)
    draft->operands[i].type = variant->params[i];
  for (size_t i = 0; i < variant->immediate_count; ++i)
    draft->operands[variant->immediates[i].param].constant = variant->immediates[i].value;
}

static bool has_symbol(const amdgcn_chip *chip, unsigned wave, const char *symbol) {
  for (const amdgcn_variant *each = NULL; (each = amdgcn_next_variant(chip, wave, each));)
    if (strcmp(each->symbol, symbol) == 0)
      return true;
  return false;
}

// These are the verdicts that selected.test and refused.slow.test get from llc.
static void validate_on(const amdgcn_variant *variant, const amdgcn_chip *chip, unsigned wave) {
  Draft draft;
  amdgcn_verdict verdict;
  draft_variant(&draft, variant, chip->name, wave);
  bool is_valid = amdgcn_validate(&draft.call, &verdict);
  assert(is_valid == has_symbol(chip, wave, variant->symbol));
  assert(is_valid == !verdict.reason[0] && is_valid == (verdict.fault == AMDGCN_FAULT_NONE));
  assert(verdict.variant == variant || !amdgcn_runs_on(variant, chip, wave));
}

static void place_elements(const amdgcn_variant *variant, int matrix) {
  const amdgcn_layout *layout = variant->layouts[matrix];
  const amdgcn_shape *shape = variant->shape;
  unsigned rows = matrix == AMDGCN_B ? shape->k : shape->m;
  unsigned columns = matrix == AMDGCN_A ? shape->k : shape->n;
  amdgcn_slot slot;
  for (unsigned i = 0; i < rows * columns * shape->blocks; ++i) {
    amdgcn_index index = {i % rows, i / rows % columns, i / rows / columns};
    amdgcn_index back;
    assert(amdgcn_slot_of(layout, index, &slot) == (layout != NULL));
    assert(!layout || (amdgcn_index_at(layout, slot, &back) && slot.lane < variant->wave &&
                       memcmp(&index, &back, sizeof index) == 0));
  }
  amdgcn_index outside[] = {{rows, 0, 0}, {0, columns, 0}, {0, 0, shape->blocks}};
  for (size_t i = 0; i < 3; ++i)
    assert(!amdgcn_slot_of(layout, outside[i], &slot));
  assert(amdgcn_position_count(layout, variant->wave) == 0);
}

static void try_every_variant(void) {
  for (const amdgcn_variant *each = NULL; (each = amdgcn_next_variant(NULL, 0, each));) {
    for (size_t chip = 0; chip < amdgcn_chip_count(); ++chip) {
      validate_on(each, amdgcn_chip_get(chip), 32);
      validate_on(each, amdgcn_chip_get(chip), 64);
    }
    for (int matrix = AMDGCN_A; each->shape && matrix <= AMDGCN_D; ++matrix)
      place_elements(each, matrix);
  }
}

static void expect(const Draft *draft, amdgcn_fault fault, int operand) {
  amdgcn_verdict verdict;
  assert(amdgcn_validate(&draft->call, NULL) == (fault == AMDGCN_FAULT_NONE));
  amdgcn_validate(&draft->call, &verdict);
  assert(verdict.fault == fault && verdict.operand == operand);
  if (fault)
    puts(verdict.reason);
}

static void refuse_matrix_calls(void) {
  Draft draft;
  const amdgcn_variant *wmma =
      selected(query_of("gfx1200", 64, 16, 16, AMDGCN_ELEMENT_F16, AMDGCN_ELEMENT_F16));
  draft_variant(&draft, wmma, "gfx1200", 32);
  expect(&draft, AMDGCN_FAULT_VARIANT, -1);
  draft_variant(&draft, wmma, "gfx942", 0);
  expect(&draft, AMDGCN_FAULT_TARGET, -1);
  draft_variant(&draft, wmma, "gfx1250", 64);
  expect(&draft, AMDGCN_FAULT_TARGET, -1);
  draft_variant(&draft, wmma, "gfx1200", 64);
  draft.operands[3].constant = -1;
  expect(&draft, AMDGCN_FAULT_RANGE, 3);
  draft.operands[3].constant = 2;
  expect(&draft, AMDGCN_FAULT_RANGE, 3);
  draft.operands[3].is_constant = false;
  expect(&draft, AMDGCN_FAULT_NOT_CONSTANT, 3);
  draft.operands[1].type = amdgcn_make_type(AMDGCN_TYPE_HALF, 0, 16);
  expect(&draft, AMDGCN_FAULT_TYPE, 1);
  draft.result = amdgcn_make_type(AMDGCN_TYPE_INTEGER, 32, 3);
  expect(&draft, AMDGCN_FAULT_TYPE, -1);
  draft.call.operand_count = 3;
  expect(&draft, AMDGCN_FAULT_COUNT, -1);
  draft.call.intrinsic = amdgcn_lookup("llvm.amdgcn.nothing");
  expect(&draft, AMDGCN_FAULT_INTRINSIC, -1);
}

static void refuse_groups(void) {
  Draft draft;
  amdgcn_query query = query_of("gfx950", 0, 16, 128, AMDGCN_ELEMENT_FP4, AMDGCN_ELEMENT_F32);
  query.scale_bits = 32;
  draft_variant(&draft, selected(query), "gfx950", 0);
  draft.operands[0].type.lanes = 8;
  expect(&draft, AMDGCN_FAULT_NONE, -1);
  draft.operands[4].constant = 2;
  expect(&draft, AMDGCN_FAULT_GROUP, 1);
  draft.operands[4].constant = 5;
  expect(&draft, AMDGCN_FAULT_RANGE, 4);

  draft_intrinsic(&draft, AMDGCN_TENSOR_LOAD_TO_LDS);
  expect(&draft, AMDGCN_FAULT_NONE, -1);
  draft.operands[1].type = amdgcn_make_type(AMDGCN_TYPE_INTEGER, 32, 4);
  expect(&draft, AMDGCN_FAULT_TYPE, 1);
}

static void refuse_bundles(void) {
  Draft draft;
  amdgcn_value values[] = {{amdgcn_make_type(AMDGCN_TYPE_TOKEN, 0, 0), false, 0},
                           {amdgcn_make_pointer(1), false, 0}};
  amdgcn_bundle bundles[] = {{"convergencectrl", values, 1}, {"convergencectrl", values, 1}};
  draft_intrinsic(&draft, AMDGCN_BALLOT);
  draft.call.bundles = bundles;
  draft.call.bundle_count = 1;
  expect(&draft, AMDGCN_FAULT_NONE, -1);
  draft.call.bundle_count = 2;
  expect(&draft, AMDGCN_FAULT_BUNDLE, -1);
  draft.call.bundle_count = 1;
  bundles[0].operand_count = 2;
  expect(&draft, AMDGCN_FAULT_BUNDLE, -1);
  bundles[0].operand_count = 1;
  bundles[0].operands = &values[1];
  expect(&draft, AMDGCN_FAULT_BUNDLE, -1);
  draft.call.intrinsic = amdgcn_get(AMDGCN_RCP);
  expect(&draft, AMDGCN_FAULT_BUNDLE, -1);
}

// Operands of unknown type fit anything, so this reaches every signature's counts and ranges.
static void draft_every_intrinsic(void) {
  for (int id = 0; id < AMDGCN_ID_COUNT; ++id) {
    const amdgcn_intrinsic *intrinsic = amdgcn_get(id);
    if (intrinsic->param_count > MOST_OPERANDS || intrinsic->result_count > 1)
      continue;
    Draft draft;
    draft_intrinsic(&draft, id);
    for (size_t i = 0; i < intrinsic->param_count; ++i) {
      int64_t *value = &draft.operands[i].constant;
      if (intrinsic->params[i].ranges)
        *value = intrinsic->params[i].ranges[0].min;
      while (amdgcn_judge_value(intrinsic->params[i].kind, *value, NULL, NULL) ==
             AMDGCN_VALUE_REFUSED)
        ++*value;
    }
    expect(&draft, AMDGCN_FAULT_NONE, -1);
  }
}

int main(void) {
  look_up_chips();
  select_variants();
  select_unscaled();
  select_one_input_type();
  pass_nulls();
  refuse_matrix_calls();
  refuse_groups();
  refuse_bundles();
  try_every_variant();
  draft_every_intrinsic();
  return 0;
}
