// Symbols, and errors with their chains of includes and instantiations.
#include "tablegen/record.h"
#include "tablegen/source.h"

#include <setjmp.h>
#include <string.h>

// Endless recursion would otherwise bury its error under thousands of notes.
enum { MOST_NOTES_OF_A_KIND = 8 };

struct Handler {
  sigjmp_buf jump;
  Handler *outer;
  const Activity *activity;
};

Symbol *td_symbol(Tablegen *tablegen, Slice text) {
  MapEntry *entry = map_entry(tablegen->arena, &tablegen->symbols, text);
  if (!entry->value) {
    Symbol *symbol = td_allocate(tablegen, sizeof(Symbol) + text.size + 1);
    symbol->text = memcpy(symbol + 1, text.data, text.size);
    symbol->size = (uint32_t)text.size;
    entry->key = symbol->text;
    entry->value = symbol;
  }
  return entry->value;
}

void td_set_limits(Tablegen *tablegen) {
  const TablegenOptions *options = &tablegen->options;
  uint64_t shares = options->force_everything ? tablegen->source_size / 1024 / SOURCE_SHARE_KIB : 1;
  shares = shares < 1 ? 1 : shares > MOST_SHARES ? MOST_SHARES : shares;
  tablegen->most_steps = options->most_steps ? options->most_steps : shares * MOST_STEPS;
  tablegen->most_memory = shares * MOST_MEMORY_MIB << 20;
}

bool td_attempt(Tablegen *tablegen, void (*action)(void *data), void *data) {
  Handler handler = {.outer = tablegen->handler, .activity = tablegen->activity};
  if (!handler.outer)
    tablegen->stack_floor = (uintptr_t)__builtin_frame_address(0) - (MOST_STACK_MIB << 20);
  tablegen->handler = &handler;
  // Plain setjmp makes a system call on macOS, to save the signal mask.
  if (sigsetjmp(handler.jump, 0)) {
    tablegen->handler = handler.outer;
    return false;
  }
  action(data);
  tablegen->handler = handler.outer;
  return true;
}

static void report(Tablegen *tablegen, Severity severity, Place place, const char *message) {
  diag_report(tablegen->diagnostics, severity, td_locate(tablegen, place), "%s", message);
  if (place)
    diag_quote(tablegen->diagnostics, td_inclusion_at(tablegen, place)->file->text);
}

void td_note(Tablegen *tablegen, Place place, const char *message) {
  if (!tablegen->is_speculating)
    report(tablegen, SEVERITY_NOTE, place, message);
}

static void note_includes(Tablegen *tablegen, Place place) {
  for (int count = 0; place && count < MOST_NOTES_OF_A_KIND; ++count) {
    const Inclusion *inclusion = td_inclusion_at(tablegen, place);
    place = inclusion->included_from;
    if (place)
      diag_note(tablegen->diagnostics, td_locate(tablegen, place), "'%s' is included from here",
                path_base(inclusion->file->path));
  }
}

static void note_expansions(Tablegen *tablegen, const Expansion *expansion) {
  for (int count = 0; expansion && count < MOST_NOTES_OF_A_KIND; ++count) {
    td_note(tablegen, expansion->place, "in the multiclass instantiated here");
    expansion = expansion->outer;
  }
}

static void note_activity(Tablegen *tablegen, const Activity *activity) {
  Buffer note = {.arena = tablegen->arena};
  buffer_puts(&note, "in ");
  if (activity->field)
    buffer_printf(&note, "field '%s' of ", activity->field->text);
  buffer_puts(&note, td_describe_record(activity->record));
  td_note(tablegen, activity->record->value.place, buffer_text(&note));
}

static void note_instantiations(Tablegen *tablegen) {
  const Expansion *expansion = tablegen->expansion;
  const TdRecord *previous = NULL;
  int count = 0;
  for (const Activity *activity = tablegen->activity; activity; activity = activity->outer) {
    if (activity->record->expansion)
      expansion = activity->record->expansion;
    if (activity->record != previous && (++count < MOST_NOTES_OF_A_KIND || !activity->outer))
      note_activity(tablegen, activity);
    previous = activity->record;
  }
  note_expansions(tablegen, expansion);
}

void td_fail_twice(Tablegen *tablegen, Place place, const char *message, Place earlier,
                   const char *note) {
  if (!tablegen->is_speculating) {
    report(tablegen, SEVERITY_ERROR, place, message);
    if (earlier)
      td_note(tablegen, earlier, note);
    note_instantiations(tablegen);
    note_includes(tablegen, place);
  }
  Handler *handler = tablegen->handler;
  for (; tablegen->activity != handler->activity; tablegen->activity = tablegen->activity->outer)
    if (tablegen->activity->memo)
      *tablegen->activity->memo = NULL;
  siglongjmp(handler->jump, 1);
}

void td_fail(Tablegen *tablegen, Place place, const char *format, ...) {
  Buffer message = {.arena = tablegen->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&message, format, arguments);
  va_end(arguments);
  tablegen->memory += message.capacity;
  td_fail_twice(tablegen, place, buffer_text(&message), 0, NULL);
}

void td_fail_at_limit(Tablegen *tablegen, Place place) {
  bool is_out_of_memory = tablegen->memory > tablegen->most_memory;
  unsigned long long most_steps = tablegen->most_steps;
  tablegen->is_exhausted = is_out_of_memory || tablegen->steps > most_steps;
  if (tablegen->steps > most_steps)
    td_fail(tablegen, place, "evaluation exceeds the limit of %llu steps", most_steps);
  if (is_out_of_memory)
    td_fail(tablegen, place, "evaluation exceeds the limit of %d MiB of memory",
            (int)(tablegen->most_memory >> 20));
  td_fail(tablegen, place,
          "nesting or recursion is too deep: it exceeds the limit of %d MiB of stack",
          MOST_STACK_MIB);
}
