// The sections layouts and cycles.
#include "facts/matrix_rules.h"

typedef enum { OF_INPUTS, OF_ACCUMULATOR, OF_SCALES, OF_INDEX } CaseKind;

static LayoutStep read_step(const YamlNode *node, bool of_inputs) {
  static const char *const names[] = {[INDEX_M] = "m",
                                      [INDEX_N] = "n",
                                      [INDEX_K] = "k",
                                      [INDEX_OUTER] = "outer",
                                      [INDEX_BLOCK] = "block"};
  LayoutStep step = {0};
  if (!yaml_check_keys(node, of_inputs ? "outer k block count bits" : "m n block count bits"))
    return step;
  int index_count = 0;
  for (size_t index = 0; index < COUNT_OF(names); ++index) {
    const YamlNode *destination = yaml_get(node, names[index]);
    if (destination) {
      step.index = (LayoutIndex)index;
      step.to_lane = yaml_choice(destination, "element lane", 0) == 1;
      ++index_count;
    }
  }
  if (index_count != 1)
    yaml_error(node, "a step deals out one index, as in 'block: lane'");
  step.count = (int)yaml_int(yaml_get(node, "count"), 1, 1024, 0);
  step.bits = (int)yaml_int(yaml_get(node, "bits"), 1, 65536, 0);
  return step;
}

static LayoutCases read_cases(const Facts *facts, const YamlNode *list, CaseKind kind) {
  static const char *const keys[] = {[OF_INPUTS] = "when width matrix steps",
                                     [OF_ACCUMULATOR] = "when width steps",
                                     [OF_SCALES] = "when width matrix steps bits covers selector",
                                     [OF_INDEX] = "when width steps bits covers selector"};
  bool is_side = kind == OF_SCALES || kind == OF_INDEX;
  LayoutCases cases = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (each, &items) {
    const YamlNode *item = *each;
    if (!yaml_check_keys(item, keys[kind]))
      continue;
    LayoutCase layout_case = {
        .when = read_name_pattern(facts, yaml_get(item, "when")),
        .width = (int)yaml_int(yaml_get(item, "width"), 1, 128, 0),
        .matrix = yaml_choice(yaml_get(item, "matrix"), "a b", -1),
        .bits = is_side ? (int)yaml_int(yaml_require(item, "bits"), 1, 32, 1) : 0,
        .covers = is_side ? (int)yaml_int(yaml_require(item, "covers"), 1, 1024, 1) : 0,
        .sets = (LayoutSets)(yaml_choice(yaml_get(item, "selector"), "element lane", -1) + 1),
        .location = item->location};
    YamlNodes steps = yaml_items((kind == OF_INDEX ? yaml_get : yaml_require)(item, "steps"));
    VEC_FOR (step, &steps)
      VEC_PUSH(facts->arena, &layout_case.steps, read_step(*step, kind != OF_ACCUMULATOR));
    VEC_PUSH(facts->arena, &cases, layout_case);
  }
  return cases;
}

static const LayoutRule *read_layout(const Facts *facts, const YamlNode *node) {
  LayoutRule *rule = ARENA_NEW(facts->arena, LayoutRule);
  rule->inputs = read_cases(facts, yaml_get(node, "inputs"), OF_INPUTS);
  rule->accumulator = read_cases(facts, yaml_get(node, "accumulator"), OF_ACCUMULATOR);
  rule->scales = read_cases(facts, yaml_get(node, "scales"), OF_SCALES);
  rule->index = read_cases(facts, yaml_get(node, "index"), OF_INDEX);
  rule->split_from_wave = read_wave(yaml_get(node, "split_from_wave"));
  rule->source = yaml_string(yaml_get(node, "source"), NULL);
  return rule;
}

void read_layouts(Facts *facts, MatrixRules *rules) {
  rules->has_layouts = true;
  YamlNodes layouts =
      read_entries(facts, "layouts", "inputs accumulator scales index split_from_wave source");
  VEC_FOR (node, &layouts) {
    map_put(facts->arena, &rules->layouts, (*node)->key->text, read_layout(facts, *node));
    VEC_PUSH(facts->arena, &rules->layout_names, (*node)->key->text);
  }
  YamlNodes cycles = read_entries(facts, "cycles", "intrinsics chips width cycles");
  VEC_FOR (node, &cycles)
    VEC_PUSH(facts->arena, &rules->cycles,
             (CycleRule){read_name_pattern(facts, yaml_require(*node, "intrinsics")),
                         read_chip_list(facts, rules, yaml_require(*node, "chips")),
                         (int)yaml_int(yaml_get(*node, "width"), 1, 128, 0),
                         (int)yaml_int(yaml_require(*node, "cycles"), 1, 65536, 0)});
}
