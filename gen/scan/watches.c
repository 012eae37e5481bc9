// The places that name a helper, a pass or an option that a bump changes.
#include "scan/source.h"

static bool is_pass_character(char character) {
  return is_word_character(character) || character == '-';
}

static void add_watched(Source *source, const Watch *watch, size_t start, size_t size) {
  VEC_PUSH(source->arena, &source->watched, (Watched){{start, start + size}, watch});
}

// Another qualifier makes it another thing, and a member needs its class or an object.
static void find_cpp_name(Source *source, const Watch *watch) {
  if (watch->qualifier && !source_contains(source, watch->qualifier))
    return;
  const Tokens *tokens = source_tokens(source);
  bool is_member = watch->kind == WATCH_MEMBER;
  for (size_t i = 0; i < tokens->list.count; ++i) {
    bool is_qualified = token_is(tokens, i - 1, "::") && token_kind(tokens, i - 2) == TOKEN_WORD;
    if (token_is(tokens, i, watch->word) && !token_is_any(tokens, i - 1, "/ class struct") &&
        (is_qualified ? !watch->qualifier || token_is(tokens, i - 2, watch->qualifier)
                      : is_member == token_is_any(tokens, i - 1, ". ->")))
      add_watched(source, watch, token_at(tokens, i).start, strlen(watch->word));
  }
}

// options = ("=" | "{") [quote] option ["=" value] (" " option ["=" value])* [quote | "}"]
static void find_option(Source *source, const Watch *watch, size_t at) {
  const char *text = source->file.text.data;
  size_t size = strlen(watch->word), opening = strspn(text + at, "={\"'\\");
  if (text[at] != '=' && text[at] != '{')
    return;
  const char *ends = text[at] == '{' ? "}\n" : opening > 1 ? "\"'\n" : " \"'\n";
  for (size_t end = at + opening + strcspn(text + at + opening, ends); at < end; ++at)
    if (strchr("={\"' ", text[at]) && text_starts_with(text + at + 1, watch->word) &&
        !is_pass_character(text[at + 1 + size]))
      add_watched(source, watch, at + 1, size);
}

static void find_text(Source *source, const Watch *watch) {
  Slice text = source->file.text;
  const char *wanted = watch->kind == WATCH_OPTION ? watch->qualifier : watch->word;
  size_t size = strlen(wanted);
  for (size_t at = 0; (at = source_find(source, at, wanted)) < text.size; at += size) {
    size_t before = at;
    while (before && text.data[before - 1] == '-')
      --before;
    if (watch->kind == WATCH_STRING ? !at || !strchr("\"'", text.data[at - 1])
                                    : (before && is_word_character(text.data[before - 1])) ||
                                          is_pass_character(text.data[at + size]))
      continue;
    if (watch->kind == WATCH_OPTION)
      find_option(source, watch, at + size);
    else
      add_watched(source, watch, at, size);
  }
}

static int compare_watched(const void *left, const void *right) {
  const Watched *one = left, *other = right;
  if (one->span.start != other->span.start)
    return one->span.start < other->span.start ? -1 : 1;
  return (one->watch > other->watch) - (one->watch < other->watch);
}

void find_watched(Source *source) {
  Language language = source->file.language;
  VEC_FOR (watch, &source->options->watches) {
    bool is_cpp = watch->kind == WATCH_NAME || watch->kind == WATCH_MEMBER;
    if (is_cpp && language == LANGUAGE_C && source_contains(source, watch->word))
      find_cpp_name(source, watch);
    else if (!is_cpp &&
             (watch->kind != WATCH_STRING || language == LANGUAGE_C || language == LANGUAGE_PYTHON))
      find_text(source, watch);
  }
  VEC_SORT(&source->watched, compare_watched);
}

void add_watched_uses(Source *source) {
  for (; source->next_watched < source->watched.count; ++source->next_watched) {
    Watched watched = source->watched.items[source->next_watched];
    if (watched.span.start >= source->batch_end)
      return;
    source_add_use(source, USE_WATCHED, watched.span)->watch = watched.watch;
  }
}
