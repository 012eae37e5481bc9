// Follows an llvmBuilder's C++ to the intrinsics that it calls. LLVM_IntrOpBase only writes this
// text, so reading it serves every release, and the ops that override it too.
#include "read/cpp_text.h"
#include "read/ods_reader.h"

#include <ctype.h>
#include <string.h>

#define INTRINSIC_SCOPE "Intrinsic::"

// Far beyond real builders; they bound the work on any text.
enum { MOST_ITEMS = 256, MOST_CALLS = 64 };

typedef struct {
  OdsReader *reader;
  Arena *scratch;
  Op *op;
  const char *code; // In compact form.
} Builder;

// What stands between the prefix and the suffix, or null.
static const char *between(Arena *arena, const char *text, const char *prefix, const char *suffix) {
  const char *rest = text_after(text, prefix);
  return rest && text_ends_with(rest, suffix)
             ? text_copy(arena, rest, strlen(rest) - strlen(suffix))
             : NULL;
}

static bool is_name(const char *text) {
  return *text && !text[word_size(text)];
}

// A variable's initial value, provided that it is set once and then used once; else the text.
static const char *initializer(const Builder *builder, const char *text) {
  if (!is_name(text))
    return text;
  const char *first = NULL;
  size_t size = strlen(text), uses = 0;
  for (const char *next = builder->code; *next; ++next) {
    size_t name_size = word_size(next);
    if (name_size == size && memcmp(next, text, size) == 0 && !uses++)
      first = next + size;
    next += name_size ? name_size - 1 : 0;
  }
  if (uses != 2)
    return text;
  first += text_starts_with(first, "[]") ? 2 : 0;
  first += *first == '=';
  return text_copy(builder->scratch, first, strcspn(first, ";"));
}

// The comma of `convert<int, float>(x)` parts no items, but only a compiler can tell.
static bool may_be_cut_in_template(const Strings *items) {
  VEC_FOR (item, items) {
    int depth = 0;
    for (const char *next = *item; *next; ++next)
      depth += (*next == '<') - (*next == '>' && depth && next[-1] != '-');
    if (depth)
      return true;
  }
  return false;
}

static bool read_braces(const Builder *builder, const char *text, Strings *items) {
  text = initializer(builder, text);
  const char *end = *text == '{' ? cpp_read_list(builder->scratch, text, items) : NULL;
  return end && !*end && items->count <= MOST_ITEMS && !may_be_cut_in_template(items);
}

static bool read_numbers(const Builder *builder, const char *text, Ints *numbers) {
  Strings items = {0};
  if (!read_braces(builder, text, &items))
    return false;
  VEC_FOR (item, &items) {
    int64_t number;
    if (!text_to_int(*item, &number) || number < INT32_MIN || number > INT32_MAX)
      return false;
    VEC_PUSH(builder->reader->arena, numbers, (int)number);
  }
  return true;
}

// value = "$" name | "op.get" Name "()"
static int find_value(Arena *arena, const OpValues *values, const char *text) {
  if (*text == '$')
    return op_value_index(values, text + 1);
  for (size_t i = 0; text_starts_with(text, "op.") && i < values->count; ++i)
    if (text_equal(text, text_format(arena, "op.%s()", op_accessor(arena, values->items[i].name))))
      return (int)i;
  return -1;
}

static CallSource value_source(const Builder *builder, const char *text, bool is_attribute) {
  int index = find_value(builder->scratch, &builder->op->arguments, text);
  bool found = index >= 0 && builder->op->arguments.items[index].is_attribute == is_attribute;
  return found ? (CallSource){SOURCE_ARGUMENT, index, 0} : (CallSource){0};
}

// argument = operand | "moduleTranslation.lookupValue(" operand ")" | "builder.getInt" N "(" ...
// ")"
static CallSource argument_source(const Builder *builder, const char *text) {
  text = initializer(builder, text);
  if (text_equal(text, "builder.getTrue()") || text_equal(text, "builder.getFalse()"))
    return (CallSource){SOURCE_CONSTANT, 0, 1};
  const char *constant = between(builder->scratch, text, "builder.getInt", ")");
  char *open = NULL;
  int bits = constant ? (int)(strtol(constant, &open, 10) & 0xFFFF) : 0;
  if (bits && *open == '(') {
    CallSource source = value_source(builder, open + 1, true);
    return (CallSource){source.kind == SOURCE_ARGUMENT ? source.kind : SOURCE_CONSTANT,
                        source.index, bits};
  }
  const char *operand = between(builder->scratch, text, "moduleTranslation.lookupValue(", ")");
  return value_source(builder, operand ? operand : text, false);
}

// type = "$_resultType" | operand "->getType()" | "moduleTranslation.convertType(" value
// ".getType())"
static CallSource type_source(const Builder *builder, const char *text) {
  Arena *arena = builder->scratch;
  text = initializer(builder, text);
  const char *value = between(arena, text, "moduleTranslation.convertType(", ".getType())");
  if (!value)
    value = between(arena, text, "", "->getType()");
  if (!value)
    return (CallSource){text_equal(text, "$_resultType") ? SOURCE_RESULT : SOURCE_UNKNOWN, 0, 0};
  if (text_equal(value, "opInst.getResult(0)") ||
      find_value(builder->scratch, &builder->op->results, value) == 0)
    return (CallSource){SOURCE_RESULT, 0, 0};
  const char *position = between(arena, value, "opInst.getOperand(", ")");
  int64_t number;
  if (position && text_to_int(position, &number) && number >= 0 && number <= INT32_MAX)
    return (CallSource){SOURCE_PARAMETER, (int)number, 0};
  return value_source(builder, value, false);
}

// An ArrayRef is also made from a lone item, which must then be one that we know.
static bool read_sources(const Builder *builder, const char *text, CallSources *sources,
                         CallSource (*source_of)(const Builder *builder, const char *text)) {
  Strings items = {0};
  if (source_of(builder, text).kind != SOURCE_UNKNOWN)
    VEC_PUSH(builder->scratch, &items, text);
  else if (!read_braces(builder, text, &items))
    return false;
  VEC_FOR (item, &items)
    VEC_PUSH(builder->reader->arena, sources, source_of(builder, *item));
  return true;
}

static void place_arguments(const Builder *builder, OpCall *call) {
  const OpValues *values = &builder->op->arguments;
  size_t count = call->immediate_positions.count;
  VEC_FOR (value, values)
    count += op_value_is_passed(value);
  call->arguments =
      (CallSources){ARENA_ARRAY(builder->reader->arena, CallSource, count), count, count};
  for (size_t position = 0; position < count; ++position)
    call->arguments.items[position] = op_call_source(builder->op, call, position, 1);
}

// lists = result count, overloaded results, overloaded operands, immediate positions, their names
static bool read_generated_call(const Builder *builder, const char **lists, OpCall *call) {
  Arena *arena = builder->reader->arena;
  Ints results = {0}, operands = {0};
  Strings names = {0};
  int64_t result_count;
  if (!text_to_int(lists[0], &result_count) || !read_numbers(builder, lists[1], &results) ||
      !read_numbers(builder, lists[2], &operands) ||
      !read_numbers(builder, lists[3], &call->immediate_positions) ||
      !read_braces(builder, lists[4], &names))
    return false;
  VEC_FOR (literal, &names) {
    const char *name = between(builder->scratch, *literal, "StringLiteral(\"", "\")");
    if (!name)
      return false;
    VEC_PUSH(arena, &call->immediate_names, ods_keep(builder->reader, name));
  }
  call->result_count = (int)(result_count & 0xFFFF);
  // With one result, MLIR ignores the index.
  VEC_FOR (index, &results)
    VEC_PUSH(arena, &call->overloads,
             (CallSource){SOURCE_RESULT, result_count > 1 ? *index : 0, 0});
  VEC_FOR (index, &operands)
    VEC_PUSH(arena, &call->overloads, (CallSource){SOURCE_PARAMETER, *index, 0});
  place_arguments(builder, call);
  return true;
}

// `given` starts at the intrinsic's ID; `before` more come first.
static bool read_call(const Builder *builder, const char *function, size_t before, Strings given,
                      OpCall *call) {
  bool creates = text_equal(function, "createIntrinsicCall");
  call->hand_written = false;
  if (creates && before == 3 && given.count == 6)
    return read_generated_call(builder, given.items + 1, call);
  // What LLVM_IntrOpBase wrote before it knew of immediates.
  if (text_ends_with(function, "Declaration") && before == 1 && given.count == 2 &&
      strstr(builder->code,
             "auto operands=moduleTranslation.lookupValues(opInst.getOperands());auto*inst")) {
    call->result_count = builder->op->results.count > 0;
    place_arguments(builder, call);
    return read_sources(builder, given.items[1], &call->overloads, type_source);
  }
  call->hand_written = true;
  if (text_equal(function, "createIntrinsicCallWithRange"))
    return true;
  const char *arguments = given.count > 1 ? given.items[1] : "{}";
  const char *types = given.count > 2 ? given.items[2] : "{}";
  if (creates && before == 1 && given.count <= 3)
    return read_sources(builder, arguments, &call->arguments, argument_source) &&
           read_sources(builder, types, &call->overloads, type_source);
  // Another overload takes the arguments first, and then fast-math flags, which may be `{}`.
  bool is_ambiguous = text_equal(types, "{}") && !text_equal(arguments, "{}");
  return text_equal(function, "CreateIntrinsic") && before == 0 && given.count == 3 &&
         !is_ambiguous && read_sources(builder, given.items[1], &call->overloads, type_source) &&
         read_sources(builder, given.items[2], &call->arguments, argument_source);
}

// The parenthesis of the call in whose arguments the place lies, or null.
static const char *enclosing_call(const char *code, const char *place) {
  for (int depth = 0; place > code && place[-1] != ';';) {
    --place;
    depth += (*place == ')') - (*place == '(');
    if (depth < 0)
      return place;
  }
  return NULL;
}

// Whether the call is the whole of `$result = call;`.
static bool gives_result(const Builder *builder, const char *function, const char *end) {
  const char *start = function;
  while (start > builder->code && !strchr(";{}=(,?", start[-1]))
    --start;
  const OpValues *results = &builder->op->results;
  if (results->count != 1 || *end != ';')
    return false;
  const char *assignment = text_format(builder->scratch, "$%s=", results->items[0].name);
  size_t size = strlen(assignment);
  return (size_t)(start - builder->code) >= size && text_starts_with(start - size, assignment);
}

static bool follow_call(const Builder *builder, const char *mention, OpCall *call) {
  const char *open = enclosing_call(builder->code, mention), *function = open;
  Strings given = {0};
  const char *end = open ? cpp_read_list(builder->scratch, open, &given) : NULL;
  if (!end)
    return false;
  while (function > builder->code && (isalnum((unsigned char)function[-1]) || function[-1] == '_'))
    --function;
  call->result_count = gives_result(builder, function, end);
  for (size_t i = 0; i < given.count; ++i) {
    const char *scoped = text_after(given.items[i], "::") ? given.items[i] + 2 : given.items[i];
    scoped += text_starts_with(scoped, "llvm::") ? strlen("llvm::") : 0;
    if (text_equal(text_after(scoped, INTRINSIC_SCOPE), call->enum_name))
      return read_call(builder, text_copy(builder->scratch, function, (size_t)(open - function)), i,
                       (Strings){given.items + i, given.count - i, 0}, call);
  }
  return false;
}

static void read_calls(const Builder *builder) {
  for (const char *text = builder->code; (text = strstr(text, INTRINSIC_SCOPE));) {
    text += strlen(INTRINSIC_SCOPE);
    size_t size = word_size(text);
    // Functions and types share the namespace.
    if (!islower((unsigned char)*text) || text[size] == '(' ||
        text_starts_with(text, "not_intrinsic"))
      continue;
    OpCall call = {.enum_name = text_copy(builder->reader->arena, text, size)};
    call.understood = builder->op->calls.count < MOST_CALLS && follow_call(builder, text, &call);
    if (!call.understood)
      call = (OpCall){.enum_name = call.enum_name, .hand_written = true};
    VEC_PUSH(builder->reader->arena, &builder->op->calls, call);
  }
}

static bool mentions(const Builder *builder, const char *name) {
  const char *code = builder->code;
  size_t size = strlen(name);
  for (const char *text = code; size && (text = strstr(text, name)); ++text)
    if (text > code && strchr("$\"", text[-1]) && word_size(text) == size)
      return true;
  return size && strstr(code, op_accessor(builder->scratch, name));
}

void ods_read_builder(OdsReader *reader, Op *op) {
  Builder builder = {reader, reader->scratch, op, op->llvm_builder};
  read_calls(&builder);
  VEC_FOR (value, &op->arguments)
    value->translated = mentions(&builder, value->name);
  VEC_FOR (value, &op->results)
    value->translated = mentions(&builder, value->name) || strstr(builder.code, "mapValue");
}
