// RUN: amdgcn-opt %s --amdgcn-verify-assumes --split-input-file --verify-diagnostics

func.func @twice(%token: !llvm.token) {
  // expected-error @+1 {{'convergencectrl' may appear only once}}
  amdgcn.s.barrier ["convergencectrl"(%token : !llvm.token), "convergencectrl"(%token : !llvm.token)] : () -> ()
  return
}

// -----

func.func @no_token(%n: i32) {
  // expected-error @+1 {{operand 0 of 'convergencectrl' must be a token}}
  amdgcn.s.barrier ["convergencectrl"(%n : i32)] : () -> ()
  return
}

// -----

func.func @count() {
  // expected-error @+1 {{'convergencectrl' takes 1 operand, not 0}}
  amdgcn.s.barrier ["convergencectrl"()] : () -> ()
  return
}

// -----

func.func @foreign_tag(%pointer: !llvm.ptr) {
  // expected-error @+1 {{takes no 'nonnull' bundle; it takes convergencectrl}}
  amdgcn.s.barrier ["nonnull"(%pointer : !llvm.ptr)] : () -> ()
  return
}

// -----

func.func @not_convergent(%a: f32, %token: !llvm.token) {
  // expected-error @+1 {{takes no operand bundles}}
  %cos = amdgcn.cos %a ["convergencectrl"(%token : !llvm.token)] : (f32) -> f32
  return
}

// -----

func.func @untagged(%token: !llvm.token) {
  // expected-error @+1 {{needs one tag for each operand bundle, but has 0 for 1}}
  "amdgcn.s.barrier"(%token) <{op_bundle_sizes = array<i32: 1>}> : (!llvm.token) -> ()
  return
}

// -----

func.func @in_no_bundle(%token: !llvm.token) {
  // expected-error @+1 {{op_bundle_sizes}}
  amdgcn.s.barrier %token : (!llvm.token) -> ()
  return
}

// -----

func.func @sizes_past_the_end() {
  // expected-error @+1 {{op_bundle_sizes}}
  "amdgcn.s.barrier"() <{op_bundle_sizes = array<i32: 5>, op_bundle_tags = ["convergencectrl"]}> : () -> ()
  return
}

// -----

func.func @tag_is_no_string(%token: !llvm.token) {
  // expected-error @+1 {{tags must be strings}}
  "amdgcn.s.barrier"(%token) <{op_bundle_sizes = array<i32: 1>, op_bundle_tags = [1]}> : (!llvm.token) -> ()
  return
}

// -----

func.func @assumes(%true: i1, %pointer: !llvm.ptr, %n: i64) {
  llvm.intr.assume %true ["align"(%pointer, %n : !llvm.ptr, i64), "nonnull"(%pointer : !llvm.ptr), "cold"()] : i1
  // expected-error @+1 {{'align' takes at least 2 operands, not 1}}
  llvm.intr.assume %true ["align"(%pointer : !llvm.ptr)] : i1
  // expected-error @+1 {{operand 1 of 'separate_storage' must be a pointer}}
  llvm.intr.assume %true ["separate_storage"(%pointer, %n : !llvm.ptr, i64)] : i1
  // expected-error @+1 {{operand 1 of 'dereferenceable_or_null' must be an integer constant}}
  llvm.intr.assume %true ["dereferenceable_or_null"(%pointer, %n : !llvm.ptr, i64)] : i1
  // expected-error @+1 {{takes no 'aligned' bundle}}
  llvm.intr.assume %true ["aligned"()] : i1
  return
}

// -----

func.func @a_struct_is_no_pointer(%true: i1, %pair: !llvm.struct<(i32, i32)>) {
  // expected-error @+1 {{operand 0 of 'nonnull' must be a pointer}}
  llvm.intr.assume %true ["nonnull"(%pair : !llvm.struct<(i32, i32)>)] : i1
  return
}
