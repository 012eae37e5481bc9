// The fingerprint by which GitHub's code scanning follows a line from one commit to the next. Its
// upload action computes the same, and warns of a result that has another.
#ifndef REPORT_FINDINGS_LINE_HASH_H
#define REPORT_FINDINGS_LINE_HASH_H

#include "support/text.h"

typedef struct {
  uint64_t hash;     // Of the 100 characters from the start of the line, without blanks.
  size_t occurrence; // Among the file's lines with that hash, from 1.
} LineHash;

typedef VEC(LineHash) LineHashes;

// One for each line. `bytes` is the file as it is on disk.
LineHashes line_hashes(Arena *arena, Slice bytes);

#endif
