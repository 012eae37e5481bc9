#include "resolve/operands.h"

static void add_params(Arena *arena, const NamingRule *rule, const char *name, Operands *params) {
  VEC_FOR (run, &rule->runs)
    if (!run->condition || regex_match(run->condition, name))
      VEC_FOR (param, &run->params)
        VEC_PUSH(arena, params, *param);
}

static bool fits(const Operands *stated, const Operands *params) {
  for (size_t i = 0; i < stated->count && i < params->count; ++i)
    if (stated->items[i].immediate != params->items[i].immediate)
      return false;
  return stated->count == params->count;
}

static void set_name(Operand *param, const char *name) {
  if (param->declared_name)
    return;
  param->declared_name = param->name;
  param->name = name;
}

// An overlay's rule gives the names, and leaves the kinds that it does not state.
static void apply_rules(Arena *arena, const NamingRules *rules, Intrinsic *intrinsic,
                        Operands *stated) {
  const char *name = intrinsic_short_name(intrinsic);
  VEC_FOR (rule, rules) {
    if (!regex_match(rule->names, name))
      continue;
    stated->count = 0;
    add_params(arena, rule, name, stated);
    if (!fits(stated, &intrinsic->params))
      continue;
    for (size_t i = 0; i < stated->count; ++i) {
      Operand *param = &intrinsic->params.items[i];
      set_name(param, stated->items[i].name);
      param->kind = param->kind ? param->kind : stated->items[i].kind;
    }
    intrinsic->has_naming_rule = true;
    if (!rule->is_users)
      return;
  }
}

// As the ISA names the sources of an instruction that has nothing else.
static void name_sources(Arena *arena, Operands *params) {
  VEC_FOR (param, params)
    if (param->immediate)
      return;
  for (size_t i = 0; i < params->count; ++i)
    set_name(&params->items[i], operand_source_name(arena, i, params->count));
}

static OperandKind *kind_of_role(Model *model, const OperandRole *role) {
  Arena *arena = model->arena;
  KindField field = {.chips = model->chips};
  for (size_t i = 0; i < role->value_names.count; ++i)
    VEC_PUSH(
        arena, &field.values,
        (KindValue){{(int64_t)i, (int64_t)i}, role->value_names.items[i], .chips = model->chips});
  Interval unnamed = {(int64_t)role->value_names.count, role->values.items->most};
  if (unnamed.least <= unnamed.most)
    VEC_PUSH(arena, &field.values, (KindValue){unnamed, .chips = model->chips});
  OperandKind *kind = ARENA_NEW(arena, OperandKind);
  Acceptance others = acceptance_since(&model->measurement, role->refused_since);
  *kind = (OperandKind){role->key, role->summary,
                        .refusal = {others, .by_verifier = role->is_verified ? others : TAKEN}};
  VEC_PUSH(arena, &kind->fields, field);
  return kind;
}

static void take_roles(Model *model, Map *kinds, Operands *params) {
  VEC_FOR (param, params) {
    if (!param->immediate || !param->role->values.count)
      continue;
    MapEntry *entry = map_entry_for(model->arena, kinds, param->role);
    if (!entry->value)
      entry->value = (void *)kind_named(&model->kinds, param->role->takes);
    if (!entry->value)
      VEC_PUSH(model->arena, &model->kinds, entry->value = kind_of_role(model, param->role));
    param->kind = entry->value;
  }
}

static const CallRule *call_rule_for(const OperandRules *rules, const char *name) {
  VEC_FOR (rule, &rules->calls)
    if (regex_match(rule->names, name))
      return rule;
  return NULL;
}

static void name_arguments(Arena *arena, const OperandRules *rules, Builtin *builtin) {
  const char *name = text_after(builtin->name, BUILTIN_PREFIX);
  VEC_FOR (rule, &rules->builtins)
    if (name && !builtin->arguments.count && regex_match(rule->names, name)) {
      add_params(arena, rule, name, &builtin->arguments);
      builtin->call_rule = call_rule_for(rules, text_replace(arena, name, "_", "."));
    }
}

void resolve_operands(Model *model, const OperandRules *rules) {
  Operands stated = {0};
  Map role_kinds = {0};
  VEC_FOR (item, &model->intrinsics) {
    Intrinsic *intrinsic = *item;
    if (!intrinsic->params.count)
      continue;
    if (intrinsic->params.items->role) {
      take_roles(model, &role_kinds, &intrinsic->params);
    } else {
      apply_rules(model->arena, &rules->intrinsics, intrinsic, &stated);
      name_sources(model->arena, &intrinsic->params);
    }
    intrinsic->call_rule = call_rule_for(rules, intrinsic_short_name(intrinsic));
  }
  VEC_FOR (builtin, &model->builtins)
    name_arguments(model->arena, rules, *builtin);
  VEC_FOR (kind, &model->kinds) {
    (*kind)->number = (int)(kind - model->kinds.items);
    resolve_faults(model->arena, *kind, &model->chips);
  }
}
