// Parses a command's words against its table of options.
#include "cli/arguments/config.h"
#include "cli/cli.h"
#include "support/suggest.h"

#include <string.h>

ExitStatus cli_usage_error(Invocation *invocation, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  diag_vreport(invocation->diagnostics, SEVERITY_ERROR, NO_LOCATION, format, arguments);
  va_end(arguments);
  diag_note(invocation->diagnostics, NO_LOCATION, "see 'rocdl-bindgen %s --help'",
            invocation->command->name);
  return EXIT_CANNOT_RUN;
}

static const Option *find_option(const Command *command, const char *name, char letter) {
  for (const Option *option = command->options; option->name; ++option)
    if (name ? text_equal(option->name, name) : option->letter == letter)
      return option;
  return NULL;
}

static void report_unknown_option(Invocation *invocation, const char *written) {
  Arena *arena = invocation->arena;
  Strings known = {0};
  for (const Option *option = invocation->command->options; option->name; ++option)
    VEC_PUSH(arena, &known, text_format(arena, "--%s", option->name));
  cli_usage_error(invocation, "'%s' has no option '%s'%s", invocation->command->name, written,
                  suggest_hint(arena, written, &known));
}

// Takes "--name", "--name=value", "-x" and "-xvalue".
static Argument split_option(Invocation *invocation, const char *word) {
  Argument argument = {0};
  if (word[1] == '-') {
    const char *end = text_find_or_end(word, '=');
    argument.value = *end ? end + 1 : NULL;
    word = text_copy(invocation->arena, word, (size_t)(end - word));
    argument.option = find_option(invocation->command, word + 2, 0);
  } else {
    argument.value = word[2] ? word + 2 : NULL;
    argument.option = find_option(invocation->command, NULL, word[1]);
  }
  if (!argument.option)
    report_unknown_option(invocation, word);
  return argument;
}

static bool check_value(Invocation *invocation, Argument argument) {
  const Option *option = argument.option;
  Strings choices = text_split(invocation->arena, option->choices ? option->choices : "", '|');
  if (!option->value && argument.value)
    cli_usage_error(invocation, "--%s takes no value", option->name);
  else if (option->value && (!argument.value || !*argument.value))
    cli_usage_error(invocation, "--%s needs a value: %s", option->name, option->value);
  else if (choices.count && !strings_contain(&choices, argument.value))
    cli_usage_error(invocation, "--%s takes one of %s, not '%s'", option->name,
                    strings_join(invocation->arena, &choices, ", "), argument.value);
  else
    return true;
  return false;
}

static bool check_operand_count(Invocation *invocation) {
  const Command *command = invocation->command;
  int count = (int)invocation->operands.count;
  if (count < command->least_operands)
    cli_usage_error(invocation, "'%s' needs %s", command->name, command->operands);
  else if (command->most_operands != ANY_NUMBER && count > command->most_operands)
    cli_usage_error(invocation, "unexpected argument '%s'",
                    invocation->operands.items[command->most_operands]);
  else
    return true;
  return false;
}

static bool load_config(Invocation *invocation) {
  if (!find_option(invocation->command, "config", 0) || cli_flag(invocation, "no-config"))
    return true;
  const char *path = cli_value(invocation, "config");
  if (!path)
    path = config_find(invocation->arena, invocation->diagnostics);
  return !path ||
         read_config(invocation->arena, path, &invocation->config, invocation->diagnostics);
}

bool cli_parse_arguments(Invocation *invocation, int count, char **words) {
  bool options_ended = false;
  for (int i = 0; i < count; ++i) {
    const char *word = words[i];
    if (options_ended || word[0] != '-' || !word[1]) {
      VEC_PUSH(invocation->arena, &invocation->operands, word);
    } else if (text_equal(word, "--")) {
      options_ended = true;
    } else {
      Argument argument = split_option(invocation, word);
      if (!argument.option)
        return false;
      if (argument.option->value && !argument.value && i + 1 < count)
        argument.value = words[++i];
      if (!check_value(invocation, argument))
        return false;
      VEC_PUSH(invocation->arena, &invocation->arguments, argument);
    }
  }
  return check_operand_count(invocation) && load_config(invocation);
}

bool cli_flag(const Invocation *invocation, const char *name) {
  VEC_FOR (argument, &invocation->arguments)
    if (text_equal(argument->option->name, name))
      return true;
  return false;
}

// Null when the command line has the option too, since that wins.
static const Setting *setting_in_force(const Invocation *invocation, const char *name) {
  VEC_FOR (setting, &invocation->config.settings)
    if (text_equal(setting->option, name) && !cli_flag(invocation, name))
      return setting;
  return NULL;
}

Location cli_location(const Invocation *invocation, const char *name) {
  const Setting *setting = setting_in_force(invocation, name);
  return setting ? setting->location : NO_LOCATION;
}

Strings cli_values(const Invocation *invocation, const char *name) {
  const Setting *setting = setting_in_force(invocation, name);
  if (setting)
    return setting->values;
  Strings values = {0};
  VEC_FOR (argument, &invocation->arguments)
    if (text_equal(argument->option->name, name))
      VEC_PUSH(invocation->arena, &values, argument->value);
  return values;
}

Strings cli_list(const Invocation *invocation, const char *name) {
  Strings values = cli_values(invocation, name);
  return text_split(invocation->arena, strings_join(invocation->arena, &values, ","), ',');
}

const char *cli_value(const Invocation *invocation, const char *name) {
  Strings values = cli_values(invocation, name);
  if (values.count)
    return values.items[values.count - 1];
  const Option *option = find_option(invocation->command, name, 0);
  if (!option || !option->choices)
    return NULL;
  return text_copy(invocation->arena, option->choices, strcspn(option->choices, "|"));
}

bool cli_count(Invocation *invocation, const char *option, int most, int *count) {
  const char *text = cli_value(invocation, option);
  int64_t value = *count;
  if (text && (!text_to_int(text, &value) || value < 1 || value > most)) {
    cli_usage_error(invocation, "--%s takes a number from 1 to %d, not '%s'", option, most, text);
    return false;
  }
  *count = value < most ? (int)value : most;
  return true;
}
