# Which lane holds which element. Each step deals the next low bits of one index to the next free
# bits of the lane number or of the position within the lane. See docs/yaml.md.
#
# The rules for CDNA 1 to 3, RDNA 3 and RDNA 4 reproduce the figures of AMD's Matrix Instruction
# Calculator (ROCm/amd_matrix_instruction_calculator, MIT licence). Those for gfx950 and gfx1250
# follow AMD's emulator rocjitsu and its Composable Kernel library; see docs/variants.md.
version: 1
layouts:
  cdna:
    inputs:
      - width: 8
        steps: [outer: lane, block: lane, {k: element, count: 16}, k: lane, k: element]
      - steps: [outer: lane, block: lane, k: element, k: lane]
    accumulator: &cdna-accumulator
      - width: 64
        steps: [n: lane, block: lane, m: lane, m: element]
      - steps: [n: lane, {m: element, count: 4}, m: lane, m: element, block: lane, block: element]

  cdna4-sparse:
    inputs:
      - matrix: a
        steps: [outer: lane, k: element, k: lane]
      - steps: [outer: lane, {k: element, bits: 128}, k: lane, k: element]
    accumulator: *cdna-accumulator

  rdna3:
    inputs:
      - steps: [outer: lane, k: element]
    accumulator:
      - steps: [n: lane, m: lane, m: element]

  rdna4:
    split_from_wave: 32
    inputs:
      - when: 'swmmac\..*'
        steps: [outer: lane, {k: element, bits: 128}, k: lane, k: element]
      - steps: [outer: lane, {k: element, bits: 64}, k: lane, k: element]
    accumulator:
      - steps: [n: lane, m: element, m: lane]

  # Those with K = 128 are left unknown: the emulator's revisions disagree on their order along K.
  gfx125x:
    inputs:
      - when: '.*\.16x16x(4|32|64)\..*'
        steps: [outer: lane, {k: element, bits: 128}, k: lane, k: element]
    accumulator:
      - steps: [n: lane, m: element, m: lane]
