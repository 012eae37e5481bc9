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
  X(getFile)                                                                                       \
  X(getLocationForOffset)                                                                          \
  X(getRange)                                                                                      \
  X(getRangeStart)                                                                                 \
  X(getRangeEnd)                                                                                   \
  X(getFileLocation)                                                                               \
  X(tokenize)                                                                                      \
  X(disposeTokens)                                                                                 \
  X(getTokenKind)                                                                                  \
  X(getTokenExtent)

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
               "reading C and C++ needs libclang, which cannot be loaded: %s", dlerror());
    diag_note(diagnostics, NO_LOCATION,
              "install it (libclang1-22 on Debian; any release will do), or set " LIBCLANG_VARIABLE
              " to the library's path");
    return NULL;
  }
  libclang->index = libclang->createIndex(0, 0);
  arena_adopt(arena, libclang, release_index);
  return libclang;
}

static uint32_t offset_of(const Libclang *libclang, CXSourceLocation location) {
  unsigned offset;
  libclang->getFileLocation(location, NULL, NULL, NULL, &offset);
  return offset;
}

static CTokenKind kind_of(CXTokenKind kind) {
  switch (kind) {
  case CXToken_Punctuation:
    return C_PUNCTUATION;
  case CXToken_Literal:
    return C_LITERAL;
  case CXToken_Comment:
    return C_COMMENT;
  default:
    return C_WORD;
  }
}

// Only the lexer is wanted. Under this line the parser skips the text, and tokenizing starts after
// it.
#define SKIP_ALL "#if 0\n"
#define UNIT_NAME "source.cpp"

static CXTranslationUnit open_unit(Libclang *libclang, Slice source) {
  // For the host, the driver would look for a GCC installation on each call: a third of the time.
  static const char *const arguments[] = {"--target=wasm32", "-std=gnu++17", "-nostdinc", "-undef",
                                          "-w"};
  struct CXUnsavedFile file = {UNIT_NAME, source.data, source.size};
  return libclang->parseTranslationUnit(
      libclang->index, UNIT_NAME, arguments, COUNT_OF(arguments), &file, 1,
      CXTranslationUnit_SingleFileParse | CXTranslationUnit_SkipFunctionBodies);
}

bool libclang_tokenize(Libclang *libclang, Arena *arena, const char *path, Slice text,
                       CTokens *tokens, Diagnostics *diagnostics) {
  Slice body = slice_without_bom(text);
  Buffer source = {.arena = arena};
  buffer_puts(&source, SKIP_ALL);
  uint32_t first = (uint32_t)source.size;
  uint32_t bom_size = (uint32_t)(text.size - body.size);
  buffer_append(&source, body.data, body.size);
  CXTranslationUnit unit = open_unit(libclang, buffer_slice(&source));
  if (!unit)
    return DIAG_ERROR(diagnostics, (Location){.file = path}, "libclang cannot read this file");
  CXFile file = libclang->getFile(unit, UNIT_NAME);
  CXSourceRange whole =
      libclang->getRange(libclang->getLocationForOffset(unit, file, first),
                         libclang->getLocationForOffset(unit, file, (unsigned)source.size));
  CXToken *found;
  unsigned count;
  libclang->tokenize(unit, whole, &found, &count);
  *tokens = (CTokens){ARENA_ARRAY(arena, CToken, count), count, count};
  for (unsigned i = 0; i < count; ++i) {
    CXSourceRange extent = libclang->getTokenExtent(unit, found[i]);
    tokens->items[i] =
        (CToken){kind_of(libclang->getTokenKind(found[i])),
                 offset_of(libclang, libclang->getRangeStart(extent)) - first + bom_size,
                 offset_of(libclang, libclang->getRangeEnd(extent)) - first + bom_size};
  }
  libclang->disposeTokens(unit, found, count);
  libclang->disposeTranslationUnit(unit);
  return true;
}
