#include "site/site.h"

#include "site/details.h"

DialectSpelling dialect_spelling(Arena *arena, const char *name, const char *cpp_namespace) {
  const char *colon = cpp_namespace ? strrchr(cpp_namespace, ':') : NULL;
  return (DialectSpelling){name, colon ? colon + 1 : cpp_namespace,
                           .record_prefix = text_format(arena, "%s_", text_upper(arena, name))};
}

const char *site_class_name(const Site *site) {
  return site->name + (site->kind == SITE_OP_RECORD ? strlen(site->dialect->record_prefix) : 0);
}

static const Op *op_named(Arena *arena, const Model *model, const Site *site) {
  const Dialect *dialect = model_dialect(model, site->dialect->name);
  if (site->kind == SITE_BINDING)
    return python_binding_named(arena, dialect, site->name).op;
  return site->kind == SITE_OP ? dialect_op(dialect, site->name)
                               : dialect_op_by_class(dialect, site_class_name(site));
}

const Subject *site_subject_in(Arena *arena, Catalog *catalog, const Site *site) {
  const Model *model = catalog->model;
  switch (site->kind) {
  case SITE_INTRINSIC:
    return catalog_subject(catalog, model_intrinsic_for_symbol(model, site->name), NULL, NULL);
  case SITE_INTRINSIC_ENUM:
    return catalog_subject(catalog, model_intrinsic_by_enum(model, site->name), NULL, NULL);
  case SITE_BUILTIN:
    return catalog_subject(catalog, NULL, model_builtin(model, site->name), NULL);
  case SITE_OP_PARAMETER:
  case SITE_WATCHED:
  case SITE_INSTRUCTION:
  case SITE_MACRO:
    return NULL;
  default:
    return catalog_subject(catalog, NULL, NULL, op_named(arena, model, site));
  }
}

bool argument_integer(const SiteArgument *argument, const Slot *slot, int64_t *integer) {
  *integer = argument->presence ? argument->value.integer : slot->default_value;
  return argument->presence ? argument->value.kind == VALUE_INTEGER : slot->has_default;
}

SiteArguments hidden_arguments(Arena *arena, size_t count) {
  SiteArguments arguments = {ARENA_ARRAY(arena, SiteArgument, count), count, count};
  VEC_FOR (argument, &arguments)
    argument->presence = PRESENCE_HIDDEN;
  return arguments;
}

Types types_of_arguments(Arena *arena, const SiteArguments *arguments) {
  Types types = VEC_WITH_ROOM(arena, Type, arguments->count);
  VEC_FOR (argument, arguments)
    VEC_PUSH(arena, &types, argument->type.type);
  return types;
}

Site site_named(Arena *arena, const SourceFile *file, SiteKind kind, Span name) {
  static const IrStatement no_statement;
  static const CppName no_cpp;
  static const PythonName no_python;
  return (Site){file,
                kind,
                .name = span_text(arena, file->text, name),
                .name_span = name,
                .span = name,
                .statement = &no_statement,
                .cpp = &no_cpp,
                .python = &no_python};
}
