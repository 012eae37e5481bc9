#include "read/bundles.h"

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
    VEC_PUSH(arena, &tag->operands, (BundleOperandRule){kind, llvm_kind});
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

bool read_bundles(Facts *facts, BundleRules *rules) {
  Arena *arena = facts->arena;
  size_t errors = facts->diagnostics->error_count;
  YamlNodes tag_maps = {0}, closed_maps = {0};
  YamlNodes sections = facts_section(facts, "bundles");
  VEC_FOR (section, &sections) {
    yaml_check_keys(*section, "tags closed");
    VEC_PUSH(arena, &tag_maps, yaml_get(*section, "tags"));
    VEC_PUSH(arena, &closed_maps, yaml_get(*section, "closed"));
  }
  YamlNodes tags = facts_merge(facts, &tag_maps);
  VEC_FOR (entry, &tags)
    VEC_PUSH(arena, &rules->tags, read_tag(arena, *entry));
  YamlNodes closed = facts_merge(facts, &closed_maps);
  VEC_FOR (entry, &closed)
    VEC_PUSH(arena, &rules->closed, (ClosedCarrier){(*entry)->key->text, yaml_strings(*entry)});
  return facts->diagnostics->error_count == errors;
}
