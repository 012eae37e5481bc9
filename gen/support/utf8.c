#include "support/utf8.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

static bool is_utf8_error(int code) {
  return code <= PCRE2_ERROR_UTF8_ERR1 && code >= PCRE2_ERROR_UTF8_ERR21;
}

// Before it matches, PCRE2 checks the subject, and tells where that stops being UTF-8.
Slice utf8_of(Arena *arena, Slice bytes) {
  int error;
  PCRE2_SIZE offset;
  pcre2_code *anything = pcre2_compile((PCRE2_SPTR) "", 0, PCRE2_UTF, &error, &offset, NULL);
  pcre2_match_data *match = pcre2_match_data_create(1, NULL);
  Buffer text = {.arena = arena};
  while (
      is_utf8_error(pcre2_match(anything, (PCRE2_SPTR)bytes.data, bytes.size, 0, 0, match, NULL))) {
    size_t valid = pcre2_get_startchar(match);
    buffer_append(&text, bytes.data, valid);
    buffer_puts(&text, "\xEF\xBF\xBD");
    bytes = (Slice){bytes.data + valid + 1, bytes.size - valid - 1};
  }
  buffer_append(&text, bytes.data, bytes.size);
  pcre2_match_data_free(match);
  pcre2_code_free(anything);
  return buffer_slice(&text);
}
