#include "facts/bundles.h"

#include "facts/measurement.h"

static BundleOperandKind read_kind(const YamlNode *node) {
  return (BundleOperandKind)yaml_choice(node, BUNDLE_OPERAND_NAMES, BUNDLE_OPERAND_ANY);
}

static void read_operands(Arena *arena, const YamlNode *entry, BundleTag *tag) {
  YamlNodes kinds = yaml_items(yaml_get(entry, "operands"));
  const YamlNode *llvm_checks = yaml_get(entry, "llvm_checks");
  YamlNodes llvm_kinds = yaml_items(llvm_checks);
  if (llvm_checks && llvm_kinds.count != kinds.count)
    yaml_error(llvm_checks, "llvm_checks needs one item for each of the operands");
  for (size_t i = 0; i < kinds.count; ++i) {
    BundleOperandKind kind = read_kind(kinds.items[i]);
    BundleOperandKind llvm_kind = i < llvm_kinds.count ? read_kind(llvm_kinds.items[i]) : kind;
    VEC_PUSH(arena, &tag->operands, (BundleOperandRule){kind, llvm_kind, 0});
  }
  tag->least_operands =
      kinds.count - (size_t)yaml_int(yaml_get(entry, "optional"), 0, (int64_t)kinds.count, 0);
}

static BundleTag read_tag(Arena *arena, const YamlNode *entry) {
  yaml_check_keys(entry, "summary carriers not_on required_on operands optional llvm_checks once");
  BundleTag tag = {.name = entry->key->text,
                   .summary = yaml_string(yaml_get(entry, "summary"), ""),
                   .once = yaml_bool(yaml_get(entry, "once"), false),
                   .not_on = yaml_strings(yaml_get(entry, "not_on")),
                   .required_on = yaml_strings(yaml_get(entry, "required_on"))};
  YamlNodes carriers = yaml_items(yaml_require(entry, "carriers"));
  VEC_FOR (carrier, &carriers) {
    const char *name = yaml_string(*carrier, "");
    if (text_equal(name, "convergent"))
      tag.on_convergent = true;
    else if (text_starts_with(name, "llvm."))
      VEC_PUSH(arena, &tag.carriers, name);
    else
      yaml_error(*carrier, "a carrier is 'convergent' or an intrinsic's full name, not '%s'", name);
  }
  read_operands(arena, entry, &tag);
  return tag;
}

// Our own kind stays only where LLVM's verifier takes anything.
static void apply_measured(Arena *arena, const YamlNode *measured, BundleTag *tag) {
  yaml_check_keys(measured, "operands least more widest");
  BundleTag ours = *tag;
  YamlNodes kinds = yaml_items(yaml_get(measured, "operands"));
  int widest = (int)yaml_int(yaml_get(measured, "widest"), 1, INT16_MAX, 0);
  tag->operands = (BundleOperandRules){0};
  for (size_t i = 0; i < kinds.count; ++i) {
    BundleOperandKind kind = read_kind(kinds.items[i]);
    bool is_ours = kind == BUNDLE_OPERAND_ANY && i < ours.operands.count;
    VEC_PUSH(arena, &tag->operands,
             (BundleOperandRule){is_ours ? ours.operands.items[i].kind : kind, kind,
                                 kind == BUNDLE_OPERAND_ANY ? 0 : widest});
  }
  tag->least_operands = (size_t)yaml_int(yaml_get(measured, "least"), 0, INT16_MAX, 0);
  tag->takes_more = yaml_bool(yaml_get(measured, "more"), false);
}

typedef struct {
  Facts *facts;
  const Strings *stated_tags;
  YamlNodes tags, closed; // Built in and overlaid.
  YamlNodes measured;     // The sections.
} Sources;

static const YamlNode *entry_named(const YamlNodes *entries, const char *name) {
  VEC_FOR (entry, entries)
    if (text_equal((*entry)->key->text, name))
      return *entry;
  return NULL;
}

// Nothing is known of a tag that only the tree lists, so it takes any operands.
static void add_stated_tags(const Sources *sources, const YamlNodes *measured, BundleRules *rules) {
  Arena *arena = sources->facts->arena;
  VEC_FOR (name, sources->stated_tags) {
    if (entry_named(&sources->tags, *name))
      continue;
    BundleTag tag = {*name, "", .takes_more = true};
    VEC_PUSH(arena, &tag.carriers, ASSUME_INTRINSIC);
    if (entry_named(measured, *name))
      apply_measured(arena, entry_named(measured, *name), &tag);
    VEC_PUSH(arena, &rules->tags, tag);
  }
}

static BundleRules rules_for(const Sources *sources, size_t llvm) {
  Arena *arena = sources->facts->arena;
  const Strings *stated = sources->stated_tags;
  YamlNodes measured = measured_entries(sources->facts, &sources->measured, llvm, "tags");
  BundleRules rules = {.assume_needs_true = yaml_bool(
                           measured_value(&sources->measured, llvm, "needs_true"), false)};
  VEC_FOR (entry, &sources->tags) {
    BundleTag tag = read_tag(arena, *entry);
    bool is_assumed = facts_is_built_in(*entry) && strings_contain(&tag.carriers, ASSUME_INTRINSIC);
    if (is_assumed && entry_named(&measured, tag.name))
      apply_measured(arena, entry_named(&measured, tag.name), &tag);
    if (!is_assumed || !stated->count || strings_contain(stated, tag.name))
      VEC_PUSH(arena, &rules.tags, tag);
  }
  add_stated_tags(sources, &measured, &rules);
  VEC_FOR (entry, &sources->closed) {
    TagRestriction closed = {(*entry)->key->text, yaml_strings(*entry)};
    if (facts_is_built_in(*entry) && text_equal(closed.intrinsic, ASSUME_INTRINSIC))
      closed.tolerated = stated->count
                             ? *stated
                             : yaml_strings(measured_value(&sources->measured, llvm, "tolerated"));
    VEC_PUSH(arena, &rules.closed, closed);
  }
  return rules;
}

void read_bundles(Facts *facts, Model *model) {
  Arena *arena = facts->arena;
  const Measurement *measurement = &model->measurement;
  size_t errors = facts->diagnostics->error_count;
  YamlNodes tag_maps = {0}, closed_maps = {0};
  YamlNodes sections = facts_section(facts, "bundles");
  VEC_FOR (section, &sections) {
    yaml_check_keys(*section, "tags closed");
    VEC_PUSH(arena, &tag_maps, yaml_get(*section, "tags"));
    VEC_PUSH(arena, &closed_maps, yaml_get(*section, "closed"));
  }
  Sources sources = {facts, &model->stated.assume_tags, facts_merge(facts, &tag_maps),
                     facts_merge(facts, &closed_maps),
                     measured_sections(facts, measurement, "assume")};
  model->bundles = model->second_bundles = rules_for(&sources, measurement->nearest);
  if (measurement->second != measurement->nearest && facts->diagnostics->error_count == errors)
    model->second_bundles = rules_for(&sources, measurement->second);
}
