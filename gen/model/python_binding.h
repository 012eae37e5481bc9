// An op as `mlir-tblgen -gen-python-op-bindings` gives it to Python: a class, and a function.
#ifndef MODEL_PYTHON_BINDING_H
#define MODEL_PYTHON_BINDING_H

#include "model/op.h"

typedef struct {
  const char *name;
  const OpValue *value; // Null for `results`, `loc` and `ip`.
  bool is_result;
  bool is_positional; // Then it is required. The others go by keyword, and are optional.
} PythonParameter;

typedef struct {
  const Op *op; // Null when the name is no op's.
  bool is_class;
  const char *name;
  // Whether the parameters are known: a lock of version 1 does not tell those of the results.
  bool is_known;
  VEC(PythonParameter) parameters; // The positional ones first.
} PythonBinding;

const char *python_function_name(Arena *arena, const Op *op);
// Takes a null dialect.
PythonBinding python_binding_named(Arena *arena, const Dialect *dialect, const char *name);
PythonBinding python_binding_of(Arena *arena, const Op *op, bool is_class);
// "raw_ptr_buffer_load(res, rsrc, offset, soffset, *, aux, ...)"
const char *python_signature(Arena *arena, const PythonBinding *binding);
// Of a case of an enum.
const char *python_case_name(Arena *arena, const char *symbol);

#endif
