// Finds the patterns that select each intrinsic.
//
// A pattern is a Pattern record, or an instruction's field of that name. Its source is a dag whose
// operators may be casts, `set`, and PatFrags, which stand for other dags. What is left at the root
// is an intrinsic or a node that we pass over.
#include "back_end/deriver.h"
#include "syntax/tokens.h"

// PatFrags in LLVM are nested a few deep. The limits end a cycle.
enum { DEEPEST_FRAGMENT = 16, MOST_NODES_OF_A_PATTERN = 10000 };

// A value in a pattern. Within a PatFrags, a name may stand for an argument of the dag that uses
// it.
typedef struct Node {
  const TdValue *value;
  const char *name;
  const struct Node *user; // The dag whose operator is that PatFrags, or null.
  int depth;               // Of users.
} Node;

typedef struct {
  Deriver *deriver;
  const TdClass *intrinsic_class, *fragment_class, *type_class, *complex_class, *instruction_class;
  // Of the current pattern.
  TdRecord *record;
  Types results; // As far as a cast or `set` tells.
  int nodes_seen;
} Finder;

static TdRecord *operator_of(Node node) {
  return td_record(td_dag_operator(node.value));
}

static Node argument_of(Node dag, size_t index) {
  Node node = {td_item(dag.value, index), td_dag_argument_name(dag.value, index), dag.user,
               dag.depth};
  if (!dag.user || !node.name)
    return node;
  const TdValue *formals = td_field(operator_of(*dag.user), "Operands");
  for (size_t i = 0; i < td_count(formals); ++i)
    if (text_equal(td_dag_argument_name(formals, i), node.name))
      return argument_of(*dag.user, i);
  return node;
}

static Type type_of_record(const Finder *finder, TdRecord *record) {
  Type type = {0};
  if (td_derives_from(record, finder->type_class))
    type_parse_mangled(slice_of(td_name(record)), &type);
  return type;
}

// A complex pattern takes the operand apart, and hands on the operand itself first.
static Type type_of(const Finder *finder, Node node) {
  if (td_kind(node.value) != TD_DAG)
    return type_of_record(finder, td_record(node.value));
  if (td_derives_from(operator_of(node), finder->complex_class))
    return td_count(node.value) ? type_of(finder, argument_of(node, 0)) : (Type){0};
  return type_of_record(finder, operator_of(node));
}

static Node without_casts(const Finder *finder, Node node) {
  while (td_derives_from(operator_of(node), finder->type_class) && td_count(node.value) == 1)
    node = argument_of(node, 0);
  return node;
}

static const char *operand_name(Node node) {
  while (!node.name && td_count(node.value))
    node = argument_of(node, 0);
  return node.name ? node.name : "";
}

// Whether any value of its type will do.
static bool takes_any_value(const Finder *finder, Node node) {
  node = without_casts(finder, node);
  if (td_kind(node.value) == TD_DAG)
    return td_derives_from(operator_of(node), finder->complex_class);
  TdRecord *leaf = td_record(node.value);
  return td_kind(node.value) == TD_UNSET ||
         (leaf && !td_derives_from(leaf, finder->fragment_class) && !td_is_a(leaf, "SDNode"));
}

static Lowering *lowering_of(Deriver *deriver, const Intrinsic *intrinsic) {
  return back_end_lowering_entry(deriver->arena, deriver->back_end,
                                 intrinsic_short_name(intrinsic));
}

static bool are_alike(const Selection *left, const Selection *right) {
  bool alike = text_equal(left->instruction, right->instruction) &&
               left->types.count == right->types.count &&
               left->constants.count == right->constants.count;
  for (size_t i = 0; alike && i < left->types.count; ++i)
    alike = left->types.items[i].kind == right->types.items[i].kind &&
            (!type_is_fixed(left->types.items[i]) ||
             type_equal(left->types.items[i], right->types.items[i]));
  for (size_t i = 0; alike && i < left->constants.count; ++i)
    alike = left->constants.items[i].param == right->constants.items[i].param &&
            left->constants.items[i].value == right->constants.items[i].value;
  return alike;
}

static void add_selection(Arena *arena, Lowering *lowering, Selection added) {
  if (target_set_is_empty(target_set_or(added.sure, added.maybe)))
    return;
  VEC_FOR (selection, &lowering->selections)
    if (are_alike(selection, &added)) {
      selection->sure = target_set_or(selection->sure, added.sure);
      selection->maybe =
          target_set_without(target_set_or(selection->maybe, added.maybe), selection->sure);
      return;
    }
  VEC_PUSH(arena, &lowering->selections, added);
}

// Patterns write a pointer as an integer, and need not repeat what the signature fixes.
static Type unless_declared(const Operand *operand, Type written) {
  return type_is_fixed(operand->type) || operand->type.element == ELEMENT_POINTER ? (Type){0}
                                                                                  : written;
}

// In the form of Selection.types.
static Types selected_types(const Finder *finder, const Intrinsic *intrinsic, Node call,
                            const Types *results) {
  Arena *arena = finder->deriver->arena;
  Types types = {0}, overloads = {0};
  CallTypes written = {0};
  if (!intrinsic->overloads.count)
    return types;
  for (size_t i = 0; i < intrinsic->results.count; ++i)
    VEC_PUSH(arena, &written.results,
             unless_declared(&intrinsic->results.items[i],
                             results->count == intrinsic->results.count ? results->items[i]
                                                                        : (Type){0}));
  for (size_t i = 0; i < td_count(call.value) && i < intrinsic->params.count; ++i)
    VEC_PUSH(arena, &written.params,
             unless_declared(&intrinsic->params.items[i], type_of(finder, argument_of(call, i))));
  if (intrinsic_match(arena, intrinsic, &written.results, &written.params, &overloads))
    overloads = intrinsic->overloads;
  const Operands *lists[] = {&intrinsic->results, &intrinsic->params};
  for (size_t list = 0; list < COUNT_OF(lists); ++list)
    VEC_FOR (operand, lists[list]) {
      Type type = type_resolve(operand->type, &overloads);
      if (!operand->immediate)
        VEC_PUSH(arena, &types, type_is_fixed(type) ? type : (Type){0});
    }
  return types;
}

// The back end's own instructions in a pattern's result, outermost first.
static void find_instructions(const Finder *finder, const TdValue *result, int depth,
                              TdRecords *found) {
  TdRecord *made = td_record(td_dag_operator(result));
  if (td_derives_from(made, finder->instruction_class) &&
      !text_equal(td_string(td_field(made, "Namespace")), "TargetOpcode"))
    VEC_PUSH(finder->deriver->arena, found, made);
  if (td_derives_from(made, finder->fragment_class) && depth < DEEPEST_FRAGMENT)
    find_instructions(finder, td_item(td_field(made, "Fragments"), 0), DEEPEST_FRAGMENT, found);
  for (size_t i = 0; i < td_count(result); ++i)
    find_instructions(finder, td_item(result, i), depth, found);
}

static TdRecords result_instructions(const Finder *finder) {
  TdRecords instructions = {0};
  if (td_derives_from(finder->record, finder->instruction_class))
    VEC_PUSH(finder->deriver->arena, &instructions, finder->record);
  else
    find_instructions(finder, td_field(finder->record, "ResultInstrs"), 0, &instructions);
  return instructions;
}

static int compare_latest_first(const void *left, const void *right) {
  int64_t one = ((const Encoding *)left)->family, other = ((const Encoding *)right)->family;
  return one != other
             ? (one < other) - (one > other)
             : strcmp(((const Encoding *)left)->mnemonic, ((const Encoding *)right)->mnemonic);
}

// One selection for each spelling of the instruction.
static void add_encoded(Deriver *deriver, Lowering *lowering, Selection rest,
                        const TdRecords *instructions) {
  Encodings encodings = {0};
  VEC_FOR (instruction, instructions) {
    Encodings own = encodings_of(deriver, *instruction);
    // One with no encoding at all is expanded by C++, which may fail.
    TargetSet encoded = {0};
    VEC_FOR (encoding, &own)
      encoded = target_set_or(encoded, encoding->targets);
    rest.maybe = target_set_or(rest.maybe, target_set_without(rest.sure, encoded));
    rest.sure = target_set_and(rest.sure, encoded);
    encodings = instruction == instructions->items ? own : encodings;
  }
  VEC_SORT(&encodings, compare_latest_first);
  VEC_FOR (encoding, &encodings) {
    Selection spelled = rest;
    spelled.instruction = *encoding->mnemonic ? encoding->mnemonic : NULL;
    spelled.sure = target_set_and(rest.sure, encoding->targets);
    spelled.maybe = target_set_and(rest.maybe, encoding->targets);
    add_selection(deriver->arena, lowering, spelled);
    rest.sure = target_set_without(rest.sure, encoding->targets);
    rest.maybe = target_set_without(rest.maybe, encoding->targets);
  }
  add_selection(deriver->arena, lowering, rest);
}

static void add_call(const Finder *finder, Node call, bool is_root) {
  Deriver *deriver = finder->deriver;
  const char *enum_name = text_after(td_name(operator_of(call)), "int_");
  const Intrinsic *intrinsic =
      enum_name ? model_intrinsic_by_enum(deriver->model, enum_name) : NULL;
  if (!intrinsic || !text_starts_with(intrinsic->name, AMDGCN_PREFIX))
    return;
  Truth truth = selector_truth(deriver, td_field(finder->record, "Predicates"));
  Selection selection = {
      selected_types(finder, intrinsic, call, is_root ? &finder->results : &(Types){0}),
      .sure = truth.yes, .maybe = truth.maybe};
  bool is_general = is_root;
  Strings names = {0};
  for (size_t i = 0; i < td_count(call.value) && i < intrinsic->params.count; ++i) {
    Node operand = without_casts(finder, argument_of(call, i));
    VEC_PUSH(deriver->arena, &names, operand_name(argument_of(call, i)));
    is_general &= intrinsic->params.items[i].immediate || takes_any_value(finder, operand);
    if (td_kind(operand.value) == TD_INT && is_root)
      VEC_PUSH(deriver->arena, &selection.constants, (Immediate){(int)i, td_int(operand.value, 0)});
  }
  if (!is_general) {
    selection.maybe = target_set_or(selection.maybe, selection.sure);
    selection.sure = (TargetSet){0};
  }
  Lowering *lowering = lowering_of(deriver, intrinsic);
  TdRecords instructions = is_root ? result_instructions(finder) : (TdRecords){0};
  add_encoded(deriver, lowering, selection, &instructions);
  if (instructions.count)
    add_passes(deriver, lowering, instructions.items[0], &names, selection.sure);
}

static void search(Finder *finder, Node node, bool is_root) {
  TdRecord *applied = operator_of(node);
  if (!applied || ++finder->nodes_seen > MOST_NODES_OF_A_PATTERN)
    return;
  size_t count = td_count(node.value);
  bool is_cast = td_derives_from(applied, finder->type_class) && count == 1;
  if (is_cast || (is_root && count && text_equal(td_name(applied), "set"))) {
    Types outer = finder->results, given = {0};
    for (size_t i = 0; i + !is_cast < count; ++i)
      VEC_PUSH(finder->deriver->arena, &given,
               type_of(finder, is_cast ? node : argument_of(node, i)));
    finder->results = is_root && given.count && type_is_fixed(given.items[0]) ? given : outer;
    search(finder, argument_of(node, count - 1), is_root);
    finder->results = outer;
  } else if (td_derives_from(applied, finder->fragment_class)) {
    const TdValue *fragments = td_field(applied, "Fragments");
    for (size_t i = 0; i < td_count(fragments) && node.depth < DEEPEST_FRAGMENT; ++i)
      search(finder, (Node){td_item(fragments, i), NULL, &node, node.depth + 1}, is_root);
  } else {
    if (td_derives_from(applied, finder->intrinsic_class))
      add_call(finder, node, is_root);
    for (size_t i = 0; i < count; ++i)
      search(finder, argument_of(node, i), false);
  }
}

static void search_pattern(Finder *finder, TdRecord *record, const TdValue *source) {
  finder->record = record;
  finder->nodes_seen = 0;
  search(finder, (Node){.value = source}, true);
}

static void count_mentions(Deriver *deriver, Slice text) {
  static const char prefix[] = "Intrinsic::";
  for (const char *at = text.data; (at = strstr(at, prefix));) {
    at += strlen(prefix);
    const Intrinsic *intrinsic =
        map_get_slice(&deriver->model->intrinsics_by_enum, (Slice){at, word_size(at)});
    if (intrinsic && text_starts_with(intrinsic->name, AMDGCN_PREFIX))
      ++lowering_of(deriver, intrinsic)->mentions;
  }
}

void derive_lowerings(Deriver *deriver) {
  const Tablegen *records = deriver->records;
  Finder finder = {deriver,
                   .intrinsic_class = tablegen_find_class(records, "Intrinsic"),
                   .fragment_class = tablegen_find_class(records, "PatFrags"),
                   .type_class = tablegen_find_class(records, "ValueType"),
                   .complex_class = tablegen_find_class(records, "ComplexPattern"),
                   .instruction_class = tablegen_find_class(records, "Instruction")};
  VEC_FOR (instruction, &deriver->instructions)
    search_pattern(&finder, *instruction, td_item(td_field(*instruction, "Pattern"), 0));
  VEC_FOR (pattern, &deriver->patterns)
    if (!td_int(td_field(*pattern, "DAGISelShouldIgnore"), 0))
      search_pattern(&finder, *pattern, td_field(*pattern, "PatternToMatch"));
  VEC_FOR (text, &deriver->files->lowering)
    count_mentions(deriver, *text);
  BackEnd *back_end = deriver->back_end;
  back_end->has_lowering_code = deriver->files->lowering.count;
  back_end_sort_lowerings(back_end);
}
