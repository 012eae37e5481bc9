// What the generated tests leave at its default reaches LLVM IR, and comes back.
// RUN: amdgcn-opt %s --mlir-print-op-generic | amdgcn-opt --emit-bytecode | amdgcn-opt -o %t.mlir
// RUN: FileCheck %s --check-prefix=MLIR --input-file=%t.mlir
// RUN: amdgcn-translate --mlir-to-llvmir %t.mlir | opt -S -passes=verify -o %t.ll
// RUN: FileCheck %s --check-prefix=LLVM --input-file=%t.ll
// RUN: amdgcn-translate --import-llvm %t.ll | FileCheck %s --check-prefix=MLIR

// LLVM: @llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v2i32(i1 true, <2 x i32> %0, i1 false, <2 x i32> %1, <8 x i32> %2, i1 true)
// MLIR: amdgcn.wmma.i32.16x16x16.iu8 %arg0, %arg1, %arg2 {clamp = true, signA = true} :
llvm.func @immediates(%a: vector<2xi32>, %b: vector<2xi32>, %c: vector<8xi32>) {
  %d = amdgcn.wmma.i32.16x16x16.iu8 %a, %b, %c {signA = true, signB = false, clamp = true}
      : (vector<2xi32>, vector<2xi32>, vector<8xi32>) -> vector<8xi32>
  llvm.return
}

// LLVM: @llvm.amdgcn.update.dpp.f32(float %0, float %1, i32 273, i32 15, i32 3, i1 false)
// MLIR: amdgcn.update.dpp %arg0, %arg1 {bankMask = 3 : i32, dppCtrl = 273 : i32} :
// LLVM: @llvm.amdgcn.init.exec(i64 -1)
// MLIR: amdgcn.init.exec {mask = -1 : i64} :
llvm.func @defaults(%old: f32, %src: f32) {
  %moved = amdgcn.update.dpp %old, %src {dppCtrl = 0x111 : i32, bankMask = 3 : i32} : (f32, f32) -> f32
  amdgcn.init.exec {mask = -1} : () -> ()
  llvm.return
}

// LLVM: call range(i32 0, 64) i32 @llvm.amdgcn.workitem.id.x()
// MLIR: amdgcn.workitem.id.x range <i32, 0, 64> :
// LLVM: call i32 @llvm.amdgcn.workitem.id.y()
// MLIR: amdgcn.workitem.id.y :
llvm.func @ranges() {
  %x = amdgcn.workitem.id.x range <i32, 0, 64> : i32
  %y = amdgcn.workitem.id.y : () -> i32
  llvm.return
}

// LLVM: %[[IF:.*]] = call { i1, i64 } @llvm.amdgcn.if.i64(i1 %0)
// LLVM: extractvalue { i1, i64 } %[[IF]], 1
// MLIR: amdgcn.if %arg0 : (i1) -> !llvm.struct<(i1, i64)>
llvm.func @structs(%condition: i1) {
  %result = amdgcn.if %condition : (i1) -> !llvm.struct<(i1, i64)>
  %mask = llvm.extractvalue %result[1] : !llvm.struct<(i1, i64)>
  amdgcn.end.cf %mask : (i64) -> ()
  llvm.return
}

// LLVM: call i32 @llvm.amdgcn.ballot.i32(i1 %0) [ "convergencectrl"(token %[[TOKEN:.*]]) ]
// MLIR: amdgcn.ballot %arg0 ["convergencectrl"(%[[TOKEN:.*]] : !llvm.token)] : (i1) -> i32
// LLVM: call void @llvm.amdgcn.s.barrier() [ "convergencectrl"(token %[[TOKEN]]) ]
// MLIR: amdgcn.s.barrier ["convergencectrl"(%[[TOKEN]] : !llvm.token)] : () -> ()
// LLVM: @llvm.amdgcn.mfma.f32.4x4x1f32({{.*}}, i32 1, i32 0, i32 0) [ "convergencectrl"(token %[[TOKEN]]) ]
// MLIR: amdgcn.mfma.f32.4x4x1f32 {{.*}} ["convergencectrl"(%[[TOKEN]] : !llvm.token)] {cbsz = 1 : i32} :
// LLVM: @llvm.amdgcn.cooperative.atomic.load.32x4B.p1(ptr addrspace(1) %3, i32 2, metadata ![[SCOPE:.*]]) [ "convergencectrl"(token %[[TOKEN]]) ]
// MLIR: amdgcn.cooperative.atomic.load.32x4B %arg3 [{{.*}}] {ordering = 2 : i32, scope = "workgroup"} :
llvm.func @bundles(%condition: i1, %a: f32, %c: vector<4xf32>, %pointer: !llvm.ptr<1>) attributes {convergent} {
  %token = llvm.call_intrinsic "llvm.experimental.convergence.entry"() : () -> !llvm.token
  %mask = amdgcn.ballot %condition ["convergencectrl"(%token : !llvm.token)] : (i1) -> i32
  amdgcn.s.barrier ["convergencectrl"(%token : !llvm.token)] : () -> ()
  %d = amdgcn.mfma.f32.4x4x1f32 %a, %a, %c ["convergencectrl"(%token : !llvm.token)] {cbsz = 1 : i32}
      : (f32, f32, vector<4xf32>) -> vector<4xf32>
  %value = amdgcn.cooperative.atomic.load.32x4B %pointer ["convergencectrl"(%token : !llvm.token)]
      {ordering = 2 : i32, scope = "workgroup"} : (!llvm.ptr<1>) -> i32
  llvm.return
}

// LLVM: @llvm.amdgcn.cs.chain.p0.i32.i32.f32(ptr %0, i32 %1, i32 inreg %1, float %2, i32 1, i32 %1, i32 %1, ptr %0) [ "convergencectrl"
// MLIR: amdgcn.cs.chain %arg0, %arg1, %arg1, %arg2, %arg1, %arg1, %arg0 ["convergencectrl"({{.*}})] {flags = 1 : i32} :
llvm.func amdgpu_cscc @variadic(%callee: !llvm.ptr, %scalar: i32, %vector: f32) attributes {convergent} {
  %token = llvm.call_intrinsic "llvm.experimental.convergence.entry"() : () -> !llvm.token
  amdgcn.cs.chain %callee, %scalar, %scalar, %vector, %scalar, %scalar, %callee
      ["convergencectrl"(%token : !llvm.token)] {flags = 1 : i32}
      : (!llvm.ptr, i32, i32, f32, i32, i32, !llvm.ptr) -> ()
  llvm.unreachable
}

// LLVM: ![[SCOPE]] = !{!"workgroup"}
