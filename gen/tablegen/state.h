// What all parts of the evaluator share: symbols, limits and the way out after an error.
//
// Memory comes from the caller's arena and is never freed. So an error needs no unwinding: td_fail
// reports it and jumps to the innermost td_attempt.
#ifndef TABLEGEN_STATE_H
#define TABLEGEN_STATE_H

#include "support/map.h"
#include "tablegen/tablegen.h"

// docs/tablegen.md lists these.
enum {
  MOST_STEPS = 200 * 1000 * 1000,
  MOST_MEMORY_MIB = 768,
  // Computing every field takes more of both: once the limit for each share of source text.
  SOURCE_SHARE_KIB = 512,
  MOST_SHARES = 16,
  MOST_STACK_MIB = 4,
  MOST_SOURCE_MIB = 256,
  MOST_INCLUDE_DEPTH = 200,
  MOST_RECORDS = 1000 * 1000,
  MOST_VALUE_WEIGHT = 4 * 1000 * 1000,
  MOST_VALUE_HEIGHT = 2000,
  MOST_LIST_DEPTH = 32,
  MOST_MATCH_STEPS = 20000,
  MOST_BITS = 65536,
  MOST_SUPERCLASSES = 2000,
};

// Most steps only look a name up, and should not pay for the frames of the others.
#define OUT_OF_LINE __attribute__((noinline))

typedef const TdValue Value;
typedef struct Type Type;
typedef struct Local Local;
typedef struct SourceFile SourceFile;
typedef struct Handler Handler;

// An offset into all the included text laid end to end.
typedef uint32_t Place;

// A name, with all that it stands for; so the lexer's lookup is the only one.
typedef struct {
  const char *text;
  uint32_t size;
  uint8_t token;     // TokenKind
  uint8_t operation; // Kind, for a bang operator.
  bool is_macro;
  bool names_a_field; // Of any record; saves searching for most names.
  bool names_a_loop_variable;
  uint32_t field_position; // Where the field was last found; related bodies agree on it.
  Value *global;           // A def, a defset or a top-level defvar.
  TdRecord *def;
  TdClass *class;
  TdClass *multiclass;
  Type *alias;
  Local *local;
} Symbol;

typedef struct {
  SourceFile *file;
  Place start;
  Place included_from; // 0 for the root.
} Inclusion;

// One `defm` being expanded, within those that led to it.
typedef struct Expansion {
  const struct Statement *defm;
  const struct Expansion *outer;
  Place place;
  bool is_unlisted; // By td_locations.
} Expansion;

// What is being computed, for the notes under an error.
typedef struct Activity {
  TdRecord *record;
  const Symbol *field;
  Value **memo; // Marked as in progress, and cleared after an error.
  const struct Activity *outer;
} Activity;

struct Tablegen {
  Arena *arena;
  Diagnostics *diagnostics;
  TablegenOptions options;

  Map symbols;
  Map files_by_include_name;
  VEC(Inclusion) inclusions;
  Place source_size;

  TdRecords defs, instances;
  VEC(const TdClass *) classes;
  Map instances_by_call, open_calls;
  uint64_t *call_key;
  size_t call_key_weight; // Of the heaviest call that it has room for.
  Map regexes;
  Diagnostics regex_problems;
  uint32_t anonymous_count;

  Type *any_type, *bit_type, *int_type, *string_type, *dag_type, *any_record_type;
  Map composite_types;
  Value *unset, *bits[2], *small_ints[256];

  Handler *handler;
  const Activity *activity;
  const Expansion *expansion;
  bool is_speculating;
  bool is_exhausted; // Running out of steps or memory has been reported.
  uintptr_t stack_floor;
  uint64_t steps, memory, most_steps, most_memory;
};

Symbol *td_symbol(Tablegen *tablegen, Slice text);
// Sets the limits on steps and memory for the source text that has been read.
void td_set_limits(Tablegen *tablegen);

// Runs the action and says whether it came to its end.
bool td_attempt(Tablegen *tablegen, void (*action)(void *data), void *data);

_Noreturn void td_fail(Tablegen *tablegen, Place place, const char *format, ...) PRINTF_LIKE(3);
// The same, with a note at a second place.
_Noreturn void td_fail_twice(Tablegen *tablegen, Place place, const char *message, Place earlier,
                             const char *note);
_Noreturn void td_fail_at_limit(Tablegen *tablegen, Place place);
void td_note(Tablegen *tablegen, Place place, const char *message);

// Every loop and every recursion that the input controls passes through here.
static inline void td_spend(Tablegen *tablegen, Place place, uint64_t steps) {
  tablegen->steps += steps;
  if (tablegen->steps > tablegen->most_steps || tablegen->memory > tablegen->most_memory ||
      (uintptr_t)__builtin_frame_address(0) < tablegen->stack_floor)
    td_fail_at_limit(tablegen, place);
}

// Counts toward the memory limit, which the next td_spend enforces.
static inline void *td_allocate(Tablegen *tablegen, size_t size) {
  tablegen->memory += size;
  return arena_alloc(tablegen->arena, size);
}

#define TD_NEW(tablegen, type) ((type *)td_allocate((tablegen), sizeof(type)))
#define TD_ARRAY(tablegen, type, count) ((type *)td_allocate((tablegen), sizeof(type) * (count)))

#endif
