#include "cli/models/lookup.h"

#include "cli/models/spelling.h"

#include <string.h>

int cli_wave(Invocation *invocation) {
  const char *text = cli_value(invocation, "wave");
  if (!text)
    return 0;
  if (text_equal(text, "32") || text_equal(text, "64"))
    return text_equal(text, "32") ? 32 : 64;
  cli_usage_error(invocation, "--wave takes 32 or 64, not '%s'", text);
  return -1;
}

static bool parse_target(Invocation *invocation, const Model *model, const char *text, int wave,
                         Target *target) {
  const char *fault = target_parse(invocation->arena, &model->chips, text, wave, target);
  return !fault ||
         DIAG_ERROR(invocation->diagnostics, cli_location(invocation, "target"), "%s", fault);
}

bool cli_targets(Invocation *invocation, const Model *model, Targets *targets) {
  int wave = cli_wave(invocation);
  Strings names = cli_list(invocation, "target");
  *targets = (Targets){0};
  VEC_FOR (name, &names) {
    Target target;
    if (wave < 0 || !parse_target(invocation, model, *name, 0, &target))
      return false;
    bool applies = wave && (names.count == 1 || chip_has_wave(target.chip, wave));
    if (applies && !parse_target(invocation, model, *name, wave, &target))
      return false;
    VEC_PUSH(invocation->arena, targets, target);
  }
  return wave >= 0;
}

bool cli_target_filter(Invocation *invocation, const Model *model, Target *target) {
  int wave = cli_flag(invocation, "wave") ? cli_wave(invocation) : 0;
  *target = (Target){.wave = wave};
  if (wave < 0 || !cli_flag(invocation, "target"))
    return wave >= 0;
  const char *text = cli_value(invocation, "target");
  if (!parse_target(invocation, model, text, wave, target))
    return false;
  if (!text_contains_any_case(text, WAVE_FEATURE))
    target->wave = wave;
  return true;
}

Intrinsics cli_find_intrinsics(Invocation *invocation, const Model *model, const char *spelling) {
  Intrinsics found = spelling_find(invocation->arena, model, spelling);
  if (found.count)
    return found;
  if (model_builtin(model, spelling) || model_op(model, spelling)) {
    diag_error(invocation->diagnostics, NO_LOCATION,
               "%s exists in %s, but does not map to a single intrinsic", spelling, model->origin);
    return found;
  }
  diag_error(invocation->diagnostics, NO_LOCATION, "%s has no intrinsic called '%s'", model->origin,
             spelling);
  Strings nearest = spelling_suggestions(invocation->arena, model, spelling);
  VEC_FOR (name, &nearest)
    diag_note(invocation->diagnostics, NO_LOCATION, "did you mean '%s'?", *name);
  return found;
}
