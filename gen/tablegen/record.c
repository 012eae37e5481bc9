// Lazy fields and template arguments, and the records that calls make.
#include "tablegen/record.h"

#include <string.h>

enum { KEY_WORDS_PER_WEIGHT = 3 };

static const TdValue in_progress;

Context td_context_of(TdRecord *record) {
  return (Context){.tablegen = record->tablegen,
                   .record = record,
                   .bindings = record->bindings,
                   .visible_defs = record->visible_defs,
                   .is_final = !record->is_draft,
                   .is_in_record = true};
}

TdRecord *td_make_record(Tablegen *tablegen, const Body *body, Type *type, Place place) {
  if (tablegen->defs.count + tablegen->instances.count >= MOST_RECORDS)
    td_fail(tablegen, place, "this exceeds the limit of %d records", MOST_RECORDS);
  TdRecord *record = TD_NEW(tablegen, TdRecord);
  record->value = (TdValue){.kind = VALUE_RECORD,
                            .is_concrete = true,
                            .weight = 1,
                            .place = place,
                            .type = type,
                            .record = record};
  record->tablegen = tablegen;
  record->body = body;
  return record;
}

TdRecord td_draft_of(const TdRecord *record) {
  TdRecord draft = *record;
  draft.memo = NULL;
  draft.is_draft = true;
  return draft;
}

static Value **memo_of(TdRecord *record) {
  const Body *body = record->body;
  if (!record->memo)
    record->memo = TD_ARRAY(record->tablegen, Value *, body->fields.count + body->slot_count);
  return record->memo;
}

static Value *compute_field(TdRecord *record, const Field *field, Value **memo) {
  Tablegen *tablegen = record->tablegen;
  Activity activity = {record, field->name, memo, tablegen->activity};
  tablegen->activity = &activity;
  *memo = &in_progress;
  Context context = td_context_of(record);
  Value *value = td_evaluate(&context, field->value);
  *memo = td_cast_for_field(tablegen, value, field->type, field->place);
  if (!*memo)
    td_fail(tablegen, field->place, "field '%s' of type '%s' cannot hold '%s' of type '%s'",
            field->name->text, td_type_text(tablegen->arena, field->type),
            td_excerpt(tablegen, value), td_type_text(tablegen->arena, value->type));
  tablegen->activity = activity.outer;
  return *memo;
}

Value *td_compute_field(TdRecord *record, int index) {
  const Field *field = record->body->fields.items[index];
  Value **memo = &memo_of(record)[index];
  if (!*memo)
    return compute_field(record, field, memo);
  return *memo == &in_progress ? NULL : *memo;
}

OUT_OF_LINE static Value *compute_argument(TdRecord *record, Value *argument, size_t slot) {
  Value **memo = &memo_of(record)[slot];
  Context context = td_context_of(record);
  return *memo = td_evaluate_expression(&context, argument);
}

Value *td_argument_value(TdRecord *record, Value *reference) {
  const Variable *parameter = reference->variable;
  const Ancestor *ancestor = td_find_ancestor(record->body, parameter->owner);
  if (!ancestor)
    return reference;
  Value *call = ancestor->call ? ancestor->call : record->call;
  record->tablegen->steps += (record->body->ancestors.count + call->count) / 8;
  Value *argument = td_argument_for(call, parameter);
  if (!argument || argument->is_concrete)
    return argument ? argument : reference;
  size_t slot = record->body->fields.count + ancestor->first_slot + parameter->index;
  return record->memo && record->memo[slot] ? record->memo[slot]
                                            : compute_argument(record, argument, slot);
}

// Writes words that are the same for two values exactly when TableGen takes them to be one.
// There are at most KEY_WORDS_PER_WEIGHT of them for each unit of the value's weight.
static uint64_t *write_key(uint64_t *key, Value *value) {
  // Odd, unlike a record's address.
  *key++ = (uint64_t)value->count << 16 | (uint64_t)value->kind << 8 | value->is_code << 1 | 1;
  if (value->kind == VALUE_STRING) {
    size_t last = value->count / sizeof *key;
    key[last] = 0;
    memcpy(key, value->text, value->count);
    return key + last + 1;
  }
  // Variables of one name are one, whichever loop declares them.
  bool is_by_name = value->kind == VALUE_VARIABLE && !value->variable->owner;
  *key++ = is_by_name ? (uintptr_t)value->variable->name : (uint64_t)value->integer;
  if (value->kind == VALUE_LIST || value->kind > VALUE_RECORD)
    *key++ = (uintptr_t)value->type;
  for (uint32_t i = 0; i < value->count; ++i)
    if (value->items[i]->kind == VALUE_RECORD)
      *key++ = (uintptr_t)value->items[i]->record;
    else
      key = write_key(key, value->items[i]);
  return key;
}

static Slice key_of(Tablegen *tablegen, Value *call) {
  size_t weight = 1;
  for (uint32_t i = 0; i < call->count; ++i)
    weight += call->items[i]->weight;
  td_check_weight(tablegen, call->place, weight - 1);
  td_spend(tablegen, call->place, weight);
  if (weight > tablegen->call_key_weight) {
    tablegen->call_key_weight = 2 * weight;
    tablegen->call_key = TD_ARRAY(tablegen, uint64_t, 2 * weight * KEY_WORDS_PER_WEIGHT);
  }
  const char *start = (const char *)tablegen->call_key;
  return (Slice){start, (size_t)((char *)write_key(tablegen->call_key, call) - start)};
}

static TdRecord *make_instance(const Context *context, Value *call) {
  Tablegen *tablegen = context->tablegen;
  const TdClass *class = call->class;
  const Body *body = &class->body;
  if (!class->is_finished) {
    Body *so_far = td_copy_body(tablegen, body);
    td_finish_class_body(tablegen, so_far, class);
    body = so_far;
  }
  const MovedCall *moved =
      context->is_final && context->record ? context->record->moved_calls : NULL;
  for (; moved && moved->from != call->place; moved = moved->next)
    ++tablegen->steps;
  TdRecord *record = td_make_record(tablegen, body, class->type, moved ? moved->to : call->place);
  record->call = td_keep(tablegen, call);
  record->name_value = &class->name_variable->reference;
  record->visible_defs = context->visible_defs;
  record->is_anonymous = true;
  record->anonymous_number = tablegen->anonymous_count++;
  return record;
}

static bool is_being_instantiated(const Tablegen *tablegen, const TdClass *class) {
  for (const Activity *activity = tablegen->activity; activity; activity = activity->outer)
    if (activity->record->call && activity->record->call->class == class)
      return true;
  return false;
}

// Where the map keeps its value for this call; valid until the next addition.
static void **slot_for_call(Tablegen *tablegen, Map *map, Value *call) {
  Slice key = key_of(tablegen, call);
  MapEntry *entry = map_entry(tablegen->arena, map, key);
  if (entry->key == key.data) {
    tablegen->memory += 6 * sizeof(MapEntry);
    entry->key = memcpy(td_allocate(tablegen, key.size), key.data, key.size);
  }
  return &entry->value;
}

// llvm-tblgen keeps one node for equal calls, so it places all their records at the first.
static Value *first_equal_call(const Context *context, Value *call) {
  Tablegen *tablegen = context->tablegen;
  void **slot = slot_for_call(tablegen, &tablegen->open_calls, call);
  if (!*slot)
    *slot = (void *)td_keep(tablegen, call);
  TdValue placed = *call;
  placed.place = ((Value *)*slot)->place;
  if (placed.place == call->place)
    return NULL;
  if (context->record) {
    MovedCall *moved = TD_NEW(tablegen, MovedCall);
    *moved = (MovedCall){call->place, placed.place, context->record->moved_calls};
    context->record->moved_calls = moved;
  }
  return td_keep(tablegen, &placed);
}

Value *td_instantiate(const Context *context, Value *call) {
  Tablegen *tablegen = context->tablegen;
  for (uint32_t i = 0; i < call->count; ++i) {
    if (!call->items[i]->has_variables)
      continue;
    tablegen->steps += call->items[i]->weight;
    if (td_has_free_variables(call->items[i]))
      return tablegen->options.force_everything ? first_equal_call(context, call) : NULL;
  }
  void **slot = slot_for_call(tablegen, &tablegen->instances_by_call, call);
  // An arm that is not taken is where a recursion would go on for ever.
  if (!*slot && tablegen->is_speculating && is_being_instantiated(tablegen, call->class))
    return NULL;
  if (!*slot)
    *slot = make_instance(context, call);
  TdRecord *record = *slot;
  if (!record->is_listed) {
    record->is_listed = true;
    VEC_PUSH(tablegen->arena, &tablegen->instances, record);
    if (tablegen->options.force_everything)
      td_force(record);
  }
  return &record->value;
}

Symbol *td_anonymous_name(Tablegen *tablegen, uint32_t number) {
  return td_symbol(tablegen, slice_of(text_format(tablegen->arena, "anonymous_%u", number)));
}

const Symbol *td_name_symbol(TdRecord *record) {
  if (!record->name) {
    Symbol *name = td_anonymous_name(record->tablegen, record->anonymous_number);
    if (!name->def && !record->is_draft)
      name->def = record;
    record->name = name;
  }
  return record->name;
}

const char *td_describe_record(TdRecord *record) {
  Arena *arena = record->tablegen->arena;
  if (record->call)
    return text_format(arena, "this instance of '%s'", record->call->class->name->text);
  if (record->is_anonymous || !record->name)
    return "this record";
  return text_format(arena, "'%.200s'", record->name->text);
}
