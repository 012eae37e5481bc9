#include "template/filters.h"

#include <ctype.h>
#include <string.h>

static bool is_among(const char *characters, unsigned char character) {
  return character && strchr(characters, character);
}

// Inside a C or C++ string literal. '?' is escaped so that no trigraph forms.
static void filter_c(Buffer *output, Slice text) {
  size_t start = 0;
  for (size_t i = 0; i < text.size; ++i) {
    unsigned char character = (unsigned char)text.data[i];
    bool printable = character >= ' ' && character <= '~';
    if (printable && character != '"' && character != '\\' && character != '?')
      continue;
    buffer_append(output, text.data + start, i - start);
    buffer_printf(output, printable ? "\\%c" : "\\%03o", character);
    start = i + 1;
  }
  buffer_append(output, text.data + start, text.size - start);
}

// Inside a Python string between single quotes. The file is UTF-8.
static void filter_python(Buffer *output, Slice text) {
  for (size_t i = 0; i < text.size; ++i) {
    unsigned char character = (unsigned char)text.data[i];
    if (iscntrl(character))
      buffer_printf(output, "\\x%02x", character);
    else if (is_among("'\\", character))
      buffer_printf(output, "\\%c", character);
    else
      buffer_putc(output, (char)character);
  }
}

// Inside a TableGen string, which has no escape for other control characters.
static void filter_tablegen(Buffer *output, Slice text) {
  for (size_t i = 0; i < text.size; ++i) {
    char character = text.data[i];
    if (is_among("\"\\\n", character))
      buffer_printf(output, "\\%c", character == '\n' ? 'n' : character);
    else
      buffer_append(output, iscntrl((unsigned char)character) ? " " : &character, 1);
  }
}

// On one line of a comment in C, TableGen, CMake, MLIR, XML or Markdown. Whatever could end or
// continue the comment is broken by a space, or followed by a full stop at the end.
static void filter_comment(Buffer *output, Slice text) {
  static const char *const pairs[] = {"*/", "/*", "??", "}]", "->", "!>"};
  for (size_t i = 0; i < text.size; ++i) {
    buffer_append(output, iscntrl((unsigned char)text.data[i]) ? " " : text.data + i, 1);
    for (size_t pair = 0; pair < COUNT_OF(pairs) && i + 1 < text.size; ++pair)
      if (text.data[i] == pairs[pair][0] && text.data[i + 1] == pairs[pair][1])
        buffer_putc(output, ' ');
  }
  size_t end = output->size;
  while (end && output->data[end - 1] == ' ')
    --end;
  if (end && output->data[end - 1] == '\\')
    buffer_putc(output, '.');
}

static void filter_xml(Buffer *output, Slice text) {
  for (size_t i = 0; i < text.size; ++i) {
    if (is_among("&<>\"'", text.data[i]))
      buffer_printf(output, "&#%d;", text.data[i]);
    else
      buffer_append(output, iscntrl((unsigned char)text.data[i]) ? " " : text.data + i, 1);
  }
}

// An underscore inside a word means nothing, and stays readable.
void filter_markdown(Buffer *output, Slice text) {
  for (size_t i = 0; i < text.size; ++i) {
    bool inside_word = i > 0 && i + 1 < text.size && isalnum((unsigned char)text.data[i - 1]) &&
                       isalnum((unsigned char)text.data[i + 1]);
    if (is_among("\\`*[]<>|&#~$!", text.data[i]) || (text.data[i] == '_' && !inside_word))
      buffer_putc(output, '\\');
    buffer_append(output, iscntrl((unsigned char)text.data[i]) ? " " : text.data + i, 1);
  }
}

// It is between more backticks than the text has in a row.
void filter_code(Buffer *output, Slice text) {
  size_t fence = 1;
  for (size_t i = 0, run = 0; i < text.size; ++i) {
    run = text.data[i] == '`' ? run + 1 : 0;
    fence = run < fence ? fence : run + 1;
  }
  const char *padding = fence > 1 || !text.size ? " " : "";
  for (size_t i = 0; i < fence; ++i)
    buffer_putc(output, '`');
  buffer_puts(output, padding);
  for (size_t i = 0; i < text.size; ++i)
    buffer_append(output, iscntrl((unsigned char)text.data[i]) ? " " : text.data + i, 1);
  buffer_puts(output, padding);
  for (size_t i = 0; i < fence; ++i)
    buffer_putc(output, '`');
}

// Text on a line of a man page.
static void filter_roff(Buffer *output, Slice text) {
  for (size_t i = 0; i < text.size; ++i) {
    char character = text.data[i];
    if (character == '.' && (i == 0 || text.data[i - 1] == '\n'))
      buffer_puts(output, "\\&");
    if (character == '\'')
      buffer_puts(output, "\\(aq");
    else if (character == '\\' || character == '-')
      buffer_puts(output, character == '-' ? "\\-" : "\\e");
    else
      buffer_putc(output, character);
  }
}

static void filter_identifier(Buffer *output, Slice text) {
  size_t start = output->size;
  buffer_append(output, text.data, text.size);
  for (size_t i = 0; i < text.size; ++i)
    if (!isalnum((unsigned char)text.data[i]))
      output->data[start + i] = '_';
}

static void map_characters(Buffer *output, Slice text, int (*map)(int)) {
  size_t start = output->size;
  buffer_append(output, text.data, text.size);
  for (size_t i = start; i < output->size; ++i)
    output->data[i] = (char)map((unsigned char)output->data[i]);
}

static void filter_upper(Buffer *output, Slice text) {
  map_characters(output, text, toupper);
}

static void filter_lower(Buffer *output, Slice text) {
  map_characters(output, text, tolower);
}

static void filter_capital(Buffer *output, Slice text) {
  size_t first = text.size > 0;
  filter_upper(output, (Slice){text.data, first});
  buffer_append(output, text.data + first, text.size - first);
}

static const struct {
  const char *name;
  Filter apply;
} filters[] = {
    {"c", filter_c},
    {"capital", filter_capital},
    {"code", filter_code},
    {"comment", filter_comment},
    {"identifier", filter_identifier},
    {"lower", filter_lower},
    {"markdown", filter_markdown},
    {"python", filter_python},
    {"roff", filter_roff},
    {"tablegen", filter_tablegen},
    {"upper", filter_upper},
    {"xml", filter_xml},
};

Filter filter_find(const char *name) {
  for (size_t i = 0; i < COUNT_OF(filters); ++i)
    if (text_equal(filters[i].name, name))
      return filters[i].apply;
  return NULL;
}

Strings filter_names(Arena *arena) {
  Strings names = {0};
  for (size_t i = 0; i < COUNT_OF(filters); ++i)
    VEC_PUSH(arena, &names, filters[i].name);
  return names;
}
