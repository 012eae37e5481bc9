// Picks the command, runs it, and turns its outcome into the exit status.
#include "cli/cli.h"
#include "support/suggest.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// The build lists COMMAND(name) for each commands/<name>.c.
#define COMMAND(name) extern const Command command_##name;
#include "commands.inc"
#undef COMMAND

const Command *const cli_commands[] = {
#define COMMAND(name) &command_##name,
#include "commands.inc"
#undef COMMAND
    NULL};

static const Command *find_command(Invocation *invocation, const char *name) {
  Strings names = {0};
  for (const Command *const *command = cli_commands; *command; ++command) {
    if (text_equal((*command)->name, name))
      return *command;
    VEC_PUSH(invocation->arena, &names, (*command)->name);
  }
  diag_error(invocation->diagnostics, NO_LOCATION, "no command '%s'%s", name,
             suggest_hint(invocation->arena, name, &names));
  diag_note(invocation->diagnostics, NO_LOCATION, "see 'rocdl-bindgen --help'");
  return NULL;
}

static bool asks_for_help(int count, char **words) {
  for (int i = 0; i < count && !text_equal(words[i], "--"); ++i)
    if (text_equal(words[i], "--help") || text_equal(words[i], "-h"))
      return true;
  return false;
}

static ExitStatus run(Invocation *invocation, int count, char **words) {
  if (count == 0) {
    diag_error(invocation->diagnostics, NO_LOCATION, "no command; see 'rocdl-bindgen --help'");
    return EXIT_CANNOT_RUN;
  }
  if (text_equal(words[0], "--version")) {
    puts("rocdl-bindgen " ROCDL_BINDGEN_VERSION);
    return EXIT_FINE;
  }
  bool help_first = text_equal(words[0], "help") || asks_for_help(1, words);
  if (help_first && count == 1) {
    cli_print_overview();
    return EXIT_FINE;
  }
  invocation->command = find_command(invocation, words[help_first]);
  if (!invocation->command)
    return EXIT_CANNOT_RUN;
  if (help_first || asks_for_help(count, words)) {
    cli_print_help(invocation->arena, invocation->command);
    return EXIT_FINE;
  }
  if (cli_parse_arguments(invocation, count - 1, words + 1))
    return invocation->command->run(invocation);
  if (invocation->command->report_failure)
    invocation->command->report_failure(invocation);
  return EXIT_CANNOT_RUN;
}

int main(int argc, char **argv) {
  Arena *arena = arena_create_large();
  Diagnostics diagnostics = {.arena = arena};
  Invocation invocation = {.arena = arena, .diagnostics = &diagnostics};
  ExitStatus status = run(&invocation, argc - 1, argv + 1);
  if (fflush(stdout) != 0 || ferror(stdout))
    diag_error(&diagnostics, NO_LOCATION, "cannot write the output: %s", strerror(errno));
  if (diagnostics.error_count)
    status = EXIT_CANNOT_RUN;
  cli_flush_diagnostics(&diagnostics);
  arena_abandon(arena);
  return (int)status;
}
