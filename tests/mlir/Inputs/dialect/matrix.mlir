// The pass takes its chip from the module, and says what a chip cannot run.
// RUN: amdgcn-opt %s --convert-amdgpu-to-amdgcn --split-input-file --verify-diagnostics | FileCheck %s

gpu.module @fine [#rocdl.target<chip = "gfx942">, #rocdl.target<chip = "gfx90a">] {
  // CHECK: amdgcn.mfma.f32.16x16x16f16 %arg0, %arg0, %arg1 {blgp = 2 : i32} :
  func.func @f(%a: vector<4xf16>, %c: vector<4xf32>) -> vector<4xf32> {
    %d = amdgpu.mfma 16x16x16 %a * %a + %c blgp = bcast_second_32 : vector<4xf16>, vector<4xf16>, vector<4xf32>
    return %d : vector<4xf32>
  }
}

// -----

gpu.module @dropped_instruction [#rocdl.target<chip = "gfx950">] {
  func.func @f(%a: vector<4xi8>, %c: vector<4xi32>) {
    // expected-error @+2 {{has no instruction on gfx950 for this shape and these types; there is one on gfx908, gfx90a}}
    // expected-error @+1 {{failed to legalize}}
    %d = amdgpu.mfma 16x16x16 %a * %a + %c blgp = none : vector<4xi8>, vector<4xi8>, vector<4xi32>
    return
  }
}

// -----

gpu.module @other_kind_of_fp8 [#rocdl.target<chip = "gfx942">] {
  func.func @f(%a: vector<8xf8E4M3FN>, %c: vector<4xf32>) {
    // expected-error @+2 {{there is one on gfx950}}
    // expected-error @+1 {{failed to legalize}}
    %d = amdgpu.mfma 16x16x32 %a * %a + %c blgp = none : vector<8xf8E4M3FN>, vector<8xf8E4M3FN>, vector<4xf32>
    return
  }
}

// -----

gpu.module @wave_size [#rocdl.target<chip = "gfx1200", features = "+wavefrontsize32">] {
  func.func @f(%a: vector<4xf16>, %c: vector<4xf32>) {
    // expected-error @+2 {{no instruction on gfx1200 in wave32 for this shape and these types; there is one on gfx1200 in wave64}}
    // expected-error @+1 {{failed to legalize}}
    %d = amdgpu.wmma 16x16x16 %a * %a + %c : vector<4xf16>, vector<4xf16>, vector<4xf32>
    return
  }
}

// -----

gpu.module @modifier [#rocdl.target<chip = "gfx1200">] {
  func.func @f(%a: vector<8xf16>) {
    // expected-error @+2 {{sets subwordOffset, which v_wmma_f16_16x16x16_f16 does not have}}
    // expected-error @+1 {{failed to legalize}}
    %d = amdgpu.wmma 16x16x16 %a * %a + %a {subwordOffset = 1 : i32} : vector<8xf16>, vector<8xf16>, vector<8xf16>
    return
  }
}

// -----

func.func @no_chip(%a: vector<8xf16>, %c: vector<8xf32>) {
  // expected-error @+2 {{needs a chip}}
  // expected-error @+1 {{failed to legalize}}
  %d = amdgpu.wmma 16x16x16 %a * %a + %c : vector<8xf16>, vector<8xf16>, vector<8xf32>
  return
}
