// Names in string literals.
#include "lang/python/python.h"

// Whether more text is put after the literal: `"a" + b`, `"a" "b"`, `Twine("a") + b`.
static bool is_continued(const Tokens *tokens, size_t index) {
  size_t next = index + 1;
  if (token_is(tokens, next, ")") && token_at(tokens, next).partner == index - 1)
    ++next;
  if (token_kind(tokens, index + 1) == TOKEN_STRING || token_is_any(tokens, next, "+ << * # ## %"))
    return true;
  if (token_is(tokens, next, "."))
    return token_is_any(tokens, next + 1, "format concat append join to_owned to_string");
  size_t callee = index - (token_is(tokens, index - 2, "!") ? 3 : 2);
  return token_is(tokens, index - 1, "(") && token_is(tokens, next, ",") &&
         token_is_any(tokens, callee, "concat strconcat string StrCat");
}

static bool is_asserted_absent(const Tokens *tokens, size_t index) {
  return (token_is(tokens, index + 1, "not") && token_is(tokens, index + 2, "in")) ||
         token_is_any(tokens, index - 2, "not assertNotIn assertNotRegex");
}

// `asm("name")`, `#[link_name = "name"]` or `extern fn @"name"`: the whole name of a function.
static bool is_link_name(const Tokens *tokens, size_t index) {
  return token_is_any(tokens, index - 2, "asm __asm __asm__ link_name") ||
         token_is(tokens, index - 1, "@");
}

static void add_name(Scan *scan, const Tokens *tokens, size_t index, Span content, Span word) {
  const char *text = tokens->text.data;
  char before = word.start > content.start ? text[word.start - 1] : ' ';
  Site *site = before && strchr("#!%/-", before) ? NULL : scan_site_if_named(scan, word);
  if (!site)
    return;
  bool ends_string = word.end == content.end;
  bool is_whole = ends_string && word.start == content.start;
  bool is_ir_call = before == '@' && !ends_string && text[word.end] == '(';
  site->quoting = is_whole && is_link_name(tokens, index) ? QUOTING_LINK_NAME
                  : is_whole                              ? QUOTING_WHOLE_STRING
                                                          : QUOTING_IN_STRING;
  site->is_negated = is_asserted_absent(tokens, index);
  site->is_partial = strchr("._", text[word.end - 1]) ||
                     (ends_string && is_continued(tokens, index)) ||
                     (!ends_string && strchr("{%$\\*[<@?|", text[word.end]));
  // Anything else may be prose, a pattern, or a name of the project's own.
  site->is_tentative =
      site->is_partial || site->kind != SITE_INTRINSIC || !(is_whole || is_ir_call);
  if (!site->is_tentative && (is_ir_call || site->quoting == QUOTING_LINK_NAME))
    site->form = FORM_DECLARATION;
  scan_emit(scan, site);
  scan_recycle(scan);
}

void find_in_string(Scan *scan, size_t index) {
  const Tokens *tokens = &scan->tokens;
  const char *text = tokens->text.data;
  Span content = token_content(tokens, index);
  if (scan_next_hit(scan, content.start) >= content.end)
    return;
  for (size_t at = content.start; at < content.end;) {
    Span word = {at, at};
    while (word.end < content.end && (is_word_character(text[word.end]) || text[word.end] == '.'))
      ++word.end;
    if (span_is_empty(word)) {
      at += text[at] == '\\' ? 2 : 1;
    } else {
      add_name(scan, tokens, index, content, word);
      at = word.end;
    }
  }
}

// A long string that is a statement of its own, in Python and Julia.
static bool is_documentation(const Tokens *tokens, size_t index) {
  Slice string = token_slice(tokens, index);
  if (token_kind(tokens, index - 1) == TOKEN_WORD && token_touches_next(tokens, index - 1))
    --index;
  return (slice_starts_with(string, "\"\"\"") || slice_starts_with(string, "'''")) &&
         token_at(tokens, index).starts_line && !token_is_any(tokens, index - 1, "( [ , = + \\");
}

void find_in_script(Scan *scan) {
  const Tokens *tokens = scan_tokens(scan);
  for (size_t i = 0; i < tokens->list.count; ++i)
    if (token_kind(tokens, i) == TOKEN_STRING && !is_documentation(tokens, i))
      find_in_string(scan, i);
  if (scan->file.language == LANGUAGE_PYTHON)
    find_python_bindings(scan);
}
