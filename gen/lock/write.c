#include "lock/write.h"

#include "back_end/back_end.h"
#include "lock/fields.h"
#include "support/file_batch.h"
#include "support/json.h"
#include "support/yaml.h"

#include <inttypes.h>
#include <string.h>

enum { INDENT = 2, FLOW = -1 };

// A YAML map that is being written: a line for each key, or with FLOW all on one line.
typedef struct {
  Buffer *text;
  int depth;
  size_t count;
} Writer;

// YAML cannot hold bytes that are not UTF-8.
static void write_text(Buffer *text, const char *value) {
  json_t *valid = json_text(value);
  yaml_write_scalar(text, json_string_value(valid));
  json_decref(valid);
}

static void write_key(Writer *map, const char *key) {
  if (map->depth == FLOW)
    buffer_puts(map->text, map->count ? ", " : "");
  else
    buffer_printf(map->text, "\n%*s", map->depth * INDENT, "");
  ++map->count;
  write_text(map->text, key);
  buffer_putc(map->text, ':');
}

// Returns the text, ready for the value.
static Buffer *value_of(Writer *map, const char *key) {
  write_key(map, key);
  buffer_putc(map->text, ' ');
  return map->text;
}

static Writer open_block(Writer *map, const char *key) {
  write_key(map, key);
  return (Writer){map->text, map->depth + 1, 0};
}

static Writer open_flow(Buffer *text) {
  buffer_putc(text, '{');
  return (Writer){text, FLOW, 0};
}

static void write_names(Buffer *text, const Strings *names) {
  buffer_putc(text, '[');
  VEC_FOR (name, names) {
    buffer_puts(text, name == names->items ? "" : ", ");
    write_text(text, *name);
  }
  buffer_putc(text, ']');
}

static void write_name_groups(Writer *map, const char *key, const NameGroups *groups) {
  VEC_FOR (group, groups) {
    buffer_puts(group == groups->items ? value_of(map, key) : map->text,
                group == groups->items ? "[" : ", ");
    write_names(map->text, group);
  }
  buffer_puts(map->text, groups->count ? "]" : "");
}

static void write_range(Writer *map, const char *key, const Intervals *range) {
  VEC_FOR (interval, range)
    buffer_printf(interval == range->items ? value_of(map, key) : map->text,
                  "%s[%" PRId64 ", %" PRId64 "]", interval == range->items ? "[" : ", ",
                  interval->least, interval->most);
  buffer_puts(map->text, range->count ? "]" : "");
}

static void write_fields(Writer *map, const LockField *fields, const void *record) {
  for (const LockField *field = fields; field->key; ++field) {
    const void *place = (const char *)record + field->offset;
    switch (field->kind) {
    case FIELD_FLAG:
      if (*(const bool *)place)
        buffer_puts(value_of(map, field->key), "true");
      break;
    case FIELD_WIDTH:
      if (*(const int *)place)
        buffer_printf(value_of(map, field->key), "%d", *(const int *)place);
      break;
    case FIELD_TEXT:
    case FIELD_OPTIONAL_TEXT: {
      const char *value = *(const char *const *)place;
      if (value && (*value || field->kind == FIELD_OPTIONAL_TEXT))
        write_text(value_of(map, field->key), value);
      break;
    }
    case FIELD_NAMES:
      if (((const Strings *)place)->count)
        write_names(value_of(map, field->key), place);
      break;
    case FIELD_NAME_GROUPS:
      write_name_groups(map, field->key, place);
      break;
    case FIELD_RANGE:
      write_range(map, field->key, place);
      break;
    }
  }
}

// An operand of which only the type is known is written as that type.
static void write_operand(Buffer *text, const Operand *operand, const char *numbered_name) {
  Buffer details = {.arena = text->arena};
  Writer map = {&details, FLOW, 1};
  const char *name = operand->declared_name ? operand->declared_name : operand->name;
  if (!operand->role && !text_equal(name, numbered_name))
    write_text(value_of(&map, "name"), name);
  write_fields(&map, lock_operand_fields, operand);
  if (operand->has_default)
    buffer_printf(value_of(&map, "default"), "%" PRId64, operand->default_value);
  buffer_puts(text, details.size ? "{type: " : "");
  write_text(text, type_text(text->arena, operand->type));
  if (details.size)
    buffer_printf(text, "%s}", buffer_text(&details));
}

static void write_operands(Writer *map, const char *key, const char *stem,
                           const Operands *operands) {
  for (size_t i = 0; i < operands->count; ++i) {
    buffer_puts(i ? map->text : value_of(map, key), i ? ", " : "[");
    write_operand(map->text, &operands->items[i], text_format(map->text->arena, "%s%zu", stem, i));
  }
  buffer_puts(map->text, operands->count ? "]" : "");
}

static void write_intrinsic(Writer *section, const Intrinsic *intrinsic) {
  Arena *arena = section->text->arena;
  Writer map = open_block(section, intrinsic->name);
  if (!text_equal(text_format(arena, "llvm_%s", intrinsic->enum_name),
                  text_replace(arena, intrinsic->name, ".", "_")))
    write_text(value_of(&map, "enum"), intrinsic->enum_name);
  write_operands(&map, "results", "result", &intrinsic->results);
  write_operands(&map, "params", "arg", &intrinsic->params);
  // Only with such a type does the signature not tell which operands take an overload.
  if (intrinsic_has_opaque_type(intrinsic)) {
    Strings overloads = {0};
    VEC_FOR (type, &intrinsic->overloads)
      VEC_PUSH(arena, &overloads, type_text(arena, *type));
    write_names(value_of(&map, "overloads"), &overloads);
  }
  Strings memory = {0};
  for (const LockField *field = lock_memory_fields; field->key; ++field)
    if (*(const bool *)((const char *)&intrinsic->memory + field->offset))
      VEC_PUSH(arena, &memory, field->key);
  write_names(value_of(&map, "memory"), &memory);
  write_fields(&map, lock_intrinsic_fields, intrinsic);
}

static void write_builtin(Writer *section, const Builtin *builtin) {
  Writer map = open_flow(value_of(section, builtin->name));
  write_text(value_of(&map, "prototype"), prototype_text(map.text->arena, &builtin->prototype));
  if (!builtin->prototype_holds)
    buffer_puts(value_of(&map, "holds"), "false");
  write_fields(&map, lock_builtin_fields, builtin);
  buffer_putc(map.text, '}');
}

static void write_values(Writer *map, const char *key, const OpValues *values) {
  if (values->count)
    write_key(map, key);
  VEC_FOR (value, values) {
    buffer_printf(map->text, "\n%*s- ", (map->depth + 1) * INDENT, "");
    Writer item = open_flow(map->text);
    write_fields(&item, lock_value_fields, value);
    Strings enums = {0};
    VEC_FOR (enumeration, &value->enums)
      VEC_PUSH(map->text->arena, &enums, (*enumeration)->name);
    if (enums.count)
      write_names(value_of(&item, "enums"), &enums);
    buffer_putc(map->text, '}');
  }
}

static void write_enum(Writer *section, const OpEnum *enumeration, bool is_own) {
  Writer map = open_block(section, enumeration->name);
  if (!is_own)
    buffer_puts(value_of(&map, "borrowed"), "true");
  OpEnum stated = *enumeration;
  stated.cpp_namespace = is_own ? NULL : stated.cpp_namespace;
  write_fields(&map, lock_enum_fields, &stated);
  write_key(&map, "cases");
  VEC_FOR (item, &enumeration->cases) {
    buffer_printf(map.text, "\n%*s- ", (map.depth + 1) * INDENT, "");
    Writer entry = open_flow(map.text);
    write_text(value_of(&entry, "symbol"), item->symbol);
    write_text(value_of(&entry, "keyword"), item->keyword);
    buffer_printf(value_of(&entry, "value"), "%" PRId64 "}", item->value);
  }
}

static void note_enum(Arena *arena, const OpEnum *enumeration, Strings *names, Map *by_name) {
  if (map_get(by_name, enumeration->name))
    return;
  map_put(arena, by_name, enumeration->name, enumeration);
  VEC_PUSH(arena, names, enumeration->name);
}

// The dialect's own enums, and those of other dialects that its ops hold.
static void write_enums(Writer *map, const Dialect *dialect) {
  Arena *arena = map->text->arena;
  Strings names = {0};
  Map by_name = {0};
  VEC_FOR (enumeration, &dialect->enums)
    note_enum(arena, *enumeration, &names, &by_name);
  size_t own_count = names.count;
  VEC_FOR (op, &dialect->ops)
    VEC_FOR (value, &(*op)->arguments)
      VEC_FOR (enumeration, &value->enums)
        note_enum(arena, *enumeration, &names, &by_name);
  Writer section = open_block(map, "enums");
  for (size_t i = 0; i < names.count; ++i)
    write_enum(&section, map_get(&by_name, names.items[i]), i < own_count);
}

static void write_dialect(Writer *section, const Dialect *dialect) {
  Writer map = open_block(section, dialect->name);
  write_fields(&map, lock_dialect_fields, dialect);
  write_enums(&map, dialect);
  Writer ops = open_block(&map, "ops");
  VEC_FOR (item, &dialect->ops) {
    const Op *op = *item;
    Writer entry = open_block(&ops, op->name);
    if (!text_equal(op->cpp_namespace, dialect->cpp_namespace))
      write_text(value_of(&entry, "namespace"), op->cpp_namespace);
    write_values(&entry, "arguments", &op->arguments);
    write_values(&entry, "results", &op->results);
    write_fields(&entry, lock_op_fields, op);
  }
}

static void write_intrinsics(Writer *root, const char *key, const Intrinsics *intrinsics) {
  Writer section = open_block(root, key);
  VEC_FOR (intrinsic, intrinsics)
    write_intrinsic(&section, *intrinsic);
}

static void write_stated(Writer *root, const Stated *stated) {
  Writer map = open_block(root, "stated");
  write_fields(&map, lock_stated_fields, stated);
  Writer chips = open_block(&map, "chips");
  VEC_FOR (chip, &stated->chips) {
    Writer entry = open_flow(value_of(&chips, chip->name));
    write_fields(&entry, lock_chip_fields, chip);
    buffer_putc(entry.text, '}');
  }
}

static void write_declarations(Writer *root, const char *key, const Declarations *declarations) {
  if (declarations->count)
    write_key(root, key);
  VEC_FOR (declaration, declarations) {
    buffer_printf(root->text, "\n%*s- ", INDENT, "");
    Writer entry = open_flow(root->text);
    write_text(value_of(&entry, "kind"), declaration_kind_name(declaration->kind));
    write_fields(&entry, lock_declaration_fields, declaration);
    buffer_putc(root->text, '}');
  }
}

#define LOCK_BANNER "Generated by rocdl-bindgen lock"

static bool is_lock(Slice text) {
  return has_banner(text, LOCK_BANNER);
}

bool lock_check_replaceable(Arena *arena, const char *path, Diagnostics *diagnostics) {
  return file_check_replaceable(arena, path, is_lock, "a lock file", diagnostics);
}

Slice emit_lock(Arena *arena, const Model *model) {
  Buffer text = {.arena = arena};
  buffer_puts(&text, "# " LOCK_BANNER ". Do not edit.");
  Writer root = {&text, 0, 0};
  buffer_printf(value_of(&root, "version"), "%d", LOCK_VERSION);
  if (model->builder_create)
    write_text(value_of(&root, "builder-create"), builder_create_name(model->builder_create));
  if (model->stated.chips.count || model->stated.assume_tags.count)
    write_stated(&root, &model->stated);
  write_intrinsics(&root, "intrinsics", &model->intrinsics);
  write_intrinsics(&root, "other-intrinsics", &model->other_intrinsics);
  if (model->has_builtins) {
    Writer section = open_block(&root, "builtins");
    VEC_FOR (builtin, &model->builtins)
      write_builtin(&section, *builtin);
  }
  if (model->all_dialects.count)
    write_names(value_of(&root, "all-dialects"), &model->all_dialects);
  Strings names = {0};
  VEC_FOR (dialect, &model->dialects)
    VEC_PUSH(arena, &names, (*dialect)->name);
  strings_sort(&names);
  Writer section = open_block(&root, "dialects");
  VEC_FOR (name, &names)
    write_dialect(&section, model_dialect(model, *name));
  write_declarations(&root, "helpers", &model->helpers);
  write_declarations(&root, "passes", &model->passes);
  if (model->back_ends.own)
    buffer_printf(&text, "\n%s", back_end_text(arena, model->back_ends.own));
  else if (model->back_ends.is_unread)
    buffer_puts(value_of(&root, "back_end"), "unread");
  // YAML that is cut short at a line's end is still YAML.
  buffer_puts(value_of(&root, "complete"), "true\n");
  return buffer_slice(&text);
}
