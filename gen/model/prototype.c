// Builtins' prototypes in their two notations. Words are turned into the encoding, so that one
// decoder gives both the same meaning and spelling.
#include "model/builtin.h"

#include <ctype.h>
#include <string.h>

typedef struct {
  const char *code; // Sign, then width, then base.
  const char *words;
  TypeKind kind;
  int size; // An integer's bits or a pointer's address space.
} BaseType;

// The first row of a code gives its spelling.
static const BaseType base_types[] = {
    {"i", "int", TYPE_INTEGER, 32},
    {"Ui", "unsigned int", TYPE_INTEGER, 32},
    {"f", "float", TYPE_FLOAT, 0},
    {"v", "void", TYPE_UNKNOWN, 0},
    {"b", "bool", TYPE_INTEGER, 1},
    {"c", "char", TYPE_INTEGER, 8},
    {"Sc", "signed char", TYPE_INTEGER, 8},
    {"Uc", "unsigned char", TYPE_INTEGER, 8},
    {"s", "short", TYPE_INTEGER, 16},
    {"Ss", "signed short", TYPE_INTEGER, 16},
    {"Us", "unsigned short", TYPE_INTEGER, 16},
    {"Si", "signed int", TYPE_INTEGER, 32},
    {"Bi", "int8_t", TYPE_INTEGER, 8},
    {"UBi", "uint8_t", TYPE_INTEGER, 8},
    {"Ti", "int16_t", TYPE_INTEGER, 16},
    {"UTi", "uint16_t", TYPE_INTEGER, 16},
    {"Zi", "int32_t", TYPE_INTEGER, 32},
    {"UZi", "uint32_t", TYPE_INTEGER, 32},
    {"Wi", "int64_t", TYPE_INTEGER, 64},
    {"UWi", "uint64_t", TYPE_INTEGER, 64},
    {"Li", "long int", TYPE_INTEGER, 64},
    {"ULi", "unsigned long int", TYPE_INTEGER, 64},
    {"LLi", "long long int", TYPE_UNKNOWN, 0},
    {"ULLi", "unsigned long long int", TYPE_UNKNOWN, 0},
    {"LLLi", "__int128_t", TYPE_INTEGER, 128},
    {"ULLLi", "__uint128_t", TYPE_INTEGER, 128},
    {"z", "size_t", TYPE_INTEGER, 64},
    {"Y", "ptrdiff_t", TYPE_INTEGER, 64},
    {"h", "__fp16", TYPE_HALF, 0},
    {"x", "_Float16", TYPE_HALF, 0},
    {"y", "__bf16", TYPE_BFLOAT, 0},
    {"d", "double", TYPE_DOUBLE, 0},
    {"Qb", "__amdgpu_buffer_rsrc_t", TYPE_POINTER, 8},
    {"Qt", "__amdgpu_texture_t", TYPE_UNKNOWN, 0},
    {"Qc", "__amdgpu_feature_predicate_t", TYPE_UNKNOWN, 0},
};

static const struct {
  char code;
  const char *word;
} qualifiers[] = {{'C', "const"}, {'D', "volatile"}, {'R', "restrict"}};

static const struct {
  char code;
  const char *word;
} vector_kinds[] = {{'V', "_Vector"}, {'E', "_ExtVector"}};

enum { MOST_DIGITS = 6 };

// Moves past a number, and returns it; -1 when there is none.
static int take_number(const char **text) {
  size_t digits = strspn(*text, "0123456789");
  if (!digits || digits > MOST_DIGITS)
    return -1;
  *text += digits;
  return (int)strtol(*text - digits, NULL, 10);
}

// base = ("I" | "S" | "U" | "L" | "B" | "T" | "Z" | "W")* (letter | "Q" letter)
static const BaseType *decode_base(const char **text, bool *constant) {
  char code[8] = {0};
  size_t size = 1; // Leaves room for the sign, which may be written after the width.
  for (; **text && strchr("ISULBTZW", **text) && size < 5; ++*text) {
    if (**text == 'I')
      *constant = true;
    else
      code[strchr("SU", **text) ? 0 : size++] = **text;
  }
  if (**text == 'Q')
    code[size++] = *(*text)++;
  if (!**text)
    return NULL;
  code[size] = *(*text)++;
  const char *wanted = code + !code[0];
  for (size_t i = 0; i < COUNT_OF(base_types); ++i)
    if (*base_types[i].code == *wanted && text_equal(base_types[i].code, wanted))
      return &base_types[i];
  return NULL;
}

static Type base_llvm_type(const BaseType *base) {
  if (base->kind == TYPE_POINTER)
    return type_pointer(base->size);
  return (Type){.kind = base->kind, .bits = base->size};
}

// suffix = ("*" number? | "C" | "D" | "R")*
static void decode_suffixes(Arena *arena, const char **text, BuiltinType *type) {
  if (!**text || !strchr("*CDR", **text))
    return;
  Buffer spelling = {.arena = arena};
  buffer_puts(&spelling, type->spelling);
  while (**text && strchr("*CDR", **text)) {
    char code = *(*text)++;
    for (size_t i = 0; i < COUNT_OF(qualifiers); ++i)
      if (qualifiers[i].code == code)
        buffer_printf(&spelling, " %s", qualifiers[i].word);
    if (code != '*')
      continue;
    int space = take_number(text);
    if (space >= 0)
      buffer_printf(&spelling, " address_space<%d>", space);
    buffer_puts(&spelling, " *");
    type->type = space < 0 ? (Type){.kind = TYPE_OVERLOADED, .element = ELEMENT_POINTER}
                           : type_pointer(space);
  }
  type->spelling = buffer_text(&spelling);
}

// type = "I"? (("V" | "E") number)? base suffix
static bool decode_type(Arena *arena, const char **text, BuiltinType *type) {
  *type = (BuiltinType){.constant = **text == 'I'};
  *text += type->constant;
  const char *vector = NULL;
  int lanes = 0;
  for (size_t i = 0; i < COUNT_OF(vector_kinds) && !vector; ++i)
    if (**text == vector_kinds[i].code) {
      ++*text;
      vector = vector_kinds[i].word;
      lanes = take_number(text);
    }
  const BaseType *base = decode_base(text, &type->constant);
  if (!base || (vector && lanes <= 0))
    return false;
  type->spelling =
      vector ? text_format(arena, "%s<%d, %s>", vector, lanes, base->words) : base->words;
  type->type = type_vector(base_llvm_type(base), base->kind == TYPE_UNKNOWN ? 0 : lanes);
  decode_suffixes(arena, text, type);
  return true;
}

const char *prototype_decode(Arena *arena, const char *encoded, Prototype *prototype) {
  *prototype = (Prototype){0};
  const char *text = encoded;
  do {
    const char *start = text;
    BuiltinType type;
    if (!decode_type(arena, &text, &type))
      return text_format(arena, "the type at '%.8s' is unknown", start);
    if (start == encoded)
      prototype->result = type;
    else
      VEC_PUSH(arena, &prototype->params, type);
  } while (*text && !text_equal(text, "."));
  prototype->variadic = *text != '\0';
  prototype->returns_void = text_equal(prototype->result.spelling, "void");
  return NULL;
}

// Moves past the words, and the blanks around and between them.
static bool take(const char **text, const char *words) {
  const char *rest = *text + strspn(*text, " \t\r\n");
  for (; *words; ++words) {
    size_t size = *words == ' ' ? strspn(rest, " \t\r\n") : *words == *rest;
    if (!size)
      return false;
    rest += size;
  }
  if (isalnum((unsigned char)words[-1]) && (isalnum((unsigned char)*rest) || *rest == '_'))
    return false;
  *text = rest + strspn(rest, " \t\r\n");
  return true;
}

static bool encode_number(const char **text, Buffer *encoded) {
  int number = take_number(text);
  buffer_printf(encoded, "%d", number);
  return number >= 0;
}

static bool encode_base(const char **text, Buffer *encoded) {
  for (size_t i = 0; i < COUNT_OF(base_types); ++i)
    if (take(text, base_types[i].words)) {
      buffer_puts(encoded, base_types[i].code);
      return true;
    }
  return false;
}

static bool encode_qualifier(const char **text, Buffer *encoded) {
  for (size_t i = 0; i < COUNT_OF(qualifiers); ++i)
    if (take(text, qualifiers[i].word)) {
      buffer_putc(encoded, qualifiers[i].code);
      return true;
    }
  return false;
}

// suffixes = (qualifier | ("address_space" "<" number ">")? "*")*
static bool encode_suffixes(const char **text, Buffer *encoded) {
  for (;;) {
    if (take(text, "address_space")) {
      buffer_putc(encoded, '*');
      if (!take(text, "<") || !encode_number(text, encoded) || !take(text, ">") || !take(text, "*"))
        return false;
    } else if (take(text, "*")) {
      buffer_putc(encoded, '*');
    } else if (!encode_qualifier(text, encoded)) {
      return true;
    }
  }
}

// type = "_Constant"? (("_Vector" | "_ExtVector") "<" number "," base suffixes ">" | base) suffixes
// Suffixes inside the brackets apply to the vector, just as those after them do.
static bool encode_type(const char **text, Buffer *encoded) {
  if (take(text, "_Constant"))
    buffer_putc(encoded, 'I');
  for (size_t i = 0; i < COUNT_OF(vector_kinds); ++i)
    if (take(text, vector_kinds[i].word)) {
      buffer_putc(encoded, vector_kinds[i].code);
      return take(text, "<") && encode_number(text, encoded) && take(text, ",") &&
             encode_base(text, encoded) && encode_suffixes(text, encoded) && take(text, ">") &&
             encode_suffixes(text, encoded);
    }
  return encode_base(text, encoded) && encode_suffixes(text, encoded);
}

// prototype = type "(" [(type ",")* (type | "...")] ")"
static bool encode_prototype(const char **text, Buffer *encoded) {
  if (!encode_type(text, encoded) || !take(text, "("))
    return false;
  if (take(text, ")"))
    return true;
  do {
    if (take(text, "...")) {
      buffer_putc(encoded, '.');
      break;
    }
    if (!encode_type(text, encoded))
      return false;
  } while (take(text, ","));
  return take(text, ")");
}

const char *prototype_parse(Arena *arena, const char *text, Prototype *prototype) {
  *prototype = (Prototype){0};
  Buffer encoded = {.arena = arena};
  if (!encode_prototype(&text, &encoded) || *text)
    return text_format(arena, "the type at '%.*s' is unknown", (int)strcspn(text, ",()"), text);
  return prototype_decode(arena, buffer_text(&encoded), prototype);
}

static void append_type(Buffer *text, const BuiltinType *type) {
  buffer_printf(text, "%s%s", type->constant ? "_Constant " : "", type->spelling);
}

const char *prototype_text(Arena *arena, const Prototype *prototype) {
  if (!prototype->result.spelling)
    return "";
  Buffer text = {.arena = arena};
  append_type(&text, &prototype->result);
  buffer_putc(&text, '(');
  VEC_FOR (param, &prototype->params) {
    buffer_puts(&text, param == prototype->params.items ? "" : ", ");
    append_type(&text, param);
  }
  if (prototype->variadic)
    buffer_puts(&text, prototype->params.count ? ", ..." : "...");
  buffer_putc(&text, ')');
  return buffer_text(&text);
}
