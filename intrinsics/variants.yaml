# Which chips select which matrix and tensor intrinsics, and as what. Operand lengths are derived.
# A chip that does not meet an intrinsic's TargetFeatures is left out.
# tests/matrix proves every line against llc, in both directions. See docs/variants.md.
version: 1
variants:
  cdna1:
    intrinsics: >-
      (?x) mfma\.( f32\.(32x32x[12]|16x16x[14]|4x4x1)f32 | f32\.(32x32x[48]|16x16x(4|16)|4x4x4)f16
      | f32\.(32x32x[24]|16x16x[28]|4x4x2)bf16 | i32\.(32x32x[48]|16x16x(4|16)|4x4x4)i8 )
    chips: [cdna1, cdna2]
    layout: cdna

  cdna2:
    intrinsics: >-
      (?x) mfma\.( f32\.(32x32x[48]|16x16x(4|16)|4x4x4)bf16\.1k | f64\.(16x16x4|4x4x4)f64 )
    chips: cdna2
    layout: cdna

  # CDNA 3 keeps these intrinsics, and renames their instructions.
  cdna3-one-block:
    intrinsics: >-
      (?x) mfma\.( f32\.(32x32x2|16x16x4)f32 | f32\.(32x32x8|16x16x16)(f16|bf16\.1k)
      | f64\.16x16x4f64 )
    chips: [cdna3, cdna4]
    instruction: v_mfma_{d}_{m}x{n}x{k}_{a}
    layout: cdna

  cdna3-many-blocks:
    intrinsics: >-
      (?x) mfma\.( f32\.(32x32|16x16|4x4)x(1f32|4f16|4bf16\.1k) | i32\.(32x32|16x16|4x4)x4i8
      | f64\.4x4x4f64 )
    chips: [cdna3, cdna4]
    instruction: v_mfma_{d}_{m}x{n}x{k}_{blocks}b_{a}
    layout: cdna

  cdna3:
    intrinsics: >-
      (?x) mfma\.i32\.(32x32x16|16x16x32)\.i8 | smfmac\.f32\.(32x32x16|16x16x32)\.b?f16
      | smfmac\.i32\.(32x32x32|16x16x64)\.i8
    chips: [cdna3, cdna4]
    layout: cdna

  # The generic target lacks these: its members disagree on what fp8 means.
  cdna3-fp8:
    intrinsics: >-
      (?x) (mfma\.f32\.(32x32x16|16x16x32) | smfmac\.f32\.(32x32x32|16x16x64)) (\.(fp8|bf8)){2}
    chips: [gfx940, gfx941, gfx942, cdna4]
    layout: cdna

  cdna3-xf32:
    intrinsics: 'mfma\.f32\.(32x32x4|16x16x8)\.xf32'
    chips: [gfx940, gfx941, gfx942]
    layout: cdna

  cdna4:
    intrinsics: >-
      (?x) mfma\.( f32\.(32x32x16|16x16x32)\.b?f16 | i32\.(32x32x32|16x16x64)\.i8
      | scale\.f32\.(32x32x64|16x16x128)\.f8f6f4 )
    chips: cdna4
    unscaled: v_mfma_{d}_{m}x{n}x{k}_{a}
    layout: cdna4

  cdna4-sparse:
    intrinsics: >-
      (?x) smfmac\.( f32\.(32x32x32|16x16x64)\.b?f16 | i32\.(32x32x64|16x16x128)\.i8
      | f32\.(32x32x64|16x16x128)(\.(fp8|bf8)){2} )
    chips: cdna4
    layout: cdna4-sparse

  rdna3:
    intrinsics: >-
      (?x) (?<untied>wmma\.( f32\.16x16x16\.b?f16 | i32\.16x16x16\.iu[48] ))
      | (?<untied>wmma\.( f16\.16x16x16\.f16 | bf16\.16x16x16\.bf16 )) (\.tied)?
    chips: [rdna3, rdna3.5]
    input_lanes: 16
    accumulator_bits: 32
    instruction: v_{untied}
    builtin: __builtin_amdgcn_{name}_w{wave}
    layout: rdna3

  rdna4:
    intrinsics: >-
      (?x) wmma\.( f32\.16x16x16(\.b?f16|(\.(fp8|bf8)){2}) | f16\.16x16x16\.f16
      | bf16\.16x16x16\.bf16 | i32\.16x16x16\.iu[48] | i32\.16x16x32\.iu4 )
    chips: [rdna4, rdna4m]
    immediates: {opsel: 0}
    builtin: __builtin_amdgcn_{name}_w{wave}_gfx12
    layout: rdna4

  rdna4-sparse:
    intrinsics: >-
      (?x) swmmac\.( f32\.16x16x32(\.b?f16|(\.(fp8|bf8)){2}) | f16\.16x16x32\.f16
      | bf16\.16x16x32\.bf16 | i32\.16x16x32\.iu[48] | i32\.16x16x64\.iu4 )
    chips: [rdna4, rdna4m]
    alternatives: &index-widths {index: [i8, i16, i32, i64]}
    builtin: __builtin_amdgcn_{name}_w{wave}
    layout: rdna4

  gfx125x:
    intrinsics: >-
      (?x) wmma\.( f32\.16x16x4\.f32 | (f32|f16)\.16x16x32\.f16 | (f32|bf16|bf16f32)\.16x16x32\.bf16
      | (f32|f16)\.16x16x(64|128)(\.(fp8|bf8)){2} | i32\.16x16x64\.iu8
      | (scale(16)?\.)?f32\.(16x16x128\.f8f6f4|32x16x128\.f4) )
    chips: gfx125x
    layout: gfx125x

  # That stepping has only the scaled form.
  gfx1250-strict:
    intrinsics: 'wmma\.f32\.16x16x128\.f8f6f4'
    chips: gfx1250-strict
    instruction: v_wmma_scale_f32_16x16x128_f8f6f4
    layout: gfx125x

  gfx125x-sparse:
    intrinsics: >-
      (?x) swmmac\.( (f32|f16)\.16x16x64\.f16 | (f32|bf16|bf16f32)\.16x16x64\.bf16
      | (f32|f16)\.16x16x128(\.(fp8|bf8)){2} | i32\.16x16x128\.iu8 )
    chips: &gfx125x-sparse [gfx1250, gfx1250-strict, gfx1251]
    alternatives: *index-widths
    layout: gfx125x

  # From LLVM 23 on, an index of 64 bits may come as two registers.
  gfx125x-sparse-pair:
    intrinsics: 'swmmac\.((f32|f16)\.16x16x128(\.(fp8|bf8)){2}|i32\.16x16x128\.iu8)'
    chips: *gfx125x-sparse
    since: wmma.f64.16x16x4.f64
    alternatives: {index: [i8, i16, i32, i64, <2 x i32>]}
    layout: gfx125x

  gfx1251:
    intrinsics: 'wmma\.f64\.16x16x4\.f64'
    chips: gfx1251
    layout: gfx125x

  tensor:
    intrinsics: '(?<operation>tensor\.(load\.to|store\.from)\.lds)(\.d2)?'
    chips: gfx125x
    instruction: '{operation}'
