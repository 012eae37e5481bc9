#include "support/libclang_api.h"

#include "support/file.h"

#include <dlfcn.h>
#include <string.h>

enum { NEWEST_RELEASE_TRIED = 40, OLDEST_RELEASE_TRIED = 11, LOAD_FLAGS = RTLD_LAZY | RTLD_LOCAL };

// The first of `DIRECTORY/lib/libclang.*` that loads.
static void *load_from(Arena *arena, const char *directory) {
  const char *folder = path_join(arena, directory, "lib");
  Strings names = {0};
  void *library = NULL;
  file_list_directory(arena, folder, &names);
  VEC_FOR (name, &names)
    if (!library && (text_starts_with(*name, "libclang.so") || text_equal(*name, "libclang.dylib")))
      library = dlopen(path_join(arena, folder, *name), LOAD_FLAGS);
  return library;
}

static void *load_library(Arena *arena, const char *prefix, LibclangOrigin *origin) {
  static const char *const installs[] = {"/opt/rocm/lib/llvm", "/opt/rocm/llvm",
                                         "/opt/homebrew/opt/llvm", "/usr/local/opt/llvm",
                                         "/Library/Developer/CommandLineTools/usr"};
  const char *named = getenv(LIBCLANG_VARIABLE), *rocm = getenv("ROCM_PATH");
  if (named && *named)
    return dlopen(named, LOAD_FLAGS);
  void *library = prefix ? load_from(arena, prefix) : NULL;
  origin->is_of_prefix = library;
  for (int release = NEWEST_RELEASE_TRIED; !library && release >= OLDEST_RELEASE_TRIED; --release)
    library = dlopen(text_format(arena, "libclang-%d.so.1", release), LOAD_FLAGS);
  if (!library && rocm)
    library = load_from(arena, path_join(arena, rocm, "llvm"));
  for (size_t i = 0; !library && i < COUNT_OF(installs); ++i)
    library = load_from(arena, installs[i]);
  return library ? library : dlopen("libclang.so", LOAD_FLAGS);
}

// libclang does not find its own headers everywhere. They lie beside it, or in Debian's folder.
static void find_install(Arena *arena, void *library, LibclangOrigin *origin) {
  Dl_info found = {.dli_fname = ""};
  dladdr(dlsym(library, "clang_createIndex"), &found);
  const char *folders[] = {path_directory(arena, found.dli_fname),
                           text_format(arena, "/usr/lib/llvm-%d/lib", origin->major)};
  origin->library = found.dli_fname;
  origin->program = "clang";
  for (size_t i = COUNT_OF(folders); i--;) {
    const char *resources = text_format(arena, "%s/clang/%d", folders[i], origin->major);
    if (file_is_directory(path_join(arena, resources, "include"))) {
      origin->resources = resources;
      origin->program = path_join(arena, folders[i], "../bin/clang");
    }
  }
}

const char *libclang_text(const Libclang *libclang, Arena *arena, CXString string) {
  const char *characters = libclang->getCString(string);
  const char *text = text_format(arena, "%s", characters ? characters : "");
  libclang->disposeString(string);
  return text;
}

const LibclangOrigin *libclang_origin(const Libclang *libclang) {
  return &libclang->origin;
}

static bool bind_function(void *library, const char *name, void *pointer) {
  void *symbol = dlsym(library, name);
  memcpy(pointer, (const void *)&symbol, sizeof symbol);
  return symbol;
}

// The library stays loaded: LLVM's static destructors are not made for dlclose().
Libclang *libclang_open(Arena *arena, const char *prefix, const char *needed_for,
                        Diagnostics *diagnostics) {
  Libclang *libclang = ARENA_NEW(arena, Libclang);
  void *library = load_library(arena, prefix, &libclang->origin);
  bool bound = library;
#define BIND(name) bound = bound && bind_function(library, "clang_" #name, (void *)&libclang->name);
  LIBCLANG_FUNCTIONS(BIND)
  if (!bound) {
    diag_error(diagnostics, (Location){.file = needed_for},
               "reading it needs libclang, which cannot be loaded: %s", dlerror());
    diag_note(diagnostics, NO_LOCATION,
              "install it (libclang1-22 on Debian; any release will do), or set " LIBCLANG_VARIABLE
              " to the library's path");
    return NULL;
  }
  LIBCLANG_NEWER_FUNCTIONS(BIND)
#undef BIND
  libclang->origin.can_follow_calls = bound;
  const char *version =
      strstr(libclang_text(libclang, arena, libclang->getClangVersion()), "version ");
  libclang->origin.major = version ? (int)strtol(version + strlen("version "), NULL, 10) : 0;
  find_install(arena, library, &libclang->origin);
  // The first index sets up LLVM, which is better done once than in each process that parses.
  libclang->disposeIndex(libclang->createIndex(0, 0));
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
  const char *name = libclang_text(libclang, collector->arena, libclang->getCursorSpelling(cursor));
  VEC_PUSH(collector->arena, collector->enumerators, (Enumerator){name, (int)line});
  return CXChildVisit_Continue;
}

bool libclang_enumerators(Libclang *libclang, Arena *arena, const char *path, Slice text,
                          Enumerators *enumerators, Diagnostics *diagnostics) {
  // For the host, the driver would look for a GCC installation: a third of the time.
  static const char *const arguments[] = {"--target=wasm32", "-std=gnu++17", "-nostdinc", "-w"};
  struct CXUnsavedFile file = {"header.cpp", text.data, text.size};
  CXIndex index = libclang->createIndex(0, 0);
  CXTranslationUnit unit =
      libclang->parseTranslationUnit(index, file.Filename, arguments, COUNT_OF(arguments), &file, 1,
                                     CXTranslationUnit_SingleFileParse);
  if (unit)
    libclang->visitChildren(libclang->getTranslationUnitCursor(unit), collect,
                            &(Collector){libclang, arena, enumerators});
  libclang->disposeTranslationUnit(unit);
  libclang->disposeIndex(index);
  return unit ||
         DIAG_ERROR(diagnostics, (Location){.file = path}, "libclang cannot read this file");
}
