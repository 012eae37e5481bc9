def int_amdgcn_odd : ClangBuiltin<"\"; }] <b> | \n">,
  Intrinsic<[], [], [], "llvm.amdgcn.odd\"*/??/\\">;
