version: 1
chips:
  gfx1299: {generation: fork, waves: 32, aliases: forkland}
  gfx1298: {generation: fork, variants: unknown, since: ballot}
generations:
  fork: {lds: 96, chip: gfx1299}
variants:
  fork:
    intrinsics: 'wmma\.f32\.16x16x16\.f16'
    chips: fork
    instruction: v_fork_{m}x{n}x{k}
    layout: rdna4
mnemonics:
  ballot: [v_vote]
