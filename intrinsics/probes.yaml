# What `probe` and `check --verify` need to make a well-formed call, and to read the answer. See
# docs/yaml.md.
version: 1
probes:
  # Mesa's ABI has both kernels with HSA's dispatch packet and graphics shaders.
  triple: amdgcn-mesa-mesa3d

  # A failure with any other message says nothing about the chip.
  refusals:
    - "Cannot select: "
    - "not supported on (subtarget|this GPU)"
    - "Do not know how to (promote|expand|split|widen|scalarize|soften|soft promote) "
    - "doesn't have a target-specific version"
    # It selected an instruction with no encoding for the chip, and crashes on asking for its size.
    - "Running pass 'Branch relaxation pass'"
    - "predicate\\(s\\) are not met"
    - "requires (the )?target feature"

  verify:
    # What follows the architecture in a triple. IR that names none is tried with each of these.
    systems: [-mesa-mesa3d, -amd-amdhsa, -amd-amdpal]
    # That of ops and builtins.
    compute_system: -amd-amdhsa
    # From an op in a gpu.module to the LLVM dialect. The first is taken that mlir-opt knows.
    lowerings:
      - gpu.module(amdgpu-emulate-atomics{arch=$chip},convert-amdgpu-to-rocdl{arch=$chip},
        convert-gpu-to-rocdl{arch=$chip},reconcile-unrealized-casts)
      - gpu.module(amdgpu-emulate-atomics{chipset=$chip},convert-amdgpu-to-rocdl{chipset=$chip},
        convert-gpu-to-rocdl{chipset=$chip},reconcile-unrealized-casts)
    # The same for a ROCDL op and no chip.
    plain_lowering: convert-to-llvm,reconcile-unrealized-casts
    # Messages about what stands around a use, or about a step of the user's pipeline that we lack.
    wrapper_errors:
      - "unregistered dialect|[Dd]ialect .* not found|dialect .* (does not allow|provides no)"
      - "expects parent op|must be the last operation|block with no terminator|undefined symbol alias"
      - "failed to legalize|memory space .* failed|unrealized_conversion_cast|LLVMTranslationDialectInterface"
      - "custom op .* is unknown|unknown type mnemonic|undeclared SSA value|unregistered operation"
      - "any_value|<stdin>:|directional label|invalid forward reference"
    # Those that ask for a constant, which count only where no operand may fold to one.
    constant_errors:
      - "immarg|non-immediate|(a|be|integer) constant\\b|constant expression|string literal"
    # Those of llvm-mc that hold whatever the operands are.
    mnemonic_errors:
      - "^invalid instruction|^instruction not supported|variant of this instruction"
    # Those of MLIR's parser. Only these count for a lone op of another dialect than rocdl and amdgpu.
    syntax_errors:
      - "^custom op |^expected "

  # A verdict carries to the types between those that were probed, so the lists give the least and
  # the most lanes of each width, an odd number of them, and each kind of element.
  calls:
    'if|else|loop|unreachable':
      skip: "the back end writes it itself, tied to a branch"
    'cs\.chain|call\.whole\.wave|set\.inactive\.chain\.arg':
      skip: "it belongs to a calling convention of its own"

    # Lane masks and cross-lane moves.
    'ballot|inverse\.ballot|if\.break|end\.cf|s\.sendmsg\.rtn': {overloads: [i32, i64]}
    icmp:
      overloads: [i32 i32, i64 i32, i32 i64, i64 i64, i32 i16, i64 i16, i32 i1, i64 i1]
      operands: {2: 32}
    fcmp: {overloads: [i32 f32, i64 f32, i32 f64, i64 f64, i32 f16, i64 f16], operands: {2: 1}}
    'mov\.dpp|wave\.shuffle': {overloads: i32}
    'mov\.dpp8|update\.dpp|permlane(x?16|64|\.(bcast|down|up|xor))|(read(first)?|write)lane':
      overloads: [i32, v7f32, v8i32, i64, v4f64, i16, f16, v4bf16, v8i16, p0]
    'set\.inactive|(strict\.)?w[qw]m|softwqm':
      overloads: [i32, v2f32, i64, f64, v2i16, v2f16, v4bf16, v4f16]
    'wave\.reduce\.[^f].*': {overloads: [i32, i64, i16]}
    'mov\.dpp': {operands: {1: 1, 2: 15, 3: 15}}
    'update\.dpp': {operands: {2: 1, 3: 15, 4: 15}}
    # These fold away when the operand is uniform, as a kernel's are.
    'permlane64|read(first)?lane|wave\.(shuffle|reduce\..*)': {convention: ccc}
    'wave\.reduce\.f(add|sub|min|max)': {overloads: [f32, f64]}

    # Arithmetic.
    'cos|sin|exp2|log|fmed3|fmad\.ftz': {overloads: [f32, f16]}
    'fract|frexp\.mant|rcp|rsq|sqrt|div\.fixup|class': {overloads: [f32, f16, f64]}
    'frexp\.exp': {overloads: [i32 f32, i32 f64, i16 f16]}
    tanh: {overloads: [f32, f16, bf16]}
    'log\.clamp': {overloads: f32}
    'div\.scale': {overloads: [f32, f64]}
    'trig\.preop': {overloads: f64}
    bitop3: {overloads: [i32, i16], operands: {3: 150}}

    # Memory.
    '(raw|struct)\..*buffer\.(load|store)':
      overloads: [i32, f32, v3f32, v4i32, i64, v2f64, i16, f16, v4bf16, v8f16, i8]
    '.*\.tbuffer\..*': {overloads: [f32, i32, v3f32, v4i32, f16, v3f16, v4f16]}
    '.*buffer\.(load|store)\.format': {overloads: [f32, v3f32, v4f32, f16, v3f16, v4f16]}
    '(ptr\.)?s\.buffer\.load': {overloads: [i32, f32, v3i32, v4f32, i16, i8, v8f32, v16i32]}
    '.*buffer\.atomic\.(add|sub|swap|cmpswap|[su]m(in|ax)|and|x?or|inc|dec)': {overloads: [i32, i64]}
    '.*buffer\.atomic\.fadd': {overloads: [f32, f64, v2f16, v2bf16]}
    '.*buffer\.atomic\.f(min|max)': {overloads: [f32, f64]}
    '.*buffer\.atomic\.(cond\.sub|sub\.clamp)\.u32': {overloads: i32}
    '.*\.load(\.async)?\.lds|load(\.async)?\.to\.lds': {operands: {2: 4}}
    'load(\.async)?\.to\.lds': {overloads: [p1, p7]}
    'av\.(load|store)\.b128': {overloads: [p1, p0]}
    '(cluster\.load|.*\.load\.monitor)\.b32': {overloads: i32}
    '(cluster\.load|.*\.load\.monitor)\.b64': {overloads: v2i32}
    '(cluster\.load|.*\.load\.monitor)\.b128': {overloads: v4i32}
    'cooperative\.atomic\..*': {overloads: [p1, p0]}
    'global\.load\.tr\.b64': {overloads: [v2i32, i32]}
    'global\.load\.tr\.b128': {overloads: [v8i16, v4i16, v8f16, v4f16, v8bf16, v4bf16]}
    '.*\.tr[48]\.b64': {overloads: v2i32}
    '.*\.tr6\.b96': {overloads: v3i32}
    'ds\.load\.tr16\.b128': {overloads: [v8i16, v8f16, v8bf16]}
    'ds\.read\.tr16\.b64': {overloads: [v4i16, v4f16, v4bf16]}
    'ds\.(append|consume)': {overloads: p3}
    'ds\.(add|sub)\.gs\.reg\.rtn': {overloads: [i32, i64]}
    # From gfx10 on, bits 24 to 27 of the index count dwords; before, they must be 0.
    'ds\.ordered\.(add|swap)':
      operands: [{5: 0, 6: 1, 7: 1}, {5: 16777216, 6: 1, 7: 1}]
    's\.prefetch\.(data|inst)': {overloads: [p4, p1, p0]}
    'addrspacecast\.nonnull': {overloads: p0 p3}
    'make\.buffer\.rsrc': {overloads: [p8 p1, p8 p0, p8 p1 i64, p8 p0 i64]}
    'image\.bvh\.intersect\.ray': {overloads: [i32 v3f32, i64 v3f32, i32 v3f16, i64 v3f16]}

    # Images. The coordinates are f32 or i32.
    'image\.(?!bvh).*':
      types: {result: v4f32, vdata: v4f32, rsrc: v8i32, sampler: v4i32}
      values: {dmask: 1}
    'image\.(load|store|getresinfo)\..*':
      also: [{others: i16}, {result: f32, vdata: f32}, {result: v3f32, vdata: v3f32},
             {result: f16, vdata: f16}, {result: v4f16, vdata: v4f16}]
    # A store's mask must count the lanes of its data.
    'image\.store\..*': {operands: [{1: 15}, {1: 7}, {1: 1}]}
    # Offsets and clamps make hundreds more, which keep one choice of types.
    'image\.(sample|gather4)(\.c)?(\.(l|lz|b|d|cd))?\.(1d|2d|3d|cube)':
      also: [{others: f16}, {dsdh: f16}]
    'image\.sample(\.(l|lz|d))?\.(1d|2d|3d|cube|1darray|2darray)':
      also: [{others: f16}, {dsdh: f16}, {result: f32}, {result: v3f32}, {result: v4f16}]
    'image\.atomic\.(add|sub|swap|cmpswap|[su]m(in|ax)|and|x?or|inc|dec)\.[12]d':
      also: [{others: i16}, {result: i64}, {result: i64, others: i16}]
    'image\.atomic\..*': {types: {result: i32, rsrc: v8i32}}
    'image\.atomic\.(.*\.flt|fm(in|ax))\..*': {types: {result: f32, rsrc: v8i32}}
    'image\.atomic\.pk\.add\.f16\..*': {types: {result: v2f16, rsrc: v8i32}}
    'image\.atomic\.pk\.add\.bf16\..*': {types: {result: v2bf16, rsrc: v8i32}}

    # Control.
    's\.barrier\.(signal|signal\.isfirst|wait)': {operands: {0: -1}}
    's\.sendmsg(halt)?': {operands: {0: 1}}
    's\.sendmsg\.rtn': {operands: {0: 128}}
    's\.getreg': {operands: {0: 1}}
    's\.setreg': {operands: {0: 1, 1: 0}} # llc cannot take a divergent value here.

    # Graphics.
    'exp(\.row|\.compr)?|interp\..*|lds\.(param|direct)\.load|kill|wqm\.demote|ps\.live|live\.mask':
      convention: amdgpu_ps
    'implicit\.buffer\.ptr|init\.(exec.*|whole\.wave)|pops\..*': {convention: amdgpu_ps}
    'exp(\.row)?': {overloads: f32, operands: {1: 15}}
    'exp\.compr': {overloads: [v2f16, v2i16], operands: {1: 15}}
    'lds\.direct\.load': {overloads: f32}
