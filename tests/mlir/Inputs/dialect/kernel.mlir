// The passes fit into upstream's pipeline from a GPU kernel to its ISA.
// RUN: amdgcn-opt %s --convert-amdgpu-to-amdgcn --convert-gpu-to-amdgcn \
// RUN:   --convert-gpu-to-rocdl=chipset=gfx1200 --reconcile-unrealized-casts -o %t.mlir
// RUN: amdgcn-opt %t.mlir --gpu-module-to-binary=format=isa | FileCheck %s --check-prefix=ISA
// RUN: sed 's/gpu.module .*/module {/' %t.mlir | sed '1d; /^}/d' | amdgcn-translate --mlir-to-llvmir | FileCheck %s

// CHECK: call range(i32 0, 32) i32 @llvm.amdgcn.workitem.id.x()
// ISA: v_wmma_f32_16x16x16_f16
gpu.module @kernels [#rocdl.target<chip = "gfx1200">] {
  gpu.func @k(%a: vector<8xf16>, %c: vector<8xf32>, %out: !llvm.ptr<1>) kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
    %x = gpu.thread_id x
    %i = arith.index_cast %x : index to i64
    %d = amdgpu.wmma 16x16x16 %a * %a + %c : vector<8xf16>, vector<8xf16>, vector<8xf32>
    %p = llvm.getelementptr %out[%i] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, vector<8xf32>
    llvm.store %d, %p : vector<8xf32>, !llvm.ptr<1>
    gpu.return
  }
}
