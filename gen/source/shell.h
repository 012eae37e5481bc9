// Splits a command line as a shell would, with nothing expanded and nothing run.
#ifndef SOURCE_SHELL_H
#define SOURCE_SHELL_H

#include "support/text.h"

// The words of each command, in the order that their output flows.
typedef VEC(Strings) Pipeline;
typedef VEC(Pipeline) Pipelines;

// Of one command, in which `|` and `;` are plain characters.
Strings shell_words(Arena *arena, const char *command);
// `a | b && c` is two pipelines, of two commands and of one. No command is empty.
Pipelines shell_pipelines(Arena *arena, const char *line);

#endif
