#include "model/op.h"

#include <ctype.h>
#include <string.h>

void dialect_add_op(Arena *arena, Dialect *dialect, Op *op) {
  VEC_PUSH(arena, &dialect->ops, op);
  map_put(arena, &dialect->ops_by_name, op->name, op);
  map_put(arena, &dialect->ops_by_class, op->cpp_class, op);
}

static int compare_ops(const void *left, const void *right) {
  return strcmp((*(Op *const *)left)->name, (*(Op *const *)right)->name);
}

void dialect_sort_ops(Dialect *dialect) {
  VEC_SORT(&dialect->ops, compare_ops);
}

const Op *dialect_op(const Dialect *dialect, const char *name) {
  return dialect ? map_get(&dialect->ops_by_name, name) : NULL;
}

const Op *dialect_op_by_class(const Dialect *dialect, const char *cpp_class) {
  return dialect ? map_get(&dialect->ops_by_class, cpp_class) : NULL;
}

const OpEnum *dialect_enum(const Dialect *dialect, const char *name) {
  for (size_t i = 0; dialect && i < dialect->enums.count; ++i)
    if (text_equal(dialect->enums.items[i]->name, name))
      return dialect->enums.items[i];
  return NULL;
}

// ODS puts an underscore before a symbol that starts with a digit.
const EnumCase *enum_case(const OpEnum *enumeration, const char *symbol) {
  symbol += symbol[0] == '_' && isdigit((unsigned char)symbol[1]);
  VEC_FOR (item, &enumeration->cases)
    if (text_equal(item->symbol, symbol))
      return item;
  return NULL;
}

int op_value_index(const OpValues *values, const char *name) {
  for (size_t i = 0; i < values->count; ++i)
    if (text_equal(values->items[i].name, name))
      return (int)i;
  return -1;
}

bool op_value_is_for_bundles(const OpValue *value) {
  return text_starts_with(value->name, "op_bundle_");
}

bool op_takes_bundles(const Op *op) {
  return op_value_index(&op->arguments, "op_bundle_operands") >= 0;
}

const Intrinsic *op_intrinsic(const Op *op) {
  return op->calls.count ? op->calls.items[0].intrinsic : NULL;
}

const OpValue *op_source_value(const Op *op, CallSource source) {
  return source.kind == SOURCE_ARGUMENT ? &op->arguments.items[source.index] : NULL;
}

int op_call_immediate_at(const OpCall *call, size_t position) {
  for (size_t i = call->immediate_positions.count; i--;)
    if ((size_t)call->immediate_positions.items[i] == position)
      return (int)i;
  return -1;
}

bool op_value_is_passed(const OpValue *value) {
  return !value->is_attribute && !op_value_is_for_bundles(value);
}

bool op_value_is_open(const OpValue *value) {
  return value && !value->is_attribute && (value->variadic || value->optional);
}

static CallSource immediate_source(const Op *op, const OpCall *call, size_t immediate) {
  int index = immediate < call->immediate_names.count
                  ? op_value_index(&op->arguments, call->immediate_names.items[immediate])
                  : -1;
  return index >= 0 && op->arguments.items[index].is_attribute
             ? (CallSource){SOURCE_ARGUMENT, index, 0}
             : (CallSource){0};
}

CallSource op_call_source(const Op *op, const OpCall *call, size_t position, size_t open_count) {
  int immediate = op_call_immediate_at(call, position);
  if (immediate >= 0)
    return immediate_source(op, call, (size_t)immediate);
  size_t gaps_before = 0;
  for (size_t i = 0; i < position; ++i)
    gaps_before += op_call_immediate_at(call, i) < 0;
  for (size_t i = 0; i < (call->hand_written ? call->arguments.count : op->arguments.count); ++i) {
    CallSource source =
        call->hand_written ? call->arguments.items[i] : (CallSource){SOURCE_ARGUMENT, (int)i, 0};
    const OpValue *value = op_source_value(op, source);
    size_t count = !call->hand_written && !op_value_is_passed(value) ? 0
                   : op_value_is_open(value)                         ? open_count
                                                                     : 1;
    if (gaps_before < count)
      return source;
    gaps_before -= count;
  }
  return (CallSource){0};
}

int op_call_open_position(const Op *op, const OpCall *call) {
  for (size_t i = 0; i < call->arguments.count; ++i)
    if (op_value_is_open(op_source_value(op, call->arguments.items[i])))
      return (int)i;
  return -1;
}

const OpValue *op_argument_for(const Op *op, const OpCall *call, size_t parameter) {
  int open = op_call_open_position(op, call);
  if (open >= 0 && parameter > (size_t)open) {
    const OpValue *rest = op_source_value(op, call->arguments.items[open]);
    return rest->variadic && (size_t)open + 1 == call->arguments.count ? rest : NULL;
  }
  return parameter < call->arguments.count ? op_source_value(op, call->arguments.items[parameter])
                                           : NULL;
}

bool op_passes_all(const Op *op, const Intrinsic *intrinsic) {
  const OpCall *call = op->calls.items;
  bool passes =
      op->calls.count == 1 && call->understood &&
      op->results.count == (intrinsic->results.count > 0) &&
      (op_call_open_position(op, call) >= 0 || call->arguments.count == intrinsic->params.count);
  for (size_t i = 0; passes && i < intrinsic->params.count; ++i)
    passes = op_argument_for(op, call, i) != NULL;
  return passes;
}

// Dots and underscores are alike.
static bool is_namesake(const char *name, const char *other) {
  for (; *name && *other; ++name, ++other)
    if (*name != *other && !(strchr("._", *name) && strchr("._", *other)))
      return false;
  return *name == *other;
}

const Op *rocdl_op_for(const Intrinsic *intrinsic) {
  const Op *found = NULL;
  VEC_FOR (op, &intrinsic->ops) {
    const char *name = text_after((*op)->name, ROCDL_DIALECT ".");
    if (!name || !op_passes_all(*op, intrinsic))
      continue;
    if (is_namesake(name, intrinsic_short_name(intrinsic)))
      return *op;
    // A builder of its own may do more, as rocdl.barrier does with its fences.
    if (!found && !(*op)->calls.items->hand_written)
      found = *op;
  }
  return found;
}

// From C++ text: "0", "false", "::mlir::amdgpu::MFMAPermB::none", "b.getI32IntegerAttr(0)".
bool op_value_default(const OpValue *value, int64_t *number) {
  const char *text = value->is_unit ? "false" : value->default_value;
  if (!text || text_to_int(text, number))
    return text != NULL;
  *number = text_equal(text, "true");
  if (*number || text_equal(text, "false"))
    return true;
  const char *call = strstr(text, "IntegerAttr("), *colon = strrchr(text, ':');
  if (call) {
    char *end;
    *number = strtoll(call + strlen("IntegerAttr("), &end, 0);
    return text_equal(end, ")");
  }
  VEC_FOR (enumeration, &value->enums)
    VEC_FOR (item, &(*enumeration)->cases)
      if (text_equal(item->symbol, colon ? colon + 1 : text)) {
        *number = item->value;
        return true;
      }
  return false;
}

const OpEnum *op_value_enum(const OpValue *value) {
  // A version 1 lock tells of the integer only by the default.
  bool or_integer =
      value->or_integer || (value->default_value && strstr(value->default_value, "IntegerAttr("));
  return value->enums.count == 1 && !or_integer ? value->enums.items[0] : NULL;
}

const char *op_accessor(Arena *arena, const char *name) {
  Buffer accessor = {.arena = arena};
  buffer_puts(&accessor, "get");
  for (bool is_capital = true; *name; ++name) {
    bool joins = *name == '_' && islower((unsigned char)name[1]);
    if (!joins)
      buffer_putc(&accessor, is_capital ? (char)toupper((unsigned char)*name) : *name);
    is_capital = joins;
  }
  return buffer_text(&accessor);
}

const char *cpp_case_name(Arena *arena, const char *symbol) {
  return isdigit((unsigned char)*symbol) ? text_format(arena, "_%s", symbol) : symbol;
}
