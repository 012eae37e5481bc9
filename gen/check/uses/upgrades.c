// Old calls that work because LLVM rewrites them as it reads IR.
#include "check/uses/use_check.h"

#include "model/availability.h"
#include "syntax/tokens.h"

// MLIR looks the name up, and Clang makes an external call of an asm label.
static bool is_read_as_ir(const Site *site) {
  return site->form != FORM_CALL_INTRINSIC && site->quoting != QUOTING_LINK_NAME && !site->dialect;
}

// The value under the name, with or without a suffix of types.
static const char *find_by_symbol(const Map *map, const char *symbol) {
  for (size_t size = slice_of(symbol).size; size; --size) {
    const char *value =
        !symbol[size] || symbol[size] == '.' ? map_get_slice(map, (Slice){symbol, size}) : NULL;
    if (value)
      return value;
  }
  return NULL;
}

static const char *replacement_of(const UseFacts *facts, const char *name) {
  VEC_FOR (upgrade, &facts->upgrades)
    if (regex_match(upgrade->name, name))
      return upgrade->replacement;
  return find_by_symbol(&facts->upgraded, name);
}

static const char *changed_since(const Judge *judge) {
  return text_format(
      judge->arena,
      "it has changed since LLVM %s, and it is not known whether this LLVM upgrades old calls",
      measurement_nearest(&judge->model->measurement)->version);
}

bool report_removed(const Judge *judge) {
  const Site *site = judge->site;
  const Measurement *measurement = &judge->model->measurement;
  const char *replacement =
      replacement_of(&judge->model->use_facts, text_after(site->name, AMDGCN_PREFIX));
  if (replacement && is_read_as_ir(site)) {
    report_site(judge, RULE_UPGRADED, NULL, "%s is gone; LLVM upgrades it to %s", site->name,
                replacement);
  } else if (replacement) {
    report_site(judge, RULE_UNKNOWN_NAME, NULL,
                "there is no intrinsic %s any more; use %s, since LLVM upgrades the old name only "
                "in IR files",
                site->name, replacement);
  } else {
    const char *measured = find_by_symbol(&measurement->probed, site->name);
    if (!measured || !is_read_as_ir(site) || measurement->place == PLACE_OLDER ||
        model_intrinsic(judge->model, measured) || map_get(&measurement->lost, measured))
      return false;
    report_unconfirmed(judge, RULE_UNKNOWN_NAME, NULL,
                       text_format(judge->arena, "there is no intrinsic %s", site->name),
                       changed_since(judge));
  }
  return true;
}

static bool code_names(Arena *arena, const char *code, const Intrinsic *intrinsic) {
  size_t size = strlen(intrinsic->enum_name);
  for (const char *at = code; (at = strstr(at, intrinsic->enum_name)); at += size)
    if (!is_word_character(at[size]))
      return true;
  const char *name = intrinsic_short_name(intrinsic);
  return strstr(code, text_format(arena, "\"%s\"", name)) ||
         strstr(code, text_format(arena, "\"%s.\"", name));
}

const char *unmeasured_upgrade(const Judge *judge, const Intrinsic *intrinsic) {
  const Measurement *measurement = &judge->model->measurement;
  bool has_changed = map_get(&measurement->probed, intrinsic->name) &&
                     !(intrinsic->availability && intrinsic->availability->is_measured);
  if (!has_changed || !is_read_as_ir(judge->site) || measurement->place == PLACE_OLDER)
    return NULL;
  const char *code = judge->model->use_facts.upgrade_code;
  return !code || code_names(judge->arena, code, intrinsic) ? changed_since(judge) : NULL;
}

static bool has_signature(const IntrinsicCall *call, const OldSignature *old) {
  bool same = call->arguments.count == old->params.count &&
              old->sources.count == call->intrinsic->params.count;
  for (size_t i = 0; same && i < old->params.count; ++i)
    same = !type_is_fixed(old->params.items[i]) ||
           !type_is_fixed(call->arguments.items[i].type.type) ||
           type_equal(old->params.items[i], call->arguments.items[i].type.type);
  return same;
}

static bool fits(Arena *arena, const IntrinsicCall *call) {
  return !call_misfit(arena, call, &(Types){0});
}

static bool apply_upgrade(const Judge *judge, const OldSignature *old, IntrinsicCall *call) {
  if (!has_signature(call, old))
    return false;
  IntrinsicCall upgraded = call_of(judge->arena, call->intrinsic);
  upgraded.results = call->results;
  for (size_t i = 0; i < upgraded.arguments.count; ++i)
    if (old->sources.items[i] >= 0)
      upgraded.arguments.items[i] = call->arguments.items[old->sources.items[i]];
  if (!fits(judge->arena, &upgraded))
    return false;
  report_site(judge, RULE_UPGRADED, NULL, "%s has an old signature, which LLVM upgrades to %s",
              call->intrinsic->name, intrinsic_signature(judge->arena, call->intrinsic));
  *call = upgraded;
  return true;
}

static OldSignature without_last(Arena *arena, const Intrinsic *intrinsic) {
  OldSignature old = {0};
  for (int i = 0; (size_t)i + 1 < intrinsic->params.count; ++i) {
    VEC_PUSH(arena, &old.params, (Type){0});
    VEC_PUSH(arena, &old.sources, i);
  }
  VEC_PUSH(arena, &old.sources, -1);
  return old;
}

bool upgrade_call(const Judge *judge, IntrinsicCall *call) {
  const UseFacts *facts = &judge->model->use_facts;
  const char *name = intrinsic_short_name(call->intrinsic);
  const OldSignatures *signatures = map_get(&facts->old_signatures, name);
  bool is_appended = strings_contain(&facts->appended, name);
  // A FileCheck line looks at what LLVM prints, which is upgraded already.
  if ((!signatures && !is_appended) || !is_read_as_ir(judge->site) || judge->site->pattern ||
      fits(judge->arena, call))
    return false;
  if (signatures)
    VEC_FOR (old, signatures)
      if (apply_upgrade(judge, old, call))
        return true;
  OldSignature shorter = without_last(judge->arena, call->intrinsic);
  return is_appended && apply_upgrade(judge, &shorter, call);
}
