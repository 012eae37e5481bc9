// Lines up cells in columns, for a terminal.
#ifndef EMIT_TABLE_H
#define EMIT_TABLE_H

#include "support/json.h"

typedef VEC(Strings) Table;

void table_add_row(Arena *arena, Table *table, const char *const *cells, size_t count);

// A null cell is an empty one.
#define TABLE_ROW(arena, table, ...)                                                               \
  table_add_row(arena, table, (const char *[]){__VA_ARGS__},                                       \
                sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *))

// A list with one string for each row. A column that is empty throughout takes no room.
json_t *table_lines(Arena *arena, const Table *table, int gap);

#endif
