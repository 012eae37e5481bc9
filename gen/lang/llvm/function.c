// What the function around a call, and the module's metadata, add to it.
#include "lang/llvm/module.h"

#include <ctype.h>

// An ordinary function, not an intrinsic, that is convergent and called without a token.
static const char *find_uncontrolled_callee(Module *module, Span body) {
  const Tokens *tokens = &module->tokens;
  for (size_t at = line_from(module->text, body.start).end + 1; at < body.end; ++at) {
    at = read_statement(module, at);
    Slice callee = {0};
    bool is_call = false, has_token = false;
    for (size_t i = 0; i < tokens->list.count; ++i) {
      is_call |= token_is(tokens, i, "call");
      has_token |= token_is(tokens, i, "\"" CONVERGENCE_TAG "\"");
      if (!callee.size && token_kind(tokens, i) == TOKEN_SYMBOL && token_is(tokens, i + 1, "("))
        callee = token_slice(tokens, i);
    }
    if (!is_call || has_token || !callee.size || slice_starts_with(callee, "@llvm."))
      continue;
    Attributes attributes = {0};
    read_attributes(module, &attributes);
    // A callee that is not convergent need not be read again.
    MapEntry *definition = map_entry(module->scan->file.arena, &module->definitions, callee);
    if (definition->value) {
      read_statement(module, (size_t)((const char *)definition->value - module->text.data));
      read_attributes(module, &attributes);
    }
    if (!attributes.convergent)
      definition->value = NULL;
    if (attributes.convergent)
      return text_copy(tokens->arena, callee.data, callee.size);
  }
  return NULL;
}

// Makes the latest statement of what follows on this line, as far as metadata may go.
static void read_metadata(Module *module, const char *start) {
  enum { LONGEST_METADATA = 256 };
  size_t offset = (size_t)(start - module->text.data), size = strnlen(start, LONGEST_METADATA);
  module->tokens.list.count = 0;
  tokens_read(&module->tokens, line_from((Slice){module->text.data, offset + size}, offset),
              LANGUAGE_LLVM_IR);
  tokens_pair_brackets(&module->tokens);
}

// `, !range !0` after a call.
static void read_range_metadata(Module *module, const Site *site, ValueRange *range) {
  const Tokens *tokens = &module->tokens;
  if (module->text.data[site->span.end] != ',')
    return;
  read_metadata(module, module->text.data + site->span.end);
  const char *definition = NULL;
  for (size_t i = 0; i < tokens->list.count && token_kind(tokens, i) != TOKEN_SYMBOL; ++i)
    if (token_is(tokens, i, "!range"))
      definition = map_get_slice(&module->definitions, token_slice(tokens, i + 1));
  if (!definition)
    return;
  read_metadata(module, definition);
  if (token_opens(tokens, 3))
    *range = read_range(tokens, tokens_inside(tokens, 3));
}

// Of the function that the latest statement defines or declares. Null for one given by number.
static const char *read_convention(const Module *module) {
  const Tokens *tokens = &module->tokens;
  for (size_t i = 0; i < tokens->list.count && token_kind(tokens, i) != TOKEN_SYMBOL; ++i) {
    Slice word = token_slice(tokens, i);
    if (token_kind(tokens, i) != TOKEN_WORD)
      continue;
    if (slice_starts_with(word, "cc") && !token_is(tokens, i, "ccc"))
      return NULL;
    if (slice_starts_with(word, "amdgpu_") || slice_starts_with(word, "spir_") ||
        (word.size > 2 && memcmp(word.data + word.size - 2, "cc", 2) == 0))
      return text_copy(tokens->arena, word.data, word.size);
  }
  return "ccc";
}

// From the name of each parameter of the latest statement's function to its Origin.
static Map read_parameters(const Module *module) {
  static const Origin origins[] = {ORIGIN_PARAMETER, ORIGIN_INREG_PARAMETER};
  const Tokens *tokens = &module->tokens;
  size_t name = 0;
  while (name < tokens->list.count && token_kind(tokens, name) != TOKEN_SYMBOL)
    ++name;
  Map parameters = {0};
  if (!token_opens(tokens, name + 1))
    return parameters;
  TokenRanges ranges = tokens_split(tokens, tokens_inside(tokens, name + 1));
  VEC_FOR (range, &ranges) {
    bool is_inreg = false;
    for (size_t i = range->first; i < range->end; ++i)
      is_inreg |= token_is(tokens, i, "inreg");
    map_entry(tokens->arena, &parameters, token_slice(tokens, range->end - 1))->value =
        (void *)&origins[is_inreg];
  }
  return parameters;
}

// `!{!"agent"}`, in place or by its number.
static void read_metadata_operand(Module *module, SiteArgument *operand) {
  const Tokens *tokens = &module->tokens;
  read_metadata(module, module->text.data + operand->span.start);
  const char *definition = map_get_slice(&module->definitions, token_slice(tokens, 1));
  if (definition)
    read_metadata(module, definition);
  size_t first = definition ? 2 : 1;
  bool is_node = token_is(tokens, first, "!") && token_is(tokens, first + 1, "{");
  bool has_string = slice_starts_with(token_slice(tokens, first + (is_node ? 2 : 0)), "!\"");
  if (is_node && has_string && token_is(tokens, first + 3, "}"))
    operand->string = span_text(tokens->arena, tokens->text, token_content(tokens, first + 2));
  if (is_node || has_string)
    operand->value.kind = VALUE_OTHER_CONSTANT;
}

static void read_operand_context(Module *module, const Map *parameters, SiteArgument *operand,
                                 IrArgument *context) {
  Slice value = span_slice(module->text, operand->value_span);
  const Origin *origin = map_get_slice(parameters, value);
  // A number may stand for a parameter that has no name.
  bool is_numbered = slice_starts_with(value, "%") && isdigit((unsigned char)value.data[1]);
  context->origin = origin ? *origin : is_numbered ? ORIGIN_UNKNOWN : ORIGIN_OTHER;
  const char *callee =
      slice_starts_with(value, "@") ? map_get_slice(&module->definitions, value) : NULL;
  if (callee) {
    read_statement(module, (size_t)(callee - module->text.data));
    context->convention = read_convention(module);
  } else if (operand->type.type.kind == TYPE_METADATA) {
    read_metadata_operand(module, operand);
  }
}

// Told by the next line of code that is not for the debugger.
static bool is_followed(const Module *module, const Site *site) {
  Slice text = module->text;
  Span line = line_from(text, site->span.end);
  if (slice_contains(span_slice(text, line), "unreachable"))
    return false;
  Slice code = {0};
  while (line.end < text.size && (!code.size || *code.data == ';' || *code.data == '#' ||
                                  slice_contains(code, "@llvm.dbg."))) {
    line = line_from(text, line.end + 1);
    code = span_slice(text, span_trimmed(text, line));
  }
  return code.size && !slice_starts_with(code, "unreachable") && !slice_starts_with(code, "/*") &&
         !slice_contains(code, "@" AMDGCN_PREFIX "unreachable(");
}

TargetHints hints_of(Module *module, const Attributes *attributes) {
  Arena *arena = module->scan->file.arena;
  const char *chip = attributes->chip ? attributes->chip : module->subarch;
  if (!chip && !attributes->wave)
    return (TargetHints){0};
  const char *key = text_format(module->tokens.arena, "%d %s", attributes->wave, chip ? chip : " ");
  MapEntry *entry = map_entry_copied(arena, &module->hints, slice_of(key));
  if (!entry->value) {
    TargetHint hint = {chip ? text_format(arena, "%s", chip) : NULL, attributes->wave,
                       HINT_COMPILED, .subarch = module->subarch};
    entry->value = arena_copy(arena, &hint, sizeof hint);
  }
  return (TargetHints){entry->value, 1, 1};
}

Caller read_caller(Module *module, const Function *function) {
  Attributes attributes = {0};
  read_statement(module, function->text.start);
  read_attributes(module, &attributes);
  Caller caller = {hints_of(module, &attributes), .is_controlled = function->is_controlled,
                   .convention = read_convention(module), .parameters = read_parameters(module)};
  // Clang lists a chip's own features beside it. Without a chip they are additions.
  if (attributes.adds_instructions && !attributes.chip)
    caller.reach = REACH_ON_DEMAND;
  if (function->is_controlled)
    caller.uncontrolled_callee = find_uncontrolled_callee(module, function->text);
  return caller;
}

void complete_call(Module *module, const Caller *caller, Site *site, IrStatement *statement) {
  site->hints = caller->hints;
  site->reach = caller->reach;
  statement->in_controlled_function = caller->is_controlled;
  statement->uncontrolled_callee = caller->uncontrolled_callee;
  statement->convention = caller->convention;
  statement->is_followed = is_followed(module, site);
  read_range_metadata(module, site, &statement->range);
  for (size_t i = 0; i < site->arguments.count; ++i)
    read_operand_context(module, &caller->parameters, &site->arguments.items[i],
                         &statement->arguments[i]);
}
