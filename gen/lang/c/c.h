// What the finder of C and C++ is made of.
#ifndef LANG_C_C_H
#define LANG_C_C_H

#include "lang/scan.h"

// The namespace that stands before a word, or that it may be in.
typedef struct {
  const DialectSpelling *dialect; // Null when it is no dialect's.
  bool is_qualified, is_implied;  // See CppName.
} ClassSpace;

typedef struct Follower Follower;

// find.c
ClassSpace class_space_at(const Scan *scan, size_t index);
// The site of `Intrinsic::amdgcn_x` or of a dialect's class, or null. `follower` may be null.
Site *read_qualified_name(Scan *scan, size_t index, const Follower *follower);

// namespaces.c
void read_implied_names(Scan *scan);
// Adds to `header_names` what the headers under the paths bring to the files that include them.
void scan_header_names(Arena *arena, ScanOptions *options, const Strings *paths);
bool implied_names_exist(const ImpliedNames *names);
// Whether the word at `index` is the namespace's name, or an alias of it.
bool c_names_space(const Scan *scan, size_t index, const char *space);
// The dialect whose class or enum the word may be; or null.
const DialectSpelling *implied_dialect_at(const Scan *scan, size_t index);
bool is_implied_enumerator(const Scan *scan, size_t index);
// From the raw text: whether it may have `using namespace Intrinsic;`.
bool may_open_intrinsics(const Scan *scan);
// From the raw text: whether a word starts as the enumerators do.
bool has_enumerator_like_word(const Scan *scan);
// Gives scan_define() the variables, functions and macros that are named like enumerators.
void define_enumerator_like_names(Scan *scan);

// parameters.c
// Finds out what the whole file gives to its templates, macros and aliases.
Follower *follow_op_parameters(Scan *scan);
// The site of a parameter that is built here, or of a word that becomes a class in a body; or null.
Site *read_followed_name(const Follower *follower, size_t index);
// For the site of a class.
const CppName *cpp_name_of(Scan *scan, const Follower *follower, ClassSpace space, Span name);

// survey.c
// False when the raw text shows that the file has no site that the scan's purpose needs.
bool c_is_worth_reading(const Scan *scan);

// functions.c
// What the functions around them say of the calls of builtins, of those through labels, and of asm
// statements. Each has an item for each token.
typedef struct {
  uint8_t *reach;       // A Reach, at the name or the keyword.
  bool *varies;         // At an argument that is a run-time variable.
  bool *may_be_dropped; // See Site.
} BuiltinCalls;

BuiltinCalls follow_c_functions(Arena *arena, const Tokens *tokens, const Map *labels);

// assembly.c
static inline bool c_is_asm_keyword(Slice word) {
  if (word.size == strlen("asm"))
    return memcmp(word.data, "asm", word.size) == 0;
  return (word.size == strlen("__asm") || word.size == strlen("__asm__")) &&
         memcmp(word.data, "__asm__", word.size) == 0;
}

// From the raw text: whether it has an instruction that matters, or a label of an intrinsic.
bool c_has_assembly(Scan *scan);
// These two emit the instructions of a statement: at a keyword, and where libclang has reached it.
void read_c_assembly(Scan *scan, size_t index, const BuiltinCalls *calls);
void read_parsed_assembly(Scan *scan, const Site *statement);
// The intrinsic's symbol in the label at this keyword, or null. A macro may keep it from being
// whole.
const char *read_intrinsic_label(const Scan *scan, size_t index, bool *is_whole);

// labels.c
typedef struct {
  const char *symbol;
  bool is_ambiguous; // The name has several declarations that differ, or a macro hides a part.
} AsmLabel;

// From the names of the file's functions to their AsmLabels.
Map read_asm_labels(Scan *scan);
// Null unless the token is the name in a call of one.
const AsmLabel *c_called_label(const Tokens *tokens, const Map *labels, size_t index);

// dropped_macros.c
void find_dropped_macros(Scan *scan);

#endif
