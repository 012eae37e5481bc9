# Written by scripts/measure.py. See docs/measurements.md.
version: 1
back_end:
  digest: "67c22a1b9f2ce3782fbb17a716eb6d9f"
  chips:
    gfx600: {waves: "64", lds: "32768", generation: SOUTHERN_ISLANDS, aliases: tahiti}
    gfx601: {waves: "64", lds: "32768", generation: SOUTHERN_ISLANDS, aliases: pitcairn verde}
    gfx602: {waves: "64", lds: "32768", generation: SOUTHERN_ISLANDS, aliases: hainan oland}
    gfx700: {waves: "64", lds: "65536", generation: SEA_ISLANDS, aliases: kaveri}
    gfx701: {waves: "64", lds: "65536", generation: SEA_ISLANDS, aliases: hawaii}
    gfx702: {waves: "64", lds: "65536", generation: SEA_ISLANDS}
    gfx703: {waves: "64", lds: "65536", generation: SEA_ISLANDS, aliases: kabini mullins}
    gfx704: {waves: "64", lds: "65536", generation: SEA_ISLANDS, aliases: bonaire}
    gfx705: {waves: "64", lds: "65536", generation: SEA_ISLANDS}
    gfx801: {waves: "64", lds: "65536", generation: VOLCANIC_ISLANDS, aliases: carrizo}
    gfx802: {waves: "64", lds: "65536", generation: VOLCANIC_ISLANDS, aliases: iceland tonga}
    gfx803: {waves: "64", lds: "65536", generation: VOLCANIC_ISLANDS, aliases: fiji polaris10 polaris11}
    gfx805: {waves: "64", lds: "65536", generation: VOLCANIC_ISLANDS, aliases: tongapro}
    gfx810: {waves: "64", lds: "65536", generation: VOLCANIC_ISLANDS, aliases: stoney}
    gfx900: {waves: "64", lds: "65536", generation: GFX9}
    gfx902: {waves: "64", lds: "65536", generation: GFX9}
    gfx904: {waves: "64", lds: "65536", generation: GFX9}
    gfx906: {waves: "64", lds: "65536", generation: GFX9}
    gfx908: {waves: "64", lds: "65536", generation: GFX9}
    gfx909: {waves: "64", lds: "65536", generation: GFX9}
    gfx90a: {waves: "64", lds: "65536", generation: GFX9}
    gfx90c: {waves: "64", lds: "65536", generation: GFX9}
    gfx942: {waves: "64", lds: "65536", generation: GFX9}
    gfx950: {waves: "64", lds: "163840", generation: GFX9}
    gfx9-generic: {waves: "64", lds: "65536", generation: GFX9}
    gfx9-4-generic: {waves: "64", lds: "65536", generation: GFX9}
    gfx1010: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1011: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1012: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1013: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1030: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1031: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1032: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1033: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1034: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1035: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1036: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx10-1-generic: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx10-3-generic: {waves: "32 64", lds: "65536", generation: GFX10}
    gfx1100: {waves: "32 64", lds: "65536", generation: GFX11}
    gfx1101: {waves: "32 64", lds: "65536", generation: GFX11}
    gfx1102: {waves: "32 64", lds: "65536", generation: GFX11}
    gfx1103: {waves: "32 64", lds: "65536", generation: GFX11}
    gfx1150: {waves: "32 64", lds: "65536", generation: GFX11}
    gfx1151: {waves: "32 64", lds: "65536", generation: GFX11}
    gfx1152: {waves: "32 64", lds: "65536", generation: GFX11}
    gfx1153: {waves: "32 64", lds: "65536", generation: GFX11}
    gfx11-generic: {waves: "32 64", lds: "65536", generation: GFX11}
    gfx1200: {waves: "32 64", lds: "65536", generation: GFX12}
    gfx1201: {waves: "32 64", lds: "65536", generation: GFX12}
    gfx12-generic: {waves: "32 64", lds: "65536", generation: GFX12}
    gfx1250: {waves: "32", lds: "327680", generation: GFX12}
    gfx1251: {waves: "32", lds: "327680", generation: GFX12}
  features:
    fp64: gfx600..gfx1251
    fmaf: ""
    addressablelocalmemorysize32768: gfx600..gfx602
    addressablelocalmemorysize65536: gfx700..gfx942 gfx9-generic..gfx12-generic
    addressablelocalmemorysize163840: gfx950
    addressablelocalmemorysize327680: gfx1250..gfx1251
    wavefrontsize16: ""
    wavefrontsize32: gfx1250..gfx1251
    wavefrontsize64: gfx600..gfx9-4-generic
    promote-alloca: ""
    fast-fmaf: gfx600 gfx701..gfx702 gfx801 gfx900..gfx1251
    fast-denormal-f32: gfx801..gfx1251
    mimg-r128: gfx600..gfx810 gfx1010..gfx1251
    half-rate-64-ops: gfx600 gfx701 gfx801 gfx906..gfx908
    full-rate-64-ops: gfx90a gfx942..gfx950 gfx9-4-generic
    flat-address-space: gfx700..gfx1251
    flat-inst-offsets: gfx900..gfx1251
    flat-global-insts: gfx900..gfx1251
    flat-scratch-insts: gfx900..gfx1251
    scalar-flat-scratch-insts: gfx900..gfx1013 gfx10-1-generic
    enable-flat-scratch: ""
    flat-gvs-mode: gfx1250..gfx1251
    add-no-carry-insts: gfx900..gfx1251
    unaligned-buffer-access: gfx700..gfx1251
    trap-handler: ""
    unaligned-scratch-access: gfx900..gfx1251
    unaligned-ds-access: gfx900..gfx1251
    relaxed-buffer-oob-mode: ""
    aperture-regs: gfx900..gfx1251
    mad-mix-insts: gfx900..gfx902 gfx909 gfx90c
    fma-mix-insts: gfx904..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic..gfx1251
    fma-mix-bf16-insts: gfx1250..gfx1251
    ieee-minimum-maximum-insts: gfx1200..gfx1251
    minimum3-maximum3-f32: gfx950 gfx1200..gfx1251
    minimum3-maximum3-f16: gfx1200..gfx1251
    min3-max3-pkf16: gfx1250..gfx1251
    minimum3-maximum3-pkf16: gfx950 gfx1250..gfx1251
    xnack-support: gfx801 gfx810..gfx1013 gfx10-1-generic gfx1250..gfx1251
    xnack: gfx1250..gfx1251
    tgsplit: ""
    cumode: gfx1250..gfx1251
    precise-memory: ""
    sgpr-init-bug: gfx802 gfx805
    user-sgpr-init16-bug: gfx1100 gfx1102 gfx11-generic
    lds-misaligned-bug: gfx1010..gfx1013 gfx10-1-generic
    mfma-inline-literal-bug: gfx908
    vcmpx-permlane-hazard: gfx1010..gfx1013 gfx10-1-generic gfx1100..gfx1251
    vmem-to-scalar-write-hazard: gfx1010..gfx1013 gfx10-1-generic
    smem-to-vector-write-hazard: gfx1010..gfx1013 gfx10-1-generic
    inst-fwd-prefetch-bug: gfx1010..gfx1013 gfx10-1-generic
    vmem-pref-insts: gfx1250..gfx1251
    safe-smem-prefetch: ""
    safe-cu-prefetch: ""
    vcmpx-exec-war-hazard: gfx1010..gfx1013 gfx10-1-generic
    lds-branch-vmem-war-hazard: gfx1010..gfx1013 gfx10-1-generic
    max-hard-clause-length-32: gfx1100..gfx1251
    max-hard-clause-length-63: gfx1010..gfx10-3-generic gfx1250..gfx1251
    nsa-to-vmem-bug: gfx1010..gfx1013 gfx10-1-generic
    nsa-clause-bug: gfx1010..gfx1013 gfx10-1-generic
    flat-segment-offset-bug: gfx1010..gfx1013 gfx10-1-generic
    negative-scratch-offset-bug: gfx900..gfx9-4-generic
    negative-unaligned-scratch-offset-bug: gfx1010..gfx1013 gfx10-1-generic
    offset-3f-bug: gfx1010..gfx1013 gfx10-1-generic
    image-store-d16-bug: gfx810
    image-gather4-d16-bug: gfx810..gfx909 gfx90c gfx9-generic
    mad-intra-fwd-bug: gfx1100..gfx1103 gfx11-generic
    msaa-load-dst-sel-bug: gfx1100..gfx1103 gfx11-generic
    priv-enabled-trap2-nop-bug: gfx1100..gfx1103 gfx11-generic
    ldsbankcount16: gfx702..gfx703 gfx705 gfx810
    ldsbankcount32: gfx600..gfx701 gfx704 gfx801..gfx805 gfx900..gfx1251
    gcn3-encoding: gfx801..gfx9-4-generic
    ci-insts: gfx700..gfx1251
    gfx8-insts: gfx801..gfx1251
    gfx9-insts: gfx900..gfx1251
    vgpr-align2: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251
    gfx90a-insts: gfx90a gfx942..gfx950 gfx9-4-generic
    gfx940-insts: gfx942..gfx950 gfx9-4-generic
    permlane16-swap: gfx950 gfx1250..gfx1251
    permlane32-swap: gfx950
    fp8-cvt-scale-insts: gfx950
    bf8-cvt-scale-insts: gfx950
    fp4-cvt-scale-insts: gfx950
    fp6bf6-cvt-scale-insts: gfx950
    f16bf16-to-fp6bf6-cvt-scale-insts: gfx950
    f32-to-f16bf16-cvt-sr-insts: gfx950
    ashr-pk-insts: gfx950 gfx1250..gfx1251
    cvt-pk-f16-f32-inst: gfx950 gfx1250..gfx1251
    mcast-load-insts: gfx1250..gfx1251
    gfx950-insts: gfx950
    gfx10-insts: gfx1010..gfx1251
    gfx11-insts: gfx1100..gfx1251
    gfx12-insts: gfx1200..gfx1251
    gfx1250-insts: gfx1250..gfx1251
    gfx10-3-insts: gfx1030..gfx1036 gfx10-3-generic..gfx1251
    gfx7-gfx8-gfx9-insts: gfx700..gfx9-4-generic
    s-memrealtime: gfx801..gfx10-3-generic
    inv-2pi-inline-imm: gfx801..gfx1251
    "16-bit-insts": gfx801..gfx1251
    true16: gfx1100..gfx1251
    real-true16: gfx1100..gfx11-generic
    d16-write-vgpr32: gfx1100..gfx1251
    bf16-trans-insts: gfx1250..gfx1251
    bf16-cvt-insts: gfx950 gfx1250..gfx1251
    bf16-pk-insts: gfx1250..gfx1251
    vop3p: gfx900..gfx1251
    movrel: gfx600..gfx810 gfx1010..gfx1251
    vgpr-index-mode: gfx801..gfx9-4-generic
    scalar-dwordx3-loads: gfx1200..gfx1251
    scalar-stores: gfx801..gfx1013 gfx10-1-generic
    scalar-atomics: gfx900..gfx1013 gfx10-1-generic
    sdwa: gfx801..gfx10-3-generic
    sdwa-omod: gfx900..gfx10-3-generic
    sdwa-scalar: gfx900..gfx10-3-generic
    sdwa-sdst: gfx900..gfx10-3-generic
    sdwa-mav: gfx801..gfx810
    sdwa-out-mods-vopc: gfx801..gfx810
    dpp: gfx801..gfx1251
    dpp8: gfx1010..gfx1251
    dpp-64bit: gfx90a gfx942..gfx950 gfx9-4-generic gfx1251
    dpp-src1-sgpr: gfx1150..gfx1153 gfx1200..gfx1251
    packed-fp32-ops: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251
    r128-a16: gfx900..gfx9-4-generic
    a16: gfx900..gfx1251
    g16: gfx1010..gfx1251
    nsa-encoding: gfx1010..gfx12-generic
    partial-nsa-encoding: gfx1100..gfx12-generic
    image-insts: gfx600..gfx90c gfx9-generic gfx1010..gfx12-generic
    extended-image-insts: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx12-generic
    gfx10_a-encoding: gfx1013..gfx1036 gfx10-3-generic..gfx1251
    gfx10_b-encoding: gfx1030..gfx1036 gfx10-3-generic..gfx1251
    int-clamp-insts: gfx801..gfx1251
    unpacked-d16-vmem: gfx801..gfx805
    dl-insts: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic..gfx1251
    fmacf64-inst: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251
    dot1-insts: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic
    dot2-insts: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic
    dot3-insts: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic
    dot4-insts: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic
    dot5-insts: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic..gfx11-generic
    dot6-insts: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic
    dot7-insts: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic..gfx1251
    dot8-insts: gfx1100..gfx1251
    dot9-insts: gfx1100..gfx12-generic
    dot10-insts: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic..gfx12-generic
    dot11-insts: gfx1200..gfx12-generic
    dot12-insts: gfx950 gfx1100..gfx12-generic
    dot13-insts: gfx950
    mai-insts: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic
    fp8-insts: gfx942..gfx950
    fp8-conversion-insts: gfx942..gfx950 gfx1200..gfx1251
    fp8e5m3-insts: gfx1250..gfx1251
    cvt-fp8-vop1-bug: gfx942
    pk-fmac-f16-inst: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic..gfx1251
    cube-insts: gfx600..gfx1251
    lerp-inst: gfx600..gfx1251
    sad-insts: gfx600..gfx1251
    qsad-insts: gfx700..gfx1251
    cvt-norm-insts: gfx900..gfx1251
    cvt-pknorm-vop2-insts: gfx600..gfx1251
    cvt-pknorm-vop3-insts: gfx900..gfx1251
    atomic-ds-pk-add-16-insts: gfx942..gfx950 gfx9-4-generic gfx1200..gfx1251
    atomic-flat-pk-add-16-insts: gfx942..gfx950 gfx9-4-generic gfx1200..gfx1251
    atomic-fadd-rtn-insts: gfx90a gfx942..gfx950 gfx9-4-generic gfx1100..gfx1251
    atomic-fmin-fmax-global-f32: gfx600..gfx705 gfx1010..gfx1251
    atomic-fmin-fmax-global-f64: gfx600..gfx705 gfx90a gfx942..gfx950 gfx9-4-generic..gfx10-3-generic gfx1250..gfx1251
    atomic-fmin-fmax-flat-f32: gfx700..gfx705 gfx1010..gfx1251
    atomic-fmin-fmax-flat-f64: gfx700..gfx705 gfx90a gfx942..gfx950 gfx9-4-generic..gfx10-3-generic gfx1250..gfx1251
    atomic-fadd-no-rtn-insts: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1100..gfx1251
    atomic-buffer-global-pk-add-f16-no-rtn-insts: gfx908
    atomic-buffer-global-pk-add-f16-insts: gfx90a gfx942..gfx950 gfx9-4-generic gfx1200..gfx1251
    atomic-global-pk-add-bf16-inst: gfx942..gfx950 gfx9-4-generic gfx1200..gfx1251
    atomic-buffer-pk-add-bf16-inst: gfx950 gfx1200..gfx1251
    atomic-csub-no-rtn-insts: ""
    flat-atomic-fadd-f32-inst: gfx942..gfx950 gfx9-4-generic gfx1100..gfx1251
    flat-buffer-global-fadd-f64-inst: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251
    memory-atomic-fadd-f32-denormal-support: gfx942..gfx950 gfx9-4-generic gfx1100..gfx1251
    agent-scope-fine-grained-remote-memory-atomics: gfx942..gfx950 gfx9-4-generic gfx1200..gfx1251
    emulated-system-scope-atomics: gfx1250..gfx1251
    default-component-zero: gfx600..gfx11-generic
    default-component-broadcast: gfx1200..gfx1251
    sramecc-support: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251
    sramecc: ""
    no-sdst-cmpx: gfx1010..gfx1251
    vscnt: gfx1010..gfx1251
    get-wave-id-inst: gfx1010..gfx1013 gfx10-1-generic
    s-memtime-inst: gfx600..gfx10-3-generic
    shader-cycles-register: gfx1030..gfx1036 gfx10-3-generic..gfx11-generic
    shader-cycles-hi-lo-registers: gfx1200..gfx1251
    mad-mac-f32-insts: gfx600..gfx90c gfx9-generic gfx1010..gfx1013 gfx10-1-generic
    ds-src2-insts: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx1013 gfx10-1-generic
    vop3-literal: gfx1010..gfx1251
    no-data-dep-hazard: gfx1010..gfx1251
    allocate1_5xvgprs: gfx1100..gfx1101 gfx1151 gfx1200..gfx12-generic
    vopd: gfx1100..gfx1251
    valu-trans-use-hazard: gfx1100..gfx1103 gfx11-generic
    salu-float: gfx1150..gfx1153 gfx1200..gfx1251
    pseudo-scalar-trans: gfx1200..gfx1251
    restricted-soffset: gfx1200..gfx1251
    required-export-priority: gfx1150..gfx11-generic
    vmem-write-vgpr-in-order: gfx600..gfx11-generic
    bitop3-insts: gfx950 gfx1250..gfx1251
    tanh-insts: gfx1250..gfx1251
    tensor-cvt-lut-insts: gfx1250..gfx1251
    transpose-load-f4f6-insts: gfx1250..gfx1251
    prng-inst: gfx950 gfx1250..gfx1251
    bvh-dual-bvh-8-insts: gfx1200..gfx12-generic
    point-sample-accel: gfx1150..gfx1152
    "64-bit-literals": gfx1250..gfx1251
    "1024-addressable-vgprs": gfx1250..gfx1251
    setreg-vgpr-msb-fixup: gfx1250
    wait-xcnt: gfx1250..gfx1251
    setprio-inc-wg-inst: gfx1250..gfx1251
    s-wakeup-barrier-inst: gfx1250..gfx1251
    assembler-permissive-wavesize: ""
    max-private-element-size-4: ""
    max-private-element-size-8: ""
    max-private-element-size-16: ""
    DumpCode: ""
    dumpcode: ""
    load-store-opt: ""
    unsafe-ds-offset-folding: ""
    si-scheduler: ""
    enable-ds128: ""
    enable-prt-strict-null: ""
    flat-for-global: ""
    auto-waitcnt-before-barrier: ""
    back-off-barrier: gfx90a gfx942..gfx950 gfx9-4-generic..gfx12-generic
    trig-reduced-range: gfx600..gfx810
    kernarg-preload: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251
    unaligned-access-mode: ""
    packed-tid: gfx90a gfx942..gfx950 gfx9-4-generic gfx1100..gfx1251
    architected-flat-scratch: gfx942..gfx950 gfx9-4-generic gfx1100..gfx1251
    architected-sgprs: gfx1200..gfx1251
    gds: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic
    gws: gfx600..gfx11-generic
    requires-cov6: gfx9-generic..gfx9-4-generic gfx10-1-generic..gfx10-3-generic gfx11-generic gfx12-generic
    xf32-insts: gfx942
    globally-addressable-scratch: gfx1250..gfx1251
    block-vgpr-csr: ""
    lshl-add-u64-inst: gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251
    add-sub-u64-insts: gfx1250..gfx1251
    mad-u32-inst: gfx1250..gfx1251
    add-min-max-insts: gfx1250..gfx1251
    pk-add-min-max-insts: gfx1250..gfx1251
    vmem-to-lds-load-insts: gfx900..gfx10-3-generic
    lds-barrier-arrive-atomic: gfx1250..gfx1251
    "45-bit-num-records-buffer-resource": gfx1250..gfx1251
    clusters: gfx1250..gfx1251
    waits-before-system-scope-stores: gfx1200..gfx12-generic
    southern-islands: gfx600..gfx602
    sea-islands: gfx700..gfx705
    volcanic-islands: gfx801..gfx810
    gfx9: gfx900..gfx9-4-generic
    gfx10: gfx1010..gfx10-3-generic
    gfx11: gfx1100..gfx11-generic
    gfx12: gfx1200..gfx1251
  negated_features: gfx12-insts gfx1250-insts gfx11-insts gfx10-insts gcn3-encoding gfx90a-insts true16 gfx9-insts fp8e5m3-insts gfx10-3-insts gfx940-insts unpacked-d16-vmem salu-float
  mentions:
    addrspacecast.nonnull: 4
    ballot: 2
    class: 1
    cluster.id.x: 1
    cluster.id.y: 1
    cluster.id.z: 1
    cluster.load.async.to.lds.b128: 3
    cluster.load.async.to.lds.b32: 3
    cluster.load.async.to.lds.b64: 3
    cluster.load.async.to.lds.b8: 3
    cluster.load.b128: 2
    cluster.load.b32: 2
    cluster.load.b64: 2
    cluster.workgroup.flat.id: 1
    cluster.workgroup.id.x: 1
    cluster.workgroup.id.y: 1
    cluster.workgroup.id.z: 1
    cluster.workgroup.max.flat.id: 1
    cluster.workgroup.max.id.x: 1
    cluster.workgroup.max.id.y: 1
    cluster.workgroup.max.id.z: 1
    cooperative.atomic.load.16x8B: 3
    cooperative.atomic.load.32x4B: 3
    cooperative.atomic.load.8x16B: 3
    cooperative.atomic.store.16x8B: 3
    cooperative.atomic.store.32x4B: 3
    cooperative.atomic.store.8x16B: 3
    cos: 2
    cubeid: 3
    cubema: 1
    cubesc: 1
    cubetc: 1
    cvt.off.f32.i4: 1
    cvt.pk.i16: 4
    cvt.pk.u16: 2
    cvt.pknorm.i16: 4
    cvt.pknorm.u16: 4
    cvt.pkrtz: 6
    dead: 2
    dispatch.id: 1
    dispatch.ptr: 5
    div.fixup: 2
    div.fmas: 2
    div.scale: 2
    ds.add.gs.reg.rtn: 1
    ds.append: 4
    ds.atomic.async.barrier.arrive.b64: 2
    ds.atomic.barrier.arrive.rtn.b64: 3
    ds.bpermute: 3
    ds.bvh.stack.push4.pop1.rtn: 3
    ds.bvh.stack.push8.pop1.rtn: 3
    ds.bvh.stack.push8.pop2.rtn: 3
    ds.bvh.stack.rtn: 3
    ds.consume: 3
    ds.gws.barrier: 4
    ds.gws.init: 3
    ds.gws.sema.br: 3
    ds.gws.sema.p: 3
    ds.gws.sema.release.all: 4
    ds.gws.sema.v: 3
    ds.load.tr16.b128: 2
    ds.load.tr4.b64: 2
    ds.load.tr6.b96: 2
    ds.load.tr8.b64: 2
    ds.ordered.add: 4
    ds.ordered.swap: 3
    ds.read.tr16.b64: 2
    ds.read.tr4.b64: 2
    ds.read.tr6.b96: 2
    ds.read.tr8.b64: 2
    ds.sub.gs.reg.rtn: 1
    else: 3
    end.cf: 4
    exp.compr: 1
    exp2: 3
    fcmp: 1
    fdiv.fast: 2
    fdot2: 4
    flat.atomic.fmax.num: 4
    flat.atomic.fmin.num: 4
    flat.load.monitor.b128: 2
    flat.load.monitor.b32: 2
    flat.load.monitor.b64: 2
    flat.prefetch: 1
    fma.legacy: 1
    fmad.ftz: 3
    fmed3: 2
    fmul.legacy: 2
    fract: 4
    frexp.exp: 3
    frexp.mant: 5
    global.atomic.fmax.num: 4
    global.atomic.fmin.num: 4
    global.atomic.ordered.add.b64: 2
    global.load.async.to.lds.b128: 3
    global.load.async.to.lds.b32: 3
    global.load.async.to.lds.b64: 3
    global.load.async.to.lds.b8: 3
    global.load.lds: 3
    global.load.monitor.b128: 2
    global.load.monitor.b32: 2
    global.load.monitor.b64: 2
    global.load.tr.b128: 2
    global.load.tr.b64: 2
    global.load.tr4.b64: 2
    global.load.tr6.b96: 2
    global.prefetch: 1
    global.store.async.from.lds.b128: 3
    global.store.async.from.lds.b32: 3
    global.store.async.from.lds.b64: 3
    global.store.async.from.lds.b8: 3
    groupstaticsize: 3
    icmp: 1
    if: 3
    if.break: 3
    image.bvh.dual.intersect.ray: 2
    image.bvh.intersect.ray: 3
    image.bvh8.intersect.ray: 3
    image.load.2darraymsaa: 2
    image.load.2dmsaa: 3
    image.msaa.load.2darraymsaa: 1
    image.msaa.load.2dmsaa: 1
    implicit.buffer.ptr: 1
    implicitarg.ptr: 2
    init.whole.wave: 1
    interp.mov: 1
    interp.p1: 1
    interp.p1.f16: 2
    interp.p2: 1
    interp.p2.f16: 1
    is.private: 3
    is.shared: 4
    kernarg.segment.ptr: 2
    kill: 1
    lds.kernel.id: 2
    load.to.lds: 5
    log: 3
    log.clamp: 3
    loop: 3
    make.buffer.rsrc: 3
    mbcnt.hi: 5
    mbcnt.lo: 9
    mov.dpp8: 3
    mul.i24: 4
    mul.u24: 4
    mulhi.i24: 2
    mulhi.u24: 2
    perm: 2
    permlane16: 3
    permlane16.swap: 3
    permlane32.swap: 2
    permlane64: 4
    permlanex16: 3
    prng.b32: 1
    queue.ptr: 1
    raw.atomic.buffer.load: 2
    raw.buffer.atomic.add: 1
    raw.buffer.atomic.and: 1
    raw.buffer.atomic.cmpswap: 1
    raw.buffer.atomic.cond.sub.u32: 1
    raw.buffer.atomic.dec: 1
    raw.buffer.atomic.fadd: 1
    raw.buffer.atomic.fmax: 1
    raw.buffer.atomic.fmin: 1
    raw.buffer.atomic.inc: 1
    raw.buffer.atomic.or: 1
    raw.buffer.atomic.smax: 1
    raw.buffer.atomic.smin: 1
    raw.buffer.atomic.sub: 1
    raw.buffer.atomic.sub.clamp.u32: 1
    raw.buffer.atomic.swap: 1
    raw.buffer.atomic.umax: 1
    raw.buffer.atomic.umin: 1
    raw.buffer.atomic.xor: 1
    raw.buffer.load: 1
    raw.buffer.load.format: 2
    raw.buffer.load.lds: 2
    raw.buffer.store: 1
    raw.buffer.store.format: 2
    raw.ptr.atomic.buffer.load: 3
    raw.ptr.buffer.atomic.add: 2
    raw.ptr.buffer.atomic.and: 2
    raw.ptr.buffer.atomic.cmpswap: 2
    raw.ptr.buffer.atomic.cond.sub.u32: 2
    raw.ptr.buffer.atomic.dec: 1
    raw.ptr.buffer.atomic.fadd: 2
    raw.ptr.buffer.atomic.fmax: 2
    raw.ptr.buffer.atomic.fmin: 2
    raw.ptr.buffer.atomic.inc: 1
    raw.ptr.buffer.atomic.or: 2
    raw.ptr.buffer.atomic.smax: 2
    raw.ptr.buffer.atomic.smin: 2
    raw.ptr.buffer.atomic.sub: 2
    raw.ptr.buffer.atomic.sub.clamp.u32: 2
    raw.ptr.buffer.atomic.swap: 2
    raw.ptr.buffer.atomic.umax: 2
    raw.ptr.buffer.atomic.umin: 2
    raw.ptr.buffer.atomic.xor: 2
    raw.ptr.buffer.load: 2
    raw.ptr.buffer.load.format: 2
    raw.ptr.buffer.load.lds: 3
    raw.ptr.buffer.store: 2
    raw.ptr.buffer.store.format: 2
    raw.ptr.tbuffer.load: 1
    raw.ptr.tbuffer.store: 1
    raw.tbuffer.load: 1
    raw.tbuffer.store: 1
    rcp: 10
    rcp.legacy: 5
    readfirstlane: 8
    readlane: 4
    reloc.constant: 1
    rsq: 8
    rsq.clamp: 5
    rsq.legacy: 5
    s.barrier: 5
    s.barrier.init: 2
    s.barrier.join: 3
    s.barrier.signal: 5
    s.barrier.signal.isfirst: 5
    s.barrier.signal.var: 1
    s.barrier.wait: 7
    s.buffer.load: 2
    s.buffer.prefetch.data: 2
    s.cluster.barrier: 3
    s.get.barrier.state: 1
    s.get.named.barrier.state: 3
    s.getreg: 2
    s.prefetch.data: 2
    s.setreg: 2
    s.wakeup.barrier: 3
    sbfe: 1
    sdot4: 1
    set.inactive: 5
    set.inactive.chain.arg: 3
    sffbh: 1
    sin: 2
    softwqm: 1
    sqrt: 7
    strict.wqm: 1
    strict.wwm: 1
    struct.atomic.buffer.load: 2
    struct.buffer.atomic.add: 1
    struct.buffer.atomic.and: 1
    struct.buffer.atomic.cmpswap: 1
    struct.buffer.atomic.cond.sub.u32: 1
    struct.buffer.atomic.dec: 1
    struct.buffer.atomic.fadd: 1
    struct.buffer.atomic.fmax: 1
    struct.buffer.atomic.fmin: 1
    struct.buffer.atomic.inc: 1
    struct.buffer.atomic.or: 1
    struct.buffer.atomic.smax: 1
    struct.buffer.atomic.smin: 1
    struct.buffer.atomic.sub: 1
    struct.buffer.atomic.sub.clamp.u32: 1
    struct.buffer.atomic.swap: 1
    struct.buffer.atomic.umax: 1
    struct.buffer.atomic.umin: 1
    struct.buffer.atomic.xor: 1
    struct.buffer.load: 1
    struct.buffer.load.format: 2
    struct.buffer.load.lds: 3
    struct.buffer.store: 1
    struct.buffer.store.format: 2
    struct.ptr.atomic.buffer.load: 2
    struct.ptr.buffer.atomic.add: 1
    struct.ptr.buffer.atomic.and: 1
    struct.ptr.buffer.atomic.cmpswap: 1
    struct.ptr.buffer.atomic.cond.sub.u32: 1
    struct.ptr.buffer.atomic.dec: 1
    struct.ptr.buffer.atomic.fadd: 1
    struct.ptr.buffer.atomic.fmax: 1
    struct.ptr.buffer.atomic.fmin: 1
    struct.ptr.buffer.atomic.inc: 1
    struct.ptr.buffer.atomic.or: 1
    struct.ptr.buffer.atomic.smax: 1
    struct.ptr.buffer.atomic.smin: 1
    struct.ptr.buffer.atomic.sub: 1
    struct.ptr.buffer.atomic.sub.clamp.u32: 1
    struct.ptr.buffer.atomic.swap: 1
    struct.ptr.buffer.atomic.umax: 1
    struct.ptr.buffer.atomic.umin: 1
    struct.ptr.buffer.atomic.xor: 1
    struct.ptr.buffer.load: 1
    struct.ptr.buffer.load.format: 2
    struct.ptr.buffer.load.lds: 3
    struct.ptr.buffer.store: 1
    struct.ptr.buffer.store.format: 2
    struct.ptr.tbuffer.load: 1
    struct.ptr.tbuffer.store: 1
    struct.tbuffer.load: 1
    struct.tbuffer.store: 1
    swmmac.bf16.16x16x32.bf16: 1
    swmmac.bf16.16x16x64.bf16: 1
    swmmac.bf16f32.16x16x64.bf16: 1
    swmmac.f16.16x16x128.bf8.bf8: 1
    swmmac.f16.16x16x128.bf8.fp8: 1
    swmmac.f16.16x16x128.fp8.bf8: 1
    swmmac.f16.16x16x128.fp8.fp8: 1
    swmmac.f16.16x16x32.f16: 1
    swmmac.f16.16x16x64.f16: 1
    swmmac.f32.16x16x128.bf8.bf8: 1
    swmmac.f32.16x16x128.bf8.fp8: 1
    swmmac.f32.16x16x128.fp8.bf8: 1
    swmmac.f32.16x16x128.fp8.fp8: 1
    swmmac.f32.16x16x32.bf16: 1
    swmmac.f32.16x16x32.bf8.bf8: 1
    swmmac.f32.16x16x32.bf8.fp8: 1
    swmmac.f32.16x16x32.f16: 1
    swmmac.f32.16x16x32.fp8.bf8: 1
    swmmac.f32.16x16x32.fp8.fp8: 1
    swmmac.f32.16x16x64.bf16: 1
    swmmac.f32.16x16x64.f16: 1
    swmmac.i32.16x16x128.iu8: 3
    swmmac.i32.16x16x32.iu4: 1
    swmmac.i32.16x16x32.iu8: 1
    swmmac.i32.16x16x64.iu4: 1
    tanh: 4
    trig.preop: 3
    ubfe: 1
    udot4: 1
    update.dpp: 9
    wave.barrier: 2
    wave.id: 1
    wave.reduce.umax: 1
    wave.shuffle: 1
    wavefrontsize: 1
    workgroup.id.x: 3
    workgroup.id.y: 3
    workgroup.id.z: 3
    workitem.id.x: 5
    workitem.id.y: 4
    workitem.id.z: 4
    wqm: 1
    writelane: 7
    wwm: 2
  selections:
    add.max.i32:
      - {as: v_add_max_i32, sure: gfx1250..gfx1251}
    add.max.u32:
      - {as: v_add_max_u32, sure: gfx1250..gfx1251}
    add.min.i32:
      - {as: v_add_min_i32, sure: gfx1250..gfx1251}
    add.min.u32:
      - {as: v_add_min_u32, sure: gfx1250..gfx1251}
    alignbyte:
      - {as: v_alignbyte_b32, sure: gfx600..gfx1251}
      - {maybe: gfx900..gfx1251}
    ashr.pk.i8.i32:
      - {as: v_ashr_pk_i8_i32, sure: gfx950 gfx1250..gfx1251}
    ashr.pk.u8.i32:
      - {as: v_ashr_pk_u8_i32, sure: gfx950 gfx1250..gfx1251}
    bitop3:
      - {as: v_bitop3_b32, types: i32 i32 i32 i32, sure: gfx950 gfx1250..gfx1251}
      - {as: v_bitop3_b16, types: i16 i16 i16 i16, sure: gfx950 gfx1250..gfx1251}
    buffer.wbinvl1:
      - {as: buffer_wbinvl1, sure: gfx600..gfx90c gfx9-generic}
      - {maybe: gfx1010..gfx1251}
    buffer.wbinvl1.sc:
      - {as: buffer_wbinvl1_sc, sure: gfx600..gfx602}
    buffer.wbinvl1.vol:
      - {as: buffer_wbinvl1_vol, sure: gfx700..gfx90c gfx9-generic}
      - {maybe: gfx600..gfx602 gfx1010..gfx1251}
    class:
      - {as: v_cmp_class_f32, types: i1 f32 i32, sure: gfx600..gfx1251}
      - {as: v_cmp_class_f64, types: i1 f64 i32, sure: gfx600..gfx1251}
      - {as: v_cmp_class_f16, types: i1 f16 i32, sure: gfx801..gfx1251}
    cluster.load.async.to.lds.b128:
      - {as: cluster_load_async_to_lds_b128, sure: gfx1250..gfx1251}
    cluster.load.async.to.lds.b32:
      - {as: cluster_load_async_to_lds_b32, sure: gfx1250..gfx1251}
    cluster.load.async.to.lds.b64:
      - {as: cluster_load_async_to_lds_b64, sure: gfx1250..gfx1251}
    cluster.load.async.to.lds.b8:
      - {as: cluster_load_async_to_lds_b8, sure: gfx1250..gfx1251}
    cluster.load.b128:
      - {as: cluster_load_b128, types: v4i32 p1 i32, sure: gfx1250..gfx1251}
    cluster.load.b32:
      - {as: cluster_load_b32, types: i32 p1 i32, sure: gfx1250..gfx1251}
    cluster.load.b64:
      - {as: cluster_load_b64, types: v2i32 p1 i32, sure: gfx1250..gfx1251}
    cos:
      - {as: v_cos_f32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_cos_f16, types: f16 f16, sure: gfx801..gfx1251}
      - {as: v_cos_bf16, types: bf16 bf16, sure: gfx1250..gfx1251}
    cubeid:
      - {as: v_cubeid_f32, sure: gfx600..gfx1251}
    cubema:
      - {as: v_cubema_f32, sure: gfx600..gfx1251}
    cubesc:
      - {as: v_cubesc_f32, sure: gfx600..gfx1251}
    cubetc:
      - {as: v_cubetc_f32, sure: gfx600..gfx1251}
    cvt.f16.bf8:
      - {as: v_cvt_f16_bf8, sure: gfx1250..gfx1251}
    cvt.f16.fp8:
      - {as: v_cvt_f16_fp8, sure: gfx1250..gfx1251}
    cvt.f32.bf8:
      - {as: v_cvt_f32_bf8, constants: "1=0", sure: gfx942..gfx950}
      - {as: v_cvt_f32_bf8, constants: "1=1", sure: gfx942..gfx950}
      - {as: v_cvt_f32_bf8, constants: "1=2", sure: gfx942..gfx950}
      - {as: v_cvt_f32_bf8, constants: "1=3", sure: gfx942..gfx950}
      - {as: v_cvt_f32_bf8, sure: gfx1200..gfx1251}
    cvt.f32.fp8:
      - {as: v_cvt_f32_fp8, constants: "1=0", sure: gfx942..gfx950}
      - {as: v_cvt_f32_fp8, constants: "1=1", sure: gfx942..gfx950}
      - {as: v_cvt_f32_fp8, constants: "1=2", sure: gfx942..gfx950}
      - {as: v_cvt_f32_fp8, constants: "1=3", sure: gfx942..gfx950}
      - {as: v_cvt_f32_fp8, sure: gfx1200..gfx1251}
    cvt.f32.fp8.e5m3:
      - {as: v_cvt_f32_fp8, sure: gfx1250..gfx1251}
    cvt.off.f32.i4:
      - {as: v_cvt_off_f32_i4, sure: gfx600..gfx1251}
    cvt.pk.bf8.f16:
      - {as: v_cvt_pk_bf8_f16, sure: gfx1250..gfx1251}
    cvt.pk.bf8.f32:
      - {as: v_cvt_pk_bf8_f32, constants: "3=0", sure: gfx942..gfx950 gfx1200..gfx1251}
      - {as: v_cvt_pk_bf8_f32, constants: "3=-1", sure: gfx942..gfx950 gfx1200..gfx1251}
    cvt.pk.f16.bf8:
      - {as: v_cvt_pk_f16_bf8, sure: gfx1250..gfx1251}
    cvt.pk.f16.fp8:
      - {as: v_cvt_pk_f16_fp8, sure: gfx1250..gfx1251}
    cvt.pk.f32.bf8:
      - {as: v_cvt_pk_f32_bf8, constants: "1=0", sure: gfx942..gfx950 gfx1200..gfx1251}
      - {as: v_cvt_pk_f32_bf8, constants: "1=-1", sure: gfx942..gfx950 gfx1200..gfx1251}
    cvt.pk.f32.fp8:
      - {as: v_cvt_pk_f32_fp8, constants: "1=0", sure: gfx942..gfx950 gfx1200..gfx1251}
      - {as: v_cvt_pk_f32_fp8, constants: "1=-1", sure: gfx942..gfx950 gfx1200..gfx1251}
    cvt.pk.fp8.f16:
      - {as: v_cvt_pk_fp8_f16, sure: gfx1250..gfx1251}
    cvt.pk.fp8.f32:
      - {as: v_cvt_pk_fp8_f32, constants: "3=0", sure: gfx942..gfx950 gfx1200..gfx1251}
      - {constants: "3=0", maybe: gfx1250..gfx1251}
      - {as: v_cvt_pk_fp8_f32, constants: "3=-1", sure: gfx942..gfx950 gfx1200..gfx1251}
      - {constants: "3=-1", maybe: gfx1250..gfx1251}
    cvt.pk.fp8.f32.e5m3:
      - {as: v_cvt_pk_fp8_f32, constants: "3=0", sure: gfx1250..gfx1251}
      - {as: v_cvt_pk_fp8_f32, constants: "3=-1", sure: gfx1250..gfx1251}
    cvt.pk.i16:
      - {as: v_cvt_pk_i16_i32, sure: gfx600..gfx1251}
    cvt.pk.u16:
      - {as: v_cvt_pk_u16_u32, sure: gfx600..gfx1251}
    cvt.pk.u8.f32:
      - {as: v_cvt_pk_u8_f32, sure: gfx600..gfx1251}
    cvt.pknorm.i16:
      - {as: v_cvt_pk_norm_i16_f32, sure: gfx1100..gfx1251}
      - {as: v_cvt_pknorm_i16_f32, sure: gfx600..gfx10-3-generic}
    cvt.pknorm.u16:
      - {as: v_cvt_pk_norm_u16_f32, sure: gfx1100..gfx1251}
      - {as: v_cvt_pknorm_u16_f32, sure: gfx600..gfx10-3-generic}
    cvt.pkrtz:
      - {as: s_cvt_pk_rtz_f16_f32, sure: gfx1150..gfx1153 gfx1200..gfx1251}
      - {as: v_cvt_pk_rtz_f16_f32, sure: gfx1100..gfx1251}
      - {as: v_cvt_pkrtz_f16_f32, sure: gfx600..gfx10-3-generic}
    cvt.scale.pk16.bf16.bf6:
      - {as: v_cvt_scale_pk16_bf16_bf6, sure: gfx1250..gfx1251}
    cvt.scale.pk16.bf16.fp6:
      - {as: v_cvt_scale_pk16_bf16_fp6, sure: gfx1250..gfx1251}
    cvt.scale.pk16.f16.bf6:
      - {as: v_cvt_scale_pk16_f16_bf6, sure: gfx1250..gfx1251}
    cvt.scale.pk16.f16.fp6:
      - {as: v_cvt_scale_pk16_f16_fp6, sure: gfx1250..gfx1251}
    cvt.scale.pk16.f32.bf6:
      - {as: v_cvt_scale_pk16_f32_bf6, sure: gfx1250..gfx1251}
    cvt.scale.pk16.f32.fp6:
      - {as: v_cvt_scale_pk16_f32_fp6, sure: gfx1250..gfx1251}
    cvt.scale.pk8.bf16.bf8:
      - {as: v_cvt_scale_pk8_bf16_bf8, sure: gfx1250..gfx1251}
    cvt.scale.pk8.bf16.fp4:
      - {as: v_cvt_scale_pk8_bf16_fp4, sure: gfx1250..gfx1251}
    cvt.scale.pk8.bf16.fp8:
      - {as: v_cvt_scale_pk8_bf16_fp8, sure: gfx1250..gfx1251}
    cvt.scale.pk8.f16.bf8:
      - {as: v_cvt_scale_pk8_f16_bf8, sure: gfx1250..gfx1251}
    cvt.scale.pk8.f16.fp4:
      - {as: v_cvt_scale_pk8_f16_fp4, sure: gfx1250..gfx1251}
    cvt.scale.pk8.f16.fp8:
      - {as: v_cvt_scale_pk8_f16_fp8, sure: gfx1250..gfx1251}
    cvt.scale.pk8.f32.bf8:
      - {as: v_cvt_scale_pk8_f32_bf8, sure: gfx1250..gfx1251}
    cvt.scale.pk8.f32.fp4:
      - {as: v_cvt_scale_pk8_f32_fp4, sure: gfx1250..gfx1251}
    cvt.scale.pk8.f32.fp8:
      - {as: v_cvt_scale_pk8_f32_fp8, sure: gfx1250..gfx1251}
    cvt.scalef32.2xpk16.bf6.f32:
      - {as: v_cvt_scalef32_2xpk16_bf6_f32, sure: gfx950}
    cvt.scalef32.2xpk16.fp6.f32:
      - {as: v_cvt_scalef32_2xpk16_fp6_f32, sure: gfx950}
    cvt.scalef32.f16.bf8:
      - {as: v_cvt_scalef32_f16_bf8, constants: "4=0", sure: gfx950}
      - {constants: "4=0", maybe: gfx600..gfx942 gfx9-generic..gfx1251}
      - {as: v_cvt_scalef32_f16_bf8, constants: "4=-1", sure: gfx950}
      - {constants: "4=-1", maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.f16.fp8:
      - {as: v_cvt_scalef32_f16_fp8, constants: "4=0", sure: gfx950}
      - {constants: "4=0", maybe: gfx600..gfx942 gfx9-generic..gfx1251}
      - {as: v_cvt_scalef32_f16_fp8, constants: "4=-1", sure: gfx950}
      - {constants: "4=-1", maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.f32.bf8:
      - {as: v_cvt_scalef32_f32_bf8, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.f32.fp8:
      - {as: v_cvt_scalef32_f32_fp8, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.bf16.bf8:
      - {as: v_cvt_scalef32_pk_bf16_bf8, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.bf16.fp4:
      - {as: v_cvt_scalef32_pk_bf16_fp4, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.bf16.fp8:
      - {as: v_cvt_scalef32_pk_bf16_fp8, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.bf8.bf16:
      - {as: v_cvt_scalef32_pk_bf8_bf16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.bf8.f16:
      - {as: v_cvt_scalef32_pk_bf8_f16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.bf8.f32:
      - {as: v_cvt_scalef32_pk_bf8_f32, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.f16.bf8:
      - {as: v_cvt_scalef32_pk_f16_bf8, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.f16.fp4:
      - {as: v_cvt_scalef32_pk_f16_fp4, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.f16.fp8:
      - {as: v_cvt_scalef32_pk_f16_fp8, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.f32.bf8:
      - {as: v_cvt_scalef32_pk_f32_bf8, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.f32.fp4:
      - {as: v_cvt_scalef32_pk_f32_fp4, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.f32.fp8:
      - {as: v_cvt_scalef32_pk_f32_fp8, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.fp4.bf16:
      - {as: v_cvt_scalef32_pk_fp4_bf16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.fp4.f16:
      - {as: v_cvt_scalef32_pk_fp4_f16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.fp4.f32:
      - {as: v_cvt_scalef32_pk_fp4_f32, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.fp8.bf16:
      - {as: v_cvt_scalef32_pk_fp8_bf16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.fp8.f16:
      - {as: v_cvt_scalef32_pk_fp8_f16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk.fp8.f32:
      - {as: v_cvt_scalef32_pk_fp8_f32, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.pk16.bf6.bf16:
      - {as: v_cvt_scalef32_pk16_bf6_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk16.bf6.f16:
      - {as: v_cvt_scalef32_pk16_bf6_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk16.bf6.f32:
      - {as: v_cvt_scalef32_pk16_bf6_f32, sure: gfx1250..gfx1251}
    cvt.scalef32.pk16.fp6.bf16:
      - {as: v_cvt_scalef32_pk16_fp6_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk16.fp6.f16:
      - {as: v_cvt_scalef32_pk16_fp6_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk16.fp6.f32:
      - {as: v_cvt_scalef32_pk16_fp6_f32, sure: gfx1250..gfx1251}
    cvt.scalef32.pk32.bf16.bf6:
      - {as: v_cvt_scalef32_pk32_bf16_bf6, sure: gfx950}
    cvt.scalef32.pk32.bf16.fp6:
      - {as: v_cvt_scalef32_pk32_bf16_fp6, sure: gfx950}
    cvt.scalef32.pk32.bf6.bf16:
      - {as: v_cvt_scalef32_pk32_bf6_bf16, sure: gfx950}
    cvt.scalef32.pk32.bf6.f16:
      - {as: v_cvt_scalef32_pk32_bf6_f16, sure: gfx950}
    cvt.scalef32.pk32.f16.bf6:
      - {as: v_cvt_scalef32_pk32_f16_bf6, sure: gfx950}
    cvt.scalef32.pk32.f16.fp6:
      - {as: v_cvt_scalef32_pk32_f16_fp6, sure: gfx950}
    cvt.scalef32.pk32.f32.bf6:
      - {as: v_cvt_scalef32_pk32_f32_bf6, sure: gfx950}
    cvt.scalef32.pk32.f32.fp6:
      - {as: v_cvt_scalef32_pk32_f32_fp6, sure: gfx950}
    cvt.scalef32.pk32.fp6.bf16:
      - {as: v_cvt_scalef32_pk32_fp6_bf16, sure: gfx950}
    cvt.scalef32.pk32.fp6.f16:
      - {as: v_cvt_scalef32_pk32_fp6_f16, sure: gfx950}
    cvt.scalef32.pk8.bf8.bf16:
      - {as: v_cvt_scalef32_pk8_bf8_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk8.bf8.f16:
      - {as: v_cvt_scalef32_pk8_bf8_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk8.bf8.f32:
      - {as: v_cvt_scalef32_pk8_bf8_f32, sure: gfx1250..gfx1251}
    cvt.scalef32.pk8.fp4.bf16:
      - {as: v_cvt_scalef32_pk8_fp4_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk8.fp4.f16:
      - {as: v_cvt_scalef32_pk8_fp4_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk8.fp4.f32:
      - {as: v_cvt_scalef32_pk8_fp4_f32, sure: gfx1250..gfx1251}
    cvt.scalef32.pk8.fp8.bf16:
      - {as: v_cvt_scalef32_pk8_fp8_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk8.fp8.f16:
      - {as: v_cvt_scalef32_pk8_fp8_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.pk8.fp8.f32:
      - {as: v_cvt_scalef32_pk8_fp8_f32, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.bf8.bf16:
      - {as: v_cvt_scalef32_sr_bf8_bf16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.sr.bf8.f16:
      - {as: v_cvt_scalef32_sr_bf8_f16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.sr.bf8.f32:
      - {as: v_cvt_scalef32_sr_bf8_f32, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.sr.fp8.bf16:
      - {as: v_cvt_scalef32_sr_fp8_bf16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.sr.fp8.f16:
      - {as: v_cvt_scalef32_sr_fp8_f16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.sr.fp8.f32:
      - {as: v_cvt_scalef32_sr_fp8_f32, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.sr.pk.fp4.bf16:
      - {as: v_cvt_scalef32_sr_pk_fp4_bf16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.sr.pk.fp4.f16:
      - {as: v_cvt_scalef32_sr_pk_fp4_f16, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.sr.pk.fp4.f32:
      - {as: v_cvt_scalef32_sr_pk_fp4_f32, sure: gfx950}
      - {maybe: gfx600..gfx942 gfx9-generic..gfx1251}
    cvt.scalef32.sr.pk16.bf6.bf16:
      - {as: v_cvt_scalef32_sr_pk16_bf6_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk16.bf6.f16:
      - {as: v_cvt_scalef32_sr_pk16_bf6_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk16.bf6.f32:
      - {as: v_cvt_scalef32_sr_pk16_bf6_f32, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk16.fp6.bf16:
      - {as: v_cvt_scalef32_sr_pk16_fp6_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk16.fp6.f16:
      - {as: v_cvt_scalef32_sr_pk16_fp6_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk16.fp6.f32:
      - {as: v_cvt_scalef32_sr_pk16_fp6_f32, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk32.bf6.bf16:
      - {as: v_cvt_scalef32_sr_pk32_bf6_bf16, sure: gfx950}
    cvt.scalef32.sr.pk32.bf6.f16:
      - {as: v_cvt_scalef32_sr_pk32_bf6_f16, sure: gfx950}
    cvt.scalef32.sr.pk32.bf6.f32:
      - {as: v_cvt_scalef32_sr_pk32_bf6_f32, sure: gfx950}
    cvt.scalef32.sr.pk32.fp6.bf16:
      - {as: v_cvt_scalef32_sr_pk32_fp6_bf16, sure: gfx950}
    cvt.scalef32.sr.pk32.fp6.f16:
      - {as: v_cvt_scalef32_sr_pk32_fp6_f16, sure: gfx950}
    cvt.scalef32.sr.pk32.fp6.f32:
      - {as: v_cvt_scalef32_sr_pk32_fp6_f32, sure: gfx950}
    cvt.scalef32.sr.pk8.bf8.bf16:
      - {as: v_cvt_scalef32_sr_pk8_bf8_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk8.bf8.f16:
      - {as: v_cvt_scalef32_sr_pk8_bf8_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk8.bf8.f32:
      - {as: v_cvt_scalef32_sr_pk8_bf8_f32, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk8.fp4.bf16:
      - {as: v_cvt_scalef32_sr_pk8_fp4_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk8.fp4.f16:
      - {as: v_cvt_scalef32_sr_pk8_fp4_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk8.fp4.f32:
      - {as: v_cvt_scalef32_sr_pk8_fp4_f32, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk8.fp8.bf16:
      - {as: v_cvt_scalef32_sr_pk8_fp8_bf16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk8.fp8.f16:
      - {as: v_cvt_scalef32_sr_pk8_fp8_f16, sure: gfx1250..gfx1251}
    cvt.scalef32.sr.pk8.fp8.f32:
      - {as: v_cvt_scalef32_sr_pk8_fp8_f32, sure: gfx1250..gfx1251}
    cvt.sr.bf16.f32:
      - {as: v_cvt_sr_bf16_f32, sure: gfx950}
    cvt.sr.bf8.f16:
      - {as: v_cvt_sr_bf8_f16, sure: gfx1250..gfx1251}
    cvt.sr.bf8.f32:
      - {as: v_cvt_sr_bf8_f32, sure: gfx942..gfx950 gfx1200..gfx1251}
    cvt.sr.f16.f32:
      - {as: v_cvt_sr_f16_f32, sure: gfx950}
    cvt.sr.fp8.f16:
      - {as: v_cvt_sr_fp8_f16, sure: gfx1250..gfx1251}
    cvt.sr.fp8.f32:
      - {as: v_cvt_sr_fp8_f32, sure: gfx942..gfx950 gfx1200..gfx1251}
    cvt.sr.fp8.f32.e5m3:
      - {as: v_cvt_sr_fp8_f32, sure: gfx1250..gfx1251}
    cvt.sr.pk.bf16.f32:
      - {as: v_cvt_sr_pk_bf16_f32, sure: gfx1250..gfx1251}
      - {maybe: gfx950}
    cvt.sr.pk.f16.f32:
      - {as: v_cvt_sr_pk_f16_f32, sure: gfx1250..gfx1251}
    div.fixup:
      - {as: v_div_fixup_f32, types: f32 f32 f32 f32, sure: gfx600..gfx1251}
      - {as: v_div_fixup_f64, types: f64 f64 f64 f64, sure: gfx600..gfx1251}
      - {as: v_div_fixup_f16, types: f16 f16 f16 f16, sure: gfx801..gfx1251}
    div.fmas:
      - {as: v_div_fmas_f32, types: any any any any i1, sure: gfx600..gfx1251}
      - {as: v_div_fmas_f64, types: any any any any i1, sure: gfx600..gfx1251}
    dot4.f32.bf8.bf8:
      - {as: v_dot4_f32_bf8_bf8, sure: gfx1200..gfx12-generic}
    dot4.f32.bf8.fp8:
      - {as: v_dot4_f32_bf8_fp8, sure: gfx1200..gfx12-generic}
    dot4.f32.fp8.bf8:
      - {as: v_dot4_f32_fp8_bf8, sure: gfx1200..gfx12-generic}
    dot4.f32.fp8.fp8:
      - {as: v_dot4_f32_fp8_fp8, sure: gfx1200..gfx12-generic}
    ds.add.gs.reg.rtn:
      - {as: ds_add_gs_reg_rtn, types: i64 i32, sure: gfx1100..gfx11-generic}
      - {types: i64 i32, maybe: gfx600..gfx10-3-generic gfx1200..gfx1251}
      - {as: ds_add_gs_reg_rtn, types: i32 i32, sure: gfx1100..gfx11-generic}
      - {types: i32 i32, maybe: gfx600..gfx10-3-generic gfx1200..gfx1251}
    ds.atomic.async.barrier.arrive.b64:
      - {as: ds_atomic_async_barrier_arrive_b64, sure: gfx1250..gfx1251}
    ds.atomic.barrier.arrive.rtn.b64:
      - {as: ds_atomic_barrier_arrive_rtn_b64, sure: gfx1250..gfx1251}
    ds.bpermute:
      - {as: ds_bpermute_b32, sure: gfx801..gfx1251}
    ds.bpermute.fi.b32:
      - {as: ds_bpermute_fi_b32, sure: gfx1200..gfx1251}
    ds.load.tr16.b128:
      - {as: ds_load_tr16_b128, types: v8i16 p3, sure: gfx1250..gfx1251}
      - {as: ds_load_tr16_b128, types: v8f16 p3, sure: gfx1250..gfx1251}
      - {as: ds_load_tr16_b128, types: v8bf16 p3, sure: gfx1250..gfx1251}
    ds.load.tr4.b64:
      - {as: ds_load_tr4_b64, types: v2i32 p3, sure: gfx1250..gfx1251}
    ds.load.tr6.b96:
      - {as: ds_load_tr6_b96, types: v3i32 p3, sure: gfx1250..gfx1251}
    ds.load.tr8.b64:
      - {as: ds_load_tr8_b64, types: v2i32 p3, sure: gfx1250..gfx1251}
    ds.permute:
      - {as: ds_permute_b32, sure: gfx801..gfx1251}
    ds.read.tr16.b64:
      - {as: ds_read_b64_tr_b16, types: v4i16 p3, sure: gfx950}
      - {as: ds_read_b64_tr_b16, types: v4f16 p3, sure: gfx950}
      - {as: ds_read_b64_tr_b16, types: v4bf16 p3, sure: gfx950}
    ds.read.tr4.b64:
      - {as: ds_read_b64_tr_b4, types: v2i32 p3, sure: gfx950}
    ds.read.tr6.b96:
      - {as: ds_read_b96_tr_b6, types: v3i32 p3, sure: gfx950}
    ds.read.tr8.b64:
      - {as: ds_read_b64_tr_b8, types: v2i32 p3, sure: gfx950}
    ds.sub.gs.reg.rtn:
      - {as: ds_sub_gs_reg_rtn, types: i64 i32, sure: gfx1100..gfx11-generic}
      - {types: i64 i32, maybe: gfx600..gfx10-3-generic gfx1200..gfx1251}
      - {as: ds_sub_gs_reg_rtn, types: i32 i32, sure: gfx1100..gfx11-generic}
      - {types: i32 i32, maybe: gfx600..gfx10-3-generic gfx1200..gfx1251}
    ds.swizzle:
      - {as: ds_swizzle_b32, sure: gfx600..gfx1251}
    endpgm:
      - {as: s_endpgm, sure: gfx600..gfx1251}
    exp:
      - {as: export, types: i32 i32 i32 i32, constants: "6=0", sure: gfx1200..gfx12-generic}
      - {as: exp, types: i32 i32 i32 i32, constants: "6=0", sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic}
      - {types: i32 i32 i32 i32, constants: "6=0", maybe: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251}
      - {as: export, types: i32 i32 i32 i32, constants: "6=-1", sure: gfx1200..gfx12-generic}
      - {as: exp, types: i32 i32 i32 i32, constants: "6=-1", sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic}
      - {types: i32 i32 i32 i32, constants: "6=-1", maybe: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251}
      - {as: export, types: f32 f32 f32 f32, constants: "6=0", sure: gfx1200..gfx12-generic}
      - {as: exp, types: f32 f32 f32 f32, constants: "6=0", sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic}
      - {types: f32 f32 f32 f32, constants: "6=0", maybe: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251}
      - {as: export, types: f32 f32 f32 f32, constants: "6=-1", sure: gfx1200..gfx12-generic}
      - {as: exp, types: f32 f32 f32 f32, constants: "6=-1", sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic}
      - {types: f32 f32 f32 f32, constants: "6=-1", maybe: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251}
    exp.compr:
      - {as: export, types: v2i16 v2i16, constants: "4=0", sure: gfx1200..gfx12-generic}
      - {as: exp, types: v2i16 v2i16, constants: "4=0", sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic}
      - {types: v2i16 v2i16, constants: "4=0", maybe: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251}
      - {as: export, types: v2i16 v2i16, constants: "4=-1", sure: gfx1200..gfx12-generic}
      - {as: exp, types: v2i16 v2i16, constants: "4=-1", sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic}
      - {types: v2i16 v2i16, constants: "4=-1", maybe: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251}
      - {as: export, types: v2f16 v2f16, constants: "4=0", sure: gfx1200..gfx12-generic}
      - {as: exp, types: v2f16 v2f16, constants: "4=0", sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic}
      - {types: v2f16 v2f16, constants: "4=0", maybe: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251}
      - {as: export, types: v2f16 v2f16, constants: "4=-1", sure: gfx1200..gfx12-generic}
      - {as: exp, types: v2f16 v2f16, constants: "4=-1", sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic}
      - {types: v2f16 v2f16, constants: "4=-1", maybe: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251}
    exp.row:
      - {as: export, types: i32 i32 i32 i32 i32, constants: "6=0", sure: gfx1200..gfx12-generic}
      - {as: exp, types: i32 i32 i32 i32 i32, constants: "6=0", sure: gfx1100..gfx11-generic}
      - {types: i32 i32 i32 i32 i32, constants: "6=0", maybe: gfx600..gfx10-3-generic gfx1250..gfx1251}
      - {as: export, types: i32 i32 i32 i32 i32, constants: "6=-1", sure: gfx1200..gfx12-generic}
      - {as: exp, types: i32 i32 i32 i32 i32, constants: "6=-1", sure: gfx1100..gfx11-generic}
      - {types: i32 i32 i32 i32 i32, constants: "6=-1", maybe: gfx600..gfx10-3-generic gfx1250..gfx1251}
      - {as: export, types: f32 f32 f32 f32 i32, constants: "6=0", sure: gfx1200..gfx12-generic}
      - {as: exp, types: f32 f32 f32 f32 i32, constants: "6=0", sure: gfx1100..gfx11-generic}
      - {types: f32 f32 f32 f32 i32, constants: "6=0", maybe: gfx600..gfx10-3-generic gfx1250..gfx1251}
      - {as: export, types: f32 f32 f32 f32 i32, constants: "6=-1", sure: gfx1200..gfx12-generic}
      - {as: exp, types: f32 f32 f32 f32 i32, constants: "6=-1", sure: gfx1100..gfx11-generic}
      - {types: f32 f32 f32 f32 i32, constants: "6=-1", maybe: gfx600..gfx10-3-generic gfx1250..gfx1251}
    exp2:
      - {as: v_exp_f32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_exp_f16, types: f16 f16, sure: gfx801..gfx1251}
      - {as: v_exp_bf16, types: bf16 bf16, sure: gfx1250..gfx1251}
      - {as: v_s_exp_f32, types: f32 f32, sure: gfx1200..gfx1251}
      - {as: v_s_exp_f16, types: f16 f16, sure: gfx1200..gfx1251}
    fdot2:
      - {as: v_dot2_f32_f16, sure: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic..gfx12-generic}
      - {as: v_dot2acc_f32_f16, constants: "3=0", sure: gfx1100..gfx11-generic}
      - {as: v_dot2c_f32_f16, constants: "3=0", sure: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic}
    fdot2.bf16.bf16:
      - {as: v_dot2_bf16_bf16, sure: gfx1100..gfx12-generic}
    fdot2.f16.f16:
      - {as: v_dot2_f16_f16, sure: gfx1100..gfx12-generic}
    fdot2.f32.bf16:
      - {as: v_dot2_f32_bf16, sure: gfx950 gfx1100..gfx12-generic}
      - {as: v_dot2c_f32_bf16, constants: "3=0", sure: gfx950}
    flat.atomic.fmax.num:
      - {as: flat_atomic_max_num_f32, types: f32 any f32, sure: gfx1200..gfx1251}
    flat.atomic.fmin.num:
      - {as: flat_atomic_min_num_f32, types: f32 any f32, sure: gfx1200..gfx1251}
    flat.load.monitor.b128:
      - {as: flat_load_monitor_b128, types: v4i32 p0, sure: gfx1250..gfx1251}
    flat.load.monitor.b32:
      - {as: flat_load_monitor_b32, types: i32 p0, sure: gfx1250..gfx1251}
    flat.load.monitor.b64:
      - {as: flat_load_monitor_b64, types: v2i32 p0, sure: gfx1250..gfx1251}
    flat.prefetch:
      - {as: flat_prefetch_b8, sure: gfx1250..gfx1251}
    fma.legacy:
      - {as: v_fma_dx9_zero_f32, sure: gfx1100..gfx1251}
      - {as: v_fma_legacy_f32, sure: gfx1030..gfx1036 gfx10-3-generic}
      - {as: v_fmac_dx9_zero_f32, sure: gfx1100..gfx11-generic}
      - {as: v_fmac_legacy_f32, sure: gfx1030..gfx1036 gfx10-3-generic}
    fmad.ftz:
      - {as: v_mad_f32, types: f32 f32 f32 f32, sure: gfx600..gfx90c gfx9-generic gfx1010..gfx1013 gfx10-1-generic}
      - {as: v_mad_legacy_f16, types: f16 f16 f16 f16, sure: gfx900..gfx9-4-generic}
      - {as: v_mad_f16, types: f16 f16 f16 f16, sure: gfx801..gfx810}
      - {types: f16 f16 f16 f16, maybe: gfx1010..gfx1251}
      - {as: v_mac_f32, types: f32 f32 f32 f32, sure: gfx600..gfx90c gfx9-generic gfx1010..gfx1013 gfx10-1-generic}
      - {as: v_mac_f16, types: f16 f16 f16 f16, sure: gfx801..gfx9-4-generic}
    fmed3:
      - {as: v_med3_num_f32, types: f32 f32 f32 f32, sure: gfx1200..gfx1251}
      - {as: v_med3_f32, types: f32 f32 f32 f32, sure: gfx600..gfx11-generic}
      - {as: v_med3_f16, types: f16 f16 f16 f16, sure: gfx900..gfx11-generic}
      - {as: v_med3_num_f16, types: f16 f16 f16 f16, sure: gfx1200..gfx1251}
    fmul.legacy:
      - {as: v_mul_dx9_zero_f32, sure: gfx1100..gfx1251}
      - {as: v_mul_legacy_f32, sure: gfx600..gfx10-3-generic}
      - {maybe: gfx600..gfx90c gfx9-generic gfx1010..gfx1013 gfx10-1-generic}
    fract:
      - {as: v_fract_f32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_fract_f64, types: f64 f64, sure: gfx600..gfx1251}
      - {as: v_fract_f16, types: f16 f16, sure: gfx801..gfx1251}
    frexp.exp:
      - {as: v_frexp_exp_i32_f64, types: i32 f64, sure: gfx600..gfx1251}
      - {as: v_frexp_exp_i32_f32, types: i32 f32, sure: gfx600..gfx1251}
      - {as: v_frexp_exp_i16_f16, types: i16 f16, sure: gfx801..gfx1251}
    frexp.mant:
      - {as: v_frexp_mant_f64, types: f64 f64, sure: gfx600..gfx1251}
      - {as: v_frexp_mant_f32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_frexp_mant_f16, types: f16 f16, sure: gfx801..gfx1251}
    global.atomic.fmax.num:
      - {as: global_atomic_max_num_f32, types: f32 any f32, sure: gfx1200..gfx1251}
    global.atomic.fmin.num:
      - {as: global_atomic_min_num_f32, types: f32 any f32, sure: gfx1200..gfx1251}
    global.atomic.ordered.add.b64:
      - {as: global_atomic_ordered_add_b64, sure: gfx1200..gfx12-generic}
    global.load.async.to.lds.b128:
      - {as: global_load_async_to_lds_b128, sure: gfx1250..gfx1251}
    global.load.async.to.lds.b32:
      - {as: global_load_async_to_lds_b32, sure: gfx1250..gfx1251}
    global.load.async.to.lds.b64:
      - {as: global_load_async_to_lds_b64, sure: gfx1250..gfx1251}
    global.load.async.to.lds.b8:
      - {as: global_load_async_to_lds_b8, sure: gfx1250..gfx1251}
    global.load.monitor.b128:
      - {as: global_load_monitor_b128, types: v4i32 p1, sure: gfx1250..gfx1251}
    global.load.monitor.b32:
      - {as: global_load_monitor_b32, types: i32 p1, sure: gfx1250..gfx1251}
    global.load.monitor.b64:
      - {as: global_load_monitor_b64, types: v2i32 p1, sure: gfx1250..gfx1251}
    global.load.tr.b128:
      - {as: global_load_tr16_b128, types: v8i16 p1, sure: gfx1250..gfx1251}
      - {as: global_load_tr_b128, types: v8i16 p1, sure: gfx1200..gfx12-generic/32}
      - {as: global_load_tr16_b128, types: v8f16 p1, sure: gfx1250..gfx1251}
      - {as: global_load_tr_b128, types: v8f16 p1, sure: gfx1200..gfx12-generic/32}
      - {as: global_load_tr16_b128, types: v8bf16 p1, sure: gfx1250..gfx1251}
      - {as: global_load_tr_b128, types: v8bf16 p1, sure: gfx1200..gfx12-generic/32}
      - {as: global_load_tr_b128, types: v4i16 p1, sure: gfx1200..gfx12-generic/64}
      - {as: global_load_tr_b128, types: v4f16 p1, sure: gfx1200..gfx12-generic/64}
      - {as: global_load_tr_b128, types: v4bf16 p1, sure: gfx1200..gfx12-generic/64}
    global.load.tr.b64:
      - {as: global_load_tr8_b64, types: v2i32 p1, sure: gfx1250..gfx1251}
      - {as: global_load_tr_b64, types: v2i32 p1, sure: gfx1200..gfx12-generic/32}
      - {as: global_load_tr_b64, types: i32 p1, sure: gfx1200..gfx12-generic/64}
    global.load.tr4.b64:
      - {as: global_load_tr4_b64, types: v2i32 p1, sure: gfx1250..gfx1251}
    global.load.tr6.b96:
      - {as: global_load_tr6_b96, types: v3i32 p1, sure: gfx1250..gfx1251}
    global.prefetch:
      - {as: global_prefetch_b8, sure: gfx1250..gfx1251}
    global.store.async.from.lds.b128:
      - {as: global_store_async_from_lds_b128, sure: gfx1250..gfx1251}
    global.store.async.from.lds.b32:
      - {as: global_store_async_from_lds_b32, sure: gfx1250..gfx1251}
    global.store.async.from.lds.b64:
      - {as: global_store_async_from_lds_b64, sure: gfx1250..gfx1251}
    global.store.async.from.lds.b8:
      - {as: global_store_async_from_lds_b8, sure: gfx1250..gfx1251}
    groupstaticsize:
      - {maybe: gfx600..gfx1251}
    icmp:
      - {types: i64 i1 i1, constants: "1=0 2=33", maybe: gfx600..gfx1251}
      - {types: i32 i1 i1, constants: "1=0 2=33", maybe: gfx600..gfx1251}
    iglp.opt:
      - {maybe: gfx600..gfx1251}
    init.exec:
      - {maybe: gfx600..gfx1251}
    init.exec.from.input:
      - {maybe: gfx600..gfx1251}
    init.whole.wave:
      - {maybe: gfx600..gfx1251}
    interp.inreg.p10:
      - {as: v_interp_p10_f32, sure: gfx1100..gfx12-generic}
      - {maybe: gfx600..gfx10-3-generic gfx1250..gfx1251}
    interp.inreg.p10.f16:
      - {as: v_interp_p10_f16_f32, constants: "3=0", sure: gfx1100..gfx12-generic}
      - {as: v_interp_p10_f16_f32, constants: "3=-1", sure: gfx1100..gfx12-generic}
      - {constants: "3=0", maybe: gfx1250..gfx1251}
      - {constants: "3=-1", maybe: gfx1250..gfx1251}
    interp.inreg.p2:
      - {as: v_interp_p2_f32, sure: gfx801..gfx909 gfx90c gfx9-generic gfx1010..gfx12-generic}
      - {maybe: gfx600..gfx705 gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251}
    interp.inreg.p2.f16:
      - {as: v_interp_p2_f16_f32, constants: "3=0", sure: gfx1100..gfx12-generic}
      - {as: v_interp_p2_f16_f32, constants: "3=-1", sure: gfx1100..gfx12-generic}
      - {constants: "3=0", maybe: gfx1250..gfx1251}
      - {constants: "3=-1", maybe: gfx1250..gfx1251}
    interp.mov:
      - {as: v_interp_mov_f32, sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx10-3-generic}
      - {maybe: gfx1100..gfx1251}
    interp.p1:
      - {as: v_interp_p1_f32, sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx10-3-generic}
      - {maybe: gfx1100..gfx1251}
    interp.p1.f16:
      - {as: v_interp_p1ll_f16, sure: gfx801..gfx805 gfx900..gfx909 gfx90c gfx9-generic gfx1010..gfx10-3-generic}
      - {maybe: gfx1100..gfx1251}
    interp.p10.rtz.f16:
      - {as: v_interp_p10_rtz_f16_f32, constants: "3=0", sure: gfx1100..gfx12-generic}
      - {as: v_interp_p10_rtz_f16_f32, constants: "3=-1", sure: gfx1100..gfx12-generic}
      - {constants: "3=0", maybe: gfx1250..gfx1251}
      - {constants: "3=-1", maybe: gfx1250..gfx1251}
    interp.p2:
      - {as: v_interp_p2_f32, sure: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx10-3-generic}
      - {maybe: gfx1100..gfx1251}
    interp.p2.f16:
      - {as: v_interp_p2_f16, sure: gfx801..gfx810 gfx1010..gfx10-3-generic}
      - {as: v_interp_p2_legacy_f16, sure: gfx900..gfx909 gfx90c gfx9-generic}
      - {maybe: gfx1100..gfx1251}
    interp.p2.rtz.f16:
      - {as: v_interp_p2_rtz_f16_f32, constants: "3=0", sure: gfx1100..gfx12-generic}
      - {as: v_interp_p2_rtz_f16_f32, constants: "3=-1", sure: gfx1100..gfx12-generic}
      - {constants: "3=0", maybe: gfx1250..gfx1251}
      - {constants: "3=-1", maybe: gfx1250..gfx1251}
    inverse.ballot:
      - {types: i1 i32, maybe: gfx1010..gfx12-generic/32 gfx1250..gfx1251}
      - {types: i1 i64, maybe: gfx600..gfx1251}
    kill:
      - {maybe: gfx600..gfx1251}
    lds.direct.load:
      - {as: lds_direct_load, types: f32 i32, sure: gfx1100..gfx11-generic}
      - {as: ds_direct_load, types: f32 i32, sure: gfx1200..gfx12-generic}
    lds.param.load:
      - {as: lds_param_load, sure: gfx1100..gfx11-generic}
      - {as: ds_param_load, sure: gfx1200..gfx12-generic}
    lerp:
      - {as: v_lerp_u8, sure: gfx600..gfx1251}
    live.mask:
      - {maybe: gfx600..gfx1251}
    log:
      - {as: v_log_f32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_log_f16, types: f16 f16, sure: gfx801..gfx1251}
      - {as: v_log_bf16, types: bf16 bf16, sure: gfx1250..gfx1251}
      - {as: v_s_log_f32, types: f32 f32, sure: gfx1200..gfx1251}
      - {as: v_s_log_f16, types: f16 f16, sure: gfx1200..gfx1251}
    log.clamp:
      - {as: v_log_clamp_f32, types: f32 f32, sure: gfx600..gfx705}
    mbcnt.hi:
      - {as: v_mbcnt_hi_u32_b32, sure: gfx600..gfx1251}
    mbcnt.lo:
      - {as: v_mbcnt_lo_u32_b32, sure: gfx600..gfx1251}
    mfma.f32.16x16x16bf16.1k:
      - {as: v_mfma_f32_16x16x16_bf16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_16x16x16bf16_1k, sure: gfx90a}
    mfma.f32.16x16x16f16:
      - {as: v_mfma_f32_16x16x16_f16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_16x16x16f16, sure: gfx908 gfx90a}
    mfma.f32.16x16x1f32:
      - {as: v_mfma_f32_16x16x1_4b_f32, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_16x16x1f32, sure: gfx908 gfx90a}
    mfma.f32.16x16x2bf16:
      - {as: v_mfma_f32_16x16x2bf16, sure: gfx908 gfx90a}
    mfma.f32.16x16x32.bf16:
      - {as: v_mfma_f32_16x16x32_bf16, sure: gfx950}
    mfma.f32.16x16x32.bf8.bf8:
      - {as: v_mfma_f32_16x16x32_bf8_bf8, sure: gfx942..gfx950}
    mfma.f32.16x16x32.bf8.fp8:
      - {as: v_mfma_f32_16x16x32_bf8_fp8, sure: gfx942..gfx950}
    mfma.f32.16x16x32.f16:
      - {as: v_mfma_f32_16x16x32_f16, sure: gfx950}
    mfma.f32.16x16x32.fp8.bf8:
      - {as: v_mfma_f32_16x16x32_fp8_bf8, sure: gfx942..gfx950}
    mfma.f32.16x16x32.fp8.fp8:
      - {as: v_mfma_f32_16x16x32_fp8_fp8, sure: gfx942..gfx950}
    mfma.f32.16x16x4bf16.1k:
      - {as: v_mfma_f32_16x16x4_4b_bf16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_16x16x4bf16_1k, sure: gfx90a}
    mfma.f32.16x16x4f16:
      - {as: v_mfma_f32_16x16x4_4b_f16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_16x16x4f16, sure: gfx908 gfx90a}
    mfma.f32.16x16x4f32:
      - {as: v_mfma_f32_16x16x4_f32, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_16x16x4f32, sure: gfx908 gfx90a}
    mfma.f32.16x16x8.xf32:
      - {as: v_mfma_f32_16x16x8_xf32, sure: gfx942}
    mfma.f32.16x16x8bf16:
      - {as: v_mfma_f32_16x16x8bf16, sure: gfx908 gfx90a}
    mfma.f32.32x32x16.bf16:
      - {as: v_mfma_f32_32x32x16_bf16, sure: gfx950}
    mfma.f32.32x32x16.bf8.bf8:
      - {as: v_mfma_f32_32x32x16_bf8_bf8, sure: gfx942..gfx950}
    mfma.f32.32x32x16.bf8.fp8:
      - {as: v_mfma_f32_32x32x16_bf8_fp8, sure: gfx942..gfx950}
    mfma.f32.32x32x16.f16:
      - {as: v_mfma_f32_32x32x16_f16, sure: gfx950}
    mfma.f32.32x32x16.fp8.bf8:
      - {as: v_mfma_f32_32x32x16_fp8_bf8, sure: gfx942..gfx950}
    mfma.f32.32x32x16.fp8.fp8:
      - {as: v_mfma_f32_32x32x16_fp8_fp8, sure: gfx942..gfx950}
    mfma.f32.32x32x1f32:
      - {as: v_mfma_f32_32x32x1_2b_f32, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_32x32x1f32, sure: gfx908 gfx90a}
    mfma.f32.32x32x2bf16:
      - {as: v_mfma_f32_32x32x2bf16, sure: gfx908 gfx90a}
    mfma.f32.32x32x2f32:
      - {as: v_mfma_f32_32x32x2_f32, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_32x32x2f32, sure: gfx908 gfx90a}
    mfma.f32.32x32x4.xf32:
      - {as: v_mfma_f32_32x32x4_xf32, sure: gfx942}
    mfma.f32.32x32x4bf16:
      - {as: v_mfma_f32_32x32x4bf16, sure: gfx908 gfx90a}
    mfma.f32.32x32x4bf16.1k:
      - {as: v_mfma_f32_32x32x4_2b_bf16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_32x32x4bf16_1k, sure: gfx90a}
    mfma.f32.32x32x4f16:
      - {as: v_mfma_f32_32x32x4_2b_f16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_32x32x4f16, sure: gfx908 gfx90a}
    mfma.f32.32x32x8bf16.1k:
      - {as: v_mfma_f32_32x32x8_bf16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_32x32x8bf16_1k, sure: gfx90a}
    mfma.f32.32x32x8f16:
      - {as: v_mfma_f32_32x32x8_f16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_32x32x8f16, sure: gfx908 gfx90a}
    mfma.f32.4x4x1f32:
      - {as: v_mfma_f32_4x4x1_16b_f32, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_4x4x1f32, sure: gfx908 gfx90a}
    mfma.f32.4x4x2bf16:
      - {as: v_mfma_f32_4x4x2bf16, sure: gfx908 gfx90a}
    mfma.f32.4x4x4bf16.1k:
      - {as: v_mfma_f32_4x4x4_16b_bf16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_4x4x4bf16_1k, sure: gfx90a}
    mfma.f32.4x4x4f16:
      - {as: v_mfma_f32_4x4x4_16b_f16, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f32_4x4x4f16, sure: gfx908 gfx90a}
    mfma.f64.16x16x4f64:
      - {as: v_mfma_f64_16x16x4_f64, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f64_16x16x4f64, sure: gfx90a}
    mfma.f64.4x4x4f64:
      - {as: v_mfma_f64_4x4x4_4b_f64, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_f64_4x4x4f64, sure: gfx90a}
    mfma.i32.16x16x16i8:
      - {as: v_mfma_i32_16x16x16i8, sure: gfx908 gfx90a}
    mfma.i32.16x16x32.i8:
      - {as: v_mfma_i32_16x16x32_i8, sure: gfx942..gfx950 gfx9-4-generic}
    mfma.i32.16x16x4i8:
      - {as: v_mfma_i32_16x16x4_4b_i8, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_i32_16x16x4i8, sure: gfx908 gfx90a}
    mfma.i32.16x16x64.i8:
      - {as: v_mfma_i32_16x16x64_i8, sure: gfx950}
    mfma.i32.32x32x16.i8:
      - {as: v_mfma_i32_32x32x16_i8, sure: gfx942..gfx950 gfx9-4-generic}
    mfma.i32.32x32x32.i8:
      - {as: v_mfma_i32_32x32x32_i8, sure: gfx950}
    mfma.i32.32x32x4i8:
      - {as: v_mfma_i32_32x32x4_2b_i8, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_i32_32x32x4i8, sure: gfx908 gfx90a}
    mfma.i32.32x32x8i8:
      - {as: v_mfma_i32_32x32x8i8, sure: gfx908 gfx90a}
    mfma.i32.4x4x4i8:
      - {as: v_mfma_i32_4x4x4_16b_i8, sure: gfx942..gfx950 gfx9-4-generic}
      - {as: v_mfma_i32_4x4x4i8, sure: gfx908 gfx90a}
    mfma.scale.f32.16x16x128.f8f6f4:
      - {as: v_mfma_f32_16x16x128_f8f6f4, types: v4f32 v8i32 v8i32 v4f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_16x16x128_f8f6f4, types: v4f32 v8i32 v6i32 v4f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_16x16x128_f8f6f4, types: v4f32 v6i32 v8i32 v4f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_16x16x128_f8f6f4, types: v4f32 v6i32 v6i32 v4f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_16x16x128_f8f6f4, types: v4f32 v8i32 v4i32 v4f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_16x16x128_f8f6f4, types: v4f32 v4i32 v8i32 v4f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_16x16x128_f8f6f4, types: v4f32 v6i32 v4i32 v4f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_16x16x128_f8f6f4, types: v4f32 v4i32 v6i32 v4f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_16x16x128_f8f6f4, types: v4f32 v4i32 v4i32 v4f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_scale_f32_16x16x128_f8f6f4, types: v4f32 v8i32 v8i32 v4f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_16x16x128_f8f6f4, types: v4f32 v8i32 v6i32 v4f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_16x16x128_f8f6f4, types: v4f32 v6i32 v8i32 v4f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_16x16x128_f8f6f4, types: v4f32 v6i32 v6i32 v4f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_16x16x128_f8f6f4, types: v4f32 v8i32 v4i32 v4f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_16x16x128_f8f6f4, types: v4f32 v4i32 v8i32 v4f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_16x16x128_f8f6f4, types: v4f32 v6i32 v4i32 v4f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_16x16x128_f8f6f4, types: v4f32 v4i32 v6i32 v4f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_16x16x128_f8f6f4, types: v4f32 v4i32 v4i32 v4f32 i32 i32, sure: gfx950}
    mfma.scale.f32.32x32x64.f8f6f4:
      - {as: v_mfma_f32_32x32x64_f8f6f4, types: v16f32 v8i32 v8i32 v16f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_32x32x64_f8f6f4, types: v16f32 v8i32 v6i32 v16f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_32x32x64_f8f6f4, types: v16f32 v6i32 v8i32 v16f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_32x32x64_f8f6f4, types: v16f32 v6i32 v6i32 v16f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_32x32x64_f8f6f4, types: v16f32 v8i32 v4i32 v16f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_32x32x64_f8f6f4, types: v16f32 v4i32 v8i32 v16f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_32x32x64_f8f6f4, types: v16f32 v6i32 v4i32 v16f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_32x32x64_f8f6f4, types: v16f32 v4i32 v6i32 v16f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_f32_32x32x64_f8f6f4, types: v16f32 v4i32 v4i32 v16f32 i32 i32, constants: "6=0 8=0", maybe: gfx950}
      - {as: v_mfma_scale_f32_32x32x64_f8f6f4, types: v16f32 v8i32 v8i32 v16f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_32x32x64_f8f6f4, types: v16f32 v8i32 v6i32 v16f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_32x32x64_f8f6f4, types: v16f32 v6i32 v8i32 v16f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_32x32x64_f8f6f4, types: v16f32 v6i32 v6i32 v16f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_32x32x64_f8f6f4, types: v16f32 v8i32 v4i32 v16f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_32x32x64_f8f6f4, types: v16f32 v4i32 v8i32 v16f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_32x32x64_f8f6f4, types: v16f32 v6i32 v4i32 v16f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_32x32x64_f8f6f4, types: v16f32 v4i32 v6i32 v16f32 i32 i32, sure: gfx950}
      - {as: v_mfma_scale_f32_32x32x64_f8f6f4, types: v16f32 v4i32 v4i32 v16f32 i32 i32, sure: gfx950}
    mov.dpp:
      - {as: v_mov_b32, types: i32 i32, sure: gfx801..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    mov.dpp8:
      - {as: v_mov_b32, types: i32 i32, sure: gfx1010..gfx1251}
      - {as: v_mov_b32, types: f32 f32, sure: gfx1010..gfx1251}
      - {as: v_mov_b32, types: v2i16 v2i16, sure: gfx1010..gfx1251}
      - {as: v_mov_b32, types: v2f16 v2f16, sure: gfx1010..gfx1251}
      - {as: v_mov_b32, types: v2bf16 v2bf16, sure: gfx1010..gfx1251}
      - {as: v_mov_b32, types: p2 p2, sure: gfx1010..gfx1251}
      - {as: v_mov_b32, types: p3 p3, sure: gfx1010..gfx1251}
      - {as: v_mov_b32, types: p5 p5, sure: gfx1010..gfx1251}
      - {as: v_mov_b32, types: p6 p6, sure: gfx1010..gfx1251}
    mqsad.pk.u16.u8:
      - {as: v_mqsad_pk_u16_u8, sure: gfx600..gfx1251}
    mqsad.u32.u8:
      - {as: v_mqsad_u32_u8, sure: gfx700..gfx1251}
      - {maybe: gfx600..gfx602}
    msad.u8:
      - {as: v_msad_u8, sure: gfx600..gfx1251}
    mul.i24:
      - {as: v_mul_i32_i24, types: i32 i32 i32, sure: gfx600..gfx1251}
      - {as: v_mul_i32_i24, types: i64 i32 i32, sure: gfx600..gfx1251}
      - {types: any i32 i32, maybe: gfx600..gfx1251}
    mul.u24:
      - {as: v_mul_u32_u24, types: i32 i32 i32, sure: gfx600..gfx1251}
      - {as: v_mul_u32_u24, types: i64 i32 i32, sure: gfx600..gfx1251}
      - {types: any i32 i32, maybe: gfx600..gfx1251}
    mulhi.i24:
      - {as: v_mul_hi_i32_i24, sure: gfx600..gfx1251}
    mulhi.u24:
      - {as: v_mul_hi_u32_u24, sure: gfx600..gfx1251}
    perm:
      - {as: v_perm_b32, sure: gfx801..gfx1251}
    perm.pk16.b4.u4:
      - {as: v_perm_pk16_b4_u4, sure: gfx1250..gfx1251}
    perm.pk16.b6.u4:
      - {as: v_perm_pk16_b6_u4, sure: gfx1250..gfx1251}
    perm.pk16.b8.u4:
      - {as: v_perm_pk16_b8_u4, sure: gfx1250..gfx1251}
    permlane.bcast:
      - {as: v_permlane_bcast_b32, sure: gfx1250..gfx1251}
    permlane.down:
      - {as: v_permlane_down_b32, sure: gfx1250..gfx1251}
    permlane.idx.gen:
      - {as: v_permlane_idx_gen_b32, sure: gfx1250..gfx1251}
    permlane.up:
      - {as: v_permlane_up_b32, sure: gfx1250..gfx1251}
    permlane.xor:
      - {as: v_permlane_xor_b32, sure: gfx1250..gfx1251}
    permlane16:
      - {as: v_permlane16_b32, types: i32 i32 i32 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlane16_b32, types: f32 f32 f32 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlane16_b32, types: v2i16 v2i16 v2i16 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlane16_b32, types: v2f16 v2f16 v2f16 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlane16_b32, types: v2bf16 v2bf16 v2bf16 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlane16_b32, types: p2 p2 p2 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlane16_b32, types: p3 p3 p3 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlane16_b32, types: p5 p5 p5 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlane16_b32, types: p6 p6 p6 i32 i32, sure: gfx1010..gfx1251}
    permlane16.var:
      - {as: v_permlane16_var_b32, sure: gfx1200..gfx1251}
    permlane64:
      - {as: v_permlane64_b32, types: any any, sure: gfx1100..gfx1251}
      - {types: any any, maybe: gfx600..gfx10-3-generic}
    permlanex16:
      - {as: v_permlanex16_b32, types: i32 i32 i32 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlanex16_b32, types: f32 f32 f32 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlanex16_b32, types: v2i16 v2i16 v2i16 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlanex16_b32, types: v2f16 v2f16 v2f16 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlanex16_b32, types: v2bf16 v2bf16 v2bf16 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlanex16_b32, types: p2 p2 p2 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlanex16_b32, types: p3 p3 p3 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlanex16_b32, types: p5 p5 p5 i32 i32, sure: gfx1010..gfx1251}
      - {as: v_permlanex16_b32, types: p6 p6 p6 i32 i32, sure: gfx1010..gfx1251}
    permlanex16.var:
      - {as: v_permlanex16_var_b32, sure: gfx1200..gfx1251}
    pk.add.max.i16:
      - {as: v_pk_add_max_i16, sure: gfx1250..gfx1251}
    pk.add.max.u16:
      - {as: v_pk_add_max_u16, sure: gfx1250..gfx1251}
    pk.add.min.i16:
      - {as: v_pk_add_min_i16, sure: gfx1250..gfx1251}
    pk.add.min.u16:
      - {as: v_pk_add_min_u16, sure: gfx1250..gfx1251}
    pops.exiting.wave.id:
      - {as: s_mov_b32, sure: gfx900..gfx10-3-generic}
    prng.b32:
      - {as: v_prng_b32, sure: gfx950 gfx1250..gfx1251}
    ps.live:
      - {maybe: gfx600..gfx1251}
    qsad.pk.u16.u8:
      - {as: v_qsad_pk_u16_u8, sure: gfx700..gfx1251}
      - {maybe: gfx600..gfx602}
    rcp:
      - {as: v_rcp_f32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_rcp_f64, types: f64 f64, sure: gfx600..gfx1251}
      - {as: v_rcp_f16, types: f16 f16, sure: gfx801..gfx1251}
      - {as: v_rcp_bf16, types: bf16 bf16, sure: gfx1250..gfx1251}
      - {as: v_s_rcp_f32, types: f32 f32, sure: gfx1200..gfx1251}
      - {as: v_s_rcp_f16, types: f16 f16, sure: gfx1200..gfx1251}
    rcp.legacy:
      - {as: v_rcp_legacy_f32, sure: gfx600..gfx705}
    readfirstlane:
      - {as: v_readfirstlane_b32, types: i32 i32, sure: gfx600..gfx1251}
      - {as: v_readfirstlane_b32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_readfirstlane_b32, types: v2i16 v2i16, sure: gfx600..gfx1251}
      - {as: v_readfirstlane_b32, types: v2f16 v2f16, sure: gfx600..gfx1251}
      - {as: v_readfirstlane_b32, types: v2bf16 v2bf16, sure: gfx600..gfx1251}
      - {as: v_readfirstlane_b32, types: p2 p2, sure: gfx600..gfx1251}
      - {as: v_readfirstlane_b32, types: p3 p3, sure: gfx600..gfx1251}
      - {as: v_readfirstlane_b32, types: p5 p5, sure: gfx600..gfx1251}
      - {as: v_readfirstlane_b32, types: p6 p6, sure: gfx600..gfx1251}
      - {as: s_mov_b32, types: i32 i32, maybe: gfx600..gfx1251}
    readlane:
      - {as: v_readlane_b32, types: i32 i32 i32, sure: gfx600..gfx1251}
      - {as: v_readlane_b32, types: f32 f32 i32, sure: gfx600..gfx1251}
      - {as: v_readlane_b32, types: v2i16 v2i16 i32, sure: gfx600..gfx1251}
      - {as: v_readlane_b32, types: v2f16 v2f16 i32, sure: gfx600..gfx1251}
      - {as: v_readlane_b32, types: v2bf16 v2bf16 i32, sure: gfx600..gfx1251}
      - {as: v_readlane_b32, types: p2 p2 i32, sure: gfx600..gfx1251}
      - {as: v_readlane_b32, types: p3 p3 i32, sure: gfx600..gfx1251}
      - {as: v_readlane_b32, types: p5 p5 i32, sure: gfx600..gfx1251}
      - {as: v_readlane_b32, types: p6 p6 i32, sure: gfx600..gfx1251}
    rsq:
      - {as: v_rsq_f32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_rsq_f64, types: f64 f64, sure: gfx600..gfx1251}
      - {as: v_rsq_f16, types: f16 f16, sure: gfx801..gfx1251}
      - {as: v_rsq_bf16, types: bf16 bf16, sure: gfx1250..gfx1251}
      - {as: v_s_rsq_f32, types: f32 f32, sure: gfx1200..gfx1251}
      - {as: v_s_rsq_f16, types: f16 f16, sure: gfx1200..gfx1251}
    rsq.clamp:
      - {as: v_rsq_clamp_f32, types: f32 f32, sure: gfx600..gfx705}
      - {as: v_rsq_clamp_f64, types: f64 f64, sure: gfx600..gfx705}
    rsq.legacy:
      - {as: v_rsq_legacy_f32, sure: gfx600..gfx705}
    s.barrier:
      - {as: s_barrier, sure: gfx600..gfx11-generic}
      - {maybe: gfx1200..gfx1251}
    s.barrier.leave:
      - {as: s_barrier_leave, sure: gfx1200..gfx1251}
      - {maybe: gfx600..gfx11-generic}
    s.barrier.signal:
      - {as: s_barrier_signal, sure: gfx1200..gfx1251}
      - {maybe: gfx600..gfx11-generic}
    s.barrier.signal.isfirst:
      - {as: s_barrier_signal_isfirst, sure: gfx1200..gfx1251}
      - {maybe: gfx600..gfx11-generic}
    s.barrier.wait:
      - {as: s_barrier_wait, sure: gfx1200..gfx1251}
      - {maybe: gfx600..gfx11-generic}
    s.bitreplicate:
      - {as: s_bitreplicate_b64_b32, sure: gfx900..gfx1251}
    s.dcache.inv:
      - {as: s_dcache_inv, sure: gfx600..gfx1251}
    s.dcache.inv.vol:
      - {as: s_dcache_inv_vol, sure: gfx700..gfx9-4-generic}
    s.dcache.wb:
      - {as: s_dcache_wb, sure: gfx801..gfx1013 gfx10-1-generic}
    s.dcache.wb.vol:
      - {as: s_dcache_wb_vol, sure: gfx801..gfx9-4-generic}
      - {maybe: gfx1010..gfx1013 gfx10-1-generic}
    s.decperflevel:
      - {as: s_decperflevel, sure: gfx600..gfx1251}
    s.get.waveid.in.workgroup:
      - {as: s_get_waveid_in_workgroup, sure: gfx1010..gfx1013 gfx10-1-generic}
    s.getpc:
      - {as: s_get_pc_i64, sure: gfx1250..gfx1251}
      - {as: s_getpc_b64, sure: gfx600..gfx12-generic}
    s.getreg:
      - {as: s_getreg_b32, sure: gfx600..gfx1251}
    s.incperflevel:
      - {as: s_incperflevel, sure: gfx600..gfx1251}
    s.memrealtime:
      - {as: s_memrealtime, sure: gfx801..gfx10-3-generic}
    s.memtime:
      - {as: s_memtime, sure: gfx600..gfx10-3-generic}
    s.monitor.sleep:
      - {as: s_monitor_sleep, sure: gfx1250..gfx1251}
    s.nop:
      - {as: s_nop, sure: gfx600..gfx1251}
    s.prefetch.data:
      - {as: s_prefetch_data, types: any i32, sure: gfx1200..gfx1251}
    s.quadmask:
      - {as: s_quadmask_b32, types: i32 i32, sure: gfx600..gfx1251}
      - {as: s_quadmask_b64, types: i64 i64, sure: gfx600..gfx1251}
    s.sendmsg:
      - {as: s_sendmsg, sure: gfx600..gfx1251}
    s.sendmsg.rtn:
      - {as: s_sendmsg_rtn_b32, types: i32, sure: gfx1100..gfx1251}
      - {as: s_sendmsg_rtn_b64, types: i64, sure: gfx1100..gfx1251}
    s.sendmsghalt:
      - {as: s_sendmsghalt, sure: gfx600..gfx1251}
    s.sethalt:
      - {as: s_sethalt, sure: gfx600..gfx1251}
    s.setprio:
      - {as: s_setprio, sure: gfx600..gfx1251}
    s.setprio.inc.wg:
      - {as: s_setprio_inc_wg, sure: gfx1250..gfx1251}
    s.setreg:
      - {as: s_setreg_b32, sure: gfx600..gfx1251}
    s.sleep:
      - {as: s_sleep, sure: gfx600..gfx1251}
    s.sleep.var:
      - {as: s_sleep_var, sure: gfx1200..gfx1251}
      - {maybe: gfx600..gfx11-generic}
    s.ttracedata:
      - {as: s_ttracedata, sure: gfx600..gfx1251}
    s.ttracedata.imm:
      - {as: s_ttracedata_imm, sure: gfx1010..gfx1251}
    s.wait.asynccnt:
      - {as: s_wait_asynccnt, sure: gfx1250..gfx1251}
    s.wait.bvhcnt:
      - {as: s_wait_bvhcnt, sure: gfx1200..gfx12-generic}
    s.wait.dscnt:
      - {as: s_wait_dscnt, sure: gfx1200..gfx1251}
    s.wait.event.export.ready:
      - {as: s_wait_event, sure: gfx1100..gfx12-generic}
      - {maybe: gfx600..gfx10-3-generic gfx1250..gfx1251}
    s.wait.expcnt:
      - {as: s_wait_expcnt, sure: gfx1200..gfx12-generic}
    s.wait.kmcnt:
      - {as: s_wait_kmcnt, sure: gfx1200..gfx1251}
    s.wait.loadcnt:
      - {as: s_wait_loadcnt, sure: gfx1200..gfx1251}
    s.wait.samplecnt:
      - {as: s_wait_samplecnt, sure: gfx1200..gfx12-generic}
    s.wait.storecnt:
      - {as: s_wait_storecnt, sure: gfx1200..gfx1251}
    s.wait.tensorcnt:
      - {as: s_wait_tensorcnt, sure: gfx1250..gfx1251}
    s.waitcnt:
      - {as: s_waitcnt, sure: gfx600..gfx12-generic}
    s.wqm:
      - {as: s_wqm_b32, types: i32 i32, sure: gfx600..gfx1251}
      - {as: s_wqm_b64, types: i64 i64, sure: gfx600..gfx1251}
    sad.hi.u8:
      - {as: v_sad_hi_u8, sure: gfx600..gfx1251}
    sad.u16:
      - {as: v_sad_u16, sure: gfx600..gfx1251}
    sad.u8:
      - {as: v_sad_u8, sure: gfx600..gfx1251}
    sat.pk4.i4.i8:
      - {as: v_sat_pk4_i4_i8, sure: gfx1250..gfx1251}
    sat.pk4.u4.u8:
      - {as: v_sat_pk4_u4_u8, sure: gfx1250..gfx1251}
    sbfe:
      - {as: v_bfe_i32, types: i32 i32 i32 i32, sure: gfx600..gfx1251}
    sched.barrier:
      - {maybe: gfx600..gfx1251}
    sched.group.barrier:
      - {maybe: gfx600..gfx1251}
    sdot2:
      - {as: v_dot2_i32_i16, sure: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic}
      - {as: v_dot2c_i32_i16, constants: "3=0", sure: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic}
    sdot4:
      - {as: v_dot4_i32_i8, sure: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic}
      - {as: v_dot4c_i32_i8, constants: "3=0", sure: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic}
      - {as: v_dot4_i32_iu8, sure: gfx1100..gfx1251}
    sdot8:
      - {as: v_dot8_i32_i4, sure: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic}
      - {as: v_dot8c_i32_i4, constants: "3=0", sure: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic}
      - {as: v_dot8_i32_iu4, sure: gfx1100..gfx1251}
    set.inactive:
      - {types: i32 i32 i32, maybe: gfx600..gfx1251}
      - {types: f32 f32 f32, maybe: gfx600..gfx1251}
      - {types: v2i16 v2i16 v2i16, maybe: gfx600..gfx1251}
      - {types: v2f16 v2f16 v2f16, maybe: gfx600..gfx1251}
      - {types: v2bf16 v2bf16 v2bf16, maybe: gfx600..gfx1251}
      - {types: p2 p2 p2, maybe: gfx600..gfx1251}
      - {types: p3 p3 p3, maybe: gfx600..gfx1251}
      - {types: p5 p5 p5, maybe: gfx600..gfx1251}
      - {types: p6 p6 p6, maybe: gfx600..gfx1251}
    set.inactive.chain.arg:
      - {types: i32 i32 i32, maybe: gfx600..gfx1251}
    sffbh:
      - {as: s_cls_i32, types: i32 i32, sure: gfx1100..gfx1251}
      - {as: s_flbit_i32, types: i32 i32, sure: gfx600..gfx10-3-generic}
      - {as: v_cls_i32, types: i32 i32, sure: gfx1100..gfx1251}
      - {as: v_ffbh_i32, types: i32 i32, sure: gfx600..gfx10-3-generic}
    sin:
      - {as: v_sin_f32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_sin_f16, types: f16 f16, sure: gfx801..gfx1251}
      - {as: v_sin_bf16, types: bf16 bf16, sure: gfx1250..gfx1251}
    smfmac.f32.16x16x128.bf8.bf8:
      - {as: v_smfmac_f32_16x16x128_bf8_bf8, sure: gfx950}
    smfmac.f32.16x16x128.bf8.fp8:
      - {as: v_smfmac_f32_16x16x128_bf8_fp8, sure: gfx950}
    smfmac.f32.16x16x128.fp8.bf8:
      - {as: v_smfmac_f32_16x16x128_fp8_bf8, sure: gfx950}
    smfmac.f32.16x16x128.fp8.fp8:
      - {as: v_smfmac_f32_16x16x128_fp8_fp8, sure: gfx950}
    smfmac.f32.16x16x32.bf16:
      - {as: v_smfmac_f32_16x16x32_bf16, sure: gfx942..gfx950 gfx9-4-generic}
    smfmac.f32.16x16x32.f16:
      - {as: v_smfmac_f32_16x16x32_f16, sure: gfx942..gfx950 gfx9-4-generic}
    smfmac.f32.16x16x64.bf16:
      - {as: v_smfmac_f32_16x16x64_bf16, sure: gfx950}
    smfmac.f32.16x16x64.bf8.bf8:
      - {as: v_smfmac_f32_16x16x64_bf8_bf8, sure: gfx942..gfx950}
    smfmac.f32.16x16x64.bf8.fp8:
      - {as: v_smfmac_f32_16x16x64_bf8_fp8, sure: gfx942..gfx950}
    smfmac.f32.16x16x64.f16:
      - {as: v_smfmac_f32_16x16x64_f16, sure: gfx950}
    smfmac.f32.16x16x64.fp8.bf8:
      - {as: v_smfmac_f32_16x16x64_fp8_bf8, sure: gfx942..gfx950}
    smfmac.f32.16x16x64.fp8.fp8:
      - {as: v_smfmac_f32_16x16x64_fp8_fp8, sure: gfx942..gfx950}
    smfmac.f32.32x32x16.bf16:
      - {as: v_smfmac_f32_32x32x16_bf16, sure: gfx942..gfx950 gfx9-4-generic}
    smfmac.f32.32x32x16.f16:
      - {as: v_smfmac_f32_32x32x16_f16, sure: gfx942..gfx950 gfx9-4-generic}
    smfmac.f32.32x32x32.bf16:
      - {as: v_smfmac_f32_32x32x32_bf16, sure: gfx950}
    smfmac.f32.32x32x32.bf8.bf8:
      - {as: v_smfmac_f32_32x32x32_bf8_bf8, sure: gfx942..gfx950}
    smfmac.f32.32x32x32.bf8.fp8:
      - {as: v_smfmac_f32_32x32x32_bf8_fp8, sure: gfx942..gfx950}
    smfmac.f32.32x32x32.f16:
      - {as: v_smfmac_f32_32x32x32_f16, sure: gfx950}
    smfmac.f32.32x32x32.fp8.bf8:
      - {as: v_smfmac_f32_32x32x32_fp8_bf8, sure: gfx942..gfx950}
    smfmac.f32.32x32x32.fp8.fp8:
      - {as: v_smfmac_f32_32x32x32_fp8_fp8, sure: gfx942..gfx950}
    smfmac.f32.32x32x64.bf8.bf8:
      - {as: v_smfmac_f32_32x32x64_bf8_bf8, sure: gfx950}
    smfmac.f32.32x32x64.bf8.fp8:
      - {as: v_smfmac_f32_32x32x64_bf8_fp8, sure: gfx950}
    smfmac.f32.32x32x64.fp8.bf8:
      - {as: v_smfmac_f32_32x32x64_fp8_bf8, sure: gfx950}
    smfmac.f32.32x32x64.fp8.fp8:
      - {as: v_smfmac_f32_32x32x64_fp8_fp8, sure: gfx950}
    smfmac.i32.16x16x128.i8:
      - {as: v_smfmac_i32_16x16x128_i8, sure: gfx950}
    smfmac.i32.16x16x64.i8:
      - {as: v_smfmac_i32_16x16x64_i8, sure: gfx942..gfx950 gfx9-4-generic}
    smfmac.i32.32x32x32.i8:
      - {as: v_smfmac_i32_32x32x32_i8, sure: gfx942..gfx950 gfx9-4-generic}
    smfmac.i32.32x32x64.i8:
      - {as: v_smfmac_i32_32x32x64_i8, sure: gfx950}
    sqrt:
      - {as: v_sqrt_f32, types: f32 f32, sure: gfx600..gfx1251}
      - {as: v_sqrt_f64, types: f64 f64, sure: gfx600..gfx1251}
      - {as: v_sqrt_f16, types: f16 f16, sure: gfx801..gfx1251}
      - {as: v_sqrt_bf16, types: bf16 bf16, sure: gfx1250..gfx1251}
      - {as: v_s_sqrt_f32, types: f32 f32, sure: gfx1200..gfx1251}
      - {as: v_s_sqrt_f16, types: f16 f16, sure: gfx1200..gfx1251}
    sudot4:
      - {as: v_dot4_i32_iu8, sure: gfx1100..gfx1251}
    sudot8:
      - {as: v_dot8_i32_iu4, sure: gfx1100..gfx1251}
    swmmac.bf16.16x16x32.bf16:
      - {as: v_swmmac_bf16_16x16x32_bf16, types: v8i16 v8i16 v16i16 v8i16 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_bf16_16x16x32_bf16, types: v4i16 v4i16 v8i16 v4i16 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.bf16.16x16x64.bf16:
      - {as: v_swmmac_bf16_16x16x64_bf16, types: v8bf16 v16bf16 v32bf16 v8bf16 i32, sure: gfx1250..gfx1251}
    swmmac.bf16f32.16x16x64.bf16:
      - {as: v_swmmac_bf16f32_16x16x64_bf16, types: v8f32 v16bf16 v32bf16 v8f32 i32, sure: gfx1250..gfx1251}
    swmmac.f16.16x16x128.bf8.bf8:
      - {as: v_swmmac_f16_16x16x128_bf8_bf8, types: v8f16 v8i32 v16i32 v8f16 i64, sure: gfx1250..gfx1251}
    swmmac.f16.16x16x128.bf8.fp8:
      - {as: v_swmmac_f16_16x16x128_bf8_fp8, types: v8f16 v8i32 v16i32 v8f16 i64, sure: gfx1250..gfx1251}
    swmmac.f16.16x16x128.fp8.bf8:
      - {as: v_swmmac_f16_16x16x128_fp8_bf8, types: v8f16 v8i32 v16i32 v8f16 i64, sure: gfx1250..gfx1251}
    swmmac.f16.16x16x128.fp8.fp8:
      - {as: v_swmmac_f16_16x16x128_fp8_fp8, types: v8f16 v8i32 v16i32 v8f16 i64, sure: gfx1250..gfx1251}
    swmmac.f16.16x16x32.f16:
      - {as: v_swmmac_f16_16x16x32_f16, types: v8f16 v8f16 v16f16 v8f16 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_f16_16x16x32_f16, types: v4f16 v4f16 v8f16 v4f16 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.f16.16x16x64.f16:
      - {as: v_swmmac_f16_16x16x64_f16, types: v8f16 v16f16 v32f16 v8f16 i32, sure: gfx1250..gfx1251}
    swmmac.f32.16x16x128.bf8.bf8:
      - {as: v_swmmac_f32_16x16x128_bf8_bf8, types: v8f32 v8i32 v16i32 v8f32 i64, sure: gfx1250..gfx1251}
    swmmac.f32.16x16x128.bf8.fp8:
      - {as: v_swmmac_f32_16x16x128_bf8_fp8, types: v8f32 v8i32 v16i32 v8f32 i64, sure: gfx1250..gfx1251}
    swmmac.f32.16x16x128.fp8.bf8:
      - {as: v_swmmac_f32_16x16x128_fp8_bf8, types: v8f32 v8i32 v16i32 v8f32 i64, sure: gfx1250..gfx1251}
    swmmac.f32.16x16x128.fp8.fp8:
      - {as: v_swmmac_f32_16x16x128_fp8_fp8, types: v8f32 v8i32 v16i32 v8f32 i64, sure: gfx1250..gfx1251}
    swmmac.f32.16x16x32.bf16:
      - {as: v_swmmac_f32_16x16x32_bf16, types: v8f32 v8i16 v16i16 v8f32 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_f32_16x16x32_bf16, types: v4f32 v4i16 v8i16 v4f32 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.f32.16x16x32.bf8.bf8:
      - {as: v_swmmac_f32_16x16x32_bf8_bf8, types: v8f32 v2i32 v4i32 v8f32 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_f32_16x16x32_bf8_bf8, types: v4f32 i32 v2i32 v4f32 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.f32.16x16x32.bf8.fp8:
      - {as: v_swmmac_f32_16x16x32_bf8_fp8, types: v8f32 v2i32 v4i32 v8f32 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_f32_16x16x32_bf8_fp8, types: v4f32 i32 v2i32 v4f32 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.f32.16x16x32.f16:
      - {as: v_swmmac_f32_16x16x32_f16, types: v8f32 v8f16 v16f16 v8f32 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_f32_16x16x32_f16, types: v4f32 v4f16 v8f16 v4f32 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.f32.16x16x32.fp8.bf8:
      - {as: v_swmmac_f32_16x16x32_fp8_bf8, types: v8f32 v2i32 v4i32 v8f32 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_f32_16x16x32_fp8_bf8, types: v4f32 i32 v2i32 v4f32 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.f32.16x16x32.fp8.fp8:
      - {as: v_swmmac_f32_16x16x32_fp8_fp8, types: v8f32 v2i32 v4i32 v8f32 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_f32_16x16x32_fp8_fp8, types: v4f32 i32 v2i32 v4f32 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.f32.16x16x64.bf16:
      - {as: v_swmmac_f32_16x16x64_bf16, types: v8f32 v16bf16 v32bf16 v8f32 i32, sure: gfx1250..gfx1251}
    swmmac.f32.16x16x64.f16:
      - {as: v_swmmac_f32_16x16x64_f16, types: v8f32 v16f16 v32f16 v8f32 i32, sure: gfx1250..gfx1251}
    swmmac.i32.16x16x128.iu8:
      - {as: v_swmmac_i32_16x16x128_iu8, types: v8i32 v8i32 v16i32 v8i32 i64, sure: gfx1250..gfx1251}
    swmmac.i32.16x16x32.iu4:
      - {as: v_swmmac_i32_16x16x32_iu4, types: v8i32 i32 v2i32 v8i32 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_i32_16x16x32_iu4, types: v4i32 i32 i32 v4i32 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.i32.16x16x32.iu8:
      - {as: v_swmmac_i32_16x16x32_iu8, types: v8i32 v2i32 v4i32 v8i32 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_i32_16x16x32_iu8, types: v4i32 i32 v2i32 v4i32 i32, sure: gfx1200..gfx12-generic/64}
    swmmac.i32.16x16x64.iu4:
      - {as: v_swmmac_i32_16x16x64_iu4, types: v8i32 v2i32 v4i32 v8i32 i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_swmmac_i32_16x16x64_iu4, types: v4i32 i32 v2i32 v4i32 i32, sure: gfx1200..gfx12-generic/64}
    tanh:
      - {as: v_tanh_f32, types: f32 f32, sure: gfx1250..gfx1251}
      - {as: v_tanh_f16, types: f16 f16, sure: gfx1250..gfx1251}
      - {as: v_tanh_bf16, types: bf16 bf16, sure: gfx1250..gfx1251}
    tensor.load.to.lds:
      - {as: tensor_load_to_lds, sure: gfx1250..gfx1251}
    tensor.load.to.lds.d2:
      - {as: tensor_load_to_lds, sure: gfx1250..gfx1251}
    tensor.store.from.lds:
      - {as: tensor_store_from_lds, sure: gfx1250..gfx1251}
    tensor.store.from.lds.d2:
      - {as: tensor_store_from_lds, sure: gfx1250..gfx1251}
    trig.preop:
      - {as: v_trig_preop_f64, types: f64 f64 i32, sure: gfx600..gfx1251}
    ubfe:
      - {as: v_bfe_u32, types: i32 i32 i32 i32, sure: gfx600..gfx1251}
    udot2:
      - {as: v_dot2_u32_u16, sure: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic}
    udot4:
      - {as: v_dot4_u32_u8, sure: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic..gfx1251}
    udot8:
      - {as: v_dot8_u32_u4, sure: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic..gfx1251}
    unreachable:
      - {maybe: gfx600..gfx1251}
    update.dpp:
      - {as: v_mov_b32, types: i32 i32 i32, sure: gfx801..gfx1251}
      - {as: v_mov_b32, types: f32 f32 f32, sure: gfx801..gfx1251}
      - {as: v_mov_b32, types: v2i16 v2i16 v2i16, sure: gfx801..gfx1251}
      - {as: v_mov_b32, types: v2f16 v2f16 v2f16, sure: gfx801..gfx1251}
      - {as: v_mov_b32, types: v2bf16 v2bf16 v2bf16, sure: gfx801..gfx1251}
      - {as: v_mov_b32, types: p2 p2 p2, sure: gfx801..gfx1251}
      - {as: v_mov_b32, types: p3 p3 p3, sure: gfx801..gfx1251}
      - {as: v_mov_b32, types: p5 p5 p5, sure: gfx801..gfx1251}
      - {as: v_mov_b32, types: p6 p6 p6, sure: gfx801..gfx1251}
      - {types: i64 i64 i64, maybe: gfx600..gfx1251}
      - {types: f64 f64 f64, maybe: gfx600..gfx1251}
      - {types: v2i32 v2i32 v2i32, maybe: gfx600..gfx1251}
      - {types: v2f32 v2f32 v2f32, maybe: gfx600..gfx1251}
      - {types: v4i16 v4i16 v4i16, maybe: gfx600..gfx1251}
      - {types: v4f16 v4f16 v4f16, maybe: gfx600..gfx1251}
      - {types: v4bf16 v4bf16 v4bf16, maybe: gfx600..gfx1251}
      - {types: p0 p0 p0, maybe: gfx600..gfx1251}
      - {types: p1 p1 p1, maybe: gfx600..gfx1251}
      - {types: p4 p4 p4, maybe: gfx600..gfx1251}
    wave.barrier:
      - {maybe: gfx600..gfx1251}
    wave.reduce.add:
      - {types: i32 i32, maybe: gfx600..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    wave.reduce.and:
      - {types: i32 i32, maybe: gfx600..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    wave.reduce.fadd:
      - {types: f32 f32, maybe: gfx600..gfx1251}
    wave.reduce.fmax:
      - {types: f32 f32, maybe: gfx600..gfx1251}
    wave.reduce.fmin:
      - {types: f32 f32, maybe: gfx600..gfx1251}
    wave.reduce.fsub:
      - {types: f32 f32, maybe: gfx600..gfx1251}
    wave.reduce.max:
      - {types: i32 i32, maybe: gfx600..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    wave.reduce.min:
      - {types: i32 i32, maybe: gfx600..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    wave.reduce.or:
      - {types: i32 i32, maybe: gfx600..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    wave.reduce.sub:
      - {types: i32 i32, maybe: gfx600..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    wave.reduce.umax:
      - {types: i32 i32, maybe: gfx600..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    wave.reduce.umin:
      - {types: i32 i32, maybe: gfx600..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    wave.reduce.xor:
      - {types: i32 i32, maybe: gfx600..gfx1251}
      - {types: i64 i64, maybe: gfx600..gfx1251}
    wmma.bf16.16x16x16.bf16:
      - {as: v_wmma_bf16_16x16x16_bf16, types: v16i16 v16i16 v16i16 v16i16, sure: gfx1100..gfx11-generic/32}
      - {as: v_wmma_bf16_16x16x16_bf16, types: v8i16 v16i16 v16i16 v8i16, sure: gfx1100..gfx11-generic/64}
      - {as: v_wmma_bf16_16x16x16_bf16, types: v8i16 v8i16 v8i16 v8i16, constants: "3=0", sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_bf16_16x16x16_bf16, types: v4i16 v4i16 v4i16 v4i16, constants: "3=0", sure: gfx1200..gfx12-generic/64}
    wmma.bf16.16x16x16.bf16.tied:
      - {as: v_wmma_bf16_16x16x16_bf16, types: v16i16 v16i16 v16i16 v16i16, sure: gfx1100..gfx11-generic/32}
      - {as: v_wmma_bf16_16x16x16_bf16, types: v8i16 v16i16 v16i16 v8i16, sure: gfx1100..gfx11-generic/64}
    wmma.bf16.16x16x32.bf16:
      - {as: v_wmma_bf16_16x16x32_bf16, types: v8bf16 v16bf16 v16bf16 v8bf16, sure: gfx1250..gfx1251}
    wmma.bf16f32.16x16x32.bf16:
      - {as: v_wmma_bf16f32_16x16x32_bf16, types: v8bf16 v16bf16 v16bf16 v8f32, sure: gfx1250..gfx1251}
    wmma.f16.16x16x128.bf8.bf8:
      - {as: v_wmma_f16_16x16x128_bf8_bf8, types: v8f16 v16i32 v16i32 v8f16, sure: gfx1250..gfx1251}
    wmma.f16.16x16x128.bf8.fp8:
      - {as: v_wmma_f16_16x16x128_bf8_fp8, types: v8f16 v16i32 v16i32 v8f16, sure: gfx1250..gfx1251}
    wmma.f16.16x16x128.fp8.bf8:
      - {as: v_wmma_f16_16x16x128_fp8_bf8, types: v8f16 v16i32 v16i32 v8f16, sure: gfx1250..gfx1251}
    wmma.f16.16x16x128.fp8.fp8:
      - {as: v_wmma_f16_16x16x128_fp8_fp8, types: v8f16 v16i32 v16i32 v8f16, sure: gfx1250..gfx1251}
    wmma.f16.16x16x16.f16:
      - {as: v_wmma_f16_16x16x16_f16, types: v16f16 v16f16 v16f16 v16f16, sure: gfx1100..gfx11-generic/32}
      - {as: v_wmma_f16_16x16x16_f16, types: v8f16 v16f16 v16f16 v8f16, sure: gfx1100..gfx11-generic/64}
      - {as: v_wmma_f16_16x16x16_f16, types: v8f16 v8f16 v8f16 v8f16, constants: "3=0", sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_f16_16x16x16_f16, types: v4f16 v4f16 v4f16 v4f16, constants: "3=0", sure: gfx1200..gfx12-generic/64}
    wmma.f16.16x16x16.f16.tied:
      - {as: v_wmma_f16_16x16x16_f16, types: v16f16 v16f16 v16f16 v16f16, sure: gfx1100..gfx11-generic/32}
      - {as: v_wmma_f16_16x16x16_f16, types: v8f16 v16f16 v16f16 v8f16, sure: gfx1100..gfx11-generic/64}
    wmma.f16.16x16x32.f16:
      - {as: v_wmma_f16_16x16x32_f16, types: v8f16 v16f16 v16f16 v8f16, sure: gfx1250..gfx1251}
    wmma.f16.16x16x64.bf8.bf8:
      - {as: v_wmma_f16_16x16x64_bf8_bf8, types: v8f16 v8i32 v8i32 v8f16, sure: gfx1250..gfx1251}
    wmma.f16.16x16x64.bf8.fp8:
      - {as: v_wmma_f16_16x16x64_bf8_fp8, types: v8f16 v8i32 v8i32 v8f16, sure: gfx1250..gfx1251}
    wmma.f16.16x16x64.fp8.bf8:
      - {as: v_wmma_f16_16x16x64_fp8_bf8, types: v8f16 v8i32 v8i32 v8f16, sure: gfx1250..gfx1251}
    wmma.f16.16x16x64.fp8.fp8:
      - {as: v_wmma_f16_16x16x64_fp8_fp8, types: v8f16 v8i32 v8i32 v8f16, sure: gfx1250..gfx1251}
    wmma.f32.16x16x128.bf8.bf8:
      - {as: v_wmma_f32_16x16x128_bf8_bf8, types: v8f32 v16i32 v16i32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x128.bf8.fp8:
      - {as: v_wmma_f32_16x16x128_bf8_fp8, types: v8f32 v16i32 v16i32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x128.f8f6f4:
      - {as: v_wmma_f32_16x16x128_f8f6f4, types: v8f32 v16i32 v16i32 v8f32, sure: gfx1250..gfx1251}
      - {as: v_wmma_f32_16x16x128_f8f6f4, types: v8f32 v16i32 v12i32 v8f32, sure: gfx1250..gfx1251}
      - {as: v_wmma_f32_16x16x128_f8f6f4, types: v8f32 v16i32 v8i32 v8f32, sure: gfx1250..gfx1251}
      - {as: v_wmma_f32_16x16x128_f8f6f4, types: v8f32 v12i32 v16i32 v8f32, sure: gfx1250..gfx1251}
      - {as: v_wmma_f32_16x16x128_f8f6f4, types: v8f32 v12i32 v12i32 v8f32, sure: gfx1250..gfx1251}
      - {as: v_wmma_f32_16x16x128_f8f6f4, types: v8f32 v12i32 v8i32 v8f32, sure: gfx1250..gfx1251}
      - {as: v_wmma_f32_16x16x128_f8f6f4, types: v8f32 v8i32 v16i32 v8f32, sure: gfx1250..gfx1251}
      - {as: v_wmma_f32_16x16x128_f8f6f4, types: v8f32 v8i32 v12i32 v8f32, sure: gfx1250..gfx1251}
      - {as: v_wmma_f32_16x16x128_f8f6f4, types: v8f32 v8i32 v8i32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x128.fp8.bf8:
      - {as: v_wmma_f32_16x16x128_fp8_bf8, types: v8f32 v16i32 v16i32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x128.fp8.fp8:
      - {as: v_wmma_f32_16x16x128_fp8_fp8, types: v8f32 v16i32 v16i32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x16.bf16:
      - {as: v_wmma_f32_16x16x16_bf16, types: v8f32 v16i16 v16i16 v8f32, sure: gfx1100..gfx11-generic/32}
      - {as: v_wmma_f32_16x16x16_bf16, types: v4f32 v16i16 v16i16 v4f32, sure: gfx1100..gfx11-generic/64}
      - {as: v_wmma_f32_16x16x16_bf16, types: v8f32 v8i16 v8i16 v8f32, sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_f32_16x16x16_bf16, types: v4f32 v4i16 v4i16 v4f32, sure: gfx1200..gfx12-generic/64}
    wmma.f32.16x16x16.bf8.bf8:
      - {as: v_wmma_f32_16x16x16_bf8_bf8, types: v8f32 v2i32 v2i32 v8f32, sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_f32_16x16x16_bf8_bf8, types: v4f32 i32 i32 v4f32, sure: gfx1200..gfx12-generic/64}
    wmma.f32.16x16x16.bf8.fp8:
      - {as: v_wmma_f32_16x16x16_bf8_fp8, types: v8f32 v2i32 v2i32 v8f32, sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_f32_16x16x16_bf8_fp8, types: v4f32 i32 i32 v4f32, sure: gfx1200..gfx12-generic/64}
    wmma.f32.16x16x16.f16:
      - {as: v_wmma_f32_16x16x16_f16, types: v8f32 v16f16 v16f16 v8f32, sure: gfx1100..gfx11-generic/32}
      - {as: v_wmma_f32_16x16x16_f16, types: v4f32 v16f16 v16f16 v4f32, sure: gfx1100..gfx11-generic/64}
      - {as: v_wmma_f32_16x16x16_f16, types: v8f32 v8f16 v8f16 v8f32, sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_f32_16x16x16_f16, types: v4f32 v4f16 v4f16 v4f32, sure: gfx1200..gfx12-generic/64}
    wmma.f32.16x16x16.fp8.bf8:
      - {as: v_wmma_f32_16x16x16_fp8_bf8, types: v8f32 v2i32 v2i32 v8f32, sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_f32_16x16x16_fp8_bf8, types: v4f32 i32 i32 v4f32, sure: gfx1200..gfx12-generic/64}
    wmma.f32.16x16x16.fp8.fp8:
      - {as: v_wmma_f32_16x16x16_fp8_fp8, types: v8f32 v2i32 v2i32 v8f32, sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_f32_16x16x16_fp8_fp8, types: v4f32 i32 i32 v4f32, sure: gfx1200..gfx12-generic/64}
    wmma.f32.16x16x32.bf16:
      - {as: v_wmma_f32_16x16x32_bf16, types: v8f32 v16bf16 v16bf16 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x32.f16:
      - {as: v_wmma_f32_16x16x32_f16, types: v8f32 v16f16 v16f16 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x4.f32:
      - {as: v_wmma_f32_16x16x4_f32, types: v8f32 v2f32 v2f32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x64.bf8.bf8:
      - {as: v_wmma_f32_16x16x64_bf8_bf8, types: v8f32 v8i32 v8i32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x64.bf8.fp8:
      - {as: v_wmma_f32_16x16x64_bf8_fp8, types: v8f32 v8i32 v8i32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x64.fp8.bf8:
      - {as: v_wmma_f32_16x16x64_fp8_bf8, types: v8f32 v8i32 v8i32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.16x16x64.fp8.fp8:
      - {as: v_wmma_f32_16x16x64_fp8_fp8, types: v8f32 v8i32 v8i32 v8f32, sure: gfx1250..gfx1251}
    wmma.f32.32x16x128.f4:
      - {as: v_wmma_f32_32x16x128_f4, types: v16f32 v16i32 v8i32 v16f32, sure: gfx1250..gfx1251}
    wmma.i32.16x16x16.iu4:
      - {as: v_wmma_i32_16x16x16_iu4, types: v8i32 v2i32 v2i32 v8i32, sure: gfx1100..gfx11-generic/32}
      - {as: v_wmma_i32_16x16x16_iu4, types: v4i32 v2i32 v2i32 v4i32, sure: gfx1100..gfx11-generic/64}
      - {as: v_wmma_i32_16x16x16_iu4, types: v8i32 i32 i32 v8i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_i32_16x16x16_iu4, types: v4i32 i32 i32 v4i32, sure: gfx1200..gfx12-generic/64}
    wmma.i32.16x16x16.iu8:
      - {as: v_wmma_i32_16x16x16_iu8, types: v8i32 v4i32 v4i32 v8i32, sure: gfx1100..gfx11-generic/32}
      - {as: v_wmma_i32_16x16x16_iu8, types: v4i32 v4i32 v4i32 v4i32, sure: gfx1100..gfx11-generic/64}
      - {as: v_wmma_i32_16x16x16_iu8, types: v8i32 v2i32 v2i32 v8i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_i32_16x16x16_iu8, types: v4i32 i32 i32 v4i32, sure: gfx1200..gfx12-generic/64}
    wmma.i32.16x16x32.iu4:
      - {as: v_wmma_i32_16x16x32_iu4, types: v8i32 v2i32 v2i32 v8i32, sure: gfx1200..gfx12-generic/32}
      - {as: v_wmma_i32_16x16x32_iu4, types: v4i32 i32 i32 v4i32, sure: gfx1200..gfx12-generic/64}
    wmma.i32.16x16x64.iu8:
      - {as: v_wmma_i32_16x16x64_iu8, types: v8i32 v8i32 v8i32 v8i32, sure: gfx1250..gfx1251}
    wmma.scale.f32.16x16x128.f8f6f4:
      - {as: v_wmma_scale_f32_16x16x128_f8f6f4, types: v8f32 v16i32 v16i32 v8f32 i32 i32, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale_f32_16x16x128_f8f6f4, types: v8f32 v16i32 v12i32 v8f32 i32 i32, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale_f32_16x16x128_f8f6f4, types: v8f32 v16i32 v8i32 v8f32 i32 i32, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale_f32_16x16x128_f8f6f4, types: v8f32 v12i32 v16i32 v8f32 i32 i32, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale_f32_16x16x128_f8f6f4, types: v8f32 v12i32 v12i32 v8f32 i32 i32, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale_f32_16x16x128_f8f6f4, types: v8f32 v12i32 v8i32 v8f32 i32 i32, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale_f32_16x16x128_f8f6f4, types: v8f32 v8i32 v16i32 v8f32 i32 i32, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale_f32_16x16x128_f8f6f4, types: v8f32 v8i32 v12i32 v8f32 i32 i32, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale_f32_16x16x128_f8f6f4, types: v8f32 v8i32 v8i32 v8f32 i32 i32, sure: gfx1250..gfx1251}
    wmma.scale.f32.32x16x128.f4:
      - {as: v_wmma_scale_f32_32x16x128_f4, types: v16f32 v16i32 v8i32 v16f32 i32 i32, sure: gfx1250..gfx1251}
    wmma.scale16.f32.16x16x128.f8f6f4:
      - {as: v_wmma_scale16_f32_16x16x128_f8f6f4, types: v8f32 v16i32 v16i32 v8f32 i64 i64, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale16_f32_16x16x128_f8f6f4, types: v8f32 v16i32 v12i32 v8f32 i64 i64, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale16_f32_16x16x128_f8f6f4, types: v8f32 v16i32 v8i32 v8f32 i64 i64, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale16_f32_16x16x128_f8f6f4, types: v8f32 v12i32 v16i32 v8f32 i64 i64, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale16_f32_16x16x128_f8f6f4, types: v8f32 v12i32 v12i32 v8f32 i64 i64, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale16_f32_16x16x128_f8f6f4, types: v8f32 v12i32 v8i32 v8f32 i64 i64, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale16_f32_16x16x128_f8f6f4, types: v8f32 v8i32 v16i32 v8f32 i64 i64, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale16_f32_16x16x128_f8f6f4, types: v8f32 v8i32 v12i32 v8f32 i64 i64, sure: gfx1250..gfx1251}
      - {as: v_wmma_scale16_f32_16x16x128_f8f6f4, types: v8f32 v8i32 v8i32 v8f32 i64 i64, sure: gfx1250..gfx1251}
    wmma.scale16.f32.32x16x128.f4:
      - {as: v_wmma_scale16_f32_32x16x128_f4, types: v16f32 v16i32 v8i32 v16f32 i64 i64, sure: gfx1250..gfx1251}
    wqm.demote:
      - {maybe: gfx600..gfx1251}
    wqm.vote:
      - {as: s_wqm_b32, sure: gfx1010..gfx12-generic/32 gfx1250..gfx1251}
      - {as: s_wqm_b64, sure: gfx600..gfx9-4-generic gfx1010..gfx12-generic/64}
    writelane:
      - {as: v_writelane_b32, types: i32 i32 i32 i32, sure: gfx600..gfx1251}
      - {as: v_writelane_b32, types: f32 f32 i32 f32, sure: gfx600..gfx1251}
      - {as: v_writelane_b32, types: v2i16 v2i16 i32 v2i16, sure: gfx600..gfx1251}
      - {as: v_writelane_b32, types: v2f16 v2f16 i32 v2f16, sure: gfx600..gfx1251}
      - {as: v_writelane_b32, types: v2bf16 v2bf16 i32 v2bf16, sure: gfx600..gfx1251}
      - {as: v_writelane_b32, types: p2 p2 i32 p2, sure: gfx600..gfx1251}
      - {as: v_writelane_b32, types: p3 p3 i32 p3, sure: gfx600..gfx1251}
      - {as: v_writelane_b32, types: p5 p5 i32 p5, sure: gfx600..gfx1251}
      - {as: v_writelane_b32, types: p6 p6 i32 p6, sure: gfx600..gfx1251}
  passes:
    mfma.f32.16x16x16bf16.1k:
      - {targets: gfx90a, counts: "8"}
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "4"}
    mfma.f32.16x16x16f16:
      - {targets: gfx908 gfx90a, counts: "8"}
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "4"}
    mfma.f32.16x16x1f32:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "8"}
    mfma.f32.16x16x2bf16:
      - {targets: gfx908 gfx90a, counts: "8"}
    mfma.f32.16x16x32.bf16:
      - {targets: gfx950, counts: "4"}
    mfma.f32.16x16x32.bf8.bf8:
      - {targets: gfx942..gfx950, counts: "4"}
    mfma.f32.16x16x32.bf8.fp8:
      - {targets: gfx942..gfx950, counts: "4"}
    mfma.f32.16x16x32.f16:
      - {targets: gfx950, counts: "4"}
    mfma.f32.16x16x32.fp8.bf8:
      - {targets: gfx942..gfx950, counts: "4"}
    mfma.f32.16x16x32.fp8.fp8:
      - {targets: gfx942..gfx950, counts: "4"}
    mfma.f32.16x16x4bf16.1k:
      - {targets: gfx90a gfx942..gfx950 gfx9-4-generic, counts: "8"}
    mfma.f32.16x16x4f16:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "8"}
    mfma.f32.16x16x4f32:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "8"}
    mfma.f32.16x16x8.xf32:
      - {targets: gfx942, counts: "4"}
    mfma.f32.16x16x8bf16:
      - {targets: gfx908 gfx90a, counts: "8"}
    mfma.f32.32x32x16.bf16:
      - {targets: gfx950, counts: "8"}
    mfma.f32.32x32x16.bf8.bf8:
      - {targets: gfx942..gfx950, counts: "8"}
    mfma.f32.32x32x16.bf8.fp8:
      - {targets: gfx942..gfx950, counts: "8"}
    mfma.f32.32x32x16.f16:
      - {targets: gfx950, counts: "8"}
    mfma.f32.32x32x16.fp8.bf8:
      - {targets: gfx942..gfx950, counts: "8"}
    mfma.f32.32x32x16.fp8.fp8:
      - {targets: gfx942..gfx950, counts: "8"}
    mfma.f32.32x32x1f32:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "16"}
    mfma.f32.32x32x2bf16:
      - {targets: gfx908 gfx90a, counts: "16"}
    mfma.f32.32x32x2f32:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "16"}
    mfma.f32.32x32x4.xf32:
      - {targets: gfx942, counts: "8"}
    mfma.f32.32x32x4bf16:
      - {targets: gfx908 gfx90a, counts: "16"}
    mfma.f32.32x32x4bf16.1k:
      - {targets: gfx90a gfx942..gfx950 gfx9-4-generic, counts: "16"}
    mfma.f32.32x32x4f16:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "16"}
    mfma.f32.32x32x8bf16.1k:
      - {targets: gfx90a, counts: "16"}
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "8"}
    mfma.f32.32x32x8f16:
      - {targets: gfx908 gfx90a, counts: "16"}
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "8"}
    mfma.f32.4x4x1f32:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "2"}
    mfma.f32.4x4x2bf16:
      - {targets: gfx908 gfx90a, counts: "2"}
    mfma.f32.4x4x4bf16.1k:
      - {targets: gfx90a gfx942..gfx950 gfx9-4-generic, counts: "2"}
    mfma.f32.4x4x4f16:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "2"}
    mfma.f64.16x16x4f64:
      - {targets: gfx90a gfx942 gfx9-4-generic, counts: "8"}
      - {targets: gfx950, counts: "16"}
    mfma.f64.4x4x4f64:
      - {targets: gfx90a gfx942..gfx950 gfx9-4-generic, counts: "4"}
    mfma.i32.16x16x16i8:
      - {targets: gfx908 gfx90a, counts: "8"}
    mfma.i32.16x16x32.i8:
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "4"}
    mfma.i32.16x16x4i8:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "8"}
    mfma.i32.16x16x64.i8:
      - {targets: gfx950, counts: "4"}
    mfma.i32.32x32x16.i8:
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "8"}
    mfma.i32.32x32x32.i8:
      - {targets: gfx950, counts: "8"}
    mfma.i32.32x32x4i8:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "16"}
    mfma.i32.32x32x8i8:
      - {targets: gfx908 gfx90a, counts: "16"}
    mfma.i32.4x4x4i8:
      - {targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic, counts: "2"}
    mfma.scale.f32.16x16x128.f8f6f4:
      - {targets: gfx950, params: "3 4", counts: "8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 4 4 4 4 4 4 8 8 4 4 4 4 4 4 8 8 4 4 4 4 4 4 8 8 4 4 4 4 4 4 8 8 4 4 4 4 4 4 8 8 4 4 4 4 4 4"}
    mfma.scale.f32.32x32x64.f8f6f4:
      - {targets: gfx950, params: "3 4", counts: "16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 8 8 8 8 8 8 16 16 8 8 8 8 8 8 16 16 8 8 8 8 8 8 16 16 8 8 8 8 8 8 16 16 8 8 8 8 8 8 16 16 8 8 8 8 8 8"}
    smfmac.f32.16x16x128.bf8.bf8:
      - {targets: gfx950, counts: "4"}
    smfmac.f32.16x16x128.bf8.fp8:
      - {targets: gfx950, counts: "4"}
    smfmac.f32.16x16x128.fp8.bf8:
      - {targets: gfx950, counts: "4"}
    smfmac.f32.16x16x128.fp8.fp8:
      - {targets: gfx950, counts: "4"}
    smfmac.f32.16x16x32.bf16:
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "4"}
    smfmac.f32.16x16x32.f16:
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "4"}
    smfmac.f32.16x16x64.bf16:
      - {targets: gfx950, counts: "4"}
    smfmac.f32.16x16x64.bf8.bf8:
      - {targets: gfx942..gfx950, counts: "4"}
    smfmac.f32.16x16x64.bf8.fp8:
      - {targets: gfx942..gfx950, counts: "4"}
    smfmac.f32.16x16x64.f16:
      - {targets: gfx950, counts: "4"}
    smfmac.f32.16x16x64.fp8.bf8:
      - {targets: gfx942..gfx950, counts: "4"}
    smfmac.f32.16x16x64.fp8.fp8:
      - {targets: gfx942..gfx950, counts: "4"}
    smfmac.f32.32x32x16.bf16:
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "8"}
    smfmac.f32.32x32x16.f16:
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "8"}
    smfmac.f32.32x32x32.bf16:
      - {targets: gfx950, counts: "8"}
    smfmac.f32.32x32x32.bf8.bf8:
      - {targets: gfx942..gfx950, counts: "8"}
    smfmac.f32.32x32x32.bf8.fp8:
      - {targets: gfx942..gfx950, counts: "8"}
    smfmac.f32.32x32x32.f16:
      - {targets: gfx950, counts: "8"}
    smfmac.f32.32x32x32.fp8.bf8:
      - {targets: gfx942..gfx950, counts: "8"}
    smfmac.f32.32x32x32.fp8.fp8:
      - {targets: gfx942..gfx950, counts: "8"}
    smfmac.f32.32x32x64.bf8.bf8:
      - {targets: gfx950, counts: "8"}
    smfmac.f32.32x32x64.bf8.fp8:
      - {targets: gfx950, counts: "8"}
    smfmac.f32.32x32x64.fp8.bf8:
      - {targets: gfx950, counts: "8"}
    smfmac.f32.32x32x64.fp8.fp8:
      - {targets: gfx950, counts: "8"}
    smfmac.i32.16x16x128.i8:
      - {targets: gfx950, counts: "4"}
    smfmac.i32.16x16x64.i8:
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "4"}
    smfmac.i32.32x32x32.i8:
      - {targets: gfx942..gfx950 gfx9-4-generic, counts: "8"}
    smfmac.i32.32x32x64.i8:
      - {targets: gfx950, counts: "8"}
    swmmac.bf16.16x16x64.bf16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.bf16f32.16x16x64.bf16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f16.16x16x128.bf8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f16.16x16x128.bf8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f16.16x16x128.fp8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f16.16x16x128.fp8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f16.16x16x64.f16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f32.16x16x128.bf8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f32.16x16x128.bf8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f32.16x16x128.fp8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f32.16x16x128.fp8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f32.16x16x64.bf16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.f32.16x16x64.f16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    swmmac.i32.16x16x128.iu8:
      - {targets: gfx1250..gfx1251, counts: "4"}
    wmma.bf16.16x16x32.bf16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.bf16f32.16x16x32.bf16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f16.16x16x128.bf8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f16.16x16x128.bf8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f16.16x16x128.fp8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f16.16x16x128.fp8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f16.16x16x32.f16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f16.16x16x64.bf8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f16.16x16x64.bf8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f16.16x16x64.fp8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f16.16x16x64.fp8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x128.bf8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x128.bf8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x128.f8f6f4:
      - {targets: gfx1250..gfx1251, params: "0 2", counts: "4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2"}
    wmma.f32.16x16x128.fp8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x128.fp8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x32.bf16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x32.f16:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x4.f32:
      - {targets: gfx1250..gfx1251, counts: "4"}
    wmma.f32.16x16x64.bf8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x64.bf8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x64.fp8.bf8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.16x16x64.fp8.fp8:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.f32.32x16x128.f4:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.i32.16x16x64.iu8:
      - {targets: gfx1250..gfx1251, counts: "4"}
    wmma.scale.f32.16x16x128.f8f6f4:
      - {targets: gfx1250..gfx1251, params: "0 2", counts: "4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2"}
    wmma.scale.f32.32x16x128.f4:
      - {targets: gfx1250..gfx1251, counts: "2"}
    wmma.scale16.f32.16x16x128.f8f6f4:
      - {targets: gfx1250..gfx1251, params: "0 2", counts: "4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 2 2 2 2 2 2"}
    wmma.scale16.f32.32x16x128.f4:
      - {targets: gfx1250..gfx1251, counts: "2"}
  assembler:
    - targets: gfx600..gfx1251
      mnemonics: buffer_atomic_add buffer_atomic_add_x2 buffer_atomic_and buffer_atomic_and_x2
        buffer_atomic_cmpswap buffer_atomic_cmpswap_x2 buffer_atomic_dec buffer_atomic_dec_x2
        buffer_atomic_inc buffer_atomic_inc_x2 buffer_atomic_or buffer_atomic_or_x2
        buffer_atomic_smax buffer_atomic_smax_x2 buffer_atomic_smin buffer_atomic_smin_x2
        buffer_atomic_sub buffer_atomic_sub_x2 buffer_atomic_swap buffer_atomic_swap_x2
        buffer_atomic_umax buffer_atomic_umax_x2 buffer_atomic_umin buffer_atomic_umin_x2
        buffer_atomic_xor buffer_atomic_xor_x2 buffer_load_dword buffer_load_dwordx2
        buffer_load_dwordx3 buffer_load_dwordx4 buffer_load_sbyte buffer_load_sshort
        buffer_load_ubyte buffer_load_ushort buffer_store_byte buffer_store_dword
        buffer_store_dwordx2 buffer_store_dwordx3 buffer_store_dwordx4 buffer_store_short
        ds_add_rtn_u32 ds_add_rtn_u64 ds_add_u32 ds_add_u64 ds_and_b32 ds_and_b64 ds_and_rtn_b32
        ds_and_rtn_b64 ds_append ds_consume ds_dec_rtn_u32 ds_dec_rtn_u64 ds_dec_u32 ds_dec_u64
        ds_inc_rtn_u32 ds_inc_rtn_u64 ds_inc_u32 ds_inc_u64 ds_max_f32 ds_max_f64 ds_max_i32
        ds_max_i64 ds_max_rtn_f32 ds_max_rtn_f64 ds_max_rtn_i32 ds_max_rtn_i64 ds_max_rtn_u32
        ds_max_rtn_u64 ds_max_u32 ds_max_u64 ds_min_f32 ds_min_f64 ds_min_i32 ds_min_i64
        ds_min_rtn_f32 ds_min_rtn_f64 ds_min_rtn_i32 ds_min_rtn_i64 ds_min_rtn_u32 ds_min_rtn_u64
        ds_min_u32 ds_min_u64 ds_mskor_b32 ds_mskor_b64 ds_mskor_rtn_b32 ds_mskor_rtn_b64 ds_or_b32
        ds_or_b64 ds_or_rtn_b32 ds_or_rtn_b64 ds_read2_b32 ds_read2_b64 ds_read2st64_b32
        ds_read2st64_b64 ds_read_b32 ds_read_b64 ds_read_i16 ds_read_i8 ds_read_u16 ds_read_u8
        ds_rsub_rtn_u32 ds_rsub_rtn_u64 ds_rsub_u32 ds_rsub_u64 ds_sub_rtn_u32 ds_sub_rtn_u64
        ds_sub_u32 ds_sub_u64 ds_swizzle_b32 ds_write2_b32 ds_write2_b64 ds_write2st64_b32
        ds_write2st64_b64 ds_write_b16 ds_write_b32 ds_write_b64 ds_write_b8 ds_wrxchg2_rtn_b32
        ds_wrxchg2_rtn_b64 ds_wrxchg2st64_rtn_b32 ds_wrxchg2st64_rtn_b64 ds_wrxchg_rtn_b32
        ds_wrxchg_rtn_b64 ds_xor_b32 ds_xor_b64 ds_xor_rtn_b32 ds_xor_rtn_b64 s_abs_i32
        s_absdiff_i32 s_add_i32 s_add_u32 s_addc_u32 s_addk_i32 s_and_b32 s_and_b64
        s_and_saveexec_b64 s_andn2_b32 s_andn2_b64 s_andn2_saveexec_b64 s_ashr_i32 s_ashr_i64
        s_bcnt0_i32_b32 s_bcnt0_i32_b64 s_bcnt1_i32_b32 s_bcnt1_i32_b64 s_bfe_i32 s_bfe_i64
        s_bfe_u32 s_bfe_u64 s_bfm_b32 s_bfm_b64 s_bitcmp0_b32 s_bitcmp0_b64 s_bitcmp1_b32
        s_bitcmp1_b64 s_bitset0_b32 s_bitset0_b64 s_bitset1_b32 s_bitset1_b64 s_branch s_brev_b32
        s_brev_b64 s_buffer_load_dword s_buffer_load_dwordx16 s_buffer_load_dwordx2
        s_buffer_load_dwordx4 s_buffer_load_dwordx8 s_cbranch_execnz s_cbranch_execz s_cbranch_scc0
        s_cbranch_scc1 s_cbranch_vccnz s_cbranch_vccz s_cmov_b32 s_cmov_b64 s_cmovk_i32 s_cmp_eq_i32
        s_cmp_eq_u32 s_cmp_ge_i32 s_cmp_ge_u32 s_cmp_gt_i32 s_cmp_gt_u32 s_cmp_le_i32 s_cmp_le_u32
        s_cmp_lg_i32 s_cmp_lg_u32 s_cmp_lt_i32 s_cmp_lt_u32 s_cselect_b32 s_cselect_b64 s_dcache_inv
        s_decperflevel s_endpgm s_ff1_i32_b32 s_ff1_i32_b64 s_flbit_i32 s_flbit_i32_b32
        s_flbit_i32_b64 s_flbit_i32_i64 s_getpc_b64 s_getreg_b32 s_icache_inv s_incperflevel
        s_load_dword s_load_dwordx16 s_load_dwordx2 s_load_dwordx4 s_load_dwordx8 s_lshl_b32
        s_lshl_b64 s_lshr_b32 s_lshr_b64 s_max_i32 s_max_u32 s_min_i32 s_min_u32 s_mov_b32 s_mov_b64
        s_movk_i32 s_movreld_b32 s_movreld_b64 s_movrels_b32 s_movrels_b64 s_mul_i32 s_mulk_i32
        s_nand_b32 s_nand_b64 s_nand_saveexec_b64 s_nop s_nor_b32 s_nor_b64 s_nor_saveexec_b64
        s_not_b32 s_not_b64 s_or_b32 s_or_b64 s_or_saveexec_b64 s_orn2_b32 s_orn2_b64
        s_orn2_saveexec_b64 s_quadmask_b32 s_quadmask_b64 s_rfe_b64 s_sendmsg s_sendmsghalt
        s_sethalt s_setpc_b64 s_setprio s_setreg_b32 s_setreg_imm32_b32 s_sext_i32_i16 s_sext_i32_i8
        s_sleep s_sub_i32 s_sub_u32 s_subb_u32 s_swappc_b64 s_trap s_ttracedata s_wqm_b32 s_wqm_b64
        s_xnor_b32 s_xnor_b64 s_xnor_saveexec_b64 s_xor_b32 s_xor_b64 s_xor_saveexec_b64 v_add_f32
        v_add_f64 v_alignbit_b32 v_alignbyte_b32 v_and_b32 v_ashrrev_i32 v_bcnt_u32_b32 v_bfe_i32
        v_bfe_u32 v_bfi_b32 v_bfm_b32 v_bfrev_b32 v_ceil_f32 v_cmp_class_f32 v_cmp_class_f64
        v_cmp_eq_f32 v_cmp_eq_f64 v_cmp_eq_i32 v_cmp_eq_i64 v_cmp_eq_u32 v_cmp_eq_u64 v_cmp_ge_f32
        v_cmp_ge_f64 v_cmp_ge_i32 v_cmp_ge_i64 v_cmp_ge_u32 v_cmp_ge_u64 v_cmp_gt_f32 v_cmp_gt_f64
        v_cmp_gt_i32 v_cmp_gt_i64 v_cmp_gt_u32 v_cmp_gt_u64 v_cmp_le_f32 v_cmp_le_f64 v_cmp_le_i32
        v_cmp_le_i64 v_cmp_le_u32 v_cmp_le_u64 v_cmp_lg_f32 v_cmp_lg_f64 v_cmp_lt_f32 v_cmp_lt_f64
        v_cmp_lt_i32 v_cmp_lt_i64 v_cmp_lt_u32 v_cmp_lt_u64 v_cmp_ne_i32 v_cmp_ne_i64 v_cmp_ne_u32
        v_cmp_ne_u64 v_cmp_neq_f32 v_cmp_neq_f64 v_cmp_nge_f32 v_cmp_nge_f64 v_cmp_ngt_f32
        v_cmp_ngt_f64 v_cmp_nle_f32 v_cmp_nle_f64 v_cmp_nlg_f32 v_cmp_nlg_f64 v_cmp_nlt_f32
        v_cmp_nlt_f64 v_cmp_o_f32 v_cmp_o_f64 v_cmp_u_f32 v_cmp_u_f64 v_cmpx_class_f32
        v_cmpx_class_f64 v_cmpx_eq_f32 v_cmpx_eq_f64 v_cmpx_eq_i32 v_cmpx_eq_i64 v_cmpx_eq_u32
        v_cmpx_eq_u64 v_cmpx_ge_f32 v_cmpx_ge_f64 v_cmpx_ge_i32 v_cmpx_ge_i64 v_cmpx_ge_u32
        v_cmpx_ge_u64 v_cmpx_gt_f32 v_cmpx_gt_f64 v_cmpx_gt_i32 v_cmpx_gt_i64 v_cmpx_gt_u32
        v_cmpx_gt_u64 v_cmpx_le_f32 v_cmpx_le_f64 v_cmpx_le_i32 v_cmpx_le_i64 v_cmpx_le_u32
        v_cmpx_le_u64 v_cmpx_lg_f32 v_cmpx_lg_f64 v_cmpx_lt_f32 v_cmpx_lt_f64 v_cmpx_lt_i32
        v_cmpx_lt_i64 v_cmpx_lt_u32 v_cmpx_lt_u64 v_cmpx_ne_i32 v_cmpx_ne_i64 v_cmpx_ne_u32
        v_cmpx_ne_u64 v_cmpx_neq_f32 v_cmpx_neq_f64 v_cmpx_nge_f32 v_cmpx_nge_f64 v_cmpx_ngt_f32
        v_cmpx_ngt_f64 v_cmpx_nle_f32 v_cmpx_nle_f64 v_cmpx_nlg_f32 v_cmpx_nlg_f64 v_cmpx_nlt_f32
        v_cmpx_nlt_f64 v_cmpx_o_f32 v_cmpx_o_f64 v_cmpx_u_f32 v_cmpx_u_f64 v_cndmask_b32 v_cos_f32
        v_cubeid_f32 v_cubema_f32 v_cubesc_f32 v_cubetc_f32 v_cvt_f16_f32 v_cvt_f32_f16
        v_cvt_f32_f64 v_cvt_f32_i32 v_cvt_f32_u32 v_cvt_f32_ubyte0 v_cvt_f32_ubyte1 v_cvt_f32_ubyte2
        v_cvt_f32_ubyte3 v_cvt_f64_f32 v_cvt_f64_i32 v_cvt_f64_u32 v_cvt_flr_i32_f32 v_cvt_i32_f32
        v_cvt_i32_f64 v_cvt_off_f32_i4 v_cvt_pk_i16_i32 v_cvt_pk_u16_u32 v_cvt_pk_u8_f32
        v_cvt_pknorm_i16_f32 v_cvt_pknorm_u16_f32 v_cvt_pkrtz_f16_f32 v_cvt_rpi_i32_f32
        v_cvt_u32_f32 v_cvt_u32_f64 v_div_fixup_f32 v_div_fixup_f64 v_div_fmas_f32 v_div_fmas_f64
        v_div_scale_f32 v_div_scale_f64 v_exp_f32 v_ffbh_i32 v_ffbh_u32 v_ffbl_b32 v_floor_f32
        v_fma_f32 v_fma_f64 v_fract_f32 v_fract_f64 v_frexp_exp_i32_f32 v_frexp_exp_i32_f64
        v_frexp_mant_f32 v_frexp_mant_f64 v_ldexp_f32 v_ldexp_f64 v_lerp_u8 v_log_f32 v_lshlrev_b32
        v_lshrrev_b32 v_mad_i32_i24 v_mad_u32_u24 v_max3_f32 v_max3_i32 v_max3_u32 v_max_f32
        v_max_f64 v_max_i32 v_max_u32 v_mbcnt_hi_u32_b32 v_mbcnt_lo_u32_b32 v_med3_f32 v_med3_i32
        v_med3_u32 v_min3_f32 v_min3_i32 v_min3_u32 v_min_f32 v_min_f64 v_min_i32 v_min_u32
        v_mov_b32 v_mqsad_pk_u16_u8 v_msad_u8 v_mul_f32 v_mul_f64 v_mul_hi_i32 v_mul_hi_i32_i24
        v_mul_hi_u32 v_mul_hi_u32_u24 v_mul_i32_i24 v_mul_legacy_f32 v_mul_lo_u32 v_mul_u32_u24
        v_nop v_not_b32 v_or_b32 v_rcp_f32 v_rcp_f64 v_rcp_iflag_f32 v_readfirstlane_b32
        v_readlane_b32 v_rndne_f32 v_rsq_f32 v_rsq_f64 v_sad_hi_u8 v_sad_u16 v_sad_u32 v_sad_u8
        v_sin_f32 v_sqrt_f32 v_sqrt_f64 v_sub_f32 v_subrev_f32 v_trig_preop_f64 v_trunc_f32
        v_writelane_b32 v_xor_b32
    - targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1100..gfx1251
      mnemonics: buffer_atomic_add_f32 global_atomic_add_f32
    - targets: gfx90a gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251
      mnemonics: buffer_atomic_add_f64 buffer_atomic_max_f64 buffer_atomic_min_f64 ds_add_f64
        ds_add_rtn_f64 flat_atomic_add_f64 flat_atomic_max_f64 flat_atomic_min_f64
        global_atomic_add_f64 global_atomic_max_f64 global_atomic_min_f64 v_fmac_f64 v_pk_add_f32
        v_pk_fma_f32 v_pk_mul_f32
    - targets: gfx1100..gfx1251
      mnemonics: buffer_atomic_add_u32 buffer_atomic_add_u64 buffer_atomic_and_b32
        buffer_atomic_and_b64 buffer_atomic_cmpswap_b32 buffer_atomic_cmpswap_b64
        buffer_atomic_csub_u32 buffer_atomic_dec_u32 buffer_atomic_dec_u64 buffer_atomic_inc_u32
        buffer_atomic_inc_u64 buffer_atomic_max_f32 buffer_atomic_max_i32 buffer_atomic_max_i64
        buffer_atomic_max_u32 buffer_atomic_max_u64 buffer_atomic_min_f32 buffer_atomic_min_i32
        buffer_atomic_min_i64 buffer_atomic_min_u32 buffer_atomic_min_u64 buffer_atomic_or_b32
        buffer_atomic_or_b64 buffer_atomic_sub_u32 buffer_atomic_sub_u64 buffer_atomic_swap_b32
        buffer_atomic_swap_b64 buffer_atomic_xor_b32 buffer_atomic_xor_b64 buffer_load_b128
        buffer_load_b32 buffer_load_b64 buffer_load_b96 buffer_load_d16_b16 buffer_load_d16_hi_b16
        buffer_load_d16_hi_i8 buffer_load_d16_hi_u8 buffer_load_d16_i8 buffer_load_d16_u8
        buffer_load_i16 buffer_load_i8 buffer_load_u16 buffer_load_u8 buffer_store_b128
        buffer_store_b16 buffer_store_b32 buffer_store_b64 buffer_store_b8 buffer_store_b96
        buffer_store_d16_hi_b16 buffer_store_d16_hi_b8 ds_cmpstore_b32 ds_cmpstore_b64
        ds_cmpstore_rtn_b32 ds_cmpstore_rtn_b64 ds_load_2addr_b32 ds_load_2addr_b64
        ds_load_2addr_stride64_b32 ds_load_2addr_stride64_b64 ds_load_addtid_b32 ds_load_b128
        ds_load_b32 ds_load_b64 ds_load_b96 ds_load_i16 ds_load_i8 ds_load_i8_d16 ds_load_i8_d16_hi
        ds_load_u16 ds_load_u16_d16 ds_load_u16_d16_hi ds_load_u8 ds_load_u8_d16 ds_load_u8_d16_hi
        ds_store_2addr_b32 ds_store_2addr_b64 ds_store_2addr_stride64_b32
        ds_store_2addr_stride64_b64 ds_store_addtid_b32 ds_store_b128 ds_store_b16
        ds_store_b16_d16_hi ds_store_b32 ds_store_b64 ds_store_b8 ds_store_b8_d16_hi ds_store_b96
        ds_storexchg_2addr_rtn_b32 ds_storexchg_2addr_rtn_b64 ds_storexchg_2addr_stride64_rtn_b32
        ds_storexchg_2addr_stride64_rtn_b64 ds_storexchg_rtn_b32 ds_storexchg_rtn_b64
        flat_atomic_add_u32 flat_atomic_add_u64 flat_atomic_and_b32 flat_atomic_and_b64
        flat_atomic_cmpswap_b32 flat_atomic_cmpswap_b64 flat_atomic_dec_u32 flat_atomic_dec_u64
        flat_atomic_inc_u32 flat_atomic_inc_u64 flat_atomic_max_f32 flat_atomic_max_i32
        flat_atomic_max_i64 flat_atomic_max_u32 flat_atomic_max_u64 flat_atomic_min_f32
        flat_atomic_min_i32 flat_atomic_min_i64 flat_atomic_min_u32 flat_atomic_min_u64
        flat_atomic_or_b32 flat_atomic_or_b64 flat_atomic_sub_u32 flat_atomic_sub_u64
        flat_atomic_swap_b32 flat_atomic_swap_b64 flat_atomic_xor_b32 flat_atomic_xor_b64
        flat_load_b128 flat_load_b32 flat_load_b64 flat_load_b96 flat_load_d16_b16
        flat_load_d16_hi_b16 flat_load_d16_hi_i8 flat_load_d16_hi_u8 flat_load_d16_i8
        flat_load_d16_u8 flat_load_i16 flat_load_i8 flat_load_u16 flat_load_u8 flat_store_b128
        flat_store_b16 flat_store_b32 flat_store_b64 flat_store_b8 flat_store_b96
        flat_store_d16_hi_b16 flat_store_d16_hi_b8 global_atomic_add_u32 global_atomic_add_u64
        global_atomic_and_b32 global_atomic_and_b64 global_atomic_cmpswap_b32
        global_atomic_cmpswap_b64 global_atomic_csub_u32 global_atomic_dec_u32 global_atomic_dec_u64
        global_atomic_inc_u32 global_atomic_inc_u64 global_atomic_max_f32 global_atomic_max_i32
        global_atomic_max_i64 global_atomic_max_u32 global_atomic_max_u64 global_atomic_min_f32
        global_atomic_min_i32 global_atomic_min_i64 global_atomic_min_u32 global_atomic_min_u64
        global_atomic_or_b32 global_atomic_or_b64 global_atomic_sub_u32 global_atomic_sub_u64
        global_atomic_swap_b32 global_atomic_swap_b64 global_atomic_xor_b32 global_atomic_xor_b64
        global_load_addtid_b32 global_load_b128 global_load_b32 global_load_b64 global_load_b96
        global_load_d16_b16 global_load_d16_hi_b16 global_load_d16_hi_i8 global_load_d16_hi_u8
        global_load_d16_i8 global_load_d16_u8 global_load_i16 global_load_i8 global_load_u16
        global_load_u8 global_store_addtid_b32 global_store_b128 global_store_b16 global_store_b32
        global_store_b64 global_store_b8 global_store_b96 global_store_d16_hi_b16
        global_store_d16_hi_b8 s_and_not0_saveexec_b32 s_and_not0_saveexec_b64 s_and_not0_wrexec_b32
        s_and_not0_wrexec_b64 s_and_not1_b32 s_and_not1_b64 s_and_not1_saveexec_b32
        s_and_not1_saveexec_b64 s_and_not1_wrexec_b32 s_and_not1_wrexec_b64 s_buffer_load_b128
        s_buffer_load_b256 s_buffer_load_b32 s_buffer_load_b512 s_buffer_load_b64 s_cls_i32
        s_cls_i32_i64 s_clz_i32_u32 s_clz_i32_u64 s_ctz_i32_b32 s_ctz_i32_b64 s_delay_alu
        s_load_b128 s_load_b256 s_load_b32 s_load_b512 s_load_b64 s_or_not0_saveexec_b32
        s_or_not0_saveexec_b64 s_or_not1_b32 s_or_not1_b64 s_or_not1_saveexec_b32
        s_or_not1_saveexec_b64 s_pack_hl_b32_b16 s_sendmsg_rtn_b32 s_sendmsg_rtn_b64
        scratch_load_b128 scratch_load_b32 scratch_load_b64 scratch_load_b96 scratch_load_d16_b16
        scratch_load_d16_hi_b16 scratch_load_d16_hi_i8 scratch_load_d16_hi_u8 scratch_load_d16_i8
        scratch_load_d16_u8 scratch_load_i16 scratch_load_i8 scratch_load_u16 scratch_load_u8
        scratch_store_b128 scratch_store_b16 scratch_store_b32 scratch_store_b64 scratch_store_b8
        scratch_store_b96 scratch_store_d16_hi_b16 scratch_store_d16_hi_b8 v_add3_nc_u32
        v_add_f16_fake16 v_add_f16_t16 v_add_i16_fake16 v_add_i16_t16 v_add_nc_u16_fake16
        v_add_nc_u16_t16 v_alignbit_b32_fake16 v_alignbit_b32_t16 v_alignbyte_b32_fake16
        v_alignbyte_b32_t16 v_and_b16 v_and_b16_fake16 v_and_b16_t16 v_ashrrev_i16_fake16
        v_ashrrev_i16_t16 v_ceil_f16_fake16 v_ceil_f16_t16 v_cls_i32 v_clz_i32_u32
        v_cmp_class_f16_fake16 v_cmp_class_f16_t16 v_cmp_eq_f16_fake16 v_cmp_eq_f16_t16
        v_cmp_eq_i16_fake16 v_cmp_eq_i16_t16 v_cmp_eq_u16_fake16 v_cmp_eq_u16_t16
        v_cmp_ge_f16_fake16 v_cmp_ge_f16_t16 v_cmp_ge_i16_fake16 v_cmp_ge_i16_t16
        v_cmp_ge_u16_fake16 v_cmp_ge_u16_t16 v_cmp_gt_f16_fake16 v_cmp_gt_f16_t16
        v_cmp_gt_i16_fake16 v_cmp_gt_i16_t16 v_cmp_gt_u16_fake16 v_cmp_gt_u16_t16
        v_cmp_le_f16_fake16 v_cmp_le_f16_t16 v_cmp_le_i16_fake16 v_cmp_le_i16_t16
        v_cmp_le_u16_fake16 v_cmp_le_u16_t16 v_cmp_lg_f16_fake16 v_cmp_lg_f16_t16
        v_cmp_lt_f16_fake16 v_cmp_lt_f16_t16 v_cmp_lt_i16_fake16 v_cmp_lt_i16_t16
        v_cmp_lt_u16_fake16 v_cmp_lt_u16_t16 v_cmp_ne_i16_fake16 v_cmp_ne_i16_t16
        v_cmp_ne_u16_fake16 v_cmp_ne_u16_t16 v_cmp_neq_f16_fake16 v_cmp_neq_f16_t16
        v_cmp_nge_f16_fake16 v_cmp_nge_f16_t16 v_cmp_ngt_f16_fake16 v_cmp_ngt_f16_t16
        v_cmp_nle_f16_fake16 v_cmp_nle_f16_t16 v_cmp_nlg_f16_fake16 v_cmp_nlg_f16_t16
        v_cmp_nlt_f16_fake16 v_cmp_nlt_f16_t16 v_cmp_o_f16_fake16 v_cmp_o_f16_t16 v_cmp_u_f16_fake16
        v_cmp_u_f16_t16 v_cmpx_class_f16_fake16 v_cmpx_class_f16_t16 v_cmpx_eq_f16_fake16
        v_cmpx_eq_f16_t16 v_cmpx_eq_i16_fake16 v_cmpx_eq_i16_t16 v_cmpx_eq_u16_fake16
        v_cmpx_eq_u16_t16 v_cmpx_ge_f16_fake16 v_cmpx_ge_f16_t16 v_cmpx_ge_i16_fake16
        v_cmpx_ge_i16_t16 v_cmpx_ge_u16_fake16 v_cmpx_ge_u16_t16 v_cmpx_gt_f16_fake16
        v_cmpx_gt_f16_t16 v_cmpx_gt_i16_fake16 v_cmpx_gt_i16_t16 v_cmpx_gt_u16_fake16
        v_cmpx_gt_u16_t16 v_cmpx_le_f16_fake16 v_cmpx_le_f16_t16 v_cmpx_le_i16_fake16
        v_cmpx_le_i16_t16 v_cmpx_le_u16_fake16 v_cmpx_le_u16_t16 v_cmpx_lg_f16_fake16
        v_cmpx_lg_f16_t16 v_cmpx_lt_f16_fake16 v_cmpx_lt_f16_t16 v_cmpx_lt_i16_fake16
        v_cmpx_lt_i16_t16 v_cmpx_lt_u16_fake16 v_cmpx_lt_u16_t16 v_cmpx_ne_i16_fake16
        v_cmpx_ne_i16_t16 v_cmpx_ne_u16_fake16 v_cmpx_ne_u16_t16 v_cmpx_neq_f16_fake16
        v_cmpx_neq_f16_t16 v_cmpx_nge_f16_fake16 v_cmpx_nge_f16_t16 v_cmpx_ngt_f16_fake16
        v_cmpx_ngt_f16_t16 v_cmpx_nle_f16_fake16 v_cmpx_nle_f16_t16 v_cmpx_nlg_f16_fake16
        v_cmpx_nlg_f16_t16 v_cmpx_nlt_f16_fake16 v_cmpx_nlt_f16_t16 v_cmpx_o_f16_fake16
        v_cmpx_o_f16_t16 v_cmpx_u_f16_fake16 v_cmpx_u_f16_t16 v_cndmask_b16 v_cndmask_b16_fake16
        v_cndmask_b16_t16 v_cos_f16_fake16 v_cos_f16_t16 v_ctz_i32_b32 v_cvt_f16_f32_fake16
        v_cvt_f16_f32_t16 v_cvt_f16_i16_fake16 v_cvt_f16_i16_t16 v_cvt_f16_u16_fake16
        v_cvt_f16_u16_t16 v_cvt_f32_f16_fake16 v_cvt_f32_f16_t16 v_cvt_floor_i32_f32
        v_cvt_i16_f16_fake16 v_cvt_i16_f16_t16 v_cvt_i32_i16 v_cvt_i32_i16_fake16 v_cvt_i32_i16_t16
        v_cvt_nearest_i32_f32 v_cvt_norm_i16_f16_fake16 v_cvt_norm_i16_f16_t16
        v_cvt_norm_u16_f16_fake16 v_cvt_norm_u16_f16_t16 v_cvt_pk_i16_f32 v_cvt_pk_norm_i16_f16
        v_cvt_pk_norm_i16_f32 v_cvt_pk_norm_u16_f16 v_cvt_pk_norm_u16_f32 v_cvt_pk_rtz_f16_f32
        v_cvt_pk_u16_f32 v_cvt_u16_f16_fake16 v_cvt_u16_f16_t16 v_cvt_u32_u16 v_cvt_u32_u16_fake16
        v_cvt_u32_u16_t16 v_div_fixup_f16_gfx9_fake16 v_div_fixup_f16_gfx9_t16 v_dot4_i32_iu8
        v_dot8_i32_iu4 v_exp_f16_fake16 v_exp_f16_t16 v_floor_f16_fake16 v_floor_f16_t16
        v_fma_dx9_zero_f32 v_fma_f16_gfx9_fake16 v_fma_f16_gfx9_t16 v_fmac_f16_fake16 v_fmac_f16_t16
        v_fract_f16_fake16 v_fract_f16_t16 v_frexp_exp_i16_f16_fake16 v_frexp_exp_i16_f16_t16
        v_frexp_mant_f16_fake16 v_frexp_mant_f16_t16 v_ldexp_f16_fake16 v_ldexp_f16_t16
        v_log_f16_fake16 v_log_f16_t16 v_lshlrev_b16_fake16 v_lshlrev_b16_t16 v_lshrrev_b16_fake16
        v_lshrrev_b16_t16 v_mad_i16_gfx9_fake16 v_mad_i16_gfx9_t16 v_mad_i32_i16_fake16
        v_mad_i32_i16_t16 v_mad_u16_gfx9_fake16 v_mad_u16_gfx9_t16 v_mad_u32_u16_fake16
        v_mad_u32_u16_t16 v_max3_i16_fake16 v_max3_i16_t16 v_max3_u16_fake16 v_max3_u16_t16
        v_max_f16_fake16 v_max_f16_t16 v_max_i16_fake16 v_max_i16_t16 v_max_u16_fake16 v_max_u16_t16
        v_maxmin_f16 v_maxmin_f32 v_maxmin_i32 v_maxmin_u32 v_med3_i16_fake16 v_med3_i16_t16
        v_med3_u16_fake16 v_med3_u16_t16 v_min3_i16_fake16 v_min3_i16_t16 v_min3_u16_fake16
        v_min3_u16_t16 v_min_f16_fake16 v_min_f16_t16 v_min_i16_fake16 v_min_i16_t16
        v_min_u16_fake16 v_min_u16_t16 v_minmax_f16 v_minmax_f32 v_minmax_i32 v_minmax_u32
        v_mul_dx9_zero_f32 v_mul_f16_fake16 v_mul_f16_t16 v_mul_lo_u16_fake16 v_mul_lo_u16_t16
        v_not_b16 v_not_b16_fake16 v_not_b16_t16 v_or_b16 v_or_b16_fake16 v_or_b16_t16
        v_pack_b32_f16_fake16 v_pack_b32_f16_t16 v_permlane64_b32 v_rcp_f16_fake16 v_rcp_f16_t16
        v_rndne_f16_fake16 v_rndne_f16_t16 v_rsq_f16_fake16 v_rsq_f16_t16 v_sat_pk_u8_i16_fake16
        v_sat_pk_u8_i16_t16 v_sin_f16_fake16 v_sin_f16_t16 v_sqrt_f16_fake16 v_sqrt_f16_t16
        v_sub_f16_fake16 v_sub_f16_t16 v_sub_i16_fake16 v_sub_i16_t16 v_sub_nc_u16_fake16
        v_sub_nc_u16_t16 v_subrev_f16_fake16 v_subrev_f16_t16 v_trunc_f16_fake16 v_trunc_f16_t16
        v_wmma_bf16_16x16x16_bf16 v_wmma_f16_16x16x16_f16 v_wmma_f32_16x16x16_bf16
        v_wmma_f32_16x16x16_f16 v_wmma_i32_16x16x16_iu4 v_wmma_i32_16x16x16_iu8 v_xor_add_u32
        v_xor_b16 v_xor_b16_fake16 v_xor_b16_t16
    - targets: gfx1100..gfx11-generic
      mnemonics: buffer_atomic_cmpswap_f32 ds_add_gs_reg_rtn ds_cmpstore_f32 ds_cmpstore_f64
        ds_cmpstore_rtn_f32 ds_cmpstore_rtn_f64 ds_sub_gs_reg_rtn flat_atomic_cmpswap_f32
        global_atomic_cmpswap_f32 s_set_inst_prefetch_distance v_cmp_f_f16_fake16 v_cmp_f_f16_t16
        v_cmp_t_f16 v_cmp_t_f32 v_cmp_t_f64 v_cmp_tru_i32 v_cmp_tru_i64 v_cmp_tru_u32 v_cmp_tru_u64
        v_cmpx_f_f16_fake16 v_cmpx_f_f16_t16 v_cmpx_t_f16 v_cmpx_t_f32 v_cmpx_t_f64 v_cmpx_tru_i32
        v_cmpx_tru_i64 v_cmpx_tru_u32 v_cmpx_tru_u64 v_dot2acc_f32_f16 v_fmac_dx9_zero_f32
        v_max3_f16_fake16 v_max3_f16_t16 v_maxmin_f16_fake16 v_maxmin_f16_t16 v_med3_f16_fake16
        v_med3_f16_t16 v_min3_f16_fake16 v_min3_f16_t16 v_minmax_f16_fake16 v_minmax_f16_t16
        v_mov_b16 v_mov_b16_t16 v_swap_b16
    - targets: gfx1200..gfx1251
      mnemonics: buffer_atomic_cond_sub_u32 buffer_atomic_max_num_f32 buffer_atomic_min_num_f32
        buffer_atomic_sub_clamp_u32 ds_bpermute_fi_b32 ds_cond_sub_rtn_u32 ds_cond_sub_u32
        ds_max_num_f32 ds_max_num_f64 ds_max_num_rtn_f32 ds_max_num_rtn_f64 ds_min_num_f32
        ds_min_num_f64 ds_min_num_rtn_f32 ds_min_num_rtn_f64 ds_sub_clamp_rtn_u32 ds_sub_clamp_u32
        ds_subrev_rtn_u32 ds_subrev_rtn_u64 ds_subrev_u32 ds_subrev_u64 flat_atomic_cond_sub_u32
        flat_atomic_csub_u32 flat_atomic_max_num_f32 flat_atomic_min_num_f32
        flat_atomic_sub_clamp_u32 global_atomic_cond_sub_u32 global_atomic_max_num_f32
        global_atomic_min_num_f32 global_atomic_sub_clamp_u32 global_inv global_load_block
        global_load_tr_b128 global_load_tr_b64 global_store_block global_wb global_wbinv
        s_add_co_ci_u32 s_add_co_i32 s_add_co_u32 s_add_nc_u64 s_add_u64 s_addk_co_i32 s_alloc_vgpr
        s_barrier_init s_barrier_join s_barrier_leave s_barrier_signal s_barrier_signal_isfirst
        s_barrier_wait s_buffer_load_b96 s_buffer_load_i16 s_buffer_load_i8 s_buffer_load_u16
        s_buffer_load_u8 s_buffer_prefetch_data s_get_barrier_state s_load_b96 s_load_i16 s_load_i8
        s_load_u16 s_load_u8 s_max_num_f16 s_max_num_f32 s_maximum_f16 s_maximum_f32 s_min_num_f16
        s_min_num_f32 s_minimum_f16 s_minimum_f32 s_mul_u64 s_prefetch_data s_prefetch_data_pc_rel
        s_prefetch_inst s_prefetch_inst_pc_rel s_sleep_var s_sub_co_ci_u32 s_sub_co_i32 s_sub_co_u32
        s_sub_nc_u64 s_sub_u64 s_wait_alu s_wait_dscnt s_wait_kmcnt s_wait_loadcnt
        s_wait_loadcnt_dscnt s_wait_storecnt s_wait_storecnt_dscnt scratch_load_block
        scratch_store_block v_add_f64_pseudo v_cvt_f32_bf8_op_sel v_cvt_pk_bf8_f32_fake16
        v_cvt_pk_bf8_f32_t16 v_cvt_pk_f32_bf8_fake16 v_cvt_pk_f32_bf8_t16 v_cvt_pk_f32_fp8_fake16
        v_cvt_pk_f32_fp8_t16 v_cvt_sr_bf8_f32_gfx12 v_lshlrev_b64_pseudo v_mad_co_i64_i32
        v_mad_co_u64_u32 v_max3_num_f16 v_max3_num_f32 v_max_num_f16 v_max_num_f32 v_max_num_f64
        v_maximum3_f16 v_maximum3_f16_fake16 v_maximum3_f16_t16 v_maximum_f16 v_maximum_f16_fake16
        v_maximum_f16_t16 v_maximum_f32 v_maximum_f64 v_maximumminimum_f16
        v_maximumminimum_f16_fake16 v_maximumminimum_f16_t16 v_maximumminimum_f32 v_maxmin_num_f16
        v_maxmin_num_f32 v_med3_num_f16 v_med3_num_f32 v_min3_num_f16 v_min3_num_f32 v_min_num_f16
        v_min_num_f32 v_min_num_f64 v_minimum3_f16 v_minimum3_f16_fake16 v_minimum3_f16_t16
        v_minimum_f16 v_minimum_f16_fake16 v_minimum_f16_t16 v_minimum_f32 v_minimum_f64
        v_minimummaximum_f16 v_minimummaximum_f16_fake16 v_minimummaximum_f16_t16
        v_minimummaximum_f32 v_minmax_num_f16 v_minmax_num_f32 v_mul_f64_pseudo v_permlane16_var_b32
        v_permlanex16_var_b32 v_pk_max_num_f16 v_pk_maximum_f16 v_pk_min_num_f16 v_pk_minimum_f16
        v_s_exp_f16 v_s_exp_f32 v_s_log_f16 v_s_log_f32 v_s_rcp_f16 v_s_rcp_f32 v_s_rsq_f16
        v_s_rsq_f32 v_s_sqrt_f16 v_s_sqrt_f32 v_swmmac_bf16_16x16x32_bf16 v_swmmac_f16_16x16x32_f16
        v_swmmac_f32_16x16x32_bf16 v_swmmac_f32_16x16x32_bf8_bf8 v_swmmac_f32_16x16x32_bf8_fp8
        v_swmmac_f32_16x16x32_f16 v_swmmac_f32_16x16x32_fp8_bf8 v_swmmac_f32_16x16x32_fp8_fp8
        v_swmmac_i32_16x16x32_iu4 v_swmmac_i32_16x16x32_iu8 v_swmmac_i32_16x16x64_iu4
        v_wmma_f32_16x16x16_bf8_bf8 v_wmma_f32_16x16x16_bf8_fp8 v_wmma_f32_16x16x16_fp8_bf8
        v_wmma_f32_16x16x16_fp8_fp8 v_wmma_i32_16x16x32_iu4
    - targets: gfx1030..gfx1036 gfx10-3-generic..gfx1251
      mnemonics: buffer_atomic_csub global_atomic_csub global_load_dword_addtid
        global_store_dword_addtid v_fma_legacy_f32
    - targets: gfx600..gfx705 gfx1010..gfx11-generic
      mnemonics: buffer_atomic_fcmpswap
    - targets: gfx600..gfx705 gfx1010..gfx10-3-generic
      mnemonics: buffer_atomic_fcmpswap_x2 buffer_atomic_fmax_x2 buffer_atomic_fmin_x2
        image_atomic_fcmpswap
    - targets: gfx600..gfx705 gfx1010..gfx1251
      mnemonics: buffer_atomic_fmax buffer_atomic_fmin v_mullit_f32
    - targets: gfx1250..gfx1251
      mnemonics: buffer_atomic_max_num_f64 buffer_atomic_min_num_f64 cluster_load_async_to_lds_b128
        cluster_load_async_to_lds_b32 cluster_load_async_to_lds_b64 cluster_load_async_to_lds_b8
        cluster_load_b128 cluster_load_b32 cluster_load_b64 ds_atomic_async_barrier_arrive_b64
        ds_atomic_barrier_arrive_rtn_b64 ds_load_b128_tr_b16 ds_load_b64_tr_b4 ds_load_b64_tr_b8
        ds_load_b96_tr_b6 ds_load_tr16_b128 ds_load_tr4_b64 ds_load_tr6_b96 ds_load_tr8_b64
        ds_load_tr_b128 ds_load_tr_b64 flat_atomic_max_num_f64 flat_atomic_min_num_f64
        flat_load_monitor_b128 flat_load_monitor_b32 flat_load_monitor_b64 flat_prefetch_b8
        global_atomic_max_num_f64 global_atomic_min_num_f64 global_load_async_to_lds_b128
        global_load_async_to_lds_b32 global_load_async_to_lds_b64 global_load_async_to_lds_b8
        global_load_b128_tr_b16 global_load_b64_tr_b4 global_load_b64_tr_b8 global_load_b96_tr_b6
        global_load_monitor_b128 global_load_monitor_b32 global_load_monitor_b64
        global_load_tr16_b128 global_load_tr4_b64 global_load_tr6_b96 global_load_tr8_b64
        global_prefetch_b8 global_store_async_from_lds_b128 global_store_async_from_lds_b32
        global_store_async_from_lds_b64 global_store_async_from_lds_b8 s_add_pc_i64 s_call_i64
        s_get_pc_i64 s_get_shader_cycles_u64 s_monitor_sleep s_rfe_i64 s_set_pc_i64 s_set_vgpr_msb
        s_setprio_inc_wg s_swap_pc_i64 s_wait_asynccnt s_wait_tensorcnt s_wait_xcnt s_wakeup_barrier
        tensor_load_to_lds tensor_save tensor_stop tensor_store_from_lds v_add_max_i32 v_add_max_u32
        v_add_min_i32 v_add_min_u32 v_add_nc_u64 v_cos_bf16 v_cos_bf16_fake16 v_cos_bf16_t16
        v_cvt_f16_bf8 v_cvt_f16_bf8_fake16 v_cvt_f16_bf8_t16 v_cvt_f16_fp8 v_cvt_f16_fp8_fake16
        v_cvt_f16_fp8_t16 v_cvt_f32_bf16_gfx1250_fake16 v_cvt_f32_bf16_gfx1250_t16
        v_cvt_f32_fp8_gfx1250 v_cvt_pk_bf8_f16 v_cvt_pk_bf8_f16_gfx1250_fake16
        v_cvt_pk_bf8_f16_gfx1250_t16 v_cvt_pk_f16_bf8 v_cvt_pk_f16_bf8_fake16 v_cvt_pk_f16_bf8_t16
        v_cvt_pk_f16_fp8 v_cvt_pk_f16_fp8_fake16 v_cvt_pk_f16_fp8_t16 v_cvt_pk_fp8_f16
        v_cvt_pk_fp8_f16_gfx1250_fake16 v_cvt_pk_fp8_f16_gfx1250_t16 v_cvt_pk_fp8_f32_gfx1250_fake16
        v_cvt_pk_fp8_f32_gfx1250_t16 v_cvt_scale_pk16_bf16_bf6 v_cvt_scale_pk16_bf16_fp6
        v_cvt_scale_pk16_f16_bf6 v_cvt_scale_pk16_f16_fp6 v_cvt_scale_pk16_f32_bf6
        v_cvt_scale_pk16_f32_fp6 v_cvt_scale_pk8_bf16_bf8 v_cvt_scale_pk8_bf16_fp4
        v_cvt_scale_pk8_bf16_fp8 v_cvt_scale_pk8_f16_bf8 v_cvt_scale_pk8_f16_fp4
        v_cvt_scale_pk8_f16_fp8 v_cvt_scale_pk8_f32_bf8 v_cvt_scale_pk8_f32_fp4
        v_cvt_scale_pk8_f32_fp8 v_cvt_scalef32_pk16_bf6_bf16 v_cvt_scalef32_pk16_bf6_f16
        v_cvt_scalef32_pk16_bf6_f32 v_cvt_scalef32_pk16_fp6_bf16 v_cvt_scalef32_pk16_fp6_f16
        v_cvt_scalef32_pk16_fp6_f32 v_cvt_scalef32_pk8_bf8_bf16 v_cvt_scalef32_pk8_bf8_f16
        v_cvt_scalef32_pk8_bf8_f32 v_cvt_scalef32_pk8_fp4_bf16 v_cvt_scalef32_pk8_fp4_f16
        v_cvt_scalef32_pk8_fp4_f32 v_cvt_scalef32_pk8_fp8_bf16 v_cvt_scalef32_pk8_fp8_f16
        v_cvt_scalef32_pk8_fp8_f32 v_cvt_scalef32_sr_pk16_bf6_bf16 v_cvt_scalef32_sr_pk16_bf6_f16
        v_cvt_scalef32_sr_pk16_bf6_f32 v_cvt_scalef32_sr_pk16_fp6_bf16
        v_cvt_scalef32_sr_pk16_fp6_f16 v_cvt_scalef32_sr_pk16_fp6_f32 v_cvt_scalef32_sr_pk8_bf8_bf16
        v_cvt_scalef32_sr_pk8_bf8_f16 v_cvt_scalef32_sr_pk8_bf8_f32 v_cvt_scalef32_sr_pk8_fp4_bf16
        v_cvt_scalef32_sr_pk8_fp4_f16 v_cvt_scalef32_sr_pk8_fp4_f32 v_cvt_scalef32_sr_pk8_fp8_bf16
        v_cvt_scalef32_sr_pk8_fp8_f16 v_cvt_scalef32_sr_pk8_fp8_f32 v_cvt_sr_bf8_f16
        v_cvt_sr_bf8_f16_fake16 v_cvt_sr_bf8_f16_t16 v_cvt_sr_fp8_f16 v_cvt_sr_fp8_f16_fake16
        v_cvt_sr_fp8_f16_t16 v_cvt_sr_fp8_f32_gfx1250 v_cvt_sr_pk_bf16_f32 v_cvt_sr_pk_f16_f32
        v_dual_add_f64 v_dual_add_nc_u32 v_dual_ashrrev_i32 v_dual_fma_f32 v_dual_fma_f64
        v_dual_lshlrev_b32 v_dual_lshrrev_b32 v_dual_max_num_f64 v_dual_min_num_f64 v_dual_mul_f64
        v_dual_sub_nc_u32 v_exp_bf16 v_exp_bf16_fake16 v_exp_bf16_t16 v_fma_mix_f32_bf16
        v_fma_mix_f32_f16 v_fma_mixhi_bf16 v_fma_mixlo_bf16 v_fmaak_f64 v_fmamk_f64 v_log_bf16
        v_log_bf16_fake16 v_log_bf16_t16 v_mad_nc_i64_i32 v_mad_nc_u64_u32 v_mad_u32 v_max_i64
        v_max_u64 v_min_i64 v_min_u64 v_mul_u64 v_perm_pk16_b4_u4 v_perm_pk16_b6_u4
        v_perm_pk16_b8_u4 v_permlane_bcast_b32 v_permlane_down_b32 v_permlane_idx_gen_b32
        v_permlane_up_b32 v_permlane_xor_b32 v_pk_add_bf16 v_pk_add_max_i16 v_pk_add_max_u16
        v_pk_add_min_i16 v_pk_add_min_u16 v_pk_fma_bf16 v_pk_max3_i16 v_pk_max3_num_f16
        v_pk_max3_u16 v_pk_max_num_bf16 v_pk_min3_i16 v_pk_min3_num_f16 v_pk_min3_u16
        v_pk_min_num_bf16 v_pk_mul_bf16 v_rcp_bf16 v_rcp_bf16_fake16 v_rcp_bf16_t16 v_rsq_bf16
        v_rsq_bf16_fake16 v_rsq_bf16_t16 v_sat_pk4_i4_i8 v_sat_pk4_i4_i8_fake16 v_sat_pk4_i4_i8_t16
        v_sat_pk4_u4_u8 v_sat_pk4_u4_u8_fake16 v_sat_pk4_u4_u8_t16 v_sin_bf16 v_sin_bf16_fake16
        v_sin_bf16_t16 v_sqrt_bf16 v_sqrt_bf16_fake16 v_sqrt_bf16_t16 v_sub_nc_u64
        v_swmmac_bf16_16x16x64_bf16 v_swmmac_bf16f32_16x16x64_bf16 v_swmmac_f16_16x16x128_bf8_bf8
        v_swmmac_f16_16x16x128_bf8_fp8 v_swmmac_f16_16x16x128_fp8_bf8 v_swmmac_f16_16x16x128_fp8_fp8
        v_swmmac_f16_16x16x64_f16 v_swmmac_f32_16x16x128_bf8_bf8 v_swmmac_f32_16x16x128_bf8_fp8
        v_swmmac_f32_16x16x128_fp8_bf8 v_swmmac_f32_16x16x128_fp8_fp8 v_swmmac_f32_16x16x64_bf16
        v_swmmac_f32_16x16x64_f16 v_swmmac_i32_16x16x128_iu8 v_tanh_bf16 v_tanh_bf16_fake16
        v_tanh_bf16_t16 v_tanh_f16 v_tanh_f16_fake16 v_tanh_f16_t16 v_tanh_f32
        v_wmma_bf16_16x16x32_bf16 v_wmma_bf16f32_16x16x32_bf16 v_wmma_f16_16x16x128_bf8_bf8
        v_wmma_f16_16x16x128_bf8_fp8 v_wmma_f16_16x16x128_fp8_bf8 v_wmma_f16_16x16x128_fp8_fp8
        v_wmma_f16_16x16x32_f16 v_wmma_f16_16x16x64_bf8_bf8 v_wmma_f16_16x16x64_bf8_fp8
        v_wmma_f16_16x16x64_fp8_bf8 v_wmma_f16_16x16x64_fp8_fp8 v_wmma_f32_16x16x128_bf8_bf8
        v_wmma_f32_16x16x128_bf8_fp8 v_wmma_f32_16x16x128_f8f6f4 v_wmma_f32_16x16x128_fp8_bf8
        v_wmma_f32_16x16x128_fp8_fp8 v_wmma_f32_16x16x32_bf16 v_wmma_f32_16x16x32_f16
        v_wmma_f32_16x16x4_f32 v_wmma_f32_16x16x64_bf8_bf8 v_wmma_f32_16x16x64_bf8_fp8
        v_wmma_f32_16x16x64_fp8_bf8 v_wmma_f32_16x16x64_fp8_fp8 v_wmma_f32_32x16x128_f4
        v_wmma_i32_16x16x64_iu8 v_wmma_ld_scale16_paired_b64 v_wmma_ld_scale_paired_b32
        v_wmma_scale16_f32_16x16x128_f8f6f4 v_wmma_scale16_f32_32x16x128_f4
        v_wmma_scale_f32_16x16x128_f8f6f4 v_wmma_scale_f32_32x16x128_f4
    - targets: gfx950 gfx1200..gfx1251
      mnemonics: buffer_atomic_pk_add_bf16 v_maximum3_f32 v_minimum3_f32
    - targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1200..gfx1251
      mnemonics: buffer_atomic_pk_add_f16 global_atomic_pk_add_f16
    - targets: gfx1010..gfx11-generic
      mnemonics: buffer_gl0_inv buffer_gl1_inv global_atomic_fcmpswap s_gl1_inv s_inst_prefetch
        s_subvector_loop_begin s_subvector_loop_end s_waitcnt_expcnt s_waitcnt_lgkmcnt
        s_waitcnt_vmcnt s_waitcnt_vscnt
    - targets: gfx942..gfx950 gfx9-4-generic
      mnemonics: buffer_inv global_load_lds_dword global_load_lds_sbyte global_load_lds_sshort
        global_load_lds_ubyte global_load_lds_ushort scratch_load_lds_dword scratch_load_lds_sbyte
        scratch_load_lds_sshort scratch_load_lds_ubyte scratch_load_lds_ushort
        v_mfma_f32_16x16x16_bf16 v_mfma_f32_16x16x16_f16 v_mfma_f32_16x16x16bf16
        v_mfma_f32_16x16x1_4b_f32 v_mfma_f32_16x16x4_4b_bf16 v_mfma_f32_16x16x4_4b_f16
        v_mfma_f32_16x16x4_f32 v_mfma_f32_16x16x4bf16 v_mfma_f32_32x32x1_2b_f32
        v_mfma_f32_32x32x2_f32 v_mfma_f32_32x32x4_2b_bf16 v_mfma_f32_32x32x4_2b_f16
        v_mfma_f32_32x32x8_bf16 v_mfma_f32_32x32x8_f16 v_mfma_f32_32x32x8bf16
        v_mfma_f32_4x4x1_16b_f32 v_mfma_f32_4x4x4_16b_bf16 v_mfma_f32_4x4x4_16b_f16
        v_mfma_f32_4x4x4bf16 v_mfma_f64_16x16x4_f64 v_mfma_f64_4x4x4_4b_f64 v_mfma_i32_16x16x32_i8
        v_mfma_i32_16x16x32i8 v_mfma_i32_16x16x4_4b_i8 v_mfma_i32_32x32x16_i8 v_mfma_i32_32x32x16i8
        v_mfma_i32_32x32x4_2b_i8 v_mfma_i32_4x4x4_16b_i8 v_smfmac_f32_16x16x32_bf16
        v_smfmac_f32_16x16x32_f16 v_smfmac_f32_16x16x32bf16 v_smfmac_f32_16x16x32f16
        v_smfmac_f32_32x32x16_bf16 v_smfmac_f32_32x32x16_f16 v_smfmac_f32_32x32x16bf16
        v_smfmac_f32_32x32x16f16 v_smfmac_i32_16x16x64_i8 v_smfmac_i32_16x16x64i8
        v_smfmac_i32_32x32x32_i8 v_smfmac_i32_32x32x32i8
    - targets: gfx90a
      mnemonics: buffer_invl2
    - targets: gfx1100..gfx12-generic
      mnemonics: buffer_load_d16_format_x buffer_load_d16_format_xy buffer_load_d16_format_xyz
        buffer_load_d16_format_xyzw buffer_load_d16_hi_format_x buffer_store_d16_format_x
        buffer_store_d16_format_xy buffer_store_d16_format_xyz buffer_store_d16_format_xyzw
        buffer_store_d16_hi_format_x ds_bvh_stack_rtn_b32 lds_direct_load lds_param_load
        s_wait_event tbuffer_load_d16_format_x tbuffer_load_d16_format_xy
        tbuffer_load_d16_format_xyz tbuffer_load_d16_format_xyzw tbuffer_store_d16_format_x
        tbuffer_store_d16_format_xy tbuffer_store_d16_format_xyz tbuffer_store_d16_format_xyzw
        v_dot2_bf16_bf16 v_dot2_f16_f16 v_interp_p10_f16_f32 v_interp_p10_f32
        v_interp_p10_rtz_f16_f32 v_interp_p2_f16_f32 v_interp_p2_new_f32 v_interp_p2_rtz_f16_f32
    - targets: gfx900..gfx12-generic
      mnemonics: buffer_load_format_d16_hi_x buffer_store_format_d16_hi_x
    - targets: gfx801..gfx12-generic
      mnemonics: buffer_load_format_d16_x buffer_load_format_d16_xy buffer_load_format_d16_xyz
        buffer_load_format_d16_xyzw buffer_store_format_d16_x buffer_store_format_d16_xy
        buffer_store_format_d16_xyz buffer_store_format_d16_xyzw tbuffer_load_format_d16_x
        tbuffer_load_format_d16_xy tbuffer_load_format_d16_xyz tbuffer_load_format_d16_xyzw
        tbuffer_store_format_d16_x tbuffer_store_format_d16_xy tbuffer_store_format_d16_xyz
        tbuffer_store_format_d16_xyzw
    - targets: gfx600..gfx12-generic
      mnemonics: buffer_load_format_x buffer_load_format_xy buffer_load_format_xyz
        buffer_load_format_xyzw buffer_store_format_x buffer_store_format_xy buffer_store_format_xyz
        buffer_store_format_xyzw s_setkill s_waitcnt tbuffer_load_format_x tbuffer_load_format_xy
        tbuffer_load_format_xyz tbuffer_load_format_xyzw tbuffer_store_format_x
        tbuffer_store_format_xy tbuffer_store_format_xyz tbuffer_store_format_xyzw
    - targets: gfx900..gfx1251
      mnemonics: buffer_load_sbyte_d16 buffer_load_sbyte_d16_hi buffer_load_short_d16
        buffer_load_short_d16_hi buffer_load_ubyte_d16 buffer_load_ubyte_d16_hi
        buffer_store_byte_d16_hi buffer_store_short_d16_hi ds_read_addtid_b32 ds_read_i8_d16
        ds_read_i8_d16_hi ds_read_u16_d16 ds_read_u16_d16_hi ds_read_u8_d16 ds_read_u8_d16_hi
        ds_write_addtid_b32 ds_write_b16_d16_hi ds_write_b8_d16_hi flat_load_sbyte_d16
        flat_load_sbyte_d16_hi flat_load_short_d16 flat_load_short_d16_hi flat_load_ubyte_d16
        flat_load_ubyte_d16_hi flat_store_byte_d16_hi flat_store_short_d16_hi global_atomic_add
        global_atomic_add_x2 global_atomic_and global_atomic_and_x2 global_atomic_cmpswap
        global_atomic_cmpswap_x2 global_atomic_dec global_atomic_dec_x2 global_atomic_inc
        global_atomic_inc_x2 global_atomic_or global_atomic_or_x2 global_atomic_smax
        global_atomic_smax_x2 global_atomic_smin global_atomic_smin_x2 global_atomic_sub
        global_atomic_sub_x2 global_atomic_swap global_atomic_swap_x2 global_atomic_umax
        global_atomic_umax_x2 global_atomic_umin global_atomic_umin_x2 global_atomic_xor
        global_atomic_xor_x2 global_load_dword global_load_dwordx2 global_load_dwordx3
        global_load_dwordx4 global_load_sbyte global_load_sbyte_d16 global_load_sbyte_d16_hi
        global_load_short_d16 global_load_short_d16_hi global_load_sshort global_load_ubyte
        global_load_ubyte_d16 global_load_ubyte_d16_hi global_load_ushort global_store_byte
        global_store_byte_d16_hi global_store_dword global_store_dwordx2 global_store_dwordx3
        global_store_dwordx4 global_store_short global_store_short_d16_hi s_andn1_saveexec_b64
        s_andn1_wrexec_b64 s_andn2_wrexec_b64 s_bitreplicate_b64_b32 s_call_b64 s_lshl1_add_u32
        s_lshl2_add_u32 s_lshl3_add_u32 s_lshl4_add_u32 s_mul_hi_i32 s_mul_hi_u32
        s_orn1_saveexec_b64 s_pack_hh_b32_b16 s_pack_lh_b32_b16 s_pack_ll_b32_b16 scratch_load_dword
        scratch_load_dwordx2 scratch_load_dwordx3 scratch_load_dwordx4 scratch_load_sbyte
        scratch_load_sbyte_d16 scratch_load_sbyte_d16_hi scratch_load_short_d16
        scratch_load_short_d16_hi scratch_load_sshort scratch_load_ubyte scratch_load_ubyte_d16
        scratch_load_ubyte_d16_hi scratch_load_ushort scratch_store_byte scratch_store_byte_d16_hi
        scratch_store_dword scratch_store_dwordx2 scratch_store_dwordx3 scratch_store_dwordx4
        scratch_store_short scratch_store_short_d16_hi v_add3_u32 v_add_lshl_u32 v_and_or_b32
        v_cvt_norm_i16_f16 v_cvt_norm_u16_f16 v_cvt_pknorm_i16_f16 v_cvt_pknorm_u16_f16
        v_lshl_add_u32 v_lshl_or_b32 v_mad_i32_i16 v_mad_u32_u16 v_max3_f16 v_max3_i16 v_max3_u16
        v_med3_f16 v_med3_i16 v_med3_u16 v_min3_f16 v_min3_i16 v_min3_u16 v_or3_b32 v_pack_b32_f16
        v_pk_add_f16 v_pk_add_i16 v_pk_add_u16 v_pk_ashrrev_i16 v_pk_fma_f16 v_pk_lshlrev_b16
        v_pk_lshrrev_b16 v_pk_mad_i16 v_pk_mad_u16 v_pk_max_f16 v_pk_max_i16 v_pk_max_u16
        v_pk_min_f16 v_pk_min_i16 v_pk_min_u16 v_pk_mul_f16 v_pk_mul_lo_u16 v_pk_sub_i16
        v_pk_sub_u16 v_sat_pk_u8_i16 v_swap_b32 v_xad_u32
    - targets: gfx801..gfx90c gfx9-generic
      mnemonics: buffer_store_lds_dword
    - targets: gfx600..gfx90c gfx9-generic
      mnemonics: buffer_wbinvl1
    - targets: gfx600..gfx602
      mnemonics: buffer_wbinvl1_sc
    - targets: gfx700..gfx90c gfx9-generic
      mnemonics: buffer_wbinvl1_vol
    - targets: gfx90a gfx942..gfx950 gfx9-4-generic
      mnemonics: buffer_wbl2 v_accvgpr_mov_b32 v_mfma_f32_16x16x16bf16_1k v_mfma_f32_16x16x4bf16_1k
        v_mfma_f32_32x32x4bf16_1k v_mfma_f32_32x32x8bf16_1k v_mfma_f32_4x4x4bf16_1k
        v_mfma_f64_16x16x4f64 v_mfma_f64_4x4x4f64 v_pk_mov_b32
    - targets: gfx1200..gfx12-generic
      mnemonics: bvh64_intersect_ray bvh8_intersect_ray bvh_dual_intersect_ray bvh_intersect_ray
        ds_bvh_stack_push4_pop1_rtn_b32 ds_bvh_stack_push8_pop1_rtn_b32
        ds_bvh_stack_push8_pop2_rtn_b64 ds_direct_load ds_param_load export
        global_atomic_ordered_add_b64 image_atomic_add_flt image_atomic_add_uint
        image_atomic_dec_uint image_atomic_inc_uint image_atomic_max_flt image_atomic_max_int
        image_atomic_max_num_flt image_atomic_max_uint image_atomic_min_flt image_atomic_min_int
        image_atomic_min_num_flt image_atomic_min_uint image_atomic_pk_add_bf16
        image_atomic_pk_add_f16 image_atomic_sub_uint image_bvh8_intersect_ray
        image_bvh_dual_intersect_ray s_wait_bvhcnt s_wait_expcnt s_wait_samplecnt
        v_cvt_f32_fp8_op_sel v_cvt_pk_fp8_f32_fake16 v_cvt_pk_fp8_f32_t16 v_cvt_sr_fp8_f32_gfx12
        v_dot4_f32_bf8_bf8 v_dot4_f32_bf8_fp8 v_dot4_f32_fp8_bf8 v_dot4_f32_fp8_fp8
    - targets: gfx801..gfx1251
      mnemonics: ds_add_f32 ds_add_rtn_f32 ds_bpermute_b32 ds_permute_b32 s_atc_probe
        s_atc_probe_buffer s_cmp_eq_u64 s_cmp_lg_u64 s_endpgm_saved s_wakeup v_add_f16 v_ashrrev_i16
        v_ashrrev_i64 v_ceil_f16 v_cmp_class_f16 v_cmp_eq_f16 v_cmp_eq_i16 v_cmp_eq_u16 v_cmp_ge_f16
        v_cmp_ge_i16 v_cmp_ge_u16 v_cmp_gt_f16 v_cmp_gt_i16 v_cmp_gt_u16 v_cmp_le_f16 v_cmp_le_i16
        v_cmp_le_u16 v_cmp_lg_f16 v_cmp_lt_f16 v_cmp_lt_i16 v_cmp_lt_u16 v_cmp_ne_i16 v_cmp_ne_u16
        v_cmp_neq_f16 v_cmp_nge_f16 v_cmp_ngt_f16 v_cmp_nle_f16 v_cmp_nlg_f16 v_cmp_nlt_f16
        v_cmp_o_f16 v_cmp_u_f16 v_cmpx_class_f16 v_cmpx_eq_f16 v_cmpx_eq_i16 v_cmpx_eq_u16
        v_cmpx_ge_f16 v_cmpx_ge_i16 v_cmpx_ge_u16 v_cmpx_gt_f16 v_cmpx_gt_i16 v_cmpx_gt_u16
        v_cmpx_le_f16 v_cmpx_le_i16 v_cmpx_le_u16 v_cmpx_lg_f16 v_cmpx_lt_f16 v_cmpx_lt_i16
        v_cmpx_lt_u16 v_cmpx_ne_i16 v_cmpx_ne_u16 v_cmpx_neq_f16 v_cmpx_nge_f16 v_cmpx_ngt_f16
        v_cmpx_nle_f16 v_cmpx_nlg_f16 v_cmpx_nlt_f16 v_cmpx_o_f16 v_cmpx_u_f16 v_cos_f16
        v_cvt_f16_i16 v_cvt_f16_u16 v_cvt_i16_f16 v_cvt_u16_f16 v_div_fixup_f16 v_exp_f16
        v_floor_f16 v_fma_f16 v_fract_f16 v_frexp_exp_i16_f16 v_frexp_mant_f16 v_ldexp_f16 v_log_f16
        v_lshlrev_b16 v_lshlrev_b64 v_lshrrev_b16 v_lshrrev_b64 v_mad_i16 v_mad_u16 v_max_f16
        v_max_i16 v_max_u16 v_min_f16 v_min_i16 v_min_u16 v_mul_f16 v_mul_lo_u16 v_perm_b32
        v_rcp_f16 v_rndne_f16 v_rsq_f16 v_sin_f16 v_sqrt_f16 v_sub_f16 v_subrev_f16 v_trunc_f16
    - targets: gfx801..gfx909 gfx90c gfx9-generic gfx1010..gfx1013 gfx10-1-generic
      mnemonics: ds_add_src2_f32
    - targets: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx1013 gfx10-1-generic
      mnemonics: ds_add_src2_u32 ds_add_src2_u64 ds_and_src2_b32 ds_and_src2_b64 ds_dec_src2_u32
        ds_dec_src2_u64 ds_inc_src2_u32 ds_inc_src2_u64 ds_max_src2_f32 ds_max_src2_f64
        ds_max_src2_i32 ds_max_src2_i64 ds_max_src2_u32 ds_max_src2_u64 ds_min_src2_f32
        ds_min_src2_f64 ds_min_src2_i32 ds_min_src2_i64 ds_min_src2_u32 ds_min_src2_u64
        ds_or_src2_b32 ds_or_src2_b64 ds_rsub_src2_u32 ds_rsub_src2_u64 ds_sub_src2_u32
        ds_sub_src2_u64 ds_write_src2_b32 ds_write_src2_b64 ds_xor_src2_b32 ds_xor_src2_b64
    - targets: gfx600..gfx10-3-generic
      mnemonics: ds_cmpst_b32 ds_cmpst_b64 ds_cmpst_f32 ds_cmpst_f64 ds_cmpst_rtn_b32
        ds_cmpst_rtn_b64 ds_cmpst_rtn_f32 ds_cmpst_rtn_f64 s_ff0_i32_b32 s_ff0_i32_b64 s_memtime
        v_clrexcp
    - targets: gfx700..gfx1251
      mnemonics: ds_condxchg32_rtn_b64 ds_nop ds_read_b128 ds_read_b96 ds_write_b128 ds_write_b96
        flat_atomic_add flat_atomic_add_x2 flat_atomic_and flat_atomic_and_x2 flat_atomic_cmpswap
        flat_atomic_cmpswap_x2 flat_atomic_dec flat_atomic_dec_x2 flat_atomic_inc flat_atomic_inc_x2
        flat_atomic_or flat_atomic_or_x2 flat_atomic_smax flat_atomic_smax_x2 flat_atomic_smin
        flat_atomic_smin_x2 flat_atomic_sub flat_atomic_sub_x2 flat_atomic_swap flat_atomic_swap_x2
        flat_atomic_umax flat_atomic_umax_x2 flat_atomic_umin flat_atomic_umin_x2 flat_atomic_xor
        flat_atomic_xor_x2 flat_load_dword flat_load_dwordx2 flat_load_dwordx3 flat_load_dwordx4
        flat_load_sbyte flat_load_sshort flat_load_ubyte flat_load_ushort flat_store_byte
        flat_store_dword flat_store_dwordx2 flat_store_dwordx3 flat_store_dwordx4 flat_store_short
        v_ceil_f64 v_floor_f64 v_mad_i64_i32 v_mad_u64_u32 v_mqsad_u32_u8 v_qsad_pk_u16_u8
        v_rndne_f64 v_trunc_f64
    - targets: gfx600..gfx11-generic
      mnemonics: ds_gws_barrier ds_gws_init ds_gws_sema_br ds_gws_sema_p ds_gws_sema_v s_barrier
        s_cbranch_cdbgsys s_cbranch_cdbgsys_and_user s_cbranch_cdbgsys_or_user s_cbranch_cdbguser
        s_cmpk_eq_i32 s_cmpk_eq_u32 s_cmpk_ge_i32 s_cmpk_ge_u32 s_cmpk_gt_i32 s_cmpk_gt_u32
        s_cmpk_le_i32 s_cmpk_le_u32 s_cmpk_lg_i32 s_cmpk_lg_u32 s_cmpk_lt_i32 s_cmpk_lt_u32
        v_cmp_f_f32 v_cmp_f_f64 v_cmp_f_i32 v_cmp_f_i64 v_cmp_f_u32 v_cmp_f_u64 v_cmp_t_i32
        v_cmp_t_i64 v_cmp_t_u32 v_cmp_t_u64 v_cmp_tru_f32 v_cmp_tru_f64 v_cmpx_f_f32 v_cmpx_f_f64
        v_cmpx_f_i32 v_cmpx_f_i64 v_cmpx_f_u32 v_cmpx_f_u64 v_cmpx_t_i32 v_cmpx_t_i64 v_cmpx_t_u32
        v_cmpx_t_u64 v_cmpx_tru_f32 v_cmpx_tru_f64
    - targets: gfx700..gfx11-generic
      mnemonics: ds_gws_sema_release_all ds_wrap_rtn_b32
    - targets: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx11-generic
      mnemonics: ds_ordered_count
    - targets: gfx942..gfx950 gfx9-4-generic gfx1200..gfx1251
      mnemonics: ds_pk_add_bf16 ds_pk_add_f16 ds_pk_add_rtn_bf16 ds_pk_add_rtn_f16
        flat_atomic_pk_add_bf16 flat_atomic_pk_add_f16 global_atomic_pk_add_bf16
    - targets: gfx950
      mnemonics: ds_read_b64_tr_b16 ds_read_b64_tr_b4 ds_read_b64_tr_b8 ds_read_b96_tr_b6
        global_load_lds_dwordx3 global_load_lds_dwordx4 v_cvt_scalef32_2xpk16_bf6_f32
        v_cvt_scalef32_2xpk16_fp6_f32 v_cvt_scalef32_f16_bf8 v_cvt_scalef32_f16_fp8
        v_cvt_scalef32_f32_bf8 v_cvt_scalef32_f32_fp8 v_cvt_scalef32_pk32_bf16_bf6
        v_cvt_scalef32_pk32_bf16_fp6 v_cvt_scalef32_pk32_bf6_bf16 v_cvt_scalef32_pk32_bf6_f16
        v_cvt_scalef32_pk32_f16_bf6 v_cvt_scalef32_pk32_f16_fp6 v_cvt_scalef32_pk32_f32_bf6
        v_cvt_scalef32_pk32_f32_fp6 v_cvt_scalef32_pk32_fp6_bf16 v_cvt_scalef32_pk32_fp6_f16
        v_cvt_scalef32_pk_bf16_bf8 v_cvt_scalef32_pk_bf16_fp4 v_cvt_scalef32_pk_bf16_fp8
        v_cvt_scalef32_pk_bf8_bf16 v_cvt_scalef32_pk_bf8_f16 v_cvt_scalef32_pk_bf8_f32
        v_cvt_scalef32_pk_f16_bf8 v_cvt_scalef32_pk_f16_fp4 v_cvt_scalef32_pk_f16_fp8
        v_cvt_scalef32_pk_f32_bf8 v_cvt_scalef32_pk_f32_fp4 v_cvt_scalef32_pk_f32_fp8
        v_cvt_scalef32_pk_fp4_bf16 v_cvt_scalef32_pk_fp4_f16 v_cvt_scalef32_pk_fp4_f32
        v_cvt_scalef32_pk_fp8_bf16 v_cvt_scalef32_pk_fp8_f16 v_cvt_scalef32_pk_fp8_f32
        v_cvt_scalef32_sr_bf8_bf16 v_cvt_scalef32_sr_bf8_f16 v_cvt_scalef32_sr_bf8_f32
        v_cvt_scalef32_sr_fp8_bf16 v_cvt_scalef32_sr_fp8_f16 v_cvt_scalef32_sr_fp8_f32
        v_cvt_scalef32_sr_pk32_bf6_bf16 v_cvt_scalef32_sr_pk32_bf6_f16
        v_cvt_scalef32_sr_pk32_bf6_f32 v_cvt_scalef32_sr_pk32_fp6_bf16
        v_cvt_scalef32_sr_pk32_fp6_f16 v_cvt_scalef32_sr_pk32_fp6_f32 v_cvt_scalef32_sr_pk_fp4_bf16
        v_cvt_scalef32_sr_pk_fp4_f16 v_cvt_scalef32_sr_pk_fp4_f32 v_cvt_sr_bf16_f32 v_cvt_sr_f16_f32
        v_dot2c_f32_bf16 v_mfma_f32_16x16x128_f8f6f4 v_mfma_f32_16x16x32_bf16
        v_mfma_f32_16x16x32_f16 v_mfma_f32_16x16x32bf16 v_mfma_f32_16x16x32f16
        v_mfma_f32_32x32x16_bf16 v_mfma_f32_32x32x16_f16 v_mfma_f32_32x32x16bf16
        v_mfma_f32_32x32x16f16 v_mfma_f32_32x32x64_f8f6f4 v_mfma_i32_16x16x64_i8
        v_mfma_i32_16x16x64i8 v_mfma_i32_32x32x32_i8 v_mfma_i32_32x32x32i8 v_mfma_ld_scale_b32
        v_mfma_scale_f32_16x16x128_f8f6f4 v_mfma_scale_f32_32x32x64_f8f6f4 v_permlane32_swap_b32
        v_smfmac_f32_16x16x128_bf8_bf8 v_smfmac_f32_16x16x128_bf8_fp8 v_smfmac_f32_16x16x128_fp8_bf8
        v_smfmac_f32_16x16x128_fp8_fp8 v_smfmac_f32_16x16x128bf8bf8 v_smfmac_f32_16x16x128bf8fp8
        v_smfmac_f32_16x16x128fp8bf8 v_smfmac_f32_16x16x128fp8fp8 v_smfmac_f32_16x16x64_bf16
        v_smfmac_f32_16x16x64_f16 v_smfmac_f32_16x16x64bf16 v_smfmac_f32_16x16x64f16
        v_smfmac_f32_32x32x32_bf16 v_smfmac_f32_32x32x32_f16 v_smfmac_f32_32x32x32bf16
        v_smfmac_f32_32x32x32f16 v_smfmac_f32_32x32x64_bf8_bf8 v_smfmac_f32_32x32x64_bf8_fp8
        v_smfmac_f32_32x32x64_fp8_bf8 v_smfmac_f32_32x32x64_fp8_fp8 v_smfmac_f32_32x32x64bf8bf8
        v_smfmac_f32_32x32x64bf8fp8 v_smfmac_f32_32x32x64fp8bf8 v_smfmac_f32_32x32x64fp8fp8
        v_smfmac_i32_16x16x128_i8 v_smfmac_i32_16x16x128i8 v_smfmac_i32_32x32x64_i8
        v_smfmac_i32_32x32x64i8
    - targets: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx12-generic
      mnemonics: exp image_gather4 image_gather4_b image_gather4_b_cl image_gather4_c
        image_gather4_c_b image_gather4_c_b_cl image_gather4_c_cl image_gather4_c_l
        image_gather4_c_lz image_gather4_c_lz_o image_gather4_cl image_gather4_l image_gather4_lz
        image_gather4_lz_o image_gather4_o image_get_lod image_sample_b image_sample_b_cl
        image_sample_b_cl_o image_sample_b_o image_sample_c image_sample_c_b image_sample_c_b_cl
        image_sample_c_b_cl_o image_sample_c_b_o image_sample_c_cl image_sample_c_cl_o
        image_sample_c_d image_sample_c_d_cl image_sample_c_d_cl_o image_sample_c_d_o
        image_sample_c_l image_sample_c_l_o image_sample_c_lz image_sample_c_lz_o image_sample_c_o
        image_sample_cl image_sample_cl_o image_sample_d image_sample_d_cl image_sample_d_cl_o
        image_sample_d_o image_sample_l image_sample_l_o image_sample_lz image_sample_lz_o
        image_sample_o v_interp_p2_f32
    - targets: gfx942..gfx950 gfx9-4-generic gfx1100..gfx1251
      mnemonics: flat_atomic_add_f32
    - targets: gfx700..gfx705 gfx1010..gfx11-generic
      mnemonics: flat_atomic_fcmpswap
    - targets: gfx700..gfx705 gfx1010..gfx10-3-generic
      mnemonics: flat_atomic_fcmpswap_x2 flat_atomic_fmax_x2 flat_atomic_fmin_x2
    - targets: gfx700..gfx705 gfx1010..gfx1251
      mnemonics: flat_atomic_fmax flat_atomic_fmin
    - targets: gfx1010..gfx10-3-generic
      mnemonics: global_atomic_fcmpswap_x2 global_atomic_fmax_x2 global_atomic_fmin_x2
        image_sample_c_cd_cl_g16 image_sample_c_cd_cl_o_g16 image_sample_c_cd_g16
        image_sample_c_cd_o_g16 image_sample_cd_cl_g16 image_sample_cd_cl_o_g16 image_sample_cd_g16
        image_sample_cd_o_g16
    - targets: gfx1010..gfx1251
      mnemonics: global_atomic_fmax global_atomic_fmin s_and_saveexec_b32 s_andn1_saveexec_b32
        s_andn1_wrexec_b32 s_andn2_saveexec_b32 s_andn2_wrexec_b32 s_clause s_code_end s_denorm_mode
        s_movrelsd_2_b32 s_nand_saveexec_b32 s_nor_saveexec_b32 s_or_saveexec_b32
        s_orn1_saveexec_b32 s_orn2_saveexec_b32 s_round_mode s_ttracedata_imm s_version s_wait_idle
        s_waitcnt_depctr s_xnor_saveexec_b32 s_xor_saveexec_b32 v_add_co_ci_u32 v_add_nc_i16
        v_add_nc_i32 v_add_nc_u16 v_add_nc_u32 v_fmaak_f16 v_fmac_f16 v_fmamk_f16 v_illegal
        v_movrelsd_2_b32 v_permlane16_b32 v_permlanex16_b32 v_pipeflush v_sub_co_ci_u32 v_sub_nc_i16
        v_sub_nc_i32 v_sub_nc_u16 v_sub_nc_u32 v_subrev_co_ci_u32 v_subrev_nc_u32 v_swaprel_b32
        v_xor3_b32
    - targets: gfx600..gfx90c gfx9-generic gfx1010..gfx12-generic
      mnemonics: image_atomic_add image_atomic_and image_atomic_cmpswap image_atomic_dec
        image_atomic_inc image_atomic_or image_atomic_smax image_atomic_smin image_atomic_sub
        image_atomic_swap image_atomic_umax image_atomic_umin image_atomic_xor image_get_resinfo
        image_load image_load_mip image_load_mip_pck image_load_mip_pck_sgn image_load_pck
        image_load_pck_sgn image_sample image_store image_store_mip image_store_mip_pck
        image_store_pck
    - targets: gfx600..gfx705 gfx1010..gfx10-3-generic gfx1200..gfx12-generic
      mnemonics: image_atomic_fmax image_atomic_fmin
    - targets: gfx600..gfx705
      mnemonics: image_atomic_rsub v_ashr_i32 v_ashr_i64 v_cmps_eq_f32 v_cmps_eq_f64 v_cmps_f_f32
        v_cmps_f_f64 v_cmps_ge_f32 v_cmps_ge_f64 v_cmps_gt_f32 v_cmps_gt_f64 v_cmps_le_f32
        v_cmps_le_f64 v_cmps_lg_f32 v_cmps_lg_f64 v_cmps_lt_f32 v_cmps_lt_f64 v_cmps_neq_f32
        v_cmps_neq_f64 v_cmps_nge_f32 v_cmps_nge_f64 v_cmps_ngt_f32 v_cmps_ngt_f64 v_cmps_nle_f32
        v_cmps_nle_f64 v_cmps_nlg_f32 v_cmps_nlg_f64 v_cmps_nlt_f32 v_cmps_nlt_f64 v_cmps_o_f32
        v_cmps_o_f64 v_cmps_tru_f32 v_cmps_tru_f64 v_cmps_u_f32 v_cmps_u_f64 v_cmpsx_eq_f32
        v_cmpsx_eq_f64 v_cmpsx_f_f32 v_cmpsx_f_f64 v_cmpsx_ge_f32 v_cmpsx_ge_f64 v_cmpsx_gt_f32
        v_cmpsx_gt_f64 v_cmpsx_le_f32 v_cmpsx_le_f64 v_cmpsx_lg_f32 v_cmpsx_lg_f64 v_cmpsx_lt_f32
        v_cmpsx_lt_f64 v_cmpsx_neq_f32 v_cmpsx_neq_f64 v_cmpsx_nge_f32 v_cmpsx_nge_f64
        v_cmpsx_ngt_f32 v_cmpsx_ngt_f64 v_cmpsx_nle_f32 v_cmpsx_nle_f64 v_cmpsx_nlg_f32
        v_cmpsx_nlg_f64 v_cmpsx_nlt_f32 v_cmpsx_nlt_f64 v_cmpsx_o_f32 v_cmpsx_o_f64 v_cmpsx_tru_f32
        v_cmpsx_tru_f64 v_cmpsx_u_f32 v_cmpsx_u_f64 v_log_clamp_f32 v_lshl_b32 v_lshl_b64 v_lshr_b32
        v_lshr_b64 v_max_legacy_f32 v_min_legacy_f32 v_rcp_clamp_f32 v_rcp_clamp_f64
        v_rcp_legacy_f32 v_rsq_clamp_f32 v_rsq_clamp_f64 v_rsq_legacy_f32 v_subrev_i32
    - targets: gfx1013..gfx1036 gfx10-3-generic..gfx12-generic
      mnemonics: image_bvh64_intersect_ray image_bvh_intersect_ray image_msaa_load
    - targets: gfx600..gfx909 gfx90c gfx9-generic gfx1010..gfx10-3-generic
      mnemonics: image_gather4_b_cl_o image_gather4_b_o image_gather4_c_b_cl_o image_gather4_c_b_o
        image_gather4_c_cl_o image_gather4_c_l_o image_gather4_c_o image_gather4_cl_o
        image_gather4_l_o image_sample_c_cd image_sample_c_cd_cl image_sample_c_cd_cl_o
        image_sample_c_cd_o image_sample_cd image_sample_cd_cl image_sample_cd_cl_o
        image_sample_cd_o v_interp_mov_f32 v_interp_p1_f32
    - targets: gfx900..gfx909 gfx90c gfx9-generic gfx1010..gfx12-generic
      mnemonics: image_gather4h
    - targets: gfx1010..gfx12-generic
      mnemonics: image_sample_c_d_cl_g16 image_sample_c_d_cl_o_g16 image_sample_c_d_g16
        image_sample_c_d_o_g16 image_sample_d_cl_g16 image_sample_d_cl_o_g16 image_sample_d_g16
        image_sample_d_o_g16
    - targets: gfx1150..gfx1153 gfx1200..gfx1251
      mnemonics: s_add_f16 s_add_f32 s_ceil_f16 s_ceil_f32 s_cmp_eq_f16 s_cmp_eq_f32 s_cmp_ge_f16
        s_cmp_ge_f32 s_cmp_gt_f16 s_cmp_gt_f32 s_cmp_le_f16 s_cmp_le_f32 s_cmp_lg_f16 s_cmp_lg_f32
        s_cmp_lt_f16 s_cmp_lt_f32 s_cmp_neq_f16 s_cmp_neq_f32 s_cmp_nge_f16 s_cmp_nge_f32
        s_cmp_ngt_f16 s_cmp_ngt_f32 s_cmp_nle_f16 s_cmp_nle_f32 s_cmp_nlg_f16 s_cmp_nlg_f32
        s_cmp_nlt_f16 s_cmp_nlt_f32 s_cmp_o_f16 s_cmp_o_f32 s_cmp_u_f16 s_cmp_u_f32 s_cvt_f16_f32
        s_cvt_f32_f16 s_cvt_f32_i32 s_cvt_f32_u32 s_cvt_hi_f32_f16 s_cvt_i32_f32
        s_cvt_pk_rtz_f16_f32 s_cvt_u32_f32 s_floor_f16 s_floor_f32 s_fmaak_f32 s_fmac_f16 s_fmac_f32
        s_fmamk_f32 s_max_f16 s_max_f32 s_min_f16 s_min_f32 s_mul_f16 s_mul_f32 s_rndne_f16
        s_rndne_f32 s_sub_f16 s_sub_f32 s_trunc_f16 s_trunc_f32
    - targets: gfx900..gfx1013 gfx10-1-generic
      mnemonics: s_atomic_add s_atomic_add_x2 s_atomic_and s_atomic_and_x2 s_atomic_cmpswap
        s_atomic_cmpswap_x2 s_atomic_dec s_atomic_dec_x2 s_atomic_inc s_atomic_inc_x2 s_atomic_or
        s_atomic_or_x2 s_atomic_smax s_atomic_smax_x2 s_atomic_smin s_atomic_smin_x2 s_atomic_sub
        s_atomic_sub_x2 s_atomic_swap s_atomic_swap_x2 s_atomic_umax s_atomic_umax_x2 s_atomic_umin
        s_atomic_umin_x2 s_atomic_xor s_atomic_xor_x2 s_buffer_atomic_add s_buffer_atomic_add_x2
        s_buffer_atomic_and s_buffer_atomic_and_x2 s_buffer_atomic_cmpswap
        s_buffer_atomic_cmpswap_x2 s_buffer_atomic_dec s_buffer_atomic_dec_x2 s_buffer_atomic_inc
        s_buffer_atomic_inc_x2 s_buffer_atomic_or s_buffer_atomic_or_x2 s_buffer_atomic_smax
        s_buffer_atomic_smax_x2 s_buffer_atomic_smin s_buffer_atomic_smin_x2 s_buffer_atomic_sub
        s_buffer_atomic_sub_x2 s_buffer_atomic_swap s_buffer_atomic_swap_x2 s_buffer_atomic_umax
        s_buffer_atomic_umax_x2 s_buffer_atomic_umin s_buffer_atomic_umin_x2 s_buffer_atomic_xor
        s_buffer_atomic_xor_x2 s_dcache_discard s_dcache_discard_x2 s_scratch_load_dword
        s_scratch_load_dwordx2 s_scratch_load_dwordx4 s_scratch_store_dword s_scratch_store_dwordx2
        s_scratch_store_dwordx4
    - targets: gfx801..gfx1013 gfx10-1-generic
      mnemonics: s_buffer_store_dword s_buffer_store_dwordx2 s_buffer_store_dwordx4 s_dcache_wb
        s_store_dword s_store_dwordx2 s_store_dwordx4
    - targets: gfx600..gfx9-4-generic
      mnemonics: s_cbranch_g_fork s_cbranch_i_fork s_cbranch_join s_setvskip v_cvt_pkaccum_u8_f32
    - targets: gfx700..gfx9-4-generic
      mnemonics: s_dcache_inv_vol v_exp_legacy_f32 v_log_legacy_f32
    - targets: gfx801..gfx9-4-generic
      mnemonics: s_dcache_wb_vol s_rfe_restore_b64 s_set_gpr_idx_idx s_set_gpr_idx_mode
        s_set_gpr_idx_off s_set_gpr_idx_on v_add_u16 v_cmp_f_i16 v_cmp_f_u16 v_cmp_t_i16 v_cmp_t_u16
        v_cmpx_f_i16 v_cmpx_f_u16 v_cmpx_t_i16 v_cmpx_t_u16 v_mac_f16 v_mad_f16 v_madak_f16
        v_madmk_f16 v_sub_u16 v_subrev_u16
    - targets: gfx900..gfx11-generic
      mnemonics: s_endpgm_ordered_ps_done
    - targets: gfx1010..gfx1013 gfx10-1-generic
      mnemonics: s_get_waveid_in_workgroup
    - targets: gfx801..gfx10-3-generic
      mnemonics: s_memrealtime
    - targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic
      mnemonics: v_accvgpr_read v_accvgpr_read_b32 v_accvgpr_write v_accvgpr_write_b32
        v_dot2c_i32_i16 v_dot8c_i32_i4 v_mfma_f32_16x16x16f16 v_mfma_f32_16x16x1f32
        v_mfma_f32_16x16x4f16 v_mfma_f32_16x16x4f32 v_mfma_f32_32x32x1f32 v_mfma_f32_32x32x2f32
        v_mfma_f32_32x32x4bf16 v_mfma_f32_32x32x4f16 v_mfma_f32_32x32x8f16 v_mfma_f32_4x4x1f32
        v_mfma_f32_4x4x4f16 v_mfma_i32_16x16x4i8 v_mfma_i32_32x32x4i8 v_mfma_i32_4x4x4i8
    - targets: gfx600..gfx705 gfx900..gfx1251
      mnemonics: v_add_co_u32 v_sub_co_u32 v_subrev_co_u32
    - targets: gfx900..gfx9-4-generic
      mnemonics: v_add_i16 v_addc_co_u32 v_div_fixup_legacy_f16 v_fma_legacy_f16 v_mad_legacy_f16
        v_mad_legacy_i16 v_mad_legacy_u16 v_screen_partition_4se_b32 v_sub_i16 v_subb_co_u32
        v_subbrev_co_u32
    - targets: gfx600..gfx705 gfx900..gfx9-4-generic gfx1100..gfx1251
      mnemonics: v_add_i32 v_sub_i32
    - targets: gfx801..gfx9-4-generic gfx1100..gfx1251
      mnemonics: v_add_u32 v_sub_u32 v_subrev_u32
    - targets: gfx600..gfx810
      mnemonics: v_addc_u32 v_subb_u32 v_subbrev_u32
    - targets: gfx950 gfx1250..gfx1251
      mnemonics: v_ashr_pk_i8_i32 v_ashr_pk_u8_i32 v_bitop3_b16 v_bitop3_b32 v_cvt_f32_bf16
        v_cvt_pk_bf16_f32 v_cvt_pk_f16_f32 v_permlane16_swap_b32 v_pk_maximum3_f16 v_pk_minimum3_f16
        v_prng_b32
    - targets: gfx801..gfx11-generic
      mnemonics: v_cmp_f_f16 v_cmp_tru_f16 v_cmpx_f_f16 v_cmpx_tru_f16
    - targets: gfx942..gfx950 gfx1200..gfx1251
      mnemonics: v_cvt_f32_bf8 v_cvt_f32_fp8 v_cvt_pk_bf8_f32 v_cvt_pk_f32_bf8 v_cvt_pk_f32_fp8
        v_cvt_pk_fp8_f32 v_cvt_sr_bf8_f32 v_cvt_sr_fp8_f32
    - targets: gfx950 gfx1100..gfx12-generic
      mnemonics: v_dot2_f32_bf16
    - targets: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic..gfx12-generic
      mnemonics: v_dot2_f32_f16
    - targets: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic
      mnemonics: v_dot2_i32_i16 v_dot2_u32_u16
    - targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic..gfx11-generic
      mnemonics: v_dot2c_f32_f16
    - targets: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic..gfx1251
      mnemonics: v_dot4_i32_i8 v_dot4_u32_u8 v_dot8_i32_i4 v_dot8_u32_u4
    - targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic gfx1011..gfx1012 gfx1030..gfx1036 gfx10-3-generic
      mnemonics: v_dot4c_i32_i8
    - targets: gfx1100..gfx12-generic/32 gfx1250..gfx1251
      mnemonics: v_dual_add_f32 v_dual_cndmask_b32 v_dual_dot2acc_f32_bf16 v_dual_dot2acc_f32_f16
        v_dual_fmaak_f32 v_dual_fmac_f32 v_dual_fmamk_f32 v_dual_mov_b32 v_dual_mul_dx9_zero_f32
        v_dual_mul_f32 v_dual_sub_f32 v_dual_subrev_f32
    - targets: gfx1100..gfx11-generic/32
      mnemonics: v_dual_max_f32 v_dual_min_f32
    - targets: gfx1200..gfx12-generic/32 gfx1250..gfx1251
      mnemonics: v_dual_max_num_f32 v_dual_min_num_f32
    - targets: gfx904..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic..gfx1251
      mnemonics: v_fma_mix_f32 v_fma_mixhi_f16 v_fma_mixlo_f16
    - targets: gfx942..gfx950 gfx9-4-generic..gfx1251
      mnemonics: v_fmaak_f32 v_fmamk_f32
    - targets: gfx906..gfx908 gfx90a gfx942..gfx950 gfx9-4-generic..gfx1251
      mnemonics: v_fmac_f32 v_xnor_b32
    - targets: gfx1030..gfx1036 gfx10-3-generic..gfx11-generic
      mnemonics: v_fmac_legacy_f32
    - targets: gfx801..gfx909 gfx90c gfx9-generic gfx1010..gfx10-3-generic
      mnemonics: v_interp_p1ll_f16 v_interp_p1lv_f16 v_interp_p2_f16
    - targets: gfx900..gfx909 gfx90c gfx9-generic
      mnemonics: v_interp_p2_legacy_f16
    - targets: gfx942..gfx950 gfx9-4-generic gfx1250..gfx1251
      mnemonics: v_lshl_add_u64 v_mov_b64
    - targets: gfx600..gfx90c gfx9-generic gfx1010..gfx1013 gfx10-1-generic
      mnemonics: v_mac_f32 v_mad_f32 v_mad_legacy_f32 v_madak_f32 v_madmk_f32
    - targets: gfx600..gfx705 gfx1010..gfx1013 gfx10-1-generic
      mnemonics: v_mac_legacy_f32
    - targets: gfx900..gfx902 gfx909 gfx90c
      mnemonics: v_mad_mix_f32 v_mad_mixhi_f16 v_mad_mixlo_f16
    - targets: gfx908 gfx90a
      mnemonics: v_mfma_f32_16x16x2bf16 v_mfma_f32_16x16x8bf16 v_mfma_f32_32x32x2bf16
        v_mfma_f32_4x4x2bf16 v_mfma_i32_16x16x16i8 v_mfma_i32_32x32x8i8
    - targets: gfx942..gfx950
      mnemonics: v_mfma_f32_16x16x32_bf8_bf8 v_mfma_f32_16x16x32_bf8_fp8 v_mfma_f32_16x16x32_fp8_bf8
        v_mfma_f32_16x16x32_fp8_fp8 v_mfma_f32_32x32x16_bf8_bf8 v_mfma_f32_32x32x16_bf8_fp8
        v_mfma_f32_32x32x16_fp8_bf8 v_mfma_f32_32x32x16_fp8_fp8 v_smfmac_f32_16x16x64_bf8_bf8
        v_smfmac_f32_16x16x64_bf8_fp8 v_smfmac_f32_16x16x64_fp8_bf8 v_smfmac_f32_16x16x64_fp8_fp8
        v_smfmac_f32_16x16x64bf8bf8 v_smfmac_f32_16x16x64bf8fp8 v_smfmac_f32_16x16x64fp8bf8
        v_smfmac_f32_16x16x64fp8fp8 v_smfmac_f32_32x32x32_bf8_bf8 v_smfmac_f32_32x32x32_bf8_fp8
        v_smfmac_f32_32x32x32_fp8_bf8 v_smfmac_f32_32x32x32_fp8_fp8 v_smfmac_f32_32x32x32bf8bf8
        v_smfmac_f32_32x32x32bf8fp8 v_smfmac_f32_32x32x32fp8bf8 v_smfmac_f32_32x32x32fp8fp8
    - targets: gfx942
      mnemonics: v_mfma_f32_16x16x8_xf32 v_mfma_f32_16x16x8xf32 v_mfma_f32_32x32x4_xf32
        v_mfma_f32_32x32x4xf32
    - targets: gfx600..gfx810 gfx1010..gfx1251
      mnemonics: v_movreld_b32 v_movrels_b32 v_movrelsd_b32
    - targets: gfx600..gfx1013 gfx10-1-generic
      mnemonics: v_mul_lo_i32
    - targets: gfx908 gfx90a gfx942..gfx950 gfx9-4-generic..gfx1251
      mnemonics: v_pk_fmac_f16
