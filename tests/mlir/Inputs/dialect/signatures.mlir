// Types, ties and attributes are checked before translation can fail on them.
// RUN: amdgcn-opt %s --split-input-file --verify-diagnostics

func.func @range(%a: f32, %c: vector<4xf32>) {
  // expected-error @+1 {{'cbsz' failed to satisfy constraint: 32-bit signless integer attribute whose value is in 0..7}}
  %d = amdgcn.mfma.f32.4x4x1f32 %a, %a, %c {cbsz = 8 : i32} : (f32, f32, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @negative(%a: f32, %c: vector<4xf32>) {
  // expected-error @+1 {{'abid' failed to satisfy constraint}}
  %d = "amdgcn.mfma.f32.4x4x1f32"(%a, %a, %c) <{abid = -1 : i32}> : (f32, f32, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @no_integer(%a: f32, %c: vector<4xf32>) {
  // expected-error @+1 {{'cbsz' failed to satisfy constraint}}
  %d = amdgcn.mfma.f32.4x4x1f32 %a, %a, %c {cbsz = "1"} : (f32, f32, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @misspelt(%a: f32, %c: vector<4xf32>) {
  %d = amdgcn.mfma.f32.4x4x1f32 %a, %a, %c {my.note} : (f32, f32, vector<4xf32>) -> vector<4xf32>
  // expected-error @+1 {{has no attribute 'cbz'; did you mean 'cbsz'?}}
  %e = amdgcn.mfma.f32.4x4x1f32 %a, %a, %c {cbz = 1 : i32} : (f32, f32, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @no_default(%s: f32, %image: vector<8xi32>, %sampler: vector<4xi32>) {
  // expected-error @+1 {{requires attribute 'dmask'}}
  %texel = amdgcn.image.sample.2d %s, %s, %image, %sampler : (f32, f32, vector<8xi32>, vector<4xi32>) -> f32
  return
}

// -----

func.func @tied(%value: f32, %lane: i32) {
  // expected-error @+1 {{all of {src, res} have same type}}
  %read = amdgcn.readlane %value, %lane : (f32, i32) -> i32
  return
}

// -----

func.func @tied_member(%value: f32) {
  // expected-error @+1 {{all of {numerator, denominator, res[0]} have same type}}
  %scaled = amdgcn.div.scale %value, %value : (f32, f32) -> !llvm.struct<(f64, i1)>
  return
}

// -----

func.func @no_struct(%value: f32) {
  // expected-error @+1 {{result #0 must be struct of}}
  %scaled = amdgcn.div.scale %value, %value : (f32, f32) -> f32
  return
}

// -----

func.func @members(%condition: i1) {
  // expected-error @+1 {{result #0 must be struct of}}
  %result = amdgcn.if %condition : (i1) -> !llvm.struct<(i64, i1)>
  return
}

// -----

func.func @address_space(%pointer: !llvm.ptr<1>, %offset: i32) {
  // expected-error @+1 {{operand #0 must be LLVM pointer in address space 8}}
  %value = amdgcn.raw.ptr.buffer.load %pointer, %offset, %offset : (!llvm.ptr<1>, i32, i32) -> f32
  return
}

// -----

func.func @range_width() {
  // expected-error @+1 {{range must be of i32}}
  %id = amdgcn.workitem.id.x range <i64, 0, 64> : i32
  return
}

// -----

func.func @range_too_wide() {
  // expected-error @+1 {{range must lie within the intrinsic's own, [0, 1024)}}
  %id = amdgcn.workitem.id.x range <i32, 0, 2048> : i32
  return
}

// -----

func.func @the_status_is_no_channel(%s: i32, %image: vector<8xi32>) {
  // expected-error @+1 {{dmask selects 2 channels, but the result has 1}}
  %texel = amdgcn.image.load.2d %s, %s, %image {dmask = 3 : i32, texFailCtrl = 1 : i32}
      : (i32, i32, vector<8xi32>) -> !llvm.struct<(f32, i32)>
  return
}
