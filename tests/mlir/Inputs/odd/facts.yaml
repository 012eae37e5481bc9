version: 1
chips:
  "gfx\"}]; RUN: false \\": {generation: "rdna\"4", waves: 32}
variants:
  tensor:
    intrinsics: 'tensor\.load\.to\.lds'
    chips: ["gfx\"}]; RUN: false \\"]
    instruction: "RUN: false \"*/??/\\"
bundles:
  tags:
    "odd\"\n#error \\": {carriers: [convergent, llvm.assume]}
mlir:
  unbound:
    s\.sleep: "*/\ndef Broken : \\"
  parameters:
    mul\.i24: class operands
