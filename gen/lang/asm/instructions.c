// Cuts a template into instructions.
//
//   line = (name ":")* (directive | name "=" value | mnemonic operands)? comment?
#include "lang/asm/asm.h"

#include <ctype.h>

typedef struct {
  const Model *model;
  Arena *arena;
  char *text; // With blanks for the comments.
  const TemplateByte *bytes;
  size_t size;
  int depth;
  FoundInstructions found;
  bool has_own; // Of AMDGPU.
} Reader;

static bool is_text(const Reader *reader, size_t at, const char *text) {
  return at < reader->size && reader->bytes[at].kind == BYTE_TEXT &&
         text_starts_with(reader->text + at, text);
}

static bool ends_line(const Reader *reader, size_t at) {
  return at >= reader->size || is_text(reader, at, "\n") || is_text(reader, at, "\r") ||
         reader->bytes[at].kind == BYTE_BREAK;
}

static bool is_hidden(const Reader *reader, size_t at) {
  return at < reader->size && reader->bytes[at].kind >= BYTE_HIDDEN;
}

// The end of the comment or the quoted string that starts here, or else `at`.
static size_t end_of_aside(const Reader *reader, size_t at, bool starts_line) {
  size_t end = at + 1;
  if (is_text(reader, at, "/*")) {
    const char *closer = strstr(reader->text + at + 2, "*/");
    return closer ? (size_t)(closer - reader->text) + 2 : reader->size;
  }
  bool is_quoted = is_text(reader, at, "\"");
  if (!is_quoted && !is_text(reader, at, ";") && !is_text(reader, at, "//") &&
      !(starts_line && is_text(reader, at, "#")))
    return at;
  while (!ends_line(reader, end) && !(is_quoted && is_text(reader, end, "\"")))
    ++end;
  return end + (is_quoted && is_text(reader, end, "\""));
}

// Only directives take strings, so those go too.
static void blank_comments(Reader *reader) {
  bool starts_line = true;
  for (size_t at = 0; at < reader->size;) {
    size_t end = end_of_aside(reader, at, starts_line);
    memset(reader->text + at, ' ', end - at);
    if (end == at)
      starts_line = ends_line(reader, end++) || (starts_line && reader->text[at] <= ' ');
    at = end;
  }
}

static size_t skip_blanks(const Reader *reader, size_t at, size_t end) {
  while (at < end && isspace((unsigned char)reader->text[at]))
    ++at;
  return at;
}

// A backslash starts a parameter of an assembler's macro.
static size_t skip_name(const Reader *reader, size_t at, size_t end) {
  while (at < end && reader->text[at] != ' ' &&
         (reader->bytes[at].kind != BYTE_TEXT || is_word_character(reader->text[at]) ||
          strchr(".$@\\", reader->text[at])))
    ++at;
  return at;
}

static size_t skip_labels(const Reader *reader, Span line) {
  for (size_t at = line.start;;) {
    at = skip_blanks(reader, at, line.end);
    size_t colon = skip_blanks(reader, skip_name(reader, at, line.end), line.end);
    if (colon == at || colon == line.end || !is_text(reader, colon, ":"))
      return at;
    at = colon + 1;
  }
}

static bool has_kind(const Reader *reader, Span span, ByteKind kind) {
  for (size_t at = span.start; at < span.end; ++at)
    if (reader->bytes[at].kind == kind && reader->text[at] != ' ')
      return true;
  return false;
}

static bool hides_part(const Reader *reader, Span span) {
  return has_kind(reader, span, BYTE_HIDDEN) ||
         memchr(reader->text + span.start, '\\', span.end - span.start);
}

static const char *text_of(const Reader *reader, Span span) {
  return text_copy(reader->arena, reader->text + span.start, span.end - span.start);
}

static Span in_file(const Reader *reader, Span span) {
  return (Span){reader->bytes[span.start].offset, reader->bytes[span.end - 1].offset + 1};
}

static FoundInstruction *add(Reader *reader, Span name, Span whole, const char *mnemonic) {
  whole = span_trimmed((Slice){reader->text, reader->size}, whole);
  VEC_PUSH(
      reader->arena, &reader->found,
      (FoundInstruction){in_file(reader, name), in_file(reader, whole), mnemonic, reader->depth > 0,
                         .details = {text_single_spaced(reader->arena, text_of(reader, whole)),
                                     .has_placeholders = has_kind(reader, whole, BYTE_PLACEHOLDER),
                                     .has_hidden_part = hides_part(reader, whole)}});
  return &reader->found.items[reader->found.count - 1];
}

static void add_hidden(Reader *reader, Span whole) {
  Span name = {whole.start, whole.start + 1};
  while (name.end < whole.end && is_word_character(reader->text[name.end]))
    ++name.end;
  add(reader, name, whole, "")->details.has_hidden_part = true;
}

static bool is_known(const Reader *reader, const char *mnemonic) {
  const Model *model = reader->model;
  return map_get(&model->assembly.mnemonics.chips_by_feature,
                 without_encoding_suffix(reader->arena, &model->back_ends, mnemonic));
}

// After a macro or an #if, an instruction may start, or the one before may go on.
static void add_after_hidden(Reader *reader, Span line) {
  for (size_t at = line.start; at < line.end; ++at) {
    if (!at || !is_hidden(reader, at - 1) || is_hidden(reader, at))
      continue;
    Span name = {.start = skip_blanks(reader, at, line.end)};
    for (name.end = name.start; name.end < line.end && !is_hidden(reader, name.end) &&
                                is_word_character(reader->text[name.end]);)
      ++name.end;
    const char *mnemonic = text_lower(reader->arena, text_of(reader, name));
    if (is_hidden(reader, name.end) || !is_known(reader, mnemonic))
      continue;
    FoundInstruction *found = add(reader, name, (Span){name.start, line.end}, mnemonic);
    found->is_on_demand = found->details.has_hidden_part = true;
    reader->has_own = true;
    return;
  }
}

static void follow_directive(Reader *reader, const char *name, Span line) {
  if (text_starts_with(name, ".if") || text_starts_with(name, ".irp") ||
      text_equal(name, ".rept") || text_equal(name, ASM_MACRO))
    ++reader->depth;
  else if (text_equal(name, ".endif") || text_equal(name, ".endr") ||
           text_starts_with(name, ".endm"))
    reader->depth -= reader->depth > 0;
  else if (text_equal(name, ".include"))
    add_hidden(reader, line);
}

// `is_cut` says that an #if stands in the middle of the line, before or after this part.
static void read_line(Reader *reader, Span line, bool is_cut_before, bool is_cut_after) {
  size_t start = skip_labels(reader, line);
  Span name = {start, skip_name(reader, start, line.end)}, whole = {start, line.end};
  size_t next = skip_blanks(reader, name.end, line.end);
  if (is_cut_before) {
    add_after_hidden(reader, line);
    return;
  }
  if (span_is_empty(name) || (next < line.end && is_text(reader, next, "=")))
    return;
  const char *mnemonic = text_lower(reader->arena, text_of(reader, name));
  if (*mnemonic == '.') {
    follow_directive(reader, mnemonic, whole);
    return;
  }
  bool is_own = map_get_slice(&reader->model->assembly.prefixes, mnemonic_prefix(mnemonic));
  bool is_partial = hides_part(reader, name) || has_kind(reader, name, BYTE_PLACEHOLDER) ||
                    (is_cut_after && name.end == line.end);
  reader->has_own |= is_own;
  if (is_own && !is_partial) {
    add(reader, name, whole, mnemonic)->details.has_hidden_part |= is_cut_after;
  } else if (is_own || hides_part(reader, (Span){start, start + 1})) {
    add_hidden(reader, whole);
    if (!is_own)
      add_after_hidden(reader, whole);
  }
}

static void read_lines(Reader *reader) {
  bool is_cut = false;
  for (size_t at = 0; at < reader->size;) {
    Span line = {at, at};
    while (!(ends_line(reader, line.end) &&
             (line.end == reader->size || reader->text[line.end] != ' ')))
      ++line.end;
    bool is_cut_after =
        is_hidden(reader, line.end) && (is_cut || skip_blanks(reader, at, line.end) < line.end);
    read_line(reader, line, is_cut, is_cut_after);
    is_cut = is_cut_after;
    at = line.end + 1;
  }
}

static bool is_ptx(const Reader *reader, Span word) {
  enum { LONGEST_OPCODE = 200 };
  size_t size = word.end - word.start;
  if (size > LONGEST_OPCODE || !memchr(reader->text + word.start, '.', size))
    return false;
  VEC_FOR (pattern, &reader->model->assembly.ptx)
    if (regex_match(*pattern, text_of(reader, word)))
      return true;
  return false;
}

// statement = ("{" | "}" | "@" predicate)* opcode operands ";"
static void read_ptx(Reader *reader) {
  const char *text = reader->text;
  for (size_t at = 0; at < reader->size; ++at) {
    at += strspn(text + at, " \t{}");
    if (text[at] == '@') {
      at += strcspn(text + at, " \t\n");
      at += strspn(text + at, " \t");
    }
    Span word = {at, at + strcspn(text + at, " \t\r\n;")};
    // To the AMDGPU assembler, a line that starts with a semicolon is a comment.
    at += strcspn(text + at, text[at] == ';' || text[at] == '/' ? "\n" : ";\n");
    if (is_ptx(reader, word))
      add(reader, word, (Span){word.start, at}, text_of(reader, word))->details.is_ptx = true;
  }
}

static Reader reader_of(const Scan *scan, const AsmTemplate *template, int depth) {
  return (Reader){scan->options->catalog->model,
                  scan->arena,
                  text_copy(scan->arena, buffer_text(&template->text), template->text.size),
                  template->bytes.items,
                  template->bytes.count,
                  .depth = depth};
}

FoundInstructions asm_instructions(const Scan *scan, const AsmTemplate *template, int *depth) {
  Reader reader = reader_of(scan, template, *depth);
  blank_comments(&reader);
  read_lines(&reader);
  *depth = reader.depth;
  if (reader.has_own)
    return reader.found;
  Reader ptx = reader_of(scan, template, 0);
  read_ptx(&ptx);
  if (ptx.found.count)
    return ptx.found;
  VEC_FOR (found, &reader.found)
    found->may_be_foreign = true;
  return reader.found;
}
