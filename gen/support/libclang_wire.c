// A number is its digits and a blank. A string is its size, or -1 for null, and then its bytes:
// paths and literals need not be UTF-8, so JSON would not do.
#include "support/libclang_wire.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Each function below serves both directions, so that the two cannot differ.
typedef struct {
  Buffer written;
  const char *unread; // Null when writing.
  bool is_damaged;
} Wire;

static int64_t pass_number(Wire *wire, int64_t number) {
  if (!wire->unread) {
    buffer_printf(&wire->written, "%" PRId64 " ", number);
    return number;
  }
  char *end;
  number = strtoll(wire->unread, &end, 10);
  wire->is_damaged |= end == wire->unread || *end != ' ';
  wire->unread = wire->is_damaged ? "" : end + 1;
  return wire->is_damaged ? 0 : number;
}

static void pass_string(Wire *wire, const char **text) {
  int64_t size = pass_number(wire, *text ? (int64_t)strlen(*text) : -1);
  if (size < 0)
    return;
  if (!wire->unread) {
    buffer_puts(&wire->written, *text ? *text : "");
    return;
  }
  size_t present = strnlen(wire->unread, (size_t)size);
  *text = text_copy(wire->written.arena, wire->unread, present);
  wire->unread += present;
}

#define PASS_NUMBER(wire, field) ((field) = (__typeof__(field))pass_number(wire, (int64_t)(field)))

#define PASS_LIST(wire, list, pass_item)                                                           \
  for (int64_t i = 0, count = pass_number(wire, (int64_t)(list)->count);                           \
       i < count && !(wire)->is_damaged; ++i) {                                                    \
    if ((wire)->unread)                                                                            \
      VEC_PUSH((wire)->written.arena, list, (__typeof__(*(list)->items)){0});                      \
    pass_item(wire, &(list)->items[i]);                                                            \
  }

static void pass_place(Wire *wire, ClangPlace *place) {
  pass_string(wire, &place->location.file);
  PASS_NUMBER(wire, place->location.line);
  PASS_NUMBER(wire, place->location.column);
  PASS_NUMBER(wire, place->offset);
}

static void pass_argument(Wire *wire, ClangArgument *argument) {
  PASS_NUMBER(wire, argument->is_integer);
  PASS_NUMBER(wire, argument->integer);
  pass_string(wire, &argument->string);
  PASS_NUMBER(wire, argument->vector_bits);
  PASS_NUMBER(wire, argument->loss);
  pass_string(wire, &argument->written_type);
  pass_string(wire, &argument->ir_type);
  PASS_NUMBER(wire, argument->is_parameter);
}

static void pass_call(Wire *wire, ClangCall *call) {
  pass_string(wire, &call->name);
  pass_place(wire, &call->place);
  PASS_LIST(wire, &call->arguments, pass_argument)
  pass_string(wire, &call->chain);
  PASS_NUMBER(wire, call->is_kept);
  pass_string(wire, &call->ir_result);
  PASS_NUMBER(wire, call->has_aggregate);
}

static void pass_error(Wire *wire, ClangError *error) {
  pass_string(wire, &error->message);
  pass_place(wire, &error->places[0]);
  pass_place(wire, &error->places[1]);
  pass_place(wire, &error->subject);
  pass_string(wire, &error->chain);
}

// It ends with a number, which shows that the last string is whole.
static void pass_unit(Wire *wire, ClangUnit *unit) {
  PASS_LIST(wire, &unit->calls, pass_call)
  PASS_LIST(wire, &unit->errors, pass_error)
  pass_number(wire, 0);
}

const char *clang_unit_encode(Arena *arena, ClangUnit unit) {
  Wire wire = {.written = {.arena = arena}};
  pass_unit(&wire, &unit);
  return buffer_text(&wire.written);
}

bool clang_unit_decode(Arena *arena, const char *text, ClangUnit *unit) {
  Wire wire = {.written = {.arena = arena}, .unread = text};
  *unit = (ClangUnit){0};
  pass_unit(&wire, unit);
  return !wire.is_damaged;
}
