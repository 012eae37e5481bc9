// Whether ODS works out an op's result types, so that its builders need not be given them.
#include "read/ods_reader.h"

typedef VEC(TdRecord *) Records;

static void flatten(Arena *arena, const TdValue *list, Records *traits) {
  for (size_t i = 0; i < td_count(list); ++i) {
    TdRecord *trait = td_record(td_item(list, i));
    if (trait && td_is_a(trait, "TraitList"))
      flatten(arena, td_field(trait, "traits"), traits);
    else if (trait)
      VEC_PUSH(arena, traits, trait);
  }
}

static bool is_buildable(const TdValue *results, size_t index) {
  TdRecord *type = td_record(td_item(results, index));
  if (type && td_is_a(type, "OpVariable"))
    type = td_record(td_field(type, "constraint"));
  return td_slice(td_field(type, "builderCall")).size;
}

static bool is_known(const Op *op, const bool *known, const char *name) {
  int argument = op_value_index(&op->arguments, name), result = op_value_index(&op->results, name);
  return argument >= 0 ? !op_value_is_open(&op->arguments.items[argument])
                       : result >= 0 && known[result];
}

static void learn(const Op *op, bool *known, const char *from, const char *name) {
  int result = op_value_index(&op->results, name);
  if (result >= 0 && is_known(op, known, from))
    known[result] = true;
}

static bool follow_from_traits(OdsReader *reader, TdRecord *record, const Op *op,
                               const Records *traits) {
  bool *known = ARENA_ARRAY(reader->scratch, bool, op->results.count);
  for (size_t i = 0; i < op->results.count; ++i)
    known[i] = is_buildable(td_field(record, "results"), i);
  for (size_t round = 0; round < op->results.count; ++round) {
    VEC_FOR (names, &op->same_types)
      VEC_FOR (from, names)
        VEC_FOR (name, names)
          learn(op, known, *from, *name);
    VEC_FOR (trait, traits)
      if (td_is_a(*trait, "TypesMatchWith"))
        learn(op, known, td_string(td_field(*trait, "lhs")), td_string(td_field(*trait, "rhs")));
  }
  for (size_t i = 0; i < op->results.count; ++i)
    if (!known[i] || op_value_is_open(&op->results.items[i]))
      return false;
  return true;
}

void ods_read_inference(OdsReader *reader, TdRecord *record, Op *op) {
  if (!op->results.count)
    return;
  Records traits = {0};
  flatten(reader->scratch, td_field(record, "traits"), &traits);
  bool is_stated = strings_contain(&op->traits, "SameOperandsAndResultType") ||
                   strings_contain(&op->traits, "FirstAttrDerivedResultType");
  VEC_FOR (trait, &traits)
    is_stated |= td_is_a(*trait, "InterfaceTrait") &&
                 text_equal(td_string(td_field(*trait, "trait")), "InferTypeOpInterface::Trait");
  // Only where the dialect includes the interface's file, which has this class.
  op->infers_results = is_stated || (tablegen_find_class(reader->records, "InferTensorTypeBase") &&
                                     follow_from_traits(reader, record, op, &traits));
  op->takes_result_types = !op->infers_results;
}
