version: 1
mlir:
  unbound:
    s\.sleep: we never sleep
    call\.whole\.wave:
  inreg:
    readlane: 1
  immediates:
    level: {most: 3, default: 2}
  parameters:
    s\.(inc|dec)perflevel: level!
    mul\.[iu]24: [left, \.u: unsignedRight, \.i: signedRight]
    # One name too few, so this fits nothing.
    readlane: value
