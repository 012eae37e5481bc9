# Written by scripts/measure.py. See docs/measurements.md.
version: 1
availability:
  chips: [gfx600, gfx601, gfx602, gfx700, gfx701, gfx702, gfx703, gfx704, gfx705, gfx801, gfx802,
    gfx803, gfx805, gfx810, gfx900, gfx902, gfx904, gfx906, gfx909, gfx90c, gfx9-generic, gfx908,
    gfx90a, gfx942, gfx950, gfx9-4-generic, gfx1010, gfx1011, gfx1012, gfx1013, gfx10-1-generic,
    gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036, gfx10-3-generic, gfx1100,
    gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153, gfx1154, gfx11-generic, gfx1170,
    gfx1171, gfx1172, gfx11-7-generic, gfx1200, gfx1201, gfx12-generic, gfx1250, gfx1251,
    gfx1250-strict, gfx12-5-generic, gfx1310, gfx13-generic]
  like: {gfx1250-strict: gfx1250}
  groups:
    - intrinsics: ["cooperative.atomic.load.16x8B/p1=5dde4c",
        "cooperative.atomic.store.16x8B/p1=f80d88"]
      available: [gfx1200..gfx13-generic]
      # Unknown: llc crashed
    - intrinsics: ["cubeid=995975", "cubema=995975", "cubesc=995975", "cubetc=995975"]
      available: [gfx600..gfx90a, gfx1010..gfx1250-strict, gfx1310..gfx13-generic]
      unavailable: [gfx942..gfx9-4-generic, gfx12-5-generic]
      folds: true
    - intrinsics: ["cvt.f32.fp8.e5m3=cd3926", "cvt.pk.fp8.f32.e5m3=9ee15b",
        "cvt.sr.fp8.f32.e5m3=2c1686"]
      available: [gfx1250..gfx1251, gfx12-5-generic]
      unavailable: [gfx600..gfx12-generic, gfx1250-strict, gfx1310..gfx13-generic]
    - intrinsics: ["cvt.pk.bf8.f16=fb43a0", "cvt.pk.fp8.f16=fb43a0", "s.wakeup.barrier=7675c9"]
      available: [gfx1250..gfx13-generic]
      unavailable: [gfx600..gfx12-generic]
    - intrinsics: ["cvt.scale.pk32.bf16.bf6=934f79", "cvt.scale.pk32.bf16.fp6=934f79",
        "cvt.scale.pk32.f16.bf6=76f910", "cvt.scale.pk32.f16.fp6=76f910",
        "cvt.scale.pk32.f32.bf6=a8765f", "cvt.scale.pk32.f32.fp6=a8765f"]
      available: [gfx1310..gfx13-generic/32]
      unavailable: [gfx600..gfx12-5-generic, gfx1310..gfx13-generic/64]
    - intrinsics: ["cvt.scalef32.pk16.bf6.bf16=dd4731", "cvt.scalef32.pk16.bf6.f16=c45fc6",
        "cvt.scalef32.pk16.fp6.bf16=dd4731", "cvt.scalef32.pk16.fp6.f16=c45fc6",
        "cvt.scalef32.sr.pk16.bf6.bf16=dde809", "cvt.scalef32.sr.pk16.bf6.f16=f83145",
        "cvt.scalef32.sr.pk16.fp6.bf16=dde809", "cvt.scalef32.sr.pk16.fp6.f16=f83145"]
      available: [gfx1250..gfx12-5-generic]
      unavailable: [gfx801..gfx12-generic, gfx1310..gfx13-generic]
      # Unknown: llc did not finish in time
    - intrinsics: ["cvt.scalef32.pk32.bf6.bf16=546f09", "cvt.scalef32.pk32.bf6.f16=81829f",
        "cvt.scalef32.pk32.fp6.bf16=546f09", "cvt.scalef32.pk32.fp6.f16=81829f",
        "cvt.scalef32.sr.pk32.bf6.bf16=533c6c", "cvt.scalef32.sr.pk32.bf6.f16=bdf832",
        "cvt.scalef32.sr.pk32.fp6.bf16=533c6c", "cvt.scalef32.sr.pk32.fp6.f16=bdf832"]
      available: [gfx950, gfx1310..gfx13-generic/32]
      unavailable: [gfx801..gfx942, gfx9-4-generic..gfx12-5-generic]
      # Unknown: llc did not finish in time
    - intrinsics: ["cvt.scalef32.pk32.bf6.f32=60e389", "cvt.scalef32.pk32.fp6.f32=60e389"]
      available: [gfx1310..gfx13-generic/32]
      unavailable: [gfx600..gfx12-5-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["cvt.scalef32.pk8.bf8.bf16=b4f39f", "cvt.scalef32.pk8.bf8.f16=8976cc",
        "cvt.scalef32.pk8.fp4.bf16=c6a850", "cvt.scalef32.pk8.fp4.f16=30bb54",
        "cvt.scalef32.pk8.fp8.bf16=b4f39f", "cvt.scalef32.pk8.fp8.f16=8976cc",
        "cvt.scalef32.sr.pk8.bf8.bf16=0e7322", "cvt.scalef32.sr.pk8.bf8.f16=a7f029",
        "cvt.scalef32.sr.pk8.fp4.bf16=118e55", "cvt.scalef32.sr.pk8.fp4.f16=23b941",
        "cvt.scalef32.sr.pk8.fp8.bf16=0e7322", "cvt.scalef32.sr.pk8.fp8.f16=a7f029"]
      available: [gfx1250..gfx12-5-generic, gfx1310..gfx13-generic/32]
      unavailable: [gfx801..gfx12-generic, gfx1310..gfx13-generic/64]
      # Unknown: llc did not finish in time
    - intrinsics: ["ds.load.tr4.b64/v2i32=a4fffd", "ds.load.tr6.b96/v3i32=a4fffd"]
      available: [gfx1250..gfx12-5-generic]
      unavailable: [gfx600..gfx12-generic, gfx1310..gfx13-generic]
    - intrinsics: ["exclusive.scan.and.b32=7779f8", "exclusive.scan.max.i16=45cc8a",
        "exclusive.scan.max.i32=7779f8", "exclusive.scan.max.u16=45cc8a",
        "exclusive.scan.max.u32=7779f8", "exclusive.scan.min.i16=45cc8a",
        "exclusive.scan.min.i32=7779f8", "exclusive.scan.min.u16=45cc8a",
        "exclusive.scan.min.u32=7779f8", "exclusive.scan.or.b32=7779f8",
        "exclusive.scan.sum.i32=5f3fa9", "exclusive.scan.sum.u32=5f3fa9",
        "exclusive.scan.xor.b32=7779f8", "wave.match.b32=7779f8"]
      available: [gfx1310..gfx13-generic]
      unavailable: [gfx600..gfx12-5-generic]
    - intrinsics: ["global.load.async.to.lds.b128=0cff7e", "global.load.async.to.lds.b32=0cff7e",
        "global.load.async.to.lds.b64=0cff7e", "global.load.async.to.lds.b8=0cff7e"]
      available: [gfx1250..gfx12-5-generic, gfx1310..gfx13-generic/32]
      unavailable: [gfx600..gfx12-generic]
      # Unknown: llc writes an instruction that its assembler rejects
    - intrinsics: ["image.bvh.intersect.ray/i32/v3f16=827258",
        "image.bvh.intersect.ray/i64/v3f16=827258"]
      available: [gfx1013, gfx1030..gfx12-generic]
      unavailable: [gfx900..gfx1012, gfx10-1-generic, gfx1250..gfx13-generic]
    - intrinsics: ["image.bvh.intersect.ray/i32/v3f32=827258",
        "image.bvh.intersect.ray/i64/v3f32=827258"]
      available: [gfx1013, gfx1030..gfx12-generic]
      unavailable: [gfx600..gfx1012, gfx10-1-generic, gfx1250..gfx13-generic]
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
    - intrinsics: ["implicit.buffer.ptr=94df4d"]
      available: [gfx600..gfx90a, gfx1010..gfx10-3-generic]
      unavailable: [gfx942..gfx9-4-generic, gfx1100..gfx13-generic]
    - intrinsics: ["make.buffer.rsrc/p8/p0/i64=190104", "make.buffer.rsrc/p8/p1/i64=190104",
        "ptr.s.buffer.load/f32=b1dcf3", "ptr.s.buffer.load/i32=b1dcf3",
        "ptr.s.buffer.load/v16i32=b1dcf3", "ptr.s.buffer.load/v3i32=b1dcf3",
        "ptr.s.buffer.load/v4f32=b1dcf3", "ptr.s.buffer.load/v8f32=b1dcf3"]
      available: [gfx600..gfx13-generic]
    - intrinsics: ["mfma.f32.16x16x16bf16.1k=07e850", "mfma.f32.16x16x4bf16.1k=0e4b1a",
        "mfma.f32.32x32x4bf16.1k=8bf945", "mfma.f32.32x32x8bf16.1k=0e4b1a",
        "mfma.f32.4x4x4bf16.1k=07e850"]
      available: [gfx90a..gfx9-4-generic]
      unavailable: [gfx801..gfx908, gfx1010..gfx13-generic]
      # Unknown: llc did not finish in time
    - intrinsics: ["mfma.f32.16x16x16f16=65c714", "mfma.f32.16x16x4f16=a6c87b",
        "mfma.f32.32x32x4f16=4f6ae4", "mfma.f32.32x32x8f16=a6c87b", "mfma.f32.4x4x4f16=65c714"]
      available: [gfx908..gfx9-4-generic]
      unavailable: [gfx801..gfx9-generic, gfx1010..gfx13-generic]
      # Unknown: llc did not finish in time
    - intrinsics: ["mfma.f32.16x16x32.bf16=3ccbde", "mfma.f32.16x16x32.f16=a8c9dc",
        "mfma.f32.32x32x16.bf16=1df045", "mfma.f32.32x32x16.f16=526a32",
        "smfmac.f32.16x16x64.bf16=af0a1a", "smfmac.f32.16x16x64.f16=c7bee6",
        "smfmac.f32.32x32x32.bf16=2335eb", "smfmac.f32.32x32x32.f16=c3f17b"]
      available: [gfx950]
      unavailable: [gfx801..gfx942, gfx9-4-generic..gfx13-generic]
      # Unknown: llc did not finish in time
    - intrinsics: ["mqsad.pk.u16.u8=713bfe", "msad.u8=8b247f", "sad.hi.u8=8b247f", "sad.u16=8b247f",
        "sad.u8=8b247f"]
      available: [gfx600..gfx1250-strict, gfx1310..gfx13-generic]
      unavailable: [gfx12-5-generic]
    - intrinsics: ["mqsad.u32.u8=1381e6", "qsad.pk.u16.u8=713bfe"]
      available: [gfx700..gfx1250-strict, gfx1310..gfx13-generic]
      unavailable: [gfx600..gfx602, gfx12-5-generic]
    - intrinsics: ["pops.exiting.wave.id=6be759"]
      available: [gfx900..gfx9-generic, gfx1010..gfx10-3-generic]
      unavailable: [gfx600..gfx810, gfx908..gfx9-4-generic, gfx1100..gfx13-generic]
    - intrinsics: ["ptr.s.buffer.load/i16=b1dcf3", "ptr.s.buffer.load/i8=b1dcf3",
        "s.buffer.load/i16=4687d6", "s.buffer.load/i8=4687d6"]
      available: [gfx1200..gfx13-generic]
      # Unknown: llc: unsupported s_buffer_load result type
    - intrinsics: ["raw.ptr.buffer.load.format/f16=714312",
        "raw.ptr.buffer.load.format/v3f16=714312", "raw.ptr.buffer.load.format/v4f16=714312"]
      available: [gfx801..gfx12-generic, gfx1310..gfx13-generic]
      unavailable: [gfx600..gfx705, gfx1250..gfx12-5-generic]
    - intrinsics: ["raw.ptr.buffer.load.format/f32=714312", "raw.ptr.buffer.load.format/i32=714312",
        "raw.ptr.buffer.load.format/v3f32=714312", "raw.ptr.buffer.load.format/v4f32=714312",
        "raw.ptr.buffer.load.format/v4i32=714312"]
      available: [gfx600..gfx12-generic, gfx1310..gfx13-generic]
      unavailable: [gfx1250..gfx12-5-generic]
    - intrinsics: ["s.barrier.init=addb96", "s.barrier.join=7675c9", "s.barrier.signal.var=addb96",
        "s.get.named.barrier.state=c8868a"]
      available: [gfx1200..gfx13-generic]
      unavailable: [gfx600..gfx11-7-generic]
    - intrinsics: ["smfmac.f32.16x16x32.bf16=6c8597", "smfmac.f32.16x16x32.f16=e35ff0",
        "smfmac.f32.32x32x16.bf16=e00fb0", "smfmac.f32.32x32x16.f16=1d6181"]
      available: [gfx942..gfx9-4-generic]
      unavailable: [gfx801..gfx90a, gfx1010..gfx13-generic]
      # Unknown: llc did not finish in time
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
      available: [gfx1170..gfx12-generic/32]
      unavailable: [gfx600..gfx11-generic, gfx1170..gfx12-generic/64, gfx1250..gfx13-generic]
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
        "swmmac.i32.16x16x128.iu8/v8i32/v8i32/v16i32/i64=d89308",
        "wmma.bf16.16x16x32.bf16/v8bf16/v16bf16=ef9527",
        "wmma.bf16f32.16x16x32.bf16/v8bf16/v16bf16/v8f32=12fcd6",
        "wmma.f16.16x16x32.f16/v8f16/v16f16=ef9527", "wmma.f16.16x16x64.bf8.bf8/v8f16/v8i32=0ad4f6",
        "wmma.f16.16x16x64.bf8.fp8/v8f16/v8i32=0ad4f6",
        "wmma.f16.16x16x64.fp8.bf8/v8f16/v8i32=0ad4f6",
        "wmma.f16.16x16x64.fp8.fp8/v8f16/v8i32=0ad4f6",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v12i32/v12i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v12i32/v16i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v12i32/v8i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v16i32/v12i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v16i32/v16i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v16i32/v8i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v8i32/v12i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v8i32/v16i32=273f93",
        "wmma.f32.16x16x128.f8f6f4/v8f32/v8i32/v8i32=273f93",
        "wmma.f32.16x16x32.bf16/v8f32/v16bf16=ef9527", "wmma.f32.16x16x32.f16/v8f32/v16f16=ef9527",
        "wmma.f32.16x16x64.bf8.bf8/v8f32/v8i32=0ad4f6",
        "wmma.f32.16x16x64.bf8.fp8/v8f32/v8i32=0ad4f6",
        "wmma.f32.16x16x64.fp8.bf8/v8f32/v8i32=0ad4f6",
        "wmma.f32.16x16x64.fp8.fp8/v8f32/v8i32=0ad4f6", "wmma.i32.16x16x64.iu8/v8i32/v8i32=d683fb",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v12i32/v12i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v12i32/v16i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v12i32/v8i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v16i32/v12i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v16i32/v16i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v16i32/v8i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v8i32/v12i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v8i32/v16i32=816f47",
        "wmma.scale.f32.16x16x128.f8f6f4/v8f32/v8i32/v8i32=816f47",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v12i32/v12i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v12i32/v16i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v12i32/v8i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v16i32/v12i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v16i32/v16i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v16i32/v8i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v8i32/v12i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v8i32/v16i32=71497b",
        "wmma.scale16.f32.16x16x128.f8f6f4/v8f32/v8i32/v8i32=71497b"]
      available: [gfx1250..gfx1250-strict]
      unavailable: [gfx600..gfx12-generic, gfx12-5-generic..gfx13-generic]
    - intrinsics: ["wmma.f16.16x16x128.bf8.bf8/v8f16/v16i32=0ad4f6",
        "wmma.f16.16x16x128.bf8.fp8/v8f16/v16i32=0ad4f6",
        "wmma.f16.16x16x128.fp8.bf8/v8f16/v16i32=0ad4f6",
        "wmma.f16.16x16x128.fp8.fp8/v8f16/v16i32=0ad4f6",
        "wmma.f32.16x16x128.bf8.bf8/v8f32/v16i32=0ad4f6",
        "wmma.f32.16x16x128.bf8.fp8/v8f32/v16i32=0ad4f6",
        "wmma.f32.16x16x128.fp8.bf8/v8f32/v16i32=0ad4f6",
        "wmma.f32.16x16x128.fp8.fp8/v8f32/v16i32=0ad4f6",
        "wmma.f32.32x16x128.f4/v16f32/v16i32/v8i32=dfbdba",
        "wmma.scale.f32.32x16x128.f4/v16f32/v16i32/v8i32=efaf75",
        "wmma.scale16.f32.32x16x128.f4/v16f32/v16i32/v8i32=9f8a9b"]
      available: [gfx1250..gfx1251]
      unavailable: [gfx600..gfx12-generic, gfx1250-strict..gfx13-generic]
