# The parts of ops' syntax that MLIR parses with C++, so that ODS does not tell them.
version: 1
syntax:
  directives:
    MNKDimensionList: dimensions
    DynamicIndexList: index-list
    CachePolicy: integer-or-enum

  # Formats that read as a directive does, with $0, $1 and so on for its arguments.
  directive-formats:
    AllReduceOperation: '(enum($0)^)?'
    ArrayAttr: 'qualified($0)'
    BoolAttr: '$0'
    CmpPredicate: '$0'
    DenseBoolArrayAttr: 'qualified($0)'
    DeviceTypeArrayAttr: '(`(` qualified($0)^ `)`)?'
    InputUnsigned: '(`input_unsigned` `(` $0^ `)`)?'
    LLVMTypeConverterOptions: >-
      oilist(`use_aligned_alloc` `=` $0 | `index_bitwidth` `=` $1 | `use_generic_functions` `=` $2
      | `use_bare_ptr_call_conv` `=` $3 | `data_layout` `=` $4)
    LocalBound: '(`local_bound` `(` $0^ `)`)?'
    PackedOrDynamicIndexList: 'custom<DynamicIndexList>($1, $2, $3)'

  # These take ops that LLVM does not define, so an unknown name is no fault.
  open-dialects: [shape, transform]

  # Ops that a function may name without their dialect.
  short-names:
    call: func.call

  # What stands before an enum's keywords under `integer-or-enum`, as in gfx942<sc0|nt>.
  enum-prefixes:
    PreGfx12CachePolicy: pre_gfx12
    Gfx942CachePolicy: gfx942
    Gfx12CachePolicy: gfx12
    Gfx12AtomicCachePolicy: gfx12_atomic

  # Each applies only where the op has a C++ parser, which differs from release to release.
  formats:
    rocdl.raw.buffer.load: 'operands `:` type($res)'
    rocdl.raw.buffer.store: &stores 'operands `:` type($vdata)'
    rocdl.raw.buffer.atomic.fadd: *stores
    rocdl.raw.buffer.atomic.fmax: *stores
    rocdl.raw.buffer.atomic.smax: *stores
    rocdl.raw.buffer.atomic.umin: *stores
    bufferization.alloc_tensor: >-
      `(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `=` $size_hint^)? prop-dict
      attr-dict `:` type($result)
    linalg.pack: >-
      $source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?
      (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
      `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest
      attr-dict `:` type($source) `->` type($dest)
    linalg.unpack: >-
      $source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
      `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest
      attr-dict `:` type($source) `->` type($dest)
    llvm.fcmp: &comparisons '$predicate $lhs `,` $rhs attr-dict `:` type($lhs)'
    llvm.icmp: *comparisons
    tosa.apply_scale: &tosa 'operands attr-dict `:` functional-type(operands, results)'
    tosa.argmax: *tosa
    tosa.cast_from_block_scaled: *tosa
    tosa.cast_to_block_scaled: *tosa
    tosa.clamp: *tosa
    tosa.conv2d_block_scaled: *tosa
    tosa.matmul_t_block_scaled: *tosa
    tosa.max_pool2d: *tosa
    tosa.max_pool2d_adaptive: *tosa
    tosa.maximum: *tosa
    tosa.minimum: *tosa
    tosa.reduce_max: *tosa
    tosa.reduce_min: *tosa
    tosa.rescale: *tosa
    tosa.resize: *tosa
