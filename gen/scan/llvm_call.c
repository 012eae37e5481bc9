// One call or declaration of LLVM IR or MIR, in code or in a FileCheck line.
#include "scan/source.h"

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
static UseType read_type(const Tokens *tokens, size_t *index) {
  size_t first = *index;
  size_t at = token_after(tokens, first + token_is(tokens, first, "target"));
  UseType type = {0};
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

UseRange read_range(const Tokens *tokens, TokenRange range) {
  size_t at = range.first;
  Type type = read_type(tokens, &at).type;
  int64_t bounds[2];
  size_t count = 0;
  for (; at < range.end; ++at) {
    KnownValue value = token_value(tokens, at);
    if (value.kind == VALUE_INTEGER && count++ < 2)
      bounds[count - 1] = value.integer;
  }
  if (count != 2 || type.kind != TYPE_INTEGER)
    return (UseRange){0};
  return (UseRange){true, type.bits, bounds[0], bounds[1]};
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

static UseOperand read_operand(const Tokens *tokens, TokenRange range, bool has_value) {
  UseOperand operand = {.span = tokens_span(tokens, range)};
  size_t at = range.first;
  if (starts_type(tokens, at) && (!has_value || range.end - at > 1))
    operand.type = read_type(tokens, &at);
  for (size_t i = at; i < range.end; i = token_after(tokens, i))
    operand.has_range |= token_is(tokens, i, "range");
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
    operand.is_inreg |= token_is(tokens, i, "inreg");
  if (first == token_at(tokens, range.end - 1).partner)
    operand.value = value_of(tokens, range.end - 1, operand.type.type);
  if (operand.type.type.lanes && operand.type.type.kind == TYPE_INTEGER)
    operand.elements = read_vector(tokens, first);
  return operand;
}

static void read_results(Use *use, const Tokens *tokens, TokenRange range) {
  size_t at = range.first;
  for (; at < range.end && !starts_type(tokens, at); at = token_after(tokens, at))
    if (token_is(tokens, at, "range") && token_opens(tokens, at + 1))
      use->range = read_range(tokens, tokens_inside(tokens, at + 1));
  // A named struct hides how many results there are.
  if (at >= range.end || token_kind(tokens, at) == TOKEN_VALUE)
    return;
  use->has_result_types = true;
  if (token_is(tokens, at, "{")) {
    TokenRanges members = tokens_split(tokens, tokens_inside(tokens, at));
    VEC_FOR (member, &members)
      VEC_PUSH(tokens->arena, &use->result_types, read_type(tokens, &member->first));
  } else if (!token_is(tokens, at, "void")) {
    VEC_PUSH(tokens->arena, &use->result_types, read_type(tokens, &at));
  }
}

static void read_bundle_list(Use *use, const Tokens *tokens, size_t opener) {
  TokenRanges items = tokens_split(tokens, tokens_inside(tokens, opener));
  VEC_FOR (item, &items) {
    if (token_kind(tokens, item->first) != TOKEN_STRING || !token_opens(tokens, item->first + 1))
      continue;
    Bundle bundle = {
        .tag = span_text(tokens->arena, tokens->text, token_content(tokens, item->first))};
    TokenRanges operands = tokens_split(tokens, tokens_inside(tokens, item->first + 1));
    VEC_FOR (range, &operands) {
      UseOperand operand = read_operand(tokens, *range, true);
      VEC_PUSH(tokens->arena, &bundle.operands,
               (BundleOperand){operand.type.type, operand.value.kind == VALUE_RUN_TIME});
    }
    VEC_PUSH(tokens->arena, &use->bundles, bundle);
  }
}

// The attribute groups and bundles after the arguments. Returns the token after them.
static size_t read_suffixes(Use *use, const Tokens *tokens, size_t at) {
  size_t end = at;
  while (!token_at(tokens, at).starts_line &&
         (token_kind(tokens, at) == TOKEN_MARKED || token_kind(tokens, at) == TOKEN_WORD ||
          token_kind(tokens, at) == TOKEN_PATTERN) &&
         !token_is_any(tokens, at, "call tail ret br store"))
    end = ++at;
  if (token_is(tokens, at, "[") && token_opens(tokens, at)) {
    read_bundle_list(use, tokens, at);
    end = token_after(tokens, at);
  }
  return end;
}

// `intrinsic(@llvm.amdgcn.if), %0(s1), 1`. Its operands have no IR types.
static void read_machine_call(Use *use, const Tokens *tokens, size_t index) {
  size_t end = index + 1;
  while (end < tokens->list.count && !token_at(tokens, end).starts_line &&
         !token_is_any(tokens, end, ":: intrinsic"))
    end = token_after(tokens, end);
  use->form = FORM_CALL;
  use->span = tokens_span(tokens, (TokenRange){index - 2, end});
  TokenRanges operands = tokens_split(tokens, (TokenRange){index + 3, end});
  VEC_FOR (range, &operands) {
    Span span = tokens_span(tokens, *range);
    VEC_PUSH(tokens->arena, &use->operands, (UseOperand){.span = span, .value_span = span});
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

static void read_head(Use *use, const Tokens *tokens, size_t keyword, size_t name) {
  size_t first = keyword - token_is_any(tokens, keyword - 1, "tail musttail notail");
  first -= token_is(tokens, first - 1, "=") ? 2 : 0;
  use->statement_start = token_at(tokens, first).start;
  use->has_statement = keyword < name && first < name;
  size_t opener = token_at(tokens, name - 1).partner;
  if (token_is(tokens, opener, "(") && opener > keyword &&
      !token_is_any(tokens, opener - 1, "addrspace target"))
    use->signature = tokens_span(tokens, (TokenRange){opener, name});
  read_results(use, tokens, (TokenRange){keyword + 1, name});
}

void read_llvm_call(Use *use, const Tokens *tokens, size_t index) {
  if (token_is(tokens, index - 2, "intrinsic") && token_is(tokens, index - 1, "(")) {
    read_machine_call(use, tokens, index);
    return;
  }
  size_t opener = index + 1;
  if (!token_is(tokens, opener, "("))
    return;
  size_t keyword = find_keyword(tokens, index);
  use->form = token_is(tokens, keyword, "declare") ? FORM_DECLARATION : FORM_CALL;
  use->span = tokens_span(tokens, (TokenRange){keyword, opener + 1});
  read_head(use, tokens, keyword, index);
  if (!token_opens(tokens, opener))
    return;
  use->arguments = tokens_span_inside(tokens, opener);
  TokenRanges operands = tokens_split(tokens, tokens_inside(tokens, opener));
  VEC_FOR (range, &operands)
    if (!token_is(tokens, range->first, "..."))
      VEC_PUSH(tokens->arena, &use->operands, read_operand(tokens, *range, use->form == FORM_CALL));
  use->span.end = token_at(tokens, read_suffixes(use, tokens, token_after(tokens, opener)) - 1).end;
  use->complete = true;
}
