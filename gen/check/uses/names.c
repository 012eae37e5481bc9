// Whether a name exists, and what it may have been meant to be.
#include "check/uses/use_check.h"

#include "support/suggest.h"
#include "syntax/tokens.h"

#include <ctype.h>

static void add_op_names(UseCheck *check, const Dialect *dialect) {
  VEC_FOR (op, &dialect->ops) {
    dictionary_add(check->arena, &check->names[USE_OP], (*op)->name);
    dictionary_add(check->arena, &check->names[USE_OP_CLASS], (*op)->cpp_class);
    dictionary_add(check->arena, &check->names[USE_OP_RECORD],
                   text_format(check->arena, "%s%s",
                               dialect_spelling(check->arena, dialect->name, NULL).record_prefix,
                               (*op)->cpp_class));
  }
}

static const Dictionary *dictionary_for(const Judge *judge) {
  UseCheck *check = judge->check;
  if (!check->names[USE_INTRINSIC].names.count) {
    VEC_FOR (intrinsic, &check->model->intrinsics) {
      dictionary_add(check->arena, &check->names[USE_INTRINSIC], (*intrinsic)->name);
      dictionary_add(check->arena, &check->names[USE_INTRINSIC_ENUM], (*intrinsic)->enum_name);
    }
    VEC_FOR (builtin, &check->model->builtins)
      dictionary_add(check->arena, &check->names[USE_BUILTIN], (*builtin)->name);
    VEC_FOR (dialect, &check->model->dialects)
      add_op_names(check, *dialect);
  }
  return &check->names[judge->use->kind];
}

static const Strings *known_names(const Judge *judge) {
  return &dictionary_for(judge)->names;
}

static bool starts_any(const Strings *names, const char *prefix, size_t size) {
  VEC_FOR (name, names)
    if (strncmp(*name, prefix, size) == 0)
      return true;
  return false;
}

static bool starts_known_name(const Judge *judge) {
  return starts_any(known_names(judge), judge->use->name, strlen(judge->use->name));
}

// `stem` is the name without its suffix of types.
static void report_unknown(const Judge *judge, const char *what, const char *stem) {
  Recent *recent = judge->check->recent;
  MapEntry *entry = map_entry_copied(recent->arena, &recent->hints, slice_of(stem));
  if (!entry->value)
    entry->value = text_format(recent->arena, "%s",
                               dictionary_hint(judge->arena, dictionary_for(judge), stem));
  const char *hint = entry->value;
  report_use(judge, RULE_UNKNOWN_NAME, NULL, "there is no %s %s%s", what, judge->subject, hint);
}

// Takes off the last parts that spell types, as far as that brings it nearer to a known name.
static const char *stem_of(const Judge *judge, const char *symbol) {
  enum { FAR = 4, LONGEST_SYMBOL = 256 };
  Recent *recent = judge->check->recent;
  const char *best = map_get(&recent->stems, symbol);
  if (best)
    return best;
  best = symbol;
  size_t least = FAR;
  for (const char *stem = symbol; least;) {
    NearName nearest = dictionary_nearest(dictionary_for(judge), stem, least - 1);
    if (nearest.name)
      least = nearest.distance, best = stem;
    const char *dot = strrchr(stem, '.');
    Type type;
    if (!dot || !type_parse_mangled(slice_of(dot + 1), &type) || strlen(symbol) > LONGEST_SYMBOL)
      break;
    stem = text_copy(judge->arena, stem, (size_t)(dot - stem));
  }
  map_put(recent->arena, &recent->stems, text_format(recent->arena, "%s", symbol),
          text_format(recent->arena, "%s", best));
  return best;
}

// LLVM takes `raw.buffer.load.fromat.f32` for raw.buffer.load with a strange suffix.
static const char *misspelt_sibling(const Judge *judge, const Intrinsic *intrinsic) {
  const char *symbol = judge->use->name, *part = symbol + strlen(intrinsic->name);
  size_t size = *part ? 1 + strspn(part + 1, "abcdefghijklmnopqrstuvwxyz") : 0;
  if (size <= strlen(".v") || (part[size] && part[size] != '.'))
    return NULL;
  const char *stem = stem_of(judge, symbol);
  NearNames found = dictionary_near(judge->arena, dictionary_for(judge), stem, 2);
  VEC_FOR (near, &found)
    if (strlen(near->name) > strlen(intrinsic->name) &&
        text_starts_with(near->name, intrinsic->name))
      return near->name;
  return NULL;
}

// In a string or a FileCheck line, more may follow what is written.
static bool may_be_prefix(const Use *use) {
  return use->partial || (use->in_string && use->form == FORM_NAME);
}

static void report_unknown_intrinsic(const Judge *judge) {
  const Use *use = judge->use;
  const UseFacts *facts = &judge->model->use_facts;
  const char *name = text_after(use->name, AMDGCN_PREFIX);
  if (!name || (may_be_prefix(use) && starts_known_name(judge)))
    return;
  VEC_FOR (reserved, &facts->reserved)
    if (use->form == FORM_NAME && regex_match(*reserved, name))
      return;
  if (report_removed(judge))
    return;
  const char *stem = stem_of(judge, use->name);
  if (model_intrinsic(judge->model, stem))
    report_use(judge, RULE_UNKNOWN_NAME, NULL,
               "there is no intrinsic %s; %s is not overloaded, and takes no suffix", use->name,
               stem);
  else
    report_unknown(judge, "intrinsic", stem);
}

const Intrinsic *find_used_intrinsic(const Judge *judge) {
  const Use *use = judge->use;
  if (use->tentative)
    return NULL;
  if (use->kind == USE_INTRINSIC_ENUM) {
    if (!use_intrinsic(judge->model, use))
      report_unknown(judge, "intrinsic", use->name);
    return NULL;
  }
  const Intrinsic *intrinsic = use_intrinsic(judge->model, use);
  if (!intrinsic) {
    report_unknown_intrinsic(judge);
    return NULL;
  }
  if (use->partial || (may_be_prefix(use) && starts_known_name(judge)))
    return NULL;
  const char *meant = misspelt_sibling(judge, intrinsic);
  if (meant)
    report_use(judge, RULE_UNKNOWN_NAME, NULL,
               "there is no intrinsic %s, and LLVM takes it for %s; did you mean '%s'?", use->name,
               intrinsic->name, meant);
  return meant ? NULL : intrinsic;
}

const Builtin *find_used_builtin(const Judge *judge) {
  const Use *use = judge->use;
  if (use->tentative)
    return NULL;
  const Builtin *builtin = model_builtin(judge->model, use->name);
  // A macro may paste more onto a name that is not called.
  if (!builtin && !(use->form == FORM_NAME && starts_known_name(judge)))
    report_unknown(judge, "builtin", use->name);
  return builtin;
}

// A namespace also holds functions and classes that ODS does not know of.
static bool is_spelt_as_op_class(const Judge *judge, const char *name) {
  const char *underscore = strchr(name, '_');
  return (isupper((unsigned char)*name) && text_ends_with(name, "Op")) ||
         (underscore && underscore > name && !strstr(name, "Adaptor") &&
          starts_any(known_names(judge), name, (size_t)(underscore + 1 - name)));
}

// "rocdl.mfma.f32.bogus" in a string can only be meant for an op; "amdgpu.device" need not be.
static bool is_in_op_family(const Judge *judge) {
  const Use *use = judge->use;
  const char *dot = strchr(use->name + strlen(use->dialect->name) + 1, '.');
  return use->is_whole_string && !use->partial && dot &&
         starts_any(known_names(judge), use->name, (size_t)(dot + 1 - use->name));
}

// A FileCheck line may look for a function of the test, or for an attribute in its input.
static bool is_in_input(const Judge *judge, const char *name) {
  static const char *const leaders[] = {"@", "{", ", "};
  if (map_get(judge->absent, name))
    return false;
  for (size_t i = 0; i < COUNT_OF(leaders); ++i)
    if (slice_contains(judge->file->text, text_format(judge->arena, "%s%s", leaders[i], name)))
      return true;
  Arena *arena = judge->file->arena;
  map_put(arena, judge->absent, text_format(arena, "%s", name), judge->file);
  return false;
}

static bool names_something_else(const Judge *judge, const Dialect *dialect) {
  const char *name = judge->use->name;
  const Strings *lists[] = {&dialect->attribute_names, &dialect->type_names,
                            &dialect->discardable_names, known_names(judge)};
  for (size_t i = 0; i < COUNT_OF(lists); ++i)
    if (starts_any(lists[i], name, strlen(name) + !may_be_prefix(judge->use)))
      return true;
  return judge->use->check_lines.count && judge->use->partial && is_in_input(judge, name);
}

bool name_may_be_faulty(UseCheck *check, const Use *use) {
  const Model *model = check->model;
  if (use->kind == USE_INTRINSIC)
    return !model_intrinsic(model, use->name);
  if (use->kind == USE_INTRINSIC_ENUM)
    return !use_intrinsic(model, use);
  if (use->kind == USE_BUILTIN)
    return !model_builtin(model, use->name);
  const Dialect *dialect = model_dialect(model, use->dialect->name);
  if (!dialect)
    return true;
  Judge judge = {.check = check, .use = use};
  return !use_op(model, use) &&
         (use->kind == USE_OP ? is_in_op_family(&judge)
                              : dialect_enum(dialect, use->name) ||
                                    !strings_contain(&dialect->cpp_names, use->name));
}

const Op *find_used_op(const Judge *judge) {
  const Use *use = judge->use;
  const Dialect *dialect = model_dialect(judge->model, use->dialect->name);
  const Op *op = use_op(judge->model, use);
  if (use->kind == USE_OP) {
    if (!op && (!use->tentative || is_in_op_family(judge)) && !names_something_else(judge, dialect))
      report_unknown(judge, "op", use->name);
    return use->tentative || use->partial ? NULL : op;
  }
  const char *name = use_class_name(use);
  if (use->tentative || op)
    return NULL;
  if (!strings_contain(&dialect->cpp_names, name) && !model_dialect_with(judge->model, name) &&
      (use->kind == USE_OP_RECORD || is_spelt_as_op_class(judge, name)))
    report_unknown(judge, "op", use->name);
  else if (use->kind == USE_OP_CLASS)
    judge_cpp_name(judge);
  return NULL;
}
