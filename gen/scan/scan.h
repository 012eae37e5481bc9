// Walks a project's files, and finds the uses in each. A use is one place that names an intrinsic,
// an op or a builtin. The scanners only record what is written; they do not know any LLVM. So
//
//   %r = call i32 @llvm.amdgcn.ballot.i32(i1 true)
//
// becomes a Use with that name, one operand of type i1 and value 1, and the result type i32.
#ifndef SCAN_SCAN_H
#define SCAN_SCAN_H

#include "model/file_tally.h"
#include "syntax/use.h"

// What C++ says that lets it leave a namespace out. Each value is the namespace's last name.
typedef struct {
  Map spaces;   // Those that it opens or is inside.
  Map declared; // The names of `using ROCDL::BarrierOp;`
  Map aliases;  // Those of `namespace R = mlir::ROCDL;`
} ImpliedNames;

typedef struct {
  // Intrinsics and builtins are always looked for; ops only in these dialects.
  DialectSpellings dialects;
  Strings excludes; // In .gitignore syntax, relative to `exclude_directory`.
  const char *exclude_directory;
  // May be null. To save time, a C file's code is read only if it calls a builtin, or
  // this wants a name in its raw text. It gets the visitor's context, and a use with just a kind, a
  // name and a dialect.
  bool (*is_wanted)(void *context, const Use *use);
  Watches watches;
  bool finds_implied;        // Adds the uses with `is_implied` too.
  ImpliedNames header_names; // From scan_header_names().
  Strings mode_features;     // See UseFacts.
  Map constants;             // See Model.
  bool own_names_only;       // Reads just the files that may define a name that a dialect also has.
  bool takes_batches;        // The visitor calls source_file_next_uses() for a large file's uses.
  FileTally *tally;          // May be null.
} ScanOptions;

// Called for each file that has a use, or defines a name of LLVM's. Copy what must outlive the
// call.
typedef void SourceVisitor(void *context, const SourceFile *file);

// Visits each file once, in the order of `paths` and then by name, and links last. A file that
// cannot be opened adds an error; the walk goes on, and false is returned at its end.
bool scan_paths(const ScanOptions *options, const Strings *paths, SourceVisitor *visit,
                void *context, Diagnostics *diagnostics);

// Adds to `header_names` what the headers under the paths bring to the files that include them.
void scan_header_names(Arena *arena, ScanOptions *options, const Strings *paths);

// Fills in the silences of a file that was not scanned.
void scan_silences(SourceFile *file);

// As scan_paths(), for text in memory. `path` chooses the language.
bool scan_text(const ScanOptions *options, const char *path, Slice text, SourceVisitor *visit,
               void *context, Diagnostics *diagnostics);

// The root of the git work tree that holds the path, or null.
const char *scan_repository_root(Arena *arena, const char *path);

#endif
