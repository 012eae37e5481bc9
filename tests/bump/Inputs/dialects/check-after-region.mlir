// RUN: mlir-opt %s | FileCheck %s
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  // CHECK: } {apply_cse}
  transform.apply_patterns to %root {
    transform.apply_patterns.canonicalization
  } {apply_cse} : !transform.any_op
}
