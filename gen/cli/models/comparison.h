// What `diff`, `bump` and `lock` share: the two LLVMs, their changes, and the sites in sources.
#ifndef CLI_MODELS_COMPARISON_H
#define CLI_MODELS_COMPARISON_H

#include "cli/models/load.h"
#include "migrate/migrate.h"

#define OPTION_COMPARED_DIALECTS                                                                   \
  {"dialects", 0, "A,B", NULL, "More MLIR dialects, or all, besides rocdl and amdgpu"}

#define OPTION_TARGETS_OF_SOURCES                                                                  \
  {"target", 0, "GFX", NULL,                                                                       \
   "A chip that the sources are for, where that decides an edit; repeatable"}

// Those of --dialects, and the two that are always compared.
Strings cli_named_dialects(Invocation *invocation);
// Loads all that is compared and that a lock file keeps, and `more_parts`. Null after an error.
Model *cli_load_compared(Invocation *invocation, const char *llvm, unsigned more_parts);
// Reports each dialect of --dialects that neither model has.
bool cli_has_named_dialects(Invocation *invocation, const Model *one, const Model *other);

// Loads both, and warns of the parts that only one has. Null after an error.
Comparison *cli_compare(Invocation *invocation, const char *old, const char *new,
                        unsigned more_parts_of_new);

// Called for each file that has edits. They are sorted.
typedef void EditVisitor(void *context, const char *path, Slice bytes, const Edits *edits);

typedef struct {
  bool writes;        // The lines of the sites are those after the edits.
  bool confirms;      // The new LLVM's programs are asked.
  EditVisitor *visit; // May be null.
  void *context;
} SiteSearch;

// Gives the changes their sites under the paths.
bool cli_find_sites(Invocation *invocation, Comparison *comparison, const Strings *paths,
                    const SiteSearch *search);
// Tells the comparison what `--dialects all` would add. It needs both LLVMs, and not a lock.
void cli_count_uncompared(Invocation *invocation, Comparison *comparison, const Strings *paths);

#endif
