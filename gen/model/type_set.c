#include "model/type_set.h"

#include <string.h>

// Sets beyond this size count as open, which bounds the work on any description.
enum { MOST_FORMS = 64, MOST_NESTING = 4 };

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

static bool add_form(Parser *parser, TypeSet *set, Type element, int lanes) {
  VEC_PUSH(parser->arena, &set->forms, (TypeForm){element, lanes});
  return set->forms.count <= MOST_FORMS;
}

// scalar = words | "LLVM pointer in address space " N | N ("/" N)* "-bit " ["signless "] "integer"
static bool parse_scalar(Parser *parser, TypeSet *set) {
  for (size_t i = 0; i < COUNT_OF(scalar_words); ++i)
    if (take(parser, scalar_words[i].words))
      return add_form(parser, set, scalar_words[i].type, 0);
  int number;
  if (take(parser, "LLVM pointer in address space "))
    return take_number(parser, &number) && add_form(parser, set, type_pointer(number), 0);
  do {
    if (!take_number(parser, &number) || !add_form(parser, set, type_integer(number), 0))
      return false;
  } while (take(parser, "/"));
  return take(parser, "-bit signless integer") || take(parser, "-bit integer");
}

static bool parse_alternatives(Parser *parser, TypeSet *set);

static bool add_vectors(Parser *parser, TypeSet *set, const TypeSet *elements, int lanes) {
  VEC_FOR (form, &elements->forms)
    if (!add_form(parser, set, form->element, form->lanes ? form->lanes : lanes))
      return false;
  return true;
}

// vector = "vector of " alternatives " values" [" of length " N ("/" N)*]
static bool parse_vector(Parser *parser, TypeSet *set) {
  TypeSet elements = {0};
  if (!parse_alternatives(parser, &elements) || !take(parser, " values"))
    return false;
  if (!take(parser, " of length "))
    return add_vectors(parser, set, &elements, ANY_LANES);
  do {
    int lanes;
    if (!take_number(parser, &lanes) || !lanes || !add_vectors(parser, set, &elements, lanes))
      return false;
  } while (take(parser, "/"));
  return true;
}

// Nothing closes "vector of A or B", so B may be an element or stand alone: both are admitted.
static bool parse_llvm_vector(Parser *parser, TypeSet *set) {
  TypeSet first = {0}, others = {0};
  return parse_scalar(parser, &first) &&
         (!take(parser, " or ") || parse_alternatives(parser, &others)) &&
         add_vectors(parser, set, &first, ANY_LANES) &&
         add_vectors(parser, set, &others, ANY_LANES) && add_vectors(parser, set, &others, 0);
}

// alternatives = (vector | scalar) (" or " alternatives)?
static bool parse_alternatives(Parser *parser, TypeSet *set) {
  bool parsed = ++parser->nesting <= MOST_NESTING;
  for (bool more = parsed; more; more = parsed && take(parser, " or ")) {
    if (take(parser, "LLVM dialect-compatible vector of "))
      parsed = parse_llvm_vector(parser, set);
    else if (take(parser, "fixed-length vector of ") || take(parser, "vector of "))
      parsed = parse_vector(parser, set);
    else
      parsed = parse_scalar(parser, set);
  }
  --parser->nesting;
  return parsed;
}

// Upstream writes no blanks around the "and".
static bool parse_fields(Parser *parser, TypeSet *set) {
  do {
    TypeSet field = {0};
    if (!parse_alternatives(parser, &field))
      return false;
    VEC_PUSH(parser->arena, &set->fields, field);
  } while (take(parser, "and") || take(parser, " and "));
  return true;
}

TypeSet type_set_parse(Arena *arena, const char *description) {
  Parser parser = {.arena = arena, .rest = description};
  TypeSet set = {0};
  bool parsed = take(&parser, "LLVM dialect-compatible struct of ")
                    ? parse_fields(&parser, &set)
                    : parse_alternatives(&parser, &set);
  return parsed && !*parser.rest ? set : (TypeSet){0};
}

TypeSet type_set_of(Arena *arena, Type type) {
  TypeSet set = {0};
  if (type_is_fixed(type))
    VEC_PUSH(arena, &set.forms, (TypeForm){type_vector(type, 0), type.lanes});
  if (type.kind != TYPE_OVERLOADED || (type.element == ELEMENT_ANY && type.extent == EXTENT_ANY))
    return set;
  Type element = {.kind = TYPE_OVERLOADED, .element = type.element};
  if (type.extent != EXTENT_VECTOR)
    VEC_PUSH(arena, &set.forms, (TypeForm){element, 0});
  if (type.extent == EXTENT_VECTOR ||
      (type.extent == EXTENT_ANY && type.element != ELEMENT_POINTER))
    VEC_PUSH(arena, &set.forms, (TypeForm){element, ANY_LANES});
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
                       left.lanes == ANY_LANES ? right.lanes : left.lanes};
  return (any_vector || left.lanes == right.lanes) &&
         (left_covers || element_covers(right.element, left.element));
}

bool type_set_admits(const TypeSet *set, Type type) {
  TypeForm common;
  VEC_FOR (form, &set->forms)
    if (forms_meet(*form, (TypeForm){type_vector(type, 0), type.lanes}, &common))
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
