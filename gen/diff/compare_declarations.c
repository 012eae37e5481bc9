// Changes to MLIR's C++ helpers and passes. Their uses are listed, and never rewritten.
#include "diff/compare.h"

#include <string.h>

#define DEFAULTED " = ..."

// Types are compared without blanks, and without namespaces that the context may supply.
static const char *bare_type(Arena *arena, const char *type) {
  static const char *const unsaid[] = {DEFAULTED, " ", AMDGPU_DIALECT "::", "ROCDL::"};
  for (size_t i = 0; i < COUNT_OF(unsaid); ++i)
    type = text_replace(arena, type, unsaid[i], "");
  return type;
}

// Whether every argument for the old parameter converts to the new one.
static bool parameter_accepts(Arena *arena, const char *new, const char *old) {
  static const char *const wider[] = {"@", "const@", "const@&", "std::optional<@>"};
  if (text_ends_with(old, DEFAULTED) && !text_ends_with(new, DEFAULTED))
    return false;
  const char *before = bare_type(arena, old), *after = bare_type(arena, new);
  bool accepts = text_equal(before, text_format(arena, "const%s&", after));
  for (size_t i = 0; i < COUNT_OF(wider); ++i)
    accepts |= text_equal(after, text_replace(arena, wider[i], "@", before));
  return accepts;
}

static bool serves_for(Arena *arena, const Declaration *new, const Declaration *old) {
  bool serves = new->kind == old->kind && new->parameters.count >= old->parameters.count &&
                text_equal(bare_type(arena, new->type), bare_type(arena, old->type)) &&
                text_equal(new->field, old->field);
  for (size_t i = 0; serves && i < new->parameters.count; ++i)
    serves = i < old->parameters.count
                 ? parameter_accepts(arena, new->parameters.items[i], old->parameters.items[i])
                 : text_ends_with(new->parameters.items[i], DEFAULTED);
  return serves;
}

// The overload that takes the old one's calls, else the first with its name, else null.
static const Declaration *successor_in(Arena *arena, const Declarations *all,
                                       const Declaration *old) {
  const Declaration *first = NULL;
  VEC_FOR (each, all)
    if (text_equal(each->name, old->name)) {
      if (serves_for(arena, each, old))
        return each;
      first = first ? first : each;
    }
  return first;
}

static bool has_name(const Declarations *all, const char *name) {
  VEC_FOR (each, all)
    if (text_equal(each->name, name))
      return true;
  return false;
}

static SubjectKind subject_kind_of(const Declaration *declaration) {
  static const SubjectKind kinds[] = {SUBJECT_FUNCTION, SUBJECT_TYPE, SUBJECT_VARIABLE,
                                      SUBJECT_PASS, SUBJECT_OPTION};
  return kinds[declaration->kind];
}

static void watch_cpp_name(Comparison *comparison, Change *change, const char *name,
                           bool is_member) {
  const char *word = cpp_last_name(name);
  const char *qualifier =
      word > name ? cpp_last_name(text_copy(comparison->arena, name, (size_t)(word - name) - 2))
                  : NULL;
  if (text_equal(qualifier, word) || text_equal(qualifier, "mlir"))
    qualifier = NULL;
  VEC_PUSH(comparison->arena, &comparison->watches,
           (Watch){is_member && qualifier ? WATCH_MEMBER : WATCH_NAME, word, qualifier,
                   .change = change});
}

static void watch(Comparison *comparison, Change *change, const Declaration *old) {
  Arena *arena = comparison->arena;
  if (old->kind == DECLARED_PASS) {
    VEC_PUSH(arena, &comparison->watches, (Watch){WATCH_WORD, old->name, .change = change});
  } else if (old->kind == DECLARED_OPTION) {
    VEC_PUSH(arena, &comparison->watches,
             (Watch){WATCH_OPTION, option_name(arena, old), old->owner, .change = change});
    watch_cpp_name(comparison, change, old->field, true);
  } else {
    watch_cpp_name(comparison, change, old->name, old->owner);
  }
}

// Another namespace may have it now.
static const char *same_name_elsewhere(const Declarations *all, const Declaration *old) {
  VEC_FOR (each, all)
    if (!each->owner && !old->owner &&
        text_equal(cpp_last_name(each->name), cpp_last_name(old->name)))
      return each->name;
  return NULL;
}

static bool has_default(const Declaration *option) {
  return *option->default_value && !text_equal(option->default_value, "\"\"");
}

// It hits the uses of the pass that do not give the option.
static void add_lost_default(Comparison *comparison, const Declaration *old,
                             const Declaration *new) {
  Arena *arena = comparison->arena;
  Change *change = comparison_add(
      comparison,
      (Change){CHANGE_SIGNATURE, SUBJECT_OPTION, old->name, true, "has no default any more",
               declaration_text(arena, old), declaration_text(arena, new),
               .old_location = old->location, .new_location = new->location});
  Watch watch = {WATCH_DEFAULT, option_name(arena, old), old->owner, .change = change};
  VEC_FOR (each, &comparison->new->passes)
    if (each == new ||
        (text_equal(each->owner, old->owner) && !has_name(&comparison->old->passes, each->name)))
      VEC_PUSH(arena, &watch.options, each);
  VEC_PUSH(arena, &comparison->watches, watch);
}

static void compare_one(Comparison *comparison, const Declaration *old, const Declarations *all) {
  Arena *arena = comparison->arena;
  const Declaration *new = successor_in(arena, all, old);
  Change change = {CHANGE_REMOVED, subject_kind_of(old),         old->name, true,
                   "gone",         .old_location = old->location};
  if (!new) {
    // Its class or pass is listed, and that is enough.
    if (old->owner && !has_name(all, old->owner))
      return;
    change.replacement = same_name_elsewhere(all, old);
    if (change.replacement)
      change.summary = text_format(arena, "probably replaced by %s", change.replacement);
  } else {
    change.before = declaration_text(arena, old);
    change.after = declaration_text(arena, new);
    change.new_location = new->location;
    change.breaking = !serves_for(arena, new, old);
    change.kind = change.breaking ? CHANGE_SIGNATURE : CHANGE_PROPERTIES;
    Strings details = {0};
    if (!change.breaking && has_default(old) && !has_default(new))
      add_lost_default(comparison, old, new);
    else if (change.breaking || !text_equal(change.before, change.after))
      VEC_PUSH(arena, &details,
               !change.breaking && old->field ? "has another default" : "is declared differently");
    if (new->is_deprecated && !old->is_deprecated)
      VEC_PUSH(arena, &details, "is deprecated");
    if (!text_equal(old->file, new->file) && !old->owner)
      VEC_PUSH(arena, &details, text_format(arena, "moves to %s", new->file));
    if (!details.count)
      return;
    change.summary = strings_join(arena, &details, "; ");
  }
  watch(comparison, comparison_add(comparison, change), old);
}

void compare_declarations(Comparison *comparison, const Declarations *old,
                          const Declarations *new) {
  if (!old->count || !new->count)
    return;
  VEC_FOR (each, old)
    compare_one(comparison, each, new);
  VEC_FOR (each, new)
    if (!has_name(old, each->name) && (!each->owner || has_name(old, each->owner)))
      comparison_add(comparison,
                     (Change){CHANGE_ADDED, subject_kind_of(each), each->name, .summary = "new",
                              .after = declaration_text(comparison->arena, each),
                              .new_location = each->location});
}
