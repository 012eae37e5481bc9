// MLIR files: which words are ops, what their SSA values stand for, and the targets around them.
#include "lang/mlir/mlir.h"

#include "lang/asm/asm.h"
#include "support/scoped_map.h"

enum { PLAIN_BITS = 64 };

typedef struct {
  size_t end; // The token that closes it.
  TargetHints targets;
} Region;

typedef struct {
  size_t end, mark;
} Scope;

typedef struct {
  TargetHints hints;
  Map seen;
} NamedTargets;

typedef struct {
  Scan *scan;
  Tokens tokens; // With the file's arena.
  // The values since the latest function or module began, which can see none from before it.
  Arena *value_arena;
  ScopedMap definitions;
  VEC(Scope) scopes;
  Definition plain[2][PLAIN_BITS + 1]; // Those that most values share, by run time and by bits.
  Map aliases;                         // "#target" to the TargetHints in its definition.
  VEC(Region) regions;
  // Named since the latest op with a region began, and meant for that region.
  NamedTargets pending;
  int pending_wave;
  bool mentions_convergence;
  bool in_controlled_function; // See IrStatement.
} Module;

static bool is_constant_op(Slice name) {
  return slice_ends_with(name, ".constant");
}

static size_t constant_start(const Tokens *tokens, size_t name, size_t end) {
  size_t at = name + 1;
  while (at < end && token_is_any(tokens, at, "( ) < { value ="))
    ++at;
  return at;
}

static const KnownValues *result_elements(const Module *module, size_t name, size_t end) {
  const Tokens *tokens = &module->tokens;
  bool is_constant = is_constant_op(span_slice(tokens->text, token_content(tokens, name)));
  return read_vector(tokens, is_constant ? constant_start(tokens, name, end) : name);
}

// An op on constants may be folded, so its result is a run-time value only if an operand is.
static KnownValue result_value(const Module *module, size_t name, size_t end) {
  const Tokens *tokens = &module->tokens;
  Slice op = span_slice(tokens->text, token_content(tokens, name));
  if (is_constant_op(op)) {
    KnownValue value = token_value(tokens, constant_start(tokens, name, end));
    return value.kind ? value : (KnownValue){VALUE_UNKNOWN, 0};
  }
  if (slice_starts_with(op, ROCDL_DIALECT ".") || slice_ends_with(op, ".load") ||
      slice_ends_with(op, ".call_intrinsic"))
    return (KnownValue){VALUE_RUN_TIME, 0};
  // These fold when they take apart what was just put together.
  if (slice_contains(op, "extract") || slice_contains(op, "dim") || slice_contains(op, "select"))
    return (KnownValue){0};
  for (size_t i = name + 1; i < end; i = token_after(tokens, i)) {
    const Definition *operand =
        token_kind(tokens, i) == TOKEN_VALUE
            ? map_get_slice(&module->definitions.visible, token_slice(tokens, i))
            : NULL;
    if (operand && operand->value.kind == VALUE_RUN_TIME)
      return operand->value;
  }
  return (KnownValue){0};
}

static void define(Module *module, size_t index, Definition definition) {
  Arena *arena = module->value_arena;
  ValueKind kind = definition.value.kind;
  Definition *kept = !definition.elements && kind <= VALUE_RUN_TIME && definition.bits <= PLAIN_BITS
                         ? &module->plain[kind == VALUE_RUN_TIME][definition.bits]
                         : ARENA_NEW(arena, Definition);
  *kept = definition;
  scoped_map_put(arena, &module->definitions, token_slice(&module->tokens, index), kept);
}

// Returns the last token that it has dealt with.
static size_t note_value(Module *module, size_t index) {
  const Tokens *tokens = &module->tokens;
  size_t name = index + mlir_results_size(tokens, index);
  if (name == index)
    return index;
  Definition definition = {0};
  if (token_kind(tokens, name) == TOKEN_WORD || token_kind(tokens, name) == TOKEN_STRING) {
    size_t end = mlir_op_end(tokens, name);
    definition.value = result_value(module, name, end);
    definition.elements = result_elements(module, name, end);
    // Before a region, a type after a colon may be that of a loop's counter.
    if (name == index + 2 &&
        token_is_any(tokens, end - 2, token_is(tokens, end, "{") ? "->" : ": to ->"))
      definition.bits = read_integer_bits(tokens, end - 1);
    if (definition.value.kind == VALUE_INTEGER)
      definition.statement = tokens_span(tokens, (TokenRange){index, end});
  }
  for (size_t i = index; i < name; ++i)
    if (token_kind(tokens, i) == TOKEN_VALUE)
      define(module, i, definition);
  return name - 1;
}

// `@f(%a: i32)` or `^bb0(%a: i32)`
static void note_arguments(Module *module, size_t opener) {
  const Tokens *tokens = &module->tokens;
  TokenRange inside = tokens_inside(tokens, opener);
  for (size_t i = inside.first; i < inside.end; i = token_after(tokens, i))
    if (token_kind(tokens, i) == TOKEN_VALUE && token_is(tokens, i + 1, ":") &&
        (token_kind(tokens, opener - 1) == TOKEN_SYMBOL || token_is(tokens, inside.end + 1, ":")))
      define(module, i,
             (Definition){.value = {VALUE_RUN_TIME, 0}, .bits = read_integer_bits(tokens, i + 2)});
}

static void forget_values(Module *module) {
  arena_destroy(module->value_arena);
  module->value_arena = arena_create();
  module->definitions = (ScopedMap){0};
  memset(&module->scopes, 0, sizeof module->scopes);
}

// An op's own syntax may name its region's arguments, as `(%a: i32) {` and `(%x as %a: i32) {` do.
// They look like operands, so within the region nothing is known of either.
static void hide_header_values(Module *module, size_t brace) {
  const Tokens *tokens = &module->tokens;
  for (size_t at = brace; at--;) {
    size_t first = token_at(tokens, at).partner;
    Slice text = token_slice(tokens, at);
    if (first > at || token_kind(tokens, first - 1) == TOKEN_SYMBOL ||
        (token_is(tokens, at, "}") ? !mlir_opens_dictionary(tokens, first)
                                   : first == at && (token_is(tokens, at, "{") ||
                                                     (token_kind(tokens, at) != TOKEN_MARKED &&
                                                      memchr(text.data, '.', text.size)))))
      return;
    for (size_t i = first + 1; token_is(tokens, at, ")") && i < at; i = token_after(tokens, i))
      if (token_kind(tokens, i) == TOKEN_VALUE && token_is(tokens, i + 1, ":"))
        define(module, i, (Definition){0});
    at = first;
  }
}

static void open_scope(Module *module, size_t brace) {
  const Tokens *tokens = &module->tokens;
  if (!token_opens(tokens, brace) || mlir_opens_dictionary(tokens, brace))
    return;
  VEC_PUSH(module->value_arena, &module->scopes,
           (Scope){token_at(tokens, brace).partner, scoped_map_mark(&module->definitions)});
  hide_header_values(module, brace);
}

// A brace that opened before the values were forgotten takes all that came since.
static void close_scope(Module *module, size_t brace) {
  const Tokens *tokens = &module->tokens;
  size_t count = module->scopes.count;
  if (count && module->scopes.items[count - 1].end == brace)
    scoped_map_close(module->value_arena, &module->definitions,
                     module->scopes.items[--module->scopes.count].mark);
  else if (!count && !mlir_opens_dictionary(tokens, token_at(tokens, brace).partner))
    scoped_map_close(module->value_arena, &module->definitions, 0);
}

static bool starts_part(const Module *module, size_t index) {
  const Tokens *tokens = &module->tokens;
  Token token = token_at(tokens, index);
  return token.starts_line && !module->scopes.count &&
         slice_contains(
             span_slice(tokens->text, (Span){token_at(tokens, index - 1).end, token.start}),
             PART_MARKER);
}

static bool starts_function(const Tokens *tokens, size_t index) {
  TokenKind kind = token_kind(tokens, index);
  return (kind == TOKEN_WORD || kind == TOKEN_STRING) &&
         slice_ends_with(span_slice(tokens->text, token_content(tokens, index)), ".func");
}

// A function is taken to last until the next one starts.
static void start_function(Module *module, size_t first) {
  const Tokens *tokens = &module->tokens;
  module->in_controlled_function = false;
  if (module->mentions_convergence)
    for (size_t i = first; i < tokens->list.count && !starts_function(tokens, i); ++i)
      module->in_controlled_function |= controls_convergence(tokens, i);
}

// #rocdl.target<chip = "gfx942", features = "+wavefrontsize64">
static TargetHint read_target(const Tokens *tokens, size_t opener) {
  TargetHint hint = {.kind = HINT_CANDIDATE};
  TokenRange inside = tokens_inside(tokens, opener);
  for (size_t i = inside.first; i < inside.end; i = token_after(tokens, i))
    if (token_is(tokens, i, "chip"))
      hint.chip = span_text(tokens->arena, tokens->text, token_content(tokens, i + 2));
    else if (token_is(tokens, i, "features"))
      hint.wave = wave_of_features(token_slice(tokens, i + 2));
    else if (token_is(tokens, i, "triple"))
      hint.subarch = subarch_of_triple(tokens->arena, token_slice(tokens, i + 2));
  hint.chip = hint.chip ? hint.chip : hint.subarch;
  if (hint.chip)
    hint.kind = HINT_COMPILED;
  return hint;
}

// Adds the targets that the token names, itself or as an alias.
static void note_targets(Module *module, size_t index, NamedTargets *targets) {
  const Tokens *tokens = &module->tokens;
  Arena *arena = module->tokens.arena;
  if (token_is(tokens, index, "#rocdl.target")) {
    add_target_hint(arena, &targets->hints, &targets->seen, read_target(tokens, index + 1));
  } else if (token_is(tokens, index, "target_cpu") && token_is(tokens, index + 1, "=")) {
    const char *chip = span_text(arena, tokens->text, token_content(tokens, index + 2));
    add_target_hint(arena, &targets->hints, &targets->seen,
                    (TargetHint){chip, .kind = HINT_CANDIDATE});
  } else if (token_is(tokens, index, "#llvm.target_features")) {
    for (size_t i = index + 3; token_kind(tokens, i) == TOKEN_STRING && !module->pending_wave;
         i += 2)
      module->pending_wave = wave_of_features(token_slice(tokens, i));
  } else if (token_kind(tokens, index) == TOKEN_MARKED) {
    const TargetHints *aliased = map_get_slice(&module->aliases, token_slice(tokens, index));
    for (size_t i = 0; aliased && i < aliased->count; ++i)
      add_target_hint(arena, &targets->hints, &targets->seen, aliased->items[i]);
  }
}

// `#name = attribute`. Returns its last token.
static size_t read_alias(Module *module, size_t index) {
  const Tokens *tokens = &module->tokens;
  size_t end = token_after(tokens, index + 2);
  if (token_is(tokens, end, "<"))
    end = token_after(tokens, end);
  NamedTargets *targets = ARENA_NEW(tokens->arena, NamedTargets);
  for (size_t i = index + 2; i < end; ++i)
    note_targets(module, i, targets);
  map_entry(tokens->arena, &module->aliases, token_slice(tokens, index))->value = &targets->hints;
  return end - 1;
}

// A brace that holds ops, and not attributes.
static bool opens_region(const Tokens *tokens, size_t index) {
  if (!token_is(tokens, index, "{") || token_is_any(tokens, index - 1, "attributes = <"))
    return false;
  Slice first = token_slice(tokens, index + 1);
  bool is_name =
      token_kind(tokens, index + 1) == TOKEN_WORD || token_kind(tokens, index + 1) == TOKEN_STRING;
  if (is_name && token_is(tokens, index + 2, "}"))
    return slice_ends_with(first, "return") || !token_at(tokens, index).starts_line ||
           token_at(tokens, index + 1).starts_line;
  return !(is_name && token_is_any(tokens, index + 2, "= ,"));
}

static TargetHints in_wave(Arena *arena, const TargetHints *targets, int wave) {
  TargetHints result = {0};
  VEC_FOR (target, targets)
    VEC_PUSH(arena, &result,
             (TargetHint){target->chip, wave, target->kind, .subarch = target->subarch});
  if (!result.count)
    VEC_PUSH(arena, &result, (TargetHint){NULL, wave, .kind = HINT_CANDIDATE});
  return result;
}

static void enter_region(Module *module, size_t index) {
  Region region = {token_after(&module->tokens, index) - 1, module->pending.hints};
  if (!token_opens(&module->tokens, index))
    region.end = module->tokens.list.count;
  if (!region.targets.count)
    region.targets = module->regions.items[module->regions.count - 1].targets;
  if (module->pending_wave)
    region.targets = in_wave(module->tokens.arena, &region.targets, module->pending_wave);
  VEC_PUSH(module->tokens.arena, &module->regions, region);
  module->pending = (NamedTargets){0};
  module->pending_wave = 0;
}

// Returns the last token that it has dealt with.
static size_t scan_name(Module *module, size_t index) {
  const Tokens *tokens = &module->tokens;
  Span name = token_content(tokens, index);
  Slice text = span_slice(tokens->text, name);
  if (!memchr(text.data, '.', text.size) && !slice_equal(text, slice_of("module")) &&
      !mlir_full_name(module->scan, tokens, index))
    return index;
  if (starts_function(tokens, index))
    start_function(module, index + 1);
  if (slice_ends_with(text, ".func") || slice_ends_with(text, "module")) {
    module->pending = (NamedTargets){0};
    module->pending_wave = 0;
    if (!token_is_any(tokens, index + 1, "= , }"))
      forget_values(module);
  }
  bool is_string = token_kind(tokens, index) == TOKEN_STRING;
  // The name of an attribute, or a string that is no op's name.
  if (token_is(tokens, index + 1, "=") || token_is(tokens, index + 1, ",") ||
      token_is(tokens, index - 1, ",") || token_is(tokens, index - 1, "<") ||
      (is_string && !token_is(tokens, index + 1, "(")))
    return index;
  Scan *scan = module->scan;
  if (slice_equal(text, slice_of(INLINE_ASM_OP)))
    read_mlir_assembly(scan, tokens, (TokenRange){index, mlir_op_end(tokens, index)},
                       module->regions.items[module->regions.count - 1].targets);
  Site *site = find_mlir_site(scan, &scan->tokens, index);
  if (!site)
    return index;
  read_mlir_site(scan, site, &scan->tokens, index, &module->definitions.visible)
      ->in_controlled_function = module->in_controlled_function;
  site->hints = module->regions.items[module->regions.count - 1].targets;
  // `{rocdl.kernel}` and `{rocdl.barrier}` look alike.
  site->is_tentative |= token_is(tokens, index - 1, "{") && token_is(tokens, index + 1, "}");
  bool has_callee = site->form == FORM_CALL_INTRINSIC && !is_string;
  scan_emit(scan, site);
  scan_recycle(scan);
  return index + has_callee;
}

static void walk_module(Module *module) {
  const Tokens *tokens = &module->tokens;
  for (size_t i = 0; i < tokens->list.count; ++i) {
    while (module->regions.items[module->regions.count - 1].end < i)
      --module->regions.count;
    if (starts_part(module, i))
      forget_values(module);
    TokenKind kind = token_kind(tokens, i);
    if (kind == TOKEN_MARKED && token_at(tokens, i).starts_line && token_is(tokens, i + 1, "=")) {
      i = read_alias(module, i);
    } else if (kind == TOKEN_VALUE) {
      i = note_value(module, i);
    } else if (kind == TOKEN_WORD || kind == TOKEN_STRING) {
      note_targets(module, i, &module->pending);
      i = scan_name(module, i);
    } else if (kind == TOKEN_MARKED || kind == TOKEN_SYMBOL) {
      note_targets(module, i, &module->pending);
      if (token_is(tokens, i + 1, "("))
        note_arguments(module, i + 1);
    } else if (token_is(tokens, i, "{")) {
      open_scope(module, i);
      if (opens_region(tokens, i))
        enter_region(module, i);
    } else if (token_is(tokens, i, "}")) {
      close_scope(module, i);
    }
  }
}

void find_in_mlir(Scan *scan) {
  Module module = {scan, *scan_tokens(scan),
                   .mentions_convergence = scan_contains(scan, "convergence")};
  module.tokens.arena = scan->file.arena;
  forget_values(&module);
  start_function(&module, 0);
  VEC_PUSH(scan->file.arena, &module.regions, (Region){.end = module.tokens.list.count});
  walk_module(&module);
  arena_destroy(module.value_arena);
}
