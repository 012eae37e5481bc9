// Reads what ODS says of an op's operands, attributes, results and traits.
#include "read/ods_reader.h"

#include "syntax/attribute.h"

#include <string.h>

// Wrappers and trait lists nest a few deep; a record that holds itself must not hang us.
enum { MOST_NESTING = 16 };

const char *ods_keep(OdsReader *reader, const char *text) {
  if (!text)
    return NULL;
  MapEntry *entry = map_entry(reader->scratch, &reader->texts, slice_of(text));
  if (!entry->value)
    entry->value = text_copy(reader->arena, text, strlen(text));
  return entry->value;
}

const char *ods_text(OdsReader *reader, TdRecord *record, const char *field) {
  const char *text = td_string(td_field(record, field));
  return text ? ods_keep(reader, text) : "";
}

static TdRecord *record_field(TdRecord *record, const char *field) {
  return td_record(td_field(record, field));
}

static int integer_bits(TdRecord *type) {
  bool is_integer =
      td_is_a(type, "I") || td_is_a(type, "SI") || td_is_a(type, "UI") || td_is_a(type, "AnyI");
  return is_integer ? (int)td_int(td_field(type, "bitwidth"), 0) : 0;
}

OpEnum *ods_read_enum(OdsReader *reader, TdRecord *record) {
  OpEnum *enumeration = map_entry_for(reader->scratch, &reader->enums, record)->value;
  if (enumeration)
    return enumeration;
  enumeration = ARENA_NEW(reader->arena, OpEnum);
  enumeration->name = ods_text(reader, record, "className");
  enumeration->cpp_namespace = ods_text(reader, record, "cppNamespace");
  enumeration->bits = (int)td_int(td_field(record, "bitwidth"), 0);
  if (!enumeration->bits)
    enumeration->bits =
        integer_bits(record_field(record_field(record, "baseAttrClass"), "valueType"));
  enumeration->is_bit_set = td_has_field(record, "validBits");
  enumeration->prefers_groups = td_int(td_field(record, "printBitEnumPrimaryGroups"), 0);
  const char *separator = ods_text(reader, record, "separator");
  enumeration->separator = *separator && !text_equal(separator, "|") ? separator : NULL;
  enumeration->format = "";
  const TdValue *cases = td_field(record, "enumerants");
  for (size_t i = 0; i < td_count(cases); ++i) {
    TdRecord *item = td_record(td_item(cases, i));
    VEC_PUSH(reader->arena, &enumeration->cases,
             (EnumCase){ods_text(reader, item, "symbol"), ods_text(reader, item, "str"),
                        td_int(td_field(item, "value"), 0)});
  }
  map_entry_for(reader->scratch, &reader->enums, record)->value = enumeration;
  return enumeration;
}

void ods_read_enum_attribute(OdsReader *reader, TdRecord *record) {
  TdRecord *wrapped = record_field(record, "enum");
  const char *mnemonic = ods_text(reader, record, "mnemonic");
  if (!wrapped || !*mnemonic)
    return;
  OpEnum *enumeration = ods_read_enum(reader, wrapped);
  enumeration->mnemonic = mnemonic;
  enumeration->dialect = ods_text(reader, record_field(record, "dialect"), "name");
  enumeration->format =
      text_single_spaced(reader->arena, ods_text(reader, record, "assemblyFormat"));
}

// Looks through wrappers and alternatives for the integers and enums that an attribute holds.
// Alternatives of different widths leave the width at -1.
static void read_contents(OdsReader *reader, TdRecord *record, OpValue *value, int nesting) {
  if (!record || nesting > MOST_NESTING)
    return;
  TdRecord *info = td_has_field(record, "enumerants") ? record : record_field(record, "enum");
  const TdValue *alternatives = td_field(record, "allowedAttributes");
  TdRecord *base = record_field(record, "baseAttr");
  int bits = 0;
  if (info) {
    const OpEnum *enumeration = ods_read_enum(reader, info);
    ods_read_enum_attribute(reader, record);
    VEC_PUSH(reader->arena, &value->enums, enumeration);
    bits = enumeration->bits;
  } else if (td_count(alternatives) || base) {
    for (size_t i = 0; i < td_count(alternatives); ++i)
      read_contents(reader, td_record(td_item(alternatives, i)), value, nesting + 1);
    read_contents(reader, base, value, nesting + 1);
    return;
  } else {
    bits = integer_bits(record_field(record, "valueType"));
    value->or_integer |= bits > 0;
  }
  value->bits = value->bits && value->bits != bits ? -1 : bits;
}

static bool number_after(const char *text, const char *words, int64_t *number) {
  const char *found = strstr(text, words);
  char *end = NULL;
  int64_t parsed = found ? strtoll(found + strlen(words), &end, 10) : 0;
  if (!found || end == found + strlen(words))
    return false;
  *number = parsed;
  return true;
}

// `{1, 2}`, or with an enum's keywords `{rn, rz}`. Empty when an item is neither.
static Intervals read_listed(OdsReader *reader, const OpValue *value, const char *list) {
  Intervals range = {0};
  const OpEnum *enumeration = op_value_enum(value);
  Strings items = text_split(reader->scratch,
                             text_copy(reader->scratch, list + 1, strcspn(list + 1, "}")), ',');
  VEC_FOR (item, &items) {
    char *end;
    int64_t number = strtoll(*item, &end, 10);
    if (*end && !(enumeration && enum_value(reader->scratch, enumeration, *item, &number)))
      return (Intervals){0};
    VEC_PUSH(reader->arena, &range, (Interval){number, number});
  }
  return range;
}

// ConfinedAttr keeps its constraints only in the words of its summary.
static Intervals read_range(OdsReader *reader, const OpValue *value) {
  const char *description = value->description;
  if (strstr(description, " or "))
    return (Intervals){0};
  const char *listed = strstr(description, "whose value is one of {");
  if (listed)
    return read_listed(reader, value, strchr(listed, '{'));
  Intervals range = {0};
  Interval bounds = {INT64_MIN, INT64_MAX};
  if (strstr(description, "whose value is non-negative"))
    bounds.least = 0;
  if (strstr(description, "whose value is positive"))
    bounds.least = 1;
  number_after(description, "whose minimum value is ", &bounds.least);
  number_after(description, "whose maximum value is ", &bounds.most);
  if (bounds.least != INT64_MIN || bounds.most != INT64_MAX)
    VEC_PUSH(reader->arena, &range, bounds);
  return range;
}

static void read_attribute(OdsReader *reader, TdRecord *record, OpValue *value) {
  const char *default_value = ods_text(reader, record, "defaultValue");
  value->is_attribute = true;
  value->is_property = td_is_a(record, "Property");
  value->cpp_type = ods_keep(
      reader, text_single_spaced(
                  reader->scratch,
                  ods_text(reader, record, value->is_property ? "interfaceType" : "storageType")));
  value->is_unit = text_equal(value->description, "unit attribute") ||
                   text_equal(value->description, "unit property");
  value->default_value = *default_value && !value->is_unit ? default_value : NULL;
  value->may_be_absent = value->is_unit || td_int(td_field(record, "isOptional"), 0);
  value->optional = value->may_be_absent || value->default_value;
  read_contents(reader, record, value, 0);
  value->or_integer &= value->enums.count > 0;
  if (value->bits < 0)
    value->bits = 0;
  if (text_equal(value->description, "boolean"))
    value->bits = 1;
  // A width says as much.
  value->has_one_type =
      !value->bits && *ods_text(reader, record_field(record, "valueType"), "builderCall");
  if (value->bits)
    value->range = read_range(reader, value);
}

// Returns whether the list has any effect.
static bool read_effects(const TdValue *effects, bool *reads, bool *writes) {
  bool any = false;
  for (size_t i = 0; i < td_count(effects); ++i) {
    const char *effect = td_string(td_field(td_record(td_item(effects, i)), "effect"));
    if (!effect)
      continue;
    any = true;
    *(text_ends_with(effect, "::Read") ? reads : writes) = true;
  }
  return any;
}

// Without the C++ between `{{` and `}}`, which only adds to an error's message.
static const char *summary_of(OdsReader *reader, TdRecord *record) {
  const char *text = ods_text(reader, record, "summary"), *start, *end;
  while ((start = strstr(text, "{{")) && (end = strstr(start, "}}")))
    text = ods_keep(reader, text_format(reader->scratch, "%.*s%s", (int)(start - text), text,
                                        end + strlen("}}")));
  return text;
}

static OpValue read_constraint(OdsReader *reader, TdRecord *record) {
  OpValue value = {0};
  if (td_is_a(record, "OpVariable")) {
    read_effects(td_field(record, "decorators"), &value.reads, &value.writes);
    record = record_field(record, "constraint");
  }
  value.variadic = td_is_a(record, "Variadic");
  value.optional = td_is_a(record, "Optional");
  if (value.variadic || value.optional)
    record = record_field(record, "baseType");
  value.description = summary_of(reader, record);
  if (td_is_a(record, "Attr") || td_is_a(record, "Property"))
    read_attribute(reader, record, &value);
  else
    value.types = type_set_parse(reader->arena, value.description);
  return value;
}

static bool read_dag(OdsReader *reader, TdRecord *record, const char *field, Op *op,
                     OpValues *values) {
  const TdValue *dag = td_field(record, field);
  values->capacity = td_count(dag);
  values->items = ARENA_ARRAY(reader->arena, OpValue, values->capacity);
  for (size_t i = 0; i < values->capacity; ++i) {
    TdRecord *constraint = td_record(td_item(dag, i));
    if (!constraint)
      return DIAG_ERROR(reader->tree->diagnostics, op->location,
                        "item %zu of the %s of %s is no constraint", i, field, op->name);
    MapEntry *entry = map_entry_for(reader->scratch, &reader->constraints, constraint);
    if (!entry->value) {
      OpValue read = read_constraint(reader, constraint);
      entry->value = arena_copy(reader->scratch, &read, sizeof read);
    }
    OpValue *value = &values->items[values->count++];
    *value = *(const OpValue *)entry->value;
    const char *name = td_dag_argument_name(dag, i);
    value->name = name ? ods_keep(reader, name) : "";
    op->reads |= value->reads;
    op->writes |= value->writes;
  }
  op->declares_effects = op->reads || op->writes;
  return true;
}

bool ods_read_values(OdsReader *reader, TdRecord *record, Op *op) {
  return read_dag(reader, record, "arguments", op, &op->arguments) &&
         read_dag(reader, record, "results", op, &op->results);
}

typedef struct {
  const char *name;
  const TdValue *members; // Of a list of traits, which has no name.
  Strings same_types;
  bool declares_effects, reads, writes;
} Trait;

static const char *trait_name(OdsReader *reader, TdRecord *record, const Trait *trait) {
  if (td_is_a(record, "Interface"))
    return ods_text(reader, record,
                    td_has_field(record, "cppInterfaceName") ? "cppInterfaceName" : "cppClassName");
  if (!td_is_anonymous(record) || !td_superclass_count(record))
    return ods_keep(reader, td_name(record));
  const char *name = td_superclass_name(record, td_superclass_count(record) - 1);
  if (!trait->same_types.count)
    return ods_keep(reader, name);
  return text_format(reader->arena, "%s<%s>", name,
                     strings_join(reader->scratch, &trait->same_types, ", "));
}

static const Trait *read_trait(OdsReader *reader, TdRecord *record) {
  MapEntry *entry = map_entry_for(reader->scratch, &reader->traits, record);
  if (entry->value)
    return entry->value;
  Trait *trait = entry->value = ARENA_NEW(reader->scratch, Trait);
  if (td_is_a(record, "TraitList")) {
    trait->members = td_field(record, "traits");
    return trait;
  }
  const TdValue *names = td_is_a(record, "AllTypesMatch") ? td_field(record, "values") : NULL;
  for (size_t i = 0; i < td_count(names); ++i)
    if (td_string(td_item(names, i)))
      VEC_PUSH(reader->arena, &trait->same_types, ods_keep(reader, td_string(td_item(names, i))));
  trait->declares_effects = td_is_a(record, "MemoryEffects");
  if (trait->declares_effects)
    read_effects(td_field(record, "effects"), &trait->reads, &trait->writes);
  trait->name = trait_name(reader, record, trait);
  return trait;
}

static void add_traits(OdsReader *reader, const TdValue *list, Op *op, int nesting) {
  for (size_t i = 0; i < td_count(list) && nesting <= MOST_NESTING; ++i) {
    TdRecord *record = td_record(td_item(list, i));
    if (!record)
      continue;
    const Trait *trait = read_trait(reader, record);
    add_traits(reader, trait->members, op, nesting + 1);
    if (trait->name)
      strings_add_unique(reader->arena, &op->traits, trait->name);
    if (trait->same_types.count)
      VEC_PUSH(reader->arena, &op->same_types, trait->same_types);
    op->declares_effects |= trait->declares_effects;
    op->reads |= trait->reads;
    op->writes |= trait->writes;
  }
}

static void add_value_names(Arena *arena, const OpValues *values, Strings *names) {
  VEC_FOR (value, values)
    if (!value->is_attribute && *value->name)
      VEC_PUSH(arena, names, value->name);
}

void ods_read_traits(OdsReader *reader, TdRecord *record, Op *op) {
  add_traits(reader, td_field(record, "traits"), op, 0);
  strings_sort(&op->traits);
  bool with_results = strings_contain(&op->traits, "SameOperandsAndResultType");
  if (with_results || strings_contain(&op->traits, "SameTypeOperands")) {
    Strings names = {0};
    add_value_names(reader->arena, &op->arguments, &names);
    if (with_results)
      add_value_names(reader->arena, &op->results, &names);
    VEC_PUSH(reader->arena, &op->same_types, names);
  }
  // Before MLIR told the two apart, it moved any op that had no effects.
  if (tablegen_find_def(reader->records, "ConditionallySpeculatable"))
    op->speculatable = strings_contain(&op->traits, "AlwaysSpeculatableImplTrait");
  else
    op->speculatable = op->declares_effects && !op->reads && !op->writes;
}
