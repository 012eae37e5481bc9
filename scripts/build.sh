#!/usr/bin/env bash
# Installs what is missing (on Debian 12), builds into build/, and generates into out/ from the
# installed LLVM.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

require_packages "${build_packages[@]}"
configure build
cmake --build build --parallel "$(nproc)" --target rocdl-bindgen
build/rocdl-bindgen generate -o out
