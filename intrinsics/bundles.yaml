# Operand bundles: the tagged operand lists that a call may carry. See docs/bundles.md.
version: 1
bundles:
  tags:
    convergencectrl:
      summary: Ties a convergent call to the threads that a convergence token stands for.
      carriers: [convergent]
      not_on: [llvm.experimental.convergence.anchor, llvm.experimental.convergence.entry]
      required_on: [llvm.experimental.convergence.loop]
      operands: [token]
      once: true
    align:
      summary: The pointer, less the offset if there is one, is a multiple of the alignment.
      carriers: [llvm.assume]
      operands: [pointer, integer, integer]
      optional: 1
    cold:
      summary: This point is rarely reached.
      carriers: [llvm.assume]
    dereferenceable:
      summary: So many bytes can be read at the pointer.
      carriers: [llvm.assume]
      operands: [pointer, integer]
    dereferenceable_or_null:
      summary: The pointer is null, or so many bytes can be read at it.
      carriers: [llvm.assume]
      operands: [pointer, constant]
      llvm_checks: [any, constant]
    ignore:
      summary: Says nothing. LLVM renames a bundle to this to drop it.
      carriers: [llvm.assume]
      operands: [any, any]
      optional: 2
    nonnull:
      summary: The pointer is not null.
      carriers: [llvm.assume]
      operands: [pointer]
      llvm_checks: [any]
    noundef:
      summary: The value is neither undef nor poison.
      carriers: [llvm.assume]
      operands: [any]
    separate_storage:
      summary: The two pointers point into different allocations.
      carriers: [llvm.assume]
      operands: [pointer, pointer]

  # On these intrinsics LLVM's verifier refuses every tag but theirs and the ones listed. The list
  # for llvm.assume is the rest of LLVM's attribute names.
  closed:
    llvm.assume: [
      alignstack, allocalign, allockind, allocptr, allocsize,
      allow_direct_access_in_hot_patch_function, alwaysinline, builtin, byref, byval, captures,
      convergent, coro_elide_safe, coro_only_destroy_when_complete, dead_on_return, dead_on_unwind,
      denormal-fp-math, denormal-fp-math-f32, disable_sanitizer_instrumentation, elementtype,
      fn_ret_thunk_extern, hot, hybrid_patchable, immarg, inalloca, initializes, inlinehint, inreg,
      jumptable, less-precise-fpmad, loader-replaceable, marked_for_windows_hot_patching, memory,
      minsize, mustprogress, naked, nest, no-infs-fp-math, no-inline-line-tables, no-jump-tables,
      no-nans-fp-math, no-signed-zeros-fp-math, noalias, nobuiltin, nocallback, nocf_check,
      nocreateundeforpoison, nodivergencesource, noduplicate, noext, nofpclass, nofree,
      noimplicitfloat, noinline, nomerge, nonlazybind, noprofile, norecurse, noredzone, noreturn,
      nosanitize_bounds, nosanitize_coverage, nosync, nounwind, null_pointer_is_valid, optdebug,
      optforfuzzing, optnone, optsize, preallocated, presplitcoroutine, profile-sample-accurate,
      range, readnone, readonly, returned, returns_twice, safestack, sanitize_address,
      sanitize_alloc_token, sanitize_hwaddress, sanitize_memory, sanitize_memtag,
      sanitize_numerical_stability, sanitize_realtime, sanitize_realtime_blocking, sanitize_thread,
      sanitize_type, shadowcallstack, signext, skipprofile, speculatable,
      speculative_load_hardening, sret, ssp, sspreq, sspstrong, strictfp, swiftasync, swifterror,
      swiftself, use-sample-profile, uwtable, vscale_range, willreturn, writable, writeonly, zeroext
    ]
