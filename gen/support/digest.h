// A 128-bit digest, to tell contents apart. It is quick, and no defence against forgery.
#ifndef SUPPORT_DIGEST_H
#define SUPPORT_DIGEST_H

#include "support/text.h"

enum { DIGEST_LANES = 4, DIGEST_DIGITS = 32 };

// A zeroed one is ready.
typedef struct {
  uint64_t lanes[DIGEST_LANES];
} Digest;

// Where one part ends and the next starts counts too.
void digest_add(Digest *digest, Slice part);
// In hexadecimal digits.
const char *digest_text(Arena *arena, Digest digest);
const char *digest_of(Arena *arena, Slice text);

#endif
