// Uses of the macros that Clang no longer predefines.
#include "lang/c/c.h"

typedef struct {
  Scan *scan;
  const Tokens *tokens;
  const char *name;
} Search;

static bool is_asked_about(const Tokens *tokens, size_t index) {
  return token_is_any(tokens, index - 1, "defined ifdef ifndef elifdef elifndef") ||
         (token_is(tokens, index - 1, "(") && token_is(tokens, index - 2, "defined"));
}

static bool starts_directive(const Tokens *tokens, size_t index) {
  return token_at(tokens, index).in_directive && token_at(tokens, index).starts_line;
}

// `#ifndef X` with `#error` next, or `#ifdef X` with `#else` and `#error`, does not cope.
static bool insists(const Tokens *tokens, TokenRange directive, size_t name) {
  size_t size = directive.end - directive.first, next = directive.end;
  bool is_negated = token_is_any(tokens, directive.first + 1, "ifndef elifndef") ||
                    token_is(tokens, directive.first + 2, "!");
  // More than `# if ! defined ( X )` may ask about other macros too.
  if (name + 2 < directive.end || size > 7)
    return false;
  if (!is_negated) {
    while (next < tokens->list.count &&
           !(starts_directive(tokens, next) &&
             token_is_any(tokens, next + 1, "if ifdef ifndef elif elifdef elifndef else endif")))
      ++next;
    if (!token_is(tokens, next + 1, "else"))
      return false;
    next += 2;
  }
  return starts_directive(tokens, next) && token_is(tokens, next + 1, "error");
}

static void emit(const Search *search, size_t index, SiteForm form) {
  Site *site = scan_site(search->scan, SITE_MACRO, token_span(search->tokens, index));
  site->form = form;
  site->reach = form == FORM_NAME && token_at(search->tokens, index).in_directive ? REACH_ON_DEMAND
                                                                                  : REACH_CERTAIN;
  scan_emit(search->scan, site);
  scan_recycle(search->scan);
}

static void read_directive(const Search *search, TokenRange range) {
  const Tokens *tokens = search->tokens;
  bool is_condition = token_is_any(tokens, range.first + 1, "if elif");
  size_t asked = 0;
  for (size_t i = range.first; i < range.end; ++i)
    if (token_is(tokens, i, search->name) && is_asked_about(tokens, i))
      asked = i;
  if (asked && insists(tokens, range, asked))
    emit(search, asked, FORM_CONDITION);
  if (asked || (!is_condition && !token_is(tokens, range.first + 1, "define")))
    return;
  for (size_t i = range.first + 2; i < range.end; ++i)
    if (!token_is(tokens, i, search->name))
      continue;
    else if (!is_condition && i == range.first + 2)
      scan_define(search->scan, "%s", search->name);
    else
      emit(search, i, is_condition ? FORM_CONDITION : FORM_NAME);
}

static void find_macro(const Search *search) {
  const Tokens *tokens = search->tokens;
  for (size_t i = 0; i < tokens->list.count; ++i) {
    TokenRange range = {i, i + 1};
    if (starts_directive(tokens, i)) {
      while (range.end < tokens->list.count && !token_at(tokens, range.end).starts_line)
        ++range.end;
      read_directive(search, range);
      i = range.end - 1;
    } else if (token_is(tokens, i, search->name)) {
      emit(search, i, FORM_NAME);
    }
  }
}

void find_dropped_macros(Scan *scan) {
  VEC_FOR (name, &scan->options->catalog->model->use_facts.dropped_macros)
    if (scan->options->purpose != PURPOSE_BUMP && scan_contains(scan, *name))
      find_macro(&(Search){scan, &scan->tokens, *name});
}
