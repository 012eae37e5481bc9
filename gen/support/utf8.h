// Makes any bytes fit for an output that must be UTF-8.
#ifndef SUPPORT_UTF8_H
#define SUPPORT_UTF8_H

#include "support/text.h"

// A copy in which each byte that is part of no character is U+FFFD.
Slice utf8_of(Arena *arena, Slice bytes);

#endif
