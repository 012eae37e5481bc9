#include "emit/table.h"

#include <string.h>

void table_add_row(Arena *arena, Table *table, const char *const *cells, size_t count) {
  Strings row = {0};
  for (size_t i = 0; i < count; ++i)
    VEC_PUSH(arena, &row, cells[i] ? cells[i] : "");
  VEC_PUSH(arena, table, row);
}

json_t *table_lines(Arena *arena, const Table *table, int gap) {
  size_t column_count = 0;
  VEC_FOR (row, table)
    column_count = row->count > column_count ? row->count : column_count;
  int *widths = ARENA_ARRAY(arena, int, column_count);
  VEC_FOR (row, table)
    for (size_t i = 0; i < row->count; ++i)
      if (*row->items[i] && (int)strlen(row->items[i]) + gap > widths[i])
        widths[i] = (int)strlen(row->items[i]) + gap;
  json_t *lines = json_array();
  Buffer line = {.arena = arena};
  VEC_FOR (row, table) {
    buffer_truncate(&line, 0);
    for (size_t i = 0; i < row->count; ++i)
      buffer_printf(&line, "%-*s", widths[i], row->items[i]);
    while (line.size && line.data[line.size - 1] == ' ')
      buffer_truncate(&line, line.size - 1);
    json_push(lines, json_text(buffer_text(&line)));
  }
  return lines;
}
