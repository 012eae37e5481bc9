# What LLVM does not say of its processors: their generations and products, the members of a
# generic target, and what fp8 means. The rest is read from the back end. See docs/yaml.md.
#
# An install before LLVM 23 does not list them. For such a tree, `since` and `until` name an
# intrinsic that arrived in the same release as the chip came or went.
version: 1
chips:
  gfx600: {generation: gcn1, family: amdgpu6}
  gfx601: {generation: gcn1}
  gfx602: {generation: gcn1}
  gfx700: {generation: gcn2, family: amdgpu7}
  gfx701: {generation: gcn2}
  gfx702: {generation: gcn2}
  gfx703: {generation: gcn2}
  gfx704: {generation: gcn2}
  gfx705: {generation: gcn2}
  gfx801: {generation: gcn3, family: amdgpu8}
  gfx802: {generation: gcn3}
  gfx803: {generation: gcn3, products: [mi6, mi8]}
  gfx805: {generation: gcn3}
  gfx810: {generation: gcn3}

  gfx900: {generation: gcn5, products: mi25}
  gfx902: {generation: gcn5}
  gfx904: {generation: gcn5}
  gfx906: {generation: gcn5, products: [mi50, mi60, radeonvii]}
  gfx909: {generation: gcn5}
  gfx90c: {generation: gcn5}
  gfx9-generic: {generation: gcn5, since: &llvm19 pops.exiting.wave.id,
                 members: [gfx900, gfx902, gfx904, gfx906, gfx909, gfx90c]}

  gfx908: {generation: cdna1, products: mi100}
  gfx90a: {generation: cdna2, products: [mi200, mi210, mi250, mi250x]}
  gfx940: {generation: cdna3, fnuz: true, until: &llvm21 [tensor.*, s.wait.tensorcnt]}
  gfx941: {generation: cdna3, fnuz: true, since: &llvm17 make.buffer.rsrc, until: *llvm21}
  gfx942: {generation: cdna3, fnuz: true, since: *llvm17,
           products: [mi300, mi300a, mi300x, mi308x, mi325, mi325x]}
  gfx950: {generation: cdna4, since: &llvm20 [mfma.scale.*, bitop3],
           products: [mi350, mi350x, mi355, mi355x]}
  gfx9-4-generic: {generation: cdna3, since: *llvm20, members: [gfx942, gfx950]}

  gfx1010: {generation: rdna1, products: [rx5700, rx5700xt]}
  gfx1011: {generation: rdna1, products: v520}
  gfx1012: {generation: rdna1, products: rx5500xt}
  gfx1013: {generation: rdna1}
  gfx10-1-generic: {generation: rdna1, since: *llvm19,
                    members: [gfx1010, gfx1011, gfx1012, gfx1013]}
  gfx1030: {generation: rdna2, products: [rx6800, rx6800xt, rx6900xt, w6800, v620]}
  gfx1031: {generation: rdna2, products: rx6700xt}
  gfx1032: {generation: rdna2, products: [rx6600, rx6600xt]}
  gfx1033: {generation: rdna2}
  gfx1034: {generation: rdna2}
  gfx1035: {generation: rdna2}
  gfx1036: {generation: rdna2}
  gfx10-3-generic: {generation: rdna2, since: *llvm19,
                    members: [gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036]}

  gfx1100: {generation: rdna3, products: [rx7900gre, rx7900xt, rx7900xtx, w7800, w7900]}
  gfx1101: {generation: rdna3, products: [rx7700xt, rx7800xt, w7700, v710]}
  gfx1102: {generation: rdna3, products: [rx7600, rx7600xt]}
  gfx1103: {generation: rdna3, products: 780m}
  gfx1150: {generation: rdna3.5, since: *llvm17, products: [890m, strixpoint]}
  gfx1151: {generation: rdna3.5, since: *llvm17, products: [8060s, strixhalo]}
  gfx1152: {generation: rdna3.5, since: *llvm19, products: 860m}
  gfx1153: {generation: rdna3.5, since: *llvm20}
  gfx1154: {generation: rdna3.5, since: &llvm23 wmma.f64.16x16x4.f64}
  gfx11-generic: {generation: rdna3, since: *llvm19,
                  members: [gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153,
                            gfx1154]}

  gfx1170: {generation: rdna4m, since: *llvm23}
  gfx1171: {generation: rdna4m, since: *llvm23}
  gfx1172: {generation: rdna4m, since: *llvm23}
  gfx11-7-generic: {generation: rdna4m, since: *llvm23,
                    members: [gfx1170, gfx1171, gfx1172]}
  gfx1200: {generation: rdna4, since: &llvm18 [swmmac.*, s.wait.loadcnt],
            products: [rx9060, rx9060xt]}
  gfx1201: {generation: rdna4, since: *llvm18, products: [rx9070, rx9070xt, r9700]}
  gfx12-generic: {generation: rdna4, since: *llvm19, members: [gfx1200, gfx1201]}

  gfx1250: {generation: gfx125x, since: *llvm21}
  gfx1251: {generation: gfx125x, since: cluster.*}
  # The first stepping of gfx1250, which lacks some of its instructions.
  gfx1250-strict: {generation: gfx125x, subarch: amdgpu12.50s,
                   since: [ptr.s.buffer.load, wave.match.*]}
  gfx12-5-generic: {generation: gfx125x, since: *llvm23, members: [gfx1250, gfx1251]}

  gfx1310: {generation: gfx13, since: *llvm23}
  gfx13-generic: {generation: gfx13, since: *llvm23, members: gfx1310}
