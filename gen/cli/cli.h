// The command line. It is the only stage that knows options, the standard streams and exit
// statuses.
//
//   commands/   one file for each command: its help, its options and its `run`
//   arguments/  parses the words, reads the config file, and prints help
//   models/     loads the LLVMs that a command names, and finds its chips and intrinsics in them
//   output/     diagnostics, progress, rendered templates and generated folders
//
// For example, in `rocdl-bindgen show rcp --target gfx942`, main.c finds `command_show`, and
// cli_parse_arguments() checks the words against its options. Its `run` then loads a model, looks
// up `gfx942` and `rcp`, and hands the card to cli_report().
//
// This file has what every command shares.
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "model/config.h"
#include "support/json.h"

#include <stdio.h>

typedef enum { EXIT_FINE = 0, EXIT_FINDINGS = 1, EXIT_CANNOT_RUN = 2 } ExitStatus;

typedef struct {
  const char *name;    // Written after "--"; null ends a list.
  char letter;         // Written after "-"; may be 0.
  const char *value;   // The value's name in the help; null for a switch.
  const char *choices; // The only values allowed, as "text|json"; the first is the default.
  const char *help;
} Option;

typedef struct {
  const Option *option;
  const char *value;
} Argument;

typedef struct Command Command;

// One run of one command. Diagnostics left in it are printed when the command returns, and an
// error among them makes the status EXIT_CANNOT_RUN.
typedef struct {
  Arena *arena;
  Diagnostics *diagnostics;
  const Command *command;
  VEC(Argument) arguments;
  Strings operands;
  Config config; // Read for a command that has the --config option.
} Invocation;

enum { ANY_NUMBER = -1, MOST_JOBS = 256, MOST_SECONDS = 86400 };

struct Command {
  const char *name;
  const char *summary;  // One line, for the list of commands.
  const char *operands; // As in the usage line: "OLD NEW [PATH...]".
  int least_operands, most_operands;
  const char *description;
  const char *example;
  const Option *options;
  ExitStatus (*run)(Invocation *invocation);
  // Called in place of `run` when the arguments or the config file are at fault; may be null.
  void (*report_failure)(Invocation *invocation);
};

// main.c: every command, by name, and then null.
extern const Command *const cli_commands[];

// arguments/options.c
bool cli_parse_arguments(Invocation *invocation, int count, char **words);
// Whether the option is on the command line itself.
bool cli_flag(const Invocation *invocation, const char *name);
// The last value given; else the config file's, the option's default choice, or null.
const char *cli_value(const Invocation *invocation, const char *name);
// Every value given, in order, else the config file's; cli_list also splits them at commas.
Strings cli_values(const Invocation *invocation, const char *name);
Strings cli_list(const Invocation *invocation, const char *name);
// A number from 1 to `most`. Leaves the count as it is without the option. False after an error.
bool cli_count(Invocation *invocation, const char *option, int most, int *count);
// For an error about the option's value: its place in the config file, when it came from there.
Location cli_location(const Invocation *invocation, const char *name);
// Reports a mistake in the command line, and returns EXIT_CANNOT_RUN.
ExitStatus cli_usage_error(Invocation *invocation, const char *format, ...) PRINTF_LIKE(2);

// arguments/help.c
void cli_print_help(Arena *arena, const Command *command);
void cli_print_overview(void);

// output/print.c
// Whether to colour what goes to this file descriptor.
bool cli_wants_colour(int descriptor);
// Prints to stderr the diagnostics that have not been printed yet.
void cli_flush_diagnostics(Diagnostics *diagnostics);
// Prints the value to stdout, and releases it.
void cli_print_json(json_t *value);
// Renders a built-in template, and releases the value.
bool cli_render(Invocation *invocation, const char *template_name, json_t *value, Buffer *text);
// Prints the value through the template, or as JSON under --format json.
ExitStatus cli_report(Invocation *invocation, const char *template_name, json_t *value);

#endif
