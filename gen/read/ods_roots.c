// Finds a dialect's files by what they hold. Names only say where to look first.
#include "read/ods_reader.h"
#include "support/file.h"
#include "syntax/tokens.h"

#include <string.h>
#include <strings.h>

#define DIALECTS_FOLDER "mlir/Dialect"
// Home to the dialects that wrap LLVM intrinsics, which have no folder of their own.
#define SHARED_FOLDER "LLVMIR"

typedef struct {
  const char *name, *path;
  Slice text;
  bool has_dialect; // It defines the dialect, or includes a file that has it.
} OdsFile;

typedef VEC(OdsFile) OdsFiles;

static bool is_named_after(const char *name, const char *stem) {
  return strncasecmp(name, stem, strlen(stem)) == 0;
}

static bool defines_dialect(const OdsFile *file, const char *quoted_name) {
  for (const char *text = file->text.data; (text = strstr(text, "let name")); ++text) {
    Span rest = {(size_t)(text - file->text.data) + strlen("let name"), file->text.size};
    Lexer lexer = lexer_open(file->text, rest, LANGUAGE_TABLEGEN);
    Token equals, name;
    if (lexer_next(&lexer, &equals) && lexer.text[equals.start] == '=' &&
        lexer_next(&lexer, &name) && text_starts_with(lexer.text + name.start, quoted_name))
      return true;
  }
  return false;
}

static bool includes(const OdsFile *file, const OdsFile *other) {
  size_t size = strlen(other->name);
  for (const char *text = file->text.data; (text = strstr(text, other->name)); ++text)
    if (text > file->text.data && strchr("/\"", text[-1]) && text[size] == '"')
      return true;
  return false;
}

static OdsFiles read_folder(Tree *tree, const char *folder, const char *stem) {
  OdsFiles files = {0};
  Strings names = tree_list(tree, folder);
  VEC_FOR (name, &names) {
    if (!text_ends_with(*name, ".td") || !is_named_after(*name, stem))
      continue;
    OdsFile file = {.name = *name, .path = tree_find(tree, path_join(tree->arena, folder, *name))};
    if (file.path && tree_read(tree, file.path, &file.text))
      VEC_PUSH(tree->arena, &files, file);
  }
  return files;
}

// Marks the files that have the dialect through this one, and collects those that none includes.
static void climb_to_roots(Arena *arena, OdsFiles *files, OdsFile *file, Strings *roots) {
  file->has_dialect = true;
  bool is_included = false;
  VEC_FOR (other, files) {
    if (other == file || !includes(other, file))
      continue;
    is_included = true;
    if (!other->has_dialect)
      climb_to_roots(arena, files, other, roots);
  }
  if (!is_included)
    VEC_PUSH(arena, roots, file->path);
}

// A damaged file may have lost the definition. Reading it gives the error that silence would hide.
static bool is_main_file(const OdsFile *file, const char *stem) {
  return *stem && text_equal(file->name + strlen(stem), "Ops.td");
}

static Strings roots_in(Tree *tree, const char *folder, const char *dialect, const char *stem) {
  Strings roots = {0};
  OdsFiles files = read_folder(tree, folder, stem);
  const char *quoted_name = text_format(tree->arena, "\"%s\"", dialect);
  VEC_FOR (file, &files)
    if (!file->has_dialect && defines_dialect(file, quoted_name)) {
      climb_to_roots(tree->arena, &files, file, &roots);
      if (!roots.count) // The files include each other.
        VEC_PUSH(tree->arena, &roots, file->path);
    }
  VEC_FOR (file, &files)
    if (!roots.count && is_main_file(file, stem))
      VEC_PUSH(tree->arena, &roots, file->path);
  return roots;
}

static Strings roots_under(Tree *tree, const char *name, const char *dialect, const char *stem) {
  const char *folder = path_join(tree->arena, DIALECTS_FOLDER, name);
  Strings roots = roots_in(tree, folder, dialect, stem);
  return roots.count ? roots : roots_in(tree, path_join(tree->arena, folder, "IR"), dialect, stem);
}

Strings ods_find_roots(Tree *tree, const char *dialect) {
  const char *stem = text_replace(tree->arena, dialect, "_", "");
  Strings folders = tree_list(tree, DIALECTS_FOLDER);
  Strings roots = {0};
  VEC_FOR (folder, &folders)
    if (!roots.count && strcasecmp(*folder, stem) == 0)
      roots = roots_under(tree, *folder, dialect, "");
  if (!roots.count)
    roots = roots_under(tree, SHARED_FOLDER, dialect, stem);
  VEC_FOR (folder, &folders)
    if (!roots.count)
      roots = roots_under(tree, *folder, dialect, "");
  return roots;
}
