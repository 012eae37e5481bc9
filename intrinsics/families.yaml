# Which intrinsics belong together, how their names read, and the operand lists that they come with.
# A member takes the first form that its signature fits. See docs/yaml.md.
version: 1
families:
  mfma:
    summary: Dense matrix multiply-accumulate on CDNA
    members: mfma.*
    matrix: dense
    wave: 64
    grammar: >-
      (?x) mfma (\.scale)? \.(?<d>\w+) \.(?<m>\d+)x(?<n>\d+)x(?<k>\d+)
      \.?(?<a>[a-z]\w+) (\.(?<b>[a-z]\w+))? (\.1k)?
    results: d
    forms:
      - params: [a, b, c, cbsz, abid, blgp]
      - params: [a, b, c, cbsz-format, blgp-format, opselA, scaleA, opselB, scaleB]

  smfmac:
    summary: Sparse matrix multiply-accumulate on CDNA
    members: smfmac.*
    matrix: sparse
    wave: 64
    grammar: >-
      (?x) smfmac \.(?<d>\w+) \.(?<m>\d+)x(?<n>\d+)x(?<k>\d+) \.(?<a>\w+) (\.(?<b>\w+))?
    results: d
    forms:
      - params: [a, b, c, index, cbsz-sparse, abid-sparse]

  wmma:
    summary: Dense matrix multiply-accumulate on RDNA and gfx125x
    members: wmma.*
    matrix: dense
    grammar: >-
      (?x) wmma (\.scale\d*)? \.(?<d>[a-z]+\d+)(?<c>f32)? \.(?<m>\d+)x(?<n>\d+)x(?<k>\d+)
      \.(?<a>\w+) (\.(?<b>\w+\d))? (\.tied)?
    results: d
    forms:
      - params: [a, b, c]
      - params: [a, b, c, opsel]
      - params: [a, b, modC, c]
      - params: [a, b, modC, c, reuseA, reuseB]
      - params: [signA, a, signB, b, c, clamp]
      - params: [signA, a, signB, b, c, reuseA, reuseB]
      - params: [signA, a, signB, b, c, reuseA, reuseB, clamp]
      - params: [negateA, a, negateB, b, modC, c]
      - params: [negateA, a, negateB, b, modC, c, reuseA, reuseB]
      - params: [fmtA, a, fmtB, b, modC, c]
      - params: [fmtA, a, fmtB, b, modC, c, scaleAType, fmtScaleA, scaleA, scaleBType, fmtScaleB,
                 scaleB, reuseA, reuseB]
      - params: [a, b, modC, c, scaleAType, fmtScaleA, scaleA, scaleBType, fmtScaleB, scaleB,
                 reuseA, reuseB]

  swmmac:
    summary: Sparse matrix multiply-accumulate on RDNA and gfx125x
    members: swmmac.*
    matrix: sparse
    grammar: >-
      (?x) swmmac \.(?<d>[a-z]+\d+)(?<c>f32)? \.(?<m>\d+)x(?<n>\d+)x(?<k>\d+)
      \.(?<a>\w+) (\.(?<b>\w+))?
    results: d
    forms:
      - params: [a, b, c, index]
      - params: [a, b, c, index, reuseA, reuseB]
      - params: [signA, a, signB, b, c, index, clamp]
      - params: [signA, a, signB, b, c, index, reuseA, reuseB, clamp]
      - {when: '.*\.iu\d+', params: [signA, a, signB, b, c, index, reuseA, reuseB]}
      - params: [negateA, a, negateB, b, c, index, reuseA, reuseB]

  tensor:
    summary: Copies of tensor tiles between global memory and LDS
    members: tensor.*
    grammar: 'tensor\.(load\.to|store\.from)\.lds(\.d\d)?'
    siblings: [load.to, store.from]
    forms:
      - {when: '.*\.d2', params: [dgroup0, dgroup1, cachePolicy]}
      - {when: '.*(?<!\.d2)', params: [dgroup0, dgroup1, dgroup2, dgroup3, cachePolicy]}
      - {when: '.*(?<!\.d2)', params: [dgroup0, dgroup1, dgroup2, dgroup3, dgroup4, cachePolicy]}

  lane-mask:
    summary: Structured control flow on masks of lanes
    members: [if, else, if.break, loop, end.cf]
    forms:
      - {when: if, results: [taken, saved], params: condition}
      - {when: else, results: [taken, saved], params: mask}
      - {when: 'if\.break', results: saved, params: [condition, mask]}
      - {when: loop, results: done, params: mask}
      - {when: 'end\.cf', params: mask}

  id:
    summary: The position of a work-item, workgroup or cluster
    members: [workitem.id.*, workgroup.id.*, cluster.id.*, cluster.workgroup.*]
    forms:
      - results: id
