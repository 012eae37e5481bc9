# Written by scripts/measure.py. See docs/measurements.md.
version: 1
features:
  measured: [gfx600, gfx601, gfx602, gfx700, gfx701, gfx702, gfx703, gfx704, gfx705, gfx801, gfx802,
    gfx803, gfx805, gfx810, gfx900, gfx902, gfx904, gfx906, gfx909, gfx90c, gfx9-generic, gfx908,
    gfx90a, gfx942, gfx950, gfx9-4-generic, gfx1010, gfx1011, gfx1012, gfx1013, gfx10-1-generic,
    gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036, gfx10-3-generic, gfx1100,
    gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153, gfx1154, gfx11-generic, gfx1170,
    gfx1171, gfx1172, gfx11-7-generic, gfx1200, gfx1201, gfx12-generic, gfx1250, gfx1251,
    gfx12-5-generic, gfx1310, gfx13-generic]
  chips:
    16-bit-insts: [gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4m,
      rdna4, gfx125x, gfx13]
    add-min-max-insts: [gfx125x, gfx13]
    ashr-pk-insts: [cdna4, gfx125x, gfx13]
    asynccnt: [gfx125x, gfx13]
    atomic-buffer-global-pk-add-f16-insts: [cdna2, cdna3, cdna4, rdna4, gfx125x, gfx13]
    atomic-ds-pk-add-16-insts: [cdna3, cdna4, rdna4, gfx125x, gfx13]
    atomic-fadd-rtn-insts: [cdna2, cdna3, cdna4, rdna3, rdna3.5, rdna4m, rdna4, gfx125x, gfx13]
    atomic-flat-pk-add-16-insts: [cdna3, cdna4, rdna4, gfx125x, gfx13]
    atomic-fmin-fmax-global-f32: [gcn1, gcn2, rdna1, rdna2, rdna3, rdna3.5, rdna4m, rdna4, gfx125x,
      gfx13]
    atomic-fmin-fmax-global-f64: [gcn1, gcn2, cdna2, cdna3, cdna4, rdna1, rdna2, gfx125x, gfx13]
    atomic-global-pk-add-bf16-inst: [cdna3, cdna4, rdna4, gfx125x, gfx13]
    bf16-cvt-insts: [gfx125x, gfx13]
    bf16-trans-insts: [gfx125x, gfx13]
    bitop3-insts: [cdna4, gfx125x, gfx13]
    ci-insts: [gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4m,
      rdna4, gfx125x, gfx13]
    cube-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx1250, gfx1251, gfx13]
    cvt-pknorm-vop2-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3,
      rdna3.5, rdna4m, rdna4, gfx1250, gfx1251, gfx13]
    dot10-insts: [gfx906, cdna1, cdna2, cdna3, cdna4, gfx1011, gfx1012, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4]
    dot11-insts: [rdna4m, rdna4]
    dot12-insts: [cdna4, rdna3, rdna3.5, rdna4m, rdna4]
    dot7-insts: [gfx906, cdna1, cdna2, cdna3, cdna4, gfx1011, gfx1012, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx125x, gfx13]
    dot8-insts: [rdna3, rdna3.5, rdna4m, rdna4, gfx125x, gfx13]
    dot9-insts: [rdna3, rdna3.5, rdna4m, rdna4]
    dpp: [gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4m, rdna4,
      gfx125x, gfx13]
    flat-global-insts: [gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4m,
      rdna4, gfx125x, gfx13]
    fp8-conversion-insts: [gfx942, cdna4, rdna4m, rdna4, gfx125x, gfx13]
    fp8e5m3-insts: [gfx125x, gfx13]
    gfx10-insts: [rdna1, rdna2, rdna3, rdna3.5, rdna4m, rdna4, gfx125x, gfx13]
    gfx11-insts: [rdna3, rdna3.5, rdna4m, rdna4, gfx125x, gfx13]
    gfx12-insts: [rdna4, gfx125x, gfx13]
    gfx1250-insts: [gfx125x, gfx13]
    gfx1251-gemm-insts: [gfx1251]
    gfx8-insts: [gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4m,
      rdna4, gfx125x, gfx13]
    gfx9-insts: [gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4m, rdna4,
      gfx125x, gfx13]
    gws: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4m]
    image-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, rdna1, rdna2, rdna3, rdna3.5, rdna4m, rdna4]
    lerp-inst: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx1250, gfx1251, gfx13]
    mcast-load-insts: [gfx125x, gfx13]
    mqsad-insts: [gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx1250, gfx1251, gfx13]
    mqsad-pk-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3,
      rdna3.5, rdna4m, rdna4, gfx1250, gfx1251, gfx13]
    msad-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx1250, gfx1251, gfx13]
    permlane16-swap: [cdna4, gfx125x, gfx13]
    pk-add-min-max-insts: [gfx125x, gfx13]
    prng-inst: [cdna4, gfx125x, gfx13]
    qsad-insts: [gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4m,
      rdna4, gfx1250, gfx1251, gfx13]
    s-wakeup-barrier-inst: [gfx125x, gfx13]
    sad-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx1250, gfx1251, gfx13]
    setprio-inc-wg-inst: [gfx125x, gfx13]
    swmmac-gfx1200-insts: [rdna4m, rdna4, gfx1250, gfx1251]
    swmmac-gfx1250-insts: [gfx1250, gfx1251]
    tanh-insts: [gfx125x, gfx13]
    tensor-cvt-lut-insts: [gfx125x, gfx13]
    transpose-load-f4f6-insts: [gfx125x, gfx13]
    vmem-pref-insts: [gfx125x, gfx13]
    wmma-128b-insts: [rdna4m, rdna4]
    wmma-256b-insts: [rdna3, rdna3.5]
  wide_gates:
    __builtin_amdgcn_add_max_i32: add-min-max-insts
    __builtin_amdgcn_add_max_u32: add-min-max-insts
    __builtin_amdgcn_add_min_i32: add-min-max-insts
    __builtin_amdgcn_add_min_u32: add-min-max-insts
    __builtin_amdgcn_asyncmark: "vmem-to-lds-load-insts|asynccnt"
    __builtin_amdgcn_cluster_load_async_to_lds_b128: "mcast-load-insts,wavefrontsize32"
    __builtin_amdgcn_cluster_load_async_to_lds_b32: "mcast-load-insts,wavefrontsize32"
    __builtin_amdgcn_cluster_load_async_to_lds_b64: "mcast-load-insts,wavefrontsize32"
    __builtin_amdgcn_cluster_load_async_to_lds_b8: "mcast-load-insts,wavefrontsize32"
    __builtin_amdgcn_cluster_load_b128: "mcast-load-insts,wavefrontsize32"
    __builtin_amdgcn_cluster_load_b32: "mcast-load-insts,wavefrontsize32"
    __builtin_amdgcn_cluster_load_b64: "mcast-load-insts,wavefrontsize32"
    __builtin_amdgcn_cvt_f32_fp8_e5m3: fp8e5m3-insts
    __builtin_amdgcn_cvt_pk_bf8_f16: gfx1250-insts
    __builtin_amdgcn_cvt_pk_fp8_f16: gfx1250-insts
    __builtin_amdgcn_cvt_pk_fp8_f32_e5m3: fp8e5m3-insts
    __builtin_amdgcn_cvt_scale_pk16_bf16_bf6: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk16_bf16_fp6: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk16_f16_bf6: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk16_f16_fp6: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk16_f32_bf6: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk16_f32_fp6: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk8_bf16_bf8: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk8_bf16_fp4: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk8_bf16_fp8: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk8_f16_bf8: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk8_f16_fp4: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk8_f16_fp8: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk8_f32_bf8: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk8_f32_fp4: gfx1250-insts
    __builtin_amdgcn_cvt_scale_pk8_f32_fp8: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk16_bf6_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk16_bf6_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk16_bf6_f32: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk16_fp6_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk16_fp6_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk16_fp6_f32: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk8_bf8_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk8_bf8_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk8_bf8_f32: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk8_fp4_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk8_fp4_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk8_fp4_f32: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk8_fp8_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk8_fp8_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_pk8_fp8_f32: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f32: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f32: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f32: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f32: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_bf16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f16: gfx1250-insts
    __builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f32: gfx1250-insts
    __builtin_amdgcn_cvt_sr_fp8_f32_e5m3: fp8e5m3-insts
    __builtin_amdgcn_ds_atomic_async_barrier_arrive_b64: gfx1250-insts
    __builtin_amdgcn_ds_atomic_barrier_arrive_rtn_b64: gfx1250-insts
    __builtin_amdgcn_flat_load_monitor_b128: gfx1250-insts
    __builtin_amdgcn_flat_load_monitor_b32: gfx1250-insts
    __builtin_amdgcn_flat_load_monitor_b64: gfx1250-insts
    __builtin_amdgcn_flat_prefetch: vmem-pref-insts
    __builtin_amdgcn_global_load_async_to_lds_b128: gfx1250-insts
    __builtin_amdgcn_global_load_async_to_lds_b32: gfx1250-insts
    __builtin_amdgcn_global_load_async_to_lds_b64: gfx1250-insts
    __builtin_amdgcn_global_load_async_to_lds_b8: gfx1250-insts
    __builtin_amdgcn_global_load_monitor_b128: gfx1250-insts
    __builtin_amdgcn_global_load_monitor_b32: gfx1250-insts
    __builtin_amdgcn_global_load_monitor_b64: gfx1250-insts
    __builtin_amdgcn_global_load_tr4_b64_v2i32: "transpose-load-f4f6-insts,wavefrontsize32"
    __builtin_amdgcn_global_load_tr6_b96_v3i32: "transpose-load-f4f6-insts,wavefrontsize32"
    __builtin_amdgcn_global_load_tr_b128_v4bf16: "gfx12-insts,wavefrontsize64"
    __builtin_amdgcn_global_load_tr_b128_v4f16: "gfx12-insts,wavefrontsize64"
    __builtin_amdgcn_global_load_tr_b128_v4i16: "gfx12-insts,wavefrontsize64"
    __builtin_amdgcn_global_load_tr_b64_i32: "gfx12-insts,wavefrontsize64"
    __builtin_amdgcn_global_prefetch: vmem-pref-insts
    __builtin_amdgcn_global_store_async_from_lds_b128: gfx1250-insts
    __builtin_amdgcn_global_store_async_from_lds_b32: gfx1250-insts
    __builtin_amdgcn_global_store_async_from_lds_b64: gfx1250-insts
    __builtin_amdgcn_global_store_async_from_lds_b8: gfx1250-insts
    __builtin_amdgcn_mfma_f32_16x16x16bf16_1k: null
    __builtin_amdgcn_mfma_f32_16x16x4bf16_1k: null
    __builtin_amdgcn_mfma_f32_32x32x4bf16_1k: null
    __builtin_amdgcn_mfma_f32_32x32x8bf16_1k: null
    __builtin_amdgcn_mfma_f32_4x4x4bf16_1k: null
    __builtin_amdgcn_mfma_f64_16x16x4f64: null
    __builtin_amdgcn_mfma_f64_4x4x4f64: null
    __builtin_amdgcn_pk_add_max_i16: pk-add-min-max-insts
    __builtin_amdgcn_pk_add_max_u16: pk-add-min-max-insts
    __builtin_amdgcn_pk_add_min_i16: pk-add-min-max-insts
    __builtin_amdgcn_pk_add_min_u16: pk-add-min-max-insts
    __builtin_amdgcn_raw_buffer_load_format_v4f16: ""
    __builtin_amdgcn_raw_buffer_load_format_v4f32: ""
    __builtin_amdgcn_raw_buffer_store_format_v4f16: ""
    __builtin_amdgcn_raw_buffer_store_format_v4f32: ""
    __builtin_amdgcn_s_setprio_inc_wg: setprio-inc-wg-inst
    __builtin_amdgcn_s_wait_event: gfx11-insts
    __builtin_amdgcn_smfmac_f32_16x16x32_bf16: null
    __builtin_amdgcn_smfmac_f32_16x16x32_f16: null
    __builtin_amdgcn_smfmac_f32_32x32x16_bf16: null
    __builtin_amdgcn_smfmac_f32_32x32x16_f16: null
    __builtin_amdgcn_smfmac_i32_16x16x64_i8: null
    __builtin_amdgcn_smfmac_i32_32x32x32_i8: null
    __builtin_amdgcn_struct_buffer_load_format_v4f16: ""
    __builtin_amdgcn_struct_buffer_load_format_v4f32: ""
    __builtin_amdgcn_struct_buffer_store_format_v4f16: ""
    __builtin_amdgcn_struct_buffer_store_format_v4f32: ""
    __builtin_amdgcn_swmmac_bf16_16x16x32_bf16_w32: null
    __builtin_amdgcn_swmmac_f16_16x16x32_f16_w32: null
    __builtin_amdgcn_swmmac_f32_16x16x32_bf16_w32: null
    __builtin_amdgcn_swmmac_f32_16x16x32_bf8_bf8_w32: null
    __builtin_amdgcn_swmmac_f32_16x16x32_bf8_fp8_w32: null
    __builtin_amdgcn_swmmac_f32_16x16x32_f16_w32: null
    __builtin_amdgcn_swmmac_f32_16x16x32_fp8_bf8_w32: null
    __builtin_amdgcn_swmmac_f32_16x16x32_fp8_fp8_w32: null
    __builtin_amdgcn_swmmac_i32_16x16x32_iu4_w32: null
    __builtin_amdgcn_swmmac_i32_16x16x32_iu8_w32: null
    __builtin_amdgcn_swmmac_i32_16x16x64_iu4_w32: null
    __builtin_amdgcn_tensor_load_to_lds: gfx1250-insts
    __builtin_amdgcn_tensor_store_from_lds: gfx1250-insts
    __builtin_amdgcn_wait_asyncmark: "vmem-to-lds-load-insts|asynccnt"
    __builtin_amdgcn_wave_reduce_add_u32: null
    __builtin_amdgcn_wave_reduce_add_u64: null
    __builtin_amdgcn_wave_reduce_and_b32: null
    __builtin_amdgcn_wave_reduce_and_b64: null
    __builtin_amdgcn_wave_reduce_fadd_f32: null
    __builtin_amdgcn_wave_reduce_fmax_f32: null
    __builtin_amdgcn_wave_reduce_fmin_f32: null
    __builtin_amdgcn_wave_reduce_fsub_f32: null
    __builtin_amdgcn_wave_reduce_max_i32: null
    __builtin_amdgcn_wave_reduce_max_i64: null
    __builtin_amdgcn_wave_reduce_max_u32: null
    __builtin_amdgcn_wave_reduce_max_u64: null
    __builtin_amdgcn_wave_reduce_min_i32: null
    __builtin_amdgcn_wave_reduce_min_i64: null
    __builtin_amdgcn_wave_reduce_min_u32: null
    __builtin_amdgcn_wave_reduce_min_u64: null
    __builtin_amdgcn_wave_reduce_or_b32: null
    __builtin_amdgcn_wave_reduce_or_b64: null
    __builtin_amdgcn_wave_reduce_sub_u32: null
    __builtin_amdgcn_wave_reduce_sub_u64: null
    __builtin_amdgcn_wave_reduce_xor_b32: null
    __builtin_amdgcn_wave_reduce_xor_b64: null
    __builtin_amdgcn_wave_shuffle: ""
    __builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w32: null
    __builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w64: null
    __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32: null
    __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32_gfx12: null
    __builtin_amdgcn_wmma_bf16_16x16x32_bf16: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_bf16f32_16x16x32_bf16: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x128_bf8_bf8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x128_bf8_fp8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x128_fp8_bf8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x128_fp8_fp8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w32: null
    __builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w64: null
    __builtin_amdgcn_wmma_f16_16x16x16_f16_w32: null
    __builtin_amdgcn_wmma_f16_16x16x16_f16_w32_gfx12: null
    __builtin_amdgcn_wmma_f16_16x16x32_f16: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x64_bf8_bf8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x64_bf8_fp8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x64_fp8_bf8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f16_16x16x64_fp8_fp8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x128_bf8_bf8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x128_bf8_fp8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x128_f8f6f4: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x128_fp8_bf8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x128_fp8_fp8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32: null
    __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12: null
    __builtin_amdgcn_wmma_f32_16x16x16_bf8_bf8_w32_gfx12: null
    __builtin_amdgcn_wmma_f32_16x16x16_bf8_fp8_w32_gfx12: null
    __builtin_amdgcn_wmma_f32_16x16x16_f16_w32: null
    __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12: null
    __builtin_amdgcn_wmma_f32_16x16x16_fp8_bf8_w32_gfx12: null
    __builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w32_gfx12: null
    __builtin_amdgcn_wmma_f32_16x16x32_bf16: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x32_f16: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x4_f32: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x64_bf8_bf8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x64_bf8_fp8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x64_fp8_bf8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_16x16x64_fp8_fp8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_f32_32x16x128_f4: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_i32_16x16x16_iu4_w32: null
    __builtin_amdgcn_wmma_i32_16x16x16_iu4_w32_gfx12: null
    __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32: null
    __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12: null
    __builtin_amdgcn_wmma_i32_16x16x32_iu4_w32_gfx12: null
    __builtin_amdgcn_wmma_i32_16x16x64_iu8: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_scale16_f32_16x16x128_f8f6f4: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_scale16_f32_32x16x128_f4: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_scale_f32_16x16x128_f8f6f4: "gfx1250-insts,wavefrontsize32"
    __builtin_amdgcn_wmma_scale_f32_32x16x128_f4: "gfx1250-insts,wavefrontsize32"
  surplus:
    gfx13-generic: [add-min-max-insts, asynccnt, fp8e5m3-insts, mcast-load-insts,
      pk-add-min-max-insts, setprio-inc-wg-inst, vmem-pref-insts]
    gfx1310: [add-min-max-insts, asynccnt, fp8e5m3-insts, mcast-load-insts, pk-add-min-max-insts,
      setprio-inc-wg-inst, vmem-pref-insts]
