// Integers as text, for where printf would cost more than all else.
#ifndef SUPPORT_DECIMAL_H
#define SUPPORT_DECIMAL_H

#include "support/text.h"

typedef struct {
  char digits[sizeof "-9223372036854775808"];
} Decimal;

// The text lies in `room`, and is NUL-terminated.
Slice decimal_text(Decimal *room, int64_t value);
void buffer_put_decimal(Buffer *buffer, int64_t value);

#endif
