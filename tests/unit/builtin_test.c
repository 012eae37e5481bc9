#include "model/builtin.h"
#include "model/clang_facts.h"
#include "unit.h"

static void both_notations_agree(void **state) {
  static const struct {
    const char *encoded, *words, *last_type;
  } cases[] = {
      {"vIUTi", "void( _Constant  uint16_t )", "i16"},
      {"UiE4Ui*1", "unsigned int(_ExtVector<4, unsigned int address_space<1> *>)",
       "ptr addrspace(1)"},
      {"vV2yC*", "void(_Vector<2, __bf16> const *)", "anyptr"},
      {"bQbV3x.", "bool(__amdgpu_buffer_rsrc_t, _Vector<3, _Float16>, ...)", "<3 x half>"},
  };
  Arena *arena = unit_arena(state);
  for (size_t i = 0; i < COUNT_OF(cases); ++i) {
    Prototype decoded, parsed;
    assert_null(prototype_decode(arena, cases[i].encoded, &decoded));
    assert_null(prototype_parse(arena, cases[i].words, &parsed));
    assert_string_equal(prototype_text(arena, &decoded), prototype_text(arena, &parsed));
    assert_string_equal(type_text(arena, parsed.params.items[parsed.params.count - 1].type),
                        cases[i].last_type);
  }
  Prototype prototype;
  assert_string_equal(prototype_parse(arena, "void(int, tile_t)", &prototype),
                      "the type at 'tile_t' is unknown");
  assert_non_null(prototype_decode(arena, "vV0i", &prototype));
}

static void gates_keep_what_is_unknown(void **state) {
  Arena *arena = unit_arena(state);
  Chip measured = {0}, later = {.index = 1};
  ChipFeatures features = {0};
  VEC_PUSH(arena, &measured.waves, 32);
  later.waves = measured.waves;
  target_set_add_chip(&features.listed, &measured);
  *chip_features_entry(arena, &features, "has") = features.listed;
  chip_features_entry(arena, &features, "lacks");
  static const struct {
    const char *expression;
    Gate gate;
  } cases[] = {
      {"", GATE_OPEN},
      {"has,wavefrontsize32", GATE_OPEN},
      {"has,wavefrontsize64", GATE_CLOSED},
      {"lacks,has|has", GATE_OPEN},
      {"lacks,(has|has)", GATE_CLOSED},
      {"new|has", GATE_OPEN},
      {"new,lacks", GATE_CLOSED},
      {"new,has", GATE_UNKNOWN},
      {"-lacks,has", GATE_OPEN},
      {"-has", GATE_CLOSED},
      {"lacks,$custom", GATE_UNKNOWN},
      {"(has", GATE_UNKNOWN},
      {"has)", GATE_UNKNOWN},
  };
  for (size_t i = 0; i < COUNT_OF(cases); ++i)
    assert_int_equal(features_gate(&features, cases[i].expression, (Target){&measured, 32}),
                     cases[i].gate);
  assert_int_equal(features_gate(&features, "lacks", (Target){&later, 32}), GATE_UNKNOWN);
}

int main(void) {
  const struct CMUnitTest tests[] = {UNIT_TEST(both_notations_agree),
                                     UNIT_TEST(gates_keep_what_is_unknown)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
