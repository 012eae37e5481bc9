#include "read/stated.h"

#include "read/cpp_text.h"

static void take_chips(Tree *tree, const char *path, const char *problem, const Stated *read,
                       Stated *stated) {
  if (!problem && read->chips.count)
    *stated = *read;
  else
    diag_warning(tree->diagnostics, ((Location){.file = path}),
                 "the chips here are in a form that this rocdl-bindgen cannot read, so it uses its "
                 "built-in list: %s",
                 problem ? problem : "it finds none");
}

static bool read_chips(Tree *tree, Stated *stated) {
  static const struct {
    const char *name;
    const char *(*read)(Arena *arena, const char *text, Stated *stated);
  } headers[] = {{"llvm/TargetParser/AMDGPUTargetParserDef.inc", read_chip_tables},
                 {"llvm/TargetParser/AMDGPUTargetParser.def", read_chip_macros}};
  Stated read = {0};
  for (size_t i = 0; i < COUNT_OF(headers); ++i) {
    const char *path = tree_find(tree, headers[i].name);
    Slice text;
    if (!path)
      continue;
    if (!tree_read(tree, path, &text))
      return false;
    take_chips(tree, path, headers[i].read(tree->arena, text.data, &read), &read, stated);
    return true;
  }
  return true;
}

// entry = "ATTR(" enumerator "," tag ")"
static bool read_assume_tags(Tree *tree, Stated *stated) {
  const char *path = tree_find(tree, "llvm/IR/BundleAttributes.def");
  Slice text;
  if (!path || !tree_read(tree, path, &text))
    return !path;
  Arena *arena = tree->arena;
  MacroCalls calls = cpp_macro_calls(arena, text);
  VEC_FOR (call, &calls)
    if (text_equal(call->name, "ATTR") && call->arguments.count > 1)
      VEC_PUSH(arena, &stated->assume_tags,
               text_replace(arena, call->arguments.items[1], "\"", ""));
  if (!stated->assume_tags.count)
    diag_warning(tree->diagnostics, ((Location){.file = path}),
                 "the tags here are in a form that this rocdl-bindgen cannot read, so it uses its "
                 "built-in list");
  return true;
}

const char *read_upgrade_code(Tree *tree) {
  // An install has all its projects in one folder.
  if (tree->include_directories.count == 1)
    return NULL;
  const char *path = tree_find_source(tree, "lib/IR/AutoUpgrade.cpp");
  Slice text = slice_of("");
  return !path || tree_read_into(tree, tree->arena, path, &text) ? text.data : NULL;
}

bool read_stated(Tree *tree, Stated *stated) {
  return read_chips(tree, stated) && read_assume_tags(tree, stated);
}
