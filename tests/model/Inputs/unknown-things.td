def IntrFromTheFuture : IntrinsicProperty;
def QuantumVT : ValueType<8, "Quantum">;
def llvm_quantum_ty : LLVMType<QuantumVT>;

def int_amdgcn_future_one : Intrinsic<[llvm_quantum_ty], [llvm_i32_ty], [IntrFromTheFuture]> {
  int NeverRead = !frobnicate(1, "two");
}
def int_amdgcn_future_two : Intrinsic<[], [llvm_quantum_ty], [IntrFromTheFuture, IntrConvergent]>;
