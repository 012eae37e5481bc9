#include "syntax/condition.h"

#include "syntax/tokens.h"

#include <ctype.h>

// Far beyond real conditions; one that goes further is unknown.
enum { DEEPEST_NESTING = 64, MOST_STEPS = 5000 };

#define UNKNOWN_WORD "@"

typedef struct {
  Arena *arena;
  const ConditionScope *scope;
  Strings words; // With every macro expanded.
  size_t at;
  int depth, steps;
  bool failed;
} Condition;

static Strings split_words(Condition *condition, const char *text) {
  Strings words = {0};
  Slice whole = slice_of(text);
  Lexer lexer = lexer_open(whole, (Span){0, whole.size}, LANGUAGE_C);
  for (Token token; lexer_next(&lexer, &token) && ++condition->steps < MOST_STEPS;)
    VEC_PUSH(condition->arena, &words,
             span_text(condition->arena, whole, (Span){token.start, token.end}));
  return words;
}

static const char *word_at(const Strings *words, size_t index) {
  return index < words->count ? words->items[index] : "";
}

typedef VEC(Strings) Arguments;

// Reads the parentheses at `*index`, if there are any, and moves past them.
static Arguments read_arguments(Arena *arena, const Strings *words, size_t *index) {
  Arguments arguments = {0};
  if (!text_equal(word_at(words, *index), "("))
    return arguments;
  size_t first = *index + 1;
  for (int depth = 0; *index < words->count;) {
    char mark = *words->items[(*index)++];
    depth += (mark == '(') - (mark == ')');
    if (depth == 0 || (depth == 1 && mark == ',')) {
      VEC_PUSH(arena, &arguments, (Strings){words->items + first, *index - 1 - first, 0});
      first = *index;
    }
    if (depth == 0)
      break;
  }
  return arguments;
}

static void put_truth(Condition *condition, Liveness truth) {
  static const char *const words[] = {
      [LIVE_NO] = "0", [LIVE_MAYBE] = UNKNOWN_WORD, [LIVE_YES] = "1"};
  VEC_PUSH(condition->arena, &condition->words, words[truth]);
}

static Strings substitute(Condition *condition, const char *definition,
                          const Arguments *arguments) {
  Strings words = split_words(condition, definition), result = {0};
  size_t at = 0;
  Arguments parameters = read_arguments(condition->arena, &words, &at);
  condition->failed |= parameters.count != arguments->count;
  for (; at < words.count && !condition->failed; ++at) {
    Strings replacement = {words.items + at, 1, 0};
    for (size_t i = 0; i < parameters.count; ++i)
      if (text_equal(word_at(&parameters.items[i], 0), words.items[at]))
        replacement = arguments->items[i];
    VEC_FOR (word, &replacement)
      VEC_PUSH(condition->arena, &result, *word);
    condition->steps += (int)(replacement.count + parameters.count);
    condition->failed |= condition->steps >= MOST_STEPS;
  }
  return result;
}

static void expand(Condition *condition, const Strings *words);

// Moves `index` past the name's operand or arguments.
static void expand_name(Condition *condition, const char *name, const Strings *words,
                        size_t *index) {
  const ConditionScope *scope = condition->scope;
  Macro macro = scope->macro(scope->context, name);
  if (macro.definition && *macro.definition != '(') {
    Strings body = split_words(condition, macro.definition);
    expand(condition, &body);
    return;
  }
  Arguments arguments = read_arguments(condition->arena, words, index);
  const char *operand = arguments.count ? word_at(arguments.items, 0) : NULL;
  if (text_equal(name, "defined")) {
    operand = operand ? operand : word_at(words, (*index)++);
    put_truth(condition, scope->macro(scope->context, operand).defined);
  } else if (text_equal(name, "__has_builtin") && operand && scope->has_builtin) {
    put_truth(condition, scope->has_builtin(scope->context, operand));
  } else if (macro.definition && operand) {
    Strings body = substitute(condition, macro.definition, &arguments);
    expand(condition, &body);
  } else if (text_equal(name, "true") || text_equal(name, "false")) {
    put_truth(condition, *name == 't' ? LIVE_YES : LIVE_NO);
  } else {
    put_truth(condition, macro.defined == LIVE_NO && !operand ? LIVE_NO : LIVE_MAYBE);
  }
}

static void expand(Condition *condition, const Strings *words) {
  condition->failed |= ++condition->depth > DEEPEST_NESTING || condition->steps >= MOST_STEPS;
  for (size_t i = 0; i < words->count && !condition->failed;) {
    const char *word = words->items[i++];
    if (text_is_identifier(word))
      expand_name(condition, word, words, &i);
    else
      VEC_PUSH(condition->arena, &condition->words, word);
  }
  --condition->depth;
}

typedef struct {
  bool known;
  int64_t value;
} Number;

static bool accept(Condition *condition, const char *word) {
  bool found = text_equal(word_at(&condition->words, condition->at), word);
  condition->at += found;
  return found;
}

static Number read_conditional(Condition *condition);

// unary = ("!" | "-" | "+" | "~") unary | "(" conditional ")" | number
static Number read_unary(Condition *condition) {
  const char *word = word_at(&condition->words, condition->at++);
  Number number = {0};
  if (++condition->depth > DEEPEST_NESTING) {
    condition->failed = true;
  } else if (*word && !word[1] && strchr("!-+~", *word)) {
    number = read_unary(condition);
    uint64_t bits = (uint64_t)number.value;
    number.value = (int64_t)(*word == '!'   ? !bits
                             : *word == '-' ? -bits
                             : *word == '~' ? ~bits
                                            : bits);
  } else if (text_equal(word, "(")) {
    number = read_conditional(condition);
    condition->failed |= !accept(condition, ")");
  } else if (isdigit((unsigned char)*word)) {
    char *end;
    number.value = strtoll(word, &end, 0);
    number.known = !end[strspn(end, "uUlL")];
  } else {
    condition->failed |= !text_equal(word, UNKNOWN_WORD);
  }
  --condition->depth;
  return number;
}

// From the loosest to the tightest; 0 for a word that is no operator.
static int precedence(const char *word) {
  static const char *const levels[][4] = {
      {"||"},       {"&&"},     {"|"},          {"^"}, {"&"}, {"==", "!="}, {"<", ">", "<=", ">="},
      {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}};
  for (size_t level = 0; level < COUNT_OF(levels); ++level)
    for (size_t i = 0; i < COUNT_OF(levels[0]); ++i)
      if (text_equal(word, levels[level][i]))
        return (int)level + 1;
  return 0;
}

static Number compute(const char *sign, int64_t left, int64_t right) {
  uint64_t a = (uint64_t)left, b = (uint64_t)right;
  switch (*sign) {
  case '=':
  case '!':
    return (Number){true, (left == right) == (*sign == '=')};
  case '<':
  case '>':
    if (sign[1] == *sign)
      return b < 64 ? (Number){true, *sign == '<' ? (int64_t)(a << b) : left >> b} : (Number){0};
    return (Number){true, left == right ? sign[1] == '=' : (left < right) == (*sign == '<')};
  case '/':
  case '%':
    return right > 0 ? (Number){true, *sign == '/' ? left / right : left % right} : (Number){0};
  case '+':
    return (Number){true, (int64_t)(a + b)};
  case '-':
    return (Number){true, (int64_t)(a - b)};
  case '*':
    return (Number){true, (int64_t)(a * b)};
  default:
    return (Number){true, (int64_t)(*sign == '&' ? a & b : *sign == '|' ? a | b : a ^ b)};
  }
}

static Number apply(const char *sign, Number left, Number right) {
  bool is_or = text_equal(sign, "||");
  if (!is_or && !text_equal(sign, "&&"))
    return left.known && right.known ? compute(sign, left.value, right.value) : (Number){0};
  if ((left.known && (left.value != 0) == is_or) || (right.known && (right.value != 0) == is_or))
    return (Number){true, is_or};
  return (Number){left.known && right.known, !is_or};
}

// binary = unary (operator binary)*
static Number read_binary(Condition *condition, int loosest) {
  Number left = read_unary(condition);
  for (int level; !condition->failed &&
                  (level = precedence(word_at(&condition->words, condition->at))) >= loosest;) {
    const char *sign = word_at(&condition->words, condition->at++);
    left = apply(sign, left, read_binary(condition, level + 1));
  }
  return left;
}

// conditional = binary ("?" conditional ":" conditional)?
static Number read_conditional(Condition *condition) {
  Number test = read_binary(condition, 1);
  if (condition->failed || !accept(condition, "?"))
    return test;
  ++condition->depth;
  Number chosen = read_conditional(condition);
  condition->failed |= !accept(condition, ":");
  Number other = read_conditional(condition);
  --condition->depth;
  return !test.known ? test : test.value ? chosen : other;
}

Liveness condition_evaluate(const ConditionScope *scope, const char *text) {
  Condition condition = {.arena = arena_create(), .scope = scope};
  Strings words = split_words(&condition, text);
  expand(&condition, &words);
  Number number = read_conditional(&condition);
  arena_destroy(condition.arena);
  if (condition.failed || condition.at != condition.words.count || !number.known)
    return LIVE_MAYBE;
  return number.value ? LIVE_YES : LIVE_NO;
}
