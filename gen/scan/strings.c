// Names in string literals.
#include "scan/source.h"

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

static void add_name(Source *source, const Tokens *tokens, size_t index, Span content, Span word) {
  const char *text = tokens->text.data;
  char before = word.start > content.start ? text[word.start - 1] : ' ';
  Use *use = before && strchr("#!%/-", before) ? NULL : source_add_named(source, word);
  if (!use)
    return;
  bool ends_string = word.end == content.end;
  use->in_string = true;
  use->is_whole_string = ends_string && word.start == content.start;
  use->negated = is_asserted_absent(tokens, index);
  use->partial = strchr("._", text[word.end - 1]) || (ends_string && is_continued(tokens, index)) ||
                 (!ends_string && strchr("{%$\\*[<@?|", text[word.end]));
  // Anything else may be prose, a pattern, or a name of the project's own.
  bool is_ir_call = before == '@' && !ends_string && text[word.end] == '(';
  use->tentative =
      use->partial || use->kind != USE_INTRINSIC || !(use->is_whole_string || is_ir_call);
  use->is_link_name = !is_ir_call && is_link_name(tokens, index);
  if (!use->tentative && (is_ir_call || use->is_link_name))
    use->form = FORM_DECLARATION;
}

void scan_string(Source *source, const Tokens *tokens, size_t index) {
  const char *text = tokens->text.data;
  Span content = token_content(tokens, index);
  if (source_next_hit(source, content.start) >= content.end)
    return;
  for (size_t at = content.start; at < content.end;) {
    Span word = {at, at};
    while (word.end < content.end && (is_word_character(text[word.end]) || text[word.end] == '.'))
      ++word.end;
    if (span_is_empty(word)) {
      at += text[at] == '\\' ? 2 : 1;
    } else {
      add_name(source, tokens, index, content, word);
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

typedef struct {
  Source *source;
  size_t next_token;
  PythonScanner *python; // May be null.
} Script;

static void read_batch(void *reader) {
  Script *script = reader;
  const Tokens *tokens = script->source->file.tokens;
  for (; source_batch_has(script->source, script->next_token); ++script->next_token)
    if (token_kind(tokens, script->next_token) == TOKEN_STRING &&
        !is_documentation(tokens, script->next_token))
      scan_string(script->source, tokens, script->next_token);
  if (script->python)
    python_read_batch(script->python);
}

void scan_script(Source *source) {
  Script *script = ARENA_NEW(source->arena, Script);
  script->source = source;
  source_tokens(source);
  if (source->file.language == LANGUAGE_PYTHON)
    script->python = python_scanner_create(source, source->file.tokens);
  source->read_batch = read_batch;
  source->reader = script;
}
