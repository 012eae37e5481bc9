#include "lang/llvm/call.h"

#include <ctype.h>

// More than the flags, attributes and result type of any call.
enum { MOST_TOKENS_BEFORE_NAME = 64 };

static bool starts_type(const Tokens *tokens, size_t index) {
  Slice word = token_slice(tokens, index);
  return (word.size > 1 && word.data[0] == 'i' && isdigit((unsigned char)word.data[1])) ||
         token_kind(tokens, index) == TOKEN_VALUE ||
         token_is_any(tokens, index,
                      "< { [ void ptr half bfloat float double metadata token target");
}

// Moves `index` past the type.
static WrittenType read_type(const Tokens *tokens, size_t *index) {
  size_t first = *index;
  size_t at = token_after(tokens, first + token_is(tokens, first, "target"));
  WrittenType type = {0};
  bool is_typed_pointer = false;
  for (KnownValue space = {VALUE_INTEGER, 0};; space.integer = 0) {
    if (token_is(tokens, at, "addrspace") && token_opens(tokens, at + 1)) {
      space = token_value(tokens, at + 2);
      at = token_after(tokens, at + 1);
    }
    if (!token_is(tokens, at, "*"))
      break;
    ++at;
    is_typed_pointer = true;
    type.type = space.kind == VALUE_INTEGER ? type_pointer((int)space.integer) : (Type){0};
  }
  type.span = tokens_span(tokens, (TokenRange){first, at});
  const char *text = span_text(tokens->arena, tokens->text, type.span);
  if (!is_typed_pointer &&
      !(type_parse(tokens->arena, text, &type.type) && type_is_fixed(type.type)))
    type.type = (Type){0};
  *index = at;
  return type;
}

static KnownValue value_of(const Tokens *tokens, size_t last, Type type) {
  if (token_kind(tokens, last) == TOKEN_VALUE)
    return (KnownValue){VALUE_RUN_TIME, 0};
  bool is_integer = type.kind == TYPE_INTEGER && !type.lanes;
  if (is_integer && token_is(tokens, last, "zeroinitializer"))
    return (KnownValue){VALUE_INTEGER, 0};
  if (token_is_any(tokens, last, "undef poison null zeroinitializer >") ||
      (type_has_float_elements(type) && token_kind(tokens, last) == TOKEN_NUMBER))
    return (KnownValue){VALUE_OTHER_CONSTANT, 0};
  return type_has_float_elements(type) ? (KnownValue){0} : token_value(tokens, last);
}

static SiteArgument read_operand(const Tokens *tokens, TokenRange range, bool has_value,
                                 IrArgument *attributes) {
  SiteArgument operand = {has_value ? PRESENCE_STATED : PRESENCE_HIDDEN,
                          .span = tokens_span(tokens, range)};
  size_t at = range.first;
  if (starts_type(tokens, at) && (!has_value || range.end - at > 1))
    operand.type = read_type(tokens, &at);
  for (size_t i = at; i < range.end; i = token_after(tokens, i))
    attributes->has_range |= token_is(tokens, i, "range");
  if (!has_value || at >= range.end)
    return operand;
  // The value is read from its end, so that the attributes before it need not be known.
  size_t first = token_at(tokens, range.end - 1).partner;
  while (first > at &&
         (token_touches_next(tokens, first - 1) ||
          (token_is(tokens, range.end - 1, ")") && token_kind(tokens, first - 1) == TOKEN_WORD)))
    --first;
  operand.value_span = tokens_span(tokens, (TokenRange){first, range.end});
  for (size_t i = at; i < first; ++i)
    attributes->is_inreg |= token_is(tokens, i, "inreg");
  if (first == token_at(tokens, range.end - 1).partner)
    operand.value = value_of(tokens, range.end - 1, operand.type.type);
  if (operand.type.type.lanes && operand.type.type.kind == TYPE_INTEGER)
    operand.elements = read_vector(tokens, first);
  return operand;
}

static void read_results(Site *site, IrStatement *statement, const Tokens *tokens,
                         TokenRange range) {
  size_t at = range.first;
  for (; at < range.end && !starts_type(tokens, at); at = token_after(tokens, at))
    if (token_is(tokens, at, "range") && token_opens(tokens, at + 1))
      statement->range = read_range(tokens, tokens_inside(tokens, at + 1));
  // A named struct hides how many results there are.
  if (at >= range.end || token_kind(tokens, at) == TOKEN_VALUE)
    return;
  WrittenTypes *results = ARENA_NEW(tokens->arena, WrittenTypes);
  site->results = results;
  if (token_is(tokens, at, "{")) {
    TokenRanges members = tokens_split(tokens, tokens_inside(tokens, at));
    VEC_FOR (member, &members)
      VEC_PUSH(tokens->arena, results, read_type(tokens, &member->first));
  } else if (!token_is(tokens, at, "void")) {
    VEC_PUSH(tokens->arena, results, read_type(tokens, &at));
  }
}

static void read_bundle_list(Bundles *bundles, const Tokens *tokens, size_t opener) {
  TokenRanges items = tokens_split(tokens, tokens_inside(tokens, opener));
  VEC_FOR (item, &items) {
    if (token_kind(tokens, item->first) != TOKEN_STRING || !token_opens(tokens, item->first + 1))
      continue;
    Bundle bundle = {
        .tag = span_text(tokens->arena, tokens->text, token_content(tokens, item->first))};
    TokenRanges operands = tokens_split(tokens, tokens_inside(tokens, item->first + 1));
    VEC_FOR (range, &operands) {
      SiteArgument operand = read_operand(tokens, *range, true, &(IrArgument){0});
      VEC_PUSH(tokens->arena, &bundle.operands,
               (BundleOperand){operand.type.type, operand.value.kind == VALUE_RUN_TIME});
    }
    VEC_PUSH(tokens->arena, bundles, bundle);
  }
}

// The attribute groups and bundles after the arguments. Returns the token after them.
static size_t read_suffixes(Bundles *bundles, const Tokens *tokens, size_t at) {
  size_t end = at;
  while (!token_at(tokens, at).starts_line &&
         (token_kind(tokens, at) == TOKEN_MARKED || token_kind(tokens, at) == TOKEN_WORD ||
          token_kind(tokens, at) == TOKEN_PATTERN) &&
         !token_is_any(tokens, at, "call tail ret br store"))
    end = ++at;
  if (token_is(tokens, at, "[") && token_opens(tokens, at)) {
    read_bundle_list(bundles, tokens, at);
    end = token_after(tokens, at);
  }
  return end;
}

// `intrinsic(@llvm.amdgcn.if), %0(s1), 1`. Its operands have no IR types.
static void read_machine_call(Site *site, const Tokens *tokens, size_t index) {
  size_t end = index + 1;
  while (end < tokens->list.count && !token_at(tokens, end).starts_line &&
         !token_is_any(tokens, end, ":: intrinsic"))
    end = token_after(tokens, end);
  site->span = tokens_span(tokens, (TokenRange){index - 2, end});
  TokenRanges operands = tokens_split(tokens, (TokenRange){index + 3, end});
  VEC_FOR (range, &operands) {
    Span span = tokens_span(tokens, *range);
    VEC_PUSH(tokens->arena, &site->arguments,
             (SiteArgument){PRESENCE_STATED, span, .value_span = span});
  }
}

static size_t find_keyword(const Tokens *tokens, size_t name) {
  for (size_t back = 1; back <= name && back <= MOST_TOKENS_BEFORE_NAME; ++back) {
    if (token_kind(tokens, name - back) == TOKEN_SYMBOL)
      break;
    if (token_is_any(tokens, name - back, "call declare invoke callbr"))
      return name - back;
  }
  return name;
}

static void read_head(Site *site, IrStatement *statement, const Tokens *tokens, size_t name) {
  size_t keyword = find_keyword(tokens, name);
  size_t first = keyword - token_is_any(tokens, keyword - 1, "tail musttail notail");
  first -= token_is(tokens, first - 1, "=") ? 2 : 0;
  site->span = tokens_span(tokens, (TokenRange){keyword, name + 2});
  statement->start = token_at(tokens, first).start;
  statement->has_start = keyword < name && first < name;
  size_t opener = token_at(tokens, name - 1).partner;
  if (token_is(tokens, opener, "(") && opener > keyword &&
      !token_is_any(tokens, opener - 1, "addrspace target"))
    statement->function_type = tokens_span(tokens, (TokenRange){opener, name});
  read_results(site, statement, tokens, (TokenRange){keyword + 1, name});
}

static void read_arguments(Site *site, IrStatement *statement, const Tokens *tokens,
                           size_t opener) {
  site->argument_list = tokens_span_inside(tokens, opener);
  TokenRanges operands = tokens_split(tokens, tokens_inside(tokens, opener));
  statement->arguments = ARENA_ARRAY(tokens->arena, IrArgument, operands.count);
  VEC_FOR (range, &operands)
    if (!token_is(tokens, range->first, "..."))
      VEC_PUSH(tokens->arena, &site->arguments,
               read_operand(tokens, *range, site->form == FORM_CALL,
                            &statement->arguments[site->arguments.count]));
  size_t end = read_suffixes(&statement->bundles, tokens, token_after(tokens, opener));
  site->span.end = token_at(tokens, end - 1).end;
  site->is_complete = true;
}

static bool is_machine_call(const Tokens *tokens, size_t index) {
  return token_is(tokens, index - 2, "intrinsic") && token_is(tokens, index - 1, "(");
}

SiteForm llvm_form_at(const Tokens *tokens, size_t index) {
  if (is_machine_call(tokens, index))
    return FORM_CALL;
  if (!token_is(tokens, index + 1, "("))
    return FORM_NAME;
  return token_is(tokens, find_keyword(tokens, index), "declare") ? FORM_DECLARATION : FORM_CALL;
}

IrStatement *read_llvm_call(Site *site, const Tokens *tokens, size_t index) {
  IrStatement *statement = ARENA_NEW(tokens->arena, IrStatement);
  site->statement = statement;
  site->form = llvm_form_at(tokens, index);
  if (is_machine_call(tokens, index)) {
    read_machine_call(site, tokens, index);
    statement->arguments = ARENA_ARRAY(tokens->arena, IrArgument, site->arguments.count);
  } else if (site->form != FORM_NAME) {
    read_head(site, statement, tokens, index);
    if (token_opens(tokens, index + 1))
      read_arguments(site, statement, tokens, index + 1);
  }
  return statement;
}
