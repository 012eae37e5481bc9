#include "support/json.h"

#include "support/utf8.h"

// Copying every string through utf8_of() would triple the time of `generate`.
json_t *json_slice(Slice text) {
  json_t *value = json_stringn(text.data, text.size);
  if (value)
    return value;
  Arena *scratch = arena_create();
  text = utf8_of(scratch, text);
  value = json_stringn(text.data, text.size);
  arena_destroy(scratch);
  return value;
}

json_t *json_text(const char *text) {
  return text ? json_slice(slice_of(text)) : json_null();
}

json_t *json_texts(const Strings *strings) {
  json_t *array = json_array();
  VEC_FOR (text, strings)
    json_push(array, json_text(*text));
  return array;
}

json_t *json_ints(const Ints *numbers) {
  json_t *list = json_array();
  VEC_FOR (number, numbers)
    json_push(list, json_integer(*number));
  return list;
}

json_t *json_put(json_t *object, const char *key, json_t *value) {
  json_object_set_new_nocheck(object, key, value);
  return value;
}

json_t *json_push(json_t *array, json_t *value) {
  json_array_append_new(array, value);
  return value;
}

void json_put_text(json_t *object, const char *key, const char *text) {
  json_put(object, key, json_text(text));
}

void json_put_int(json_t *object, const char *key, int64_t value) {
  json_put(object, key, json_integer(value));
}

void json_put_bool(json_t *object, const char *key, bool value) {
  json_put(object, key, json_boolean(value));
}

static void release(void *value) {
  json_decref(value);
}

json_t *json_keep(Arena *arena, json_t *value) {
  arena_adopt_memory(arena, value, release);
  return value;
}

static int append_dumped(const char *text, size_t size, void *buffer) {
  buffer_append(buffer, text, size);
  return 0;
}

const char *json_compact(Arena *arena, const json_t *value) {
  Buffer text = {.arena = arena};
  json_dump_callback(value, append_dumped, &text,
                     JSON_COMPACT | JSON_ENSURE_ASCII | JSON_ENCODE_ANY);
  return buffer_text(&text);
}
