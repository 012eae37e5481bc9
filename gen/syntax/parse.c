#include "syntax/parse.h"

#include "syntax/attribute.h"
#include "syntax/match.h"
#include "syntax/segments.h"

typedef struct {
  Arena *arena;
  const Format *format;
  const OpText *text;
  Grammar grammar;
  const Path *path;
  Reading reading;
  Field *entry; // The one that is being read.
  const char *problem;
} Reader;

static void start_entry(Reader *reader, Step step) {
  Instance *instance = &reader->reading.instance;
  Slice name = entry_name(lexeme_at(reader->text, step.first));
  int field = format_attribute(reader->format, name);
  if (field < 0)
    VEC_PUSH(reader->arena, &instance->others,
             (Field){.name = step_text(reader->arena, reader->text, step)});
  Field *entry = reader->entry = field < 0 ? &instance->others.items[instance->others.count - 1]
                                           : &instance->fields.items[field];
  entry->spelling = step.part->spelling;
  entry->in_properties = step.part->in_properties;
  // Until its value comes, it is a unit attribute, or one whose value a wildcard hides.
  size_t next = step.end + lexeme_is(reader->text, step.end, "=");
  bool is_unit = field >= 0 ? reader->format->fields.items[field].is_unit : next == step.end;
  entry->value =
      (Atom){lexeme_hides(reader->text, next) && !is_unit ? PRESENCE_HIDDEN : PRESENCE_STATED, "",
             .origin = step_span(reader->text, step)};
}

// A literal of an optional group tells whether the group's anchor is there.
static void note_anchor(Reader *reader, const Part *part, Span span) {
  Field *fields = reader->reading.instance.fields.items;
  if (part->is_otherwise || part->anchor < 0)
    return;
  Atom *anchor = &fields[part->anchor].value;
  if (anchor->presence == PRESENCE_ABSENT && reader->format->fields.items[part->anchor].is_unit)
    *anchor = (Atom){PRESENCE_STATED, "", .origin = span};
  else if (anchor->presence == PRESENCE_ABSENT)
    *anchor = (Atom){PRESENCE_HIDDEN, .origin = reader->text->is_pattern ? (Span){0} : span};
}

static bool has_taken(const Reader *reader, const Part *part, size_t before) {
  VEC_FOR (step, reader->path)
    if (step->part == part && step->first < before)
      return true;
  return false;
}

static void take_step(Reader *reader, Step step) {
  Instance *instance = &reader->reading.instance;
  const Part *part = step.part;
  Atom atom = {PRESENCE_STATED, step_text(reader->arena, reader->text, step),
               .origin = step_span(reader->text, step)};
  Word word = {WORD_VALUE,
               atom.text,
               atom.origin,
               PRESENCE_STATED,
               .in_entry = part && part->in_entry,
               .runs_on = reader->text->is_pattern && ends_in_wildcard(slice_of(atom.text))};
  if (!part) {
    word.kind = span_is_empty(atom.origin) ? WORD_LINE_END : WORD_WILDCARD;
  } else if (part->kind == PART_LITERAL) {
    word.kind = WORD_LITERAL;
    word.text = part->text;
    const Words *words = &reader->reading.words;
    instance->brackets_results |= text_equal(part->text, "(") && words->count &&
                                  text_equal(words->items[words->count - 1].text, "->");
    if (part->opens_clause && instance->fields.items[part->anchor].value.presence &&
        has_taken(reader, part, step.first))
      reader->problem = text_format(reader->arena, "its clause '%s' is there twice", part->text);
  } else if (part->kind == PART_ENTRY_NAME) {
    word.kind = WORD_LITERAL;
    start_entry(reader, step);
  } else if (part->kind >= PART_OPAQUE) {
    VEC_PUSH(reader->arena, &instance->opaque, (Field){part->text, .value = atom});
  } else {
    Field *field = part->in_entry ? reader->entry : &instance->fields.items[part->field];
    word.kind = part->kind == PART_TYPE || part->kind == PART_ENTRY_TYPE ? WORD_TYPE : WORD_VALUE;
    if (!part->in_entry || reader->entry)
      *(word.kind == WORD_TYPE ? &field->type : &field->value) = atom;
  }
  if (part)
    note_anchor(reader, part, atom.origin);
  VEC_PUSH(reader->arena, &reader->reading.words, word);
}

// Whether MLIR prints the entry with this name before the field's.
static bool is_earlier_entry(const Reader *reader, Slice name, size_t field) {
  if (reader->format->spellings[field] == SPELLING_PROPERTY)
    return format_attribute(reader->format, name) < (int)field;
  return strcmp(text_copy(reader->arena, name.data, name.size),
                reader->format->fields.items[field].name) < 0;
}

// Whether a wildcard stands where the part would be. `field` is the entry that it would take.
static bool is_hidden(const Reader *reader, const Part *place, int field) {
  bool hides = false, is_before = false;
  const Step *step = reader->path->items;
  VEC_FOR (word, &reader->reading.words) {
    const Part *part = step->part;
    bool is_sibling =
        part && part->in_entry && place->in_entry && part->in_properties == place->in_properties;
    if (is_sibling && part->kind == PART_ENTRY_NAME)
      is_before =
          field == NO_FIELD ||
          is_earlier_entry(reader, entry_name(lexeme_at(reader->text, step->first)), (size_t)field);
    if (part && !(is_sibling ? is_before : part < place))
      break;
    hides = !part || word->runs_on || (hides && is_sibling && field == NO_FIELD);
    ++step;
  }
  return hides;
}

static const Part *place_of(const Reader *reader, int field) {
  const Format *format = reader->format;
  bool is_keyed = field == NO_FIELD || spelling_is_keyed(format->spellings[field]);
  bool in_properties = field != NO_FIELD && format->has_properties;
  VEC_FOR (part, &reader->grammar)
    if (is_keyed ? part->kind == PART_ENTRY_NAME && part->in_properties == in_properties
                 : part->field == field || (part->anchor == field && part->kind == PART_LITERAL))
      return part;
  return NULL;
}

static bool is_denied(const Reader *reader, int field) {
  VEC_FOR (step, reader->path)
    if (step->part && step->part->anchor == field && step->part->is_otherwise)
      return true;
  return false;
}

static void note_hidden_fields(Reader *reader) {
  Instance *instance = &reader->reading.instance;
  for (size_t i = 0; i < instance->fields.count; ++i) {
    Field *field = &instance->fields.items[i];
    Presence hidden = field->type.presence ? PRESENCE_HIDDEN : hidden_presence(reader->format, i);
    const Part *place = place_of(reader, (int)i);
    if (!field->value.presence &&
        (hidden == PRESENCE_HIDDEN ||
         (place && is_hidden(reader, place, (int)i) && !is_denied(reader, (int)i))))
      field->value.presence = hidden;
    if (!field->type.presence)
      field->type.presence =
          field->value.presence < PRESENCE_HIDDEN ? field->value.presence : PRESENCE_HIDDEN;
  }
  const Part *dictionary = place_of(reader, NO_FIELD);
  instance->may_have_others = dictionary && is_hidden(reader, dictionary, NO_FIELD);
}

// An integer in a dictionary is 64 bits wide unless its type says otherwise.
static bool has_right_width(const Reader *reader, const OpValue *value, const Field *field) {
  if (!field->value.is_known || value->bits == 1 ||
      !attribute_type(reader->arena, value, field->spelling, field->value.enumeration))
    return true;
  if (field->type.presence != PRESENCE_STATED)
    return reader->text->is_pattern || value->bits == 64;
  return is_pattern(field->type.text) || *field->type.text == '!' ||
         text_ends_with(field->type.text, text_format(reader->arena, "i%d", value->bits));
}

static void read_attribute(Reader *reader, size_t index) {
  const OpValue *value = &reader->format->fields.items[index];
  Field *field = &reader->reading.instance.fields.items[index];
  if (field->value.presence == PRESENCE_ABSENT && !value->optional &&
      field->spelling != SPELLING_HELD)
    reader->problem = text_format(reader->arena, "its attribute '%s' is missing", value->name);
  if (field->value.presence != PRESENCE_STATED)
    return;
  if (!attribute_read(reader->arena, reader->format, index, field->spelling, &field->value))
    reader->problem = text_format(reader->arena, "its attribute '%s' cannot be '%s'", value->name,
                                  field->value.text);
  else if (field->spelling == SPELLING_PROPERTY && field->type.presence == PRESENCE_STATED &&
           attribute_has_one_type(value))
    reader->problem = text_format(reader->arena, "its attribute '%s' takes no type", value->name);
  else if (!has_right_width(reader, value, field))
    reader->problem =
        text_format(reader->arena, "its attribute '%s' must be an i%d", value->name, value->bits);
}

static void read_path(Reader *reader) {
  VEC_FOR (step, reader->path)
    take_step(reader, *step);
  if (reader->text->is_pattern)
    note_hidden_fields(reader);
  for (size_t i = 0; i < reader->format->argument_count; ++i)
    if (reader->format->fields.items[i].is_attribute)
      read_attribute(reader, i);
  bool has_sizes = false;
  VEC_FOR (entry, &reader->reading.instance.others)
    has_sizes |= is_segment_sizes(entry->name);
  if (!has_sizes && reader->format->is_generic && op_lists_segments(reader->format->op) &&
      !reader->text->is_pattern && !lexeme_is(reader->text, 1, ")"))
    reader->problem = "its attribute '" SEGMENT_SIZES "' is missing";
}

typedef struct {
  Arena *arena;
  const Format *format;
  const OpText *text;
  Grammar grammar;
  const ReadingFilter *filter;
} Parser;

static Reader reader_after(const Parser *parser, const Path *path) {
  Reader reader = {parser->arena, parser->format, parser->text, parser->grammar, .path = path};
  reader.reading = (Reading){.instance = instance_empty(parser->arena, parser->format)};
  read_path(&reader);
  return reader;
}

static bool takes_path(void *context, const Path *path) {
  const Parser *parser = context;
  Reader reader = reader_after(parser, path);
  return !reader.problem && parser->filter->takes(parser->filter->context, &reader.reading);
}

Parse op_parse(Arena *arena, const Format *format, const OpText *text) {
  return op_parse_filtered(arena, format, text, NULL);
}

Parse op_parse_filtered(Arena *arena, const Format *format, const OpText *text,
                        const ReadingFilter *filter) {
  if (text->is_cut)
    return (Parse){.problem = "it is too long to be read"};
  Ints counts = format->is_generic ? segments_read(arena, format, text) : (Ints){0};
  Grammar grammar = grammar_of(arena, format, text->is_pattern, &counts);
  Parser parser = {arena, format, text, grammar, filter};
  Matches matches =
      match_op(arena, format, &grammar, text, filter ? &(MatchFilter){takes_path, &parser} : NULL);
  Parse parse = {0};
  VEC_FOR (path, &matches.paths) {
    Reader reader = reader_after(&parser, path);
    if (!reader.problem)
      VEC_PUSH(arena, &parse.readings, reader.reading);
    parse.problem = reader.problem;
  }
  if (matches.is_found)
    return parse;
  Slice stop = lexeme_at(text, matches.furthest).text;
  parse.problem = stop.size
                      ? text_format(arena, "'%.*s' is not expected here", (int)stop.size, stop.data)
                      : "it ends too soon";
  return parse;
}
