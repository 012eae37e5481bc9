// Decides predicates. The selector's are C++, which calls accessors of the subtarget; those that
// are one `return` in a header are followed down to the fields that features set. The assembler's
// are dags of features.
#include "back_end/deriver.h"
#include "syntax/condition.h"
#include "syntax/tokens.h"

static bool is_cast(const Tokens *tokens, size_t at) {
  return token_is(tokens, at, "(") && token_kind(tokens, at + 1) == TOKEN_WORD &&
         token_is(tokens, at + 2, ")") && token_kind(tokens, at + 3) == TOKEN_WORD;
}

// How many tokens from here say nothing of the value.
static size_t needless_tokens(const Tokens *tokens, size_t at) {
  if ((token_is(tokens, at, "(") && token_is(tokens, at + 1, ")")) ||
      token_is(tokens, at + 1, "::") ||
      (token_is(tokens, at, "Subtarget") && token_is(tokens, at + 1, "->")))
    return 2;
  return is_cast(tokens, at) ? 3 : 0;
}

const char *plain_expression(Arena *arena, Slice text) {
  Tokens tokens = tokens_of(arena, text, LANGUAGE_C);
  // The first blank tells condition_evaluate() that the parenthesis holds no parameters.
  Buffer plain = {.arena = arena};
  buffer_puts(&plain, " (");
  for (size_t at = 0; at < tokens.list.count;) {
    size_t needless = needless_tokens(&tokens, at);
    Slice word = token_slice(&tokens, at);
    if (!needless)
      buffer_printf(&plain, " %.*s", (int)word.size, word.data);
    at += needless ? needless : 1;
  }
  buffer_puts(&plain, " )");
  return buffer_text(&plain);
}

static const char *word_of(Arena *arena, const Tokens *tokens, size_t at) {
  return span_text(arena, tokens->text, token_span(tokens, at));
}

// accessor = name "(" ")" "const" ["override"] ("{" "return" expression ";" "}" | other)
static void read_accessor(Deriver *deriver, const Tokens *tokens, size_t name) {
  size_t open = name + 4 + token_is(tokens, name + 4, "override");
  size_t end = open + 2;
  while (end < token_at(tokens, open).partner && !token_is(tokens, end, ";"))
    ++end;
  const char *expression = "?";
  if (token_is(tokens, open, "{") && token_is(tokens, open + 1, "return") &&
      end + 1 == token_at(tokens, open).partner) {
    Span span = tokens_span(tokens, (TokenRange){open + 2, end});
    expression =
        plain_expression(deriver->arena, slice_of(span_text(deriver->arena, tokens->text, span)));
  }
  map_put(deriver->arena, &deriver->definitions, word_of(deriver->arena, tokens, name), expression);
}

// enumerator = name "=" number ("," | "}"). A name with two values is unknown.
static void read_enumerator(Deriver *deriver, const Tokens *tokens, size_t name) {
  Arena *arena = deriver->arena;
  const char *value = word_of(arena, tokens, name + 2);
  MapEntry *entry = map_entry(arena, &deriver->definitions, token_slice(tokens, name));
  entry->value = (void *)(!entry->value || text_equal(entry->value, value) ? value : "?");
}

void read_definitions(Deriver *deriver) {
  VEC_FOR (header, &deriver->files->headers) {
    Tokens tokens = tokens_of(deriver->arena, *header, LANGUAGE_C);
    for (size_t at = 0; at < tokens.list.count; ++at)
      if (token_is(&tokens, at + 1, "(") && token_is(&tokens, at + 2, ")") &&
          token_is(&tokens, at + 3, "const"))
        read_accessor(deriver, &tokens, at);
      else if (token_is(&tokens, at + 1, "=") && token_kind(&tokens, at + 2) == TOKEN_NUMBER &&
               token_is_any(&tokens, at + 3, ", }") && token_is_any(&tokens, at - 1, "{ ,"))
        read_enumerator(deriver, &tokens, at);
  }
}

typedef struct {
  Deriver *deriver;
  Target target;
} Subtarget;

static Macro look_up(void *context, const char *name) {
  const Subtarget *subtarget = context;
  Deriver *deriver = subtarget->deriver;
  const char *definition = map_get(&deriver->definitions, name);
  if (!definition)
    definition = field_value(deriver, name, subtarget->target);
  return (Macro){.defined = LIVE_MAYBE, .definition = definition};
}

static void note_negated(Deriver *deriver, const TdValue *condition, bool is_negated) {
  const char *name = td_string(td_field(td_record(condition), "Name"));
  if (name && is_negated)
    strings_add_unique(deriver->arena, &deriver->back_end->negated_features, name);
  is_negated ^= text_equal(td_name(td_record(td_dag_operator(condition))), "not");
  for (size_t i = 0; i < td_count(condition); ++i)
    note_negated(deriver, td_item(condition, i), is_negated);
}

// condition = feature | "(" ("all_of" | "any_of" | "not") condition* ")"
static TargetSet meeting(const Deriver *deriver, const TdValue *condition) {
  if (td_kind(condition) != TD_DAG)
    return targets_with_feature(deriver, td_record(condition));
  const char *operator_name = td_name(td_record(td_dag_operator(condition)));
  bool is_any = text_equal(operator_name, "any_of");
  TargetSet targets = is_any ? (TargetSet){0} : deriver->all;
  for (size_t i = 0; i < td_count(condition); ++i)
    targets =
        (is_any ? target_set_or : target_set_and)(targets, meeting(deriver, td_item(condition, i)));
  return text_equal(operator_name, "not") ? target_set_without(deriver->all, targets) : targets;
}

// Null for a predicate that the assembler ignores.
static const TargetSet *assembler_truth(Deriver *deriver, TdRecord *predicate) {
  static const TargetSet ignored = {0};
  MapEntry *entry = map_entry_for(deriver->arena, &deriver->assembler_truths, predicate);
  if (!entry->value && td_int(td_field(predicate, "AssemblerMatcherPredicate"), 0)) {
    const TdValue *condition = td_field(predicate, "AssemblerCondDag");
    TargetSet targets = meeting(deriver, condition);
    note_negated(deriver, condition, false);
    entry->value = arena_copy(deriver->arena, &targets, sizeof targets);
  } else if (!entry->value) {
    entry->value = (void *)&ignored;
  }
  return entry->value == &ignored ? NULL : entry->value;
}

static Truth decide(Deriver *deriver, TdRecord *predicate) {
  Slice code = td_slice(td_field(predicate, "CondString"));
  if (!code.size)
    return (Truth){.yes = deriver->all};
  const char *expression = plain_expression(deriver->arena, code);
  Truth truth = {0};
  VEC_FOR (target, &deriver->targets) {
    ConditionScope scope = {&(Subtarget){deriver, *target}, look_up, NULL};
    Liveness holds = condition_evaluate(&scope, expression);
    if (holds != LIVE_NO)
      target_set_add(holds == LIVE_YES ? &truth.yes : &truth.maybe, *target);
  }
  // Where the C++ is beyond us, the same predicate may be written for the assembler too.
  const TargetSet *assembled = assembler_truth(deriver, predicate);
  return assembled
             ? (Truth){.yes = target_set_or(truth.yes, target_set_and(truth.maybe, *assembled))}
             : truth;
}

Truth selector_truth(Deriver *deriver, const TdValue *predicates) {
  TargetSet yes = deriver->all, possible = deriver->all;
  for (size_t i = 0; i < td_count(predicates); ++i) {
    TdRecord *predicate = td_record(td_item(predicates, i));
    MapEntry *entry = map_entry_for(deriver->arena, &deriver->truths, predicate);
    if (!entry->value) {
      Truth decided = decide(deriver, predicate);
      entry->value = arena_copy(deriver->arena, &decided, sizeof decided);
    }
    const Truth *truth = entry->value;
    yes = target_set_and(yes, truth->yes);
    possible = target_set_and(possible, target_set_or(truth->yes, truth->maybe));
  }
  return (Truth){yes, target_set_without(possible, yes)};
}

TargetSet assembler_targets(Deriver *deriver, const TdValue *predicates) {
  TargetSet targets = deriver->all;
  for (size_t i = 0; i < td_count(predicates); ++i) {
    const TargetSet *met = assembler_truth(deriver, td_record(td_item(predicates, i)));
    if (met)
      targets = target_set_and(targets, *met);
  }
  return targets;
}
