#include "verify/routes.h"

#include "probe/llc.h"

static Strings command_of(Arena *arena, const char *path, const char *options) {
  Strings words = {0}, rest = text_split(arena, options, ' ');
  VEC_PUSH(arena, &words, path);
  VEC_FOR (word, &rest)
    VEC_PUSH(arena, &words, *word);
  return words;
}

static Strings verify_ir(Arena *arena, const char *path, const RouteSetting *setting) {
  Strings words = command_of(arena, path, "-passes=verify -disable-output");
  VEC_PUSH(arena, &words, text_format(arena, "-mtriple=" PLAIN_ARCH "%s", setting->system));
  return words;
}

// An instruction that the chip lacks may show only when it is encoded.
static Strings compile_ir(Arena *arena, const char *path, const RouteSetting *setting) {
  Strings words = llc_command(arena, path, setting->target, setting->system);
  VEC_PUSH(arena, &words, "-filetype=obj");
  if (setting->uses_global_isel)
    VEC_PUSH(arena, &words, "-global-isel");
  return words;
}

static Strings read_ops(Arena *arena, const char *path, const RouteSetting *setting) {
  (void)setting;
  return command_of(arena, path, "--split-input-file --mlir-disable-threading -o /dev/null");
}

static Strings read_any_ops(Arena *arena, const char *path, const RouteSetting *setting) {
  Strings words = read_ops(arena, path, setting);
  VEC_PUSH(arena, &words, "--allow-unregistered-dialect");
  return words;
}

static Strings lower_ops(Arena *arena, const char *path, const RouteSetting *setting) {
  const Chip *chip = setting->target.chip;
  Strings words = command_of(arena, path, "--mlir-print-local-scope --mlir-disable-threading");
  VEC_PUSH(arena, &words,
           text_format(arena, "--pass-pipeline=builtin.module(%s)",
                       text_replace(arena, setting->lowering, "$chip", chip ? chip->name : "")));
  return words;
}

// mlir-translate passes over a gpu.module, so that takes the place of the module around it.
static Slice inner_module(const char *output) {
  const char *start = strstr(output, "gpu.module"), *end = strrchr(output, '}');
  if (!start || end < start)
    return slice_of(output);
  start += strlen("gpu.");
  return (Slice){start, (size_t)(end - start)};
}

static Strings translate_ops(Arena *arena, const char *path, const RouteSetting *setting) {
  (void)setting;
  return command_of(arena, path, "--mlir-to-llvmir");
}

static Strings compile_builtins(Arena *arena, const char *path, const RouteSetting *setting) {
  Target target = setting->target;
  Strings words =
      command_of(arena, path,
                 "-x hip --cuda-device-only -nogpuinc -nogpulib -w -ferror-limit=0 "
                 "-fno-crash-diagnostics -fno-caret-diagnostics -O1 -S -emit-llvm -o - -");
  VEC_PUSH(arena, &words, text_format(arena, "--offload-arch=%s", target.chip->name));
  if (target.wave != target.chip->waves.items[0])
    VEC_PUSH(arena, &words, target.wave == 64 ? "-m" WAVE_FEATURE "64" : "-mno-" WAVE_FEATURE "64");
  return words;
}

static Strings assemble(Arena *arena, const char *path, const RouteSetting *setting) {
  Target target = setting->target;
  Strings words = llc_command(arena, path, target, setting->system);
  words.items[1] = text_format(arena, "-triple=%s%s", target.chip->arch, setting->system);
  VEC_PUSH(arena, &words, "-filetype=null");
  return words;
}

#define LLC {"llc", TOOL_BACK_END, .command = compile_ir}
#define LOWER {"mlir-opt", TOOL_LOWERING, .command = lower_ops}
#define TRANSLATE {"mlir-translate", TOOL_VERIFIER, translate_ops, .take_input = inner_module}

const Route *route_of(RouteKind kind) {
  static const Route routes[] = {
      [ROUTE_READ_CALL] = {"verify/calls.ll", {{"opt", TOOL_VERIFIER, .command = verify_ir}}},
      [ROUTE_READ_PART] = {"verify/texts.mlir",
                           {{"mlir-opt", TOOL_PARSER, read_ops, .reports_all = true}}},
      [ROUTE_READ_OPEN_PART] = {"verify/texts.mlir",
                                {{"mlir-opt", TOOL_PARSER, read_any_ops, .reports_all = true}}},
      [ROUTE_READ_OP] = {"verify/parts.mlir",
                         {{"mlir-opt", TOOL_PARSER, read_ops, .reports_all = true}}},
      [ROUTE_TRANSLATE_OP] = {"verify/module.mlir", {LOWER, TRANSLATE}},
      [ROUTE_COMPILE_CALL] = {"verify/calls.ll", {LLC}},
      [ROUTE_COMPILE_OP] = {"verify/module.mlir", {LOWER, TRANSLATE, LLC}},
      [ROUTE_COMPILE_BUILTIN] = {"verify/builtins.hip",
                                 {{"clang", TOOL_VERIFIER, .command = compile_builtins}, LLC}},
      [ROUTE_ASSEMBLE] = {"verify/instructions.s",
                          {{"llvm-mc", TOOL_BACK_END, assemble, .reports_all = true}}},
      [ROUTE_COMPILE_FILE] = {NULL, {LLC}},
  };
  return &routes[kind];
}
