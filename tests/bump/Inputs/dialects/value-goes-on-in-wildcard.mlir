// RUN: mlir-opt %s | FileCheck %s
func.func @f(%n: index, %xy: memref<?xindex>) {
  // CHECK: sparse_tensor.sort quick_sort %{{.*}}, %{{.*}} {ny = 1 : index, perm_map = #{{.*}}} : memref<?xindex>
  sparse_tensor.sort quick_sort %n, %xy {perm_map = affine_map<(i) -> (i)>, ny = 1 : index} : memref<?xindex>
  return
}
