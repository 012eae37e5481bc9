// Template text to nodes.
#include "support/suggest.h"
#include "template/syntax.h"

#include <string.h>

typedef struct {
  Arena *arena;
  Diagnostics *diagnostics;
  Map *names;
  Template *parsed;
  const char *at;
  const char *opener, *closer;
} Parser;

typedef struct {
  size_t offset;
  char sigil; // One of # ^ / > ! =, or 0 for a value.
  const char *body;
  Slice text_before, indentation;
} Tag;

void template_error(const Template *parsed, size_t offset, Diagnostics *diagnostics,
                    const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  diag_vreport(diagnostics, SEVERITY_ERROR, location_at_offset(parsed->path, parsed->text, offset),
               format, arguments);
  va_end(arguments);
  diag_quote(diagnostics, parsed->text);
}

#define FAIL(parser, offset, ...)                                                                  \
  (template_error((parser)->parsed, (offset), (parser)->diagnostics, __VA_ARGS__), false)

static bool is_blank(char character) {
  return character == ' ' || character == '\t';
}

static const char *trimmed(Arena *arena, const char *start, const char *end) {
  while (start < end && is_blank(*start))
    ++start;
  while (start < end && is_blank(end[-1]))
    --end;
  return text_copy(arena, start, (size_t)(end - start));
}

// A tag that prints nothing itself takes its line with it when it stands alone there.
static void take_standalone_line(Parser *parser, Tag *tag, const char *open) {
  const char *file_start = parser->parsed->text.data;
  const char *line = open;
  while (line > file_start && is_blank(line[-1]))
    --line;
  const char *after = parser->at + strspn(parser->at, " \t");
  if ((line > file_start && line[-1] != '\n') || (*after && *after != '\n'))
    return;
  tag->indentation = (Slice){line, (size_t)(open - line)};
  tag->text_before.size -= tag->indentation.size;
  parser->at = after + (*after == '\n');
}

// tag = opener [sigil] body closer
static bool read_tag(Parser *parser, const char *open, Tag *tag) {
  // In a run such as "{{{", only the last two open the tag: C initializers start that way.
  while (text_starts_with(open + 1, parser->opener))
    ++open;
  *tag = (Tag){.offset = (size_t)(open - parser->parsed->text.data),
               .text_before = {parser->at, (size_t)(open - parser->at)}};
  const char *body = open + strlen(parser->opener);
  if (*body && strchr("#^/>!=", *body))
    tag->sigil = *body++;
  const char *close = strstr(body, parser->closer);
  if (!close)
    return FAIL(parser, tag->offset, "this tag has no closing '%s'", parser->closer);
  tag->body = trimmed(parser->arena, body, close);
  parser->at = close + strlen(parser->closer);
  if (tag->sigil)
    take_standalone_line(parser, tag, open);
  return true;
}

// delimiters = "=" opener " " closer "="
static bool set_delimiters(Parser *parser, const Tag *tag) {
  Strings words = text_split(parser->arena, text_replace(parser->arena, tag->body, "=", " "), ' ');
  if (words.count != 2)
    return FAIL(parser, tag->offset, "expected two delimiters, as in {{=<%% %%>=}}");
  parser->opener = words.items[0];
  parser->closer = words.items[1];
  return true;
}

static Position position_named(const char *name) {
  static const char *const names[] = {[POSITION_INDEX] = "@index",
                                      [POSITION_FIRST] = "@first",
                                      [POSITION_LAST] = "@last",
                                      [POSITION_KEY] = "@key"};
  for (Position position = POSITION_INDEX; position < COUNT_OF(names); ++position)
    if (text_equal(name, names[position]))
      return position;
  return POSITION_UNKNOWN;
}

// value = name {"|" filter}
static bool parse_name(Parser *parser, const Tag *tag, Node *node) {
  Arena *arena = parser->arena;
  Strings parts = text_split(arena, tag->body, '|');
  if (!parts.count)
    return FAIL(parser, tag->offset, "this tag names nothing");
  if (parts.count > 1 && tag->sigil)
    return FAIL(parser, tag->offset, "only a value takes filters");
  node->name = parts.items[0];
  node->path = text_split(arena, node->name, '.');
  VEC_FOR (part, &node->path)
    *part = map_intern(arena, parser->names, slice_of(*part));
  node->position = position_named(node->name);
  for (size_t i = 1; i < parts.count; ++i) {
    Filter filter = filter_find(parts.items[i]);
    if (!filter) {
      Strings known = filter_names(arena);
      return FAIL(parser, tag->offset, "no filter '%s'%s", parts.items[i],
                  suggest_hint(arena, parts.items[i], &known));
    }
    VEC_PUSH(arena, &node->filters, filter);
  }
  return true;
}

static bool parse_nodes(Parser *parser, const Node *section, Nodes *nodes, int depth);

static bool parse_tag(Parser *parser, const Tag *tag, Nodes *nodes, int depth) {
  if (tag->sigil == '!')
    return true;
  if (tag->sigil == '=')
    return set_delimiters(parser, tag);
  Node node = {.kind = NODE_VALUE, .offset = tag->offset, .text = tag->indentation};
  if (!parse_name(parser, tag, &node))
    return false;
  if (tag->sigil == '>') {
    node.kind = NODE_PARTIAL;
  } else if (tag->sigil) {
    node.kind = tag->sigil == '#' ? NODE_SECTION : NODE_INVERTED;
    if (depth == DEEPEST_NESTING)
      return FAIL(parser, tag->offset, "sections nest more than %d deep", DEEPEST_NESTING);
    if (!parse_nodes(parser, &node, &node.children, depth + 1))
      return false;
  }
  VEC_PUSH(parser->arena, nodes, node);
  return true;
}

static void add_text(Parser *parser, Nodes *nodes, Slice text) {
  size_t offset = (size_t)(text.data - parser->parsed->text.data);
  if (text.size)
    VEC_PUSH(parser->arena, nodes, (Node){.kind = NODE_TEXT, .offset = offset, .text = text});
}

// nodes = {text | tag}, up to the end of `section`, or of the file when that is null
static bool parse_nodes(Parser *parser, const Node *section, Nodes *nodes, int depth) {
  for (const char *open; (open = strstr(parser->at, parser->opener));) {
    Tag tag;
    if (!read_tag(parser, open, &tag))
      return false;
    add_text(parser, nodes, tag.text_before);
    if (tag.sigil == '/' && !section)
      return FAIL(parser, tag.offset, "no section '%s' is open here", tag.body);
    if (tag.sigil == '/')
      return text_equal(tag.body, section->name) ||
             FAIL(parser, tag.offset, "this closes '%s', but '%s' is open", tag.body,
                  section->name);
    if (!parse_tag(parser, &tag, nodes, depth))
      return false;
  }
  add_text(parser, nodes, slice_of(parser->at));
  return !section || FAIL(parser, section->offset, "section '%s' is never closed", section->name);
}

const Template *template_parse(Templates *templates, const Resource *file) {
  Arena *arena = templates->arena;
  Diagnostics *diagnostics = templates->diagnostics;
  Template *parsed = ARENA_NEW(arena, Template);
  *parsed = (Template){.path = file->path, .text = slice_without_bom(file->text)};
  size_t size = strlen(parsed->text.data);
  if (size != parsed->text.size) {
    template_error(parsed, size, diagnostics, "a NUL byte; save the template as UTF-8");
    return NULL;
  }
  // The output must not depend on how the template was checked out.
  parsed->text = slice_of(text_replace(arena, parsed->text.data, "\r\n", "\n"));
  Parser parser = {arena, diagnostics, &templates->names, parsed, parsed->text.data, "{{", "}}"};
  return parse_nodes(&parser, NULL, &parsed->nodes, 0) ? parsed : NULL;
}
