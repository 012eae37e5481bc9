// What is known of inline assembly: the back end's mnemonics, and intrinsics/assembly.yaml.
#ifndef MODEL_ASSEMBLY_H
#define MODEL_ASSEMBLY_H

#include "model/clang_facts.h"

typedef struct {
  const char *suffix, *feature;
} EncodingRule;

typedef struct {
  const struct OperandKind *kind;
  Regex *instructions;
  Chips unsure;
} ModifierRule;

typedef struct {
  // From a mnemonic to the TargetSet that has it, of the chips of BackEnds.selecting.
  ChipFeatures mnemonics;
  Map prefixes; // What the mnemonics have up to their first underscore: "v_", "buffer_", "exp".
  VEC(EncodingRule) encodings;
  VEC(ModifierRule) modifiers;
  Regexes same_jobs, ptx;
  Strings hip_marks, device_marks, assembling_options;
} AssemblyFacts;

// "v_" for v_add_f32, and all of a mnemonic with no underscore.
static inline Slice mnemonic_prefix(const char *mnemonic) {
  size_t size = strcspn(mnemonic, "_");
  return (Slice){mnemonic, size + (mnemonic[size] == '_')};
}

#endif
