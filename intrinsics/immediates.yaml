# The kinds of value that operands take, and the chips on which each value is legal.
# operands.yaml gives them to operands. See docs/operands.md.
#
# `llc: 22` says that llc refuses an illegal value from LLVM 22 on; `clang` says the same of Clang,
# and `verifier` of the IR verifier, which llc runs too.
# `only-on` narrows that to some chips. Elsewhere LLVM takes the value, and it is cut short or means nothing.
version: 1
immediates:
  # Across lanes
  dpp-control:
    summary: Which lane each lane reads
    llc: 22
    values:
      - {is: 0..0xff, name: 'quad_perm:', first: 0}
      - {is: 0x101..0x10f, name: 'row_shl:', first: 1}
      - {is: 0x111..0x11f, name: 'row_shr:', first: 1}
      - {is: 0x121..0x12f, name: 'row_ror:', first: 1}
      - {is: 0x130, name: 'wave_shl:1', chips: gfx8..gfx9}
      - {is: 0x134, name: 'wave_rol:1', chips: gfx8..gfx9}
      - {is: 0x138, name: 'wave_shr:1', chips: gfx8..gfx9}
      - {is: 0x13c, name: 'wave_ror:1', chips: gfx8..gfx9}
      - {is: 0x140, name: row_mirror}
      - {is: 0x141, name: row_half_mirror}
      - {is: 0x142, name: 'row_bcast:15', chips: gfx8..gfx9}
      - {is: 0x143, name: 'row_bcast:31', chips: gfx8..gfx9}
      - {is: 0x150..0x15f, name: 'row_share:', first: 0, chips: gfx10+}
      - {is: 0x150..0x15f, name: 'row_newbcast:', first: 0, chips: [cdna2, cdna3, cdna4]}
      - {is: 0x160..0x16f, name: 'row_xmask:', first: 0, chips: gfx10+}
  dpp-mask: {summary: One bit for each row or bank that is written, values: 0..15}
  dpp8-selectors: {summary: Three bits for each of eight lanes, values: 0..0xffffff}
  swizzle:
    summary: How lanes are exchanged
    values:
      - {is: 0..0x7fff, name: 'bitmask_perm:', first: 0}
      - {is: 0x8000..0x80ff, name: 'quad_perm:', first: 0}
      - {is: 0xc000..0xdfff, name: 'rotate:', first: 0, chips: gfx9+}
      - {is: 0xe000..0xffff, name: 'fft:', first: 0, chips: gfx9+}
  reduction-strategy:
    summary: How the lanes are combined
    values: [{is: 0, name: default}, {is: 1, name: iterative}, {is: 2, name: dpp}]
  integer-predicate:
    summary: The comparison
    values: [{is: 32, name: eq}, {is: 33, name: ne}, {is: 34, name: ugt}, {is: 35, name: uge},
             {is: 36, name: ult}, {is: 37, name: ule}, {is: 38, name: sgt}, {is: 39, name: sge},
             {is: 40, name: slt}, {is: 41, name: sle}]
  float-predicate:
    summary: The comparison
    values: [{is: 0, name: 'false', chips: [], llc: 22}, {is: 15, name: 'true', chips: [], llc: 22},
             {is: 1, name: oeq}, {is: 2, name: ogt}, {is: 3, name: oge},
             {is: 4, name: olt}, {is: 5, name: ole}, {is: 6, name: one}, {is: 7, name: ord},
             {is: 8, name: uno}, {is: 9, name: ueq}, {is: 10, name: ugt}, {is: 11, name: uge},
             {is: 12, name: ult}, {is: 13, name: ule}, {is: 14, name: une}]

  # Memory
  lds-load-size:
    summary: The bytes that each lane loads
    llc: 22
    clang: 22
    verifier: 23
    values: [1, 2, 4, {is: 12, chips: cdna4, llc: 22, clang: 22}, {is: 16, chips: cdna4, llc: 22, clang: 22}]
  cache-policy:
    summary: How the access uses the caches
    fields:
      - &glc {bits: 0, name: glc, chips: &before-cdna3 [gfx6..gfx11, -cdna3, -cdna4]}
      - &slc {bits: 1, name: slc, chips: *before-cdna3}
      - &dlc {bits: 2, name: dlc, chips: gfx10..gfx11}
      - &scc {bits: 4, name: scc, chips: cdna2}
      - &sc0 {bits: 0, name: sc0, chips: [cdna3, cdna4]}
      - &nt {bits: 1, name: nt, chips: [cdna3, cdna4]}
      - &sc1 {bits: 4, name: sc1, chips: [cdna3, cdna4]}
      - &th {bits: 0..2, name: th, chips: gfx12+}
      - &scope {bits: 3..4, name: scope, chips: gfx12+,
                values: [{is: 0, name: cu}, {is: 1, name: se}, {is: 2, name: dev}, {is: 3, name: sys}]}
      - &nv {bits: 5, name: nv, chips: [gfx125x, gfx13+]}
      - &volatile {bits: 31, name: volatile}
  buffer-cache-policy:
    summary: How the access uses the caches, and whether the buffer is swizzled
    enums: {PreGfx12CachePolicy: *before-cdna3, Gfx942CachePolicy: [cdna3, cdna4],
            Gfx12CachePolicy: gfx12+}
    fields: [*glc, *slc, *dlc, *scc, *sc0, *nt, *sc1, *th, *scope, *nv, *volatile,
             {bits: 3, name: swz, chips: gfx6..gfx11}, {bits: 6, name: swz, chips: gfx12+}]
  scalar-cache-policy:
    summary: How the access uses the caches
    llc: 22
    fields: [*glc, *slc, *sc0, *nt, *sc1, *th, *scope, &any-nv {bits: 5, name: nv, chips: gfx12+},
             &loose-dlc {bits: 2, name: dlc, chips: gfx10..gfx11, llc: 0},
             &loose-scc {bits: 4, name: scc, chips: cdna2, llc: 0}]
  tensor-cache-policy: {summary: How the access uses the caches, fields: [*th, *scope, *nv]}
  buffer-format: {summary: The format of the data in memory, values: 0..127}
  lds-offset: {summary: A byte offset, values: 0..0xffff}
  flat-or-global:
    summary: A flat or global pointer
    verifier: 22
    address-spaces: [0, 1]
  scalar-pointer:
    summary: A flat, global or constant pointer
    verifier: 22
    address-spaces: [0, 1, 4, 16..0xffffff]
  scope:
    summary: The threads that the access is ordered with; "" is the whole system
    verifier: 22
    strings: ['', agent, cluster, workgroup, wavefront, singlethread, one-as, agent-one-as,
              cluster-one-as, workgroup-one-as, wavefront-one-as, singlethread-one-as]
  load-ordering:
    summary: The memory ordering
    values: [&relaxed {is: 0, name: relaxed}, &consume {is: 1, name: consume},
             &acquire {is: 2, name: acquire}, &seq_cst {is: 5, name: seq_cst}]
  store-ordering:
    summary: The memory ordering
    values: [*relaxed, &release {is: 3, name: release}, *seq_cst]
  ordering:
    summary: The memory ordering
    clang: 22
    values: [*relaxed, *consume, *acquire, *release, &acq_rel {is: 4, name: acq_rel}, *seq_cst]
  fence-ordering:
    summary: The memory ordering
    clang: 22
    values: [*acquire, *release, *acq_rel, *seq_cst]

  # Images
  dmask: {summary: One bit for each channel, values: 0..15, clang: 23}
  gather-dmask:
    summary: The one channel that is gathered
    clang: 23
    values: [{is: 1, name: r}, {is: 2, name: g}, {is: 4, name: b}, {is: 8, name: a}]
  texture-fail:
    summary: What is reported of a failed fetch
    llc: 22
    fields: [{bits: 0, name: tfe}, {bits: 1, name: lwe}]
  image-cache-policy:
    summary: How the access uses the caches
    llc: 22
    fields: [*glc, *slc, *sc0, *nt, *sc1, *th, *scope, *volatile, *any-nv, *loose-dlc, *loose-scc]

  # Conversions and arithmetic
  fp8-byte: {summary: The byte that is read or written, values: 0..3, llc: 22, only-on: [cdna3, cdna4]}
  byte: {summary: The byte that is read or written, values: 0..3}
  scale-select: {summary: Which lanes and bytes hold the scale, values: 0..15}
  narrow-scale-select: {summary: Which lanes and bytes hold the scale, values: 0..7, llc: 24}
  word:
    summary: The half that is read or written
    values: [{is: 0, name: low}, {is: 1, name: high}]
  truth-table: {summary: 'The result for each of the eight inputs', values: 0..255}

  # Graphics
  export-target:
    summary: Where the data goes
    values:
      - {is: 0..7, name: mrt, first: 0}
      - {is: 8, name: mrtz}
      - {is: 9, name: 'null', chips: gfx6..gfx10}
      - {is: 12..15, name: pos, first: 0}
      - {is: 16, name: pos4, chips: gfx10+}
      - {is: 20, name: prim, chips: gfx10+}
      - {is: 21..22, name: dual_src_blend, first: 0, chips: gfx11+}
      - {is: 32..63, name: param, first: 0, chips: [gfx6..gfx10, gfx13+]}
  export-enable: {summary: One bit for each source that is exported, values: 0..15}
  channel:
    summary: The attribute's channel
    values: [{is: 0, name: x}, {is: 1, name: y}, {is: 2, name: z}, {is: 3, name: w}]
  attribute: {summary: The attribute's number, values: 0..63}
  interpolation-slot:
    summary: The parameter that is read
    values: [{is: 0, name: p10}, {is: 1, name: p20}, {is: 2, name: p0}]
  chain-flags: {summary: Whether the call changes the number of VGPRs, values: 0..1, verifier: 23}

  # Scheduling and synchronization
  scheduling-mask:
    summary: The kinds of instruction
    enums: {SchedGroupMask: gfx6+}
    fields:
      - {bits: 0, name: non_mem_non_sideeffect}
      - {bits: 1, name: valu}
      - {bits: 2, name: salu}
      - {bits: 3, name: mfma_wmma}
      - {bits: 4, name: all_vmem}
      - {bits: 5, name: vmem_read}
      - {bits: 6, name: vmem_write}
      - {bits: 7, name: all_ds}
      - {bits: 8, name: ds_read}
      - {bits: 9, name: ds_write}
      - {bits: 10, name: transcendental}
      - {bits: 11, name: ldsdma}
  scheduling-strategy:
    summary: How matrix and memory instructions are interleaved
    values: [{is: 0, name: small_gemm}, {is: 1, name: small_gemm_single_wave},
             {is: 2, name: exp_interleave}, {is: 3, name: exp_simple_interleave}]
  barrier-id:
    summary: The barrier
    values: [{is: -4, name: cluster_trap, chips: [gfx125x, gfx13+]},
             {is: -3, name: cluster, chips: [gfx125x, gfx13+]}, {is: -2, name: trap},
             {is: -1, name: workgroup}, {is: 0, name: none}, {is: 1..16, name: named, first: 1}]
  priority: {summary: The wave's priority, values: 0..3}
  nop-count:
    summary: The wait states after the first
    values: [0..7, {is: 8..15, chips: gfx8+}, {is: 16..127, chips: gfx12+}]
  sleep-time:
    summary: How long the wave sleeps
    fields: [{bits: 0..6, name: duration}, {bits: 15, name: forever, chips: gfx12+}]
  count-3: {summary: How many may still be outstanding, values: 0..7}
  count-5: {summary: How many may still be outstanding, values: 0..31}
  count-6: {summary: How many may still be outstanding, values: 0..63}
  wait-counts:
    summary: How many of each may still be outstanding
    fields:
      - {bits: 0..3, name: vmcnt, chips: gfx6..gfx10}
      - {bits: 4..6, name: expcnt, chips: gfx6..gfx10}
      - {bits: 8..11, name: lgkmcnt, chips: gfx6..gfx9}
      - {bits: 8..13, name: lgkmcnt, chips: gfx10}
      - {bits: 14..15, name: vmcnt_high, chips: gfx9..gfx10}
      - {bits: 0..2, name: expcnt, chips: gfx11+}
      - {bits: 4..9, name: lgkmcnt, chips: gfx11+}
      - {bits: 10..15, name: vmcnt, chips: gfx11+}
      # People write a count as the complement of its mask, which sets all the unused bits.
      - {bits: 0..15}
      - {bits: 16..31, values: [0, 0xffff]}
  message:
    summary: What is sent
    fields:
      - bits: 0..3
        name: id
        values:
          - {is: 1, name: interrupt}
          - {is: 2, name: gs, chips: gfx6..gfx10}
          - {is: 2, name: hs_tessfactor, chips: gfx11+}
          - {is: 3, name: gs_done, chips: gfx6..gfx10}
          - {is: 3, name: dealloc_vgprs, chips: gfx11+}
          - {is: 4, name: savewave, chips: gfx8..gfx10}
          - {is: 5, name: stall_wave_gen, chips: gfx9..gfx11}
          - {is: 6, name: halt_waves, chips: gfx9..gfx11}
          - {is: 7, name: ordered_ps_done, chips: gfx9..gfx10}
          - {is: 8, name: early_prim_dealloc, chips: gfx9..gfx10}
          - {is: 9, name: gs_alloc_req, chips: gfx9+}
          - {is: 10, name: get_doorbell, chips: gfx9..gfx10}
          - {is: 11, name: get_ddid, chips: gfx10}
          - {is: 15, name: sysmsg}
      - {bits: 4..6, name: operation}
      - {bits: 8..9, name: stream, chips: gfx6..gfx10}
  returning-message:
    summary: What is asked for
    values:
      - {is: 128, name: get_doorbell}
      - {is: 129, name: get_ddid}
      - {is: 130, name: get_tma}
      - {is: 131, name: get_realtime}
      - {is: 132, name: save_wave}
      - {is: 133, name: get_tba}
      - {is: 134, name: get_tba_to_pc}
      - {is: 135, name: get_se_aid_id, chips: gfx12+}
      - {is: 136, name: get_cluster_barrier_state, chips: [gfx125x, gfx13+]}
      - {is: 152, name: save_wave_has_tdm, chips: [gfx125x, gfx13+]}
  hardware-register:
    summary: The register, and which of its bits
    fields:
      - &register
        bits: 0..5
        name: id
        values:
          - {is: 1, name: mode}
          - {is: 2, name: status}
          - {is: 3, name: trapsts, chips: gfx6..gfx11}
          - {is: 4, name: hw_id, chips: gfx6..gfx9}
          - {is: 4, name: state_priv, chips: gfx12+}
          - {is: 5, name: gpr_alloc}
          - {is: 6, name: lds_alloc}
          - {is: 7, name: ib_sts}
          - {is: 10, name: perf_snapshot_data, chips: gfx12+}
          - {is: 11, name: perf_snapshot_pc_lo, chips: gfx12+}
          - {is: 12, name: perf_snapshot_pc_hi, chips: gfx12+}
          - {is: 15, name: sh_mem_bases, chips: gfx9..gfx11}
          - {is: 15, name: perf_snapshot_data1, chips: gfx12+}
          - {is: 16, name: tba_lo, chips: gfx9..gfx10}
          - {is: 16, name: perf_snapshot_data2, chips: gfx12+}
          - {is: 17, name: tba_hi, chips: gfx9..gfx10}
          - {is: 17, name: excp_flag_priv, chips: gfx12+}
          - {is: 18, name: tma_lo, chips: gfx9..gfx10}
          - {is: 18, name: perf_snapshot_pc_lo, chips: gfx11}
          - {is: 18, name: excp_flag_user, chips: gfx12+}
          - {is: 19, name: tma_hi, chips: gfx9..gfx10}
          - {is: 19, name: perf_snapshot_pc_hi, chips: gfx11}
          - {is: 19, name: trap_ctrl, chips: gfx12+}
          - {is: 20, name: flat_scr_lo, chips: gfx10..gfx11}
          - {is: 20, name: scratch_base_lo, chips: gfx12+}
          - {is: 20, name: xcc_id, chips: [cdna3, cdna4]}
          - {is: 21, name: flat_scr_hi, chips: gfx10..gfx11}
          - {is: 21, name: scratch_base_hi, chips: gfx12+}
          - {is: 21, name: sq_perf_snapshot_data, chips: [cdna3, cdna4]}
          - {is: 22, name: xnack_mask, chips: rdna1}
          - {is: 22, name: sq_perf_snapshot_data1, chips: [cdna3, cdna4]}
          - {is: 23, name: hw_id1, chips: gfx10+}
          - {is: 23, name: sq_perf_snapshot_pc_lo, chips: [cdna3, cdna4]}
          - {is: 24, name: hw_id2, chips: gfx10+}
          - {is: 24, name: sq_perf_snapshot_pc_hi, chips: [cdna3, cdna4]}
          - {is: 25, name: pops_packer, chips: gfx10}
          - {is: 26, name: sched_mode, chips: gfx12+}
          - {is: 27, name: perf_snapshot_data, chips: gfx11}
          - {is: 28, name: ib_sts2, chips: [gfx125x, gfx13+]}
          - {is: 29, name: shader_cycles, chips: [rdna2, gfx11]}
          - {is: 29, name: shader_cycles_lo, chips: gfx12+}
          - {is: 30, name: shader_cycles_hi, chips: gfx12+}
          - {is: 31, name: dvgpr_alloc_lo, chips: gfx12+}
          - {is: 32, name: dvgpr_alloc_hi, chips: gfx12+}
          - {is: 33, name: xnack_state_priv, chips: [gfx125x, gfx13+]}
          - {is: 34, name: xnack_mask, chips: [gfx125x, gfx13+]}
      - &offset {bits: 6..10, name: offset}
      - &size {bits: 11..15, name: size_minus_one}
      - {bits: 16..31, values: 0, llc: 22}
  written-register:
    summary: The register, and which of its bits; the 16 bits may be extended with their sign
    fields: [*register, *offset, *size, {bits: 15..31, values: [0, 1, 0x1ffff], llc: 22}]
