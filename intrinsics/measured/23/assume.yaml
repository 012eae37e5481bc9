# Written by scripts/measure.py. See docs/measurements.md.
version: 1
assume:
  tags:
    align: {operands: [pointer, integer, integer], least: 2, widest: 64}
    dereferenceable: {operands: [pointer, integer], least: 2, widest: 64}
    dereferenceable_or_null: {operands: [pointer, integer], least: 2, widest: 64}
    ignore: {operands: [any, any, any, any], least: 0, more: true}
    nonnull: {operands: [pointer], least: 1}
  tolerated: []
