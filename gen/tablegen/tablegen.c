// The public interface.
#include "tablegen/parser.h"

typedef struct {
  Tablegen *tablegen;
  const char *root_path;
} Load;

static void load(void *data) {
  const Load *request = data;
  td_parse_file(request->tablegen, td_read_root(request->tablegen, request->root_path));
}

Tablegen *tablegen_load(Arena *arena, const char *root_path, const TablegenOptions *options,
                        Diagnostics *diagnostics) {
  Tablegen *tablegen = ARENA_NEW(arena, Tablegen);
  tablegen->arena = tablegen->regex_problems.arena = arena;
  tablegen->diagnostics = diagnostics;
  tablegen->options = *options;
  td_set_limits(tablegen);
  td_make_basic_types(tablegen);
  td_make_basic_values(tablegen);
  return td_attempt(tablegen, load, &(Load){tablegen, root_path}) ? tablegen : NULL;
}

typedef struct {
  Tablegen *tablegen;
  SourceFile *file;
} Addition;

static void add(void *data) {
  const Addition *addition = data;
  td_parse_file(addition->tablegen, addition->file);
}

bool tablegen_add(Tablegen *tablegen, const char *text) {
  SourceFile *file = TD_NEW(tablegen, SourceFile);
  *file = (SourceFile){.path = "<added>", .text = slice_of(text)};
  return td_attempt(tablegen, add, &(Addition){tablegen, file});
}

const TdRecords *tablegen_defs(const Tablegen *tablegen) {
  return &tablegen->defs;
}

const TdRecords *tablegen_instances(const Tablegen *tablegen) {
  return &tablegen->instances;
}

Strings tablegen_class_names(const Tablegen *tablegen) {
  Strings names = {0};
  VEC_FOR (class, &tablegen->classes)
    VEC_PUSH(tablegen->arena, &names, (*class)->name->text);
  return names;
}

TdRecord *tablegen_find_def(const Tablegen *tablegen, const char *name) {
  const Symbol *symbol = map_get(&tablegen->symbols, name);
  return symbol ? symbol->def : NULL;
}

const TdClass *tablegen_find_class(const Tablegen *tablegen, const char *name) {
  const Symbol *symbol = map_get(&tablegen->symbols, name);
  return symbol ? symbol->class : NULL;
}

Strings td_required_parameter_types(Arena *arena, const TdClass *class) {
  Strings types = {0};
  VEC_FOR (parameter, &class->parameters)
    if (!(*parameter)->default_value)
      VEC_PUSH(arena, &types, td_type_text(arena, (*parameter)->reference.type));
  return types;
}

bool td_class_derives_from(const TdClass *class, const TdClass *ancestor) {
  return class && td_type_derives_from(class->type, ancestor);
}

const char *td_name(TdRecord *record) {
  return record ? td_name_symbol(record)->text : NULL;
}

bool td_is_anonymous(const TdRecord *record) {
  return record->is_anonymous;
}

bool td_is_a(const TdRecord *record, const char *class_name) {
  return record && td_derives_from(record, tablegen_find_class(record->tablegen, class_name));
}

bool td_derives_from(const TdRecord *record, const TdClass *ancestor) {
  // Records share their types, which are thus in the cache when their bodies are not.
  return record && td_type_derives_from(record->value.type, ancestor);
}

size_t td_superclass_count(const TdRecord *record) {
  return record ? record->body->ancestors.count : 0;
}

const char *td_superclass_name(const TdRecord *record, size_t index) {
  return record->body->ancestors.items[index].class->name->text;
}

Location td_location(const TdRecord *record) {
  return td_locate(record->tablegen, record->value.place);
}

Location td_outermost_location(const TdRecord *record) {
  Place place = record->value.place;
  for (const Expansion *expansion = record->expansion; expansion; expansion = expansion->outer)
    place = expansion->place;
  return td_locate(record->tablegen, place);
}

TdLocations td_locations(const TdRecord *record) {
  Tablegen *tablegen = record->tablegen;
  TdLocations locations = {0};
  VEC_PUSH(tablegen->arena, &locations, td_location(record));
  for (const Expansion *expansion = record->expansion; expansion; expansion = expansion->outer)
    if (!expansion->is_unlisted)
      VEC_PUSH(tablegen->arena, &locations, td_locate(tablegen, expansion->place));
  return locations;
}

static int field_index(const TdRecord *record, const char *name) {
  const Symbol *symbol = record ? map_get(&record->tablegen->symbols, name) : NULL;
  return symbol && symbol->names_a_field ? td_field_index(record->body, symbol) : -1;
}

typedef struct {
  TdRecord *record;
  int index;
  bool must_resolve;
  Value *value;
} Read;

static void read_field(void *data) {
  Read *read = data;
  Value *value = td_field_value(read->record, read->index);
  if (read->must_resolve && !value->is_concrete)
    td_fail_unresolved(read->record, read->index, value);
  read->value = value;
}

static TdFieldStatus get_field(TdRecord *record, const char *name, bool must_resolve,
                               const TdValue **value) {
  Read read = {record, field_index(record, name), must_resolve, NULL};
  *value = NULL;
  if (read.index < 0)
    return TD_FIELD_ABSENT;
  read.value = td_known_field_value(record, read.index);
  if (read.value && read.value->is_concrete) {
    *value = read.value;
    return TD_FIELD_OK;
  }
  // One error is enough for a limit that stays exceeded.
  if (record->tablegen->is_exhausted || !td_attempt(record->tablegen, read_field, &read))
    return TD_FIELD_FAILED;
  *value = read.value;
  return read.value->is_concrete ? TD_FIELD_OK : TD_FIELD_UNRESOLVED;
}

TdFieldStatus td_try_field(TdRecord *record, const char *name, const TdValue **value) {
  return get_field(record, name, false, value);
}

const TdValue *td_field(TdRecord *record, const char *name) {
  Value *value;
  get_field(record, name, true, &value);
  return value;
}

bool td_has_field(const TdRecord *record, const char *name) {
  return field_index(record, name) >= 0;
}

size_t td_field_count(const TdRecord *record) {
  return record->body->fields.count;
}

const char *td_field_name(const TdRecord *record, size_t index) {
  return record->body->fields.items[index]->name->text;
}

bool td_field_is_marked(const TdRecord *record, size_t index) {
  return record->body->fields.items[index]->is_marked;
}

TdKind td_kind(const TdValue *value) {
  static const TdKind kinds[] = {
      [VALUE_UNSET] = TD_UNSET,   [VALUE_BIT] = TD_BIT,       [VALUE_INT] = TD_INT,
      [VALUE_STRING] = TD_STRING, [VALUE_BITS] = TD_BITS,     [VALUE_LIST] = TD_LIST,
      [VALUE_DAG] = TD_DAG,       [VALUE_RECORD] = TD_RECORD,
  };
  if (!value)
    return TD_UNSET;
  if (value->kind <= VALUE_RECORD)
    return kinds[value->kind];
  if (value->kind == OP_BIT_OF && td_is_variable(value->items[0]))
    return TD_VARIABLE_BIT;
  return td_is_variable(value) ? TD_VARIABLE : TD_EXPRESSION;
}

static bool is_of_kind(const TdValue *value, Kind kind) {
  return value && value->kind == kind;
}

int64_t td_int(const TdValue *value, int64_t fallback) {
  int64_t integer;
  return value && td_as_int(value, &integer) ? integer : fallback;
}

const char *td_string(const TdValue *value) {
  return td_slice(value).data;
}

Slice td_slice(const TdValue *value) {
  return is_of_kind(value, VALUE_STRING) ? td_text_of(value) : (Slice){0};
}

TdRecord *td_record(const TdValue *value) {
  return is_of_kind(value, VALUE_RECORD) ? value->record : NULL;
}

size_t td_count(const TdValue *value) {
  TdKind kind = td_kind(value);
  if (kind == TD_DAG)
    return (value->count / 2) - 1;
  return kind == TD_LIST || kind == TD_BITS || kind == TD_VARIABLE_BIT ? value->count : 0;
}

const TdValue *td_item(const TdValue *value, size_t index) {
  if (is_of_kind(value, VALUE_LIST))
    return index < value->count ? value->items[index] : NULL;
  if (index >= td_count(value))
    return NULL;
  return value->items[value->kind == VALUE_DAG ? 2 + (2 * index) : index];
}

size_t td_bit_index(const TdValue *value) {
  return td_kind(value) == TD_VARIABLE_BIT ? (size_t)value->integer : 0;
}

const TdValue *td_dag_operator(const TdValue *value) {
  return is_of_kind(value, VALUE_DAG) ? value->items[0] : NULL;
}

const char *td_dag_operator_name(const TdValue *value) {
  return is_of_kind(value, VALUE_DAG) ? td_string(value->items[1]) : NULL;
}

const char *td_dag_argument_name(const TdValue *value, size_t index) {
  bool exists = is_of_kind(value, VALUE_DAG) && index < td_count(value);
  return exists ? td_string(value->items[3 + (2 * index)]) : NULL;
}
