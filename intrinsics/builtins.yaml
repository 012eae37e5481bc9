# Clang builtins that no ClangBuiltin names, since Clang calls their intrinsics from C++.
# Names are written without __builtin_amdgcn_. See docs/yaml.md.
version: 1
builtins:
  # What follows the intrinsic's name, to choose its types.
  suffix: '[fhl]?|_(w32|w64|b\d+|(v\d+)?(b?f|i|u)\d+)'
  # Those that are not named after their intrinsic. Of a list, the first that LLVM has is taken.
  calls:
    raw_buffer_load: raw.ptr.buffer.load
    raw_buffer_store: raw.ptr.buffer.store
    raw_buffer_load_format: raw.ptr.buffer.load.format
    raw_buffer_store_format: raw.ptr.buffer.store.format
    struct_buffer_load_format: struct.ptr.buffer.load.format
    struct_buffer_store_format: struct.ptr.buffer.store.format
    s_buffer_load: [ptr.s.buffer.load, s.buffer.load]
    global_load_tr8_b64: global.load.tr.b64
    global_load_tr16_b128: global.load.tr.b128
    sicmp: icmp
    uicmp: icmp
    wave_reduce_max_u32: wave.reduce.umax
    wave_reduce_max_u64: wave.reduce.umax
    wave_reduce_min_u32: wave.reduce.umin
    wave_reduce_min_u64: wave.reduce.umin
  # Those that are more than one call of an amdgcn intrinsic with the same operands.
  composite:
    - alignbit|fence|[gs]et_fpenv|ldexp[fh]?|read_exec(_hi|_lo)?|processor_is|is_invocable
    - atomic_(inc|dec)\d+|(ds|flat|global)_atomic_f.*|ds_f(add|min|max)f
    - dispatch_ptr|workitem_id_[xyz]|(grid|workgroup)_size_[xyz]
    - div_scalef?|ds_(append|consume)|image_.*|mov_dpp
  # Those that Clang builds from other IR in an LLVM that lacks their intrinsic, and from the given
  # release on in any.
  stand_ins: {'[su]icmpl?|fcmpf?': 23}
  # The composite ones that compile on every chip that their gate permits.
  portable:
    - alignbit|fence|[gs]et_fpenv|ldexp[fh]?|read_exec(_hi|_lo)?|[su]icmpl?|fcmpf?
    - dispatch_ptr|workitem_id_[xyz]|(grid|workgroup)_size_[xyz]
    - atomic_(inc|dec)\d+|(ds|flat|global)_atomic_f.*|ds_f(add|min|max)f
    - div_scalef?|ds_(append|consume)|mov_dpp|processor_is|is_invocable
    - image_(load|store|sample|gather4)_.*_(v4)?f32_[fi]32
  # Arguments that a builtin keeps once the intrinsic has lost them. Clang takes only 0 for them.
  dropped:
    wmma_\w+_16x16x(4_f32|32_b?f16): [0, 2]
