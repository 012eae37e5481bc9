# Which lane holds which element. Each step deals the next low bits of one index to the next free
# bits of the lane number or of the position within the lane. See docs/variants.md.
version: 1
layouts:
  cdna:
    source: &calculator >-
      AMD's Matrix Instruction Calculator (ROCm/amd_matrix_instruction_calculator, 2ef9189, MIT
      licence)
    inputs: &cdna-inputs
      - width: 8
        steps: [outer: lane, block: lane, {k: element, count: 16}, k: lane, k: element]
      - steps: [outer: lane, block: lane, k: element, k: lane]
    accumulator: &cdna-accumulator
      - width: 64
        steps: [n: lane, block: lane, m: lane, m: element]
      - steps: [n: lane, {m: element, count: 4}, m: lane, m: element, block: lane, block: element]
    index:
      # Two 2-bit places for each four elements along K.
      - {bits: 4, covers: 4, selector: element}

  cdna4:
    source: >-
      AMD's emulator rocjitsu (mma_exec.h in ROCm/rocm-systems). For 8-bit f8f6f4 also AMD's article
      "Matrix Core Programming on AMD CDNA3 and CDNA4", and for the scales the CDNA 4 ISA manual,
      section 7.2.1
    inputs: *cdna-inputs
    accumulator: *cdna-accumulator
    scales:
      - {bits: 8, covers: 32, steps: [outer: lane, k: lane], selector: element}

  cdna4-sparse:
    source: >-
      Composable Kernel (sparse_gfx9.hpp), and for the index ROCm/hip-fpsan (72d0eaf), which probed
      the hardware
    inputs:
      - matrix: a
        steps: [outer: lane, k: element, k: lane]
      - steps: [outer: lane, {k: element, bits: 128}, k: lane, k: element]
    accumulator: *cdna-accumulator
    index:
      - {bits: 4, covers: 4}

  rdna3:
    source: *calculator
    inputs:
      - steps: [outer: lane, k: element]
    accumulator:
      - steps: [n: lane, m: lane, m: element]

  rdna4:
    source: *calculator
    split_from_wave: 32
    inputs:
      - when: 'swmmac\..*'
        steps: [outer: lane, {k: element, bits: 128}, k: lane, k: element]
      - steps: [outer: lane, {k: element, bits: 64}, k: lane, k: element]
    accumulator:
      - steps: [n: lane, m: element, m: lane]
    index:
      - {bits: 4, covers: 4}

  gfx125x:
    source: >-
      AMD's emulator rocjitsu (mma_exec.h in ROCm/rocm-systems), whose numbering of K this is.
      ROCm/hip-fpsan (ebca7d2, e01d472), which probed the hardware, agrees up to that numbering, on
      the scales and the index too
    inputs:
      - when: 'swmmac\..*'
        steps: [outer: lane, {k: element, bits: 256}, k: lane, k: element]
      - width: 6
        steps: [outer: lane, {k: element, count: 32}, k: lane, k: element]
      - steps: [{outer: lane, count: 16}, {k: element, bits: 128}, k: lane, k: element,
                outer: element]
    accumulator:
      - steps: [n: lane, {m: element, count: 8}, m: lane, m: element]
    scales:
      - {when: 'wmma\.scale16\..*', bits: 8, covers: 16, steps: [outer: lane, k: element],
         selector: lane}
      - {bits: 8, covers: 32, steps: [outer: lane, k: element], selector: lane}
    index:
      - {bits: 4, covers: 4, steps: [outer: lane, k: element, k: lane]}
