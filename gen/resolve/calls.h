// Works out how each variant is called: in LLVM IR, as the LLVM's own ROCDL op, and as a builtin.
#ifndef RESOLVE_CALLS_H
#define RESOLVE_CALLS_H

#include "model/model.h"

// Sets Variant.calls. Needs the bindings, the syntax facts and the operands.
void resolve_calls(Model *model);

// Its parts.

// A call that is being made.
typedef struct {
  Arena *arena;
  const Variant *variant;
  VariantCall call;
} CallMaker;

// Null for a value that the language cannot write.
typedef const char *Speller(const void *context, int64_t value);

// What stands for a parameter in the call's text: a hole, which is added to the call; or the value
// that the variant requires, which is null if that has no spelling. `type` is for a run-time
// operand.
const char *add_argument(CallMaker *maker, size_t param, const char *type, Speller *spell,
                         const void *context);
// Whether the parameter is an immediate, or must be a constant in this variant.
bool takes_constant(const Variant *variant, size_t param);
// Speller: `context` is the arena.
const char *spell_decimal(const void *context, int64_t value);

// call_rocdl.c. Null when no op of the dialect makes the call.
const VariantCall *make_rocdl_call(const Model *model, const Variant *variant);

#endif
