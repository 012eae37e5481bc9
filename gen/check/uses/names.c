// Whether a name exists, and what it may have been meant to be.
#include "check/uses/use_check.h"

#include "source/search.h"
#include "support/suggest.h"
#include "syntax/tokens.h"

#include <ctype.h>

static void add_op_names(UseCheck *check, const Dialect *dialect) {
  VEC_FOR (op, &dialect->ops) {
    dictionary_add(check->arena, &check->names[SITE_OP], (*op)->name);
    dictionary_add(check->arena, &check->names[SITE_OP_CLASS], (*op)->cpp_class);
    dictionary_add(check->arena, &check->names[SITE_OP_RECORD],
                   text_format(check->arena, "%s%s",
                               dialect_spelling(check->arena, dialect->name, NULL).record_prefix,
                               (*op)->cpp_class));
  }
}

static const Dictionary *dictionary_for(const Judge *judge) {
  UseCheck *check = judge->check;
  if (!check->names[SITE_INTRINSIC].names.count) {
    VEC_FOR (intrinsic, &check->model->intrinsics) {
      dictionary_add(check->arena, &check->names[SITE_INTRINSIC], (*intrinsic)->name);
      dictionary_add(check->arena, &check->names[SITE_INTRINSIC_ENUM], (*intrinsic)->enum_name);
    }
    VEC_FOR (builtin, &check->model->builtins)
      dictionary_add(check->arena, &check->names[SITE_BUILTIN], (*builtin)->name);
    VEC_FOR (dialect, &check->model->dialects)
      add_op_names(check, *dialect);
  }
  return &check->names[judge->site->kind];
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
  return starts_any(known_names(judge), judge->site->name, strlen(judge->site->name));
}

// `stem` is the name without its suffix of types.
static void report_unknown(const Judge *judge, const char *what, const char *stem) {
  UseCheck *check = judge->check;
  MapEntry *entry = map_entry_copied(check->arena, &check->hints, slice_of(stem));
  if (!entry->value)
    entry->value =
        text_format(check->arena, "%s", dictionary_hint(judge->arena, dictionary_for(judge), stem));
  const char *hint = entry->value;
  report_site(judge, RULE_UNKNOWN_NAME, NULL, "there is no %s %s%s", what, judge->subject, hint);
}

// Takes off the last parts that spell types, as far as that brings it nearer to a known name.
static const char *stem_of(const Judge *judge, const char *symbol) {
  enum { FAR = 4, LONGEST_SYMBOL = 256 };
  UseCheck *check = judge->check;
  const char *best = map_get(&check->stems, symbol);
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
  map_put(check->arena, &check->stems, text_format(check->arena, "%s", symbol),
          text_format(check->arena, "%s", best));
  return best;
}

// LLVM takes `raw.buffer.load.fromat.f32` for raw.buffer.load with a strange suffix.
static const char *misspelt_sibling(const Judge *judge, const Intrinsic *intrinsic) {
  const char *symbol = judge->site->name, *part = symbol + strlen(intrinsic->name);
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
static bool may_be_prefix(const Site *site) {
  return site->is_partial || (site->quoting && site->form == FORM_NAME);
}

// Those that stand in `@NAME = ` and in `c"NAME`.
static Map *read_data_names(const SourceFile *file) {
  Map *names = ARENA_NEW(file->arena, Map);
  Slice text = file->text;
  for (size_t at = 0, start; (start = search_text(text, at, AMDGCN_PREFIX)) < text.size;) {
    for (at = start; at < text.size && (is_word_character(text.data[at]) || text.data[at] == '.');)
      ++at;
    Slice before = span_slice(text, (Span){0, start});
    if (slice_ends_with(before, " c\"") ||
        (slice_ends_with(before, "@") &&
         slice_starts_with(span_slice(text, (Span){at, text.size}), " = ")))
      map_entry(file->arena, names, span_slice(text, (Span){start, at}))->value = names;
  }
  return names;
}

// A FileCheck line may look for a variable or a string of its input.
static bool names_data(const Judge *judge) {
  const Site *site = judge->site;
  FileNotes *notes = &judge->check->file;
  if (!site->pattern || site->form != FORM_NAME)
    return false;
  if (!notes->data_names)
    notes->data_names = read_data_names(site->file);
  return map_get(notes->data_names, site->name);
}

static void report_unknown_intrinsic(const Judge *judge) {
  const Site *site = judge->site;
  const UseFacts *facts = &judge->model->use_facts;
  const char *name = text_after(site->name, AMDGCN_PREFIX);
  if (!name || (may_be_prefix(site) && starts_known_name(judge)))
    return;
  VEC_FOR (reserved, &facts->reserved)
    if (site->form == FORM_NAME && regex_match(*reserved, name))
      return;
  if (names_data(judge) || report_removed(judge))
    return;
  const char *stem = stem_of(judge, site->name);
  if (model_intrinsic(judge->model, stem))
    report_site(judge, RULE_UNKNOWN_NAME, NULL,
                "there is no intrinsic %s; %s is not overloaded, and takes no suffix", site->name,
                stem);
  else
    report_unknown(judge, "intrinsic", stem);
}

const Intrinsic *find_used_intrinsic(const Judge *judge) {
  const Site *site = judge->site;
  if (site->is_tentative)
    return NULL;
  if (site->kind == SITE_INTRINSIC_ENUM) {
    if (!site->subject)
      report_unknown(judge, "intrinsic", site->name);
    return NULL;
  }
  const Intrinsic *intrinsic = site->subject ? site->subject->intrinsic : NULL;
  if (!intrinsic) {
    report_unknown_intrinsic(judge);
    return NULL;
  }
  if (site->is_partial || (may_be_prefix(site) && starts_known_name(judge)))
    return NULL;
  const char *meant = misspelt_sibling(judge, intrinsic);
  if (meant)
    report_site(judge, RULE_UNKNOWN_NAME, NULL,
                "there is no intrinsic %s, and LLVM takes it for %s; did you mean '%s'?",
                site->name, intrinsic->name, meant);
  return meant ? NULL : intrinsic;
}

const Builtin *find_used_builtin(const Judge *judge) {
  const Site *site = judge->site;
  if (site->is_tentative)
    return NULL;
  const Builtin *builtin = site->subject ? site->subject->builtin : NULL;
  // A macro may paste more onto a name that is not called.
  if (!builtin && !(site->form == FORM_NAME && starts_known_name(judge)))
    report_unknown(judge, "builtin", site->name);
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
  const Site *site = judge->site;
  const char *dot = strchr(site->name + strlen(site->dialect->name) + 1, '.');
  return site->quoting >= QUOTING_WHOLE_STRING && !site->is_partial && dot &&
         starts_any(known_names(judge), site->name, (size_t)(dot + 1 - site->name));
}

// A FileCheck line may look for a function of the test, or for an attribute in its input.
static bool is_in_input(const Judge *judge, const char *name) {
  static const char *const leaders[] = {"@", "{", ", "};
  if (map_get(&judge->check->file.absent, name))
    return false;
  for (size_t i = 0; i < COUNT_OF(leaders); ++i)
    if (slice_contains(judge->site->file->text,
                       text_format(judge->arena, "%s%s", leaders[i], name)))
      return true;
  Arena *arena = judge->site->file->arena;
  map_put(arena, &judge->check->file.absent, text_format(arena, "%s", name), judge->site->file);
  return false;
}

static bool names_something_else(const Judge *judge, const Dialect *dialect) {
  const char *name = judge->site->name;
  const Strings *lists[] = {&dialect->attribute_names, &dialect->type_names,
                            &dialect->discardable_names, known_names(judge)};
  for (size_t i = 0; i < COUNT_OF(lists); ++i)
    if (starts_any(lists[i], name, strlen(name) + !may_be_prefix(judge->site)))
      return true;
  return judge->site->pattern && judge->site->is_partial && is_in_input(judge, name);
}

const Op *find_used_op(const Judge *judge) {
  const Site *site = judge->site;
  const Dialect *dialect = model_dialect(judge->model, site->dialect->name);
  const Op *op = site->subject ? site->subject->op : NULL;
  if (site->kind == SITE_OP) {
    if (!op && (!site->is_tentative || is_in_op_family(judge)) &&
        !names_something_else(judge, dialect))
      report_unknown(judge, "op", site->name);
    return site->is_tentative || site->is_partial ? NULL : op;
  }
  const char *name = site_class_name(site);
  if (site->is_tentative || op)
    return NULL;
  if (!strings_contain(&dialect->cpp_names, name) && !model_dialect_with(judge->model, name) &&
      (site->kind == SITE_OP_RECORD || is_spelt_as_op_class(judge, name)))
    report_unknown(judge, "op", site->name);
  else if (site->kind == SITE_OP_CLASS)
    judge_cpp_name(judge);
  return NULL;
}
