// Renders and stages generated folders, for `generate` and for `bump --write`.
#ifndef CLI_OUTPUT_GENERATED_H
#define CLI_OUTPUT_GENERATED_H

#include "cli/cli.h"
#include "emit/output.h"

#define OPTION_TEMPLATES                                                                           \
  {"templates", 0, "DIR", NULL,                                                                    \
   "Add this folder's templates to the built-in ones, or replace those; repeatable"}

typedef struct {
  const char *directory;
  Location location; // In the config file.
  const Emission *emission;
  OutputChanges changes;
} RenderedOutput;

typedef VEC(RenderedOutput) RenderedOutputs;

// The LoadParts that the model needs for these outputs.
unsigned cli_parts_of_outputs(const ConfiguredOutputs *wanted);
bool cli_render_outputs(Invocation *invocation, const Model *model, const ConfiguredOutputs *wanted,
                        RenderedOutputs *outputs);
bool cli_stage_outputs(Invocation *invocation, FileBatch *batch, RenderedOutputs *outputs);

#endif
