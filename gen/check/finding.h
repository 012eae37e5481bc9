// What a check finds, and what it could not look at.
#ifndef CHECK_FINDING_H
#define CHECK_FINDING_H

#include "model/chip.h"
#include "model/file_tally.h"
#include "support/map.h"

typedef struct {
  const char *rule;
  Severity severity;
  int width;           // In bytes, of the name at its location; 0 when that is not known.
  const char *subject; // The full name of the intrinsic, op or builtin.
  Location location;
  const char *message; // What differs.
  const char *advice;  // What to do; null for the rule's own advice.
  // The other side, such as the intrinsic that an op reaches; a null name means none.
  const char *related_name;
  Location related;
  // Words that tell it from others of its rule and subject, such as operand names or chips; may be
  // null. A baseline keeps these, and never the line or the message.
  const char *detail;
  // Findings of one rule with the same group, and the same message but for the two names, are
  // printed as one.
  const char *group;
} Finding;

typedef VEC(Finding) Findings;

typedef struct {
  const char *rule, *reason;
} SkippedRule;

// How much of something is covered: "intrinsics have a ROCDL op".
typedef struct {
  const char *name, *description;
  size_t count, of;
} Total;

// Why a call was not judged for the chip, in the order of UNJUDGED_NAMES.
typedef enum {
  UNJUDGED_NO_CHIP,
  UNJUDGED_NO_VERDICT,
  UNJUDGED_GUARD,
  UNJUDGED_ON_DEMAND,
  UNJUDGED_MISFIT,
  UNJUDGED_VALUE,
  UNJUDGED_CODE,
  UNJUDGED_MACRO,
  UNJUDGED_COUNT,
} Unjudged;

#define UNJUDGED_NAMES                                                                             \
  {"no chip",    "no verdict",        "unknown guard",      "may not be compiled",                 \
   "ill-formed", "unknown immediate", "LLVM's C++ decides", "hidden by a macro"}

typedef struct {
  bool is_verified; // --verify was given.
  size_t calls, judged;
  size_t unjudged[UNJUDGED_COUNT];
} Coverage;

// How far a run looked at the uses of one name in one file.
typedef struct {
  Targets targets; // Those that any of them was judged for.
  bool is_partial; // Other options might find more: a use is in code that these do not compile.
} Examined;

typedef struct {
  Findings findings;
  VEC(SkippedRule) skipped;
  VEC(Total) totals;
  bool has_coverage; // Uses were checked.
  Coverage coverage;
  FileTally files;
  // For a baseline, which keeps the entries that the run could not have found.
  Strings idle_rules; // Those that need an option which was not given.
  Map *examined;      // By report_examined_key(); null when it is not wanted.
  size_t accepted;    // Findings that were left out, since a baseline or an older tree has them.
} Report;

// The result is valid until the next is added.
Finding *report_add(Arena *arena, Report *report, Finding finding);
const char *report_examined_key(Arena *arena, const char *absolute_path, const char *subject);

#endif
