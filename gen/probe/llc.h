// Puts questions about calls to llc, many to a process where it can, and keeps the answers.
//
// llc ends at the first call that it cannot select. So a batch proves only success: when one fails,
// the calls that the messages name (else all) are asked alone, and the rest are asked again.
#ifndef PROBE_LLC_H
#define PROBE_LLC_H

#include "probe/calls.h"
#include "probe/probe.h"
#include "support/pool.h"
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

typedef struct Job Job;

// Start one with the fields up to `templates`.
typedef struct {
  Arena *arena;
  const ProbeOptions *options;
  const Plan *plan;
  Pool *pool;
  bool *goes_alone; // By call: llc failed on it with no word of which call it was.
  Templates templates;
  VEC(Job *) waiting;
  size_t asked, answered; // Since the last llc_run().
  size_t process_count;
} Llc;

void llc_ask(Llc *llc, LlcQuestion question, Column *column, const Ints *calls);
void llc_ask_alone(Llc *llc, LlcQuestion question, Column *column, int call);
// Answers all that was asked; false when llc cannot be started.
bool llc_run(Llc *llc, const char *step);

#endif
