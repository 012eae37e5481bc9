#include "emit/descriptor_json.h"

#include "emit/table.h"

#include <inttypes.h>

static json_t *field_json(Arena *arena, const Descriptor *descriptor,
                          const DescriptorField *field) {
  json_t *json = json_object();
  json_put_text(json, "name", field->name);
  json_put(json, "item", field->item < 0 ? json_null() : json_integer(field->item));
  json_put_text(json, "label", descriptor_field_label(arena, field));
  json_put_text(json, "summary", field->summary);
  json_put_int(json, "group", field->group);
  json_put_int(json, "bit", field->bit);
  json_put_int(json, "width", field->width);
  json_put_bool(json, "log2", field->log2);
  json_put_int(json, "unit", field->unit);
  json_put_int(json, "minus", field->minus);
  json_put_int(json, "min", field->least);
  json_put_int(json, "max", field->most);
  json_put_bool(json, "fixed", field->is_fixed);
  json_put_int(json, "needs_groups", field->needs_groups);
  json_t *conditions = json_put(json, "when", json_array());
  VEC_FOR (condition, &field->conditions) {
    json_t *entry = json_push(conditions, json_object());
    json_put_text(entry, "field", descriptor->fields.items[condition->field].name);
    json_put_int(entry, "value", condition->value);
  }
  return json;
}

json_t *descriptor_json(Arena *arena, const Descriptor *descriptor) {
  json_t *json = json_object();
  json_put(json, "words", json_ints(&descriptor->words));
  json_put(json, "groups_by_rank", json_ints(&descriptor->groups_by_rank));
  json_t *fields = json_put(json, "fields", json_array());
  VEC_FOR (field, &descriptor->fields)
    json_push(fields, field_json(arena, descriptor, field));
  return json;
}

json_t *descriptor_members(const Descriptor *descriptor) {
  json_t *members = json_array();
  VEC_FOR (field, &descriptor->fields) {
    int length = 0;
    bool is_first = !field->is_fixed;
    VEC_FOR (other, &descriptor->fields)
      if (text_equal(other->name, field->name)) {
        is_first &= other >= field;
        length = other->item >= length ? other->item + 1 : length;
      }
    if (is_first) {
      json_t *member = json_push(members, json_object());
      json_put_text(member, "name", field->name);
      json_put(member, "length", length ? json_integer(length) : json_null());
    }
  }
  return members;
}

static const char *stored_text(Arena *arena, const DescriptorField *field) {
  if (field->is_fixed)
    return text_format(arena, "= %" PRId64, field->most);
  const char *base = field->log2       ? "log2(x)"
                     : field->unit > 1 ? text_format(arena, "x / %d", field->unit)
                     : field->minus    ? "x"
                                       : NULL;
  return field->minus ? text_format(arena, "%s - %d", base, field->minus) : base;
}

// Such items, which follow each other in one group, share a row.
static bool continues(const DescriptorField *field, const DescriptorField *next) {
  return next->conditions.items == field->conditions.items && next->item == field->item + 1 &&
         text_equal(next->name, field->name) && next->group == field->group &&
         next->bit == field->bit + field->width && field->conditions.count;
}

json_t *descriptor_lines(Arena *arena, const Descriptor *descriptor, int group_count) {
  Table table = {0};
  TABLE_ROW(arena, &table, "group", "bits", "field", "stored", "used with", "meaning");
  const DescriptorField *end = descriptor->fields.items + descriptor->fields.count;
  for (const DescriptorField *first = descriptor->fields.items, *last; first < end;
       first = last + 1) {
    last = first;
    while (last + 1 < end && continues(last, last + 1))
      ++last;
    if (first->group >= group_count)
      continue;
    int top = last->bit + last->width - 1;
    TABLE_ROW(arena, &table, text_format(arena, "%d", first->group),
              top > first->bit ? text_format(arena, "%d-%d", first->bit, top)
                               : text_format(arena, "%d", top),
              last > first ? text_format(arena, "%s[%d-%d]", first->name, first->item, last->item)
                           : descriptor_field_label(arena, first),
              stored_text(arena, first), descriptor_conditions_text(arena, descriptor, first),
              first->summary);
  }
  return table_lines(arena, &table, 2);
}
