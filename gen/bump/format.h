// An op's assembly format as a flat list of parts, which text can be matched against.
#ifndef BUMP_FORMAT_H
#define BUMP_FORMAT_H

#include "bump/subject.h"
#include "model/migration.h"

typedef enum {
  PART_LITERAL,
  PART_SLOT, // An operand or an attribute.
  PART_TYPE, // Of a slot, or with no slot of a result.
  PART_DICTIONARY,
  PART_DIMENSIONS, // `16x16x4`
  PART_OPAQUE,     // What only MLIR can parse: a custom directive, a region.
  PART_BRANCH,     // What follows, up to `target`, may be absent.
  PART_JUMP,       // Back to `target`, for a list.
} PartKind;

typedef struct {
  PartKind kind;
  const char *text; // A literal, a directive's or a result's name.
  int slot;         // -1 when it has none.
  Ints slots;       // The arguments of a directive.
  size_t target;
  int group; // Parts that may be absent together share a number; else 0.
} Part;

typedef VEC(Part) Format;

Format format_of_custom_form(Arena *arena, const Subject *op, const Migrations *migrations);
Format format_of_generic_form(Arena *arena, const Subject *op);

// The position of its last dictionary, or -1.
int format_dictionary(const Format *format);
// Whether the format writes the slot in a place of its own, and not in the dictionary.
bool format_places(const Format *format, int slot);

// One step from an old format to a new one: a part that goes, comes or stays. -1 is no part.
typedef struct {
  int old_part, new_part;
} Step;

typedef struct {
  Format old, new;
  VEC(Step) steps; // Branches and jumps take none.
} FormatChange;

// `sources` gives the old slot of each new one, or -1.
FormatChange format_align(Arena *arena, Format old, Format new, const Ints *sources);

#endif
