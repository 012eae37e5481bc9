// What the parts of read_back_end() share.
#ifndef BACK_END_DERIVER_H
#define BACK_END_DERIVER_H

#include "back_end/back_end.h"

typedef VEC(Slice) Texts;

typedef struct {
  const char *root;     // The path of AMDGPU.td.
  Texts headers;        // Those that define the subtarget's accessors and the enumerators.
  Texts lowering;       // The C++ that runs before the patterns.
  size_t include_count; // Of the .td files.
  const char *key;      // A digest of all these.
} BackEndFiles;

// Where something holds, and where we cannot tell.
typedef struct {
  TargetSet yes, maybe;
} Truth;

// A pseudo instruction's encoding for one family of chips.
typedef struct {
  int64_t family; // Later families have higher numbers.
  const char *mnemonic;
  TargetSet targets; // Whose assembler has it.
} Encoding;

typedef VEC(Encoding) Encodings;

typedef struct {
  Arena *arena; // Passing: the result is kept as text.
  const Model *model;
  const BackEndFiles *files;
  const Tablegen *records;
  BackEnd *back_end;
  Diagnostics *diagnostics; // Its own: a fault here must not stop a check of the intrinsics.

  // The defs, by kind.
  TdRecords features, processors, instructions, patterns, aliases, schedules;

  TargetSet all;
  Targets targets;
  TdRecords chip_records; // For each chip.
  Map fields;      // From a field or its getter to the TdRecords of the features that set it.
  Map definitions; // From an accessor or an enumerator to its expression.
  Map truths, assembler_truths; // By predicate.
  Map encodings;                // By the name that a pseudo instruction shares with them.
  Map regexes;
} Deriver;

// files.c. False when the tree has no back end. The texts are in `arena`.
bool find_back_end_files(Tree *tree, Arena *arena, const BackEndOptions *options,
                         BackEndFiles *files);

// cache.c. The text under the key, or null.
const char *cache_load(Arena *arena, const char *key);
// Fails in silence.
void cache_store(Arena *arena, const char *key, const char *text);

// chips.c. Returns null, or what is wrong.
const char *derive_chips(Deriver *deriver);
// The chips that have a SubtargetFeature, with a wave size's feature only in that size.
TargetSet targets_with_feature(const Deriver *deriver, TdRecord *feature);
// What the chip's features set a field of the subtarget to, as one word of C++; or null.
const char *field_value(const Deriver *deriver, const char *field, Target target);

// predicates.c
void read_definitions(Deriver *deriver);
// A C++ expression, as the macros of condition_evaluate() need it: `a->b() == C::D` is `b == D`.
const char *plain_expression(Arena *arena, Slice text);
// Each takes a list of Predicate records, all of which must hold.
Truth selector_truth(Deriver *deriver, const TdValue *predicates);
TargetSet assembler_targets(Deriver *deriver, const TdValue *predicates);

// instructions.c
void derive_instructions(Deriver *deriver);
// Empty for a pseudo instruction that C++ expands.
Encodings encodings_of(Deriver *deriver, TdRecord *instruction);

// patterns.c
void derive_lowerings(Deriver *deriver);

// passes.c
void keep_schedules_with_passes(Deriver *deriver);
// `operands` are the pattern's names for the intrinsic's parameters.
void add_passes(Deriver *deriver, Lowering *lowering, TdRecord *instruction,
                const Strings *operands, TargetSet targets);

#endif
