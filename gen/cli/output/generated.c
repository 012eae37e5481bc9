#include "cli/output/generated.h"

#include "cli/models/load.h"
#include "support/file.h"

#include <errno.h>
#include <string.h>

unsigned cli_parts_of_outputs(const ConfiguredOutputs *wanted) {
  VEC_FOR (output, wanted)
    if (text_equal(output->dialect, ROCDL_DIALECT) &&
        (!output->kinds.count || strings_contain(&output->kinds, "mlir")))
      return LOAD_CALLS | LOAD_OP_KIT;
  return LOAD_CALLS;
}

static bool check_distinct(Invocation *invocation, const RenderedOutputs *outputs) {
  VEC_FOR (output, outputs)
    for (const RenderedOutput *earlier = outputs->items; earlier < output; ++earlier)
      if (path_same(invocation->arena, earlier->directory, output->directory))
        return DIAG_ERROR(invocation->diagnostics, output->location,
                          "two outputs go to %s, and each would remove the other's files",
                          output->directory);
  return true;
}

static Strings users_kinds(Invocation *invocation) {
  Strings directories = cli_values(invocation, "templates");
  return emit_users_kinds(invocation->arena, &directories);
}

static Strings kinds_of(Invocation *invocation, const ConfiguredOutput *output) {
  if (output->kinds.count)
    return output->kinds;
  Strings kinds = text_split(invocation->arena, "c,mlir", ','), own = users_kinds(invocation);
  VEC_FOR (kind, &own)
    VEC_PUSH(invocation->arena, &kinds, *kind);
  return kinds;
}

static void note_unused_templates(Invocation *invocation, const ConfiguredOutputs *wanted) {
  Strings own = users_kinds(invocation);
  VEC_FOR (kind, &own) {
    bool is_used = false;
    VEC_FOR (output, wanted)
      is_used |= !output->kinds.count || strings_contain(&output->kinds, *kind);
    if (!is_used && !cli_flag(invocation, "quiet"))
      diag_note(invocation->diagnostics, NO_LOCATION,
                "the templates in %s/ are not used; add %s to --emit", *kind, *kind);
  }
}

// The options that choose what goes into the folder.
static const char *options_of(Invocation *invocation, const ConfiguredOutput *output) {
  Arena *arena = invocation->arena;
  Strings kinds = {0}, given = kinds_of(invocation, output);
  VEC_FOR (kind, &given)
    strings_add_unique(arena, &kinds, *kind);
  strings_sort(&kinds);
  Buffer options = {.arena = arena};
  buffer_printf(&options, " --emit %s", strings_join(arena, &kinds, ","));
  if (output->filter)
    buffer_printf(&options, " --filter '%s'", text_replace(arena, output->filter, "'", "'\\''"));
  if (output->dialect)
    buffer_printf(&options, " --dialect %s", output->dialect);
  if (output->only_missing)
    buffer_puts(&options, " --missing");
  return buffer_text(&options);
}

// Whether the flag names other folders than the config file does.
static bool overrides_config(Invocation *invocation, const char *option) {
  Strings given = cli_values(invocation, option), configured = {0};
  VEC_FOR (setting, &invocation->config.settings)
    if (text_equal(setting->option, option))
      configured = setting->values;
  bool differs = given.count != configured.count;
  for (size_t i = 0; !differs && i < given.count; ++i)
    differs = !path_same(invocation->arena, given.items[i], configured.items[i]);
  return differs;
}

// The command that writes the same files again. Options apply to all of a config file's outputs
// unless -o picks one, so the command has either none or -o. DIR stands for each path, so that the
// output is the same anywhere.
static const char *command_for(Invocation *invocation, const ConfiguredOutput *output) {
  Arena *arena = invocation->arena;
  const char *options = options_of(invocation, output);
  const char *folders = text_format(
      arena, "%s%s", overrides_config(invocation, "templates") ? " --templates DIR" : "",
      overrides_config(invocation, "intrinsics") ? " --intrinsics DIR" : "");
  VEC_FOR (configured, &invocation->config.outputs)
    if (!*folders && path_same(arena, configured->directory, output->directory) &&
        text_equal(options_of(invocation, configured), options))
      return "rocdl-bindgen generate";
  return text_format(arena, "rocdl-bindgen generate%s%s -o DIR", options, folders);
}

bool cli_render_outputs(Invocation *invocation, const Model *model, const ConfiguredOutputs *wanted,
                        RenderedOutputs *outputs) {
  Arena *arena = invocation->arena;
  VEC_FOR (output, wanted) {
    EmitOptions *options = ARENA_NEW(arena, EmitOptions);
    *options = (EmitOptions){.kinds = kinds_of(invocation, output),
                             .filter = output->filter,
                             .dialect = output->dialect,
                             .only_missing = output->only_missing,
                             .template_directories = cli_values(invocation, "templates"),
                             .command = command_for(invocation, output)};
    const Emission *emission = emit_all(arena, model, options, invocation->diagnostics);
    if (!emission) {
      if (output->location.file)
        diag_note(invocation->diagnostics, output->location, "in this output");
      return false;
    }
    VEC_PUSH(arena, outputs,
             (RenderedOutput){output->directory, output->location, .emission = emission});
  }
  note_unused_templates(invocation, wanted);
  return check_distinct(invocation, outputs);
}

static bool cannot_write_to(Invocation *invocation, const char *directory) {
  return DIAG_ERROR(invocation->diagnostics, NO_LOCATION, "cannot write to %s: %s", directory,
                    strerror(errno));
}

static bool lock_folders(Invocation *invocation, FileBatch *batch, const RenderedOutputs *outputs) {
  Arena *arena = invocation->arena;
  Strings folders = {0};
  VEC_FOR (output, outputs) {
    if (!file_batch_make_directories(batch, output->directory))
      return cannot_write_to(invocation, output->directory);
    VEC_PUSH(arena, &folders, path_absolute(arena, output->directory));
  }
  // A link may lead to a folder that was only just made, and locking one twice would hang.
  if (!check_distinct(invocation, outputs))
    return false;
  // Every run locks in the same order, so that two never wait for each other.
  strings_sort(&folders);
  VEC_FOR (folder, &folders)
    if (!output_lock(arena, *folder))
      return cannot_write_to(invocation, *folder);
  return true;
}

bool cli_stage_outputs(Invocation *invocation, FileBatch *batch, RenderedOutputs *outputs) {
  if (!lock_folders(invocation, batch, outputs))
    return false;
  VEC_FOR (output, outputs)
    if (!output_stage(invocation->arena, batch, output->directory, &output->emission->files,
                      &output->changes, invocation->diagnostics))
      return false;
  return true;
}
