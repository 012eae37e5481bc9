// Takes the place of libclang's wrappers in a build without its header.
#include "support/libclang_calls.h"

Libclang *libclang_open(Arena *arena, const char *prefix, const char *needed_for,
                        Diagnostics *diagnostics) {
  (void)arena, (void)prefix;
  diag_error(diagnostics, (Location){.file = needed_for},
             "reading it needs libclang, and this rocdl-bindgen was built without its header");
  diag_note(diagnostics, NO_LOCATION,
            "install clang-c/Index.h (libclang-22-dev on Debian) and build rocdl-bindgen again "
            "with -DROCDL_BINDGEN_WITH_LIBCLANG=ON, or use a released package");
  return NULL;
}

// The rest take an open library, so they are here only to be linked.

const LibclangOrigin *libclang_origin(const Libclang *libclang) {
  (void)libclang;
  return NULL;
}

bool libclang_enumerators(Libclang *libclang, Arena *arena, const char *path, Slice text,
                          Enumerators *enumerators, Diagnostics *diagnostics) {
  (void)libclang, (void)arena, (void)path, (void)text, (void)enumerators, (void)diagnostics;
  return false;
}

ClangUnit libclang_find_calls(const Libclang *libclang, Arena *arena, const Strings *words,
                              ClangPrefixes prefixes, bool marks_device_code) {
  (void)libclang, (void)arena, (void)words, (void)prefixes, (void)marks_device_code;
  return (ClangUnit){0};
}
