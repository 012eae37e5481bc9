# Loads that transpose. Each lane gives an address, and gets elements that other lanes addressed.
# `lane` and `position` say, for each bit of the receiving lane's number and of the position in its
# result, which bit that is of the giving lane's number (l0, l1, ...) or of the element's place
# after that lane's address (e0, e1, ...). See docs/variants.md.
#
# The loads of 4 and 6 bits are left unknown, because the sources disagree.
version: 1
transposes:
  cdna4-16:
    intrinsic: ds.read.tr16.b64
    chips: cdna4
    width: 16
    lane: [e0, e1, l0, l1, l4, l5]
    position: [l2, l3]
    source: &lds >-
      AMD's emulator rocjitsu (ds_transpose.h in ROCm/rocm-systems) and Triton (MemoryOpToLLVM.cpp)
  cdna4-8:
    intrinsic: ds.read.tr8.b64
    chips: cdna4
    width: 8
    lane: [e0, e1, e2, l0, l4, l5]
    position: [l1, l2, l3]
    source: *lds

  gfx125x-16:
    intrinsic: ds.load.tr16.b128
    chips: gfx125x
    width: 16
    lane: &eight-lanes [e0, e1, e2, l3, l4]
    position: &eight-elements [l0, l1, l2]
    source: *lds
  gfx125x-8:
    intrinsic: ds.load.tr8.b64
    chips: gfx125x
    width: 8
    lane: [e0, e1, e2, l2, l4]
    position: [l0, l1, l3]
    source: *lds

  global-16:
    intrinsic: global.load.tr.b128
    chips: [rdna4, gfx125x]
    width: 16
    lane: *eight-lanes
    position: *eight-elements
    source: &global AMD's emulator rocjitsu (ds_transpose.h in ROCm/rocm-systems)
  global-8:
    intrinsic: global.load.tr.b64
    chips: [rdna4, gfx125x]
    width: 8
    lane: *eight-lanes
    position: *eight-elements
    source: *global

  # Only the lower 32 lanes give addresses.
  global-16-wave64:
    intrinsic: global.load.tr.b128
    chips: rdna4
    width: 16
    lane: &split-lanes [e0, e1, e2, l3, l4, l2]
    position: &split-elements [l0, l1]
    source: *global
  global-8-wave64:
    intrinsic: global.load.tr.b64
    chips: rdna4
    width: 8
    lane: *split-lanes
    position: *split-elements
    source: *global
