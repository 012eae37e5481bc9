#include "report/findings_line_hash.h"

#include "support/map.h"

enum { WINDOW = 100, BASE = 37, END_OF_FILE = 0xFFFF, REPLACEMENT = 0xFFFD, FIRST_PAIR = 0x10000 };

typedef VEC(uint16_t) Units;

// Moves `at` past one character of UTF-8, or past as much of a broken one as was sound.
static uint32_t read_character(Slice bytes, size_t *at) {
  uint32_t lead = (unsigned char)bytes.data[(*at)++];
  if (lead < 0xC2 || lead > 0xF4)
    return lead < 0x80 ? lead : REPLACEMENT;
  int rest = 1 + (lead >= 0xE0) + (lead >= 0xF0);
  uint32_t character = lead & (0x3FU >> rest);
  uint32_t least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  uint32_t most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  for (; rest; --rest, ++*at, least = 0x80, most = 0xBF) {
    uint32_t next = *at < bytes.size ? (unsigned char)bytes.data[*at] : 0;
    if (next < least || next > most)
      return REPLACEMENT;
    character = character << 6 | (next & 0x3F);
  }
  return character;
}

// In UTF-16, with no blanks and an LF for each line's end.
static Units units_of(Arena *arena, Slice bytes) {
  Units units = VEC_WITH_ROOM(arena, uint16_t, bytes.size + 1);
  for (size_t at = 0; at < bytes.size;) {
    bool follows_return = at && bytes.data[at - 1] == '\r';
    uint32_t character = read_character(bytes, &at);
    if (character >= FIRST_PAIR) {
      VEC_PUSH(arena, &units, (uint16_t)(0xD800 + ((character - FIRST_PAIR) >> 10)));
      character = 0xDC00 + (character & 0x3FF);
    }
    if (character != ' ' && character != '\t' && !(character == '\n' && follows_return))
      VEC_PUSH(arena, &units, (uint16_t)(character == '\r' ? '\n' : character));
  }
  VEC_PUSH(arena, &units, END_OF_FILE);
  return units;
}

LineHashes line_hashes(Arena *arena, Slice bytes) {
  Arena *scratch = arena_create();
  Units units = units_of(scratch, bytes);
  LineHashes hashes = {0};
  Map counts = {0};
  for (size_t start = 0; start < units.count; ++start) {
    if (start && units.items[start - 1] != '\n')
      continue;
    uint64_t hash = 0;
    for (size_t i = start; i < start + WINDOW; ++i)
      hash = (hash * BASE) + (i < units.count ? units.items[i] : 0);
    MapEntry *entry = map_entry_copied(scratch, &counts, SLICE_OF_BYTES(hash));
    if (!entry->value)
      entry->value = ARENA_NEW(scratch, size_t);
    VEC_PUSH(arena, &hashes, (LineHash){hash, ++*(size_t *)entry->value});
  }
  arena_destroy(scratch);
  return hashes;
}
