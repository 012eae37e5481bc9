// What two models cannot tell about a change. A migration names no version: each of its parts
// applies only where the models show the change that it is about. See docs/yaml.md.
#ifndef MODEL_MIGRATION_H
#define MODEL_MIGRATION_H

#include "support/regex.h"

typedef enum {
  OPERAND_ADDED,   // A new operand takes `value`.
  OPERAND_DROPPED, // An operand that is gone may be left out where it is `value`.
  OPERAND_RENAMED, // It is now called `new_name`.
  OPERAND_WIDENED, // An integer gains bits; `value` is 1 when it is signed.
  // The rest say how an op is written as another.
  OPERAND_WRITTEN,    // Its text is `new_name`, with that of old operands for {their names}.
  OPERAND_ELEMENT_OF, // Its type is the element of the old operand or result `new_name`.
  OPERAND_TYPED,      // The old operand must have the type `new_name`, or be a constant.
} OperandRuleKind;

typedef struct {
  OperandRuleKind kind;
  const char *operand;
  int64_t value;
  const char *new_name;
} OperandRule;

typedef struct {
  // Matches whole old names. An op or a builtin also follows its intrinsic's migrations.
  Regex *subjects;
  const char *replacement; // With {groups} of `subjects`; may be null.
  const char *advice;      // May be null.
  VEC(OperandRule) rules;
  // The intrinsics that tell the shape of an op that does not state it; may be null.
  Regex *shape_from;
  Strings
      integer_only; // Attributes that the changed op refuses unless its first operand is integer.
  // Where a constraint gains or loses these words, that matters only to types that match
  // `concerns`; to none if it is null.
  Strings phrases;
  Regex *concerns;
} Migration;

typedef VEC(const Migration *) Migrations;

#endif
