// Whether a fault is an error: some compilation must keep the code, and get to the tool that sees
// it.
#include "check/uses/use_check.h"

Liveness kept_anywhere(const Judge *judge) {
  if (judge->site->pattern || judge->site->file->language != LANGUAGE_C)
    return LIVE_YES;
  Targets targets = {0};
  VEC_FOR (each, &judge->site->targets)
    VEC_PUSH(judge->arena, &targets, each->target);
  if (!targets.count)
    VEC_FOR (chip, &judge->model->chips)
      VEC_FOR (wave, &(*chip)->waves)
        if ((*chip)->in_llvm)
          VEC_PUSH(judge->arena, &targets, (Target){*chip, *wave});
  Liveness most = LIVE_NO;
  for (size_t i = 0; i < targets.count && most != LIVE_YES; ++i) {
    Liveness liveness = site_guarding(judge->site, targets.items[i]).liveness;
    most = liveness > most ? liveness : most;
  }
  return most;
}

bool target_shows_fault(const ChosenTarget *target, Tool tool) {
  return target->kind != HINT_WITH_FEATURES && run_reaches(target->last_tool, tool);
}

static bool some_run_shows_fault(const Site *site, Tool tool) {
  // A FileCheck line cannot match what no parser reads, nor a call that LLVM's verifier refuses.
  if (site->pattern && run_reaches(site->dialect ? TOOL_PARSER : TOOL_VERIFIER, tool))
    return true;
  // LLVM looks at an intrinsic where it is called.
  return !site->statement->is_unused && run_reaches(site->last_tool, tool);
}

Liveness fault_liveness(const Judge *judge, const ChosenTarget *target, Tool tool) {
  const Site *site = judge->site;
  Liveness kept = target ? site_guarding(site, target->target).liveness : kept_anywhere(judge);
  bool is_shown = target ? target_shows_fault(target, tool) && site->reach == REACH_CERTAIN
                         : some_run_shows_fault(site, tool);
  return kept == LIVE_YES && !is_shown ? LIVE_MAYBE : kept;
}
