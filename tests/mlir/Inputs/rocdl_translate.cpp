// Adds a fragment's ops to the installed ROCDL dialect, and translates standard input to LLVM IR.
#include "mlir/Dialect/LLVMIR/ROCDLDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "mlir/Target/LLVMIR/ModuleTranslation.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace mlir;

#define GET_OP_CLASSES
#include "Ops.h.inc"
#define GET_OP_CLASSES
#include "Ops.cpp.inc"

struct Translation : LLVMTranslationDialectInterface {
  using LLVMTranslationDialectInterface::LLVMTranslationDialectInterface;

  LogicalResult convertOperation(Operation *op, llvm::IRBuilderBase &builder,
                                 LLVM::ModuleTranslation &moduleTranslation) const final {
    Operation &opInst = *op;
#include "Conversions.inc"
    return failure();
  }
};

template <typename... Ops> static void addOps(Dialect &dialect) {
  (RegisteredOperationName::insert<Ops>(dialect), ...);
}

int main() {
  MLIRContext context;
  registerBuiltinDialectTranslation(context);
  registerLLVMDialectTranslation(context);
  auto *rocdl = context.getOrLoadDialect<ROCDL::ROCDLDialect>();
  rocdl->addInterfaces<Translation>();
  addOps<
#define GET_OP_LIST
#include "Ops.cpp.inc"
      >(*rocdl);

  auto module = parseSourceFile<ModuleOp>("-", &context);
  llvm::LLVMContext llvmContext;
  auto translated = module ? translateModuleToLLVMIR(*module, llvmContext) : nullptr;
  if (translated)
    translated->print(llvm::outs(), nullptr);
  return !translated;
}
