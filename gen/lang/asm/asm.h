// Inline assembly, in any language. A finder gives the literals of one statement, which make a
// template. That is cut into instructions, as the AMDGPU assembler would cut it, and each of those
// is a Site. In
//
//   asm("again%=: s_sleep 1 ; wait\n" "s_waitcnt vmcnt(" COUNT ")");
//
// there are two: `s_sleep 1`, and `s_waitcnt vmcnt(COUNT)`, of which a macro hides a part. What
// looks like neither an AMDGPU instruction nor PTX is taken for another architecture's.
#ifndef LANG_ASM_ASM_H
#define LANG_ASM_ASM_H

#include "lang/scan.h"

#define ASM_MACRO ".macro"

typedef enum {
  BYTE_TEXT,
  BYTE_PLACEHOLDER, // Of `%0`, `%[name]`, `%=`, `$0` or `${0:x}`.
  BYTE_HIDDEN,      // Of a macro's name and arguments, or of an #include.
  BYTE_BREAK,       // Stands for an #if, #else or #endif between two literals.
} ByteKind;

typedef struct {
  uint32_t offset; // In the file.
  ByteKind kind;
} TemplateByte;

typedef struct {
  Buffer text;
  VEC(TemplateByte) bytes; // One for each of the text's.
  bool has_break;
} AsmTemplate;

// template.c
// Appends the string literal, with its escapes resolved as the file's language has them.
void asm_add_literal(AsmTemplate *template, const SourceFile *file, Span literal);
void asm_add_byte(AsmTemplate *template, char byte, size_t offset, ByteKind kind);
// For a statement that may have operands. `sigil` is `%` or `$`, and doubled it stands for itself.
AsmTemplate asm_with_placeholders(const AsmTemplate *template, char sigil);

// instructions.c
typedef struct {
  Span name, span;      // In the file: its mnemonic, and all of it.
  const char *mnemonic; // In lower case; empty where a macro may hide it.
  bool is_on_demand;    // The assembler or a macro may drop it.
  bool may_be_foreign;  // Macros hide all that would tell the statement's architecture.
  AsmInstruction details;
} FoundInstruction;

typedef VEC(FoundInstruction) FoundInstructions;

// `depth` counts the assembler's open `.if` and `.macro` blocks, which may outlast a statement.
FoundInstructions asm_instructions(const Scan *scan, const AsmTemplate *template, int *depth);

// sites.c
// Whether the statement gives any Site.
bool asm_has_sites(Scan *scan, const AsmTemplate *template);
// `statement` has the hints, reach and parsed call of all, and its span starts at the keyword.
void asm_emit(Scan *scan, const AsmTemplate *template, const Site *statement);
// Gives the names of the assembler's macros to scan_define().
void define_assembler_macros(Scan *scan);

// ir.c
// The latest statement of LLVM IR, whose token at `index` is `asm`.
void read_llvm_assembly(Scan *scan, const Tokens *tokens, size_t index, Site *statement);
// At the name of an `llvm.inline_asm`, whose tokens are those of `op`.
void read_mlir_assembly(Scan *scan, const Tokens *tokens, TokenRange op, TargetHints hints);

#endif
