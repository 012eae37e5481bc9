#include "read/intrinsic_properties.h"

#include "read/intrinsic_types.h"

#include <string.h>

static const struct {
  const char *name;
  unsigned readable, writable;
} memory_properties[] = {
    {"IntrNoMem", 0, 0},
    {"IntrReadMem", MEMORY_ALL, 0},
    {"IntrReadOnly", MEMORY_ALL, 0},
    {"IntrWriteMem", 0, MEMORY_ALL},
    {"IntrWriteOnly", 0, MEMORY_ALL},
    {"IntrArgMemOnly", MEMORY_ARGUMENT, MEMORY_ARGUMENT},
    {"IntrInaccessibleMemOnly", MEMORY_INACCESSIBLE, MEMORY_INACCESSIBLE},
    {"IntrInaccessibleMemOrArgMemOnly", MEMORY_ALL & ~MEMORY_OTHER, MEMORY_ALL & ~MEMORY_OTHER},
};

// Known properties whose name says all.
static const char *const plain_properties[] = {
    "Align",          "Commutative",      "Dereferenceable",
    "IntrCold",       "IntrConvergent",   "IntrHasSideEffects",
    "IntrNoCallback", "IntrNoDuplicate",  "IntrNoCreateUndefOrPoison",
    "IntrNoFree",     "IntrNoMerge",      "IntrNoReturn",
    "IntrNoSync",     "IntrSpeculatable", "IntrTriviallyScalarizable",
    "IntrWillReturn", "NoAlias",          "NoCapture",
    "NoFreeObj",      "NonNull",          "NoUndef",
    "ReadNone",       "ReadOnly",         "Returned",
    "Throws",         "WriteOnly",
};

// A value with no anonymous record's number in it.
static const char *value_text(Arena *arena, const TdValue *value) {
  if (td_kind(value) == TD_RECORD)
    return record_kind_name(arena, td_record(value));
  if (td_kind(value) != TD_LIST)
    return td_print(arena, value);
  Strings items = {0};
  for (size_t i = 0; i < td_count(value); ++i)
    VEC_PUSH(arena, &items, value_text(arena, td_item(value, i)));
  return text_format(arena, "[%s]", strings_join(arena, &items, ", "));
}

typedef VEC(const TdValue *) Values;

// What the property's class adds to its base. Found by place, so that no field name is needed.
static Values own_values(Arena *arena, TdRecord *record) {
  Values values = {0};
  for (size_t i = 0; i < td_field_count(record); ++i) {
    const char *field = td_field_name(record, i);
    const TdValue *value;
    if (!text_equal(field, "IsDefault") && !text_equal(field, "ArgNo") &&
        td_try_field(record, field, &value) == TD_FIELD_OK)
      VEC_PUSH(arena, &values, value);
  }
  return values;
}

static const char *property_text(Arena *arena, const char *name, const Values *values) {
  Strings texts = {0};
  VEC_FOR (value, values)
    VEC_PUSH(arena, &texts, value_text(arena, *value));
  return texts.count ? text_format(arena, "%s<%s>", name, strings_join(arena, &texts, ", ")) : name;
}

// Memory that belongs to a target is, like inaccessible memory, out of any pointer's reach.
static unsigned memory_set(const TdValue *locations) {
  unsigned set = 0;
  for (size_t i = 0; i < td_count(locations); ++i) {
    TdRecord *location = td_record(td_item(locations, i));
    const char *name = location ? td_name(location) : "";
    if (text_equal(name, "ArgMem"))
      set |= MEMORY_ARGUMENT;
    else if (text_equal(name, "InaccessibleMem") || text_starts_with(name, "TargetMem"))
      set |= MEMORY_INACCESSIBLE;
    else
      set |= MEMORY_ALL;
  }
  return set;
}

static bool read_memory_property(Property *property, const Values *values) {
  for (size_t i = 0; i < COUNT_OF(memory_properties); ++i)
    if (text_equal(memory_properties[i].name, property->name)) {
      property->unreadable = MEMORY_ALL & ~memory_properties[i].readable;
      property->unwritable = MEMORY_ALL & ~memory_properties[i].writable;
      return true;
    }
  unsigned unlisted = values->count ? MEMORY_ALL & ~memory_set(values->items[0]) : 0;
  if (text_equal(property->name, "IntrRead"))
    property->unreadable = unlisted;
  else if (text_equal(property->name, "IntrWrite"))
    property->unwritable = unlisted;
  else
    return false;
  return true;
}

// A list of closed [least, most] pairs.
static void read_range_set(Arena *arena, const TdValue *pairs, Intervals *range) {
  for (size_t i = 0; i < td_count(pairs); ++i) {
    const TdValue *pair = td_item(pairs, i);
    if (td_count(pair) == 2)
      VEC_PUSH(arena, range, (Interval){td_int(td_item(pair, 0), 0), td_int(td_item(pair, 1), 0)});
  }
}

static bool read_operand_property(Arena *arena, TdRecord *record, const Values *values,
                                  Operand *operand) {
  if (td_is_a(record, "ImmArg")) {
    const TdValue *value = td_field(td_record(td_field(record, "Default")), "Value");
    operand->immediate = true;
    operand->has_default = td_kind(value) != TD_UNSET;
    operand->default_value = td_int(value, 0);
  } else if (td_is_a(record, "RangeSet") && values->count) {
    read_range_set(arena, values->items[0], &operand->range);
  } else if (td_is_a(record, "Range")) {
    int64_t end = td_int(td_field(record, "Upper"), 0);
    VEC_PUSH(arena, &operand->range,
             (Interval){td_int(td_field(record, "Lower"), 0), (int64_t)((uint64_t)end - 1)});
  } else if (td_is_a(record, "ArgInfo")) {
    const TdValue *details = td_field(record, "Properties");
    for (size_t i = 0; i < td_count(details); ++i) {
      TdRecord *detail = td_record(td_item(details, i));
      const char *name = td_is_a(detail, "ArgName") ? td_string(td_field(detail, "Name")) : NULL;
      if (name && *name)
        operand->name = text_copy(arena, name, strlen(name));
    }
  } else {
    return false;
  }
  return true;
}

const Property *read_property(Arena *arena, TdRecord *record) {
  Property *property = ARENA_NEW(arena, Property);
  Values values = own_values(arena, record);
  property->name = record_kind_name(arena, record);
  property->text = property_text(arena, property->name, &values);
  // ArgNo is 0 for the result, and a parameter's index plus one.
  int64_t number = td_int(td_field(record, "ArgNo"), -1);
  if (number >= 0) {
    property->subject = number ? ON_PARAMETER : ON_RESULT;
    property->parameter = number - 1;
    property->has_own_field = read_operand_property(arena, record, &values, &property->operand);
  }
  property->known = property->has_own_field || read_memory_property(property, &values);
  for (size_t i = 0; i < COUNT_OF(plain_properties); ++i)
    property->known = property->known || text_equal(plain_properties[i], property->name);
  return property;
}

static void apply_to_operand(Arena *arena, const Property *property, Operand *operand) {
  const Operand *details = &property->operand;
  if (!property->has_own_field) {
    strings_add_unique(arena, &operand->attributes, property->text);
    strings_sort(&operand->attributes);
  }
  operand->immediate |= details->immediate;
  if (details->has_default) {
    operand->has_default = true;
    operand->default_value = details->default_value;
  }
  if (details->range.count)
    operand->range = details->range;
  if (details->name)
    operand->name = details->name;
}

void set_flags_from_properties(Intrinsic *intrinsic) {
  const Strings *names = &intrinsic->properties;
  intrinsic->convergent = strings_contain(names, "IntrConvergent");
  intrinsic->speculatable = strings_contain(names, "IntrSpeculatable");
  intrinsic->has_side_effects = strings_contain(names, "IntrHasSideEffects");
  intrinsic->will_return = strings_contain(names, "IntrWillReturn");
}

static void set_effects(Arena *arena, Intrinsic *intrinsic, const Properties *properties) {
  unsigned readable = MEMORY_ALL;
  unsigned writable = MEMORY_ALL;
  VEC_FOR (property, properties) {
    readable &= ~(*property)->unreadable;
    writable &= ~(*property)->unwritable;
    if ((*property)->subject == ON_FUNCTION)
      strings_add_unique(arena, &intrinsic->properties, (*property)->text);
  }
  strings_sort(&intrinsic->properties);
  set_flags_from_properties(intrinsic);
  // LLVM has no attribute for side effects, and so lets such a call touch any memory.
  if (intrinsic->has_side_effects && !readable && !writable)
    readable = writable = MEMORY_ALL;
  unsigned touched = readable | writable;
  intrinsic->memory = (MemoryEffects){.reads = readable != 0,
                                      .writes = writable != 0,
                                      .argument_memory = (touched & MEMORY_ARGUMENT) != 0,
                                      .inaccessible_memory = (touched & MEMORY_INACCESSIBLE) != 0,
                                      .other_memory = (touched & MEMORY_OTHER) != 0};
}

static void copy_effects(Intrinsic *intrinsic, const Intrinsic *alike) {
  intrinsic->properties = alike->properties;
  intrinsic->convergent = alike->convergent;
  intrinsic->speculatable = alike->speculatable;
  intrinsic->has_side_effects = alike->has_side_effects;
  intrinsic->will_return = alike->will_return;
  intrinsic->memory = alike->memory;
}

const Property *apply_properties(Arena *arena, PropertyLists *lists, Intrinsic *intrinsic,
                                 const Properties *properties) {
  const Property *stray = NULL;
  VEC_FOR (item, properties) {
    const Property *property = *item;
    if (property->subject == ON_FUNCTION)
      continue;
    if (property->subject == ON_RESULT) {
      VEC_FOR (result, &intrinsic->results)
        apply_to_operand(arena, property, result);
    } else if ((size_t)property->parameter < intrinsic->params.count) {
      apply_to_operand(arena, property, &intrinsic->params.items[property->parameter]);
    } else if (property->operand.immediate) {
      stray = property;
    }
  }
  Slice key = {(const char *)properties->items, properties->count * sizeof *properties->items};
  MapEntry *entry = map_entry_copied(lists->scratch, &lists->first_users, key);
  if (entry->value) {
    copy_effects(intrinsic, entry->value);
  } else {
    set_effects(arena, intrinsic, properties);
    entry->value = intrinsic;
  }
  return stray;
}
