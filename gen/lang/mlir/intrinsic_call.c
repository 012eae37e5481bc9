// call = ("llvm.call_intrinsic" name | "llvm.call" symbol) "(" values ")" [bundles] ":" function
// type
//      | "llvm.intr.assume" value [bundles] ":" type
#include "lang/mlir/mlir.h"

// bundles = "[" tag "(" [values ":" types] ")" ("," ...)* "]"
static void read_bundles(const MlirReader *reader, size_t opener) {
  const Tokens *tokens = reader->tokens;
  TokenRanges items = tokens_split(tokens, tokens_inside(tokens, opener));
  VEC_FOR (item, &items) {
    if (!token_opens(tokens, item->first + 1))
      continue;
    Bundle bundle = {
        .tag = span_text(tokens->arena, tokens->text, token_content(tokens, item->first))};
    TokenRange inside = tokens_inside(tokens, item->first + 1);
    size_t colon = inside.first;
    while (colon < inside.end && !token_is(tokens, colon, ":"))
      ++colon;
    SiteArguments values = mlir_values(reader, (TokenRange){inside.first, colon});
    WrittenTypes types = mlir_types(tokens, (TokenRange){colon + 1, inside.end});
    for (size_t i = 0; i < values.count; ++i)
      VEC_PUSH(tokens->arena, &bundle.operands,
               (BundleOperand){i < types.count ? types.items[i].type : (Type){0},
                               values.items[i].value.kind == VALUE_RUN_TIME});
    VEC_PUSH(tokens->arena, &reader->statement->bundles, bundle);
  }
}

void read_intrinsic_call(const MlirReader *reader) {
  const Tokens *tokens = reader->tokens;
  Site *site = reader->site;
  size_t opener = reader->body.first + (token_kind(tokens, reader->name) == TOKEN_WORD);
  if (site->form != FORM_CALL && token_is(tokens, opener, "(") && token_opens(tokens, opener))
    site->argument_list = tokens_span_inside(tokens, opener);
  site->arguments = mlir_typed_values(reader);
  if (!span_is_empty(reader->statement->function_type))
    site->results = arena_copy(tokens->arena, &reader->results, sizeof reader->results);
  for (size_t at = reader->body.first; at < reader->body.end; at = token_after(tokens, at))
    if (token_is(tokens, at, "[") && token_kind(tokens, at + 1) == TOKEN_STRING)
      read_bundles(reader, at);
}
