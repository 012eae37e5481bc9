// Puts questions about calls to llc, in batches, and keeps the answers.
#ifndef PROBE_LLC_H
#define PROBE_LLC_H

#include "probe/calls.h"
#include "probe/probe.h"
#include "support/batches.h"
#include "template/template.h"

typedef enum {
  OUTCOME_UNASKED,
  OUTCOME_COMPILED,
  OUTCOME_REFUSED, // llc said that the target lacks it.
  OUTCOME_HUNG,
  OUTCOME_FAILED, // Anything else.
} Outcome;

typedef struct {
  Outcome outcome;
  bool passed_survey; // GlobalISel selects it.
  const char *reason; // Why it did not compile.
} LlcAnswer;

// One target's answers: a column of the table whose rows are the calls.
typedef struct {
  Target target;
  const char *fault;  // Why llc cannot compile for it at all.
  LlcAnswer *answers; // By call.
} Column;

typedef enum {
  QUESTION_TARGET,  // Is the target known? Takes no calls.
  QUESTION_SURVEY,  // Does GlobalISel select these? It can refuse many in one process.
  QUESTION_COMPILE, // Do these compile, to instructions that the assembler takes?
  QUESTION_ASSEMBLE,
} LlcQuestion;

typedef struct {
  Arena *arena;
  const ProbeOptions *options;
  const Plan *plan;
  bool *goes_alone; // By call: llc failed on it with no word of which call it was.
  Templates templates;
  Batches
      batches; // Their questions are LlcQuestions, their subjects Columns, and their items calls.
} Llc;

void llc_open(Llc *llc, Arena *arena, const ProbeOptions *options, const Plan *plan,
              Diagnostics *diagnostics);
// The program and the options that choose the target. `system` is the triple after its
// architecture.
Strings llc_command(Arena *arena, const char *llc, Target target, const char *system);

void llc_ask(Llc *llc, LlcQuestion question, Column *column, const Ints *calls);
void llc_ask_alone(Llc *llc, LlcQuestion question, Column *column, int call);

#endif
