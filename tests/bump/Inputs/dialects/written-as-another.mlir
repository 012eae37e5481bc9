// RUN: mlir-opt %s | FileCheck %s
func.func @f(%x: f32, %i: index, %z: vector<f32>) -> (vector<4xf32>, f32) {
  %two = arith.constant 2 : i32
  // CHECK: %[[V:.*]] = vector.splat %{{.*}} : vector<4xf32>
  %v = vector.splat %x : vector<4xf32>
  // CHECK: vector.extractelement %[[V]][%{{.*}} : index] : vector<4xf32>
  %a = vector.extractelement %v[%i : index] : vector<4xf32>
  %b = vector.extractelement %z[] : vector<f32>
  %w = vector.insertelement %a, %v[%two : i32] : vector<4xf32>
  return %w, %b : vector<4xf32>, f32
}
