# Checks a pull request's uses of AMDGPU intrinsics, and annotates the lines at fault.
# Set two repository variables: ROCDL_BINDGEN_REPOSITORY (owner/name) and ROCDL_BINDGEN_REF.
name: Intrinsics
on: pull_request
permissions:
  contents: read

env:
  LLVM_REF: llvmorg-21.1.8

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4

      - name: Check out LLVM's definitions
        uses: actions/checkout@v4
        with:
          repository: llvm/llvm-project
          ref: ${{ env.LLVM_REF }}
          path: .ci/llvm-project
          sparse-checkout-cone-mode: false
          sparse-checkout: |
            /llvm/include/**/*.td
            /llvm/include/llvm/IR/BundleAttributes.def
            /llvm/include/llvm/TargetParser/AMDGPU*
            /llvm/lib/IR/AutoUpgrade.cpp
            /llvm/lib/Target/AMDGPU/
            /mlir/include/**/*.td
            /clang/include/clang/Basic/Builtins*

      - name: Check out rocdl-bindgen
        uses: actions/checkout@v4
        with:
          repository: ${{ vars.ROCDL_BINDGEN_REPOSITORY }}
          ref: ${{ vars.ROCDL_BINDGEN_REF }}
          path: .ci/rocdl-bindgen

      - name: Build rocdl-bindgen
        run: |
          sudo apt-get update
          sudo apt-get install -y libyaml-dev libpcre2-dev libjansson-dev libclang-dev
          cmake -S .ci/rocdl-bindgen -B .ci/build
          cmake --build .ci/build --parallel 4 --target rocdl-bindgen

      - name: Check
        run: .ci/build/rocdl-bindgen check --llvm .ci/llvm-project --format github
