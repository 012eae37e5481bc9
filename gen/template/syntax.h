// A parsed template, shared by the parser and the renderer.
#ifndef TEMPLATE_SYNTAX_H
#define TEMPLATE_SYNTAX_H

#include "template/filters.h"
#include "template/template.h"

// For sections in one file, and for sections and partials together while rendering.
enum { DEEPEST_NESTING = 100 };

typedef enum { NODE_TEXT, NODE_VALUE, NODE_SECTION, NODE_INVERTED, NODE_PARTIAL } NodeKind;

// The names that start with "@".
typedef enum {
  POSITION_UNKNOWN,
  POSITION_INDEX,
  POSITION_FIRST,
  POSITION_LAST,
  POSITION_KEY
} Position;

typedef struct Node Node;
typedef VEC(Node) Nodes;

struct Node {
  NodeKind kind;
  size_t offset;
  Slice text; // Literal text, or the indentation of a partial.
  const char *name;
  Strings path; // The name split at dots; empty for ".". Equal parts are one pointer.
  Position position;
  VEC(Filter) filters;
  Nodes children;
};

typedef struct {
  const char *path;
  Slice text;
  Nodes nodes;
} Template;

const Template *template_parse(Templates *templates, const Resource *file);
void template_error(const Template *parsed, size_t offset, Diagnostics *diagnostics,
                    const char *format, ...) PRINTF_LIKE(4);

#endif
