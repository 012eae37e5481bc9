#include "bump/format.h"

#include "model/tokens.h"

// Far beyond any real op's. A longer or deeper format is opaque.
enum { MOST_PARTS = 512, MOST_NESTING = 16 };

typedef struct {
  Arena *arena;
  const Subject *op;
  const Migrations *migrations;
  const char *rest;
  Format format;
  int group, group_count, nesting;
} Parser;

static size_t add(Parser *parser, PartKind kind, const char *text, int slot) {
  VEC_PUSH(parser->arena, &parser->format,
           (Part){.kind = kind, .text = text, .slot = slot, .group = parser->group});
  return parser->format.count - 1;
}

typedef struct {
  size_t branch;
  int outer_group;
} Optional;

static Optional open_optional(Parser *parser) {
  Optional optional = {add(parser, PART_BRANCH, NULL, -1), parser->group};
  if (!parser->group)
    parser->group = ++parser->group_count;
  return optional;
}

static void close_optional(Parser *parser, Optional optional) {
  parser->format.items[optional.branch].target = parser->format.count;
  parser->group = optional.outer_group;
}

static void add_jump(Parser *parser, size_t target) {
  size_t jump = add(parser, PART_JUMP, NULL, -1);
  parser->format.items[jump].target = target;
}

// The value, or its type: once, at most once, or as a list.
static void add_value(Parser *parser, PartKind kind, const OpValue *value, int slot, bool comma) {
  bool is_single = slot >= 0 && parser->op->slots.items[slot].is_from_list;
  // A unit attribute is written as nothing: the keyword before it says that it is there.
  is_single |= value->is_attribute ? !value->is_unit : !(value->optional || value->variadic);
  Optional optional = is_single ? (Optional){0} : open_optional(parser);
  if (comma) {
    // The values before it may all be absent.
    bool follows_optional = parser->format.items[parser->format.count - 1 - !is_single].group;
    Optional separator = follows_optional ? open_optional(parser) : (Optional){0};
    add(parser, PART_LITERAL, ",", -1);
    if (follows_optional)
      close_optional(parser, separator);
  }
  size_t item = add(parser, kind, NULL, slot);
  if (!is_single && value->variadic) {
    Optional more = open_optional(parser);
    add(parser, PART_LITERAL, ",", -1);
    add_jump(parser, item);
    close_optional(parser, more);
  }
  if (!is_single)
    close_optional(parser, optional);
}

// name = "operands" | "results" | "$" word
static void add_values(Parser *parser, PartKind kind, const char *name) {
  const Subject *op = parser->op;
  const char *variable = text_after(name, "$");
  size_t count = 0;
  for (size_t i = 0; i < op->slots.count; ++i) {
    const OpValue *value = op->slots.items[i].value;
    if (variable ? text_equal(value->name, variable)
                 : text_equal(name, "operands") && !value->is_attribute)
      add_value(parser, kind, value, (int)i, count++ > 0);
  }
  VEC_FOR (result, &op->op->results)
    if (variable ? text_equal(result->name, variable) : text_equal(name, "results"))
      add_value(parser, PART_TYPE, result, -1, count++ > 0);
  if (!count && !text_equal(name, "operands") && !text_equal(name, "results"))
    add(parser, PART_OPAQUE, name, -1);
}

static bool take(Parser *parser, const char *text) {
  const char *after = text_after(parser->rest + strspn(parser->rest, " "), text);
  if (after)
    parser->rest = after;
  return after != NULL;
}

static const char *take_name(Parser *parser) {
  const char *start = parser->rest += strspn(parser->rest, " ");
  while (is_word_character(*parser->rest) || *parser->rest == '$' || *parser->rest == '-')
    ++parser->rest;
  return text_copy(parser->arena, start, (size_t)(parser->rest - start));
}

static bool is_dimension_list(const Parser *parser, const char *name) {
  VEC_FOR (migration, parser->migrations)
    if (text_equal((*migration)->dimension_list, name))
      return true;
  return false;
}

// custom = "custom" "<" name ">" "(" ... ")"
static bool parse_custom(Parser *parser) {
  const char *name = take_name(parser);
  if (!take(parser, ">") || !take(parser, "("))
    return false;
  Ints slots = {0};
  bool all_attributes = true;
  for (int depth = 1; depth && *parser->rest;) {
    if (!take(parser, "$")) {
      depth += (*parser->rest == '(') - (*parser->rest == ')');
      ++parser->rest;
      continue;
    }
    int slot = subject_slot_index(parser->op, take_name(parser));
    all_attributes &= slot >= 0 && parser->op->slots.items[slot].constant;
    if (slot >= 0)
      VEC_PUSH(parser->arena, &slots, slot);
  }
  bool is_known = all_attributes && slots.count && is_dimension_list(parser, name);
  size_t part = add(parser, is_known ? PART_DIMENSIONS : PART_OPAQUE,
                    text_format(parser->arena, "custom<%s>", name), -1);
  parser->format.items[part].slots = slots;
  return true;
}

static bool parse_elements(Parser *parser);

// group = "(" elements ")" [":" "(" elements ")"] "?"
static bool parse_group(Parser *parser) {
  do {
    Optional optional = open_optional(parser);
    if (!parse_elements(parser) || !take(parser, ")"))
      return false;
    close_optional(parser, optional);
  } while (take(parser, ":") && take(parser, "("));
  return take(parser, "?");
}

// oilist = "oilist" "(" elements ("|" elements)* ")"
static bool parse_clauses(Parser *parser) {
  size_t start = parser->format.count;
  do {
    Optional optional = open_optional(parser);
    if (!parse_elements(parser))
      return false;
    add_jump(parser, start);
    close_optional(parser, optional);
  } while (take(parser, "|"));
  return take(parser, ")");
}

static void add_function_type(Parser *parser, const char *inputs) {
  add(parser, PART_LITERAL, "(", -1);
  add_values(parser, PART_TYPE, inputs);
  add(parser, PART_LITERAL, ")", -1);
  add(parser, PART_LITERAL, "->", -1);
  const OpValues *results = &parser->op->op->results;
  if (results->count == 1 && !results->items[0].variadic && !results->items[0].optional)
    add(parser, PART_TYPE, NULL, -1);
  else
    add(parser, PART_OPAQUE, "results", -1);
}

static bool parse_literal(Parser *parser) {
  size_t size = strcspn(parser->rest, "`");
  const char *text = text_copy(parser->arena, parser->rest, size);
  parser->rest += size;
  if (size && !text_equal(text, " ") && !text_equal(text, "\\n"))
    add(parser, PART_LITERAL, text, -1);
  return take(parser, "`");
}

static bool parse_element(Parser *parser) {
  if (take(parser, "`"))
    return parse_literal(parser);
  if (take(parser, "("))
    return parse_group(parser);
  const char *name = take_name(parser);
  if (text_equal(name, "custom"))
    return take(parser, "<") && parse_custom(parser);
  if (text_equal(name, "oilist"))
    return take(parser, "(") && parse_clauses(parser);
  if (text_equal(name, "qualified"))
    return take(parser, "(") && parse_elements(parser) && take(parser, ")");
  if (text_equal(name, "type") && take(parser, "(")) {
    add_values(parser, PART_TYPE, take_name(parser));
    return take(parser, ")");
  }
  if (text_equal(name, "functional-type") && take(parser, "(")) {
    add_function_type(parser, take_name(parser));
    return take(parser, ",") && *take_name(parser) && take(parser, ")");
  }
  if (text_equal(name, "attr-dict") || text_equal(name, "prop-dict"))
    add(parser, PART_DICTIONARY, name, -1);
  else
    add_values(parser, PART_SLOT, name);
  return *name != '\0';
}

static bool parse_elements(Parser *parser) {
  bool parsed = ++parser->nesting <= MOST_NESTING;
  while (parsed && !strchr(")|", *(parser->rest += strspn(parser->rest, " ^"))))
    parsed = parse_element(parser) && parser->format.count <= MOST_PARTS;
  --parser->nesting;
  return parsed;
}

// One part that takes every slot, and that equals only the part made from the same text.
static Format opaque_format(Parser *parser, const char *text) {
  parser->format.count = 0;
  parser->group = 0;
  add(parser, PART_OPAQUE, text, -1);
  for (size_t i = 0; i < parser->op->slots.count; ++i)
    if (!slot_is_optional(&parser->op->slots.items[i]))
      VEC_PUSH(parser->arena, &parser->format.items[0].slots, (int)i);
  return parser->format;
}

Format format_of_custom_form(Arena *arena, const Subject *op, const Migrations *migrations) {
  const char *text = op->op->assembly_format;
  Parser parser = {.arena = arena, .op = op, .migrations = migrations, .rest = text};
  if (!text)
    return op->op->has_custom_format ? opaque_format(&parser, "a syntax that C++ parses")
                                     : parser.format;
  return parse_elements(&parser) && !*parser.rest ? parser.format : opaque_format(&parser, text);
}

Format format_of_generic_form(Arena *arena, const Subject *op) {
  Parser parser = {.arena = arena, .op = op};
  add(&parser, PART_LITERAL, "(", -1);
  add_values(&parser, PART_SLOT, "operands");
  add(&parser, PART_LITERAL, ")", -1);
  add(&parser, PART_DICTIONARY, "attr-dict", -1);
  add(&parser, PART_LITERAL, ":", -1);
  add_function_type(&parser, "operands");
  return parser.format.count <= MOST_PARTS ? parser.format : opaque_format(&parser, "operands");
}

int format_dictionary(const Format *format) {
  for (size_t i = format->count; i--;)
    if (format->items[i].kind == PART_DICTIONARY)
      return (int)i;
  return -1;
}

bool format_places(const Format *format, int slot) {
  VEC_FOR (part, format) {
    if (part->kind == PART_SLOT && part->slot == slot)
      return true;
    VEC_FOR (argument, &part->slots)
      if (*argument == slot)
        return true;
  }
  return false;
}

// What keeping the pair is worth; 0 when they are not the same part. A slot outweighs all literals.
static int worth(const Part *old, const Part *new, const Ints *sources) {
  if (old->kind != new->kind || old->kind >= PART_BRANCH || !text_equal(old->text, new->text) ||
      old->slots.count != new->slots.count)
    return 0;
  for (size_t i = 0; i < new->slots.count; ++i)
    if (sources->items[new->slots.items[i]] != old->slots.items[i])
      return 0;
  if (old->slot < 0 || new->slot < 0)
    return old->slot == new->slot ? 1 + (old->kind != PART_LITERAL) : 0;
  return sources->items[new->slot] == old->slot ? MOST_PARTS : 0;
}

// The longest common subsequence, by worth.
FormatChange format_align(Arena *arena, Format old, Format new, const Ints *sources) {
  FormatChange change = {old, new, {0}};
  size_t width = new.count + 1;
  Arena *scratch = arena_create();
  int *best = ARENA_ARRAY(scratch, int, (old.count + 1) * width);
  for (size_t i = old.count; i--;)
    for (size_t j = new.count; j--;) {
      int *cell = &best[(i * width) + j];
      int kept = worth(&old.items[i], &new.items[j], sources) + cell[width + 1];
      int skipped = cell[1] > cell[width] ? cell[1] : cell[width];
      *cell = kept > skipped ? kept : skipped;
    }
  for (size_t i = 0, j = 0; i < old.count || j < new.count;) {
    const int *cell = &best[(i * width) + j];
    int kept = i < old.count && j < new.count ? worth(&old.items[i], &new.items[j], sources) : 0;
    Step step = {-1, -1};
    if (kept && *cell == kept + cell[width + 1])
      step = (Step){(int)i++, (int)j++};
    else if (i < old.count && (j == new.count || *cell == cell[width]))
      step.old_part = (int)i++;
    else
      step.new_part = (int)j++;
    if ((step.old_part >= 0 ? old.items[step.old_part] : new.items[step.new_part]).kind <
        PART_BRANCH)
      VEC_PUSH(arena, &change.steps, step);
  }
  arena_destroy(scratch);
  return change;
}
