# What two LLVMs cannot tell about a change between them. No entry names a version: each part
# applies only where the two show its change. See docs/yaml.md.
version: 1
migrations:
  mfma-shape:
    subjects: 'amdgpu\.mfma'
    shape-from: 'llvm\.amdgcn\.mfma\..*'

  # Until amdgpu.wmma stated its shape, it reached only the instructions of RDNA 3 and 4.
  wmma-shape:
    subjects: 'amdgpu\.wmma'
    shape-from: 'llvm\.amdgcn\.wmma\.\w+\.16x16x(16\..*|32\.iu4)'
    integer-only: [unsignedA, unsignedB, clamp]

  # A buffer's size in bytes.
  buffer-size:
    subjects: 'llvm\.amdgcn\.make\.buffer\.rsrc|amdgpu\.fat_raw_buffer_cast'
    widened: {numRecords: unsigned, validBytes: unsigned}

  tensor-two-groups:
    subjects: '(?<general>llvm\.amdgcn\.tensor\.(load\.to|store\.from)\.lds)\.d2'
    replacement: '{general}'

  tensor-unused-groups:
    subjects: 'llvm\.amdgcn\.tensor\.(load\.to|store\.from)\.lds(\.d2)?'
    added: {dgroup2: 0, dgroup3: 0, dgroup4: 0}

  wmma-negation:
    subjects: 'llvm\.amdgcn\.wmma\.\w+\.16x16x(4\.f32|32\.b?f16)'
    dropped: {signA: 0, signB: 0}

  wmma-clamp:
    subjects: 'llvm\.amdgcn\.(wmma\.i32\.16x16x64|swmmac\.i32\.16x16x128)\.iu8'
    added: {clamp: 0}

  wrapping-atomics:
    subjects: 'llvm\.amdgcn\.atomic\.(inc|dec)'
    advice: use atomicrmw uinc_wrap or udec_wrap

  conditional-atomics:
    subjects: 'llvm\.amdgcn\.(atomic\.cond\.sub\.u32|global\.atomic\.csub)'
    advice: use atomicrmw usub_cond or usub_sat

  float-atomics:
    subjects: 'llvm\.amdgcn\.(ds|(flat|global)\.atomic)\.f(add|min|max)(\.v2bf16)?'
    advice: use atomicrmw fadd, fmin or fmax

  legacy-buffers:
    subjects: 'llvm\.amdgcn\.t?buffer\.(load|store|atomic)(\..*)?'
    advice: use the raw or struct form, which takes its flags as one cache policy

  launch-sizes:
    subjects: 'rocdl\.(grid|workgroup)\.dim\.[xyz]'
    advice: use gpu.grid_dim or gpu.block_dim, or call __ockl_get_num_groups or __ockl_get_local_size

  vector-splat:
    subjects: 'vector\.splat'
    replacement: vector.broadcast
    renamed: {input: source}
    element-of: {source: aggregate}

  vector-extractelement:
    subjects: 'vector\.extractelement'
    replacement: vector.extract
    renamed: {vector: source}
    written: {static_position: '[{position}]'}
    typed: {position: index}
    element-of: {result: vector}

  vector-insertelement:
    subjects: 'vector\.insertelement'
    replacement: vector.insert
    renamed: {source: valueToStore}
    written: {static_position: '[{position}]'}
    typed: {position: index}
    element-of: {valueToStore: result}

  emitc-arguments:
    subjects: 'emitc\.call_opaque'
    renamed: {operands: arg_operands}

  x86-dialect:
    subjects: '(?<before>(transform\.apply_patterns\.)?)x86vector\.(?<after>.*)'
    replacement: '{before}x86.{after}'

  amx-dialect:
    subjects: 'amx\..*'
    advice: write x86.amx for amx, in its types too

  linalg-elementwise:
    subjects: 'linalg\.(abs|add|ceil|div(_unsigned)?|erf|exp|floor|log|max|min|mul|negf|powf|reciprocal|round|r?sqrt|select|square|sub|tanh)'
    advice: use linalg.elementwise, with the operation as its kind

  # The words of constraints, and the types that each is about.
  zero-bit-integers:
    subjects: &ops '[a-z_0-9]+\..*'
    phrases: [non-zero-bitwidth]
    concerns: '(.*[<x])?[su]?i0([,>].*)?'

  flat-vectors:
    subjects: *ops
    phrases: [of ranks 1]
    concerns: '.*vector<([a-z]|[^x]*x[0-9\[]).*'

  unranked-tensors:
    subjects: *ops
    phrases: [unranked, ranked]
    concerns: 'tensor<\*.*'

  small-floats:
    subjects: *ops
    phrases: [Float8E4M3, Float8E5M2, BFloat16]
    concerns: '.*(f8E|bf16).*'

  spirv-types:
    subjects: 'spirv\..*'
    phrases: [Cooperative Matrix, cooperative matrix, sampler, matrix, array, struct]
    concerns: '!spirv\..*'

  tensors-or-memrefs:
    subjects: *ops
    phrases: [or MemRef]
    concerns: 'memref<.*'

  tokens:
    subjects: *ops
    phrases: [non-token]
    concerns: '(.*[<x])?token([,>].*)?'

  strided-memrefs:
    subjects: *ops
    phrases: [strided]
    concerns: 'memref<.*(affine_map|#).*'

  micro-scaling:
    subjects: 'tosa\..*'
    phrases: [micro-scaling format scale, micro-scaling format]
    concerns: '(?!.*x(f[468]E|!tosa\.mx)).*'

  tosa-wording:
    subjects: 'tosa\..*'
    phrases: [tosa-conformant, number]
