#include "lock/read.h"

#include "back_end/back_end.h"
#include "lock/fields.h"
#include "read/intrinsic_properties.h"
#include "read/ods_reader.h"
#include "support/file.h"

#include <string.h>

enum { WIDEST_INTEGER = 1 << 23 };

const YamlNode *lock_open(Arena *arena, const char *path, Diagnostics *diagnostics) {
  Slice text;
  if (!file_read_or_report(arena, path, &text, diagnostics))
    return NULL;
  const YamlNode *root = yaml_parse(arena, path, text, diagnostics);
  bool valid =
      root && yaml_check_version(root, LOCK_VERSION) &&
      yaml_check_keys(root, "version builder-create intrinsics other-intrinsics builtins "
                            "stated back_end all-dialects dialects helpers passes complete");
  if (valid && !yaml_bool(yaml_get(root, "complete"), false))
    diag_error(diagnostics, location_at_offset(path, text, text.size),
               "the lock file is cut short: its last line, 'complete: true', is missing");
  else if (valid && yaml_require(root, "intrinsics"))
    return root;
  diag_note(diagnostics, NO_LOCATION,
            "%s was read as a lock file, which `rocdl-bindgen lock` writes", path);
  return NULL;
}

static int64_t read_integer(const YamlNode *node) {
  return yaml_int(node, INT64_MIN, INT64_MAX, 0);
}

static Intervals read_range(Arena *arena, const YamlNode *node) {
  Intervals range = {0};
  YamlNodes items = yaml_items(node);
  VEC_FOR (item, &items) {
    YamlNodes ends = yaml_items(*item);
    if (ends.count == 2)
      VEC_PUSH(arena, &range, (Interval){read_integer(ends.items[0]), read_integer(ends.items[1])});
    else
      yaml_error(*item, "expected [least, most]");
  }
  return range;
}

static NameGroups read_name_groups(Arena *arena, const YamlNode *node) {
  NameGroups groups = {0};
  YamlNodes items = yaml_items(node);
  VEC_FOR (item, &items)
    VEC_PUSH(arena, &groups, yaml_strings(*item));
  return groups;
}

static const LockField *find_field(const LockField *fields, const char *key) {
  while (fields->key && !text_equal(fields->key, key))
    ++fields;
  return fields->key ? fields : NULL;
}

static const char *keys_of(Arena *arena, const LockField *fields, const char *others) {
  Buffer keys = {.arena = arena};
  for (; fields->key; ++fields)
    buffer_printf(&keys, "%s ", fields->key);
  buffer_puts(&keys, others);
  return buffer_text(&keys);
}

// `others` are the keys that the caller reads itself.
static void read_fields(Arena *arena, const YamlNode *map, const LockField *fields,
                        const char *others, void *record) {
  yaml_check_keys(map, keys_of(arena, fields, others));
  for (const LockField *field = fields; field->key; ++field) {
    void *place = (char *)record + field->offset;
    const YamlNode *node = yaml_get(map, field->key);
    switch (field->kind) {
    case FIELD_FLAG:
      *(bool *)place = yaml_bool(node, false);
      break;
    case FIELD_WIDTH:
      *(int *)place = (int)yaml_int(node, 0, WIDEST_INTEGER, 0);
      break;
    case FIELD_TEXT:
    case FIELD_OPTIONAL_TEXT:
      *(const char **)place = yaml_string(node, field->kind == FIELD_TEXT ? "" : NULL);
      break;
    case FIELD_NAMES:
      *(Strings *)place = yaml_strings(node);
      break;
    case FIELD_NAME_GROUPS:
      *(NameGroups *)place = read_name_groups(arena, node);
      break;
    case FIELD_RANGE:
      *(Intervals *)place = read_range(arena, node);
      break;
    }
  }
}

static Location location_of(const YamlNode *entry) {
  return (Location){entry->key->location.file, entry->key->location.line, 0};
}

static Type read_type(Arena *arena, const YamlNode *node) {
  const char *text = yaml_string(node, "unknown");
  Type type;
  if (type_parse(arena, text, &type))
    return type;
  yaml_error(node, "expected a type, found '%s'", text);
  return (Type){0};
}

static Operands read_operands(Arena *arena, const YamlNode *list, const char *stem) {
  Operands operands = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    const YamlNode *details = (*item)->kind == YAML_KIND_MAP ? *item : NULL;
    const YamlNode *default_value = yaml_get(details, "default");
    Operand operand = {.type = read_type(arena, details ? yaml_require(details, "type") : *item),
                       .has_default = default_value != NULL,
                       .default_value = read_integer(default_value),
                       .name = yaml_string(yaml_get(details, "name"),
                                           text_format(arena, "%s%zu", stem, operands.count))};
    if (details)
      read_fields(arena, details, lock_operand_fields, "type name default", &operand);
    VEC_PUSH(arena, &operands, operand);
  }
  return operands;
}

// An operand takes the next overload if it is overloaded, or if `listed` has its type there.
static void number_overloads(Arena *arena, Intrinsic *intrinsic, Operands *operands,
                             const YamlNodes *listed) {
  VEC_FOR (operand, operands) {
    size_t next = intrinsic->overloads.count;
    if (operand->type.kind == TYPE_OVERLOADED)
      operand->type.overload = (int)next;
    else if (next >= listed->count ||
             !type_equal(operand->type, read_type(arena, listed->items[next])))
      continue;
    VEC_PUSH(arena, &intrinsic->overloads, operand->type);
  }
}

static void check_ties(const YamlNode *entry, const Intrinsic *intrinsic,
                       const Operands *operands) {
  VEC_FOR (operand, operands)
    if (operand->type.kind == TYPE_MATCH &&
        (size_t)operand->type.overload >= intrinsic->overloads.count)
      yaml_error(entry->key, "%s has no overload %d", intrinsic->name, operand->type.overload);
}

static void read_memory(Arena *arena, const YamlNode *list, MemoryEffects *memory) {
  YamlNodes words = yaml_items(list);
  VEC_FOR (word, &words) {
    const LockField *field = find_field(lock_memory_fields, yaml_string(*word, ""));
    if (field)
      *(bool *)((char *)memory + field->offset) = true;
    else
      yaml_error(*word, "expected one of: %s", keys_of(arena, lock_memory_fields, ""));
  }
}

static void read_intrinsic(const YamlNode *entry, Model *model) {
  Arena *arena = model->arena;
  const char *name = entry->key->text;
  const char *stem = text_after(name, "llvm.");
  if (!stem || model_intrinsic(model, name)) {
    yaml_error(entry->key, "'%s' %s", name, stem ? "is listed twice" : "is no intrinsic's name");
    return;
  }
  Intrinsic *intrinsic = ARENA_NEW(arena, Intrinsic);
  *intrinsic = (Intrinsic){
      .name = name,
      .enum_name = yaml_string(yaml_get(entry, "enum"), text_replace(arena, stem, ".", "_")),
      .location = location_of(entry),
      .results = read_operands(arena, yaml_get(entry, "results"), "result"),
      .params = read_operands(arena, yaml_get(entry, "params"), "arg")};
  read_fields(arena, entry, lock_intrinsic_fields, "enum results params overloads memory",
              intrinsic);
  read_memory(arena, yaml_get(entry, "memory"), &intrinsic->memory);
  set_flags_from_properties(intrinsic);
  YamlNodes listed = yaml_items(yaml_get(entry, "overloads"));
  number_overloads(arena, intrinsic, &intrinsic->results, &listed);
  number_overloads(arena, intrinsic, &intrinsic->params, &listed);
  check_ties(entry, intrinsic, &intrinsic->results);
  check_ties(entry, intrinsic, &intrinsic->params);
  model_add_intrinsic(model, intrinsic);
}

// Stops at the first entry with an error, since the same one may be in thousands.
static bool read_section(const YamlNode *lock, const char *key, Model *model,
                         void (*read_entry)(const YamlNode *entry, Model *model)) {
  YamlNodes entries = yaml_entries(yaml_get(lock, key));
  for (size_t i = 0; i < entries.count && !yaml_failed(lock); ++i)
    read_entry(entries.items[i], model);
  return !yaml_failed(lock);
}

bool lock_read_intrinsics(const YamlNode *lock, Model *model) {
  bool read = read_section(lock, "intrinsics", model, read_intrinsic) &&
              read_section(lock, "other-intrinsics", model, read_intrinsic);
  model_sort_intrinsics(model);
  return read;
}

static void read_chip(const YamlNode *entry, Model *model) {
  StatedChip chip = {.name = entry->key->text};
  read_fields(model->arena, entry, lock_chip_fields, "", &chip);
  VEC_PUSH(model->arena, &model->stated.chips, chip);
}

bool lock_read_stated(const YamlNode *lock, Model *model) {
  const YamlNode *stated = yaml_get(lock, "stated");
  if (!stated)
    return true;
  read_fields(model->arena, stated, lock_stated_fields, "chips", &model->stated);
  return read_section(stated, "chips", model, read_chip);
}

bool lock_read_back_end(const YamlNode *lock, Model *model) {
  const YamlNode *node = yaml_get(lock, "back_end");
  if (node && node->kind == YAML_KIND_SCALAR)
    model->back_ends.is_unread = yaml_choice(node, "unread", -1) == 0;
  else
    model->back_ends.own = back_end_parse(model->arena, node);
  return !yaml_failed(lock);
}

static void read_builtin(const YamlNode *entry, Model *model) {
  Builtin *builtin = ARENA_NEW(model->arena, Builtin);
  *builtin = (Builtin){.name = entry->key->text, .location = location_of(entry)};
  read_fields(model->arena, entry, lock_builtin_fields, "prototype holds", builtin);
  const char *text = yaml_string(yaml_require(entry, "prototype"), "");
  const char *problem = *text ? prototype_parse(model->arena, text, &builtin->prototype) : NULL;
  if (problem)
    yaml_error(entry, "%s", problem);
  builtin->prototype_holds = *text && yaml_bool(yaml_get(entry, "holds"), true);
  model_add_builtin(model, builtin);
}

bool lock_read_builtins(const YamlNode *lock, Model *model) {
  bool read = read_section(lock, "builtins", model, read_builtin);
  model_sort_builtins(model);
  model->has_builtins = model->builtins.count > 0;
  return read;
}

// Version 1 gives an enum's mnemonic only in the dialect that defines it.
static const char *lent_mnemonic(const YamlNode *lock, const char *name) {
  YamlNodes dialects = yaml_entries(yaml_get(lock, "dialects"));
  VEC_FOR (dialect, &dialects) {
    const YamlNode *mnemonic = yaml_get(yaml_get(yaml_get(*dialect, "enums"), name), "mnemonic");
    if (mnemonic)
      return yaml_string(mnemonic, NULL);
  }
  return NULL;
}

static void read_enum(Arena *arena, const YamlNode *lock, const YamlNode *entry, Dialect *dialect,
                      Map *enums) {
  OpEnum *enumeration = ARENA_NEW(arena, OpEnum);
  enumeration->name = entry->key->text;
  read_fields(arena, entry, lock_enum_fields, "borrowed cases", enumeration);
  YamlNodes cases = yaml_items(yaml_get(entry, "cases"));
  VEC_FOR (item, &cases)
    if (yaml_check_keys(*item, "symbol keyword value"))
      VEC_PUSH(arena, &enumeration->cases,
               (EnumCase){yaml_string(yaml_require(*item, "symbol"), ""),
                          yaml_string(yaml_require(*item, "keyword"), ""),
                          read_integer(yaml_require(*item, "value"))});
  if (!yaml_bool(yaml_get(entry, "borrowed"), false)) {
    enumeration->cpp_namespace = dialect->cpp_namespace;
    VEC_PUSH(arena, &dialect->enums, enumeration);
  } else if (!enumeration->format && !enumeration->mnemonic) {
    enumeration->mnemonic = lent_mnemonic(lock, enumeration->name);
  }
  map_put(arena, enums, enumeration->name, enumeration);
}

static OpValues read_values(Arena *arena, const YamlNode *list, const Map *enums) {
  OpValues values = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    OpValue value = {0};
    read_fields(arena, *item, lock_value_fields, "enums", &value);
    if (!value.is_attribute)
      value.types = type_set_parse(arena, value.description);
    Strings names = yaml_strings(yaml_get(*item, "enums"));
    VEC_FOR (name, &names)
      if (map_get(enums, *name))
        VEC_PUSH(arena, &value.enums, map_get(enums, *name));
      else
        yaml_error(*item, "the dialect lists no enum '%s'", *name);
    VEC_PUSH(arena, &values, value);
  }
  return values;
}

static void read_op(OdsReader *reader, const YamlNode *entry) {
  Arena *arena = reader->arena;
  Dialect *dialect = reader->dialect;
  const char *mnemonic = text_after(entry->key->text, dialect->name);
  if (!mnemonic || *mnemonic != '.')
    yaml_error(entry->key, "'%s' is no op of the dialect %s", entry->key->text, dialect->name);
  Op *op = ARENA_NEW(arena, Op);
  *op = (Op){.name = entry->key->text,
             .cpp_namespace = yaml_string(yaml_get(entry, "namespace"), dialect->cpp_namespace),
             .location = location_of(entry),
             .arguments = read_values(arena, yaml_get(entry, "arguments"), &reader->enums),
             .results = read_values(arena, yaml_get(entry, "results"), &reader->enums)};
  read_fields(arena, entry, lock_op_fields, "namespace arguments results", op);
  op->is_from_first_lock = reader->is_from_first_lock;
  // Version 1 does not say so, but `prop-dict` came to these dialects with strict properties.
  op->is_strict |=
      reader->is_from_first_lock && op->assembly_format && strstr(op->assembly_format, "prop-dict");
  if (op->llvm_builder)
    ods_read_builder(reader, op);
  dialect_add_op(arena, dialect, op);
}

bool lock_read_dialect(const YamlNode *lock, Model *model, const char *name) {
  const YamlNode *entry = yaml_get(yaml_get(lock, "dialects"), name);
  if (!entry || model_dialect(model, name))
    return true;
  Arena *arena = model->arena;
  Dialect *dialect = ARENA_NEW(arena, Dialect);
  *dialect = (Dialect){.name = name, .location = location_of(entry)};
  read_fields(arena, entry, lock_dialect_fields, "enums ops", dialect);
  OdsReader reader = {.arena = arena,
                      .scratch = arena_create(),
                      .dialect = dialect,
                      .is_from_first_lock = yaml_check_version(lock, LOCK_VERSION) == 1};
  YamlNodes enums = yaml_entries(yaml_get(entry, "enums"));
  VEC_FOR (enumeration, &enums)
    read_enum(arena, lock, *enumeration, dialect, &reader.enums);
  YamlNodes ops = yaml_entries(yaml_get(entry, "ops"));
  for (size_t i = 0; i < ops.count && !yaml_failed(lock); ++i)
    read_op(&reader, ops.items[i]);
  arena_destroy(reader.scratch);
  dialect_sort_ops(dialect);
  VEC_PUSH(arena, &model->dialects, dialect);
  return !yaml_failed(lock);
}

bool lock_read_dialects(const YamlNode *lock, Model *model, const Strings *names) {
  VEC_FOR (name, names)
    if (!lock_read_dialect(lock, model, *name))
      return false;
  if (!strings_contain(names, ALL_DIALECTS))
    return true;
  model->all_dialects = yaml_strings(yaml_get(lock, "all-dialects"));
  YamlNodes entries = yaml_entries(yaml_get(lock, "dialects"));
  VEC_FOR (entry, &entries)
    if (!lock_read_dialect(lock, model, (*entry)->key->text))
      return false;
  return !yaml_failed(lock);
}

Strings lock_dialect_names(Arena *arena, const char *path) {
  YamlNodes dialects =
      yaml_entries(yaml_get(lock_open(arena, path, &(Diagnostics){.arena = arena}), "dialects"));
  Strings names = {0};
  VEC_FOR (dialect, &dialects)
    VEC_PUSH(arena, &names, (*dialect)->key->text);
  return names;
}

bool lock_has_all_dialects(Arena *arena, const char *path) {
  return yaml_get(lock_open(arena, path, &(Diagnostics){.arena = arena}), "all-dialects");
}

bool lock_read_builder_create(const YamlNode *lock, Model *model) {
  model->builder_create = (BuilderCreate)yaml_choice(
      yaml_get(lock, "builder-create"), "unknown current deprecated removed", CREATE_UNKNOWN);
  return !yaml_failed(lock);
}

bool lock_read_declarations(Arena *arena, const YamlNode *lock, const char *key,
                            Declarations *declarations) {
  YamlNodes items = yaml_items(yaml_get(lock, key));
  for (size_t i = 0; i < items.count && !yaml_failed(lock); ++i) {
    const YamlNode *item = items.items[i];
    Declaration declaration = {
        (DeclarationKind)yaml_choice(yaml_require(item, "kind"), DECLARATION_KINDS, 0),
        .location = {item->location.file, item->location.line, 0}};
    read_fields(arena, item, lock_declaration_fields, "kind", &declaration);
    VEC_PUSH(arena, declarations, declaration);
  }
  return !yaml_failed(lock);
}
