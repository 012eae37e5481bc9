// Inline assembly in LLVM IR and MLIR.
#include "lang/asm/asm.h"

static AsmTemplate template_of(const Scan *scan, const Tokens *tokens, size_t string) {
  AsmTemplate template = {.text.arena = scan->arena};
  asm_add_literal(&template, &scan->file, token_span(tokens, string));
  return template;
}

// "asm" keyword* string "," constraints | "module" "asm" string
void read_llvm_assembly(Scan *scan, const Tokens *tokens, size_t index, Site *statement) {
  size_t string = index + 1;
  while (token_kind(tokens, string) == TOKEN_WORD)
    ++string;
  if (token_kind(tokens, string) != TOKEN_STRING)
    return;
  AsmTemplate template = template_of(scan, tokens, string);
  if (!token_is(tokens, index - 1, "module"))
    template = asm_with_placeholders(&template, '$');
  asm_emit(scan, &template, statement);
}

// In the custom form it is the first string outside brackets, and in the generic an attribute.
static size_t find_mlir_string(const Tokens *tokens, TokenRange op) {
  bool is_generic = token_kind(tokens, op.first) == TOKEN_STRING;
  for (size_t at = op.first + 1; at < op.end; at = is_generic ? at + 1 : token_after(tokens, at))
    if (token_kind(tokens, at) == TOKEN_STRING &&
        (!is_generic || token_is(tokens, at - 2, "asm_string")))
      return at;
  return 0;
}

void read_mlir_assembly(Scan *scan, const Tokens *tokens, TokenRange op, TargetHints hints) {
  size_t string = find_mlir_string(tokens, op);
  if (!string)
    return;
  Site *statement = scan_site(scan, SITE_INSTRUCTION, token_span(tokens, op.first));
  statement->hints = hints;
  AsmTemplate written = template_of(scan, tokens, string);
  AsmTemplate template = asm_with_placeholders(&written, '$');
  asm_emit(scan, &template, statement);
  scan_recycle(scan);
}
