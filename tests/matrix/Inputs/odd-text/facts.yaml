version: 1
chips:
  'odd"*/??/\': {generation: "new\n#error", products: ['"); é {{x}} %s']}
roles:
  cachePolicy: {kind: '"*/\', group: "\"\n", immediate: i32, summary: '*/ #error'}
variants:
  odd: {intrinsics: 'tensor\..*', chips: "new\n#error", instruction: 'v_"\%n??/'}
