// One immutable node serves for expressions and for their values. Evaluation replaces what it
// can, so what it cannot compute yet is still an expression.
#ifndef TABLEGEN_VALUE_H
#define TABLEGEN_VALUE_H

#include "tablegen/type.h"

// Name, spelling, operands and result. parse_operator.c explains the letters; an operator with no
// operands here has a parser of its own.
#define OPERATORS(X)                                                                               \
  X(ADD, "!add", "II+", 'i')                                                                       \
  X(SUB, "!sub", "II", 'i')                                                                        \
  X(MUL, "!mul", "II+", 'i')                                                                       \
  X(DIV, "!div", "II", 'i')                                                                        \
  X(AND, "!and", "II+", 'i')                                                                       \
  X(OR, "!or", "II+", 'i')                                                                         \
  X(XOR, "!xor", "II+", 'i')                                                                       \
  X(SHL, "!shl", "II", 'i')                                                                        \
  X(SRA, "!sra", "II", 'i')                                                                        \
  X(SRL, "!srl", "II", 'i')                                                                        \
  X(NOT, "!not", "*", 'i')                                                                         \
  X(LOGTWO, "!logtwo", "*", 'i')                                                                   \
  X(EQ, "!eq", "E=", 'b')                                                                          \
  X(NE, "!ne", "E=", 'b')                                                                          \
  X(LT, "!lt", "O=", 'b')                                                                          \
  X(LE, "!le", "O=", 'b')                                                                          \
  X(GT, "!gt", "O=", 'b')                                                                          \
  X(GE, "!ge", "O=", 'b')                                                                          \
  X(STRCONCAT, "!strconcat", "SS+", 's')                                                           \
  X(INTERLEAVE, "!interleave", "JT", 's')                                                          \
  X(SUBSTR, "!substr", "si?i", 's')                                                                \
  X(FIND, "!find", "ss?i", 'i')                                                                    \
  X(TOLOWER, "!tolower", "*", 's')                                                                 \
  X(TOUPPER, "!toupper", "*", 's')                                                                 \
  X(MATCH, "!match", "SS", 'b')                                                                    \
  X(REPR, "!repr", "*", 's')                                                                       \
  X(SUBST, "!subst", "*^$", '3')                                                                   \
  X(SIZE, "!size", "Z", 'i')                                                                       \
  X(EMPTY, "!empty", "Z", 'i')                                                                     \
  X(HEAD, "!head", "L", 'e')                                                                       \
  X(TAIL, "!tail", "L", '1')                                                                       \
  X(LISTCONCAT, "!listconcat", "@=+", '=')                                                         \
  X(LISTREMOVE, "!listremove", "@=", '=')                                                          \
  X(LISTSPLAT, "!listsplat", "AN", 'l')                                                            \
  X(LISTFLATTEN, "!listflatten", "L", 'f')                                                         \
  X(CON, "!con", "DD+", 'd')                                                                       \
  X(DAG, "!dag", "*lt", 'd')                                                                       \
  X(GETDAGOP, "!getdagop", "*", 'r')                                                               \
  X(SETDAGOP, "!setdagop", "DR", 'd')                                                              \
  X(GETDAGOPNAME, "!getdagopname", "*", 's')                                                       \
  X(SETDAGOPNAME, "!setdagopname", "DS", 'd')                                                      \
  X(GETDAGARG, "!getdagarg", "<DO", '<')                                                           \
  X(SETDAGARG, "!setdagarg", "*k*", 'd')                                                           \
  X(GETDAGNAME, "!getdagname", "DI", 's')                                                          \
  X(SETDAGNAME, "!setdagname", "*ks", 'd')                                                         \
  X(CAST, "!cast", "<*", '<')                                                                      \
  X(ISA, "!isa", "<*", 'i')                                                                        \
  X(EXISTS, "!exists", "<T", 'i')                                                                  \
  X(INSTANCES, "!instances", "<?T", '[')                                                           \
  X(INITIALIZED, "!initialized", "*", 'i')                                                         \
  X(IF, "!if", "*^^", '?')                                                                         \
  X(RANGE, "!range", "", 0)                                                                        \
  X(COND, "!cond", "", 0)                                                                          \
  X(SWITCH, "!switch", "", 0)                                                                      \
  X(FOREACH, "!foreach", "", 0)                                                                    \
  X(FILTER, "!filter", "", 0)                                                                      \
  X(SORT, "!sort", "", 0)                                                                          \
  X(FOLDL, "!foldl", "", 0)

typedef enum {
  VALUE_UNSET,
  VALUE_BIT,
  VALUE_INT,
  VALUE_STRING,
  VALUE_BITS, // From the least significant.
  VALUE_LIST,
  VALUE_DAG, // The operator and then each argument, each followed by its name or `?`.
  VALUE_RECORD,
  VALUE_NAMED_ARGUMENT, // `variable = items[0]` in a call.
  VALUE_VARIABLE,       // A template argument, NAME or an iterator.
  VALUE_FIELD,          // Of the record being evaluated, by `name`.
  VALUE_UNKNOWN,        // The operator `name`, which we do not know.
  OP_BIT_OF,            // items[0]{integer}
  OP_FIELD_OF,          // items[0].name
  OP_ELEMENT,           // items[0][items[1]]
  OP_SLICE,             // items[0][items[1]], with a list of indices.
  OP_INTERVAL,          // items[0]...items[1]
  OP_CALL,              // class<items>
#define X(name, ...) OP_##name,
  OPERATORS(X)
#undef X
} Kind;

typedef struct Variable Variable;

struct TdValue {
  uint8_t kind;
  bool is_concrete : 1; // Holds no expression, so it evaluates to itself.
  bool has_variables : 1;
  bool is_code : 1;
  bool is_number : 1; // An int, a bit, or bits that are all set: `integer` has it.
  uint16_t height;    // Height and weight bound every walk over a value.
  uint32_t weight;
  Place place;
  uint32_t count; // Of items, or of a string's bytes.
  Type *type;     // Null for `?`.
  union {
    int64_t integer;
    const char *text; // NUL-terminated.
    TdRecord *record;
    const Variable *variable;
    const Symbol *name;
    const TdClass *class;
    Type *operand_type; // The <type> of a bang operator.
  };
  Value *const *items;
};

typedef enum {
  VARIABLE_OF_CLASS,     // Found through the record's ancestors.
  VARIABLE_CLASS_NAME,   // The record's name.
  VARIABLE_OF_STATEMENT, // Of a multiclass or a foreach statement; found in the bindings.
  VARIABLE_OF_OPERATOR,  // Of !foreach and its kin; found there too.
} VariableKind;

struct Variable {
  TdValue reference;
  VariableKind kind;
  uint32_t index;
  const Symbol *name;
  const TdClass *owner; // Its class or multiclass, if any.
  Value *default_value;
};

typedef VEC(Value *) Values;

// value.c
void td_make_basic_values(Tablegen *tablegen);
Value *td_make_int(Tablegen *tablegen, int64_t integer);
// The text is not copied.
Value *td_make_string(Tablegen *tablegen, Place place, Slice text, bool is_code);
Variable *td_make_variable(Tablegen *tablegen, VariableKind kind, const Symbol *name, Type *type,
                           Place place);
// A lasting copy of a node and its items, which may be on the stack.
Value *td_keep(Tablegen *tablegen, Value *node);
// Room for items or text, refused beyond the limit; td_make_from_items takes the items over.
Value **td_make_items(Tablegen *tablegen, Place place, uint64_t count);
char *td_make_text(Tablegen *tablegen, Place place, uint64_t size);
void td_check_weight(Tablegen *tablegen, Place place, uint64_t weight);
void td_check_text_size(Tablegen *tablegen, Place place, uint64_t size);
Value *td_make_from_items(Tablegen *tablegen, Kind kind, Type *type, Place place, size_t count,
                          Value *const *items);

static inline Slice td_text_of(Value *string) {
  return (Slice){string->text, string->count};
}

static inline bool td_is_variable(Value *value) {
  return value->kind == VALUE_VARIABLE || value->kind == VALUE_FIELD;
}

// Such an operator's last item is the expression that uses them.
static inline bool td_declares_iterators(Value *node) {
  return node->kind >= OP_FOREACH && node->kind <= OP_FOLDL;
}

static inline bool td_as_int(Value *value, int64_t *integer) {
  *integer = value->is_number ? value->integer : 0;
  return value->is_number;
}

// Whether it has no `?` in it.
bool td_is_complete(Value *value);
// At any depth; null when there is none.
Value *td_find_unknown_operator(Value *value);
bool td_mentions(Value *value, const Variable *variable);
bool td_has_free_variables(Value *value);

// convert.c
Value *td_bit_of(Tablegen *tablegen, Value *value, uint32_t index);
// The value as the type, if that can be done now; else null.
Value *td_convert(Tablegen *tablegen, Value *value, Type *type, Place place);
// The same, or a !cast to be tried again later; null if the types rule it out.
Value *td_cast(Tablegen *tablegen, Value *value, Type *type, Place place);
// The same, with a value of type bits spelled out bit by bit, as a field holds it.
Value *td_cast_for_field(Tablegen *tablegen, Value *value, Type *type, Place place);

// print.c
void td_append_value(Buffer *text, Value *value);
// For messages: cut short when it is long.
const char *td_excerpt(Tablegen *tablegen, Value *value);
const char *td_spelling(Kind operation);

#endif
