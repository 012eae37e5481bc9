# Written by scripts/measure.py. See docs/measurements.md.
version: 1
upgrades:
  changed:
    wmma.bf16.16x16x32.bf16: [{params: [i1, anyfloat, i1, "match<1>", i16, "match<0>", i1, i1],
      sources: [1, 3, 4, 5, 6, 7]}]
    wmma.bf16f32.16x16x32.bf16: [{params: [i1, anyfloat, i1, "match<1>", i16, anyfloat, i1, i1],
      sources: [1, 3, 4, 5, 6, 7]}]
    wmma.f16.16x16x32.f16: [{params: [i1, anyfloat, i1, "match<1>", i16, "match<0>", i1, i1],
      sources: [1, 3, 4, 5, 6, 7]}]
    wmma.f32.16x16x32.bf16: [{params: [i1, anyfloat, i1, "match<1>", i16, "match<0>", i1, i1],
      sources: [1, 3, 4, 5, 6, 7]}]
    wmma.f32.16x16x32.f16: [{params: [i1, anyfloat, i1, "match<1>", i16, "match<0>", i1, i1],
      sources: [1, 3, 4, 5, 6, 7]}]
    wmma.f32.16x16x4.f32: [{params: [i1, anyfloat, i1, "match<1>", i16, "match<0>", i1, i1],
      sources: [1, 3, 4, 5, 6, 7]}]
