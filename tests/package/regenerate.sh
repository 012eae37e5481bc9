#!/usr/bin/env bash
# regenerate.sh GENERATOR LANGUAGE SUFFIX: builds Inputs/tables against ./prefix, and edits each kind
# of input in turn.
set -euxo pipefail
source="$PWD/$1 été"
build="$PWD/$1 build"
cp -r "$(dirname "$0")/Inputs/tables" "$source"
make-checkout "$LLVM_SOURCE" "$source/llvm tree"
cmake -S "$source" -B "$build" -G "$1" -DLANGUAGE="$2" -DSUFFIX="$3" -DTREE="llvm tree" \
  -DCMAKE_PREFIX_PATH="$PWD/prefix"
cd "$source"

# build_does 'ACTION...': builds, and expects just these among Generating, Building and Linking.
build_does() {
  cmake --build "$build" >"$build/log"
  test "$({ grep -oE 'Generating|Building|Linking' "$build/log" || true; } | sort -u | xargs)" = "$1"
}
builds_to() {
  build_does 'Building Generating Linking'
  test "$("$build/user")" = "$1"
  build_does ''
}

builds_to 'new=0 chip=0 own=first'
echo 'def int_amdgcn_new_one : Intrinsic<[]>;' >>"llvm tree/llvm/include/llvm/IR/IntrinsicsAMDGPU.td"
builds_to 'new=1 chip=0 own=first'
echo 'chips: {gfx9999: {generation: gcn5, aliases: our-board}}' >>facts/chips.yaml
builds_to 'new=1 chip=1 own=first'
sed -i s/first/second/ forms/c/own.c.mustache
builds_to 'new=1 chip=1 own=second'
printf 'version: 1\nchips: {gfx9999: }\n' >facts/later.yaml
builds_to 'new=1 chip=0 own=second'

# An edit that changes no output compiles nothing, and a file that was not read starts nothing.
echo '// A comment.' >>"llvm tree/llvm/include/llvm/CodeGen/ValueTypes.td"
build_does Generating
touch "llvm tree/llvm/include/llvm/Target/Target.td"
build_does ''

ctest --test-dir "$build" --no-tests=error --output-on-failure
sed -i 's/16 x half/8 x half/g' kernels/tile.ll
exits 8 ctest --test-dir "$build" --output-on-failure >"$build/log"
grep 'kernels/tile.ll:4:.*error' "$build/log"

# A revision is followed when its branch moves.
commit-all "llvm tree"
cmake -B "$build" -DTREE="llvm tree@main"
cmake --build "$build"
build_does ''
sed -i /int_amdgcn_new_one/d "llvm tree/llvm/include/llvm/IR/IntrinsicsAMDGPU.td"
build_does ''
commit-all "llvm tree"
build_does 'Building Generating Linking'
test "$("$build/user")" = 'new=0 chip=0 own=second'
build_does ''

# A deleted overlay does not stop the build.
rm facts/later.yaml
builds_to 'new=0 chip=1 own=second'
