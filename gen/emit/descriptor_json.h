// The tensor descriptor, for `dump`, `show` and the C tables.
#ifndef EMIT_DESCRIPTOR_JSON_H
#define EMIT_DESCRIPTOR_JSON_H

#include "model/descriptor.h"
#include "support/json.h"

json_t *descriptor_json(Arena *arena, const Descriptor *descriptor);
// What a user fills in: each `name`, with a `length` if it is an array.
json_t *descriptor_members(const Descriptor *descriptor);
// A table of the fields in the first groups, in lines of text.
json_t *descriptor_lines(Arena *arena, const Descriptor *descriptor, int group_count);

#endif
