// A variant's calls, as `dump` prints them and templates see them.
#ifndef EMIT_CALL_JSON_H
#define EMIT_CALL_JSON_H

#include "model/variant.h"
#include "support/json.h"

// JSON's null for a null call.
json_t *call_json(const Variant *variant, const VariantCall *call);
// By the name of the form.
json_t *calls_json(const Variant *variant);

// The call's `text` or `expression`, with each hole filled by its own name after the `sigil`, and
// each immediate by its default.
const char *call_example(Arena *arena, const Variant *variant, const VariantCall *call,
                         const char *text, const char *sigil);

#endif
