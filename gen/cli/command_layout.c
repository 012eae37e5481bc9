// rocdl-bindgen layout
#include "cli/load.h"
#include "cli/lookup.h"
#include "cli/spelling.h"
#include "emit/card.h"
#include "emit/picture.h"
#include "model/availability.h"

static void explain_absence(Invocation *invocation, const Model *model, const Intrinsic *intrinsic,
                            Target target) {
  Arena *arena = invocation->arena;
  Diagnostics *diagnostics = invocation->diagnostics;
  if (!intrinsic->shape) {
    diag_error(diagnostics, NO_LOCATION, "%s has no layout: it has no matrix shape",
               intrinsic->name);
  } else if (!intrinsic->variants.count || target.chip->variants_unknown) {
    diag_error(diagnostics, NO_LOCATION, "the layout of %s on %s is unknown", intrinsic->name,
               target_text(arena, target));
  } else {
    Targets targets = card_targets(arena, model, intrinsic);
    diag_error(diagnostics, NO_LOCATION, "%s does not run on %s", invocation->operands.items[0],
               target_text(arena, target));
    diag_note(diagnostics, NO_LOCATION, "%s runs on %s", intrinsic->name,
              targets_text(arena, &model->chips, &targets));
  }
}

static const Variant *find_variant(Invocation *invocation, const Model *model, Target target) {
  const char *spelling = invocation->operands.items[0];
  Intrinsics found = cli_find_intrinsics(invocation, model, spelling);
  VEC_FOR (intrinsic, &found) {
    Variants variants = spelling_variants(invocation->arena, *intrinsic, spelling, target);
    if (!variants.count || !(*intrinsic)->shape)
      continue;
    if (variants.items[0]->layouts[MATRIX_A])
      return variants.items[0];
    diag_error(invocation->diagnostics, NO_LOCATION,
               "the layout of %s on %s is unknown: we have no published source for it",
               variants.items[0]->instruction, target_text(invocation->arena, target));
    return NULL;
  }
  if (found.count)
    explain_absence(invocation, model, found.items[0], target);
  return NULL;
}

static ExitStatus run(Invocation *invocation) {
  Arena *arena = invocation->arena;
  const Model *model = cli_load_model(invocation, cli_llvm_name(invocation), LOAD_ALL);
  Targets targets;
  if (!model || !cli_targets(invocation, model, &targets))
    return EXIT_CANNOT_RUN;
  if (targets.count != 1)
    return cli_usage_error(invocation, "a layout depends on the chip: name one with --target%s",
                           targets.count ? ", and only one" : "");
  Target target = targets.items[0];
  const Variant *variant = find_variant(invocation, model, target);
  if (!variant)
    return EXIT_CANNOT_RUN;
  int blocks = variant->intrinsic->shape->blocks;
  const char *block_text = cli_value(invocation, "block");
  int64_t block = 0;
  if (block_text && (!text_to_int(block_text, &block) || block < 0 || block >= blocks))
    return cli_usage_error(invocation, "--block takes 0 to %d here, not '%s'", blocks - 1,
                           block_text);

  const char *format = cli_value(invocation, "format");
  bool as_json = text_equal(format, "json");
  json_t *json = as_json ? picture_lanes(variant) : picture_of_block(arena, variant, (int)block);
  json_put_text(json, "instruction", variant->instruction);
  json_put_text(json, "target", as_json ? target.chip->name : target_text(arena, target));
  json_put_int(json, "wave", target.wave);
  return cli_report(invocation, text_format(arena, "show/layout-%s", format), json);
}

const Command command_layout = {
    .name = "layout",
    .summary = "Show which lane holds each matrix element",
    .operands = "NAME",
    .least_operands = 1,
    .most_operands = 1,
    .description =
        "Prints which lane, and which of its elements, holds each element of A, B and D, "
        "with no modifier set. NAME is any spelling that `show` takes.",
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
