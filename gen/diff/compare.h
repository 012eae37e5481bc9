// The first half of a bump: compares two LLVMs and lists what changed. For each changed intrinsic,
// op or builtin, a Transition says where each old operand goes and what each new one gets. From 22
// to 23, for example, `tensor.load.to.lds` keeps its operands and gains `dgroup4`, which is zero.
// The second half, in migrate.h, applies the transitions to a project's uses.
#ifndef DIFF_COMPARE_H
#define DIFF_COMPARE_H

#include "diff/transition.h"
#include "site/watch.h"

typedef struct {
  const Chip *old, *new;
} ChipPair;

// What becomes of an enum, or of another name of ODS's that is no op.
typedef struct {
  const OpEnum *old_enum, *new_enum; // Both may be null.
  const Dialect *dialect;            // Of the new enum.
  const char *new_name;              // Of the enum, or of its attribute or function.
  Change *change;
} EnumMove;

typedef struct {
  const char *dialect, *name;
} MovedName;

// What the new LLVM's programs said of the ops and calls in IR and MLIR files, after the edits.
typedef struct {
  size_t uses, accepted;
  const char *obstacle; // Why some or all could not be asked about; may be null.
} Confirmation;

typedef struct {
  Arena *arena;
  const Model *old, *new;
  Catalog old_subjects, new_subjects; // Sites are read against the old ones.
  VEC(ChipPair) common_chips;
  Changes changes; // Sorted.
  Migrations migrations;
  Map transitions;            // By old name, for each op, and each other subject that changes.
  Map unforeseen;             // By an op's name: the change that holds its uses that do not parse.
  Map refused;                // Likewise, for the uses that the new LLVM's programs refuse.
  Map enum_moves;             // By old name: "amdgpu::MFMAPermBAttr".
  VEC(MovedName) moved_names; // The same names, to look for them.
  Map enum_names;             // Of both models.
  Watches watches;
  Map site_texts; // The paths and reasons that sites share.
  bool sources_name_op_class;
  // The two have the same intrinsics, and the back end of just one is known. What it tells of chips
  // is then more knowledge, and no change.
  bool has_one_back_end;
  Change *builder_create;    // Null when `builder.create<Op>` may stay.
  bool lists_builder_create; // It is among `changes`.
  const char *unread_source; // The first one whose bytes the search for sites could not read.
  const char *skipped_parts; // What only the old model has, as a text; or null.
  // The dialects that were not compared and have changes that hit lines, and how many lines.
  Strings uncompared_dialects;
  size_t uncompared_lines;
  Confirmation confirmation;
} Comparison;

// Builtins and dialects are compared only where both models have them.
Comparison *compare_models(Arena *arena, const Model *old, const Model *new,
                           const Migrations *migrations);

// Compares nothing but the ops of their dialects.
Comparison *compare_dialects(Arena *arena, const Model *old, const Model *new,
                             const Migrations *migrations);
// Whether the LLVM is known to have no such dialect, and it was not merely left unread.
bool model_lacks_dialect(const Model *model, const char *name);

// The parts of it. Each adds to the transition's changes.

Change *add_change(Arena *arena, Transition *transition, ChangeKind kind, bool breaking,
                   const char *summary);

// Adds to the comparison's own changes.
Change *comparison_add(Comparison *comparison, Change change);

// successors.c: sets Transition.new for those that are gone, where that is sure. Takes the
// transitions of one kind of subject, and the subjects of that kind in the new model.
typedef VEC(Transition *) Transitions;
void find_successors(Comparison *comparison, const Transitions *gone, const Subjects *all,
                     const Subjects *added);

// signatures.c
void compare_signatures(Arena *arena, Transition *transition);
// Whether C takes an argument for the old parameter as it is for the new one.
bool builtin_type_converts(Arena *arena, const BuiltinType *old, const BuiltinType *new);

// compare_syntax.c
void compare_syntax(Arena *arena, Transition *transition);

// compare_enums.c: after the ops.
void compare_cpp_names(Comparison *comparison, const Dialect *old, const Dialect *new);
// By its name, else its keyword, else its number; or null.
const EnumCase *successor_case(const EnumMove *move, const EnumCase *old);

// compare_declarations.c: does nothing unless both have some.
void compare_declarations(Comparison *comparison, const Declarations *old, const Declarations *new);

// properties.c
void compare_properties(Arena *arena, Transition *transition);
void compare_availability(const Comparison *comparison, Transition *transition);

#endif
