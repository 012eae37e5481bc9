#include "read/passes.h"

static const char *field_text(Arena *arena, TdRecord *record, const char *field) {
  const char *text = td_string(td_field(record, field));
  return text_single_spaced(arena, text ? text : "");
}

static void read_pass(Tree *tree, const char *file, TdRecord *record, Declarations *passes) {
  Arena *arena = tree->arena;
  Declaration pass = {DECLARED_PASS, field_text(arena, record, "argument"),
                      .type = "",    .default_value = "",
                      .file = file,  .location = tree_keep_location(tree, td_location(record))};
  VEC_PUSH(arena, passes, pass);
  // A constructor that is named is declared in a header; else TableGen declares this one.
  Declaration creator = pass;
  creator.kind = DECLARED_FUNCTION;
  creator.name = text_format(arena, "create%s", td_name(record));
  if (!*field_text(arena, record, "constructor"))
    VEC_PUSH(arena, passes, creator);
  const TdValue *options = td_field(record, "options");
  for (size_t i = 0; i < td_count(options); ++i) {
    TdRecord *item = td_record(td_item(options, i));
    Declaration option = pass;
    option.kind = DECLARED_OPTION;
    option.name = text_format(arena, "%s{%s}", pass.name, field_text(arena, item, "argument"));
    option.owner = pass.name;
    option.type = cpp_short_type(arena, field_text(arena, item, "type"));
    option.field =
        text_format(arena, "%sOptions::%s", td_name(record), field_text(arena, item, "cppName"));
    option.default_value = cpp_short_type(arena, field_text(arena, item, "defaultValue"));
    option.is_deprecated =
        text_starts_with(text_lower(arena, field_text(arena, item, "description")), "deprecated");
    VEC_PUSH(arena, passes, option);
  }
}

bool read_passes(Tree *tree, const HelperFiles *files, Declarations *passes) {
  size_t errors_before = tree->diagnostics->error_count;
  Strings names = tree_glob(tree, &files->pass_files);
  VEC_FOR (name, &names) {
    Arena *scratch = arena_create();
    const Tablegen *records = tree_load_tablegen(tree, scratch, tree_find(tree, *name), NULL, NULL);
    for (size_t i = 0; records && i < tablegen_defs(records)->count; ++i) {
      TdRecord *record = tablegen_defs(records)->items[i];
      if (td_is_a(record, "PassBase") &&
          (regex_match(files->about, *name) || regex_match(files->about, td_name(record))))
        read_pass(tree, *name, record, passes);
    }
    arena_destroy(scratch);
  }
  return tree->diagnostics->error_count == errors_before;
}
