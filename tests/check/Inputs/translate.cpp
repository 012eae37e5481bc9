// Translates a file with the ops of FaultyOps.td to LLVM IR, as mlir-translate would.
// The status is 3 when MLIR refuses the file, and 1 when the translation fails.
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/ModuleTranslation.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

#include "dialect-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

#include "dialect-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"

using namespace mlir;

struct Translation : LLVMTranslationDialectInterface {
  using LLVMTranslationDialectInterface::LLVMTranslationDialectInterface;

  LogicalResult convertOperation(Operation *operation, llvm::IRBuilderBase &builder,
                                 LLVM::ModuleTranslation &moduleTranslation) const final {
    Operation &opInst = *operation;
#include "llvmir-conversions.inc"
    return failure();
  }
};

void faulty::FaultyDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "op-defs.inc"
      >();
  addInterfaces<Translation>();
}

int main(int, char **argv) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<faulty::FaultyDialect, LLVM::LLVMDialect>();
  registerBuiltinDialectTranslation(context);
  registerLLVMDialectTranslation(context);
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(argv[1], &context);
  if (!module)
    return 3;
  llvm::LLVMContext llvmContext;
  return translateModuleToLLVMIR(*module, llvmContext) ? 0 : 1;
}
