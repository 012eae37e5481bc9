# What a matrix's elements mean, and the LLVM types that carry them. See docs/yaml.md.
version: 1
elements:
  f64: {bits: 64, carriers: double, summary: IEEE double precision}
  f32: {bits: 32, carriers: float, summary: IEEE single precision}
  xf32: {bits: 32, carriers: float, summary: single precision with a shortened significand}
  f16: {bits: 16, carriers: half, summary: IEEE half precision}
  bf16: {bits: 16, carriers: [bfloat, i16], summary: bfloat16}
  fp8: {bits: 8, carriers: [i32, i64], summary: 8-bit float E4M3}
  bf8: {bits: 8, carriers: [i32, i64], summary: 8-bit float E5M2}
  fp6: {bits: 6, carriers: i32, summary: 6-bit float E2M3}
  bf6: {bits: 6, carriers: i32, summary: 6-bit float E3M2}
  fp4: {bits: 4, carriers: i32, spelled: f4, summary: 4-bit float E2M1}
  f8f6f4: {covers: [fp8, bf8, fp6, bf6, fp4], carriers: i32, summary: a small float of any format}
  i32: {bits: 32, carriers: i32, summary: 32-bit integer}
  i8: {bits: 8, carriers: [i32, i64], summary: signed 8-bit integer}
  iu8: {bits: 8, covers: [i8, u8], carriers: i32, summary: 8-bit integer of either sign}
  iu4: {bits: 4, covers: [i4, u4], carriers: i32, summary: 4-bit integer of either sign}
