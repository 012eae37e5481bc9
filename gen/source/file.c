#include "source/file.h"

#include "source/search.h"

// A comment that has its line to itself silences the next line.
static bool stands_alone(Slice text, Span before) {
  before = span_trimmed(text, before);
  while (before.start < before.end && strchr("/;#*!", text.data[before.start]))
    ++before.start;
  return span_is_empty(before);
}

Silences source_silences(const SourceFile *file) {
  Silences silences = {0};
  Slice text = file->text;
  LineCounter counter = line_counter_start(text);
  for (size_t at = 0, offset; (offset = search_text(text, at, SILENCE_MARK)) < text.size;) {
    Span line = line_at(text, offset);
    line_counter_advance(&counter, offset);
    int silenced = counter.line + stands_alone(text, (Span){line.start, offset});
    at = offset + strlen(SILENCE_MARK);
    do {
      Span rule = span_trimmed(text, (Span){at + (text.data[at] == ','), line.end});
      for (at = rule.start;
           at < rule.end && (is_word_character(text.data[at]) || text.data[at] == '-');)
        ++at;
      VEC_PUSH(
          file->arena, &silences,
          (Silence){silenced, span_text(file->arena, text, (Span){rule.start, at}), counter.line});
    } while (at < line.end && text.data[at] == ',');
    at = line.end;
  }
  return silences;
}
