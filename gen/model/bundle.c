#include "model/bundle.h"

#include "support/suggest.h"

static const struct {
  const char *name, *description;
} operand_kinds[] = {
    [BUNDLE_OPERAND_ANY] = {"any", "a value"},
    [BUNDLE_OPERAND_POINTER] = {"pointer", "a pointer"},
    [BUNDLE_OPERAND_INTEGER] = {"integer", "an integer"},
    [BUNDLE_OPERAND_CONSTANT] = {"constant", "an integer constant"},
    [BUNDLE_OPERAND_TOKEN] = {"token", "a token"},
};

const char *bundle_operand_name(BundleOperandKind kind) {
  return operand_kinds[kind].name;
}

static const BundleTag *bundle_tag_find(const BundleRules *rules, const char *name) {
  VEC_FOR (tag, &rules->tags)
    if (text_equal(tag->name, name))
      return tag;
  return NULL;
}

static bool bundle_tag_fits(const BundleTag *tag, const Intrinsic *intrinsic) {
  return !strings_contain(&tag->not_on, intrinsic->name) &&
         ((tag->on_convergent && intrinsic->convergent) ||
          strings_contain(&tag->carriers, intrinsic->name));
}

Strings bundle_tags_for(Arena *arena, const BundleRules *rules, const Intrinsic *intrinsic) {
  Strings names = {0};
  VEC_FOR (tag, &rules->tags)
    if (bundle_tag_fits(tag, intrinsic))
      VEC_PUSH(arena, &names, tag->name);
  return names;
}

static bool llvm_refuses_tag(const BundleRules *rules, const Intrinsic *intrinsic,
                             const char *name) {
  VEC_FOR (closed, &rules->closed)
    if (text_equal(closed->intrinsic, intrinsic->name))
      return !strings_contain(&closed->tolerated, name);
  const BundleTag *tag = bundle_tag_find(rules, name);
  return tag && strings_contain(&tag->not_on, intrinsic->name);
}

static BundleFault foreign_tag_fault(Arena *arena, const BundleRules *rules,
                                     const Intrinsic *intrinsic, const char *name) {
  Strings allowed = bundle_tags_for(arena, rules, intrinsic);
  const char *hint = suggest_hint(arena, name, &allowed);
  if (!*hint)
    hint = text_format(arena, "; it takes %s",
                       allowed.count ? strings_join(arena, &allowed, ", ") : "none");
  return (BundleFault){
      .message = text_format(arena, "%s takes no '%s' bundle%s", intrinsic->name, name, hint),
      .llvm_refuses = llvm_refuses_tag(rules, intrinsic, name)};
}

static bool operand_fits(BundleOperandKind kind, BundleOperand operand) {
  if (kind == BUNDLE_OPERAND_CONSTANT && operand.is_run_time)
    return false;
  if (kind == BUNDLE_OPERAND_ANY || !type_is_fixed(operand.type))
    return true;
  TypeKind wanted = kind == BUNDLE_OPERAND_POINTER ? TYPE_POINTER
                    : kind == BUNDLE_OPERAND_TOKEN ? TYPE_TOKEN
                                                   : TYPE_INTEGER;
  return operand.type.kind == wanted && !operand.type.lanes;
}

static BundleFault count_fault(Arena *arena, const BundleTag *tag, size_t count) {
  size_t most = tag->operands.count;
  const char *least =
      tag->least_operands < most ? text_format(arena, "%zu to ", tag->least_operands) : "";
  return (BundleFault){.message = text_format(arena, "'%s' takes %s%zu operand%s, not %zu",
                                              tag->name, least, most, most == 1 ? "" : "s", count),
                       .llvm_refuses = true};
}

// A fault that LLVM refuses comes before one that only we do.
static BundleFault operands_fault(Arena *arena, const BundleTag *tag, const Bundle *bundle) {
  size_t count = bundle->operands.count;
  if (count < tag->least_operands || (count > tag->operands.count && !tag->takes_more))
    return count_fault(arena, tag, count);
  BundleFault fault = {0};
  for (size_t i = 0; i < count && i < tag->operands.count && !fault.llvm_refuses; ++i) {
    BundleOperandRule rule = tag->operands.items[i];
    Type type = bundle->operands.items[i].type;
    if (rule.widest && type.kind == TYPE_INTEGER && type.bits > rule.widest)
      return (BundleFault){.message =
                               text_format(arena, "operand %zu of '%s' may have at most %d bits", i,
                                           tag->name, rule.widest),
                           .llvm_refuses = true};
    if (operand_fits(rule.kind, bundle->operands.items[i]))
      continue;
    fault.message = text_format(arena, "operand %zu of '%s' must be %s", i, tag->name,
                                operand_kinds[rule.kind].description);
    fault.llvm_refuses = !operand_fits(rule.llvm_kind, bundle->operands.items[i]);
  }
  return fault;
}

static bool is_among_first(const Bundles *bundles, size_t count, const char *name) {
  for (size_t i = 0; i < count; ++i)
    if (text_equal(bundles->items[i].tag, name))
      return true;
  return false;
}

static BundleFault bundle_fault(Arena *arena, const BundleRules *rules, const Intrinsic *intrinsic,
                                const Bundles *bundles, size_t index) {
  const Bundle *bundle = &bundles->items[index];
  const BundleTag *tag = bundle_tag_find(rules, bundle->tag);
  if (!tag || !bundle_tag_fits(tag, intrinsic))
    return foreign_tag_fault(arena, rules, intrinsic, bundle->tag);
  if (tag->once && is_among_first(bundles, index, tag->name))
    return (BundleFault){.message = text_format(arena, "'%s' may appear only once", tag->name),
                         .llvm_refuses = true};
  return operands_fault(arena, tag, bundle);
}

BundleFaults bundles_check(Arena *arena, const BundleRules *rules, const Intrinsic *intrinsic,
                           const Bundles *bundles) {
  BundleFaults faults = {0};
  for (size_t i = 0; i < bundles->count; ++i) {
    BundleFault fault = bundle_fault(arena, rules, intrinsic, bundles, i);
    fault.bundle = (int)i;
    if (fault.message)
      VEC_PUSH(arena, &faults, fault);
  }
  VEC_FOR (tag, &rules->tags)
    if (strings_contain(&tag->required_on, intrinsic->name) &&
        !is_among_first(bundles, bundles->count, tag->name)) {
      const char *message =
          text_format(arena, "%s needs a '%s' bundle", intrinsic->name, tag->name);
      VEC_PUSH(arena, &faults, (BundleFault){-1, message, true});
    }
  return faults;
}
