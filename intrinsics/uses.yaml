# What `check` must know about users' sources, and no .td file says. See docs/uses.md.
# Intrinsics are written without llvm.amdgcn., and patterns match whole names.
version: 1
uses:
  # An LLVM that has one of these refuses bundles on an llvm.assume whose condition is not `true`.
  strict_assume: [cluster.id.x]
  # Variables and metadata that the back end names like intrinsics.
  reserved:
    - (module|kernel|sw|dynlds|abi)(\..*)?
    - lds\.(offset|kernel).*
    - .*\.dynlds.*

  # Target features that add no instruction. Code that turns on any other is not judged for the chip.
  mode_features: [wavefrontsize32, wavefrontsize64, xnack, sramecc, real-true16, cumode]

  chip_macros: ['__{chip}__', '__GFX{major}__']
  # Those of chips that we do not know. Projects make up others, such as __gfx94__, for groups.
  any_chip_macro: '__GFX\d+__|__gfx\d{4}(\D\w*)?__'
  # The preprocessor of a device compilation. What was measured is laid over these: from LLVM 22 on,
  # the wave macros are gone.
  macros:
    defined: [__AMDGCN__, __AMDGPU__, __AMD__, __clang__]
    hip: [__HIP__, __HIPCC__, __HIP_DEVICE_COMPILE__, __HIP_PLATFORM_AMD__]
    undefined: [__CUDA_ARCH__, __NVCC__, __NVPTX__, __SPIRV__, __R600__]
    wave: [__AMDGCN_WAVEFRONT_SIZE, __AMDGCN_WAVEFRONT_SIZE__]

  # Ops that choose a matrix intrinsic by their shape and types when they are lowered.
  matrix_ops:
    amdgpu.mfma: mfma
    amdgpu.scaled_mfma: mfma
    amdgpu.sparse_mfma: smfmac
    amdgpu.wmma: wmma
    amdgpu.scaled_wmma: wmma
  matrix_operands: [sourceA, sourceB, destC]
  # What each MLIR element type may be in a matrix.
  matrix_elements:
    f64: f64
    f32: [f32, xf32]
    f16: f16
    bf16: bf16
    i32: i32
    i8: i8
    si8: i8
    ui8: [u8, i8]
    i4: i4
    si4: i4
    ui4: u4
    f8E4M3FN: fp8
    f8E5M2: bf8
    f8E4M3FNUZ: fp8
    f8E5M2FNUZ: bf8
    f6E2M3FN: fp6
    f6E3M2FN: bf6
    f4E2M1FN: fp4
