#include "migrate/patch.h"

#include <ctype.h>

enum { CONTEXT_LINES = 3 };

// Whole lines of the old text, and what takes their place.
typedef struct {
  Span old;
  Slice new;
} Block;

typedef VEC(Block) Blocks;

// Unlike line_at(), these count a byte order mark as part of the first line, as `patch` does.
static size_t line_start(Slice text, size_t offset) {
  const char *before = slice_find_last((Slice){text.data, offset}, '\n');
  return before ? (size_t)(before + 1 - text.data) : 0;
}

static size_t next_line(Slice text, size_t offset) {
  const char *end = memchr(text.data + offset, '\n', text.size - offset);
  return end ? (size_t)(end + 1 - text.data) : text.size;
}

static size_t count_lines(Slice text) {
  size_t count = 0;
  for (size_t offset = 0; offset < text.size; offset = next_line(text, offset))
    ++count;
  return count;
}

// An inserted statement leaves the line after it as it was.
static Block without_common_end(Slice text, Block block) {
  while (!span_is_empty(block.old) && block.new.size) {
    Span last = {line_start(text, block.old.end - 1), block.old.end};
    size_t start = line_start(block.new, block.new.size - 1);
    if (!slice_equal(span_slice(text, last),
                     (Slice){block.new.data + start, block.new.size - start}))
      break;
    block.old.end = last.start;
    block.new.size = start;
  }
  return block;
}

static Blocks find_blocks(Arena *arena, Slice text, const Edits *edits) {
  Blocks blocks = {0};
  const char *edited = edits_apply(arena, text, edits).data;
  size_t added = 0, removed = 0; // Bytes, by the edits so far.
  for (size_t i = 0; i < edits->count;) {
    Span old = {line_start(text, edits->items[i].span.start), 0};
    size_t start = old.start + added - removed;
    do {
      Edit edit = edits->items[i++];
      added += strlen(edit.text);
      removed += edit.span.end - edit.span.start;
      if (edit.span.end >= old.end)
        old.end = next_line(text, edit.span.end);
    } while (i < edits->count && edits->items[i].span.start <= old.end);
    Slice new = {edited + start, old.end + added - removed - start};
    VEC_PUSH(arena, &blocks, without_common_end(text, (Block){old, new}));
  }
  return blocks;
}

static void append_lines(Buffer *patch, char mark, Slice lines) {
  for (size_t start = 0, end; start < lines.size; start = end) {
    end = next_line(lines, start);
    buffer_putc(patch, mark);
    buffer_append(patch, lines.data + start, end - start);
    if (lines.data[end - 1] != '\n')
      buffer_puts(patch, "\n\\ No newline at end of file\n");
  }
}

// As git writes it: quoted if it must be, and ended by a tab if it has a blank.
static void append_name(Buffer *patch, const char *mark, char side, const char *path) {
  Buffer name = {.arena = patch->arena};
  for (const char *rest = path; *rest; ++rest)
    if (*rest == '"' || *rest == '\\')
      buffer_printf(&name, "\\%c", *rest);
    else if (iscntrl((unsigned char)*rest))
      buffer_printf(&name, "\\%03o", (unsigned)*rest);
    else
      buffer_putc(&name, *rest);
  const char *quote = name.size == strlen(path) && !text_ends_with(path, " ") ? "" : "\"";
  buffer_printf(patch, "%s %s%c/%s%s%s\n", mark, quote, side, buffer_text(&name), quote,
                strchr(path, ' ') ? "\t" : "");
}

static size_t context_start(Slice text, size_t offset) {
  for (int line = 0; line < CONTEXT_LINES && offset; ++line)
    offset = line_start(text, offset - 1);
  return offset;
}

static size_t context_end(Slice text, size_t offset) {
  for (int line = 0; line < CONTEXT_LINES; ++line)
    offset = next_line(text, offset);
  return offset;
}

// Blocks that are near enough to share their context.
typedef struct {
  Span old; // With the context.
  const Block *first, *end;
  size_t old_count, new_count; // Of lines.
} Hunk;

static Hunk hunk_from(Slice text, const Block *first, const Block *last_end) {
  Hunk hunk = {.old.start = context_start(text, first->old.start), .first = first, .end = first};
  size_t removed = 0, added = 0;
  do {
    removed += count_lines(span_slice(text, hunk.end->old));
    added += count_lines(hunk.end->new);
    hunk.old.end = context_end(text, hunk.end->old.end);
    ++hunk.end;
  } while (hunk.end < last_end && context_start(text, hunk.end->old.start) <= hunk.old.end);
  hunk.old_count = count_lines(span_slice(text, hunk.old));
  hunk.new_count = hunk.old_count - removed + added;
  return hunk;
}

static void append_hunk_lines(Buffer *patch, Slice text, Hunk hunk) {
  size_t start = hunk.old.start;
  for (const Block *block = hunk.first; block < hunk.end; start = block++->old.end) {
    append_lines(patch, ' ', span_slice(text, (Span){start, block->old.start}));
    append_lines(patch, '-', span_slice(text, block->old));
    append_lines(patch, '+', block->new);
  }
  append_lines(patch, ' ', span_slice(text, (Span){start, hunk.old.end}));
}

void patch_append(Buffer *patch, const char *path, Slice text, const Edits *edits) {
  Arena *scratch = arena_create();
  Blocks blocks = find_blocks(scratch, text, edits);
  append_name(patch, "---", 'a', path);
  append_name(patch, "+++", 'b', path);
  size_t old_line = 1, new_line = 1;
  for (Hunk hunk = {.end = blocks.items}; hunk.end != blocks.items + blocks.count;) {
    size_t written = hunk.old.end;
    hunk = hunk_from(text, hunk.end, blocks.items + blocks.count);
    size_t skipped = count_lines(span_slice(text, (Span){written, hunk.old.start}));
    buffer_printf(patch, "@@ -%zu,%zu +%zu,%zu @@\n", old_line + skipped, hunk.old_count,
                  new_line + skipped, hunk.new_count);
    append_hunk_lines(patch, text, hunk);
    old_line += skipped + hunk.old_count;
    new_line += skipped + hunk.new_count;
  }
  arena_destroy(scratch);
}
