// The Markdown reference.
#include "emit/card.h"
#include "emit/emit.h"
#include "emit/kind_card.h"

// Chips that run the same instructions share a column.
typedef struct {
  Chips chips;
  Strings cells; // One for each row: the wave sizes, or "".
} Column;

typedef struct {
  const Intrinsic *intrinsic;
  const char *instruction;
} Row;

typedef VEC(Row) Rows;

static Rows instruction_rows(const Emission *emission) {
  Rows rows = {0};
  VEC_FOR (intrinsic, &emission->selected) {
    Strings instructions = {0};
    VEC_FOR (variant, &(*intrinsic)->variants)
      if (chip_names(emission->arena, &(*variant)->chips).count)
        strings_add_unique(emission->arena, &instructions, (*variant)->instruction);
    VEC_FOR (instruction, &instructions)
      VEC_PUSH(emission->arena, &rows, (Row){*intrinsic, *instruction});
  }
  return rows;
}

static const char *waves_text(Arena *arena, const Row *row, const Chip *chip) {
  Strings waves = {0};
  VEC_FOR (variant, &row->intrinsic->variants)
    if (chips_contain(&(*variant)->chips, chip) &&
        text_equal((*variant)->instruction, row->instruction))
      strings_add_unique(arena, &waves, text_format(arena, "%d", (*variant)->wave));
  strings_sort(&waves);
  return strings_join(arena, &waves, ", ");
}

static void put_instruction_table(const Emission *emission, json_t *scope) {
  Arena *arena = emission->arena;
  Rows rows = instruction_rows(emission);
  VEC(Column) columns = {0};
  VEC_FOR (chip, &emission->model->chips) {
    Column column = {0};
    VEC_FOR (row, &rows)
      VEC_PUSH(arena, &column.cells, waves_text(arena, row, *chip));
    if (!(*chip)->in_llvm || !*strings_join(arena, &column.cells, ""))
      continue;
    size_t same = 0;
    while (same < columns.count && !strings_equal(&columns.items[same].cells, &column.cells))
      ++same;
    if (same == columns.count)
      VEC_PUSH(arena, &columns, column);
    VEC_PUSH(arena, &columns.items[same].chips, *chip);
  }
  json_t *headings = json_put(scope, "columns", json_array());
  VEC_FOR (column, &columns) {
    Strings names = chip_names(arena, &column->chips);
    json_put(json_push(headings, json_object()), "chips", json_texts(&names));
  }
  json_t *lines = json_put(scope, "rows", json_array());
  for (size_t i = 0; i < rows.count; ++i) {
    json_t *line = json_push(lines, json_object());
    json_put_text(line, "instruction", rows.items[i].instruction);
    json_put_text(line, "name", rows.items[i].intrinsic->name);
    json_t *cells = json_put(line, "cells", json_array());
    VEC_FOR (column, &columns)
      json_push(cells, json_text(column->cells.items[i]));
  }
}

static void put_operand_names(const Emission *emission, json_t *scope) {
  Arena *arena = emission->arena;
  const Model *model = emission->model;
  const char **lines = ARENA_ARRAY(arena, const char *, model->kinds.count + 1);
  json_t *named = json_put(scope, "named", json_array());
  VEC_FOR (intrinsic, &emission->selected) {
    if ((*intrinsic)->family || !(*intrinsic)->params.count)
      continue;
    json_t *row = json_push(named, json_pack("{s:s, s:[]}", "name", (*intrinsic)->name, "params"));
    VEC_FOR (param, &(*intrinsic)->params) {
      const OperandKind *kind = param->kind;
      if (kind && !lines[kind->number])
        lines[kind->number] = kind_card_line(arena, model, kind);
      json_t *json = json_push(json_object_get(row, "params"), json_object());
      json_put_text(json, "name", param->name);
      json_put_text(json, "kind", kind ? kind->name : NULL);
      json_put_text(json, "values", kind && *lines[kind->number] ? lines[kind->number] : NULL);
    }
  }
  json_t *cards = json_put(scope, "kind_cards", json_array());
  VEC_FOR (kind, &model->kinds)
    if (lines[(*kind)->number] && !*lines[(*kind)->number])
      json_push(cards, kind_card(arena, model, *kind, NULL));
}

bool emit_docs(Emission *emission) {
  Arena *arena = emission->arena;
  json_t *scope = json_keep(arena, json_object());
  json_t *cards = json_put(scope, "cards", json_array());
  json_t *summaries = json_put(scope, "summaries", json_array());
  VEC_FOR (item, &emission->selected) {
    const Intrinsic *intrinsic = *item;
    json_push(summaries, card_summary(arena, emission->model, intrinsic));
    Variants variants = intrinsic_variants_on(arena, intrinsic, (Target){0});
    if (intrinsic->family)
      json_push(cards, card_details(arena, emission->model, intrinsic, &variants));
  }
  put_instruction_table(emission, scope);
  put_operand_names(emission, scope);
  return emit_folder(emission, "docs", scope);
}
