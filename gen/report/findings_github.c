// The findings as the workflow commands of GitHub Actions.
#include "report/report.h"
#include "report/wording.h"

#include <ctype.h>

static bool is_special_in_command(unsigned char character) {
  return character == '%' || iscntrl(character);
}

static bool is_special_in_property(unsigned char character) {
  return character == ':' || character == ',' || is_special_in_command(character);
}

static void write_annotation(FILE *out, Arena *arena, const Finding *finding) {
  Location location = finding->location;
  fprintf(out, "::%s ",
          finding->severity == SEVERITY_NOTE ? "notice" : severity_name(finding->severity));
  if (location.file)
    fprintf(out, "file=%s,",
            percent_encoded(arena, review_path(arena, location.file), is_special_in_property));
  if (location.line)
    fprintf(out, "line=%d,", location.line);
  if (location.column)
    fprintf(out, "col=%d,", location.column);
  Buffer text = {.arena = arena};
  buffer_puts(&text, finding->message);
  if (finding->related_name && finding->related.file)
    buffer_printf(&text, "\n%s:%d: %s", review_path(arena, finding->related.file),
                  finding->related.line, finding->related_name);
  if (finding->advice)
    buffer_printf(&text, "\nfix: %s", finding->advice);
  fprintf(out, "title=%s::%s\n", finding->rule,
          percent_encoded(arena, buffer_text(&text), is_special_in_command));
}

void write_findings_github(FILE *out, FILE *log, const Report *report) {
  Arena *scratch = arena_create();
  // GitHub shows only the first few, so the worst come first and the totals tell of the rest.
  for (int severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; --severity)
    VEC_FOR (finding, &report->findings)
      if ((int)finding->severity == severity)
        write_annotation(out, scratch = arena_recycled(scratch), finding);
  fflush(out);
  VEC_FOR (skipped, &report->skipped)
    fprintf(log, "%s\n", printable_text(scratch, skipped_text(scratch, skipped)));
  write_findings_totals(log, report);
  arena_destroy(scratch);
}
