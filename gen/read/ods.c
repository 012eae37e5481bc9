#include "read/cpp_text.h"
#include "read/ods_reader.h"

#include <ctype.h>
#include <string.h>

static TdRecord *find_dialect(const Tablegen *records, const char *name) {
  const TdClass *dialect_class = tablegen_find_class(records, "Dialect");
  VEC_FOR (record, tablegen_defs(records))
    if (td_derives_from(*record, dialect_class) &&
        text_equal(td_string(td_field(*record, "name")), name))
      return *record;
  return NULL;
}

static const char *whole_name(OdsReader *reader, const char *mnemonic) {
  return text_format(reader->arena, "%s.%s", reader->dialect->name, mnemonic);
}

// Older dialects name these attributes only in strings of their C++.
static void read_discardable_names(OdsReader *reader, TdRecord *record) {
  Strings *names = &reader->dialect->discardable_names;
  const TdValue *declared = td_field(record, "discardableAttrs");
  for (size_t i = 0; i < td_count(declared); ++i)
    if (td_dag_argument_name(declared, i))
      strings_add_unique(reader->arena, names,
                         whole_name(reader, td_dag_argument_name(declared, i)));
  const char *opening = text_format(reader->scratch, "\"%s.", reader->dialect->name);
  const char *code = td_string(td_field(record, "extraClassDeclaration"));
  while (code && (code = strstr(code, opening))) {
    code += strlen(opening);
    size_t size = word_size(code);
    if (size && code[size] == '"')
      strings_add_unique(reader->arena, names,
                         whole_name(reader, text_copy(reader->scratch, code, size)));
  }
}

static void add_cpp_name(OdsReader *reader, const char *name) {
  if (*name)
    strings_add_unique(reader->arena, &reader->dialect->cpp_names, name);
}

static void read_dialect_record(OdsReader *reader, TdRecord *record) {
  reader->dialect->cpp_namespace = ods_text(reader, record, "cppNamespace");
  reader->dialect->location = tree_keep_location(reader->tree, td_location(record));
  add_cpp_name(reader, text_replace(reader->arena, td_name(record), "_", ""));
  read_discardable_names(reader, record);
}

// mlir-tblgen drops what comes before the first underscore.
static const char *class_name(OdsReader *reader, TdRecord *record) {
  const char *name = td_name(record), *underscore = strchr(name, '_');
  return ods_keep(reader,
                  underscore && underscore != name && underscore[1] ? underscore + 1 : name);
}

static const char *ods_class(OdsReader *reader, TdRecord *record) {
  for (size_t i = td_superclass_count(record); i--;) {
    const char *name = td_superclass_name(record, i);
    if (!text_equal(name, "Arguments") && !text_equal(name, "Results"))
      return ods_keep(reader, name);
  }
  return "";
}

static bool names_argument(const TdValue *dag, const char *name) {
  for (size_t i = 0; i < td_count(dag); ++i)
    if (text_equal(td_dag_argument_name(dag, i), name))
      return true;
  return false;
}

static void add_if_stray(OdsReader *reader, TdRecord *record, Op *op, const char *name) {
  if (op_value_index(&op->arguments, name) < 0 && op_value_index(&op->results, name) < 0 &&
      !names_argument(td_field(record, "regions"), name) &&
      !names_argument(td_field(record, "successors"), name))
    strings_add_unique(reader->arena, &op->stray_names, ods_keep(reader, name));
}

// `$$` is a dollar sign, and `$_name` is mlir-tblgen's own.
static void add_stray_variables(OdsReader *reader, TdRecord *record, Op *op, const char *text) {
  while (text && (text = strchr(text, '$'))) {
    bool is_variable = isalpha((unsigned char)text[1]);
    text += text[1] == '$' ? 2 : 1;
    if (is_variable)
      add_if_stray(reader, record, op, text_copy(reader->scratch, text, word_size(text)));
  }
}

static void read_stray_names(OdsReader *reader, TdRecord *record, Op *op) {
  add_stray_variables(reader, record, op, op->llvm_builder);
  add_stray_variables(reader, record, op, op->assembly_format);
  VEC_FOR (names, &op->same_types)
    VEC_FOR (name, names)
      add_if_stray(reader, record, op, *name);
}

// parameter = "type" | CArg<"type", "default">
static void read_custom_builders(OdsReader *reader, TdRecord *record, Op *op) {
  op->has_only_custom_builders = td_int(td_field(record, "skipDefaultBuilders"), 0);
  const TdValue *builders = td_field(record, "builders");
  for (size_t i = 0; i < td_count(builders); ++i) {
    const TdValue *parameters = td_field(td_record(td_item(builders, i)), "dagParams");
    Strings types = {0};
    for (size_t j = 0; j < td_count(parameters); ++j) {
      TdRecord *detailed = td_record(td_item(parameters, j));
      const char *type = td_string(detailed ? td_field(detailed, "type") : td_item(parameters, j));
      const char *value = ods_text(reader, detailed, "defaultValue");
      VEC_PUSH(reader->arena, &types,
               ods_keep(reader, text_format(reader->scratch, "%s%s%s", type ? type : "",
                                            *value ? " = " : "", value)));
    }
    VEC_PUSH(reader->arena, &op->custom_builders, types);
  }
}

bool ods_read_op(OdsReader *reader, TdRecord *record) {
  Op *op = ARENA_NEW(reader->arena, Op);
  op->name = whole_name(reader, ods_text(reader, record, "opName"));
  op->cpp_class = class_name(reader, record);
  op->location = tree_keep_location(reader->tree, td_outermost_location(record));
  const Op *earlier = dialect_op(reader->dialect, op->name);
  // Two roots may include one file.
  if (earlier && text_equal(earlier->cpp_class, op->cpp_class))
    return true;
  if (earlier)
    return DIAG_ERROR(reader->tree->diagnostics, op->location, "%s is already defined at %s",
                      op->name, location_text(reader->scratch, earlier->location));
  op->cpp_namespace = ods_text(reader, record, "cppNamespace");
  op->summary = ods_text(reader, record, "summary");
  op->ods_class = ods_class(reader, record);
  const char *format = td_string(td_field(record, "assemblyFormat"));
  op->assembly_format = format ? text_single_spaced(reader->arena, format) : NULL;
  op->has_custom_format = !format && td_int(td_field(record, "hasCustomAssemblyFormat"), 0);
  op->is_strict = td_int(
      td_field(td_record(td_field(record, "opDialect")), "useStrictPropertiesInAssemblyFormat"), 0);
  op->prints_own_properties = td_int(td_field(record, "hasCustomPropertiesPrinter"), 0);
  op->has_verifier = td_int(td_field(record, "hasVerifier"), 0);
  if (!ods_read_values(reader, record, op))
    return false;
  ods_read_traits(reader, record, op);
  ods_read_inference(reader, record, op);
  read_custom_builders(reader, record, op);
  Slice builder = td_slice(td_field(record, "llvmBuilder"));
  if (builder.size) {
    op->llvm_builder = cpp_compact(reader->arena, builder);
    ods_read_builder(reader, op);
  }
  read_stray_names(reader, record, op);
  dialect_add_op(reader->arena, reader->dialect, op);
  return true;
}

static void read_attribute_or_type(OdsReader *reader, TdRecord *record) {
  Dialect *dialect = reader->dialect;
  const char *mnemonic = ods_text(reader, record, "mnemonic");
  if (*mnemonic)
    strings_add_unique(reader->arena,
                       td_is_a(record, "AttrDef") ? &dialect->attribute_names
                                                  : &dialect->type_names,
                       whole_name(reader, mnemonic));
  add_cpp_name(reader, ods_text(reader, record, "cppClassName"));
  ods_read_enum_attribute(reader, record);
}

static bool is_in_namespace(const OdsReader *reader, TdRecord *record) {
  return text_equal(td_string(td_field(record, "cppNamespace")), reader->dialect->cpp_namespace);
}

static void read_enum(OdsReader *reader, TdRecord *record) {
  const OpEnum *enumeration = ods_read_enum(reader, record);
  if (strings_contain(&reader->dialect->cpp_names, enumeration->name))
    return;
  VEC_PUSH(reader->arena, &reader->dialect->enums, enumeration);
  add_cpp_name(reader, enumeration->name);
  add_cpp_name(reader, ods_text(reader, record, "stringToSymbolFnName"));
  add_cpp_name(reader, ods_text(reader, record, "symbolToStringFnName"));
  if (td_int(td_field(record, "genSpecializedAttr"), 0))
    add_cpp_name(reader, ods_text(reader, record, "specializedAttrClassName"));
}

static bool read_records(OdsReader *reader, TdRecord *dialect) {
  const TdClass *op_class = tablegen_find_class(reader->records, "Op");
  const TdClass *definition_class = tablegen_find_class(reader->records, "AttrOrTypeDef");
  const TdClass *interface_class = tablegen_find_class(reader->records, "Interface");
  const TdClass *enum_class = tablegen_find_class(reader->records, "EnumInfo");
  if (!enum_class)
    enum_class = tablegen_find_class(reader->records, "EnumAttrInfo");
  read_dialect_record(reader, dialect);
  VEC_FOR (def, tablegen_defs(reader->records)) {
    TdRecord *record = *def;
    if (td_derives_from(record, op_class)) {
      if (td_record(td_field(record, "opDialect")) == dialect && !ods_read_op(reader, record))
        return false;
    } else if (td_derives_from(record, definition_class)) {
      if (td_record(td_field(record, "dialect")) == dialect)
        read_attribute_or_type(reader, record);
    } else if (td_derives_from(record, enum_class) && is_in_namespace(reader, record)) {
      read_enum(reader, record);
    } else if (td_derives_from(record, interface_class) && is_in_namespace(reader, record)) {
      add_cpp_name(reader, ods_text(reader, record, "cppInterfaceName"));
    }
  }
  return true;
}

static bool read_root(Tree *tree, Arena *arena, Dialect *dialect, const char *path) {
  OdsReader reader = {
      .tree = tree, .arena = arena, .scratch = arena_create_large(), .dialect = dialect};
  reader.records = tree_load_tablegen(tree, reader.scratch, path, NULL, NULL);
  TdRecord *record = reader.records ? find_dialect(reader.records, dialect->name) : NULL;
  if (reader.records && !record)
    diag_error(tree->diagnostics, ((Location){path, 1, 0}),
               "the dialect '%s' is not defined here or in the files included", dialect->name);
  bool read = record && read_records(&reader, record);
  arena_destroy(reader.scratch);
  return read;
}

static int compare_enums(const void *left, const void *right) {
  return strcmp((*(const OpEnum *const *)left)->name, (*(const OpEnum *const *)right)->name);
}

static bool read_dialect(Tree *tree, Model *model, const OdsIndex *index, const char *name) {
  if (model_dialect(model, name))
    return true;
  size_t errors_before = tree->diagnostics->error_count;
  Strings roots = ods_find_roots(tree, name);
  ods_add_extensions(tree->arena, index, name, &roots);
  Dialect *dialect = ARENA_NEW(model->arena, Dialect);
  dialect->name = name;
  VEC_FOR (root, &roots)
    if (!read_root(tree, model->arena, dialect, *root))
      return false;
  dialect_sort_ops(dialect);
  VEC_SORT(&dialect->enums, compare_enums);
  strings_sort(&dialect->attribute_names);
  strings_sort(&dialect->type_names);
  strings_sort(&dialect->discardable_names);
  strings_sort(&dialect->cpp_names);
  bool is_read = tree->diagnostics->error_count == errors_before;
  if (roots.count && is_read)
    VEC_PUSH(model->arena, &model->dialects, dialect);
  return is_read;
}

// In a checkout, a few dialects include files that only a build makes.
static void read_if_whole(Tree *tree, Model *model, const OdsIndex *index, const char *name) {
  Diagnostics *diagnostics = tree->diagnostics, faults = {.arena = tree->arena};
  tree->diagnostics = &faults;
  if (!read_dialect(tree, model, index, name) && faults.list.count)
    diag_warning(diagnostics, faults.list.items->location, "the dialect %s is skipped: %s", name,
                 faults.list.items->message);
  tree->diagnostics = diagnostics;
}

static void read_indexed(Tree *tree, Model *model, const OdsIndex *index, const Strings *names) {
  VEC_FOR (dialect, &index->dialects)
    strings_add_unique(model->arena, &model->all_dialects, dialect->name);
  strings_sort(&model->all_dialects);
  VEC_FOR (name, &model->all_dialects)
    if (strings_contain(names, *name) || strings_contain(names, ALL_DIALECTS))
      read_if_whole(tree, model, index, *name);
}

void read_some_dialects(Tree *tree, Model *model, const Strings *names) {
  Arena *scratch = arena_create();
  OdsIndex index = ods_index(tree, scratch);
  read_indexed(tree, model, &index, names);
  arena_destroy(scratch);
}

bool read_dialects(Tree *tree, Model *model, const Strings *names) {
  Arena *scratch = arena_create();
  OdsIndex index = {0};
  bool is_read = true;
  VEC_FOR (name, names) {
    // Nothing extends these two, and most runs read no other.
    if (!index.files.count && !text_equal(*name, ROCDL_DIALECT) &&
        !text_equal(*name, AMDGPU_DIALECT))
      index = ods_index(tree, scratch);
    is_read =
        is_read && (text_equal(*name, ALL_DIALECTS) || read_dialect(tree, model, &index, *name));
  }
  if (is_read && strings_contain(names, ALL_DIALECTS))
    read_indexed(tree, model, &index, names);
  arena_destroy(scratch);
  return is_read;
}
