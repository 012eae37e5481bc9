// Enums and their cases, and the attributes and types in a dialect's C++ namespace.
#include "check/uses/use_check.h"

#include "model/python_binding.h"
#include "support/suggest.h"
#include "syntax/tokens.h"

void judge_enum_case(const Judge *judge, const OpEnum *enumeration) {
  const char *member = judge->site->member;
  bool is_python = judge->site->kind == SITE_BINDING;
  Strings names = {0};
  VEC_FOR (item, &enumeration->cases)
    VEC_PUSH(judge->arena, &names,
             is_python ? python_case_name(judge->arena, item->symbol) : item->symbol);
  // Python's own members of an enum start with an underscore.
  if (!member || strings_contain(&names, member) ||
      (is_python ? *member == '_' : enum_case(enumeration, member) != NULL))
    return;
  // It may be a macro's parameter.
  const Tokens *tokens = judge->site->file->tokens;
  if (!tokens || !token_at(tokens, token_index_at(tokens, judge->site->span.start)).in_directive)
    report_site(judge, RULE_UNKNOWN_NAME, member, "%s has no case %s%s", judge->subject, member,
                suggest_hint(judge->arena, member, &names));
}

// Unless the tree has its hand-written headers, the namespace may hold anything.
static bool may_be_hand_written(const Judge *judge, const Dialect *dialect) {
  const char *space = text_format(
      judge->arena, "%s::", dialect->cpp_namespace + strspn(dialect->cpp_namespace, ":"));
  bool has_headers = false;
  VEC_FOR (helper, &judge->model->helpers) {
    if (text_equal(text_after(helper->name, space), judge->site->name))
      return true;
    has_headers |= text_contains_any_case(helper->file, dialect->name) &&
                   text_starts_with(helper->name, space);
  }
  return !has_headers ||
         !(text_equal(dialect->name, ROCDL_DIALECT) || text_equal(dialect->name, AMDGPU_DIALECT));
}

static bool project_adds_names(const Judge *judge) {
  bool adds = project_adds_to(judge->check->own_names, judge->site->dialect);
  judge->check->with_own_name += adds;
  return adds;
}

// The enum that has the case, if only one does.
static const char *hint_by_case(const Judge *judge) {
  Strings holders = {0};
  VEC_FOR (dialect, &judge->model->dialects)
    VEC_FOR (enumeration, &(*dialect)->enums)
      if (judge->site->member && enum_case(*enumeration, judge->site->member))
        VEC_PUSH(judge->arena, &holders,
                 text_format(judge->arena, "; did you mean '%s::%s'?",
                             cpp_last_name((*dialect)->cpp_namespace), (*enumeration)->name));
  return holders.count == 1 ? holders.items[0] : "";
}

void judge_cpp_name(const Judge *judge) {
  const Site *site = judge->site;
  const Dialect *dialect = model_dialect(judge->model, site->dialect->name);
  if (dialect_enum(dialect, site->name))
    judge_enum_case(judge, dialect_enum(dialect, site->name));
  const Dialect *other = model_dialect_with(judge->model, site->name);
  bool looks_generated = site->member || text_ends_with(site->name, "Attr");
  if (strings_contain(&dialect->cpp_names, site->name) || looks_like_macro(slice_of(site->name)) ||
      text_ends_with(site->name, "Adaptor") ||
      (!other && (!looks_generated || may_be_hand_written(judge, dialect))) ||
      project_adds_names(judge))
    return;
  const char *hint =
      other ? text_format(judge->arena, "; it is in %s", cpp_last_name(other->cpp_namespace))
            : suggest_hint(judge->arena, site->name, &dialect->cpp_names);
  report_site(judge, RULE_UNKNOWN_NAME, NULL, "there is no %s::%s%s", site->dialect->cpp_namespace,
              site->name, *hint ? hint : hint_by_case(judge));
}
