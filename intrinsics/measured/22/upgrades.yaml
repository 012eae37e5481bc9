# Written by scripts/measure.py. See docs/measurements.md.
version: 1
upgrades:
  removed:
    alignbit: llvm.fshr
    atomic.cond.sub: "atomicrmw usub_cond"
    atomic.cond.sub.u32: "atomicrmw usub_cond"
    atomic.csub: "atomicrmw usub_sat"
    atomic.dec: "atomicrmw udec_wrap"
    atomic.inc: "atomicrmw uinc_wrap"
    ds.fadd: "atomicrmw fadd"
    ds.fadd.v2bf16: "atomicrmw fadd"
    ds.fmax: "atomicrmw fmax"
    ds.fmin: "atomicrmw fmin"
    flat.atomic.fadd: "atomicrmw fadd"
    flat.atomic.fadd.v2bf16: "atomicrmw fadd"
    flat.atomic.fmax: "atomicrmw fmax"
    flat.atomic.fmin: "atomicrmw fmin"
    global.atomic.fadd: "atomicrmw fadd"
    global.atomic.fadd.v2bf16: "atomicrmw fadd"
    global.atomic.fmax: "atomicrmw fmax"
    global.atomic.fmin: "atomicrmw fmin"
    ldexp: llvm.ldexp
  changed:
    swmmac.i32.16x16x128.iu8: [{params: [i1, anyint, i1, anyint, "match<0>", anyint, i1, i1],
      sources: [0, 1, 2, 3, 4, 5, 6, 7, -1]}]
    wmma.i32.16x16x64.iu8: [{params: [i1, anyint, i1, "match<1>", "match<0>", i1, i1], sources: [0,
      1, 2, 3, 4, 5, 6, -1]}]
