#include "scan/source.h"
#include "source/walk.h"
#include "support/file.h"
#include "syntax/line_ends.h"

#include <ctype.h>

#define SILENCE_MARK "rocdl-bindgen: ignore"

enum { BATCH_SIZE = 64 * 1024 }; // In bytes of text.

typedef struct {
  Arena *arena;
  const ScanOptions *options;
  SourceVisitor *visit;
  void *context;
  Diagnostics *diagnostics;
  PythonModules modules;
} Scanner;

typedef struct {
  Scanner *scanner;
  Source source;
  bool has_batches, is_worth_reading;
  LineCounter counter;
} FileScan;

static void add_dialect_needles(Source *source, const DialectSpelling *dialect) {
  Arena *arena = source->arena;
  Language language = source->file.language;
  const char *space = dialect->cpp_namespace;
  bool wants_uses = !source->options->own_names_only;
  if (language == LANGUAGE_PYTHON)
    source_add_needle(source, dialect->name);
  else if (wants_uses)
    source_add_needle(source, text_format(arena, "%s.", dialect->name));
  if (language == LANGUAGE_TABLEGEN) {
    source_add_needle(source, text_format(arena, "\"%s\"", dialect->name));
    if (wants_uses && dialect->record_prefix)
      source_add_needle(source, dialect->record_prefix);
  }
  if ((language != LANGUAGE_C && language != LANGUAGE_PDLL && language != LANGUAGE_TABLEGEN) ||
      !space || (source->absent_stem && strstr(space, source->absent_stem)) ||
      !source_contains(source, space))
    return;
  source_add_needle(source,
                    text_format(arena, language == LANGUAGE_C ? "::%s {" : "::%s\"", space));
  source_add_needle(source, text_format(arena, "namespace %s", space));
  if (wants_uses)
    source_add_needle(source,
                      source->options->finds_implied ? space : text_format(arena, "%s::", space));
}

static void choose_needles(Source *source) {
  Language language = source->file.language;
  bool is_llvm_ir = language == LANGUAGE_LLVM_IR || language == LANGUAGE_MIR;
  source->absent_stem = !source_contains(source, COMMON_STEM)  ? COMMON_STEM
                        : !source_contains(source, RARER_STEM) ? RARER_STEM
                                                               : NULL;
  VEC_FOR (dialect, &source->options->dialects)
    add_dialect_needles(source, dialect);
  if (source->options->own_names_only) {
    source_add_needle(source,
                      language == LANGUAGE_C ? "define " BUILTIN_PREFIX : "defm int_amdgcn_");
    return;
  }
  source_add_needle(source, AMDGCN_PREFIX);
  if (is_llvm_ir || language == LANGUAGE_MLIR) {
    source_add_needle(source, ASSUME_INTRINSIC);
    source_add_needle(source, CONVERGENCE_PREFIX);
  } else {
    source_add_needle(source, "amdgcn_");
  }
  if (language == LANGUAGE_MLIR)
    source_add_needle(source, ASSUME_OP);
}

static void scan_code(Source *source) {
  switch (source->file.language) {
  case LANGUAGE_C:
    if (c_has_wanted_name(source) || source_contains(source, SILENCE_MARK))
      scan_c(source);
    break;
  case LANGUAGE_LLVM_IR:
  case LANGUAGE_MIR:
    scan_llvm_ir(source);
    break;
  case LANGUAGE_MLIR:
    scan_mlir(source);
    break;
  case LANGUAGE_TABLEGEN:
  case LANGUAGE_PDLL:
    scan_tablegen(source);
    break;
  case LANGUAGE_LIT:
    break;
  default:
    scan_script(source);
  }
}

// Of two readings of one name, the fuller comes first: a FileCheck line may be in a string.
static int compare_uses(const void *left, const void *right) {
  const Use *first = left, *second = right;
  if (first->name_span.start != second->name_span.start)
    return first->name_span.start < second->name_span.start ? -1 : 1;
  if (!first->watch != !second->watch)
    return first->watch ? 1 : -1;
  if (first->in_string != second->in_string)
    return first->in_string - second->in_string;
  return (int)second->form - (int)first->form;
}

static void order_uses(SourceFile *file, LineCounter *counter) {
  VEC_SORT(&file->uses, compare_uses);
  size_t kept = 0;
  VEC_FOR (use, &file->uses) {
    if (kept && file->uses.items[kept - 1].name_span.start == use->name_span.start && !use->watch)
      continue;
    use->line = line_counter_advance(counter, use->name_span.start);
    use->column = (int)(use->name_span.start - counter->line_start) + 1;
    file->uses.items[kept++] = *use;
  }
  file->uses.count = kept;
}

// A comment that has its line to itself silences the next line.
static bool stands_alone(Slice text, Span before) {
  before = span_trimmed(text, before);
  while (before.start < before.end && strchr("/;#*!", text.data[before.start]))
    ++before.start;
  return span_is_empty(before);
}

void scan_silences(SourceFile *file) {
  const Source *source = &(Source){.file = *file};
  Slice text = file->text;
  LineCounter counter = line_counter_start(text);
  for (size_t at = 0, offset; (offset = source_find(source, at, SILENCE_MARK)) < text.size;) {
    Span line = line_at(text, offset);
    line_counter_advance(&counter, offset);
    int silenced = counter.line + stands_alone(text, (Span){line.start, offset});
    at = offset + strlen(SILENCE_MARK);
    do {
      Span rule = span_trimmed(text, (Span){at + (text.data[at] == ','), line.end});
      for (at = rule.start;
           at < rule.end && (is_word_character(text.data[at]) || text.data[at] == '-');)
        ++at;
      VEC_PUSH(
          file->arena, &file->silences,
          (Silence){silenced, span_text(file->arena, text, (Span){rule.start, at}), counter.line});
    } while (at < line.end && text.data[at] == ',');
    at = line.end;
  }
}

static void scan_batch(FileScan *scan) {
  Source *source = &scan->source;
  SourceFile *file = &source->file;
  if (scan->has_batches) {
    if (source->arena != file->arena)
      arena_destroy(source->arena);
    source->arena = source->tokens.arena = arena_create();
    file->uses = (Uses){0};
    size_t end = source->batch_end + BATCH_SIZE;
    source->batch_end = end < file->text.size ? line_at(file->text, end).end : file->text.size;
  }
  // A statement that moves the end may bring more code into the batch.
  for (size_t end = 0; source->read_batch && end < source->batch_end;) {
    end = source->batch_end;
    source->read_batch(source->reader);
  }
  add_watched_uses(source);
  if (scan->is_worth_reading)
    scan_check_lines(source);
  order_uses(file, &scan->counter);
  if (!file->uses.count)
    return;
  apply_run_lines(source);
  if (is_template_file(file->path))
    hide_placeholders(source);
  VEC_FOR (use, &file->uses)
    if (use->form == FORM_CALL && !use->check_lines.count && !map_get(&file->called, use->name))
      map_put(file->arena, &file->called, text_format(file->arena, "%s", use->name), file);
}

static Uses next_batch(void *context) {
  FileScan *scan = context;
  Source *source = &scan->source;
  while (source->batch_end < source->file.text.size) {
    scan_batch(scan);
    if (source->file.uses.count)
      return source->file.uses;
  }
  return (Uses){0};
}

static void restart(void *context);

// Reads as far as the first batch that has a use.
static void start_scan(FileScan *scan, const char *path, Slice text, Slice bytes) {
  Scanner *scanner = scan->scanner;
  Arena *arena = arena_create();
  Source *source = &scan->source;
  SourceFile *file = &source->file;
  *source = (Source){.arena = arena,
                     .options = scanner->options,
                     .context = scanner->context,
                     .modules = &scanner->modules,
                     .file = {arena, path, language_of(path), text, .bytes = bytes},
                     .batch_end = text.size};
  scan->counter = line_counter_start(text);
  choose_needles(source);
  scan->is_worth_reading =
      source->needles.count || python_module_dialect(scanner->options, path) ||
      (file->language == LANGUAGE_C && implied_names_exist(&scanner->options->header_names));
  if (scan->is_worth_reading) {
    scan_code(source);
    read_run_lines(source);
  }
  find_watched(source);
  scan->has_batches = scanner->options->takes_batches && text.size > BATCH_SIZE &&
                      (scan->is_worth_reading || source->watched.count);
  if (scan->has_batches) {
    source->batch_end = 0;
    file->next_batch = next_batch;
    file->restart = restart;
    file->scan = scan;
    next_batch(scan);
  } else {
    scan_batch(scan);
  }
  if (file->uses.count)
    scan_silences(file);
}

static void end_scan(const Source *source) {
  if (source->arena != source->file.arena)
    arena_destroy(source->arena);
  arena_destroy(source->file.arena);
}

static void restart(void *context) {
  FileScan *scan = context;
  const SourceFile *file = &scan->source.file;
  end_scan(&scan->source);
  start_scan(scan, file->path, file->text, file->bytes);
}

static void scan_source(Scanner *scanner, Arena *arena, const char *path, Slice bytes) {
  FileScan scan = {.scanner = scanner};
  const SourceFile *file = &scan.source.file;
  scanner->modules.arena = scanner->arena;
  scanner->modules.options = scanner->options;
  start_scan(&scan, path, source_text_of(arena, bytes), bytes);
  if (file->uses.count || file->own_names.count)
    scanner->visit(scanner->context, file);
  end_scan(&scan.source);
}

static void scan_file(void *context, const char *path) {
  Scanner *scanner = context;
  Language language = language_of(path);
  if (scanner->options->own_names_only && language != LANGUAGE_C && language != LANGUAGE_TABLEGEN &&
      !python_module_dialect(scanner->options, path))
    return;
  FileTally *tally = scanner->options->tally;
  Arena *arena = arena_create();
  Slice bytes;
  if (file_read_or_report(arena, path, &bytes, scanner->diagnostics)) {
    const char *reason = why_not_text(bytes);
    if (reason)
      tally_unread(tally, path, UNREAD_SOURCE, reason);
    else
      scan_source(scanner, arena, path, bytes);
    if (tally && !reason)
      ++tally->read_count;
  }
  arena_destroy(arena);
}

bool scan_paths(const ScanOptions *options, const Strings *paths, SourceVisitor *visit,
                void *context, Diagnostics *diagnostics) {
  size_t errors_before = diagnostics->error_count;
  Scanner scanner = {arena_create(), options, visit, context, .diagnostics = diagnostics};
  walk_paths(options, paths, scan_file, &scanner, diagnostics);
  arena_destroy(scanner.arena);
  return diagnostics->error_count == errors_before;
}

bool scan_text(const ScanOptions *options, const char *path, Slice text, SourceVisitor *visit,
               void *context, Diagnostics *diagnostics) {
  size_t errors_before = diagnostics->error_count;
  Scanner scanner = {arena_create(), options, visit, context, .diagnostics = diagnostics};
  text.data = text_copy(scanner.arena, text.data, text.size);
  if (language_of(path) && !why_not_text(text))
    scan_source(&scanner, scanner.arena, path, text);
  arena_destroy(scanner.arena);
  return diagnostics->error_count == errors_before;
}
