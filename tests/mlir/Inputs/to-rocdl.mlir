// What the generated samples lack: ranges, and values that an enum has or has not.

llvm.func @range() -> i32 {
  %x = amdgcn.workitem.id.x range <i32, 0, 64> : i32
  llvm.return %x : i32
}

llvm.func @range_without_an_op() -> i32 {
  %x = amdgcn.cluster.workgroup.flat.id range <i32, 0, 8> : i32
  llvm.return %x : i32
}

llvm.func @enum(%a: vector<4xf16>, %c: vector<4xf32>) -> vector<4xf32> {
  %d = amdgcn.mfma.f32.16x16x16f16 %a, %a, %c {cbsz = 1 : i32, abid = 1 : i32, blgp = 6 : i32}
      : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
  llvm.return %d : vector<4xf32>
}

llvm.func @bit_set(%a: f64, %c: vector<4xf64>) -> vector<4xf64> {
  %d = amdgcn.mfma.f64.16x16x4f64 %a, %a, %c {blgp = 5 : i32} : (f64, f64, vector<4xf64>) -> vector<4xf64>
  llvm.return %d : vector<4xf64>
}

llvm.func @truths(%a: vector<2xi32>, %c: vector<8xi32>) -> vector<8xi32> {
  %d = amdgcn.wmma.i32.16x16x16.iu8 %a, %a, %c {signB = true, clamp = true}
      : (vector<2xi32>, vector<2xi32>, vector<8xi32>) -> vector<8xi32>
  llvm.return %d : vector<8xi32>
}

llvm.func @formats(%a: vector<16xi32>, %b: vector<8xi32>, %c: vector<8xf32>, %s: i32) -> vector<8xf32> {
  %d = amdgcn.wmma.scale.f32.16x16x128.f8f6f4 %a, %b, %c, %s, %s
      {fmtA = 1 : i32, fmtB = 4 : i32, modC = 3 : i16, scaleAType = 1 : i32, fmtScaleB = 2 : i32, reuseB = true}
      : (vector<16xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  llvm.return %d : vector<8xf32>
}
