// The emit layer turns the model into JSON, and renders templates over that into files in memory.
// The JSON holds the decisions, and the templates hold the text.
//
//   the model   llvm.amdgcn.ballot: (i1) -> anyint, convergent       model/model.h
//   the root    {"name": "llvm.amdgcn.ballot", "params": [...]}      context.h
//   a scope     what one emitter adds: {"param_list": 7}             c.c, mlir.c, python.c, ...
//   a template  {"{{name|c}}", ... operands_{{param_list}}, ...}     templates/c/
//   text        {"llvm.amdgcn.ballot", ... operands_7, ...}          emit_folder()
//   the folder  c/amdgcn_intrinsics.c, written only if it changed    output.h
//
// The C tables and a dialect also get the validator, which is plain C: see validator.h. What
// `show`, `list` and `layout` print is made here too: see card.h, sample.h and picture.h.
//
// This file runs the emitters.
#ifndef EMIT_EMIT_H
#define EMIT_EMIT_H

#include "model/model.h"
#include "support/regex.h"
#include "template/template.h"

typedef struct {
  Strings kinds;      // The emitters to run.
  const char *filter; // Null leaves the choice of intrinsics to each emitter.
  const char *dialect;
  bool only_missing; // Of the rocdl dialect: only the intrinsics that have no op in the tree.
  Strings template_directories;
  const char *command; // For the banners.
} EmitOptions;

typedef struct {
  const char *path; // Relative to the output folder.
  Slice text;
} OutputFile;

typedef VEC(OutputFile) OutputFiles;

// One run of the emitters.
typedef struct {
  Arena *arena;
  Diagnostics *diagnostics;
  const Model *model;
  const EmitOptions *options;
  Intrinsics selected; // Those that the filter matches; all, without one.
  json_t *root;        // What every template sees.
  struct Context *context;
  Templates templates;
  Buffer text; // Of the file being rendered.
  OutputFiles files;
  Strings inputs; // Users' template folders and files, for depfiles.
  struct FolderJob *pending;
} Emission;

// Null after an error.
const Emission *emit_all(Arena *arena, const Model *model, const EmitOptions *options,
                         Diagnostics *diagnostics);

// The folders among users' templates that are no built-in ones. Each is a kind of output.
Strings emit_users_kinds(Arena *arena, const Strings *template_directories);

// For the emitters. `scope` holds the names that these templates see beside the root's.

// Renders FOLDER/NAME.mustache to FOLDER/NAME, for every template under the folder, users' too.
// Templates whose names start with "_" are left to partials and to emit_file().
bool emit_folder(Emission *emission, const char *folder, const json_t *scope);
// The same on a second thread, while the later emitters run. Only one emitter may use this, and
// nothing that `scope` holds may change afterwards.
bool emit_folder_meanwhile(Emission *emission, const char *folder, const json_t *scope);
bool emit_file(Emission *emission, const char *template_name, const char *path,
               const json_t *scope);

bool emit_c(Emission *emission);
bool emit_docs(Emission *emission);
bool emit_hip(Emission *emission);
bool emit_python(Emission *emission);
bool emit_mlir(Emission *emission);

#endif
