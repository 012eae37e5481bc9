// FileCheck lines, in a file of any language.
#include "lang/llvm/call.h"
#include "lang/mlir/mlir.h"

#include <ctype.h>

// No op or call takes more.
enum { MOST_SAME_LINES = 24, LONGEST_CALL = 4096, LONGEST_CAPTURE = 128 };

typedef struct {
  Scan *scan;
  Slice text;
  Map prefixes, comment_prefixes; // Those that the RUN lines name, to a RunLine.
  Map captures;                   // Those that may match several operands.
  bool has_read_captures;
  // Of the line that is being read.
  CheckPattern pattern;
  Tokens tokens;
} Checks;

static bool is_prefix_character(char character) {
  return is_word_character(character) || character == '-';
}

// Takes "-NEXT" or "-COUNT-4" off the end of a label, and returns it without its hyphen.
static Span take_directive(Slice text, Span *label) {
  static const char *const directives[] = {"-SAME", "-NEXT", "-DAG", "-NOT", "-LABEL", "-EMPTY"};
  Slice word = span_slice(text, *label);
  const char *start = memmem(word.data, word.size, "-COUNT-", strlen("-COUNT-"));
  for (size_t i = 0; i < COUNT_OF(directives); ++i)
    if (slice_ends_with(word, directives[i]))
      start = word.data + word.size - strlen(directives[i]);
  if (!start)
    return (Span){0};
  Span directive = {(size_t)(start + 1 - text.data), label->end};
  label->end = directive.start - 1;
  return directive;
}

// Without RUN lines to say so, `TODO:` and `GFX9:` are told apart by their look.
static bool is_prefix(const Checks *checks, Slice prefix, bool has_directive) {
  if (map_get_slice(&checks->prefixes, prefix))
    return true;
  return !checks->scan->runs.lines.count && prefix.size && isupper((unsigned char)*prefix.data) &&
         (has_directive || slice_starts_with(prefix, "CHECK") || slice_starts_with(prefix, "GFX"));
}

// The label must open a comment, or the line: "see the CHECK: lines" is prose.
static bool follows_comment_mark(Slice text, Span line, size_t label) {
  Span before = span_trimmed(text, (Span){line.start, label});
  return span_is_empty(before) || strchr("/;#*", text.data[before.end - 1]);
}

static bool parse_line(const Checks *checks, Span line, CheckLine *check) {
  Slice text = checks->text;
  for (size_t colon = line.start; colon < line.end; ++colon) {
    if (text.data[colon] != ':')
      continue;
    Span label = {colon, colon};
    if (slice_ends_with(span_slice(text, (Span){line.start, colon}), "{LITERAL}"))
      label.start = label.end = colon - strlen("{LITERAL}");
    while (label.start > line.start && is_prefix_character(text.data[label.start - 1]))
      --label.start;
    if (span_is(text, label, "COM") || span_is(text, label, "RUN") ||
        map_get_slice(&checks->comment_prefixes, span_slice(text, label)))
      return false;
    Span directive = take_directive(text, &label);
    if (!is_prefix(checks, span_slice(text, label), !span_is_empty(directive)) ||
        !follows_comment_mark(text, line, label.start))
      continue;
    Arena *arena = checks->scan->arena;
    *check = (CheckLine){span_text(arena, text, label), span_text(arena, text, directive),
                         (Span){line.start, line.end + (line.end < text.size)},
                         span_trimmed(text, (Span){colon + 1, line.end})};
    return true;
  }
  return false;
}

// Lines of other prefixes may stand between.
static void add_same_lines(Checks *checks) {
  CheckLine first = checks->pattern.lines.items[0], next = first;
  for (int count = 0; count < MOST_SAME_LINES && next.line.end < checks->text.size; ++count) {
    if (!parse_line(checks, line_at(checks->text, next.line.end), &next))
      return;
    bool is_same = text_equal(next.directive, "SAME");
    if (!text_equal(next.prefix, first.prefix)) {
      if (!is_same)
        return;
      VEC_PUSH(checks->scan->arena, &checks->pattern.other_same_lines, next);
    } else if (is_same) {
      VEC_PUSH(checks->scan->arena, &checks->pattern.lines, next);
    } else if (!text_equal(next.directive, "NOT")) {
      return;
    }
  }
}

// Whether it is surely an op, and not an attribute, a symbol of assembly, or a piece of a message.
static bool stands_as_op(const Checks *checks, size_t index) {
  const Tokens *tokens = &checks->tokens;
  TokenKind before = token_kind(tokens, index - 1), result = token_kind(tokens, index - 2);
  if (token_is(tokens, index - 1, "="))
    return result == TOKEN_VALUE || result == TOKEN_PATTERN || result == TOKEN_NONE ||
           result == TOKEN_NUMBER;
  if (before != TOKEN_NONE && before != TOKEN_PATTERN)
    return false;
  if (token_kind(tokens, index + 1) == TOKEN_VALUE)
    return true;
  return before == TOKEN_NONE && checks->scan->file.language == LANGUAGE_MLIR &&
         !text_equal(checks->pattern.lines.items[0].directive, "SAME") &&
         !text_equal(checks->pattern.lines.items[0].directive, "LABEL");
}

// By custom `[[A:%.*]]` and `%[[A:.*]]` are one value each. `start` is that of the `[[`.
static bool may_match_comma(Slice text, size_t start, Slice regex) {
  bool is_value = slice_starts_with(regex, "%") || (start && text.data[start - 1] == '%');
  const char *negation = memmem(regex.data, regex.size, "[^", strlen("[^"));
  if (!negation)
    return slice_contains(regex, ",") || (!is_value && slice_contains(regex, "."));
  Slice excluded = {negation, (size_t)(regex.data + regex.size - negation)};
  return !slice_contains(excluded, ",") && !slice_contains(excluded, " ");
}

static void read_captures(Checks *checks) {
  Slice text = checks->text;
  checks->has_read_captures = true;
  for (size_t at = 0; (at = search_text(checks->scan->file.text, at, "[[")) < text.size;) {
    Slice name = {text.data + at + 2, word_size(text.data + at + 2)};
    const char *regex = name.data + name.size + 1;
    Slice rest = {regex, regex[-1] == ':' ? strnlen(regex, LONGEST_CAPTURE) : 0};
    const char *end = memmem(rest.data, rest.size, "]]", strlen("]]"));
    if (end && may_match_comma(text, at, (Slice){regex, (size_t)(end - regex)}))
      map_entry(checks->scan->file.arena, &checks->captures, name)->value = checks;
    at += 1 + (text.data[at + 2] != '[');
  }
}

static bool has_wide_capture(Checks *checks, Span span) {
  for (size_t at = span.start; at + 2 < span.end; ++at) {
    const char *text = checks->text.data + at;
    if (text[0] != '[' || text[1] != '[')
      continue;
    if (!checks->has_read_captures)
      read_captures(checks);
    if (map_get_slice(&checks->captures, (Slice){text + 2, word_size(text + 2)}))
      return true;
  }
  return false;
}

static bool hides_parts(Checks *checks, Span span, bool is_op) {
  Slice pattern = span_slice(checks->text, span);
  return pattern.size > LONGEST_CALL || slice_contains(pattern, "{{") ||
         (!is_op && (slice_contains(pattern, ":.") || slice_contains(pattern, "([[") ||
                     has_wide_capture(checks, span)));
}

// A name in quotes has its patterns inside the token.
static void cut_name_at_pattern(const Checks *checks, Site *site) {
  const char *text = checks->text.data;
  size_t end = site->name_span.start;
  while (end < site->name_span.end && (is_word_character(text[end]) || text[end] == '.'))
    ++end;
  if (end < site->name_span.end) {
    site->name_span.end = end;
    site->name = span_text(checks->scan->arena, checks->text, site->name_span);
  }
  Span rest = {end, checks->pattern.lines.items[0].pattern.end};
  Slice after = span_slice(checks->text, rest);
  site->is_partial =
      rest.start >= rest.end || slice_starts_with(after, "{{") || slice_starts_with(after, "[[");
}

// Anything may stand in the gap before a SAME line, and after the last.
static void limit_to_what_is_shown(Checks *checks, Site *site) {
  const CheckLines *lines = &checks->pattern.lines;
  site->is_complete = site->is_complete && site->span.end <= lines->items[0].pattern.end &&
                      !site->is_partial && !hides_parts(checks, site->span, site->kind == SITE_OP);
  const RunLine *run = map_get(&checks->prefixes, lines->items[0].prefix);
  for (size_t i = site->span.start; run && run->ignores_case && i < site->span.end; ++i)
    site->is_tentative |= isupper((unsigned char)checks->text.data[i]) != 0;
  site->is_negated = text_equal(lines->items[0].directive, "NOT");
  site->span.end = lines->items[lines->count - 1].pattern.end;
}

static Site *mlir_site_at(Checks *checks, size_t index) {
  const Tokens *tokens = &checks->tokens;
  bool is_key =
      token_is_any(tokens, index + 1, "= , }") && !token_at(tokens, index + 1).starts_line;
  Site *site = token_kind(tokens, index) == TOKEN_SYMBOL || is_key
                   ? NULL
                   : find_mlir_site(checks->scan, tokens, index);
  if (!site)
    return NULL;
  site->pattern = &checks->pattern;
  // The names of common dialects are in all sorts of output.
  site->is_tentative |=
      site->kind == SITE_OP &&
      (!stands_as_op(checks, index) || !scan_dialect_of(checks->scan, slice_of(site->name)));
  cut_name_at_pattern(checks, site);
  limit_to_what_is_shown(checks, site);
  read_mlir_site(checks->scan, site, tokens, index, NULL);
  return site;
}

static Site *llvm_site_at(Checks *checks, size_t index) {
  const Tokens *tokens = &checks->tokens;
  Span name = token_content(tokens, index);
  Site *site = scan_dialect_of(checks->scan, span_slice(checks->text, name))
                   ? NULL
                   : scan_site_if_named(checks->scan, name);
  if (!site)
    return NULL;
  site->pattern = &checks->pattern;
  if (site->kind == SITE_INTRINSIC)
    read_llvm_call(site, tokens, index);
  site->is_tentative = site->kind == SITE_BUILTIN ||
                       (site->form == FORM_NAME && token_is_any(tokens, index + 1, "= , :"));
  cut_name_at_pattern(checks, site);
  limit_to_what_is_shown(checks, site);
  return site;
}

static Site *site_at(Checks *checks, size_t index) {
  const Tokens *tokens = &checks->tokens;
  TokenKind kind = token_kind(tokens, index);
  if ((kind != TOKEN_WORD && kind != TOKEN_STRING && kind != TOKEN_SYMBOL) ||
      (token_is_any(tokens, index - 1, ". - /") && token_touches_next(tokens, index - 1)))
    return NULL;
  Site *site = mlir_site_at(checks, index);
  return site ? site : llvm_site_at(checks, index);
}

static void scan_line(Checks *checks, CheckLine line) {
  Tokens *tokens = &checks->tokens;
  *tokens = (Tokens){.arena = checks->scan->arena, .text = checks->text};
  checks->pattern = (CheckPattern){0};
  VEC_PUSH(tokens->arena, &checks->pattern.lines, line);
  if (!text_equal(line.directive, "NOT"))
    add_same_lines(checks);
  VEC_FOR (part, &checks->pattern.lines)
    tokens_read_pattern(tokens, part->pattern);
  tokens_pair_brackets(tokens);
  for (size_t i = 0; i < tokens->list.count && token_at(tokens, i).start < line.pattern.end; ++i) {
    Site *site = site_at(checks, i);
    // The callee of llvm.call_intrinsic may be on a SAME line, where it is found again.
    if (site && site->name_span.start < line.pattern.end)
      scan_emit(checks->scan, site);
  }
}

void find_in_check_lines(Scan *scan) {
  Arena *arena = scan->file.arena;
  Checks checks = {scan, .text = scan->file.text};
  VEC_FOR (run, &scan->runs.lines) {
    VEC_FOR (prefix, &run->prefixes)
      if (run->ignores_case || !map_get(&checks.prefixes, *prefix))
        map_put(arena, &checks.prefixes, *prefix, run);
    VEC_FOR (prefix, &run->comment_prefixes)
      map_put(arena, &checks.comment_prefixes, *prefix, run);
  }
  Needles needles = needles_copy(arena, &scan->needles);
  for (size_t at = 0; (at = needles_next_hit(&needles, checks.text, at)) < checks.text.size;) {
    Span line = line_at(checks.text, at);
    CheckLine check;
    if (parse_line(&checks, line, &check))
      scan_line(&checks, check);
    scan_recycle(scan);
    at = line.end;
  }
}
