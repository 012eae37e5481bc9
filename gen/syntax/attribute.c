#include "syntax/attribute.h"

#include "syntax/tokens.h"

#include <ctype.h>
#include <inttypes.h>

#define BARE_FORMAT "$value"
#define BRACKETED_FORMAT "`<` $value `>`"

bool enum_value(Arena *arena, const OpEnum *enumeration, const char *keywords, int64_t *value) {
  Strings words = text_split(arena, text_replace(arena, keywords, ",", "|"), '|');
  size_t found = 0;
  *value = 0;
  VEC_FOR (word, &words)
    VEC_FOR (item, &enumeration->cases)
      if (text_equal(item->keyword, *word)) {
        *value |= item->value;
        ++found;
        break;
      }
  return found && found == words.count && (found == 1 || enumeration->is_bit_set);
}

static bool is_group(uint64_t bits) {
  return bits & (bits - 1);
}

// MLIR names every case that is set. Where the enum prefers groups, it names those first, from the
// last, and then the bits that they leave.
const char *enum_keywords(Arena *arena, const OpEnum *enumeration, int64_t value) {
  uint64_t all = (uint64_t)value, rest = all;
  Strings words = {0};
  for (size_t i = enumeration->cases.count; i--;) {
    const EnumCase *item = &enumeration->cases.items[i];
    uint64_t bits = (uint64_t)item->value;
    if (item->value == value && (!enumeration->is_bit_set || !value))
      return item->keyword;
    if (enumeration->prefers_groups && is_group(bits) && (rest & bits) == bits) {
      VEC_PUSH(arena, &words, item->keyword);
      rest &= ~bits;
    }
  }
  VEC_FOR (item, &enumeration->cases) {
    uint64_t bits = (uint64_t)item->value;
    if (enumeration->is_bit_set && bits &&
        ((enumeration->prefers_groups ? rest : all) & bits) == bits) {
      VEC_PUSH(arena, &words, item->keyword);
      rest &= ~bits;
    }
  }
  const char *separator = enumeration->separator ? enumeration->separator : "|";
  return words.count && !rest ? strings_join(arena, &words, separator) : NULL;
}

static const char *without_blanks(Arena *arena, const char *text) {
  Buffer kept = {.arena = arena};
  for (; *text; ++text)
    if (!isspace((unsigned char)*text))
      buffer_putc(&kept, *text);
  return buffer_text(&kept);
}

// What stands inside `opener` and the last character; null when the text does not start so.
static const char *inside(Arena *arena, const char *text, const char *opener) {
  const char *rest = text_after(text, opener);
  return rest && *rest ? text_copy(arena, rest, strlen(rest) - 1) : NULL;
}

bool enum_has_usual_format(const OpEnum *enumeration) {
  return text_equal(enumeration->format, BARE_FORMAT) ||
         text_equal(enumeration->format, BRACKETED_FORMAT) ||
         text_equal(enumeration->format, "``" BRACKETED_FORMAT);
}

static bool read_keywords(Arena *arena, const OpEnum *enumeration, const char *text, Atom *atom) {
  atom->enumeration = enumeration;
  return atom->is_known = enum_value(arena, enumeration, text, &atom->integer);
}

// What follows the attribute's mnemonic: `none` or `<none>`.
static bool read_body(Arena *arena, const OpEnum *enumeration, const char *text, Atom *atom) {
  const char *keywords = inside(arena, text, enumeration->mnemonic ? "<" : "\"");
  if (enum_has_usual_format(enumeration))
    return !keywords == text_equal(enumeration->format, BARE_FORMAT) &&
           read_keywords(arena, enumeration, keywords ? keywords : text, atom);
  return read_keywords(arena, enumeration, keywords ? keywords : text, atom) ||
         (enumeration->mnemonic && enumeration->format);
}

// `#rocdl<mask none>` and `#rocdl.mask<none>` are one grammar: a dialect, a mnemonic and a body.
static bool read_whole(Arena *arena, const OpEnum *enumeration, const char *text, Atom *atom) {
  size_t size = strcspn(text, ".<");
  const char *rest = text[size] == '<' ? inside(arena, text + size, "<") : text + size + 1;
  if (!rest || !text[size])
    return false;
  if (enumeration->dialect &&
      !slice_equal((Slice){text + 1, size - 1}, slice_of(enumeration->dialect)))
    return false;
  const char *body = enumeration->mnemonic ? text_after(rest, enumeration->mnemonic) : NULL;
  return body && read_body(arena, enumeration, body, atom);
}

// MLIR keeps the bits that fit, and prints them as a signed number.
static int64_t as_signed(int64_t integer, int bits) {
  if (bits <= 1 || bits >= 64)
    return bits == 1 ? integer != 0 : integer;
  uint64_t top = UINT64_C(1) << (bits - 1);
  return (int64_t)((((uint64_t)integer & ((2 * top) - 1)) ^ top) - top);
}

static int64_t as_unsigned(int64_t integer, int bits) {
  return bits && bits < 64 ? (int64_t)((uint64_t)integer & ((UINT64_C(1) << bits) - 1)) : integer;
}

static bool read_integer(const OpValue *value, Spelling spelling, const char *text, Atom *atom) {
  bool is_truth = text_equal(text, "true") || text_equal(text, "false");
  atom->integer = text_equal(text, "true");
  atom->is_known = is_truth ? value->bits == 1 : text_to_int(text, &atom->integer);
  bool is_unsigned = spelling == SPELLING_INTEGER_OR_ENUM || spelling == SPELLING_DIMENSION;
  if (is_unsigned && *text == '-')
    return false;
  atom->integer = as_signed(atom->integer, value->bits);
  return atom->is_known || isdigit((unsigned char)*text);
}

static bool read_enum(Arena *arena, const Format *format, const OpEnum *enumeration,
                      Spelling spelling, const char *text, Atom *atom) {
  if (spelling == SPELLING_INTEGER_OR_ENUM) {
    const char *prefix = map_get(&format->facts->enum_prefixes, enumeration->name);
    const char *keywords = prefix ? inside(arena, text, text_format(arena, "%s<", prefix)) : NULL;
    return !prefix || (keywords && read_keywords(arena, enumeration, keywords, atom));
  }
  if (spelling == SPELLING_KEYWORDS)
    return read_keywords(arena, enumeration, text, atom);
  if (*text == '#')
    return read_whole(arena, enumeration, text, atom);
  // A parser in C++ may take bare keywords in its dictionary.
  if (spelling == SPELLING_ENTRY)
    return format->op->has_custom_format && !format->is_generic &&
           read_keywords(arena, enumeration, text, atom);
  if (spelling == SPELLING_PROPERTY && read_keywords(arena, enumeration, text, atom))
    return true;
  return read_body(arena, enumeration, text, atom);
}

static bool is_held_as_integer(const OpEnum *enumeration, Spelling spelling) {
  return !enumeration || (!enumeration->mnemonic && spelling == SPELLING_ENTRY);
}

bool attribute_read(Arena *arena, const Format *format, size_t field, Spelling spelling,
                    Atom *atom) {
  const OpValue *value = &format->fields.items[field];
  const char *text = without_blanks(arena, atom->text);
  bool is_alias = *text == '#' && !strpbrk(text, ".<");
  if (value->is_unit) {
    // A unit property is printed as `false` where it is not set.
    atom->integer = !text_equal(text, "false");
    return atom->is_known = !*text || text_equal(text, "unit") ||
                            (!atom->integer && text_equal(value->description, "unit property"));
  }
  bool is_group = *text && strchr("{[(", *text) && !hole_size(slice_of(text));
  if (is_group && (value->bits || value->enums.count))
    return false;
  if (!*text || is_pattern(text) || is_alias || (!value->bits && !value->enums.count))
    return *text != '\0';
  const OpEnum *only = op_value_enum(value);
  if (is_held_as_integer(only, spelling) && read_integer(value, spelling, text, atom)) {
    atom->enumeration = only;
    return true;
  }
  VEC_FOR (enumeration, &value->enums)
    if (read_enum(arena, format, *enumeration, spelling, text, atom))
      return true;
  return false;
}

static const char *integer_text(Arena *arena, const OpValue *value, Spelling spelling,
                                int64_t integer) {
  if (value->bits == 1)
    return integer ? "true" : "false";
  return text_format(arena, "%" PRId64,
                     spelling == SPELLING_INTEGER_OR_ENUM ? as_unsigned(integer, value->bits)
                                                          : as_signed(integer, value->bits));
}

const char *attribute_text(Arena *arena, const Format *format, size_t field, Spelling spelling,
                           int64_t integer, const OpEnum *enumeration) {
  const OpValue *value = &format->fields.items[field];
  if (value->is_unit)
    return "";
  const char *keywords =
      enumeration ? enum_keywords(arena, enumeration, as_unsigned(integer, value->bits)) : "";
  if (!keywords || !value->bits ||
      (enumeration && !enumeration->format && spelling_is_keyed(spelling)))
    return NULL;
  if (is_held_as_integer(enumeration, spelling))
    return integer_text(arena, value, spelling, integer);
  if (spelling == SPELLING_INTEGER_OR_ENUM) {
    const char *prefix = map_get(&format->facts->enum_prefixes, enumeration->name);
    return prefix ? text_format(arena, "%s<%s>", prefix, keywords) : NULL;
  }
  if (spelling == SPELLING_KEYWORDS || (spelling == SPELLING_PLAIN && !enumeration->mnemonic))
    return keywords;
  if (!enum_has_usual_format(enumeration) || spelling == SPELLING_PROPERTY)
    return NULL;
  if (spelling != SPELLING_PLAIN || !format->may_strip[field])
    return enum_attribute_text(arena, enumeration, as_unsigned(integer, value->bits));
  return text_equal(enumeration->format, BARE_FORMAT) ? keywords
                                                      : text_format(arena, "<%s>", keywords);
}

const char *enum_attribute_text(Arena *arena, const OpEnum *enumeration, int64_t value) {
  const char *keywords = enum_keywords(arena, enumeration, value);
  if (!keywords || !enumeration->mnemonic || !enumeration->format ||
      !enum_has_usual_format(enumeration))
    return NULL;
  return text_format(arena,
                     text_equal(enumeration->format, BARE_FORMAT) ? "#%s<%s %s>" : "#%s.%s<%s>",
                     enumeration->dialect, enumeration->mnemonic, keywords);
}

const char *attribute_type(Arena *arena, const OpValue *value, Spelling spelling,
                           const OpEnum *enumeration) {
  return spelling == SPELLING_ENTRY && value->bits > 1 && is_held_as_integer(enumeration, spelling)
             ? text_format(arena, "i%d", value->bits)
             : NULL;
}

bool attribute_has_one_type(const OpValue *value) {
  return value->bits || value->has_one_type;
}

// `array<i64: 1, 2>` is `[1, 2]`.
static const char *dense_array_outside(Arena *arena, const char *text) {
  const char *items = text_ends_with(text, ">") ? inside(arena, text, "array<") : NULL;
  // A pattern may start its hole anywhere after the colon.
  const char *rest = items ? items + word_size(items) : NULL;
  if (!rest || (*rest && *rest != ':'))
    return NULL;
  rest += strspn(rest, ": ");
  return text_format(arena, hole_size(slice_of(rest)) && *rest == '[' ? "{{\\[}}%s]" : "[%s]",
                     rest);
}

// MLIR's own classes have no dialect's namespace, and an interface's attributes keep their names.
bool attribute_is_of_a_dialect(const OpValue *value) {
  if (!value->cpp_type || !*value->cpp_type)
    return false;
  const char *name = text_after(value->cpp_type, "::mlir::");
  return (!name || strchr(name, ':')) && !text_ends_with(value->description, " instance");
}

const char *attribute_outside(Arena *arena, const OpValue *value, const char *text,
                              const char *type, bool strips) {
  if (!value->cpp_type || value->is_property || value->enums.count)
    return NULL;
  if (attribute_has_one_type(value))
    return text;
  bool is_alias = *text == '#' && !strpbrk(text, ".<");
  if (is_alias || (!strips && !type))
    return text;
  if (text_starts_with(value->cpp_type, "::mlir::Dense") &&
      text_ends_with(value->cpp_type, "ArrayAttr"))
    return dense_array_outside(arena, text);
  if (attribute_is_of_a_dialect(value)) {
    const char *body = strchr(text, '<');
    return *text == '#' && body && memchr(text, '.', (size_t)(body - text)) && !type ? body : NULL;
  }
  return type ? text_format(arena, "%s : %s", text, type) : text;
}
