version: 1
availability:
  chips: [gfx900, gfx906, gfx908, gfx1100]
  groups:
    # A full name, and no digest, as a person would write it.
    - intrinsics: llvm.amdgcn.sdot4
      available: [gfx900..gfx906]
      unavailable: [gfx1100/64]
    - intrinsics: ["ballot/i32=e01c61", "udot4=000000", "not.yet.in.llvm=123456"]
      unavailable: [gfx900..gfx1100]
      folds: true
    - intrinsics: [rcp/bf16]
      available: gfx908
probes:
  triple: amdgcn-amd-amdhsa
  refusals: ["is not for this chip"]
  calls:
    rcp: {overloads: [f64], convention: ccc}
    'ds\.swizzle': {operands: [{1: 31}, {1: 0x8000}]}
    lerp: {skip: not wanted}
