// rocdl-bindgen show
#include "cli/models/load.h"
#include "cli/models/lookup.h"
#include "cli/models/spelling.h"
#include "emit/card.h"
#include "emit/context.h"
#include "emit/descriptor_json.h"
#include "emit/sample.h"
#include "verdict/verdict.h"

typedef struct {
  const Intrinsic *intrinsic;
  Variants variants;
  Strings others; // The other intrinsics with the spelling.
} Choice;

// Of the intrinsics that share an instruction, the first that runs on the target.
static Choice choose(Arena *arena, const Model *model, const Intrinsics *found,
                     const char *spelling, Target target) {
  Choice choice = {.intrinsic = found->items[0]};
  VEC_FOR (intrinsic, found)
    if (!choice.variants.count) {
      choice.variants = spelling_variants(arena, model, *intrinsic, spelling, target);
      choice.intrinsic = choice.variants.count ? *intrinsic : choice.intrinsic;
    }
  VEC_FOR (intrinsic, found)
    if (*intrinsic != choice.intrinsic)
      VEC_PUSH(arena, &choice.others, (*intrinsic)->name);
  return choice;
}

static json_t *first_call(Arena *arena, const Model *model, const Choice *choice, Target target) {
  json_t *call = NULL;
  VEC_FOR (variant, &choice->variants)
    call = call ? call : sample_call(arena, model, choice->intrinsic, *variant, target);
  return call ? call : sample_call(arena, model, choice->intrinsic, NULL, target);
}

static json_t *rendered_call(Invocation *invocation, const char *template_name, json_t *call,
                             json_t *scope) {
  Buffer text = {.arena = invocation->arena};
  if (!json_is_object(scope))
    return json_null();
  json_t *names = json_copy(call);
  json_object_update(names, scope);
  return cli_render(invocation, template_name, names, &text) ? json_text(buffer_text(&text))
                                                             : json_null();
}

// The intrinsic as `dump` prints it, with what the card adds.
static json_t *as_json(Invocation *invocation, const Model *model, const Choice *choice,
                       const json_t *card, json_t *call) {
  json_t *json =
      context_located_intrinsic(context_create(invocation->arena, model), choice->intrinsic);
  json_put(json, "ops", json_incref(json_object_get(card, "ops")));
  json_put(json, "see_also", json_texts(&choice->others));
  if (descriptor_groups_taken(&model->descriptor, choice->intrinsic))
    json_put(json, "descriptor", descriptor_json(invocation->arena, &model->descriptor));
  json_t *calls = json_put(json, "calls", json_object());
  json_put(calls, "llvm", rendered_call(invocation, "show/llvm", call, call));
  json_put(calls, "mlir", rendered_call(invocation, "show/mlir", call, call));
  json_put(calls, "hip", rendered_call(invocation, "show/hip", call, json_object_get(call, "hip")));
  return json;
}

static ExitStatus run(Invocation *invocation) {
  Arena *arena = invocation->arena;
  const char *spelling = invocation->operands.items[0];
  const Model *model = cli_load_model(invocation, cli_llvm_name(invocation), LOAD_CALLS);
  Target target;
  if (!model || !cli_target_filter(invocation, model, &target))
    return EXIT_CANNOT_RUN;
  Intrinsics found = cli_find_intrinsics(invocation, model, spelling);
  if (!found.count)
    return EXIT_CANNOT_RUN;
  Choice choice = choose(arena, model, &found, spelling, target);
  Variants shown = intrinsic_variants_on(arena, choice.intrinsic, target);
  json_t *card = json_keep(arena, card_details(arena, model, choice.intrinsic, &shown));
  const Builtin *builtin = model_builtin(model, spelling);
  if (builtin) {
    Question question = question_of_builtin(arena, builtin);
    TargetSet targets = permitted_targets(model, &question);
    json_put_text(card, "chips",
                  target_set_is_empty(targets) ? NULL
                                               : target_set_text(arena, &model->chips, &targets));
  }
  json_put(card, "values", card_value_tables(arena, model, choice.intrinsic, target.chip));
  json_t *call = first_call(arena, model, &choice, target);
  if (text_equal(cli_value(invocation, "format"), "json"))
    return cli_report(invocation, NULL, as_json(invocation, model, &choice, card, call));
  Location place = {choice.intrinsic->location.file, choice.intrinsic->location.line, 0};
  json_put_text(card, "place", location_text(arena, place));
  json_put_text(card, "target", target.chip ? target.chip->name : NULL);
  json_put(card, "see_also", json_texts(&choice.others));
  json_put(card, "call", call ? json_incref(call) : json_null());
  return cli_report(invocation, "show/card", json_incref(card));
}

const Command command_show = {
    .name = "show",
    .summary = "Describe one intrinsic, with calls to paste",
    .operands = "NAME",
    .least_operands = 1,
    .most_operands = 1,
    .description =
        "Prints an intrinsic's operands, shape and variants by chip, and a call of it in "
        "LLVM IR, MLIR and HIP. NAME is any spelling: the intrinsic, a symbol, its enum, "
        "a builtin, a ROCDL op or an ISA mnemonic.",
    .example = "rocdl-bindgen show v_wmma_f32_16x16x16_f16 --target gfx1201",
    .options = (const Option[]){OPTION_LLVM,
                                {"target", 0, "GFX", NULL, "Only this chip's variants"},
                                {"wave", 0, "32|64", NULL, "Only this wave size's variants"},
                                {"format", 0, "FORMAT", "text|json", "How to print"},
                                OPTIONS_OF_PROJECT,
                                {0}},
    .run = run,
};
