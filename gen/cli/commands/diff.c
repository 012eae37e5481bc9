// rocdl-bindgen diff
#include "cli/models/comparison.h"
#include "report/report.h"
#include "support/file.h"

static void print(const Invocation *invocation, const Comparison *comparison, bool has_sources) {
  const char *format = cli_value(invocation, "format");
  DiffOptions options = {has_sources, cli_flag(invocation, "all")};
  if (text_equal(format, "json"))
    write_changes_json(stdout, comparison, NULL);
  else if (text_equal(format, "markdown"))
    write_changes_markdown(stdout, comparison, options);
  else
    write_changes_text(stdout, comparison, options);
}

static ExitStatus run(Invocation *invocation) {
  const Strings *operands = &invocation->operands;
  const Config *config = &invocation->config;
  if (operands->count == 1 || (!operands->count && !config->lock))
    return cli_usage_error(invocation, "'diff' needs OLD NEW [PATH...], or 'lock' in %s",
                           CONFIG_FILE_NAME);
  if (!operands->count && !file_is_regular(config->lock))
    return cli_usage_error(invocation, "there is no %s yet: name the two LLVMs", config->lock);
  Strings paths =
      operands->count ? (Strings){operands->items + 2, operands->count - 2, 0} : config->sources;
  Comparison *comparison =
      operands->count ? cli_compare(invocation, operands->items[0], operands->items[1], 0)
                      : cli_compare(invocation, config->lock, cli_llvm_name(invocation), 0);
  if (!comparison ||
      (paths.count && !cli_find_sites(invocation, comparison, &paths, &(SiteSearch){0})))
    return EXIT_CANNOT_RUN;
  cli_flush_diagnostics(invocation->diagnostics);
  print(invocation, comparison, paths.count > 0);
  VEC_FOR (change, &comparison->changes)
    if ((*change)->breaking && (!paths.count || (*change)->hits.count))
      return EXIT_FINDINGS;
  return EXIT_FINE;
}

const Command command_diff = {
    .name = "diff",
    .summary = "Say what changed between two LLVMs, and which lines it hits",
    .operands = "[OLD NEW [PATH...]]",
    .most_operands = ANY_NUMBER,
    .description = "Compares intrinsics, ops and builtins by meaning. Each LLVM is a prefix, a "
                   "checkout, CHECKOUT@REVISION or a lock file. Exits with 1 if a change is "
                   "breaking; with paths, only if it hits a line there. With no arguments it "
                   "compares the config file's lock with its LLVM, over its sources.",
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
