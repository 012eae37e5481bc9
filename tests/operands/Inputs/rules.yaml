# Calls that keep or break a rule beyond the signature. llc and Clang say which. Each `with` is put in
# place of the `$`.
ll:
  - chip: gfx1250
    code: |
      define i32 @f(ptr addrspace($) %p) {
        %r = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr addrspace($) %p, i32 0, metadata !0)
        ret i32 %r
      }
      !0 = !{!"agent"}
    with: [0, 1, 3, 5]
  - chip: gfx1250
    code: |
      define void @f(ptr %p) {
        call void @llvm.amdgcn.cooperative.atomic.store.32x4B(ptr %p, i32 1, i32 3, metadata $)
        ret void
      }
      !0 = !{!"workgroup"}
      !1 = !{!"device"}
      !2 = !{i32 1}
    with: ['!0', '!1', '!2', '!{!""}', '!{!"agent-one-as"}', '!{}', '!{!"agent", !"agent"}', '!"agent"']
  - chip: gfx1201
    code: |
      define amdgpu_ps void @f(ptr addrspace($) inreg %p) {
        call void @llvm.amdgcn.s.prefetch.data(ptr addrspace($) %p, i32 1)
        ret void
      }
    with: [0, 1, 3, 4, 5, 6]
  - chip: gfx1100
    code: |
      define amdgpu_ps <2 x float> @f(<8 x i32> inreg %rsrc, i32 %s) {
        %r = call <2 x float> @llvm.amdgcn.image.load.1d(i32 $, i32 %s, <8 x i32> %rsrc, i32 0, i32 0)
        ret <2 x float> %r
      }
    with: [1, 3, 5, 7, 15]
  - chip: gfx1100
    code: |
      define amdgpu_ps {<2 x float>, i32} @f(<8 x i32> inreg %rsrc, i32 %s) {
        %r = call {<2 x float>, i32} @llvm.amdgcn.image.load.1d(i32 3, i32 %s, <8 x i32> %rsrc, i32 $, i32 0)
        ret {<2 x float>, i32} %r
      }
    with: [1, 2, 4]
  - chip: gfx1100
    code: |
      define $ void @f(ptr inreg %callee, i32 inreg %s, i32 %v) {
        call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr inreg %callee, i32 inreg -1, i32 inreg %s, i32 %v, i32 0)
        unreachable
      }
    with: [amdgpu_cs, amdgpu_cs_chain, amdgpu_ps, amdgpu_gfx, fastcc, '']
  - chip: gfx1100
    code: |
      define amdgpu_cs void @f(ptr inreg %callee, i32 inreg %s, i32 %v) {
        call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr inreg %callee, i32 inreg -1, $
      }
    with: ["i32 %s, i32 %v, i32 0)\n unreachable", "i32 inreg %s, i32 inreg %v, i32 0)\n unreachable",
           "i32 inreg %s, i32 %v, i32 0)\n ret void", "i32 inreg %s, i32 %v, i32 2)\n unreachable",
           "i32 inreg %s, i32 %v, i32 0)\n ; the end\n\n unreachable"]
  - chip: gfx1100
    code: |
      define amdgpu_cs_chain void @f(i32 inreg %s, i32 %v, ptr addrspace(1) %out) {
        %sum = add i32 %v, 1
        %r = call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 %v, i32 $)
        store i32 %r, ptr addrspace(1) %out
        ret void
      }
    with: ['%v', '%s', '%sum', '7', 'inreg %v']
  - chip: gfx1100
    code: |
      define amdgpu_ps void @f(i32 inreg %s, i32 %v) {
        call void @llvm.amdgcn.init.exec.from.input(i32 $, i32 0)
        ret void
      }
    with: ['%s', '%v', '7']
  - chip: gfx1201
    code: |
      declare $ i32 @callee(i1, i32)
      define amdgpu_cs i32 @f(i32 %x) {
        %r = call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @callee, i32 %x)
        ret i32 %r
      }
    with: [amdgpu_gfx_whole_wave, amdgpu_gfx, '']
  # With no chip, the verifier alone judges.
  - code: |
      define <4 x float> @f(<6 x i32> %a, <8 x i32> %b, <4 x float> %c) {
        %r = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<6 x i32> %a, <8 x i32> %b, <4 x float> %c, i32 $, i32 0, i32 0, i32 0, i32 0, i32 0)
        ret <4 x float> %r
      }
    with: [0, 1, 2, 3, 4, 5]
  - code: |
      define <8 x float> @f(<16 x i32> %a, <8 x i32> %b, <8 x float> %c) {
        %r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 4, <16 x i32> %a, i32 $, <8 x i32> %b, i16 0, <8 x float> %c)
        ret <8 x float> %r
      }
    with: [0, 2, 4, 5]
  - chip: gfx1250
    code: |
      define <8 x float> @f(<8 x i32> %a, <8 x float> %c, i32 %s) {
        %r = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4(i32 4, <8 x i32> %a, i32 4, <8 x i32> %a, i16 0, <8 x float> %c, i32 0, i32 1, i32 %s, i32 0, i32 $, i32 %s, i1 0, i1 0)
        ret <8 x float> %r
      }
    with: [0, 1, 2, 3]
c:
  - chip: gfx1030
    code: 'int f(int v) { return __builtin_amdgcn_$; }'
    with: ['mov_dpp(v, 0x101, 15, 15, 0)', 'mov_dpp(v, 0x130, 15, 15, 0)', 'mov_dpp(v, v, 15, 15, 0)',
           'mov_dpp(v, 0x101, 15, 15)', 'mov_dpp(v, (0x100), 15, 15, 0)', 'mov_dpp(v, 1, 31, 15, 0)',
           'update_dpp(0, v, 0x150, 15, 15, 0)', 'update_dpp(0, v, 0x142, 15, 15, 0)',
           'update_dpp(v, 1, 15, 15, 0)', 'update_dpp(0, v, 1, 15, v, 0)', 'mov_dpp8(v, 1)',
           'mov_dpp8(v, v)', 'mov_dpp8(v)', 's_getreg(0x1801)', 's_getreg(0x11801)']
  - chip: gfx942
    code: 'void f(int v, volatile unsigned *p) { __builtin_amdgcn_$; }'
    with: ['fence(__ATOMIC_SEQ_CST, "agent")', 'fence(__ATOMIC_RELEASE, "", "local")',
           'fence(__ATOMIC_RELAXED, "agent")', 'fence(__ATOMIC_CONSUME, "agent")', 'fence(6, "agent")',
           'fence(__ATOMIC_SEQ_CST, "device")', 'fence(__ATOMIC_SEQ_CST)', 'fence(v, "agent")',
           'atomic_inc32(p, 1, __ATOMIC_RELAXED, "workgroup")', 'atomic_inc32(p, 1, 9, "workgroup")',
           'atomic_inc32(p, 1, __ATOMIC_RELAXED, "block")']
  - chip: gfx942
    code: &lds |
      void f(__attribute__((address_space(1))) void *from, __attribute__((address_space(3))) void *to) {
        __builtin_amdgcn_global_load_lds(from, to, $, 0, 0);
      }
    with: [0, 3, 4, 12, 16]
  - {chip: gfx950, code: *lds, with: [8, 12, 16]}
  - chip: gfx1100
    code: |
      typedef float f4 __attribute__((ext_vector_type(4)));
      void f(f4 *wide, float *narrow, __amdgpu_texture_t t, int x) { $; }
    with: ['*wide = __builtin_amdgcn_image_load_1d_v4f32_i32(15, x, t, 0, 0)',
           '*wide = __builtin_amdgcn_image_load_1d_v4f32_i32(31, x, t, 0, 0)',
           '*wide = __builtin_amdgcn_image_load_1d_v4f32_i32(x, x, t, 0, 0)',
           '*wide = __builtin_amdgcn_image_load_1d_v4f32_i32(15, x, t, 4, 0)',
           '*wide = __builtin_amdgcn_image_load_1d_v4f32_i32(15, x, t, 0)',
           '*narrow = __builtin_amdgcn_image_load_2d_f32_i32(1, x, x, t, 0, 0)',
           '*narrow = __builtin_amdgcn_image_load_2d_f32_i32(3, x, x, t, 0, 0)']
