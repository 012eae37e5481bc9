// The verifier takes only the forms that exist, and in a gpu.module only its chips'.
// RUN: amdgcn-opt %s --split-input-file --verify-diagnostics
// RUN: not amdgcn-opt %s --split-input-file 2>&1 | FileCheck %s

// CHECK:      has no such form; it must be one of:
// CHECK-NEXT: (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32> in wave32 on gfx1100,
// CHECK-NEXT: (vector<16xf16>, vector<16xf16>, vector<4xf32>) -> vector<4xf32> in wave64 on gfx1100,
// CHECK-NEXT: (vector<8xf16>, vector<8xf16>, vector<8xf32>) -> vector<8xf32> in wave32 on gfx1200,
// CHECK-NEXT: (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32> in wave64 on gfx1200,
func.func @each_type_is_in_some_form(%a: vector<8xf16>, %c: vector<4xf32>) {
  // expected-error @+1 {{has no such form}}
  %d = amdgcn.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<8xf16>, vector<8xf16>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @llvm_would_verify_this(%a: vector<3xi32>, %c: vector<8xi32>) {
  // expected-error @+1 {{has no such form}}
  %d = amdgcn.wmma.i32.16x16x16.iu8 %a, %a, %c : (vector<3xi32>, vector<3xi32>, vector<8xi32>) -> vector<8xi32>
  return
}

// -----

func.func @too_few_operands(%a: vector<8xf16>) {
  // expected-error @+1 {{expected 3 or more operands}}
  %d = amdgcn.wmma.f32.16x16x16.f16 %a : (vector<8xf16>) -> vector<8xf32>
  return
}

// -----

func.func @format_and_length(%fp4: vector<4xi32>, %fp8: vector<8xi32>, %c: vector<4xf32>, %s: i32) {
  %d = amdgcn.mfma.scale.f32.16x16x128.f8f6f4 %fp4, %fp8, %c, %s, %s {cbsz = 4 : i32}
      : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  // expected-error @+1 {{has no such form}}
  %e = amdgcn.mfma.scale.f32.16x16x128.f8f6f4 %fp4, %fp8, %c, %s, %s
      : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  return
}

// -----

func.func @opsel_is_for_rdna3(%a: vector<8xf16>) {
  // expected-error @+1 {{with opsel = 0 in wave32 on gfx1200}}
  %d = amdgcn.wmma.f16.16x16x16.f16 %a, %a, %a {opsel = true} : (vector<8xf16>, vector<8xf16>, vector<8xf16>) -> vector<8xf16>
  return
}

// -----

// CHECK:      has no such form on gfx1201; it must be one of:
// CHECK-NEXT: (vector<8xf16>,
// CHECK-NEXT: (vector<4xf16>,
// CHECK-NOT:  gfx1100,
// CHECK:      does not exist on gfx942
gpu.module @second_target [#rocdl.target<chip = "gfx1100">, #rocdl.target<chip = "gfx1201">] {
  func.func @f(%a: vector<16xf16>, %c: vector<8xf32>) {
    // expected-error @+1 {{has no such form on gfx1201}}
    %d = amdgcn.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
    return
  }
}

// -----

gpu.module @other_architecture [#rocdl.target<chip = "gfx942:xnack-">] {
  func.func @f(%a: vector<8xf16>, %c: vector<8xf32>) {
    // expected-error @+1 {{does not exist on gfx942}}
    %d = amdgcn.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<8xf16>, vector<8xf16>, vector<8xf32>) -> vector<8xf32>
    return
  }
}

// -----

gpu.module @wave_size [#rocdl.target<chip = "gfx1200", features = "+wavefrontsize64">] {
  func.func @f(%a: vector<8xf16>, %c: vector<8xf32>) {
    // expected-error @+1 {{has no such form on gfx1200 in wave64}}
    %d = amdgcn.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<8xf16>, vector<8xf16>, vector<8xf32>) -> vector<8xf32>
    return
  }
}

// -----

gpu.module @tensor [#rocdl.target<chip = "gfx950">] {
  func.func @f(%first: vector<4xi32>, %second: vector<8xi32>) {
    // expected-error @+1 {{does not exist on gfx950}}
    amdgcn.tensor.load.to.lds.d2 %first, %second : (vector<4xi32>, vector<8xi32>) -> ()
    return
  }
}

// -----

// Nothing is known of a chip from the future, so any real form passes.
gpu.module @fine [#rocdl.target<chip = "gfx1200">, #rocdl.target<chip = "gfx9999">] {
  func.func @f(%a: vector<8xf16>, %c: vector<8xf32>) {
    %d = amdgcn.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<8xf16>, vector<8xf16>, vector<8xf32>) -> vector<8xf32>
    return
  }
}
