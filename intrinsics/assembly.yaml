# What `check` must know about inline assembly, and no .td file says. See docs/assembly.md.
# Patterns match whole mnemonics.
version: 1
assembly:
  # The target feature without which the assembler has no instruction with this suffix.
  encodings: {_sdwa: sdwa, _dpp: dpp}

  # The kinds of immediates.yaml whose names the assembler takes as modifiers. On the `unsure` chips
  # it spells them otherwise.
  modifiers:
    - {kind: dpp-control, instructions: v_.*}
    - {kind: cache-policy, instructions: (t?buffer|global|flat|scratch|image)_.*}
    - {kind: cache-policy, instructions: s_(buffer_|scratch_)?(load|store|atomic)_.*,
       unsure: [cdna3, cdna4]}

  # Instructions that different chips have for one job. Those that an intrinsic selects need no entry.
  same_jobs:
    - s_waitcnt(_(vs|vm|exp|lgkm)cnt)?|s_wait_(load|store|ds|km|exp)cnt
    - s_barrier(_signal|_wait)?
    - buffer_(wbinvl1(_vol)?|gl[01]_inv|inv(l2)?)|global_inv
    - buffer_wbl2|global_wb
    - v_(mac|fmac)_f32
    - v_(mad|fma)_f32
    - v_(pk_|dual_)mul_f32
    - v_(pk_|dual_)add_f32
    - v_(pk_fma|dual_fmac)_f32
    - v_(pk|dual)_mov_b32
    - v_add_(nc_)?u32
    - v_sub_(nc_)?u32
    - v_(addc(_co)?|add_co_ci)_u32
    - v_(subb(_co)?|sub_co_ci)_u32

  # NVIDIA's PTX: one of its opcodes with one of its types, and the common ones that have no type.
  ptx:
    - "(abs|activemask|add|addc|and|atom|bf[ei]|bfind|brev|clz|cos|createpolicy|cvta?|div|dp[24]a|ex2|fma\
      |isspacep|ldu?|lg2|lop3|madc?|mapa|match|max|mbarrier|min|(ld|st|mov)matrix|w?mma|mov|mul|multimem\
      |nanosleep|neg|not|or|popc|prmt|rcp|red|redux|rem|rsqrt|selp|setp?|setmaxnreg|sh[flr]|shfl|sin|sqrt\
      |st|subc?|tanh|vote|xor)(\\.[\\w:]+)*\\.(pred|b?f16x2|[bt]?f(16|32|64)|[bsu](8|16|32|64|128))(\\.[\\w:]+)*"
    - (bar|barrier)\.(sync|arrive|warp|cta|cluster)(\.[\w:]+)*
    - (membar\.(cta|gl|sys)|fence\.(sc|acq_rel|proxy|mbarrier_init)|prefetch\.global)(\.[\w:]+)*
    - (cp\.async|cp\.reduce|wgmma|tcgen05|griddepcontrol)(\.[\w:]+)+
  # A file with one of these is HIP, whatever its extension.
  hip_marks: [hip/hip_, hip_runtime]
  # In a file with one of these, a statement that macros hide is counted as AMDGPU's.
  device_marks: [amdg, __gfx, 'v"(']

  # A test gives inline assembly to the assembler only with one of these. Elsewhere LLVM prints it unread.
  assembling_options: [filetype=obj, -emit-obj, ' -c ', llvm-mc]
