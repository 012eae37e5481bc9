#include "support/digest.h"

#include <inttypes.h>

enum { WORD_SIZE = sizeof(uint64_t), BLOCK_SIZE = DIGEST_LANES * WORD_SIZE };

static uint64_t scramble(uint64_t value) {
  value = (value ^ value >> 32) * UINT64_C(0x9E3779B97F4A7C15);
  value = (value ^ value >> 29) * UINT64_C(0xBF58476D1CE4E5B9);
  return value ^ value >> 32;
}

// Stored files hold digests, so the order of a word's bytes is fixed.
static uint64_t word_at(const char *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  word = __builtin_bswap64(word);
#endif
  return word;
}

static void add_block(Digest *digest, const char *block) {
  for (size_t i = 0; i < DIGEST_LANES; ++i)
    digest->lanes[i] = scramble(digest->lanes[i] + word_at(block + (i * WORD_SIZE)) + i + 1);
}

static void stir(Digest *digest, uint64_t carry) {
  for (size_t i = 0; i < 2 * (size_t)DIGEST_LANES; ++i)
    carry = digest->lanes[i % DIGEST_LANES] = scramble(digest->lanes[i % DIGEST_LANES] + carry);
}

void digest_add(Digest *digest, Slice part) {
  size_t done = 0;
  for (; part.size - done >= BLOCK_SIZE; done += BLOCK_SIZE)
    add_block(digest, part.data + done);
  char last[BLOCK_SIZE] = {0};
  if (done < part.size)
    memcpy(last, part.data + done, part.size - done);
  add_block(digest, last);
  stir(digest, part.size);
}

const char *digest_text(Arena *arena, Digest digest) {
  return text_format(arena, "%016" PRIx64 "%016" PRIx64, digest.lanes[0] ^ digest.lanes[2],
                     digest.lanes[1] ^ digest.lanes[3]);
}

const char *digest_of(Arena *arena, Slice text) {
  Digest digest = {0};
  digest_add(&digest, text);
  return digest_text(arena, digest);
}
