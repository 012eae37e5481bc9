# Types and required attributes that the verifiers of the amdgpu ops take. The first pattern that
# matches an op's name gives its samples. `operands` has the types of each operand in turn, and
# `results` those of as many results as the op has.
dot: [{operands: [vector<4xi8>, vector<4xi8>, i32], results: [i32]}]
dpp:
  - {operands: [i32, i32], results: [i32], kind: row_shl, permArgument: '3 : i32'}
  - {operands: [i32, i32], results: [i32], kind: quad_perm,
     permArgument: '[1 : i32, 0 : i32, 3 : i32, 2 : i32]'}
  - {operands: [i32, i32], results: [i32], kind: row_bcast_15}
  - {operands: [i32, i32], results: [i32], kind: wave_shl}
ds_async_barrier_arrive|ds_barrier_(arrive|init|poll_state):
  - operands: ['memref<4x!amdgpu.ds_barrier_state, #gpu.address_space<workgroup>>', index, i32]
    results: ['!amdgpu.ds_barrier_state']
  - operands: ['memref<4x!amdgpu.ds_barrier_state, #gpu.address_space<workgroup>>', index, i64]
    results: ['!amdgpu.ds_barrier_state']
ds_barrier_state_phase_parity: [{operands: ['!amdgpu.ds_barrier_state'], results: [i1]}]
ds_barrier_state.*: [{operands: ['!amdgpu.ds_barrier_state'], results: [i32]}]
ext_packed_fp8:
  - {operands: [vector<4xf8E4M3FN>], results: [f32]}
  - {operands: [vector<4xf8E5M2FNUZ>], results: [f32]}
fat_raw_buffer_cast:
  - {operands: [memref<8xf32>, i32, i14], results: &fat ['memref<8xf32, #amdgpu.address_space<fat_raw_buffer>>']}
  - {operands: [memref<8xf32>, i64, i14], results: *fat}
  - {operands: [memref<8xf32>, [], []], results: *fat}
gather_to_lds|global_load_async_to_lds:
  - operands: [&global 'memref<8x8xf32, #gpu.address_space<global>>', [index, index],
               &lds 'memref<8xf32, #gpu.address_space<workgroup>>', index, i1]
    transferType: f32
  - {operands: [memref<8xf32>, index, 'memref<8xf32, 3>', index], transferType: f32}
  - {operands: [*global, [index, index], *lds, index], transferType: vector<4xf32>}
global_prefetch:
  - {operands: [*global, [i64, i64]], temporalHint: HT, cacheScope: SE}
  - {operands: [*global, [index, index]], temporalHint: HT, cacheScope: SE}
global_transpose_load:
  - {operands: ['memref<8xf16, #gpu.address_space<global>>', index], results: [vector<8xf16>]}
transpose_load:
  - {operands: ['memref<8xf16, 3>', index], results: [vector<4xf16>]}
  - {operands: ['memref<8xf16, 3>', index], results: [vector<8xf16>]}
  - {operands: ['memref<8xi8, 3>', index], results: [vector<8xi8>]}
make_dma_base: [{operands: [*global, [index, index], *lds, index], results: ['!amdgpu.tdm_base<f32>']}]
make_gather_dma_base:
  - {operands: [*global, [index, index], *lds, index], results: ['!amdgpu.tdm_gather_base<f32, i32>']}
make_dma_descriptor:
  - &descriptor
    operands: ['!amdgpu.tdm_base<f32>', index, [], [], vector<16xi1>, i1, i32, i32, [], [], index, i32, index]
    results: ['!amdgpu.tdm_descriptor']
    global_static_sizes: 'array<i64: -9223372036854775808, 4>'
    global_static_strides: 'array<i64: 4, 1>'
    shared_static_sizes: 'array<i64: 2, 4>'
  - {<<: *descriptor, operands: ['!amdgpu.tdm_base<f32>', index]}
make_gather_dma_descriptor:
  - {<<: *descriptor, operands: ['!amdgpu.tdm_gather_base<f32, i32>', vector<8xi32>, index]}
mfma:
  - {operands: &halves [vector<4xf16>, vector<4xf16>, vector<4xf32>], results: [vector<4xf32>], m: 16, n: 16, k: 16, blocks: 1}
  - {operands: *halves, results: [vector<4xf32>], m: 4, n: 4, k: 4, blocks: 16}
  - {operands: [f64, f64, vector<4xf64>], results: [vector<4xf64>], m: 16, n: 16, k: 4, blocks: 1}
packed_scaled_trunc: [{operands: [vector<2xf32>, f32, &bytes vector<4xf8E4M3FN>], results: [*bytes]}]
packed_stoch_round_fp8:
  - {operands: [f32, i32, *bytes], results: [*bytes]}
  - {operands: [f32, i32, &fnuz vector<4xf8E4M3FNUZ>], results: [*fnuz]}
packed_trunc_2xfp8:
  - {operands: [f32, f32, *bytes], results: [*bytes]}
  - {operands: [f32], results: [*bytes]}
  - {operands: [f32], results: [*fnuz]}
permlane_swap:
  - {operands: [i32], results: [i32], row_length: 16}
  - {operands: [i32], results: [i32], row_length: 32}
permlane_var|swizzle_bitmode: [{operands: [i32, i32], results: [i32]}]
raw_buffer_atomic_cmpswap: [{operands: [i32, i32, memref<8xi32>, i32, i32], results: [i32]}]
raw_buffer_atomic_(smax|umin): [{operands: [i32, memref<8xi32>, i32, i32], results: [i32]}]
raw_buffer_load:
  - {operands: [memref<8x8xf32>, [i32, i32], i32], results: [f32]}
  - {operands: [memref<f32>], results: [f32]}
raw_buffer_.*: [{operands: [f32, memref<8xf32>, i32, i32], results: [f32]}]
scaled_ext_packed: [{operands: [*bytes, f32], results: [vector<2xf32>]}]
scaled_ext_packed_matrix:
  - {operands: [vector<8xf4E2M1FN>, &scales vector<4xf8E8M0FNU>], results: [vector<8xf16>],
     blockSize: 32, firstScaleLane: 16, firstScaleByte: 2}
scaled_mfma:
  - {operands: [vector<32xf4E2M1FN>, vector<32xf4E2M1FN>, vector<4xf32>, *scales, *scales],
     results: [vector<4xf32>], m: 16, n: 16, k: 128}
scaled_wmma:
  - {operands: [vector<64xf8E4M3FN>, vector<64xf8E4M3FN>, vector<8xf32>, *scales, *scales],
     results: [vector<8xf32>], m: 16, n: 16, k: 128, a_first_scale_lane: 16, b_first_scale_lane: 0}
sparse_mfma:
  - {operands: [vector<4xf16>, vector<8xf16>, vector<4xf32>, vector<4xi8>], results: [vector<4xf32>], m: 16, n: 16, k: 32}
sparse_wmma:
  - {operands: [vector<8xi8>, vector<16xi8>, vector<8xi32>, vector<4xi8>], results: [vector<8xi32>], m: 16, n: 16, k: 32}
tensor_.*: [{operands: ['!amdgpu.tdm_descriptor']}]
wmma:
  - {operands: [vector<16xi8>, vector<16xi8>, vector<8xi32>], results: [vector<8xi32>], m: 16, n: 16, k: 16}
  - {operands: [vector<16xf16>, vector<16xf16>, vector<16xf16>], results: [vector<16xf16>], m: 16, n: 16, k: 16}
lds_barrier|memory_counter_wait|sched_barrier: [{operands: []}]
