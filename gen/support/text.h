// Strings: building, comparing and splitting. Bytes only, so that no locale changes a result.
#ifndef SUPPORT_TEXT_H
#define SUPPORT_TEXT_H

#include "support/vec.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// Bytes with a length, which may hold NULs.
typedef struct {
  const char *data;
  size_t size;
} Slice;

// A growing string. Start one with `Buffer buffer = {.arena = arena}`.
typedef struct {
  Arena *arena;
  char *data;
  size_t size, capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t needed);

// Makes room for `size` more bytes and the terminator.
static inline char *buffer_reserve(Buffer *buffer, size_t size) {
  if (buffer->size + size >= buffer->capacity)
    buffer_grow(buffer, buffer->size + size + 1);
  return buffer->data + buffer->size;
}

static inline void buffer_append(Buffer *buffer, const char *data, size_t size) {
  char *end = buffer_reserve(buffer, size);
  end[size] = '\0';
  buffer->size += size;
  if (size)
    memcpy(end, data, size);
}

static inline void buffer_puts(Buffer *buffer, const char *text) {
  buffer_append(buffer, text, strlen(text));
}

static inline void buffer_putc(Buffer *buffer, char character) {
  buffer_append(buffer, &character, 1);
}

void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments);
void buffer_truncate(Buffer *buffer, size_t size);
// The text so far, NUL-terminated and never null.
const char *buffer_text(const Buffer *buffer);
Slice buffer_slice(const Buffer *buffer);

static inline Slice slice_of(const char *text) {
  return (Slice){text, strlen(text)};
}

bool slice_equal(Slice left, Slice right);
bool slice_starts_with(Slice text, const char *prefix);
bool slice_ends_with(Slice text, const char *suffix);
bool slice_contains(Slice text, const char *part);
// The last place of the character, or null.
const char *slice_find_last(Slice text, char character);
Slice slice_without_bom(Slice text);

char *text_copy(Arena *arena, const char *data, size_t size);
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *text_replace(Arena *arena, const char *text, const char *from, const char *to);
// With each run of blanks made one space, and none at the ends.
char *text_single_spaced(Arena *arena, const char *text);
char *text_lower(Arena *arena, const char *text);
char *text_upper(Arena *arena, const char *text);

// As strcmp(), but a null string sorts as an empty one.
static inline int text_compare(const char *left, const char *right) {
  return left == right ? 0 : strcmp(left ? left : "", right ? right : "");
}

// A null string equals only another null string.
static inline bool text_equal(const char *left, const char *right) {
  return left == right || (left && right && *left == *right && strcmp(left, right) == 0);
}

static inline bool text_starts_with(const char *text, const char *prefix) {
  return !*prefix || (*text == *prefix && strncmp(text, prefix, strlen(prefix)) == 0);
}

bool text_ends_with(const char *text, const char *suffix);
bool text_contains_any_case(const char *text, const char *part);
// The first place of the character, or else the end of the text.
const char *text_find_or_end(const char *text, char character);
// What follows the prefix, or null when the text does not start with it.
const char *text_after(const char *text, const char *prefix);
// Ends the text at the separator, and returns what followed it; null when there is none.
char *text_cut(char *text, const char *separator);
// Letters, digits and underscores, with no digit first.
bool text_is_identifier(const char *text);
// Reads a whole decimal or 0x integer.
bool text_to_int(const char *text, int64_t *value);
// Splits at the separator, trims blanks and drops empty parts.
Strings text_split(Arena *arena, const char *text, char separator);

const char *strings_join(Arena *arena, const Strings *strings, const char *separator);
bool strings_contain(const Strings *strings, const char *text);
void strings_add_unique(Arena *arena, Strings *strings, const char *text);
void strings_sort(Strings *strings);
bool strings_equal(const Strings *left, const Strings *right);

#endif
