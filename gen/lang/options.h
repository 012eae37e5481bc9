// What a scan looks for, and what it knows beforehand.
#ifndef LANG_OPTIONS_H
#define LANG_OPTIONS_H

#include "site/details.h"
#include "site/watch.h"
#include "source/compile_commands.h"
#include "source/walk.h"

typedef enum {
  // Passes over C files whose names are all sound, and takes a Python name for its one value.
  PURPOSE_CHECK,
  // Finds every site, even in C++ that leaves a namespace out, and takes only literals for values.
  PURPOSE_BUMP,
  // Finds no sites, but what a project defines under LLVM's names.
  PURPOSE_OWN_NAMES,
} ScanPurpose;

// What C++ says that lets it leave a namespace out. Each value is the namespace's last name.
typedef struct {
  Map spaces;   // Those that it opens or is inside.
  Map declared; // The names of `using ROCDL::BarrierOp;`
  Map aliases;  // Those of `namespace R = mlir::ROCDL;`
} ImpliedNames;

// What a project defines under a name of LLVM's: a dialect ("amdgpu"), a class in a namespace of
// its own ("amdgpu::CopyOp"), all the classes of one ("amdgpu::"), a name in a Python module
// ("rocdl:ballot"), a stand-in for a builtin, a macro of C or of the assembler, a variable that is
// named like an enumerator, or the stem of the records that a `defm` makes.
typedef struct {
  Arena *arena;
  Map names;
} DefinedNames;

// After "amdgpu::", this marks a project that adds names to that namespace of MLIR's.
#define ADDED_NAMES "+"

// A call of a builtin or through an asm label, or an asm statement, that libclang found.
typedef struct {
  const char *name; // The builtin's or the label's; null for a statement.
  size_t offset;
  TargetHint target;
  SiteArguments arguments;
  ParsedCall details;
  const WrittenTypes *results; // Through a label; null where they are not known.
  bool is_hidden;              // The arguments may be passed in another way than one by one.
  bool may_be_dropped;         // See Site.
} ReachedCall;

typedef struct {
  const char *path; // As the user would write it.
  // It was parsed for all its chips, so a call that is not among these is never compiled.
  bool is_whole;
  VEC(ReachedCall) calls; // Once for each chip and each set of constants.
  bool is_scanned;
} ParsedFile;

typedef struct {
  VEC(ParsedFile *) list;
  Map by_path; // Absolute.
} ParsedFiles;

typedef struct {
  ScanPurpose purpose;
  WalkOptions walk;
  Catalog *catalog; // The LLVM that the sources are written for.
  // Intrinsics and builtins are always looked for; ops only in these dialects.
  DialectSpellings dialects;
  // And in these, but only in MLIR and its FileCheck lines. Their C++ and Python are much written
  // by hand.
  DialectSpellings text_dialects;
  Map only_ops;       // If it has any names, no other op in MLIR is a site.
  unsigned languages; // A bit for each Language that is read; 0 for all.
  TargetRequest request;
  CompileCommands commands;
  struct Guards *guards; // May be null.

  ParsedFiles parsed;        // For a check under --parse.
  Watches watches;           // For a bump,
  ImpliedNames header_names; // from scan_header_names().
  DefinedNames *defined;     // For PURPOSE_OWN_NAMES.
} ScanOptions;

#endif
