// MLIR ops: lays what was written beside the op's arguments, and so beside its intrinsic's.
#include "check/use_check.h"

#include "model/tokens.h"
#include "support/suggest.h"

// The parts of an assembly format, each as a position among the op's arguments.
typedef struct {
  Ints operands, attributes;
  Ints types; // RESULT for a result's.
  bool has_function_type;
  bool has_choices; // An optional group or a custom directive may hide or add parts.
} Format;

enum { RESULT = -1, MOST_ATTRIBUTES = 256 };

// What is known of each of the op's arguments.
typedef struct {
  UseType *types;
  KnownValue *values;
  Type result;
} Binding;

static Ints all_operands(Arena *arena, const Op *op) {
  Ints operands = {0};
  for (size_t i = 0; i < op->arguments.count; ++i)
    if (!op->arguments.items[i].is_attribute)
      VEC_PUSH(arena, &operands, (int)i);
  return operands;
}

static void add_variable(Arena *arena, const Op *op, const char *name, bool is_type,
                         Format *format) {
  int index = op_value_index(&op->arguments, name);
  if (is_type)
    VEC_PUSH(arena, &format->types, index);
  else if (index >= 0)
    VEC_PUSH(arena,
             op->arguments.items[index].is_attribute ? &format->attributes : &format->operands,
             index);
}

static Format read_format(Arena *arena, const Op *op) {
  Format format = {0};
  Tokens tokens = {.arena = arena, .text = slice_of(op->assembly_format)};
  // Python's lexer takes `literals` for strings.
  tokens_read(&tokens, (Span){0, tokens.text.size}, LANGUAGE_PYTHON);
  tokens_pair_brackets(&tokens);
  for (size_t i = 0; i < tokens.list.count; ++i) {
    format.has_choices |= token_is_any(&tokens, i, "? custom oilist");
    if (token_is(&tokens, i, "`:`")) {
      format.types.count = 0;

    } else if (token_is(&tokens, i, "functional")) {
      format.has_function_type =
          token_is(&tokens, i + 4, "operands") || all_operands(arena, op).count == 1;
      i = token_after(&tokens, i + 3) - 1;
    } else if (token_is(&tokens, i, "operands") && !token_is(&tokens, i - 2, "type")) {
      format.operands = all_operands(arena, op);
    } else if (token_is(&tokens, i - 1, "$")) {
      add_variable(arena, op, span_text(arena, tokens.text, token_span(&tokens, i)),
                   token_is(&tokens, i - 3, "type"), &format);
    }
  }
  return format;
}

static bool has_fixed_operands(const Op *op) {
  VEC_FOR (argument, &op->arguments)
    if (!argument->is_attribute && (argument->variadic || argument->optional))
      return false;
  return true;
}

// The integers among an op's words are its inline attributes, if there are just enough.
static void bind_inline_attributes(const Judge *judge, const Format *format, Binding *binding) {
  VEC(KnownValue) values = {0};
  VEC_FOR (word, &judge->use->words) {
    const char *text = span_text(judge->arena, judge->file->text, *word);
    KnownValue value = {VALUE_INTEGER, text_equal(text, "true")};
    if (value.integer || text_equal(text, "false") || text_to_int(text, &value.integer))
      VEC_PUSH(judge->arena, &values, value);
  }
  for (size_t i = 0; values.count == format->attributes.count && i < values.count; ++i)
    binding->values[format->attributes.items[i]] = values.items[i];
}

static void bind_types(const Judge *judge, const Op *op, const Format *format, Binding *binding) {
  const Use *use = judge->use;
  Ints places = format->has_function_type ? all_operands(judge->arena, op) : format->types;
  size_t before = use->types.count;
  size_t count = before + (format->has_function_type ? 0 : use->result_types.count);
  if (format->has_function_type && use->result_types.count == 1)
    binding->result = use->result_types.items[0].type;
  if (count != places.count || (format->has_function_type && !use->has_function_type))
    return;
  for (size_t i = 0; i < count; ++i) {
    UseType type = i < before ? use->types.items[i] : use->result_types.items[i - before];
    if (places.items[i] == RESULT)
      binding->result = type.type;
    else
      binding->types[places.items[i]] = type;
  }
}

static Binding bind(const Judge *judge, const Op *op, const Format *format) {
  const Use *use = judge->use;
  size_t count = op->arguments.count;
  Binding binding = {.types = ARENA_ARRAY(judge->arena, UseType, count),
                     .values = ARENA_ARRAY(judge->arena, KnownValue, count)};
  VEC_FOR (attribute, &use->attributes) {
    int index = op_value_index(&op->arguments, attribute->name);
    if (index >= 0 && op->arguments.items[index].is_attribute)
      binding.values[index] = attribute->value;
  }
  if (use->complete || use->has_function_type)
    bind_types(judge, op, format, &binding);
  if (!use->complete || format->has_choices)
    return binding;
  bind_inline_attributes(judge, format, &binding);
  for (size_t i = 0; format->operands.count == use->operands.count && i < use->operands.count; ++i)
    binding.values[format->operands.items[i]] = use->operands.items[i].value;
  return binding;
}

// Returns whether the count is right, or cannot be told.
static bool judge_operand_count(const Judge *judge, const Op *op, const Format *format) {
  const Use *use = judge->use;
  size_t wanted = all_operands(judge->arena, op).count, given = wanted;
  if (format->has_function_type && use->has_function_type)
    given = use->types.count;
  else if (use->complete && !use->check_lines.count && !format->has_choices &&
           format->operands.count == wanted)
    given = use->operands.count;
  if (given == wanted || !has_fixed_operands(op))
    return true;
  report_use(judge, RULE_OPERANDS, NULL, "%s takes %zu operand%s, not %zu", op->name, wanted,
             wanted == 1 ? "" : "s", given);
  return false;
}

// The untyped list of the mfma ops is the intrinsic's own.
static bool take_operand_list(const Judge *judge, const Format *format, Call *call) {
  const Use *use = judge->use;
  if (!format->has_function_type || !use->has_function_type)
    return false;
  call->params.count = call->values.count = 0;
  for (size_t i = 0; i < use->types.count; ++i) {
    VEC_PUSH(judge->arena, &call->params, use->types.items[i].type);
    VEC_PUSH(judge->arena, &call->values,
             use->operands.count == use->types.count ? use->operands.items[i].value
                                                     : (KnownValue){0});
  }
  return true;
}

static void judge_op_call(const Judge *judge, const Op *op, const Format *format,
                          const Binding *binding) {
  const OpCall *made = op->calls.items;
  if (op->calls.count != 1 || !made->intrinsic)
    return;
  Call call = call_of(judge->arena, made->intrinsic);
  int open = op_call_open_position(op, made);
  bool is_plain = made->understood && !made->hand_written;
  if (is_plain && call.results.count == 1 && op->results.count == 1)
    call.results.items[0] = binding->result;
  if (is_plain && open == 0 && made->arguments.count == 1)
    take_operand_list(judge, format, &call);
  // An op that does not line up with its intrinsic is the tree's fault, and not its user's.
  else if (made->understood && open < 0 && made->arguments.count == call.params.count)
    for (size_t i = 0; i < call.params.count; ++i) {
      const OpValue *argument = op_argument_for(op, made, i);
      if (argument) {
        call.params.items[i] =
            is_plain ? binding->types[argument - op->arguments.items].type : (Type){0};
        call.values.items[i] = binding->values[argument - op->arguments.items];
      }
    }
  judge_call(judge, &call, &(Types){0});
}

// The shorter a name, the less it takes to be another word.
static size_t nearness(const char *name) {
  size_t size = strlen(name);
  return size <= 2 ? 0 : size <= 4 ? 1 : size < 10 ? 2 : 3;
}

static void judge_attribute(const Judge *judge, const Op *op, const UseAttribute *attribute) {
  if (strchr(attribute->name, '.') || op_value_index(&op->arguments, attribute->name) >= 0)
    return;
  const char *meant = NULL;
  size_t least = SIZE_MAX;
  VEC_FOR (argument, &op->arguments) {
    size_t limit = nearness(argument->name);
    size_t distance = edit_distance(attribute->name, argument->name, limit);
    if (argument->is_attribute && distance <= limit && distance < least &&
        !use_attribute(judge->use, argument->name))
      meant = argument->name, least = distance;
  }
  if (meant)
    report_use(judge, RULE_ATTRIBUTE, attribute->name,
               "%s has no attribute '%s'; did you mean '%s'?", op->name, attribute->name, meant);
}

void judge_op(Judge *judge) {
  const Use *use = judge->use;
  const Op *op = find_used_op(judge);
  if (!op || use->form == FORM_NAME)
    return;
  for (size_t i = 0; i < use->attributes.count && i < MOST_ATTRIBUTES; ++i)
    judge_attribute(judge, op, &use->attributes.items[i]);
  Format format = {.has_choices = true};
  if (use->form == FORM_GENERIC_OP)
    format = (Format){all_operands(judge->arena, op), .has_function_type = true};
  else if (op->assembly_format)
    format = read_format(judge->arena, op);
  if (!judge_operand_count(judge, op, &format))
    return;
  Binding binding = bind(judge, op, &format);
  judge_op_call(judge, op, &format, &binding);
  judge_matrix_op(judge, op, binding.types);
}
