// The C++ helpers and the passes that MLIR has for AMDGPU.
#ifndef MODEL_DECLARATION_H
#define MODEL_DECLARATION_H

#include "support/regex.h"

#define DECLARATION_KINDS "function type variable pass option"

typedef enum {
  DECLARED_FUNCTION,
  DECLARED_TYPE,
  DECLARED_VARIABLE, // Also a field or an enumerator.
  DECLARED_PASS,
  DECLARED_OPTION,
} DeclarationKind;

typedef struct {
  DeclarationKind kind;
  // "mlir::amdgpu::Chipset::parse", "convert-gpu-to-rocdl", "convert-gpu-to-rocdl{chipset}"
  const char *name;
  const char *owner;  // The whole name of its class or pass; may be null.
  const char *type;   // A function's result, or a variable's or option's type; else "".
  Strings parameters; // Their types; one with a default ends in " = ...".
  const char *field;  // Of an option, in C++: "ConvertMathToROCDLOptions::chipset". Else null.
  const char *default_value; // Of an option; else "".
  bool is_deprecated;
  const char *file; // As an include names it.
  Location location;
} Declaration;

typedef VEC(Declaration) Declarations;

// Where they are declared; see intrinsics/helpers.yaml.
typedef struct {
  Strings headers, pass_files; // These may hold `*`.
  Regex *about;
} HelperFiles;

const char *declaration_kind_name(DeclarationKind kind);
// On one line.
const char *declaration_text(Arena *arena, const Declaration *declaration);
// "chipset" of "convert-gpu-to-rocdl{chipset}".
const char *option_name(Arena *arena, const Declaration *option);
// "c" of "a::b::c".
const char *cpp_last_name(const char *name);
// The type without `mlir::` and `llvm::`, as people write it.
const char *cpp_short_type(Arena *arena, const char *type);

#endif
