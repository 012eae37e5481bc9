#!/usr/bin/env bash
# write-project.sh CHECKOUT LLVM-21 ARCHIVE: has an earlier release, built in CHECKOUT/build, write a
# project's files, and stores them with the examples of its manual. No test runs this.
set -euo pipefail
checkout=$(realpath "$1") llvm=$(realpath "$2") archive=$(realpath "$3")
PATH=$checkout/build:$PATH
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# example PAGE NAME [FILE]: stores the block that the page saves under that name.
example() {
  sed -n "\\|^\`\`\`[a-z]* file=$2\$|,/^\`\`\`\$/p" "$checkout/docs/$1.md" |
    sed '1d; $d' >"${3:-$2}"
}
mkdir -p examples facts templates/c
example c-api matmul.c examples/matmul.c
example generate pick.c examples/pick.c
example matrices product.c examples/product.c
example matrices tile.c examples/tile.c
cp "$checkout/docs/example/src/pick.c" examples/tutorial.c
example yaml facts/board.yaml
example yaml facts/migrations.yaml
example operands facts/levels.yaml
example templates mine/c/shapes.def.mustache templates/c/shapes.def.mustache

cp -r "$checkout/docs/example/kernels" .
echo 'call void @llvm.amdgcn.gone(i32 1)' >kernels/old.ll
sed s/gfx1100/gfx1201/ kernels/tile.ll >kernels/moved.ll
echo 'int f(int a) { return __builtin_amdgcn_gone(a); }' >kernels/old.hip

ln -s "$llvm" llvm
rocdl-bindgen init --llvm llvm kernels
sed -i 's/^# baseline:/baseline:/; s/^# intrinsics:.*/intrinsics: [facts]/
  s/^# templates:.*/templates: [templates]/; s/emit: .*/emit: [c, mlir, docs]/
  s/# filter:.*/filter: ballot|mfma.f64/' rocdl-bindgen.yaml
rocdl-bindgen probe --filter sudot4 --target gfx942,gfx1100 -o facts/probed.yaml
rocdl-bindgen lock
rocdl-bindgen check --update-baseline
rocdl-bindgen generate
rm llvm
tar --create --xz --sort=name --owner=0 --group=0 --mtime=@0 --file "$archive" .
