// Asks an LLVM's own programs about uses. Each distinct use is wrapped, alone, in a small function:
//
//   %was = call float @llvm.amdgcn.x(float %v, i32 4)      the Site, in the user's function
//   define void @wrapped_use_0(float inreg %v0) { %result = call float @llvm.amdgcn.x(float %v0 ...
//
// wrap_*.c make those, routes.c has the programs that each sort goes through, and messages.c reads
// what they say. ask.c runs them in batches. In trial.c, a refusal stands only if every other
// wrapper that the user's code may stand for is refused too, and the wrapper without the use is
// not.
//
// A caller scans its sources twice. The first time its questions are only noted; after
// verifier_run(), the same questions get their replies.
#ifndef VERIFY_VERIFY_H
#define VERIFY_VERIFY_H

#include "site/details.h"
#include "support/reporter.h"

typedef struct {
  const ProbeHints *hints;
  Strings folders; // In which the programs are looked for, in this order.
  bool only_reads; // An op is not translated unless it is asked for a chip.
  int jobs, timeout_seconds;
  Reporter progress;
} VerifyOptions;

typedef enum {
  REPLY_NONE, // It was not asked, or the programs did not get to the use.
  REPLY_ACCEPTED,
  REPLY_REFUSED,
} ReplyKind;

typedef struct {
  ReplyKind kind;
  Tool tool;
  const char *program; // "llc"
  const char *words;   // Its message; may be null unless it refused.
  int line;            // Of the fault in a WrappedPart, from 1; or 0.
} Reply;

typedef struct Verifier Verifier;
typedef struct WrappedUse WrappedUse;

// What mlir-opt reads as one module: a file, or a part between `// -----` lines.
typedef struct {
  Span span;
  WrappedUse *use; // Null if its test does not give it to a program as it is, or must fail.
} WrappedPart;

typedef VEC(WrappedPart) WrappedParts;

Verifier *verifier_create(Arena *arena, const VerifyOptions *options, Diagnostics *diagnostics);
// Null for a site that cannot stand alone, or whose operands are not all there.
WrappedUse *verifier_wrap(Verifier *verifier, Arena *scratch, const Site *site);
// The parts of an MLIR file, as they are. They show faults that need an op's surroundings, but only
// the first of each part, and none if it has a dialect that mlir-opt lacks.
WrappedParts verifier_wrap_parts(Verifier *verifier, const SourceFile *file);
// With a null chip, it is what the programs say whatever the chip. With a chip, ask before the next
// site is wrapped.
Reply verifier_reply(Verifier *verifier, WrappedUse *use, Target target);
// The first program that the questions need and that is not there, or null.
const char *verifier_missing_program(const Verifier *verifier);
// What needs a missing program gets no reply. False after an error.
bool verifier_run(Verifier *verifier);
// Null when it is not there.
const char *verifier_program(const Verifier *verifier, const char *name);

#endif
