#include "resolve/bindings.h"

static void bind_calls(Model *model, Op *op) {
  VEC_FOR (call, &op->calls) {
    Intrinsic *intrinsic = model_intrinsic_by_enum(model, call->enum_name);
    call->intrinsic = intrinsic;
    if (intrinsic &&
        (!intrinsic->ops.count || intrinsic->ops.items[intrinsic->ops.count - 1] != op))
      VEC_PUSH(model->arena, &intrinsic->ops, op);
  }
}

static void bind_builtin(Model *model, Intrinsic *intrinsic, const char *name) {
  Builtin *builtin = name ? model_builtin(model, name) : NULL;
  if (!builtin || builtin->intrinsic)
    return;
  builtin->intrinsic = intrinsic;
  VEC_PUSH(model->arena, &intrinsic->builtins, builtin);
}

void resolve_bindings(Model *model) {
  VEC_FOR (dialect, &model->dialects)
    VEC_FOR (op, &(*dialect)->ops)
      bind_calls(model, *op);
  VEC_FOR (intrinsic, &model->intrinsics)
    bind_builtin(model, *intrinsic, (*intrinsic)->builtin);
  VEC_FOR (intrinsic, &model->intrinsics)
    VEC_FOR (variant, &(*intrinsic)->variants)
      bind_builtin(model, *intrinsic, (*variant)->builtin);
}
