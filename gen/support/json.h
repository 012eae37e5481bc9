// Short ways to build jansson values. Every setter takes over the reference to its value.
#ifndef SUPPORT_JSON_H
#define SUPPORT_JSON_H

#include "support/text.h"

#include <jansson.h>

// Null gives JSON null. Bytes that are not UTF-8 become U+FFFD, since JSON cannot hold them.
json_t *json_text(const char *text);
json_t *json_slice(Slice text);
json_t *json_texts(const Strings *strings);
json_t *json_ints(const Ints *numbers);

// Returns `value`, so that a new array or object can be filled next.
json_t *json_put(json_t *object, const char *key, json_t *value);
json_t *json_push(json_t *array, json_t *value);
void json_put_text(json_t *object, const char *key, const char *text);
void json_put_int(json_t *object, const char *key, int64_t value);
void json_put_bool(json_t *object, const char *key, bool value);

// Keeps the value until the arena is destroyed.
json_t *json_keep(Arena *arena, json_t *value);

// On one line, in ASCII.
const char *json_compact(Arena *arena, const json_t *value);

#endif
