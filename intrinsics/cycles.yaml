# How many cycles a matrix instruction takes. The last entry that fits decides; `width` is that of
# A's or B's elements. Where none fits, LLVM's scheduling model decides. See docs/variants.md.
#
# The figures for CDNA 1 to 3, RDNA 3 and RDNA 4 are those of AMD's Matrix Instruction Calculator
# (ROCm/amd_matrix_instruction_calculator, 2ef9189, MIT licence). Those for CDNA 4 are from its ISA
# manual and AMD's article "Matrix Core Programming on AMD CDNA3 and CDNA4".
version: 1
cycles:
  cdna-32: {chips: &cdna [cdna1, cdna2, cdna3, cdna4], intrinsics: '.*\.32x32x.*', cycles: 64}
  cdna-16: {chips: *cdna, intrinsics: '.*\.16x16x.*', cycles: 32}
  cdna-4: {chips: *cdna, intrinsics: '.*\.4x4x.*', cycles: 8}
  cdna-4-f64: {chips: *cdna, intrinsics: '.*\.4x4x4f64', cycles: 16}

  cdna3-32: {chips: &cdna3 [cdna3, cdna4], cycles: 32,
             intrinsics: '.*\.32x32x((8|16|32|64)\D.*|4\.xf32)'}
  cdna3-16: {chips: *cdna3, cycles: 16, intrinsics: '.*\.16x16x(8|16|32|64|128)\D.*'}

  cdna4-16-f64: {chips: cdna4, intrinsics: '.*\.16x16x4f64', cycles: 64}
  cdna4-4-f64: {chips: cdna4, intrinsics: '.*\.4x4x4f64', cycles: 32}
  cdna4-32-8-bit: {chips: cdna4, intrinsics: '.*\.32x32x64\.f8f6f4', width: 8, cycles: 64}
  cdna4-16-8-bit: {chips: cdna4, intrinsics: '.*\.16x16x128\.f8f6f4', width: 8, cycles: 32}

  rdna3: {chips: rdna3, intrinsics: '.*', cycles: 32}
  rdna3-4-bit: {chips: rdna3, intrinsics: '.*', width: 4, cycles: 16}
  rdna4: {chips: rdna4, intrinsics: '.*', cycles: 8}
  rdna4-16-bit: {chips: rdna4, intrinsics: '.*', width: 16, cycles: 16}
