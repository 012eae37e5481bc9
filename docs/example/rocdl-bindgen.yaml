version: 1
llvm: llvm-21
sources: [kernels]
lock: rocdl-bindgen.lock
