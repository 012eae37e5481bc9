// The commands read fields lazily, while `records`, which is compared with llvm-tblgen, forces
// them all. This checks that both ways give the same values.
#ifndef TESTS_SAME_RECORDS_H
#define TESTS_SAME_RECORDS_H

#include "tablegen/tablegen.h"

#include <string.h>

static inline bool same_fields(TdRecord *forced, TdRecord *lazy, int depth);

// The numbers of anonymous records depend on the order in which they are made.
static inline bool same_text(const char *forced, const char *lazy) {
  return text_equal(forced, lazy) || (forced && lazy && strstr(forced, "anonymous_"));
}

static inline bool same_values(const TdValue *forced, const TdValue *lazy, int depth) {
  if (td_kind(forced) >= TD_VARIABLE)
    return true;
  if (td_kind(forced) != td_kind(lazy) || td_count(forced) != td_count(lazy) ||
      td_int(forced, 0) != td_int(lazy, 0) || !same_text(td_string(forced), td_string(lazy)))
    return false;
  TdRecord *record = td_record(forced);
  if (record)
    return td_is_anonymous(record) ? !depth || same_fields(record, td_record(lazy), depth - 1)
                                   : same_text(td_name(record), td_name(td_record(lazy)));
  for (size_t i = 0; i < td_count(forced); ++i)
    if (!same_values(td_item(forced, i), td_item(lazy, i), depth) ||
        !same_text(td_dag_argument_name(forced, i), td_dag_argument_name(lazy, i)))
      return false;
  return !td_dag_operator(forced) ||
         same_values(td_dag_operator(forced), td_dag_operator(lazy), depth);
}

static inline bool same_fields(TdRecord *forced, TdRecord *lazy, int depth) {
  if (td_field_count(forced) != td_field_count(lazy))
    return false;
  // Backwards, since forcing went forwards.
  for (size_t i = td_field_count(forced); i--;) {
    const TdValue *forced_value;
    const TdValue *lazy_value;
    TdFieldStatus status = td_try_field(forced, td_field_name(forced, i), &forced_value);
    td_try_field(lazy, td_field_name(forced, i), &lazy_value);
    if (status == TD_FIELD_OK && !same_values(forced_value, lazy_value, depth))
      return false;
  }
  return true;
}

// The name of a def that differs, or null.
static inline const char *different_def(const Tablegen *forced, const Tablegen *lazy) {
  const TdRecords *forced_defs = tablegen_defs(forced);
  const TdRecords *lazy_defs = tablegen_defs(lazy);
  if (forced_defs->count != lazy_defs->count)
    return "the number of defs";
  for (size_t i = forced_defs->count; i--;)
    if (!same_text(td_name(forced_defs->items[i]), td_name(lazy_defs->items[i])) ||
        !same_fields(forced_defs->items[i], lazy_defs->items[i], 2))
      return td_name(forced_defs->items[i]);
  return NULL;
}

#endif
