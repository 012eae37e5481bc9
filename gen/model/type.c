#include "model/type.h"

#include "support/decimal.h"

#include <ctype.h>

typedef struct {
  TypeKind kind;
  const char *text, *mangled;
  int bits;
} PlainType;

static const PlainType plain_types[] = {
    {TYPE_HALF, "half", "f16", 16},
    {TYPE_BFLOAT, "bfloat", "bf16", 16},
    {TYPE_FLOAT, "float", "f32", 32},
    {TYPE_DOUBLE, "double", "f64", 64},
    {TYPE_METADATA, "metadata", "Metadata", 0},
    {TYPE_TOKEN, "token", NULL, 0},
    {TYPE_VARARG, "...", NULL, 0},
};

// By extent, then element. A pointer is scalar unless a vector is asked for.
static const char *const overloaded_names[3][4] = {
    {"any", "anyint", "anyfloat", "anyptr"},
    {"anyvector", "anyvectorint", "anyvectorfloat", "anyvectorptr"},
    {"anyscalar", "anyscalarint", "anyscalarfloat", "anyptr"},
};

static const PlainType *plain_type(TypeKind kind) {
  for (size_t i = 0; i < COUNT_OF(plain_types); ++i)
    if (plain_types[i].kind == kind)
      return &plain_types[i];
  return NULL;
}

Type type_integer(int bits) {
  return (Type){.kind = TYPE_INTEGER, .bits = bits};
}

Type type_pointer(int address_space) {
  return (Type){.kind = TYPE_POINTER, .address_space = address_space};
}

Type type_vector(Type element, int lanes) {
  element.lanes = lanes;
  return element;
}

bool type_equal(Type left, Type right) {
  if (left.kind != right.kind)
    return false;
  if (left.kind == TYPE_OVERLOADED)
    return text_equal(overloaded_names[left.extent][left.element],
                      overloaded_names[right.extent][right.element]);
  return left.lanes == right.lanes && left.bits == right.bits &&
         left.address_space == right.address_space && left.overload == right.overload &&
         text_equal(left.name, right.name);
}

bool type_is_fixed(Type type) {
  return type.kind >= TYPE_INTEGER && type.kind <= TYPE_TOKEN;
}

bool type_has_float_elements(Type type) {
  return type.kind >= TYPE_HALF && type.kind <= TYPE_DOUBLE;
}

int type_element_bits(Type type) {
  return type_has_float_elements(type) ? plain_type(type.kind)->bits : type.bits;
}

int type_bits(Type type) {
  return type_element_bits(type) * (type.lanes ? type.lanes : 1);
}

bool type_admits(Type overloaded, Type fixed) {
  if (overloaded.extent != EXTENT_ANY && (overloaded.extent == EXTENT_VECTOR) != (fixed.lanes > 0))
    return false;
  switch (overloaded.element) {
  case ELEMENT_INTEGER:
    return fixed.kind == TYPE_INTEGER;
  case ELEMENT_FLOAT:
    return type_has_float_elements(fixed);
  case ELEMENT_POINTER:
    return fixed.kind == TYPE_POINTER && (overloaded.extent == EXTENT_VECTOR || !fixed.lanes);
  default:
    return true;
  }
}

static void append_numbered(Buffer *text, const char *before, int number, const char *after) {
  buffer_puts(text, before);
  buffer_put_decimal(text, number);
  if (*after)
    buffer_puts(text, after);
}

static void append_element(Buffer *text, Type type) {
  if (type.kind == TYPE_INTEGER)
    append_numbered(text, "i", type.bits, "");
  else if (type.kind == TYPE_OVERLOADED)
    buffer_puts(text, overloaded_names[type.extent][type.element]);
  else if (type.kind == TYPE_MATCH)
    append_numbered(text, "match<", type.overload, ">");
  else if (type.kind == TYPE_POINTER && type.address_space)
    append_numbered(text, "ptr addrspace(", type.address_space, ")");
  else if (type.kind == TYPE_POINTER)
    buffer_puts(text, "ptr");
  else if (type.kind == TYPE_DERIVED)
    buffer_printf(text, "derived<%d, %s>", type.overload, type.name);
  else if (type.kind == TYPE_UNKNOWN)
    buffer_printf(text, type.name ? "unknown<%s>" : "unknown", type.name);
  else
    buffer_puts(text, plain_type(type.kind)->text);
}

void type_append_text(Buffer *text, Type type) {
  if (type.lanes)
    append_numbered(text, "<", type.lanes, " x ");
  append_element(text, type);
  if (type.lanes)
    buffer_putc(text, '>');
}

const char *type_text(Arena *arena, Type type) {
  Buffer text = {.arena = arena};
  type_append_text(&text, type);
  return buffer_text(&text);
}

const char *types_text(Arena *arena, const Types *types) {
  Strings texts = {0};
  VEC_FOR (type, types)
    VEC_PUSH(arena, &texts, type_text(arena, *type));
  return strings_join(arena, &texts, ", ");
}

// Takes the word, and the blanks after it, off the front of the text.
static inline bool take(Slice *text, const char *word) {
  size_t size = 0;
  for (; word[size]; ++size)
    if (size == text->size || text->data[size] != word[size])
      return false;
  while (size < text->size && isspace((unsigned char)text->data[size]))
    ++size;
  *text = (Slice){text->data + size, text->size - size};
  return true;
}

// At most seven digits, which an int holds.
static bool take_number(Slice *text, int *number) {
  size_t size = 0;
  for (*number = 0; size < text->size && size < 7 && isdigit((unsigned char)text->data[size]);)
    *number = (*number * 10) + (text->data[size++] - '0');
  *text = (Slice){text->data + size, text->size - size};
  return size && take(text, "");
}

static bool take_plain(Slice *text, bool mangled, Type *type) {
  for (size_t i = 0; i < COUNT_OF(plain_types); ++i) {
    const char *spelling = mangled ? plain_types[i].mangled : plain_types[i].text;
    if (spelling && take(text, spelling)) {
      type->kind = plain_types[i].kind;
      return true;
    }
  }
  type->kind = TYPE_INTEGER;
  return take(text, "i") && take_number(text, &type->bits) && type->bits > 0;
}

static bool take_scalar(Slice *text, Type *type) {
  if (!take(text, "ptr"))
    return take_plain(text, false, type);
  type->kind = TYPE_POINTER;
  return !take(text, "addrspace") ||
         (take(text, "(") && take_number(text, &type->address_space) && take(text, ")"));
}

static bool parse_overloaded(const char *text, Type *type) {
  for (int extent = 0; extent < 3; ++extent)
    for (int element = 0; element < 4; ++element)
      if (text_equal(text, overloaded_names[extent][element])) {
        *type = (Type){.kind = TYPE_OVERLOADED, .element = element, .extent = extent};
        return true;
      }
  return false;
}

// The rest of the text, up to its closing bracket.
static bool parse_name(Arena *arena, Slice text, Type *type) {
  if (!text.size || text.data[text.size - 1] != '>')
    return false;
  type->name = text_copy(arena, text.data, text.size - 1);
  return true;
}

static bool is_sane_size(Type type) {
  return (int64_t)type_element_bits(type) * type.lanes <= INT32_MAX;
}

bool type_parse(Arena *arena, const char *text, Type *type) {
  *type = (Type){0};
  Slice rest = slice_of(text);
  take(&rest, "");
  if (take(&rest, "unknown"))
    return !rest.size || (take(&rest, "<") && parse_name(arena, rest, type));
  if (take(&rest, "derived<")) {
    type->kind = TYPE_DERIVED;
    return take_number(&rest, &type->overload) && take(&rest, ",") && parse_name(arena, rest, type);
  }
  if (take(&rest, "match<")) {
    type->kind = TYPE_MATCH;
    return take_number(&rest, &type->overload) && take(&rest, ">") && !rest.size;
  }
  if (take(&rest, "<"))
    return take_number(&rest, &type->lanes) && type->lanes > 0 && take(&rest, "x") &&
           take_scalar(&rest, type) && take(&rest, ">") && !rest.size && is_sane_size(*type);
  return parse_overloaded(rest.data, type) || (take_scalar(&rest, type) && !rest.size);
}

const char *type_mangled(Arena *arena, Type type) {
  if (!type_is_fixed(type))
    return NULL;
  const PlainType *plain = plain_type(type.kind);
  if (plain && !plain->mangled)
    return NULL;
  Buffer text = {.arena = arena};
  if (type.lanes)
    append_numbered(&text, "v", type.lanes, "");
  if (plain)
    buffer_puts(&text, plain->mangled);
  else if (type.kind == TYPE_POINTER)
    append_numbered(&text, "p", type.address_space, "");
  else
    append_element(&text, type);
  return buffer_text(&text);
}

const char *type_mlir_text(Arena *arena, Type type) {
  if (type.lanes)
    return text_format(arena, "vector<%dx%s>", type.lanes,
                       type_mlir_text(arena, type_vector(type, 0)));
  if (type.kind == TYPE_POINTER && type.address_space)
    return text_format(arena, "!llvm.ptr<%d>", type.address_space);
  return type_bits(type) ? type_mangled(arena, type)
                         : text_format(arena, "!llvm.%s", type_text(arena, type));
}

bool type_parse_mangled(Slice text, Type *type) {
  *type = (Type){0};
  if (take(&text, "v") && !(take_number(&text, &type->lanes) && type->lanes > 0))
    return false;
  if (!take(&text, "p"))
    return take_plain(&text, true, type) && !text.size && is_sane_size(*type);
  type->kind = TYPE_POINTER;
  return take_number(&text, &type->address_space) && !text.size;
}
