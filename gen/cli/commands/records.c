// `records`: prints evaluated TableGen records in the JSON of `llvm-tblgen --dump-json`.
#include "cli/cli.h"
#include "support/file.h"
#include "tablegen/tablegen.h"

#include <stdio.h>
#include <string.h>

static json_t *value_json(Arena *arena, const TdValue *value);

static json_t *items_json(Arena *arena, const TdValue *value) {
  json_t *items = json_array();
  for (size_t i = 0; i < td_count(value); ++i) {
    json_t *item = value_json(arena, td_item(value, i));
    if (td_kind(value) == TD_DAG)
      item = json_pack("[oo]", item, json_text(td_dag_argument_name(value, i)));
    json_push(items, item);
  }
  return items;
}

static json_t *described_json(Arena *arena, const TdValue *value) {
  const char *printable = td_print(arena, value);
  json_t *object = json_object();
  const char *kind = "complex";
  if (td_kind(value) == TD_RECORD) {
    kind = "def";
    json_put_text(object, "def", printable);
  } else if (td_kind(value) == TD_VARIABLE) {
    kind = "var";
    json_put_text(object, "var", printable);
  } else if (td_kind(value) == TD_VARIABLE_BIT) {
    kind = "varbit";
    json_put_text(object, "var", td_print(arena, td_item(value, 0)));
    json_put_int(object, "index", (int64_t)td_bit_index(value));
  } else if (td_kind(value) == TD_DAG) {
    kind = "dag";
    json_put(object, "operator", value_json(arena, td_dag_operator(value)));
    if (td_dag_operator_name(value))
      json_put_text(object, "name", td_dag_operator_name(value));
    json_put(object, "args", items_json(arena, value));
  }
  json_put_text(object, "kind", kind);
  json_put_text(object, "printable", printable);
  return object;
}

static json_t *value_json(Arena *arena, const TdValue *value) {
  switch (td_kind(value)) {
  case TD_UNSET:
    return json_null();
  case TD_BIT:
  case TD_INT:
    return json_integer(td_int(value, 0));
  case TD_STRING:
    return json_slice(td_slice(value));
  case TD_BITS:
  case TD_LIST:
    return items_json(arena, value);
  default:
    return described_json(arena, value);
  }
}

static json_t *record_json(Arena *arena, TdRecord *record) {
  json_t *object = json_object();
  json_put_text(object, "!name", td_name(record));
  json_put_bool(object, "!anonymous", td_is_anonymous(record));
  json_t *superclasses = json_put(object, "!superclasses", json_array());
  for (size_t i = 0; i < td_superclass_count(record); ++i)
    json_push(superclasses, json_text(td_superclass_name(record, i)));
  json_t *places = json_put(object, "!locs", json_array());
  TdLocations locations = td_locations(record);
  VEC_FOR (location, &locations)
    json_push(places,
              json_text(text_format(arena, "%s:%d", path_base(location->file), location->line)));
  json_t *marked = json_put(object, "!fields", json_array());
  for (size_t i = 0; i < td_field_count(record); ++i) {
    const char *name = td_field_name(record, i);
    const TdValue *value;
    td_try_field(record, name, &value);
    json_put(object, name, value_json(arena, value));
    if (td_field_is_marked(record, i))
      json_push(marked, json_text(name));
  }
  return object;
}

static json_t *instances_json(const Tablegen *tablegen, const TdRecords *records) {
  json_t *by_class = json_object();
  Strings classes = tablegen_class_names(tablegen);
  VEC_FOR (class, &classes)
    json_put(by_class, *class, json_array());
  VEC_FOR (record, records) {
    json_t *name = json_text(td_name(*record));
    for (size_t i = 0; i < td_superclass_count(*record); ++i)
      json_array_append(json_object_get(by_class, td_superclass_name(*record, i)), name);
    json_decref(name);
  }
  return by_class;
}

// One member a line, so that the whole document is never in memory.
static void print_member(const char *before, const char *key, json_t *value) {
  json_t *member = json_object();
  json_t *name = json_text(key);
  json_put(member, json_string_value(name), value);
  fputs(before, stdout);
  json_dumpf(member, stdout, JSON_COMPACT | JSON_SORT_KEYS | JSON_EMBED);
  json_decref(name);
  json_decref(member);
}

static int compare_names(const void *left, const void *right) {
  return strcmp(td_name(*(TdRecord *const *)left), td_name(*(TdRecord *const *)right));
}

static void print_records(Arena *arena, const Tablegen *tablegen) {
  TdRecords records = {0};
  VEC_FOR (record, tablegen_defs(tablegen))
    VEC_PUSH(arena, &records, *record);
  VEC_FOR (record, tablegen_instances(tablegen))
    VEC_PUSH(arena, &records, *record);
  VEC_SORT(&records, compare_names);
  print_member("{", "!instanceof", instances_json(tablegen, &records));
  print_member(",\n", "!tablegen_json_version", json_integer(1));
  VEC_FOR (record, &records) {
    Arena *scratch = arena_create();
    print_member(",\n", td_name(*record), record_json(scratch, *record));
    arena_destroy(scratch);
  }
  puts("}");
}

static ExitStatus run(Invocation *invocation) {
  TablegenOptions options = {.include_directories = cli_values(invocation, "include"),
                             .defines = cli_values(invocation, "define"),
                             .force_everything = true};
  const Tablegen *tablegen = tablegen_load(invocation->arena, invocation->operands.items[0],
                                           &options, invocation->diagnostics);
  if (!tablegen)
    return EXIT_CANNOT_RUN;
  print_records(invocation->arena, tablegen);
  return EXIT_FINE;
}

static const Option options[] = {
    {"include", 'I', "DIR", NULL, "Look for included files here too; may be repeated"},
    {"define", 'D', "NAME", NULL, "Define a macro for #ifdef; may be repeated"},
    {0},
};

const Command command_records = {
    .name = "records",
    .summary = "Print the evaluated records of a TableGen file as JSON",
    .operands = "FILE.td",
    .least_operands = 1,
    .most_operands = 1,
    .description = "Evaluates any TableGen file, with no LLVM program, and prints its records in "
                   "the JSON of `llvm-tblgen --dump-json`.",
    .example = "rocdl-bindgen records llvm/include/llvm/IR/Intrinsics.td -I llvm/include",
    .options = options,
    .run = run,
};
