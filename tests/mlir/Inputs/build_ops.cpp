// Builds ops through their classes, as a compiler that links the dialect would.
#include "amdgcn/Ops.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

int main() {
  MLIRContext context;
  context.loadDialect<amdgcn::AMDGCNDialect>();
  OpBuilder builder(&context);
  Location loc = builder.getUnknownLoc();
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  builder.setInsertionPointToEnd(module->getBody());

  Type f32 = builder.getF32Type(), i32 = builder.getI32Type(), v4f32 = VectorType::get({4}, f32);
  Type token = LLVM::LLVMTokenType::get(&context);
  ValueRange values =
      UnrealizedConversionCastOp::create(builder, loc, {f32, v4f32, token}, {}).getResults();
  Value a = values[0], c = values[1];

  // CHECK: amdgcn.mfma.f32.4x4x1f32 %0#0, %0#0, %0#1 {cbsz = 2 : i32} :
  auto first = amdgcn::MfmaF32_4x4x1f32Op::create(builder, loc, v4f32, a, a, c, /*cbsz=*/2);
  // CHECK: amdgcn.mfma.f32.4x4x1f32 %0#0, %0#0, %1 {abid = 2 : i32} :
  auto second = amdgcn::MfmaF32_4x4x1f32Op::create(
      builder, loc, TypeRange(v4f32), ValueRange{first.getA(), first.getB(), first.getRes()});
  second.setAbid(first.getCbsz());
  // CHECK: amdgcn.workitem.id.x range <i32, 0, 64> :
  amdgcn::WorkitemIdXOp::create(builder, loc, i32,
                                LLVM::ConstantRangeAttr::get(&context, 32, 0, 64));
  // CHECK: amdgcn.s.barrier ["convergencectrl"(%0#2 : !llvm.token)] :
  amdgcn::OperandBundle bundle = {"convergencectrl", values.drop_front(2)};
  amdgcn::SBarrierOp::create(builder, loc, bundle);

  module->print(llvm::outs());
  return failed(verify(*module));
}
