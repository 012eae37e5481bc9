// A look at a C file's raw text, to tell whether it is worth tokenizing. It finds
// every name that the tokens would give, and more.
#include "scan/source.h"

#include <ctype.h>

enum { LONGEST_NAME = 200 };

// Stops after the longest name.
static size_t word_end(Slice text, size_t at, bool with_dots) {
  size_t limit = at + LONGEST_NAME;
  while (at < limit && (is_word_character(text.data[at]) || (with_dots && text.data[at] == '.')))
    ++at;
  return at;
}

static bool is_wanted(const Source *source, Use use, size_t start) {
  Slice text = source->file.text;
  size_t end = word_end(text, start, use.kind == USE_INTRINSIC || use.kind == USE_OP);
  char name[LONGEST_NAME] = "";
  if (end - start >= sizeof name)
    return true;
  use.name = memcpy(name, text.data + start, end - start);
  use.is_whole_string = start && text.data[start - 1] == '"' && text.data[end] == '"';
  return source->options->is_wanted(source->context, &use);
}

// Moves past blanks. Whether what follows is one of `marks`, or may hide behind a comment.
static bool may_come_next(Slice text, size_t *at, const char *marks) {
  while (isspace((unsigned char)text.data[*at]))
    ++*at;
  return strchr(marks, text.data[*at]) || strchr("/\\", text.data[*at]);
}

static bool is_class_wanted(const Source *source, const DialectSpelling *dialect, size_t at) {
  return may_come_next(source->file.text, &at, "") ||
         is_wanted(source, (Use){USE_OP_CLASS, .dialect = dialect}, at);
}

static bool is_plainly_in_comment(Slice text, size_t at) {
  size_t start = at;
  while (start && at - start < LONGEST_NAME && text.data[start - 1] != '\n')
    --start;
  Slice line = span_slice(text, (Span){start, at});
  return at - start < LONGEST_NAME && slice_contains(line, "//") && !slice_contains(line, "\"") &&
         !slice_contains(line, "*/");
}

static bool is_hit_wanted(const Source *source, size_t hit) {
  Slice text = source->file.text;
  Slice before = {text.data, hit}, rest = span_slice(text, (Span){hit, text.size});
  while (before.size && isspace((unsigned char)before.data[before.size - 1]))
    --before.size;
  if (source->options->own_names_only)
    return true;
  if (slice_starts_with(rest, AMDGCN_PREFIX))
    return is_wanted(source, (Use){.kind = USE_INTRINSIC}, hit);
  // A builtin is always wanted, for its arguments and its chip.
  if (before.size == hit && slice_ends_with(before, "__builtin_"))
    return !is_plainly_in_comment(text, hit);
  if (slice_starts_with(rest, "amdgcn_"))
    return slice_ends_with(before, "::") &&
           is_wanted(source, (Use){.kind = USE_INTRINSIC_ENUM}, hit);
  VEC_FOR (dialect, &source->options->dialects) {
    size_t size = dialect->cpp_namespace ? strlen(dialect->cpp_namespace) : 0;
    if (size && slice_starts_with(rest, dialect->cpp_namespace) && rest.data[size] == ':')
      return rest.data[size + 1] == ':' && is_class_wanted(source, dialect, hit + size + 2);
  }
  const DialectSpelling *dialect = source_dialect_of(source, rest);
  return dialect && is_wanted(source, (Use){USE_OP, .dialect = dialect}, hit);
}

bool c_has_wanted_name(Source *source) {
  bool found = !source->options->is_wanted && !source->options->own_names_only;
  for (size_t at = 0; !found && (at = source_next_hit(source, at)) < source->file.text.size; ++at)
    found = is_hit_wanted(source, at);
  source_rewind(source);
  return found;
}
