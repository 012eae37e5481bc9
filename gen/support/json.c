#include "support/json.h"

// jansson is the judge of what is UTF-8.
static size_t character_size(const char *data, size_t available) {
  if ((unsigned char)*data < 0x80)
    return 1;
  for (size_t size = 2; size <= 4 && size <= available; ++size) {
    json_t *character = json_stringn(data, size);
    if (character) {
      json_decref(character);
      return size;
    }
  }
  return 0;
}

json_t *json_slice(Slice text) {
  json_t *value = json_stringn(text.data, text.size);
  if (value)
    return value;
  Buffer valid = {.arena = arena_create()};
  for (size_t at = 0; at < text.size;) {
    size_t size = character_size(text.data + at, text.size - at);
    if (size)
      buffer_append(&valid, text.data + at, size);
    else
      buffer_puts(&valid, "\xEF\xBF\xBD");
    at += size ? size : 1;
  }
  value = json_stringn(buffer_text(&valid), valid.size);
  arena_destroy(valid.arena);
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

void json_put_long(Arena *arena, LongLists *lists, json_t *object, const char *key, LongList list) {
  list.key = key;
  list.stand_in = json_put(object, key, json_array());
  VEC_PUSH(arena, lists, list);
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
