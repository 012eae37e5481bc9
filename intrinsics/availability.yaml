# Where each intrinsic can run, as the llc of LLVM 22.1.8 answered. Remake it with
#   rocdl-bindgen probe --llvm PREFIX -o availability.yaml
#
# A..B is a range of `chips`, and /32 or /64 keeps it to one wave size. A target in neither list is
# unknown. An intrinsic is followed by its overloaded types and a digest of its signature.
version: 1
availability:
  chips: [gfx900, gfx908, gfx90a, gfx942, gfx950, gfx1100, gfx1200, gfx1250]
  groups:
    - intrinsics: ["ballot/i32=e01c61"]
      available: [gfx1100..gfx1200/32, gfx1250]
      unavailable: [gfx900..gfx950, gfx1100..gfx1200/64]
      folds: true
    - intrinsics: ["ballot/i64=e01c61", "permlane64/i32=2f399b", "s.barrier=f2ee5c"]
      available: [gfx900..gfx1250]
    - intrinsics: ["buffer.wbinvl1=f2ee5c"]
      available: [gfx900..gfx90a]
      unavailable: [gfx942..gfx1250]
    - intrinsics: ["cvt.pk.fp8.f32=9ee15b"]
      available: [gfx942..gfx950, gfx1200..gfx1250]
      unavailable: [gfx900..gfx90a, gfx1100]
    - intrinsics: ["fdot2=b96740"]
      available: [gfx908..gfx1200]
      unavailable: [gfx900, gfx1250]
    - intrinsics: ["fdot2.bf16.bf16=f89dac", "fdot2.f16.f16=a0b31a"]
      available: [gfx1100..gfx1200]
      unavailable: [gfx900..gfx950, gfx1250]
    - intrinsics: ["fdot2.f32.bf16=c135aa"]
      available: [gfx950..gfx1200]
      unavailable: [gfx900..gfx942, gfx1250]
    - intrinsics: ["fdot2c.f32.bf16=c135aa"]
      # Unknown: the call compiles for no target, so it may be ill-formed
    - intrinsics: ["permlane16/i32=78a853"]
      available: [gfx1100..gfx1250]
      unavailable: [gfx900..gfx950]
    - intrinsics: ["sdot2=efc495", "udot2=efc495"]
      available: [gfx908..gfx950]
      unavailable: [gfx900, gfx1100..gfx1250]
    - intrinsics: ["sdot4=b30e13", "sdot8=b30e13", "udot4=b30e13", "udot8=b30e13"]
      available: [gfx908..gfx1250]
      unavailable: [gfx900]
