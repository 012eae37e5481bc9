// One call or declaration of LLVM IR or MIR, in code or in a FileCheck line.
#ifndef LANG_LLVM_CALL_H
#define LANG_LLVM_CALL_H

#include "lang/scan.h"

// In both, `index` is the token of the intrinsic's name.
SiteForm llvm_form_at(const Tokens *tokens, size_t index);
IrStatement *read_llvm_call(Site *site, const Tokens *tokens, size_t index);

#endif
