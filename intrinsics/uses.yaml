# What `check` must know about users' sources, and no .td file says. See docs/yaml.md.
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
    - feature\.predicate\.ids

  # Target features that add no instruction. Code that turns on any other is not judged for the chip.
  mode_features: [wavefrontsize32, wavefrontsize64, xnack, sramecc, real-true16, cumode]

  # What -mcpu takes beside the names of chips.
  no_chip_words: [generic, generic-hsa, native, help]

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

  # What a dialect's Python module has beside its ops, enums, attributes and types.
  python_names: [.*Adaptor, builtins, IntEnum, IntFlag, auto, register_attribute_builder, ir]

  # Builtins that different chips have for one job, without __builtin_amdgcn_. The matrix ones are
  # compared by their shapes instead.
  same_jobs:
    - ds_(read|load)_tr.*
    - global_load_tr.*
    - (.*_)?load_(async_)?(to_)?lds.*
    - ballot_w\d+
    - inverse_ballot_w\d+
    - s?u?dot4
    - s?u?dot8
    - permlane(x16|16_swap|32_swap|64)
    - s_memtime|s_memrealtime|s_sendmsg_rtnl
    - cvt_scale(f32)?_pk\d*_(f32|b?f16)_.*
    - cvt_scalef32_pk\d*_[bf][fp][468]_.*

  # What `check --parse` tells libclang.
  parse:
    options: [-nogpulib, -w, -ferror-limit=0]
    hip: [--cuda-device-only, '--offload-arch={chip}']
    bare_hip: [-nogpuinc, -D__device__=__attribute__((device)), -D__global__=__attribute__((global)),
               -D__host__=__attribute__((host)), -D__shared__=__attribute__((shared))]
    plain: [--target=amdgcn-amd-amdhsa, '-mcpu={chip}']
    # Its errors that blame the call in which they lie, and not a missing header or macro.
    call_errors:
      - (cannot initialize a parameter|passing|incompatible .* passing) .*
      - too (few|many) .*arguments to function call.*
      - (?!use of undeclared|call to undeclared|implicit declaration|use of unknown|reference to).*'__builtin_amdgcn_\w+'.*
      - (argument (value|should|must|to)|invalid size value|dmask|memory order argument|expression is not a).*

  # Intrinsics of which LLVM's C++ asks more than our facts say. A call that no fact refuses is not
  # counted as judged.
  unmodelled:
    - (dispatch|queue|implicit\.buffer)\.ptr           # The triple's operating system.
    - ds\.ordered\..*|iglp\.opt                        # Their immediates.
    - (raw|struct)(\.ptr)?\.buffer\.atomic\.fadd       # Whether the result is used.
    - if|else|loop|if\.break|end\.cf                   # The control flow around them.

  # What the ops need that MLIR's C++ lowers. The first rule is taken whose `ops` match the name. A chip
  # that runs none of the `intrinsics` cannot run any form of the op.
  chip_ops:
    - {ops: 'amdgpu\.ext_packed_fp8', intrinsics: 'cvt(\.pk)?\.f32\.[bf][fp]8', own_fp8: true}
    - {ops: 'amdgpu\.packed_(trunc_2xfp8|stoch_round_fp8)', intrinsics: 'cvt\.(pk|sr)\.[bf][fp]8\.f32',
       own_fp8: true}
    - {ops: 'amdgpu\.(scaled_ext_packed|packed_scaled_trunc)', intrinsics: 'cvt\.scalef32\.pk\..*'}
    - {ops: 'amdgpu\.scaled_ext_packed_matrix', intrinsics: 'cvt\.scale\.pk.*'}
    - {ops: 'amdgpu\.dpp', intrinsics: 'update\.dpp', keywords: dpp-control}
    - {ops: 'amdgpu\.permlane_swap', intrinsics: 'permlane\d+\.swap'}
    - {ops: 'amdgpu\.permlane_var', intrinsics: 'permlanex?16\.var'}
    - {ops: 'amdgpu\.gather_to_lds', intrinsics: 'load(\.async)?\.to\.lds'}
    - {ops: 'amdgpu\.transpose_load', intrinsics: 'ds\.(read|load)\.tr.*'}
    - {ops: 'amdgpu\.global_transpose_load', intrinsics: 'global\.load\.tr.*'}
    - {ops: 'amdgpu\.global_load_async_to_lds', intrinsics: 'global\.load\.async\.to\.lds\..*'}
    - {ops: 'amdgpu\.global_prefetch', intrinsics: 'global\.prefetch'}
    - {ops: 'amdgpu\.(tensor_.*|make_(gather_)?dma_.*)', intrinsics: 'tensor\..*'}
    - {ops: 'amdgpu\.ds_(async_)?barrier_(arrive|init|poll_state)', intrinsics: 'ds\.atomic\..*barrier.*'}
    - {ops: 'amdgpu\.raw_buffer_atomic_fadd', intrinsics: 'raw\.ptr\.buffer\.atomic\.fadd'}
    - {ops: 'amdgpu\.raw_buffer_atomic_fmax', intrinsics: 'raw\.ptr\.buffer\.atomic\.fmax'}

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
