#include "support/decimal.h"
#include "support/json.h"
#include "support/map.h"
#include "support/regex.h"
#include "support/suggest.h"
#include "support/yaml.h"
#include "unit.h"

static void map_keeps_every_key_while_growing(void **state) {
  Arena *arena = unit_arena(state);
  Map map = {0};
  Strings keys = {0};
  for (int i = 0; i < 5000; ++i)
    VEC_PUSH(arena, &keys, text_format(arena, "key%d", i));
  VEC_FOR (key, &keys)
    map_put(arena, &map, *key, key);
  VEC_FOR (key, &keys)
    assert_ptr_equal(map_get(&map, *key), key);
  assert_null(map_get(&map, "key5000"));
}

static void equal_texts_intern_to_one_pointer(void **state) {
  Arena *arena = unit_arena(state);
  Map pool = {0};
  const char *first = map_intern(arena, &pool, (Slice){"abcdef", 3});
  assert_string_equal(first, "abc");
  assert_ptr_equal(map_intern(arena, &pool, slice_of("abc")), first);
}

static void any_address_is_a_key(void **state) {
  Arena *arena = unit_arena(state);
  Map map = {0};
  char places[100];
  map_entry_for(arena, &map, NULL)->value = &map;
  for (size_t i = 0; i < sizeof places; ++i)
    map_entry_for(arena, &map, &places[i])->value = &places[i];
  for (size_t i = 0; i < sizeof places; ++i)
    assert_ptr_equal(map_entry_for(arena, &map, &places[i])->value, &places[i]);
  assert_ptr_equal(map_entry_for(arena, &map, NULL)->value, &map);
}

static void decimals_reach_both_ends(void **state) {
  (void)state;
  Decimal room;
  assert_string_equal(decimal_text(&room, 0).data, "0");
  assert_string_equal(decimal_text(&room, INT64_MIN).data, "-9223372036854775808");
  assert_string_equal(decimal_text(&room, INT64_MAX).data, "9223372036854775807");
}

// The long subject overflows the stack of the machine code, which takes over on the way.
static void a_pattern_answers_the_same_however_often_it_is_used(void **state) {
  Arena *arena = unit_arena(state);
  enum { LONG = 5000 };
  const char *subject = memset(arena_alloc(arena, LONG + 1), 'A', LONG);
  Regex *regex =
      regex_compile(arena, "(?i)a(a|b)*", REGEX_WHOLE, NO_LOCATION, unit_diagnostics(state));
  for (int i = 0; i < 300; ++i) {
    assert_true(regex_match(regex, subject));
    assert_false(regex_match(regex, "ba"));
  }
}

static void split_trims_and_drops_empty_parts(void **state) {
  Strings parts = text_split(unit_arena(state), " a, b c,,d ,", ',');
  assert_string_equal(strings_join(unit_arena(state), &parts, "|"), "a|b c|d");
}

static void searches_reach_both_ends(void **state) {
  (void)state;
  const char *text = ".a.B";
  assert_ptr_equal(slice_find_last(slice_of(text), '.'), text + 2);
  assert_ptr_equal(slice_find_last((Slice){text, 2}, '.'), text);
  assert_null(slice_find_last((Slice){text, 0}, '.'));
  assert_ptr_equal(text_find_or_end(text, 'a'), text + 1);
  assert_ptr_equal(text_find_or_end(text, 'b'), text + 4);
  assert_true(text_contains_any_case(text, "A.b"));
  assert_true(text_contains_any_case("", ""));
  assert_false(text_contains_any_case(text, "bc"));
}

static void integers_are_read_whole(void **state) {
  (void)state;
  int64_t value;
  assert_true(text_to_int("-0x10", &value) && value == -16);
  assert_true(text_to_int("010", &value) && value == 10);
  assert_false(text_to_int("12a", &value));
  assert_false(text_to_int("99999999999999999999", &value));
}

static void suggestions_come_nearest_first(void **state) {
  Arena *arena = unit_arena(state);
  Strings names = text_split(arena, "targets layout target", ' ');
  Strings nearest = suggest_nearest(arena, "traget", &names, 3);
  assert_string_equal(strings_join(arena, &nearest, " "), "target targets");
  assert_string_equal(suggest_hint(arena, "unrelated", &names), "");
}

static void a_shared_prefix_is_no_likeness(void **state) {
  Arena *arena = unit_arena(state);
  Strings names = text_split(arena, "llvm.amdgcn.cos llvm.amdgcn.mbcnt.lo __builtin_cosf", ' ');
  assert_string_equal(suggest_hint(arena, "llvm.amdgcn.gone", &names), "");
  assert_string_equal(suggest_hint(arena, "__builtin_gone", &names), "");
  assert_int_equal(suggest_nearest(arena, "llvm.amdgcn.bogus1x", &names, 3).count, 0);
  assert_non_null(strstr(suggest_hint(arena, "llvm.amdgcn.cso", &names), "cos'"));
  assert_non_null(strstr(suggest_hint(arena, "llvm.amdcgn.cos", &names), "cos'"));
  assert_non_null(strstr(suggest_hint(arena, "llvm.amdgcn.mbcnt", &names), "mbcnt.lo'"));
}

// The whole table, with no shortcut.
static size_t plain_distance(const char *left, const char *right) {
  size_t table[16][16], rows = strlen(left), columns = strlen(right);
  for (size_t i = 0; i <= rows; ++i)
    for (size_t j = 0; j <= columns; ++j) {
      size_t best = i && j ? table[i - 1][j - 1] + (left[i - 1] != right[j - 1]) : i + j;
      if (i && table[i - 1][j] < best)
        best = table[i - 1][j] + 1;
      if (j && table[i][j - 1] < best)
        best = table[i][j - 1] + 1;
      if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1] &&
          table[i - 2][j - 2] < best)
        best = table[i - 2][j - 2] + 1;
      table[i][j] = best;
    }
  return table[rows][columns];
}

static void a_dictionary_misses_no_near_name(void **state) {
  Arena *arena = unit_arena(state);
  Dictionary dictionary = {0};
  // Every word of up to five letters from three.
  dictionary_add(arena, &dictionary, "");
  for (size_t i = 0; strlen(dictionary.names.items[i]) < 5; ++i)
    for (const char *letter = "ab."; *letter; ++letter)
      dictionary_add(arena, &dictionary,
                     text_format(arena, "%s%c", dictionary.names.items[i], *letter));
  for (size_t limit = 0; limit <= 3; ++limit)
    VEC_FOR (name, &dictionary.names) {
      NearNames found = dictionary_near(arena, &dictionary, text_upper(arena, *name), limit);
      NearNames exact = dictionary_near(arena, &dictionary, *name, limit);
      size_t count = 0;
      VEC_FOR (other, &dictionary.names)
        count += plain_distance(*name, *other) <= limit;
      assert_int_equal(found.count, count);
      assert_int_equal(exact.count, count);
      VEC_FOR (near, &exact)
        assert_int_equal(near->distance, plain_distance(*name, near->name));
    }
}

static void a_runaway_pattern_is_reported_where_it_was_written(void **state) {
  Regex *regex = regex_compile(unit_arena(state), "(.*)*(.*)*(.*)*\\d", REGEX_WHOLE,
                               (Location){"a.yaml", 3, 1}, unit_diagnostics(state));
  assert_false(regex_match(regex, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"));
  assert_true(text_starts_with(unit_take_diagnostic(state), "a.yaml:3:1: regular expression gave"));
}

static void json_replaces_bytes_that_are_not_utf8(void **state) {
  json_t *text = json_keep(unit_arena(state), json_text("\xE9t\xC3\xA9"));
  assert_string_equal(json_string_value(text), "\xEF\xBF\xBDt\xC3\xA9");
  // Past the last code point, a surrogate, and a character that is cut short.
  text = json_keep(unit_arena(state), json_text("\xF4\x90\x80\x80\xED\xA0\x80\xE2\x82"));
  assert_int_equal(json_string_length(text), 9 * strlen("\xEF\xBF\xBD"));
}

static const YamlNode *parse(void **state, const char *text) {
  return yaml_parse(unit_arena(state), "t.yaml", slice_of(text), unit_diagnostics(state));
}

static void yaml_names_the_nearest_key(void **state) {
  assert_false(yaml_check_keys(parse(state, "chips: 1\nwavse: 2\n"), "chips waves"));
  assert_string_equal(unit_take_diagnostic(state),
                      "t.yaml:2:1: unknown key 'wavse'; did you mean 'waves'?");
}

static void yaml_refuses_a_repeated_key_in_a_map_of_any_size(void **state) {
  for (int count = 1; count < 40; ++count) {
    Buffer text = {.arena = unit_arena(state)};
    for (int i = 0; i <= count; ++i)
      buffer_printf(&text, "k%d: 1\n", i < count ? i : i - 1);
    assert_null(parse(state, buffer_text(&text)));
    assert_non_null(strstr(unit_take_diagnostic(state), "is already on line"));
  }
}

static void yaml_refuses_an_alias_bomb(void **state) {
  Buffer text = {.arena = unit_arena(state)};
  buffer_puts(&text, "a0: &a0 [x, x]\n");
  for (int i = 1; i < 40; ++i)
    buffer_printf(&text, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
  assert_null(parse(state, buffer_text(&text)));
  assert_non_null(strstr(unit_take_diagnostic(state), "aliases expand"));
}

static void yaml_scalars_read_back_the_same(void **state) {
  const char *texts[] = {"plain",   "",       "null", "a: b", "# c",
                         "\"q\"\\", "1\n2\t", "[x]",  "é ",   "a,b"};
  for (size_t i = 0; i < COUNT_OF(texts); ++i) {
    Buffer text = {.arena = unit_arena(state)};
    buffer_putc(&text, '[');
    yaml_write_scalar(&text, texts[i]);
    buffer_putc(&text, ']');
    Strings read = yaml_strings(parse(state, buffer_text(&text)));
    assert_string_equal(strings_join(unit_arena(state), &read, "|"), texts[i]);
    assert_int_equal(read.count, 1);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      UNIT_TEST(map_keeps_every_key_while_growing),
      UNIT_TEST(equal_texts_intern_to_one_pointer),
      UNIT_TEST(any_address_is_a_key),
      UNIT_TEST(decimals_reach_both_ends),
      UNIT_TEST(a_pattern_answers_the_same_however_often_it_is_used),
      UNIT_TEST(split_trims_and_drops_empty_parts),
      UNIT_TEST(searches_reach_both_ends),
      UNIT_TEST(integers_are_read_whole),
      UNIT_TEST(suggestions_come_nearest_first),
      UNIT_TEST(a_shared_prefix_is_no_likeness),
      UNIT_TEST(a_dictionary_misses_no_near_name),
      UNIT_TEST(a_runaway_pattern_is_reported_where_it_was_written),
      UNIT_TEST(json_replaces_bytes_that_are_not_utf8),
      UNIT_TEST(yaml_names_the_nearest_key),
      UNIT_TEST(yaml_refuses_a_repeated_key_in_a_map_of_any_size),
      UNIT_TEST(yaml_refuses_an_alias_bomb),
      UNIT_TEST(yaml_scalars_read_back_the_same),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
