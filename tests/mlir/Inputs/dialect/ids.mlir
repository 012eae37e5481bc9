// RUN: amdgcn-opt %s --convert-gpu-to-amdgcn | FileCheck %s
// RUN: amdgcn-opt %s --convert-gpu-to-amdgcn=index-bitwidth=32 | not grep zext

gpu.module @kernels {
  // CHECK-LABEL: @known_sizes
  gpu.func @known_sizes() kernel
      attributes {known_block_size = array<i32: 128, 2, 1>, known_grid_size = array<i32: 7, 8, 9>} {
    // CHECK:      %[[X:.*]] = amdgcn.workitem.id.x range <i32, 0, 128>
    // CHECK-NEXT: llvm.zext %[[X]] : i32 to i64
    %x = gpu.thread_id x
    // CHECK: amdgcn.workitem.id.y range <i32, 0, 2>
    %y = gpu.thread_id y upper_bound 64
    // CHECK: amdgcn.workitem.id.x range <i32, 0, 32>
    %tighter = gpu.thread_id x upper_bound 32
    // CHECK: amdgcn.workgroup.id.z range <i32, 0, 9>
    %z = gpu.block_id z
    gpu.return
  }

  // CHECK-LABEL: @plain_function
  func.func @plain_function() attributes {gpu.known_block_size = array<i32: 64, 1, 1>} {
    // CHECK: amdgcn.workitem.id.z range <i32, 0, 1>
    %z = gpu.thread_id z
    // CHECK: amdgcn.workgroup.id.x :
    %x = gpu.block_id x
    return
  }

  // CHECK-LABEL: @large_bounds
  func.func @large_bounds() {
    // CHECK: amdgcn.workitem.id.x range <i32, 0, 1024>
    %thread = gpu.thread_id x upper_bound 4096
    // CHECK: amdgcn.workgroup.id.x :
    %block = gpu.block_id x upper_bound 0x200000000
    return
  }
}
