# Written by scripts/measure.py. See docs/measurements.md.
version: 1
features:
  measured: [gfx600, gfx601, gfx602, gfx700, gfx701, gfx702, gfx703, gfx704, gfx705, gfx801, gfx802,
    gfx803, gfx805, gfx810, gfx900, gfx902, gfx904, gfx906, gfx909, gfx90c, gfx9-generic, gfx908,
    gfx90a, gfx942, gfx950, gfx9-4-generic, gfx1010, gfx1011, gfx1012, gfx1013, gfx10-1-generic,
    gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036, gfx10-3-generic, gfx1100,
    gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153, gfx11-generic, gfx1200, gfx1201,
    gfx12-generic, gfx1250, gfx1251]
  chips:
    16-bit-insts: [gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4,
      gfx125x]
    add-min-max-insts: [gfx125x]
    ashr-pk-insts: [cdna4, gfx125x]
    atomic-buffer-global-pk-add-f16-insts: [cdna2, cdna3, cdna4, rdna4, gfx125x]
    atomic-ds-pk-add-16-insts: [cdna3, cdna4, rdna4, gfx125x]
    atomic-fadd-rtn-insts: [cdna2, cdna3, cdna4, rdna3, rdna3.5, rdna4, gfx125x]
    atomic-flat-pk-add-16-insts: [cdna3, cdna4, rdna4, gfx125x]
    atomic-fmin-fmax-global-f32: [gcn1, gcn2, rdna1, rdna2, rdna3, rdna3.5, rdna4, gfx125x]
    atomic-fmin-fmax-global-f64: [gcn1, gcn2, cdna2, cdna3, cdna4, rdna1, rdna2, gfx125x]
    atomic-global-pk-add-bf16-inst: [cdna3, cdna4, rdna4, gfx125x]
    bf16-cvt-insts: [gfx125x]
    bf16-trans-insts: [gfx125x]
    bf8-cvt-scale-insts: [cdna4]
    bitop3-insts: [cdna4, gfx125x]
    ci-insts: [gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4,
      gfx125x]
    cube-insts: [all]
    cvt-pknorm-vop2-insts: [all]
    dot1-insts: [gfx906, cdna1, cdna2, cdna3, cdna4, gfx1011, gfx1012, rdna2]
    dot10-insts: [gfx906, cdna1, cdna2, cdna3, cdna4, gfx1011, gfx1012, rdna2, rdna3, rdna3.5,
      rdna4]
    dot11-insts: [rdna4]
    dot12-insts: [cdna4, rdna3, rdna3.5, rdna4]
    dot13-insts: [cdna4]
    dot2-insts: [gfx906, cdna1, cdna2, cdna3, cdna4, gfx1011, gfx1012, rdna2]
    dot7-insts: [gfx906, cdna1, cdna2, cdna3, cdna4, gfx1011, gfx1012, rdna2, rdna3, rdna3.5, rdna4,
      gfx125x]
    dot8-insts: [rdna3, rdna3.5, rdna4, gfx125x]
    dot9-insts: [rdna3, rdna3.5, rdna4]
    dpp: [gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4, gfx125x]
    extended-image-insts: []
    f16bf16-to-fp6bf6-cvt-scale-insts: [cdna4]
    f32-to-f16bf16-cvt-sr-insts: [cdna4]
    fp4-cvt-scale-insts: [cdna4]
    fp6bf6-cvt-scale-insts: [cdna4]
    fp8-conversion-insts: [gfx942, cdna4, rdna4, gfx125x]
    fp8-cvt-scale-insts: [cdna4]
    fp8-insts: [gfx942, cdna4]
    fp8e5m3-insts: [gfx125x]
    gfx10-insts: [rdna1, rdna2, rdna3, rdna3.5, rdna4, gfx125x]
    gfx11-insts: [rdna3, rdna3.5, rdna4, gfx125x]
    gfx12-insts: [rdna4, gfx125x]
    gfx1250-insts: [gfx125x]
    gfx8-insts: [gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4,
      gfx125x]
    gfx9-insts: [gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4, gfx125x]
    gfx90a-insts: [cdna2, cdna3, cdna4]
    gfx940-insts: [cdna3, cdna4]
    gfx950-insts: [cdna4]
    gws: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5]
    image-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, rdna1, rdna2, rdna3, rdna3.5, rdna4]
    lerp-inst: [all]
    mai-insts: [cdna1, cdna2, cdna3, cdna4]
    mcast-load-insts: [gfx125x]
    permlane16-swap: [cdna4, gfx125x]
    permlane32-swap: [cdna4]
    pk-add-min-max-insts: [gfx125x]
    prng-inst: [cdna4, gfx125x]
    qsad-insts: [gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4,
      gfx125x]
    s-memrealtime: [gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2]
    s-memtime-inst: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2]
    s-wakeup-barrier-inst: [gfx125x]
    sad-insts: [all]
    setprio-inc-wg-inst: [gfx125x]
    tanh-insts: [gfx125x]
    tensor-cvt-lut-insts: [gfx125x]
    transpose-load-f4f6-insts: [gfx125x]
    vmem-pref-insts: [gfx125x]
    vmem-to-lds-load-insts: [gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2]
  wide_gates:
    __builtin_amdgcn_buffer_wbinvl1: ""
    __builtin_amdgcn_buffer_wbinvl1_vol: ci-insts
    __builtin_amdgcn_ds_bpermute: ""
    __builtin_amdgcn_ds_gws_sema_release_all: ci-insts
    __builtin_amdgcn_ds_permute: ""
    __builtin_amdgcn_interp_mov: ""
    __builtin_amdgcn_interp_p1: ""
    __builtin_amdgcn_interp_p1_f16: ""
    __builtin_amdgcn_interp_p2: ""
    __builtin_amdgcn_interp_p2_f16: ""
    __builtin_amdgcn_log_clampf: ""
    __builtin_amdgcn_mfma_f32_16x16x16bf16_1k: mai-insts
    __builtin_amdgcn_mfma_f32_16x16x2bf16: mai-insts
    __builtin_amdgcn_mfma_f32_16x16x4bf16_1k: mai-insts
    __builtin_amdgcn_mfma_f32_16x16x8_xf32: mai-insts
    __builtin_amdgcn_mfma_f32_16x16x8bf16: mai-insts
    __builtin_amdgcn_mfma_f32_32x32x2bf16: mai-insts
    __builtin_amdgcn_mfma_f32_32x32x4_xf32: mai-insts
    __builtin_amdgcn_mfma_f32_32x32x4bf16: mai-insts
    __builtin_amdgcn_mfma_f32_32x32x4bf16_1k: mai-insts
    __builtin_amdgcn_mfma_f32_32x32x8bf16_1k: mai-insts
    __builtin_amdgcn_mfma_f32_4x4x2bf16: mai-insts
    __builtin_amdgcn_mfma_f32_4x4x4bf16_1k: mai-insts
    __builtin_amdgcn_mfma_f64_16x16x4f64: mai-insts
    __builtin_amdgcn_mfma_f64_4x4x4f64: mai-insts
    __builtin_amdgcn_mfma_i32_16x16x16i8: mai-insts
    __builtin_amdgcn_mfma_i32_16x16x32_i8: mai-insts
    __builtin_amdgcn_mfma_i32_32x32x16_i8: mai-insts
    __builtin_amdgcn_mfma_i32_32x32x8i8: mai-insts
    __builtin_amdgcn_s_dcache_inv_vol: ci-insts
    __builtin_amdgcn_s_dcache_wb: gfx8-insts
    __builtin_amdgcn_s_waitcnt: ""
    __builtin_amdgcn_smfmac_f32_16x16x32_bf16: mai-insts
    __builtin_amdgcn_smfmac_f32_16x16x32_f16: mai-insts
    __builtin_amdgcn_smfmac_f32_32x32x16_bf16: mai-insts
    __builtin_amdgcn_smfmac_f32_32x32x16_f16: mai-insts
    __builtin_amdgcn_smfmac_i32_16x16x64_i8: mai-insts
    __builtin_amdgcn_smfmac_i32_32x32x32_i8: mai-insts
    __builtin_amdgcn_swmmac_bf16_16x16x32_bf16_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_f16_16x16x32_f16_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_f32_16x16x32_bf16_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_f32_16x16x32_bf8_bf8_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_f32_16x16x32_bf8_fp8_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_f32_16x16x32_f16_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_f32_16x16x32_fp8_bf8_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_f32_16x16x32_fp8_fp8_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_i32_16x16x32_iu4_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_i32_16x16x32_iu8_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_swmmac_i32_16x16x64_iu4_w32: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wave_reduce_add_u32: ""
    __builtin_amdgcn_wave_reduce_add_u64: ""
    __builtin_amdgcn_wave_reduce_and_b32: ""
    __builtin_amdgcn_wave_reduce_and_b64: ""
    __builtin_amdgcn_wave_reduce_fadd_f32: ""
    __builtin_amdgcn_wave_reduce_fmax_f32: ""
    __builtin_amdgcn_wave_reduce_fmin_f32: ""
    __builtin_amdgcn_wave_reduce_fsub_f32: ""
    __builtin_amdgcn_wave_reduce_max_i32: ""
    __builtin_amdgcn_wave_reduce_max_i64: ""
    __builtin_amdgcn_wave_reduce_max_u32: ""
    __builtin_amdgcn_wave_reduce_max_u64: ""
    __builtin_amdgcn_wave_reduce_min_i32: ""
    __builtin_amdgcn_wave_reduce_min_i64: ""
    __builtin_amdgcn_wave_reduce_min_u32: ""
    __builtin_amdgcn_wave_reduce_min_u64: ""
    __builtin_amdgcn_wave_reduce_or_b32: ""
    __builtin_amdgcn_wave_reduce_or_b64: ""
    __builtin_amdgcn_wave_reduce_sub_u32: ""
    __builtin_amdgcn_wave_reduce_sub_u64: ""
    __builtin_amdgcn_wave_reduce_xor_b32: ""
    __builtin_amdgcn_wave_reduce_xor_b64: ""
    __builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w32: "gfx11-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w64: "gfx11-insts,wavefrontsize64"
    __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32: "gfx11-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w32: "gfx11-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w64: "gfx11-insts,wavefrontsize64"
    __builtin_amdgcn_wmma_f16_16x16x16_f16_w32: "gfx11-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x16_f16_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32: "gfx11-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x16_bf8_bf8_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x16_bf8_fp8_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x16_f16_w32: "gfx11-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x16_fp8_bf8_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_i32_16x16x16_iu4_w32: "gfx11-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_i32_16x16x16_iu4_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32: "gfx11-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12: "gfx12-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_i32_16x16x32_iu4_w32_gfx12: "gfx12-insts,wavefrontsize32"
