// Notes the distinct uses, and the questions about each.
#include "verify/trial.h"

#include "source/search.h"
#include "support/file.h"

Verifier *verifier_create(Arena *arena, const VerifyOptions *options, Diagnostics *diagnostics) {
  Verifier *verifier = ARENA_NEW(arena, Verifier);
  *verifier = (Verifier){
      arena, *options, diagnostics,
      .templates = {arena, diagnostics, .files = resources_built_in(arena, "templates")}};
  return verifier;
}

// From each `target triple = "amdgcn-amd-amdhsa"` and `-mtriple=amdgcn--amdpal`.
static Strings systems_in(Arena *arena, Slice text) {
  Strings systems = {0};
  for (size_t at = 0; (at = search_text(text, at, "triple")) < text.size;) {
    at += strlen("triple");
    const char *triple = text.data + at + strspn(text.data + at, " =\"");
    if (!text_starts_with(triple, PLAIN_ARCH) && !text_starts_with(triple, SUBARCH_PREFIX))
      continue;
    const char *system = triple + strcspn(triple, "- \t\r\n\"");
    strings_add_unique(arena, &systems, text_copy(arena, system, strcspn(system, " \t\r\n\"")));
  }
  return systems;
}

static const Habits *habits_of(Verifier *verifier, Arena *scratch, const SourceFile *file) {
  const VerifyHints *hints = &verifier->options.hints->verify;
  bool is_ir = file->language == LANGUAGE_LLVM_IR || file->language == LANGUAGE_MIR;
  Strings systems = is_ir ? systems_in(scratch, file->text) : (Strings){0};
  if (!systems.count)
    systems = is_ir && hints->systems.count
                  ? hints->systems
                  : (Strings){(const char **)&hints->compute_system, 1, 1};
  Habits habits = {.may_use_global_isel = is_ir && search_finds(file->text, "-global-isel")};
  const char *key = text_format(scratch, "%d %s", habits.may_use_global_isel,
                                strings_join(scratch, &systems, " "));
  MapEntry *entry = map_entry_copied(verifier->arena, &verifier->habits, slice_of(key));
  if (!entry->value) {
    VEC_FOR (system, &systems)
      VEC_PUSH(verifier->arena, &habits.systems, text_format(verifier->arena, "%s", *system));
    entry->value = arena_copy(verifier->arena, &habits, sizeof habits);
  }
  return entry->value;
}

static void forget_file(void *verifier) {
  ((Verifier *)verifier)->file = NULL;
}

static bool wrap(Verifier *verifier, Arena *scratch, const Site *site, Wrapping *wrapping) {
  if (site->pattern || site->is_tentative || site->is_partial)
    return false;
  if (site->instruction) {
    wrapping->sort = SORT_INSTRUCTION;
    return wrap_instruction(site, verifier->has_asm_symbols, wrapping);
  }
  if (site->quoting || !site->subject || site->form == FORM_NAME ||
      site->form == FORM_DECLARATION || site->form == FORM_LABEL_CALL ||
      (site->kind == SITE_INTRINSIC && !text_starts_with(site->name, AMDGCN_PREFIX)))
    return false;
  if (site->kind == SITE_BUILTIN) {
    wrapping->sort = SORT_BUILTIN;
    return wrap_builtin(scratch, site, wrapping);
  }
  if (site->file->language == LANGUAGE_MLIR) {
    wrapping->sort = SORT_OP;
    return wrap_op(scratch, site, &verifier->aliases, wrapping);
  }
  return site->kind == SITE_INTRINSIC && wrap_call(scratch, site, wrapping);
}

static const char *key_of(Arena *arena, const Wrapping *wrapping, const Habits *habits) {
  Buffer key = {.arena = arena};
  buffer_printf(&key, "%p %d%d %s", (const void *)habits, wrapping->may_hide_constants,
                wrapping->is_bare_mnemonic, json_compact(arena, wrapping->parts));
  VEC_FOR (value, &wrapping->values)
    buffer_printf(&key, " %s %d%d %s", value->name, value->is_uniform, value->is_divergent,
                  value->type);
  return buffer_text(&key);
}

static WrappedUse *keep_use(Arena *arena, Wrapping wrapping, const Habits *habits) {
  WrappedUse use = {wrapping, .habits = habits};
  use.wrapping.parts = json_keep(arena, json_incref(wrapping.parts));
  memset(&use.wrapping.values, 0, sizeof use.wrapping.values);
  VEC_FOR (value, &wrapping.values) {
    value->name = text_format(arena, "%s", value->name);
    value->type = text_format(arena, "%s", value->type);
    VEC_PUSH(arena, &use.wrapping.values, *value);
  }
  return arena_copy(arena, &use, sizeof use);
}

WrappedUse *verifier_wrap(Verifier *verifier, Arena *scratch, const Site *site) {
  if (verifier->file != site->file) {
    verifier->file = site->file;
    verifier->file_habits = habits_of(verifier, scratch, site->file);
    verifier->has_asm_symbols =
        search_finds(site->file->text, ".set ") || search_finds(site->file->text, ".equ");
    verifier->aliases = (Map){0};
    arena_adopt_memory(site->file->arena, verifier, forget_file);
  }
  Wrapping wrapping = {.parts = json_keep(scratch, json_object())};
  if (!wrap(verifier, scratch, site, &wrapping))
    return NULL;
  const char *key = key_of(scratch, &wrapping, verifier->file_habits);
  MapEntry *entry = map_entry_copied(verifier->arena, &verifier->uses, slice_of(key));
  if (!entry->value)
    entry->value = keep_use(verifier->arena, wrapping, verifier->file_habits);
  return entry->value;
}

WrappedParts verifier_wrap_parts(Verifier *verifier, const SourceFile *file) {
  Arena *arena = verifier->arena;
  const Habits *habits = habits_of(verifier, file->arena, file);
  WrappedParts parts = {0};
  Spans spans = module_spans(file);
  RunLines runs = run_lines_read(file, &(Strings){0});
  bool allows_any_dialect = search_finds(file->text, "RUN: mlir-opt");
  VEC_FOR (span, &spans) {
    Wrapping wrapping = {SORT_PART, json_keep(file->arena, json_object()),
                         .allows_any_dialect = allows_any_dialect};
    bool is_wrapped = wrap_part(&runs, *span, &wrapping);
    VEC_PUSH(arena, &parts,
             (WrappedPart){*span, is_wrapped ? keep_use(arena, wrapping, habits) : NULL});
  }
  return parts;
}

static Trial *trial_of(Verifier *verifier, WrappedUse *use, RouteKind route, Target target) {
  VEC_FOR (known, &use->trials)
    if ((*known)->route == route && (*known)->target.chip == target.chip &&
        (*known)->target.wave == target.wave)
      return *known;
  Trial *trial = arena_copy(verifier->arena, &(Trial){use, route, .target = target}, sizeof(Trial));
  VEC_PUSH(verifier->arena, &use->trials, trial);
  VEC_PUSH(verifier->arena, &verifier->trials, trial);
  verifier->routes |= 1U << route;
  return trial;
}

// A builtin has none, since what Clang takes for an argument may depend on the chip.
static Reply reply_for_any_chip(Verifier *verifier, WrappedUse *use) {
  const Wrapping *wrapping = &use->wrapping;
  if (wrapping->sort == SORT_BUILTIN || wrapping->sort == SORT_INSTRUCTION)
    return (Reply){0};
  RouteKind route = wrapping->sort == SORT_CALL    ? ROUTE_READ_CALL
                    : wrapping->sort == SORT_OP    ? ROUTE_READ_OP
                    : wrapping->allows_any_dialect ? ROUTE_READ_OPEN_PART
                                                   : ROUTE_READ_PART;
  Reply read = trial_of(verifier, use, route, (Target){0})->reply;
  if (!wrapping->needs_no_lowering || verifier->options.only_reads)
    return read;
  Reply translated = trial_of(verifier, use, ROUTE_TRANSLATE_OP, (Target){0})->reply;
  return translated.kind == REPLY_REFUSED ? translated : read;
}

// What the back end selects may depend on more than a wrapper has, such as what makes an operand.
// So no refusal stands if the user's file compiles as it is. A function's own chip wins over -mcpu.
static Reply unless_file_compiles(Verifier *verifier, const Trial *call) {
  const SourceFile *file = verifier->file;
  MapEntry *entry = map_entry_copied(verifier->arena, &verifier->files, slice_of(file->path));
  if (!entry->value)
    entry->value =
        arena_copy(verifier->arena,
                   &(WrappedUse){{.sort = SORT_FILE}, verifier->file_habits, .path = entry->key},
                   sizeof(WrappedUse));
  Trial *whole = trial_of(verifier, entry->value, ROUTE_COMPILE_FILE, call->target);
  if (!call->is_done)
    VEC_PUSH(verifier->arena, &whole->calls, call);
  bool is_cleared = call->reply.kind == REPLY_REFUSED && whole->reply.kind == REPLY_ACCEPTED &&
                    (!search_finds(file->text, "\"target-cpu\"") ||
                     search_finds(file->text, call->target.chip->name));
  return is_cleared ? whole->reply : call->reply;
}

Reply verifier_reply(Verifier *verifier, WrappedUse *use, Target target) {
  static const RouteKind routes[] = {
      [SORT_CALL] = ROUTE_COMPILE_CALL,       [SORT_OP] = ROUTE_COMPILE_OP,
      [SORT_BUILTIN] = ROUTE_COMPILE_BUILTIN, [SORT_INSTRUCTION] = ROUTE_ASSEMBLE,
      [SORT_PART] = ROUTE_READ_PART,          [SORT_FILE] = ROUTE_COMPILE_FILE};
  Reply reply = reply_for_any_chip(verifier, use);
  if (!target.chip || reply.kind == REPLY_REFUSED)
    return reply;
  if (!target.chip->in_llvm || (use->wrapping.sort == SORT_OP && !use->wrapping.is_for_amdgpu))
    return (Reply){0};
  const Trial *trial = trial_of(verifier, use, routes[use->wrapping.sort], target);
  return trial->route == ROUTE_COMPILE_CALL ? unless_file_compiles(verifier, trial) : trial->reply;
}

const char *verifier_program(const Verifier *verifier, const char *name) {
  VEC_FOR (folder, &verifier->options.folders) {
    const char *path = path_join(verifier->arena, *folder, name);
    if (file_is_regular(path))
      return path;
  }
  return NULL;
}

const char *missing_program(const Verifier *verifier, RouteKind route) {
  for (const RouteStep *step = route_of(route)->steps; step->program; ++step)
    if (!verifier_program(verifier, step->program))
      return step->program;
  return NULL;
}

const char *verifier_missing_program(const Verifier *verifier) {
  const char *missing = NULL;
  for (RouteKind route = 0; !missing && verifier->routes >> route; ++route)
    if (verifier->routes >> route & 1)
      missing = missing_program(verifier, route);
  return missing;
}
