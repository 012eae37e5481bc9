// From string literals to the text that the assembler gets, with the place of each byte.
#include "lang/asm/asm.h"

#include <ctype.h>

void asm_add_byte(AsmTemplate *template, char byte, size_t offset, ByteKind kind) {
  buffer_putc(&template->text, byte ? byte : ' ');
  VEC_PUSH(template->text.arena, &template->bytes, (TemplateByte){(uint32_t)offset, kind});
  template->has_break |= kind == BYTE_BREAK;
}

// Takes up to `most` digits off the text.
static char read_code(Slice *text, size_t most, int base) {
  enum { HEX = 16 };
  unsigned code = 0;
  for (; most && text->size; --most, ++text->data, --text->size) {
    int digit = tolower((unsigned char)*text->data);
    digit = isdigit(digit) ? digit - '0' : isxdigit(digit) ? digit - 'a' + 10 : HEX;
    if (digit >= base)
      break;
    code = (code * (unsigned)base) + (unsigned)digit;
  }
  return (char)code;
}

// Takes what follows a backslash off the text. LLVM IR and MLIR write a byte as two hex digits.
static char read_escape(Slice *text, Language language) {
  static const char letters[] = "ntrvfab", meanings[] = "\n\t\r\v\f\a\b";
  char first = *text->data;
  if (language != LANGUAGE_C && text->size > 1 && isxdigit((unsigned char)first) &&
      isxdigit((unsigned char)text->data[1]))
    return read_code(text, 2, 16);
  if (language == LANGUAGE_C && first >= '0' && first <= '7')
    return read_code(text, 3, 8);
  if (language != LANGUAGE_C && language != LANGUAGE_MLIR && first != '\\')
    return '\\';
  ++text->data, --text->size;
  if (first == 'x')
    return read_code(text, SIZE_MAX, 16);
  const char *letter = first ? strchr(letters, first) : NULL;
  return letter ? meanings[letter - letters] : first;
}

// raw-string = 'R"' delimiter "(" text ")" delimiter '"'; `inside` is between its quotes.
static Slice without_delimiters(Slice inside) {
  const char *opener = memchr(inside.data, '(', inside.size);
  size_t size = opener ? (size_t)(opener - inside.data) + 1 : inside.size;
  return (Slice){inside.data + size, inside.size > 2 * size ? inside.size - (2 * size) : 0};
}

void asm_add_literal(AsmTemplate *template, const SourceFile *file, Span literal) {
  const char *text = file->text.data;
  size_t quote = literal.start + word_size(text + literal.start);
  if (quote + 2 > literal.end)
    return;
  bool is_raw = quote > literal.start && text[quote - 1] == 'R';
  Slice rest = span_slice(file->text, (Span){quote + 1, literal.end - 1});
  if (is_raw)
    rest = without_delimiters(rest);
  while (rest.size) {
    size_t offset = (size_t)(rest.data - text);
    char byte = *rest.data;
    ++rest.data, --rest.size;
    bool escapes = byte == '\\' && !is_raw && rest.size;
    size_t splice = !escapes ? 0 : slice_starts_with(rest, "\r\n") ? 2 : *rest.data == '\n';
    rest = (Slice){rest.data + splice, rest.size - splice};
    if (!splice)
      asm_add_byte(template, escapes ? read_escape(&rest, file->language) : byte, offset,
                   BYTE_TEXT);
  }
}

// placeholder = "%" ("=" | letter? (digits | "[" name "]")) | "$" (digits | "{" text "}")
static size_t placeholder_size(const char *text) {
  if (text[0] == '%' && text[1] == '=')
    return 2;
  size_t size = 1 + (text[0] == '%' && isalpha((unsigned char)text[1]));
  if (text[size] == (text[0] == '%' ? '[' : '{')) {
    for (++size; is_word_character(text[size]) || text[size] == ':';)
      ++size;
    return size + (text[size] == ']' || text[size] == '}');
  }
  return size + strspn(text + size, "0123456789");
}

AsmTemplate asm_with_placeholders(const AsmTemplate *template, char sigil) {
  AsmTemplate result = {.text.arena = template->text.arena};
  const char *text = buffer_text(&template->text);
  for (size_t at = 0, end = 0; at < template->bytes.count; ++at) {
    TemplateByte byte = template->bytes.items[at];
    if (at >= end && byte.kind == BYTE_TEXT && text[at] == sigil) {
      if (text[at + 1] == sigil || (sigil == '%' && text[at + 1] && strchr("{|}", text[at + 1])))
        ++at;
      else
        end = at + placeholder_size(text + at);
    }
    asm_add_byte(&result, text[at], byte.offset,
                 at < end && byte.kind == BYTE_TEXT ? BYTE_PLACEHOLDER : byte.kind);
  }
  return result;
}
