// FileCheck lines, in a file of any language.
#include "scan/source.h"

#include <ctype.h>

// No op or call takes more.
enum { MOST_SAME_LINES = 24, LONGEST_CALL = 4096, LONGEST_CAPTURE = 128 };

typedef VEC(CheckLine) CheckLines;

typedef struct Checks {
  Source *source;
  Slice text;
  Map prefixes, comment_prefixes; // Those that the RUN lines name, to a RunLine.
  Map captures;                   // Those that may match several operands.
  bool has_read_captures;
  Needles needles;
  size_t next_hit;
  Tokens tokens;
  CheckLines lines;       // The line being read, and its SAME lines.
  CheckLines other_lines; // The SAME lines of other prefixes among those.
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
  return !checks->source->runs.count && prefix.size && isupper((unsigned char)*prefix.data) &&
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
    Arena *arena = checks->source->arena;
    *check = (CheckLine){span_text(arena, text, label), span_text(arena, text, directive),
                         (Span){line.start, line.end + (line.end < text.size)},
                         span_trimmed(text, (Span){colon + 1, line.end})};
    return true;
  }
  return false;
}

// Lines of other prefixes may stand between.
static void add_same_lines(Checks *checks) {
  CheckLine first = checks->lines.items[0], next = first;
  for (int count = 0; count < MOST_SAME_LINES && next.line.end < checks->text.size; ++count) {
    if (!parse_line(checks, line_at(checks->text, next.line.end), &next))
      return;
    bool is_same = text_equal(next.directive, "SAME");
    if (!text_equal(next.prefix, first.prefix)) {
      if (!is_same)
        return;
      VEC_PUSH(checks->source->arena, &checks->other_lines, next);
    } else if (is_same) {
      VEC_PUSH(checks->source->arena, &checks->lines, next);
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
  return before == TOKEN_NONE && checks->source->file.language == LANGUAGE_MLIR &&
         !text_equal(checks->lines.items[0].directive, "SAME") &&
         !text_equal(checks->lines.items[0].directive, "LABEL");
}

static Use *read_use(Checks *checks, size_t index) {
  Source *source = checks->source;
  const Tokens *tokens = &checks->tokens;
  TokenKind kind = token_kind(tokens, index);
  if (kind != TOKEN_WORD && kind != TOKEN_STRING && kind != TOKEN_SYMBOL)
    return NULL;
  if (token_is_any(tokens, index - 1, ". - /") && token_touches_next(tokens, index - 1))
    return NULL;
  bool is_key =
      token_is_any(tokens, index + 1, "= , }") && !token_at(tokens, index + 1).starts_line;
  Use *use = kind == TOKEN_SYMBOL || is_key ? NULL : read_mlir_op(source, tokens, index, NULL);
  if (use) {
    use->tentative = use->kind == USE_OP && !stands_as_op(checks, index);
    return use;
  }
  Span name = token_content(tokens, index);
  if (source_dialect_of(source, span_slice(checks->text, name)))
    return NULL;
  use = source_add_named(source, name);
  if (use && use->kind == USE_INTRINSIC)
    read_llvm_call(use, tokens, index);
  if (use)
    use->tentative = use->kind == USE_BUILTIN ||
                     (use->form == FORM_NAME && token_is_any(tokens, index + 1, "= , :"));
  return use;
}

// A name in quotes has its patterns inside the token.
static void cut_name_at_pattern(const Checks *checks, Use *use) {
  const char *text = checks->text.data;
  size_t end = use->name_span.start;
  while (end < use->name_span.end && (is_word_character(text[end]) || text[end] == '.'))
    ++end;
  if (end < use->name_span.end) {
    use->name_span.end = end;
    use->name = span_text(checks->source->arena, checks->text, use->name_span);
  }
  Span rest = {end, checks->lines.items[0].pattern.end};
  Slice after = span_slice(checks->text, rest);
  use->partial =
      rest.start >= rest.end || slice_starts_with(after, "{{") || slice_starts_with(after, "[[");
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
  for (size_t at = 0; (at = source_find(checks->source, at, "[[")) < text.size;) {
    Slice name = {text.data + at + 2, word_size(text.data + at + 2)};
    const char *regex = name.data + name.size + 1;
    Slice rest = {regex, regex[-1] == ':' ? strnlen(regex, LONGEST_CAPTURE) : 0};
    const char *end = memmem(rest.data, rest.size, "]]", strlen("]]"));
    if (end && may_match_comma(text, at, (Slice){regex, (size_t)(end - regex)}))
      map_entry(checks->source->file.arena, &checks->captures, name)->value = checks;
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

static void finish_use(Checks *checks, Use *use) {
  const CheckLine *lines = checks->lines.items;
  size_t count = checks->lines.count;
  Arena *arena = checks->source->arena;
  cut_name_at_pattern(checks, use);
  bool on_one_line = use->span.end <= lines[0].pattern.end;
  bool is_op = use->form != FORM_NAME && checks->text.data[use->name_span.start - 1] != '@' &&
               (use->kind == USE_OP || !span_is_empty(use->signature));
  // Anything may stand in the gap before a SAME line, and after the last.
  use->complete = use->complete && on_one_line && !use->partial &&
                  !hides_parts(checks, use->span, is_op) &&
                  (!is_op || !span_is_empty(use->signature));
  use->has_function_type &= !memchr(checks->text.data + use->signature.start, '\n',
                                    use->signature.end - use->signature.start);
  const RunLine *run = map_get(&checks->prefixes, lines[0].prefix);
  for (size_t i = use->span.start; run && run->ignores_case && i < use->span.end; ++i)
    use->tentative |= isupper((unsigned char)checks->text.data[i]) != 0;
  use->negated = text_equal(lines[0].directive, "NOT");
  for (size_t i = 0; i < count; ++i)
    VEC_PUSH(arena, &use->check_lines, lines[i]);
  VEC_FOR (line, &checks->other_lines)
    VEC_PUSH(arena, &use->other_same_lines, *line);
  use->span.end = lines[count - 1].pattern.end;
}

static void scan_line(Checks *checks, CheckLine line) {
  Tokens *tokens = &checks->tokens;
  checks->lines.count = checks->other_lines.count = tokens->list.count = 0;
  VEC_PUSH(tokens->arena, &checks->lines, line);
  if (!text_equal(line.directive, "NOT"))
    add_same_lines(checks);
  VEC_FOR (part, &checks->lines)
    tokens_read_pattern(tokens, part->pattern);
  tokens_pair_brackets(tokens);
  for (size_t i = 0; i < tokens->list.count && token_at(tokens, i).start < line.pattern.end; ++i) {
    Use *use = read_use(checks, i);
    // The callee of llvm.call_intrinsic may be on a SAME line, where it is found again.
    if (use && use->name_span.start >= line.pattern.end)
      --checks->source->file.uses.count;
    else if (use)
      finish_use(checks, use);
  }
}

static Checks *start_checks(Source *source) {
  Arena *arena = source->file.arena;
  Checks *checks = ARENA_NEW(arena, Checks);
  *checks = (Checks){source, .text = source->file.text};
  VEC_FOR (run, &source->runs) {
    VEC_FOR (prefix, &run->prefixes)
      if (run->ignores_case || !map_get(&checks->prefixes, *prefix))
        map_put(arena, &checks->prefixes, *prefix, run);
    VEC_FOR (prefix, &run->comment_prefixes)
      map_put(arena, &checks->comment_prefixes, *prefix, run);
  }
  VEC_FOR (needle, &source->needles)
    VEC_PUSH(arena, &checks->needles, (Needle){needle->text, needle->first, needle->first});
  checks->next_hit = needles_next_hit(source, &checks->needles, 0);
  return checks;
}

void scan_check_lines(Source *source) {
  if (!source->checks)
    source->checks = start_checks(source);
  Checks *checks = source->checks;
  checks->tokens = (Tokens){.arena = source->arena, .text = checks->text};
  checks->lines = checks->other_lines = (CheckLines){0};
  for (size_t end = source->batch_end; checks->next_hit < end;) {
    Span line = line_at(checks->text, checks->next_hit);
    CheckLine check;
    if (parse_line(checks, line, &check))
      scan_line(checks, check);
    checks->next_hit = needles_next_hit(source, &checks->needles, line.end);
  }
}
