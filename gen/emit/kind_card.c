#include "emit/kind_card.h"

#include "emit/table.h"
#include "model/immediate_text.h"

const char *kind_card_line(Arena *arena, const Model *model, const OperandKind *kind) {
  enum { MOST_IN_LINE = 6 };
  if (kind->address_spaces.count)
    return text_format(arena, "address space %s", intervals_text(arena, &kind->address_spaces));
  const KindField *field = kind->fields.items;
  if (kind->fields.count != 1 || field->width != WHOLE_OPERAND ||
      field->values.count > MOST_IN_LINE)
    return "";
  Strings parts = {0};
  VEC_FOR (value, &field->values) {
    if (value->chips.count < model->chips.count)
      return "";
    const char *number = kind_interval_text(arena, value->values);
    VEC_PUSH(arena, &parts,
             value->name ? text_format(arena, "%s=%s", number, kind_value_name(arena, value))
                         : number);
  }
  return strings_join(arena, &parts, ", ");
}

typedef struct {
  Arena *arena;
  const Model *model;
  const Chip *chip;
  json_t *rows;
  Table table;
} Lister;

static bool add_row(Lister *lister, const char *value, const char *name, const Chips *chips) {
  if (lister->chip ? !chips_contain(chips, lister->chip) : !chip_names(lister->arena, chips).count)
    return false;
  const char *where =
      lister->chip ? NULL : kind_chips_text(lister->arena, &lister->model->chips, chips);
  json_t *row = json_push(lister->rows, json_object());
  json_put_text(row, "value", value);
  json_put_text(row, "name", name ? name : "");
  json_put_text(row, "chips", where);
  TABLE_ROW(lister->arena, &lister->table, value, name, where);
  return true;
}

static void add_field(Lister *lister, const KindField *field) {
  Arena *arena = lister->arena;
  bool is_whole = field->width == WHOLE_OPERAND;
  const char *bits = kind_bits_text(arena, field->low, field->width);
  if (!is_whole && (!field->name || !add_row(lister, bits, field->name, &field->chips)))
    return;
  VEC_FOR (value, &field->values) {
    const char *number = kind_interval_text(arena, value->values);
    add_row(lister, is_whole ? number : text_format(arena, "%s = %s", bits, number),
            kind_value_name(arena, value), &value->chips);
  }
}

json_t *kind_card(Arena *arena, const Model *model, const OperandKind *kind, const Chip *chip) {
  json_t *json = json_object();
  json_put_text(json, "kind", kind->name);
  json_put_text(json, "summary", kind->summary);
  Lister lister = {arena, model, chip, .rows = json_put(json, "rows", json_array())};
  VEC_FOR (field, &kind->fields)
    add_field(&lister, field);
  VEC_FOR (string, &kind->strings)
    add_row(&lister, text_format(arena, "\"%s\"", *string), NULL, &model->chips);
  json_t *lines = json_keep(arena, table_lines(arena, &lister.table, 2));
  for (size_t i = 0; i < json_array_size(lines); ++i)
    json_put(json_array_get(lister.rows, i), "line", json_incref(json_array_get(lines, i)));
  return json;
}
