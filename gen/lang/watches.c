// The places that name a helper, a pass, an option or a chip that a bump changes.
#include "lang/c/c.h"

static bool is_pass_character(char character) {
  return is_word_character(character) || character == '-';
}

static void add_watched(Scan *scan, const Watch *watch, size_t start, size_t size) {
  Site *site = scan_site(scan, SITE_WATCHED, (Span){start, start + size});
  site->watch = watch;
  scan_emit(scan, site);
  scan_recycle(scan);
}

// Another qualifier makes it another thing, and a member needs its class or an object.
static void find_cpp_name(Scan *scan, const Watch *watch) {
  if (watch->qualifier && !scan_contains(scan, watch->qualifier) &&
      !implied_names_exist(&scan->options->header_names))
    return;
  const Tokens *tokens = scan_tokens(scan);
  bool is_member = watch->kind == WATCH_MEMBER;
  for (size_t i = 0; i < tokens->list.count; ++i) {
    bool is_qualified = token_is(tokens, i - 1, "::") && token_kind(tokens, i - 2) == TOKEN_WORD;
    if (token_is(tokens, i, watch->word) && !token_is_any(tokens, i - 1, "/ class struct") &&
        (is_qualified ? !watch->qualifier || c_names_space(scan, i - 2, watch->qualifier)
                      : is_member == token_is_any(tokens, i - 1, ". ->")))
      add_watched(scan, watch, token_at(tokens, i).start, strlen(watch->word));
  }
}

// options = ("=" | "{") [quote] option ["=" value] (" " option ["=" value])* [quote | "}"]
// `at` is just after a pass's name. Returns where the option is, or 0.
static size_t find_option(const Scan *scan, const char *option, size_t at) {
  const char *text = scan->file.text.data;
  size_t size = strlen(option), opening = strspn(text + at, "={\"'\\");
  if (text[at] != '=' && text[at] != '{')
    return 0;
  const char *ends = text[at] == '{' ? "}\n" : opening > 1 ? "\"'\n" : " \"'\n";
  for (size_t end = at + opening + strcspn(text + at + opening, ends); at < end; ++at)
    if (strchr("={\"' ", text[at]) && text_starts_with(text + at + 1, option) &&
        !is_pass_character(text[at + 1 + size]))
      return at + 1;
  return 0;
}

// As a flag or in a pipeline, and not in prose.
static bool runs_without_option(Scan *scan, const Watch *watch, size_t pass) {
  const char *text = scan->file.text.data;
  size_t before = span_trimmed(scan->file.text, (Span){0, pass}).end;
  if (!before || !strchr(before == pass ? "-(,\"'" : "(,", text[before - 1]))
    return false;
  VEC_FOR (option, &watch->options)
    if (find_option(scan, option_name(scan->arena, *option), pass + strlen(watch->qualifier)))
      return false;
  return true;
}

// `createPass()`, or a `PassOptions` in a file that sets the field of none.
static void find_cpp_default(Scan *scan, const Watch *watch) {
  const char *field = watch->options.items[0]->field;
  const char *end = field ? strstr(field, "Options::") : NULL;
  const char *pass = end ? text_copy(scan->file.arena, field, (size_t)(end - field)) : NULL;
  if (!pass || !scan_contains(scan, pass))
    return;
  const char *creator = text_format(scan->file.arena, "create%s", pass),
             *options = text_format(scan->file.arena, "%sOptions", pass);
  const Tokens *tokens = scan_tokens(scan);
  bool sets_field = false;
  for (size_t i = 0; i < tokens->list.count; ++i)
    VEC_FOR (option, &watch->options)
      sets_field |= (*option)->field && token_is(tokens, i, cpp_last_name((*option)->field)) &&
                    token_is(tokens, i - 1, ".") && token_is(tokens, i + 1, "=");
  for (size_t i = 0; i < tokens->list.count; ++i) {
    size_t next = i + 1 + (token_kind(tokens, i + 1) == TOKEN_WORD);
    bool is_empty = token_opens(tokens, next) && token_at(tokens, next).partner == next + 1;
    if ((token_is(tokens, i, creator) && is_empty) ||
        (token_is(tokens, i, options) && !sets_field && (is_empty || token_is(tokens, next, ";"))))
      add_watched(scan, watch, token_at(tokens, i).start, token_slice(tokens, i).size);
  }
}

static void find_text(Scan *scan, const Watch *watch) {
  Slice text = scan->file.text;
  const char *wanted =
      watch->kind == WATCH_OPTION || watch->kind == WATCH_DEFAULT ? watch->qualifier : watch->word;
  size_t size = strlen(wanted);
  bool is_mlir = scan->file.language == LANGUAGE_MLIR;
  for (size_t at = 0; (at = search_text(scan->file.text, at, wanted)) < text.size; at += size) {
    size_t before = at;
    while (before && text.data[before - 1] == '-')
      --before;
    if (watch->kind == WATCH_STRING ? !is_mlir && (!at || !strchr("\"'", text.data[at - 1]))
                                    : (before && is_word_character(text.data[before - 1])) ||
                                          is_pass_character(text.data[at + size]))
      continue;
    size_t option = watch->kind == WATCH_OPTION ? find_option(scan, watch->word, at + size) : 0;
    if (option)
      add_watched(scan, watch, option, strlen(watch->word));
    else if (watch->kind == WATCH_DEFAULT ? runs_without_option(scan, watch, at)
                                          : watch->kind != WATCH_OPTION)
      add_watched(scan, watch, at, size);
  }
}

void find_watched(Scan *scan) {
  Language language = scan->file.language;
  VEC_FOR (watch, &scan->options->watches) {
    bool is_cpp = watch->kind == WATCH_NAME || watch->kind == WATCH_MEMBER;
    if (watch->kind == WATCH_DEFAULT && language == LANGUAGE_C)
      find_cpp_default(scan, watch);
    if (is_cpp && language == LANGUAGE_C && scan_contains(scan, watch->word))
      find_cpp_name(scan, watch);
    else if (!is_cpp && (watch->kind != WATCH_STRING || language == LANGUAGE_C ||
                         language == LANGUAGE_PYTHON || language == LANGUAGE_MLIR))
      find_text(scan, watch);
  }
}
