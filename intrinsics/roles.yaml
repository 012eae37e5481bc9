# What operands are for. Names follow MLIR's ROCDL dialect where it has one. See docs/yaml.md.
version: 1
roles:
  a: {kind: matrix, group: a, summary: This lane's part of A}
  b: {kind: matrix, group: b, summary: This lane's part of B}
  c: {kind: matrix, group: c, summary: This lane's part of the accumulator C}
  d: {kind: matrix, summary: This lane's part of A * B + C}
  index: {kind: index, group: a, summary: Two bits for each stored element of A; its place among four}

  cbsz: {kind: broadcast, group: a, immediate: i32, most: 7,
         summary: One block of A serves each group of 2^cbsz blocks}
  abid: {kind: broadcast, group: a, immediate: i32, most: 15,
         summary: Which block of its group is broadcast}
  blgp: {kind: permutation, group: b, immediate: i32, most: 7,
         summary: 'How lanes of B are swizzled; for f64 from gfx942 on, bits that negate A, B and C'}
  cbsz-sparse: {name: cbsz, kind: index-select, group: a, immediate: i32, most: 7,
                summary: Zero lets abid choose the set of indices; else the first set is used}
  abid-sparse: {name: abid, kind: index-select, group: a, immediate: i32, most: 15,
                summary: Which set of indices in the index operand is used}

  cbsz-format: {name: cbsz, kind: format, group: a, immediate: i32, verifier: 22,
                values: &formats [fp8, bf8, fp6, bf6, fp4], summary: The format of A}
  blgp-format: {name: blgp, kind: format, group: b, immediate: i32, values: *formats, verifier: 22,
                summary: The format of B}
  fmtA: {kind: format, group: a, immediate: i32, values: *formats, verifier: 22, summary: The format of A}
  fmtB: {kind: format, group: b, immediate: i32, values: *formats, verifier: 22, summary: The format of B}

  scaleA: {kind: scale, group: a, summary: Packed block scales for A}
  scaleB: {kind: scale, group: b, summary: Packed block scales for B}
  opselA: {kind: scale-select, group: a, immediate: i32, most: 3, llc: 22,
           summary: Which byte of scaleA is the scale}
  opselB: {kind: scale-select, group: b, immediate: i32, most: 3, llc: 22,
           summary: Which byte of scaleB is the scale}
  scaleAType: {kind: scale-select, group: a, immediate: i32, values: &rows [row0, row1],
               summary: Which half of the lanes holds scaleA}
  scaleBType: {kind: scale-select, group: b, immediate: i32, values: *rows,
               summary: Which half of the lanes holds scaleB}
  fmtScaleA: {kind: scale-format, group: a, immediate: i32, values: &scales [e8, e5m3, e4m3],
              summary: The format of scaleA}
  fmtScaleB: {kind: scale-format, group: b, immediate: i32, values: *scales,
              summary: The format of scaleB}

  signA: {kind: sign, group: a, immediate: i1, values: &signs [unsigned, signed],
          summary: Whether A is signed}
  signB: {kind: sign, group: b, immediate: i1, values: *signs, summary: Whether B is signed}
  negateA: {name: signA, kind: modifier, group: a, immediate: i1, values: &negate [none, neg],
            summary: Whether A is negated}
  negateB: {name: signB, kind: modifier, group: b, immediate: i1, values: *negate,
            summary: Whether B is negated}
  modC: {kind: modifier, group: c, immediate: i16, values: [none, neg, abs, neg_abs],
         summary: What is done to C first}
  opsel: {kind: half-select, group: c, immediate: i1, values: [low, high],
          summary: Which half of each register holds C and D}
  clamp: {kind: clamp, immediate: i1, summary: Whether the result saturates}
  reuseA: {kind: reuse, group: a, immediate: i1, summary: A hint that A is used again}
  reuseB: {kind: reuse, group: b, immediate: i1, summary: A hint that B is used again}

  dgroup0: {kind: descriptor, group: descriptor, type: <4 x i32>,
            summary: Descriptor group 0; the global and LDS addresses}
  dgroup1: {kind: descriptor, group: descriptor, type: <8 x i32>,
            summary: Descriptor group 1; the element size and first dimensions}
  dgroup2: {kind: descriptor, group: descriptor, type: <4 x i32>,
            summary: Descriptor group 2; zero when unused}
  dgroup3: {kind: descriptor, group: descriptor, type: <4 x i32>,
            summary: Descriptor group 3; zero when unused}
  dgroup4: {kind: descriptor, group: descriptor, type: <8 x i32>,
            summary: Descriptor group 4; zero when unused}
  cachePolicy: {kind: cache-policy, immediate: i32, most: 63, takes: tensor-cache-policy,
                summary: 'Temporal hint in bits 0-2, scope in bits 3-4, non-volatile in bit 5'}

  condition: {kind: condition, type: i1, summary: Each lane's condition}
  taken: {kind: condition, type: i1, summary: Whether any lane enters the region}
  done: {kind: condition, type: i1, summary: Whether every lane has left the loop}
  mask: {kind: lane-mask, summary: One bit for each lane that waits for the end of the region}
  saved: {kind: lane-mask, summary: The lanes that wait from here on}
  id: {kind: id, summary: The index or count that the hardware provides}
