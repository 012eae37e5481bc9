# Written by scripts/measure.py. See docs/measurements.md.
version: 1
features:
  measured: [gfx600, gfx601, gfx602, gfx700, gfx701, gfx702, gfx703, gfx704, gfx705, gfx801, gfx802,
    gfx803, gfx805, gfx810, gfx900, gfx902, gfx904, gfx906, gfx909, gfx90c, gfx9-generic, gfx908,
    gfx90a, gfx942, gfx950, gfx9-4-generic, gfx1010, gfx1011, gfx1012, gfx1013, gfx10-1-generic,
    gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036, gfx10-3-generic, gfx1100,
    gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153, gfx1154, gfx11-generic, gfx1170,
    gfx1171, gfx1172, gfx11-7-generic, gfx1200, gfx1201, gfx12-generic, gfx1250, gfx1251,
    gfx1250-strict, gfx12-5-generic, gfx1310, gfx13-generic]
  chips:
    add-min-max-insts: [gfx125x]
    async-load-to-lds-insts: [gfx125x, gfx13]
    async-store-from-lds-insts: [gfx125x]
    asynccnt: [gfx125x]
    bf16-cvt-insts: null
    bvh-ray-tracing-insts: [gfx1013, rdna2, rdna3, rdna3.5, rdna4m, rdna4]
    cube-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, rdna1, rdna2, rdna3, rdna3.5, rdna4m, rdna4,
      gfx1250, gfx1251, gfx1250-strict, gfx13]
    cvt-pknorm-vop2-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3,
      rdna3.5, rdna4m, rdna4, gfx1250, gfx1251, gfx1250-strict, gfx13]
    cvt-sr-pk-bf16-f32-inst: [gfx125x, gfx13]
    exclusive-scan-insts: [gfx13]
    extended-image-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, rdna1, rdna2, rdna3, rdna3.5, rdna4m,
      rdna4, gfx13]
    f16bf16-to-fp6bf6-cvt-scale-insts: [cdna4, gfx13]
    f32-to-fp6bf6-cvt-scale-insts: [gfx13]
    flat-buffer-global-fadd-f64-inst: [cdna2, cdna3, cdna4, gfx125x]
    fp6bf6-to-f16bf16f32-cvt-scale-insts: [gfx13]
    fp8e5m3-insts: [gfx1250, gfx1251, gfx12-5-generic]
    image-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, rdna1, rdna2, rdna3, rdna3.5, rdna4m, rdna4,
      gfx13]
    lerp-inst: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx1250, gfx1251, gfx1250-strict, gfx13]
    mcast-load-insts: [gfx125x]
    mqsad-insts: [gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx1250, gfx1251, gfx1250-strict, gfx13]
    mqsad-pk-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3,
      rdna3.5, rdna4m, rdna4, gfx1250, gfx1251, gfx1250-strict, gfx13]
    msad-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx1250, gfx1251, gfx1250-strict, gfx13]
    pk-add-min-max-insts: [gfx125x]
    qsad-insts: [gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5, rdna4m,
      rdna4, gfx1250, gfx1251, gfx1250-strict, gfx13]
    sad-insts: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3.5,
      rdna4m, rdna4, gfx1250, gfx1251, gfx1250-strict, gfx13]
    setprio-inc-wg-inst: [gfx125x]
    smem-prefetch-insts: [rdna4, gfx125x, gfx13]
    swmmac-gfx1200-insts: [rdna4m, rdna4]
    swmmac-gfx1250-insts: [gfx1250, gfx1251, gfx1250-strict]
    tdm-insts: [gfx125x]
    transpose-load-f4f6-insts: [gfx125x]
    vmem-pref-insts: [gfx125x]
    wave-match-insts: [gfx13]
    wmma-16x16x128fp8-insts: [gfx1250, gfx1251]
    wmma-f4-insts: [gfx1250, gfx1251]
    wmma-n16-insts: [gfx1250, gfx1251, gfx1250-strict]
  wide_gates:
    __builtin_amdgcn_add_max_i32: null
    __builtin_amdgcn_add_max_u32: null
    __builtin_amdgcn_add_min_i32: null
    __builtin_amdgcn_add_min_u32: null
    __builtin_amdgcn_asyncmark: null
    __builtin_amdgcn_cluster_load_async_to_lds_b128: null
    __builtin_amdgcn_cluster_load_async_to_lds_b32: null
    __builtin_amdgcn_cluster_load_async_to_lds_b64: null
    __builtin_amdgcn_cluster_load_async_to_lds_b8: null
    __builtin_amdgcn_cluster_load_b128: null
    __builtin_amdgcn_cluster_load_b32: null
    __builtin_amdgcn_cluster_load_b64: null
    __builtin_amdgcn_cvt_f32_fp8_e5m3: null
    __builtin_amdgcn_cvt_pk_bf8_f16: null
    __builtin_amdgcn_cvt_pk_fp8_f16: null
    __builtin_amdgcn_cvt_pk_fp8_f32_e5m3: null
    __builtin_amdgcn_cvt_sr_fp8_f32_e5m3: null
    __builtin_amdgcn_flat_prefetch: null
    __builtin_amdgcn_global_load_async_to_lds_b128: null
    __builtin_amdgcn_global_load_async_to_lds_b32: null
    __builtin_amdgcn_global_load_async_to_lds_b64: null
    __builtin_amdgcn_global_load_async_to_lds_b8: null
    __builtin_amdgcn_global_load_tr4_b64_v2i32: null
    __builtin_amdgcn_global_load_tr6_b96_v3i32: null
    __builtin_amdgcn_global_prefetch: null
    __builtin_amdgcn_global_store_async_from_lds_b128: null
    __builtin_amdgcn_global_store_async_from_lds_b32: null
    __builtin_amdgcn_global_store_async_from_lds_b64: null
    __builtin_amdgcn_global_store_async_from_lds_b8: null
    __builtin_amdgcn_pk_add_max_i16: null
    __builtin_amdgcn_pk_add_max_u16: null
    __builtin_amdgcn_pk_add_min_i16: null
    __builtin_amdgcn_pk_add_min_u16: null
    __builtin_amdgcn_raw_buffer_load_format_v4f16: "16-bit-insts"
    __builtin_amdgcn_raw_buffer_store_format_v4f16: "16-bit-insts"
    __builtin_amdgcn_s_setprio_inc_wg: null
    __builtin_amdgcn_struct_buffer_load_format_v4f16: "16-bit-insts"
    __builtin_amdgcn_struct_buffer_store_format_v4f16: "16-bit-insts"
    __builtin_amdgcn_tensor_load_to_lds: null
    __builtin_amdgcn_tensor_store_from_lds: null
    __builtin_amdgcn_wait_asyncmark: null
    __builtin_amdgcn_wmma_bf16_16x16x32_bf16: null
    __builtin_amdgcn_wmma_bf16f32_16x16x32_bf16: null
    __builtin_amdgcn_wmma_f16_16x16x128_bf8_bf8: null
    __builtin_amdgcn_wmma_f16_16x16x128_bf8_fp8: null
    __builtin_amdgcn_wmma_f16_16x16x128_fp8_bf8: null
    __builtin_amdgcn_wmma_f16_16x16x128_fp8_fp8: null
    __builtin_amdgcn_wmma_f16_16x16x32_f16: null
    __builtin_amdgcn_wmma_f16_16x16x64_bf8_bf8: null
    __builtin_amdgcn_wmma_f16_16x16x64_bf8_fp8: null
    __builtin_amdgcn_wmma_f16_16x16x64_fp8_bf8: null
    __builtin_amdgcn_wmma_f16_16x16x64_fp8_fp8: null
    __builtin_amdgcn_wmma_f32_16x16x128_bf8_bf8: null
    __builtin_amdgcn_wmma_f32_16x16x128_bf8_fp8: null
    __builtin_amdgcn_wmma_f32_16x16x128_f8f6f4: null
    __builtin_amdgcn_wmma_f32_16x16x128_fp8_bf8: null
    __builtin_amdgcn_wmma_f32_16x16x128_fp8_fp8: null
    __builtin_amdgcn_wmma_f32_16x16x32_bf16: null
    __builtin_amdgcn_wmma_f32_16x16x32_f16: null
    __builtin_amdgcn_wmma_f32_16x16x64_bf8_bf8: null
    __builtin_amdgcn_wmma_f32_16x16x64_bf8_fp8: null
    __builtin_amdgcn_wmma_f32_16x16x64_fp8_bf8: null
    __builtin_amdgcn_wmma_f32_16x16x64_fp8_fp8: null
    __builtin_amdgcn_wmma_f32_32x16x128_f4: null
    __builtin_amdgcn_wmma_i32_16x16x64_iu8: null
    __builtin_amdgcn_wmma_scale16_f32_16x16x128_f8f6f4: null
    __builtin_amdgcn_wmma_scale16_f32_32x16x128_f4: null
    __builtin_amdgcn_wmma_scale_f32_16x16x128_f8f6f4: null
    __builtin_amdgcn_wmma_scale_f32_32x16x128_f4: null
  surplus:
    gfx13-generic: null
    gfx1310: null
