#include "../tablegen/same_records.h"
#include "unit.h"

static bool read_text(void *context, const char *path, Slice *contents) {
  (void)path;
  *contents = slice_of(context);
  return true;
}

static Tablegen *load_text(void **state, const char *text) {
  TablegenOptions options = {.read_file = read_text, .context = (void *)text, .most_steps = 100000};
  Tablegen *tablegen = tablegen_load(unit_arena(state), "t.td", &options, unit_diagnostics(state));
  assert_string_equal(unit_take_diagnostic(state), "");
  return tablegen;
}

static void lazy_values_equal_forced_ones(void **state) {
  static const char *const roots[] = {
      "llvm/IR/Intrinsics.td",
      "mlir/Dialect/LLVMIR/ROCDLOps.td",
      "mlir/Dialect/AMDGPU/IR/AMDGPU.td",
      "mlir/Dialect/GPU/IR/GPUOps.td",
  };
  for (size_t i = 0; i < COUNT_OF(roots); ++i) {
    Arena *arena = arena_create();
    const char *path = text_format(arena, TEST_LLVM "/include/%s", roots[i]);
    TablegenOptions options = {0};
    VEC_PUSH(arena, &options.include_directories, TEST_LLVM "/include");
    const Tablegen *lazy = tablegen_load(arena, path, &options, unit_diagnostics(state));
    options.force_everything = true;
    const Tablegen *forced = tablegen_load(arena, path, &options, unit_diagnostics(state));
    assert_true(lazy && forced && tablegen_defs(lazy)->count > 300);
    assert_null(different_def(forced, lazy));
    assert_string_equal(unit_take_diagnostic(state), "");
    arena_destroy(arena);
  }
}

static void only_a_field_that_is_read_can_fail(void **state) {
  Tablegen *tablegen =
      load_text(state, "class C<int n> { int bad = !div(1, n); int fine = n; int unset; }\n"
                       "def x : C<0> { int uses = bad; int stuck = unset; }");
  TdRecord *record = tablegen_find_def(tablegen, "x");
  const TdValue *value;
  assert_int_equal(td_int(td_field(record, "fine"), -1), 0);
  assert_int_equal(td_try_field(record, "stuck", &value), TD_FIELD_UNRESOLVED);
  assert_int_equal(td_try_field(record, "n", &value), TD_FIELD_ABSENT);
  assert_string_equal(unit_take_diagnostic(state), "");
  // A failure leaves no field half computed.
  for (int round = 0; round < 2; ++round) {
    assert_int_equal(td_try_field(record, "uses", &value), TD_FIELD_FAILED);
    assert_string_equal(unit_take_diagnostic(state), "t.td:1:28: division by zero");
  }
}

static void a_late_read_sees_only_earlier_defs(void **state) {
  Tablegen *tablegen = load_text(state, "class C; class Asks { int seen = !exists<C>(\"c\"); }\n"
                                        "def before : Asks; def c : C; def after : Asks;");
  assert_int_equal(td_int(td_field(tablegen_find_def(tablegen, "after"), "seen"), -1), 1);
  assert_int_equal(td_int(td_field(tablegen_find_def(tablegen, "before"), "seen"), -1), 0);
}

static void a_limit_is_reported_once(void **state) {
  Tablegen *tablegen = load_text(state, "class C<int n> { list<int> v = !range(n); }\n"
                                        "def x : C<200000>; def y : C<1>;");
  assert_null(td_field(tablegen_find_def(tablegen, "x"), "v"));
  assert_null(td_field(tablegen_find_def(tablegen, "y"), "v"));
  assert_int_equal(unit_diagnostics(state)->error_count, 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      UNIT_TEST(lazy_values_equal_forced_ones),
      UNIT_TEST(only_a_field_that_is_read_can_fail),
      UNIT_TEST(a_late_read_sees_only_earlier_defs),
      UNIT_TEST(a_limit_is_reported_once),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
