# Findings that `rocdl-bindgen check` accepts. Written by --update-baseline.
version: 1
accepted:
  - {rule: op-operand-count, subject: rocdl.exp, detail: "void (i32 immarg, i32 immarg, any, match<0>, match<0>, match<0>, i1 immarg, i1 immarg)"}
  - {rule: a-rule-about-uses, subject: rocdl.exp, file: src/a.mlir, code: "%0 = rocdl.exp %x f32 -> f32"}
