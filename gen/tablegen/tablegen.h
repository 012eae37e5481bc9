// Evaluates TableGen files. Fields are computed when first read, so unread ones cost nothing.
// Everything returned lives in the arena given to tablegen_load.
//
//   lexer.h, parser.h  text to typed expressions (value.h), class bodies (body.h) and statements
//   statement.h        runs `def`, `defm` and loops, which make records
//   record.h           evaluates a field's expression against a record; fold_*.c are the operators
//   force.c            evaluates everything, to compare with llvm-tblgen
//
// For example, after
//
//   class Op<string name> { string Mnemonic = "v_" # name; }
//   def RCP : Op<"rcp">;
//
// the record RCP holds only its class and its argument. td_field(record, "Mnemonic") finds the
// expression in Op, looks up `name`, joins the two strings, and keeps "v_rcp" for the next read.
#ifndef TABLEGEN_TABLEGEN_H
#define TABLEGEN_TABLEGEN_H

#include "support/diagnostics.h"

#include <stdint.h>

typedef struct Tablegen Tablegen; // The records of one root file.
typedef struct TdClass TdClass;
typedef struct TdRecord TdRecord;
typedef struct TdValue TdValue;

typedef VEC(TdRecord *) TdRecords;
typedef VEC(Location) TdLocations;

typedef struct {
  // An include is looked for as written, then under each of these.
  Strings include_directories;
  Strings defines;
  // Look only under include_directories, so that the current folder cannot change the result.
  bool only_include_directories;
  // Returns false when there is no such file. The contents must outlive the arena's use and be
  // followed by a NUL. Null means file_read.
  bool (*read_file)(void *context, const char *path, Slice *contents);
  // Given an include's name as written, says whether to leave it out. May be null.
  bool (*skip_include)(void *context, const char *name);
  void *context;
  // Do all that llvm-tblgen does: compute every field, check assertions and print dumps.
  bool force_everything;
  // 0 for the documented limit.
  uint64_t most_steps;
} TablegenOptions;

// Null after an error. Errors met later, while reading fields, go to the same diagnostics.
Tablegen *tablegen_load(Arena *arena, const char *root_path, const TablegenOptions *options,
                        Diagnostics *diagnostics);

// Reads more statements, as if they ended the root file. They may include no file.
bool tablegen_add(Tablegen *tablegen, const char *text);

// The records made by `def` and `defm`, in order.
const TdRecords *tablegen_defs(const Tablegen *tablegen);
// The records made so far by values such as `ImmArg<ArgIndex<0>>`.
const TdRecords *tablegen_instances(const Tablegen *tablegen);
Strings tablegen_class_names(const Tablegen *tablegen);
// Null when there is none.
TdRecord *tablegen_find_def(const Tablegen *tablegen, const char *name);
const TdClass *tablegen_find_class(const Tablegen *tablegen, const char *name);
// Of the parameters that have no default: "string", "list<int>", or the name of a class.
Strings td_required_parameter_types(Arena *arena, const TdClass *class);
// False when either is null.
bool td_class_derives_from(const TdClass *class, const TdClass *ancestor);

// Records

// An anonymous record's name is `anonymous_N`, which must not be kept: N shifts between runs.
const char *td_name(TdRecord *record);
bool td_is_anonymous(const TdRecord *record);
// Both are false for a null record or an unknown class. The second saves the lookup in a loop.
bool td_is_a(const TdRecord *record, const char *class_name);
bool td_derives_from(const TdRecord *record, const TdClass *ancestor);
// All superclasses, each after its own; so the last names the class of `ImmArg<...>`.
size_t td_superclass_count(const TdRecord *record);
const char *td_superclass_name(const TdRecord *record, size_t index);

// Where the `def` is written.
Location td_location(const TdRecord *record);
// The outermost `defm` that made the record; the same as td_location when none did.
Location td_outermost_location(const TdRecord *record);
// The `def`, then each `defm` from the innermost outwards. With force_everything, only those
// that llvm-tblgen lists.
TdLocations td_locations(const TdRecord *record);

// Fields

typedef enum {
  TD_FIELD_OK,         // The value is complete, though it may be or hold `?`.
  TD_FIELD_ABSENT,     // No such field, or a null record. Nothing is reported.
  TD_FIELD_UNRESOLVED, // The value is or holds an expression that is stuck. Nothing is reported.
  TD_FIELD_FAILED,     // An error was reported.
} TdFieldStatus;

// Sets `*value` to null when the field is absent or failed.
TdFieldStatus td_try_field(TdRecord *record, const char *name, const TdValue **value);
// The complete value, or null: in silence when the field is absent, else after an error.
const TdValue *td_field(TdRecord *record, const char *name);
bool td_has_field(const TdRecord *record, const char *name);

size_t td_field_count(const TdRecord *record);
const char *td_field_name(const TdRecord *record, size_t index);
// Whether it is declared with the keyword `field`, which lets it stay unresolved.
bool td_field_is_marked(const TdRecord *record, size_t index);

// Values. Each accessor takes null, and a value of another kind, and then returns nothing (null,
// 0 or the fallback). So calls chain: td_string(td_field(td_record(td_item(list, 0)), "Name")).

typedef enum {
  TD_UNSET, // `?`, and null.
  TD_BIT,
  TD_INT,
  TD_STRING, // Code too.
  TD_BITS,
  TD_LIST,
  TD_DAG,
  TD_RECORD,
  TD_VARIABLE,     // The rest are unresolved. A reference to an unset field.
  TD_VARIABLE_BIT, // One bit of one: td_item(value, 0) is the variable, td_bit_index the bit.
  TD_EXPRESSION,
} TdKind;

TdKind td_kind(const TdValue *value);
// Of a bit, an int, or bits that are all set.
int64_t td_int(const TdValue *value, int64_t fallback);
const char *td_string(const TdValue *value);
Slice td_slice(const TdValue *value);
TdRecord *td_record(const TdValue *value);
// The elements of a list, the arguments of a dag, or bits from the least significant.
size_t td_count(const TdValue *value);
const TdValue *td_item(const TdValue *value, size_t index);
size_t td_bit_index(const TdValue *value);
const TdValue *td_dag_operator(const TdValue *value);
// Without the `$`; null when there is no name.
const char *td_dag_operator_name(const TdValue *value);
const char *td_dag_argument_name(const TdValue *value, size_t index);
// The value as TableGen would print it.
const char *td_print(Arena *arena, const TdValue *value);

#endif
