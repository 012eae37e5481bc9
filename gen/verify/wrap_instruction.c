// One line of inline assembly.
#include "verify/wrap.h"

bool wrap_instruction(const Site *site, bool has_symbols, Wrapping *wrapping) {
  const AsmInstruction *instruction = site->instruction;
  wrapping->is_bare_mnemonic =
      has_symbols || instruction->has_placeholders || instruction->has_hidden_part;
  json_put_text(wrapping->parts, "text",
                wrapping->is_bare_mnemonic ? site->name : instruction->text);
  return !instruction->is_ptx;
}
