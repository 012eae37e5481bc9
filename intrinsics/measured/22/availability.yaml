# Written by scripts/measure.py. See docs/measurements.md.
version: 1
availability:
  chips: [gfx600, gfx601, gfx602, gfx700, gfx701, gfx702, gfx703, gfx704, gfx705, gfx801, gfx802,
    gfx803, gfx805, gfx810, gfx900, gfx902, gfx904, gfx906, gfx909, gfx90c, gfx9-generic, gfx908,
    gfx90a, gfx942, gfx950, gfx9-4-generic, gfx1010, gfx1011, gfx1012, gfx1013, gfx10-1-generic,
    gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036, gfx10-3-generic, gfx1100,
    gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153, gfx11-generic, gfx1200, gfx1201,
    gfx12-generic, gfx1250, gfx1251]
  groups:
    - intrinsics: ["add.max.i32=b30e13", "add.max.u32=b30e13", "add.min.i32=b30e13",
        "add.min.u32=b30e13", "cluster.load.async.to.lds.b128=74b275",
        "cluster.load.async.to.lds.b32=74b275", "cluster.load.async.to.lds.b64=74b275",
        "cluster.load.async.to.lds.b8=74b275", "cluster.load.b128/v4i32=6daaba",
        "cluster.load.b32/i32=6daaba", "cluster.load.b64/v2i32=6daaba",
        "cluster.workgroup.flat.id=6be759", "cvt.f16.bf8=a2cbb4", "cvt.f16.fp8=a2cbb4",
        "cvt.f32.fp8.e5m3=cd3926", "cvt.pk.bf8.f16=fb43a0", "cvt.pk.f16.bf8=ac09d1",
        "cvt.pk.f16.fp8=ac09d1", "cvt.pk.fp8.f16=fb43a0", "cvt.pk.fp8.f32.e5m3=9ee15b",
        "cvt.scale.pk16.bf16.bf6=bb5734", "cvt.scale.pk16.bf16.fp6=bb5734",
        "cvt.scale.pk16.f16.bf6=f6dac6", "cvt.scale.pk16.f16.fp6=f6dac6",
        "cvt.scale.pk16.f32.bf6=74a82e", "cvt.scale.pk16.f32.fp6=74a82e",
        "cvt.scale.pk8.bf16.bf8=265831", "cvt.scale.pk8.bf16.fp4=19477d",
        "cvt.scale.pk8.bf16.fp8=265831", "cvt.scale.pk8.f16.bf8=907522",
        "cvt.scale.pk8.f16.fp4=0a8232", "cvt.scale.pk8.f16.fp8=907522",
        "cvt.scale.pk8.f32.bf8=94113f", "cvt.scale.pk8.f32.fp4=a9fe29",
        "cvt.scale.pk8.f32.fp8=94113f", "cvt.scalef32.pk16.bf6.bf16=dd4731",
        "cvt.scalef32.pk16.bf6.f16=c45fc6", "cvt.scalef32.pk16.bf6.f32=a69d50",
        "cvt.scalef32.pk16.fp6.bf16=dd4731", "cvt.scalef32.pk16.fp6.f16=c45fc6",
        "cvt.scalef32.pk16.fp6.f32=a69d50", "cvt.scalef32.pk8.bf8.bf16=b4f39f",
        "cvt.scalef32.pk8.bf8.f16=8976cc", "cvt.scalef32.pk8.bf8.f32=02aa5f",
        "cvt.scalef32.pk8.fp4.bf16=c6a850", "cvt.scalef32.pk8.fp4.f16=30bb54",
        "cvt.scalef32.pk8.fp4.f32=d7d2f3", "cvt.scalef32.pk8.fp8.bf16=b4f39f",
        "cvt.scalef32.pk8.fp8.f16=8976cc", "cvt.scalef32.pk8.fp8.f32=02aa5f",
        "cvt.scalef32.sr.pk16.bf6.bf16=dde809", "cvt.scalef32.sr.pk16.bf6.f16=f83145",
        "cvt.scalef32.sr.pk16.bf6.f32=91c995", "cvt.scalef32.sr.pk16.fp6.bf16=dde809",
        "cvt.scalef32.sr.pk16.fp6.f16=f83145", "cvt.scalef32.sr.pk16.fp6.f32=91c995",
        "cvt.scalef32.sr.pk8.bf8.bf16=0e7322", "cvt.scalef32.sr.pk8.bf8.f16=a7f029",
        "cvt.scalef32.sr.pk8.bf8.f32=63b9cf", "cvt.scalef32.sr.pk8.fp4.bf16=118e55",
        "cvt.scalef32.sr.pk8.fp4.f16=23b941", "cvt.scalef32.sr.pk8.fp4.f32=5b02df",
        "cvt.scalef32.sr.pk8.fp8.bf16=0e7322", "cvt.scalef32.sr.pk8.fp8.f16=a7f029",
        "cvt.scalef32.sr.pk8.fp8.f32=63b9cf", "cvt.sr.fp8.f32.e5m3=2c1686",
        "cvt.sr.pk.bf16.f32=2c597b", "cvt.sr.pk.f16.f32=2683f5",
        "ds.atomic.async.barrier.arrive.b64=35b3b5", "ds.atomic.barrier.arrive.rtn.b64=521470",
        "ds.load.tr16.b128/v8bf16=a4fffd", "ds.load.tr16.b128/v8f16=a4fffd",
        "ds.load.tr16.b128/v8i16=a4fffd", "ds.load.tr4.b64/v2i32=a4fffd",
        "ds.load.tr6.b96/v3i32=a4fffd", "ds.load.tr8.b64/v2i32=a4fffd",
        "flat.load.monitor.b128/v4i32=168d0d", "flat.load.monitor.b32/i32=168d0d",
        "flat.load.monitor.b64/v2i32=168d0d", "flat.prefetch=19e344",
        "global.load.async.to.lds.b128=0cff7e", "global.load.async.to.lds.b32=0cff7e",
        "global.load.async.to.lds.b64=0cff7e", "global.load.async.to.lds.b8=0cff7e",
        "global.load.monitor.b128/v4i32=babf88", "global.load.monitor.b32/i32=babf88",
        "global.load.monitor.b64/v2i32=babf88", "global.load.tr4.b64/v2i32=0343f2",
        "global.load.tr6.b96/v3i32=0343f2", "global.prefetch=b8bdfd",
        "global.store.async.from.lds.b128=0cff7e", "global.store.async.from.lds.b32=0cff7e",
        "global.store.async.from.lds.b64=0cff7e", "global.store.async.from.lds.b8=0cff7e",
        "perm.pk16.b4.u4=586f35", "perm.pk16.b6.u4=154ed1", "perm.pk16.b8.u4=a1607f",
        "permlane.bcast=8b247f", "permlane.down=8b247f", "permlane.idx.gen=7779f8",
        "permlane.up=8b247f", "permlane.xor=8b247f", "pk.add.max.i16=4e2d34",
        "pk.add.max.u16=4e2d34", "pk.add.min.i16=4e2d34", "pk.add.min.u16=4e2d34",
        "s.monitor.sleep=2f7058", "s.setprio.inc.wg=2f7058", "s.wait.asynccnt=2f7058",
        "s.wait.tensorcnt=2f7058", "s.wakeup.barrier=35b3b5", "sat.pk4.i4.i8=d64225",
        "sat.pk4.u4.u8=d64225", "swmmac.bf16.16x16x64.bf16/v8bf16/v16bf16/v32bf16/i32=f85f75",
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
        "swmmac.i32.16x16x128.iu8/v8i32/v8i32/v16i32/i64=d89308", "tanh/bf16=c44a61",
        "tanh/f16=c44a61", "tanh/f32=c44a61", "tensor.load.to.lds.d2=8a8eb6",
        "tensor.load.to.lds=0b7987", "tensor.store.from.lds.d2=8a8eb6",
        "tensor.store.from.lds=0b7987", "wmma.bf16.16x16x32.bf16/v8bf16/v16bf16=9b5de6",
        "wmma.bf16f32.16x16x32.bf16/v8bf16/v16bf16/v8f32=dae21f",
        "wmma.f16.16x16x128.bf8.bf8/v8f16/v16i32=0ad4f6",
        "wmma.f16.16x16x128.bf8.fp8/v8f16/v16i32=0ad4f6",
        "wmma.f16.16x16x128.fp8.bf8/v8f16/v16i32=0ad4f6",
        "wmma.f16.16x16x128.fp8.fp8/v8f16/v16i32=0ad4f6",
        "wmma.f16.16x16x32.f16/v8f16/v16f16=9b5de6", "wmma.f16.16x16x64.bf8.bf8/v8f16/v8i32=0ad4f6",
        "wmma.f16.16x16x64.bf8.fp8/v8f16/v8i32=0ad4f6",
        "wmma.f16.16x16x64.fp8.bf8/v8f16/v8i32=0ad4f6",
        "wmma.f16.16x16x64.fp8.fp8/v8f16/v8i32=0ad4f6",
        "wmma.f32.16x16x128.bf8.bf8/v8f32/v16i32=0ad4f6",
        "wmma.f32.16x16x128.bf8.fp8/v8f32/v16i32=0ad4f6",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v12i32/v12i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v12i32/v16i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v12i32/v8i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v16i32/v12i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v16i32/v16i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v16i32/v8i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v8i32/v12i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v8i32/v16i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v8i32/v8i32=273f93",
        "wmma.f32.16x16x128.fp8.bf8/v8f32/v16i32=0ad4f6",
        "wmma.f32.16x16x128.fp8.fp8/v8f32/v16i32=0ad4f6",
        "wmma.f32.16x16x32.bf16/v8f32/v16bf16=9b5de6", "wmma.f32.16x16x32.f16/v8f32/v16f16=9b5de6",
        "wmma.f32.16x16x4.f32/v8f32/v2f32=9b5de6", "wmma.f32.16x16x64.bf8.bf8/v8f32/v8i32=0ad4f6",
        "wmma.f32.16x16x64.bf8.fp8/v8f32/v8i32=0ad4f6",
        "wmma.f32.16x16x64.fp8.bf8/v8f32/v8i32=0ad4f6",
        "wmma.f32.16x16x64.fp8.fp8/v8f32/v8i32=0ad4f6",
        "wmma.f32.32x16x128.f4/v16f32/v16i32/v8i32=dfbdba",
        "wmma.i32.16x16x64.iu8/v8i32/v8i32=d683fb",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v12i32/v12i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v12i32/v16i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v12i32/v8i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v16i32/v12i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v16i32/v16i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v16i32/v8i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v8i32/v12i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v8i32/v16i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v8i32/v8i32=816f47",
        "wmma.scale.f32.32x16x128.f4/v16f32/v16i32/v8i32=efaf75",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v12i32/v12i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v12i32/v16i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v12i32/v8i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v16i32/v12i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v16i32/v16i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v16i32/v8i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v8i32/v12i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v8i32/v16i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v8i32/v8i32=71497b",
        "wmma.scale16.f32.32x16x128.f4/v16f32/v16i32/v8i32=9f8a9b"]
      available: [gfx1250..gfx1251]
      unavailable: [gfx600..gfx12-generic]
    - intrinsics: ["addrspacecast.nonnull/p0/p3=fb436f", "alignbyte=8b247f", "ballot/i64=e01c61",
        "class/f32=d8c13f", "class/f64=d8c13f", "cluster.id.x=6be759", "cluster.id.y=6be759",
        "cluster.id.z=6be759", "cluster.workgroup.id.x=6be759", "cluster.workgroup.id.y=6be759",
        "cluster.workgroup.id.z=6be759", "cluster.workgroup.max.flat.id=6be759",
        "cluster.workgroup.max.id.x=6be759", "cluster.workgroup.max.id.y=6be759",
        "cluster.workgroup.max.id.z=6be759", "cooperative.atomic.load.32x4B/p1=7ed38e",
        "cooperative.atomic.store.32x4B/p1=b6d666", "cos/f32=c44a61", "cubeid=995975",
        "cubema=995975", "cubesc=995975", "cubetc=995975", "cvt.off.f32.i4=d9b923",
        "cvt.pk.i16=849c16", "cvt.pk.u16=849c16", "cvt.pk.u8.f32=3c24e8", "cvt.pknorm.i16=a1c88b",
        "cvt.pknorm.u16=a1c88b", "cvt.pkrtz=f21778", "dead/i32=72b686", "dispatch.id=b01245",
        "dispatch.ptr=94df4d", "div.fixup/f32=ad751b", "div.fixup/f64=ad751b",
        "div.fmas/f32=5363b3", "div.scale/f32=3290b3", "div.scale/f64=3290b3",
        "ds.append/p3=768406", "ds.consume/p3=768406", "ds.swizzle=09b19b", "end.cf/i32=613f79",
        "end.cf/i64=613f79", "endpgm=f2ee5c", "exp2/f32=c44a61", "fcmp/i32/f16=83dca7",
        "fcmp/i32/f32=83dca7", "fcmp/i32/f64=83dca7", "fcmp/i64/f16=83dca7", "fcmp/i64/f32=83dca7",
        "fcmp/i64/f64=83dca7", "fdiv.fast=7d652f", "fmed3/f32=ad751b", "fmul.legacy=7d652f",
        "fract/f32=c44a61", "fract/f64=c44a61", "frexp.exp/i32/f32=74cfd9",
        "frexp.exp/i32/f64=74cfd9", "frexp.mant/f32=c44a61", "frexp.mant/f64=c44a61",
        "groupstaticsize=6be759", "icmp/i32/i16=20216b", "icmp/i32/i32=20216b",
        "icmp/i32/i64=20216b", "icmp/i64/i16=20216b", "icmp/i64/i32=20216b", "icmp/i64/i64=20216b",
        "iglp.opt=3e0965", "implicit.buffer.ptr=94df4d", "implicitarg.ptr=94df4d",
        "init.exec.from.input=5e8b66", "init.exec=349d59", "init.whole.wave=0e97b0",
        "inverse.ballot/i64=c185bb", "is.private=89ee68", "is.shared=89ee68",
        "kernarg.segment.ptr=94df4d", "lerp=8b247f", "live.mask=0e97b0", "log/f32=c44a61",
        "make.buffer.rsrc/p8/p0=4da20e", "make.buffer.rsrc/p8/p1=4da20e", "mbcnt.hi=7779f8",
        "mbcnt.lo=7779f8", "mqsad.pk.u16.u8=713bfe", "msad.u8=8b247f", "mul.i24/i32=922c60",
        "mul.u24/i32=922c60", "mulhi.i24=7779f8", "mulhi.u24=7779f8", "ps.live=0e97b0",
        "queue.ptr=94df4d", "raw.atomic.buffer.load/f16=5f3a26",
        "raw.atomic.buffer.load/f32=5f3a26", "raw.atomic.buffer.load/i16=5f3a26",
        "raw.atomic.buffer.load/i32=5f3a26", "raw.atomic.buffer.load/i64=5f3a26",
        "raw.atomic.buffer.load/i8=5f3a26", "raw.atomic.buffer.load/v2f64=5f3a26",
        "raw.atomic.buffer.load/v3f32=5f3a26", "raw.atomic.buffer.load/v4bf16=5f3a26",
        "raw.atomic.buffer.load/v4i32=5f3a26", "raw.atomic.buffer.load/v8f16=5f3a26",
        "raw.buffer.atomic.add/i32=89bbee", "raw.buffer.atomic.add/i64=89bbee",
        "raw.buffer.atomic.and/i32=89bbee", "raw.buffer.atomic.and/i64=89bbee",
        "raw.buffer.atomic.cmpswap/i32=0d6510", "raw.buffer.atomic.cmpswap/i64=0d6510",
        "raw.buffer.atomic.dec/i32=89bbee", "raw.buffer.atomic.dec/i64=89bbee",
        "raw.buffer.atomic.inc/i32=89bbee", "raw.buffer.atomic.inc/i64=89bbee",
        "raw.buffer.atomic.or/i32=89bbee", "raw.buffer.atomic.or/i64=89bbee",
        "raw.buffer.atomic.smax/i32=89bbee", "raw.buffer.atomic.smax/i64=89bbee",
        "raw.buffer.atomic.smin/i32=89bbee", "raw.buffer.atomic.smin/i64=89bbee",
        "raw.buffer.atomic.sub/i32=89bbee", "raw.buffer.atomic.sub/i64=89bbee",
        "raw.buffer.atomic.swap/i32=89bbee", "raw.buffer.atomic.swap/i64=89bbee",
        "raw.buffer.atomic.umax/i32=89bbee", "raw.buffer.atomic.umax/i64=89bbee",
        "raw.buffer.atomic.umin/i32=89bbee", "raw.buffer.atomic.umin/i64=89bbee",
        "raw.buffer.atomic.xor/i32=89bbee", "raw.buffer.atomic.xor/i64=89bbee",
        "raw.buffer.load/f16=5f3a26", "raw.buffer.load/f32=5f3a26", "raw.buffer.load/i16=5f3a26",
        "raw.buffer.load/i32=5f3a26", "raw.buffer.load/i64=5f3a26", "raw.buffer.load/i8=5f3a26",
        "raw.buffer.load/v2f64=5f3a26", "raw.buffer.load/v3f32=5f3a26",
        "raw.buffer.load/v4bf16=5f3a26", "raw.buffer.load/v4i32=5f3a26",
        "raw.buffer.load/v8f16=5f3a26", "raw.buffer.store/f16=0ebf4b",
        "raw.buffer.store/f32=0ebf4b", "raw.buffer.store/i16=0ebf4b", "raw.buffer.store/i32=0ebf4b",
        "raw.buffer.store/i64=0ebf4b", "raw.buffer.store/i8=0ebf4b",
        "raw.buffer.store/v2f64=0ebf4b", "raw.buffer.store/v3f32=0ebf4b",
        "raw.buffer.store/v4bf16=0ebf4b", "raw.buffer.store/v4i32=0ebf4b",
        "raw.buffer.store/v8f16=0ebf4b", "raw.ptr.atomic.buffer.load/f16=714312",
        "raw.ptr.atomic.buffer.load/f32=714312", "raw.ptr.atomic.buffer.load/i16=714312",
        "raw.ptr.atomic.buffer.load/i32=714312", "raw.ptr.atomic.buffer.load/i64=714312",
        "raw.ptr.atomic.buffer.load/i8=714312", "raw.ptr.atomic.buffer.load/v2f64=714312",
        "raw.ptr.atomic.buffer.load/v3f32=714312", "raw.ptr.atomic.buffer.load/v4bf16=714312",
        "raw.ptr.atomic.buffer.load/v4i32=714312", "raw.ptr.atomic.buffer.load/v8f16=714312",
        "raw.ptr.buffer.atomic.add/i32=1e295c", "raw.ptr.buffer.atomic.add/i64=1e295c",
        "raw.ptr.buffer.atomic.and/i32=1e295c", "raw.ptr.buffer.atomic.and/i64=1e295c",
        "raw.ptr.buffer.atomic.cmpswap/i32=11df6e", "raw.ptr.buffer.atomic.cmpswap/i64=11df6e",
        "raw.ptr.buffer.atomic.dec/i32=1e295c", "raw.ptr.buffer.atomic.dec/i64=1e295c",
        "raw.ptr.buffer.atomic.inc/i32=1e295c", "raw.ptr.buffer.atomic.inc/i64=1e295c",
        "raw.ptr.buffer.atomic.or/i32=1e295c", "raw.ptr.buffer.atomic.or/i64=1e295c",
        "raw.ptr.buffer.atomic.smax/i32=1e295c", "raw.ptr.buffer.atomic.smax/i64=1e295c",
        "raw.ptr.buffer.atomic.smin/i32=1e295c", "raw.ptr.buffer.atomic.smin/i64=1e295c",
        "raw.ptr.buffer.atomic.sub/i32=1e295c", "raw.ptr.buffer.atomic.sub/i64=1e295c",
        "raw.ptr.buffer.atomic.swap/i32=1e295c", "raw.ptr.buffer.atomic.swap/i64=1e295c",
        "raw.ptr.buffer.atomic.umax/i32=1e295c", "raw.ptr.buffer.atomic.umax/i64=1e295c",
        "raw.ptr.buffer.atomic.umin/i32=1e295c", "raw.ptr.buffer.atomic.umin/i64=1e295c",
        "raw.ptr.buffer.atomic.xor/i32=1e295c", "raw.ptr.buffer.atomic.xor/i64=1e295c",
        "raw.ptr.buffer.load/f16=714312", "raw.ptr.buffer.load/f32=714312",
        "raw.ptr.buffer.load/i16=714312", "raw.ptr.buffer.load/i32=714312",
        "raw.ptr.buffer.load/i64=714312", "raw.ptr.buffer.load/i8=714312",
        "raw.ptr.buffer.load/v2f64=714312", "raw.ptr.buffer.load/v3f32=714312",
        "raw.ptr.buffer.load/v4bf16=714312", "raw.ptr.buffer.load/v4i32=714312",
        "raw.ptr.buffer.load/v8f16=714312", "raw.ptr.buffer.store/f16=6c378a",
        "raw.ptr.buffer.store/f32=6c378a", "raw.ptr.buffer.store/i16=6c378a",
        "raw.ptr.buffer.store/i32=6c378a", "raw.ptr.buffer.store/i64=6c378a",
        "raw.ptr.buffer.store/i8=6c378a", "raw.ptr.buffer.store/v2f64=6c378a",
        "raw.ptr.buffer.store/v3f32=6c378a", "raw.ptr.buffer.store/v4bf16=6c378a",
        "raw.ptr.buffer.store/v4i32=6c378a", "raw.ptr.buffer.store/v8f16=6c378a", "rcp/f32=c44a61",
        "rcp/f64=c44a61", "readfirstlane/i32=2f399b", "readfirstlane/i64=2f399b",
        "readfirstlane/p0=2f399b", "readfirstlane/v4f64=2f399b", "readfirstlane/v7f32=2f399b",
        "readfirstlane/v8i32=2f399b", "readlane/i32=e9c25f", "readlane/i64=e9c25f",
        "readlane/p0=e9c25f", "readlane/v4f64=e9c25f", "readlane/v7f32=e9c25f",
        "readlane/v8i32=e9c25f", "reloc.constant=b9e249", "rsq.clamp/f32=c44a61", "rsq/f32=c44a61",
        "rsq/f64=c44a61", "s.barrier=f2ee5c", "s.buffer.load/f32=4687d6",
        "s.buffer.load/i32=4687d6", "s.buffer.load/v16i32=4687d6", "s.buffer.load/v3i32=4687d6",
        "s.buffer.load/v4f32=4687d6", "s.buffer.load/v8f32=4687d6", "s.dcache.inv=f2ee5c",
        "s.decperflevel=3e0965", "s.getpc=b01245", "s.getreg=0f75a7", "s.incperflevel=3e0965",
        "s.nop=2f7058", "s.quadmask/i32/i32=c2c14f", "s.sendmsg=4dd991", "s.sendmsghalt=4dd991",
        "s.sethalt=3e0965", "s.setprio=2f7058", "s.setreg=4dd991", "s.sleep=3e0965",
        "s.ttracedata=0e34ab", "s.wqm/i32/i32=c2c14f", "sad.hi.u8=8b247f", "sad.u16=8b247f",
        "sad.u8=8b247f", "sbfe/i32=287a07", "sched.barrier=3e0965", "sched.group.barrier=82f3ba",
        "set.inactive/f64=cb28f8", "set.inactive/i32=cb28f8", "set.inactive/i64=cb28f8",
        "set.inactive/v2f32=cb28f8", "sffbh/i32=c2db7e", "sin/f32=c44a61", "softwqm/f64=2f399b",
        "softwqm/i32=2f399b", "softwqm/i64=2f399b", "softwqm/v2f32=2f399b", "sqrt/f32=c44a61",
        "sqrt/f64=c44a61", "strict.wqm/f64=2f399b", "strict.wqm/i32=2f399b",
        "strict.wqm/i64=2f399b", "strict.wqm/v2f32=2f399b", "strict.wwm/f64=2f399b",
        "strict.wwm/i32=2f399b", "strict.wwm/i64=2f399b", "strict.wwm/v2f32=2f399b",
        "struct.atomic.buffer.load/f16=14a2c9", "struct.atomic.buffer.load/f32=14a2c9",
        "struct.atomic.buffer.load/i16=14a2c9", "struct.atomic.buffer.load/i32=14a2c9",
        "struct.atomic.buffer.load/i64=14a2c9", "struct.atomic.buffer.load/i8=14a2c9",
        "struct.atomic.buffer.load/v2f64=14a2c9", "struct.atomic.buffer.load/v3f32=14a2c9",
        "struct.atomic.buffer.load/v4bf16=14a2c9", "struct.atomic.buffer.load/v4i32=14a2c9",
        "struct.atomic.buffer.load/v8f16=14a2c9", "struct.buffer.atomic.add/i32=94f835",
        "struct.buffer.atomic.add/i64=94f835", "struct.buffer.atomic.and/i32=94f835",
        "struct.buffer.atomic.and/i64=94f835", "struct.buffer.atomic.cmpswap/i32=d5d919",
        "struct.buffer.atomic.cmpswap/i64=d5d919", "struct.buffer.atomic.dec/i32=94f835",
        "struct.buffer.atomic.dec/i64=94f835", "struct.buffer.atomic.inc/i32=94f835",
        "struct.buffer.atomic.inc/i64=94f835", "struct.buffer.atomic.or/i32=94f835",
        "struct.buffer.atomic.or/i64=94f835", "struct.buffer.atomic.smax/i32=94f835",
        "struct.buffer.atomic.smax/i64=94f835", "struct.buffer.atomic.smin/i32=94f835",
        "struct.buffer.atomic.smin/i64=94f835", "struct.buffer.atomic.sub/i32=94f835",
        "struct.buffer.atomic.sub/i64=94f835", "struct.buffer.atomic.swap/i32=94f835",
        "struct.buffer.atomic.swap/i64=94f835", "struct.buffer.atomic.umax/i32=94f835",
        "struct.buffer.atomic.umax/i64=94f835", "struct.buffer.atomic.umin/i32=94f835",
        "struct.buffer.atomic.umin/i64=94f835", "struct.buffer.atomic.xor/i32=94f835",
        "struct.buffer.atomic.xor/i64=94f835", "struct.buffer.load/f16=14a2c9",
        "struct.buffer.load/f32=14a2c9", "struct.buffer.load/i16=14a2c9",
        "struct.buffer.load/i32=14a2c9", "struct.buffer.load/i64=14a2c9",
        "struct.buffer.load/i8=14a2c9", "struct.buffer.load/v2f64=14a2c9",
        "struct.buffer.load/v3f32=14a2c9", "struct.buffer.load/v4bf16=14a2c9",
        "struct.buffer.load/v4i32=14a2c9", "struct.buffer.load/v8f16=14a2c9",
        "struct.buffer.store/f16=0af8e3", "struct.buffer.store/f32=0af8e3",
        "struct.buffer.store/i16=0af8e3", "struct.buffer.store/i32=0af8e3",
        "struct.buffer.store/i64=0af8e3", "struct.buffer.store/i8=0af8e3",
        "struct.buffer.store/v2f64=0af8e3", "struct.buffer.store/v3f32=0af8e3",
        "struct.buffer.store/v4bf16=0af8e3", "struct.buffer.store/v4i32=0af8e3",
        "struct.buffer.store/v8f16=0af8e3", "struct.ptr.atomic.buffer.load/f16=19c283",
        "struct.ptr.atomic.buffer.load/f32=19c283", "struct.ptr.atomic.buffer.load/i16=19c283",
        "struct.ptr.atomic.buffer.load/i32=19c283", "struct.ptr.atomic.buffer.load/i64=19c283",
        "struct.ptr.atomic.buffer.load/i8=19c283", "struct.ptr.atomic.buffer.load/v2f64=19c283",
        "struct.ptr.atomic.buffer.load/v3f32=19c283", "struct.ptr.atomic.buffer.load/v4bf16=19c283",
        "struct.ptr.atomic.buffer.load/v4i32=19c283", "struct.ptr.atomic.buffer.load/v8f16=19c283",
        "struct.ptr.buffer.atomic.add/i32=a179d5", "struct.ptr.buffer.atomic.add/i64=a179d5",
        "struct.ptr.buffer.atomic.and/i32=a179d5", "struct.ptr.buffer.atomic.and/i64=a179d5",
        "struct.ptr.buffer.atomic.cmpswap/i32=683a3f",
        "struct.ptr.buffer.atomic.cmpswap/i64=683a3f", "struct.ptr.buffer.atomic.dec/i32=a179d5",
        "struct.ptr.buffer.atomic.dec/i64=a179d5", "struct.ptr.buffer.atomic.inc/i32=a179d5",
        "struct.ptr.buffer.atomic.inc/i64=a179d5", "struct.ptr.buffer.atomic.or/i32=a179d5",
        "struct.ptr.buffer.atomic.or/i64=a179d5", "struct.ptr.buffer.atomic.smax/i32=a179d5",
        "struct.ptr.buffer.atomic.smax/i64=a179d5", "struct.ptr.buffer.atomic.smin/i32=a179d5",
        "struct.ptr.buffer.atomic.smin/i64=a179d5", "struct.ptr.buffer.atomic.sub/i32=a179d5",
        "struct.ptr.buffer.atomic.sub/i64=a179d5", "struct.ptr.buffer.atomic.swap/i32=a179d5",
        "struct.ptr.buffer.atomic.swap/i64=a179d5", "struct.ptr.buffer.atomic.umax/i32=a179d5",
        "struct.ptr.buffer.atomic.umax/i64=a179d5", "struct.ptr.buffer.atomic.umin/i32=a179d5",
        "struct.ptr.buffer.atomic.umin/i64=a179d5", "struct.ptr.buffer.atomic.xor/i32=a179d5",
        "struct.ptr.buffer.atomic.xor/i64=a179d5", "struct.ptr.buffer.load/f16=19c283",
        "struct.ptr.buffer.load/f32=19c283", "struct.ptr.buffer.load/i16=19c283",
        "struct.ptr.buffer.load/i32=19c283", "struct.ptr.buffer.load/i64=19c283",
        "struct.ptr.buffer.load/i8=19c283", "struct.ptr.buffer.load/v2f64=19c283",
        "struct.ptr.buffer.load/v3f32=19c283", "struct.ptr.buffer.load/v4bf16=19c283",
        "struct.ptr.buffer.load/v4i32=19c283", "struct.ptr.buffer.load/v8f16=19c283",
        "struct.ptr.buffer.store/f16=fc249a", "struct.ptr.buffer.store/f32=fc249a",
        "struct.ptr.buffer.store/i16=fc249a", "struct.ptr.buffer.store/i32=fc249a",
        "struct.ptr.buffer.store/i64=fc249a", "struct.ptr.buffer.store/i8=fc249a",
        "struct.ptr.buffer.store/v2f64=fc249a", "struct.ptr.buffer.store/v3f32=fc249a",
        "struct.ptr.buffer.store/v4bf16=fc249a", "struct.ptr.buffer.store/v4i32=fc249a",
        "struct.ptr.buffer.store/v8f16=fc249a", "trig.preop/f64=cf527a", "ubfe/i32=287a07",
        "wave.barrier=f2ee5c", "wavefrontsize=6be759", "workgroup.id.x=6be759",
        "workgroup.id.y=6be759", "workgroup.id.z=6be759", "workitem.id.x=6be759",
        "workitem.id.y=6be759", "workitem.id.z=6be759", "wqm.vote=35718b", "wqm/f64=2f399b",
        "wqm/i32=2f399b", "wqm/i64=2f399b", "wqm/v2f32=2f399b", "writelane/i32=8d3536",
        "writelane/i64=8d3536", "writelane/p0=8d3536", "writelane/v4f64=8d3536",
        "writelane/v7f32=8d3536", "writelane/v8i32=8d3536", "wwm/f64=2f399b", "wwm/i32=2f399b",
        "wwm/i64=2f399b", "wwm/v2f32=2f399b"]
      available: [gfx600..gfx1251]
    - intrinsics: ["ashr.pk.i8.i32=bae5d7", "ashr.pk.u8.i32=bae5d7", "bitop3/i16=2fa4d8",
        "bitop3/i32=2fa4d8", "permlane16.swap=eea2ff", "prng.b32=96bd5b"]
      available: [gfx950, gfx1250..gfx1251]
      unavailable: [gfx600..gfx942, gfx9-4-generic..gfx12-generic]
    - intrinsics: ["ballot/i32=e01c61"]
      available: [gfx1010..gfx12-generic/32, gfx1250..gfx1251]
      unavailable: [gfx600..gfx9-4-generic, gfx1010..gfx12-generic/64]
      folds: true
    - intrinsics: ["buffer.wbinvl1.sc=f2ee5c"]
      available: [gfx600..gfx602]
      unavailable: [gfx700..gfx1251]
    - intrinsics: ["buffer.wbinvl1.vol=f2ee5c"]
      available: [gfx700..gfx90a]
      unavailable: [gfx942..gfx1251]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["buffer.wbinvl1=f2ee5c"]
      available: [gfx600..gfx90a]
      unavailable: [gfx942..gfx1251]
    - intrinsics: ["class/f16=d8c13f"]
      available: [gfx801..gfx1251]
      # Unknown: llc crashed
    - intrinsics: ["cooperative.atomic.load.16x8B/p0=5dde4c",
        "cooperative.atomic.load.16x8B/p1=5dde4c", "cooperative.atomic.load.32x4B/p0=7ed38e",
        "cooperative.atomic.load.8x16B/p0=f6fe72", "cooperative.atomic.load.8x16B/p1=f6fe72",
        "cooperative.atomic.store.16x8B/p0=f80d88", "cooperative.atomic.store.16x8B/p1=f80d88",
        "cooperative.atomic.store.32x4B/p0=b6d666", "cooperative.atomic.store.8x16B/p0=f65707",
        "cooperative.atomic.store.8x16B/p1=f65707"]
      available: [gfx700..gfx1251]
      unavailable: [gfx600..gfx602]
    - intrinsics: ["cos/f16=c44a61", "fract/f16=c44a61", "perm=8b247f", "sin/f16=c44a61",
        "wave.reduce.add/i64=054255", "wave.reduce.sub/i64=054255"]
      available: [gfx801..gfx1251]
      unavailable: [gfx600..gfx705]
      folds: true
    - intrinsics: ["cvt.f32.bf8=cd3926", "cvt.f32.fp8=cd3926", "cvt.pk.bf8.f32=9ee15b",
        "cvt.pk.f32.bf8=7ecd46", "cvt.pk.f32.fp8=7ecd46", "cvt.pk.fp8.f32=9ee15b",
        "cvt.sr.bf8.f32=2c1686", "cvt.sr.fp8.f32=2c1686"]
      available: [gfx942..gfx950, gfx1200..gfx1251]
      unavailable: [gfx600..gfx90a, gfx9-4-generic..gfx11-generic]
    - intrinsics: ["cvt.scalef32.2xpk16.bf6.f32=faa57e", "cvt.scalef32.2xpk16.fp6.f32=faa57e",
        "cvt.scalef32.pk32.bf16.bf6=60add3", "cvt.scalef32.pk32.bf16.fp6=60add3",
        "cvt.scalef32.pk32.bf6.bf16=546f09", "cvt.scalef32.pk32.bf6.f16=81829f",
        "cvt.scalef32.pk32.f16.bf6=850fc0", "cvt.scalef32.pk32.f16.fp6=850fc0",
        "cvt.scalef32.pk32.f32.bf6=495ff6", "cvt.scalef32.pk32.f32.fp6=495ff6",
        "cvt.scalef32.pk32.fp6.bf16=546f09", "cvt.scalef32.pk32.fp6.f16=81829f",
        "cvt.scalef32.sr.pk32.bf6.bf16=533c6c", "cvt.scalef32.sr.pk32.bf6.f16=bdf832",
        "cvt.scalef32.sr.pk32.bf6.f32=526367", "cvt.scalef32.sr.pk32.fp6.bf16=533c6c",
        "cvt.scalef32.sr.pk32.fp6.f16=bdf832", "cvt.scalef32.sr.pk32.fp6.f32=526367",
        "cvt.sr.bf16.f32=754ea9", "cvt.sr.f16.f32=14c579", "ds.read.tr16.b64/v4bf16=a4fffd",
        "ds.read.tr16.b64/v4f16=a4fffd", "ds.read.tr16.b64/v4i16=a4fffd",
        "ds.read.tr4.b64/v2i32=a4fffd", "ds.read.tr6.b96/v3i32=a4fffd",
        "ds.read.tr8.b64/v2i32=a4fffd", "mfma.f32.16x16x32.bf16=3ccbde",
        "mfma.f32.16x16x32.f16=a8c9dc", "mfma.f32.32x32x16.bf16=1df045",
        "mfma.f32.32x32x16.f16=526a32", "mfma.i32.16x16x64.i8=7b1ec3",
        "mfma.i32.32x32x32.i8=7e9abd", "mfma.scale.f32.16x16x128.f8f6f4/v4i32/v4i32=92c6c0",
        "mfma.scale.f32.16x16x128.f8f6f4/v4i32/v6i32=92c6c0",
        "mfma.scale.f32.16x16x128.f8f6f4/v4i32/v8i32=92c6c0",
        "mfma.scale.f32.16x16x128.f8f6f4/v6i32/v4i32=92c6c0",
        "mfma.scale.f32.16x16x128.f8f6f4/v6i32/v6i32=92c6c0",
        "mfma.scale.f32.16x16x128.f8f6f4/v6i32/v8i32=92c6c0",
        "mfma.scale.f32.16x16x128.f8f6f4/v8i32/v4i32=92c6c0",
        "mfma.scale.f32.16x16x128.f8f6f4/v8i32/v6i32=92c6c0",
        "mfma.scale.f32.16x16x128.f8f6f4/v8i32/v8i32=92c6c0",
        "mfma.scale.f32.32x32x64.f8f6f4/v4i32/v4i32=f83398",
        "mfma.scale.f32.32x32x64.f8f6f4/v4i32/v6i32=f83398",
        "mfma.scale.f32.32x32x64.f8f6f4/v4i32/v8i32=f83398",
        "mfma.scale.f32.32x32x64.f8f6f4/v6i32/v4i32=f83398",
        "mfma.scale.f32.32x32x64.f8f6f4/v6i32/v6i32=f83398",
        "mfma.scale.f32.32x32x64.f8f6f4/v6i32/v8i32=f83398",
        "mfma.scale.f32.32x32x64.f8f6f4/v8i32/v4i32=f83398",
        "mfma.scale.f32.32x32x64.f8f6f4/v8i32/v6i32=f83398",
        "mfma.scale.f32.32x32x64.f8f6f4/v8i32/v8i32=f83398", "permlane32.swap=eea2ff",
        "smfmac.f32.16x16x128.bf8.bf8=af7430", "smfmac.f32.16x16x128.bf8.fp8=af7430",
        "smfmac.f32.16x16x128.fp8.bf8=af7430", "smfmac.f32.16x16x128.fp8.fp8=af7430",
        "smfmac.f32.16x16x64.bf16=af0a1a", "smfmac.f32.16x16x64.f16=c7bee6",
        "smfmac.f32.32x32x32.bf16=2335eb", "smfmac.f32.32x32x32.f16=c3f17b",
        "smfmac.f32.32x32x64.bf8.bf8=65aae6", "smfmac.f32.32x32x64.bf8.fp8=65aae6",
        "smfmac.f32.32x32x64.fp8.bf8=65aae6", "smfmac.f32.32x32x64.fp8.fp8=65aae6",
        "smfmac.i32.16x16x128.i8=0ced3e", "smfmac.i32.32x32x64.i8=9e5392"]
      available: [gfx950]
      unavailable: [gfx600..gfx942, gfx9-4-generic..gfx1251]
    - intrinsics: ["cvt.scalef32.f16.bf8=f5d2e4", "cvt.scalef32.f16.fp8=f5d2e4",
        "cvt.scalef32.f32.bf8=e52c4b", "cvt.scalef32.f32.fp8=e52c4b",
        "cvt.scalef32.pk.bf16.bf8=2e907c", "cvt.scalef32.pk.bf16.fp4=0db393",
        "cvt.scalef32.pk.bf16.fp8=2e907c", "cvt.scalef32.pk.bf8.bf16=3c0069",
        "cvt.scalef32.pk.bf8.f16=15e316", "cvt.scalef32.pk.bf8.f32=f17f2a",
        "cvt.scalef32.pk.f16.bf8=79a68f", "cvt.scalef32.pk.f16.fp4=33dada",
        "cvt.scalef32.pk.f16.fp8=79a68f", "cvt.scalef32.pk.f32.bf8=c8e19d",
        "cvt.scalef32.pk.f32.fp4=3870df", "cvt.scalef32.pk.f32.fp8=c8e19d",
        "cvt.scalef32.pk.fp4.f32=b5290c", "cvt.scalef32.pk.fp8.bf16=3c0069",
        "cvt.scalef32.pk.fp8.f16=15e316", "cvt.scalef32.pk.fp8.f32=f17f2a",
        "cvt.scalef32.sr.bf8.f32=34c358", "cvt.scalef32.sr.fp8.f32=34c358",
        "cvt.scalef32.sr.pk.fp4.f32=72e410"]
      available: [gfx950]
      unavailable: [gfx600..gfx705, gfx1010..gfx1251]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["cvt.scalef32.pk.fp4.bf16=3f705c", "cvt.scalef32.pk.fp4.f16=23ca4e",
        "cvt.scalef32.sr.bf8.bf16=f7e8a4", "cvt.scalef32.sr.bf8.f16=7df5d9",
        "cvt.scalef32.sr.fp8.bf16=f7e8a4", "cvt.scalef32.sr.fp8.f16=7df5d9",
        "cvt.scalef32.sr.pk.fp4.bf16=61bd82", "cvt.scalef32.sr.pk.fp4.f16=2f8eae"]
      available: [gfx950]
      unavailable: [gfx1010..gfx1251]
      # Unknown: llc did not finish in time
    - intrinsics: ["cvt.sr.bf8.f16=73092e", "cvt.sr.fp8.f16=73092e"]
      available: [gfx1250..gfx1251]
      unavailable: [gfx801..gfx12-generic]
      # Unknown: llc did not finish in time
    - intrinsics: ["div.fixup/f16=ad751b", "ds.bpermute=7779f8", "ds.permute=7779f8",
        "exp2/f16=c44a61", "frexp.exp/i16/f16=74cfd9", "frexp.mant/f16=c44a61", "log/f16=c44a61",
        "mov.dpp/i32=c48014", "rcp/f16=c44a61", "readfirstlane/f16=2f399b",
        "readfirstlane/i16=2f399b", "readfirstlane/v4bf16=2f399b", "readfirstlane/v8i16=2f399b",
        "rsq/f16=c44a61", "set.inactive/v2f16=cb28f8", "set.inactive/v2i16=cb28f8",
        "set.inactive/v4bf16=cb28f8", "set.inactive/v4f16=cb28f8", "softwqm/v2f16=2f399b",
        "softwqm/v2i16=2f399b", "softwqm/v4bf16=2f399b", "softwqm/v4f16=2f399b", "sqrt/f16=c44a61",
        "strict.wqm/v2f16=2f399b", "strict.wqm/v2i16=2f399b", "strict.wqm/v4bf16=2f399b",
        "strict.wqm/v4f16=2f399b", "strict.wwm/v2f16=2f399b", "strict.wwm/v2i16=2f399b",
        "strict.wwm/v4bf16=2f399b", "strict.wwm/v4f16=2f399b", "update.dpp/f16=7268d6",
        "update.dpp/i16=7268d6", "update.dpp/i32=7268d6", "update.dpp/i64=7268d6",
        "update.dpp/p0=7268d6", "update.dpp/v4bf16=7268d6", "update.dpp/v4f64=7268d6",
        "update.dpp/v7f32=7268d6", "update.dpp/v8i16=7268d6", "update.dpp/v8i32=7268d6",
        "wqm/v2f16=2f399b", "wqm/v2i16=2f399b", "wqm/v4bf16=2f399b", "wqm/v4f16=2f399b",
        "writelane/f16=8d3536", "writelane/i16=8d3536", "writelane/v4bf16=8d3536",
        "writelane/v8i16=8d3536", "wwm/v2f16=2f399b", "wwm/v2i16=2f399b", "wwm/v4bf16=2f399b",
        "wwm/v4f16=2f399b"]
      available: [gfx801..gfx1251]
      unavailable: [gfx600..gfx705]
    - intrinsics: ["dot4.f32.bf8.bf8=899ee8", "dot4.f32.bf8.fp8=899ee8", "dot4.f32.fp8.bf8=899ee8",
        "dot4.f32.fp8.fp8=899ee8", "global.atomic.ordered.add.b64=9dfa8a",
        "image.bvh.dual.intersect.ray=f7a006", "image.bvh8.intersect.ray=8d7907",
        "s.wait.bvhcnt=2f7058", "s.wait.expcnt=2f7058", "s.wait.samplecnt=2f7058"]
      available: [gfx1200..gfx12-generic]
      unavailable: [gfx600..gfx11-generic, gfx1250..gfx1251]
    - intrinsics: ["ds.add.gs.reg.rtn/i32=d7c197", "ds.add.gs.reg.rtn/i64=d7c197",
        "ds.sub.gs.reg.rtn/i32=d7c197", "ds.sub.gs.reg.rtn/i64=d7c197"]
      available: [gfx1100..gfx11-generic]
      unavailable: [gfx600..gfx10-3-generic, gfx1200..gfx1251]
    - intrinsics: ["ds.bpermute.fi.b32=7779f8", "permlane16.var=e60083", "permlanex16.var=e60083",
        "raw.buffer.atomic.cond.sub.u32/i32=89bbee",
        "raw.ptr.buffer.atomic.cond.sub.u32/i32=1e295c", "s.barrier.init=2a96b8",
        "s.barrier.join=35b3b5", "s.barrier.leave=2f7058", "s.barrier.signal.isfirst=05d54b",
        "s.barrier.signal.var=2a96b8", "s.barrier.signal=3e0965", "s.barrier.wait=2f7058",
        "s.buffer.prefetch.data=466181", "s.cluster.barrier=f2ee5c", "s.get.barrier.state=96bd5b",
        "s.get.named.barrier.state=6412a0", "s.prefetch.data/p4=ceacab", "s.sleep.var=0e34ab",
        "s.wait.dscnt=2f7058", "s.wait.kmcnt=2f7058", "s.wait.loadcnt=2f7058",
        "s.wait.storecnt=2f7058", "struct.buffer.atomic.cond.sub.u32/i32=94f835",
        "struct.ptr.buffer.atomic.cond.sub.u32/i32=a179d5", "wave.id=6be759"]
      available: [gfx1200..gfx1251]
      unavailable: [gfx600..gfx11-generic]
    - intrinsics: ["ds.bvh.stack.push4.pop1.rtn=aa530d", "ds.bvh.stack.rtn=aa530d"]
      available: [gfx1100..gfx12-generic]
      unavailable: [gfx600..gfx705, gfx1010..gfx10-3-generic]
      # Unknown: llc crashed
    - intrinsics: ["ds.bvh.stack.push8.pop1.rtn=259d61", "ds.bvh.stack.push8.pop2.rtn=ae5077"]
      available: [gfx1200..gfx12-generic]
      unavailable: [gfx600..gfx705, gfx1010..gfx11-generic]
      # Unknown: llc crashed
    - intrinsics: ["ds.gws.barrier=c60b3f", "ds.gws.init=c60b3f", "ds.gws.sema.br=c60b3f",
        "ds.gws.sema.p=0e34ab", "ds.gws.sema.v=0e34ab"]
      available: [gfx600..gfx11-generic]
      unavailable: [gfx1200..gfx1251]
    - intrinsics: ["ds.gws.sema.release.all=0e34ab"]
      available: [gfx700..gfx11-generic]
      unavailable: [gfx600..gfx602, gfx1200..gfx1251]
    - intrinsics: ["ds.ordered.add=dbf03b", "ds.ordered.swap=dbf03b"]
      available: [gfx600..gfx908, gfx1010..gfx11-generic]
      unavailable: [gfx90a..gfx9-4-generic, gfx1200..gfx1251]
    - intrinsics: ["exp.compr/v2f16=829ea2", "exp.compr/v2i16=829ea2"]
      available: [gfx600..gfx908, gfx1010..gfx10-3-generic]
      unavailable: [gfx1100..gfx1251]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["exp.row/f32=e63c4f", "interp.inreg.p10.f16=563e7e", "interp.inreg.p10=995975",
        "interp.inreg.p2.f16=bd03a3", "interp.p10.rtz.f16=563e7e", "interp.p2.rtz.f16=bd03a3",
        "s.wait.event.export.ready=f2ee5c"]
      available: [gfx1100..gfx12-generic]
      unavailable: [gfx600..gfx10-3-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["exp/f32=91752c", "image.getlod.1d/v4f32/f32/v8i32/v4i32=3373b7",
        "image.getlod.1darray/v4f32/f32/v8i32/v4i32=0018dd",
        "image.getlod.2d/v4f32/f32/v8i32/v4i32=0018dd",
        "image.getlod.2darray/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.getlod.3d/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.getlod.cube/v4f32/f32/v8i32/v4i32=ab6e46", "kill=56c715", "wqm.demote=56c715"]
      available: [gfx600..gfx908, gfx1010..gfx12-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["fdot2.bf16.bf16=f89dac", "fdot2.f16.f16=a0b31a", "lds.direct.load/f32=54e510",
        "lds.param.load=9b5c49"]
      available: [gfx1100..gfx12-generic]
      unavailable: [gfx600..gfx10-3-generic, gfx1250..gfx1251]
    - intrinsics: ["fdot2.f32.bf16=c135aa"]
      available: [gfx950, gfx1100..gfx12-generic]
      unavailable: [gfx801..gfx942, gfx9-4-generic..gfx10-3-generic, gfx1250..gfx1251]
      # Unknown: llc did not finish in time
    - intrinsics: ["fdot2=b96740"]
      available: [gfx906, gfx908..gfx9-4-generic, gfx1011..gfx1012, gfx1030..gfx12-generic]
      unavailable: [gfx801..gfx904, gfx909..gfx9-generic, gfx1010, gfx1013..gfx10-1-generic,
        gfx1250..gfx1251]
      # Unknown: llc crashed
    - intrinsics: ["fdot2c.f32.bf16=c135aa"]
      # Unknown: llc did not finish in time
    - intrinsics: ["flat.atomic.fmax.num/f32/p1/f32=261fb3",
        "flat.atomic.fmin.num/f32/p1/f32=261fb3", "global.atomic.fmax.num/f32/p1/f32=261fb3",
        "global.atomic.fmin.num/f32/p1/f32=261fb3"]
      available: [gfx600..gfx705, gfx1010..gfx1251]
      # Unknown: llc refuses types that were only guessed
    - intrinsics: ["fma.legacy=995975"]
      available: [gfx1030..gfx1251]
      unavailable: [gfx600..gfx10-1-generic]
      folds: true
    - intrinsics: ["fmad.ftz/f16=ad751b"]
      available: [gfx801..gfx9-4-generic]
      unavailable: [gfx600..gfx705, gfx1010..gfx1251]
      folds: true
    - intrinsics: ["fmad.ftz/f32=ad751b"]
      available: [gfx600..gfx90a, gfx1010..gfx10-1-generic]
      unavailable: [gfx942..gfx9-4-generic, gfx1030..gfx1251]
      folds: true
    - intrinsics: ["fmed3/f16=ad751b"]
      available: [gfx900..gfx1251]
      unavailable: [gfx600..gfx810]
    - intrinsics: ["global.load.lds=d02f62", "load.to.lds/p1=c5b00e", "load.to.lds/p7=c5b00e",
        "pops.exiting.wave.id=6be759", "raw.buffer.load.lds=933ccd",
        "raw.ptr.buffer.load.lds=745091", "struct.buffer.load.lds=8f4ffc",
        "struct.ptr.buffer.load.lds=b83c1a"]
      available: [gfx900..gfx10-3-generic]
      unavailable: [gfx600..gfx810, gfx1100..gfx1251]
    - intrinsics: ["global.load.tr.b128/v4bf16=0343f2", "global.load.tr.b128/v4f16=0343f2",
        "global.load.tr.b128/v4i16=0343f2", "global.load.tr.b64/i32=0343f2",
        "swmmac.bf16.16x16x32.bf16/v4i16/v4i16/v8i16/i32=115c65",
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
      available: [gfx1200..gfx12-generic/64]
      unavailable: [gfx600..gfx11-generic, gfx1200..gfx12-generic/32, gfx1250..gfx1251]
    - intrinsics: ["global.load.tr.b128/v8bf16=0343f2", "global.load.tr.b128/v8f16=0343f2",
        "global.load.tr.b128/v8i16=0343f2", "global.load.tr.b64/v2i32=0343f2"]
      available: [gfx1200..gfx12-generic/32, gfx1250..gfx1251]
      unavailable: [gfx600..gfx11-generic, gfx1200..gfx12-generic/64]
    - intrinsics: ["icmp/i32/i1=20216b", "icmp/i64/i1=20216b"]
      # Unknown: llc crashed
    - intrinsics: ["if.break/i32=1ba96c"]
      available: [gfx1010..gfx12-generic/32, gfx1250..gfx1251]
      # Unknown: llc: illegal VGPR to SGPR copy
    - intrinsics: ["if.break/i64=1ba96c"]
      available: [gfx600..gfx9-4-generic, gfx1010..gfx12-generic/64]
      # Unknown: llc: illegal VGPR to SGPR copy
    - intrinsics: ["image.atomic.add.1d/i32/i16/v8i32=5568ce",
        "image.atomic.add.1d/i64/i16/v8i32=5568ce", "image.atomic.add.2d/i32/i16/v8i32=027fbd",
        "image.atomic.add.2d/i64/i16/v8i32=027fbd", "image.atomic.and.1d/i32/i16/v8i32=5568ce",
        "image.atomic.and.1d/i64/i16/v8i32=5568ce", "image.atomic.and.2d/i32/i16/v8i32=027fbd",
        "image.atomic.and.2d/i64/i16/v8i32=027fbd", "image.atomic.cmpswap.1d/i32/i16/v8i32=98a8e9",
        "image.atomic.cmpswap.1d/i64/i16/v8i32=98a8e9",
        "image.atomic.cmpswap.2d/i32/i16/v8i32=f74976",
        "image.atomic.cmpswap.2d/i64/i16/v8i32=f74976", "image.atomic.dec.1d/i32/i16/v8i32=5568ce",
        "image.atomic.dec.1d/i64/i16/v8i32=5568ce", "image.atomic.dec.2d/i32/i16/v8i32=027fbd",
        "image.atomic.dec.2d/i64/i16/v8i32=027fbd", "image.atomic.inc.1d/i32/i16/v8i32=5568ce",
        "image.atomic.inc.1d/i64/i16/v8i32=5568ce", "image.atomic.inc.2d/i32/i16/v8i32=027fbd",
        "image.atomic.inc.2d/i64/i16/v8i32=027fbd", "image.atomic.or.1d/i32/i16/v8i32=5568ce",
        "image.atomic.or.1d/i64/i16/v8i32=5568ce", "image.atomic.or.2d/i32/i16/v8i32=027fbd",
        "image.atomic.or.2d/i64/i16/v8i32=027fbd", "image.atomic.smax.1d/i32/i16/v8i32=5568ce",
        "image.atomic.smax.1d/i64/i16/v8i32=5568ce", "image.atomic.smax.2d/i32/i16/v8i32=027fbd",
        "image.atomic.smax.2d/i64/i16/v8i32=027fbd", "image.atomic.smin.1d/i32/i16/v8i32=5568ce",
        "image.atomic.smin.1d/i64/i16/v8i32=5568ce", "image.atomic.smin.2d/i32/i16/v8i32=027fbd",
        "image.atomic.smin.2d/i64/i16/v8i32=027fbd", "image.atomic.sub.1d/i32/i16/v8i32=5568ce",
        "image.atomic.sub.1d/i64/i16/v8i32=5568ce", "image.atomic.sub.2d/i32/i16/v8i32=027fbd",
        "image.atomic.sub.2d/i64/i16/v8i32=027fbd", "image.atomic.swap.1d/i32/i16/v8i32=ba6e5e",
        "image.atomic.swap.1d/i64/i16/v8i32=ba6e5e", "image.atomic.swap.2d/i32/i16/v8i32=5ac532",
        "image.atomic.swap.2d/i64/i16/v8i32=5ac532", "image.atomic.umax.1d/i32/i16/v8i32=5568ce",
        "image.atomic.umax.1d/i64/i16/v8i32=5568ce", "image.atomic.umax.2d/i32/i16/v8i32=027fbd",
        "image.atomic.umax.2d/i64/i16/v8i32=027fbd", "image.atomic.umin.1d/i32/i16/v8i32=5568ce",
        "image.atomic.umin.1d/i64/i16/v8i32=5568ce", "image.atomic.umin.2d/i32/i16/v8i32=027fbd",
        "image.atomic.umin.2d/i64/i16/v8i32=027fbd", "image.atomic.xor.1d/i32/i16/v8i32=5568ce",
        "image.atomic.xor.1d/i64/i16/v8i32=5568ce", "image.atomic.xor.2d/i32/i16/v8i32=027fbd",
        "image.atomic.xor.2d/i64/i16/v8i32=027fbd", "image.getresinfo.1d/v4f32/i16/v8i32=f0cc3e",
        "image.getresinfo.1darray/v4f32/i16/v8i32=f0cc3e",
        "image.getresinfo.2d/v4f32/i16/v8i32=f0cc3e",
        "image.getresinfo.2darray/v4f32/i16/v8i32=f0cc3e",
        "image.getresinfo.2darraymsaa/v4f32/i16/v8i32=f0cc3e",
        "image.getresinfo.2dmsaa/v4f32/i16/v8i32=f0cc3e",
        "image.getresinfo.3d/v4f32/i16/v8i32=f0cc3e",
        "image.getresinfo.cube/v4f32/i16/v8i32=f0cc3e", "image.load.1d/v4f32/i16/v8i32=e66641",
        "image.load.1darray/v4f32/i16/v8i32=ee78fa", "image.load.2d/v4f32/i16/v8i32=ee78fa",
        "image.load.2darray/v4f32/i16/v8i32=ae2877",
        "image.load.2darraymsaa/v4f32/i16/v8i32=837add", "image.load.2dmsaa/v4f32/i16/v8i32=ae2877",
        "image.load.3d/v4f32/i16/v8i32=ae2877", "image.load.cube/v4f32/i16/v8i32=ae2877",
        "image.load.mip.1d/v4f32/i16/v8i32=ee78fa", "image.load.mip.1darray/v4f32/i16/v8i32=ae2877",
        "image.load.mip.2d/v4f32/i16/v8i32=ae2877", "image.load.mip.2darray/v4f32/i16/v8i32=837add",
        "image.load.mip.3d/v4f32/i16/v8i32=837add", "image.load.mip.cube/v4f32/i16/v8i32=837add",
        "image.sample.1d/v4f32/f16/v8i32/v4i32=3373b7",
        "image.sample.1darray/v4f32/f16/v8i32/v4i32=0018dd",
        "image.sample.2d/v4f32/f16/v8i32/v4i32=0018dd",
        "image.sample.2darray/v4f32/f16/v8i32/v4i32=ab6e46",
        "image.sample.3d/v4f32/f16/v8i32/v4i32=ab6e46",
        "image.sample.cube/v4f32/f16/v8i32/v4i32=ab6e46"]
      available: [gfx900..gfx90a, gfx1010..gfx12-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.atomic.add.1d/i32/i32/v8i32=5568ce",
        "image.atomic.add.1d/i64/i32/v8i32=5568ce", "image.atomic.add.1darray/i32/i32/v8i32=027fbd",
        "image.atomic.add.2d/i32/i32/v8i32=027fbd", "image.atomic.add.2d/i64/i32/v8i32=027fbd",
        "image.atomic.add.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.add.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.add.2dmsaa/i32/i32/v8i32=7f689d", "image.atomic.add.3d/i32/i32/v8i32=7f689d",
        "image.atomic.add.cube/i32/i32/v8i32=7f689d", "image.atomic.and.1d/i32/i32/v8i32=5568ce",
        "image.atomic.and.1d/i64/i32/v8i32=5568ce", "image.atomic.and.1darray/i32/i32/v8i32=027fbd",
        "image.atomic.and.2d/i32/i32/v8i32=027fbd", "image.atomic.and.2d/i64/i32/v8i32=027fbd",
        "image.atomic.and.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.and.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.and.2dmsaa/i32/i32/v8i32=7f689d", "image.atomic.and.3d/i32/i32/v8i32=7f689d",
        "image.atomic.and.cube/i32/i32/v8i32=7f689d",
        "image.atomic.cmpswap.1d/i32/i32/v8i32=98a8e9",
        "image.atomic.cmpswap.1d/i64/i32/v8i32=98a8e9",
        "image.atomic.cmpswap.1darray/i32/i32/v8i32=f74976",
        "image.atomic.cmpswap.2d/i32/i32/v8i32=f74976",
        "image.atomic.cmpswap.2d/i64/i32/v8i32=f74976",
        "image.atomic.cmpswap.2darray/i32/i32/v8i32=e8ef07",
        "image.atomic.cmpswap.2darraymsaa/i32/i32/v8i32=3fd967",
        "image.atomic.cmpswap.2dmsaa/i32/i32/v8i32=e8ef07",
        "image.atomic.cmpswap.3d/i32/i32/v8i32=e8ef07",
        "image.atomic.cmpswap.cube/i32/i32/v8i32=e8ef07",
        "image.atomic.dec.1d/i32/i32/v8i32=5568ce", "image.atomic.dec.1d/i64/i32/v8i32=5568ce",
        "image.atomic.dec.1darray/i32/i32/v8i32=027fbd", "image.atomic.dec.2d/i32/i32/v8i32=027fbd",
        "image.atomic.dec.2d/i64/i32/v8i32=027fbd", "image.atomic.dec.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.dec.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.dec.2dmsaa/i32/i32/v8i32=7f689d", "image.atomic.dec.3d/i32/i32/v8i32=7f689d",
        "image.atomic.dec.cube/i32/i32/v8i32=7f689d", "image.atomic.inc.1d/i32/i32/v8i32=5568ce",
        "image.atomic.inc.1d/i64/i32/v8i32=5568ce", "image.atomic.inc.1darray/i32/i32/v8i32=027fbd",
        "image.atomic.inc.2d/i32/i32/v8i32=027fbd", "image.atomic.inc.2d/i64/i32/v8i32=027fbd",
        "image.atomic.inc.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.inc.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.inc.2dmsaa/i32/i32/v8i32=7f689d", "image.atomic.inc.3d/i32/i32/v8i32=7f689d",
        "image.atomic.inc.cube/i32/i32/v8i32=7f689d", "image.atomic.or.1d/i32/i32/v8i32=5568ce",
        "image.atomic.or.1d/i64/i32/v8i32=5568ce", "image.atomic.or.1darray/i32/i32/v8i32=027fbd",
        "image.atomic.or.2d/i32/i32/v8i32=027fbd", "image.atomic.or.2d/i64/i32/v8i32=027fbd",
        "image.atomic.or.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.or.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.or.2dmsaa/i32/i32/v8i32=7f689d", "image.atomic.or.3d/i32/i32/v8i32=7f689d",
        "image.atomic.or.cube/i32/i32/v8i32=7f689d", "image.atomic.smax.1d/i32/i32/v8i32=5568ce",
        "image.atomic.smax.1d/i64/i32/v8i32=5568ce",
        "image.atomic.smax.1darray/i32/i32/v8i32=027fbd",
        "image.atomic.smax.2d/i32/i32/v8i32=027fbd", "image.atomic.smax.2d/i64/i32/v8i32=027fbd",
        "image.atomic.smax.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.smax.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.smax.2dmsaa/i32/i32/v8i32=7f689d",
        "image.atomic.smax.3d/i32/i32/v8i32=7f689d", "image.atomic.smax.cube/i32/i32/v8i32=7f689d",
        "image.atomic.smin.1d/i32/i32/v8i32=5568ce", "image.atomic.smin.1d/i64/i32/v8i32=5568ce",
        "image.atomic.smin.1darray/i32/i32/v8i32=027fbd",
        "image.atomic.smin.2d/i32/i32/v8i32=027fbd", "image.atomic.smin.2d/i64/i32/v8i32=027fbd",
        "image.atomic.smin.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.smin.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.smin.2dmsaa/i32/i32/v8i32=7f689d",
        "image.atomic.smin.3d/i32/i32/v8i32=7f689d", "image.atomic.smin.cube/i32/i32/v8i32=7f689d",
        "image.atomic.sub.1d/i32/i32/v8i32=5568ce", "image.atomic.sub.1d/i64/i32/v8i32=5568ce",
        "image.atomic.sub.1darray/i32/i32/v8i32=027fbd", "image.atomic.sub.2d/i32/i32/v8i32=027fbd",
        "image.atomic.sub.2d/i64/i32/v8i32=027fbd", "image.atomic.sub.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.sub.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.sub.2dmsaa/i32/i32/v8i32=7f689d", "image.atomic.sub.3d/i32/i32/v8i32=7f689d",
        "image.atomic.sub.cube/i32/i32/v8i32=7f689d", "image.atomic.swap.1d/i32/i32/v8i32=ba6e5e",
        "image.atomic.swap.1d/i64/i32/v8i32=ba6e5e",
        "image.atomic.swap.1darray/i32/i32/v8i32=5ac532",
        "image.atomic.swap.2d/i32/i32/v8i32=5ac532", "image.atomic.swap.2d/i64/i32/v8i32=5ac532",
        "image.atomic.swap.2darray/i32/i32/v8i32=21f9c4",
        "image.atomic.swap.2darraymsaa/i32/i32/v8i32=104893",
        "image.atomic.swap.2dmsaa/i32/i32/v8i32=21f9c4",
        "image.atomic.swap.3d/i32/i32/v8i32=21f9c4", "image.atomic.swap.cube/i32/i32/v8i32=21f9c4",
        "image.atomic.umax.1d/i32/i32/v8i32=5568ce", "image.atomic.umax.1d/i64/i32/v8i32=5568ce",
        "image.atomic.umax.1darray/i32/i32/v8i32=027fbd",
        "image.atomic.umax.2d/i32/i32/v8i32=027fbd", "image.atomic.umax.2d/i64/i32/v8i32=027fbd",
        "image.atomic.umax.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.umax.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.umax.2dmsaa/i32/i32/v8i32=7f689d",
        "image.atomic.umax.3d/i32/i32/v8i32=7f689d", "image.atomic.umax.cube/i32/i32/v8i32=7f689d",
        "image.atomic.umin.1d/i32/i32/v8i32=5568ce", "image.atomic.umin.1d/i64/i32/v8i32=5568ce",
        "image.atomic.umin.1darray/i32/i32/v8i32=027fbd",
        "image.atomic.umin.2d/i32/i32/v8i32=027fbd", "image.atomic.umin.2d/i64/i32/v8i32=027fbd",
        "image.atomic.umin.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.umin.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.umin.2dmsaa/i32/i32/v8i32=7f689d",
        "image.atomic.umin.3d/i32/i32/v8i32=7f689d", "image.atomic.umin.cube/i32/i32/v8i32=7f689d",
        "image.atomic.xor.1d/i32/i32/v8i32=5568ce", "image.atomic.xor.1d/i64/i32/v8i32=5568ce",
        "image.atomic.xor.1darray/i32/i32/v8i32=027fbd", "image.atomic.xor.2d/i32/i32/v8i32=027fbd",
        "image.atomic.xor.2d/i64/i32/v8i32=027fbd", "image.atomic.xor.2darray/i32/i32/v8i32=7f689d",
        "image.atomic.xor.2darraymsaa/i32/i32/v8i32=924704",
        "image.atomic.xor.2dmsaa/i32/i32/v8i32=7f689d", "image.atomic.xor.3d/i32/i32/v8i32=7f689d",
        "image.atomic.xor.cube/i32/i32/v8i32=7f689d", "image.getresinfo.1d/f32/i32/v8i32=f0cc3e",
        "image.getresinfo.1d/v3f32/i32/v8i32=f0cc3e", "image.getresinfo.1d/v4f32/i32/v8i32=f0cc3e",
        "image.getresinfo.1darray/f32/i32/v8i32=f0cc3e",
        "image.getresinfo.1darray/v3f32/i32/v8i32=f0cc3e",
        "image.getresinfo.1darray/v4f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2d/f32/i32/v8i32=f0cc3e", "image.getresinfo.2d/v3f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2d/v4f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2darray/f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2darray/v3f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2darray/v4f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2darraymsaa/f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2darraymsaa/v3f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2darraymsaa/v4f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2dmsaa/f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2dmsaa/v3f32/i32/v8i32=f0cc3e",
        "image.getresinfo.2dmsaa/v4f32/i32/v8i32=f0cc3e",
        "image.getresinfo.3d/f32/i32/v8i32=f0cc3e", "image.getresinfo.3d/v3f32/i32/v8i32=f0cc3e",
        "image.getresinfo.3d/v4f32/i32/v8i32=f0cc3e", "image.getresinfo.cube/f32/i32/v8i32=f0cc3e",
        "image.getresinfo.cube/v3f32/i32/v8i32=f0cc3e",
        "image.getresinfo.cube/v4f32/i32/v8i32=f0cc3e", "image.load.1d/f32/i32/v8i32=e66641",
        "image.load.1d/v3f32/i32/v8i32=e66641", "image.load.1d/v4f32/i32/v8i32=e66641",
        "image.load.1darray/f32/i32/v8i32=ee78fa", "image.load.1darray/v3f32/i32/v8i32=ee78fa",
        "image.load.1darray/v4f32/i32/v8i32=ee78fa", "image.load.2d/f32/i32/v8i32=ee78fa",
        "image.load.2d/v3f32/i32/v8i32=ee78fa", "image.load.2d/v4f32/i32/v8i32=ee78fa",
        "image.load.2darray/f32/i32/v8i32=ae2877", "image.load.2darray/v3f32/i32/v8i32=ae2877",
        "image.load.2darray/v4f32/i32/v8i32=ae2877", "image.load.2darraymsaa/f32/i32/v8i32=837add",
        "image.load.2darraymsaa/v3f32/i32/v8i32=837add",
        "image.load.2darraymsaa/v4f32/i32/v8i32=837add", "image.load.2dmsaa/f32/i32/v8i32=ae2877",
        "image.load.2dmsaa/v3f32/i32/v8i32=ae2877", "image.load.2dmsaa/v4f32/i32/v8i32=ae2877",
        "image.load.3d/f32/i32/v8i32=ae2877", "image.load.3d/v3f32/i32/v8i32=ae2877",
        "image.load.3d/v4f32/i32/v8i32=ae2877", "image.load.cube/f32/i32/v8i32=ae2877",
        "image.load.cube/v3f32/i32/v8i32=ae2877", "image.load.cube/v4f32/i32/v8i32=ae2877",
        "image.load.mip.1d/f32/i32/v8i32=ee78fa", "image.load.mip.1d/v3f32/i32/v8i32=ee78fa",
        "image.load.mip.1d/v4f32/i32/v8i32=ee78fa", "image.load.mip.1darray/f32/i32/v8i32=ae2877",
        "image.load.mip.1darray/v3f32/i32/v8i32=ae2877",
        "image.load.mip.1darray/v4f32/i32/v8i32=ae2877", "image.load.mip.2d/f32/i32/v8i32=ae2877",
        "image.load.mip.2d/v3f32/i32/v8i32=ae2877", "image.load.mip.2d/v4f32/i32/v8i32=ae2877",
        "image.load.mip.2darray/f32/i32/v8i32=837add",
        "image.load.mip.2darray/v3f32/i32/v8i32=837add",
        "image.load.mip.2darray/v4f32/i32/v8i32=837add", "image.load.mip.3d/f32/i32/v8i32=837add",
        "image.load.mip.3d/v3f32/i32/v8i32=837add", "image.load.mip.3d/v4f32/i32/v8i32=837add",
        "image.load.mip.cube/f32/i32/v8i32=837add", "image.load.mip.cube/v3f32/i32/v8i32=837add",
        "image.load.mip.cube/v4f32/i32/v8i32=837add", "image.sample.1d/f32/f32/v8i32/v4i32=3373b7",
        "image.sample.1d/v3f32/f32/v8i32/v4i32=3373b7",
        "image.sample.1d/v4f32/f32/v8i32/v4i32=3373b7",
        "image.sample.1darray/f32/f32/v8i32/v4i32=0018dd",
        "image.sample.1darray/v3f32/f32/v8i32/v4i32=0018dd",
        "image.sample.1darray/v4f32/f32/v8i32/v4i32=0018dd",
        "image.sample.2d/f32/f32/v8i32/v4i32=0018dd",
        "image.sample.2d/v3f32/f32/v8i32/v4i32=0018dd",
        "image.sample.2d/v4f32/f32/v8i32/v4i32=0018dd",
        "image.sample.2darray/f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.2darray/v3f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.2darray/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.3d/f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.3d/v3f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.3d/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.cube/f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.cube/v3f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.cube/v4f32/f32/v8i32/v4i32=ab6e46", "image.store.1d/f32/i32/v8i32=503bf3",
        "image.store.1d/v4f32/i32/v8i32=503bf3", "image.store.1darray/f32/i32/v8i32=ca472c",
        "image.store.1darray/v4f32/i32/v8i32=ca472c", "image.store.2d/f32/i32/v8i32=ca472c",
        "image.store.2d/v4f32/i32/v8i32=ca472c", "image.store.2darray/f32/i32/v8i32=71ecec",
        "image.store.2darray/v4f32/i32/v8i32=71ecec",
        "image.store.2darraymsaa/f32/i32/v8i32=0b5740",
        "image.store.2darraymsaa/v4f32/i32/v8i32=0b5740", "image.store.2dmsaa/f32/i32/v8i32=71ecec",
        "image.store.2dmsaa/v4f32/i32/v8i32=71ecec", "image.store.3d/f32/i32/v8i32=71ecec",
        "image.store.3d/v4f32/i32/v8i32=71ecec", "image.store.cube/f32/i32/v8i32=71ecec",
        "image.store.cube/v4f32/i32/v8i32=71ecec", "image.store.mip.1d/f32/i32/v8i32=ca472c",
        "image.store.mip.1d/v4f32/i32/v8i32=ca472c", "image.store.mip.1darray/f32/i32/v8i32=71ecec",
        "image.store.mip.1darray/v4f32/i32/v8i32=71ecec", "image.store.mip.2d/f32/i32/v8i32=71ecec",
        "image.store.mip.2d/v4f32/i32/v8i32=71ecec", "image.store.mip.2darray/f32/i32/v8i32=0b5740",
        "image.store.mip.2darray/v4f32/i32/v8i32=0b5740", "image.store.mip.3d/f32/i32/v8i32=0b5740",
        "image.store.mip.3d/v4f32/i32/v8i32=0b5740", "image.store.mip.cube/f32/i32/v8i32=0b5740",
        "image.store.mip.cube/v4f32/i32/v8i32=0b5740"]
      available: [gfx600..gfx90a, gfx1010..gfx12-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.atomic.add.flt.1d/f32/i32/v8i32=3a8d6e",
        "image.atomic.max.flt.1d/f32/i32/v8i32=3a8d6e",
        "image.atomic.min.flt.1d/f32/i32/v8i32=3a8d6e"]
      available: [gfx1200..gfx12-generic]
      unavailable: [gfx600..gfx11-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.atomic.add.flt.1darray/f32/i32/v8i32=c5d60f",
        "image.atomic.add.flt.2d/f32/i32/v8i32=c5d60f",
        "image.atomic.max.flt.1darray/f32/i32/v8i32=c5d60f",
        "image.atomic.max.flt.2d/f32/i32/v8i32=c5d60f",
        "image.atomic.min.flt.1darray/f32/i32/v8i32=c5d60f",
        "image.atomic.min.flt.2d/f32/i32/v8i32=c5d60f"]
      available: [gfx1200..gfx12-generic]
      unavailable: [gfx600..gfx11-generic]
      # Unknown: llc: Illegal instruction detected: Operand has incorrect register class.
    - intrinsics: ["image.atomic.add.flt.2darray/f32/i32/v8i32=178eb4",
        "image.atomic.add.flt.2darraymsaa/f32/i32/v8i32=f77782",
        "image.atomic.add.flt.2dmsaa/f32/i32/v8i32=178eb4",
        "image.atomic.add.flt.3d/f32/i32/v8i32=178eb4",
        "image.atomic.add.flt.cube/f32/i32/v8i32=178eb4",
        "image.atomic.max.flt.2darray/f32/i32/v8i32=178eb4",
        "image.atomic.max.flt.2darraymsaa/f32/i32/v8i32=f77782",
        "image.atomic.max.flt.2dmsaa/f32/i32/v8i32=178eb4",
        "image.atomic.max.flt.3d/f32/i32/v8i32=178eb4",
        "image.atomic.max.flt.cube/f32/i32/v8i32=178eb4",
        "image.atomic.min.flt.2darray/f32/i32/v8i32=178eb4",
        "image.atomic.min.flt.2darraymsaa/f32/i32/v8i32=f77782",
        "image.atomic.min.flt.2dmsaa/f32/i32/v8i32=178eb4",
        "image.atomic.min.flt.3d/f32/i32/v8i32=178eb4",
        "image.atomic.min.flt.cube/f32/i32/v8i32=178eb4"]
      available: [gfx1200..gfx12-generic]
      unavailable: [gfx600..gfx11-generic]
      # Unknown: llc crashed
    - intrinsics: ["image.atomic.fmax.1d/f32/i32/v8i32=3a8d6e",
        "image.atomic.fmax.1darray/f32/i32/v8i32=c5d60f",
        "image.atomic.fmax.2d/f32/i32/v8i32=c5d60f",
        "image.atomic.fmax.2darray/f32/i32/v8i32=178eb4",
        "image.atomic.fmax.2darraymsaa/f32/i32/v8i32=f77782",
        "image.atomic.fmax.2dmsaa/f32/i32/v8i32=178eb4",
        "image.atomic.fmax.3d/f32/i32/v8i32=178eb4", "image.atomic.fmax.cube/f32/i32/v8i32=178eb4",
        "image.atomic.fmin.1d/f32/i32/v8i32=3a8d6e",
        "image.atomic.fmin.1darray/f32/i32/v8i32=c5d60f",
        "image.atomic.fmin.2d/f32/i32/v8i32=c5d60f",
        "image.atomic.fmin.2darray/f32/i32/v8i32=178eb4",
        "image.atomic.fmin.2darraymsaa/f32/i32/v8i32=f77782",
        "image.atomic.fmin.2dmsaa/f32/i32/v8i32=178eb4",
        "image.atomic.fmin.3d/f32/i32/v8i32=178eb4", "image.atomic.fmin.cube/f32/i32/v8i32=178eb4"]
      available: [gfx600..gfx705, gfx1010..gfx10-3-generic]
      unavailable: [gfx90a..gfx9-4-generic, gfx1100..gfx1251]
      # Unknown: llc writes an instruction that its assembler rejects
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
      available: [gfx1200..gfx12-generic]
      unavailable: [gfx801..gfx11-generic]
      # Unknown: llc did not finish in time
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
    - intrinsics: ["image.gather4.2d/v4f32/f16/v8i32/v4i32=0018dd",
        "image.gather4.lz.2d/v4f32/f16/v8i32/v4i32=0018dd",
        "image.sample.l.1d/v4f32/f16/v8i32/v4i32=0018dd",
        "image.sample.lz.1d/v4f32/f16/v8i32/v4i32=3373b7",
        "image.sample.lz.1darray/v4f32/f16/v8i32/v4i32=0018dd",
        "image.sample.lz.2d/v4f32/f16/v8i32/v4i32=0018dd"]
      available: [gfx900..gfx908, gfx1010..gfx12-generic]
      unavailable: [gfx90a..gfx9-4-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.gather4.2d/v4f32/f32/v8i32/v4i32=0018dd",
        "image.gather4.lz.2d/v4f32/f32/v8i32/v4i32=0018dd"]
      available: [gfx600..gfx908, gfx1010..gfx12-generic]
      unavailable: [gfx90a..gfx9-4-generic]
      # Unknown: llc: Illegal instruction detected: Operand has incorrect register class.
    - intrinsics: ["image.gather4.2darray/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.gather4.b.2d/v4f32/f32/f32/v8i32/v4i32=e468c6",
        "image.gather4.b.2darray/v4f32/f32/f32/v8i32/v4i32=883baf",
        "image.gather4.b.cl.2d/v4f32/f32/f32/v8i32/v4i32=883baf",
        "image.gather4.b.cl.2darray/v4f32/f32/f32/v8i32/v4i32=0e6b65",
        "image.gather4.b.cl.cube/v4f32/f32/f32/v8i32/v4i32=0e6b65",
        "image.gather4.b.cube/v4f32/f32/f32/v8i32/v4i32=883baf",
        "image.gather4.c.2d/v4f32/f32/v8i32/v4i32=ff5549",
        "image.gather4.c.2darray/v4f32/f32/v8i32/v4i32=6e026f",
        "image.gather4.c.b.2d/v4f32/f32/f32/v8i32/v4i32=ef8bf9",
        "image.gather4.c.b.2darray/v4f32/f32/f32/v8i32/v4i32=dcbad1",
        "image.gather4.c.b.cl.2d/v4f32/f32/f32/v8i32/v4i32=dcbad1",
        "image.gather4.c.b.cl.2darray/v4f32/f32/f32/v8i32/v4i32=53eb6a",
        "image.gather4.c.b.cl.cube/v4f32/f32/f32/v8i32/v4i32=53eb6a",
        "image.gather4.c.b.cube/v4f32/f32/f32/v8i32/v4i32=dcbad1",
        "image.gather4.c.cl.2d/v4f32/f32/v8i32/v4i32=6e026f",
        "image.gather4.c.cl.2darray/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.gather4.c.cl.cube/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.gather4.c.cube/v4f32/f32/v8i32/v4i32=6e026f",
        "image.gather4.c.l.2d/v4f32/f32/v8i32/v4i32=6e026f",
        "image.gather4.c.l.2darray/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.gather4.c.l.cube/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.gather4.c.lz.2d/v4f32/f32/v8i32/v4i32=ff5549",
        "image.gather4.c.lz.2darray/v4f32/f32/v8i32/v4i32=6e026f",
        "image.gather4.c.lz.cube/v4f32/f32/v8i32/v4i32=6e026f",
        "image.gather4.c.lz.o.2d/v4f32/f32/v8i32/v4i32=afffd3",
        "image.gather4.c.lz.o.2darray/v4f32/f32/v8i32/v4i32=81879a",
        "image.gather4.c.lz.o.cube/v4f32/f32/v8i32/v4i32=81879a",
        "image.gather4.cl.2d/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.gather4.cl.2darray/v4f32/f32/v8i32/v4i32=e406c2",
        "image.gather4.cl.cube/v4f32/f32/v8i32/v4i32=e406c2",
        "image.gather4.cube/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.gather4.l.2d/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.gather4.l.2darray/v4f32/f32/v8i32/v4i32=e406c2",
        "image.gather4.l.cube/v4f32/f32/v8i32/v4i32=e406c2",
        "image.gather4.lz.2darray/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.gather4.lz.cube/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.gather4.lz.o.2d/v4f32/f32/v8i32/v4i32=f821ce",
        "image.gather4.lz.o.2darray/v4f32/f32/v8i32/v4i32=1808d3",
        "image.gather4.lz.o.cube/v4f32/f32/v8i32/v4i32=1808d3",
        "image.gather4.o.2d/v4f32/f32/v8i32/v4i32=f821ce",
        "image.gather4.o.2darray/v4f32/f32/v8i32/v4i32=1808d3",
        "image.gather4.o.cube/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.b.1d/v4f32/f32/f32/v8i32/v4i32=0c0abb",
        "image.sample.b.1darray/v4f32/f32/f32/v8i32/v4i32=e468c6",
        "image.sample.b.2d/v4f32/f32/f32/v8i32/v4i32=e468c6",
        "image.sample.b.2darray/v4f32/f32/f32/v8i32/v4i32=883baf",
        "image.sample.b.3d/v4f32/f32/f32/v8i32/v4i32=883baf",
        "image.sample.b.cl.1d/v4f32/f32/f32/v8i32/v4i32=e468c6",
        "image.sample.b.cl.1darray/v4f32/f32/f32/v8i32/v4i32=883baf",
        "image.sample.b.cl.2d/v4f32/f32/f32/v8i32/v4i32=883baf",
        "image.sample.b.cl.2darray/v4f32/f32/f32/v8i32/v4i32=0e6b65",
        "image.sample.b.cl.3d/v4f32/f32/f32/v8i32/v4i32=0e6b65",
        "image.sample.b.cl.cube/v4f32/f32/f32/v8i32/v4i32=0e6b65",
        "image.sample.b.cl.o.1d/v4f32/f32/f32/v8i32/v4i32=b06f10",
        "image.sample.b.cl.o.1darray/v4f32/f32/f32/v8i32/v4i32=063364",
        "image.sample.b.cl.o.2d/v4f32/f32/f32/v8i32/v4i32=063364",
        "image.sample.b.cl.o.2darray/v4f32/f32/f32/v8i32/v4i32=cb6b5a",
        "image.sample.b.cl.o.3d/v4f32/f32/f32/v8i32/v4i32=cb6b5a",
        "image.sample.b.cl.o.cube/v4f32/f32/f32/v8i32/v4i32=cb6b5a",
        "image.sample.b.cube/v4f32/f32/f32/v8i32/v4i32=883baf",
        "image.sample.b.o.1d/v4f32/f32/f32/v8i32/v4i32=e26006",
        "image.sample.b.o.1darray/v4f32/f32/f32/v8i32/v4i32=b06f10",
        "image.sample.b.o.2d/v4f32/f32/f32/v8i32/v4i32=b06f10",
        "image.sample.b.o.2darray/v4f32/f32/f32/v8i32/v4i32=063364",
        "image.sample.b.o.3d/v4f32/f32/f32/v8i32/v4i32=063364",
        "image.sample.b.o.cube/v4f32/f32/f32/v8i32/v4i32=063364",
        "image.sample.c.1d/v4f32/f32/v8i32/v4i32=39ed30",
        "image.sample.c.1darray/v4f32/f32/v8i32/v4i32=ff5549",
        "image.sample.c.2d/v4f32/f32/v8i32/v4i32=ff5549",
        "image.sample.c.2darray/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.3d/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.b.1d/v4f32/f32/f32/v8i32/v4i32=9fa78b",
        "image.sample.c.b.1darray/v4f32/f32/f32/v8i32/v4i32=ef8bf9",
        "image.sample.c.b.2d/v4f32/f32/f32/v8i32/v4i32=ef8bf9",
        "image.sample.c.b.2darray/v4f32/f32/f32/v8i32/v4i32=dcbad1",
        "image.sample.c.b.3d/v4f32/f32/f32/v8i32/v4i32=dcbad1",
        "image.sample.c.b.cl.1d/v4f32/f32/f32/v8i32/v4i32=ef8bf9",
        "image.sample.c.b.cl.1darray/v4f32/f32/f32/v8i32/v4i32=dcbad1",
        "image.sample.c.b.cl.2d/v4f32/f32/f32/v8i32/v4i32=dcbad1",
        "image.sample.c.b.cl.2darray/v4f32/f32/f32/v8i32/v4i32=53eb6a",
        "image.sample.c.b.cl.3d/v4f32/f32/f32/v8i32/v4i32=53eb6a",
        "image.sample.c.b.cl.cube/v4f32/f32/f32/v8i32/v4i32=53eb6a",
        "image.sample.c.b.cl.o.1d/v4f32/f32/f32/v8i32/v4i32=715760",
        "image.sample.c.b.cl.o.1darray/v4f32/f32/f32/v8i32/v4i32=6d8e4a",
        "image.sample.c.b.cl.o.2d/v4f32/f32/f32/v8i32/v4i32=6d8e4a",
        "image.sample.c.b.cl.o.2darray/v4f32/f32/f32/v8i32/v4i32=5208c5",
        "image.sample.c.b.cl.o.3d/v4f32/f32/f32/v8i32/v4i32=5208c5",
        "image.sample.c.b.cl.o.cube/v4f32/f32/f32/v8i32/v4i32=5208c5",
        "image.sample.c.b.cube/v4f32/f32/f32/v8i32/v4i32=dcbad1",
        "image.sample.c.b.o.1d/v4f32/f32/f32/v8i32/v4i32=50fa11",
        "image.sample.c.b.o.1darray/v4f32/f32/f32/v8i32/v4i32=715760",
        "image.sample.c.b.o.2d/v4f32/f32/f32/v8i32/v4i32=715760",
        "image.sample.c.b.o.2darray/v4f32/f32/f32/v8i32/v4i32=6d8e4a",
        "image.sample.c.b.o.3d/v4f32/f32/f32/v8i32/v4i32=6d8e4a",
        "image.sample.c.b.o.cube/v4f32/f32/f32/v8i32/v4i32=6d8e4a",
        "image.sample.c.cl.1d/v4f32/f32/v8i32/v4i32=ff5549",
        "image.sample.c.cl.1darray/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.cl.2d/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.cl.2darray/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.sample.c.cl.3d/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.sample.c.cl.cube/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.sample.c.cl.o.1d/v4f32/f32/v8i32/v4i32=afffd3",
        "image.sample.c.cl.o.1darray/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.c.cl.o.2d/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.c.cl.o.2darray/v4f32/f32/v8i32/v4i32=7533ac",
        "image.sample.c.cl.o.3d/v4f32/f32/v8i32/v4i32=7533ac",
        "image.sample.c.cl.o.cube/v4f32/f32/v8i32/v4i32=7533ac",
        "image.sample.c.cube/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.d.1d/v4f32/f32/f32/v8i32/v4i32=afa1c7",
        "image.sample.c.d.1darray/v4f32/f32/f32/v8i32/v4i32=589563",
        "image.sample.c.d.2d/v4f32/f32/f32/v8i32/v4i32=1a84e8",
        "image.sample.c.d.2darray/v4f32/f32/f32/v8i32/v4i32=75c9f6",
        "image.sample.c.d.3d/v4f32/f32/f32/v8i32/v4i32=bd87b1",
        "image.sample.c.d.cl.1d/v4f32/f32/f32/v8i32/v4i32=589563",
        "image.sample.c.d.cl.1darray/v4f32/f32/f32/v8i32/v4i32=d1c4f8",
        "image.sample.c.d.cl.2d/v4f32/f32/f32/v8i32/v4i32=75c9f6",
        "image.sample.c.d.cl.2darray/v4f32/f32/f32/v8i32/v4i32=b4a433",
        "image.sample.c.d.cl.3d/v4f32/f32/f32/v8i32/v4i32=2558ee",
        "image.sample.c.d.cl.cube/v4f32/f32/f32/v8i32/v4i32=b4a433",
        "image.sample.c.d.cl.o.1d/v4f32/f32/f32/v8i32/v4i32=0fd97b",
        "image.sample.c.d.cl.o.1darray/v4f32/f32/f32/v8i32/v4i32=d1e530",
        "image.sample.c.d.cl.o.2d/v4f32/f32/f32/v8i32/v4i32=317e11",
        "image.sample.c.d.cl.o.2darray/v4f32/f32/f32/v8i32/v4i32=43e4a3",
        "image.sample.c.d.cl.o.3d/v4f32/f32/f32/v8i32/v4i32=419aef",
        "image.sample.c.d.cl.o.cube/v4f32/f32/f32/v8i32/v4i32=43e4a3",
        "image.sample.c.d.cube/v4f32/f32/f32/v8i32/v4i32=75c9f6",
        "image.sample.c.d.o.1d/v4f32/f32/f32/v8i32/v4i32=cfa1f0",
        "image.sample.c.d.o.1darray/v4f32/f32/f32/v8i32/v4i32=0fd97b",
        "image.sample.c.d.o.2d/v4f32/f32/f32/v8i32/v4i32=f765d4",
        "image.sample.c.d.o.2darray/v4f32/f32/f32/v8i32/v4i32=317e11",
        "image.sample.c.d.o.3d/v4f32/f32/f32/v8i32/v4i32=4d5f53",
        "image.sample.c.d.o.cube/v4f32/f32/f32/v8i32/v4i32=317e11",
        "image.sample.c.l.1d/v4f32/f32/v8i32/v4i32=ff5549",
        "image.sample.c.l.1darray/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.l.2d/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.l.2darray/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.sample.c.l.3d/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.sample.c.l.cube/v4f32/f32/v8i32/v4i32=4fc7d1",
        "image.sample.c.l.o.1d/v4f32/f32/v8i32/v4i32=afffd3",
        "image.sample.c.l.o.1darray/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.c.l.o.2d/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.c.l.o.2darray/v4f32/f32/v8i32/v4i32=7533ac",
        "image.sample.c.l.o.3d/v4f32/f32/v8i32/v4i32=7533ac",
        "image.sample.c.l.o.cube/v4f32/f32/v8i32/v4i32=7533ac",
        "image.sample.c.lz.1d/v4f32/f32/v8i32/v4i32=39ed30",
        "image.sample.c.lz.1darray/v4f32/f32/v8i32/v4i32=ff5549",
        "image.sample.c.lz.2d/v4f32/f32/v8i32/v4i32=ff5549",
        "image.sample.c.lz.2darray/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.lz.3d/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.lz.cube/v4f32/f32/v8i32/v4i32=6e026f",
        "image.sample.c.lz.o.1d/v4f32/f32/v8i32/v4i32=a9d381",
        "image.sample.c.lz.o.1darray/v4f32/f32/v8i32/v4i32=afffd3",
        "image.sample.c.lz.o.2d/v4f32/f32/v8i32/v4i32=afffd3",
        "image.sample.c.lz.o.2darray/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.c.lz.o.3d/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.c.lz.o.cube/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.c.o.1d/v4f32/f32/v8i32/v4i32=a9d381",
        "image.sample.c.o.1darray/v4f32/f32/v8i32/v4i32=afffd3",
        "image.sample.c.o.2d/v4f32/f32/v8i32/v4i32=afffd3",
        "image.sample.c.o.2darray/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.c.o.3d/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.c.o.cube/v4f32/f32/v8i32/v4i32=81879a",
        "image.sample.cl.1d/v4f32/f32/v8i32/v4i32=0018dd",
        "image.sample.cl.1darray/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.cl.2d/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.cl.2darray/v4f32/f32/v8i32/v4i32=e406c2",
        "image.sample.cl.3d/v4f32/f32/v8i32/v4i32=e406c2",
        "image.sample.cl.cube/v4f32/f32/v8i32/v4i32=e406c2",
        "image.sample.cl.o.1d/v4f32/f32/v8i32/v4i32=f821ce",
        "image.sample.cl.o.1darray/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.cl.o.2d/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.cl.o.2darray/v4f32/f32/v8i32/v4i32=c994c3",
        "image.sample.cl.o.3d/v4f32/f32/v8i32/v4i32=c994c3",
        "image.sample.cl.o.cube/v4f32/f32/v8i32/v4i32=c994c3",
        "image.sample.d.1d/f32/f32/f32/v8i32/v4i32=b0946c",
        "image.sample.d.1d/v3f32/f32/f32/v8i32/v4i32=b0946c",
        "image.sample.d.1d/v4f32/f32/f32/v8i32/v4i32=b0946c",
        "image.sample.d.1darray/f32/f32/f32/v8i32/v4i32=277c13",
        "image.sample.d.1darray/v3f32/f32/f32/v8i32/v4i32=277c13",
        "image.sample.d.1darray/v4f32/f32/f32/v8i32/v4i32=277c13",
        "image.sample.d.2d/f32/f32/f32/v8i32/v4i32=72971e",
        "image.sample.d.2d/v3f32/f32/f32/v8i32/v4i32=72971e",
        "image.sample.d.2d/v4f32/f32/f32/v8i32/v4i32=72971e",
        "image.sample.d.2darray/f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.d.2darray/v3f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.d.2darray/v4f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.d.3d/f32/f32/f32/v8i32/v4i32=82e55b",
        "image.sample.d.3d/v3f32/f32/f32/v8i32/v4i32=82e55b",
        "image.sample.d.3d/v4f32/f32/f32/v8i32/v4i32=82e55b",
        "image.sample.d.cl.1d/v4f32/f32/f32/v8i32/v4i32=277c13",
        "image.sample.d.cl.1darray/v4f32/f32/f32/v8i32/v4i32=890c15",
        "image.sample.d.cl.2d/v4f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.d.cl.2darray/v4f32/f32/f32/v8i32/v4i32=d477ba",
        "image.sample.d.cl.3d/v4f32/f32/f32/v8i32/v4i32=6a0f59",
        "image.sample.d.cl.cube/v4f32/f32/f32/v8i32/v4i32=d477ba",
        "image.sample.d.cl.o.1d/v4f32/f32/f32/v8i32/v4i32=56698d",
        "image.sample.d.cl.o.1darray/v4f32/f32/f32/v8i32/v4i32=cf6eeb",
        "image.sample.d.cl.o.2d/v4f32/f32/f32/v8i32/v4i32=e3cad8",
        "image.sample.d.cl.o.2darray/v4f32/f32/f32/v8i32/v4i32=7b06d2",
        "image.sample.d.cl.o.3d/v4f32/f32/f32/v8i32/v4i32=8d1b85",
        "image.sample.d.cl.o.cube/v4f32/f32/f32/v8i32/v4i32=7b06d2",
        "image.sample.d.cube/f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.d.cube/v3f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.d.cube/v4f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.d.o.1d/v4f32/f32/f32/v8i32/v4i32=889158",
        "image.sample.d.o.1darray/v4f32/f32/f32/v8i32/v4i32=56698d",
        "image.sample.d.o.2d/v4f32/f32/f32/v8i32/v4i32=24fa6d",
        "image.sample.d.o.2darray/v4f32/f32/f32/v8i32/v4i32=e3cad8",
        "image.sample.d.o.3d/v4f32/f32/f32/v8i32/v4i32=fa7097",
        "image.sample.d.o.cube/v4f32/f32/f32/v8i32/v4i32=e3cad8",
        "image.sample.l.1d/f32/f32/v8i32/v4i32=0018dd",
        "image.sample.l.1d/v3f32/f32/v8i32/v4i32=0018dd",
        "image.sample.l.1d/v4f32/f32/v8i32/v4i32=0018dd",
        "image.sample.l.1darray/f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.l.1darray/v3f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.l.1darray/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.l.2d/f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.l.2d/v3f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.l.2d/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.l.2darray/f32/f32/v8i32/v4i32=e406c2",
        "image.sample.l.2darray/v3f32/f32/v8i32/v4i32=e406c2",
        "image.sample.l.2darray/v4f32/f32/v8i32/v4i32=e406c2",
        "image.sample.l.3d/f32/f32/v8i32/v4i32=e406c2",
        "image.sample.l.3d/v3f32/f32/v8i32/v4i32=e406c2",
        "image.sample.l.3d/v4f32/f32/v8i32/v4i32=e406c2",
        "image.sample.l.cube/f32/f32/v8i32/v4i32=e406c2",
        "image.sample.l.cube/v3f32/f32/v8i32/v4i32=e406c2",
        "image.sample.l.cube/v4f32/f32/v8i32/v4i32=e406c2",
        "image.sample.l.o.1d/v4f32/f32/v8i32/v4i32=f821ce",
        "image.sample.l.o.1darray/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.l.o.2d/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.l.o.2darray/v4f32/f32/v8i32/v4i32=c994c3",
        "image.sample.l.o.3d/v4f32/f32/v8i32/v4i32=c994c3",
        "image.sample.l.o.cube/v4f32/f32/v8i32/v4i32=c994c3",
        "image.sample.lz.1darray/f32/f32/v8i32/v4i32=0018dd",
        "image.sample.lz.1darray/v3f32/f32/v8i32/v4i32=0018dd",
        "image.sample.lz.1darray/v4f32/f32/v8i32/v4i32=0018dd",
        "image.sample.lz.2d/f32/f32/v8i32/v4i32=0018dd",
        "image.sample.lz.2d/v3f32/f32/v8i32/v4i32=0018dd",
        "image.sample.lz.2d/v4f32/f32/v8i32/v4i32=0018dd",
        "image.sample.lz.2darray/f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.2darray/v3f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.2darray/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.3d/f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.3d/v3f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.3d/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.cube/f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.cube/v3f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.cube/v4f32/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.o.1d/v4f32/f32/v8i32/v4i32=dc3e9c",
        "image.sample.lz.o.1darray/v4f32/f32/v8i32/v4i32=f821ce",
        "image.sample.lz.o.2d/v4f32/f32/v8i32/v4i32=f821ce",
        "image.sample.lz.o.2darray/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.lz.o.3d/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.lz.o.cube/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.o.1d/v4f32/f32/v8i32/v4i32=dc3e9c",
        "image.sample.o.1darray/v4f32/f32/v8i32/v4i32=f821ce",
        "image.sample.o.2d/v4f32/f32/v8i32/v4i32=f821ce",
        "image.sample.o.2darray/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.o.3d/v4f32/f32/v8i32/v4i32=1808d3",
        "image.sample.o.cube/v4f32/f32/v8i32/v4i32=1808d3"]
      available: [gfx600..gfx908, gfx1010..gfx12-generic]
      unavailable: [gfx90a..gfx9-4-generic]
      # Unknown: llc crashed
    - intrinsics: ["image.gather4.b.2d/v4f32/f16/f16/v8i32/v4i32=e468c6",
        "image.gather4.b.cube/v4f32/f16/f16/v8i32/v4i32=883baf",
        "image.gather4.c.2d/v4f32/f16/v8i32/v4i32=ff5549",
        "image.gather4.c.b.2d/v4f32/f16/f16/v8i32/v4i32=ef8bf9",
        "image.gather4.c.b.cube/v4f32/f16/f16/v8i32/v4i32=dcbad1",
        "image.gather4.c.cube/v4f32/f16/v8i32/v4i32=6e026f",
        "image.gather4.c.l.2d/v4f32/f16/v8i32/v4i32=6e026f",
        "image.gather4.c.l.cube/v4f32/f16/v8i32/v4i32=4fc7d1",
        "image.gather4.c.lz.2d/v4f32/f16/v8i32/v4i32=ff5549",
        "image.gather4.c.lz.cube/v4f32/f16/v8i32/v4i32=6e026f",
        "image.gather4.cube/v4f32/f16/v8i32/v4i32=ab6e46",
        "image.gather4.l.2d/v4f32/f16/v8i32/v4i32=ab6e46",
        "image.gather4.l.cube/v4f32/f16/v8i32/v4i32=e406c2",
        "image.gather4.lz.cube/v4f32/f16/v8i32/v4i32=ab6e46",
        "image.sample.b.1d/v4f32/f16/f16/v8i32/v4i32=0c0abb",
        "image.sample.b.2d/v4f32/f16/f16/v8i32/v4i32=e468c6",
        "image.sample.b.3d/v4f32/f16/f16/v8i32/v4i32=883baf",
        "image.sample.b.cube/v4f32/f16/f16/v8i32/v4i32=883baf",
        "image.sample.c.1d/v4f32/f16/v8i32/v4i32=39ed30",
        "image.sample.c.2d/v4f32/f16/v8i32/v4i32=ff5549",
        "image.sample.c.3d/v4f32/f16/v8i32/v4i32=6e026f",
        "image.sample.c.b.1d/v4f32/f16/f16/v8i32/v4i32=9fa78b",
        "image.sample.c.b.2d/v4f32/f16/f16/v8i32/v4i32=ef8bf9",
        "image.sample.c.b.3d/v4f32/f16/f16/v8i32/v4i32=dcbad1",
        "image.sample.c.b.cube/v4f32/f16/f16/v8i32/v4i32=dcbad1",
        "image.sample.c.cube/v4f32/f16/v8i32/v4i32=6e026f",
        "image.sample.c.d.1d/v4f32/f16/f16/v8i32/v4i32=afa1c7",
        "image.sample.c.d.2d/v4f32/f16/f16/v8i32/v4i32=1a84e8",
        "image.sample.c.d.3d/v4f32/f16/f16/v8i32/v4i32=bd87b1",
        "image.sample.c.d.cube/v4f32/f16/f16/v8i32/v4i32=75c9f6",
        "image.sample.c.l.1d/v4f32/f16/v8i32/v4i32=ff5549",
        "image.sample.c.l.2d/v4f32/f16/v8i32/v4i32=6e026f",
        "image.sample.c.l.3d/v4f32/f16/v8i32/v4i32=4fc7d1",
        "image.sample.c.l.cube/v4f32/f16/v8i32/v4i32=4fc7d1",
        "image.sample.c.lz.1d/v4f32/f16/v8i32/v4i32=39ed30",
        "image.sample.c.lz.2d/v4f32/f16/v8i32/v4i32=ff5549",
        "image.sample.c.lz.3d/v4f32/f16/v8i32/v4i32=6e026f",
        "image.sample.c.lz.cube/v4f32/f16/v8i32/v4i32=6e026f",
        "image.sample.d.1d/v4f32/f16/f16/v8i32/v4i32=b0946c",
        "image.sample.d.1darray/v4f32/f16/f16/v8i32/v4i32=277c13",
        "image.sample.d.2d/v4f32/f16/f16/v8i32/v4i32=72971e",
        "image.sample.d.2darray/v4f32/f16/f16/v8i32/v4i32=a1f783",
        "image.sample.d.3d/v4f32/f16/f16/v8i32/v4i32=82e55b",
        "image.sample.d.cube/v4f32/f16/f16/v8i32/v4i32=a1f783",
        "image.sample.l.1darray/v4f32/f16/v8i32/v4i32=ab6e46",
        "image.sample.l.2d/v4f32/f16/v8i32/v4i32=ab6e46",
        "image.sample.l.2darray/v4f32/f16/v8i32/v4i32=e406c2",
        "image.sample.l.3d/v4f32/f16/v8i32/v4i32=e406c2",
        "image.sample.l.cube/v4f32/f16/v8i32/v4i32=e406c2",
        "image.sample.lz.2darray/v4f32/f16/v8i32/v4i32=ab6e46",
        "image.sample.lz.3d/v4f32/f16/v8i32/v4i32=ab6e46",
        "image.sample.lz.cube/v4f32/f16/v8i32/v4i32=ab6e46"]
      available: [gfx900..gfx908, gfx1010..gfx12-generic]
      unavailable: [gfx90a..gfx9-4-generic]
      # Unknown: llc crashed
    - intrinsics: ["image.gather4.b.cl.o.2d/v4f32/f32/f32/v8i32/v4i32=063364",
        "image.gather4.b.cl.o.2darray/v4f32/f32/f32/v8i32/v4i32=cb6b5a",
        "image.gather4.b.cl.o.cube/v4f32/f32/f32/v8i32/v4i32=cb6b5a",
        "image.gather4.b.o.2d/v4f32/f32/f32/v8i32/v4i32=b06f10",
        "image.gather4.b.o.2darray/v4f32/f32/f32/v8i32/v4i32=063364",
        "image.gather4.b.o.cube/v4f32/f32/f32/v8i32/v4i32=063364",
        "image.gather4.c.b.cl.o.2d/v4f32/f32/f32/v8i32/v4i32=6d8e4a",
        "image.gather4.c.b.cl.o.2darray/v4f32/f32/f32/v8i32/v4i32=5208c5",
        "image.gather4.c.b.cl.o.cube/v4f32/f32/f32/v8i32/v4i32=5208c5",
        "image.gather4.c.b.o.2d/v4f32/f32/f32/v8i32/v4i32=715760",
        "image.gather4.c.b.o.2darray/v4f32/f32/f32/v8i32/v4i32=6d8e4a",
        "image.gather4.c.b.o.cube/v4f32/f32/f32/v8i32/v4i32=6d8e4a",
        "image.gather4.c.cl.o.2d/v4f32/f32/v8i32/v4i32=81879a",
        "image.gather4.c.cl.o.2darray/v4f32/f32/v8i32/v4i32=7533ac",
        "image.gather4.c.cl.o.cube/v4f32/f32/v8i32/v4i32=7533ac",
        "image.gather4.c.l.o.2d/v4f32/f32/v8i32/v4i32=81879a",
        "image.gather4.c.l.o.2darray/v4f32/f32/v8i32/v4i32=7533ac",
        "image.gather4.c.l.o.cube/v4f32/f32/v8i32/v4i32=7533ac",
        "image.gather4.c.o.2d/v4f32/f32/v8i32/v4i32=afffd3",
        "image.gather4.c.o.2darray/v4f32/f32/v8i32/v4i32=81879a",
        "image.gather4.c.o.cube/v4f32/f32/v8i32/v4i32=81879a",
        "image.gather4.cl.o.2d/v4f32/f32/v8i32/v4i32=1808d3",
        "image.gather4.cl.o.2darray/v4f32/f32/v8i32/v4i32=c994c3",
        "image.gather4.cl.o.cube/v4f32/f32/v8i32/v4i32=c994c3",
        "image.gather4.l.o.2d/v4f32/f32/v8i32/v4i32=1808d3",
        "image.gather4.l.o.2darray/v4f32/f32/v8i32/v4i32=c994c3",
        "image.gather4.l.o.cube/v4f32/f32/v8i32/v4i32=c994c3",
        "image.sample.c.cd.1d/v4f32/f32/f32/v8i32/v4i32=afa1c7",
        "image.sample.c.cd.1darray/v4f32/f32/f32/v8i32/v4i32=589563",
        "image.sample.c.cd.2d/v4f32/f32/f32/v8i32/v4i32=1a84e8",
        "image.sample.c.cd.2darray/v4f32/f32/f32/v8i32/v4i32=75c9f6",
        "image.sample.c.cd.3d/v4f32/f32/f32/v8i32/v4i32=bd87b1",
        "image.sample.c.cd.cl.1d/v4f32/f32/f32/v8i32/v4i32=589563",
        "image.sample.c.cd.cl.1darray/v4f32/f32/f32/v8i32/v4i32=d1c4f8",
        "image.sample.c.cd.cl.2d/v4f32/f32/f32/v8i32/v4i32=75c9f6",
        "image.sample.c.cd.cl.2darray/v4f32/f32/f32/v8i32/v4i32=b4a433",
        "image.sample.c.cd.cl.3d/v4f32/f32/f32/v8i32/v4i32=2558ee",
        "image.sample.c.cd.cl.cube/v4f32/f32/f32/v8i32/v4i32=b4a433",
        "image.sample.c.cd.cl.o.1d/v4f32/f32/f32/v8i32/v4i32=0fd97b",
        "image.sample.c.cd.cl.o.1darray/v4f32/f32/f32/v8i32/v4i32=d1e530",
        "image.sample.c.cd.cl.o.2d/v4f32/f32/f32/v8i32/v4i32=317e11",
        "image.sample.c.cd.cl.o.2darray/v4f32/f32/f32/v8i32/v4i32=43e4a3",
        "image.sample.c.cd.cl.o.3d/v4f32/f32/f32/v8i32/v4i32=419aef",
        "image.sample.c.cd.cl.o.cube/v4f32/f32/f32/v8i32/v4i32=43e4a3",
        "image.sample.c.cd.cube/v4f32/f32/f32/v8i32/v4i32=75c9f6",
        "image.sample.c.cd.o.1d/v4f32/f32/f32/v8i32/v4i32=cfa1f0",
        "image.sample.c.cd.o.1darray/v4f32/f32/f32/v8i32/v4i32=0fd97b",
        "image.sample.c.cd.o.2d/v4f32/f32/f32/v8i32/v4i32=f765d4",
        "image.sample.c.cd.o.2darray/v4f32/f32/f32/v8i32/v4i32=317e11",
        "image.sample.c.cd.o.3d/v4f32/f32/f32/v8i32/v4i32=4d5f53",
        "image.sample.c.cd.o.cube/v4f32/f32/f32/v8i32/v4i32=317e11",
        "image.sample.cd.1d/v4f32/f32/f32/v8i32/v4i32=b0946c",
        "image.sample.cd.1darray/v4f32/f32/f32/v8i32/v4i32=277c13",
        "image.sample.cd.2d/v4f32/f32/f32/v8i32/v4i32=72971e",
        "image.sample.cd.2darray/v4f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.cd.3d/v4f32/f32/f32/v8i32/v4i32=82e55b",
        "image.sample.cd.cl.1d/v4f32/f32/f32/v8i32/v4i32=277c13",
        "image.sample.cd.cl.1darray/v4f32/f32/f32/v8i32/v4i32=890c15",
        "image.sample.cd.cl.2d/v4f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.cd.cl.2darray/v4f32/f32/f32/v8i32/v4i32=d477ba",
        "image.sample.cd.cl.3d/v4f32/f32/f32/v8i32/v4i32=6a0f59",
        "image.sample.cd.cl.cube/v4f32/f32/f32/v8i32/v4i32=d477ba",
        "image.sample.cd.cl.o.1d/v4f32/f32/f32/v8i32/v4i32=56698d",
        "image.sample.cd.cl.o.1darray/v4f32/f32/f32/v8i32/v4i32=cf6eeb",
        "image.sample.cd.cl.o.2d/v4f32/f32/f32/v8i32/v4i32=e3cad8",
        "image.sample.cd.cl.o.2darray/v4f32/f32/f32/v8i32/v4i32=7b06d2",
        "image.sample.cd.cl.o.3d/v4f32/f32/f32/v8i32/v4i32=8d1b85",
        "image.sample.cd.cl.o.cube/v4f32/f32/f32/v8i32/v4i32=7b06d2",
        "image.sample.cd.cube/v4f32/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.cd.o.1d/v4f32/f32/f32/v8i32/v4i32=889158",
        "image.sample.cd.o.1darray/v4f32/f32/f32/v8i32/v4i32=56698d",
        "image.sample.cd.o.2d/v4f32/f32/f32/v8i32/v4i32=24fa6d",
        "image.sample.cd.o.2darray/v4f32/f32/f32/v8i32/v4i32=e3cad8",
        "image.sample.cd.o.3d/v4f32/f32/f32/v8i32/v4i32=fa7097",
        "image.sample.cd.o.cube/v4f32/f32/f32/v8i32/v4i32=e3cad8", "interp.mov=f07e9d",
        "interp.p1=b2d242", "interp.p2=463d29"]
      available: [gfx600..gfx908, gfx1010..gfx10-3-generic]
      unavailable: [gfx90a..gfx9-4-generic, gfx1100..gfx1251]
    - intrinsics: ["image.getresinfo.1d/f16/i32/v8i32=f0cc3e",
        "image.getresinfo.1d/v4f16/i32/v8i32=f0cc3e",
        "image.getresinfo.1darray/f16/i32/v8i32=f0cc3e",
        "image.getresinfo.1darray/v4f16/i32/v8i32=f0cc3e",
        "image.getresinfo.2d/f16/i32/v8i32=f0cc3e", "image.getresinfo.2d/v4f16/i32/v8i32=f0cc3e",
        "image.getresinfo.2darray/f16/i32/v8i32=f0cc3e",
        "image.getresinfo.2darray/v4f16/i32/v8i32=f0cc3e",
        "image.getresinfo.2darraymsaa/f16/i32/v8i32=f0cc3e",
        "image.getresinfo.2darraymsaa/v4f16/i32/v8i32=f0cc3e",
        "image.getresinfo.2dmsaa/f16/i32/v8i32=f0cc3e",
        "image.getresinfo.2dmsaa/v4f16/i32/v8i32=f0cc3e",
        "image.getresinfo.3d/f16/i32/v8i32=f0cc3e", "image.getresinfo.3d/v4f16/i32/v8i32=f0cc3e",
        "image.getresinfo.cube/f16/i32/v8i32=f0cc3e",
        "image.getresinfo.cube/v4f16/i32/v8i32=f0cc3e", "lds.kernel.id=6be759",
        "wave.reduce.add/i16=054255", "wave.reduce.and/i16=054255", "wave.reduce.fadd/f64=054255",
        "wave.reduce.fmax/f64=054255", "wave.reduce.fmin/f64=054255", "wave.reduce.fsub/f64=054255",
        "wave.reduce.max/i16=054255", "wave.reduce.min/i16=054255", "wave.reduce.or/i16=054255",
        "wave.reduce.sub/i16=054255", "wave.reduce.umax/i16=054255", "wave.reduce.umin/i16=054255",
        "wave.reduce.xor/i16=054255"]
      # Unknown: the call compiles for no target, so it may be ill-formed
    - intrinsics: ["image.load.1d/f16/i32/v8i32=e66641", "image.load.1d/v4f16/i32/v8i32=e66641",
        "image.load.1darray/f16/i32/v8i32=ee78fa", "image.load.1darray/v4f16/i32/v8i32=ee78fa",
        "image.load.2d/f16/i32/v8i32=ee78fa", "image.load.2d/v4f16/i32/v8i32=ee78fa",
        "image.load.2darray/f16/i32/v8i32=ae2877", "image.load.2darray/v4f16/i32/v8i32=ae2877",
        "image.load.2darraymsaa/f16/i32/v8i32=837add",
        "image.load.2darraymsaa/v4f16/i32/v8i32=837add", "image.load.2dmsaa/f16/i32/v8i32=ae2877",
        "image.load.2dmsaa/v4f16/i32/v8i32=ae2877", "image.load.3d/f16/i32/v8i32=ae2877",
        "image.load.3d/v4f16/i32/v8i32=ae2877", "image.load.cube/f16/i32/v8i32=ae2877",
        "image.load.cube/v4f16/i32/v8i32=ae2877", "image.load.mip.1d/f16/i32/v8i32=ee78fa",
        "image.load.mip.1d/v4f16/i32/v8i32=ee78fa", "image.load.mip.1darray/f16/i32/v8i32=ae2877",
        "image.load.mip.1darray/v4f16/i32/v8i32=ae2877", "image.load.mip.2d/f16/i32/v8i32=ae2877",
        "image.load.mip.2d/v4f16/i32/v8i32=ae2877", "image.load.mip.2darray/f16/i32/v8i32=837add",
        "image.load.mip.2darray/v4f16/i32/v8i32=837add", "image.load.mip.3d/f16/i32/v8i32=837add",
        "image.load.mip.3d/v4f16/i32/v8i32=837add", "image.load.mip.cube/f16/i32/v8i32=837add",
        "image.load.mip.cube/v4f16/i32/v8i32=837add",
        "image.sample.1d/v4f16/f32/v8i32/v4i32=3373b7",
        "image.sample.1darray/v4f16/f32/v8i32/v4i32=0018dd",
        "image.sample.2d/v4f16/f32/v8i32/v4i32=0018dd",
        "image.sample.2darray/v4f16/f32/v8i32/v4i32=ab6e46",
        "image.sample.3d/v4f16/f32/v8i32/v4i32=ab6e46",
        "image.sample.cube/v4f16/f32/v8i32/v4i32=ab6e46", "image.store.1d/f16/i32/v8i32=503bf3",
        "image.store.1darray/f16/i32/v8i32=ca472c", "image.store.2d/f16/i32/v8i32=ca472c",
        "image.store.2darray/f16/i32/v8i32=71ecec", "image.store.2darraymsaa/f16/i32/v8i32=0b5740",
        "image.store.2dmsaa/f16/i32/v8i32=71ecec", "image.store.3d/f16/i32/v8i32=71ecec",
        "image.store.cube/f16/i32/v8i32=71ecec", "image.store.mip.1d/f16/i32/v8i32=ca472c",
        "image.store.mip.1darray/f16/i32/v8i32=71ecec", "image.store.mip.2d/f16/i32/v8i32=71ecec",
        "image.store.mip.2darray/f16/i32/v8i32=0b5740", "image.store.mip.3d/f16/i32/v8i32=0b5740",
        "image.store.mip.cube/f16/i32/v8i32=0b5740"]
      available: [gfx801..gfx90a, gfx1010..gfx12-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.msaa.load.2darraymsaa/v4f32/i32/v8i32=837add",
        "image.msaa.load.2dmsaa/v4f32/i32/v8i32=ae2877"]
      available: [gfx1100..gfx12-generic]
      unavailable: [gfx600..gfx10-3-generic]
      # Unknown: llc crashed
    - intrinsics: ["image.msaa.load.x.2darraymsaa/v4f32/i32/v8i32=837add",
        "image.msaa.load.x.2dmsaa/v4f32/i32/v8i32=ae2877"]
      available: [gfx1013, gfx1030..gfx10-3-generic]
      unavailable: [gfx90a..gfx9-4-generic, gfx1100..gfx1251]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.sample.1d.nortn/f32/v8i32/v4i32=a07511",
        "image.sample.lz.1d.nortn/f32/v8i32/v4i32=a07511"]
      available: [gfx1010..gfx12-generic]
      unavailable: [gfx600..gfx9-4-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.sample.1darray.nortn/f32/v8i32/v4i32=94f485",
        "image.sample.2d.nortn/f32/v8i32/v4i32=94f485",
        "image.sample.b.1d.nortn/f32/f32/v8i32/v4i32=28733c",
        "image.sample.c.1d.nortn/f32/v8i32/v4i32=c76773",
        "image.sample.c.lz.1d.nortn/f32/v8i32/v4i32=c76773",
        "image.sample.cl.1d.nortn/f32/v8i32/v4i32=94f485",
        "image.sample.l.1d.nortn/f32/v8i32/v4i32=94f485",
        "image.sample.lz.1darray.nortn/f32/v8i32/v4i32=94f485",
        "image.sample.lz.2d.nortn/f32/v8i32/v4i32=94f485"]
      available: [gfx1010..gfx12-generic]
      unavailable: [gfx600..gfx9-4-generic]
      # Unknown: llc: Illegal instruction detected: Operand has incorrect register class.
    - intrinsics: ["image.sample.2darray.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.3d.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.b.1darray.nortn/f32/f32/v8i32/v4i32=e0f75f",
        "image.sample.b.2d.nortn/f32/f32/v8i32/v4i32=e0f75f",
        "image.sample.b.2darray.nortn/f32/f32/v8i32/v4i32=5210e4",
        "image.sample.b.3d.nortn/f32/f32/v8i32/v4i32=5210e4",
        "image.sample.b.cl.1d.nortn/f32/f32/v8i32/v4i32=e0f75f",
        "image.sample.b.cl.1darray.nortn/f32/f32/v8i32/v4i32=5210e4",
        "image.sample.b.cl.2d.nortn/f32/f32/v8i32/v4i32=5210e4",
        "image.sample.b.cl.2darray.nortn/f32/f32/v8i32/v4i32=f31ecf",
        "image.sample.b.cl.3d.nortn/f32/f32/v8i32/v4i32=f31ecf",
        "image.sample.b.cl.cube.nortn/f32/f32/v8i32/v4i32=f31ecf",
        "image.sample.b.cl.o.1d.nortn/f32/f32/v8i32/v4i32=608068",
        "image.sample.b.cl.o.1darray.nortn/f32/f32/v8i32/v4i32=4d0d8d",
        "image.sample.b.cl.o.2d.nortn/f32/f32/v8i32/v4i32=4d0d8d",
        "image.sample.b.cl.o.2darray.nortn/f32/f32/v8i32/v4i32=f7c854",
        "image.sample.b.cl.o.3d.nortn/f32/f32/v8i32/v4i32=f7c854",
        "image.sample.b.cl.o.cube.nortn/f32/f32/v8i32/v4i32=f7c854",
        "image.sample.b.cube.nortn/f32/f32/v8i32/v4i32=5210e4",
        "image.sample.b.o.1d.nortn/f32/f32/v8i32/v4i32=2b7791",
        "image.sample.b.o.1darray.nortn/f32/f32/v8i32/v4i32=608068",
        "image.sample.b.o.2d.nortn/f32/f32/v8i32/v4i32=608068",
        "image.sample.b.o.2darray.nortn/f32/f32/v8i32/v4i32=4d0d8d",
        "image.sample.b.o.3d.nortn/f32/f32/v8i32/v4i32=4d0d8d",
        "image.sample.b.o.cube.nortn/f32/f32/v8i32/v4i32=4d0d8d",
        "image.sample.c.1darray.nortn/f32/v8i32/v4i32=a6134c",
        "image.sample.c.2d.nortn/f32/v8i32/v4i32=a6134c",
        "image.sample.c.2darray.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.3d.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.b.1d.nortn/f32/f32/v8i32/v4i32=ac573e",
        "image.sample.c.b.1darray.nortn/f32/f32/v8i32/v4i32=9599fd",
        "image.sample.c.b.2d.nortn/f32/f32/v8i32/v4i32=9599fd",
        "image.sample.c.b.2darray.nortn/f32/f32/v8i32/v4i32=47544a",
        "image.sample.c.b.3d.nortn/f32/f32/v8i32/v4i32=47544a",
        "image.sample.c.b.cl.1d.nortn/f32/f32/v8i32/v4i32=9599fd",
        "image.sample.c.b.cl.1darray.nortn/f32/f32/v8i32/v4i32=47544a",
        "image.sample.c.b.cl.2d.nortn/f32/f32/v8i32/v4i32=47544a",
        "image.sample.c.b.cl.2darray.nortn/f32/f32/v8i32/v4i32=12e979",
        "image.sample.c.b.cl.3d.nortn/f32/f32/v8i32/v4i32=12e979",
        "image.sample.c.b.cl.cube.nortn/f32/f32/v8i32/v4i32=12e979",
        "image.sample.c.b.cl.o.1d.nortn/f32/f32/v8i32/v4i32=d4cbbb",
        "image.sample.c.b.cl.o.1darray.nortn/f32/f32/v8i32/v4i32=756bb0",
        "image.sample.c.b.cl.o.2d.nortn/f32/f32/v8i32/v4i32=756bb0",
        "image.sample.c.b.cl.o.2darray.nortn/f32/f32/v8i32/v4i32=35f8c7",
        "image.sample.c.b.cl.o.3d.nortn/f32/f32/v8i32/v4i32=35f8c7",
        "image.sample.c.b.cl.o.cube.nortn/f32/f32/v8i32/v4i32=35f8c7",
        "image.sample.c.b.cube.nortn/f32/f32/v8i32/v4i32=47544a",
        "image.sample.c.b.o.1d.nortn/f32/f32/v8i32/v4i32=1b0a0b",
        "image.sample.c.b.o.1darray.nortn/f32/f32/v8i32/v4i32=d4cbbb",
        "image.sample.c.b.o.2d.nortn/f32/f32/v8i32/v4i32=d4cbbb",
        "image.sample.c.b.o.2darray.nortn/f32/f32/v8i32/v4i32=756bb0",
        "image.sample.c.b.o.3d.nortn/f32/f32/v8i32/v4i32=756bb0",
        "image.sample.c.b.o.cube.nortn/f32/f32/v8i32/v4i32=756bb0",
        "image.sample.c.cl.1d.nortn/f32/v8i32/v4i32=a6134c",
        "image.sample.c.cl.1darray.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.cl.2d.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.cl.2darray.nortn/f32/v8i32/v4i32=c42402",
        "image.sample.c.cl.3d.nortn/f32/v8i32/v4i32=c42402",
        "image.sample.c.cl.cube.nortn/f32/v8i32/v4i32=c42402",
        "image.sample.c.cl.o.1d.nortn/f32/v8i32/v4i32=f2b614",
        "image.sample.c.cl.o.1darray.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.c.cl.o.2d.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.c.cl.o.2darray.nortn/f32/v8i32/v4i32=7764a0",
        "image.sample.c.cl.o.3d.nortn/f32/v8i32/v4i32=7764a0",
        "image.sample.c.cl.o.cube.nortn/f32/v8i32/v4i32=7764a0",
        "image.sample.c.cube.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.d.1d.nortn/f32/f32/v8i32/v4i32=b39192",
        "image.sample.c.d.1darray.nortn/f32/f32/v8i32/v4i32=4e7296",
        "image.sample.c.d.2d.nortn/f32/f32/v8i32/v4i32=963fa4",
        "image.sample.c.d.2darray.nortn/f32/f32/v8i32/v4i32=4a4aee",
        "image.sample.c.d.3d.nortn/f32/f32/v8i32/v4i32=cc0a84",
        "image.sample.c.d.cl.1d.nortn/f32/f32/v8i32/v4i32=4e7296",
        "image.sample.c.d.cl.1darray.nortn/f32/f32/v8i32/v4i32=c4833b",
        "image.sample.c.d.cl.2d.nortn/f32/f32/v8i32/v4i32=4a4aee",
        "image.sample.c.d.cl.2darray.nortn/f32/f32/v8i32/v4i32=34b0d3",
        "image.sample.c.d.cl.3d.nortn/f32/f32/v8i32/v4i32=8c18da",
        "image.sample.c.d.cl.cube.nortn/f32/f32/v8i32/v4i32=34b0d3",
        "image.sample.c.d.cl.o.1d.nortn/f32/f32/v8i32/v4i32=d01e64",
        "image.sample.c.d.cl.o.1darray.nortn/f32/f32/v8i32/v4i32=337186",
        "image.sample.c.d.cl.o.2d.nortn/f32/f32/v8i32/v4i32=29cfb6",
        "image.sample.c.d.cl.o.2darray.nortn/f32/f32/v8i32/v4i32=fc50a3",
        "image.sample.c.d.cl.o.3d.nortn/f32/f32/v8i32/v4i32=3710ff",
        "image.sample.c.d.cl.o.cube.nortn/f32/f32/v8i32/v4i32=fc50a3",
        "image.sample.c.d.cube.nortn/f32/f32/v8i32/v4i32=4a4aee",
        "image.sample.c.d.o.1d.nortn/f32/f32/v8i32/v4i32=d905b7",
        "image.sample.c.d.o.1darray.nortn/f32/f32/v8i32/v4i32=d01e64",
        "image.sample.c.d.o.2d.nortn/f32/f32/v8i32/v4i32=98d5ca",
        "image.sample.c.d.o.2darray.nortn/f32/f32/v8i32/v4i32=29cfb6",
        "image.sample.c.d.o.3d.nortn/f32/f32/v8i32/v4i32=ccf1d9",
        "image.sample.c.d.o.cube.nortn/f32/f32/v8i32/v4i32=29cfb6",
        "image.sample.c.l.1d.nortn/f32/v8i32/v4i32=a6134c",
        "image.sample.c.l.1darray.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.l.2d.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.l.2darray.nortn/f32/v8i32/v4i32=c42402",
        "image.sample.c.l.3d.nortn/f32/v8i32/v4i32=c42402",
        "image.sample.c.l.cube.nortn/f32/v8i32/v4i32=c42402",
        "image.sample.c.l.o.1d.nortn/f32/v8i32/v4i32=f2b614",
        "image.sample.c.l.o.1darray.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.c.l.o.2d.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.c.l.o.2darray.nortn/f32/v8i32/v4i32=7764a0",
        "image.sample.c.l.o.3d.nortn/f32/v8i32/v4i32=7764a0",
        "image.sample.c.l.o.cube.nortn/f32/v8i32/v4i32=7764a0",
        "image.sample.c.lz.1darray.nortn/f32/v8i32/v4i32=a6134c",
        "image.sample.c.lz.2d.nortn/f32/v8i32/v4i32=a6134c",
        "image.sample.c.lz.2darray.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.lz.3d.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.lz.cube.nortn/f32/v8i32/v4i32=50d289",
        "image.sample.c.lz.o.1d.nortn/f32/v8i32/v4i32=ba33c1",
        "image.sample.c.lz.o.1darray.nortn/f32/v8i32/v4i32=f2b614",
        "image.sample.c.lz.o.2d.nortn/f32/v8i32/v4i32=f2b614",
        "image.sample.c.lz.o.2darray.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.c.lz.o.3d.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.c.lz.o.cube.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.c.o.1d.nortn/f32/v8i32/v4i32=ba33c1",
        "image.sample.c.o.1darray.nortn/f32/v8i32/v4i32=f2b614",
        "image.sample.c.o.2d.nortn/f32/v8i32/v4i32=f2b614",
        "image.sample.c.o.2darray.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.c.o.3d.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.c.o.cube.nortn/f32/v8i32/v4i32=1c4a5c",
        "image.sample.cl.1darray.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.cl.2d.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.cl.2darray.nortn/f32/v8i32/v4i32=cb1476",
        "image.sample.cl.3d.nortn/f32/v8i32/v4i32=cb1476",
        "image.sample.cl.cube.nortn/f32/v8i32/v4i32=cb1476",
        "image.sample.cl.o.1d.nortn/f32/v8i32/v4i32=ca2daf",
        "image.sample.cl.o.1darray.nortn/f32/v8i32/v4i32=db0f8d",
        "image.sample.cl.o.2d.nortn/f32/v8i32/v4i32=db0f8d",
        "image.sample.cl.o.2darray.nortn/f32/v8i32/v4i32=9fa09f",
        "image.sample.cl.o.3d.nortn/f32/v8i32/v4i32=9fa09f",
        "image.sample.cl.o.cube.nortn/f32/v8i32/v4i32=9fa09f",
        "image.sample.cube.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.d.1d.nortn/f32/f32/v8i32/v4i32=642fd8",
        "image.sample.d.1darray.nortn/f32/f32/v8i32/v4i32=1314a8",
        "image.sample.d.2d.nortn/f32/f32/v8i32/v4i32=289025",
        "image.sample.d.2darray.nortn/f32/f32/v8i32/v4i32=4e52de",
        "image.sample.d.3d.nortn/f32/f32/v8i32/v4i32=8ef04b",
        "image.sample.d.cl.1d.nortn/f32/f32/v8i32/v4i32=1314a8",
        "image.sample.d.cl.1darray.nortn/f32/f32/v8i32/v4i32=cc0087",
        "image.sample.d.cl.2d.nortn/f32/f32/v8i32/v4i32=4e52de",
        "image.sample.d.cl.2darray.nortn/f32/f32/v8i32/v4i32=c421bf",
        "image.sample.d.cl.3d.nortn/f32/f32/v8i32/v4i32=ade340",
        "image.sample.d.cl.cube.nortn/f32/f32/v8i32/v4i32=c421bf",
        "image.sample.d.cl.o.1d.nortn/f32/f32/v8i32/v4i32=361430",
        "image.sample.d.cl.o.1darray.nortn/f32/f32/v8i32/v4i32=cb61e4",
        "image.sample.d.cl.o.2d.nortn/f32/f32/v8i32/v4i32=2ee61e",
        "image.sample.d.cl.o.2darray.nortn/f32/f32/v8i32/v4i32=042b02",
        "image.sample.d.cl.o.3d.nortn/f32/f32/v8i32/v4i32=ad0dbd",
        "image.sample.d.cl.o.cube.nortn/f32/f32/v8i32/v4i32=042b02",
        "image.sample.d.cube.nortn/f32/f32/v8i32/v4i32=4e52de",
        "image.sample.d.o.1d.nortn/f32/f32/v8i32/v4i32=407ce0",
        "image.sample.d.o.1darray.nortn/f32/f32/v8i32/v4i32=361430",
        "image.sample.d.o.2d.nortn/f32/f32/v8i32/v4i32=ce2f6f",
        "image.sample.d.o.2darray.nortn/f32/f32/v8i32/v4i32=2ee61e",
        "image.sample.d.o.3d.nortn/f32/f32/v8i32/v4i32=ab02c2",
        "image.sample.d.o.cube.nortn/f32/f32/v8i32/v4i32=2ee61e",
        "image.sample.l.1darray.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.l.2d.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.l.2darray.nortn/f32/v8i32/v4i32=cb1476",
        "image.sample.l.3d.nortn/f32/v8i32/v4i32=cb1476",
        "image.sample.l.cube.nortn/f32/v8i32/v4i32=cb1476",
        "image.sample.l.o.1d.nortn/f32/v8i32/v4i32=ca2daf",
        "image.sample.l.o.1darray.nortn/f32/v8i32/v4i32=db0f8d",
        "image.sample.l.o.2d.nortn/f32/v8i32/v4i32=db0f8d",
        "image.sample.l.o.2darray.nortn/f32/v8i32/v4i32=9fa09f",
        "image.sample.l.o.3d.nortn/f32/v8i32/v4i32=9fa09f",
        "image.sample.l.o.cube.nortn/f32/v8i32/v4i32=9fa09f",
        "image.sample.lz.2darray.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.lz.3d.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.lz.cube.nortn/f32/v8i32/v4i32=7db948",
        "image.sample.lz.o.1d.nortn/f32/v8i32/v4i32=b1cab1",
        "image.sample.lz.o.1darray.nortn/f32/v8i32/v4i32=ca2daf",
        "image.sample.lz.o.2d.nortn/f32/v8i32/v4i32=ca2daf",
        "image.sample.lz.o.2darray.nortn/f32/v8i32/v4i32=db0f8d",
        "image.sample.lz.o.3d.nortn/f32/v8i32/v4i32=db0f8d",
        "image.sample.lz.o.cube.nortn/f32/v8i32/v4i32=db0f8d",
        "image.sample.o.1d.nortn/f32/v8i32/v4i32=b1cab1",
        "image.sample.o.1darray.nortn/f32/v8i32/v4i32=ca2daf",
        "image.sample.o.2d.nortn/f32/v8i32/v4i32=ca2daf",
        "image.sample.o.2darray.nortn/f32/v8i32/v4i32=db0f8d",
        "image.sample.o.3d.nortn/f32/v8i32/v4i32=db0f8d",
        "image.sample.o.cube.nortn/f32/v8i32/v4i32=db0f8d"]
      available: [gfx1010..gfx12-generic]
      unavailable: [gfx600..gfx9-4-generic]
      # Unknown: llc crashed
    - intrinsics: ["image.sample.c.cd.1d.nortn/f32/f32/v8i32/v4i32=b39192",
        "image.sample.c.cd.1darray.nortn/f32/f32/v8i32/v4i32=4e7296",
        "image.sample.c.cd.2d.nortn/f32/f32/v8i32/v4i32=963fa4",
        "image.sample.c.cd.2darray.nortn/f32/f32/v8i32/v4i32=4a4aee",
        "image.sample.c.cd.3d.nortn/f32/f32/v8i32/v4i32=cc0a84",
        "image.sample.c.cd.cl.1d.nortn/f32/f32/v8i32/v4i32=4e7296",
        "image.sample.c.cd.cl.1darray.nortn/f32/f32/v8i32/v4i32=c4833b",
        "image.sample.c.cd.cl.2d.nortn/f32/f32/v8i32/v4i32=4a4aee",
        "image.sample.c.cd.cl.2darray.nortn/f32/f32/v8i32/v4i32=34b0d3",
        "image.sample.c.cd.cl.3d.nortn/f32/f32/v8i32/v4i32=8c18da",
        "image.sample.c.cd.cl.cube.nortn/f32/f32/v8i32/v4i32=34b0d3",
        "image.sample.c.cd.cl.o.1d.nortn/f32/f32/v8i32/v4i32=d01e64",
        "image.sample.c.cd.cl.o.1darray.nortn/f32/f32/v8i32/v4i32=337186",
        "image.sample.c.cd.cl.o.2d.nortn/f32/f32/v8i32/v4i32=29cfb6",
        "image.sample.c.cd.cl.o.2darray.nortn/f32/f32/v8i32/v4i32=fc50a3",
        "image.sample.c.cd.cl.o.3d.nortn/f32/f32/v8i32/v4i32=3710ff",
        "image.sample.c.cd.cl.o.cube.nortn/f32/f32/v8i32/v4i32=fc50a3",
        "image.sample.c.cd.cube.nortn/f32/f32/v8i32/v4i32=4a4aee",
        "image.sample.c.cd.o.1d.nortn/f32/f32/v8i32/v4i32=d905b7",
        "image.sample.c.cd.o.1darray.nortn/f32/f32/v8i32/v4i32=d01e64",
        "image.sample.c.cd.o.2d.nortn/f32/f32/v8i32/v4i32=98d5ca",
        "image.sample.c.cd.o.2darray.nortn/f32/f32/v8i32/v4i32=29cfb6",
        "image.sample.c.cd.o.3d.nortn/f32/f32/v8i32/v4i32=ccf1d9",
        "image.sample.c.cd.o.cube.nortn/f32/f32/v8i32/v4i32=29cfb6",
        "image.sample.cd.1d.nortn/f32/f32/v8i32/v4i32=642fd8",
        "image.sample.cd.1darray.nortn/f32/f32/v8i32/v4i32=1314a8",
        "image.sample.cd.2d.nortn/f32/f32/v8i32/v4i32=289025",
        "image.sample.cd.2darray.nortn/f32/f32/v8i32/v4i32=4e52de",
        "image.sample.cd.3d.nortn/f32/f32/v8i32/v4i32=8ef04b",
        "image.sample.cd.cl.1d.nortn/f32/f32/v8i32/v4i32=1314a8",
        "image.sample.cd.cl.1darray.nortn/f32/f32/v8i32/v4i32=cc0087",
        "image.sample.cd.cl.2d.nortn/f32/f32/v8i32/v4i32=4e52de",
        "image.sample.cd.cl.2darray.nortn/f32/f32/v8i32/v4i32=c421bf",
        "image.sample.cd.cl.3d.nortn/f32/f32/v8i32/v4i32=ade340",
        "image.sample.cd.cl.cube.nortn/f32/f32/v8i32/v4i32=c421bf",
        "image.sample.cd.cl.o.1d.nortn/f32/f32/v8i32/v4i32=361430",
        "image.sample.cd.cl.o.1darray.nortn/f32/f32/v8i32/v4i32=cb61e4",
        "image.sample.cd.cl.o.2d.nortn/f32/f32/v8i32/v4i32=2ee61e",
        "image.sample.cd.cl.o.2darray.nortn/f32/f32/v8i32/v4i32=042b02",
        "image.sample.cd.cl.o.3d.nortn/f32/f32/v8i32/v4i32=ad0dbd",
        "image.sample.cd.cl.o.cube.nortn/f32/f32/v8i32/v4i32=042b02",
        "image.sample.cd.cube.nortn/f32/f32/v8i32/v4i32=4e52de",
        "image.sample.cd.o.1d.nortn/f32/f32/v8i32/v4i32=407ce0",
        "image.sample.cd.o.1darray.nortn/f32/f32/v8i32/v4i32=361430",
        "image.sample.cd.o.2d.nortn/f32/f32/v8i32/v4i32=ce2f6f",
        "image.sample.cd.o.2darray.nortn/f32/f32/v8i32/v4i32=2ee61e",
        "image.sample.cd.o.3d.nortn/f32/f32/v8i32/v4i32=ab02c2",
        "image.sample.cd.o.cube.nortn/f32/f32/v8i32/v4i32=2ee61e"]
      available: [gfx1010..gfx10-3-generic]
      unavailable: [gfx600..gfx9-4-generic, gfx1100..gfx1251]
    - intrinsics: ["image.sample.c.cd.1d/v4f32/f16/f16/v8i32/v4i32=afa1c7",
        "image.sample.c.cd.2d/v4f32/f16/f16/v8i32/v4i32=1a84e8",
        "image.sample.c.cd.3d/v4f32/f16/f16/v8i32/v4i32=bd87b1",
        "image.sample.c.cd.cube/v4f32/f16/f16/v8i32/v4i32=75c9f6",
        "image.sample.cd.1d/v4f32/f16/f16/v8i32/v4i32=b0946c",
        "image.sample.cd.2d/v4f32/f16/f16/v8i32/v4i32=72971e",
        "image.sample.cd.3d/v4f32/f16/f16/v8i32/v4i32=82e55b",
        "image.sample.cd.cube/v4f32/f16/f16/v8i32/v4i32=a1f783"]
      available: [gfx900..gfx908, gfx1010..gfx10-3-generic]
      unavailable: [gfx90a..gfx9-4-generic, gfx1100..gfx1251]
    - intrinsics: ["image.sample.c.cd.1d/v4f32/f16/f32/v8i32/v4i32=afa1c7",
        "image.sample.c.cd.2d/v4f32/f16/f32/v8i32/v4i32=1a84e8",
        "image.sample.c.cd.3d/v4f32/f16/f32/v8i32/v4i32=bd87b1",
        "image.sample.c.cd.cube/v4f32/f16/f32/v8i32/v4i32=75c9f6",
        "image.sample.cd.1d/v4f32/f16/f32/v8i32/v4i32=b0946c",
        "image.sample.cd.2d/v4f32/f16/f32/v8i32/v4i32=72971e",
        "image.sample.cd.3d/v4f32/f16/f32/v8i32/v4i32=82e55b",
        "image.sample.cd.cube/v4f32/f16/f32/v8i32/v4i32=a1f783"]
      available: [gfx1010..gfx10-3-generic]
      unavailable: [gfx900..gfx9-4-generic, gfx1100..gfx1251]
    - intrinsics: ["image.sample.c.d.1d/v4f32/f16/f32/v8i32/v4i32=afa1c7",
        "image.sample.c.d.2d/v4f32/f16/f32/v8i32/v4i32=1a84e8",
        "image.sample.c.d.3d/v4f32/f16/f32/v8i32/v4i32=bd87b1",
        "image.sample.c.d.cube/v4f32/f16/f32/v8i32/v4i32=75c9f6",
        "image.sample.d.1d/v4f32/f16/f32/v8i32/v4i32=b0946c",
        "image.sample.d.1darray/v4f32/f16/f32/v8i32/v4i32=277c13",
        "image.sample.d.2d/v4f32/f16/f32/v8i32/v4i32=72971e",
        "image.sample.d.2darray/v4f32/f16/f32/v8i32/v4i32=a1f783",
        "image.sample.d.3d/v4f32/f16/f32/v8i32/v4i32=82e55b",
        "image.sample.d.cube/v4f32/f16/f32/v8i32/v4i32=a1f783"]
      available: [gfx1010..gfx12-generic]
      unavailable: [gfx900..gfx9-4-generic]
      # Unknown: llc crashed
    - intrinsics: ["image.sample.d.1d/v4f16/f32/f32/v8i32/v4i32=b0946c",
        "image.sample.d.1darray/v4f16/f32/f32/v8i32/v4i32=277c13",
        "image.sample.d.2d/v4f16/f32/f32/v8i32/v4i32=72971e",
        "image.sample.d.2darray/v4f16/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.d.3d/v4f16/f32/f32/v8i32/v4i32=82e55b",
        "image.sample.d.cube/v4f16/f32/f32/v8i32/v4i32=a1f783",
        "image.sample.l.1d/v4f16/f32/v8i32/v4i32=0018dd",
        "image.sample.l.1darray/v4f16/f32/v8i32/v4i32=ab6e46",
        "image.sample.l.2d/v4f16/f32/v8i32/v4i32=ab6e46",
        "image.sample.l.2darray/v4f16/f32/v8i32/v4i32=e406c2",
        "image.sample.l.3d/v4f16/f32/v8i32/v4i32=e406c2",
        "image.sample.l.cube/v4f16/f32/v8i32/v4i32=e406c2",
        "image.sample.lz.1darray/v4f16/f32/v8i32/v4i32=0018dd",
        "image.sample.lz.2d/v4f16/f32/v8i32/v4i32=0018dd",
        "image.sample.lz.2darray/v4f16/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.3d/v4f16/f32/v8i32/v4i32=ab6e46",
        "image.sample.lz.cube/v4f16/f32/v8i32/v4i32=ab6e46"]
      available: [gfx801..gfx908, gfx1010..gfx12-generic]
      unavailable: [gfx90a..gfx9-4-generic]
      # Unknown: llc crashed
    - intrinsics: ["image.sample.lz.1d/f32/f32/v8i32/v4i32=3373b7",
        "image.sample.lz.1d/v3f32/f32/v8i32/v4i32=3373b7",
        "image.sample.lz.1d/v4f32/f32/v8i32/v4i32=3373b7"]
      available: [gfx600..gfx908, gfx1010..gfx12-generic]
      unavailable: [gfx90a..gfx9-4-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.sample.lz.1d/v4f16/f32/v8i32/v4i32=3373b7"]
      available: [gfx801..gfx908, gfx1010..gfx12-generic]
      unavailable: [gfx90a..gfx9-4-generic]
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
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["interp.inreg.p2=995975"]
      available: [gfx801..gfx908, gfx1010..gfx12-generic]
      unavailable: [gfx600..gfx705]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["interp.p1.f16=f04c49", "interp.p2.f16=46b340"]
      available: [gfx801..gfx908, gfx1010..gfx10-3-generic]
      unavailable: [gfx600..gfx705, gfx90a..gfx9-4-generic, gfx1100..gfx1251]
    - intrinsics: ["inverse.ballot/i32=c185bb"]
      available: [gfx1010..gfx12-generic/32, gfx1250..gfx1251]
      unavailable: [gfx600..gfx9-4-generic, gfx1010..gfx12-generic/64]
    - intrinsics: ["log.clamp/f32=c44a61", "rcp.legacy=492ea2", "rsq.legacy=492ea2"]
      available: [gfx600..gfx705]
      unavailable: [gfx801..gfx1251]
    - intrinsics: ["mfma.f32.16x16x16bf16.1k=07e850", "mfma.f32.16x16x4bf16.1k=0e4b1a",
        "mfma.f32.32x32x4bf16.1k=8bf945", "mfma.f32.32x32x8bf16.1k=0e4b1a",
        "mfma.f32.4x4x4bf16.1k=07e850", "mfma.f64.16x16x4f64=0925e9", "mfma.f64.4x4x4f64=7f478c"]
      available: [gfx90a..gfx9-4-generic]
      unavailable: [gfx600..gfx908, gfx1010..gfx1251]
    - intrinsics: ["mfma.f32.16x16x16f16=65c714", "mfma.f32.16x16x1f32=bb2aaf",
        "mfma.f32.16x16x4f16=a6c87b", "mfma.f32.16x16x4f32=5b27e7", "mfma.f32.32x32x1f32=48128f",
        "mfma.f32.32x32x2f32=bb2aaf", "mfma.f32.32x32x4f16=4f6ae4", "mfma.f32.32x32x8f16=a6c87b",
        "mfma.f32.4x4x1f32=5b27e7", "mfma.f32.4x4x4f16=65c714", "mfma.i32.16x16x4i8=67ea23",
        "mfma.i32.32x32x4i8=874cba", "mfma.i32.4x4x4i8=bc5159"]
      available: [gfx908..gfx9-4-generic]
      unavailable: [gfx600..gfx9-generic, gfx1010..gfx1251]
    - intrinsics: ["mfma.f32.16x16x2bf16=891128", "mfma.f32.16x16x8bf16=b97df0",
        "mfma.f32.32x32x2bf16=85128a", "mfma.f32.32x32x4bf16=891128", "mfma.f32.4x4x2bf16=b97df0"]
      available: [gfx908..gfx90a]
      unavailable: [gfx801..gfx9-generic, gfx942..gfx1251]
      # Unknown: llc did not finish in time
    - intrinsics: ["mfma.f32.16x16x32.bf8.bf8=60fd44", "mfma.f32.16x16x32.bf8.fp8=60fd44",
        "mfma.f32.16x16x32.fp8.bf8=60fd44", "mfma.f32.16x16x32.fp8.fp8=60fd44",
        "mfma.f32.32x32x16.bf8.bf8=d54b67", "mfma.f32.32x32x16.bf8.fp8=d54b67",
        "mfma.f32.32x32x16.fp8.bf8=d54b67", "mfma.f32.32x32x16.fp8.fp8=d54b67",
        "smfmac.f32.16x16x64.bf8.bf8=8d76a0", "smfmac.f32.16x16x64.bf8.fp8=8d76a0",
        "smfmac.f32.16x16x64.fp8.bf8=8d76a0", "smfmac.f32.16x16x64.fp8.fp8=8d76a0",
        "smfmac.f32.32x32x32.bf8.bf8=88a2a0", "smfmac.f32.32x32x32.bf8.fp8=88a2a0",
        "smfmac.f32.32x32x32.fp8.bf8=88a2a0", "smfmac.f32.32x32x32.fp8.fp8=88a2a0"]
      available: [gfx942..gfx950]
      unavailable: [gfx600..gfx90a, gfx9-4-generic..gfx1251]
    - intrinsics: ["mfma.f32.16x16x8.xf32=40d29d", "mfma.f32.32x32x4.xf32=2662d0"]
      available: [gfx942]
      unavailable: [gfx600..gfx90a, gfx950..gfx1251]
    - intrinsics: ["mfma.i32.16x16x16i8=bc5159", "mfma.i32.32x32x8i8=67ea23"]
      available: [gfx908..gfx90a]
      unavailable: [gfx600..gfx9-generic, gfx942..gfx1251]
    - intrinsics: ["mfma.i32.16x16x32.i8=998d5d", "mfma.i32.32x32x16.i8=fc97a3",
        "smfmac.f32.16x16x32.bf16=6c8597", "smfmac.f32.16x16x32.f16=e35ff0",
        "smfmac.f32.32x32x16.bf16=e00fb0", "smfmac.f32.32x32x16.f16=1d6181",
        "smfmac.i32.16x16x64.i8=05e4fe", "smfmac.i32.32x32x32.i8=871160"]
      available: [gfx942..gfx9-4-generic]
      unavailable: [gfx600..gfx90a, gfx1010..gfx1251]
    - intrinsics: ["mov.dpp8/f16=054255", "mov.dpp8/i16=054255", "mov.dpp8/i64=054255",
        "mov.dpp8/p0=054255", "mov.dpp8/v4bf16=054255", "mov.dpp8/v4f64=054255",
        "mov.dpp8/v7f32=054255", "mov.dpp8/v8i16=054255", "mov.dpp8/v8i32=054255",
        "permlane16/f16=78a853", "permlane16/i16=78a853", "permlane16/i64=78a853",
        "permlane16/p0=78a853", "permlane16/v4bf16=78a853", "permlane16/v4f64=78a853",
        "permlane16/v7f32=78a853", "permlane16/v8i16=78a853", "permlane16/v8i32=78a853",
        "permlanex16/f16=78a853", "permlanex16/i16=78a853", "permlanex16/i64=78a853",
        "permlanex16/p0=78a853", "permlanex16/v4bf16=78a853", "permlanex16/v4f64=78a853",
        "permlanex16/v7f32=78a853", "permlanex16/v8i16=78a853", "permlanex16/v8i32=78a853"]
      available: [gfx1010..gfx1251]
      unavailable: [gfx600..gfx9-4-generic]
      # Unknown: the call compiles for no target, so it may be ill-formed
    - intrinsics: ["mov.dpp8/i32=054255", "permlane16/i32=78a853", "permlanex16/i32=78a853",
        "s.ttracedata.imm=2f7058"]
      available: [gfx1010..gfx1251]
      unavailable: [gfx600..gfx9-4-generic]
    - intrinsics: ["mqsad.u32.u8=1381e6", "qsad.pk.u16.u8=713bfe"]
      available: [gfx700..gfx1251]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["permlane64/f16=2f399b", "permlane64/i16=2f399b", "permlane64/i64=2f399b",
        "permlane64/p0=2f399b", "permlane64/v4bf16=2f399b", "permlane64/v4f64=2f399b",
        "permlane64/v7f32=2f399b", "permlane64/v8i16=2f399b", "permlane64/v8i32=2f399b"]
      available: [gfx1100..gfx1251]
      unavailable: [gfx600..gfx10-3-generic]
      folds: true
      folds_uniform: true
      # Unknown: the call compiles for no target, so it may be ill-formed
    - intrinsics: ["permlane64/i32=2f399b"]
      available: [gfx1100..gfx1251]
      unavailable: [gfx600..gfx10-3-generic]
      folds: true
      folds_uniform: true
    - intrinsics: ["raw.buffer.atomic.fadd/f32=02da36", "raw.ptr.buffer.atomic.fadd/f32=88aa88",
        "struct.buffer.atomic.fadd/f32=308145", "struct.ptr.buffer.atomic.fadd/f32=1b1a40"]
      available: [gfx908..gfx9-4-generic, gfx1100..gfx1251]
      unavailable: [gfx600..gfx9-generic, gfx1010..gfx10-3-generic]
    - intrinsics: ["raw.buffer.atomic.fadd/f64=02da36", "raw.ptr.buffer.atomic.fadd/f64=88aa88",
        "struct.buffer.atomic.fadd/f64=308145", "struct.ptr.buffer.atomic.fadd/f64=1b1a40"]
      available: [gfx90a..gfx9-4-generic, gfx1250..gfx1251]
      unavailable: [gfx600..gfx908, gfx1010..gfx12-generic]
    - intrinsics: ["raw.buffer.atomic.fadd/v2bf16=02da36",
        "raw.ptr.buffer.atomic.fadd/v2bf16=88aa88", "struct.buffer.atomic.fadd/v2bf16=308145",
        "struct.ptr.buffer.atomic.fadd/v2bf16=1b1a40"]
      available: [gfx950, gfx1200..gfx1251]
      unavailable: [gfx600..gfx942, gfx9-4-generic..gfx11-generic]
    - intrinsics: ["raw.buffer.atomic.fadd/v2f16=02da36", "raw.ptr.buffer.atomic.fadd/v2f16=88aa88",
        "struct.buffer.atomic.fadd/v2f16=308145", "struct.ptr.buffer.atomic.fadd/v2f16=1b1a40"]
      available: [gfx908..gfx9-4-generic, gfx1200..gfx1251]
      unavailable: [gfx600..gfx9-generic, gfx1010..gfx11-generic]
    - intrinsics: ["raw.buffer.atomic.fmax/f32=02da36", "raw.buffer.atomic.fmin/f32=02da36",
        "raw.ptr.buffer.atomic.fmax/f32=88aa88", "raw.ptr.buffer.atomic.fmin/f32=88aa88",
        "struct.buffer.atomic.fmax/f32=308145", "struct.buffer.atomic.fmin/f32=308145",
        "struct.ptr.buffer.atomic.fmax/f32=1b1a40", "struct.ptr.buffer.atomic.fmin/f32=1b1a40"]
      available: [gfx600..gfx705, gfx1010..gfx1251]
      unavailable: [gfx801..gfx9-4-generic]
    - intrinsics: ["raw.buffer.atomic.fmax/f64=02da36", "raw.buffer.atomic.fmin/f64=02da36",
        "raw.ptr.buffer.atomic.fmax/f64=88aa88", "raw.ptr.buffer.atomic.fmin/f64=88aa88",
        "struct.buffer.atomic.fmax/f64=308145", "struct.buffer.atomic.fmin/f64=308145",
        "struct.ptr.buffer.atomic.fmax/f64=1b1a40", "struct.ptr.buffer.atomic.fmin/f64=1b1a40"]
      available: [gfx600..gfx705, gfx90a..gfx10-3-generic, gfx1250..gfx1251]
      unavailable: [gfx801..gfx908, gfx1100..gfx12-generic]
    - intrinsics: ["raw.buffer.atomic.sub.clamp.u32/i32=89bbee",
        "raw.ptr.buffer.atomic.sub.clamp.u32/i32=1e295c",
        "struct.buffer.atomic.sub.clamp.u32/i32=94f835",
        "struct.ptr.buffer.atomic.sub.clamp.u32/i32=a179d5"]
      available: [gfx1030..gfx1251]
      unavailable: [gfx600..gfx9-4-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["raw.buffer.load.format/f16=5f3a26", "raw.buffer.load.format/v3f16=5f3a26",
        "raw.buffer.load.format/v4f16=5f3a26", "raw.buffer.store.format/v3f16=c4206d",
        "raw.buffer.store.format/v4f16=c4206d", "raw.ptr.buffer.load.format/f16=fae505",
        "raw.ptr.buffer.load.format/v3f16=fae505", "raw.ptr.buffer.load.format/v4f16=fae505",
        "raw.ptr.buffer.store.format/v3f16=54c328", "raw.ptr.buffer.store.format/v4f16=54c328",
        "raw.ptr.tbuffer.load/f16=ac1ae5", "raw.ptr.tbuffer.load/v3f16=ac1ae5",
        "raw.ptr.tbuffer.load/v4f16=ac1ae5", "raw.tbuffer.load/f16=341fe8",
        "raw.tbuffer.load/v3f16=341fe8", "raw.tbuffer.load/v4f16=341fe8",
        "struct.buffer.load.format/f16=14a2c9", "struct.buffer.load.format/v3f16=14a2c9",
        "struct.buffer.load.format/v4f16=14a2c9", "struct.buffer.store.format/v3f16=0af8e3",
        "struct.buffer.store.format/v4f16=0af8e3", "struct.ptr.buffer.load.format/f16=19c283",
        "struct.ptr.buffer.load.format/v3f16=19c283", "struct.ptr.buffer.load.format/v4f16=19c283",
        "struct.ptr.buffer.store.format/v3f16=fc249a",
        "struct.ptr.buffer.store.format/v4f16=fc249a", "struct.ptr.tbuffer.load/f16=b44a65",
        "struct.ptr.tbuffer.load/v3f16=b44a65", "struct.ptr.tbuffer.load/v4f16=b44a65",
        "struct.tbuffer.load/f16=22c595", "struct.tbuffer.load/v3f16=22c595",
        "struct.tbuffer.load/v4f16=22c595"]
      available: [gfx801..gfx12-generic]
      unavailable: [gfx600..gfx705, gfx1250..gfx1251]
    - intrinsics: ["raw.buffer.load.format/f32=5f3a26", "raw.buffer.load.format/i32=5f3a26",
        "raw.buffer.load.format/v3f32=5f3a26", "raw.buffer.load.format/v4f32=5f3a26",
        "raw.buffer.load.format/v4i32=5f3a26", "raw.buffer.store.format/f32=c4206d",
        "raw.buffer.store.format/v3f32=c4206d", "raw.buffer.store.format/v4f32=c4206d",
        "raw.ptr.buffer.load.format/f32=fae505", "raw.ptr.buffer.load.format/v3f32=fae505",
        "raw.ptr.buffer.load.format/v4f32=fae505", "raw.ptr.buffer.store.format/f32=54c328",
        "raw.ptr.buffer.store.format/v3f32=54c328", "raw.ptr.buffer.store.format/v4f32=54c328",
        "raw.ptr.tbuffer.load/f32=ac1ae5", "raw.ptr.tbuffer.load/i32=ac1ae5",
        "raw.ptr.tbuffer.load/v3f32=ac1ae5", "raw.ptr.tbuffer.load/v4i32=ac1ae5",
        "raw.ptr.tbuffer.store/f32=c337dd", "raw.ptr.tbuffer.store/i32=c337dd",
        "raw.ptr.tbuffer.store/v3f32=c337dd", "raw.ptr.tbuffer.store/v4i32=c337dd",
        "raw.tbuffer.load/f32=341fe8", "raw.tbuffer.load/i32=341fe8",
        "raw.tbuffer.load/v3f32=341fe8", "raw.tbuffer.load/v4i32=341fe8",
        "raw.tbuffer.store/f32=e08cfa", "raw.tbuffer.store/i32=e08cfa",
        "raw.tbuffer.store/v3f32=e08cfa", "raw.tbuffer.store/v4i32=e08cfa", "s.waitcnt=3e0965",
        "struct.buffer.load.format/f32=14a2c9", "struct.buffer.load.format/i32=14a2c9",
        "struct.buffer.load.format/v3f32=14a2c9", "struct.buffer.load.format/v4f32=14a2c9",
        "struct.buffer.load.format/v4i32=14a2c9", "struct.buffer.store.format/f32=0af8e3",
        "struct.buffer.store.format/i32=0af8e3", "struct.buffer.store.format/v3f32=0af8e3",
        "struct.buffer.store.format/v4f32=0af8e3", "struct.buffer.store.format/v4i32=0af8e3",
        "struct.ptr.buffer.load.format/f32=19c283", "struct.ptr.buffer.load.format/i32=19c283",
        "struct.ptr.buffer.load.format/v3f32=19c283", "struct.ptr.buffer.load.format/v4f32=19c283",
        "struct.ptr.buffer.load.format/v4i32=19c283", "struct.ptr.buffer.store.format/f32=fc249a",
        "struct.ptr.buffer.store.format/i32=fc249a", "struct.ptr.buffer.store.format/v3f32=fc249a",
        "struct.ptr.buffer.store.format/v4f32=fc249a",
        "struct.ptr.buffer.store.format/v4i32=fc249a", "struct.ptr.tbuffer.load/f32=b44a65",
        "struct.ptr.tbuffer.load/i32=b44a65", "struct.ptr.tbuffer.load/v3f32=b44a65",
        "struct.ptr.tbuffer.load/v4i32=b44a65", "struct.ptr.tbuffer.store/f32=274a46",
        "struct.ptr.tbuffer.store/i32=274a46", "struct.ptr.tbuffer.store/v3f32=274a46",
        "struct.ptr.tbuffer.store/v4i32=274a46", "struct.tbuffer.load/f32=22c595",
        "struct.tbuffer.load/i32=22c595", "struct.tbuffer.load/v3f32=22c595",
        "struct.tbuffer.load/v4i32=22c595", "struct.tbuffer.store/f32=7f1860",
        "struct.tbuffer.store/i32=7f1860", "struct.tbuffer.store/v3f32=7f1860",
        "struct.tbuffer.store/v4i32=7f1860"]
      available: [gfx600..gfx12-generic]
      unavailable: [gfx1250..gfx1251]
    - intrinsics: ["raw.buffer.store.format/f16=c4206d", "raw.ptr.buffer.store.format/f16=54c328",
        "struct.buffer.store.format/f16=0af8e3", "struct.ptr.buffer.store.format/f16=fc249a"]
      available: [gfx801..gfx12-generic]
      unavailable: [gfx1250..gfx1251]
    - intrinsics: ["raw.ptr.tbuffer.store/f16=c337dd", "raw.ptr.tbuffer.store/v3f16=c337dd",
        "raw.ptr.tbuffer.store/v4f16=c337dd", "raw.tbuffer.store/f16=e08cfa",
        "raw.tbuffer.store/v3f16=e08cfa", "raw.tbuffer.store/v4f16=e08cfa",
        "struct.ptr.tbuffer.store/f16=274a46", "struct.ptr.tbuffer.store/v3f16=274a46",
        "struct.ptr.tbuffer.store/v4f16=274a46", "struct.tbuffer.store/f16=7f1860",
        "struct.tbuffer.store/v3f16=7f1860", "struct.tbuffer.store/v4f16=7f1860"]
      available: [gfx801..gfx12-generic]
      unavailable: [gfx1250..gfx1251]
      # Unknown: llc crashed
    - intrinsics: ["readlane/f16=e9c25f", "readlane/i16=e9c25f", "readlane/v4bf16=e9c25f",
        "readlane/v8i16=e9c25f", "wave.reduce.and/i64=054255", "wave.reduce.fadd/f32=054255",
        "wave.reduce.fmax/f32=054255", "wave.reduce.fmin/f32=054255", "wave.reduce.fsub/f32=054255",
        "wave.reduce.max/i64=054255", "wave.reduce.min/i64=054255", "wave.reduce.or/i64=054255",
        "wave.reduce.umax/i64=054255", "wave.reduce.umin/i64=054255", "wave.reduce.xor/i64=054255"]
      available: [gfx801..gfx1251]
      unavailable: [gfx600..gfx705]
      folds: true
      folds_uniform: true
    - intrinsics: ["s.bitreplicate=4a5256"]
      available: [gfx900..gfx1251]
      unavailable: [gfx600..gfx810]
      folds: true
    - intrinsics: ["s.buffer.load/i16=4687d6", "s.buffer.load/i8=4687d6",
        "s.prefetch.data/p0=ceacab", "s.prefetch.data/p1=ceacab"]
      available: [gfx1200..gfx1251]
      unavailable: [gfx600..gfx11-generic]
      # Unknown: the call compiles for no target, so it may be ill-formed
    - intrinsics: ["s.dcache.inv.vol=f2ee5c"]
      available: [gfx700..gfx9-4-generic]
      unavailable: [gfx600..gfx602, gfx1010..gfx1251]
    - intrinsics: ["s.dcache.wb.vol=f2ee5c"]
      available: [gfx801..gfx9-4-generic]
      unavailable: [gfx600..gfx705, gfx1010..gfx1251]
    - intrinsics: ["s.dcache.wb=f2ee5c"]
      available: [gfx801..gfx10-1-generic]
      unavailable: [gfx600..gfx705, gfx1030..gfx1251]
    - intrinsics: ["s.get.waveid.in.workgroup=6be759"]
      available: [gfx1010..gfx10-1-generic]
      unavailable: [gfx600..gfx9-4-generic, gfx1030..gfx1251]
    - intrinsics: ["s.memrealtime=b01245"]
      available: [gfx801..gfx10-3-generic]
      unavailable: [gfx600..gfx705, gfx1100..gfx1251]
    - intrinsics: ["s.memtime=b01245"]
      available: [gfx600..gfx10-3-generic]
      unavailable: [gfx1100..gfx1251]
    - intrinsics: ["s.sendmsg.rtn/i32=741d36", "s.sendmsg.rtn/i64=741d36", "sudot4=2f977a",
        "sudot8=2f977a"]
      available: [gfx1100..gfx1251]
      unavailable: [gfx600..gfx10-3-generic]
    - intrinsics: ["sdot2=efc495", "udot2=efc495"]
      available: [gfx906, gfx908..gfx9-4-generic, gfx1011..gfx1012, gfx1030..gfx10-3-generic]
      unavailable: [gfx801..gfx904, gfx909..gfx9-generic, gfx1010, gfx1013..gfx10-1-generic,
        gfx1100..gfx1251]
      # Unknown: llc did not finish in time
    - intrinsics: ["sdot4=b30e13", "sdot8=b30e13", "udot4=b30e13", "udot8=b30e13"]
      available: [gfx906, gfx908..gfx9-4-generic, gfx1011..gfx1012, gfx1030..gfx1251]
      unavailable: [gfx600..gfx904, gfx909..gfx9-generic, gfx1010, gfx1013..gfx10-1-generic]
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
        "swmmac.i32.16x16x64.iu4/v8i32/v2i32/v4i32/i32=0f4bdb",
        "wmma.bf16.16x16x16.bf16/v8i16/v8i16=02ded1", "wmma.f16.16x16x16.f16/v8f16/v8f16=38ab34",
        "wmma.f32.16x16x16.bf16/v8f32/v8i16=74e631", "wmma.f32.16x16x16.bf8.bf8/v8f32/v2i32=74e631",
        "wmma.f32.16x16x16.bf8.fp8/v8f32/v2i32=74e631", "wmma.f32.16x16x16.f16/v8f32/v8f16=4336ca",
        "wmma.f32.16x16x16.fp8.bf8/v8f32/v2i32=74e631",
        "wmma.f32.16x16x16.fp8.fp8/v8f32/v2i32=74e631", "wmma.i32.16x16x16.iu4/v8i32/i32=486d6e",
        "wmma.i32.16x16x16.iu8/v8i32/v2i32=486d6e", "wmma.i32.16x16x32.iu4/v8i32/v2i32=486d6e"]
      available: [gfx1200..gfx12-generic/32]
      unavailable: [gfx600..gfx11-generic, gfx1200..gfx12-generic/64, gfx1250..gfx1251]
    - intrinsics: ["wave.reduce.add/i32=054255", "wave.reduce.and/i32=054255",
        "wave.reduce.max/i32=054255", "wave.reduce.min/i32=054255", "wave.reduce.or/i32=054255",
        "wave.reduce.sub/i32=054255", "wave.reduce.umax/i32=054255", "wave.reduce.umin/i32=054255",
        "wave.reduce.xor/i32=054255"]
      available: [gfx801..gfx1251]
      # Unknown: llc refuses types that were only guessed
    - intrinsics: ["wave.shuffle/i32=e9c25f"]
      available: [gfx801..gfx9-4-generic, gfx1010..gfx10-3-generic/32, gfx1100..gfx1251]
      unavailable: [gfx600..gfx705, gfx1010..gfx10-3-generic/64]
    - intrinsics: ["wmma.bf16.16x16x16.bf16.tied/v16i16/v16i16=02ded1",
        "wmma.bf16.16x16x16.bf16/v16i16/v16i16=02ded1",
        "wmma.f16.16x16x16.f16.tied/v16f16/v16f16=38ab34",
        "wmma.f16.16x16x16.f16/v16f16/v16f16=38ab34", "wmma.f32.16x16x16.bf16/v8f32/v16i16=74e631",
        "wmma.f32.16x16x16.f16/v8f32/v16f16=4336ca", "wmma.i32.16x16x16.iu4/v8i32/v2i32=486d6e",
        "wmma.i32.16x16x16.iu8/v8i32/v4i32=486d6e"]
      available: [gfx1100..gfx11-generic/32]
      unavailable: [gfx600..gfx10-3-generic, gfx1100..gfx11-generic/64, gfx1200..gfx1251]
    - intrinsics: ["wmma.bf16.16x16x16.bf16.tied/v8i16/v16i16=02ded1",
        "wmma.bf16.16x16x16.bf16/v8i16/v16i16=02ded1",
        "wmma.f16.16x16x16.f16.tied/v8f16/v16f16=38ab34",
        "wmma.f16.16x16x16.f16/v8f16/v16f16=38ab34", "wmma.f32.16x16x16.bf16/v4f32/v16i16=74e631",
        "wmma.f32.16x16x16.f16/v4f32/v16f16=4336ca", "wmma.i32.16x16x16.iu4/v4i32/v2i32=486d6e",
        "wmma.i32.16x16x16.iu8/v4i32/v4i32=486d6e"]
      available: [gfx1100..gfx11-generic/64]
      unavailable: [gfx600..gfx10-3-generic, gfx1100..gfx11-generic/32, gfx1200..gfx1251]
