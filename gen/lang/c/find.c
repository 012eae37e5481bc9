// C, C++, HIP and OpenCL: the names among the tokens, and the arguments of builtins.
#include "lang/c/c.h"

#include "lang/asm/asm.h"
#include "lang/c/expression.h"

typedef struct {
  Scan *scan;
  const Tokens *tokens;
  Follower *follower; // Null when it names no class.
  BuiltinCalls calls; // Found when the first is met.
  Map labels;         // See read_asm_labels().
  Map own_names;      // The builtins that the file declares or defines for itself.
  size_t directive;   // The `#` of the latest directive.
  size_t mlir_body;   // The token after the brace of the latest `namespace mlir`.
  size_t mlir_end;    // Its closing brace.
  Strings own_spaces; // The dialects' namespaces that the file opens outside `mlir`.
} CFile;

// Whether another namespace stands before the one at `space`.
static bool has_outer_space(const Tokens *tokens, size_t space) {
  return token_is(tokens, space - 1, "::") && token_kind(tokens, space - 2) == TOKEN_WORD &&
         !token_is_any(tokens, space - 2, "return using case const typename else");
}

ClassSpace class_space_at(const Scan *scan, size_t index) {
  const Tokens *tokens = &scan->tokens;
  size_t space = index - 2;
  if (token_is(tokens, index - 1, "::"))
    VEC_FOR (dialect, &scan->options->dialects)
      if (dialect->cpp_namespace && token_is(tokens, space, dialect->cpp_namespace) &&
          (!has_outer_space(tokens, space) || token_is(tokens, space - 2, "mlir")))
        return (ClassSpace){dialect, .is_qualified = has_outer_space(tokens, space)};
  const DialectSpelling *implied = scan->may_imply ? implied_dialect_at(scan, index) : NULL;
  return (ClassSpace){implied, .is_implied = implied};
}

Site *read_qualified_name(Scan *scan, size_t index, const Follower *follower) {
  const Tokens *tokens = &scan->tokens;
  ClassSpace space = class_space_at(scan, index);
  bool is_enumerator = slice_starts_with(token_slice(tokens, index), "amdgcn_") &&
                       token_is(tokens, index - 1, "::") &&
                       token_is_any(tokens, index - 2, "Intrinsic AMDGCNIntrinsics");
  bool may_be_enumerator = is_enumerator || (scan->may_imply && is_implied_enumerator(scan, index));
  if (!space.dialect && !may_be_enumerator)
    return NULL;
  Site *site = scan_site(scan, may_be_enumerator ? SITE_INTRINSIC_ENUM : SITE_OP_CLASS,
                         token_span(tokens, index));
  site->dialect = space.dialect;
  space.is_implied |= may_be_enumerator != is_enumerator;
  size_t first = index;
  for (int outer = 0; outer < 2 && has_outer_space(tokens, first); ++outer)
    first -= 2;
  if (token_is(tokens, first - 1, "::") && token_touches_next(tokens, first - 1))
    --first;
  site->span = tokens_span(tokens, (TokenRange){first, index + 1});
  site->cpp = cpp_name_of(scan, may_be_enumerator ? NULL : follower, space, site->span);
  site->is_partial = site->is_tentative = token_is(tokens, index + 1, "##");
  if (token_is(tokens, index + 1, "::") && token_kind(tokens, index + 2) == TOKEN_WORD &&
      !token_is_any(tokens, index + 3, "( :: < ##"))
    site->member = span_text(scan->arena, tokens->text, token_span(tokens, index + 2));
  return site;
}

static const char *literal_string(const Tokens *tokens, TokenRange range) {
  Slice text = token_slice(tokens, range.first);
  return range.first + 1 == range.end && slice_starts_with(text, "\"") &&
                 !slice_contains(text, "\\")
             ? span_text(tokens->arena, tokens->text, token_content(tokens, range.first))
             : NULL;
}

static const BuiltinCalls *calls_of(CFile *file) {
  if (!file->calls.reach)
    file->calls = follow_c_functions(file->scan->file.arena, file->tokens, &file->labels);
  return &file->calls;
}

static void read_call(CFile *file, Site *site, size_t opener) {
  const Tokens *tokens = file->tokens;
  Reach reach = calls_of(file)->reach[opener - 1];
  // Where libclang has parsed the file, it has not reached the calls that are left.
  if (!file->scan->parsed || !file->scan->parsed->is_whole)
    site->reach = reach;
  site->form = FORM_CALL;
  site->argument_list = tokens_span_inside(tokens, opener);
  site->span.end = token_at(tokens, token_at(tokens, opener).partner).end;
  site->is_complete = true;
  TokenRanges arguments = tokens_split(tokens, tokens_inside(tokens, opener));
  VEC_FOR (argument, &arguments) {
    Span span = tokens_span(tokens, *argument);
    KnownValue value =
        cpp_literal(&file->scan->options->catalog->model->constants, tokens, *argument);
    site->is_complete &=
        value.kind || !cpp_hides_commas(tokens, *argument, token_at(tokens, opener).in_directive);
    if (file->calls.varies[argument->first])
      value.kind = VALUE_RUN_TIME;
    VEC_PUSH(tokens->arena, &site->arguments,
             (SiteArgument){PRESENCE_STATED, span, span, .value = value,
                            .string = literal_string(tokens, *argument)});
  }
}

static bool declares_builtin(const CFile *file, size_t index) {
  const Tokens *tokens = file->tokens;
  if (token_at(tokens, index).in_directive)
    return index == file->directive + 2 && token_is(tokens, index - 1, "define");
  return token_is(tokens, index + 1, "(") && token_kind(tokens, index - 1) == TOKEN_WORD &&
         !token_at(tokens, index - 1).in_directive &&
         (token_is_any(tokens, index - 1, "void int float double long short unsigned bool char") ||
          token_is_any(tokens, token_after(tokens, index + 1), "{ asm __asm __asm__"));
}

static Site *read_builtin(CFile *file, size_t index) {
  Scan *scan = file->scan;
  const Tokens *tokens = file->tokens;
  Site *site = scan_site(scan, SITE_BUILTIN, token_span(tokens, index));
  if (declares_builtin(file, index)) {
    map_intern(scan->file.arena, &file->own_names, token_slice(tokens, index));
    scan_define(scan, "%s", site->name);
  }
  bool in_directive = token_at(tokens, index).in_directive;
  site->is_partial = token_is(tokens, index + 1, "##");
  site->is_tentative = site->is_partial || map_get(&file->own_names, site->name) ||
                       (in_directive && !token_is(tokens, file->directive + 1, "define")) ||
                       (token_is(tokens, index - 1, "(") && token_is(tokens, index + 1, ")") &&
                        (slice_contains(token_slice(tokens, index - 2), "has_builtin") ||
                         slice_contains(token_slice(tokens, index - 2), "HAS_BUILTIN") ||
                         token_is(tokens, index - 2, BUILTIN_PREFIX "is_invocable")));
  site->reach = REACH_ON_DEMAND;
  if (!site->is_tentative && token_is(tokens, index + 1, "(") && token_opens(tokens, index + 1))
    read_call(file, site, index + 1);
  return site;
}

static Site *read_label_call(CFile *file, size_t index, const AsmLabel *label) {
  Site *site = scan_site(file->scan, SITE_INTRINSIC, token_span(file->tokens, index));
  site->name = label->symbol;
  site->is_tentative = label->is_ambiguous;
  site->reach = REACH_ON_DEMAND;
  read_call(file, site, index + 1);
  site->form = FORM_LABEL_CALL;
  site->may_be_dropped = file->calls.may_be_dropped[index];
  site->quoting = QUOTING_LINK_NAME;
  return site;
}

// `namespace a::amdgpu {` or `namespace amdgpu = a::amdgpu;`, at the keyword.
static void note_namespace(CFile *file, size_t index) {
  const Tokens *tokens = file->tokens;
  Arena *arena = file->scan->file.arena;
  size_t last = index + 1;
  while (token_is(tokens, last + 1, "::"))
    last += 2;
  if (token_is(tokens, last, "mlir") && token_is(tokens, last + 1, "{"))
    file->mlir_body = last + 2, file->mlir_end = token_after(tokens, last + 1);
  bool in_mlir = token_is(tokens, last - 2, "mlir") || token_is(tokens, last + 2, "mlir") ||
                 token_is(tokens, last + 3, "mlir");
  if (last == index + 1 && index < file->mlir_end) {
    while (file->mlir_body < index)
      file->mlir_body = token_after(tokens, file->mlir_body);
    in_mlir |= file->mlir_body == index;
  }
  VEC_FOR (dialect, &file->scan->options->dialects)
    if (!dialect->cpp_namespace || !token_is(tokens, last, dialect->cpp_namespace) ||
        !token_is_any(tokens, last + 1, "{ ="))
      continue;
    else if (in_mlir)
      scan_define(file->scan, "%s::" ADDED_NAMES, dialect->cpp_namespace);
    else
      strings_add_unique(arena, &file->own_spaces, dialect->cpp_namespace);
}

static Site *read_word(CFile *file, size_t index) {
  const Tokens *tokens = file->tokens;
  Slice word = token_slice(tokens, index);
  if (slice_starts_with(word, BUILTIN_PREFIX))
    return read_builtin(file, index);
  if (token_is(tokens, index, "namespace")) {
    note_namespace(file, index);
    return NULL;
  }
  if (file->own_spaces.count && token_is_any(tokens, index - 1, "class struct using enum")) {
    VEC_FOR (space, &file->own_spaces)
      scan_define(file->scan, "%s::%.*s", *space, (int)word.size, word.data);
    return NULL;
  }
  Site *site = read_qualified_name(file->scan, index, file->follower);
  if (site && site->dialect && !site->cpp->is_qualified)
    site->is_tentative |= strings_contain(&file->own_spaces, site->dialect->cpp_namespace);
  return site;
}

// A quick test that rules out nearly every word.
static bool may_matter(const CFile *file, size_t index) {
  const Tokens *tokens = file->tokens;
  Slice word = token_slice(tokens, index);
  return token_kind(tokens, index) == TOKEN_WORD &&
         (file->own_spaces.count || file->scan->may_imply || *word.data == *BUILTIN_PREFIX ||
          token_is(tokens, index, "namespace") || token_is(tokens, index - 1, "::"));
}

static void emit(Scan *scan, Site *site) {
  if (site)
    scan_emit(scan, site);
  scan_recycle(scan);
}

static void scan_assembly(CFile *file, size_t index) {
  const AsmLabel *label = c_called_label(file->tokens, &file->labels, index);
  if (label) {
    emit(file->scan, read_label_call(file, index, label));
  } else if (c_is_asm_keyword(token_slice(file->tokens, index))) {
    read_c_assembly(file->scan, index, calls_of(file));
    scan_recycle(file->scan);
  }
}

// A parameter that is built comes first: `ROCDL::Op::create(...)` in a macro names no class `Op`.
static void scan_token(CFile *file, size_t index) {
  const Tokens *tokens = file->tokens;
  Token token = token_at(tokens, index);
  if (token.starts_line && token.in_directive)
    file->directive = index;
  if (token.kind != TOKEN_WORD && token.kind != TOKEN_STRING)
    return;
  if (file->follower && token.kind == TOKEN_WORD)
    emit(file->scan, read_followed_name(file->follower, index));
  if (file->scan->has_c_assembly && token.kind == TOKEN_WORD)
    scan_assembly(file, index);
  if ((token.kind != TOKEN_STRING && !may_matter(file, index)) ||
      (token.in_directive && token_is_any(tokens, file->directive + 1, "include error warning")))
    return;
  if (token.kind == TOKEN_STRING)
    find_in_string(file->scan, index);
  else
    emit(file->scan, read_word(file, index));
}

static bool names_class(const Scan *scan) {
  bool may_name = scan->may_imply;
  VEC_FOR (dialect, &scan->options->dialects)
    may_name = may_name || (dialect->cpp_namespace && scan_contains(scan, dialect->cpp_namespace));
  for (size_t i = 0; may_name && i < scan->tokens.list.count; ++i)
    if (class_space_at(scan, i).dialect)
      return true;
  return false;
}

void find_in_c(Scan *scan) {
  CFile file = {scan, .tokens = scan_tokens(scan)};
  ScanPurpose purpose = scan->options->purpose;
  if (purpose == PURPOSE_BUMP || (purpose == PURPOSE_CHECK && may_open_intrinsics(scan)))
    read_implied_names(scan);
  if (purpose == PURPOSE_OWN_NAMES) {
    define_assembler_macros(scan);
    define_enumerator_like_names(scan);
  }
  if (scan->has_c_assembly)
    file.labels = read_asm_labels(scan);
  find_dropped_macros(scan);
  if (names_class(scan))
    file.follower = follow_op_parameters(scan);
  for (size_t i = 0; i < file.tokens->list.count; ++i)
    scan_token(&file, i);
}
