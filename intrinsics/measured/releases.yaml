# Written by scripts/measure.py. See docs/measurements.md.
version: 1
releases:
  "22":
    llvm: "22.1.8"
    fingerprint: ab1ef124b1fdd73f
    names_subarch: false
    gains: [add.max.i32, add.max.u32, add.min.i32, add.min.u32, call.whole.wave, cluster.id.x,
      cluster.id.y, cluster.id.z, cluster.load.async.to.lds.b128, cluster.load.async.to.lds.b32,
      cluster.load.async.to.lds.b64, cluster.load.async.to.lds.b8, cluster.load.b128,
      cluster.load.b32, cluster.load.b64, cluster.workgroup.flat.id, cluster.workgroup.id.x,
      cluster.workgroup.id.y, cluster.workgroup.id.z, cluster.workgroup.max.flat.id,
      cluster.workgroup.max.id.x, cluster.workgroup.max.id.y, cluster.workgroup.max.id.z,
      cooperative.atomic.load.16x8B, cooperative.atomic.load.32x4B, cooperative.atomic.load.8x16B,
      cooperative.atomic.store.16x8B, cooperative.atomic.store.32x4B,
      cooperative.atomic.store.8x16B, cvt.pk.bf8.f16, cvt.pk.fp8.f16, cvt.pk.fp8.f32.e5m3,
      cvt.scale.pk16.bf16.bf6, cvt.scale.pk16.bf16.fp6, cvt.scale.pk16.f16.bf6,
      cvt.scale.pk16.f16.fp6, cvt.scale.pk16.f32.bf6, cvt.scale.pk16.f32.fp6,
      cvt.scale.pk8.bf16.bf8, cvt.scale.pk8.bf16.fp4, cvt.scale.pk8.bf16.fp8, cvt.scale.pk8.f16.bf8,
      cvt.scale.pk8.f16.fp4, cvt.scale.pk8.f16.fp8, cvt.scale.pk8.f32.bf8, cvt.scale.pk8.f32.fp4,
      cvt.scale.pk8.f32.fp8, cvt.scalef32.pk16.bf6.bf16, cvt.scalef32.pk16.bf6.f16,
      cvt.scalef32.pk16.bf6.f32, cvt.scalef32.pk16.fp6.bf16, cvt.scalef32.pk16.fp6.f16,
      cvt.scalef32.pk16.fp6.f32, cvt.scalef32.pk8.bf8.bf16, cvt.scalef32.pk8.bf8.f16,
      cvt.scalef32.pk8.bf8.f32, cvt.scalef32.pk8.fp4.bf16, cvt.scalef32.pk8.fp4.f16,
      cvt.scalef32.pk8.fp4.f32, cvt.scalef32.pk8.fp8.bf16, cvt.scalef32.pk8.fp8.f16,
      cvt.scalef32.pk8.fp8.f32, cvt.scalef32.sr.pk16.bf6.bf16, cvt.scalef32.sr.pk16.bf6.f16,
      cvt.scalef32.sr.pk16.bf6.f32, cvt.scalef32.sr.pk16.fp6.bf16, cvt.scalef32.sr.pk16.fp6.f16,
      cvt.scalef32.sr.pk16.fp6.f32, cvt.scalef32.sr.pk8.bf8.bf16, cvt.scalef32.sr.pk8.bf8.f16,
      cvt.scalef32.sr.pk8.bf8.f32, cvt.scalef32.sr.pk8.fp4.bf16, cvt.scalef32.sr.pk8.fp4.f16,
      cvt.scalef32.sr.pk8.fp4.f32, cvt.scalef32.sr.pk8.fp8.bf16, cvt.scalef32.sr.pk8.fp8.f16,
      cvt.scalef32.sr.pk8.fp8.f32, cvt.sr.bf8.f16, cvt.sr.fp8.f16, cvt.sr.fp8.f32.e5m3,
      cvt.sr.pk.bf16.f32, cvt.sr.pk.f16.f32, flat.load.monitor.b128, flat.load.monitor.b32,
      flat.load.monitor.b64, flat.prefetch, global.load.async.to.lds.b128,
      global.load.async.to.lds.b32, global.load.async.to.lds.b64, global.load.async.to.lds.b8,
      global.load.monitor.b128, global.load.monitor.b32, global.load.monitor.b64, global.prefetch,
      global.store.async.from.lds.b128, global.store.async.from.lds.b32,
      global.store.async.from.lds.b64, global.store.async.from.lds.b8, perm.pk16.b4.u4,
      perm.pk16.b6.u4, perm.pk16.b8.u4, permlane.bcast, permlane.down, permlane.idx.gen,
      permlane.up, permlane.xor, pk.add.max.i16, pk.add.max.u16, pk.add.min.i16, pk.add.min.u16,
      raw.buffer.atomic.sub.clamp.u32, raw.ptr.buffer.atomic.sub.clamp.u32, s.barrier.init,
      s.barrier.join, s.barrier.leave, s.cluster.barrier, s.wakeup.barrier, sat.pk4.i4.i8,
      sat.pk4.u4.u8, struct.buffer.atomic.sub.clamp.u32, struct.ptr.buffer.atomic.sub.clamp.u32,
      swmmac.bf16.16x16x64.bf16, swmmac.bf16f32.16x16x64.bf16, swmmac.f16.16x16x128.bf8.bf8,
      swmmac.f16.16x16x128.bf8.fp8, swmmac.f16.16x16x128.fp8.bf8, swmmac.f16.16x16x128.fp8.fp8,
      swmmac.f16.16x16x64.f16, swmmac.f32.16x16x128.bf8.bf8, swmmac.f32.16x16x128.bf8.fp8,
      swmmac.f32.16x16x128.fp8.bf8, swmmac.f32.16x16x128.fp8.fp8, swmmac.f32.16x16x64.bf16,
      swmmac.f32.16x16x64.f16, swmmac.i32.16x16x128.iu8, wave.reduce.fadd, wave.reduce.fmax,
      wave.reduce.fmin, wave.reduce.fsub, wave.shuffle, wmma.bf16.16x16x32.bf16,
      wmma.bf16f32.16x16x32.bf16, wmma.f16.16x16x128.bf8.bf8, wmma.f16.16x16x128.bf8.fp8,
      wmma.f16.16x16x128.fp8.bf8, wmma.f16.16x16x128.fp8.fp8, wmma.f16.16x16x32.f16,
      wmma.f16.16x16x64.bf8.bf8, wmma.f16.16x16x64.bf8.fp8, wmma.f16.16x16x64.fp8.bf8,
      wmma.f16.16x16x64.fp8.fp8, wmma.f32.16x16x128.bf8.bf8, wmma.f32.16x16x128.bf8.fp8,
      wmma.f32.16x16x128.f8f6f4, wmma.f32.16x16x128.fp8.bf8, wmma.f32.16x16x128.fp8.fp8,
      wmma.f32.16x16x32.bf16, wmma.f32.16x16x32.f16, wmma.f32.16x16x4.f32,
      wmma.f32.16x16x64.bf8.bf8, wmma.f32.16x16x64.bf8.fp8, wmma.f32.16x16x64.fp8.bf8,
      wmma.f32.16x16x64.fp8.fp8, wmma.f32.32x16x128.f4, wmma.i32.16x16x64.iu8,
      wmma.scale.f32.16x16x128.f8f6f4, wmma.scale.f32.32x16x128.f4,
      wmma.scale16.f32.16x16x128.f8f6f4, wmma.scale16.f32.32x16x128.f4]
    loses: [atomic.cond.sub.u32, global.atomic.csub]
  "23":
    llvm: "23.1.4"
    fingerprint: "3d91a143faef84b9"
    names_subarch: false
    gains: [asyncmark, av.load.b128, av.store.b128, global.load.async.lds, load.async.to.lds,
      raw.buffer.load.async.lds, raw.ptr.buffer.load.async.lds, s.alloc.vgpr, s.prefetch.inst,
      s.wait.event, struct.buffer.load.async.lds, struct.ptr.buffer.load.async.lds, wait.asyncmark,
      wmma.f64.16x16x4.f64]
    loses: [tensor.load.to.lds.d2, tensor.store.from.lds.d2]
  "24":
    llvm: "24.0.0"
    fingerprint: "9f4d592c3bfa8216"
    names_subarch: true
    gains: [cvt.scale.pk32.bf16.bf6, cvt.scale.pk32.bf16.fp6, cvt.scale.pk32.f16.bf6,
      cvt.scale.pk32.f16.fp6, cvt.scale.pk32.f32.bf6, cvt.scale.pk32.f32.fp6,
      cvt.scalef32.pk32.bf6.f32, cvt.scalef32.pk32.fp6.f32, exclusive.scan.and.b32,
      exclusive.scan.max.i16, exclusive.scan.max.i32, exclusive.scan.max.u16,
      exclusive.scan.max.u32, exclusive.scan.min.i16, exclusive.scan.min.i32,
      exclusive.scan.min.u16, exclusive.scan.min.u32, exclusive.scan.or.b32, exclusive.scan.sum.i32,
      exclusive.scan.sum.u32, exclusive.scan.xor.b32, ptr.s.buffer.load, wave.match.b32]
    loses: [addrspacecast.nonnull, fcmp, icmp]
