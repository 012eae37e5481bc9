// Instructions in inline assembly: whether the chip's assembler has the mnemonic and the modifiers.
#include "check/uses/use_check.h"

#include <ctype.h>

typedef struct {
  const char *stem;         // The mnemonic, without the suffix of its encoding.
  const TargetSet *targets; // Of the back end's chips; null when none has it.
} Mnemonic;

typedef struct {
  Mnemonic first, second; // The second follows `::`; its stem is null where there is none.
  Strings modifiers;      // The words that may be some.
} Instruction;

static Mnemonic mnemonic_named(const Judge *judge, const char *name) {
  const char *stem = without_encoding_suffix(judge->arena, &judge->model->back_ends, name);
  return (Mnemonic){stem, map_get(&judge->model->assembly.mnemonics.chips_by_feature, stem)};
}

// A modifier follows a blank. After a comma or an operator, the same word is an operand.
static Instruction read_instruction(const Judge *judge) {
  Instruction instruction = {.first = mnemonic_named(judge, judge->site->name)};
  const char *text = judge->site->instruction->text;
  for (const char *at = text; (at = strchr(at, ' ')); ++at)
    if ((is_word_character(at[-1]) || strchr("])}|", at[-1])) && islower((unsigned char)at[1]))
      VEC_PUSH(judge->arena, &instruction.modifiers,
               text_copy(judge->arena, at + 1, word_size(at + 1)));
  const char *second = strstr(text, "::");
  if (second && !judge->site->instruction->has_hidden_part) {
    second += strlen("::") + (second[2] == ' ');
    size_t size = word_size(second);
    if (size && second[size] == ' ')
      instruction.second =
          mnemonic_named(judge, text_lower(judge->arena, text_copy(judge->arena, second, size)));
  }
  return instruction;
}

// The back end's chip, if the derived facts are this LLVM's own and have it.
static const Chip *own_chip(const Judge *judge, const Chip *chip) {
  const BackEnd *back_end = model_known_back_end(judge->model);
  return back_end && back_end->assembler.count ? back_end_chip(back_end, chip->name) : NULL;
}

static bool target_has(const Judge *judge, Mnemonic mnemonic, Target target) {
  const Chip *chip = own_chip(judge, target.chip);
  return chip && mnemonic.targets &&
         (target.wave ? target_set_has(mnemonic.targets, (Target){chip, target.wave})
                      : target_set_has_chip(mnemonic.targets, chip));
}

static bool selects(const Intrinsic *intrinsic, const char *mnemonic) {
  VEC_FOR (variant, &intrinsic->variants)
    if (text_equal((*variant)->instruction, mnemonic))
      return true;
  return strings_contain(&intrinsic->mnemonics, mnemonic);
}

// What the target has for an intrinsic that selects the instruction elsewhere; or null.
static const char *builtin_in_its_place(const Judge *judge, const char *mnemonic, Target target) {
  const char *nearest = NULL;
  VEC_FOR (each, &judge->model->builtins) {
    const Builtin *builtin = *each;
    if (!builtin->intrinsic || !selects(builtin->intrinsic, mnemonic))
      continue;
    Question question = question_of_builtin(judge->arena, builtin);
    if (verdict_on(judge->model, &question, target).verdict == VERDICT_AVAILABLE)
      return builtin->name;
    nearest = nearest ? nearest : nearest_builtin(judge, builtin, target);
  }
  return nearest;
}

static Strings in_its_place(const Judge *judge, const char *mnemonic, Target target) {
  const AssemblyFacts *facts = &judge->model->assembly;
  Strings names = {0};
  VEC_FOR (job, &facts->same_jobs)
    if (regex_match(*job, mnemonic))
      VEC_FOR (name, &facts->mnemonics.names)
        if (regex_match(*job, *name) && target_has(judge, mnemonic_named(judge, *name), target))
          VEC_PUSH(judge->arena, &names, *name);
  strings_sort(&names);
  const char *builtin = builtin_in_its_place(judge, mnemonic, target);
  if (builtin)
    VEC_PUSH(judge->arena, &names, builtin);
  return names;
}

static const char *others_text(Arena *arena, const Chip *chip, const Strings *others) {
  return others->count
             ? text_format(arena, "; %s has %s", chip->name, strings_join(arena, others, ", "))
             : "";
}

static const char *absence_text(const Judge *judge, Mnemonic mnemonic, Target target) {
  Arena *arena = judge->arena;
  UseCheck *check = judge->check;
  const char *where = target_text(arena, target);
  const char *key = text_format(arena, "%s %s", mnemonic.stem, where);
  const char *text = map_get(&check->alternatives, key);
  if (text)
    return text;
  Strings others = in_its_place(judge, mnemonic.stem, target);
  const Chips *chips = &judge->model->chips;
  Chips namesakes = back_end_namesakes(arena, judge->model->back_ends.selecting, chips);
  TargetSet having = target_set_moved(mnemonic.targets, &namesakes, chips);
  text =
      text_format(check->arena, "%s has no instruction %s; it is on %s%s", where, mnemonic.stem,
                  target_set_text(arena, chips, &having), others_text(arena, target.chip, &others));
  map_put(check->arena, &check->alternatives, text_format(check->arena, "%s", key), text);
  return text;
}

static const char *encoding_fault(const Judge *judge, const Chip *chip) {
  const ChipFeatures *features = &judge->model->back_ends.selecting->features;
  VEC_FOR (rule, &judge->model->assembly.encodings) {
    const TargetSet *having = map_get(&features->chips_by_feature, rule->feature);
    if (having && text_ends_with(judge->site->name, rule->suffix) &&
        !target_set_has_chip(having, chip))
      return text_format(judge->arena, "%s has no %s encoding", chip->name, rule->suffix);
  }
  return NULL;
}

static bool is_listed(const Judge *judge, const Chips *having, const Chip *chip) {
  return having->count < judge->model->chips.count && (!chip || chips_contain(having, chip));
}

// The names that only some chips have, of the kind's fields or else of its values: "glc",
// "row_bcast". With a chip, those that it has.
static Strings modifier_names(const Judge *judge, const OperandKind *kind, const Chip *chip) {
  Arena *arena = judge->arena;
  Strings names = {0};
  VEC_FOR (field, &kind->fields) {
    if (field->name && is_listed(judge, &field->chips, chip))
      strings_add_unique(arena, &names, field->name);
    VEC_FOR (value, &field->values)
      if (!field->name && value->name && is_listed(judge, &value->chips, chip))
        strings_add_unique(arena, &names, text_copy(arena, value->name, word_size(value->name)));
  }
  return names;
}

static TargetAnswer test_modifiers(const Judge *judge, const Instruction *instruction,
                                   const Chip *chip) {
  Arena *arena = judge->arena;
  VEC_FOR (rule, &judge->model->assembly.modifiers) {
    if (!instruction->modifiers.count || !regex_match(rule->instructions, instruction->first.stem))
      continue;
    Strings all = modifier_names(judge, rule->kind, NULL);
    Strings own = modifier_names(judge, rule->kind, chip);
    VEC_FOR (word, &instruction->modifiers) {
      if (!strings_contain(&all, *word) || strings_contain(&own, *word))
        continue;
      if (chip->is_new || chips_contain(&rule->unsure, chip))
        return (TargetAnswer){.is_unknown = true};
      return (TargetAnswer){.refusal = text_format(arena, "%s has no modifier %s%s", chip->name,
                                                   *word, others_text(arena, chip, &own))};
    }
  }
  return (TargetAnswer){0};
}

static TargetAnswer test_instruction(const Judge *judge, const void *thing, Target target) {
  const Instruction *instruction = thing;
  const Chip *chip = own_chip(judge, target.chip);
  if (!chip)
    return (TargetAnswer){.is_unknown = true};
  if (!target_has(judge, instruction->first, target))
    return (TargetAnswer){.refusal = absence_text(judge, instruction->first, target)};
  // The facts list only what may come first, and some instructions may only come second.
  if (instruction->second.stem && !target_has(judge, instruction->second, target))
    return (TargetAnswer){.is_unknown = true};
  TargetAnswer answer = {.refusal = encoding_fault(judge, chip)};
  if (!answer.refusal)
    answer = test_modifiers(judge, instruction, target.chip);
  answer.is_unknown |= !answer.refusal && judge->site->instruction->has_hidden_part;
  return answer;
}

static TargetAnswer test_nothing(const Judge *judge, const void *thing, Target target) {
  (void)judge, (void)thing, (void)target;
  return (TargetAnswer){.is_unknown = true};
}

static TargetAnswer test_ptx(const Judge *judge, const void *thing, Target target) {
  (void)thing;
  return (TargetAnswer){.refusal = text_format(judge->arena,
                                               "this is NVIDIA's PTX, which %s cannot assemble",
                                               target.chip->name)};
}

// Where only --target says that the file is for AMD's chips, it may be one for nvcc alone.
static void judge_ptx(const Judge *judge, const char *exception) {
  Site site = *judge->site;
  Judge own = *judge;
  own.site = &site;
  bool has_chip = false;
  VEC_FOR (hint, &site.hints)
    has_chip |= hint->chip != NULL;
  if (!site.instruction->is_in_amd_file && !has_chip)
    site.reach = REACH_ON_DEMAND;
  if (site.targets.count)
    judge_targets(&own, test_ptx, NULL, exception);
}

// Only what is emitted is assembled. With no chip, only a near miss shows that it is AMDGPU's.
static void report_unknown(const Judge *judge, const char *name, bool is_assembled) {
  UseCheck *check = judge->check;
  MapEntry *entry = map_entry_copied(check->arena, &check->hints, slice_of(name));
  if (!entry->value)
    entry->value =
        text_format(check->arena, "%s",
                    suggest_hint(judge->arena, name, &judge->model->assembly.mnemonics.names));
  const char *hint = entry->value;
  bool has_chip = judge->site->targets.count;
  Liveness liveness = has_chip || *hint ? kept_anywhere(judge) : LIVE_NO;
  if (liveness == LIVE_YES && (!is_assembled || !has_chip || judge->site->reach != REACH_CERTAIN))
    liveness = LIVE_MAYBE;
  report_live_site(judge, RULE_UNKNOWN_NAME, liveness, NULL,
                   text_format(judge->arena, "there is no instruction %s%s", name, hint));
  count_call(judge, has_chip ? UNJUDGED_MISFIT : UNJUDGED_NO_CHIP);
}

void judge_instruction(const Judge *judge) {
  const Site *site = judge->site;
  const char *exception =
      site->instruction->is_unassembled ? "no RUN line assembles it" : dropped_text(site);
  if (site->is_partial) {
    count_call(judge, UNJUDGED_MACRO);
    return;
  }
  if (site->instruction->is_ptx) {
    judge_ptx(judge, exception);
    return;
  }
  Instruction instruction = read_instruction(judge);
  if (instruction.first.targets) {
    judge_targets(judge, test_instruction, &instruction, exception);
    return;
  }
  const BackEnd *back_end = model_known_back_end(judge->model);
  if (back_end && back_end->assembler.count)
    report_unknown(judge, instruction.first.stem, !exception);
  else
    judge_targets(judge, test_nothing, NULL, exception);
}
