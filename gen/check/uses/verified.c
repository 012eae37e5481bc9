// `--verify`: what LLVM's own programs say of a site.
#include "check/uses/use_check.h"

// The programs have settled what the default level only suspected, or on a null target all of it.
static void drop_unconfirmed(const Judge *judge, size_t first, const char *target) {
  Findings *findings = &judge->check->report->findings;
  size_t kept = first;
  for (size_t i = first; i < findings->count; ++i)
    if (findings->items[i].rule != use_rules.rules[RULE_UNCONFIRMED].name ||
        (target && !text_equal(findings->items[i].detail, target)))
      findings->items[kept++] = findings->items[i];
  findings->count = kept;
}

static Reply ask(const Judge *judge, WrappedUse *use, Target target) {
  Reply reply = verifier_reply(judge->check->verifier, use, target);
  if (!reply.kind && reply.words)
    judge->outcome->why = text_format(judge->arena, "; %s does not get to it alone: %s", reply.program, reply.words);
  return reply;
}

// Returns whether every target has a verdict.
static bool verify_targets(const Judge *judge, WrappedUse *use, size_t first_finding) {
  const Site *site = judge->site;
  bool has_verdicts = site->targets.count, is_settled = false;
  const ChosenTarget *refused = NULL;
  const char *refusal = NULL;
  VEC_FOR (each, &site->targets) {
    const char *where = target_text(judge->arena, each->target);
    if (strings_contain(&judge->outcome->faulty_targets, where) ||
        site_guarding(site, each->target).liveness == LIVE_NO)
      continue;
    bool is_asked = each->kind != HINT_READ || site->kind == SITE_BUILTIN;
    Reply reply = is_asked ? ask(judge, use, each->target) : (Reply){0};
    has_verdicts &= reply.kind != REPLY_NONE;
    is_settled |= reply.kind != REPLY_REFUSED || each->kind == HINT_COMPILED;
    if (reply.kind)
      drop_unconfirmed(judge, first_finding, where);
    if (reply.kind != REPLY_REFUSED)
      continue;
    const char *text = text_format(judge->arena, "%s refuses it for %s: %s", reply.program, where, reply.words);
    if (each->kind == HINT_COMPILED)
      report_for_target(judge, each, text);
    else if (!refused)
      refused = each, refusal = text;
  }
  if (refused && !is_settled)
    report_for_target(judge, refused, refusal);
  return has_verdicts;
}

void verify_site(const Judge *judge, size_t first_finding) {
  Verifier *verifier = judge->check->verifier;
  Outcome *outcome = judge->outcome;
  WrappedUse *use = outcome->has_fault ? NULL : verifier_wrap(verifier, judge->arena, judge->site);
  if (!use)
    return;
  Reply reply = ask(judge, use, (Target){0});
  if (reply.kind == REPLY_REFUSED) {
    drop_unconfirmed(judge, first_finding, NULL);
    report_site(judge, RULE_REFUSED, NULL, "%s: %s refuses it: %s", judge->subject, reply.program, reply.words);
  }
  if (reply.kind == REPLY_REFUSED || verify_targets(judge, use, first_finding))
    count_call(judge, UNJUDGED_COUNT);
}
