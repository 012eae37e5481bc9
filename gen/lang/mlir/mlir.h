// Reads an op or a call of an intrinsic, in MLIR code or in FileCheck lines.
#ifndef LANG_MLIR_MLIR_H
#define LANG_MLIR_MLIR_H

#include "lang/scan.h"

// statement.c
// The token after the last of the op that starts at `index`.
size_t mlir_op_end(const Tokens *tokens, size_t index);
// "func.call" for the token `call`; null unless it is an op's name without its dialect.
const char *mlir_full_name(const Scan *scan, const Tokens *tokens, size_t index);
// The name and the extent of the site that starts at `index`, or null.
Site *find_mlir_site(Scan *scan, const Tokens *tokens, size_t index);
// Reads the rest of it. `definitions` is from SSA names to Definitions, and may be null.
IrStatement *read_mlir_site(Scan *scan, Site *site, const Tokens *tokens, size_t index,
                            const Map *definitions);

// What the readers share.
typedef struct {
  Scan *scan;
  Site *site;
  IrStatement *statement;
  const Tokens *tokens;
  const Map *definitions;
  size_t name;                  // The op's token.
  TokenRange body;              // Between that and the types.
  WrittenTypes inputs, results; // Of `statement->function_type`.
} MlirReader;

SiteArgument mlir_argument(Slice text, const Map *definitions, Span value);
WrittenTypes mlir_types(const Tokens *tokens, TokenRange range);
// The SSA values and wildcards among the tokens, but not those in bundles, dictionaries or regions.
SiteArguments mlir_values(const MlirReader *reader, TokenRange range);
// Those of the body with the function type's types. Where they are not as many, the types alone.
SiteArguments mlir_typed_values(const MlirReader *reader);

// op.c
void read_op(const MlirReader *reader);
// One for each slot. The types are left unknown unless `has_whole_types`.
SiteArguments arguments_of_instance(Arena *arena, Slice text, const Instance *instance,
                                    const Map *definitions, bool has_whole_types);

// intrinsic_call.c
void read_intrinsic_call(const MlirReader *reader);

#endif
