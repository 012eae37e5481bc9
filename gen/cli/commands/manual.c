// rocdl-bindgen manual
#include "cli/cli.h"
#include "support/file.h"

#include <string.h>

// Help text has code between backticks. Each span is {text, is_code}, for a format to mark up.
static json_t *spans_json(Arena *arena, const char *text) {
  json_t *spans = json_array();
  for (bool is_code = false; *text; is_code = !is_code) {
    size_t size = strcspn(text, "`");
    json_t *span = json_push(spans, json_object());
    json_put_text(span, "text", text_copy(arena, text, size));
    json_put_bool(span, "is_code", is_code);
    text += size + (text[size] != '\0');
  }
  return spans;
}

static json_t *option_json(Arena *arena, const Option *option) {
  json_t *json = json_object();
  Strings choices = text_split(arena, option->choices ? option->choices : "", '|');
  json_put_text(json, "name", option->name);
  json_put_text(json, "letter", option->letter ? text_copy(arena, &option->letter, 1) : NULL);
  json_put_text(json, "value", option->value);
  json_put(json, "choices", json_texts(&choices));
  const char *shown = option->choices ? option->choices : option->value;
  Strings values = text_split(arena, shown ? shown : "", '|');
  json_put(json, "values", json_texts(&values));
  json_put_text(json, "help", option->help);
  json_put(json, "spans", spans_json(arena, option->help));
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
  json_t *description = json_put(json, "description", json_array());
  VEC_FOR (paragraph, &paragraphs)
    json_put(json_push(description, json_object()), "spans", spans_json(arena, *paragraph));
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
