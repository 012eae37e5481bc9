let TargetFeatures = "gfx12-insts,(wavefrontsize32|dot7-insts)" in
def int_amdgcn_next_types : Intrinsic<
    [llvm_any_vector_float_ty],
    [LLVMVectorOfAnyPointersToElt<0>, llvm_any_scalar_int_ty, LLVMMatchType<2>,
     LLVMExtendedType<2>, llvm_any_vector_int_ty, llvm_any_scalar_float_ty,
     llvm_any_vector_ptr_ty, llvm_vararg_ty],
    [IntrNoMem, IntrTriviallyScalarizable]>;

def int_amdgcn_next_immediates : Intrinsic<
    [], [llvm_ptr_ty, llvm_i32_ty, llvm_i32_ty],
    [IntrReadOnly, IntrRead<[ArgMem]>, NoFreeObj<ArgIndex<0>>,
     ImmArg<ArgIndex<1>>, RangeSet<ArgIndex<1>, [[1, 2], [8, 8]]>,
     ImmArg<ArgIndex<2>, DefaultValue<3>>, Range<ArgIndex<2>, 0, 4>]>;
