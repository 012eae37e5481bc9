// RUN: mlir-opt %s
func.func @f(%v: vector<4xf32>, %i: i32) -> f32 {
  %a = vector.extractelement %v[%i : i32] : vector<4xf32>
  return %a : f32
}
