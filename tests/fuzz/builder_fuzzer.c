// Reads any bytes as an op's llvmBuilder, and applies the tree rules to the op.
#include "check/tree/tree_check.h"
#include "read/cpp_text.h"
#include "read/ods_reader.h"
#include "resolve/bindings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// anyfloat llvm.amdgcn.f(match<0>, i32 immarg, i32)
static Intrinsic *make_intrinsic(Arena *arena) {
  Intrinsic *intrinsic = ARENA_NEW(arena, Intrinsic);
  *intrinsic = (Intrinsic){.name = "llvm.amdgcn.f", .enum_name = "amdgcn_f"};
  Type any_float = {.kind = TYPE_OVERLOADED, .element = ELEMENT_FLOAT};
  VEC_PUSH(arena, &intrinsic->overloads, any_float);
  VEC_PUSH(arena, &intrinsic->results, (Operand){.name = "r", .type = any_float});
  VEC_PUSH(arena, &intrinsic->params, (Operand){.name = "a", .type = {.kind = TYPE_MATCH}});
  VEC_PUSH(arena, &intrinsic->params,
           (Operand){.name = "n", .type = type_integer(32), .immediate = true});
  VEC_PUSH(arena, &intrinsic->params, (Operand){.name = "b", .type = type_integer(32)});
  return intrinsic;
}

static Op *make_op(Arena *arena, bool variadic) {
  Op *op = ARENA_NEW(arena, Op);
  *op = (Op){.name = "rocdl.f", .cpp_class = "FOp"};
  VEC_PUSH(arena, &op->results, (OpValue){.name = "res", .description = "32-bit float"});
  VEC_PUSH(arena, &op->arguments, (OpValue){.name = "a", .description = "", .variadic = variadic});
  VEC_PUSH(arena, &op->arguments,
           (OpValue){.name = "n", .description = "", .is_attribute = true, .bits = 32});
  VEC_PUSH(arena, &op->arguments, (OpValue){.name = "b", .description = "signless integer"});
  return op;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena *arena = arena_create();
  Op *op = make_op(arena, size % 2);
  op->llvm_builder = cpp_compact(arena, (Slice){text_copy(arena, (const char *)data, size), size});
  ods_read_builder(&(OdsReader){.arena = arena, .scratch = arena}, op);

  Model model = {.arena = arena};
  Dialect dialect = {.name = ROCDL_DIALECT};
  dialect_add_op(arena, &dialect, op);
  VEC_PUSH(arena, &model.dialects, &dialect);
  model_add_intrinsic(&model, make_intrinsic(arena));
  resolve_bindings(&model);
  BuiltFiles built = {.header.absence = "none", .conversions.absence = "none"};
  check_tree(&model, &built, &(RuleSettings){0}, &(Report){0});
  arena_destroy(arena);
  return 0;
}
