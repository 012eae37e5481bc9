# What an MLIR op for an intrinsic must know, beyond its signature. See docs/mlir.md.
version: 1
mlir:
  # The ODS needs LLVM 19's immediate lists and named arguments. MLIR is an optional part of a tree,
  # so this names an intrinsic that arrived in the same release.
  since: llvm.tan

  exceptions:
    whole-wave-call:
      intrinsics: 'call\.whole\.wave'
      unbound: its callee needs the amdgpu_gfx_whole_wave calling convention, which MLIR lacks
    chain-argument:
      intrinsics: 'set\.inactive\.chain\.arg'
      unbound: its caller needs the amdgpu_cs_chain calling convention, which MLIR lacks

    chain-call:
      intrinsics: 'cs\.chain'
      inreg: 2

    # Zero is no sensible default for these, and no other value is either.
    image-channel-mask:
      intrinsics: 'image\.(?!atomic|bvh).*'
      required_immediates: 1
    comparison-predicate:
      intrinsics: '[fi]cmp'
      required_immediates: 1
    bytes-copied-to-lds:
      intrinsics: '(global|(raw|struct)(\.ptr)?\.buffer)\.load\.lds|load\.to\.lds'
      required_immediates: 1
