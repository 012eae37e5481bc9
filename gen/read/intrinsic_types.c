#include "read/intrinsic_types.h"

static const char *class_name(Arena *arena, const TdRecord *record) {
  size_t count = td_superclass_count(record);
  return text_format(arena, "%s", count ? td_superclass_name(record, count - 1) : "");
}

const char *record_kind_name(Arena *arena, TdRecord *record) {
  return td_is_anonymous(record) ? class_name(arena, record)
                                 : text_format(arena, "%s", td_name(record));
}

// The overloaded value types, and the other ones whose names are not mangled types.
static const struct {
  const char *name;
  Type type;
} named_value_types[] = {
    {"Any", {.kind = TYPE_OVERLOADED}},
    {"iAny", {.kind = TYPE_OVERLOADED, .element = ELEMENT_INTEGER}},
    {"fAny", {.kind = TYPE_OVERLOADED, .element = ELEMENT_FLOAT}},
    {"vAny", {.kind = TYPE_OVERLOADED, .extent = EXTENT_VECTOR}},
    {"pAny", {.kind = TYPE_OVERLOADED, .element = ELEMENT_POINTER}},
    {"iPTRAny", {.kind = TYPE_OVERLOADED, .element = ELEMENT_POINTER}},
    {"iPTR", {.kind = TYPE_POINTER}},
    {"MetadataVT", {.kind = TYPE_METADATA}},
    {"token", {.kind = TYPE_TOKEN}},
    {"isVoid", {.kind = TYPE_VARARG}},
};

static bool read_value_type(TdRecord *value_type, Type *type) {
  if (!value_type)
    return false;
  const char *name = td_name(value_type);
  for (size_t i = 0; i < COUNT_OF(named_value_types); ++i)
    if (text_equal(named_value_types[i].name, name)) {
      *type = named_value_types[i].type;
      return true;
    }
  return type_parse_mangled(slice_of(name), type);
}

// A field of its own up to 16; after that the second of two type codes.
static int read_address_space(TdRecord *record) {
  if (td_has_field(record, "AddrSpace"))
    return (int)td_int(td_field(record, "AddrSpace"), 0);
  return (int)td_int(td_item(td_field(record, "Sig"), 1), 0);
}

// From 23 a third type code holds the constraints, and the value type no longer tells.
static bool read_constraints(TdRecord *record, Type *type) {
  int64_t code = td_int(td_item(td_field(record, "Sig"), 2), -1);
  if (code < 0)
    return true;
  if (code >> 4 > EXTENT_SCALAR || (code & 15) > ELEMENT_POINTER)
    return false;
  type->extent = (ExtentConstraint)(code >> 4);
  type->element = (ElementConstraint)(code & 15);
  return true;
}

static RecordType read_tied_type(Arena *arena, TdRecord *record) {
  const char *field = td_has_field(record, "OverloadIndex") ? "OverloadIndex" : "Number";
  Type type = {.kind = TYPE_MATCH, .overload = (int)td_int(td_field(record, field), 0)};
  const char *name = class_name(arena, record);
  if (!text_equal(name, "LLVMMatchType")) {
    type.kind = TYPE_DERIVED;
    type.name = name;
  }
  return (RecordType){type, td_is_a(record, "LLVMPartiallyDependentType") ||
                                td_is_a(record, "LLVMVectorOfAnyPointersToElt")};
}

RecordType read_record_type(Arena *arena, TdRecord *record) {
  if (td_is_a(record, "LLVMMatchType") || td_is_a(record, "LLVMDependentType"))
    return read_tied_type(arena, record);
  Type type = {0};
  bool known = read_value_type(td_record(td_field(record, "VT")), &type);
  bool overloaded = type.kind == TYPE_OVERLOADED || td_is_a(record, "LLVMAnyType");
  if (known && overloaded)
    known = type.kind == TYPE_OVERLOADED && read_constraints(record, &type);
  else if (known && type.kind == TYPE_POINTER)
    type.address_space = read_address_space(record);
  if (!known)
    type = (Type){.kind = TYPE_UNKNOWN, .name = record_kind_name(arena, record)};
  return (RecordType){type, overloaded};
}
