// The lang stage turns the text of one file into Sites. Each language has a finder, which tells
// only where a name stands, and a reader, which takes the arguments as the name's subject has them.
// In
//
//   %r = rocdl.ballot %p : i64
//
// mlir/find.c finds `rocdl.ballot`, and has seen what defines `%p`. mlir/op.c parses the rest by
// that op's assembly format. scan_emit() adds the line and the chips, and hands the Site to the
// visitor. FileCheck lines are read by the same readers, from check_lines.c.
//
// This file has what the languages share.
#ifndef LANG_SCAN_H
#define LANG_SCAN_H

#include "lang/options.h"
#include "source/run_lines.h"
#include "source/search.h"

#define ASSUME_OP "llvm.intr.assume"
#define INLINE_ASM_OP "llvm.inline_asm"

// The project's Python modules that were read to follow another file's imports.
typedef struct {
  Arena *arena;
  const ScanOptions *options;
  Map files, located;
  int hops;
} PythonModules;

// The scan of one file.
typedef struct {
  // For one site. What must outlive scan_recycle() goes in `file.arena`.
  Arena *arena;
  const ScanOptions *options;
  const SiteVisitor *visitor;
  PythonModules *modules;
  SourceFile file;
  Tokens tokens; // With `arena`.
  Needles needles;
  RunLines runs;
  const ParsedFile *parsed; // May be null.
  ImpliedNames implied;
  bool may_imply;           // It or a header has any.
  bool has_c_assembly;      // That matters to a check; see c_has_assembly().
  struct AsmFile *assembly; // Null until it is needed.

  // Of scan_emit().
  uint8_t *emitted; // A bit for each byte at which a site's name starts; null before the first.
  LineCounter counter;
  Map choices; // From a finder's hints to those of the site, and the targets chosen from them.
} Scan;

// scan.c
bool scan_contains(const Scan *scan, const char *part);
// The offset of the first needle at or after `from`, or the size of the text. It only moves
// forward.
size_t scan_next_hit(Scan *scan, size_t from);
// Those of the whole file.
const Tokens *scan_tokens(Scan *scan);
// Call it between sites, where nothing in `scan->arena` is needed any more.
void scan_recycle(Scan *scan);

Site *scan_site(Scan *scan, SiteKind kind, Span name);
// Null unless the word is the name of an intrinsic, a builtin or an op.
Site *scan_site_if_named(Scan *scan, Span word);
// Sets and returns the site's subject.
const Subject *scan_find_subject(Scan *scan, Site *site);
// Completes the site, and visits it unless its name was found before. Its hints must last as long
// as the file.
void scan_emit(Scan *scan, Site *site);
// See DefinedNames. It does nothing unless they are what the scan is for.
void scan_define(const Scan *scan, const char *format, ...) PRINTF_LIKE(2);

// The dialect whose name and a dot start the word, or null.
const DialectSpelling *dialect_of_word(const DialectSpellings *dialects, Slice word);
const DialectSpelling *scan_dialect_of(const Scan *scan, Slice word);
// Whether the name is of an intrinsic that we look for, known or not.
bool is_intrinsic_name(Slice name);
// Whether the token names an intrinsic that makes a convergence token, or the bundle that takes
// one.
bool controls_convergence(const Tokens *tokens, size_t index);

// The finders. Each emits all of the file's sites of its sort.
void find_in_check_lines(Scan *scan);
void find_in_c(Scan *scan);
void find_in_llvm_ir(Scan *scan); // MIR too.
void find_in_mlir(Scan *scan);
void find_in_tablegen(Scan *scan); // PDLL too.
void find_in_script(Scan *scan);   // Python, Mojo, Julia, Rust and Zig.
void find_watched(Scan *scan);
// In one token.
void find_in_string(Scan *scan, size_t index);

// constants.c
// `<i32 1, i32 2>`, `splat (i32 1)`, `dense<[1, 2]>` and the like; else null.
const KnownValues *read_vector(const Tokens *tokens, size_t first);
// Of a type such as `i32`; else 0.
int read_integer_bits(const Tokens *tokens, size_t index);
// `i32 0, i32 64`, `i32 0, 64` or `i32, 0, 64`.
ValueRange read_range(const Tokens *tokens, TokenRange range);

// placeholders.c
// In a template such as "a.ll.in", keeps what holds `@NAME@` or `${NAME}` from being judged.
void hide_placeholders(Site *site);

#endif
