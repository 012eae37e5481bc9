// What a tree's ROCDLOps.td offers to whoever defines another op.
#ifndef MODEL_OP_KIT_H
#define MODEL_OP_KIT_H

#include "model/op.h"

// A class's sample has the mnemonic SAMPLE_MNEMONIC, and its type parameters are integers of this
// many bits, then one more each. No real op has such types, so they show where a parameter goes.
enum { FIRST_MARKER_BITS = 101 };
#define SAMPLE_MNEMONIC "sample.op"

// A class that makes an op of a mnemonic and some types.
typedef struct {
  const char *name;
  Ints is_named; // For each type parameter: whether it takes only the tree's named types.
  const Op *sample;
  bool has_description;
} OpClass;

typedef struct {
  Type type;
  const char *name; // "ROCDL_V2F16Type"
} NamedType;

// Empty for a lock, which does not keep it.
typedef struct {
  VEC(OpClass) classes;
  VEC(NamedType) types;
  Strings names;          // Those of MlirFacts.upstream_names that the tree has.
  Strings fragment_files; // The files that it includes and that we wrote.
} OpKit;

#endif
