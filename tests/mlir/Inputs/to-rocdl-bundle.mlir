// No op of ROCDL takes a bundle.

llvm.func @bundle(%a: vector<4xf16>, %c: vector<4xf32>) -> vector<4xf32> attributes {convergent} {
  %t = llvm.call_intrinsic "llvm.experimental.convergence.anchor"() : () -> !llvm.token
  %d = amdgcn.mfma.f32.16x16x16f16 %a, %a, %c ["convergencectrl"(%t : !llvm.token)]
      : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
  llvm.return %d : vector<4xf32>
}
