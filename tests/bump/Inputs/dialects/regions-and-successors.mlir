// RUN: mlir-opt %s | FileCheck %s
#loop = #llvm.loop_annotation<mustProgress = true>
llvm.func @loop(%p: !llvm.ptr) {
  llvm.br ^next {loop_annotation = #loop}
^next:
  // CHECK: llvm.load %{{.*}} {alignment = 4 : i64} : !llvm.ptr -> i32
  %v = llvm.load %p {alignment = 4 : i64, note} : !llvm.ptr -> i32
  %w = llvm.load %p {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return
}
func.func @calls() {
  call @calls() {no_inline} : () -> ()
  return
}
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  transform.apply_patterns to %root {
    transform.apply_patterns.canonicalization
  } {apply_cse} : !transform.any_op
  transform.loop.unroll %root {factor = 2} : !transform.any_op
}
