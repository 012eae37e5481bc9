// Macros that Clang no longer predefines.
#include "check/uses/use_check.h"

void judge_macro(const Judge *judge) {
  const Site *site = judge->site;
  Liveness liveness = kept_anywhere(judge);
  if (liveness == LIVE_NO)
    return;
  const char *message = text_format(judge->arena, "Clang no longer predefines %s", site->name);
  // In code it is an undeclared name, unless it is in a macro that is never used.
  if (site->form == FORM_NAME && site->reach == REACH_CERTAIN)
    report_live_site(
        judge, RULE_UNKNOWN_NAME, liveness, NULL,
        text_format(judge->arena, "%s; if your build defines it, pass it with -D", message));
  else
    report_live_site(
        judge, RULE_DROPPED_MACRO, liveness, NULL,
        site->form == FORM_CONDITION
            ? text_format(judge->arena, "%s, so this condition treats it as 0", message)
            : message);
}
