#include "model/family.h"

int intrinsic_param_index(const Intrinsic *intrinsic, const char *name) {
  for (size_t i = 0; i < intrinsic->params.count; ++i)
    if (text_equal(intrinsic->params.items[i].name, name))
      return (int)i;
  return -1;
}

int intrinsic_param_of_kind(const Intrinsic *intrinsic, const char *group, const char *kind) {
  for (size_t i = 0; i < intrinsic->params.count; ++i) {
    const OperandRole *role = intrinsic->params.items[i].role;
    if (role && text_equal(role->group, group) && text_equal(role->kind, kind))
      return (int)i;
  }
  return -1;
}

static OperandGroup *find_or_add_group(Arena *arena, OperandGroups *groups, const char *name) {
  VEC_FOR (group, groups)
    if (text_equal(group->name, name))
      return group;
  VEC_PUSH(arena, groups, (OperandGroup){.name = name});
  return &groups->items[groups->count - 1];
}

OperandGroups intrinsic_groups(Arena *arena, const Intrinsic *intrinsic) {
  OperandGroups groups = {0};
  for (size_t i = 0; i < intrinsic->params.count; ++i) {
    const OperandRole *role = intrinsic->params.items[i].role;
    if (role && role->group) {
      OperandGroup *group = find_or_add_group(arena, &groups, role->group);
      VEC_PUSH(arena, &group->params, (int)i);
    }
  }
  return groups;
}

const Intervals *operand_values(const Operand *operand) {
  return operand->range.count || !operand->role ? &operand->range : &operand->role->values;
}

bool operand_default(const Operand *operand, int64_t *value) {
  if (operand->has_default)
    *value = operand->default_value;
  else if (operand->role && operand->role->has_default)
    *value = operand->role->default_value;
  else
    return false;
  return true;
}
