// C++ that builds an op under another name: a parameter of a macro or a template, or an alias.
//
//   template <class Op> void emit() { Op::create(...); }    <- one SITE_OP_PARAMETER, whose
//   emit<ROCDL::BarrierOp>();                               <- `instances` has this class
#include "lang/c/builder_call.h"
#include "lang/c/c.h"

enum { LONGEST_LIST = 2000, DEEPEST_FORWARDING = 8 };

typedef VEC(uint32_t) Places;

// A macro, a template or an alias that the file defines.
typedef struct {
  size_t name;
  bool is_macro, is_alias;
  Places parameters; // The token of each one's name.
  TokenRange body;
} Generic;

typedef struct {
  const Generic *generic;
  size_t position;
  uint32_t index; // In Follower.parameters.
  bool is_read;
  ClassNames classes; // What it is given in the whole file, each once.
  Places bare;        // The arguments that are one word: a class, if the body adds the namespace.
  Strings pasted;     // The same for words that `##` puts together, with `*` for each parameter.
  bool is_open;       // It may be given what we do not see.
  bool is_passed_on;  // To a template or a macro that is not followed.
} Parameter;

struct Follower {
  Scan *scan;
  Arena *arena;
  const Tokens *tokens;        // With `arena`.
  Map places;                  // From a generic's name to its Places.
  Map added_spaces;            // From a token to the ClassSpace that a body puts before it.
  VEC(Parameter *) parameters; // The first is null.
  // By token, as indexes of `parameters`.
  uint32_t *named;  // The parameter that it names.
  uint32_t *takers; // The parameter that is given the argument which ends there.
};

static Parameter *parameter_at(const Follower *follower, size_t index) {
  return follower->parameters.items[follower->named[index]];
}

static Slice token_key(const Follower *follower, size_t index) {
  return SLICE_OF_BYTES(follower->tokens->list.items[index]);
}

// The namespace of the class that the word names, whether it is written there or added.
static ClassSpace space_of(const Follower *follower, size_t word) {
  const ClassSpace *added = map_get_slice(&follower->added_spaces, token_key(follower, word));
  if (added)
    return *added;
  return token_is(follower->tokens, word + 1, "##") ? (ClassSpace){0}
                                                    : class_space_at(follower->scan, word);
}

// MLIR's and LLVM's templates that take an op and build none.
static bool only_inspects(const Tokens *tokens, size_t name) {
  return slice_ends_with(token_slice(tokens, name), "egalOp") ||
         token_is_any(tokens, name,
                      "isa isa_and_nonnull isa_and_present cast cast_or_null cast_if_present "
                      "dyn_cast dyn_cast_or_null dyn_cast_if_present Case TypeSwitch "
                      "getDefiningOp getOps getParentOfType m_Op is_same is_same_v is_one_of "
                      "SmallVector SmallVectorImpl ArrayRef SetVector DenseSet vector optional "
                      "FailureOr OpRewritePattern OpConversionPattern ConvertOpToLLVMPattern "
                      "ExternalModel");
}

// The template, macro or alias that has these tokens as a whole argument, or 0.
static size_t receiver_of(const Tokens *tokens, TokenRange argument) {
  if (token_is(tokens, argument.first - 1, "typedef"))
    return argument.end;
  if (token_is(tokens, argument.first - 2, "define") &&
      token_at(tokens, argument.first).in_directive && !token_is(tokens, argument.end, "::"))
    return argument.first - 1;
  if (!token_is_any(tokens, argument.first - 1, ", < ( =") ||
      !token_is_any(tokens, argument.end, ", > >> ) ;") || cpp_call_form(tokens, argument))
    return 0;
  if (token_is(tokens, argument.first - 1, "="))
    return token_is(tokens, argument.first - 3, "using") ? argument.first - 2 : 0;
  size_t open = argument.first - 1;
  while (open && argument.first - open < LONGEST_LIST &&
         !(token_opens(tokens, open) && token_at(tokens, open).partner >= argument.end))
    --open;
  bool is_macro = token_is(tokens, open, "(") && looks_like_macro(token_slice(tokens, open - 1));
  return is_macro || (token_is(tokens, open, "<") && !only_inspects(tokens, open - 1)) ? open - 1
                                                                                       : 0;
}

static TokenRange qualified_name_at(const Tokens *tokens, size_t name) {
  size_t first = name;
  while (token_is(tokens, first - 1, "::"))
    first -= token_kind(tokens, first - 2) == TOKEN_WORD && !token_is(tokens, first - 2, "return")
                 ? 2
                 : 1;
  return (TokenRange){first, name + 1};
}

static Places *places_of(const Follower *follower, size_t word) {
  return map_get_slice(&follower->places, token_slice(follower->tokens, word));
}

static void read_arguments(Follower *follower, Parameter *parameter, int depth);

static void add_class(Arena *arena, Parameter *into, Slice name, ClassSpace space) {
  VEC_FOR (known, &into->classes)
    if (known->dialect == space.dialect && slice_equal(slice_of(known->name), name))
      return;
  VEC_PUSH(arena, &into->classes,
           (ClassName){text_copy(arena, name.data, name.size), space.dialect, space.is_qualified,
                       space.is_implied});
}

// Where the parameter is written after a namespace, the bare words that it is given are classes.
static void add_space_to_bare(Follower *follower, size_t written) {
  ClassSpace space = space_of(follower, written);
  if (!space.dialect)
    return;
  const ClassSpace *kept = arena_copy(follower->arena, &space, sizeof space);
  VEC_FOR (word, &parameter_at(follower, written)->bare)
    if (!space_of(follower, *word).dialect)
      map_entry(follower->arena, &follower->added_spaces, token_key(follower, *word))->value =
          (void *)kept;
}

// The classes that the parameter stands for where it is written, after a namespace or not.
static void add_classes(Arena *arena, const Follower *follower, size_t written, Parameter *into) {
  const Parameter *from = parameter_at(follower, written);
  ClassSpace space = space_of(follower, written);
  into->is_open |= from->is_open;
  VEC_FOR (class, &from->classes)
    add_class(arena, into, slice_of(class->name),
              (ClassSpace){class->dialect, class->is_qualified, class->is_implied});
  VEC_FOR (pattern, &from->pasted)
    if (space.dialect)
      add_class(arena, into, slice_of(*pattern), space);
    else
      strings_add_unique(arena, &into->pasted, *pattern);
  VEC_FOR (word, &from->bare)
    if (space.dialect)
      add_class(arena, into, token_slice(follower->tokens, *word), space_of(follower, *word));
    else
      VEC_PUSH(arena, &into->bare, *word);
}

// "wmma_*_fp8" for `wmma_##TYPE##_fp8`; null for any other argument.
static const char *pasted_pattern(const Follower *follower, TokenRange argument) {
  if (!token_is(follower->tokens, argument.first + 1, "##"))
    return NULL;
  Buffer pattern = {.arena = follower->arena};
  for (size_t at = argument.first; at < argument.end; at += 2) {
    Slice word = parameter_at(follower, at) ? slice_of("*") : token_slice(follower->tokens, at);
    buffer_append(&pattern, word.data, word.size);
    if (at + 1 < argument.end ? !token_is(follower->tokens, at + 1, "##") : at == argument.first)
      return NULL;
  }
  return pattern.size ? buffer_text(&pattern) : NULL;
}

static void read_argument(Follower *follower, Parameter *parameter, TokenRange argument,
                          int depth) {
  const Tokens *tokens = follower->tokens;
  size_t last = argument.end - 1;
  const char *pattern = pasted_pattern(follower, argument);
  if (pattern) {
    VEC_PUSH(follower->arena, &parameter->pasted, pattern);
    return;
  }
  if (argument.first == argument.end || token_kind(tokens, last) != TOKEN_WORD ||
      qualified_name_at(tokens, last).first != argument.first) {
    parameter->is_open = true;
    return;
  }
  follower->takers[last] = parameter->index;
  Parameter *passed = parameter_at(follower, last);
  ClassSpace space = space_of(follower, last);
  if (passed && passed != parameter) {
    read_arguments(follower, passed, depth + 1);
    add_space_to_bare(follower, last);
    add_classes(follower->arena, follower, last, parameter);
  } else if (space.dialect && (argument.first < last || space.is_implied)) {
    add_class(follower->arena, parameter, token_slice(tokens, last), space);
  } else if (argument.first == last && !looks_like_macro(token_slice(tokens, last))) {
    VEC_PUSH(follower->arena, &parameter->bare, last);
  } else {
    parameter->is_open = true;
  }
}

static void read_arguments(Follower *follower, Parameter *parameter, int depth) {
  const Tokens *tokens = follower->tokens;
  const Generic *generic = parameter->generic;
  parameter->is_open |= !parameter->is_read && depth > DEEPEST_FORWARDING;
  if (parameter->is_read || depth > DEEPEST_FORWARDING)
    return;
  parameter->is_read = true;
  if (generic->is_alias) {
    read_argument(follower, parameter, (TokenRange){generic->name + 2, generic->body.first}, depth);
    // Its uses are followed only in its own block.
    parameter->is_passed_on |= is_c_header(follower->scan->file.path);
    VEC_FOR (place, places_of(follower, generic->name))
      parameter->is_passed_on |= *place >= generic->body.end && token_is(tokens, *place - 1, "::");
    return;
  }
  bool is_visible_elsewhere = is_c_header(follower->scan->file.path);
  VEC_FOR (place, places_of(follower, generic->name)) {
    if (*place == generic->name || (generic->is_macro && *place < generic->name))
      continue;
    if (token_is_any(tokens, *place - 1, "undef define")) {
      is_visible_elsewhere = false;
      break;
    }
    TokenRanges arguments = {0};
    if (token_is(tokens, *place + 1, generic->is_macro ? "(" : "<") &&
        token_opens(tokens, *place + 1))
      arguments = tokens_split(tokens, tokens_inside(tokens, *place + 1));
    if (parameter->position < arguments.count)
      read_argument(follower, parameter, arguments.items[parameter->position], depth);
    else
      parameter->is_open |= *place < generic->body.first || *place >= generic->body.end;
  }
  parameter->is_open |= is_visible_elsewhere;
}

static void read_parameters(const Tokens *tokens, size_t open, Generic *generic) {
  TokenRanges parameters = tokens_split(tokens, tokens_inside(tokens, open));
  VEC_FOR (parameter, &parameters)
    VEC_PUSH(tokens->arena, &generic->parameters,
             parameter->first + (!generic->is_macro && parameter->first + 1 < parameter->end));
}

// "#" "define" name "(" parameters ")" body
// "template" "<" parameters ">" ... name ("(" | ":" | "{") ... "{" body "}"
// "using" name "=" class ";"
static bool read_generic(const Tokens *tokens, size_t at, Generic *generic) {
  if (token_is(tokens, at, "define") && token_is(tokens, at - 1, "#") &&
      token_is(tokens, at + 2, "(") && token_opens(tokens, at + 2) &&
      token_touches_next(tokens, at + 1)) {
    size_t end = token_after(tokens, at + 2);
    *generic = (Generic){at + 1, true, .body.first = end};
    while (token_at(tokens, end).in_directive && !token_at(tokens, end).starts_line)
      ++end;
    generic->body.end = end;
    read_parameters(tokens, at + 2, generic);
    return token_kind(tokens, at + 1) == TOKEN_WORD;
  }
  if (token_is(tokens, at, "using") && token_is(tokens, at + 2, "=")) {
    size_t end = at + 3;
    while (token_kind(tokens, end) == TOKEN_WORD || token_is(tokens, end, "::"))
      ++end;
    *generic = (Generic){at + 1, .is_alias = true, .body = {end, cpp_block_end(tokens, end)}};
    VEC_PUSH(tokens->arena, &generic->parameters, at + 1);
    return token_is(tokens, end, ";");
  }
  if (!token_is(tokens, at, "template") || !token_is(tokens, at + 1, "<") ||
      !token_opens(tokens, at + 1))
    return false;
  *generic = (Generic){0};
  size_t brace = token_after(tokens, at + 1);
  for (; brace < tokens->list.count && !token_is(tokens, brace, ";");
       brace = token_after(tokens, brace)) {
    if (!generic->name && token_is_any(tokens, brace, "( : { final"))
      generic->name = brace - 1;
    if (token_is(tokens, brace, "{"))
      break;
  }
  if (!token_opens(tokens, brace) || token_kind(tokens, generic->name) != TOKEN_WORD)
    return false;
  generic->body = (TokenRange){token_after(tokens, at + 1), token_at(tokens, brace).partner};
  read_parameters(tokens, at + 1, generic);
  return true;
}

static void find_places(Follower *follower) {
  const Tokens *tokens = follower->tokens;
  for (size_t i = 0; i < tokens->list.count; ++i) {
    Places *places = token_kind(tokens, i) == TOKEN_WORD ? places_of(follower, i) : NULL;
    if (places)
      VEC_PUSH(follower->arena, places, i);
  }
}

static void find_parameters(Follower *follower) {
  const Tokens *tokens = follower->tokens;
  Arena *arena = follower->arena;
  VEC_PUSH(arena, &follower->parameters, NULL);
  for (size_t at = 0; at < tokens->list.count; ++at) {
    Generic read;
    if (token_kind(tokens, at) != TOKEN_WORD || !read_generic(tokens, at, &read))
      continue;
    const Generic *generic = arena_copy(arena, &read, sizeof read);
    if (!places_of(follower, generic->name))
      map_entry(arena, &follower->places, token_slice(tokens, generic->name))->value =
          ARENA_NEW(arena, Places);
    VEC_FOR (name, &generic->parameters) {
      if (token_kind(tokens, *name) != TOKEN_WORD)
        continue;
      Parameter *parameter = ARENA_NEW(arena, Parameter);
      *parameter = (Parameter){generic, (size_t)(name - generic->parameters.items),
                               .index = follower->parameters.count};
      VEC_PUSH(arena, &follower->parameters, parameter);
      Slice word = token_slice(tokens, *name);
      for (size_t i = generic->body.first; i < generic->body.end; ++i)
        if (slice_equal(token_slice(tokens, i), word))
          follower->named[i] = parameter->index;
    }
  }
}

static Site *read_built_parameter(const Follower *follower, size_t written) {
  const Tokens *tokens = follower->tokens;
  Arena *arena = follower->scan->arena;
  TokenRange name = qualified_name_at(tokens, written);
  Parameter given = {0};
  if (cpp_call_form(tokens, name))
    add_classes(arena, follower, written, &given);
  if (!given.classes.count)
    return NULL;
  CppName cpp = {given.classes.items->is_qualified, .instances = given.classes};
  VEC_FOR (class, &given.classes)
    cpp.is_implied |= class->is_implied;
  Site *site = scan_site(follower->scan, SITE_OP_PARAMETER, token_span(tokens, written));
  site->form = FORM_CALL;
  site->span = tokens_span(tokens, name);
  site->dialect = given.classes.items->dialect;
  site->cpp = arena_copy(arena, &cpp, sizeof cpp);
  site->is_partial = given.is_open || given.bare.count || given.pasted.count;
  return site;
}

// The name of what takes the argument and may build it unseen, or 0.
static size_t unseen_receiver(const Follower *follower, TokenRange argument) {
  const Parameter *taker = follower->parameters.items[follower->takers[argument.end - 1]];
  return taker && !taker->is_passed_on ? 0 : receiver_of(follower->tokens, argument);
}

Follower *follow_op_parameters(Scan *scan) {
  Arena *arena = scan->file.arena;
  Tokens *tokens = arena_copy(arena, &scan->tokens, sizeof *tokens);
  tokens->arena = arena;
  size_t count = tokens->list.count;
  Follower *follower = ARENA_NEW(arena, Follower);
  *follower = (Follower){scan, arena, tokens, .named = ARENA_ARRAY(arena, uint32_t, count),
                         .takers = ARENA_ARRAY(arena, uint32_t, count)};
  find_parameters(follower);
  find_places(follower);
  VEC_FOR (parameter, &follower->parameters)
    if (*parameter)
      read_arguments(follower, *parameter, 0);
  // A template or macro is defined before its use, so one pass in order follows a whole chain.
  for (size_t at = 0; at < count; ++at) {
    Parameter *parameter = parameter_at(follower, at);
    if (!parameter)
      continue;
    add_space_to_bare(follower, at);
    parameter->is_passed_on |= unseen_receiver(follower, qualified_name_at(tokens, at)) != 0;
  }
  return follower;
}

const CppName *cpp_name_of(Scan *scan, const Follower *follower, ClassSpace space, Span name) {
  const Tokens *tokens = &scan->tokens;
  CppName cpp = {space.is_qualified, .is_implied = space.is_implied};
  size_t receiver = follower ? unseen_receiver(follower, tokens_of_span(tokens, name)) : 0;
  if (receiver)
    cpp.passed_to = span_text(scan->arena, tokens->text, token_span(tokens, receiver));
  return arena_copy(scan->arena, &cpp, sizeof cpp);
}

Site *read_followed_name(const Follower *follower, size_t index) {
  Site *site = parameter_at(follower, index) ? read_built_parameter(follower, index) : NULL;
  const ClassSpace *added = map_get_slice(&follower->added_spaces, token_key(follower, index));
  if (site || !added)
    return site;
  site = scan_site(follower->scan, SITE_OP_CLASS, token_span(follower->tokens, index));
  site->dialect = added->dialect;
  site->cpp = cpp_name_of(follower->scan, follower, *added, site->span);
  return site;
}
