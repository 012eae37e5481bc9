// rocdl-bindgen diff
#include "cli/change_sections.h"
#include "cli/comparison.h"

#include <string.h>

// GitHub takes 65,536 characters for a pull request's body. The rest is left for the author's
// words.
enum { LONGEST_MARKDOWN = 60000, SHORTEST_ITEM = 8, FIRST_LIMIT = 256 };

static bool render(Invocation *invocation, const Comparison *comparison, SectionOptions options,
                   Buffer *text) {
  const char *name = text_format(invocation->arena, "diff/%s", cli_value(invocation, "format"));
  LongLists lists = {0};
  json_t *sections = change_sections_json(comparison, options, &lists);
  buffer_truncate(text, 0);
  return cli_render_long(invocation, name, sections, lists, text);
}

// The lists get shorter until it fits, and last those that need a person.
static bool render_to_fit(Invocation *invocation, const Comparison *comparison,
                          SectionOptions options, Buffer *text) {
  options.most_items = options.most_urgent_items = LONGEST_MARKDOWN / SHORTEST_ITEM;
  while (render(invocation, comparison, options, text)) {
    size_t *limit = options.most_items ? &options.most_items : &options.most_urgent_items;
    if (!*limit ||
        (text->size <= LONGEST_MARKDOWN &&
         strlen(cli_printable(invocation->arena, buffer_text(text))) <= LONGEST_MARKDOWN))
      return true;
    *limit = *limit > FIRST_LIMIT ? FIRST_LIMIT : *limit * 2 / 3;
  }
  return false;
}

static bool print(Invocation *invocation, const Comparison *comparison, bool by_sites) {
  const char *format = cli_value(invocation, "format");
  if (text_equal(format, "json")) {
    LongLists lists = {0};
    json_t *changes = changes_json(comparison, false, &lists);
    cli_print_long_json(changes, lists);
    return true;
  }
  SectionOptions options = {by_sites, cli_flag(invocation, "all"), .most_items = SIZE_MAX,
                            .most_urgent_items = SIZE_MAX};
  options.only_edits = text_equal(format, "text") && by_sites && !options.in_full;
  bool must_fit = text_equal(format, "markdown") && !options.in_full;
  Buffer text = {.arena = invocation->arena, .is_huge = true};
  if (!(must_fit ? render_to_fit : render)(invocation, comparison, options, &text))
    return false;
  cli_print_text(stdout, buffer_slice(&text));
  return true;
}

static ExitStatus run(Invocation *invocation) {
  const Strings *operands = &invocation->operands;
  Strings paths = {operands->items + 2, operands->count - 2, 0};
  Comparison *comparison = cli_compare(invocation, operands->items[0], operands->items[1], 0);
  if (!comparison ||
      (paths.count && !cli_find_sites(invocation, comparison, &paths, false, NULL, NULL)))
    return EXIT_CANNOT_RUN;
  cli_flush_diagnostics(invocation->diagnostics);
  if (!print(invocation, comparison, paths.count > 0))
    return EXIT_CANNOT_RUN;
  VEC_FOR (change, &comparison->changes)
    if ((*change)->breaking && (!paths.count || (*change)->hits.count))
      return EXIT_FINDINGS;
  return EXIT_FINE;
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
