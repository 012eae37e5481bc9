# Written by scripts/measure.py. See docs/measurements.md.
version: 1
availability:
  chips: [gfx600, gfx601, gfx602, gfx700, gfx701, gfx702, gfx703, gfx704, gfx705, gfx801, gfx802,
    gfx803, gfx805, gfx810, gfx900, gfx902, gfx904, gfx906, gfx909, gfx90c, gfx9-generic, gfx908,
    gfx90a, gfx942, gfx950, gfx9-4-generic, gfx1010, gfx1011, gfx1012, gfx1013, gfx10-1-generic,
    gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036, gfx10-3-generic, gfx1100,
    gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153, gfx1154, gfx11-generic, gfx1170,
    gfx1171, gfx1172, gfx11-7-generic, gfx1200, gfx1201, gfx12-generic, gfx1250, gfx1251,
    gfx12-5-generic, gfx1310, gfx13-generic]
  like: {gfx1154: gfx11-generic, gfx1170: gfx12-generic, gfx1171: gfx12-generic, gfx1172:
    gfx12-generic, gfx11-7-generic: gfx12-generic, gfx12-5-generic: gfx1251, gfx1310: gfx12-generic,
    gfx13-generic: gfx12-generic}
  groups:
    - intrinsics: ["ashr.pk.i8.i32=bae5d7", "ashr.pk.u8.i32=bae5d7", "bitop3/i16=2fa4d8",
        "bitop3/i32=2fa4d8", "permlane16.swap=eea2ff", "prng.b32=96bd5b"]
      available: [gfx950, gfx1250..gfx13-generic]
      unavailable: [gfx600..gfx942, gfx9-4-generic..gfx12-generic]
    - intrinsics: ["asyncmark=f2ee5c", "wait.asyncmark=2f7058"]
      available: [gfx900..gfx10-3-generic, gfx1250..gfx12-5-generic]
      unavailable: [gfx600..gfx810, gfx1100..gfx12-generic, gfx1310..gfx13-generic]
    - intrinsics: ["av.load.b128/p0=f798d4", "av.load.b128/p1=f798d4", "av.store.b128/p0=141acf",
        "av.store.b128/p1=141acf"]
      available: [gfx900..gfx13-generic]
      unavailable: [gfx600..gfx810]
    - intrinsics: ["cluster.workgroup.flat.id=6be759", "cvt.f16.bf8=a2cbb4", "cvt.f16.fp8=a2cbb4",
        "cvt.pk.f16.bf8=ac09d1", "cvt.pk.f16.fp8=ac09d1", "cvt.sr.pk.bf16.f32=2c597b",
        "cvt.sr.pk.f16.f32=2683f5", "perm.pk16.b4.u4=586f35", "perm.pk16.b6.u4=154ed1",
        "perm.pk16.b8.u4=a1607f", "s.monitor.sleep=2f7058", "s.wait.asynccnt=2f7058",
        "s.wait.tensorcnt=2f7058", "s.wakeup.barrier=35b3b5", "sat.pk4.i4.i8=d64225",
        "sat.pk4.u4.u8=d64225", "tanh/bf16=c44a61", "tanh/f16=c44a61", "tanh/f32=c44a61"]
      available: [gfx1250..gfx13-generic]
      unavailable: [gfx600..gfx12-generic]
    - intrinsics: ["cooperative.atomic.load.16x8B/p0=5dde4c",
        "cooperative.atomic.load.16x8B/p1=5dde4c", "cooperative.atomic.load.32x4B/p0=7ed38e",
        "cooperative.atomic.load.8x16B/p0=f6fe72", "cooperative.atomic.load.8x16B/p1=f6fe72",
        "cooperative.atomic.store.16x8B/p0=f80d88", "cooperative.atomic.store.16x8B/p1=f80d88",
        "cooperative.atomic.store.32x4B/p0=b6d666", "cooperative.atomic.store.8x16B/p0=f65707",
        "cooperative.atomic.store.8x16B/p1=f65707"]
      available: [gfx1200..gfx13-generic]
      unavailable: [gfx600..gfx602]
      # Unknown: llc crashed
    - intrinsics: ["cooperative.atomic.load.32x4B/p1=7ed38e",
        "cooperative.atomic.store.32x4B/p1=b6d666"]
      available: [gfx1200..gfx13-generic]
      # Unknown: llc crashed
    - intrinsics: ["cubeid=995975", "cubema=995975", "cubesc=995975", "cubetc=995975"]
      available: [gfx600..gfx1251, gfx1310..gfx13-generic]
      unavailable: [gfx12-5-generic]
      folds: true
    - intrinsics: ["cvt.pknorm.i16=a1c88b", "cvt.pknorm.u16=a1c88b", "lerp=8b247f"]
      available: [gfx600..gfx1251, gfx1310..gfx13-generic]
      unavailable: [gfx12-5-generic]
    - intrinsics: ["cvt.scale.pk8.bf16.bf8=265831", "cvt.scale.pk8.bf16.fp4=19477d",
        "cvt.scale.pk8.bf16.fp8=265831", "cvt.scale.pk8.f16.bf8=907522",
        "cvt.scale.pk8.f16.fp4=0a8232", "cvt.scale.pk8.f16.fp8=907522",
        "cvt.scale.pk8.f32.bf8=94113f", "cvt.scale.pk8.f32.fp4=a9fe29",
        "cvt.scale.pk8.f32.fp8=94113f", "cvt.scalef32.pk8.bf8.bf16=b4f39f",
        "cvt.scalef32.pk8.bf8.f16=8976cc", "cvt.scalef32.pk8.bf8.f32=02aa5f",
        "cvt.scalef32.pk8.fp4.bf16=c6a850", "cvt.scalef32.pk8.fp4.f16=30bb54",
        "cvt.scalef32.pk8.fp4.f32=d7d2f3", "cvt.scalef32.pk8.fp8.bf16=b4f39f",
        "cvt.scalef32.pk8.fp8.f16=8976cc", "cvt.scalef32.pk8.fp8.f32=02aa5f",
        "cvt.scalef32.sr.pk8.bf8.bf16=0e7322", "cvt.scalef32.sr.pk8.bf8.f16=a7f029",
        "cvt.scalef32.sr.pk8.bf8.f32=63b9cf", "cvt.scalef32.sr.pk8.fp4.bf16=118e55",
        "cvt.scalef32.sr.pk8.fp4.f16=23b941", "cvt.scalef32.sr.pk8.fp4.f32=5b02df",
        "cvt.scalef32.sr.pk8.fp8.bf16=0e7322", "cvt.scalef32.sr.pk8.fp8.f16=a7f029",
        "cvt.scalef32.sr.pk8.fp8.f32=63b9cf", "ds.load.tr16.b128/v8bf16=a4fffd",
        "ds.load.tr16.b128/v8f16=a4fffd", "ds.load.tr16.b128/v8i16=a4fffd",
        "ds.load.tr4.b64/v2i32=a4fffd", "ds.load.tr6.b96/v3i32=a4fffd",
        "ds.load.tr8.b64/v2i32=a4fffd", "permlane.bcast/i32=9b37b4", "permlane.down/i32=9b37b4",
        "permlane.idx.gen=7779f8", "permlane.up/i32=9b37b4", "permlane.xor/i32=9b37b4"]
      available: [gfx1250..gfx12-5-generic, gfx1310..gfx13-generic/32]
      unavailable: [gfx600..gfx12-generic, gfx1310..gfx13-generic/64]
    - intrinsics: ["cvt.scalef32.pk32.bf6.bf16=546f09", "cvt.scalef32.pk32.bf6.f16=81829f",
        "cvt.scalef32.pk32.fp6.bf16=546f09", "cvt.scalef32.pk32.fp6.f16=81829f",
        "cvt.scalef32.sr.pk32.bf6.bf16=533c6c", "cvt.scalef32.sr.pk32.bf6.f16=bdf832",
        "cvt.scalef32.sr.pk32.bf6.f32=526367", "cvt.scalef32.sr.pk32.fp6.bf16=533c6c",
        "cvt.scalef32.sr.pk32.fp6.f16=bdf832", "cvt.scalef32.sr.pk32.fp6.f32=526367"]
      available: [gfx950, gfx1310..gfx13-generic/32]
      unavailable: [gfx600..gfx942, gfx9-4-generic..gfx12-5-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["cvt.sr.bf8.f16=73092e", "cvt.sr.fp8.f16=73092e"]
      available: [gfx1250..gfx13-generic]
      unavailable: [gfx801..gfx12-generic]
      # Unknown: llc did not finish in time
    - intrinsics: ["dot4.f32.bf8.bf8=899ee8", "dot4.f32.bf8.fp8=899ee8", "dot4.f32.fp8.bf8=899ee8",
        "dot4.f32.fp8.fp8=899ee8"]
      available: [gfx1170..gfx12-generic]
      unavailable: [gfx600..gfx11-generic, gfx1250..gfx13-generic]
    - intrinsics: ["ds.add.gs.reg.rtn/i32=d7c197", "ds.add.gs.reg.rtn/i64=d7c197",
        "ds.sub.gs.reg.rtn/i32=d7c197", "ds.sub.gs.reg.rtn/i64=d7c197"]
      available: [gfx1100..gfx11-7-generic]
      unavailable: [gfx600..gfx10-3-generic, gfx1200..gfx13-generic]
    - intrinsics: ["ds.bpermute.fi.b32=7779f8", "permlane16.var=e60083", "permlanex16.var=e60083",
        "raw.buffer.atomic.cond.sub.u32/i32=89bbee",
        "raw.ptr.buffer.atomic.cond.sub.u32/i32=1e295c", "s.alloc.vgpr=a57a09",
        "s.barrier.init=2a96b8", "s.barrier.join=35b3b5", "s.barrier.leave=2f7058",
        "s.barrier.signal.isfirst=05d54b", "s.barrier.signal.var=2a96b8", "s.barrier.signal=3e0965",
        "s.barrier.wait=2f7058", "s.buffer.prefetch.data=466181", "s.cluster.barrier=f2ee5c",
        "s.get.barrier.state=96bd5b", "s.get.named.barrier.state=6412a0",
        "s.prefetch.data/p4=ceacab", "s.prefetch.inst/p4=ceacab", "s.sleep.var=0e34ab",
        "s.wait.dscnt=2f7058", "s.wait.kmcnt=2f7058", "s.wait.loadcnt=2f7058",
        "s.wait.storecnt=2f7058", "struct.buffer.atomic.cond.sub.u32/i32=94f835",
        "struct.ptr.buffer.atomic.cond.sub.u32/i32=a179d5", "wave.id=6be759"]
      available: [gfx1200..gfx13-generic]
      unavailable: [gfx600..gfx11-7-generic]
    - intrinsics: ["ds.bvh.stack.push4.pop1.rtn=aa530d", "ds.bvh.stack.rtn=aa530d"]
      available: [gfx1100..gfx12-generic]
      unavailable: [gfx600..gfx705, gfx1010..gfx10-3-generic]
      # Unknown: llc crashed
    - intrinsics: ["ds.bvh.stack.push8.pop1.rtn=259d61", "ds.bvh.stack.push8.pop2.rtn=ae5077"]
      available: [gfx1200..gfx12-generic]
      unavailable: [gfx600..gfx705, gfx1010..gfx11-7-generic]
      # Unknown: llc crashed
    - intrinsics: ["ds.gws.barrier=c60b3f", "ds.gws.init=c60b3f", "ds.gws.sema.br=c60b3f",
        "ds.gws.sema.p=0e34ab", "ds.gws.sema.v=0e34ab"]
      available: [gfx600..gfx11-7-generic]
      unavailable: [gfx1200..gfx13-generic]
    - intrinsics: ["ds.gws.sema.release.all=0e34ab"]
      available: [gfx700..gfx11-7-generic]
      unavailable: [gfx600..gfx602, gfx1200..gfx13-generic]
    - intrinsics: ["ds.ordered.add=dbf03b", "ds.ordered.swap=dbf03b"]
      available: [gfx600..gfx908, gfx1010..gfx11-7-generic]
      unavailable: [gfx90a..gfx9-4-generic, gfx1200..gfx13-generic]
    - intrinsics: ["fdot2.bf16.bf16=f89dac", "fdot2.f16.f16=a0b31a", "s.wait.event=2f7058"]
      available: [gfx1100..gfx12-generic]
      unavailable: [gfx600..gfx10-3-generic, gfx1250..gfx13-generic]
    - intrinsics: ["fdot2.f32.bf16=c135aa"]
      available: [gfx950, gfx1100..gfx12-generic]
      unavailable: [gfx801..gfx942, gfx9-4-generic..gfx10-3-generic, gfx1250..gfx13-generic]
      # Unknown: llc did not finish in time
    - intrinsics: ["fdot2=b96740"]
      available: [gfx906, gfx908..gfx9-4-generic, gfx1011..gfx1012, gfx1030..gfx12-generic]
      unavailable: [gfx801..gfx904, gfx909..gfx9-generic, gfx1010, gfx1013..gfx10-1-generic,
        gfx1250..gfx13-generic]
      # Unknown: llc crashed
    - intrinsics: ["flat.load.monitor.b128/v4i32=10cd7c", "flat.load.monitor.b32/i32=10cd7c",
        "flat.load.monitor.b64/v2i32=10cd7c", "global.load.monitor.b128/v4i32=366a9f",
        "global.load.monitor.b32/i32=366a9f", "global.load.monitor.b64/v2i32=366a9f",
        "wmma.bf16.16x16x32.bf16/v8bf16/v16bf16=ef9527",
        "wmma.bf16f32.16x16x32.bf16/v8bf16/v16bf16/v8f32=12fcd6",
        "wmma.f16.16x16x32.f16/v8f16/v16f16=ef9527", "wmma.f32.16x16x32.bf16/v8f32/v16bf16=ef9527",
        "wmma.f32.16x16x32.f16/v8f32/v16f16=ef9527", "wmma.f32.16x16x4.f32/v8f32/v2f32=ef9527"]
      available: [gfx1250..gfx12-5-generic]
      unavailable: [gfx600..gfx12-generic, gfx1310..gfx13-generic]
    - intrinsics: ["global.atomic.ordered.add.b64=9dfa8a", "s.wait.samplecnt=2f7058"]
      available: [gfx1200..gfx12-generic, gfx1310..gfx13-generic]
      unavailable: [gfx600..gfx11-7-generic, gfx1250..gfx12-5-generic]
    - intrinsics: ["global.load.async.lds=d02f62", "load.async.to.lds/p1=c5b00e",
        "load.async.to.lds/p7=c5b00e", "raw.buffer.load.async.lds=933ccd",
        "raw.ptr.buffer.load.async.lds=745091", "struct.buffer.load.async.lds=8f4ffc",
        "struct.ptr.buffer.load.async.lds=b83c1a"]
      available: [gfx900..gfx10-3-generic]
      unavailable: [gfx600..gfx810, gfx1100..gfx13-generic]
    - intrinsics: ["global.load.tr.b128/v4bf16=0343f2", "global.load.tr.b128/v4f16=0343f2",
        "global.load.tr.b128/v4i16=0343f2", "global.load.tr.b64/i32=0343f2"]
      available: [gfx1200..gfx12-generic/64]
      unavailable: [gfx600..gfx11-7-generic, gfx1200..gfx12-generic/32, gfx1250..gfx12-5-generic,
        gfx1310..gfx13-generic/32]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["global.load.tr.b128/v8bf16=0343f2", "global.load.tr.b128/v8f16=0343f2",
        "global.load.tr.b128/v8i16=0343f2", "global.load.tr.b64/v2i32=0343f2"]
      available: [gfx1200..gfx12-generic/32, gfx1250..gfx12-5-generic, gfx1310..gfx13-generic/32]
      unavailable: [gfx600..gfx11-7-generic, gfx1200..gfx12-generic/64, gfx1310..gfx13-generic/64]
    - intrinsics: ["image.atomic.add.flt.1d/f32/i32/v8i32=3a8d6e",
        "image.atomic.max.flt.1d/f32/i32/v8i32=3a8d6e",
        "image.atomic.min.flt.1d/f32/i32/v8i32=3a8d6e"]
      available: [gfx1200..gfx12-generic, gfx1310..gfx13-generic]
      unavailable: [gfx600..gfx11-7-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.atomic.add.flt.1darray/f32/i32/v8i32=c5d60f",
        "image.atomic.add.flt.2d/f32/i32/v8i32=c5d60f",
        "image.atomic.add.flt.2darray/f32/i32/v8i32=178eb4",
        "image.atomic.add.flt.2darraymsaa/f32/i32/v8i32=f77782",
        "image.atomic.add.flt.2dmsaa/f32/i32/v8i32=178eb4",
        "image.atomic.add.flt.3d/f32/i32/v8i32=178eb4",
        "image.atomic.add.flt.cube/f32/i32/v8i32=178eb4",
        "image.atomic.max.flt.1darray/f32/i32/v8i32=c5d60f",
        "image.atomic.max.flt.2d/f32/i32/v8i32=c5d60f",
        "image.atomic.max.flt.2darray/f32/i32/v8i32=178eb4",
        "image.atomic.max.flt.2darraymsaa/f32/i32/v8i32=f77782",
        "image.atomic.max.flt.2dmsaa/f32/i32/v8i32=178eb4",
        "image.atomic.max.flt.3d/f32/i32/v8i32=178eb4",
        "image.atomic.max.flt.cube/f32/i32/v8i32=178eb4",
        "image.atomic.min.flt.1darray/f32/i32/v8i32=c5d60f",
        "image.atomic.min.flt.2d/f32/i32/v8i32=c5d60f",
        "image.atomic.min.flt.2darray/f32/i32/v8i32=178eb4",
        "image.atomic.min.flt.2darraymsaa/f32/i32/v8i32=f77782",
        "image.atomic.min.flt.2dmsaa/f32/i32/v8i32=178eb4",
        "image.atomic.min.flt.3d/f32/i32/v8i32=178eb4",
        "image.atomic.min.flt.cube/f32/i32/v8i32=178eb4"]
      available: [gfx1200..gfx12-generic, gfx1310..gfx13-generic]
      unavailable: [gfx600..gfx11-7-generic]
      # Unknown: llc crashed
    - intrinsics: ["image.atomic.pk.add.bf16.1d/v2bf16/i32/v8i32=3a8d6e",
        "image.atomic.pk.add.bf16.1darray/v2bf16/i32/v8i32=c5d60f",
        "image.atomic.pk.add.bf16.2d/v2bf16/i32/v8i32=c5d60f",
        "image.atomic.pk.add.bf16.2darray/v2bf16/i32/v8i32=178eb4",
        "image.atomic.pk.add.bf16.2darraymsaa/v2bf16/i32/v8i32=f77782",
        "image.atomic.pk.add.bf16.2dmsaa/v2bf16/i32/v8i32=178eb4",
        "image.atomic.pk.add.bf16.3d/v2bf16/i32/v8i32=178eb4",
        "image.atomic.pk.add.bf16.cube/v2bf16/i32/v8i32=178eb4",
        "image.atomic.pk.add.f16.1d/v2f16/i32/v8i32=3a8d6e",
        "image.atomic.pk.add.f16.1darray/v2f16/i32/v8i32=c5d60f",
        "image.atomic.pk.add.f16.2d/v2f16/i32/v8i32=c5d60f",
        "image.atomic.pk.add.f16.2darray/v2f16/i32/v8i32=178eb4",
        "image.atomic.pk.add.f16.2darraymsaa/v2f16/i32/v8i32=f77782",
        "image.atomic.pk.add.f16.2dmsaa/v2f16/i32/v8i32=178eb4",
        "image.atomic.pk.add.f16.3d/v2f16/i32/v8i32=178eb4",
        "image.atomic.pk.add.f16.cube/v2f16/i32/v8i32=178eb4"]
      available: [gfx1200..gfx12-generic, gfx1310..gfx13-generic]
      unavailable: [gfx90a..gfx11-7-generic]
      # Unknown: llc did not finish in time
    - intrinsics: ["image.bvh.dual.intersect.ray=f7a006", "image.bvh8.intersect.ray=8d7907",
        "s.wait.expcnt=2f7058"]
      available: [gfx1200..gfx12-generic]
      unavailable: [gfx600..gfx11-7-generic, gfx1250..gfx13-generic]
    - intrinsics: ["image.bvh.intersect.ray/i32/v3f16=827258",
        "image.bvh.intersect.ray/i64/v3f16=827258"]
      available: [gfx1013, gfx1030..gfx12-generic]
      unavailable: [gfx900..gfx1012, gfx10-1-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.bvh.intersect.ray/i32/v3f32=827258",
        "image.bvh.intersect.ray/i64/v3f32=827258"]
      available: [gfx1013, gfx1030..gfx12-generic]
      unavailable: [gfx600..gfx1012, gfx10-1-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.store.1d/v3f32/i32/v8i32=503bf3", "image.store.1d/v4f16/i32/v8i32=503bf3",
        "image.store.1d/v4f32/i16/v8i32=503bf3", "image.store.1darray/v3f32/i32/v8i32=ca472c",
        "image.store.1darray/v4f16/i32/v8i32=ca472c", "image.store.1darray/v4f32/i16/v8i32=ca472c",
        "image.store.2d/v3f32/i32/v8i32=ca472c", "image.store.2d/v4f16/i32/v8i32=ca472c",
        "image.store.2d/v4f32/i16/v8i32=ca472c", "image.store.2darray/v3f32/i32/v8i32=71ecec",
        "image.store.2darray/v4f16/i32/v8i32=71ecec", "image.store.2darray/v4f32/i16/v8i32=71ecec",
        "image.store.2darraymsaa/v3f32/i32/v8i32=0b5740",
        "image.store.2darraymsaa/v4f16/i32/v8i32=0b5740",
        "image.store.2darraymsaa/v4f32/i16/v8i32=0b5740",
        "image.store.2dmsaa/v3f32/i32/v8i32=71ecec", "image.store.2dmsaa/v4f16/i32/v8i32=71ecec",
        "image.store.2dmsaa/v4f32/i16/v8i32=71ecec", "image.store.3d/v3f32/i32/v8i32=71ecec",
        "image.store.3d/v4f16/i32/v8i32=71ecec", "image.store.3d/v4f32/i16/v8i32=71ecec",
        "image.store.cube/v3f32/i32/v8i32=71ecec", "image.store.cube/v4f16/i32/v8i32=71ecec",
        "image.store.cube/v4f32/i16/v8i32=71ecec", "image.store.mip.1d/v3f32/i32/v8i32=ca472c",
        "image.store.mip.1d/v4f16/i32/v8i32=ca472c", "image.store.mip.1d/v4f32/i16/v8i32=ca472c",
        "image.store.mip.1darray/v3f32/i32/v8i32=71ecec",
        "image.store.mip.1darray/v4f16/i32/v8i32=71ecec",
        "image.store.mip.1darray/v4f32/i16/v8i32=71ecec",
        "image.store.mip.2d/v3f32/i32/v8i32=71ecec", "image.store.mip.2d/v4f16/i32/v8i32=71ecec",
        "image.store.mip.2d/v4f32/i16/v8i32=71ecec",
        "image.store.mip.2darray/v3f32/i32/v8i32=0b5740",
        "image.store.mip.2darray/v4f16/i32/v8i32=0b5740",
        "image.store.mip.2darray/v4f32/i16/v8i32=0b5740",
        "image.store.mip.3d/v3f32/i32/v8i32=0b5740", "image.store.mip.3d/v4f16/i32/v8i32=0b5740",
        "image.store.mip.3d/v4f32/i16/v8i32=0b5740", "image.store.mip.cube/v3f32/i32/v8i32=0b5740",
        "image.store.mip.cube/v4f16/i32/v8i32=0b5740",
        "image.store.mip.cube/v4f32/i16/v8i32=0b5740"]
      available: [gfx900..gfx90a, gfx1010..gfx12-generic, gfx1310..gfx13-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["mqsad.pk.u16.u8=713bfe", "msad.u8=8b247f", "sad.hi.u8=8b247f", "sad.u16=8b247f",
        "sad.u8=8b247f"]
      available: [gfx600..gfx1251, gfx1310..gfx13-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["mqsad.u32.u8=1381e6", "qsad.pk.u16.u8=713bfe"]
      available: [gfx700..gfx1251, gfx1310..gfx13-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["permlane.bcast/f16=9b37b4", "permlane.bcast/i16=9b37b4",
        "permlane.bcast/i64=9b37b4", "permlane.bcast/p0=9b37b4", "permlane.bcast/v4bf16=9b37b4",
        "permlane.bcast/v4f64=9b37b4", "permlane.bcast/v7f32=9b37b4", "permlane.bcast/v8i16=9b37b4",
        "permlane.bcast/v8i32=9b37b4", "permlane.down/f16=9b37b4", "permlane.down/i16=9b37b4",
        "permlane.down/i64=9b37b4", "permlane.down/p0=9b37b4", "permlane.down/v4bf16=9b37b4",
        "permlane.down/v4f64=9b37b4", "permlane.down/v7f32=9b37b4", "permlane.down/v8i16=9b37b4",
        "permlane.down/v8i32=9b37b4", "permlane.up/f16=9b37b4", "permlane.up/i16=9b37b4",
        "permlane.up/i64=9b37b4", "permlane.up/p0=9b37b4", "permlane.up/v4bf16=9b37b4",
        "permlane.up/v4f64=9b37b4", "permlane.up/v7f32=9b37b4", "permlane.up/v8i16=9b37b4",
        "permlane.up/v8i32=9b37b4", "permlane.xor/f16=9b37b4", "permlane.xor/i16=9b37b4",
        "permlane.xor/i64=9b37b4", "permlane.xor/p0=9b37b4", "permlane.xor/v4bf16=9b37b4",
        "permlane.xor/v4f64=9b37b4", "permlane.xor/v7f32=9b37b4", "permlane.xor/v8i16=9b37b4",
        "permlane.xor/v8i32=9b37b4"]
      available: [gfx1250..gfx12-5-generic, gfx1310..gfx13-generic/32]
      unavailable: [gfx600..gfx12-generic, gfx1310..gfx13-generic/64]
      # Unknown: the call compiles for no target, so it may be ill-formed
    - intrinsics: ["permlane64/f16=2f399b", "permlane64/i16=2f399b", "permlane64/i32=2f399b",
        "permlane64/i64=2f399b", "permlane64/p0=2f399b", "permlane64/v4bf16=2f399b",
        "permlane64/v4f64=2f399b", "permlane64/v7f32=2f399b", "permlane64/v8i16=2f399b",
        "permlane64/v8i32=2f399b"]
      available: [gfx1100..gfx12-5-generic]
      unavailable: [gfx600..gfx10-3-generic]
      folds: true
      folds_uniform: true
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["raw.buffer.atomic.fadd/v2bf16=02da36",
        "raw.ptr.buffer.atomic.fadd/v2bf16=88aa88", "struct.buffer.atomic.fadd/v2bf16=308145",
        "struct.ptr.buffer.atomic.fadd/v2bf16=1b1a40"]
      available: [gfx950, gfx1200..gfx13-generic]
      unavailable: [gfx600..gfx942, gfx9-4-generic..gfx11-7-generic]
    - intrinsics: ["raw.buffer.atomic.fadd/v2f16=02da36", "raw.ptr.buffer.atomic.fadd/v2f16=88aa88",
        "struct.buffer.atomic.fadd/v2f16=308145", "struct.ptr.buffer.atomic.fadd/v2f16=1b1a40"]
      available: [gfx908..gfx9-4-generic, gfx1200..gfx13-generic]
      unavailable: [gfx600..gfx9-generic, gfx1010..gfx11-7-generic]
    - intrinsics: ["raw.buffer.atomic.fmax/f64=02da36", "raw.buffer.atomic.fmin/f64=02da36",
        "raw.ptr.buffer.atomic.fmax/f64=88aa88", "raw.ptr.buffer.atomic.fmin/f64=88aa88",
        "struct.buffer.atomic.fmax/f64=308145", "struct.buffer.atomic.fmin/f64=308145",
        "struct.ptr.buffer.atomic.fmax/f64=1b1a40", "struct.ptr.buffer.atomic.fmin/f64=1b1a40"]
      available: [gfx600..gfx705, gfx90a..gfx10-3-generic, gfx1250..gfx13-generic]
      unavailable: [gfx801..gfx908, gfx1100..gfx12-generic]
    - intrinsics: ["readfirstlane/f16=2f399b", "readfirstlane/i16=2f399b",
        "readfirstlane/v4bf16=2f399b", "readfirstlane/v8i16=2f399b"]
      available: [gfx801..gfx12-5-generic]
      unavailable: [gfx600..gfx705]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["readfirstlane/i32=2f399b", "readfirstlane/i64=2f399b",
        "readfirstlane/p0=2f399b", "readfirstlane/v4f64=2f399b", "readfirstlane/v7f32=2f399b",
        "readfirstlane/v8i32=2f399b", "readlane/i32=e9c25f", "readlane/i64=e9c25f",
        "readlane/p0=e9c25f", "readlane/v4f64=e9c25f", "readlane/v7f32=e9c25f",
        "readlane/v8i32=e9c25f", "wave.reduce.add/i16=054255", "wave.reduce.add/i32=054255",
        "wave.reduce.add/i64=054255", "wave.reduce.and/i16=054255", "wave.reduce.and/i32=054255",
        "wave.reduce.and/i64=054255", "wave.reduce.fadd/f32=054255", "wave.reduce.fadd/f64=054255",
        "wave.reduce.fmax/f32=054255", "wave.reduce.fmax/f64=054255", "wave.reduce.fmin/f32=054255",
        "wave.reduce.fmin/f64=054255", "wave.reduce.fsub/f32=054255", "wave.reduce.fsub/f64=054255",
        "wave.reduce.max/i16=054255", "wave.reduce.max/i32=054255", "wave.reduce.max/i64=054255",
        "wave.reduce.min/i16=054255", "wave.reduce.min/i32=054255", "wave.reduce.min/i64=054255",
        "wave.reduce.or/i16=054255", "wave.reduce.or/i32=054255", "wave.reduce.or/i64=054255",
        "wave.reduce.sub/i16=054255", "wave.reduce.sub/i32=054255", "wave.reduce.sub/i64=054255",
        "wave.reduce.umax/i16=054255", "wave.reduce.umax/i32=054255", "wave.reduce.umax/i64=054255",
        "wave.reduce.umin/i16=054255", "wave.reduce.umin/i32=054255", "wave.reduce.umin/i64=054255",
        "wave.reduce.xor/i16=054255", "wave.reduce.xor/i32=054255", "wave.reduce.xor/i64=054255"]
      available: [gfx600..gfx12-5-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["readlane/f16=e9c25f", "readlane/i16=e9c25f", "readlane/v4bf16=e9c25f",
        "readlane/v8i16=e9c25f"]
      available: [gfx801..gfx12-5-generic]
      unavailable: [gfx600..gfx705]
      folds: true
      folds_uniform: true
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["s.buffer.load/i16=4687d6", "s.buffer.load/i8=4687d6",
        "s.prefetch.data/p0=ceacab", "s.prefetch.data/p1=ceacab", "s.prefetch.inst/p0=ceacab",
        "s.prefetch.inst/p1=ceacab"]
      available: [gfx1200..gfx13-generic]
      unavailable: [gfx600..gfx11-7-generic]
      # Unknown: the call compiles for no target, so it may be ill-formed
    - intrinsics: ["s.wait.bvhcnt=2f7058"]
      available: [gfx1200..gfx12-generic]
      unavailable: [gfx600..gfx11-7-generic, gfx1250..gfx12-5-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["s.waitcnt=3e0965"]
      available: [gfx600..gfx12-generic]
      unavailable: [gfx1250..gfx13-generic]
    - intrinsics: ["swmmac.bf16.16x16x32.bf16/v4i16/v4i16/v8i16/i32=115c65",
        "swmmac.f16.16x16x32.f16/v4f16/v4f16/v8f16/i32=107b59",
        "swmmac.f32.16x16x32.bf16/v4f32/v4i16/v8i16/i32=2fa9d1",
        "swmmac.f32.16x16x32.bf8.bf8/v4f32/i32/v2i32/i32=2fa9d1",
        "swmmac.f32.16x16x32.bf8.fp8/v4f32/i32/v2i32/i32=2fa9d1",
        "swmmac.f32.16x16x32.f16/v4f32/v4f16/v8f16/i32=107b59",
        "swmmac.f32.16x16x32.fp8.bf8/v4f32/i32/v2i32/i32=2fa9d1",
        "swmmac.f32.16x16x32.fp8.fp8/v4f32/i32/v2i32/i32=2fa9d1",
        "swmmac.i32.16x16x32.iu4/v4i32/i32/i32/i32=0f4bdb",
        "swmmac.i32.16x16x32.iu8/v4i32/i32/v2i32/i32=0f4bdb",
        "swmmac.i32.16x16x64.iu4/v4i32/i32/v2i32/i32=0f4bdb",
        "wmma.bf16.16x16x16.bf16/v4i16/v4i16=02ded1", "wmma.f16.16x16x16.f16/v4f16/v4f16=38ab34",
        "wmma.f32.16x16x16.bf16/v4f32/v4i16=74e631", "wmma.f32.16x16x16.bf8.bf8/v4f32/i32=74e631",
        "wmma.f32.16x16x16.bf8.fp8/v4f32/i32=74e631", "wmma.f32.16x16x16.f16/v4f32/v4f16=4336ca",
        "wmma.f32.16x16x16.fp8.bf8/v4f32/i32=74e631", "wmma.f32.16x16x16.fp8.fp8/v4f32/i32=74e631",
        "wmma.i32.16x16x16.iu4/v4i32/i32=486d6e", "wmma.i32.16x16x16.iu8/v4i32/i32=486d6e",
        "wmma.i32.16x16x32.iu4/v4i32/i32=486d6e"]
      available: [gfx1170..gfx12-generic/64]
      unavailable: [gfx600..gfx11-generic, gfx1170..gfx12-generic/32, gfx1250..gfx13-generic]
    - intrinsics: ["swmmac.bf16.16x16x32.bf16/v8i16/v8i16/v16i16/i32=115c65",
        "swmmac.f16.16x16x32.f16/v8f16/v8f16/v16f16/i32=107b59",
        "swmmac.f32.16x16x32.bf16/v8f32/v8i16/v16i16/i32=2fa9d1",
        "swmmac.f32.16x16x32.bf8.bf8/v8f32/v2i32/v4i32/i32=2fa9d1",
        "swmmac.f32.16x16x32.bf8.fp8/v8f32/v2i32/v4i32/i32=2fa9d1",
        "swmmac.f32.16x16x32.f16/v8f32/v8f16/v16f16/i32=107b59",
        "swmmac.f32.16x16x32.fp8.bf8/v8f32/v2i32/v4i32/i32=2fa9d1",
        "swmmac.f32.16x16x32.fp8.fp8/v8f32/v2i32/v4i32/i32=2fa9d1",
        "swmmac.i32.16x16x32.iu4/v8i32/i32/v2i32/i32=0f4bdb",
        "swmmac.i32.16x16x32.iu8/v8i32/v2i32/v4i32/i32=0f4bdb",
        "swmmac.i32.16x16x64.iu4/v8i32/v2i32/v4i32/i32=0f4bdb"]
      available: [gfx1170..gfx12-generic/32, gfx1250..gfx1251]
      unavailable: [gfx600..gfx11-generic, gfx1170..gfx12-generic/64,
        gfx12-5-generic..gfx13-generic]
    - intrinsics: ["swmmac.bf16.16x16x64.bf16/v8bf16/v16bf16/v32bf16/i32=f85f75",
        "swmmac.bf16f32.16x16x64.bf16/v8f32/v16bf16/v32bf16/i32=f85f75",
        "swmmac.f16.16x16x128.bf8.bf8/v8f16/v8i32/v16i32/i64=dc2df0",
        "swmmac.f16.16x16x128.bf8.fp8/v8f16/v8i32/v16i32/i64=dc2df0",
        "swmmac.f16.16x16x128.fp8.bf8/v8f16/v8i32/v16i32/i64=dc2df0",
        "swmmac.f16.16x16x128.fp8.fp8/v8f16/v8i32/v16i32/i64=dc2df0",
        "swmmac.f16.16x16x64.f16/v8f16/v16f16/v32f16/i32=f85f75",
        "swmmac.f32.16x16x128.bf8.bf8/v8f32/v8i32/v16i32/i64=dc2df0",
        "swmmac.f32.16x16x128.bf8.fp8/v8f32/v8i32/v16i32/i64=dc2df0",
        "swmmac.f32.16x16x128.fp8.bf8/v8f32/v8i32/v16i32/i64=dc2df0",
        "swmmac.f32.16x16x128.fp8.fp8/v8f32/v8i32/v16i32/i64=dc2df0",
        "swmmac.f32.16x16x64.bf16/v8f32/v16bf16/v32bf16/i32=f85f75",
        "swmmac.f32.16x16x64.f16/v8f32/v16f16/v32f16/i32=f85f75",
        "swmmac.i32.16x16x128.iu8/v8i32/v8i32/v16i32/i64=d89308"]
      available: [gfx1250..gfx1251]
      unavailable: [gfx600..gfx12-generic, gfx1310..gfx13-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["tensor.load.to.lds=15f1fe", "tensor.store.from.lds=15f1fe"]
      available: [gfx1250..gfx12-5-generic]
      unavailable: [gfx600..gfx9-4-generic, gfx1030..gfx12-generic, gfx1310..gfx13-generic]
      # Unknown: llc crashed
    - intrinsics: ["wave.shuffle/i32=e9c25f"]
      available: [gfx801..gfx9-4-generic, gfx1010..gfx10-3-generic/32, gfx1100..gfx12-5-generic]
      unavailable: [gfx600..gfx705, gfx1010..gfx10-3-generic/64]
      folds: true
      folds_uniform: true
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["wmma.bf16.16x16x16.bf16/v8i16/v8i16=02ded1",
        "wmma.f16.16x16x16.f16/v8f16/v8f16=38ab34", "wmma.f32.16x16x16.bf16/v8f32/v8i16=74e631",
        "wmma.f32.16x16x16.bf8.bf8/v8f32/v2i32=74e631",
        "wmma.f32.16x16x16.bf8.fp8/v8f32/v2i32=74e631", "wmma.f32.16x16x16.f16/v8f32/v8f16=4336ca",
        "wmma.f32.16x16x16.fp8.bf8/v8f32/v2i32=74e631",
        "wmma.f32.16x16x16.fp8.fp8/v8f32/v2i32=74e631", "wmma.i32.16x16x16.iu4/v8i32/i32=486d6e",
        "wmma.i32.16x16x16.iu8/v8i32/v2i32=486d6e", "wmma.i32.16x16x32.iu4/v8i32/v2i32=486d6e"]
      available: [gfx1170..gfx12-generic/32]
      unavailable: [gfx600..gfx11-generic, gfx1170..gfx12-generic/64, gfx1250..gfx13-generic]
    - intrinsics: ["wmma.f64.16x16x4.f64/v8f64/v2f64=9b5de6"]
      available: [gfx1251]
      unavailable: [gfx600..gfx1250, gfx12-5-generic..gfx13-generic]
