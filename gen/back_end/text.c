// A BackEnd as YAML. Sets of targets and long lists of names are plain words with spaces between
// them, which read several times faster than YAML's lists.
#include "back_end/back_end.h"

#include "support/digest.h"

#include <inttypes.h>

#define OPEN_TYPE "any"

enum { LINE_WIDTH = 100 };

typedef struct {
  Buffer text;
  const BackEnd *back_end;
} Writer;

static void write_words(Writer *writer, const Strings *words) {
  yaml_write_scalar(&writer->text, strings_join(writer->text.arena, words, " "));
}

static void write_words_field(Writer *writer, const char *key, const Strings *words) {
  if (!words->count)
    return;
  buffer_printf(&writer->text,
                "%s%s: ", writer->text.data[writer->text.size - 1] == '{' ? "" : ", ", key);
  write_words(writer, words);
}

static void write_word_field(Writer *writer, const char *key, const char *word) {
  write_words_field(writer, key, &(Strings){&word, word != NULL, 0});
}

static void write_numbers_field(Writer *writer, const char *key, const Ints *numbers) {
  Strings words = {0};
  VEC_FOR (number, numbers)
    VEC_PUSH(writer->text.arena, &words, text_format(writer->text.arena, "%d", *number));
  write_words_field(writer, key, &words);
}

static Strings ranges_of(const Writer *writer, const TargetSet *targets) {
  return target_set_ranges(writer->text.arena, &writer->back_end->chips, targets);
}

static void write_targets_field(Writer *writer, const char *key, const TargetSet *targets) {
  Strings ranges = ranges_of(writer, targets);
  write_words_field(writer, key, &ranges);
}

static void write_key(Writer *writer, const char *key) {
  buffer_puts(&writer->text, "\n    ");
  yaml_write_scalar(&writer->text, key);
  buffer_putc(&writer->text, ':');
}

static void write_chip(Writer *writer, const Chip *chip) {
  int lds_bytes = chip->lds_bytes;
  write_key(writer, chip->name);
  buffer_puts(&writer->text, " {");
  write_numbers_field(writer, "waves", &chip->waves);
  write_numbers_field(writer, "lds", &(Ints){&lds_bytes, lds_bytes != 0, 0});
  write_word_field(writer, "generation", chip->generation);
  write_word_field(writer, "subarch", chip->subarch);
  write_words_field(writer, "aliases", &chip->aliases);
  write_words_field(writer, "members", &chip->members);
  buffer_putc(&writer->text, '}');
}

static void write_selection(Writer *writer, const Selection *selection) {
  Arena *arena = writer->text.arena;
  Strings types = {0}, constants = {0};
  VEC_FOR (type, &selection->types)
    VEC_PUSH(arena, &types, type_mangled(arena, *type) ? type_mangled(arena, *type) : OPEN_TYPE);
  VEC_FOR (constant, &selection->constants)
    VEC_PUSH(arena, &constants,
             text_format(arena, "%d=%" PRId64, constant->param, constant->value));
  buffer_puts(&writer->text, "\n      - {");
  write_word_field(writer, "as", selection->instruction);
  write_words_field(writer, "types", &types);
  write_words_field(writer, "constants", &constants);
  write_targets_field(writer, "sure", &selection->sure);
  write_targets_field(writer, "maybe", &selection->maybe);
  buffer_putc(&writer->text, '}');
}

static void write_passes(Writer *writer, const Passes *passes) {
  buffer_puts(&writer->text, "\n      - {");
  write_targets_field(writer, "targets", &passes->targets);
  write_numbers_field(writer, "params", &passes->params);
  write_numbers_field(writer, "counts", &passes->counts);
  buffer_putc(&writer->text, '}');
}

static void write_lowerings(Writer *writer) {
  const BackEnd *back_end = writer->back_end;
  buffer_puts(&writer->text, back_end->has_lowering_code ? "\n  mentions:" : "");
  VEC_FOR (lowering, &back_end->lowerings)
    if ((*lowering)->mentions) {
      write_key(writer, (*lowering)->name);
      buffer_printf(&writer->text, " %d", (*lowering)->mentions);
    }
  buffer_puts(&writer->text, "\n  selections:");
  VEC_FOR (lowering, &back_end->lowerings) {
    if ((*lowering)->selections.count)
      write_key(writer, (*lowering)->name);
    VEC_FOR (selection, &(*lowering)->selections)
      write_selection(writer, selection);
  }
  buffer_puts(&writer->text, "\n  passes:");
  VEC_FOR (lowering, &back_end->lowerings) {
    if ((*lowering)->passes.count)
      write_key(writer, (*lowering)->name);
    VEC_FOR (passes, &(*lowering)->passes)
      write_passes(writer, passes);
  }
}

// A mnemonic has only the characters of a name, so it needs no quotes.
static void write_group(Writer *writer, const MnemonicGroup *group) {
  Strings ranges = ranges_of(writer, &group->targets);
  buffer_puts(&writer->text, "\n    - targets: ");
  write_words(writer, &ranges);
  buffer_puts(&writer->text, "\n      mnemonics:");
  Strings words = text_split(writer->text.arena, group->mnemonics, ' ');
  size_t column = strlen("      mnemonics:");
  VEC_FOR (word, &words) {
    const char *gap = column + 1 + strlen(*word) > LINE_WIDTH ? "\n        " : " ";
    column = (*gap == ' ' ? column + 1 : strlen(gap) - 1) + strlen(*word);
    buffer_printf(&writer->text, "%s%s", gap, *word);
  }
}

const char *back_end_text(Arena *arena, const BackEnd *back_end) {
  Writer writer = {{.arena = arena}, back_end};
  buffer_puts(&writer.text, back_end->serves_clang ? "\n  serves_clang: true" : "");
  buffer_puts(&writer.text, "\n  chips:");
  VEC_FOR (chip, &back_end->chips)
    write_chip(&writer, *chip);
  buffer_puts(&writer.text, "\n  features:");
  VEC_FOR (name, &back_end->features.names) {
    Strings ranges = ranges_of(&writer, map_get(&back_end->features.chips_by_feature, *name));
    write_key(&writer, *name);
    buffer_putc(&writer.text, ' ');
    write_words(&writer, &ranges);
  }
  buffer_puts(&writer.text, "\n  negated_features: ");
  write_words(&writer, &back_end->negated_features);
  write_lowerings(&writer);
  buffer_puts(&writer.text, "\n  assembler:");
  VEC_FOR (group, &back_end->assembler)
    write_group(&writer, group);
  return text_format(arena, "back_end:\n  digest: \"%s\"%s",
                     digest_of(arena, buffer_slice(&writer.text)), buffer_text(&writer.text));
}
