#include "support/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

void buffer_grow(Buffer *buffer, size_t needed) {
  size_t capacity = buffer->capacity ? buffer->capacity * 2 : 32;
  if (capacity < needed)
    capacity = needed;
  buffer->data = arena_grow(buffer->arena, buffer->data, buffer->capacity, capacity);
  buffer->capacity = capacity;
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  char first_try[256];
  size_t size = (size_t)vsnprintf(first_try, sizeof first_try, format, arguments);
  if (size < sizeof first_try) {
    buffer_append(buffer, first_try, size);
  } else {
    vsnprintf(buffer_reserve(buffer, size), size + 1, format, again);
    buffer->size += size;
  }
  va_end(again);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(buffer, format, arguments);
  va_end(arguments);
}

void buffer_truncate(Buffer *buffer, size_t size) {
  if (size < buffer->size) {
    buffer->size = size;
    buffer->data[size] = '\0';
  }
}

const char *buffer_text(const Buffer *buffer) {
  return buffer->data ? buffer->data : "";
}

Slice buffer_slice(const Buffer *buffer) {
  return (Slice){buffer_text(buffer), buffer->size};
}

bool slice_starts_with(Slice text, const char *prefix) {
  size_t size = strlen(prefix);
  return text.size >= size && memcmp(text.data, prefix, size) == 0;
}

bool slice_ends_with(Slice text, const char *suffix) {
  size_t size = strlen(suffix);
  return text.size >= size && memcmp(text.data + text.size - size, suffix, size) == 0;
}

bool slice_contains(Slice text, const char *part) {
  return memmem(text.data, text.size, part, strlen(part));
}

const char *slice_find_last(Slice text, char character) {
  for (size_t i = text.size; i--;)
    if (text.data[i] == character)
      return text.data + i;
  return NULL;
}

bool slice_equal(Slice left, Slice right) {
  return left.size == right.size && (!left.size || memcmp(left.data, right.data, left.size) == 0);
}

Slice slice_without_bom(Slice text) {
  if (text.size >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0)
    return (Slice){text.data + 3, text.size - 3};
  return text;
}

char *text_copy(Arena *arena, const char *data, size_t size) {
  char *copy = arena_alloc(arena, size + 1);
  return size ? memcpy(copy, data, size) : copy;
}

char *text_format(Arena *arena, const char *format, ...) {
  Buffer buffer = {.arena = arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&buffer, format, arguments);
  va_end(arguments);
  return buffer.data;
}

char *text_replace(Arena *arena, const char *text, const char *from, const char *to) {
  Buffer buffer = {.arena = arena};
  size_t from_size = strlen(from);
  for (const char *found; from_size && (found = strstr(text, from)); text = found + from_size) {
    buffer_append(&buffer, text, (size_t)(found - text));
    buffer_puts(&buffer, to);
  }
  buffer_puts(&buffer, text);
  return buffer.data;
}

static char *map_characters(Arena *arena, const char *text, int (*map)(int)) {
  char *copy = text_copy(arena, text, strlen(text));
  for (char *at = copy; *at; ++at)
    *at = (char)map((unsigned char)*at);
  return copy;
}

char *text_lower(Arena *arena, const char *text) {
  return map_characters(arena, text, tolower);
}

char *text_upper(Arena *arena, const char *text) {
  return map_characters(arena, text, toupper);
}

bool text_ends_with(const char *text, const char *suffix) {
  size_t size = strlen(text);
  size_t suffix_size = strlen(suffix);
  return size >= suffix_size && strcmp(text + size - suffix_size, suffix) == 0;
}

bool text_contains_any_case(const char *text, const char *part) {
  for (size_t size = strlen(part); strncasecmp(text, part, size) != 0; ++text)
    if (!*text)
      return false;
  return true;
}

const char *text_find_or_end(const char *text, char character) {
  const char *found = strchr(text, character);
  return found ? found : text + strlen(text);
}

const char *text_after(const char *text, const char *prefix) {
  return text_starts_with(text, prefix) ? text + strlen(prefix) : NULL;
}

char *text_cut(char *text, const char *separator) {
  char *found = strstr(text, separator);
  if (found)
    *found = '\0';
  return found ? found + strlen(separator) : NULL;
}

bool text_is_identifier(const char *text) {
  for (const char *at = text; *at; ++at)
    if (!isalnum((unsigned char)*at) && *at != '_')
      return false;
  return *text && !isdigit((unsigned char)*text);
}

bool text_to_int(const char *text, int64_t *value) {
  const char *digits = text + (*text == '-' || *text == '+');
  if (!isdigit((unsigned char)*digits))
    return false;
  char *end;
  errno = 0;
  *value = strtoll(text, &end, text_starts_with(digits, "0x") ? 16 : 10);
  return errno == 0 && *end == '\0';
}

Strings text_split(Arena *arena, const char *text, char separator) {
  Strings parts = {0};
  while (*text) {
    const char *next = text_find_or_end(text, separator);
    const char *end = next;
    while (text < end && isspace((unsigned char)*text))
      ++text;
    while (text < end && isspace((unsigned char)end[-1]))
      --end;
    if (text < end)
      VEC_PUSH(arena, &parts, text_copy(arena, text, (size_t)(end - text)));
    text = next + (*next != '\0');
  }
  return parts;
}

const char *strings_join(Arena *arena, const Strings *strings, const char *separator) {
  Buffer buffer = {.arena = arena};
  for (size_t i = 0; i < strings->count; ++i) {
    if (i)
      buffer_puts(&buffer, separator);
    buffer_puts(&buffer, strings->items[i]);
  }
  return buffer_text(&buffer);
}

bool strings_contain(const Strings *strings, const char *text) {
  VEC_FOR (item, strings)
    if (text_equal(*item, text))
      return true;
  return false;
}

void strings_add_unique(Arena *arena, Strings *strings, const char *text) {
  if (!strings_contain(strings, text))
    VEC_PUSH(arena, strings, text);
}

static int compare_strings(const void *left, const void *right) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void strings_sort(Strings *strings) {
  VEC_SORT(strings, compare_strings);
}

bool strings_equal(const Strings *left, const Strings *right) {
  if (left->count != right->count)
    return false;
  for (size_t i = 0; i < left->count; ++i)
    if (!text_equal(left->items[i], right->items[i]))
      return false;
  return true;
}

char *text_single_spaced(Arena *arena, const char *text) {
  static const char blanks[] = " \t\r\n";
  char *spaced = arena_alloc(arena, strlen(text) + 1), *end = spaced;
  while (*(text += strspn(text, blanks))) {
    size_t size = strcspn(text, blanks);
    if (end != spaced)
      *end++ = ' ';
    memcpy(end, text, size);
    end += size;
    text += size;
  }
  return spaced;
}
