#include "support/libclang.h"

#include <clang-c/Index.h>
#include <dlfcn.h>
#include <string.h>

enum { NEWEST_RELEASE_TRIED = 40, OLDEST_RELEASE_TRIED = 11 };

#define LIBCLANG_FUNCTIONS(X)                                                                      \
  X(createIndex)                                                                                   \
  X(disposeIndex)                                                                                  \
  X(parseTranslationUnit)                                                                          \
  X(disposeTranslationUnit)                                                                        \
  X(getTranslationUnitCursor)                                                                      \
  X(visitChildren)                                                                                 \
  X(getCursorSpelling)                                                                             \
  X(getCursorLocation)                                                                             \
  X(getFileLocation)                                                                               \
  X(getCString)                                                                                    \
  X(disposeString)

struct Libclang {
#define DECLARE(name) __typeof__(clang_##name) *name;
  LIBCLANG_FUNCTIONS(DECLARE)
#undef DECLARE
  CXIndex index;
};

static void *load_library(Arena *arena) {
  const int flags = RTLD_LAZY | RTLD_LOCAL;
  const char *named = getenv(LIBCLANG_VARIABLE);
  if (named && *named)
    return dlopen(named, flags);
  void *library = NULL;
  for (int release = NEWEST_RELEASE_TRIED; !library && release >= OLDEST_RELEASE_TRIED; --release)
    library = dlopen(text_format(arena, "libclang-%d.so.1", release), flags);
  return library ? library : dlopen("libclang.so", flags);
}

static bool bind_function(void *library, const char *name, void *pointer) {
  void *symbol = dlsym(library, name);
  memcpy(pointer, (const void *)&symbol, sizeof symbol);
  return symbol;
}

static void release_index(void *object) {
  Libclang *libclang = object;
  libclang->disposeIndex(libclang->index);
}

// The library stays loaded: LLVM's static destructors are not made for dlclose().
Libclang *libclang_open(Arena *arena, const char *needed_for, Diagnostics *diagnostics) {
  Libclang *libclang = ARENA_NEW(arena, Libclang);
  void *library = load_library(arena);
  bool bound = library;
#define BIND(name) bound = bound && bind_function(library, "clang_" #name, (void *)&libclang->name);
  LIBCLANG_FUNCTIONS(BIND)
#undef BIND
  if (!bound) {
    diag_error(diagnostics, (Location){.file = needed_for},
               "reading it needs libclang, which cannot be loaded: %s", dlerror());
    diag_note(diagnostics, NO_LOCATION,
              "install it (libclang1-22 on Debian; any release will do), or set " LIBCLANG_VARIABLE
              " to the library's path");
    return NULL;
  }
  libclang->index = libclang->createIndex(0, 0);
  arena_adopt(arena, libclang, release_index);
  return libclang;
}

typedef struct {
  const Libclang *libclang;
  Arena *arena;
  Enumerators *enumerators;
} Collector;

static enum CXChildVisitResult collect(CXCursor cursor, CXCursor parent, CXClientData data) {
  (void)parent;
  const Collector *collector = data;
  const Libclang *libclang = collector->libclang;
  if (cursor.kind != CXCursor_EnumConstantDecl)
    return CXChildVisit_Recurse;
  unsigned line;
  libclang->getFileLocation(libclang->getCursorLocation(cursor), NULL, &line, NULL, NULL);
  CXString name = libclang->getCursorSpelling(cursor);
  VEC_PUSH(
      collector->arena, collector->enumerators,
      (Enumerator){text_format(collector->arena, "%s", libclang->getCString(name)), (int)line});
  libclang->disposeString(name);
  return CXChildVisit_Continue;
}

bool libclang_enumerators(Libclang *libclang, Arena *arena, const char *path, Slice text,
                          Enumerators *enumerators, Diagnostics *diagnostics) {
  // For the host, the driver would look for a GCC installation: a third of the time.
  static const char *const arguments[] = {"--target=wasm32", "-std=gnu++17", "-nostdinc", "-w"};
  struct CXUnsavedFile file = {"header.cpp", text.data, text.size};
  CXTranslationUnit unit =
      libclang->parseTranslationUnit(libclang->index, file.Filename, arguments, COUNT_OF(arguments),
                                     &file, 1, CXTranslationUnit_SingleFileParse);
  if (!unit)
    return DIAG_ERROR(diagnostics, (Location){.file = path}, "libclang cannot read this file");
  libclang->visitChildren(libclang->getTranslationUnitCursor(unit), collect,
                          &(Collector){libclang, arena, enumerators});
  libclang->disposeTranslationUnit(unit);
  return true;
}
