# What LLVM does not say of the variants that its back end selects: layouts, the names of builtins,
# and operands that its C++ restricts or widens. The last entry that fits decides.
# tests/matrix proves every variant against llc, in both directions. See docs/variants.md.
version: 1
variants:
  # The back end widens or cuts a sparsity index before its patterns see it.
  sparse:
    intrinsics: 'swmmac\..*'
    generations: all
    alternatives: &index-widths {index: [i8, i16, i32, i64]}
    builtin: none

  cdna:
    intrinsics: '(mfma|smfmac)\..*'
    generations: [cdna1, cdna2, cdna3, cdna4]
    layout: cdna

  cdna4:
    intrinsics: >-
      (?x) mfma\.( f32\.(32x32x16|16x16x32)\.b?f16 | i32\.(32x32x32|16x16x64)\.i8
      | scale\.f32\.(32x32x64|16x16x128)\.f8f6f4 )
    generations: cdna4
    layout: cdna4

  cdna4-sparse:
    intrinsics: >-
      (?x) smfmac\.( f32\.(32x32x32|16x16x64)\.b?f16 | i32\.(32x32x64|16x16x128)\.i8
      | f32\.(32x32x64|16x16x128)(\.(fp8|bf8)){2} )
    generations: cdna4
    layout: cdna4-sparse

  rdna3:
    intrinsics: 'wmma\..*'
    generations: [rdna3, rdna3.5]
    input_lanes: 16
    accumulator_bits: 32
    builtin: __builtin_amdgcn_{name}_w{wave}
    layout: rdna3

  rdna4:
    intrinsics: 'wmma\..*'
    generations: [rdna4, rdna4m]
    builtin: __builtin_amdgcn_{name}_w{wave}_gfx12
    layout: rdna4

  rdna4-sparse:
    intrinsics: 'swmmac\..*'
    generations: [rdna4, rdna4m]
    alternatives: *index-widths
    builtin: __builtin_amdgcn_{name}_w{wave}
    layout: rdna4

  # Some releases let these chips select RDNA 4's instructions too, whose layouts there are unknown.
  gfx125x:
    intrinsics: 'wmma\.(?!.*\.(16x16x16\.|16x16x32\.iu4)).*'
    generations: gfx125x
    layout: gfx125x

  gfx125x-sparse:
    intrinsics: 'swmmac\.(?!.*\.(16x16x32\.|16x16x64\.iu4)).*'
    generations: gfx125x
    alternatives: *index-widths
    layout: gfx125x

  # From LLVM 23 on, an index of 64 bits may come as two registers.
  gfx125x-sparse-pair:
    intrinsics: 'swmmac\.((f32|f16)\.16x16x128(\.(fp8|bf8)){2}|i32\.16x16x128\.iu8)'
    generations: gfx125x
    since: wmma.f64.16x16x4.f64
    alternatives: {index: [i8, i16, i32, i64, <2 x i32>]}
    layout: gfx125x

  # Only trunk has this stepping, and an install has no back end to say so.
  gfx1250-strict:
    intrinsics: 'wmma\.f32\.16x16x128\.f8f6f4'
    chips: gfx1250-strict
    instruction: v_wmma_scale_f32_16x16x128_f8f6f4
    layout: gfx125x

  # C++ selects these, so they have no pattern.
  tensor:
    intrinsics: '(?<operation>tensor\.(load\.to|store\.from)\.lds)(\.d2)?'
    chips: gfx125x
    instruction: '{operation}'
