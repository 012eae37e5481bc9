// The syntax layer turns the text of an MLIR op into an Instance, and an Instance into text.
//
//   ODS            $src `,` $mask attr-dict `:` type($src)      format.h
//   text           %x, 15 {note} : i32                          op_text.h
//   an Instance    src = %x of type i32; mask = 15; note        parse.h, instance.h
//   words          `%x` `,` `15` `{` `note` `}` `:` `i32`       print.h
//   edits          the least that turn old text into new words  splice.h, pattern.h
//
// This file is the first step: an assembly format as a tree.
#ifndef SYNTAX_FORMAT_H
#define SYNTAX_FORMAT_H

#include "model/op.h"
#include "model/syntax_facts.h"

// Where and how an attribute is written.
typedef enum {
  SPELLING_ENTRY,           // In a dictionary: `mask = 15 : i32`
  SPELLING_PROPERTY,        // In a property list: `mask = 15`
  SPELLING_PLAIN,           // In a place of its own: `15`. So is every operand.
  SPELLING_KEYWORDS,        // By `enum($x)`: `valu|salu`
  SPELLING_DIMENSION,       // One number of `16x16x4`
  SPELLING_INTEGER_OR_ENUM, // `2` or `gfx942<nt>`
  SPELLING_INDEX_LIST,      // `[%a, 4]`
  SPELLING_HELD,            // Inside an index list or an unknown directive; it has no text itself.
} Spelling;

typedef enum {
  NODE_LITERAL,
  NODE_VALUES, // Operands with commas between them, or one attribute.
  NODE_TYPES,
  NODE_FUNCTION_TYPE, // Its children are two NODE_TYPES.
  NODE_GROUP,         // `children` if the anchor is there, else `otherwise`.
  NODE_CLAUSES,       // An oilist. Its children are groups, which may be written in any order.
  NODE_DICTIONARY,
  NODE_PROPERTIES,
  NODE_OPAQUE, // A directive that only MLIR can parse.
  NODE_BODY,   // Regions or successors. Their text stays as it is.
} NodeKind;

typedef struct Node Node;
typedef VEC(Node) Nodes;

struct Node {
  NodeKind kind;
  // A literal, a dictionary's keyword, or what tells an opaque node or a body from the others.
  const char *text;
  Ints fields; // Of a group, its anchor; none if that is a body.
  Nodes children, otherwise;
  bool has_blank; // MLIR prints one before it.
};

// A field is an operand, an attribute or a result.
typedef struct {
  const SyntaxFacts *facts;
  const Op *op;
  OpValues fields; // The arguments, then the results.
  size_t argument_count;
  Spelling *spellings; // One for each field.
  bool *may_strip;     // For each field: its type or attribute may lack its name, as `<3>` does.
  Nodes nodes;
  bool is_generic;
  bool has_properties;   // It has a NODE_PROPERTIES.
  bool lists_properties; // They are `<a = 1>`, and not only `<{a = 1}>`.
  bool is_understood;    // No node is opaque.
  bool is_unknown;       // Its one node is.
} Format;

// `arguments` are the op's own, or have several of one name that stand for the items of a list.
Format *format_of(Arena *arena, const SyntaxFacts *facts, const Op *op, const OpValues *arguments,
                  bool is_generic);

// The position of the attribute with this name, or -1.
int format_attribute(const Format *format, Slice name);
// Whether it has a place for the field's value, or for its type, outside the dictionaries.
bool format_has_value(const Format *format, int field);
bool format_has_type(const Format *format, int field);
bool format_has_literal(const Format *format, Slice text);
// The opaque node that holds the field, or null.
const Node *format_holder(const Format *format, int field);
// Whether the new format no longer takes in `{...}` what both take in `<{...}>`.
bool format_turns_strict(const Format *old, const Format *new);
bool spelling_is_keyed(Spelling spelling);

#endif
