// Renders the model through the templates into files in memory.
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
