#include "lock/fields.h"

#include "model/model.h"

const LockField lock_intrinsic_fields[] = {
    {"properties", FIELD_NAMES, offsetof(Intrinsic, properties)},
    {"builtin", FIELD_OPTIONAL_TEXT, offsetof(Intrinsic, builtin)},
    {"features", FIELD_OPTIONAL_TEXT, offsetof(Intrinsic, target_features)},
    {0},
};

const LockField lock_memory_fields[] = {
    {"reads", FIELD_FLAG, offsetof(MemoryEffects, reads)},
    {"writes", FIELD_FLAG, offsetof(MemoryEffects, writes)},
    {"argument", FIELD_FLAG, offsetof(MemoryEffects, argument_memory)},
    {"inaccessible", FIELD_FLAG, offsetof(MemoryEffects, inaccessible_memory)},
    {"other", FIELD_FLAG, offsetof(MemoryEffects, other_memory)},
    {0},
};

const LockField lock_operand_fields[] = {
    {"immarg", FIELD_FLAG, offsetof(Operand, immediate)},
    {"range", FIELD_RANGE, offsetof(Operand, range)},
    {"attributes", FIELD_NAMES, offsetof(Operand, attributes)},
    {0},
};

const LockField lock_builtin_fields[] = {
    {"attributes", FIELD_TEXT, offsetof(Builtin, attributes)},
    {"features", FIELD_TEXT, offsetof(Builtin, features)},
    {0},
};

const LockField lock_stated_fields[] = {
    {"assume-tags", FIELD_NAMES, offsetof(Stated, assume_tags)},
    {"features", FIELD_NAMES, offsetof(Stated, features)},
    {0},
};

const LockField lock_chip_fields[] = {
    {"subarch", FIELD_OPTIONAL_TEXT, offsetof(StatedChip, subarch)},
    {"wave32", FIELD_FLAG, offsetof(StatedChip, wave32)},
    {"wave64", FIELD_FLAG, offsetof(StatedChip, wave64)},
    {"aliases", FIELD_NAMES, offsetof(StatedChip, aliases)},
    {"members", FIELD_NAMES, offsetof(StatedChip, members)},
    {"features", FIELD_NAMES, offsetof(StatedChip, features)},
    {0},
};

const LockField lock_dialect_fields[] = {
    {"namespace", FIELD_TEXT, offsetof(Dialect, cpp_namespace)},
    {"attributes", FIELD_NAMES, offsetof(Dialect, attribute_names)},
    {"types", FIELD_NAMES, offsetof(Dialect, type_names)},
    {"discardable", FIELD_NAMES, offsetof(Dialect, discardable_names)},
    {"cpp-names", FIELD_NAMES, offsetof(Dialect, cpp_names)},
    {0},
};

const LockField lock_enum_fields[] = {
    {"namespace", FIELD_OPTIONAL_TEXT, offsetof(OpEnum, cpp_namespace)},
    {"mnemonic", FIELD_OPTIONAL_TEXT, offsetof(OpEnum, mnemonic)},
    {"dialect", FIELD_OPTIONAL_TEXT, offsetof(OpEnum, dialect)},
    {"format", FIELD_OPTIONAL_TEXT, offsetof(OpEnum, format)},
    {"bits", FIELD_WIDTH, offsetof(OpEnum, bits)},
    {"bit-set", FIELD_FLAG, offsetof(OpEnum, is_bit_set)},
    {"separator", FIELD_OPTIONAL_TEXT, offsetof(OpEnum, separator)},
    {"prefers-groups", FIELD_FLAG, offsetof(OpEnum, prefers_groups)},
    {0},
};

const LockField lock_op_fields[] = {
    {"class", FIELD_TEXT, offsetof(Op, cpp_class)},
    {"base", FIELD_TEXT, offsetof(Op, ods_class)},
    {"summary", FIELD_TEXT, offsetof(Op, summary)},
    {"format", FIELD_OPTIONAL_TEXT, offsetof(Op, assembly_format)},
    {"custom-format", FIELD_FLAG, offsetof(Op, has_custom_format)},
    {"strict", FIELD_FLAG, offsetof(Op, is_strict)},
    {"prints-own-properties", FIELD_FLAG, offsetof(Op, prints_own_properties)},
    {"infers-results", FIELD_FLAG, offsetof(Op, infers_results)},
    {"takes-result-types", FIELD_FLAG, offsetof(Op, takes_result_types)},
    {"custom-builders", FIELD_NAME_GROUPS, offsetof(Op, custom_builders)},
    {"only-custom-builders", FIELD_FLAG, offsetof(Op, has_only_custom_builders)},
    {"verifier", FIELD_FLAG, offsetof(Op, has_verifier)},
    {"traits", FIELD_NAMES, offsetof(Op, traits)},
    {"same-types", FIELD_NAME_GROUPS, offsetof(Op, same_types)},
    {"declares-effects", FIELD_FLAG, offsetof(Op, declares_effects)},
    {"reads", FIELD_FLAG, offsetof(Op, reads)},
    {"writes", FIELD_FLAG, offsetof(Op, writes)},
    {"speculatable", FIELD_FLAG, offsetof(Op, speculatable)},
    {"builder", FIELD_OPTIONAL_TEXT, offsetof(Op, llvm_builder)},
    {"stray-names", FIELD_NAMES, offsetof(Op, stray_names)},
    {0},
};

const LockField lock_value_fields[] = {
    {"name", FIELD_TEXT, offsetof(OpValue, name)},
    {"is", FIELD_TEXT, offsetof(OpValue, description)},
    {"attribute", FIELD_FLAG, offsetof(OpValue, is_attribute)},
    {"property", FIELD_FLAG, offsetof(OpValue, is_property)},
    {"cpp-type", FIELD_OPTIONAL_TEXT, offsetof(OpValue, cpp_type)},
    {"optional", FIELD_FLAG, offsetof(OpValue, optional)},
    {"may-be-absent", FIELD_FLAG, offsetof(OpValue, may_be_absent)},
    {"variadic", FIELD_FLAG, offsetof(OpValue, variadic)},
    {"unit", FIELD_FLAG, offsetof(OpValue, is_unit)},
    {"one-type", FIELD_FLAG, offsetof(OpValue, has_one_type)},
    {"default", FIELD_OPTIONAL_TEXT, offsetof(OpValue, default_value)},
    {"bits", FIELD_WIDTH, offsetof(OpValue, bits)},
    {"range", FIELD_RANGE, offsetof(OpValue, range)},
    {"or-integer", FIELD_FLAG, offsetof(OpValue, or_integer)},
    {"reads", FIELD_FLAG, offsetof(OpValue, reads)},
    {"writes", FIELD_FLAG, offsetof(OpValue, writes)},
    {0},
};

const LockField lock_declaration_fields[] = {
    {"name", FIELD_TEXT, offsetof(Declaration, name)},
    {"owner", FIELD_OPTIONAL_TEXT, offsetof(Declaration, owner)},
    {"type", FIELD_TEXT, offsetof(Declaration, type)},
    {"parameters", FIELD_NAMES, offsetof(Declaration, parameters)},
    {"field", FIELD_OPTIONAL_TEXT, offsetof(Declaration, field)},
    {"default", FIELD_TEXT, offsetof(Declaration, default_value)},
    {"deprecated", FIELD_FLAG, offsetof(Declaration, is_deprecated)},
    {"file", FIELD_TEXT, offsetof(Declaration, file)},
    {0},
};
