// CHECK: v_swmmac_i32_16x16x32_iu8 {{.*}} neg_lo:[1,0,0] clamp
llvm.func @sparse(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<8xi32>, %index: i16) -> vector<8xi32> {
  %d = rocdl.swmmac.i32.16x16x32.iu8 %a, %b, %c, %index {signA = true, clamp = true}
      : (vector<2xi32>, vector<4xi32>, vector<8xi32>, i16) -> vector<8xi32>
  llvm.return %d : vector<8xi32>
}

// LLVM: call range(i32 32, 33) i32 @llvm.amdgcn.groupstaticsize()
// LLVM: call { float, i1 } @llvm.amdgcn.div.scale.f32(float %0, float %0, i1 true)
// CHECK-DAG: v_div_scale_f32
// CHECK-DAG: s_ttracedata_imm 0x7
llvm.func @others(%a: f32) -> f32 {
  %size = rocdl.groupstaticsize range <i32, 32, 33> : i32
  %scaled = rocdl.div.scale %a, %a {selectNumerator = true} : (f32, f32) -> !llvm.struct<(f32, i1)>
  %value = llvm.extractvalue %scaled[0] : !llvm.struct<(f32, i1)>
  rocdl.s.ttracedata.imm {immediate = 7 : i16} : () -> ()
  llvm.return %value : f32
}

// LLVM: call i32 @llvm.amdgcn.ds.append.p3(ptr addrspace(3) %0, i1 false), !alias.scope
// CHECK: ds_append
#scope = #llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>>>
llvm.func @aliased(%p: !llvm.ptr<3>) -> i32 {
  %old = rocdl.ds.append %p {alias_scopes = [#scope]} : (!llvm.ptr<3>) -> i32
  llvm.return %old : i32
}
