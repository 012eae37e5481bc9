// A look at a C file's raw text, to tell whether a check need tokenize it. It finds every name that
// the tokens would give, and more. Only the calls of builtins can be wrong with a right name.
#include "lang/c/c.h"

#include <ctype.h>

enum { LONGEST_NAME = 200 };

// Stops after the longest name.
static size_t word_end(Slice text, size_t at, bool with_dots) {
  size_t limit = at + LONGEST_NAME;
  while (at < limit && (is_word_character(text.data[at]) || (with_dots && text.data[at] == '.')))
    ++at;
  return at;
}

// `site` has just a kind, a name and a dialect. In a string, only a whole name with two dots or
// more is surely meant for an op.
static bool may_be_wrong(const Scan *scan, const Site *site, bool is_whole_string) {
  const Model *model = scan->options->catalog->model;
  if (site->kind == SITE_INTRINSIC)
    return !model_intrinsic(model, site->name);
  if (site->kind == SITE_INTRINSIC_ENUM)
    return !model_intrinsic_by_enum(model, site->name);
  const Dialect *dialect = model_dialect(model, site->dialect->name);
  if (!dialect)
    return true;
  if (site->kind == SITE_OP)
    return is_whole_string && !dialect_op(dialect, site->name) &&
           strchr(site->name, '.') != strrchr(site->name, '.');
  return !dialect_op_by_class(dialect, site->name) &&
         (dialect_enum(dialect, site->name) || !strings_contain(&dialect->cpp_names, site->name));
}

static bool is_wanted(const Scan *scan, Site site, size_t start) {
  Slice text = scan->file.text;
  size_t end = word_end(text, start, site.kind == SITE_INTRINSIC || site.kind == SITE_OP);
  char name[LONGEST_NAME] = "";
  if (end - start >= sizeof name)
    return true;
  site.name = memcpy(name, text.data + start, end - start);
  return may_be_wrong(scan, &site, start && text.data[start - 1] == '"' && text.data[end] == '"');
}

// Moves past blanks. Whether what follows is one of `marks`, or may hide behind a comment.
static bool may_come_next(Slice text, size_t *at, const char *marks) {
  while (isspace((unsigned char)text.data[*at]))
    ++*at;
  return strchr(marks, text.data[*at]) || strchr("/\\", text.data[*at]);
}

static bool is_class_wanted(const Scan *scan, const DialectSpelling *dialect, size_t at) {
  return may_come_next(scan->file.text, &at, "") ||
         is_wanted(scan, (Site){.kind = SITE_OP_CLASS, .dialect = dialect}, at);
}

static bool is_plainly_in_comment(Slice text, size_t at) {
  size_t start = at;
  while (start && at - start < LONGEST_NAME && text.data[start - 1] != '\n')
    --start;
  Slice line = span_slice(text, (Span){start, at});
  return at - start < LONGEST_NAME && slice_contains(line, "//") && !slice_contains(line, "\"") &&
         !slice_contains(line, "*/");
}

static bool is_hit_wanted(const Scan *scan, size_t hit, bool opens_intrinsics) {
  Slice text = scan->file.text;
  Slice before = {text.data, hit}, rest = span_slice(text, (Span){hit, text.size});
  while (before.size && isspace((unsigned char)before.data[before.size - 1]))
    --before.size;
  // These needles are there only if the file has assembly that matters, or a dropped macro.
  if (slice_starts_with(rest, "asm") || slice_starts_with(rest, "_"))
    return true;
  if (slice_starts_with(rest, AMDGCN_PREFIX))
    return is_wanted(scan, (Site){.kind = SITE_INTRINSIC}, hit);
  // A builtin is always wanted, for its arguments and its chip.
  if (before.size == hit && slice_ends_with(before, "__builtin_"))
    return !is_plainly_in_comment(text, hit);
  if (slice_starts_with(rest, "amdgcn_"))
    return (slice_ends_with(before, "::") || opens_intrinsics) &&
           is_wanted(scan, (Site){.kind = SITE_INTRINSIC_ENUM}, hit);
  VEC_FOR (dialect, &scan->options->dialects) {
    size_t size = dialect->cpp_namespace ? strlen(dialect->cpp_namespace) : 0;
    if (size && slice_starts_with(rest, dialect->cpp_namespace) && rest.data[size] == ':')
      return rest.data[size + 1] == ':' && is_class_wanted(scan, dialect, hit + size + 2);
  }
  const DialectSpelling *dialect = scan_dialect_of(scan, rest);
  return dialect && is_wanted(scan, (Site){.kind = SITE_OP, .dialect = dialect}, hit);
}

bool c_is_worth_reading(const Scan *scan) {
  if (scan->options->purpose != PURPOSE_CHECK)
    return true;
  Slice text = scan->file.text;
  bool opens_intrinsics = may_open_intrinsics(scan);
  Needles needles = needles_copy(scan->arena, &scan->needles);
  for (size_t at = 0; (at = needles_next_hit(&needles, text, at)) < text.size; ++at)
    if (is_hit_wanted(scan, at, opens_intrinsics))
      return true;
  return scan_contains(scan, SILENCE_MARK);
}
