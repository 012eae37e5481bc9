// Parses, verifies and prints MLIR with the ops of a reshaped ROCDLOps.td, which no mlir-opt has.
// The test renames their namespace, since libMLIR holds 22's own.
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

#include "dialect-decls.inc"
#include "enum-decls.inc"
#define GET_ATTRDEF_CLASSES
#include "attrdef-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

#include "dialect-defs.inc"
#include "enum-defs.inc"
#define GET_ATTRDEF_CLASSES
#include "attrdef-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"

using namespace mlir;

void Next::ROCDLDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "op-defs.inc"
      >();
  // NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): it is inside MLIR's AbstractAttribute.
  addAttributes<MaskAttr, PermutationAttr>();
}

LogicalResult Next::ROCDLDialect::verifyOperationAttribute(Operation *, NamedAttribute) {
  return success();
}

int main(int, char **arguments) {
  MLIRContext context;
  context.loadDialect<LLVM::LLVMDialect, Next::ROCDLDialect>();
  auto module = parseSourceFile<ModuleOp>(arguments[1], &context);
  if (module)
    module->print(llvm::outs());
  return !module;
}
