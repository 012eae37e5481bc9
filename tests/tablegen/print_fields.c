// Usage: print-fields ROOT.td INCLUDE_DIRECTORY FIELD...
// Prints those fields of every def, each computed lazily as the program does.
#include "support/file.h"
#include "tablegen/tablegen.h"

#include <stdio.h>

int main(int count, char **words) {
  Arena *arena = arena_create();
  Diagnostics diagnostics = {.arena = arena};
  TablegenOptions options = {0};
  VEC_PUSH(arena, &options.include_directories, words[2]);
  VEC_PUSH(arena, &options.include_directories, path_directory(arena, words[1]));
  const Tablegen *tablegen = tablegen_load(arena, words[1], &options, &diagnostics);
  for (size_t i = 0; tablegen && i < tablegen_defs(tablegen)->count; ++i) {
    TdRecord *record = tablegen_defs(tablegen)->items[i];
    printf("def %s\n", td_name(record));
    for (int field = 3; field < count; ++field)
      if (td_has_field(record, words[field]))
        printf("%s = %s;\n", words[field], td_print(arena, td_field(record, words[field])));
  }
  VEC_FOR (diagnostic, &diagnostics.list)
    fprintf(stderr, "%s: %s\n", location_text(arena, diagnostic->location), diagnostic->message);
  bool failed = diagnostics.error_count;
  arena_destroy(arena);
  return failed;
}
