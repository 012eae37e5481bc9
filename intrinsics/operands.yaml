# What the operands of intrinsics outside the families are called, and which kinds of
# immediates.yaml they take. See docs/operands.md.
version: 1
operands:
  # The first rule that fits the signature is taken. `name!` is an immediate, `name!kind` one of that
  # kind, and `name:kind` any other operand of a kind. In a list, a part with a pattern counts only
  # where the name holds that pattern.
  intrinsics:
    # Images and buffers
    image\.bvh\.intersect\.ray: nodePtr rayExtent rayOrigin rayDir rayInvDir rsrc
    image\.bvh(\.dual|8)\.intersect\.ray: nodePtr rayExtent instanceMask rayOrigin rayDir offsets rsrc
    image\.getresinfo\..*: dmask!dmask mip rsrc texFailCtrl!texture-fail cachePolicy!image-cache-policy
    image\..*:
      - store|atomic: vdata
      - cmpswap: cmp
      - ^image\.(?!atomic|gather4|msaa): dmask!dmask
      - gather4|image\.msaa: dmask!gather-dmask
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
      - texFailCtrl!texture-fail cachePolicy!image-cache-policy
    (raw|struct)(\.ptr)?\.buffer\.load(\.async)?\.lds:
      - rsrc ldsPtr size!lds-load-size
      - struct: vindex
      - voffset soffset offset! aux!buffer-cache-policy
    (raw|struct)(\.ptr)?(\.atomic)?\.t?buffer\..*:
      - buffer\.(store|atomic): vdata
      - cmpswap: cmp
      - rsrc
      - struct: vindex
      - offset soffset
      - tbuffer: format!buffer-format
      - aux!buffer-cache-policy
    make\.buffer\.rsrc: base stride numRecords flags
    (ptr\.)?s\.buffer\.load: rsrc offset aux!scalar-cache-policy
    s\.buffer\.prefetch\.data: rsrc offset! length

    # Other memory
    (global\.load(\.async)?|load(\.async)?\.to)\.lds:
      globalPtr ldsPtr size!lds-load-size offset! aux!cache-policy
    global\.(load\.async\.to|store\.async\.from)\.lds\..*: globalPtr ldsPtr offset! aux!cache-policy
    cluster\.load\.async\.to\.lds\..*: globalPtr ldsPtr offset! aux!cache-policy mask
    cluster\.load\..*: ptr cachePolicy!cache-policy mask
    (flat|global)\.(prefetch|load\.monitor\..*): ptr cachePolicy!cache-policy
    (flat|global)\.load\.monitor\..*: ptr ordering!load-ordering scope:scope
    av\.(load|store)\..*: [ptr, store: data, scope:scope]
    s\.prefetch\.data: ptr:scalar-pointer length
    s\.prefetch\.inst: ptr length
    cooperative\.atomic\..*:
      - ptr:flat-or-global
      - load: ordering!load-ordering
      - store: data ordering!store-ordering
      - scope:scope
    (flat|global|ds)\.atomic\..*: ptr data
    (ds|global)\.(load|read)\.tr.*|ds\.atomic\..*|is\.(private|shared)|addrspacecast\.nonnull: ptr
    ds\.(append|consume): ptr isVolatile!
    ds\.ordered\..*: ptr data ordering! scope! isVolatile! index! waveRelease! waveDone!
    ds\.bvh\.stack\..*: address data0 data1 offset!lds-offset
    ds\.(add|sub)\.gs\.reg\.rtn: data offset!
    ds\.gws\..*: [init|barrier|\.br: data, resourceId]

    # Across lanes
    ballot|kill|wqm\.(demote|vote): condition
    inverse\.ballot|s\.(quadmask|wqm): mask
    fcmp: lhs rhs predicate!float-predicate
    icmp: lhs rhs predicate!integer-predicate
    exclusive\.scan\..*: [src mask, sum: clamp!]
    mbcnt\.(hi|lo): mask base
    readlane|wave\.shuffle: src lane
    writelane: src lane old
    set\.inactive: src inactive
    wave\.reduce\..*: src strategy!reduction-strategy
    ds\.b?permute(\..*)?: index src
    ds\.swizzle: src offset!swizzle
    (mov|update)\.dpp:
      - update: old
      - src dppCtrl!dpp-control rowMask!dpp-mask bankMask!dpp-mask boundCtrl!
    mov\.dpp8: src laneSelect!dpp8-selectors
    permlanex?16: old src0 src1 src2 fi! boundCtrl!
    permlanex?16\.var: old src0 src1 fi! boundCtrl!
    permlane(16|32)\.swap: old src fi! boundCtrl!

    # Conversions
    cvt\.f(16|32)\.[bf][fp]8.*: src byteSel!fp8-byte
    cvt\.pk\.f32\.[bf][fp]8: src wordSel!word
    cvt\.pk\.[bf][fp]8\.f32.*: src0 src1 old wordSel!word
    cvt\.sr\.[bf][fp]8\..*: src seed old byteSel!fp8-byte
    cvt\.sr\.b?f16\.f32: old src seed dstLoHiSel!word
    cvt\.sr\.pk\..*: src0 src1 seed
    cvt\.scale\.pk.*[46]: src scale scaleSel!narrow-scale-select
    cvt\.scale\.pk.*: src scale scaleSel!scale-select
    cvt\.scalef32\.f16\..*: old src scale srcSelIndex!byte dstLoHiSel!word
    cvt\.scalef32\.(f32\..*|pk\.\w+\.fp4): src scale srcSelIndex!byte
    cvt\.scalef32\.pk\.\w+\.[bf][fp]8: src scale srcLoHiSel!word
    cvt\.scalef32\.pk\.(bf8|fp8|fp4)\..*:
      - old
      - \.f32: src0 src1
      - f16: src
      - scale
      - fp4: dstSelIndex!byte
      - '8': dstLoHiSel!word
    cvt\.scalef32\.2xpk.*: src0 src1 scale
    cvt\.scalef32\.(sr\.)?pk\d.*: [src, \.sr\.: seed, scale]
    cvt\.scalef32\.sr\..*: old src seed scale dstSelIndex!byte

    # Arithmetic
    sudot\d: signA! a signB! b c clamp!
    '[fsu]dot\d.*': a b c clamp!
    f?dot\d.*: a b c
    (pk\.)?add\.(max|min)\..*: src0 src1 src2 clamp!
    bitop3: src0 src1 src2 truthTable!truth-table
    class: src mask
    '[su]bfe': src offset width
    div\.scale: numerator denominator selectNumerator!
    div\.fmas: src0 src1 src2 scale

    # Graphics
    exp: target!export-target enable!export-enable src0 src1 src2 src3 done! validMask!
    exp\.compr: target!export-target enable!export-enable src0 src1 done! validMask!
    exp\.row: target!export-target enable!export-enable src0 src1 src2 src3 done! row
    interp\.mov: param!interpolation-slot attrChan!channel attr!attribute m0
    interp\.p[12](\.f16)?: [p1: i, p2: p1 j, attrChan!channel attr!attribute, f16: high!, m0]
    interp\..*: [p, p10: i p0, p2: j tmp, f16: high!]
    lds\.direct\.load: m0
    lds\.param\.load: attrChan!channel attr!attribute m0
    init\.exec: mask!
    init\.exec\.from\.input: input bitOffset!
    cs\.chain: callee exec sgprArgs vgprArgs flags!chain-flags rest
    reloc\.constant: symbol

    # Scheduling and synchronization
    iglp\.opt: variant!scheduling-strategy
    sched\.barrier: mask!scheduling-mask
    sched\.group\.barrier: mask!scheduling-mask size! groupId!
    s\.barrier\.(init|signal\.var): barrier memberCnt
    s\.(barrier\.join|get\.named\.barrier\.state|wakeup\.barrier): barrier
    s\.barrier\.(signal.*|wait): id!barrier-id
    s\.barrier\..*: id!
    s\.get\.barrier\.state: id
    s\.wait\.(bvh|exp)cnt: count!count-3
    s\.wait\.kmcnt: count!count-5
    s\.wait\..*cnt: count!count-6
    s\.nop: count!nop-count
    s\.sleep: count!sleep-time
    wait\.asyncmark: count!
    s\.waitcnt: bitfield!wait-counts
    s\.setprio.*: priority!priority
    s\.sendmsg\.rtn: message!returning-message
    s\.sendmsg.*: message!message m0
    s\.getreg: hwreg!hardware-register
    s\.setreg: hwreg!written-register data
    s\..*: immediate!

  # For the builtins whose arguments are not their intrinsic's, one for one. `...` is any number.
  builtins:
    (mov|update)_dpp:
      - update: old
      - src dppCtrl!dpp-control rowMask!dpp-mask bankMask!dpp-mask boundCtrl!
    mov_dpp8: src laneSelect!dpp8-selectors
    div_scalef?: numerator denominator selectNumerator! flag
    ds_f(add|min|max)f: ptr data ordering! scope! isVolatile!
    s_setreg: hwreg!hardware-register data
    fence: ordering!fence-ordering scope:scope ...
    atomic_(inc|dec)\d+: ptr data ordering!ordering scope:scope
    image_(load|sample|gather4|store)_.*:
      - store: vdata
      - gather4: dmask!gather-dmask
      - ^(?!.*gather4): dmask!dmask
      - ... texFailCtrl!texture-fail cachePolicy!image-cache-policy

  # Clang's own macros, which people pass for an ordering.
  constants: {__ATOMIC_RELAXED: 0, __ATOMIC_CONSUME: 1, __ATOMIC_ACQUIRE: 2, __ATOMIC_RELEASE: 3,
              __ATOMIC_ACQ_REL: 4, __ATOMIC_SEQ_CST: 5}

  # What LLVM asks of a call beyond its operands' own values.
  calls:
    image\.(getlod|getresinfo)\..*: {channels: dmask, llc: 22}
    image\.(load|sample)\..*:
      llc: 22
      channels: dmask
      clashes: &status
        - {llc: 22, where: {texFailCtrl: 1..3}, without-struct: true,
           why: a failed fetch can be reported only in a struct result}
    image\.(gather4|msaa)\..*: {channels: dmask, llc: 22, clashes: *status}
    image\.(store|atomic)\..*: {clashes: *status}
    mfma\.scale\..*\.f8f6f4: {format-lanes: [8, 8, 6, 6, 4], verifier: 22}
    wmma\.f32\.16x16x128\.f8f6f4: {format-lanes: &wmma [16, 16, 12, 12, 8], verifier: 22}
    wmma\.scale(16)?\.f32\.16x16x128\.f8f6f4:
      format-lanes: *wmma
      verifier: 22
      clashes:
        - {llc: 23, where: {fmtA: 0..3, fmtScaleA: &other 1..0xffffffff}, why: &e8 only fp4 takes another scale than e8}
        - {llc: 23, where: {fmtB: 0..3, fmtScaleB: *other}, why: *e8}
        - {llc: 23, where: {fmtScaleA: &unknown 3..0xffffffff}, why: &none there is no such scale}
        - {llc: 23, where: {fmtScaleB: *unknown}, why: *none}
        - {llc: 23, where: {fmtA: 4, fmtB: 4, fmtScaleA: 0, fmtScaleB: 1..2}, why: &same two fp4 matrices need scales of one format}
        - {llc: 23, where: {fmtA: 4, fmtB: 4, fmtScaleA: 1..2, fmtScaleB: 0}, why: *same}
        - {llc: 23, where: {fmtA: 4, fmtB: 4, fmtScaleA: 1, fmtScaleB: 2}, why: *same}
        - {llc: 23, where: {fmtA: 4, fmtB: 4, fmtScaleA: 2, fmtScaleB: 1}, why: *same}
    s\.barrier\.signal\.isfirst:
      clashes: [{llc: 24, where: {id: 0xfffffffd}, why: it cannot signal the cluster's barrier}]
    cs\.chain:
      verifier: 22
      callers: [amdgpu_cs, amdgpu_cs_chain, amdgpu_cs_chain_preserve, amdgpu_es, amdgpu_gs, amdgpu_hs,
                amdgpu_ls, amdgpu_vs]
      inreg: sgprArgs
      not-inreg: vgprArgs
      never-returns: true
    set\.inactive\.chain\.arg:
      verifier: 22
      callers: [amdgpu_cs_chain, amdgpu_cs_chain_preserve]
      not-inreg: src1
      parameter: src1
    init\.exec\.from\.input: {inreg-parameter: input, verifier: 22}
    call\.whole\.wave: {callee: amdgpu_gfx_whole_wave, verifier: 22}
