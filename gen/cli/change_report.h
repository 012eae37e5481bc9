// Changes and their sites as JSON, for scripts and for the templates of `diff` and `bump`.
#ifndef CLI_CHANGE_REPORT_H
#define CLI_CHANGE_REPORT_H

#include "diff/compare.h"
#include "support/json.h"

typedef VEC(const Hit *) HitList;

// The public form: one entry for each change. `fixes` says that the edits were asked for.
json_t *changes_json(const Comparison *comparison, bool fixes, LongLists *lists);

// By reason, then by place.
int site_compare(const Hit *left, const Hit *right);

// The sites in this state. Each counts once, however many changes hit it.
LongList distinct_sites(const Comparison *comparison, HitState state);
size_t count_distinct_sites(const Comparison *comparison, HitState state);

// With `fixes`, it is marked as fixed if it can be.
json_t *site_json(const Hit *site, bool fixes);

#endif
