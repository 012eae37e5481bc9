#include "ours/Dialect.h"

int main() {
  mlir::MLIRContext context;
  context.loadDialect<mlir::ours::OURSDialect>();
  for (mlir::RegisteredOperationName name : context.getRegisteredOperations())
    if (name.getDialectNamespace() == "ours")
      llvm::outs() << name << "\n";
}
