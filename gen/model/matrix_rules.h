// The YAML's rules about families, chips, variants and layouts, as read and before they meet an
// LLVM. docs/yaml.md and docs/variants.md describe the fields. Patterns match an intrinsic's short
// name.
#ifndef MODEL_MATRIX_RULES_H
#define MODEL_MATRIX_RULES_H

#include "model/variant.h"
#include "support/map.h"
#include "support/regex.h"

typedef struct {
  Regex *when; // May be null.
  OperandRoles results, params;
} Form;

typedef struct {
  Family family;
  Strings members; // Names; one that ends in * is a prefix.
  Regex *grammar;  // May be null outside the matrix families.
  bool sparse;
  int wave; // Set when all members have one wave size and may work on several blocks.
  VEC(Form) forms;
} FamilyRule;

typedef struct {
  Chip chip;
  Strings since, until; // Written like a family's members.
  bool is_users;        // From an overlay, and so perhaps of a fork that does not list it.
} ChipRule;

typedef enum { INDEX_M, INDEX_N, INDEX_K, INDEX_OUTER, INDEX_BLOCK } LayoutIndex;

typedef struct {
  LayoutIndex index;
  bool to_lane;
  int count, bits; // Limits on the run of elements; 0 for none.
} LayoutStep;

typedef enum { SETS_NONE, SETS_BY_ELEMENT, SETS_BY_LANE } LayoutSets;

typedef struct {
  Regex *when;           // May be null.
  int width;             // Of the elements; 0 for any.
  int matrix;            // MATRIX_A or MATRIX_B; -1 for any.
  VEC(LayoutStep) steps; // An index with none lies as A does.
  // Of a scale or an entry of an index.
  int bits, covers; // Its width, and the length of its block of K.
  LayoutSets sets;  // Where the sets lie that a selector picks from.
  Location location;
} LayoutCase;

typedef VEC(LayoutCase) LayoutCases;

typedef struct {
  LayoutCases inputs, accumulator, scales, index;
  int split_from_wave;
  const char *source; // May be null.
} LayoutRule;

typedef struct {
  Regex *intrinsics;
  Chips chips;
  int width; // Of A's or B's elements; 0 for any.
  int cycles;
} CycleRule;

typedef struct {
  const char *param;
  int64_t value;
} NamedImmediate;

typedef struct {
  const char *param;
  Type type;
} NamedAlternative;

typedef struct {
  Regex *intrinsics;
  // A rule with chips declares variants for them. Any other adds to what the back end selects.
  bool declares, is_users;
  Chips chips;
  Strings generations;               // Of a rule that adds; "all" stands for every one.
  Strings since;                     // As for a chip.
  int input_lanes, accumulator_bits; // 0 for the general rule.
  VEC(NamedImmediate) immediates;
  VEC(NamedAlternative) alternatives;
  const char *instruction, *builtin; // With {fields}; `builtin` is null for none.
  const char *unscaled;              // The instruction for zero scales, or null.
  const LayoutRule *layout;          // May be null.
} VariantRule;

typedef struct {
  ElementTypes elements;
  VEC(FamilyRule *) families;
  VEC(ChipRule *) chips;
  Strings removed_chips; // By an overlay.
  Strings unknown_chips; // Those that a list has named, and that were warned of.
  bool has_layouts;      // The layouts and cycles were read.
  Map layouts;
  Strings layout_names;
  VEC(CycleRule) cycles;
  VEC(VariantRule) variants;
} MatrixRules;

#endif
