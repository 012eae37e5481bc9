#include "lang/c/builder_call.h"

CppCallForm cpp_call_form(const Tokens *tokens, TokenRange name) {
  if (token_is(tokens, name.end, "::") && token_is(tokens, name.end + 2, "("))
    return token_is(tokens, name.end + 1, "create")  ? CALL_STATIC
           : token_is(tokens, name.end + 1, "build") ? CALL_BUILD
                                                     : CALL_NONE;
  if (!token_is(tokens, name.first - 1, "<") || !token_is(tokens, name.end, ">") ||
      !token_is(tokens, name.end + 1, "("))
    return CALL_NONE;
  return token_is_any(tokens, name.first - 2, "create createOrFold") ? CALL_METHOD
         : token_is(tokens, name.first - 2, "replaceOpWithNewOp")    ? CALL_REPLACE
                                                                     : CALL_NONE;
}

static bool is_name(const Tokens *tokens, size_t index) {
  return token_kind(tokens, index) == TOKEN_WORD &&
         !token_is_any(tokens, index, "return co_return else do if while for switch case throw");
}

// builder = (name | "(" ... ")") ("(" ... ")" | "[" ... "]" | ("." | "->" | "::") name)*
// Finds its first token from its last; false for anything else.
static bool find_builder(const Tokens *tokens, size_t last, size_t *first) {
  for (size_t at = last;;) {
    if (token_is_any(tokens, at, ") ]") && token_at(tokens, at).partner < at) {
      *first = token_at(tokens, at).partner;
      at = *first - 1;
      // After `)` or `>` the parentheses may be a call's, or may follow a cast or a condition.
      if (token_is_any(tokens, at, ") > >>"))
        return false;
      if (!is_name(tokens, at) && !token_is(tokens, at, "]"))
        return token_is(tokens, *first, "(");
    } else if (!is_name(tokens, at) || token_is(tokens, at - 1, "##")) {
      return false;
    } else if (token_is_any(tokens, at - 1, ". -> ::")) {
      at -= 2;
    } else {
      *first = at;
      return true;
    }
  }
}

CppCall cpp_call_at(const CppCode *code, TokenRange name) {
  const Tokens *tokens = code->tokens;
  CppCall call = {.form = cpp_call_form(tokens, name)};
  bool is_member = call.form == CALL_METHOD || call.form == CALL_REPLACE;
  call.open = name.end + (is_member ? 1 : 2);
  call.is_complete = call.form && token_opens(tokens, call.open);
  if (!call.is_complete)
    return call;
  TokenRanges arguments = tokens_split(tokens, tokens_inside(tokens, call.open));
  VEC_FOR (argument, &arguments) {
    CppExpression expression = cpp_expression(code, *argument);
    VEC_PUSH(tokens->arena, &call.arguments, expression);
    call.is_complete &= expression.types != CPP_ANY || !cpp_hides_commas(tokens, *argument, false);
  }
  size_t access = name.first - 3 - token_is(tokens, name.first - 3, "template"), first = 0;
  if (is_member && token_is_any(tokens, access, ". ->") && find_builder(tokens, access - 1, &first))
    call.builder = (TokenRange){first, access};
  else if (!is_member && arguments.count)
    call.builder = arguments.items[0];
  call.is_pointer =
      is_member ? token_is(tokens, access, "->") : token_is(tokens, call.builder.first, "*");
  call.builder.first += !is_member && call.is_pointer;
  return call;
}

static bool may_be(const CppCall *call, size_t index, unsigned types) {
  return index < call->arguments.count && (call->arguments.items[index].types & types);
}

static bool takes_separately(const CppCall *call, const Op *op, CppReading reading) {
  size_t given = call->arguments.count - reading.first_argument;
  bool fits = given >= cpp_required_arguments(op, reading.is_plain) && given <= op->arguments.count;
  // Unless a given argument tells the two builders apart, the plain one stands for both.
  bool is_told = reading.is_plain;
  for (size_t i = 0; fits && i < given; ++i) {
    const OpValue *value = &op->arguments.items[i];
    fits = may_be(call, reading.first_argument + i, cpp_parameter_types(value, reading.is_plain));
    is_told |= cpp_parameter_types(value, true) != cpp_parameter_types(value, false);
  }
  return fits && is_told;
}

static bool takes_types(const CppCall *call, const Op *op, size_t first, size_t count) {
  bool fits = count == op->results.count;
  for (size_t i = 0; fits && i < count; ++i)
    fits = may_be(call, first + i, CPP_TYPE | CPP_TYPES);
  return fits || (count == 1 && may_be(call, first, CPP_TYPES)) ||
         (!count && !op->takes_result_types);
}

// (TypeRange, ValueRange operands [, properties] [, attributes])
static bool takes_collectively(const CppCall *call, const Op *op, CppReading reading) {
  size_t given = call->arguments.count - reading.first_argument;
  bool is_all_one_list = op->arguments.count == 1 && op->arguments.items->variadic && given == 1;
  bool needs_attributes = false;
  VEC_FOR (value, &op->arguments)
    needs_attributes |= value->is_attribute && !value->optional;
  bool fits = !is_all_one_list && given > needs_attributes && given <= 3 &&
              may_be(call, reading.first_argument, CPP_VALUES) &&
              (reading.first_argument > reading.first_type || op->infers_results);
  for (size_t i = 1; i < given; ++i)
    fits &= call->arguments.items[reading.first_argument + i].types == CPP_ANY;
  return fits;
}

static bool takes_by_hand(const CppCode *code, const CppCall *call, CppReading reading) {
  size_t given = call->arguments.count - reading.first_type;
  bool fits = given <= reading.custom->count;
  for (size_t i = 0; fits && i < reading.custom->count; ++i) {
    const char *type = reading.custom->items[i];
    fits = i < given ? may_be(call, reading.first_type + i, cpp_types_of_text(code, type))
                     : strchr(type, '=') != NULL;
  }
  return fits;
}

static void add_readings(const CppCode *code, const CppCall *call, const Op *op, CppReading start,
                         CppReadings *readings) {
  Arena *arena = code->tokens->arena;
  if (start.first_type > call->arguments.count)
    return;
  VEC_FOR (custom, &op->custom_builders) {
    CppReading reading = start;
    reading.custom = custom;
    if (takes_by_hand(code, call, reading))
      VEC_PUSH(arena, readings, reading);
  }
  for (size_t types = 0; !op->has_only_custom_builders && types <= op->results.count + 1 &&
                         start.first_type + types <= call->arguments.count;
       ++types) {
    CppReading reading = start;
    reading.first_argument = start.first_type + types;
    if (!takes_types(call, op, start.first_type, types))
      continue;
    for (int plain = 0; plain < 2; ++plain) {
      reading.is_plain = plain;
      if (takes_separately(call, op, reading))
        VEC_PUSH(arena, readings, reading);
    }
    reading.is_collective = true;
    if (takes_collectively(call, op, reading))
      VEC_PUSH(arena, readings, reading);
  }
}

CppReadings cpp_call_readings(const CppCode *code, const CppCall *call, const Op *op) {
  CppReadings readings = {0};
  size_t first = call->form == CALL_METHOD ? 0 : call->form == CALL_BUILD ? 2 : 1;
  bool may_have_location = call->form == CALL_STATIC || call->form == CALL_METHOD;
  unsigned builder = cpp_expression(code, call->builder).types;
  if (may_have_location && may_be(call, first, CPP_LOCATION))
    add_readings(code, call, op, (CppReading){first + 1, .has_location = true}, &readings);
  if (!may_have_location || builder & CPP_BUILDER_WITH_LOCATION)
    add_readings(code, call, op, (CppReading){.first_type = first}, &readings);
  return readings;
}
