// `--verify`: what LLVM's own programs say of a site.
#include "check/uses/use_check.h"

static void drop_unconfirmed(const Judge *judge) {
  Findings *findings = &judge->check->report->findings;
  size_t kept = judge->verification->first_finding;
  for (size_t i = kept; i < findings->count; ++i)
    if (findings->items[i].rule != use_rules.rules[RULE_UNCONFIRMED].name)
      findings->items[kept++] = findings->items[i];
  findings->count = kept;
}

static Reply ask(const Judge *judge, Target target) {
  Reply reply = verifier_reply(judge->check->verifier, judge->verification->use, target);
  if (!reply.kind && reply.words)
    judge->verification->obstacle = text_format(
        judge->arena, "; alone, it does not get past %s: %s", reply.program, reply.words);
  return reply;
}

static bool wrap(const Judge *judge) {
  Verification *verification = judge->verification;
  if (judge->check->verifier && !verification->has_fault && !verification->is_asked)
    verification->use = verifier_wrap(judge->check->verifier, judge->arena, judge->site);
  verification->is_asked = true;
  return verification->use;
}

bool verify_for_any_chip(const Judge *judge) {
  Reply reply = wrap(judge) ? ask(judge, (Target){0}) : (Reply){0};
  if (reply.kind != REPLY_REFUSED)
    return false;
  drop_unconfirmed(judge);
  report_fault(judge, reply.tool, RULE_REFUSED, NULL, "%s: %s refuses it: %s", judge->subject,
               reply.program, reply.words);
  return true;
}

// A value that means nothing is still worth its warning where LLVM takes it.
TargetAnswer verified_answer(const Judge *judge, const ChosenTarget *target, TargetAnswer answer) {
  bool is_sure = answer.refusal && !answer.doubt && !answer.is_ignored &&
                 target_shows_fault(target, answer.tool);
  if (!judge->verification->use || is_sure || target->kind == HINT_WITH_FEATURES ||
      site_guarding(judge->site, target->target).liveness == LIVE_NO)
    return answer;
  Reply reply = ask(judge, target->target);
  if (reply.kind == REPLY_REFUSED)
    return (TargetAnswer){text_format(judge->arena, "%s refuses it for %s: %s", reply.program,
                                      target_text(judge->arena, target->target), reply.words),
                          .tool = reply.tool, .is_verified = true};
  if (reply.kind == REPLY_NONE || (answer.refusal && !answer.doubt && !answer.is_ignored))
    return answer;
  return (TargetAnswer){answer.is_ignored ? answer.refusal : NULL, .is_ignored = answer.is_ignored,
                        .is_verified = true};
}

void verify_if_unasked(const Judge *judge) {
  if (!judge->verification->is_asked)
    verify_for_any_chip(judge);
}
