; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s

define <8 x float> @tile(<16 x half> %a, <16 x half> %b, <8 x float> %c) {
  %d = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16(<16 x half> %a, <16 x half> %b, <8 x float> %c)
  ret <8 x float> %d
}
