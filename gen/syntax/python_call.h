// The arguments of a call in Python, beside the parameters of an op's binding.
#ifndef SYNTAX_PYTHON_CALL_H
#define SYNTAX_PYTHON_CALL_H

#include "model/python_binding.h"
#include "syntax/use.h"

typedef struct {
  const char *problem; // Why Python would refuse the call; null when it would not, as far as known.
  const UseOperand **arguments; // For each parameter; null for one that is not given.
} PythonCall;

PythonCall python_call_match(Arena *arena, const PythonBinding *binding, const Use *use);

#endif
