// What the calls of intrinsics and of builtins share: a list with an item for each slot.
#ifndef MIGRATE_WRITE_CALL_LIST_H
#define MIGRATE_WRITE_CALL_LIST_H

#include "migrate/apply.h"

// Whether the site's call is in the old form. Refuses one that is in neither.
bool is_old_call(Editor *editor);
// Refuses a value that must now be a constant and is not seen to be one.
void require_constant(Editor *editor, const Move *move);
// Removes the items that no slot keeps, and adds the `added` text of each slot that has no source.
// `start` is where an empty list takes its first.
void edit_list(Editor *editor, const Spans *items, size_t start, const char **added);
// The same for the site's arguments.
void edit_arguments(Editor *editor, const char **added);

#endif
