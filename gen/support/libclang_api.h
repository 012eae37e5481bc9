// The functions of the loaded libclang, for its wrappers alone.
#ifndef SUPPORT_LIBCLANG_API_H
#define SUPPORT_LIBCLANG_API_H

#include "support/libclang.h"

#include <clang-c/Index.h>

// So that the header of a release before 17 will do for the build.
#if CINDEX_VERSION_MINOR < 64
enum CXBinaryOperatorKind { CXBinaryOperator_LAnd = 20, CXBinaryOperator_LOr = 21 };
enum CXBinaryOperatorKind clang_getCursorBinaryOperatorKind(CXCursor cursor);
#define CXCursor_RequiresExpr 154
#endif

// clang-format off
#define LIBCLANG_FUNCTIONS(X) \
  X(createIndex) X(disposeIndex) X(getClangVersion) X(getCString) X(disposeString) \
  X(parseTranslationUnit) X(parseTranslationUnit2FullArgv) X(disposeTranslationUnit) \
  X(getTranslationUnitCursor) X(visitChildren) X(getCursorSpelling) \
  X(getCursorReferenced) X(getCursorDefinition) X(isCursorDefinition) X(getCursorSemanticParent) \
  X(getCursorLinkage) X(Cursor_isFunctionInlined) \
  X(Cursor_getNumArguments) X(Cursor_getArgument) X(getSpecializedCursorTemplate) \
  X(isExpression) X(isDeclaration) \
  X(getCursorType) X(getCanonicalType) X(getTypeSpelling) X(Type_getSizeOf) \
  X(getPointeeType) X(getElementType) X(getNumElements) X(Cursor_hasAttrs) \
  X(Cursor_Evaluate) X(EvalResult_getKind) X(EvalResult_getAsLongLong) X(EvalResult_getAsStr) \
  X(EvalResult_dispose) X(getCursorLocation) X(getFileLocation) X(getSpellingLocation) \
  X(getFileName) X(getFileContents) X(getNumDiagnostics) X(getDiagnostic) X(disposeDiagnostic) \
  X(getDiagnosticSeverity) X(getDiagnosticSpelling) X(getDiagnosticLocation) \
  X(getDiagnosticRange) X(getRangeStart) \
  X(getChildDiagnostics) X(getNumDiagnosticsInSet) X(getDiagnosticInSet)
#define LIBCLANG_NEWER_FUNCTIONS(X) X(Cursor_getVarDeclInitializer) X(getCursorBinaryOperatorKind)
// clang-format on

struct Libclang {
#define DECLARE(name) __typeof__(clang_##name) *name;
  LIBCLANG_FUNCTIONS(DECLARE)
  LIBCLANG_NEWER_FUNCTIONS(DECLARE)
#undef DECLARE
  LibclangOrigin origin;
};

// Copies the string, and disposes of it.
const char *libclang_text(const Libclang *libclang, Arena *arena, CXString string);
// libclang_types.c: the type that Clang gives a parameter or a result in LLVM IR, or null when that
// is not plain to see. `has_flat_pointers` says that a pointer with no address space is flat.
const char *libclang_ir_type(const Libclang *libclang, Arena *arena, CXType type,
                             bool has_flat_pointers);

#endif
