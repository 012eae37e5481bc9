# `chip` is the one that a generation's name stands for as a target. See docs/variants.md.
version: 1
generations:
  cdna1: {chip: gfx908}
  cdna2: {chip: gfx90a}
  cdna3: {chip: gfx942}
  cdna4: {chip: gfx950}
  rdna1: {chip: gfx1010}
  rdna2: {chip: gfx1030}
  rdna3: {chip: gfx1100}
  rdna3.5: {chip: gfx1150}
  rdna4: {chip: gfx1200}
