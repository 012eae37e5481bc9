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
        "class/f32=d8c13f", "cluster.id.x=6be759", "cluster.id.y=6be759", "cluster.id.z=6be759",
        "cluster.workgroup.id.x=6be759", "cluster.workgroup.id.y=6be759",
        "cluster.workgroup.id.z=6be759", "cluster.workgroup.max.flat.id=6be759",
        "cluster.workgroup.max.id.x=6be759", "cluster.workgroup.max.id.y=6be759",
        "cluster.workgroup.max.id.z=6be759", "cooperative.atomic.load.32x4B/p1=7ed38e",
        "cooperative.atomic.store.32x4B/p1=b6d666", "cos/f32=c44a61", "cubeid=995975",
        "cubema=995975", "cubesc=995975", "cubetc=995975", "cvt.off.f32.i4=d9b923",
        "cvt.pk.i16=849c16", "cvt.pk.u16=849c16", "cvt.pk.u8.f32=3c24e8", "cvt.pknorm.i16=a1c88b",
        "cvt.pknorm.u16=a1c88b", "cvt.pkrtz=f21778", "dead/i32=72b686", "dispatch.id=b01245",
        "dispatch.ptr=94df4d", "div.fixup/f32=ad751b", "div.fmas/f32=5363b3",
        "div.scale/f32=3290b3", "ds.append/p3=768406", "ds.consume/p3=768406", "ds.swizzle=09b19b",
        "endpgm=f2ee5c", "exp2/f32=c44a61", "fcmp/i32/f32=83dca7", "fcmp/i64/f32=83dca7",
        "fdiv.fast=7d652f", "fmed3/f32=ad751b", "fmul.legacy=7d652f", "fract/f32=c44a61",
        "frexp.exp/i32/f32=74cfd9", "frexp.mant/f32=c44a61", "groupstaticsize=6be759",
        "icmp/i32/i32=20216b", "icmp/i64/i32=20216b", "iglp.opt=3e0965",
        "implicit.buffer.ptr=94df4d", "implicitarg.ptr=94df4d", "init.exec.from.input=5e8b66",
        "init.exec=349d59", "init.whole.wave=0e97b0", "inverse.ballot/i64=c185bb",
        "is.private=89ee68", "is.shared=89ee68", "kernarg.segment.ptr=94df4d", "lerp=8b247f",
        "live.mask=0e97b0", "log/f32=c44a61", "make.buffer.rsrc/p8/p1=4da20e", "mbcnt.hi=7779f8",
        "mbcnt.lo=7779f8", "mqsad.pk.u16.u8=713bfe", "msad.u8=8b247f", "mul.i24/i32=922c60",
        "mul.u24/i32=922c60", "mulhi.i24=7779f8", "mulhi.u24=7779f8", "ps.live=0e97b0",
        "queue.ptr=94df4d", "raw.atomic.buffer.load/i32=5f3a26", "raw.buffer.atomic.add/i32=89bbee",
        "raw.buffer.atomic.and/i32=89bbee", "raw.buffer.atomic.cmpswap/i32=0d6510",
        "raw.buffer.atomic.dec/i32=89bbee", "raw.buffer.atomic.inc/i32=89bbee",
        "raw.buffer.atomic.or/i32=89bbee", "raw.buffer.atomic.smax/i32=89bbee",
        "raw.buffer.atomic.smin/i32=89bbee", "raw.buffer.atomic.sub/i32=89bbee",
        "raw.buffer.atomic.swap/i32=89bbee", "raw.buffer.atomic.umax/i32=89bbee",
        "raw.buffer.atomic.umin/i32=89bbee", "raw.buffer.atomic.xor/i32=89bbee",
        "raw.buffer.load/i32=5f3a26", "raw.buffer.store/i32=0ebf4b",
        "raw.ptr.atomic.buffer.load/i32=714312", "raw.ptr.buffer.atomic.add/i32=1e295c",
        "raw.ptr.buffer.atomic.and/i32=1e295c", "raw.ptr.buffer.atomic.cmpswap/i32=11df6e",
        "raw.ptr.buffer.atomic.dec/i32=1e295c", "raw.ptr.buffer.atomic.inc/i32=1e295c",
        "raw.ptr.buffer.atomic.or/i32=1e295c", "raw.ptr.buffer.atomic.smax/i32=1e295c",
        "raw.ptr.buffer.atomic.smin/i32=1e295c", "raw.ptr.buffer.atomic.sub/i32=1e295c",
        "raw.ptr.buffer.atomic.swap/i32=1e295c", "raw.ptr.buffer.atomic.umax/i32=1e295c",
        "raw.ptr.buffer.atomic.umin/i32=1e295c", "raw.ptr.buffer.atomic.xor/i32=1e295c",
        "raw.ptr.buffer.load/i32=714312", "raw.ptr.buffer.store/i32=6c378a", "rcp/f32=c44a61",
        "readfirstlane/i32=2f399b", "readlane/i32=e9c25f", "reloc.constant=b9e249",
        "rsq.clamp/f32=c44a61", "rsq/f32=c44a61", "s.barrier=f2ee5c", "s.buffer.load/i32=4687d6",
        "s.dcache.inv=f2ee5c", "s.decperflevel=3e0965", "s.getpc=b01245", "s.getreg=0f75a7",
        "s.incperflevel=3e0965", "s.nop=2f7058", "s.quadmask/i32/i32=c2c14f", "s.sendmsg=4dd991",
        "s.sendmsghalt=4dd991", "s.sethalt=3e0965", "s.setprio=2f7058", "s.setreg=4dd991",
        "s.sleep=3e0965", "s.ttracedata=0e34ab", "s.wqm/i32/i32=c2c14f", "sad.hi.u8=8b247f",
        "sad.u16=8b247f", "sad.u8=8b247f", "sbfe/i32=287a07", "sched.barrier=3e0965",
        "sched.group.barrier=82f3ba", "set.inactive/i32=cb28f8", "sffbh/i32=c2db7e",
        "sin/f32=c44a61", "softwqm/i32=2f399b", "sqrt/f32=c44a61", "strict.wqm/i32=2f399b",
        "strict.wwm/i32=2f399b", "struct.atomic.buffer.load/i32=14a2c9",
        "struct.buffer.atomic.add/i32=94f835", "struct.buffer.atomic.and/i32=94f835",
        "struct.buffer.atomic.cmpswap/i32=d5d919", "struct.buffer.atomic.dec/i32=94f835",
        "struct.buffer.atomic.inc/i32=94f835", "struct.buffer.atomic.or/i32=94f835",
        "struct.buffer.atomic.smax/i32=94f835", "struct.buffer.atomic.smin/i32=94f835",
        "struct.buffer.atomic.sub/i32=94f835", "struct.buffer.atomic.swap/i32=94f835",
        "struct.buffer.atomic.umax/i32=94f835", "struct.buffer.atomic.umin/i32=94f835",
        "struct.buffer.atomic.xor/i32=94f835", "struct.buffer.load/i32=14a2c9",
        "struct.buffer.store/i32=0af8e3", "struct.ptr.atomic.buffer.load/i32=19c283",
        "struct.ptr.buffer.atomic.add/i32=a179d5", "struct.ptr.buffer.atomic.and/i32=a179d5",
        "struct.ptr.buffer.atomic.cmpswap/i32=683a3f", "struct.ptr.buffer.atomic.dec/i32=a179d5",
        "struct.ptr.buffer.atomic.inc/i32=a179d5", "struct.ptr.buffer.atomic.or/i32=a179d5",
        "struct.ptr.buffer.atomic.smax/i32=a179d5", "struct.ptr.buffer.atomic.smin/i32=a179d5",
        "struct.ptr.buffer.atomic.sub/i32=a179d5", "struct.ptr.buffer.atomic.swap/i32=a179d5",
        "struct.ptr.buffer.atomic.umax/i32=a179d5", "struct.ptr.buffer.atomic.umin/i32=a179d5",
        "struct.ptr.buffer.atomic.xor/i32=a179d5", "struct.ptr.buffer.load/i32=19c283",
        "struct.ptr.buffer.store/i32=fc249a", "trig.preop/f64=cf527a", "ubfe/i32=287a07",
        "wave.barrier=f2ee5c", "wavefrontsize=6be759", "workgroup.id.x=6be759",
        "workgroup.id.y=6be759", "workgroup.id.z=6be759", "workitem.id.x=6be759",
        "workitem.id.y=6be759", "workitem.id.z=6be759", "wqm.vote=35718b", "wqm/i32=2f399b",
        "writelane/i32=8d3536", "wwm/i32=2f399b"]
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
    - intrinsics: ["cooperative.atomic.load.16x8B/p1=5dde4c",
        "cooperative.atomic.load.8x16B/p1=f6fe72", "cooperative.atomic.store.16x8B/p1=f80d88",
        "cooperative.atomic.store.8x16B/p1=f65707"]
      available: [gfx700..gfx1251]
      unavailable: [gfx600..gfx602]
    - intrinsics: ["cos/f16=c44a61", "fract/f16=c44a61", "perm=8b247f", "sin/f16=c44a61"]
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
        "exp2/f16=c44a61", "frexp.mant/f16=c44a61", "log/f16=c44a61", "mov.dpp/i32=c48014",
        "rcp/f16=c44a61", "rsq/f16=c44a61", "sqrt/f16=c44a61", "update.dpp/i32=7268d6"]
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
    - intrinsics: ["exp.compr/v2f16=829ea2"]
      available: [gfx600..gfx908, gfx1010..gfx10-3-generic]
      unavailable: [gfx1100..gfx1251]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["exp.row/f32=e63c4f", "interp.inreg.p10.f16=563e7e", "interp.inreg.p10=995975",
        "interp.inreg.p2.f16=bd03a3", "interp.p10.rtz.f16=563e7e", "interp.p2.rtz.f16=bd03a3",
        "s.wait.event.export.ready=f2ee5c"]
      available: [gfx1100..gfx12-generic]
      unavailable: [gfx600..gfx10-3-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["exp/f32=91752c", "kill=56c715", "wqm.demote=56c715"]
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
    - intrinsics: ["image.bvh.intersect.ray/i32/v3f32=827258",
        "image.bvh.intersect.ray/i64/v3f32=827258"]
      available: [gfx1013, gfx1030..gfx12-generic]
      unavailable: [gfx600..gfx1012, gfx10-1-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["interp.inreg.p2=995975"]
      available: [gfx801..gfx908, gfx1010..gfx12-generic]
      unavailable: [gfx600..gfx705]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["interp.mov=f07e9d", "interp.p1=b2d242", "interp.p2=463d29"]
      available: [gfx600..gfx908, gfx1010..gfx10-3-generic]
      unavailable: [gfx90a..gfx9-4-generic, gfx1100..gfx1251]
    - intrinsics: ["interp.p1.f16=f04c49", "interp.p2.f16=46b340"]
      available: [gfx801..gfx908, gfx1010..gfx10-3-generic]
      unavailable: [gfx600..gfx705, gfx90a..gfx9-4-generic, gfx1100..gfx1251]
    - intrinsics: ["inverse.ballot/i32=c185bb"]
      available: [gfx1010..gfx12-generic/32, gfx1250..gfx1251]
      unavailable: [gfx600..gfx9-4-generic, gfx1010..gfx12-generic/64]
    - intrinsics: ["lds.kernel.id=6be759"]
      # Unknown: the call compiles for no target, so it may be ill-formed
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
    - intrinsics: ["mov.dpp8/i32=054255", "permlane16/i32=78a853", "permlanex16/i32=78a853",
        "s.ttracedata.imm=2f7058"]
      available: [gfx1010..gfx1251]
      unavailable: [gfx600..gfx9-4-generic]
    - intrinsics: ["mqsad.u32.u8=1381e6", "qsad.pk.u16.u8=713bfe"]
      available: [gfx700..gfx1251]
      # Unknown: llc writes an instruction that its assembler rejects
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
    - intrinsics: ["raw.buffer.load.format/f32=5f3a26", "raw.buffer.store.format/f32=c4206d",
        "raw.ptr.buffer.load.format/f32=fae505", "raw.ptr.buffer.store.format/f32=54c328",
        "raw.ptr.tbuffer.load/f32=ac1ae5", "raw.ptr.tbuffer.store/f32=c337dd",
        "raw.tbuffer.load/f32=341fe8", "raw.tbuffer.store/f32=e08cfa", "s.waitcnt=3e0965",
        "struct.buffer.load.format/f32=14a2c9", "struct.buffer.store.format/f32=0af8e3",
        "struct.ptr.buffer.load.format/f32=19c283", "struct.ptr.buffer.store.format/f32=fc249a",
        "struct.ptr.tbuffer.load/f32=b44a65", "struct.ptr.tbuffer.store/f32=274a46",
        "struct.tbuffer.load/f32=22c595", "struct.tbuffer.store/f32=7f1860"]
      available: [gfx600..gfx12-generic]
      unavailable: [gfx1250..gfx1251]
    - intrinsics: ["s.bitreplicate=4a5256"]
      available: [gfx900..gfx1251]
      unavailable: [gfx600..gfx810]
      folds: true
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
    - intrinsics: ["wave.reduce.fadd/f32=054255", "wave.reduce.fmax/f32=054255",
        "wave.reduce.fmin/f32=054255", "wave.reduce.fsub/f32=054255"]
      available: [gfx801..gfx1251]
      unavailable: [gfx600..gfx705]
      folds: true
      folds_uniform: true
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
