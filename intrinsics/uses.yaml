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

  # The other ops that only some chips can run. The first rule is taken whose `ops` match the name and
  # whose `when` is found in the op's text. `chips` have the instructions. On the `unsure` ones among
  # them it depends on the release or on the types, and the op is not judged.
  chip_ops:
    - {ops: &fp8 'amdgpu\.(ext_packed_fp8|packed_(trunc_2xfp8|stoch_round_fp8))',
       when: f8E(4M3|5M2)FNUZ, form: with FNUZ types, chips: cdna3}
    - {ops: *fp8, when: 'f8E(4M3FN|5M2)\b', form: with OCP types,
       chips: [cdna4, rdna4m, gfx12+], unsure: rdna4m}
    - {ops: 'amdgpu\.(scaled_ext_packed|packed_scaled_trunc)', chips: cdna4}
    - {ops: 'amdgpu\.scaled_ext_packed_matrix', chips: &gfx1250 [gfx125x, gfx13+], unsure: gfx13+}
    - {ops: 'amdgpu\.dpp', when: 'row_bcast|wave_(sh|ro)[lr]', form: with this permutation,
       chips: gfx8..gfx9}
    - {ops: 'amdgpu\.dpp', chips: gfx8+}
    - {ops: 'amdgpu\.permlane_swap', when: '(%\S+|row_length =) 32\b', form: with rows of 32,
       chips: cdna4}
    - {ops: 'amdgpu\.permlane_swap', chips: [cdna4, gfx125x, gfx13+]}
    - {ops: 'amdgpu\.permlane_var', chips: gfx12+}
    - {ops: 'amdgpu\.gather_to_lds', when: '(:|transferType =) vector<([34]x[if]32|[68]x(b?f|i)16|1[26]x(i8|f8\w+))>',
       form: with more than 4 bytes, chips: cdna4}
    - {ops: 'amdgpu\.gather_to_lds', chips: gfx9..gfx10}
    - {ops: 'amdgpu\.transpose_load', when: '-> vector<4x(b?f|i)16>', form: with four halves,
       chips: cdna4}
    - {ops: 'amdgpu\.transpose_load', when: '-> vector<8x(b?f|i)16>', form: with eight halves,
       chips: *gfx1250}
    - {ops: 'amdgpu\.transpose_load', chips: [cdna4, gfx125x, gfx13+], unsure: gfx12+}
    - {ops: 'amdgpu\.global_transpose_load', chips: gfx12+, unsure: gfx13+}
    - {ops: 'amdgpu\.ds_barrier_state_.*'}
    - {ops: 'amdgpu\.(global_(load_async_to_lds|prefetch)|tensor_.*|make_(gather_)?dma_.*|ds_.*barrier.*)',
       chips: *gfx1250, unsure: gfx13+}
    - {ops: 'amdgpu\.raw_buffer_atomic_fadd', when: ': \(?f32\b', form: with f32,
       chips: [cdna1, cdna2, cdna3, cdna4, gfx11+], unsure: cdna1}
    - {ops: 'amdgpu\.raw_buffer_atomic_fmax', when: ': \(?f32\b', form: with f32,
       chips: [gfx6..gfx7, gfx10+], unsure: gfx6..gfx7}
    - {ops: 'amdgpu\.(dot|sparse_wmma|raw_buffer_atomic_f.*)', unsure: gfx6+}
    - {ops: 'amdgpu\.(raw_buffer_.*|fat_raw_buffer_cast)', unsure: gfx6..gfx8}
    - {ops: 'amdgpu\.(lds_barrier|memory_counter_wait|sched_barrier|swizzle_bitmode)'}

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
