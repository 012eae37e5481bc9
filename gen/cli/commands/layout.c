// rocdl-bindgen layout
#include "cli/models/load.h"
#include "cli/models/lookup.h"
#include "cli/models/spelling.h"
#include "emit/card.h"
#include "emit/picture.h"
#include "emit/transpose_card.h"
#include "verdict/verdict.h"

static void explain_absence(Invocation *invocation, const Model *model, const Intrinsic *intrinsic,
                            Target target) {
  Arena *arena = invocation->arena;
  Diagnostics *diagnostics = invocation->diagnostics;
  if (!intrinsic->shape) {
    diag_error(
        diagnostics, NO_LOCATION,
        "%s has no layout: it has no matrix shape, and is no transposing load that we know on %s",
        intrinsic->name, target_text(arena, target));
  } else if (!intrinsic->variants.count ||
             verdict_on(model, &(Question){.intrinsic = intrinsic}, target).verdict !=
                 VERDICT_UNAVAILABLE) {
    diag_error(diagnostics, NO_LOCATION, "the layout of %s on %s is unknown", intrinsic->name,
               target_text(arena, target));
  } else {
    TargetSet targets = permitted_targets(model, &(Question){.intrinsic = intrinsic});
    diag_error(diagnostics, NO_LOCATION, "%s does not run on %s", invocation->operands.items[0],
               target_text(arena, target));
    diag_note(diagnostics, NO_LOCATION, "%s runs on %s", intrinsic->name,
              target_set_text(arena, &model->chips, &targets));
  }
}

static const Variant *find_variant(Invocation *invocation, const Model *model,
                                   const Intrinsics *found, Target target) {
  const char *spelling = invocation->operands.items[0];
  VEC_FOR (intrinsic, found) {
    Variants variants = spelling_variants(invocation->arena, model, *intrinsic, spelling, target);
    if (!variants.count || !(*intrinsic)->shape)
      continue;
    for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
      if (variants.items[0]->layouts[matrix])
        return variants.items[0];
    diag_error(invocation->diagnostics, NO_LOCATION,
               "the layout of %s on %s is unknown: we have no published source for it",
               variants.items[0]->instruction, target_text(invocation->arena, target));
    return NULL;
  }
  if (found->count)
    explain_absence(invocation, model, found->items[0], target);
  return NULL;
}

static ExitStatus report(Invocation *invocation, const char *subject, Target target, json_t *json) {
  const char *format = cli_value(invocation, "format");
  json_put_text(json, "target",
                text_equal(format, "json") ? target.chip->name
                                           : target_text(invocation->arena, target));
  json_put_int(json, "wave", target.wave);
  return cli_report(invocation, text_format(invocation->arena, "show/%s-%s", subject, format),
                    json);
}

static ExitStatus report_transpose(Invocation *invocation, const Model *model,
                                   const Transpose *transpose, Target target) {
  const char *format = cli_value(invocation, "format");
  if (text_equal(format, "svg") || cli_value(invocation, "block"))
    return cli_usage_error(invocation, "a transposing load has no picture and no blocks");
  return report(
      invocation, "transpose", target,
      transpose_card(invocation->arena, model, transpose, target, text_equal(format, "text")));
}

static ExitStatus run(Invocation *invocation) {
  Arena *arena = invocation->arena;
  const Model *model = cli_load_model(invocation, cli_llvm_name(invocation), LOAD_INSTRUCTIONS);
  Targets targets;
  if (!model || !cli_targets(invocation, model, &targets))
    return EXIT_CANNOT_RUN;
  if (targets.count != 1)
    return cli_usage_error(invocation, "a layout depends on the chip: name one with --target%s",
                           targets.count ? ", and only one" : "");
  Target target = targets.items[0];
  Intrinsics found = cli_find_intrinsics(invocation, model, invocation->operands.items[0]);
  VEC_FOR (intrinsic, &found) {
    const Transpose *transpose = transpose_find(&model->transposes, *intrinsic, target);
    if (transpose)
      return report_transpose(invocation, model, transpose, target);
  }
  const Variant *variant = find_variant(invocation, model, &found, target);
  if (!variant)
    return EXIT_CANNOT_RUN;
  int blocks = variant->intrinsic->shape->blocks;
  const char *block_text = cli_value(invocation, "block");
  int64_t block = 0;
  if (block_text && (!text_to_int(block_text, &block) || block < 0 || block >= blocks))
    return cli_usage_error(invocation, "--block takes 0 to %d here, not '%s'", blocks - 1,
                           block_text);

  bool as_json = text_equal(cli_value(invocation, "format"), "json");
  json_t *json = as_json ? picture_lanes(variant) : picture_of_block(arena, variant, (int)block);
  json_put_text(json, "instruction", variant->instruction);
  int cycles = variant_cycles(variant, target.chip);
  json_put(json, "cycles", cycles ? json_integer(cycles) : json_null());
  return report(invocation, "layout", target, json);
}

const Command command_layout = {
    .name = "layout",
    .summary = "Show which lane holds each matrix element",
    .operands = "NAME",
    .least_operands = 1,
    .most_operands = 1,
    .description =
        "Prints which lane, and which of its elements, holds each element of A, B and D, "
        "of the scales and of the sparsity index, with no modifier set. For a transposing load it "
        "prints what each lane gets, and which operands that fits. NAME is any spelling that "
        "`show` takes.",
    .example = "rocdl-bindgen layout mfma.f32.16x16x16f16 --target mi300x --format svg > mfma.svg",
    .options = (const Option[]){OPTION_LLVM,
                                {"target", 0, "GFX", NULL, "The chip"},
                                OPTION_WAVE,
                                {"block", 0, "N", NULL, "Which block to draw (default: 0)"},
                                {"format", 0, "FORMAT", "text|json|svg", "How to print"},
                                OPTIONS_OF_PROJECT,
                                {0}},
    .run = run,
};
