/* The types of the tables that amdgcn_checks.h reads. They are no part of the API.
 *
 * What differs by chip is a string of marks, one for each of `chip_names`. */
#ifndef ROCDL_BINDGEN_AMDGCN_RULES_H
#define ROCDL_BINDGEN_AMDGCN_RULES_H

#include "amdgcn.h"

/* Any other character says that nothing is known. */
enum { MARK_RUNS = '+', MARK_REFUSED = '-', MARK_MEANINGLESS = 'w' };

/* Values that some bits of an immediate should not have. With a width of 0, all of it. */
typedef struct value_fault {
  unsigned low, width;
  amdgcn_range values;
  const char *marks, *reason;
} value_fault;

typedef struct kind_rule {
  bool is_signed;
  const value_fault *faults;          /* Ends in a row of zeros. */
  const amdgcn_range *address_spaces; /* Null when any will do. */
  size_t address_space_count;
} kind_rule;

typedef struct wave_marks {
  const char *wave32, *wave64;
} wave_marks;

/* The type of an overloaded result or parameter. */
typedef struct chosen_type {
  bool is_result;
  unsigned index;
  amdgcn_type type;
} chosen_type;

/* Where an intrinsic runs with one choice of overloaded types. */
typedef struct call_form {
  const wave_marks *marks;
  bool folds; /* With a constant operand it may compile where it is refused. */
  const chosen_type *types;
  size_t type_count;
} call_form;

/* A clash is a run of immediates that may not have these values together. */
typedef struct clash_part {
  int param;
  amdgcn_range values;
  const char *reason;  /* Only the last part has one. */
  bool without_struct; /* Only where the call returns none; a struct is of unknown type. */
} clash_part;

/* Each pointer may be null. */
typedef struct call_rule {
  const call_form *forms;
  size_t form_count;
  const call_form *other_types; /* For a call that fits none of the forms. */
  const wave_marks *gate;       /* Where it is refused whatever its types and operands. */
  int channels; /* The mask that may select no more channels than the result has, or -1. */
  const clash_part *clashes; /* Ends in a `param` of -1. */
} call_rule;

typedef enum bundle_operand_kind {
  BUNDLE_ANY,
  BUNDLE_POINTER,
  BUNDLE_INTEGER,
  BUNDLE_CONSTANT,
  BUNDLE_TOKEN
} bundle_operand_kind;

typedef struct bundle_operand {
  bundle_operand_kind kind;
  unsigned widest; /* The bits that an integer may have; 0 for any number. */
} bundle_operand;

typedef struct bundle_rule {
  const char *tag;
  const bundle_operand *operands;
  size_t least, most;
  bool takes_more; /* Any number of further operands, of any type. */
  bool once, on_convergent;
  const char *const *carriers, *const *not_on, *const *required_on; /* Each ends in null. */
} bundle_rule;

#endif
