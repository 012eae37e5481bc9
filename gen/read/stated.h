// Reads what a tree states of its chips and of the tags of llvm.assume.
#ifndef READ_STATED_H
#define READ_STATED_H

#include "model/stated.h"
#include "read/tree.h"

// A file whose form is beyond us costs a warning, and the built-in facts stand in for it.
bool read_stated(Tree *tree, Stated *stated);
// See UseFacts.upgrade_code.
const char *read_upgrade_code(Tree *tree);

// One for each form that the chips come in. Each returns null, or what it did not understand.
// stated_tables.c
const char *read_chip_macros(Arena *arena, const char *text, Stated *stated);
const char *read_chip_tables(Arena *arena, const char *text, Stated *stated);

#endif
