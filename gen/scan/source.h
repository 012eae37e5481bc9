// The scan of one file: what the languages' scanners share.
#ifndef SCAN_SOURCE_H
#define SCAN_SOURCE_H

#include "model/model.h"
#include "scan/scan.h"
#include "syntax/op_text.h"

#define ASSUME_OP "llvm.intr.assume"

// Most needles hold one of these, so one search spares most files the rest.
#define COMMON_STEM "amdg"
#define RARER_STEM "amdgpu"

// Text that every use holds, so that the rest of a file can be passed over unread.
typedef struct {
  const char *text;
  size_t first, next; // Its places in the file.
} Needle;

typedef VEC(Needle) Needles;

// One RUN line, with those that continue it.
typedef struct {
  Strings prefixes, comment_prefixes; // Of FileCheck.
  bool ignores_case;
  TargetHints targets;
  bool fails;
  bool sets_triple; // It takes the place of the file's.
} RunLine;

// The project's Python modules that were read to follow another file's imports.
typedef struct {
  Arena *arena;
  const ScanOptions *options;
  Map files, located;
  int hops;
} PythonModules;

// A place that a Watch looks for.
typedef struct {
  Span span;
  const Watch *watch;
} Watched;

// A use takes ten times the memory of its text. So a large file is scanned in batches of whole
// lines, and each batch is freed before the next. A language's scan_X() reads what it must know of
// the whole file, and sets `read_batch`.
typedef struct {
  Arena *arena; // The current batch's. What must outlive that goes in `file.arena`.
  const ScanOptions *options;
  void *context; // The visitor's.
  PythonModules *modules;
  SourceFile file;
  Tokens tokens; // With the current batch's arena.

  const char *absent_stem; // May be null.
  Needles needles;
  VEC(RunLine) runs;
  ImpliedNames implied;
  bool may_imply;       // It or a header has any.
  VEC(Watched) watched; // In order.
  size_t next_watched;

  size_t batch_end; // The end of a line. It moves on when a statement reaches past it.
  void (*read_batch)(void *reader); // Adds the code's uses up to there; may be null.
  void *reader;
  struct Checks *checks;
  struct RunEffects *run_effects;
} Source;

// source.c
// The offset of the part at or after `from`, or the size of the text.
size_t source_find(const Source *source, size_t from, const char *part);
bool source_contains(const Source *source, const char *part);
// One that the file lacks is left out.
void source_add_needle(Source *source, const char *text);
// As source_find(), for any needle. A pass over a file goes forward; the next must rewind.
size_t source_next_hit(Source *source, size_t from);
size_t needles_next_hit(const Source *source, Needles *needles, size_t from);
void source_rewind(Source *source);
// Valid until the next is added.
Use *source_add_use(Source *source, UseKind kind, Span name);
// The dialect whose name and a dot start the word, or null.
const DialectSpelling *source_dialect_of(const Source *source, Slice word);
// Whether the name is of an intrinsic that we look for, known or not.
bool source_is_intrinsic(Slice name);
// Whether the token names an intrinsic that makes a convergence token, or the bundle that takes
// one.
bool controls_convergence(const Tokens *tokens, size_t index);
// Adds a use if the word is the name of an intrinsic, a builtin or an op; else null.
Use *source_add_named(Source *source, Span word);
// Those of the whole file.
const Tokens *source_tokens(Source *source);
// Whether there is such a token, and it starts in the current batch or before.
bool source_batch_has(const Source *source, size_t index);

// strings.c
void scan_string(Source *source, const Tokens *tokens, size_t index);
// Python, Mojo, Julia, Rust and Zig.
void scan_script(Source *source);

// python.c
typedef struct PythonScanner PythonScanner;
// Null when the file can use no binding.
PythonScanner *python_scanner_create(Source *source, const Tokens *tokens);
void python_read_batch(PythonScanner *scanner);
// The dialect whose module the file is, by its path; or null.
const DialectSpelling *python_module_dialect(const ScanOptions *options, const char *path);

// tablegen.c; PDLL too.
void scan_tablegen(Source *source);

// llvm_call.c
// Reads the call or declaration around the intrinsic's name at `index`.
void read_llvm_call(Use *use, const Tokens *tokens, size_t index);
// `i32 0, i32 64`, `i32 0, 64` or `i32, 0, 64`.
UseRange read_range(const Tokens *tokens, TokenRange range);

// llvm_ir.c; MIR too.
void scan_llvm_ir(Source *source);

// mlir_op.c
// What an SSA name stands for.
typedef struct {
  KnownValue value;
  Span statement;
  const KnownValues *elements;
  int bits; // See UseOperand.defined_bits.
} Definition;

// Adds the use that starts at `index`, if any. `definitions` may be null.
Use *read_mlir_op(Source *source, const Tokens *tokens, size_t index, const Map *definitions);
// The token after the last of the op that starts at `index`.
size_t mlir_op_end(const Tokens *tokens, size_t index);

// vectors.c
// `<i32 1, i32 2>`, `splat (i32 1)`, `dense<[1, 2]>` and the like; else null.
const KnownValues *read_vector(const Tokens *tokens, size_t first);

// mlir.c
void scan_mlir(Source *source);

// c_names.c
void scan_c(Source *source);
// Adds the use if the word at `index` is `Intrinsic::amdgcn_x` or a dialect's class; else null.
Use *read_qualified_name(Source *source, const Tokens *tokens, size_t index);

// The namespace that stands before the word at `index`, or that it may be in.
typedef struct {
  const DialectSpelling *dialect; // Null when it is no dialect's.
  bool qualified, is_implied;     // See Use.
} ClassSpace;

ClassSpace class_space_at(const Source *source, size_t index);

// c_namespaces.c
void read_implied_names(Source *source);
bool implied_names_exist(const ImpliedNames *names);
// Whether the word at `index` is the namespace's name, or an alias of it.
bool c_names_space(const Source *source, size_t index, const char *space);
// The dialect whose class or enum the word may be; or null.
const DialectSpelling *implied_dialect_at(const Source *source, size_t index);
bool is_implied_enumerator(const Source *source, size_t index);

// c_parameters.c
typedef struct Follower Follower;
// Finds out what the whole file gives to its templates, macros and aliases.
Follower *follow_op_parameters(Source *source);
// Adds the uses that this brings among the tokens, and completes the batch's uses of classes.
void add_followed_uses(Follower *follower, TokenRange range);

// watches.c
void find_watched(Source *source);
// Those up to the end of the batch.
void add_watched_uses(Source *source);

// c_survey.c
// False when ScanOptions.is_wanted turns down every name that the text may hold, or when only
// own names are asked for and it can define none.
bool c_has_wanted_name(Source *source);

// c_functions.c
// What the functions around them say of the calls of builtins. Both have an item for each token.
typedef struct {
  uint8_t *reach; // A Reach, at a builtin's name.
  bool *varies;   // At an argument that is a run-time variable.
} BuiltinCalls;

BuiltinCalls follow_c_functions(Arena *arena, const Tokens *tokens);

// run_lines.c
void read_run_lines(Source *source);
// Completes each use's targets from the RUN lines, and marks those that are expected to fail.
void apply_run_lines(Source *source);
// The wave size that a list of target features asks for, or 0.
int wave_of_features(Slice features);
// Whether the list turns on instructions that the chip may lack.
bool features_add_instructions(const Strings *mode_features, Slice features);
// Adds it unless the list has it. `seen` belongs to the list, and starts empty.
void add_target_hint(Arena *arena, TargetHints *hints, Map *seen, TargetHint hint);
// "amdgpu9.42", which target_parse() takes, for a text with such a triple in it; else null.
const char *subarch_of_triple(Arena *arena, Slice text);

// check_lines.c
// Goes on from where it stopped, to the end of the batch.
void scan_check_lines(Source *source);

// placeholders.c
// In a template such as "a.ll.in", keeps what holds `@NAME@` or `${NAME}` from being judged.
void hide_placeholders(Source *source);

#endif
