#include "source/source_text.h"

#include "support/file.h"

#include <string.h>
#include <strings.h>

#define TEMPLATE_EXTENSION ".in"

static Language language_of_extension(Slice extension) {
  static const char c_extensions[] = ".c .h .cc .hh .cpp .hpp .cxx .hxx .c++ .h++ .cppm .ixx .inc "
                                     ".inl .ipp .tpp .tcc .def .hip .cu .cuh .cl .clcpp ";
  static const char *const extensions[] = {
      [LANGUAGE_C] = c_extensions,
      [LANGUAGE_LLVM_IR] = ".ll ",
      [LANGUAGE_MIR] = ".mir ",
      [LANGUAGE_MLIR] = ".mlir ",
      [LANGUAGE_TABLEGEN] = ".td ",
      [LANGUAGE_PDLL] = ".pdll ",
      [LANGUAGE_PYTHON] = ".py .pyi .mojo .\xF0\x9F\x94\xA5 ",
      [LANGUAGE_JULIA] = ".jl ",
      [LANGUAGE_RUST] = ".rs ",
      [LANGUAGE_ZIG] = ".zig ",
      [LANGUAGE_LIT] = ".test ",
  };
  size_t size = extension.size;
  for (size_t language = LANGUAGE_C; size && language < COUNT_OF(extensions); ++language)
    for (const char *known = extensions[language]; *known; known = strchr(known, ' ') + 1)
      if (strncasecmp(known, extension.data, size) == 0 && known[size] == ' ')
        return (Language)language;
  return LANGUAGE_NONE;
}

bool is_template_file(const char *path) {
  return strcasecmp(path_extension(path), TEMPLATE_EXTENSION) == 0;
}

Language language_of(const char *path) {
  const char *extension = path_extension(path), *base = path_base(path);
  if (!is_template_file(path))
    return language_of_extension(slice_of(extension));
  for (const char *inner = extension; inner > base;)
    if (*--inner == '.')
      return language_of_extension((Slice){inner, (size_t)(extension - inner)});
  // With no other extension it is read as ".inc" is.
  return LANGUAGE_C;
}

bool is_c_header(const char *path) {
  const char *extension = path_extension(path);
  return strcasecmp(extension, ".cuh") == 0 ||
         (strncasecmp(extension, ".c", 2) != 0 && strcasecmp(extension, ".hip") != 0);
}

const char *why_not_text(Slice bytes) {
  return memchr(bytes.data, '\0', bytes.size) ? "it has a NUL byte, so it is not text" : NULL;
}
