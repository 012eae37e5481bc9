// Kinds of operand in words.
#ifndef MODEL_IMMEDIATE_TEXT_H
#define MODEL_IMMEDIATE_TEXT_H

#include "model/immediate.h"

// In decimal if it is small, else in hexadecimal.
const char *kind_number_text(Arena *arena, int64_t value);
// "0x101..0x10f"
const char *kind_interval_text(Arena *arena, Interval values);
// "row_shl:1..15"; null when it has no name.
const char *kind_value_name(Arena *arena, const KindValue *value);
// "bit 3", "bits 0..2"
const char *kind_bits_text(Arena *arena, int low, int width);
// "gfx10 and later", "gfx8 and gfx9"; null unless they are all the chips of some major versions.
const char *kind_majors_text(Arena *arena, const Chips *all, const Chips *some);
// That, else "gfx90a to gfx950"; null when they are all the chips.
const char *kind_chips_text(Arena *arena, const Chips *all, const Chips *some);
// The fault's reason, in which a run of values such as row_share:0..15 is narrowed to this one.
const char *kind_reason(Arena *arena, const KindFault *fault, int64_t value);
// Each in quotes.
const char *kind_strings_text(Arena *arena, const OperandKind *kind);
// What the chip takes where the fault lies, or any chip for a null one: "1, 2, 4".
const char *kind_choices_text(Arena *arena, const OperandKind *kind, const KindFault *fault,
                              const Chip *chip);

#endif
