#include "model/type_set.h"

#include <string.h>

// Sets beyond this size count as open, which bounds the work on any description.
enum { MOST_FORMS = 64, MOST_NESTING = 4 };

#define ANY_TYPE "any type"
#define ANY_LLVM_TYPE "LLVM dialect-compatible type"
#define UP_TO_BITS "integer or float with element bitwidth <= "

static const struct {
  const char *words;
  Type type;
} scalar_words[] = {
    {"bfloat16 type", {.kind = TYPE_BFLOAT}},
    {"16-bit float", {.kind = TYPE_HALF}},
    {"32-bit float", {.kind = TYPE_FLOAT}},
    {"64-bit float", {.kind = TYPE_DOUBLE}},
    {"LLVM token type", {.kind = TYPE_TOKEN}},
    {"LLVM pointer type", {.kind = TYPE_OVERLOADED, .element = ELEMENT_POINTER}},
    {"floating point LLVM type", {.kind = TYPE_OVERLOADED, .element = ELEMENT_FLOAT}},
    {"floating-point", {.kind = TYPE_OVERLOADED, .element = ELEMENT_FLOAT}},
    {"signless integer", {.kind = TYPE_OVERLOADED, .element = ELEMENT_INTEGER}},
    {"integer", {.kind = TYPE_OVERLOADED, .element = ELEMENT_INTEGER}},
};

typedef struct {
  Arena *arena;
  const char *rest;
  int nesting;
  bool is_loose; // See TypeSet.
} Parser;

static bool take(Parser *parser, const char *words) {
  const char *after = text_after(parser->rest, words);
  if (after)
    parser->rest = after;
  return after != NULL;
}

static bool take_number(Parser *parser, int *number) {
  size_t digits = strspn(parser->rest, "0123456789");
  if (!digits || digits > 4)
    return false;
  *number = (int)strtol(parser->rest, NULL, 10);
  parser->rest += digits;
  return true;
}

static bool add_form(Parser *parser, TypeForms *forms, TypeForm form) {
  VEC_PUSH(parser->arena, forms, form);
  return forms->count <= MOST_FORMS;
}

static bool ends_scalar(const char *rest) {
  return !*rest || text_starts_with(rest, " or ") || text_starts_with(rest, " values") ||
         text_starts_with(rest + (*rest == ' '), "and");
}

// N ("/" N)* "-bit " ["signless "] "integer"
static bool parse_integers(Parser *parser, TypeForms *forms) {
  Ints widths = {0};
  do {
    int bits;
    if (!take_number(parser, &bits))
      return false;
    VEC_PUSH(parser->arena, &widths, bits);
  } while (take(parser, "/"));
  const char *rest = parser->rest;
  bool parsed = (take(parser, "-bit signless integer") || take(parser, "-bit integer")) &&
                ends_scalar(parser->rest);
  VEC_FOR (bits, &widths)
    parsed = parsed && add_form(parser, forms,
                                (TypeForm){type_integer(*bits),
                                           .words = text_format(parser->arena, "%d%.*s", *bits,
                                                                (int)(parser->rest - rest), rest)});
  return parsed;
}

static Type type_of_words(const char *words) {
  for (size_t i = 0; i < COUNT_OF(scalar_words); ++i)
    if (text_equal(words, scalar_words[i].words))
      return scalar_words[i].type;
  Parser parser = {.rest = words};
  int space;
  return take(&parser, "LLVM pointer in address space ") && take_number(&parser, &space) &&
                 !*parser.rest
             ? type_pointer(space)
             : (Type){0};
}

// scalar = integers | any words
static bool parse_scalar(Parser *parser, TypeForms *forms) {
  const char *start = parser->rest;
  if (parse_integers(parser, forms))
    return true;
  parser->rest = start;
  take(parser, UP_TO_BITS);
  while (!ends_scalar(parser->rest))
    ++parser->rest;
  const char *words = text_copy(parser->arena, start, (size_t)(parser->rest - start));
  // MLIR's own tokens were never types that an op of ours could take.
  if (text_equal(words, "any non-token type"))
    words = ANY_TYPE;
  return *words && add_form(parser, forms, (TypeForm){type_of_words(words), .words = words});
}

static bool parse_alternatives(Parser *parser, TypeForms *forms);

static bool add_shaped(Parser *parser, TypeForms *forms, const TypeForms *elements,
                       TypeForm shape) {
  VEC_FOR (element, elements) {
    parser->is_loose |= (shape.lanes || shape.is_memref) && (element->lanes || element->is_memref);
    if (!add_form(parser, forms,
                  (TypeForm){element->element, element->lanes ? element->lanes : shape.lanes,
                             element->words, shape.is_flat, shape.is_memref}))
      return false;
  }
  return true;
}

// shaped = ("vector" | "memref") " of " alternatives " values" [" of length " N ("/" N)* | " of
// ranks 1"]
static bool parse_shaped(Parser *parser, TypeForms *forms, TypeForm shape) {
  TypeForms elements = {0};
  if (!parse_alternatives(parser, &elements) || !take(parser, " values"))
    return false;
  shape.is_flat = take(parser, " of ranks 1");
  if (!take(parser, " of length "))
    return add_shaped(parser, forms, &elements, shape);
  do {
    if (!take_number(parser, &shape.lanes) || !shape.lanes ||
        !add_shaped(parser, forms, &elements, shape))
      return false;
  } while (take(parser, "/"));
  return true;
}

// Nothing closes "vector of A or B", so B may be an element or stand alone: both are admitted.
static bool parse_llvm_vector(Parser *parser, TypeForms *forms) {
  TypeForms first = {0}, others = {0};
  TypeForm vector = {.lanes = ANY_LANES, .is_flat = true};
  bool parsed = parse_scalar(parser, &first) &&
                (!take(parser, " or ") || parse_alternatives(parser, &others));
  parser->is_loose |= others.count > 0;
  return parsed && add_shaped(parser, forms, &first, vector) &&
         add_shaped(parser, forms, &others, vector) &&
         add_shaped(parser, forms, &others, (TypeForm){0});
}

// alternatives = (shaped | scalar) (" or " alternatives)?
static bool parse_alternatives(Parser *parser, TypeForms *forms) {
  bool parsed = ++parser->nesting <= MOST_NESTING;
  for (bool more = parsed; more; more = parsed && take(parser, " or ")) {
    if (take(parser, "LLVM dialect-compatible vector of "))
      parsed = parse_llvm_vector(parser, forms);
    else if (take(parser, "fixed-length vector of ") || take(parser, "vector of "))
      parsed = parse_shaped(parser, forms, (TypeForm){.lanes = ANY_LANES});
    else if (take(parser, "memref of "))
      parsed = parse_shaped(parser, forms, (TypeForm){.is_memref = true});
    else
      parsed = parse_scalar(parser, forms);
  }
  --parser->nesting;
  return parsed;
}

// It is open unless all that is stated are types of LLVM's.
static TypeSet set_of_stated(const Parser *parser, TypeForms stated) {
  bool is_closed = true;
  VEC_FOR (form, &stated)
    is_closed &= form->element.kind && !form->is_memref;
  return (TypeSet){is_closed ? stated : (TypeForms){0}, .stated = stated,
                   .is_loose = parser->is_loose};
}

// Upstream writes no blanks around the "and".
static bool parse_fields(Parser *parser, TypeSet *set) {
  do {
    TypeForms stated = {0};
    if (!parse_alternatives(parser, &stated) || !set_of_stated(parser, stated).forms.count)
      return false;
    VEC_PUSH(parser->arena, &set->fields, set_of_stated(parser, stated));
  } while (take(parser, "and") || take(parser, " and "));
  return true;
}

TypeSet type_set_parse(Arena *arena, const char *description) {
  Parser parser = {.arena = arena, .rest = description};
  TypeForms stated = {0};
  bool is_struct = take(&parser, "LLVM dialect-compatible struct of ");
  if (!is_struct && parse_alternatives(&parser, &stated) && !*parser.rest)
    return set_of_stated(&parser, stated);
  TypeSet set = {0};
  if (!is_struct || !parse_fields(&parser, &set) || *parser.rest)
    set = (TypeSet){0};
  VEC_PUSH(
      arena, &set.stated,
      (TypeForm){.words = text_replace(arena, text_replace(arena, description, "fixed-length ", ""),
                                       "any non-token type", ANY_TYPE)});
  return set;
}

TypeSet type_set_of(Arena *arena, Type type) {
  TypeSet set = {0};
  if (type_is_fixed(type))
    VEC_PUSH(arena, &set.forms, (TypeForm){type_vector(type, 0), .lanes = type.lanes});
  if (type.kind != TYPE_OVERLOADED || (type.element == ELEMENT_ANY && type.extent == EXTENT_ANY))
    return set;
  Type element = {.kind = TYPE_OVERLOADED, .element = type.element};
  if (type.extent != EXTENT_VECTOR)
    VEC_PUSH(arena, &set.forms, (TypeForm){.element = element});
  if (type.extent == EXTENT_VECTOR ||
      (type.extent == EXTENT_ANY && type.element != ELEMENT_POINTER))
    VEC_PUSH(arena, &set.forms, (TypeForm){element, .lanes = ANY_LANES});
  return set;
}

bool type_set_is_open(const TypeSet *set) {
  return !set->forms.count && !set->fields.count;
}

bool type_set_single(const TypeSet *set, Type *type) {
  if (set->forms.count != 1 || set->forms.items[0].lanes == ANY_LANES)
    return false;
  *type = type_vector(set->forms.items[0].element, set->forms.items[0].lanes);
  return type_is_fixed(*type);
}

// Whether every scalar that `narrow` stands for is one of `wide`.
static bool element_covers(Type wide, Type narrow) {
  if (wide.kind != TYPE_OVERLOADED)
    return type_equal(wide, narrow);
  if (narrow.kind != TYPE_OVERLOADED)
    return type_admits(wide, narrow);
  return wide.element == ELEMENT_ANY || wide.element == narrow.element;
}

static bool forms_meet(TypeForm left, TypeForm right, TypeForm *common) {
  bool any_vector =
      (left.lanes == ANY_LANES && right.lanes) || (right.lanes == ANY_LANES && left.lanes);
  bool left_covers = element_covers(left.element, right.element);
  *common = (TypeForm){left_covers ? right.element : left.element,
                       .lanes = left.lanes == ANY_LANES ? right.lanes : left.lanes};
  return (any_vector || left.lanes == right.lanes) &&
         (left_covers || element_covers(right.element, left.element));
}

bool type_set_admits(const TypeSet *set, Type type) {
  TypeForm common;
  VEC_FOR (form, &set->forms)
    if (forms_meet(*form, (TypeForm){type_vector(type, 0), .lanes = type.lanes}, &common))
      return true;
  return type_set_is_open(set) || !type_is_fixed(type);
}

static bool has_form(const TypeSet *set, TypeForm wanted) {
  VEC_FOR (form, &set->forms)
    if (form->lanes == wanted.lanes && type_equal(form->element, wanted.element))
      return true;
  return false;
}

bool type_set_intersect(Arena *arena, const TypeSet *left, const TypeSet *right, TypeSet *common) {
  if (type_set_is_open(left) || type_set_is_open(right) ||
      (left->fields.count && right->fields.count)) {
    *common = type_set_is_open(left) ? *right : *left;
    return true;
  }
  TypeSet met = {0};
  VEC_FOR (one, &left->forms)
    VEC_FOR (other, &right->forms) {
      TypeForm form;
      if (forms_meet(*one, *other, &form) && !has_form(&met, form))
        VEC_PUSH(arena, &met.forms, form);
    }
  *common = met;
  return met.forms.count > 0;
}

static bool words_cover(TypeForm wide, TypeForm narrow) {
  const char *most_bits = text_after(wide.words, UP_TO_BITS);
  if (most_bits && type_is_fixed(narrow.element))
    return narrow.element.kind != TYPE_POINTER &&
           type_bits(narrow.element) <= strtol(most_bits, NULL, 10);
  if (text_equal(wide.words, narrow.words) || text_equal(wide.words, ANY_TYPE))
    return true;
  if (text_equal(wide.words, "integer"))
    return text_ends_with(narrow.words, " integer") && !strstr(narrow.words, " of ");
  return wide.element.kind && narrow.element.kind && element_covers(wide.element, narrow.element) &&
         (!strstr(wide.words, "signless") || strstr(narrow.words, "signless"));
}

static bool form_covers(TypeForm wide, TypeForm narrow) {
  bool is_whole = !wide.lanes && !wide.is_memref;
  if (is_whole && text_equal(wide.words, ANY_TYPE))
    return true;
  if (is_whole && text_equal(wide.words, ANY_LLVM_TYPE) && narrow.element.kind)
    return !narrow.is_memref;
  bool has_shape = wide.lanes == ANY_LANES && narrow.lanes > 0
                       ? true
                       : wide.lanes == narrow.lanes && (!wide.is_flat || narrow.is_flat);
  return wide.is_memref == narrow.is_memref && has_shape && words_cover(wide, narrow);
}

bool type_set_covers_form(const TypeSet *wide, TypeForm narrow) {
  VEC_FOR (form, &wide->stated)
    if (form_covers(*form, narrow))
      return !wide->is_loose;
  return false;
}

bool type_set_covers(const TypeSet *wide, const TypeSet *narrow) {
  VEC_FOR (form, &narrow->stated)
    if (!type_set_covers_form(wide, *form))
      return false;
  return true;
}

const char *type_set_text(Arena *arena, const TypeSet *set) {
  Strings parts = {0};
  VEC_FOR (field, &set->fields)
    VEC_PUSH(arena, &parts, type_set_text(arena, field));
  if (parts.count)
    return text_format(arena, "{%s}", strings_join(arena, &parts, ", "));
  VEC_FOR (form, &set->forms)
    VEC_PUSH(arena, &parts,
             form->lanes == ANY_LANES
                 ? text_format(arena, "<N x %s>", type_text(arena, form->element))
                 : type_text(arena, type_vector(form->element, form->lanes)));
  return parts.count ? strings_join(arena, &parts, " or ") : "any type";
}
