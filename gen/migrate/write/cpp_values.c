#include "migrate/write/cpp_values.h"

#include "syntax/attribute.h"

#include <inttypes.h>

static const char *text_of(const BuilderCall *builder, TokenRange range) {
  return editor_text(builder->editor, tokens_span(builder->editor->file->tokens, range));
}

// "rewriter.", to call one of its methods.
static const char *builder_prefix(const BuilderCall *builder) {
  if (!cpp_is_plain(builder->editor->file->tokens, builder->call->builder))
    editor_refuse(builder->editor, "its builder is not a plain name");
  return text_format(builder->editor->arena, "%s%s", text_of(builder, builder->call->builder),
                     builder->call->is_pointer ? "->" : ".");
}

// Only the op's own namespace is known to be visible without `mlir::`.
static const char *enum_class(const BuilderCall *builder, const OpEnum *enumeration) {
  Editor *editor = builder->editor;
  const char *space = enumeration->cpp_namespace;
  if (!space) {
    editor_refuse(editor, "the lock does not tell the namespace of %s", enumeration->name);
    return "";
  }
  bool is_visible = !editor->site->cpp->is_qualified &&
                    text_equal(cpp_last_name(space), editor->site->dialect->cpp_namespace);
  return text_format(editor->arena, "%s::%s",
                     is_visible ? cpp_last_name(space) : space + strspn(space, ":"),
                     enumeration->name);
}

static const char *enumerators(const BuilderCall *builder, const OpEnum *enumeration,
                               int64_t value) {
  Arena *arena = builder->editor->arena;
  const char *keywords = enum_keywords(arena, enumeration, value);
  if (!keywords) {
    editor_refuse(builder->editor, "%s has no case for %" PRId64, enumeration->name, value);
    return "";
  }
  Strings names = {0}, parts = text_split(arena, text_replace(arena, keywords, ",", "|"), '|');
  VEC_FOR (part, &parts)
    VEC_FOR (item, &enumeration->cases)
      if (text_equal(item->keyword, *part))
        VEC_PUSH(arena, &names,
                 text_format(arena, "%s::%s", enum_class(builder, enumeration),
                             cpp_case_name(arena, item->symbol)));
  return strings_join(arena, &names, " | ");
}

// What goes around an integer, or around an enumerator, to make the argument. `@` is its place.
static const char *wrapper_for(const BuilderCall *builder, const Slot *slot) {
  Arena *arena = builder->editor->arena;
  unsigned wanted = cpp_parameter_types(slot->value, builder->reading.is_plain);
  int bits = slot->value->bits;
  if (wanted == CPP_ENUM || wanted == CPP_INTEGER)
    return "@";
  if (wanted == CPP_ENUM_ATTRIBUTE)
    return text_format(arena, "%sAttr::get(%sgetContext(), @)",
                       enum_class(builder, slot_enum(slot)), builder_prefix(builder));
  if (!(wanted & CPP_INTEGER_ATTRIBUTE) || slot->value->is_unit ||
      (bits != 1 && bits != 8 && bits != 16 && bits != 32 && bits != 64))
    editor_refuse(builder->editor, "%s now has a type that an integer cannot be converted to",
                  slot->name);
  return bits == 1 ? text_format(arena, "%sgetBoolAttr(@)", builder_prefix(builder))
                   : text_format(arena, "%sgetI%dIntegerAttr(@)", builder_prefix(builder), bits);
}

static const char *attribute_argument(const BuilderCall *builder, const Slot *slot, int64_t value) {
  Arena *arena = builder->editor->arena;
  const char *text = slot_enum(slot) ? enumerators(builder, slot_enum(slot), value)
                     : slot->value->bits == 1 || slot->value->is_unit
                         ? (value ? "true" : "false")
                         : text_format(arena, "%" PRId64, value);
  return text_replace(arena, wrapper_for(builder, slot), "@", text);
}

// The text of `kept` stays, since it may hold another site.
static void wrap(const BuilderCall *builder, TokenRange whole, TokenRange kept,
                 const char *wrapper) {
  const Tokens *tokens = builder->editor->file->tokens;
  Span outer = tokens_span(tokens, whole), inner = tokens_span(tokens, kept);
  const char *place = strrchr(wrapper, '@');
  editor_replace(builder->editor, (Span){outer.start, inner.start},
                 text_copy(tokens->arena, wrapper, (size_t)(place - wrapper)));
  editor_replace(builder->editor, (Span){inner.end, outer.end}, place + 1);
}

static void convert_unknown(const BuilderCall *builder, const Slot *old, const Slot *new,
                            CppExpression given) {
  Editor *editor = builder->editor;
  unsigned had = cpp_parameter_types(old->value, builder->reading.is_plain);
  const char *wrapper = wrapper_for(builder, new);
  if (slot_enum(new))
    wrapper = text_replace(
        editor->arena, wrapper, "@",
        text_format(editor->arena, "static_cast<%s>(@)", enum_class(builder, slot_enum(new))));
  if (had == CPP_INTEGER)
    wrap(builder, given.range, given.range, wrapper);
  else if (given.integer.first < given.integer.end)
    wrap(builder, given.range, given.integer, wrapper);
  else if (had == CPP_INTEGER_ATTRIBUTE && !old->value->optional &&
           cpp_is_plain(editor->file->tokens, given.range))
    wrap(builder, given.range, given.range,
         text_replace(editor->arena, wrapper, "@", "@.getInt()"));
  else
    editor_refuse(editor, "%s is not known to be a constant", old->name);
}

void convert_argument(const BuilderCall *builder, const Move *move, CppExpression given) {
  Editor *editor = builder->editor;
  const Slot *old = move->old, *new = move->slot;
  unsigned had =
      old->is_from_list ? CPP_VALUE : cpp_parameter_types(old->value, builder->reading.is_plain);
  unsigned wanted = cpp_parameter_types(new->value, builder->reading.is_plain);
  bool is_resized = old->type.kind && new->type.kind && !type_equal(old->type, new->type);
  if (!(had & ~wanted) && (!is_resized || had == CPP_INTEGER))
    return;
  if (given.is_null && old->constant && new->constant && new->value->optional &&
      wanted != CPP_INTEGER && wanted != CPP_ENUM)
    return;
  Span span = tokens_span(editor->file->tokens, given.range);
  if (!new->constant && !old->constant) {
    editor_refuse(editor, "%s is now %s", new->name,
                  is_resized ? type_mlir_text(editor->arena, new->type) : "a single value");
  } else if (!new->constant || old->value->enums.count || had == CPP_OTHER) {
    editor_refuse(editor, "%s takes another type", new->name);
  } else if (move->value.kind) {
    editor_replace(editor, span, attribute_argument(builder, new, move->value.integer));
  } else {
    convert_unknown(builder, old, new, given);
  }
}

static const char *zero_operand(const BuilderCall *builder, const Slot *slot) {
  Editor *editor = builder->editor;
  const CppCall *call = builder->call;
  const char *type =
      text_format(editor->arena, "%sgetIntegerType(%d)", builder_prefix(builder), slot->type.bits);
  if (slot->type.lanes)
    type = text_format(editor->arena, "mlir::VectorType::get(%d, %s)", slot->type.lanes, type);
  TokenRange location = builder->reading.has_location
                            ? call->arguments.items[builder->reading.first_type - 1].range
                            : (TokenRange){0};
  if (!cpp_is_plain(editor->file->tokens, location))
    editor_refuse(editor, "%s is new, and its location is not a plain name", slot->name);
  return text_format(editor->arena, "mlir::LLVM::ZeroOp::create(%s%s, %s, %s)",
                     call->is_pointer ? "*" : "", text_of(builder, call->builder),
                     text_of(builder, location), type);
}

const char *new_argument(const BuilderCall *builder, const Move *move) {
  Editor *editor = builder->editor;
  const Slot *slot = move->slot;
  int64_t value = move->value.integer;
  bool is_known = move->value.kind;
  bool is_plain =
      cpp_parameter_types(slot->value, builder->reading.is_plain) & (CPP_INTEGER | CPP_ENUM);
  const char *text = NULL;
  if (slot_is_optional(slot) && !is_plain && (!is_known || value == slot->default_value))
    text = slot->constant          ? "nullptr"
           : slot->value->variadic ? "mlir::ValueRange()"
                                   : "mlir::Value()";
  else if (is_known && slot->constant)
    text = attribute_argument(builder, slot, value);
  else if (is_known && !value && slot->type.kind == TYPE_INTEGER &&
           editor->transition->new->op->calls.count)
    text = zero_operand(builder, slot);
  else
    editor_refuse(editor, "it now needs %s", slot->name);
  return text ? text_format(editor->arena, "/*%s=*/%s", slot->name, text) : NULL;
}
