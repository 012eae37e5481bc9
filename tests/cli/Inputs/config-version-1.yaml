# Every key of format version 1. This file must open, unchanged, in every later release.
version: 1
llvm: "the: llvm"
targets: [gfx942, MI300X]
wave: 64
sources: src
exclude: ["*.inc"]
compile-commands: build/compile_commands.json
include-directories: [include]
defines: [A=1]
outputs:
  - {directory: tables, emit: c, filter: mfma}
  - {directory: dialect, emit: [mlir], filter: wmma, dialect: matrix}
lock: rocdl-bindgen.lock
dialects: [math]
baseline: rocdl-bindgen.baseline
fail-on: warning
rules: {}
intrinsics: [facts]
templates: [forms]
