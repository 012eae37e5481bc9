/* The API of the C tables that `rocdl-bindgen generate --emit c` writes.
 *
 * All data is constant and all functions are pure: nothing is allocated or set up, and any thread
 * may call anything. Every function takes the null that another returns, so that calls can be
 * chained and checked once. Later releases add fields at the ends of structs and values at the ends
 * of enums. Compiles as C99 and as C++17. */
#ifndef ROCDL_BINDGEN_AMDGCN_H
#define ROCDL_BINDGEN_AMDGCN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum amdgcn_type_kind {
  AMDGCN_TYPE_UNKNOWN,
  AMDGCN_TYPE_INTEGER,
  AMDGCN_TYPE_HALF,
  AMDGCN_TYPE_BFLOAT,
  AMDGCN_TYPE_FLOAT,
  AMDGCN_TYPE_DOUBLE,
  AMDGCN_TYPE_POINTER,
  AMDGCN_TYPE_METADATA,
  AMDGCN_TYPE_TOKEN,
  AMDGCN_TYPE_VARARG,
  AMDGCN_TYPE_OVERLOADED, /* The call chooses it. */
  AMDGCN_TYPE_MATCH,      /* The same as an overloaded type. */
  AMDGCN_TYPE_DERIVED     /* Computed from an overloaded type. */
} amdgcn_type_kind;

/* A vector is its element's type with `lanes` set. */
typedef struct amdgcn_type {
  const char *name; /* As in LLVM IR, "<4 x float>"; or "anyfloat", "match<1>". */
  amdgcn_type_kind kind;
  unsigned bits; /* Of an integer or a float. */
  unsigned lanes;
  unsigned address_space;
  int overload; /* The overloaded type that it is or follows, counted from 0; else -1. */
} amdgcn_type;

/* Both ends are included. */
typedef struct amdgcn_range {
  int64_t min, max;
} amdgcn_range;

/* What an operand of a family's member is for. */
typedef struct amdgcn_role {
  const char *kind;           /* "matrix", "format", "sign", "index", "scale", "descriptor", ... */
  const char *group;          /* Its operand group: "a", "b", "c", "descriptor"; or null. */
  const amdgcn_range *values; /* Of an immediate: those that mean something. Null when all do. */
  int64_t default_value;      /* Of an immediate: the value that asks for nothing special. */
} amdgcn_role;

/* One value, or a run such as row_shl:1 to row_shl:15. */
typedef struct amdgcn_named_value {
  const char *name; /* "row_mirror", "row_shl:"; or null. */
  amdgcn_range values;
  bool numbered; /* A number follows the name, and counts from `first`. */
  int64_t first;
} amdgcn_named_value;

/* Some bits of an immediate. With a width of 0, all of it. */
typedef struct amdgcn_field {
  const char *name; /* Or null. */
  unsigned low, width;
  const amdgcn_named_value *values; /* Null when any will do. */
  size_t value_count;
} amdgcn_field;

/* The values that an operand takes on some chip; amdgcn_judge_value() tells on which. amdgcn_ids.h
 * has each named one as a constant. */
typedef struct amdgcn_kind {
  int id;
  const char *name; /* "dpp-control" */
  const char *summary;
  const amdgcn_field *fields;
  size_t field_count;
} amdgcn_kind;

/* A result or a parameter. */
typedef struct amdgcn_operand {
  const char *name;
  amdgcn_type type;
  bool immediate;             /* Must be a constant. */
  const amdgcn_range *ranges; /* The values that LLVM declares for it, if any. */
  size_t range_count;
  const amdgcn_role *role; /* Null outside a family. */
  bool has_default;        /* LLVM 23 and later declare a default for some immediates. */
  int64_t default_value;
  const amdgcn_kind *kind; /* Or null. */
} amdgcn_operand;

enum {
  AMDGCN_CONVERGENT = 1 << 0,
  AMDGCN_SPECULATABLE = 1 << 1,
  AMDGCN_SIDE_EFFECTS = 1 << 2,
  AMDGCN_READS_MEMORY = 1 << 3,
  AMDGCN_WRITES_MEMORY = 1 << 4
};

typedef struct amdgcn_intrinsic {
  int id;                /* Its enum amdgcn_id, from amdgcn_ids.h. */
  const char *name;      /* "llvm.amdgcn.ballot" */
  const char *llvm_enum; /* "amdgcn_ballot", as in llvm::Intrinsic. */
  const char *builtin;   /* The Clang builtin that LLVM names for it, or null. */
  const amdgcn_operand *results;
  size_t result_count;
  const amdgcn_operand *params;
  size_t param_count;
  size_t overload_count; /* The number of type suffixes in a symbol. */
  unsigned flags;        /* AMDGCN_CONVERGENT and the rest. */
  const char *family;    /* "mfma", "smfmac", "wmma", "swmmac", "tensor", ...; or null. */
} amdgcn_intrinsic;

size_t amdgcn_intrinsic_count(void);

/* Ids run from 0 in the order of the names, so they differ between LLVMs. Null for a bad one. */
const amdgcn_intrinsic *amdgcn_get(int id);

/* Takes a name, or a symbol with type suffixes ("llvm.amdgcn.ballot.i64"). As in LLVM, the suffixes
 * are not examined. Null when there is no such intrinsic. */
const amdgcn_intrinsic *amdgcn_lookup(const char *name);
/* The same, for text that need not end in a NUL. */
const amdgcn_intrinsic *amdgcn_lookup_n(const char *name, size_t size);

/* Null when there is no such kind. */
const amdgcn_kind *amdgcn_kind_lookup(const char *name);

/*--- Chips ---*/

typedef struct amdgcn_chip {
  const char *name;       /* "gfx942" */
  const char *generation; /* "cdna3" */
  unsigned default_wave;
  bool wave32, wave64;
  bool generic;
  bool fnuz;           /* Its fp8 and bf8 are E4M3FNUZ and E5M2FNUZ, not OCP's E4M3FN and E5M2. */
  bool variants_known; /* False for a chip whose matrix instructions are not described yet. */
  unsigned lds_bytes;  /* The most that one workgroup may use; 0 when unknown. */
} amdgcn_chip;

size_t amdgcn_chip_count(void);
/* Null past the end. */
const amdgcn_chip *amdgcn_chip_get(size_t index);
/* Takes "gfx942", "gfx942:sramecc+:xnack-", "MI300X" or "cdna3" in any letter case, and
 * "amdgcn-amd-amdhsa--gfx942" or "amdgpu9.42-amd-amdhsa". What follows a colon is not examined.
 * Null for an unknown chip. */
const amdgcn_chip *amdgcn_chip_lookup(const char *name);

/*--- Matrix and tensor variants ---*/

/* D = A * B + C */
typedef enum amdgcn_matrix { AMDGCN_A, AMDGCN_B, AMDGCN_C, AMDGCN_D } amdgcn_matrix;

/* A is m x k and B is k x n, in each of `blocks` independent products. */
typedef struct amdgcn_shape {
  unsigned m, n, k, blocks;
  bool sparse;      /* A stores two of every four elements along k, which is the dense length. */
  size_t params[3]; /* Which parameters are A, B and C. */
} amdgcn_shape;

typedef enum amdgcn_axis {
  AMDGCN_AXIS_ROW,
  AMDGCN_AXIS_COLUMN,
  AMDGCN_AXIS_BLOCK,
  AMDGCN_AXIS_COPY, /* Lanes that differ in this bit hold the same elements. */
  AMDGCN_AXIS_IDLE  /* Lanes with this bit set hold nothing. */
} amdgcn_axis;

typedef struct amdgcn_layout_bit {
  amdgcn_axis axis;
  unsigned shift;
} amdgcn_layout_bit;

typedef struct amdgcn_index {
  unsigned row, column, block;
} amdgcn_index;

/* IREE's form. Each array is for the row, the column and the block, and each of those is
 * (outer * thread + lane / tstride % thread) * element + e. Positions run through all the outers,
 * then all the elements, with the block slowest and the column fastest in each. */
typedef struct amdgcn_nested {
  unsigned outer[3], thread[3], tstrides[3], element[3];
} amdgcn_nested;

/* Each bit of a lane's number, and of a position within the lane, is one bit of a matrix index.
 * A sparse A is laid out as the dense matrix: of every four positions, the operand stores two. */
typedef struct amdgcn_layout {
  const amdgcn_layout_bit *lane_bits;
  unsigned lane_bit_count;
  const amdgcn_layout_bit *position_bits;
  unsigned position_bit_count;
  /* Position p is the operand's element p * stride. It is 2 for RDNA 3's 16-bit accumulators, whose
   * opsel picks the even or the odd elements. */
  unsigned stride;
  /* Triton's form: the index at a slot is the XOR of the bases of its set bits, lowest bit first. A
   * zero base repeats the data. Lanes past those that `lane_base_count` bits count hold nothing. */
  const amdgcn_index *lane_bases;
  unsigned lane_base_count;
  const amdgcn_index *position_bases; /* `position_bit_count` of them. */
  const amdgcn_nested *nested;        /* Null when the layout has no such form. */
} amdgcn_layout;

typedef enum amdgcn_side_kind { AMDGCN_SCALE_A, AMDGCN_SCALE_B, AMDGCN_INDEX } amdgcn_side_kind;

/* The scales of A or B, or the sparsity index. Position p is `bits` bits of the operand, from bit
 * p * bits. An entry of the index has two places among four, the first stored element's lowest. */
typedef struct amdgcn_side {
  /* With the selector at 0. A row is a row of A or a column of B; a column is a block of k. */
  const amdgcn_layout *layout;
  size_t param;
  unsigned bits, covers; /* The width of an entry, and the length of its block of k. */
  int selector;          /* The parameter that picks one of `set_count` sets of entries, or -1. */
  unsigned set_count, lane_step, position_step;
} amdgcn_side;

typedef struct amdgcn_immediate {
  size_t param;
  int64_t value;
} amdgcn_immediate;

/* Another type that a parameter may have, with which the same instruction is selected. */
typedef struct amdgcn_alternative {
  size_t param;
  amdgcn_type type;
} amdgcn_alternative;

typedef enum amdgcn_form { AMDGCN_FORM_LLVM, AMDGCN_FORM_ROCDL, AMDGCN_FORM_HIP } amdgcn_form;

/* A parameter that takes a run-time value. */
typedef struct amdgcn_form_operand {
  size_t param;
  const char *type; /* As that language writes it, with no header. */
} amdgcn_form_operand;

/* An immediate that the variant leaves to you. */
typedef struct amdgcn_form_immediate {
  size_t param;
  int64_t default_value;
  const char *const *spellings; /* By value. Null for a value that it cannot have. */
  size_t spelling_count;
} amdgcn_form_immediate;

/* How a variant is called in one language. amdgcn_write_call() fills in the text. */
typedef struct amdgcn_call_form {
  const char *callee; /* The symbol, the op or the builtin. */
  const char *text;
  const char *result; /* Its type, or null. */
  const amdgcn_form_operand *operands;
  size_t operand_count;
  const amdgcn_form_immediate *immediates;
  size_t immediate_count;
} amdgcn_call_form;

/* A concrete form that the back end selects. */
typedef struct amdgcn_variant {
  int id; /* Of its intrinsic, which has the numbers of results and parameters. */
  const amdgcn_chip *const *chips;
  size_t chip_count;
  unsigned wave;
  const char *symbol;      /* "llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16" */
  const char *instruction; /* "v_wmma_f32_16x16x16_f16" */
  const char *builtin;     /* Or null. */
  const amdgcn_type *results;
  const amdgcn_type *params;
  const amdgcn_immediate *immediates; /* The values that it requires. */
  size_t immediate_count;
  const amdgcn_alternative *alternatives;
  size_t alternative_count;
  const amdgcn_shape *shape; /* Null for a tensor intrinsic. */
  /* These three are indexed by amdgcn_matrix. */
  int elements[4];                 /* Each an enum amdgcn_element, from amdgcn_ids.h. */
  const amdgcn_layout *layouts[4]; /* Each is null when it is unknown. */
  unsigned element_bits[4];
  const amdgcn_side *sides[3]; /* By amdgcn_side_kind. Null when absent or unknown. */
  /* Scales or sparsity tie k to this numbering. Else any will do that A and B share. */
  bool k_order_fixed;
  const char *layout_source; /* Or null. */
  const unsigned *cycles;    /* For each of `chips`, or null; see amdgcn_cycles(). */
  /* What is selected instead when both scales are the constant 0, or null. The `immediates` of
   * that one require the zeros. amdgcn_next_variant() neither gives nor takes it. */
  const struct amdgcn_variant *unscaled;
  /* Of A and B, with k renumbered so that a lane's elements are neighbours. Use both or neither.
   * Null when the order of k is fixed, no such order suits both, or a layout is unknown. */
  const amdgcn_layout *contiguous[2];
  const amdgcn_call_form *calls[3]; /* By amdgcn_form. Null where this LLVM has no op or builtin. */
} amdgcn_variant;

/* Writes whole statements that call the variant and define `result`, as snprintf() would, and
 * returns their length. `operands` has a text for each of the form's. An immediate that is not
 * listed has its default. Returns 0 if there is no such form, an operand is missing, or an
 * immediate is not the form's or has no such value. `result` may be null if there is none. */
size_t amdgcn_write_call(char *buffer, size_t size, const amdgcn_variant *variant, amdgcn_form form,
                         const char *result, const char *const *operands, size_t operand_count,
                         const amdgcn_immediate *immediates, size_t immediate_count);

/* 0 when no figure is known, or the chip lacks the variant. */
unsigned amdgcn_cycles(const amdgcn_variant *variant, const amdgcn_chip *chip);

/* "f16", "iu8"; null for AMDGCN_ELEMENT_ANY and for a bad one. */
const char *amdgcn_element_name(int element);

/* In these, a wave of 0 is the chip's default. A null chip stands for any, and then so does 0. A
 * null variant runs nowhere. */

bool amdgcn_runs_on(const amdgcn_variant *variant, const amdgcn_chip *chip, unsigned wave);
/* Start with a null `previous`; gives null after the last. */
const amdgcn_variant *amdgcn_next_variant(const amdgcn_chip *chip, unsigned wave,
                                          const amdgcn_variant *previous);

/* Zero it, then set what you know. A dimension of 0 and AMDGCN_ELEMENT_ANY match anything, but
 * an unset `b` means the type of `a`, and the other way round, wherever such a variant fits. */
typedef struct amdgcn_query {
  const amdgcn_chip *chip;
  unsigned wave;
  unsigned m, n, k, blocks;
  int a, b, c, d; /* Each an enum amdgcn_element. I8 and U8 find IU8; FP4 finds an f8f6f4. */
  bool sparse;
  unsigned scale_bits; /* The width of the scale operands, 32 or 64; 0 for none. */
  bool unscaled;       /* With no scales: also consider the `unscaled` forms of scaled variants. */
  unsigned max_k;      /* No longer k than this; 0 for no limit. */
} amdgcn_query;

/* Of the variants that fit, one with the same type for A and B, then the fewest blocks, then the
 * longest k, then the fewest required immediates. Null when none fits, and when the chip is null,
 * so that a failed amdgcn_chip_lookup() selects nothing. */
const amdgcn_variant *amdgcn_select(const amdgcn_query *query);

/*--- Lane layouts, as they are with every modifier zero ---*/

typedef struct amdgcn_slot {
  unsigned lane, position;
} amdgcn_slot;

/* 0 for a lane that holds nothing, and for a null layout. */
unsigned amdgcn_position_count(const amdgcn_layout *layout, unsigned lane);
/* Both are false for a null layout, and for a slot or an index that does not exist. */
bool amdgcn_index_at(const amdgcn_layout *layout, amdgcn_slot slot, amdgcn_index *index);
/* Gives the lowest lane, where several hold the element. */
bool amdgcn_slot_of(const amdgcn_layout *layout, amdgcn_index index, amdgcn_slot *slot);

/* Where the entry lies that covers element k of this row of A or column of B, when the selector has
 * the value `set`. False for a null side, and for an entry or a set that does not exist. */
bool amdgcn_side_slot(const amdgcn_side *side, unsigned outer, unsigned k, unsigned set,
                      amdgcn_slot *slot);

/*--- Transposing loads ---*/

typedef struct amdgcn_transpose {
  int id; /* Of its intrinsic. */
  const amdgcn_chip *const *chips;
  size_t chip_count;
  unsigned wave, element_bits;
  /* Of the result. A row is the lane that gave the address, and a column the element's place after
   * that address. */
  const amdgcn_layout *layout;
  const char *layout_source; /* Or null. */
} amdgcn_transpose;

/* Null when it is unknown, and for a null intrinsic or chip. */
const amdgcn_transpose *amdgcn_transpose_of(const amdgcn_intrinsic *intrinsic,
                                            const amdgcn_chip *chip, unsigned wave);
/* How many loads fill the operand from a column-major A or a row-major B; 0 when it does not fit.
 */
unsigned amdgcn_transpose_loads(const amdgcn_transpose *transpose, const amdgcn_variant *variant,
                                amdgcn_matrix matrix);
/* The element whose address the lane gives to one of those loads, whose results follow each other
 * in the operand. False when the lane's address is not read, and when there is no such load. */
bool amdgcn_transpose_address(const amdgcn_transpose *transpose, const amdgcn_variant *variant,
                              amdgcn_matrix matrix, unsigned load, unsigned lane,
                              amdgcn_index *index);

/*--- Tensor descriptors ---*/

/* Defined in amdgcn_ids.h, with a uint64_t for each field that `rocdl-bindgen show
 * tensor.load.to.lds` lists. Zero it, then set `count` to 1 and the fields that you use. */
typedef struct amdgcn_descriptor amdgcn_descriptor;

/* The operands of a tensor load or store. Words past a group's end are zero. */
typedef struct amdgcn_descriptor_words {
  uint32_t groups[8][8];
  unsigned group_count; /* How many it needs. Pass zeros for any more that the intrinsic takes. */
} amdgcn_descriptor_words;

/* How many groups a tensor of this rank needs, without gather or iteration; 0 for a bad rank. */
unsigned amdgcn_descriptor_group_count(unsigned rank);
/* How many words the group has; 0 past the last. */
unsigned amdgcn_descriptor_word_count(unsigned group);

/* Both return null, or else the name of the field at fault, and then write nothing. Packing refuses
 * a value that does not fit, and one that is set although the descriptor's mode does not use it. */
const char *amdgcn_descriptor_pack(const amdgcn_descriptor *descriptor,
                                   amdgcn_descriptor_words *words);
/* Reads every group, whatever `group_count` is. Refuses a value out of range, and "reserved" bits.
 */
const char *amdgcn_descriptor_unpack(const amdgcn_descriptor_words *words,
                                     amdgcn_descriptor *descriptor);

/*--- Validating a call ---*/

typedef enum amdgcn_value_verdict {
  AMDGCN_VALUE_LEGAL,
  AMDGCN_VALUE_MEANINGLESS, /* LLVM takes it, but cuts it short, or the chip does not define it. */
  AMDGCN_VALUE_REFUSED
} amdgcn_value_verdict;

/* With a null chip, the best verdict of any. Unless it is null, `reason` is set to words that
 * follow the value ("is row_bcast:15, which gfx10 and later lack"), or to null for a legal one. */
amdgcn_value_verdict amdgcn_judge_value(const amdgcn_kind *kind, int64_t value,
                                        const amdgcn_chip *chip, const char **reason);

/* A scalar with 0 lanes. `bits` counts only for an integer. */
amdgcn_type amdgcn_make_type(amdgcn_type_kind kind, unsigned bits, unsigned lanes);
amdgcn_type amdgcn_make_pointer(unsigned address_space);

/* A type's name is not read, and AMDGCN_TYPE_UNKNOWN fits any type. */
typedef struct amdgcn_value {
  amdgcn_type type;
  bool is_constant;
  int64_t constant; /* Of an integer; extended with its sign or with zeros. */
} amdgcn_value;

typedef struct amdgcn_bundle {
  const char *tag;
  const amdgcn_value *operands;
  size_t operand_count;
} amdgcn_bundle;

typedef struct amdgcn_call {
  const amdgcn_intrinsic *intrinsic;
  const amdgcn_chip *chip;
  unsigned wave;
  const amdgcn_type *results;
  size_t result_count;
  const amdgcn_value *operands;
  size_t operand_count;
  const amdgcn_bundle *bundles;
  size_t bundle_count;
} amdgcn_call;

typedef enum amdgcn_fault {
  AMDGCN_FAULT_NONE,
  AMDGCN_FAULT_INTRINSIC,    /* There is none. */
  AMDGCN_FAULT_COUNT,        /* Of results or operands. */
  AMDGCN_FAULT_TYPE,         /* It breaks the intrinsic's signature. */
  AMDGCN_FAULT_NOT_CONSTANT, /* An immediate is given a run-time value. */
  AMDGCN_FAULT_RANGE,        /* An immediate has a value that it cannot have on the chip. */
  AMDGCN_FAULT_GROUP,        /* Two disagree: a matrix and its format, a mask and the result. */
  AMDGCN_FAULT_BUNDLE,
  AMDGCN_FAULT_TARGET, /* The chip lacks the wave size, or the intrinsic at that size. */
  AMDGCN_FAULT_VARIANT /* The types are those of no variant on the chip. */
} amdgcn_fault;

typedef struct amdgcn_verdict {
  amdgcn_fault fault;
  int operand;                   /* The parameter at fault, or -1. */
  const amdgcn_variant *variant; /* The variant that a valid call is, or null. */
  char reason[256];
  bool chip_judged;   /* The chip is known to run a valid call. Else nothing is known against it. */
  int warned_operand; /* The first immediate of a valid call that is meaningless, or -1. */
  const char *warning; /* Its reason, as from amdgcn_judge_value(). */
} amdgcn_verdict;

/* Stops at the first fault. `verdict` may be null. */
bool amdgcn_validate(const amdgcn_call *call, amdgcn_verdict *verdict);

#ifdef __cplusplus
}
#endif

#endif
