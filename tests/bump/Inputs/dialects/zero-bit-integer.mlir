// RUN: mlir-opt %s
func.func @f(%a: i0) -> i0 {
  %b = arith.maxsi %a, %a : i0
  return %b : i0
}
