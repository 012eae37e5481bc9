/* The API of the C tables that `rocdl-bindgen generate --emit c` writes.
 *
 * All data is constant and all functions are pure: nothing is allocated or set up, and any thread
 * may call anything. Later releases add fields at the ends of structs and values at the ends of
 * enums. Compiles as C99 and as C++17. */
#ifndef ROCDL_BINDGEN_AMDGCN_H
#define ROCDL_BINDGEN_AMDGCN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum amdgcn_type_kind {
  AMDGCN_TYPE_UNKNOWN,
  AMDGCN_TYPE_INTEGER,
  AMDGCN_TYPE_HALF,
  AMDGCN_TYPE_BFLOAT,
  AMDGCN_TYPE_FLOAT,
  AMDGCN_TYPE_DOUBLE,
  AMDGCN_TYPE_POINTER,
  AMDGCN_TYPE_METADATA,
  AMDGCN_TYPE_TOKEN,
  AMDGCN_TYPE_VARARG,
  AMDGCN_TYPE_OVERLOADED, /* The call chooses it. */
  AMDGCN_TYPE_MATCH,      /* The same as an overloaded type. */
  AMDGCN_TYPE_DERIVED     /* Computed from an overloaded type. */
} amdgcn_type_kind;

/* A vector is its element's type with `lanes` set. */
typedef struct amdgcn_type {
  const char *name; /* As in LLVM IR, "<4 x float>"; or "anyfloat", "match<1>". */
  amdgcn_type_kind kind;
  unsigned bits; /* Of an integer or a float. */
  unsigned lanes;
  unsigned address_space;
  int overload; /* The overloaded type that it is or follows, counted from 0; else -1. */
} amdgcn_type;

/* Both ends are included. */
typedef struct amdgcn_range {
  int64_t min, max;
} amdgcn_range;

/* A result or a parameter. */
typedef struct amdgcn_operand {
  const char *name;
  amdgcn_type type;
  bool immediate;             /* Must be a constant. */
  const amdgcn_range *ranges; /* The values that LLVM declares for it, if any. */
  size_t range_count;
} amdgcn_operand;

enum {
  AMDGCN_CONVERGENT = 1 << 0,
  AMDGCN_SPECULATABLE = 1 << 1,
  AMDGCN_SIDE_EFFECTS = 1 << 2,
  AMDGCN_READS_MEMORY = 1 << 3,
  AMDGCN_WRITES_MEMORY = 1 << 4
};

typedef struct amdgcn_intrinsic {
  int id;                /* Its enum amdgcn_id, from amdgcn_ids.h. */
  const char *name;      /* "llvm.amdgcn.ballot" */
  const char *llvm_enum; /* "amdgcn_ballot", as in llvm::Intrinsic. */
  const char *builtin;   /* The Clang builtin that LLVM names for it, or null. */
  const amdgcn_operand *results;
  size_t result_count;
  const amdgcn_operand *params;
  size_t param_count;
  size_t overload_count; /* The number of type suffixes in a symbol. */
  unsigned flags;        /* AMDGCN_CONVERGENT and the rest. */
} amdgcn_intrinsic;

size_t amdgcn_intrinsic_count(void);

/* Ids run from 0 in the order of the names, so they differ between LLVMs. Null for a bad one. */
const amdgcn_intrinsic *amdgcn_get(int id);

/* Takes a name, or a symbol with type suffixes ("llvm.amdgcn.ballot.i64"). As in LLVM, the suffixes
 * are not examined. Null when there is no such intrinsic. */
const amdgcn_intrinsic *amdgcn_lookup(const char *name);
/* The same, for text that need not end in a NUL. */
const amdgcn_intrinsic *amdgcn_lookup_n(const char *name, size_t size);

#ifdef __cplusplus
}
#endif

#endif
