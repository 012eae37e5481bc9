#include "model/builtin.h"

bool builtin_is_direct(const Builtin *builtin) {
  return text_equal(builtin->intrinsic->builtin, builtin->name) &&
         !builtin->intrinsic->overloads.count;
}

const BuiltinType *builtin_argument_for(const Builtin *builtin, size_t param) {
  return param < builtin->passed.count
             ? &builtin->prototype.params.items[builtin->passed.items[param]]
             : NULL;
}

CallTypes builtin_call_types(Arena *arena, const Builtin *builtin) {
  const Intrinsic *intrinsic = builtin->intrinsic;
  CallTypes call = {0};
  bool typed = builtin->prototype_holds && !builtin_is_direct(builtin);
  for (size_t i = 0; i < intrinsic->results.count; ++i)
    VEC_PUSH(arena, &call.results,
             typed && intrinsic->results.count == 1 ? builtin->prototype.result.type : (Type){0});
  for (size_t i = 0; i < intrinsic->params.count; ++i) {
    const BuiltinType *argument = typed ? builtin_argument_for(builtin, i) : NULL;
    // C has no metadata, so Clang makes it from an argument of whatever type. It also casts a
    // buffer resource for an intrinsic that takes its words.
    Type wanted = intrinsic->params.items[i].type;
    bool known = argument && type_is_fixed(argument->type) && wanted.kind != TYPE_METADATA &&
                 !(argument->type.kind == TYPE_POINTER && type_is_fixed(wanted) && wanted.lanes);
    VEC_PUSH(arena, &call.params, known ? argument->type : (Type){0});
  }
  return call;
}

Intervals builtin_argument_range(const Builtin *builtin, size_t argument) {
  static const Interval only_zero = {0, 0};
  VEC_FOR (dropped, &builtin->dropped)
    if ((size_t)*dropped == argument)
      return (Intervals){(Interval *)&only_zero, 1, 1};
  return (Intervals){0};
}
