// What the parts of the ODS reader share.
#ifndef READ_ODS_READER_H
#define READ_ODS_READER_H

#include "read/ods.h"

// Reads one root file.
typedef struct {
  Tree *tree;
  Arena *arena;
  Arena *scratch; // Holds the records, and the maps below.
  const Tablegen *records;
  Dialect *dialect;
  Map constraints, enums, traits; // By record: thousands of values share a few dozen.
  Map texts;
  bool is_from_first_lock; // The ops come from a lock of version 1.
} OdsReader;

// ods.c: adds the op to the reader's dialect.
bool ods_read_op(OdsReader *reader, TdRecord *record);

// ods_roots.c
typedef struct {
  const char *name, *path;
  Slice text;
  bool has_dialect; // It defines the dialect, or includes a file that has it.
} OdsFile;

typedef VEC(OdsFile) OdsFiles;

typedef struct {
  const char *name, *record;
  OdsFile file;
} OdsDialect;

// The files of all dialects, as text.
typedef struct {
  OdsFiles files;
  VEC(OdsDialect) dialects;
} OdsIndex;

OdsIndex ods_index(Tree *tree, Arena *arena);
// The files that between them include all of the dialect's folder; none when the tree lacks it.
Strings ods_find_roots(Tree *tree, const char *dialect);
// Adds the files of other folders that give the dialect more ops.
void ods_add_extensions(Arena *arena, const OdsIndex *index, const char *name, Strings *roots);

// ods_values.c
// A copy that outlives the records; null for null.
const char *ods_keep(OdsReader *reader, const char *text);
// A string field's text, kept; "" when it has none.
const char *ods_text(OdsReader *reader, TdRecord *record, const char *field);
OpEnum *ods_read_enum(OdsReader *reader, TdRecord *record);
// Tells an enum how it is written, if the record is an attribute that wraps one.
void ods_read_enum_attribute(OdsReader *reader, TdRecord *record);
// These two fill in an op: its arguments and results, then its traits and effects.
bool ods_read_values(OdsReader *reader, TdRecord *record, Op *op);
void ods_read_traits(OdsReader *reader, TdRecord *record, Op *op);

// ods_inference.c: after the values and the traits.
void ods_read_inference(OdsReader *reader, TdRecord *record, Op *op);

// ods_builder.c: finds the calls that Op.llvm_builder makes, and which values it uses.
void ods_read_builder(OdsReader *reader, Op *op);

#endif
