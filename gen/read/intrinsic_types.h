// LLVMType records to types, in each way that LLVM has written them since release 15.
#ifndef READ_INTRINSIC_TYPES_H
#define READ_INTRINSIC_TYPES_H

#include "model/type.h"
#include "tablegen/tablegen.h"

typedef struct {
  Type type;           // Void reads as TYPE_VARARG: only its place tells the two apart.
  bool takes_overload; // Whether it has a number among the overloads, and a suffix in symbols.
} RecordType;

RecordType read_record_type(Arena *arena, TdRecord *record);

// The record's own name, or its class when it has none. Copied into the arena.
const char *record_kind_name(Arena *arena, TdRecord *record);

#endif
