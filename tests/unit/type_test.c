#include "model/model.h"
#include "unit.h"

static Type parsed(void **state, const char *text) {
  Type type;
  assert_true(type_parse(unit_arena(state), text, &type));
  return type;
}

static Types parsed_list(void **state, const char *texts) {
  Types types = {0};
  Strings parts = text_split(unit_arena(state), texts, ',');
  VEC_FOR (part, &parts)
    VEC_PUSH(unit_arena(state), &types, parsed(state, *part));
  return types;
}

static void types_print_as_they_were_parsed(void **state) {
  const char *texts[] = {"i1",
                         "<4 x bfloat>",
                         "ptr",
                         "<2 x ptr addrspace(3)>",
                         "metadata",
                         "anyvectorint",
                         "...",
                         "match<1>",
                         "anyptr",
                         "unknown<Odd>",
                         "derived<0, LLVMExtendedType>"};
  for (size_t i = 0; i < COUNT_OF(texts); ++i)
    assert_string_equal(type_text(unit_arena(state), parsed(state, texts[i])), texts[i]);
  Type type;
  const char *wrong[] = {"", "i", "i0", "<0 x i8>", "<4 x i8", "floats", "<9999999 x i9999999>"};
  for (size_t i = 0; i < COUNT_OF(wrong); ++i)
    assert_false(type_parse(unit_arena(state), wrong[i], &type));
}

static void suffixes_read_back(void **state) {
  const char *pairs[][2] = {
      {"<8 x half>", "v8f16"}, {"ptr addrspace(8)", "p8"}, {"bfloat", "bf16"}};
  for (size_t i = 0; i < COUNT_OF(pairs); ++i) {
    Type type;
    assert_string_equal(type_mangled(unit_arena(state), parsed(state, pairs[i][0])), pairs[i][1]);
    assert_true(type_parse_mangled(slice_of(pairs[i][1]), &type));
    assert_true(type_equal(type, parsed(state, pairs[i][0])));
  }
}

// The symbol of a call to `anyfloat f(match<0>, i1)`, or why it does not fit.
static const char *call(void **state, const char *results, const char *params) {
  Arena *arena = unit_arena(state);
  Intrinsic intrinsic = {.name = "f", .overloads = parsed_list(state, "anyfloat")};
  VEC_PUSH(arena, &intrinsic.results, (Operand){.type = parsed(state, "anyfloat"), .name = "r"});
  VEC_PUSH(arena, &intrinsic.params, (Operand){.type = parsed(state, "match<0>"), .name = "x"});
  VEC_PUSH(arena, &intrinsic.params, (Operand){.type = parsed(state, "i1"), .name = "y"});
  Types result_types = parsed_list(state, results);
  Types param_types = parsed_list(state, params);
  Types overloads;
  const char *misfit = intrinsic_match(arena, &intrinsic, &result_types, &param_types, &overloads);
  return misfit ? misfit : intrinsic_symbol(arena, &intrinsic, &overloads);
}

static void calls_choose_overloads(void **state) {
  assert_string_equal(call(state, "<2 x half>", "<2 x half>, i1"), "f.v2f16");
  assert_string_equal(call(state, "float", "unknown, unknown"), "f.f32");
  assert_string_equal(call(state, "i32", "i32, i1"), "result 0 (r) must be anyfloat, not i32");
  assert_string_equal(call(state, "float", "half, i1"), "operand 0 (x) must be float, not half");
  assert_string_equal(call(state, "float", "float"), "it takes 2 operands, not 1");
}

int main(void) {
  const struct CMUnitTest tests[] = {UNIT_TEST(types_print_as_they_were_parsed),
                                     UNIT_TEST(suffixes_read_back),
                                     UNIT_TEST(calls_choose_overloads)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
