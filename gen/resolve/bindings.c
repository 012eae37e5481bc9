#include "resolve/bindings.h"

#include <string.h>

static void bind_calls(Model *model, Op *op) {
  VEC_FOR (call, &op->calls) {
    Intrinsic *intrinsic = model_intrinsic_by_enum(model, call->enum_name);
    call->intrinsic = intrinsic;
    if (intrinsic &&
        (!intrinsic->ops.count || intrinsic->ops.items[intrinsic->ops.count - 1] != op))
      VEC_PUSH(model->arena, &intrinsic->ops, op);
  }
}

static bool is_dropped(const Model *model, const Builtin *builtin, int position) {
  const char *stem = text_after(builtin->name, BUILTIN_PREFIX);
  VEC_FOR (dropped, &model->builtin_naming.dropped)
    if (builtin->prototype.params.count ==
            builtin->intrinsic->params.count + dropped->positions.count &&
        stem && regex_match(dropped->builtins, stem))
      VEC_FOR (each, &dropped->positions)
        if (*each == position)
          return true;
  return false;
}

static void bind_builtin(Model *model, Intrinsic *intrinsic, Builtin *builtin) {
  if (!builtin || builtin->intrinsic)
    return;
  builtin->intrinsic = intrinsic;
  for (int i = 0; (size_t)i < builtin->prototype.params.count; ++i)
    VEC_PUSH(model->arena,
             !builtin_is_direct(builtin) && is_dropped(model, builtin, i) ? &builtin->dropped
                                                                          : &builtin->passed,
             i);
  VEC_PUSH(model->arena, &intrinsic->builtins, builtin);
}

static bool matches_any(const Regexes *patterns, const char *text) {
  VEC_FOR (pattern, patterns)
    if (regex_match(*pattern, text))
      return true;
  return false;
}

static Intrinsic *first_that_exists(const Model *model, const Strings *names) {
  VEC_FOR (name, names)
    if (model_intrinsic(model, *name))
      return model_intrinsic(model, *name);
  return NULL;
}

// The longest intrinsic whose name the builtin's starts with, and that ClangBuiltin cannot serve.
static Intrinsic *find_same_named(const Model *model, const char *name) {
  const BuiltinNaming *naming = &model->builtin_naming;
  const char *enum_name = name + strlen("__builtin_"), *stem = name + strlen(BUILTIN_PREFIX);
  for (const char *end = strchr(name, '\0'); end > stem; --end) {
    const Strings *listed = map_get_slice(&naming->calls, (Slice){stem, (size_t)(end - stem)});
    Intrinsic *intrinsic = listed ? first_that_exists(model, listed)
                                  : map_get_slice(&model->intrinsics_by_enum,
                                                  (Slice){enum_name, (size_t)(end - enum_name)});
    if (intrinsic && (listed || intrinsic->overloads.count || intrinsic->results.count > 1) &&
        matches_any(&naming->suffixes, end))
      return intrinsic;
  }
  return NULL;
}

static void bind_by_name(Model *model, Builtin *builtin) {
  const char *stem = text_after(builtin->name, BUILTIN_PREFIX);
  if (builtin->intrinsic || !stem)
    return;
  builtin->is_composite = matches_any(&model->builtin_naming.composites, stem);
  Intrinsic *same_named = builtin->is_composite ? NULL : find_same_named(model, builtin->name);
  if (same_named)
    bind_builtin(model, same_named, builtin);
  else
    builtin->is_composite |= matches_any(&model->builtin_naming.stand_ins, stem);
  builtin->is_portable = !same_named && matches_any(&model->builtin_naming.portable, stem);
}

void resolve_bindings(Model *model) {
  VEC_FOR (dialect, &model->dialects)
    VEC_FOR (op, &(*dialect)->ops)
      bind_calls(model, *op);
  VEC_FOR (intrinsic, &model->intrinsics)
    if ((*intrinsic)->builtin)
      bind_builtin(model, *intrinsic, model_builtin(model, (*intrinsic)->builtin));
  VEC_FOR (intrinsic, &model->intrinsics)
    VEC_FOR (variant, &(*intrinsic)->variants)
      if ((*variant)->builtin)
        bind_builtin(model, *intrinsic, model_builtin(model, (*variant)->builtin));
  VEC_FOR (builtin, &model->builtins)
    bind_by_name(model, *builtin);
}
