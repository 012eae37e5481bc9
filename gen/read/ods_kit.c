// Learns what ROCDL's classes make, by making an op of each.
#include "read/ods_reader.h"

#include <string.h>

#define FRAGMENT_GUARD "#define ROCDL_GENERATED_OPS"

// Null for a class that takes anything but a mnemonic and types.
static const char *sample_arguments(const OdsReader *reader, const MlirFacts *facts,
                                    OpClass *class) {
  const Tablegen *records = reader->records;
  Strings types =
      td_required_parameter_types(reader->scratch, tablegen_find_class(records, class->name));
  if (!types.count || !text_equal(types.items[0], "string"))
    return NULL;
  Buffer text = {.arena = reader->scratch};
  buffer_puts(&text, "\"" SAMPLE_MNEMONIC "\"");
  for (size_t i = 1; i < types.count; ++i) {
    const char *marker = text_format(reader->scratch, "I<%zu>", FIRST_MARKER_BITS + i - 1);
    bool is_named = !text_equal(types.items[i], "Type");
    if (is_named && !td_class_derives_from(tablegen_find_class(records, facts->named_scalar),
                                           tablegen_find_class(records, types.items[i])))
      return NULL;
    VEC_PUSH(reader->arena, &class->is_named, is_named);
    if (is_named)
      buffer_printf(&text, ", %s<%s>", facts->named_scalar, marker);
    else
      buffer_printf(&text, ", %s", marker);
  }
  return buffer_text(&text);
}

static void read_class(OdsReader *reader, Tablegen *records, Model *model, const char *name) {
  OpClass class = {.name = ods_keep(reader, name)};
  const char *arguments = sample_arguments(reader, &model->mlir, &class);
  const char *def = text_format(reader->scratch, "SampleOf%s", name);
  size_t errors = reader->tree->diagnostics->error_count;
  if (!arguments || !tablegen_add(records, text_format(reader->scratch, "def %s : %s<%s>;", def,
                                                       name, arguments)))
    return;
  TdRecord *record = tablegen_find_def(records, def);
  if (!text_equal(td_string(td_field(td_record(td_field(record, "opDialect")), "name")),
                  ROCDL_DIALECT))
    return;
  reader->dialect = arena_copy(reader->arena, &(Dialect){.name = ROCDL_DIALECT}, sizeof(Dialect));
  class.has_description = *ods_text(reader, record, "description");
  if (ods_read_op(reader, record) && reader->tree->diagnostics->error_count == errors &&
      (class.sample = dialect_op(reader->dialect, ROCDL_DIALECT "." SAMPLE_MNEMONIC)))
    VEC_PUSH(reader->arena, &model->op_kit.classes, class);
}

static void read_named_type(OdsReader *reader, TdRecord *record, OpKit *kit) {
  TypeSet types = type_set_parse(reader->scratch, ods_text(reader, record, "summary"));
  Type type;
  if (!types.is_loose && type_set_single(&types, &type))
    VEC_PUSH(reader->arena, &kit->types, (NamedType){type, ods_keep(reader, td_name(record))});
}

static void read_names(const OdsReader *reader, TdRecord *op, Model *model) {
  VEC_FOR (name, &model->mlir.upstream_names)
    if (tablegen_find_class(reader->records, *name) || td_has_field(op, *name))
      strings_add_unique(reader->arena, &model->op_kit.names, *name);
}

static void find_fragments(Tree *tree, const Dialect *rocdl, const char *root, OpKit *kit) {
  Strings files = {0};
  VEC_FOR (op, &rocdl->ops)
    if ((*op)->location.file && !text_equal((*op)->location.file, root))
      strings_add_unique(tree->arena, &files, (*op)->location.file);
  Slice text;
  VEC_FOR (file, &files)
    if (tree_read(tree, *file, &text) && strstr(text.data, FRAGMENT_GUARD))
      VEC_PUSH(tree->arena, &kit->fragment_files, *file);
}

static void read_records(OdsReader *reader, Tablegen *records, const char *root, Model *model) {
  VEC_FOR (def, tablegen_defs(records))
    if (td_is_a(*def, "Op"))
      read_names(reader, *def, model);
    else if (td_is_a(*def, "Type") && !td_is_anonymous(*def) &&
             text_equal(td_location(*def).file, root))
      read_named_type(reader, *def, &model->op_kit);
  Strings names = tablegen_class_names(records);
  VEC_FOR (name, &names)
    if (td_class_derives_from(tablegen_find_class(records, *name),
                              tablegen_find_class(records, "Op")))
      read_class(reader, records, model, *name);
}

void read_op_kit(Tree *tree, Model *model) {
  const Dialect *rocdl = model_dialect(model, ROCDL_DIALECT);
  Strings roots = rocdl ? ods_find_roots(tree, ROCDL_DIALECT) : (Strings){0};
  // A class that cannot make our sample is no fault of the tree's, and is merely not used.
  Tree quiet = *tree;
  quiet.diagnostics = &(Diagnostics){.arena = tree->arena};
  VEC_FOR (root, &roots) {
    OdsReader reader = {.tree = &quiet, .arena = model->arena, .scratch = arena_create_large()};
    Tablegen *records = tree_load_tablegen(&quiet, reader.scratch, *root, NULL, NULL);
    reader.records = records;
    if (records)
      read_records(&reader, records, *root, model);
    find_fragments(&quiet, rocdl, *root, &model->op_kit);
    arena_destroy(reader.scratch);
  }
}
