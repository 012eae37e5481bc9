// What llvm-tblgen does with every record, and we do only under force_everything.
#include "tablegen/record.h"

// What printing one element of a value is reckoned to take.
enum { OUTPUT_BYTES_PER_WEIGHT = 32 };

void td_fail_unresolved(TdRecord *record, int index, Value *value) {
  Tablegen *tablegen = record->tablegen;
  const Field *field = record->body->fields.items[index];
  Activity activity = {record, NULL, NULL, tablegen->activity};
  tablegen->activity = &activity;
  Value *unknown = td_find_unknown_operator(value);
  if (unknown)
    td_fail(tablegen, unknown->place, "unknown operator '%s', which field '%s' needs",
            unknown->name->text, field->name->text);
  td_fail(tablegen, field->place, "field '%s' cannot be resolved beyond %s", field->name->text,
          td_excerpt(tablegen, value));
}

void td_run_check(const Context *context, const Check *check) {
  Tablegen *tablegen = context->tablegen;
  Value *condition = check->condition ? td_evaluate(context, check->condition) : NULL;
  Value *message = td_evaluate(context, check->message);
  int64_t holds = 0;
  if (condition && !td_as_int(condition, &holds))
    td_fail(tablegen, check->place, "the condition of an assertion must be a number, but is %s",
            td_excerpt(tablegen, condition));
  if (holds)
    return;
  const char *text = message->kind == VALUE_STRING ? message->text : td_excerpt(tablegen, message);
  if (condition)
    td_fail(tablegen, check->place, "assertion failed: %s", text);
  if (message->kind != VALUE_STRING)
    td_fail(tablegen, check->place, "the message of a dump cannot be resolved beyond %s", text);
  // Quoting the line scans the file.
  td_spend(tablegen, check->place, 1000 + (tablegen->source_size / 64) + message->count);
  td_note(tablegen, check->place, text);
}

// The bits of an instruction's encoding may stand for other fields, which stay unset. And
// llvm-tblgen lets a !cond stand that is stuck on a constant such as `?`.
static bool is_resolved(Value *value) {
  if (value->kind == OP_COND) {
    for (uint32_t i = 0; i < value->count; ++i)
      if (!value->items[i]->is_concrete)
        return false;
    return true;
  }
  if (value->kind != VALUE_BITS)
    return value->is_concrete;
  for (uint32_t i = 0; i < value->count; ++i) {
    Value *bit = value->items[i];
    if (!bit->is_concrete && (bit->kind == OP_BIT_OF ? bit->items[0] : bit)->kind != VALUE_FIELD)
      return false;
  }
  return true;
}

void td_force(TdRecord *record) {
  Tablegen *tablegen = record->tablegen;
  const Body *body = record->body;
  td_dry_run(record);
  VEC_FOR (ancestor, &body->ancestors)
    tablegen->memory +=
        OUTPUT_BYTES_PER_WEIGHT + ancestor->class->name->size + record->value.weight;
  for (int i = 0; i < (int)body->fields.count; ++i) {
    Value *value = td_field_value(record, i);
    if (!value)
      continue;
    if (!record->call && !body->fields.items[i]->is_marked && !is_resolved(value))
      td_fail_unresolved(record, i, value);
    // Each dag is printed whole, inside the dags around it.
    uint64_t copies = value->height > 1 ? value->height : 1;
    tablegen->memory += value->weight * copies * OUTPUT_BYTES_PER_WEIGHT;
    tablegen->memory += body->fields.items[i]->name->size;
  }
  Activity activity = {record, NULL, NULL, tablegen->activity};
  tablegen->activity = &activity;
  td_spend(tablegen, record->value.place, body->fields.count);
  Context context = td_context_of(record);
  VEC_FOR (check, &body->checks)
    td_run_check(&context, *check);
  tablegen->activity = activity.outer;
}

void td_dry_run_check(const Context *context, const Check *check) {
  if (check->condition)
    td_evaluate(context, check->condition);
  td_evaluate(context, check->message);
}

void td_dry_run(TdRecord *record) {
  Tablegen *tablegen = record->tablegen;
  TdRecord draft = td_draft_of(record);
  td_spend(tablegen, record->value.place, record->body->fields.count);
  for (int i = 0; i < (int)record->body->fields.count; ++i)
    td_field_value(&draft, i);
  Activity activity = {&draft, NULL, NULL, tablegen->activity};
  tablegen->activity = &activity;
  Context context = td_context_of(&draft);
  VEC_FOR (check, &record->body->checks)
    td_dry_run_check(&context, *check);
  record->moved_calls = draft.moved_calls;
  tablegen->activity = activity.outer;
}

typedef struct {
  const Context *context;
  Value *expression;
} Speculation;

static void run_speculation(void *data) {
  const Speculation *speculation = data;
  td_evaluate(speculation->context, speculation->expression);
}

void td_speculate(const Context *context, Value *expression) {
  Tablegen *tablegen = context->tablegen;
  if (expression->is_concrete)
    return;
  bool was_speculating = tablegen->is_speculating;
  size_t instance_count = tablegen->instances.count;
  tablegen->is_speculating = true;
  if (!td_attempt(tablegen, run_speculation, &(Speculation){context, expression}))
    while (tablegen->instances.count > instance_count)
      tablegen->instances.items[--tablegen->instances.count]->is_listed = false;
  tablegen->is_speculating = was_speculating;
}
