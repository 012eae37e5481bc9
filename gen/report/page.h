// Writes text for people that quotes the inputs: as UTF-8, with nothing that steers a terminal.
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "support/text.h"

#include <stdio.h>

typedef struct {
  FILE *out;      // Null to only measure.
  Arena *scratch; // For the arguments of one page_write().
  size_t size;    // In bytes, so far.
} Page;

Page page_open(FILE *out);
void page_write(Page *page, const char *format, ...) PRINTF_LIKE(2);
// Returns its size.
size_t page_close(Page *page);

#endif
