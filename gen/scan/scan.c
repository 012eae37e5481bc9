#include "scan/scan.h"

#include "lang/asm/asm.h"
#include "lang/c/c.h"
#include "lang/c/guards.h"
#include "lang/python/python.h"
#include "support/file.h"
#include "syntax/line_ends.h"

// Most needles hold one of these, so one search spares most files the rest.
#define COMMON_STEM "amdg"
#define RARER_STEM "amdgpu"

typedef struct {
  const ScanOptions *options;
  const SiteVisitor *visitor;
  Diagnostics *diagnostics;
  PythonModules modules;
} Scanner;

typedef struct {
  Scan *scan;
  const char *absent_stem; // May be null.
} NeedleChoice;

static bool may_have(const NeedleChoice *choice, const char *text) {
  return !choice->absent_stem || !strstr(text, choice->absent_stem);
}

// One that the file lacks is left out.
static void add_needle(const NeedleChoice *choice, const char *text) {
  const SourceFile *file = &choice->scan->file;
  size_t first = may_have(choice, text) ? search_text(file->text, 0, text) : file->text.size;
  if (first < file->text.size)
    VEC_PUSH(file->arena, &choice->scan->needles, (Needle){text, first});
}

static void add_dialect_needles(const NeedleChoice *choice, const DialectSpelling *dialect) {
  const Scan *scan = choice->scan;
  Arena *arena = scan->file.arena;
  Language language = scan->file.language;
  ScanPurpose purpose = scan->options->purpose;
  const char *space = dialect->cpp_namespace;
  if (language == LANGUAGE_PYTHON)
    add_needle(choice, dialect->name);
  else if (purpose != PURPOSE_OWN_NAMES)
    add_needle(choice, text_format(arena, "%s.", dialect->name));
  if (language == LANGUAGE_TABLEGEN) {
    add_needle(choice, text_format(arena, "\"%s\"", dialect->name));
    if (purpose != PURPOSE_OWN_NAMES && dialect->record_prefix)
      add_needle(choice, dialect->record_prefix);
  }
  if ((language != LANGUAGE_C && language != LANGUAGE_PDLL && language != LANGUAGE_TABLEGEN) ||
      !space || !may_have(choice, space) || !scan_contains(scan, space))
    return;
  add_needle(choice, text_format(arena, language == LANGUAGE_C ? "::%s {" : "::%s\"", space));
  add_needle(choice, text_format(arena, "namespace %s", space));
  if (purpose != PURPOSE_OWN_NAMES)
    add_needle(choice, purpose == PURPOSE_BUMP ? space : text_format(arena, "%s::", space));
}

static void add_macro_needles(const NeedleChoice *choice) {
  const char *previous = NULL;
  VEC_FOR (name, &choice->scan->options->catalog->model->use_facts.dropped_macros)
    if (!previous || !text_starts_with(*name, previous))
      add_needle(choice, previous = *name);
}

// Most files with the word `asm` in C have none that matters, and get no needle for it.
static void add_assembly_needles(const NeedleChoice *choice) {
  Scan *scan = choice->scan;
  Language language = scan->file.language;
  scan->has_c_assembly = language == LANGUAGE_C && c_has_assembly(scan);
  if (scan->has_c_assembly)
    add_needle(choice, "asm");
  else if (language == LANGUAGE_LLVM_IR)
    add_needle(choice, " asm ");
  else if (language == LANGUAGE_MLIR)
    add_needle(choice, INLINE_ASM_OP);
}

static void choose_needles(Scan *scan) {
  Language language = scan->file.language;
  const NeedleChoice *choice = &(NeedleChoice){scan, !scan_contains(scan, COMMON_STEM) ? COMMON_STEM
                                                     : !scan_contains(scan, RARER_STEM) ? RARER_STEM
                                                                                        : NULL};
  VEC_FOR (dialect, &scan->options->dialects)
    add_dialect_needles(choice, dialect);
  if (language == LANGUAGE_C && scan->options->purpose != PURPOSE_BUMP)
    add_macro_needles(choice);
  if (scan->options->purpose == PURPOSE_CHECK)
    add_assembly_needles(choice);
  if (scan->options->purpose == PURPOSE_OWN_NAMES) {
    if (language == LANGUAGE_C)
      add_needle(choice, ASM_MACRO);
    if (language == LANGUAGE_C && may_have(choice, "amdgcn_") && has_enumerator_like_word(scan))
      add_needle(choice, "amdgcn_");
    add_needle(choice, language == LANGUAGE_C ? "define " BUILTIN_PREFIX : "defm int_amdgcn_");
    return;
  }
  add_needle(choice, AMDGCN_PREFIX);
  if (language == LANGUAGE_LLVM_IR || language == LANGUAGE_MIR || language == LANGUAGE_MLIR) {
    add_needle(choice, ASSUME_INTRINSIC);
    add_needle(choice, CONVERGENCE_PREFIX);
  } else {
    add_needle(choice, "amdgcn_");
  }
  if (language != LANGUAGE_MLIR)
    return;
  add_needle(choice, ASSUME_OP);
  VEC_FOR (dialect, &scan->options->text_dialects)
    add_needle(choice, text_format(scan->file.arena, "%s.", dialect->name));
}

static bool may_have_sites(const Scan *scan) {
  return scan->needles.count || python_module_dialect(scan->options, scan->file.path) ||
         (scan->file.language == LANGUAGE_C && implied_names_exist(&scan->options->header_names));
}

// A name in a FileCheck line may be in a string too, so those are read first.
static void find_in_text(Scan *scan) {
  static void (*const finders[])(Scan *) = {[LANGUAGE_C] = find_in_c,
                                            [LANGUAGE_LLVM_IR] = find_in_llvm_ir,
                                            [LANGUAGE_MIR] = find_in_llvm_ir,
                                            [LANGUAGE_MLIR] = find_in_mlir,
                                            [LANGUAGE_TABLEGEN] = find_in_tablegen,
                                            [LANGUAGE_PDLL] = find_in_tablegen,
                                            [LANGUAGE_PYTHON] = find_in_script,
                                            [LANGUAGE_JULIA] = find_in_script,
                                            [LANGUAGE_RUST] = find_in_script,
                                            [LANGUAGE_ZIG] = find_in_script};
  Language language = scan->file.language;
  bool has_code = language != LANGUAGE_LIT && (language != LANGUAGE_C || c_is_worth_reading(scan));
  if (has_code && finders[language] != find_in_llvm_ir)
    scan_tokens(scan);
  scan->runs = run_lines_read(&scan->file, &scan->options->catalog->model->use_facts.mode_features);
  find_in_check_lines(scan);
  if (has_code)
    finders[language](scan);
}

// They come first, so that the finder's reading of the same call is dropped.
static void emit_parsed_calls(Scan *scan) {
  Slice text = scan->file.text;
  VEC_FOR (call, &scan->parsed->calls) {
    size_t start = call->offset < text.size ? call->offset : text.size;
    SiteKind kind = !call->name                                   ? SITE_INSTRUCTION
                    : text_starts_with(call->name, AMDGCN_PREFIX) ? SITE_INTRINSIC
                                                                  : SITE_BUILTIN;
    Site *site = scan_site(scan, kind, (Span){start, start + word_size(text.data + start)});
    site->name = call->name;
    site->form = kind == SITE_INTRINSIC ? FORM_LABEL_CALL : FORM_CALL;
    site->quoting = kind == SITE_INTRINSIC ? QUOTING_LINK_NAME : QUOTING_NONE;
    site->arguments = call->arguments;
    site->results = call->results;
    site->may_be_dropped = call->may_be_dropped;
    site->is_complete = !call->details.refusal && !call->is_hidden;
    site->hints = (TargetHints){&call->target, 1, 1};
    site->parsed = &call->details;
    if (kind == SITE_INSTRUCTION)
      read_parsed_assembly(scan, site);
    else
      scan_emit(scan, site);
    scan_recycle(scan);
  }
}

static void scan_source(Scanner *scanner, SourceFile file) {
  const ScanOptions *options = scanner->options;
  file.text = source_text_of(file.arena, file.bytes);
  Scan scan = {arena_create(),    options, scanner->visitor,
               &scanner->modules, file,    .counter = line_counter_start(file.text)};
  scan.runs.file = &scan.file;
  if (options->guards && file.language == LANGUAGE_C)
    scan.file.guards = guards_for_file(options->guards, &scan.runs);
  ParsedFile *parsed = options->parsed.list.count
                           ? map_get(&options->parsed.by_path, path_absolute(scan.arena, file.path))
                           : NULL;
  if (parsed) {
    parsed->is_scanned = true;
    scan.parsed = parsed;
    emit_parsed_calls(&scan);
  }
  if (!file.is_only_reached) {
    choose_needles(&scan);
    if (may_have_sites(&scan))
      find_in_text(&scan);
    find_watched(&scan);
  }
  if (scan.emitted && scan.visitor->end_file)
    scan.visitor->end_file(scan.visitor->context, &scan.file);
  arena_destroy(scan.arena);
}

static void scan_file(void *context, const char *path) {
  Scanner *scanner = context;
  const ScanOptions *options = scanner->options;
  Language language = language_of(path);
  if (options->languages && !(options->languages >> language & 1))
    return;
  if (options->purpose == PURPOSE_OWN_NAMES && language != LANGUAGE_C &&
      language != LANGUAGE_TABLEGEN && !python_module_dialect(options, path))
    return;
  FileTally *tally = options->walk.tally;
  SourceFile file = {arena_create(), path, .language = language};
  if (file_read_or_report(file.arena, path, &file.bytes, scanner->diagnostics)) {
    const char *reason = why_not_text(file.bytes);
    if (reason)
      tally_unread(tally, path, UNREAD_SOURCE, reason);
    else
      scan_source(scanner, file);
    if (tally && !reason)
      ++tally->read_count;
  }
  arena_destroy(file.arena);
}

static void scan_reached_files(Scanner *scanner) {
  VEC_FOR (parsed, &scanner->options->parsed.list) {
    if ((*parsed)->is_scanned || !(*parsed)->calls.count)
      continue;
    SourceFile file = {arena_create(), (*parsed)->path, LANGUAGE_C, .is_only_reached = true};
    if (file_read_or_report(file.arena, file.path, &file.bytes, scanner->diagnostics))
      scan_source(scanner, file);
    arena_destroy(file.arena);
  }
}

bool scan_paths(const ScanOptions *options, const Strings *paths, const SiteVisitor *visitor,
                Diagnostics *diagnostics) {
  size_t errors_before = diagnostics->error_count;
  VEC_FOR (parsed, &options->parsed.list)
    (*parsed)->is_scanned = false;
  Scanner scanner = {options, visitor, diagnostics, {arena_create(), .options = options}};
  walk_paths(&options->walk, paths, scan_file, &scanner, diagnostics);
  scan_reached_files(&scanner);
  arena_destroy(scanner.modules.arena);
  return diagnostics->error_count == errors_before;
}

void scan_text(const ScanOptions *options, const char *path, Slice text,
               const SiteVisitor *visitor) {
  Arena *arena = arena_create();
  Scanner scanner = {options, visitor, .modules = {arena, .options = options}};
  text.data = text_copy(arena, text.data, text.size);
  if (language_of(path) && !why_not_text(text))
    scan_source(&scanner, (SourceFile){arena, path, language_of(path), .bytes = text});
  arena_destroy(arena);
}
