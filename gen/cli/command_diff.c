// rocdl-bindgen diff
#include "cli/change_sections.h"
#include "cli/comparison.h"

#include <string.h>

// GitHub takes 65,536 characters for a pull request's body. The rest is left for the author's
// words.
enum { LONGEST_MARKDOWN = 60000, SHORTEST_ITEM = 8, FIRST_LIMIT = 256 };

// The lists get shorter until it fits, and last those that need a person.
static SectionOptions fitting_markdown(Invocation *invocation, const Comparison *comparison,
                                       SectionOptions options) {
  options.most_items = options.most_urgent_items = LONGEST_MARKDOWN / SHORTEST_ITEM;
  for (;;) {
    Buffer text = {.arena = invocation->arena};
    size_t *limit = options.most_items ? &options.most_items : &options.most_urgent_items;
    if (!cli_render(invocation, "diff/markdown", change_sections_json(comparison, options),
                    &text) ||
        strlen(cli_printable(invocation->arena, buffer_text(&text))) <= LONGEST_MARKDOWN || !*limit)
      return options;
    *limit = *limit > FIRST_LIMIT ? FIRST_LIMIT : *limit * 2 / 3;
  }
}

static ExitStatus run(Invocation *invocation) {
  const Strings *operands = &invocation->operands;
  Strings paths = {operands->items + 2, operands->count - 2, 0};
  Comparison *comparison = cli_compare(invocation, operands->items[0], operands->items[1], 0);
  if (!comparison || (paths.count && !cli_find_sites(invocation, comparison, &paths, NULL, NULL)))
    return EXIT_CANNOT_RUN;
  cli_flush_diagnostics(invocation->diagnostics);
  const char *format = cli_value(invocation, "format");
  SectionOptions options = {paths.count > 0, cli_flag(invocation, "all"), .most_items = SIZE_MAX,
                            .most_urgent_items = SIZE_MAX};
  options.only_edits = text_equal(format, "text") && options.by_sites && !options.in_full;
  if (text_equal(format, "markdown") && !options.in_full)
    options = fitting_markdown(invocation, comparison, options);
  ExitStatus status =
      cli_report(invocation, text_format(invocation->arena, "diff/%s", format),
                 text_equal(format, "json") ? changes_json(comparison, false)
                                            : change_sections_json(comparison, options));
  VEC_FOR (change, &comparison->changes)
    if (status == EXIT_FINE && (*change)->breaking && (!paths.count || (*change)->sites.count))
      status = EXIT_FINDINGS;
  return status;
}

const Command command_diff = {
    .name = "diff",
    .summary = "Say what changed between two LLVMs, and which lines it hits",
    .operands = "OLD NEW [PATH...]",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .description = "Compares intrinsics, ops and builtins by meaning. Each LLVM is a prefix, a "
                   "checkout, CHECKOUT@REVISION or a lock file. Exits with 1 if a change is "
                   "breaking; with paths, only if it hits a line there.",
    .example = "rocdl-bindgen diff llvm-project@HEAD~1 llvm-project lib/ test/",
    .options = (const Option[]){OPTION_COMPARED_DIALECTS,
                                OPTION_TARGETS_OF_SOURCES,
                                {"all", 0, NULL, NULL,
                                 "List every name and line, and the changes that need no edit"},
                                {"format", 0, "FORMAT", "text|json|markdown", "How to report"},
                                OPTIONS_OF_PROJECT,
                                {0}},
    .run = run,
};
