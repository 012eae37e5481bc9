#include "model/use.h"

bool span_is_empty(Span span) {
  return span.start == span.end;
}

Slice span_slice(Slice text, Span span) {
  return (Slice){text.data + span.start, span.end - span.start};
}

char *span_text(Arena *arena, Slice text, Span span) {
  return text_copy(arena, text.data + span.start, span.end - span.start);
}

bool span_is(Slice text, Span span, const char *word) {
  return slice_equal(span_slice(text, span), slice_of(word));
}

const UseAttribute *use_attribute(const Use *use, const char *name) {
  VEC_FOR (attribute, &use->attributes)
    if (text_equal(attribute->name, name))
      return attribute;
  return NULL;
}
