// An intrinsic, an op or a builtin, seen as the same thing: a name with a list of slots.
#ifndef SYNTAX_SUBJECT_H
#define SYNTAX_SUBJECT_H

#include "model/model.h"
#include "syntax/format.h"

typedef enum {
  SUBJECT_INTRINSIC,
  SUBJECT_OP,
  SUBJECT_BUILTIN,
  SUBJECT_CHIP,
  SUBJECT_FUNCTION, // This and the next three are of MLIR's C++ interface.
  SUBJECT_TYPE,
  SUBJECT_VARIABLE,
  SUBJECT_ENUM,
  SUBJECT_PASS,
  SUBJECT_OPTION,
} SubjectKind;

// A parameter, or an op's operand or attribute.
typedef struct {
  const char *name;
  bool has_meaningful_name; // It says what the slot is for, and not where it stands.
  Type type;                // TYPE_UNKNOWN when we know of no single one.
  bool constant;            // An immediate or an attribute.
  bool has_default;
  int64_t default_value;
  Intervals range;
  const Operand *param; // What it feeds in the subject's intrinsic; may be null.
  // Of an op. An untyped list of the intrinsic's operands makes a slot for each of them.
  const OpValue *value;
  bool is_from_list;
} Slot;

typedef VEC(Slot) Slots;

typedef struct {
  SubjectKind kind;
  const char *name;
  Location location;
  const Intrinsic *intrinsic; // Itself, or the one that it stands for; may be null.
  const Op *op;
  const Builtin *builtin;
  Slots slots;
  struct Formats *formats; // Of an op; see subject_format().
} Subject;

typedef VEC(const Subject *) Subjects;

const Subject *subject_of_intrinsic(Arena *arena, const Intrinsic *intrinsic);
const Subject *subject_of_op(Arena *arena, const SyntaxFacts *facts, const Op *op);
const Subject *subject_of_builtin(Arena *arena, const Builtin *builtin);

// The position of the slot with this name, or -1.
int subject_slot_index(const Subject *subject, const char *name);
// Its fields are the slots, and then the results.
const Format *subject_format(const Subject *op, bool is_generic);
bool subject_has_list(const Subject *op);
// On one line; "" for a builtin whose prototype says nothing.
const char *subject_signature(Arena *arena, const Subject *subject);

// Whether a use may leave it out.
bool slot_is_optional(const Slot *slot);
// The enum whose keywords the slot is written with, or null.
const OpEnum *slot_enum(const Slot *slot);

// The subjects of one model, each made once. Start one with its first two fields.
typedef struct {
  Arena *arena;
  const Model *model;
  Map subjects; // By name.
} Catalog;

// Of whichever is not null; null when all are.
const Subject *catalog_subject(Catalog *catalog, const Intrinsic *intrinsic, const Builtin *builtin,
                               const Op *op);

#endif
