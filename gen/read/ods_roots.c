// Finds a dialect's files by what they hold. Names only say where to look first.
#include "read/ods_reader.h"
#include "support/file.h"
#include "syntax/tokens.h"

#include <string.h>
#include <strings.h>

#define DIALECTS_FOLDER "mlir/Dialect"
// Home to the dialects that wrap LLVM intrinsics, which have no folder of their own.
#define SHARED_FOLDER "LLVMIR"

static bool is_named_after(const char *name, const char *stem) {
  return strncasecmp(name, stem, strlen(stem)) == 0;
}

// Where the name stands in the next `let name = "name"`; empty after the last.
static Span next_name(const OdsFile *file, size_t from) {
  for (const char *text = file->text.data + from; (text = strstr(text, "let name")); ++text) {
    Span rest = {(size_t)(text - file->text.data) + strlen("let name"), file->text.size};
    Lexer lexer = lexer_open(file->text, rest, LANGUAGE_TABLEGEN);
    Token equals, name;
    if (lexer_next(&lexer, &equals) && lexer.text[equals.start] == '=' &&
        lexer_next(&lexer, &name) && name.kind == TOKEN_STRING && name.end - name.start > 2)
      return (Span){name.start + 1, name.end - 1};
  }
  return (Span){0};
}

static bool defines_dialect(const OdsFile *file, const char *dialect) {
  for (Span name = {0}; (name = next_name(file, name.end)).end;)
    if (span_is(file->text, name, dialect))
      return true;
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
  VEC_FOR (file, &files)
    if (!file->has_dialect && defines_dialect(file, dialect)) {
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

// The name of the `def NAME : Dialect` that the offset is in, or null.
static const char *dialect_record(Arena *arena, const OdsFile *file, size_t offset) {
  const char *text = file->text.data;
  while (offset && !text_starts_with(text + offset, "\ndef "))
    --offset;
  const char *name = text + offset + strlen("\ndef "), *parent = name + word_size(name);
  parent += strspn(parent, " :\n");
  return offset && text_starts_with(parent, "Dialect") && word_size(parent) == strlen("Dialect")
             ? text_copy(arena, name, word_size(name))
             : NULL;
}

OdsIndex ods_index(Tree *tree, Arena *arena) {
  static const char *patterns[] = {DIALECTS_FOLDER "/*/*.td", DIALECTS_FOLDER "/*/*/*.td"};
  OdsIndex index = {0};
  Strings names = tree_glob(tree, &(Strings){patterns, COUNT_OF(patterns), 0});
  VEC_FOR (name, &names) {
    OdsFile file = {.name = path_base(*name), .path = tree_find(tree, *name)};
    if (!tree_read_into(tree, arena, file.path, &file.text))
      continue;
    VEC_PUSH(arena, &index.files, file);
    for (Span span = {0}; (span = next_name(&file, span.end)).end;) {
      const char *record = dialect_record(arena, &file, span.start);
      if (record)
        VEC_PUSH(arena, &index.dialects,
                 (OdsDialect){span_text(tree->arena, file.text, span), record, file});
    }
  }
  return index;
}

// Whether the word follows `before`, with only blanks between.
static bool has_word_after(const OdsFile *file, const char *before, const char *word) {
  for (const char *at = file->text.data; (at = strstr(at, word)); ++at) {
    Span head = span_trimmed(file->text, (Span){0, (size_t)(at - file->text.data)});
    if (word_size(at) == strlen(word) && slice_ends_with(span_slice(file->text, head), before))
      return true;
  }
  return false;
}

// Its ops name the dialect's record, or a class of ops from the file of that record.
static bool extends(const OdsFile *file, const OdsDialect *dialect, const Strings *classes) {
  VEC_FOR (class, classes)
    if (has_word_after(file, ":", *class))
      return true;
  return has_word_after(file, "Op<", dialect->record);
}

void ods_add_extensions(Arena *arena, const OdsIndex *index, const char *name, Strings *roots) {
  VEC_FOR (dialect, &index->dialects) {
    if (!text_equal(dialect->name, name))
      continue;
    Strings classes = {0};
    for (const char *at = dialect->file.text.data; (at = strstr(at, "\nclass "));) {
      at += strlen("\nclass ");
      if (slice_ends_with((Slice){at, word_size(at)}, "Op"))
        VEC_PUSH(arena, &classes, text_copy(arena, at, word_size(at)));
    }
    const char *home = path_directory(arena, dialect->file.path);
    VEC_FOR (file, &index->files)
      if (!text_equal(path_directory(arena, file->path), home) && includes(file, &dialect->file) &&
          extends(file, dialect, &classes))
        strings_add_unique(arena, roots, file->path);
  }
}
