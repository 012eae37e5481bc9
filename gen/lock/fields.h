// The plain fields of the model that a lock file keeps, for its reader and its writer alike.
// A field that has its default value is left out of the file.
#ifndef LOCK_FIELDS_H
#define LOCK_FIELDS_H

#include <stddef.h>

enum { LOCK_VERSION = 3 };

typedef enum {
  FIELD_FLAG,          // bool
  FIELD_WIDTH,         // int, in bits
  FIELD_TEXT,          // const char *, "" by default
  FIELD_OPTIONAL_TEXT, // const char *, null by default
  FIELD_NAMES,         // Strings
  FIELD_NAME_GROUPS,   // NameGroups
  FIELD_RANGE,         // Intervals
} FieldKind;

typedef struct {
  const char *key; // Null ends a list.
  FieldKind kind;
  size_t offset;
} LockField;

extern const LockField lock_intrinsic_fields[], lock_memory_fields[], lock_operand_fields[];
extern const LockField lock_builtin_fields[], lock_stated_fields[], lock_chip_fields[];
extern const LockField lock_dialect_fields[], lock_enum_fields[], lock_op_fields[],
    lock_value_fields[], lock_declaration_fields[];

#endif
