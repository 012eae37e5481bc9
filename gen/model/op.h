// An MLIR dialect as its ODS declares it: plain data, with no name that shifts between runs.
#ifndef MODEL_OP_H
#define MODEL_OP_H

#include "model/intrinsic.h"
#include "model/type_set.h"
#include "support/map.h"

#define ROCDL_DIALECT "rocdl"

typedef struct {
  const char *symbol;  // In C++.
  const char *keyword; // In MLIR text.
  int64_t value;
} EnumCase;

typedef struct {
  const char *name;          // Its C++ class, without the namespace.
  const char *cpp_namespace; // Null when a lock does not tell.
  const char *mnemonic;      // Of the attribute that wraps it; null when it is held as an integer.
  const char *dialect;       // Of that attribute.
  // That attribute's assembly format, or "" when it has none. Null when a lock does not tell.
  const char *format;
  int bits;
  bool is_bit_set;       // Its cases combine,
  const char *separator; // with this between them; null for `|`.
  bool prefers_groups;   // MLIR prints a case of several bits in place of those bits.
  VEC(EnumCase) cases;
} OpEnum;

// An operand, an attribute (properties too) or a result.
typedef struct {
  const char *name; // "" when it has none.
  // Its constraint in ODS's words, without "variadic of": "32-bit signless integer".
  const char *description;
  TypeSet types; // Those that the words admit. Not of an attribute.
  bool is_attribute;
  bool optional; // May be left out: a unit attribute and one with a default are optional too.
  bool variadic;
  bool reads, writes; // The memory effects declared on it.
  bool translated;    // The op's llvmBuilder names it.

  // Of an attribute.
  const char *default_value; // As C++ text, or null.
  const char *cpp_type;      // The class that stores it; null when a lock does not tell.
  bool is_unit;
  bool has_one_type;         // Its constraint fixes its type.
  bool is_property;          // Builders take its plain value, and never an attribute.
  bool may_be_absent;        // When it is left out, no default is stored in its place.
  int bits;                  // Of an integer or an enum; 1 for a bool; else 0.
  Intervals range;           // The integers that its constraint admits; empty when not known.
  VEC(const OpEnum *) enums; // The enums that it may hold; seldom more than one.
  bool or_integer;           // It may hold a plain integer in place of them.
} OpValue;

typedef VEC(OpValue) OpValues;

// Where one argument of a call, or one of its overloaded types, comes from.
typedef enum {
  SOURCE_UNKNOWN,   // C++ that we cannot follow.
  SOURCE_ARGUMENT,  // Op.arguments[index]. A variadic one fills all the places that are left.
  SOURCE_RESULT,    // The type of the op's result, or of its field number `index`.
  SOURCE_PARAMETER, // The type of the call's own argument number `index`.
  SOURCE_CONSTANT,  // A constant of the builder's own.
} SourceKind;

typedef struct {
  SourceKind kind;
  int index;
  int bits; // Of an integer constant that a hand-written builder makes; else 0.
} CallSource;

typedef VEC(CallSource) CallSources;

// A call of an intrinsic that an op's llvmBuilder makes.
typedef struct {
  const char *enum_name;      // "amdgcn_ballot"
  const Intrinsic *intrinsic; // Set by the resolve stage; null when the tree has no such intrinsic.
  bool hand_written;
  // False when the builder is beyond us, and only the name is known.
  bool understood;
  CallSources arguments; // In the order of the intrinsic's parameters.
  CallSources overloads; // In the order of the intrinsic's overloads.
  int result_count;      // 0 when the call does not give the op's result.
  // As LLVM_IntrOpBase was given them. `arguments` is what comes of them, where they are sound.
  Ints immediate_positions;
  Strings immediate_names;
} OpCall;

typedef VEC(Strings) NameGroups;

typedef struct Op {
  const char *name;          // "rocdl.ballot"
  const char *cpp_namespace; // "::mlir::ROCDL"
  const char *cpp_class;     // "BallotOp"
  const char *summary;       // May be "".
  Location location;
  // The ODS class that it is made from, which gives it the same faults as its siblings.
  const char *ods_class;
  OpValues arguments; // Operands and attributes, in the order declared.
  OpValues results;
  // Lists flattened, sorted: "NoMemoryEffect", "AllTypesMatch<res, src>", "TypesMatchWith".
  Strings traits;
  NameGroups same_types; // The values that its traits give one type.
  // Whether it declares its memory effects. If so, these are all that it has, those of its values
  // included; if not, MLIR assumes the worst.
  bool declares_effects, reads, writes;
  bool speculatable;
  // With each run of blanks made one space; null when it has none.
  const char *assembly_format;
  bool has_custom_format;     // It is parsed and printed by C++.
  bool is_strict;             // The `attr-dict` of its format takes none of its own attributes.
  bool prints_own_properties; // With C++, and so as a dictionary even if it is strict.
  bool has_verifier;
  bool is_from_first_lock; // Version 1 says less of its builders, properties and enums.
  // Whether its builders are given the results' types. Neither without results, or when not known.
  bool infers_results, takes_result_types;
  // The parameters of each hand-written builder, as types: "::mlir::Value", "bool = false".
  NameGroups custom_builders;
  bool has_only_custom_builders;

  const char *llvm_builder; // C++ text, or null.
  VEC(OpCall) calls;        // One, for nearly all that have any.
  Strings stray_names;      // What its builder, format or traits name, and it does not declare.
} Op;

typedef VEC(Op *) Ops;

typedef struct {
  const char *name;          // "rocdl"
  const char *cpp_namespace; // "::mlir::ROCDL"
  Location location;
  Ops ops; // Sorted by name.
  Map ops_by_name, ops_by_class;
  VEC(const OpEnum *) enums; // Sorted by name.
  // These lists are sorted. The first three hold whole names: "rocdl.target", "rocdl.kernel".
  Strings attribute_names, type_names, discardable_names;
  // What else ODS puts in its namespace: the dialect's class, and its enums, attributes, types and
  // interfaces. Hand-written headers add more.
  Strings cpp_names;
} Dialect;

typedef VEC(Dialect *) Dialects;

// Files the op in the list and the indexes. Call dialect_sort_ops() after the last.
void dialect_add_op(Arena *arena, Dialect *dialect, Op *op);
void dialect_sort_ops(Dialect *dialect);
// These take a null dialect.
const Op *dialect_op(const Dialect *dialect, const char *name);
const Op *dialect_op_by_class(const Dialect *dialect, const char *cpp_class);
const OpEnum *dialect_enum(const Dialect *dialect, const char *name);
// Null when the enum has no case with this C++ name.
const EnumCase *enum_case(const OpEnum *enumeration, const char *symbol);

// The position of the value with this name, or -1.
int op_value_index(const OpValues *values, const char *name);
// The C++ getter that ODS makes for a value: "getFooBar" for both foo_bar and fooBar.
const char *op_accessor(Arena *arena, const char *name);
// The C++ enumerator that ODS makes of a case's symbol.
const char *cpp_case_name(Arena *arena, const char *symbol);
// False when it has no default, or one that is no integer, truth value or case of its enum.
bool op_value_default(const OpValue *value, int64_t *number);
// The enum whose keywords it is always written with, or null.
const OpEnum *op_value_enum(const OpValue *value);
// Whether it is there for operand bundles, and so is no argument of a call.
bool op_value_is_for_bundles(const OpValue *value);
// Whether it is an operand that LLVM_IntrOpBase passes on to the intrinsic.
bool op_value_is_passed(const OpValue *value);
// Whether it is a variadic or an optional operand. Takes null.
bool op_value_is_open(const OpValue *value);
// Null for a source that is no argument of the op.
const OpValue *op_source_value(const Op *op, CallSource source);
// As MLIR does it: each immediate goes to its position, and the operands fill the gaps in order. An
// open one gives `open_count` values.
CallSource op_call_source(const Op *op, const OpCall *call, size_t position, size_t open_count);
bool op_takes_bundles(const Op *op);
// The intrinsic that it reaches first, or null.
const Intrinsic *op_intrinsic(const Op *op);
// The argument that feeds a parameter of the call's intrinsic; null when none is known to.
const OpValue *op_argument_for(const Op *op, const OpCall *call, size_t parameter);
// Whether it makes just one call, with an argument of its own for each of the intrinsic's
// parameters, and has a result if the intrinsic has.
bool op_passes_all(const Op *op, const Intrinsic *intrinsic);
// Such an op of upstream's ROCDL dialect, which does nothing else. Null when there is none.
const Op *rocdl_op_for(const Intrinsic *intrinsic);
// The index in OpCall.immediate_positions of the last that is this one, or -1.
int op_call_immediate_at(const OpCall *call, size_t position);
// The position among the call's arguments of the first that is variadic or optional, or -1.
int op_call_open_position(const Op *op, const OpCall *call);

#endif
