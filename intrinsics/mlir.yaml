# What an MLIR op for an intrinsic must know, beyond its signature. See docs/yaml.md.
version: 1
mlir:
  # The ODS needs LLVM 19's immediate lists and named arguments. MLIR is an optional part of a tree,
  # so this names an intrinsic that arrived in the same release.
  since: llvm.tan

  # A second dialect with one of these names aborts mlir-opt, or its namespace hides another.
  taken_dialects: [
    acc, affine, amdgpu, amx, arith, arm_neon, arm_sme, arm_sve, async, bufferization, builtin, cf,
    complex, detail, dlti, emitc, func, gpu, impl, index, irdl, linalg, llvm, math, memref,
    ml_program, mlir, mpi, nvgpu, nvvm, omp, pdl, pdl_interp, ptr, quant, scf, shape, shard, smt,
    sparse_tensor, spirv, std, tensor, test, test_dyn, test_irdl_to_cpp, tosa, transform, ub,
    vector, wasmssa, x86vector, xegpu, xevm
  ]

  # What the templates of `--dialect rocdl` use where the tree has it: classes, and fields of its ops.
  upstream_names: [ROCDL_ConcreteNonMemIntrOp, ROCDL_ConcreteVector, baseArgs]
  named_scalar: ROCDL_Scalar

  unbound:
    call\.whole\.wave: its callee needs the amdgpu_gfx_whole_wave calling convention, which MLIR lacks
    set\.inactive\.chain\.arg: its caller needs the amdgpu_cs_chain calling convention, which MLIR lacks

  inreg:
    cs\.chain: 2

  # The loads that amdgpu.transpose_load and global_transpose_load may become, with the bits of an
  # element.
  transposing:
    (ds|global)\.(read|load)\.tr4\.b64: 4
    (ds|global)\.(read|load)\.tr6\.b96: 6
    ds\.(read|load)\.tr8\.b64|global\.load\.tr\.b64: 8
    ds\.(read|load)\.tr16\.b\d+|global\.load\.tr\.b128: 16

  # By the names of operands.yaml. ODS holds an attribute to the range of its `kind`. An immediate that
  # is not listed defaults to 0.
  immediates:
    attrChan: {kind: channel}
    bankMask: {kind: dpp-mask, default: 15}
    byteSel: {kind: byte}
    dmask: {kind: dmask, default: none}
    dstSelIndex: {kind: byte}
    laneSelect: {kind: dpp8-selectors}
    predicate: {default: none}
    rowMask: {kind: dpp-mask, default: 15}
    scaleSel: {kind: scale-select}
    size: {default: none}
    srcSelIndex: {kind: byte}
    strategy: {kind: reduction-strategy}

  # Ops that were released before their operands had names, and so keep arg0 or src0. A pattern
  # matches the intrinsic's name and then those of its parameters.
  numbered:
    - (.*\.load\.async\.lds|load\.async\.to\.lds|ptr\.s\.buffer\.load|wait\.asyncmark) .*
    - (av\..*|exclusive\.scan\..*|s\.prefetch\.inst) .*
    - (flat|global)\.load\.monitor\..* scope
