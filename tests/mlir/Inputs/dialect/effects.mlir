// MLIR's passes move, merge and drop only what LLVM lets them.
// RUN: amdgcn-opt %s --loop-invariant-code-motion --control-flow-sink --cse --canonicalize | FileCheck %s

func.func private @use(f32, i32, vector<4xf32>)

// CHECK-LABEL: @hoisting
// CHECK-NEXT:  amdgcn.cos
// CHECK-NEXT:  scf.for
// CHECK-NEXT:  amdgcn.ballot
// CHECK-NEXT:  amdgcn.mfma
func.func @hoisting(%from: index, %to: index, %step: index, %condition: i1, %a: f32, %c: vector<4xf32>) {
  scf.for %i = %from to %to step %step {
    %cos = amdgcn.cos %a : (f32) -> f32
    %mask = amdgcn.ballot %condition : (i1) -> i32
    %d = amdgcn.mfma.f32.4x4x1f32 %a, %a, %c : (f32, f32, vector<4xf32>) -> vector<4xf32>
    func.call @use(%cos, %mask, %d) : (f32, i32, vector<4xf32>) -> ()
  }
  return
}

// Fewer lanes are active in the branch, so the first is not sunk, and the second is not merged.
// CHECK-LABEL: @branches
// CHECK-NEXT:  amdgcn.ballot
// CHECK-NEXT:  scf.if
// CHECK-NEXT:  amdgcn.ballot
func.func @branches(%taken: i1, %condition: i1, %a: f32, %c: vector<4xf32>) {
  %outer = amdgcn.ballot %condition : (i1) -> i32
  scf.if %taken {
    %inner = amdgcn.ballot %condition : (i1) -> i32
    func.call @use(%a, %inner, %c) : (f32, i32, vector<4xf32>) -> ()
    func.call @use(%a, %outer, %c) : (f32, i32, vector<4xf32>) -> ()
  }
  return
}

// CHECK-LABEL: @unused
// CHECK-NEXT:  amdgcn.raw.ptr.buffer.store
// CHECK-NEXT:  amdgcn.s.barrier
// CHECK-NEXT:  amdgcn.if
// CHECK-NEXT:  amdgcn.tensor.load.to.lds.d2
// CHECK-NEXT:  return
func.func @unused(%buffer: !llvm.ptr<8>, %n: i32, %condition: i1, %first: vector<4xi32>, %second: vector<8xi32>) {
  %id = amdgcn.workitem.id.x : i32
  %mask = amdgcn.ballot %condition : (i1) -> i32
  %value = amdgcn.raw.ptr.buffer.load %buffer, %n, %n : (!llvm.ptr<8>, i32, i32) -> i32
  amdgcn.raw.ptr.buffer.store %n, %buffer, %n, %n : (i32, !llvm.ptr<8>, i32, i32) -> ()
  amdgcn.s.barrier : () -> ()
  %result = amdgcn.if %condition : (i1) -> !llvm.struct<(i1, i64)>
  amdgcn.tensor.load.to.lds.d2 %first, %second : (vector<4xi32>, vector<8xi32>) -> ()
  return
}

// CHECK-LABEL: @loads
// CHECK-NEXT:  amdgcn.raw.ptr.buffer.load
// CHECK-NEXT:  amdgcn.raw.ptr.buffer.store
// CHECK-NEXT:  amdgcn.raw.ptr.buffer.load
// CHECK-NEXT:  return
func.func @loads(%buffer: !llvm.ptr<8>, %n: i32) -> (i32, i32, i32) {
  %first = amdgcn.raw.ptr.buffer.load %buffer, %n, %n : (!llvm.ptr<8>, i32, i32) -> i32
  %same = amdgcn.raw.ptr.buffer.load %buffer, %n, %n : (!llvm.ptr<8>, i32, i32) -> i32
  amdgcn.raw.ptr.buffer.store %n, %buffer, %n, %n : (i32, !llvm.ptr<8>, i32, i32) -> ()
  %later = amdgcn.raw.ptr.buffer.load %buffer, %n, %n : (!llvm.ptr<8>, i32, i32) -> i32
  return %first, %same, %later : i32, i32, i32
}
