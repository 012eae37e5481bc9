// Finds the class of the tree's ROCDLOps.td that makes the op for an intrinsic.
//
// A class fits if its sample makes the same call, takes the intrinsic's types and promises no more
// than LLVM does. It must also be meant for such an intrinsic, since its description says so.
#include "emit/mlir_op.h"

#include "emit/mlir_type.h"
#include "model/availability.h"

#include <ctype.h>
#include <string.h>

// A class whose ops have this many first words, other than its own name, is of general use for
// intrinsics with the signature of one of them.
enum { FAMILIES_OF_A_GENERAL_CLASS = 3 };

typedef struct {
  Arena *arena;
  const MlirOp *op;
  const OpClass *class;
  VEC(CallTypes) calls; // Those that the op must take.
  ClassArgument *arguments;
} Trial;

static void add_call(Trial *trial, const Types *overloads) {
  const Intrinsic *intrinsic = trial->op->intrinsic;
  CallTypes call = {0};
  VEC_FOR (result, &intrinsic->results)
    VEC_PUSH(trial->arena, &call.results, type_resolve(result->type, overloads));
  VEC_FOR (param, &intrinsic->params)
    VEC_PUSH(trial->arena, &call.params, type_resolve(param->type, overloads));
  VEC_PUSH(trial->arena, &trial->calls, call);
}

static void find_calls(Trial *trial) {
  const Intrinsic *intrinsic = trial->op->intrinsic;
  VEC_FOR (variant, &trial->op->variants)
    add_call(trial, &(*variant)->overloads);
  if (!trial->calls.count && intrinsic->availability)
    VEC_FOR (form, &intrinsic->availability->forms)
      if (!target_set_is_empty(form->available))
        add_call(trial, &form->overloads);
  if (!trial->calls.count)
    add_call(trial, &intrinsic->overloads);
}

static bool bind(ClassArgument *argument, Type type, bool is_element) {
  if (argument->type.kind == TYPE_UNKNOWN || type_equal(argument->type, type))
    argument->type = type;
  else if (is_element && type.kind == TYPE_INTEGER && argument->type.kind == TYPE_INTEGER)
    argument->is_any_integer = true;
  else
    return false;
  return true;
}

static bool depends_on(const TypeSet *types, size_t parameter, int lanes) {
  Type marker = type_vector(type_integer(FIRST_MARKER_BITS + (int)parameter), lanes);
  Type other = type_vector(type_integer(FIRST_MARKER_BITS - 1), lanes);
  return type_set_admits(types, marker) && !type_set_admits(types, other);
}

// A type parameter stands for a value's whole type, or for its elements.
static bool takes(Trial *trial, const OpValue *value, Type type) {
  enum { SOME_LANES = 4 };
  for (size_t i = 0; i < trial->class->is_named.count; ++i) {
    if (depends_on(&value->types, i, SOME_LANES))
      return type_is_fixed(type) && depends_on(&value->types, i, type.lanes) &&
             bind(&trial->arguments[i], type_vector(type, 0), true);
    if (depends_on(&value->types, i, 0))
      return type_is_fixed(type) && bind(&trial->arguments[i], type, false);
  }
  return type_is_fixed(type) ? type_set_admits(&value->types, type)
                             : type_set_admits(&value->types, mlir_sample_type(type));
}

static bool takes_parameter(Trial *trial, const OpValue *value, size_t index) {
  const Operand *param = &trial->op->params.items[index];
  if (value->is_attribute)
    return param->immediate && (!value->bits || value->bits == param->type.bits);
  // Older matrix classes take their immediates among a list of operands.
  bool fits = !param->immediate || value->variadic;
  VEC_FOR (call, &trial->calls)
    fits = fits && takes(trial, value, call->params.items[index]);
  return fits;
}

static bool gives_overload(const Trial *trial, CallSource source, size_t overload) {
  const Intrinsic *intrinsic = trial->op->intrinsic;
  const Op *sample = trial->class->sample;
  if (source.kind == SOURCE_RESULT)
    return intrinsic->results.count && mlir_has_overload(intrinsic->results.items, overload);
  for (size_t i = 0; i < intrinsic->params.count; ++i)
    if (source.kind == SOURCE_PARAMETER
            ? (size_t)source.index == i
            : op_argument_for(sample, sample->calls.items, i) == op_source_value(sample, source))
      return mlir_has_overload(&intrinsic->params.items[i], overload);
  return false;
}

static bool makes_the_call(Trial *trial) {
  const Intrinsic *intrinsic = trial->op->intrinsic;
  const Op *sample = trial->class->sample;
  const OpCall *call = sample->calls.items;
  bool fits =
      intrinsic->results.count < 2 && op_passes_all(sample, intrinsic) &&
      text_ends_with(call->enum_name, text_replace(trial->arena, SAMPLE_MNEMONIC, ".", "_")) &&
      call->overloads.count == intrinsic->overloads.count && !sample->same_types.count;
  for (size_t i = 0; fits && i < intrinsic->params.count; ++i)
    fits = takes_parameter(trial, op_argument_for(sample, call, i), i);
  for (size_t i = 0; fits && i < call->overloads.count; ++i)
    fits = gives_overload(trial, call->overloads.items[i], i);
  VEC_FOR (each, &trial->calls)
    fits = fits &&
           (!each->results.count || takes(trial, sample->results.items, each->results.items[0]));
  for (size_t i = 0; fits && i < trial->class->is_named.count; ++i)
    fits = trial->arguments[i].type.kind != TYPE_UNKNOWN;
  return fits;
}

static bool promises_no_more(const Op *sample, const Intrinsic *intrinsic) {
  MemoryEffects memory = intrinsic->memory;
  if ((op_value_index(&sample->arguments, "alias_scopes") >= 0) !=
      mlir_accesses_pointers(intrinsic))
    return false;
  return !sample->declares_effects ||
         (!intrinsic->has_side_effects &&
          sample->reads >= (memory.reads || intrinsic->convergent) &&
          sample->writes >= memory.writes && sample->speculatable <= intrinsic->speculatable);
}

// "fdot" of "fdot2.f32.bf16"
static const char *first_word(Arena *arena, const Intrinsic *intrinsic) {
  const char *name = intrinsic_short_name(intrinsic);
  size_t size = 0;
  while (isalpha((unsigned char)name[size]))
    ++size;
  return text_copy(arena, name, size);
}

// 3 for "fdot" and ROCDL_Dot_IntrOp; 0 when no word of the class's name ends this one.
static size_t shared_word(Arena *arena, const OpClass *class, const char *word) {
  Strings parts = text_split(arena, text_lower(arena, class->name), '_');
  size_t longest = 0;
  VEC_FOR (part, &parts)
    if (text_ends_with(word, *part) && strlen(*part) > longest)
      longest = strlen(*part);
  return longest;
}

// How well a class that fits suits the intrinsic. Earlier fields weigh more.
typedef struct {
  size_t same_names;    // Of attributes.
  size_t shared_prefix; // With the name of the intrinsic of one of its ops.
  size_t shared_word;   // Of the class's own name.
  bool is_meant;
} Merit;

static Merit merit_of(const Trial *trial, const Model *model) {
  Arena *arena = trial->arena;
  const Intrinsic *intrinsic = trial->op->intrinsic;
  const char *name = intrinsic_short_name(intrinsic), *word = first_word(arena, intrinsic);
  const Op *sample = trial->class->sample;
  Merit merit = {0};
  for (size_t i = 0; i < intrinsic->params.count; ++i) {
    const OpValue *value = op_argument_for(sample, sample->calls.items, i);
    merit.same_names +=
        value->is_attribute && text_equal(value->name, trial->op->params.items[i].name);
  }
  merit.shared_word = shared_word(arena, trial->class, word);
  Strings families = {0};
  bool has_twin = false;
  VEC_FOR (op, &model_dialect(model, ROCDL_DIALECT)->ops) {
    const Intrinsic *sibling = op_intrinsic(*op);
    if (!sibling || !text_equal((*op)->ods_class, trial->class->name) ||
        !mlir_is_the_trees_own(model, *op))
      continue;
    if (!shared_word(arena, trial->class, first_word(arena, sibling)))
      strings_add_unique(arena, &families, first_word(arena, sibling));
    has_twin |=
        text_equal(intrinsic_signature(arena, sibling), intrinsic_signature(arena, intrinsic));
    size_t shared = 0;
    while (name[shared] && name[shared] == intrinsic_short_name(sibling)[shared])
      ++shared;
    merit.shared_prefix = shared > merit.shared_prefix ? shared : merit.shared_prefix;
  }
  merit.is_meant = merit.shared_word || strings_contain(&families, word) ||
                   (has_twin && families.count >= FAMILIES_OF_A_GENERAL_CLASS);
  return merit;
}

static bool is_better(Merit one, Merit other) {
  return one.same_names != other.same_names         ? one.same_names > other.same_names
         : one.shared_prefix != other.shared_prefix ? one.shared_prefix > other.shared_prefix
                                                    : one.shared_word > other.shared_word;
}

ClassChoice mlir_choose_class(MlirContext *context, const MlirOp *op) {
  const Model *model = context->emission->model;
  Trial trial = {.arena = context->arena, .op = op};
  find_calls(&trial);
  ClassChoice choice = {0};
  Merit best = {0};
  VEC_FOR (class, &model->op_kit.classes) {
    trial.class = class;
    trial.arguments = ARENA_ARRAY(trial.arena, ClassArgument, class->is_named.count);
    if (!makes_the_call(&trial) || !promises_no_more(class->sample, op->intrinsic))
      continue;
    Merit merit = merit_of(&trial, model);
    if (merit.is_meant && (!choice.class || is_better(merit, best))) {
      choice = (ClassChoice){class, trial.arguments};
      best = merit;
    }
  }
  return choice;
}
