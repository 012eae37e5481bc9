"""Usage: reshape_matrices.py CHECKOUT

Gives a copy of LLVM 22 the matrix and tensor signatures of LLVM 23."""
import re
import sys
from pathlib import Path

CHANGED = (r"^def int_amdgcn_(tensor_(load_to|store_from)_lds\w*"
           r"|wmma_(f32_16x16x4_f32|\w+_16x16x32_b?f16))\s*:[^;]*;")
DEFINITIONS = """
let TargetPrefix = "amdgcn" in {
class PlainWmma<LLVMType accumulator = LLVMMatchType<0>>
    : Intrinsic<[llvm_anyfloat_ty],
                [llvm_anyfloat_ty, LLVMMatchType<1>, llvm_i16_ty, accumulator, llvm_i1_ty,
                 llvm_i1_ty],
                [IntrConvergent, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>]>;
foreach name = ["f32_16x16x4_f32", "f32_16x16x32_f16", "f16_16x16x32_f16", "f32_16x16x32_bf16",
                "bf16_16x16x32_bf16"] in
  def int_amdgcn_wmma_#name : PlainWmma;
def int_amdgcn_wmma_bf16f32_16x16x32_bf16 : PlainWmma<llvm_anyfloat_ty>;
def int_amdgcn_wmma_f64_16x16x4_f64
    : AMDGPUWmmaIntrinsicModsAllReuse<llvm_anyfloat_ty, llvm_anyfloat_ty>;
foreach name = ["load_to", "store_from"] in
  def int_amdgcn_tensor_#name#_lds
      : Intrinsic<[], [llvm_v4i32_ty, llvm_v8i32_ty, llvm_v4i32_ty, llvm_v4i32_ty, llvm_v8i32_ty,
                       llvm_i32_ty], [IntrConvergent, ImmArg<ArgIndex<5>>]>;
}
"""

path = Path(sys.argv[1], "llvm/include/llvm/IR/IntrinsicsAMDGPU.td")
text, count = re.subn(CHANGED, "", path.read_text(), flags=re.MULTILINE)
assert count == 10, count
path.write_text(text + DEFINITIONS)
