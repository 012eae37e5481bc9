# What an MLIR op for an intrinsic must know, beyond its signature. See docs/mlir.md.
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

  unbound:
    call\.whole\.wave: its callee needs the amdgpu_gfx_whole_wave calling convention, which MLIR lacks
    set\.inactive\.chain\.arg: its caller needs the amdgpu_cs_chain calling convention, which MLIR lacks

  inreg:
    cs\.chain: 2

  # By the names below. An immediate that is not listed takes any value, and defaults to 0.
  immediates:
    attrChan: {most: 3}
    bankMask: {most: 15, default: 15}
    byteSel: {most: 3}
    dmask: {most: 15, default: none}
    dstSelIndex: {most: 3}
    laneSelect: {most: 0xffffff}
    predicate: {default: none}
    rowMask: {most: 15, default: 15}
    scaleSel: {most: 15}
    size: {default: none}
    srcSelIndex: {most: 3}
    strategy: {most: 2}

  # For intrinsics outside the families. The first rule that fits the signature is taken; "!" marks
  # an immediate. In a list, a part with a pattern counts only where the name holds that pattern.
  parameters:
    # Images and buffers
    image\.bvh\.intersect\.ray: nodePtr rayExtent rayOrigin rayDir rayInvDir rsrc
    image\.bvh(\.dual|8)\.intersect\.ray: nodePtr rayExtent instanceMask rayOrigin rayDir offsets rsrc
    image\.getresinfo\..*: dmask! mip rsrc texFailCtrl! cachePolicy!
    image\..*:
      - store|atomic: vdata
      - cmpswap: cmp
      - ^image\.(?!atomic): dmask!
      - \.o\.: offset
      - \.b\.: bias
      - \.c\.: zcompare
      - \.c?d\..*1d: dsdh dsdv
      - \.c?d\..*(2d|cube): dsdh dtdh dsdv dtdv
      - \.c?d\..*3d: dsdh dtdh drdh dsdv dtdv drdv
      - s
      - 2d|3d|cube: t
      - 3d: r
      - cube: face
      - array: slice
      - dmsaa|arraymsaa: fragId
      - \.mip\.: mip
      - \.l\.: lod
      - \.cl\.: clamp
      - rsrc
      - sample|gather4|getlod: sampler unorm!
      - texFailCtrl! cachePolicy!
    (raw|struct)(\.ptr)?\.buffer\.load\.lds:
      - rsrc ldsPtr size!
      - struct: vindex
      - voffset soffset offset! aux!
    (raw|struct)(\.ptr)?(\.atomic)?\.t?buffer\..*:
      - buffer\.(store|atomic): vdata
      - cmpswap: cmp
      - rsrc
      - struct: vindex
      - offset soffset
      - tbuffer: format!
      - aux!
    make\.buffer\.rsrc: base stride numRecords flags
    s\.buffer\.load: rsrc offset aux!
    s\.buffer\.prefetch\.data: rsrc offset! length

    # Other memory
    (global\.load|load\.to)\.lds: globalPtr ldsPtr size! offset! aux!
    global\.(load\.async\.to|store\.async\.from)\.lds\..*: globalPtr ldsPtr offset! aux!
    cluster\.load\.async\.to\.lds\..*: globalPtr ldsPtr offset! aux! mask
    cluster\.load\..*: ptr cachePolicy! mask
    (flat|global)\.(prefetch|load\.monitor\..*): ptr cachePolicy!
    s\.prefetch\.data: ptr length
    cooperative\.atomic\..*: [ptr, store: data, ordering! scope]
    (flat|global|ds)\.atomic\..*: ptr data
    (ds|global)\.(load|read)\.tr.*|ds\.atomic\..*|is\.(private|shared)|addrspacecast\.nonnull: ptr
    ds\.(append|consume): ptr isVolatile!
    ds\.ordered\..*: ptr data ordering! scope! isVolatile! index! waveRelease! waveDone!
    ds\.bvh\.stack\..*: address data0 data1 offset!
    ds\.(add|sub)\.gs\.reg\.rtn: data offset!
    ds\.gws\..*: [init|barrier|\.br: data, resourceId]

    # Across lanes
    ballot|kill|wqm\.(demote|vote): condition
    inverse\.ballot|s\.(quadmask|wqm): mask
    '[fi]cmp': lhs rhs predicate!
    mbcnt\.(hi|lo): mask base
    readlane|wave\.shuffle: src lane
    writelane: src lane old
    set\.inactive: src inactive
    wave\.reduce\..*: src strategy!
    ds\.b?permute(\..*)?: index src
    ds\.swizzle: src offset!
    (mov|update)\.dpp: [update: old, src dppCtrl! rowMask! bankMask! boundCtrl!]
    mov\.dpp8: src laneSelect!
    permlanex?16: old src0 src1 src2 fi! boundCtrl!
    permlanex?16\.var: old src0 src1 fi! boundCtrl!
    permlane(16|32)\.swap: old src fi! boundCtrl!

    # Conversions
    cvt\.f(16|32)\.[bf][fp]8.*: src byteSel!
    cvt\.pk\.f32\.[bf][fp]8: src wordSel!
    cvt\.pk\.[bf][fp]8\.f32.*: src0 src1 old wordSel!
    cvt\.sr\.[bf][fp]8\..*: src seed old byteSel!
    cvt\.sr\.b?f16\.f32: old src seed dstLoHiSel!
    cvt\.sr\.pk\..*: src0 src1 seed
    cvt\.scale\.pk.*: src scale scaleSel!
    cvt\.scalef32\.f16\..*: old src scale srcSelIndex! dstLoHiSel!
    cvt\.scalef32\.(f32\..*|pk\.\w+\.fp4): src scale srcSelIndex!
    cvt\.scalef32\.pk\.\w+\.[bf][fp]8: src scale srcLoHiSel!
    cvt\.scalef32\.pk\.(bf8|fp8|fp4)\..*:
      - old
      - \.f32: src0 src1
      - f16: src
      - scale
      - fp4: dstSelIndex!
      - '8': dstLoHiSel!
    cvt\.scalef32\.2xpk.*: src0 src1 scale
    cvt\.scalef32\.(sr\.)?pk\d.*: [src, \.sr\.: seed, scale]
    cvt\.scalef32\.sr\..*: old src seed scale dstSelIndex!

    # Arithmetic
    sudot\d: signA! a signB! b c clamp!
    '[fsu]dot\d.*': a b c clamp!
    f?dot\d.*: a b c
    (pk\.)?add\.(max|min)\..*: src0 src1 src2 clamp!
    bitop3: src0 src1 src2 truthTable!
    class: src mask
    '[su]bfe': src offset width
    div\.scale: numerator denominator selectNumerator!
    div\.fmas: src0 src1 src2 scale

    # Graphics
    exp: target! enable! src0 src1 src2 src3 done! validMask!
    exp\.compr: target! enable! src0 src1 done! validMask!
    exp\.row: target! enable! src0 src1 src2 src3 done! row
    interp\.mov: param! attrChan! attr! m0
    interp\.p[12](\.f16)?: [p1: i, p2: p1 j, attrChan! attr!, f16: high!, m0]
    interp\..*: [p, p10: i p0, p2: j tmp, f16: high!]
    lds\.direct\.load: m0
    lds\.param\.load: attrChan! attr! m0
    init\.exec: mask!
    init\.exec\.from\.input: input bitOffset!
    cs\.chain: callee exec sgprArgs vgprArgs flags! rest
    reloc\.constant: symbol

    # Scheduling and synchronization
    iglp\.opt: variant!
    sched\.barrier: mask!
    sched\.group\.barrier: mask! size! groupId!
    s\.barrier\.(init|signal\.var): barrier memberCnt
    s\.(barrier\.join|get\.named\.barrier\.state|wakeup\.barrier): barrier
    s\.barrier\..*: id!
    s\.get\.barrier\.state: id
    s\.(wait\..*cnt|nop|sleep): count!
    s\.waitcnt: bitfield!
    s\.setprio.*: priority!
    s\.sendmsg.*: [message!, ^(?!.*rtn): m0]
    s\.[gs]etreg: [hwreg!, setreg: data]
    s\..*: immediate!
