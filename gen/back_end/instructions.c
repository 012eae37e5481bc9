// The instructions that have an encoding: which pseudo instruction each stands for, how it is
// spelled, and whose assembler has it.
#include "back_end/deriver.h"
#include "syntax/tokens.h"

// A table of mnemonics has the form of one of features.
typedef ChipFeatures Mnemonics;

// The first word as the assembler matches it: in lower case, with no suffix for the encoding.
static const char *mnemonic_in(const Deriver *deriver, const char *text) {
  text = text ? text + strspn(text, " \t") : "";
  const char *word = text_lower(deriver->arena, text_copy(deriver->arena, text, word_size(text)));
  return without_encoding_suffix(deriver->arena, &deriver->model->back_ends, word);
}

// Empty when the text starts with none.
static const char *add_mnemonic(const Deriver *deriver, Mnemonics *mnemonics, const char *text,
                                TargetSet targets) {
  const char *word = mnemonic_in(deriver, text);
  if (*word) {
    TargetSet *all = chip_features_entry(deriver->arena, mnemonics, word);
    *all = target_set_or(*all, targets);
  }
  return word;
}

static bool is_set(TdRecord *record, const char *field) {
  return td_int(td_field(record, field), 0);
}

static void add_instruction(Deriver *deriver, TdRecord *instruction, Mnemonics *mnemonics) {
  Arena *arena = deriver->arena;
  if (is_set(instruction, "isPseudo") || is_set(instruction, "isCodeGenOnly"))
    return;
  TargetSet targets = assembler_targets(deriver, td_field(instruction, "Predicates"));
  const char *syntax = td_string(td_field(instruction, "AsmVariantName"));
  bool is_disabled = text_equal(syntax, "Disable") || text_equal(syntax, "NonParsable");
  const char *mnemonic =
      add_mnemonic(deriver, mnemonics, td_string(td_field(instruction, "AsmString")),
                   is_disabled ? (TargetSet){0} : targets);
  Encoding encoding = {td_int(td_field(instruction, "Subtarget"), -1), mnemonic, targets};
  const char *pseudo = td_string(td_field(instruction, "PseudoInstr"));
  MapEntry *entry =
      map_entry(arena, &deriver->encodings, slice_of(pseudo ? pseudo : td_name(instruction)));
  if (!entry->value)
    entry->value = ARENA_NEW(arena, Encodings);
  VEC_PUSH(arena, (Encodings *)entry->value, encoding);
}

// An alias is of use only where what it stands for is there too.
static void add_alias(Deriver *deriver, TdRecord *alias, Mnemonics *mnemonics) {
  TargetSet targets = assembler_targets(deriver, td_field(alias, "Predicates"));
  const char *to = td_string(td_field(alias, "ToMnemonic"));
  if (to) {
    const TargetSet *meant = map_get(&mnemonics->chips_by_feature, mnemonic_in(deriver, to));
    targets = meant ? target_set_and(targets, *meant) : (TargetSet){0};
  }
  add_mnemonic(deriver, mnemonics, td_string(td_field(alias, to ? "FromMnemonic" : "AsmString")),
               targets);
}

static void group_mnemonics(Deriver *deriver, Mnemonics *mnemonics) {
  Arena *arena = deriver->arena;
  strings_sort(&mnemonics->names);
  Map lists = {0};
  VEC(const TargetSet *) sets = {0};
  VEC_FOR (name, &mnemonics->names) {
    const TargetSet *targets = map_get(&mnemonics->chips_by_feature, *name);
    if (target_set_is_empty(*targets))
      continue;
    MapEntry *entry = map_entry(arena, &lists, SLICE_OF_BYTES(*targets));
    if (!entry->value) {
      entry->value = ARENA_NEW(arena, Strings);
      VEC_PUSH(arena, &sets, targets);
    }
    VEC_PUSH(arena, (Strings *)entry->value, *name);
  }
  VEC_FOR (set, &sets)
    VEC_PUSH(arena, &deriver->back_end->assembler,
             (MnemonicGroup){
                 **set, strings_join(arena, map_get_slice(&lists, SLICE_OF_BYTES(**set)), " ")});
}

void derive_instructions(Deriver *deriver) {
  Mnemonics mnemonics = {0};
  VEC_FOR (instruction, &deriver->instructions)
    add_instruction(deriver, *instruction, &mnemonics);
  VEC_FOR (alias, &deriver->aliases)
    add_alias(deriver, *alias, &mnemonics);
  group_mnemonics(deriver, &mnemonics);
}

static const Encodings *own_encodings(const Deriver *deriver, TdRecord *instruction) {
  const char *pseudo = td_string(td_field(instruction, "PseudoInstr"));
  return instruction ? map_get(&deriver->encodings, pseudo ? pseudo : td_name(instruction)) : NULL;
}

Encodings encodings_of(Deriver *deriver, TdRecord *instruction) {
  const Encodings *encodings = own_encodings(deriver, instruction);
  // An MFMA that accumulates in place is encoded as its twin that does not.
  const char *twin = encodings ? NULL : td_string(td_field(instruction, "FMAOp"));
  if (twin)
    encodings = own_encodings(deriver, tablegen_find_def(deriver->records, twin));
  return encodings ? *encodings : (Encodings){0};
}
