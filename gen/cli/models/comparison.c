#include "cli/models/comparison.h"

#include "facts/migrations.h"

Strings cli_named_dialects(Invocation *invocation) {
  Strings dialects = text_split(invocation->arena, ROCDL_DIALECT "," AMDGPU_DIALECT, ',');
  Strings named = cli_list(invocation, "dialects");
  VEC_FOR (name, &named)
    strings_add_unique(invocation->arena, &dialects, *name);
  return dialects;
}

Model *cli_load_compared(Invocation *invocation, const char *llvm, unsigned more_parts) {
  Strings dialects = cli_named_dialects(invocation);
  return cli_load_model_with(invocation, llvm, LOAD_USAGE | LOAD_CPP_API | more_parts, &dialects);
}

bool cli_has_named_dialects(Invocation *invocation, const Model *one, const Model *other) {
  Strings named = cli_list(invocation, "dialects");
  VEC_FOR (name, &named)
    if (!text_equal(*name, ALL_DIALECTS) && !model_dialect(one, *name) &&
        !model_dialect(other, *name))
      return DIAG_ERROR(invocation->diagnostics, cli_location(invocation, "dialects"),
                        "there is no dialect '%s' in %s%s%s", *name, one->origin,
                        one == other ? "" : " or ", one == other ? "" : other->origin);
  return true;
}

// Returns them as a text, or null.
static const char *warn_of_missing_parts(Invocation *invocation, const Model *has,
                                         const Model *lacks) {
  Strings parts = {0};
  VEC_FOR (dialect, &has->dialects)
    if (!model_dialect(lacks, (*dialect)->name) && !model_lacks_dialect(lacks, (*dialect)->name))
      VEC_PUSH(invocation->arena, &parts,
               text_format(invocation->arena, "the dialect %s", (*dialect)->name));
  if (has->has_builtins && !lacks->has_builtins)
    VEC_PUSH(invocation->arena, &parts, "Clang's builtins");
  if (has->helpers.count && !lacks->helpers.count)
    VEC_PUSH(invocation->arena, &parts, "MLIR's C++ helpers");
  if (has->passes.count && !lacks->passes.count)
    VEC_PUSH(invocation->arena, &parts, "MLIR's passes");
  const char *text = parts.count ? strings_join(invocation->arena, &parts, ", ") : NULL;
  if (text)
    diag_warning(invocation->diagnostics, NO_LOCATION, "skipped, since only %s has them: %s",
                 has->origin, text);
  return text;
}

Comparison *cli_compare(Invocation *invocation, const char *old, const char *new,
                        unsigned more_parts_of_new) {
  Arena *arena = invocation->arena;
  const Model *before = cli_load_compared(invocation, old, LOAD_CORE);
  const Model *after = before ? cli_load_compared(invocation, new, more_parts_of_new) : NULL;
  if (!after || !cli_has_named_dialects(invocation, before, after))
    return NULL;
  Strings overlays = cli_values(invocation, "intrinsics");
  Facts *facts = facts_open(arena, &overlays, invocation->diagnostics);
  Migrations migrations = {0};
  if (!facts || !read_migrations(facts, &migrations))
    return NULL;
  const char *skipped = warn_of_missing_parts(invocation, before, after);
  warn_of_missing_parts(invocation, after, before);
  Comparison *comparison = compare_models(arena, before, after, &migrations);
  comparison->skipped_parts = skipped;
  if (comparison->has_one_back_end)
    diag_note(invocation->diagnostics, NO_LOCATION,
              "where intrinsics run is not compared, since only %s has its back end",
              before->back_ends.own ? before->origin : after->origin);
  return invocation->diagnostics->error_count ? NULL : comparison;
}
