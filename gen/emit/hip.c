// The HIP header. Each variant with a builtin is a struct. For each shape and choice of element
// types, the preprocessor then picks the struct for the chip and wave size being compiled.
#include "emit/emit.h"
#include "emit/layout_json.h"
#include "emit/pool.h"
#include "verdict/verdict.h"

typedef struct {
  const Variant *variant;
  const json_t *number; // Of its struct.
  TargetSet targets;    // Where Clang permits its builtin too.
  Ints signs;           // The values of its sign immediates.
} Candidate;

// One specialization.
typedef struct {
  json_t *json;
  VEC(Candidate) candidates;
} Choice;

typedef struct {
  const Model *model;
  Arena *arena;
  Pool target_sets, layouts;
  json_t *structs;
  Map choices_by_key;
  VEC(Choice *) choices;
} Header;

static json_t *target_set_number(Header *header, TargetSet set) {
  bool is_new;
  json_t *json = pool_object(header->arena, &header->target_sets, SLICE_OF_BYTES(set), &is_new);
  if (is_new) {
    json_t *list = json_put(json, "targets", json_array());
    Targets targets = target_set_list(header->arena, &header->model->chips, &set);
    VEC_FOR (target, &targets)
      json_push(list,
                json_pack("{so si}", "name", json_text(target->chip->name), "wave", target->wave));
  }
  return json_incref(json_object_get(json, "number"));
}

static void add_layout(Header *header, json_t *list, const char *name, const Layout *layout) {
  json_t *entry = json_push(list, json_pack("{ss sn}", "name", name, "layout"));
  if (!layout)
    return;
  bool is_new;
  json_t *json = pool_object(header->arena, &header->layouts, SLICE_OF_BYTES(*layout), &is_new);
  if (is_new) {
    json_put(json, "bases", layout_json_bases(layout));
    json_put_int(json, "stride", layout->stride);
  }
  json_put(entry, "layout", json_incref(json_object_get(json, "number")));
}

static void put_layouts(Header *header, json_t *json, const Variant *variant) {
  json_t *list = json_put(json, "layout_names", json_array());
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
    add_layout(header, list, matrix_name(matrix), variant->layouts[matrix]);
  for (int matrix = MATRIX_A; matrix <= MATRIX_B; ++matrix)
    add_layout(header, list, text_format(header->arena, "contiguous_%s", matrix_name(matrix)),
               variant->contiguous[matrix]);
  for (int side = 0; side < SIDE_COUNT; ++side)
    if (variant->sides[side])
      add_layout(header, list, side_name(side), &variant->sides[side]->layout);
}

static bool is_sign(const Variant *variant, const CallImmediate *immediate) {
  return text_equal(variant->intrinsic->params.items[immediate->param].role->kind, "sign");
}

static void add_expression(Arena *arena, json_t *list, const char *condition, const char *text) {
  json_t *json = json_push(list, json_object());
  json_put_text(json, "condition", condition);
  json_put_text(json, "expression",
                text_replace(arena, text_replace(arena, text, "${", ""), "}", ""));
}

// Clang refuses a template's parameter as a variadic argument, so each value gets a call of its
// own.
static void put_expressions(Arena *arena, json_t *json, const Variant *variant, bool is_variadic) {
  const VariantCall *call = variant->calls[CALL_FORM_HIP];
  json_t *list = json_put(json, "expressions", json_array());
  if (!is_variadic || !call->immediates.count) {
    add_expression(arena, list, NULL, call->expression);
    return;
  }
  const CallImmediate *last = &call->immediates.items[call->immediates.count - 1];
  const char *name = variant->intrinsic->params.items[last->param].name;
  VEC_FOR (value, &last->spellings)
    if (*value)
      add_expression(
          arena, list, text_format(arena, "%s == %s", name, *value),
          text_replace(arena, call->expression, text_format(arena, "${%s}", name), *value));
}

// The signs come first among the template's parameters, since the element types settle them.
static void put_call(Arena *arena, json_t *json, const Variant *variant, bool is_variadic) {
  const VariantCall *call = variant->calls[CALL_FORM_HIP];
  const Operand *params = variant->intrinsic->params.items;
  json_t *operands = json_put(json, "operands", json_array());
  VEC_FOR (operand, &call->operands)
    json_push(operands, json_pack("{so so}", "name", json_text(params[operand->param].name), "type",
                                  json_text(operand->type)));
  json_t *immediates = json_put(json, "immediates", json_array());
  for (int signs = 1; signs >= 0; --signs)
    VEC_FOR (immediate, &call->immediates)
      if (is_sign(variant, immediate) == signs)
        json_push(immediates,
                  json_pack("{so sI si}", "name", json_text(params[immediate->param].name),
                            "default", (json_int_t)immediate->default_value, "most",
                            (int)immediate->spellings.count - 1));
  json_put_text(json, "result", call->result);
  put_expressions(arena, json, variant, is_variadic);
}

static const json_t *add_struct(Header *header, const Variant *variant, TargetSet targets) {
  json_t *json = json_push(header->structs, json_object());
  json_put(json, "target_set", target_set_number(header, targets));
  json_put_text(json, "instruction", variant->instruction);
  json_put_int(json, "wave", variant->wave);
  json_put_int(json, "blocks", variant->intrinsic->shape->blocks);
  json_put_int(json, "k", variant->intrinsic->shape->k);
  put_call(header->arena, json, variant,
           model_builtin(header->model, variant->builtin)->prototype.variadic);
  put_layouts(header, json, variant);
  return json_put(json, "number", json_integer((json_int_t)json_array_size(header->structs) - 1));
}

static void add_candidate(Header *header, Candidate candidate, int scale_bits, const char *a,
                          const char *b) {
  const Variant *variant = candidate.variant;
  const Shape *shape = variant->intrinsic->shape;
  VEC_FOR (immediate, &variant->calls[CALL_FORM_HIP]->immediates)
    if (is_sign(variant, immediate)) {
      bool is_of_a = text_equal(variant->intrinsic->params.items[immediate->param].role->group,
                                matrix_name(MATRIX_A));
      VEC_PUSH(header->arena, &candidate.signs, *(is_of_a ? a : b) != 'u');
    }
  json_t *json =
      json_keep(header->arena,
                json_pack("{si si si sb si s[oooo]}", "m", shape->m, "n", shape->n, "k", shape->k,
                          "sparse", shape->sparse, "scale_bits", scale_bits, "elements",
                          json_text(a), json_text(b), json_text(variant->elements[MATRIX_C]->name),
                          json_text(variant->elements[MATRIX_D]->name)));
  MapEntry *entry = map_entry(header->arena, &header->choices_by_key,
                              slice_of(json_compact(header->arena, json)));
  if (!entry->value) {
    entry->value = arena_copy(header->arena, &(Choice){.json = json}, sizeof(Choice));
    VEC_PUSH(header->arena, &header->choices, entry->value);
  }
  VEC_PUSH(header->arena, &((Choice *)entry->value)->candidates, candidate);
}

// iu8 stands for i8 and u8.
static Strings particular_types(const ElementType *element) {
  return element->covers.count ? element->covers : (Strings){(const char **)&element->name, 1, 0};
}

static void add_variant(Header *header, const Variant *variant, int scale_bits) {
  if (!variant->intrinsic->shape || !variant->calls[CALL_FORM_HIP])
    return;
  Question question = {variant->intrinsic,
                       .builtin = model_builtin(header->model, variant->builtin)};
  Candidate candidate = {.variant = variant};
  VEC_FOR (chip, &variant->chips)
    if ((*chip)->in_llvm &&
        answer_permits(verdict_on(header->model, &question, (Target){*chip, variant->wave})))
      target_set_add(&candidate.targets, (Target){*chip, variant->wave});
  if (target_set_is_empty(candidate.targets))
    return;
  candidate.number = add_struct(header, variant, candidate.targets);
  Strings of_a = particular_types(variant->elements[MATRIX_A]),
          of_b = particular_types(variant->elements[MATRIX_B]);
  VEC_FOR (a, &of_a)
    VEC_FOR (b, &of_b)
      add_candidate(header, candidate, scale_bits, *a, *b);
}

// As amdgcn_select() chooses among variants of one shape.
static int compare_best_first(const void *left, const void *right) {
  const Candidate *one = left, *other = right;
  int blocks = one->variant->intrinsic->shape->blocks - other->variant->intrinsic->shape->blocks;
  int required = (int)one->variant->immediates.count - (int)other->variant->immediates.count;
  return blocks     ? blocks
         : required ? required
                    : (int)(json_integer_value(one->number) - json_integer_value(other->number));
}

static json_t *choice_json(Header *header, Choice *choice) {
  VEC_SORT(&choice->candidates, compare_best_first);
  json_t *list = json_put(choice->json, "candidates", json_array());
  TargetSet all = {0};
  VEC_FOR (candidate, &choice->candidates) {
    json_push(list, json_pack("{sO so so}", "struct", candidate->number, "target_set",
                              target_set_number(header, candidate->targets), "signs",
                              json_ints(&candidate->signs)));
    all = target_set_or(all, candidate->targets);
  }
  json_put(choice->json, "first", json_incref((json_t *)choice->candidates.items[0].number));
  json_put_text(choice->json, "where", target_set_text(header->arena, &header->model->chips, &all));
  return json_incref(choice->json);
}

static json_t *element_names(Arena *arena, const ElementTypes *elements) {
  Strings names = {0};
  VEC_FOR (element, elements) {
    Strings particular = particular_types(*element);
    VEC_FOR (name, &particular)
      strings_add_unique(arena, &names, *name);
  }
  return json_texts(&names);
}

bool emit_hip(Emission *emission) {
  Arena *arena = emission->arena;
  const Model *model = emission->model;
  if (!model->has_builtins)
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "the HIP header needs Clang's builtins, which the LLVM at %s lacks",
                      model->origin);
  json_t *scope = json_keep(arena, json_object());
  Header header = {model, arena, .target_sets.list = json_put(scope, "target_sets", json_array()),
                   .layouts.list = json_put(scope, "layouts", json_array()),
                   .structs = json_put(scope, "structs", json_array())};
  VEC_FOR (intrinsic, &emission->selected)
    VEC_FOR (variant, &(*intrinsic)->variants) {
      add_variant(&header, *variant, variant_scale_bits(*variant));
      if ((*variant)->unscaled)
        add_variant(&header, (*variant)->unscaled, 0);
    }
  json_t *choices = json_put(scope, "choices", json_array());
  VEC_FOR (choice, &header.choices)
    json_push(choices, choice_json(&header, *choice));
  json_put(scope, "element_names", element_names(arena, &model->elements));
  return emit_folder(emission, "hip", scope);
}
