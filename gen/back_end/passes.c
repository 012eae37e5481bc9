// How many passes a matrix instruction takes in each chip's scheduling model. The models count
// latency in different units, but name each of their writes for its passes: WriteXDL4PassWMMA.
#include "back_end/deriver.h"
#include "support/regex.h"
#include "syntax/condition.h"

#include <ctype.h>

enum { MOST_FORMAT_OPERANDS = 2, MOST_PASSES = 1024 };

// 0 for another kind of write.
static int passes_in_name(TdRecord *write) {
  const char *name = write ? td_name(write) : "", *digits = strstr(name, "Pass");
  if (!digits)
    return 0;
  while (digits > name && isdigit((unsigned char)digits[-1]))
    --digits;
  long passes = strtol(digits, NULL, 10);
  return passes <= MOST_PASSES ? (int)passes : 0;
}

static TdRecord *first_record(TdRecord *owner, const char *list) {
  return td_record(td_item(td_field(owner, list), 0));
}

static bool counts_passes(TdRecord *write) {
  return passes_in_name(write) ||
         passes_in_name(first_record(first_record(write, "Variants"), "Selected"));
}

// set = instruction | "(" "instregex" pattern* ")" | "(" operator set* ")"
static bool includes(Deriver *deriver, const TdValue *set, TdRecord *instruction) {
  const char *pattern = td_string(set);
  if (pattern) {
    Arena *arena = deriver->arena;
    MapEntry *entry = map_entry(arena, &deriver->regexes, slice_of(pattern));
    if (!entry->value)
      entry->value = regex_compile(arena, text_format(arena, "^(?:%s)", pattern), REGEX_SEARCH,
                                   NO_LOCATION, deriver->diagnostics);
    return entry->value && regex_match(entry->value, td_name(instruction));
  }
  for (size_t i = 0; i < td_count(set); ++i)
    if (includes(deriver, td_item(set, i), instruction))
      return true;
  return td_record(set) == instruction;
}

// The values of the immediates that a write depends on.
typedef struct {
  const Deriver *deriver;
  const Strings *operands;
  const Ints *params;
  int values[MOST_FORMAT_OPERANDS];
} Choice;

static Macro look_up(void *context, const char *name) {
  static const char *const digits[FORMAT_COUNT] = {"0", "1", "2", "3", "4", "5", "6", "7"};
  const Choice *choice = context;
  for (size_t i = 0; i < choice->params->count; ++i)
    if (text_equal(choice->operands->items[choice->params->items[i]], name))
      return (Macro){.defined = LIVE_YES, .definition = digits[choice->values[i]]};
  return (Macro){.defined = LIVE_MAYBE, .definition = map_get(&choice->deriver->definitions, name)};
}

// With each read of a named operand as the bare name.
static const char *condition_of(Arena *arena, TdRecord *variant) {
  TdRecord *predicate = td_record(td_field(variant, "Predicate"));
  Slice code = td_slice(td_field(predicate, "Predicate"));
  if (!code.data)
    return text_equal(td_name(predicate), "NoSchedPred") ? "1" : "?";
  const char *text = plain_expression(arena, code);
  return text_replace(arena, text_replace(arena, text, "TII -> getNamedOperand ( * MI ,", "("),
                      "-> getImm", "");
}

static int passes_for(Choice *choice, const TdValue *variants, const Strings *conditions) {
  for (size_t i = 0; i < conditions->count; ++i) {
    Liveness holds =
        condition_evaluate(&(ConditionScope){choice, look_up, NULL}, conditions->items[i]);
    if (holds != LIVE_NO)
      return holds == LIVE_YES
                 ? passes_in_name(first_record(td_record(td_item(variants, i)), "Selected"))
                 : 0;
  }
  return 0;
}

static Passes passes_of(Deriver *deriver, TdRecord *write, const Strings *operands) {
  Arena *arena = deriver->arena;
  Passes passes = {0};
  const TdValue *variants = td_field(write, "Variants");
  Strings conditions = {0};
  for (size_t i = 0; i < td_count(variants); ++i)
    VEC_PUSH(arena, &conditions, condition_of(arena, td_record(td_item(variants, i))));
  Strings words = text_split(arena, strings_join(arena, &conditions, " "), ' ');
  size_t choices = 1;
  for (size_t i = 0; i < operands->count && passes.params.count < MOST_FORMAT_OPERANDS; ++i)
    if (strings_contain(&words, operands->items[i])) {
      VEC_PUSH(arena, &passes.params, (int)i);
      choices *= FORMAT_COUNT;
    }
  for (size_t number = 0; number < choices; ++number) {
    Choice choice = {deriver, operands, &passes.params, {0}};
    for (size_t i = passes.params.count, rest = number; i--; rest /= FORMAT_COUNT)
      choice.values[i] = (int)(rest % FORMAT_COUNT);
    VEC_PUSH(arena, &passes.counts,
             variants ? passes_for(&choice, variants, &conditions) : passes_in_name(write));
  }
  return passes;
}

static bool are_equal(const Ints *left, const Ints *right) {
  return left->count == right->count &&
         (!left->count || memcmp(left->items, right->items, left->count * sizeof(int)) == 0);
}

static void add_for_model(Deriver *deriver, Lowering *lowering, TdRecord *schedule,
                          const Strings *operands, TargetSet targets) {
  TdRecord *model = td_record(td_field(schedule, "SchedModel"));
  Passes added = passes_of(deriver, first_record(schedule, "OperandReadWrites"), operands);
  VEC_FOR (chip, &deriver->back_end->chips)
    if (td_record(td_field(deriver->chip_records.items[(*chip)->index], "SchedModel")) == model)
      target_set_add_chip(&added.targets, *chip);
  added.targets = target_set_and(added.targets, targets);
  VEC_FOR (passes, &lowering->passes)
    added.targets = target_set_without(added.targets, passes->targets);
  if (target_set_is_empty(added.targets))
    return;
  VEC_FOR (passes, &lowering->passes)
    if (are_equal(&passes->params, &added.params) && are_equal(&passes->counts, &added.counts)) {
      passes->targets = target_set_or(passes->targets, added.targets);
      return;
    }
  VEC_PUSH(deriver->arena, &lowering->passes, added);
}

void keep_schedules_with_passes(Deriver *deriver) {
  size_t kept = 0;
  VEC_FOR (schedule, &deriver->schedules)
    if (counts_passes(first_record(*schedule, "OperandReadWrites")))
      deriver->schedules.items[kept++] = *schedule;
  deriver->schedules.count = kept;
}

void add_passes(Deriver *deriver, Lowering *lowering, TdRecord *instruction,
                const Strings *operands, TargetSet targets) {
  VEC_FOR (schedule, &deriver->schedules)
    if (includes(deriver, td_field(*schedule, "Instrs"), instruction))
      add_for_model(deriver, lowering, *schedule, operands, targets);
}
