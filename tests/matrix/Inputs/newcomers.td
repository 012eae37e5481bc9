// Intrinsics that no LLVM has: two that fit their family, and five that do not.
let TargetPrefix = "amdgcn" in {
class Multiply<LLVMType input, LLVMType output>
    : Intrinsic<[output], [input, input, output, llvm_i32_ty, llvm_i32_ty, llvm_i32_ty],
                [ImmArg<ArgIndex<3>>, ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>]>;

def int_amdgcn_mfma_f32_16x16x64_bf16 : Multiply<llvm_v16i16_ty, llvm_v4f32_ty>;
def int_amdgcn_wmma_f32_32x32x16_f16
    : Intrinsic<[llvm_anyfloat_ty], [llvm_anyfloat_ty, LLVMMatchType<1>, LLVMMatchType<0>]>;

def int_amdgcn_mfma_f32_16x16x64_f16 : Multiply<llvm_v8f16_ty, llvm_v4f32_ty>;
def int_amdgcn_mfma_f32_16x16x64_fp3 : Multiply<llvm_v2i32_ty, llvm_v4f32_ty>;
def int_amdgcn_mfma_f32_99999x16x4_f16 : Multiply<llvm_v4f16_ty, llvm_v4f32_ty>;
def int_amdgcn_mfma_flush : Intrinsic<[], []>;
def int_amdgcn_wmma_f32_8x8x8_f16 : Intrinsic<[llvm_anyfloat_ty], [llvm_i32_ty]>;
}
