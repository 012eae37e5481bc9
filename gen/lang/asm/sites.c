// Makes Sites of instructions, with what the rest of the file says of them.
#include "lang/asm/asm.h"

#include "support/file.h"

typedef struct AsmFile {
  Strings macro_names; // The assembler's.
  Map macros;
  bool is_for_amd; // It is in a language for AMD's GPUs, or has HIP or an AMDGPU triple.
  bool may_be_for_amd;
  bool is_unassembled; // See AsmInstruction.
  int depth;           // See asm_instructions().
} AsmFile;

static bool contains_any(const Scan *scan, const Strings *parts) {
  VEC_FOR (part, parts)
    if (scan_contains(scan, *part))
      return true;
  return false;
}

static void read_macro_names(const Scan *scan, AsmFile *file) {
  Arena *arena = scan->file.arena;
  Slice text = scan->file.text;
  for (size_t at = 0; (at = search_text(text, at, ASM_MACRO)) < text.size;) {
    at += strlen(ASM_MACRO);
    at += strspn(text.data + at, " \t");
    const char *name =
        text_lower(arena, text_copy(arena, text.data + at, word_size(text.data + at)));
    if (!*name)
      continue;
    VEC_PUSH(arena, &file->macro_names, name);
    map_put(arena, &file->macros, name, name);
  }
}

static AsmFile *file_of(Scan *scan) {
  if (scan->assembly)
    return scan->assembly;
  const AssemblyFacts *facts = &scan->options->catalog->model->assembly;
  const char *extension = path_extension(scan->file.path);
  AsmFile *file = scan->assembly = ARENA_NEW(scan->file.arena, AsmFile);
  read_macro_names(scan, file);
  file->is_for_amd = scan->file.language == LANGUAGE_C
                         ? text_equal(extension, ".hip") || text_starts_with(extension, ".cl") ||
                               contains_any(scan, &facts->hip_marks)
                         : scan_contains(scan, "target triple = \"amdg");
  file->may_be_for_amd = file->is_for_amd || contains_any(scan, &facts->device_marks);
  file->is_unassembled =
      scan_contains(scan, " RUN:") && !contains_any(scan, &facts->assembling_options);
  return file;
}

void define_assembler_macros(Scan *scan) {
  VEC_FOR (name, &file_of(scan)->macro_names)
    scan_define(scan, "%s", *name);
}

// In IR, `has_chip` says that the function or the module is compiled for one.
static bool is_wanted(Scan *scan, const FoundInstruction *found, bool has_chip) {
  if (found->may_be_foreign)
    return has_chip || file_of(scan)->may_be_for_amd;
  return !found->details.is_ptx || scan->file.language == LANGUAGE_C || has_chip ||
         file_of(scan)->is_for_amd;
}

bool asm_has_sites(Scan *scan, const AsmTemplate *template) {
  FoundInstructions instructions = asm_instructions(scan, template, &(int){0});
  VEC_FOR (found, &instructions)
    if (is_wanted(scan, found, false))
      return true;
  return false;
}

static bool names_amd_chip(const Scan *scan, const TargetHints *hints) {
  VEC_FOR (hint, hints)
    if (chip_named(scan->arena, &scan->options->catalog->model->chips, hint->chip))
      return true;
  return false;
}

void asm_emit(Scan *scan, const AsmTemplate *template, const Site *statement) {
  if (scan->options->purpose != PURPOSE_CHECK)
    return;
  AsmFile *file = file_of(scan);
  // Parsed statements come in no order.
  FoundInstructions instructions =
      asm_instructions(scan, template, statement->parsed ? &(int){0} : &file->depth);
  bool has_chip = names_amd_chip(scan, &statement->hints);
  int line = line_counter_advance(&scan->counter, statement->span.start);
  VEC_FOR (found, &instructions) {
    if (!is_wanted(scan, found, has_chip))
      continue;
    Site site = *statement;
    AsmInstruction details = found->details;
    bool is_macro = map_get(&file->macros, found->mnemonic);
    site.form = FORM_CALL;
    site.is_partial = is_macro || !*found->mnemonic;
    site.name =
        *found->mnemonic ? found->mnemonic : span_text(scan->arena, scan->file.text, found->name);
    site.name_span = found->name;
    site.span = found->span;
    site.reach = found->is_on_demand ? REACH_ON_DEMAND : site.reach;
    details.has_hidden_part |= is_macro;
    details.is_in_amd_file = has_chip || file->is_for_amd;
    details.is_unassembled = file->is_unassembled;
    details.statement_line = line;
    site.is_complete = !details.has_hidden_part;
    site.instruction = &details;
    scan_emit(scan, &site);
  }
}
