#include "read/built_files.h"

#include "read/cpp_text.h"
#include "support/file.h"
#include "support/libclang.h"

#include <string.h>

static bool find(Arena *arena, const char *directory, const char *name, BuiltFile *file) {
  static const char *const folders[] = {"include", "tools/mlir/include"};
  for (size_t i = 0; i < COUNT_OF(folders); ++i) {
    const char *path = path_join(arena, path_join(arena, directory, folders[i]), name);
    if (file_is_regular(path)) {
      file->path = path;
      return true;
    }
  }
  file->absence = text_format(arena, "the tree has no built %s", path_base(name));
  return false;
}

// conversion = "if (auto op = dyn_cast<" class ">(opInst)) {" code "}"
bool read_built_conversions(Arena *arena, const char *directory, BuiltFile *file,
                            Diagnostics *diagnostics) {
  static const char opening[] = "if (auto op = dyn_cast<";
  Slice text;
  if (!find(arena, directory, "mlir/Dialect/LLVMIR/ROCDLConversions.inc", file))
    return true;
  if (!file_read_or_report(arena, file->path, &text, diagnostics))
    return false;
  LineCounter lines = line_counter_start(text);
  for (const char *start = strstr(text.data, opening), *next; start; start = next) {
    const char *name = start + strlen(opening);
    next = strstr(name, opening);
    while (name[word_size(name)] == ':')
      name += word_size(name) + 1;
    Slice code = {name, next ? (size_t)(next - name) : strlen(name)};
    VEC_PUSH(
        arena, &file->items,
        (BuiltItem){text_copy(arena, name, word_size(name)),
                    cpp_compact(arena, code),
                    {file->path, line_counter_advance(&lines, (size_t)(start - text.data)), 0}});
  }
  return true;
}

bool read_built_header(Arena *arena, const char *directory, BuiltFile *file,
                       Diagnostics *diagnostics) {
  Slice text;
  Enumerators enumerators = {0};
  if (!find(arena, directory, "llvm/IR/IntrinsicsAMDGPU.h", file))
    return true;
  Libclang *libclang = libclang_open(arena, NULL, file->path, diagnostics);
  if (!libclang || !file_read_or_report(arena, file->path, &text, diagnostics) ||
      !libclang_enumerators(libclang, arena, file->path, text, &enumerators, diagnostics))
    return false;
  VEC_FOR (each, &enumerators)
    VEC_PUSH(arena, &file->items, (BuiltItem){each->name, NULL, {file->path, each->line, 0}});
  return true;
}
