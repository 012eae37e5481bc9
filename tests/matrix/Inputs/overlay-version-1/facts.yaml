# As a user wrote it for version 1. It must keep working: never edit it.
version: 1
elements:
  tf19: {bits: 32, carriers: float, spelled: xf32, summary: Our name for xf32}
  xf32:
roles:
  lane: {kind: id, type: i32, summary: The lane to read}
  value: {kind: data}
  read: {kind: data}
families:
  lane-read:
    summary: Reads another lane
    members: readlane
    forms:
      - {results: read, params: [value, lane]}
chips:
  gfx1209: {generation: rdna4, waves: [32, 64], products: Board X1}
  gfx908:
layouts:
  transposed:
    inputs:
      - steps: [outer: lane, k: element, k: lane]
    accumulator:
      - steps: [m: lane, n: element, n: lane]
variants:
  cdna1:
  ours:
    intrinsics: 'wmma\.f32\.16x16x16\.f16'
    chips: gfx1209
    instruction: v_ours_{d}_{m}x{n}x{k}_w{wave}
    builtin: none
    layout: transposed
