// A part of a file, and what is known of the value that it spells.
#ifndef SYNTAX_SPAN_H
#define SYNTAX_SPAN_H

#include "support/text.h"

// Byte offsets into the file as it is on disk, BOM and carriage returns included. An absent part
// has an empty span.
typedef struct {
  size_t start, end;
} Span;

typedef VEC(Span) Spans;

typedef enum {
  VALUE_UNKNOWN,
  VALUE_RUN_TIME,
  VALUE_INTEGER,
  VALUE_OTHER_CONSTANT, // A float, a string, an aggregate, null, undef or poison.
} ValueKind;

typedef struct {
  ValueKind kind;
  int64_t integer; // True is 1.
} KnownValue;

typedef VEC(KnownValue) KnownValues;

static inline bool span_is_empty(Span span) {
  return span.start == span.end;
}

static inline Slice span_slice(Slice text, Span span) {
  return (Slice){text.data + span.start, span.end - span.start};
}

static inline char *span_text(Arena *arena, Slice text, Span span) {
  return text_copy(arena, text.data + span.start, span.end - span.start);
}

static inline bool span_is(Slice text, Span span, const char *word) {
  return slice_equal(span_slice(text, span), slice_of(word));
}

// Of spans in order, the index of the first that ends at the offset or later; else their number.
static inline size_t spans_first_reaching(const Spans *spans, size_t offset) {
  size_t low = 0;
  for (size_t high = spans->count; low < high;) {
    size_t middle = low + ((high - low) / 2);
    if (spans->items[middle].end < offset)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

#endif
