#include "report/page.h"

#include "report/wording.h"
#include "support/utf8.h"

Page page_open(FILE *out) {
  return (Page){out, arena_create(), 0};
}

void page_write(Page *page, const char *format, ...) {
  Buffer raw = {.arena = page->scratch};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&raw, format, arguments);
  va_end(arguments);
  const char *text = printable_text(page->scratch, utf8_of(page->scratch, buffer_slice(&raw)).data);
  page->size += strlen(text);
  if (page->out)
    fputs(text, page->out);
  page->scratch = arena_recycled(page->scratch);
}

size_t page_close(Page *page) {
  arena_destroy(page->scratch);
  return page->size;
}
