#include "emit/context_kinds.h"

#include "emit/context.h"
#include "model/immediate_text.h"

#include <ctype.h>
#include <inttypes.h>

static json_t *chips_json(Arena *arena, const Chips *chips) {
  Strings names = chip_names(arena, chips);
  return json_texts(&names);
}

// Null for all the chips, which most values have.
static json_t *some_chips_json(Arena *arena, const Model *model, const Chips *chips) {
  return chips->count == model->chips.count ? json_null() : chips_json(arena, chips);
}

static json_t *field_json(Arena *arena, const Model *model, const KindField *field) {
  json_t *json = json_object();
  json_put_text(json, "name", field->name);
  json_put_int(json, "low", field->low);
  json_put_int(json, "width", field->width);
  json_put(json, "chips", some_chips_json(arena, model, &field->chips));
  json_t *values = json_put(json, "values", json_array());
  VEC_FOR (value, &field->values) {
    json_t *entry = json_push(values, json_object());
    json_put_text(entry, "name", value->name);
    json_put_int(entry, "min", value->values.least);
    json_put_int(entry, "max", value->values.most);
    json_put(entry, "first", value->is_numbered ? json_integer(value->first) : json_null());
    json_put(entry, "chips", some_chips_json(arena, model, &value->chips));
  }
  return json;
}

json_t *context_kinds(Arena *arena, const Model *model) {
  json_t *list = json_array();
  VEC_FOR (item, &model->kinds) {
    const OperandKind *kind = *item;
    json_t *json = json_push(list, json_object());
    json_put_text(json, "name", kind->name);
    json_put_int(json, "number", kind->number);
    json_put_text(json, "summary", kind->summary);
    json_put_bool(json, "signed", kind->is_signed);
    json_t *fields = json_put(json, "fields", json_array());
    VEC_FOR (field, &kind->fields)
      json_push(fields, field_json(arena, model, field));
    json_put(json, "address_spaces", context_intervals(&kind->address_spaces));
    json_put(json, "strings", json_texts(&kind->strings));
  }
  return list;
}

typedef struct {
  Arena *arena;
  json_t *list;
  Map meanings; // From a name to what it stands for.
} Namer;

// A number n stands for (n + offset) << shift.
typedef struct {
  const Chips *chips;
  bool takes_number;
  int64_t offset;
  int shift;
} Meaning;

static const char *c_name(Arena *arena, const char *stem, const char *name) {
  char *text = text_format(arena, "%s%s%s", stem, name ? "_" : "", name ? name : "");
  size_t size = 0;
  for (char *at = text; *at; ++at) {
    bool is_kept = isalnum((unsigned char)*at);
    *at = is_kept ? (char)toupper((unsigned char)*at) : (char)'_';
    size = is_kept ? (size_t)(at + 1 - text) : size;
  }
  return text_copy(arena, text, size);
}

// A name that means something else on later chips gets their major version.
static void add_constant(Namer *namer, const char *name, Meaning meaning) {
  Arena *arena = namer->arena;
  const char *key =
      text_format(arena, "%d %" PRId64 " %d", meaning.takes_number, meaning.offset, meaning.shift);
  const char *earlier = map_get(&namer->meanings, name);
  if (earlier && !text_equal(earlier, key) && meaning.chips->count)
    name = text_format(arena, "%s_GFX%d", name, meaning.chips->items[0]->major);
  if (map_get(&namer->meanings, name))
    return;
  map_put(arena, &namer->meanings, name, key);
  json_t *json = json_push(namer->list, json_object());
  json_put_text(json, "name", name);
  json_put_bool(json, "takes_number", meaning.takes_number);
  json_put_int(json, "offset", meaning.offset);
  json_put_int(json, "shift", meaning.shift);
  json_put_text(json, "value",
                kind_number_text(arena, (int64_t)((uint64_t)meaning.offset << meaning.shift)));
}

json_t *context_constants(Arena *arena, const Model *model) {
  Namer namer = {arena, json_array(), {0}};
  VEC_FOR (kind, &model->kinds)
    VEC_FOR (field, &(*kind)->fields) {
      const char *stem = c_name(arena, (*kind)->name, field->name);
      if (field->name && !field->values.count)
        add_constant(&namer, stem,
                     (Meaning){&field->chips, field->width > 1, field->width == 1, field->low});
      VEC_FOR (value, &field->values)
        if (value->name)
          add_constant(&namer, c_name(arena, stem, value->name),
                       (Meaning){&value->chips, value->is_numbered,
                                 value->values.least - value->first, field->low});
    }
  return namer.list;
}
