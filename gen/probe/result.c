// Writes the section availability, with the forms that have the same verdicts in one group.
#include "probe/probe.h"

#include "support/yaml.h"
#include "template/template.h"

#include <ctype.h>
#include <string.h>

enum { LINE_WIDTH = 100, ITEM_INDENT = 8 };

// A flow list, which goes on lines of its own when it is long.
static const char *list_text(Arena *arena, const Strings *items) {
  Buffer text = {.arena = arena};
  size_t column = LINE_WIDTH;
  VEC_FOR (item, items) {
    Buffer scalar = {.arena = arena};
    yaml_write_scalar(&scalar, *item);
    if (text.size)
      buffer_putc(&text, ',');
    bool wraps = column + scalar.size + strlen(" ,") > LINE_WIDTH;
    buffer_printf(&text, "%s%*s%s", wraps ? "\n" : "", wraps ? ITEM_INDENT : 1, "", scalar.data);
    column = (wraps ? ITEM_INDENT : column + 1) + scalar.size + 1;
  }
  const char *list = buffer_text(&text);
  bool is_short = text.size < LINE_WIDTH - strlen("      unavailable: []") + ITEM_INDENT;
  return text_format(arena, "[%s]", is_short ? list + strspn(list, "\n ") : list);
}

// "ballot/i32=1f3a2b"
static const char *form_word(Arena *arena, const ProbedForm *probed) {
  Buffer word = {.arena = arena};
  buffer_puts(&word, intrinsic_short_name(probed->intrinsic));
  VEC_FOR (type, &probed->form.overloads)
    buffer_printf(&word, "/%s", type_mangled(arena, *type));
  buffer_printf(&word, "=%s", signature_digest(arena, probed->intrinsic));
  return buffer_text(&word);
}

static const char *comment_text(Arena *arena, const char *text) {
  char *comment = text_copy(arena, text, strlen(text));
  for (char *at = comment; *at; ++at)
    if (!isprint((unsigned char)*at))
      *at = '?';
  return comment;
}

typedef struct {
  json_t *json;
  Strings forms;
} Group;

static void put_targets(Arena *arena, json_t *group, const char *key, const Chips *chips,
                        const TargetSet *targets) {
  Strings words = target_set_ranges(arena, chips, targets);
  json_put_text(group, key, words.count ? list_text(arena, &words) : NULL);
}

static json_t *groups_json(Arena *arena, const ProbeResult *result) {
  VEC(Group) groups = {0};
  VEC_FOR (probed, &result->forms) {
    json_t *json = json_keep(arena, json_object());
    put_targets(arena, json, "available", &result->chips, &probed->form.available);
    put_targets(arena, json, "unavailable", &result->chips, &probed->form.unavailable);
    json_put_bool(json, "folds", probed->form.folds);
    json_put_bool(json, "folds_uniform", probed->form.folds_uniform);
    json_put_text(json, "doubt",
                  probed->why_unknown ? comment_text(arena, probed->why_unknown) : NULL);
    size_t index = 0;
    while (index < groups.count && !json_equal(groups.items[index].json, json))
      ++index;
    if (index == groups.count)
      VEC_PUSH(arena, &groups, (Group){.json = json});
    VEC_PUSH(arena, &groups.items[index].forms, form_word(arena, probed));
  }
  json_t *list = json_array();
  VEC_FOR (group, &groups) {
    json_put_text(group->json, "intrinsics", list_text(arena, &group->forms));
    json_array_append(list, group->json);
  }
  return list;
}

const char *probe_result_yaml(Arena *arena, const ProbeResult *result, Diagnostics *diagnostics) {
  Strings chips = {0};
  VEC_FOR (chip, &result->chips)
    VEC_PUSH(arena, &chips, (*chip)->name);
  json_t *json = json_keep(arena, json_object());
  json_put_text(json, "llvm", comment_text(arena, result->llvm_version));
  json_put_text(json, "chips", list_text(arena, &chips));
  json_put(json, "groups", groups_json(arena, result));
  Templates templates = {
      .arena = arena, .diagnostics = diagnostics, .files = resources_built_in(arena, "templates")};
  Buffer text = {.arena = arena};
  return template_render(&templates, "probe/availability.yaml", json, NULL, &text)
             ? buffer_text(&text)
             : NULL;
}
