#include "read/intrinsics.h"

#include "read/intrinsic_properties.h"
#include "read/intrinsic_types.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
  const char *description;
  Intrinsics users;
} UnknownConstruct;

typedef struct {
  Tree *tree;
  Model *model;
  Arena *arena;
  Arena *scratch;
  Map types, properties; // By record: thousands of operands share a few hundred.
  PropertyLists property_lists;
  Properties defaults;
  Strings param_names, result_names;
  VEC(UnknownConstruct) unknowns;
} Reader;

static void note_unknown(Reader *reader, Intrinsic *intrinsic, const char *what, const char *name) {
  if (!text_starts_with(intrinsic->name, AMDGCN_PREFIX))
    return;
  const char *description = text_format(reader->scratch, "%s '%s'", what, name);
  size_t index = 0;
  while (index < reader->unknowns.count &&
         !text_equal(reader->unknowns.items[index].description, description))
    ++index;
  if (index == reader->unknowns.count)
    VEC_PUSH(reader->scratch, &reader->unknowns, (UnknownConstruct){.description = description});
  Intrinsics *users = &reader->unknowns.items[index].users;
  if (!users->count || users->items[users->count - 1] != intrinsic)
    VEC_PUSH(reader->scratch, users, intrinsic);
}

static void report_unknowns(const Reader *reader) {
  VEC_FOR (unknown, &reader->unknowns) {
    const Intrinsic *first = unknown->users.items[0];
    size_t others = unknown->users.count - 1;
    diag_warning(reader->tree->diagnostics, first->location,
                 "%s is unknown to this rocdl-bindgen, which keeps only its name; used by %s%s",
                 unknown->description, first->name,
                 others ? text_format(reader->scratch, " and %zu more", others) : "");
  }
}

static RecordType type_of(Reader *reader, TdRecord *record) {
  MapEntry *entry = map_entry_for(reader->scratch, &reader->types, record);
  if (!entry->value) {
    RecordType type = read_record_type(reader->arena, record);
    entry->value = arena_copy(reader->scratch, &type, sizeof type);
  }
  return *(const RecordType *)entry->value;
}

static const Property *property_of(Reader *reader, TdRecord *record) {
  MapEntry *entry = map_entry_for(reader->scratch, &reader->properties, record);
  if (!entry->value)
    entry->value = (void *)read_property(reader->arena, record);
  return entry->value;
}

static const char *numbered_name(Reader *reader, Strings *names, const char *stem, size_t index) {
  while (names->count <= index)
    VEC_PUSH(reader->scratch, names, text_format(reader->arena, "%s%zu", stem, names->count));
  return names->items[index];
}

// The field's value when it is a list of records; else null, after an error.
static const TdValue *record_list(Reader *reader, const Intrinsic *intrinsic, TdRecord *record,
                                  const char *field) {
  Diagnostics *diagnostics = reader->tree->diagnostics;
  size_t errors_before = diagnostics->error_count;
  const TdValue *list = td_field(record, field);
  bool valid = td_kind(list) == TD_LIST;
  for (size_t i = 0; valid && i < td_count(list); ++i)
    valid = td_record(td_item(list, i)) != NULL;
  if (!valid && diagnostics->error_count == errors_before)
    diag_error(diagnostics, intrinsic->location, "the %s of %s is not a list of records", field,
               intrinsic->name);
  return valid ? list : NULL;
}

static void read_operands(Reader *reader, Intrinsic *intrinsic, const TdValue *list,
                          Operands *operands) {
  bool are_results = operands == &intrinsic->results;
  operands->capacity = td_count(list);
  operands->items = ARENA_ARRAY(reader->arena, Operand, operands->capacity);
  for (size_t i = 0; i < operands->capacity; ++i) {
    RecordType read = type_of(reader, td_record(td_item(list, i)));
    if (are_results && read.type.kind == TYPE_VARARG)
      continue;
    if (read.type.kind == TYPE_OVERLOADED)
      read.type.overload = (int)intrinsic->overloads.count;
    if (read.takes_overload)
      VEC_PUSH(reader->arena, &intrinsic->overloads, read.type);
    if (read.type.kind == TYPE_UNKNOWN)
      note_unknown(reader, intrinsic, "type", read.type.name);
    Operand *operand = &operands->items[operands->count++];
    operand->type = read.type;
    operand->name = are_results ? numbered_name(reader, &reader->result_names, "result", i)
                                : numbered_name(reader, &reader->param_names, "arg", i);
  }
}

static bool check_ties(const Reader *reader, const Intrinsic *intrinsic, const Operands *operands) {
  VEC_FOR (operand, operands)
    if (operand->type.kind == TYPE_MATCH &&
        (size_t)operand->type.overload >= intrinsic->overloads.count)
      return DIAG_ERROR(reader->tree->diagnostics, intrinsic->location,
                        "%s ties a type to overload %d, but has %zu overloaded types",
                        intrinsic->name, operand->type.overload, intrinsic->overloads.count);
  return true;
}

static void read_properties(Reader *reader, Intrinsic *intrinsic, TdRecord *record,
                            const TdValue *list, Properties *properties) {
  properties->count = 0;
  for (size_t i = 0; i < td_count(list); ++i)
    VEC_PUSH(reader->scratch, properties, property_of(reader, td_record(td_item(list, i))));
  if (!td_int(td_field(record, "DisableDefaultAttributes"), 1))
    VEC_FOR (property, &reader->defaults)
      VEC_PUSH(reader->scratch, properties, *property);
  VEC_FOR (property, properties)
    if (!(*property)->known)
      note_unknown(reader, intrinsic, "property", (*property)->name);
  const Property *stray =
      apply_properties(reader->arena, &reader->property_lists, intrinsic, properties);
  if (stray && text_starts_with(intrinsic->name, AMDGCN_PREFIX))
    diag_warning(reader->tree->diagnostics, intrinsic->location,
                 "%s has no parameter %" PRId64 ", so its %s on that one is ignored",
                 intrinsic->name, stray->parameter, stray->name);
}

// Null for an empty string too.
static const char *optional_text(Reader *reader, TdRecord *record, const char *field) {
  Slice text = td_slice(td_field(record, field));
  return text.size ? text_copy(reader->arena, text.data, text.size) : NULL;
}

static bool read_names(Reader *reader, Intrinsic *intrinsic, TdRecord *record) {
  Diagnostics *diagnostics = reader->tree->diagnostics;
  const char *stem = text_after(td_name(record), "int_");
  if (!stem)
    return DIAG_ERROR(diagnostics, intrinsic->location,
                      "the name of intrinsic '%s' does not start with 'int_'", td_name(record));
  size_t size = strlen(stem);
  intrinsic->enum_name = text_copy(reader->arena, stem, size);
  intrinsic->name = optional_text(reader, record, "LLVMName");
  if (!intrinsic->name) {
    char *name = arena_alloc(reader->arena, sizeof "llvm." + size);
    char *rest = stpcpy(name, "llvm.");
    for (size_t i = 0; i < size; ++i)
      rest[i] = (char)(stem[i] == '_' ? '.' : stem[i]);
    intrinsic->name = name;
  }
  const Intrinsic *earlier = model_intrinsic(reader->model, intrinsic->name);
  return !earlier || DIAG_ERROR(diagnostics, intrinsic->location, "%s is already defined at %s",
                                intrinsic->name, location_text(reader->scratch, earlier->location));
}

static bool read_intrinsic(Reader *reader, TdRecord *record, Properties *properties) {
  Intrinsic *intrinsic = ARENA_NEW(reader->arena, Intrinsic);
  intrinsic->location = tree_keep_location(reader->tree, td_outermost_location(record));
  if (!read_names(reader, intrinsic, record))
    return false;
  const TdValue *results = record_list(reader, intrinsic, record, "RetTypes");
  const TdValue *params = results ? record_list(reader, intrinsic, record, "ParamTypes") : NULL;
  const TdValue *listed = params ? record_list(reader, intrinsic, record, "IntrProperties") : NULL;
  if (!listed)
    return false;
  read_operands(reader, intrinsic, results, &intrinsic->results);
  read_operands(reader, intrinsic, params, &intrinsic->params);
  read_properties(reader, intrinsic, record, listed, properties);
  const char *prefix = td_string(td_field(record, "TargetPrefix"));
  intrinsic->has_wrong_prefix =
      prefix && text_equal(prefix, "amdgcn") != text_starts_with(intrinsic->name, AMDGCN_PREFIX);
  intrinsic->builtin = optional_text(reader, record, "ClangBuiltinName");
  intrinsic->target_features = optional_text(reader, record, "TargetFeatures");
  model_add_intrinsic(reader->model, intrinsic);
  return check_ties(reader, intrinsic, &intrinsic->results) &&
         check_ties(reader, intrinsic, &intrinsic->params);
}

static bool read_records(Reader *reader, const Tablegen *records) {
  const TdClass *property_class = tablegen_find_class(records, "IntrinsicProperty");
  const TdClass *intrinsic_class = tablegen_find_class(records, "Intrinsic");
  VEC_FOR (record, tablegen_defs(records))
    if (td_derives_from(*record, property_class) && td_int(td_field(*record, "IsDefault"), 0))
      VEC_PUSH(reader->scratch, &reader->defaults, property_of(reader, *record));
  Properties properties = {0};
  VEC_FOR (record, tablegen_defs(records))
    if (td_derives_from(*record, intrinsic_class) && !read_intrinsic(reader, *record, &properties))
      return false;
  model_sort_intrinsics(reader->model);
  reader->model->has_prefixes = true;
  report_unknowns(reader);
  return true;
}

bool read_intrinsics(Tree *tree, Model *model) {
  Reader reader = {
      .tree = tree, .model = model, .arena = model->arena, .scratch = arena_create_large()};
  reader.property_lists.scratch = reader.scratch;
  size_t errors_before = tree->diagnostics->error_count;
  const char *path = tree_find(tree, INTRINSICS_ROOT);
  const Tablegen *records =
      tree_load_tablegen(tree, reader.scratch, path, tree_is_other_targets, NULL);
  bool read = records && read_records(&reader, records);
  arena_destroy(reader.scratch);
  if (read && !model->intrinsics.count)
    diag_error(tree->diagnostics, ((Location){path, 1, 0}),
               "no " AMDGCN_PREFIX "* intrinsic is defined here or in the files included");
  return read && tree->diagnostics->error_count == errors_before;
}
