#include "support/libclang_calls.h"

#include "support/libclang_api.h"
#include "support/map.h"

#include <string.h>

enum { LONGEST_NAME = 100, MOST_LINKS = 8 };

typedef VEC(CXCursor) Cursors;

typedef struct Function {
  CXCursor definition;
  const struct Function *caller; // Null for one that is emitted whether or not it is called.
  CXCursor call;
  VEC(struct Function *) callees;
  size_t first_call, end_call; // Its own, among those found.
  bool is_kept;                // See ClangCall.
} Function;

typedef struct {
  const Libclang *clang;
  Arena *arena, *scratch;
  CXTranslationUnit unit;
  ClangPrefixes prefixes;
  bool marks_device_code;
  ClangUnit found;
  Map seen;
  VEC(Function *) functions; // In the order in which they are reached.
  Function *current;
  size_t predicate_count; // Of the calls so far that ask what the chip has.
  Cursors *collected;
} Finder;

static enum CXChildVisitResult collect_child(CXCursor cursor, CXCursor parent, CXClientData data) {
  (void)parent;
  Finder *finder = data;
  VEC_PUSH(finder->scratch, finder->collected, cursor);
  return CXChildVisit_Continue;
}

static Cursors children_of(Finder *finder, CXCursor cursor) {
  Cursors children = {0};
  finder->collected = &children;
  finder->clang->visitChildren(cursor, collect_child, finder);
  finder->collected = NULL;
  return children;
}

static ClangPlace place_of(const Finder *finder, CXSourceLocation location, bool as_spelt) {
  const Libclang *clang = finder->clang;
  CXFile file = NULL;
  unsigned line = 0, column = 0, offset = 0;
  if (as_spelt)
    clang->getSpellingLocation(location, &file, &line, &column, &offset);
  // A name that a macro pasted together is spelt in no file.
  if (!file)
    clang->getFileLocation(location, &file, &line, &column, &offset);
  const char *path = file ? libclang_text(clang, finder->arena, clang->getFileName(file)) : NULL;
  return (ClangPlace){{path, (int)line, (int)column}, offset};
}

static void reach(Finder *finder, CXCursor definition, CXCursor call) {
  const void *declaration = definition.data[0];
  Slice key = {(const char *)&declaration, sizeof declaration};
  if (!declaration)
    return;
  Function *function = map_get_slice(&finder->seen, key);
  if (!function) {
    function = ARENA_NEW(finder->scratch, Function);
    *function = (Function){definition, finder->current, .call = call};
    key.data = (const char *)function->definition.data;
    map_entry(finder->scratch, &finder->seen, key)->value = function;
    VEC_PUSH(finder->scratch, &finder->functions, function);
  }
  if (finder->current)
    VEC_PUSH(finder->scratch, &finder->current->callees, function);
}

static const char *shortened(Arena *arena, const char *name) {
  return strlen(name) > LONGEST_NAME ? text_format(arena, "%.*s...", LONGEST_NAME, name) : name;
}

// "Tile<16>::operator()"
static const char *name_of(const Finder *finder, CXCursor function) {
  const Libclang *clang = finder->clang;
  Arena *arena = finder->scratch;
  const char *name = libclang_text(clang, arena, clang->getCursorSpelling(function));
  if (function.kind == CXCursor_FunctionDecl)
    return name;
  CXType owner = clang->getCursorType(clang->getCursorSemanticParent(function));
  return text_format(arena, "%s::%s",
                     shortened(arena, libclang_text(clang, arena, clang->getTypeSpelling(owner))),
                     name);
}

// Of a long one, the calls that are nearest to the builtin, and the kernel.
static const char *chain_to(const Finder *finder, const Function *function) {
  Arena *arena = finder->scratch;
  if (!function->caller)
    return NULL;
  const char *chain = "";
  for (int links = 0; function->caller; function = function->caller, ++links) {
    if (links < MOST_LINKS || !function->caller->caller) {
      ClangPlace place = place_of(finder, finder->clang->getCursorLocation(function->call), false);
      chain =
          text_format(arena, " -> %s (%s:%d)%s", name_of(finder, function->definition),
                      place.location.file ? place.location.file : "?", place.location.line, chain);
    } else if (links == MOST_LINKS) {
      chain = text_format(arena, " -> ...%s", chain);
    }
  }
  return text_format(finder->arena, "%s%s", name_of(finder, function->definition), chain);
}

static ClangArgument evaluate(const Finder *finder, CXCursor expression) {
  const Libclang *clang = finder->clang;
  ClangArgument argument = {0};
  CXEvalResult result = clang->Cursor_Evaluate(expression);
  if (!result)
    return argument;
  argument.is_integer = clang->EvalResult_getKind(result) == CXEval_Int;
  if (argument.is_integer)
    argument.integer = clang->EvalResult_getAsLongLong(result);
  else if (clang->EvalResult_getKind(result) == CXEval_StrLiteral)
    argument.string = text_format(finder->arena, "%s", clang->EvalResult_getAsStr(result));
  clang->EvalResult_dispose(result);
  return argument;
}

static bool is_integer(CXType type) {
  return type.kind > CXType_Bool && type.kind <= CXType_Int128;
}

static bool is_float(CXType type) {
  return type.kind == CXType_Float || type.kind == CXType_Double || type.kind == CXType_Half ||
         type.kind == CXType_Float16 || type.kind == CXType_BFloat16;
}

static ClangArgument read_argument(Finder *finder, CXCursor expression) {
  const Libclang *clang = finder->clang;
  ClangArgument argument = evaluate(finder, expression);
  CXType type = clang->getCanonicalType(clang->getCursorType(expression));
  if (type.kind == CXType_Vector || type.kind == CXType_ExtVector)
    argument.vector_bits = (int)clang->Type_getSizeOf(type) * 8;
  // An implicit conversion is a cursor of no kind around what was written.
  Cursors inner = children_of(finder, expression);
  if (argument.is_integer || expression.kind != CXCursor_UnexposedExpr || inner.count != 1 ||
      !is_integer(type))
    return argument;
  CXType written = clang->getCanonicalType(clang->getCursorType(inner.items[0]));
  if (is_float(written))
    argument.loss = LOSES_FRACTION;
  else if (is_integer(written) && clang->Type_getSizeOf(written) > clang->Type_getSizeOf(type))
    argument.loss = LOSES_HIGH_BITS;
  if (argument.loss)
    argument.written_type = libclang_text(clang, finder->arena, clang->getTypeSpelling(written));
  return argument;
}

static void add_call(Finder *finder, CXCursor call, CXCursor callee, const char *name) {
  const Libclang *clang = finder->clang;
  ClangCall found = {text_format(finder->arena, "%s", name),
                     place_of(finder, clang->getCursorLocation(callee), true),
                     .chain = chain_to(finder, finder->current)};
  for (int i = 0; i < clang->Cursor_getNumArguments(call); ++i)
    VEC_PUSH(finder->arena, &found.arguments,
             read_argument(finder, clang->Cursor_getArgument(call, (unsigned)i)));
  VEC_PUSH(finder->arena, &finder->found.calls, found);
  CXString type = clang->getTypeSpelling(clang->getCursorType(call));
  finder->predicate_count +=
      text_ends_with(libclang_text(clang, finder->scratch, type), "predicate_t");
}

// Null when the function has none that is wanted.
static const char *label_of(Finder *finder, CXCursor function) {
  const Libclang *clang = finder->clang;
  Cursors children =
      clang->Cursor_hasAttrs(function) ? children_of(finder, function) : (Cursors){0};
  VEC_FOR (child, &children)
    if (child->kind == CXCursor_AsmLabelAttr) {
      const char *label = libclang_text(clang, finder->scratch, clang->getCursorSpelling(*child));
      return text_starts_with(label, finder->prefixes.label) ? label : NULL;
    }
  return NULL;
}

// The arguments have been converted to the types of the parameters.
static void add_ir_types(Finder *finder, CXCursor call) {
  const Libclang *clang = finder->clang;
  ClangCall *found = &finder->found.calls.items[finder->found.calls.count - 1];
  found->ir_result =
      libclang_ir_type(clang, finder->arena, clang->getCursorType(call), finder->marks_device_code);
  for (unsigned i = 0; i < found->arguments.count; ++i) {
    CXCursor argument = clang->Cursor_getArgument(call, i);
    CXType type = clang->getCanonicalType(clang->getCursorType(argument));
    CXType declared = clang->getCanonicalType(
        clang->getCursorType(clang->Cursor_getArgument(clang->getCursorReferenced(call), i)));
    found->has_aggregate |= type.kind == CXType_Record || type.kind == CXType_Complex ||
                            declared.kind == CXType_LValueReference ||
                            declared.kind == CXType_RValueReference;
    found->arguments.items[i].ir_type =
        libclang_ir_type(clang, finder->arena, type, finder->marks_device_code);
    found->arguments.items[i].is_parameter =
        clang->getCursorReferenced(argument).kind == CXCursor_ParmDecl;
  }
}

static void add_statement(Finder *finder, CXCursor statement) {
  VEC_PUSH(finder->arena, &finder->found.calls,
           (ClangCall){NULL, place_of(finder, finder->clang->getCursorLocation(statement), true),
                       .chain = chain_to(finder, finder->current)});
}

// These return whether the code after the cursor cannot be reached, and so is not emitted.
static bool walk(Finder *finder, CXCursor cursor);

static void walk_call(Finder *finder, CXCursor call) {
  const Libclang *clang = finder->clang;
  CXCursor callee = clang->getCursorReferenced(call);
  Cursors children = children_of(finder, call);
  if (callee.kind == CXCursor_FunctionDecl && children.count) {
    const char *name = libclang_text(clang, finder->scratch, clang->getCursorSpelling(callee));
    const char *label = label_of(finder, callee);
    if (label || text_starts_with(name, finder->prefixes.builtin))
      add_call(finder, call, children.items[0], label ? label : name);
    if (label)
      add_ir_types(finder, call);
  }
  if (callee.kind == CXCursor_FunctionDecl || callee.kind == CXCursor_CXXMethod ||
      callee.kind == CXCursor_Constructor || callee.kind == CXCursor_ConversionFunction)
    reach(finder, clang->getCursorDefinition(callee), call);
  // A constructor's other children are its type, in which nothing is evaluated.
  if (callee.kind == CXCursor_Constructor)
    for (int i = 0; i < clang->Cursor_getNumArguments(call); ++i)
      walk(finder, clang->Cursor_getArgument(call, (unsigned)i));
  else
    VEC_FOR (child, &children)
      walk(finder, *child);
}

// An `if`, `?:` or `switch`. Clang emits only the arm that a constant chooses.
static bool walk_choice(Finder *finder, CXCursor choice) {
  Cursors children = children_of(finder, choice);
  size_t predicates = finder->predicate_count, condition = 0;
  for (; condition < children.count; ++condition) {
    walk(finder, children.items[condition]);
    if (finder->clang->isExpression(children.items[condition].kind))
      break;
  }
  if (condition == children.count || finder->predicate_count > predicates)
    return false;
  ClangArgument value = evaluate(finder, children.items[condition]);
  if (value.is_integer && choice.kind == CXCursor_SwitchStmt)
    return false;
  size_t taken = condition + (value.integer ? 1 : 2);
  if (value.is_integer)
    return taken < children.count && walk(finder, children.items[taken]);
  for (size_t arm = condition + 1; arm < children.count; ++arm)
    walk(finder, children.items[arm]);
  return false;
}

static bool is_short_circuited(const Finder *finder, CXCursor operation, const Cursors *sides) {
  enum CXBinaryOperatorKind kind = finder->clang->getCursorBinaryOperatorKind(operation);
  if ((kind != CXBinaryOperator_LAnd && kind != CXBinaryOperator_LOr) || !sides->count)
    return false;
  ClangArgument left = evaluate(finder, sides->items[0]);
  return left.is_integer && (left.integer != 0) == (kind == CXBinaryOperator_LOr);
}

static bool walk_block(Finder *finder, const Cursors *statements) {
  bool has_left = false;
  VEC_FOR (statement, statements)
    if (!has_left || statement->kind == CXCursor_CaseStmt ||
        statement->kind == CXCursor_DefaultStmt || statement->kind == CXCursor_LabelStmt)
      has_left = walk(finder, *statement);
  return has_left;
}

static bool walk(Finder *finder, CXCursor cursor) {
  const Libclang *clang = finder->clang;
  enum CXCursorKind kind = cursor.kind;
  if (kind == CXCursor_VarDecl) {
    CXCursor value = clang->Cursor_getVarDeclInitializer(cursor);
    return clang->isExpression(value.kind) && walk(finder, value);
  }
  // Nothing in a type or a `sizeof` is evaluated, and a lambda counts where it is called.
  if (clang->isDeclaration(kind) || kind == CXCursor_DeclRefExpr || kind == CXCursor_UnaryExpr ||
      kind == CXCursor_LambdaExpr || kind == CXCursor_RequiresExpr)
    return false;
  if (kind == CXCursor_IfStmt || kind == CXCursor_ConditionalOperator ||
      kind == CXCursor_SwitchStmt)
    return walk_choice(finder, cursor);
  if (kind == CXCursor_CallExpr) {
    walk_call(finder, cursor);
    return false;
  }
  if (kind == CXCursor_GCCAsmStmt)
    add_statement(finder, cursor);
  Cursors children = children_of(finder, cursor);
  if (kind == CXCursor_CompoundStmt)
    return walk_block(finder, &children);
  bool is_cast = kind == CXCursor_CStyleCastExpr ||
                 (kind >= CXCursor_CXXStaticCastExpr && kind <= CXCursor_CXXFunctionalCastExpr);
  bool has_one = kind == CXCursor_MemberRefExpr ||
                 (kind == CXCursor_BinaryOperator && is_short_circuited(finder, cursor, &children));
  for (size_t i = 0; i < children.count; ++i)
    if ((!is_cast || i + 1 == children.count) && (!has_one || i == 0))
      walk(finder, children.items[i]);
  return kind == CXCursor_ReturnStmt || kind == CXCursor_BreakStmt || kind == CXCursor_ContinueStmt;
}

// libclang does not name this attribute, so its text is read.
static bool is_target_attribute(const Finder *finder, CXCursor cursor) {
  const Libclang *clang = finder->clang;
  CXFile file = NULL;
  unsigned offset = 0;
  size_t size = 0;
  if (cursor.kind == CXCursor_UnexposedAttr)
    clang->getSpellingLocation(clang->getCursorLocation(cursor), &file, NULL, NULL, &offset);
  const char *text = file ? clang->getFileContents(finder->unit, file, &size) : NULL;
  Slice rest = text && offset < size ? (Slice){text + offset, size - offset} : slice_of("");
  return slice_starts_with(rest, "target") || slice_starts_with(rest, "__target") ||
         slice_starts_with(rest, "gnu::target");
}

static void walk_function(Finder *finder, Function *function) {
  Cursors children = children_of(finder, function->definition);
  function->is_kept = !finder->marks_device_code;
  VEC_FOR (child, &children)
    function->is_kept |= child->kind == CXCursor_CUDAGlobalAttr;
  // With features of its own, it may run what the chip lacks.
  VEC_FOR (child, &children)
    if (is_target_attribute(finder, *child))
      return;
  finder->current = function;
  function->first_call = finder->found.calls.count;
  VEC_FOR (child, &children)
    if (child->kind == CXCursor_CompoundStmt ||
        (child > children.items && child[-1].kind == CXCursor_MemberRef))
      walk(finder, *child);
  function->end_call = finder->found.calls.count;
}

static void mark_kept_calls(Finder *finder) {
  VEC(Function *) kept = {0};
  VEC_FOR (function, &finder->functions)
    if ((*function)->is_kept)
      VEC_PUSH(finder->scratch, &kept, *function);
  for (size_t next = 0; next < kept.count; ++next) {
    const Function *function = kept.items[next];
    for (size_t i = function->first_call; i < function->end_call; ++i)
      finder->found.calls.items[i].is_kept = true;
    VEC_FOR (callee, &function->callees)
      if (!(*callee)->is_kept) {
        (*callee)->is_kept = true;
        VEC_PUSH(finder->scratch, &kept, *callee);
      }
  }
}

static bool is_always_emitted(Finder *finder, CXCursor function) {
  const Libclang *clang = finder->clang;
  bool is_plain = !clang->Cursor_isFunctionInlined(function) &&
                  clang->getCursorLinkage(function) == CXLinkage_External &&
                  !clang->isDeclaration(clang->getSpecializedCursorTemplate(function).kind);
  if (!finder->marks_device_code)
    return is_plain;
  Cursors children = children_of(finder, function);
  VEC_FOR (child, &children)
    if (child->kind == CXCursor_CUDAGlobalAttr ||
        (is_plain && child->kind == CXCursor_CUDADeviceAttr))
      return true;
  return false;
}

static enum CXChildVisitResult find_roots(CXCursor cursor, CXCursor parent, CXClientData data) {
  (void)parent;
  Finder *finder = data;
  if (cursor.kind == CXCursor_FunctionDecl && finder->clang->isCursorDefinition(cursor) &&
      is_always_emitted(finder, cursor))
    reach(finder, cursor, cursor);
  return cursor.kind == CXCursor_Namespace || cursor.kind == CXCursor_LinkageSpec
             ? CXChildVisit_Recurse
             : CXChildVisit_Continue;
}

static const char *instantiations_of(const Finder *finder, CXDiagnostic diagnostic) {
  const Libclang *clang = finder->clang;
  CXDiagnosticSet notes = clang->getChildDiagnostics(diagnostic);
  Strings links = {0};
  for (unsigned i = notes ? clang->getNumDiagnosticsInSet(notes) : 0; i--;) {
    CXDiagnostic note = clang->getDiagnosticInSet(notes, i);
    const char *text = libclang_text(clang, finder->scratch, clang->getDiagnosticSpelling(note));
    const char *name = strchr(text, '\'');
    Location location = place_of(finder, clang->getDiagnosticLocation(note), false).location;
    if (text_starts_with(text, "in instantiation of") && name && location.file)
      VEC_PUSH(finder->scratch, &links,
               text_format(finder->scratch, "%s (%s:%d)",
                           shortened(finder->scratch,
                                     text_copy(finder->scratch, name + 1, strcspn(name + 1, "'"))),
                           location.file, location.line));
  }
  return links.count ? strings_join(finder->arena, &links, " -> ") : NULL;
}

static void read_errors(Finder *finder) {
  const Libclang *clang = finder->clang;
  for (unsigned i = 0; i < clang->getNumDiagnostics(finder->unit); ++i) {
    CXDiagnostic diagnostic = clang->getDiagnostic(finder->unit, i);
    CXSourceLocation location = clang->getDiagnosticLocation(diagnostic);
    if (clang->getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error)
      VEC_PUSH(finder->arena, &finder->found.errors,
               (ClangError){
                   libclang_text(clang, finder->arena, clang->getDiagnosticSpelling(diagnostic)),
                   {place_of(finder, location, true), place_of(finder, location, false)},
                   place_of(finder, clang->getRangeStart(clang->getDiagnosticRange(diagnostic, 0)),
                            true),
                   instantiations_of(finder, diagnostic)});
    clang->disposeDiagnostic(diagnostic);
  }
}

ClangUnit libclang_find_calls(const Libclang *libclang, Arena *arena, const Strings *words,
                              ClangPrefixes prefixes, bool marks_device_code) {
  Finder finder = {libclang, arena, arena_create(), .prefixes = prefixes,
                   .marks_device_code = marks_device_code};
  Strings command = {0};
  VEC_PUSH(arena, &command, libclang->origin.program);
  VEC_FOR (word, words)
    VEC_PUSH(arena, &command, *word);
  // With this index the top level also lists what was instantiated, and so every kernel that is
  // launched or named.
  CXIndex index = libclang->createIndex(1, 0);
  if (libclang->parseTranslationUnit2FullArgv(index, NULL, command.items, (int)command.count, NULL,
                                              0, 0, &finder.unit) == CXError_Success) {
    read_errors(&finder);
    libclang->visitChildren(libclang->getTranslationUnitCursor(finder.unit), find_roots, &finder);
    for (size_t i = 0; i < finder.functions.count; ++i)
      walk_function(&finder, finder.functions.items[i]);
    mark_kept_calls(&finder);
    libclang->disposeTranslationUnit(finder.unit);
  } else {
    VEC_PUSH(arena, &finder.found.errors,
             (ClangError){.message = "libclang refuses its command or its chip, or crashed"});
  }
  libclang->disposeIndex(index);
  arena_destroy(finder.scratch);
  return finder.found;
}
