# The parts of ops' syntax that MLIR parses with C++, so that ODS does not tell them.
version: 1
syntax:
  directives:
    MNKDimensionList: dimensions
    DynamicIndexList: index-list
    CachePolicy: integer-or-enum

  # What stands before an enum's keywords under `integer-or-enum`, as in gfx942<sc0|nt>.
  enum-prefixes:
    PreGfx12CachePolicy: pre_gfx12
    Gfx942CachePolicy: gfx942
    Gfx12CachePolicy: gfx12
    Gfx12AtomicCachePolicy: gfx12_atomic

  # Each applies only where the op has a C++ parser, as these do up to LLVM 22.
  formats:
    rocdl.raw.buffer.load: 'operands `:` type($res)'
    rocdl.raw.buffer.store: &stores 'operands `:` type($vdata)'
    rocdl.raw.buffer.atomic.fadd: *stores
    rocdl.raw.buffer.atomic.fmax: *stores
    rocdl.raw.buffer.atomic.smax: *stores
    rocdl.raw.buffer.atomic.umin: *stores
