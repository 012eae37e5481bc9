#include "support/decimal.h"

Slice decimal_text(Decimal *room, int64_t value) {
  char *end = room->digits + sizeof room->digits - 1, *start = end;
  uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
  *end = '\0';
  do
    *--start = (char)('0' + (rest % 10));
  while (rest /= 10);
  if (value < 0)
    *--start = '-';
  return (Slice){start, (size_t)(end - start)};
}

void buffer_put_decimal(Buffer *buffer, int64_t value) {
  Decimal room;
  Slice text = decimal_text(&room, value);
  buffer_append(buffer, text.data, text.size);
}
