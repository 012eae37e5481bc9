#include "syntax/python_call.h"

#include "support/suggest.h"

static const char *take_keyword(Arena *arena, const PythonBinding *binding, PythonCall *call,
                                const UseOperand *argument) {
  Strings names = {0};
  VEC_FOR (parameter, &binding->parameters) {
    const UseOperand **place = &call->arguments[names.count];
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

PythonCall python_call_match(Arena *arena, const PythonBinding *binding, const Use *use) {
  PythonCall call = {.arguments =
                         ARENA_ARRAY(arena, const UseOperand *, binding->parameters.count)};
  size_t wanted = 0, given = 0;
  VEC_FOR (parameter, &binding->parameters)
    wanted += parameter->is_positional;
  VEC_FOR (argument, &use->operands)
    if (!argument->keyword && given++ < wanted)
      call.arguments[given - 1] = argument;
  if (given > wanted)
    call.problem = text_format(arena, "it takes %zu positional argument%s, not %zu", wanted,
                               wanted == 1 ? "" : "s", given);
  VEC_FOR (argument, &use->operands)
    if (argument->keyword && !call.problem)
      call.problem = take_keyword(arena, binding, &call, argument);
  for (size_t i = 0; use->complete && !call.problem && i < wanted; ++i)
    if (!call.arguments[i])
      call.problem = text_format(arena, "'%s' is missing", binding->parameters.items[i].name);
  return call;
}
