// The arguments of a call of a binding.
#include "lang/python/names.h"

#include "support/suggest.h"

static const char *take_keyword(Arena *arena, const PythonBinding *binding, PythonCall *call,
                                const PythonArgument *argument) {
  Strings names = {0};
  VEC_FOR (parameter, &binding->parameters) {
    const PythonArgument **place = &call->arguments[names.count];
    VEC_PUSH(arena, &names, parameter->name);
    if (!text_equal(parameter->name, argument->keyword))
      continue;
    if (*place)
      return text_format(arena, "it is given '%s' twice", parameter->name);
    *place = argument;
    return NULL;
  }
  return text_format(arena, "it has no keyword '%s'%s", argument->keyword,
                     suggest_hint(arena, argument->keyword, &names));
}

PythonCall python_call_match(Arena *arena, const PythonBinding *binding, const Site *site) {
  PythonCall call = {.arguments =
                         ARENA_ARRAY(arena, const PythonArgument *, binding->parameters.count)};
  size_t wanted = 0, given = 0;
  VEC_FOR (parameter, &binding->parameters)
    wanted += parameter->is_positional;
  VEC_FOR (argument, &site->python->written)
    if (!argument->keyword && given++ < wanted)
      call.arguments[given - 1] = argument;
  if (given > wanted)
    call.problem = text_format(arena, "it takes %zu positional argument%s, not %zu", wanted,
                               wanted == 1 ? "" : "s", given);
  VEC_FOR (argument, &site->python->written)
    if (argument->keyword && !call.problem)
      call.problem = take_keyword(arena, binding, &call, argument);
  for (size_t i = 0; site->is_complete && !call.problem && i < wanted; ++i)
    if (!call.arguments[i])
      call.problem = text_format(arena, "'%s' is missing", binding->parameters.items[i].name);
  return call;
}

int python_slot_of(const Subject *subject, const PythonParameter *parameter) {
  VEC_FOR (slot, &subject->slots)
    if (slot->value == parameter->value && !slot->is_from_list)
      return (int)(slot - subject->slots.items);
  return -1;
}

static PythonArgument read_argument(const PythonFile *file, TokenRange range, bool takes_names) {
  const Tokens *tokens = file->tokens;
  PythonArgument written = {.argument = {PRESENCE_STATED, .span = tokens_span(tokens, range)}};
  if (token_kind(tokens, range.first) == TOKEN_WORD && token_is(tokens, range.first + 1, "=") &&
      !token_is(tokens, range.first + 2, "=")) {
    written.keyword = span_text(tokens->arena, tokens->text, token_span(tokens, range.first));
    range.first += 2;
  }
  written.argument.value_span = tokens_span(tokens, range);
  if (range.first + 1 == range.end && token_kind(tokens, range.first) == TOKEN_NUMBER)
    written.argument.value = token_value(tokens, range.first);
  else if (range.first + 1 == range.end && takes_names)
    written.argument.value =
        python_lookup(file, token_slice(tokens, range.first), range.first).value;
  return written;
}

// The items of a list are not looked at.
static SiteArguments by_slot(Arena *arena, const Site *site) {
  const PythonName *name = site->python;
  SiteArguments arguments = hidden_arguments(arena, site->subject->slots.count);
  for (size_t i = 0; !name->call.problem && i < name->binding.parameters.count; ++i) {
    int slot = python_slot_of(site->subject, &name->binding.parameters.items[i]);
    if (slot >= 0 && name->call.arguments[i])
      arguments.items[slot] = name->call.arguments[i]->argument;
    else if (slot >= 0)
      arguments.items[slot].presence = site->is_complete ? PRESENCE_ABSENT : PRESENCE_MAYBE;
  }
  return arguments;
}

void read_python_call(const PythonFile *file, Site *site, PythonName *name, size_t opener,
                      bool takes_names) {
  const Tokens *tokens = file->tokens;
  size_t closer = token_at(tokens, opener).partner;
  site->form = FORM_CALL;
  site->is_complete = true;
  site->argument_list = tokens_span_inside(tokens, opener);
  site->span.end = token_at(tokens, closer).end;
  // To Python a `<` opens nothing.
  for (size_t first = opener + 1, at = first; first < closer;) {
    site->is_complete &= !token_is_any(tokens, at, "lambda for");
    if (at < closer && !token_is(tokens, at, ",")) {
      at = token_is(tokens, at, "<") ? at + 1 : token_after(tokens, at);
      continue;
    }
    if (token_is(tokens, first, "*"))
      site->is_complete = false;
    else if (first < at && (site->is_complete || token_is(tokens, first + 1, "=")))
      VEC_PUSH(tokens->arena, &name->written,
               read_argument(file, (TokenRange){first, at}, takes_names));
    first = ++at;
  }
  if (!site->subject)
    return;
  name->call = python_call_match(tokens->arena, &name->binding, site);
  site->arguments = by_slot(tokens->arena, site);
}
