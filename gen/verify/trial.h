// The state of a Verifier: what the files of this folder share.
#ifndef VERIFY_TRIAL_H
#define VERIFY_TRIAL_H

#include "support/batches.h"
#include "template/template.h"
#include "verify/routes.h"

// How a file's IR may be compiled, as far as its text tells.
typedef struct {
  Strings systems;
  bool may_use_global_isel;
} Habits;

// One use on one route, and for one target if that needs one.
typedef struct Trial {
  WrappedUse *use;
  RouteKind route;
  Target target;
  size_t attempt;   // Which of the wrappers that the use may stand for is next.
  bool is_control;  // All were refused, and the first is now tried without the use.
  Reply accusation; // The first refusal.
  int line;         // See Reply.
  bool is_done;
  Reply reply;
  VEC(const struct Trial *)
  calls; // Of a whole file: it is compiled only if one of these is refused.
} Trial;

struct WrappedUse {
  Wrapping wrapping;
  const Habits *habits;
  VEC(Trial *) trials;
  const char *path; // Of SORT_FILE.
};

struct Verifier {
  Arena *arena;
  VerifyOptions options;
  Diagnostics *diagnostics;
  Templates templates;
  Map uses, habits; // By key.
  Map files;        // By path.
  VEC(Trial *) trials;
  unsigned routes;      // A bit for each that has a trial and, once they run, its programs.
  const char *lowering; // The one that this mlir-opt knows; null until one is needed.
  Batches
      batches; // Their questions are steps, their subjects RouteSettings, and their items trials.

  // Of the latest file, in its arena.
  const SourceFile *file;
  const Habits *file_habits;
  bool has_asm_symbols;
  Map aliases;
};

// verify.c
// The first program of the route that is not there, or null.
const char *missing_program(const Verifier *verifier, RouteKind route);

// trial.c
// Whether the attempt's operands are uniform, where the user's code leaves that open.
bool trial_is_uniform(const Trial *trial);
// Moves the trial on, with what a step of its route has said. A null message means a time-out.
void trial_accept(Trial *trial);
void trial_refuse(Verifier *verifier, Trial *trial, const Step *step, const char *message);

// ask.c: the two callbacks of Batches.
void start_batch(void *context, Arena *scratch, Batch *batch);
void take_batch(void *context, Arena *scratch, const Batch *batch, const Finished *run);

#endif
