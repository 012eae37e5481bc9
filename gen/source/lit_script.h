// The command lines of a test, as lit would hand them to the shell.
//
//   DEFINE: %{llc} = llc -mcpu=gfx942
//   RUN: %{llc} %if asserts %{ -debug %} < %s
//
// gives `llc -mcpu=gfx942 -debug < %s` and `llc -mcpu=gfx942 < %s`: which conditions hold is not
// known, so each branch counts. The substitutions of a suite's own configuration stay as they are.
#ifndef SOURCE_LIT_SCRIPT_H
#define SOURCE_LIT_SCRIPT_H

#include "support/text.h"

typedef struct {
  Strings lines;
  bool may_fail; // It has an XFAIL line, or lit never runs it.
} LitScript;

LitScript lit_script_read(Arena *arena, Slice text);

#endif
