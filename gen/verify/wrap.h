// What the wrappers of the languages share.
#ifndef VERIFY_WRAP_H
#define VERIFY_WRAP_H

#include "source/run_lines.h"
#include "support/json.h"
#include "verify/verify.h"

// Followed by a use's position in its batch. No user's text should have it.
#define USE_PREFIX "wrapped_use_"

typedef enum { SORT_CALL, SORT_OP, SORT_BUILTIN, SORT_INSTRUCTION, SORT_PART, SORT_FILE } UseSort;

// An operand that the function takes as a parameter, or in MLIR a result that it returns.
typedef struct {
  const char *name, *type;
  bool is_result;
  bool is_uniform, is_divergent; // Neither, where the user's code does not tell.
  bool is_learnt;                // mlir-opt has told its type.
} Value;

// A use without what is particular to its file. Two with the same key get the same answers.
typedef struct {
  UseSort sort;
  json_t *parts; // For its template.
  VEC(Value) values;
  bool has_free_values;    // Some operand may be uniform or divergent.
  bool may_hide_constants; // Some operand that the wrapper makes up may be a constant in truth.
  bool needs_no_lowering;  // An op that translates to LLVM IR as it is.
  bool is_for_amdgpu;      // An op that our lowering is meant to know.
  bool is_bare_mnemonic;   // An instruction whose operands only the compiler knows.
  bool allows_any_dialect; // A part of a test of mlir-opt itself.
} Wrapping;

// Each returns false for a site that it cannot wrap. `parts` is an empty object.
bool wrap_call(Arena *arena, const Site *site, Wrapping *wrapping);
bool wrap_builtin(Arena *arena, const Site *site, Wrapping *wrapping);
// `has_symbols`: its file gives names to numbers or registers, which the operands may use.
bool wrap_instruction(const Site *site, bool has_symbols, Wrapping *wrapping);
// `aliases` belongs to the site's file, and starts empty.
bool wrap_op(Arena *arena, const Site *site, Map *aliases, Wrapping *wrapping);

// `span` is one of the module_spans() of the file that `runs` are of.
bool wrap_part(RunLines *runs, Span span, Wrapping *wrapping);
Spans module_spans(const SourceFile *file);

// Adds what the template needs of the values.
void put_call_values(Arena *arena, const Wrapping *wrapping, bool is_uniform, json_t *use);
void put_op_values(Arena *arena, const Wrapping *wrapping, bool is_for_chip, bool is_uniform,
                   json_t *use);
// Takes a type from mlir-opt's complaint about one that was guessed. False for any other message.
bool learn_op_type(Arena *arena, Wrapping *wrapping, const char *message);

// Whether the SSA name stands again in the text that follows, up to the end of a function.
bool is_mentioned_after(Slice text, Span name, size_t from);

#endif
