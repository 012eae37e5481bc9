// Prints --help from the commands' own descriptions.
#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 80, HELP_COLUMN = 26 };

// Continues a line that has reached `indent`. A newline in the text is kept.
static void print_wrapped(const char *text, int indent) {
  int column = indent;
  while (*text) {
    int size = (int)strcspn(text, " \n");
    if (column > indent && column + 1 + size > LINE_WIDTH)
      column = printf("\n%*s", indent, "") - 1;
    column += printf("%s%.*s", column > indent ? " " : "", size, text);
    text += size;
    if (*text == '\n')
      column = printf("\n%*s", indent, "") - 1;
    text += *text != '\0';
  }
  putchar('\n');
}

static void print_option(Arena *arena, const Option *option) {
  int column = option->letter ? printf("  -%c, --%s", option->letter, option->name)
                              : printf("      --%s", option->name);
  if (option->value)
    column += printf(" %s", option->value);
  if (column + 2 > HELP_COLUMN) {
    putchar('\n');
    column = 0;
  }
  printf("%*s", HELP_COLUMN - column, "");
  const char *help = option->help;
  if (option->choices)
    help = text_format(arena, "%s: %s", help, text_replace(arena, option->choices, "|", ", "));
  print_wrapped(help, HELP_COLUMN);
}

void cli_print_help(Arena *arena, const Command *command) {
  printf("Usage: rocdl-bindgen %s [OPTION]...%s%s\n\n", command->name, command->operands ? " " : "",
         command->operands ? command->operands : "");
  print_wrapped(command->description ? command->description : command->summary, 0);
  puts("\nOptions:");
  for (const Option *option = command->options; option->name; ++option)
    print_option(arena, option);
  print_option(arena, &(Option){.name = "help", .letter = 'h', .help = "Show this help"});
  printf("\nExample:\n  %s\n", text_replace(arena, command->example, "\n", "\n  "));
}

void cli_print_overview(void) {
  puts("Usage: rocdl-bindgen COMMAND [OPTION]...\n\n"
       "Generates bindings for LLVM's AMDGPU intrinsics, checks their uses, and migrates them.\n\n"
       "Commands:");
  for (const Command *const *command = cli_commands; *command; ++command)
    printf("  %-10s %s\n", (*command)->name, (*command)->summary);
  puts("\n'rocdl-bindgen COMMAND --help' describes a command; --version prints the version.\n"
       "Exit status: 0 fine; 1 findings, stale output or breaking changes; 2 could not run.\n\n"
       "Example:\n  rocdl-bindgen generate -o out");
}
