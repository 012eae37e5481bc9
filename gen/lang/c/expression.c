#include "lang/c/expression.h"

#include "lang/c/declarations.h"

#include <ctype.h>

// This keeps a deep one from filling the stack.
enum { DEEPEST_EXPRESSION = 8 };

#define ATTRIBUTES (CPP_INTEGER_ATTRIBUTE | CPP_ENUM_ATTRIBUTE | CPP_OTHER)

static TokenRange without_parentheses(const Tokens *tokens, TokenRange range) {
  while (token_is(tokens, range.first, "(") && token_after(tokens, range.first) == range.end)
    range = tokens_inside(tokens, range.first);
  return range;
}

KnownValue cpp_literal(const Map *constants, const Tokens *tokens, TokenRange range) {
  range = without_parentheses(tokens, range);
  bool is_negative = token_is(tokens, range.first, "-");
  size_t index = range.first + is_negative;
  if (index + 1 != range.end)
    return (KnownValue){0};
  const int64_t *constant = constants ? map_get_slice(constants, token_slice(tokens, index)) : NULL;
  if (constant && !is_negative)
    return (KnownValue){VALUE_INTEGER, *constant};
  if (token_kind(tokens, index) != TOKEN_NUMBER)
    return is_negative ? (KnownValue){0} : token_value(tokens, index);
  char *end;
  const char *digits = span_text(tokens->arena, tokens->text, token_span(tokens, index));
  uint64_t value = strtoull(digits, &end, 0);
  if (end == digits || end[strspn(end, "uUlL")] || value > INT64_MAX)
    return (KnownValue){0};
  return (KnownValue){VALUE_INTEGER, is_negative ? -(int64_t)value : (int64_t)value};
}

bool cpp_hides_commas(const Tokens *tokens, TokenRange range, bool in_macro) {
  for (size_t i = range.first; i < range.end; i = token_after(tokens, i)) {
    bool is_alone = token_kind(tokens, i) == TOKEN_WORD && i == range.first &&
                    (i + 1 == range.end || token_after(tokens, i + 1) == range.end);
    if ((is_alone && (in_macro || looks_like_macro(token_slice(tokens, i)))) ||
        token_is_any(tokens, i, "... # __VA_ARGS__") ||
        (token_is(tokens, i, "<") && token_opens(tokens, i) &&
         !token_is_any(tokens, token_after(tokens, i), "( :: {")))
      return true;
  }
  return range.first == range.end;
}

bool cpp_is_plain(const Tokens *tokens, TokenRange range) {
  for (size_t i = range.first; i < range.end; ++i)
    if ((i - range.first) % 2 ? !token_is_any(tokens, i, ". -> ::")
                              : token_kind(tokens, i) != TOKEN_WORD)
      return false;
  return range.first < range.end;
}

size_t cpp_block_end(const Tokens *tokens, size_t index) {
  while (index < tokens->list.count && !token_is(tokens, index, "}"))
    index = token_is(tokens, index, "<") ? index + 1 : token_after(tokens, index);
  return index;
}

// `last` is a type's last token. A `>` closes the arguments of a template.
static unsigned types_ending_at(const CppCode *code, size_t last) {
  static const struct {
    unsigned types;
    const char *names;
  } known[] = {
      {CPP_BUILDER, "OpBuilder RewriterBase IRRewriter PatternRewriter ConversionPatternRewriter"},
      {CPP_BUILDER_WITH_LOCATION, "ImplicitLocOpBuilder"},
      {CPP_LOCATION, "Location"},
      {CPP_TYPE, "Type VectorType IntegerType FloatType MemRefType ShapedType LLVMPointerType"},
      {CPP_TYPES, "TypeRange"},
      {CPP_VALUE, "Value OpResult BlockArgument"},
      {CPP_VALUES, "ValueRange OperandRange ResultRange"},
      {CPP_INTEGER, "bool int unsigned short long size_t int8_t uint8_t int16_t uint16_t int32_t "
                    "uint32_t int64_t uint64_t"},
      {CPP_INTEGER_ATTRIBUTE, "IntegerAttr BoolAttr"},
      {CPP_OTHER, "ArrayAttr UnitAttr StringAttr DenseI32ArrayAttr DenseI64ArrayAttr"},
      {ATTRIBUTES, "Attribute"},
  };
  const Tokens *tokens = code->tokens;
  while (token_is_any(tokens, last, "& const"))
    --last;
  if (token_is(tokens, last, ">")) {
    size_t open = token_at(tokens, last).partner;
    if (token_is(tokens, open - 1, "TypedValue"))
      return CPP_VALUE;
    size_t element = open + 1 + (token_is(tokens, open + 2, "::") ? 2 : 0);
    bool is_list = token_is_any(tokens, open - 1, "SmallVector ArrayRef vector array");
    return is_list && token_is(tokens, element, "Value")  ? CPP_VALUES
           : is_list && token_is(tokens, element, "Type") ? CPP_TYPES
                                                          : CPP_ANY;
  }
  for (size_t i = 0; i < COUNT_OF(known); ++i)
    if (token_is_any(tokens, last, known[i].names))
      return known[i].types;
  Slice name = token_slice(tokens, last);
  if (map_get_slice(code->enums, name))
    return CPP_ENUM;
  return slice_ends_with(name, "Attr") &&
                 map_get_slice(code->enums, (Slice){name.data, name.size - strlen("Attr")})
             ? CPP_ENUM_ATTRIBUTE
             : CPP_ANY;
}

unsigned cpp_types_of_text(const CppCode *code, const char *type) {
  Tokens tokens = tokens_of(code->tokens->arena, (Slice){type, strcspn(type, "=")}, LANGUAGE_C);
  return types_ending_at(&(CppCode){&tokens, .enums = code->enums}, tokens.list.count - 1);
}

static CppExpression read_expression(const CppCode *code, TokenRange range, int depth);

// Only its type: tokens cannot prove that a variable still has its first value. The type is taken
// from that value only for `auto`.
static CppExpression read_variable(const CppCode *code, size_t site, int depth) {
  const Tokens *tokens = code->tokens;
  size_t name = code->declarations[site], type = name - 1, end = name + 1;
  if (!name)
    return (CppExpression){.types = token_is(tokens, site, "loc") ? CPP_LOCATION : CPP_ANY};
  while (token_is_any(tokens, type, "& const"))
    --type;
  if (!token_is(tokens, type, "auto") || !token_is(tokens, name + 1, "="))
    return (CppExpression){.types = types_ending_at(code, type)};
  while (end < tokens->list.count && !token_is_any(tokens, end, "; , ) }"))
    end = token_after(tokens, end);
  return (CppExpression){
      .types = token_is(tokens, end, ";")
                   ? read_expression(code, (TokenRange){name + 2, end}, depth + 1).types
                   : CPP_ANY};
}

static CppExpression read_cast(const CppCode *code, size_t type_end, TokenRange operand,
                               int depth) {
  CppExpression cast = {.types = types_ending_at(code, type_end)};
  KnownValue value = read_expression(code, operand, depth + 1).constant;
  // Every integer type keeps these.
  int64_t most = token_is(code->tokens, type_end, "bool") ? 1 : INT8_MAX;
  if (cast.types == CPP_INTEGER && value.integer >= 0 && value.integer <= most)
    cast.constant = value;
  return cast;
}

// An attribute or a constant that is made of an integer, or of another that is.
static CppExpression made_of(unsigned types, CppExpression part) {
  return (CppExpression){.types = types,
                         .constant = part.constant,
                         .integer =
                             part.types == CPP_INTEGER_ATTRIBUTE ? part.integer : part.range};
}

// ConstantOp(..., value), ConstantIntOp(..., value, width) or ConstantIntOp(..., type, value)
static CppExpression read_created(const CppCode *code, size_t op, const TokenRanges *arguments,
                                  int depth) {
  const Tokens *tokens = code->tokens;
  if (arguments->count < 2 || !token_is_any(tokens, op, "ConstantOp ConstantIntOp"))
    return (CppExpression){.types = CPP_VALUE};
  const TokenRange *last = &arguments->items[arguments->count - 1];
  CppExpression before = read_expression(code, last[-1], depth + 1);
  CppExpression value = token_is(tokens, op, "ConstantOp") || before.types == CPP_TYPE
                            ? read_expression(code, *last, depth + 1)
                            : before;
  return value.types == CPP_INTEGER || value.types == CPP_INTEGER_ATTRIBUTE
             ? made_of(CPP_VALUE, value)
             : (CppExpression){.types = CPP_VALUE};
}

// Whether the word is the prefix, digits and the suffix: getI32Type.
static bool is_sized(Slice word, const char *prefix, const char *suffix) {
  const char *rest = word.data + strlen(prefix);
  if (!slice_starts_with(word, prefix) || !isdigit((unsigned char)*rest))
    return false;
  rest += strspn(rest, "0123456789");
  return slice_equal((Slice){rest, (size_t)(word.data + word.size - rest)}, slice_of(suffix));
}

// The expression is a call, whose arguments start at `open`.
static CppExpression read_call(const CppCode *code, size_t open, int depth) {
  const Tokens *tokens = code->tokens;
  size_t callee = open - 1, angle = token_at(tokens, callee).partner;
  Slice word = token_slice(tokens, callee);
  TokenRanges arguments = tokens_split(tokens, tokens_inside(tokens, open));
  bool is_static = token_is(tokens, callee - 1, "::");
  if (angle < callee && token_is(tokens, angle - 1, "static_cast"))
    return read_cast(code, callee - 1, tokens_inside(tokens, open), depth);
  if (angle < callee && token_is_any(tokens, angle - 1, "create createOrFold"))
    return read_created(code, callee - 1, &arguments, depth);
  if (is_static && token_is(tokens, callee, "create") &&
      slice_ends_with(token_slice(tokens, callee - 2), "Op"))
    return read_created(code, callee - 2, &arguments, depth);
  unsigned made =
      is_static && token_is(tokens, callee, "get") ? types_ending_at(code, callee - 2) : 0;
  if (arguments.count && (is_sized(word, "getI", "IntegerAttr") || made == CPP_INTEGER_ATTRIBUTE ||
                          token_is_any(tokens, callee, "getIntegerAttr getBoolAttr")))
    return made_of(CPP_INTEGER_ATTRIBUTE,
                   read_expression(code, arguments.items[arguments.count - 1], depth + 1));
  if (made)
    return (CppExpression){.types = made};
  if (is_sized(word, "getI", "Type") || is_sized(word, "getF", "Type") ||
      token_is_any(tokens, callee, "getType getIntegerType"))
    return (CppExpression){.types = CPP_TYPE};
  if (token_is_any(tokens, callee, "getLoc getUnknownLoc"))
    return (CppExpression){.types = CPP_LOCATION};
  if (token_is(tokens, callee, "getResult"))
    return (CppExpression){.types = CPP_VALUE};
  return read_cast(code, callee, tokens_inside(tokens, open), depth);
}

// chain = name ("(" ... ")" | "{" ... "}" | "<" ... ">" | ("." | "->" | "::") name)*
// Returns the first token of its last part, or the end for any other expression.
static size_t last_of_chain(const Tokens *tokens, TokenRange range) {
  size_t last = range.end;
  for (size_t at = range.first; at < range.end; at = token_after(tokens, at)) {
    if (!token_opens(tokens, at) && token_kind(tokens, at) != TOKEN_WORD &&
        !token_is_any(tokens, at, ". -> ::"))
      return range.end;
    last = at;
  }
  return last;
}

// Whether it works on an integer literal, as `8 | flags` does.
static bool is_arithmetic(const Tokens *tokens, TokenRange range) {
  bool has_literal = false;
  for (size_t at = range.first; at < range.end; at = token_after(tokens, at)) {
    if (token_is(tokens, at, "?"))
      return false;
    has_literal |= token_kind(tokens, at) == TOKEN_NUMBER &&
                   token_is_any(tokens, at == range.first ? at + 1 : at - 1, "| & ^ << >> * / %");
  }
  return has_literal;
}

static CppExpression classify(const CppCode *code, TokenRange range, int depth) {
  const Tokens *tokens = code->tokens;
  KnownValue literal = cpp_literal(NULL, tokens, range);
  if (literal.kind == VALUE_INTEGER)
    return (CppExpression){.types = CPP_INTEGER, .constant = literal};
  size_t first = range.first, last = last_of_chain(tokens, range);
  if (range.end == first + 1 && token_is(tokens, first, "nullptr"))
    return (CppExpression){.types = ATTRIBUTES | CPP_VALUE, .is_null = true};
  if (last == first && token_is(tokens, first, "{"))
    return (CppExpression){.types = range.end == first + 2 ? CPP_ANY : CPP_VALUES | CPP_TYPES,
                           .is_null = range.end == first + 2};
  if (last == first && token_kind(tokens, first) == TOKEN_WORD)
    return read_variable(code, first, depth);
  size_t operand = token_after(tokens, first);
  if (token_is(tokens, first, "(") && cpp_is_plain(tokens, tokens_inside(tokens, first)) &&
      (operand + 1 == range.end || last < range.end) && !token_is_any(tokens, operand, ". ->"))
    return read_cast(code, operand - 2, (TokenRange){operand, range.end}, depth);
  if (last < range.end && last > first && token_is_any(tokens, last, "( {"))
    return read_call(code, last, depth);
  if (is_arithmetic(tokens, range))
    return (CppExpression){.types = CPP_INTEGER};
  // `Enum::a`, or `Enum::a | Enum::b`.
  bool is_case =
      token_is(tokens, range.end - 2, "::") && types_ending_at(code, range.end - 3) == CPP_ENUM;
  for (size_t at = first; at < range.end; ++at)
    is_case &= token_kind(tokens, at) == TOKEN_WORD || token_is_any(tokens, at, ":: |");
  return (CppExpression){.types = is_case ? CPP_ENUM : CPP_ANY};
}

static CppExpression read_expression(const CppCode *code, TokenRange range, int depth) {
  CppExpression expression = depth < DEEPEST_EXPRESSION && range.first < range.end
                                 ? classify(code, without_parentheses(code->tokens, range), depth)
                                 : (CppExpression){.types = CPP_ANY};
  expression.range = range;
  return expression;
}

CppExpression cpp_expression(const CppCode *code, TokenRange range) {
  return read_expression(code, range, 0);
}

CppCode cpp_code_of(Arena *arena, const Tokens *tokens, const Map *enums) {
  CppCode code = {tokens, enums,
                  .declarations =
                      cpp_find_declarations(arena, tokens, (TokenRange){0, tokens->list.count})};
  for (size_t i = 0; i < tokens->list.count; ++i)
    if (token_kind(tokens, i) == TOKEN_WORD && token_is_any(tokens, i - 1, ". ->"))
      map_entry(arena, &code.members, token_slice(tokens, i))->value = (void *)tokens;
  return code;
}
