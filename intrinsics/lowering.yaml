# What reading LLVM's back end takes, and its TableGen files do not say. See docs/measurements.md.
version: 1
lowering:
  # The C++ that may rewrite, select or refuse a call before the patterns see it. Patterns alone
  # decide only for an intrinsic that none of these files names.
  files:
    - "SIISel*.cpp"
    - "AMDGPUISel*.cpp"
    - "AMDGPULower*.cpp"
    - "AMDGPU*CodeGenPrepare.cpp"
    - AMDGPUImageIntrinsicOptimizer.cpp
    - AMDGPUUniformIntrinsicCombine.cpp
    - SIAnnotateControlFlow.cpp
  # The assembler takes the first of these that fits off a mnemonic before it looks that up.
  encoding_suffixes: [_e64_dpp, _e32, _e64, _dpp, _sdwa]
  # The scheduling model counts a matrix instruction in passes.
  cycles_per_pass: 4
