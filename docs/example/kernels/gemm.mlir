// RUN: mlir-opt %s | FileCheck %s

// CHECK-LABEL: func @tile
// CHECK: amdgpu.mfma %{{.*}} * %{{.*}} + %{{.*}} {
// CHECK-SAME: blocks = 1 : i32, k = 16 : i32, m = 16 : i32, n = 16 : i32
func.func @tile(%a: vector<4xf16>, %b: vector<4xf16>, %c: vector<4xf32>) -> vector<4xf32> {
  %d = amdgpu.mfma %a * %b + %c {blocks = 1 : i32, k = 16 : i32, m = 16 : i32, n = 16 : i32} blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  rocdl.s.barrier.signal -1
  return %d : vector<4xf32>
}
