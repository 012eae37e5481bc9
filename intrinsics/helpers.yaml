# Where MLIR declares its C++ helpers and its passes for AMDGPU. `diff` compares them.
version: 1
helpers:
  # A declaration counts if its file's name or its own text matches.
  about: '(?i)amdgpu|rocdl'
  headers:
    - mlir/Conversion/*AMDGPU*/*.h
    - mlir/Conversion/*ROCDL*/*.h
    - mlir/Dialect/AMDGPU/*/*.h
    - mlir/Dialect/GPU/Transforms/Passes.h
    - mlir/Dialect/GPU/Transforms/ROCDL/*.h
    - mlir/Dialect/LLVMIR/ROCDL*.h
    - mlir/Target/LLVM/ROCDL/*.h
    - mlir/Target/LLVMIR/Dialect/ROCDL/*.h
  passes:
    - mlir/Conversion/Passes.td
    - mlir/Dialect/AMDGPU/Transforms/Passes.td
    - mlir/Dialect/GPU/Transforms/Passes.td
    - mlir/Dialect/GPU/Transforms/ROCDL/Passes.td
