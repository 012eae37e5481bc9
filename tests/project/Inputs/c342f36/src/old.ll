call void @llvm.amdgcn.gone(i32 1)
