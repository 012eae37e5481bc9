// The parameters of the C++ builders that mlir-tblgen makes for an op. It makes two sorts: one
// takes attributes, and the other their plain values, such as `uint32_t` for an IntegerAttr.
#ifndef MODEL_CPP_BUILDER_H
#define MODEL_CPP_BUILDER_H

#include "model/op.h"

// Groups of C++ types, as bits: a parameter takes a set of them, and an expression may be several.
typedef enum {
  CPP_BUILDER = 1 << 0,
  CPP_BUILDER_WITH_LOCATION = 1 << 1,
  CPP_LOCATION = 1 << 2,
  CPP_TYPE = 1 << 3,
  CPP_TYPES = 1 << 4,
  CPP_VALUE = 1 << 5,
  CPP_VALUES = 1 << 6,
  CPP_INTEGER = 1 << 7,
  CPP_ENUM = 1 << 8,
  CPP_INTEGER_ATTRIBUTE = 1 << 9,
  CPP_ENUM_ATTRIBUTE = 1 << 10,
  CPP_OTHER = 1 << 11,
  CPP_ANY = (1 << 12) - 1,
} CppTypes;

// Whether the builder with plain values takes one for it.
bool cpp_has_plain_value(const OpValue *value);
unsigned cpp_parameter_types(const OpValue *value, bool plain);
// How many of the op's arguments a call must give, after the results' types.
size_t cpp_required_arguments(const Op *op, bool plain);
// With plain values: "SchedBarrier::create(builder, loc, ROCDL::SchedGroupMask mask)".
const char *cpp_builder_text(Arena *arena, const Op *op);

#endif
