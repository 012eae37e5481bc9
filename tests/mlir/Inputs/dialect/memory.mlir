// Transposing loads and tensor copies are lowered, or the pass says why not.
// RUN: amdgcn-opt %s --convert-amdgpu-to-amdgcn=chipset=gfx1250 --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @copies
// CHECK: amdgcn.ds.load.tr8.b64 %{{.*}} -> vector<2xi32>
// CHECK: amdgcn.tensor.load.to.lds
// CHECK: amdgcn.tensor.store.from.lds
// CHECK-NOT: amdgpu.
func.func @copies(%g: memref<64x64xi8, #gpu.address_space<global>>,
                  %l: memref<16x16xi8, #gpu.address_space<workgroup>>, %i: index) -> vector<8xi8> {
  %v = amdgpu.transpose_load %l[%i, %i] : memref<16x16xi8, #gpu.address_space<workgroup>> -> vector<8xi8>
  %b = amdgpu.make_dma_base %g[%i, %i], %l[%i, %i]
      : memref<64x64xi8, #gpu.address_space<global>>, memref<16x16xi8, #gpu.address_space<workgroup>> -> !amdgpu.tdm_base<i8>
  %d = amdgpu.make_dma_descriptor %b globalSize [64, %i] globalStride [64, 1] sharedSize [16, 16] : !amdgpu.tdm_base<i8> -> !amdgpu.tdm_descriptor
  amdgpu.tensor_load_to_lds %d : !amdgpu.tdm_descriptor
  amdgpu.tensor_store_from_lds %d : !amdgpu.tdm_descriptor
  return %v : vector<8xi8>
}

// -----

func.func @another_chips_load(%l: memref<16x16xf16, 3>, %i: index) {
  // expected-error @+2 {{has no instruction on gfx1250 for this memory and this result; there is one on gfx950}}
  // expected-error @+1 {{failed to legalize}}
  %v = amdgpu.transpose_load %l[%i, %i] : memref<16x16xf16, 3> -> vector<4xf16>
  return
}

// -----

func.func @two_dimensions(%l: memref<16x16xi8, 3>, %i: index) {
  // expected-error @+2 {{must give a vector of one fixed dimension}}
  // expected-error @+1 {{failed to legalize}}
  %v = amdgpu.transpose_load %l[%i, %i] : memref<16x16xi8, 3> -> vector<2x4xi8>
  return
}

// -----

gpu.module @without_copies [#rocdl.target<chip = "gfx942">] {
  func.func @f(%d: !amdgpu.tdm_descriptor) {
    // expected-error @+2 {{has no instruction on gfx942 and gfx1250 for a tensor copy; there is one on gfx1250}}
    // expected-error @+1 {{failed to legalize}}
    amdgpu.tensor_load_to_lds %d : !amdgpu.tdm_descriptor
    return
  }
}

// -----

func.func @tile_too_large(%b: !amdgpu.tdm_base<f16>) {
  // expected-error @+2 {{gives 65536 for tile_dims[0], which must be from 0 to 65535}}
  // expected-error @+1 {{failed to legalize}}
  %d = amdgpu.make_dma_descriptor %b globalSize [1, 65536] globalStride [65536, 1] sharedSize [1, 65536] : !amdgpu.tdm_base<f16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @odd_interval(%b: !amdgpu.tdm_base<f16>) {
  %c = arith.constant 6 : i32
  // expected-error @+2 {{gives 6 for pad_interval, which must be a power of two from 2 to 256}}
  // expected-error @+1 {{failed to legalize}}
  %d = amdgpu.make_dma_descriptor %b globalSize [8, 8] globalStride [8, 1] sharedSize [8, 8] padShared(%c every %c) : !amdgpu.tdm_base<f16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @iterated_rank_4(%b: !amdgpu.tdm_base<f16>, %i: index, %n: i32) {
  // expected-error @+2 {{gives tensor_dims[3], for which such a descriptor has no room}}
  // expected-error @+1 {{failed to legalize}}
  %d = amdgpu.make_dma_descriptor %b globalSize [2, 2, 2, 2] globalStride [8, 4, 2, 1] sharedSize [2, 2, 2, 2] iterate %i, %n, %i : !amdgpu.tdm_base<f16> -> !amdgpu.tdm_descriptor
  return
}
