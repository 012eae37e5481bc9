// A small, strict Mustache over JSON. docs/templates.md describes the language.
//
//   parse.c    a template's text to a tree of nodes, once for each file
//   render.c   nodes and JSON to text; a name that the JSON lacks is an error
//   filters.h  the escapes of each output language
//
// For example, `{{#chips}}{{name|upper}} {{/chips}}` is a section around a value and a text. With
// {"chips": [{"name": "gfx90a"}, {"name": "gfx942"}]} it gives `GFX90A GFX942 `.
#ifndef TEMPLATE_TEMPLATE_H
#define TEMPLATE_TEMPLATE_H

#include "support/json.h"
#include "support/map.h"
#include "support/resources.h"

// Start one with its first three fields.
typedef struct {
  Arena *arena;
  Diagnostics *diagnostics;
  Resources files; // "NAME.mustache" is the template NAME.
  Map parsed, names;
} Templates;

// Appends the template's output. Names are looked up in `scope`, which may be null, then in `root`.
bool template_render(Templates *templates, const char *name, const json_t *root,
                     const json_t *scope, Buffer *output);

#endif
