#include "template/template.h"
#include "unit.h"

static const char data[] =
    "{\"name\": \"top\", \"zero\": 0, \"no\": false, \"yes\": true, \"nothing\": null,"
    " \"empty\": [], \"items\": [{\"name\": \"a\"}, {\"name\": \"b\"}], \"words\": [\"x\", \"y\"],"
    " \"shape\": {\"m\": 16}, \"odd\": \"<a|b> \\\"*/ ?? }]\\n\\\\\"}";

// The output, or else the error.
static const char *render(void **state, const char *text) {
  Arena *arena = unit_arena(state);
  Templates templates = {.arena = arena, .diagnostics = unit_diagnostics(state)};
  VEC_PUSH(arena, &templates.files, (Resource){"main.mustache", "main", slice_of(text), false});
  VEC_PUSH(arena, &templates.files,
           (Resource){"part.mustache", "part", slice_of("{{name}}\n\nend\n"), false});
  Buffer output = {.arena = arena};
  const json_t *root = json_keep(arena, json_loads(data, 0, NULL));
  bool rendered = template_render(&templates, "main", root, NULL, &output);
  return rendered ? buffer_text(&output) : unit_take_diagnostic(state);
}

static void values_and_sections(void **state) {
  assert_string_equal(render(state, "{{name}} {{ shape.m }} {{no}} {{items.size}}"),
                      "top 16 false 2");
  assert_string_equal(render(state, "{{#items}}{{@index}}{{name}}{{^@last}},{{/@last}}{{/items}}"),
                      "0a,1b");
  assert_string_equal(render(state, "{{#words}}{{#yes}}{{.}}{{/yes}}{{/words}}"), "xy");
  assert_string_equal(render(state, "{{#zero}}{{.}}{{/zero}}{{^empty}}e{{/empty}}"), "0e");
  assert_string_equal(render(state, "{{#empty.size}}x{{/empty.size}}{{#nothing.m}}x{{/nothing.m}}"),
                      "");
}

static void braces_around_a_tag_are_text(void **state) {
  assert_string_equal(render(state, "{{{zero}}}, {{{{zero}}}}"), "{0}, {{0}}");
  assert_string_equal(render(state, "{{=<% %>=}}\n{{.*}} <%name%>"), "{{.*}} top");
}

static void standalone_tags_leave_no_line(void **state) {
  assert_string_equal(render(state, "  {{#words}}\n{{.}}\n  {{! note }}\n  {{/words}}\n"),
                      "x\ny\n");
  assert_string_equal(render(state, "\xEF\xBB\xBF{{#yes}}\r\na\r\n{{/yes}}\r\n"), "a\n");
  assert_string_equal(render(state, "  {{>part}}\n"), "  top\n\n  end\n");
}

static void filters_keep_text_as_text(void **state) {
  assert_string_equal(render(state, "{{odd|c}}"), "<a|b> \\\"*/ \\?\\? }]\\012\\\\");
  assert_string_equal(render(state, "{{odd|tablegen}}"), "<a|b> \\\"*/ ?? }]\\n\\\\");
  assert_string_equal(render(state, "{{odd|comment}}"), "<a|b> \"* / ? ? } ] \\.");
  assert_string_equal(render(state, "{{odd|xml}}"), "&#60;a|b&#62; &#34;*/ ?? }] \\");
  assert_string_equal(render(state, "{{odd|markdown}}"), "\\<a\\|b\\> \"\\*/ ?? }\\] \\\\");
  assert_string_equal(render(state, "{{name|capital}} {{name|upper|lower}}"), "Top top");
}

static void mistakes_are_located(void **state) {
  assert_string_equal(render(state, "\n  {{nmae}}"),
                      "main:2:3: nothing is named 'nmae' here; did you mean 'name'?");
  assert_string_equal(render(state, "{{shape.name}}"), "main:1:1: nothing is named 'name' here");
  assert_string_equal(render(state, "{{nothing}}"),
                      "main:1:1: 'nothing' is null here, so it needs a section around it");
  assert_string_equal(render(state, "{{#yes}}"), "main:1:1: section 'yes' is never closed");
  assert_string_equal(render(state, "{{#yes}}{{/no}}"),
                      "main:1:9: this closes 'no', but 'yes' is open");
  assert_string_equal(render(state, "a {{name"), "main:1:3: this tag has no closing '}}'");
  assert_string_equal(render(state, "{{name|uper}}"),
                      "main:1:1: no filter 'uper'; did you mean 'upper'?");
  assert_string_equal(render(state, "{{>gone}}"), "main:1:1: there is no template gone.mustache");
}

static void runaway_templates_are_stopped(void **state) {
  assert_string_equal(render(state, "{{>main}}"), "main:1:1: partials nest more than 100 deep");
  Buffer text = {.arena = unit_arena(state)};
  for (int i = 0; i < 80; ++i)
    buffer_puts(&text, i < 40 ? "{{#words}}" : "{{/words}}");
  assert_non_null(strstr(render(state, buffer_text(&text)), "rendering takes more than"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      UNIT_TEST(values_and_sections),           UNIT_TEST(braces_around_a_tag_are_text),
      UNIT_TEST(standalone_tags_leave_no_line), UNIT_TEST(filters_keep_text_as_text),
      UNIT_TEST(mistakes_are_located),          UNIT_TEST(runaway_templates_are_stopped),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
