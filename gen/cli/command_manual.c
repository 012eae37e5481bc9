// rocdl-bindgen manual
#include "cli/cli.h"
#include "support/file.h"

static json_t *option_json(Arena *arena, const Option *option) {
  json_t *json = json_object();
  Strings choices = text_split(arena, option->choices ? option->choices : "", '|');
  json_put_text(json, "name", option->name);
  json_put_text(json, "letter", option->letter ? text_copy(arena, &option->letter, 1) : NULL);
  json_put_text(json, "value", option->value);
  json_put(json, "choices", json_texts(&choices));
  json_put_text(json, "help", option->help);
  return json;
}

static json_t *command_json(Arena *arena, const Command *command) {
  json_t *json = json_object();
  json_put_text(json, "command", command->name);
  json_put_text(json, "summary", command->summary);
  json_put_text(json, "operands", command->operands);
  Strings paragraphs =
      text_split(arena, command->description ? command->description : command->summary, '\n');
  json_put(json, "paragraphs", json_texts(&paragraphs));
  json_put_text(json, "example", command->example);
  json_t *options = json_put(json, "options", json_array());
  for (const Option *option = command->options; option->name; ++option)
    json_push(options, option_json(arena, option));
  return json;
}

static ExitStatus run(Invocation *invocation) {
  Arena *arena = invocation->arena;
  json_t *manual = json_object();
  json_put_text(manual, "version", ROCDL_BINDGEN_VERSION);
  json_t *commands = json_put(manual, "commands", json_array());
  for (const Command *const *command = cli_commands; *command; ++command)
    json_push(commands, command_json(arena, *command));
  return cli_report(invocation, path_join(arena, "manual", cli_value(invocation, "format")),
                    manual);
}

const Command command_manual = {
    .name = "manual",
    .summary = "Print the reference of all commands, or bash completion",
    .description = "Prints every command with its options, as Markdown, as a man page, or as a "
                   "completion script for bash.",
    .example = "source <(rocdl-bindgen manual --format bash)",
    .options = (const Option[]){{"format", 0, "FORMAT", "markdown|man|bash", "What to print"}, {0}},
    .run = run,
};
