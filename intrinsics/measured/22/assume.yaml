# Written by scripts/measure.py. See docs/measurements.md.
version: 1
assume:
  needs_true: true
  tags:
    align: {operands: [pointer, integer, integer], least: 2}
    cold: {operands: [], least: 0}
    dereferenceable: {operands: [pointer, integer], least: 2}
    dereferenceable_or_null: {operands: [any, constant], least: 2}
    ignore: {operands: [any, any], least: 0}
    nonnull: {operands: [any], least: 1}
    noundef: {operands: [any], least: 1}
    separate_storage: {operands: [pointer, pointer], least: 2}
  tolerated: [alignstack, allocalign, allockind, allocptr, allocsize,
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
    optforfuzzing, optnone, optsize, presplitcoroutine, profile-sample-accurate, range, readnone,
    readonly, returned, returns_twice, safestack, sanitize_address, sanitize_alloc_token,
    sanitize_hwaddress, sanitize_memory, sanitize_memtag, sanitize_numerical_stability,
    sanitize_realtime, sanitize_realtime_blocking, sanitize_thread, sanitize_type, shadowcallstack,
    signext, skipprofile, speculatable, speculative_load_hardening, sret, ssp, sspreq, sspstrong,
    strictfp, swiftasync, swifterror, swiftself, use-sample-profile, uwtable, vscale_range,
    willreturn, writable, writeonly, zeroext]
