# What the chips of a generation share. `lds` is the most LDS, in KiB, that llc lets one workgroup
# use. `chip` is the one that the generation's name stands for as a target. See docs/variants.md.
version: 1
generations:
  gcn1: {lds: 32}
  gcn2: {lds: 64}
  gcn3: {lds: 64}
  gcn5: {lds: 64}
  cdna1: {lds: 64, chip: gfx908}
  cdna2: {lds: 64, chip: gfx90a}
  cdna3: {lds: 64, chip: gfx942}
  cdna4: {lds: 160, chip: gfx950}
  rdna1: {lds: 64, chip: gfx1010}
  rdna2: {lds: 64, chip: gfx1030}
  rdna3: {lds: 64, chip: gfx1100}
  rdna3.5: {lds: 64, chip: gfx1150}
  rdna4m: {lds: 64}
  rdna4: {lds: 64, chip: gfx1200}
  gfx125x: {lds: 320}
