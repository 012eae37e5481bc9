#!/usr/bin/env bash
# Usage: scripts/fetch-llvm.sh [-d DIR] [RELEASE...]
# Puts LLVM releases 13, 15 to 21, 23 and trunk in DIR/<release> (default .cache/llvm), each laid out
# as an install prefix. 17, 18, 20 and 21 are conda-forge's, which takes micromamba; the rest are
# Debian's, whose MLIR packages conflict with one another and so are only unpacked. To build against
# 23 or trunk, give CMake `--toolchain DIR/<release>.cmake`. Delete DIR/trunk to get a newer one.
# DIR/python is conda-forge's Python with the bindings of MLIR 19, the newest that it has.
# DIR/source-21 to DIR/source-23 are parts of LLVM's own tree, from Debian's source packages.
set -euo pipefail
# shellcheck source=scripts/packages.sh
source "$(dirname "$0")/packages.sh"
# shellcheck source=scripts/fetch-new-llvm.sh
source "$(dirname "$0")/fetch-new-llvm.sh"

directory=$(dirname "$0")/../.cache/llvm
if [ "${1:-}" = -d ]; then
  directory=$2
  shift 2
fi
[ $# -gt 0 ] || set -- 13 15 16 17 18 19 20 21 23 trunk python source-21 source-22 source-23
mkdir -p "$directory"
cd "$directory"

unpack_debian() {
  local release=$1 package
  shift
  # A machine that has the other packages already may never have read the lists.
  apt-cache show "libmlir-$release-dev" >/dev/null 2>&1 || as_root apt-get update -qq
  mkdir "$release.files"
  (
    cd "$release.files"
    apt-get download -qq -o APT::Sandbox::User="$(id -un)" \
      "llvm-$release-dev" "libmlir-$release-dev" "libclang-$release-dev" "$@"
    for package in *.deb; do
      dpkg-deb --fsys-tarfile "$package" | tar -x --exclude='*.a'
      rm "$package"
    done
  )
  ln -s "$release.files/usr/lib/llvm-$release" "$release"
}

create_conda() {
  if ! command -v micromamba >/dev/null; then
    echo "LLVM $1 comes from conda-forge, which takes micromamba; install it first" >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$PWD/$1.files" \
    --override-channels --channel conda-forge "$2" || {
    echo "micromamba could not fetch $2 from conda-forge" >&2
    exit 1
  }
  ln -s "$1.files" "$1"
}

for release; do
  # A source that was unpacked with fewer of its parts is fetched again.
  [[ $release != source-* || -d $release/llvm/lib/IR ]] || rm -f "$release"
  # The link is made last, so a fetch that was cut short starts again.
  [ ! -d "$release" ] || continue
  echo "Fetching LLVM $release" >&2
  case $release in
    1[35-9] | 2[013-9] | trunk | python | source-*) rm -rf "$release" "$release.files" ;;&
    13 | 15 | 16) unpack_debian "$release" ;;
    19) unpack_debian 19 mlir-19-tools libmlir-19 libllvm19 ;;
    18) create_conda 18 llvmdev=18 ;;
    17 | 20 | 21) create_conda "$release" "mlir=$release" ;;
    python) create_conda python mlir-python-bindings=19 ;;
    2[3-9] | trunk) unpack_new "$release" ;;
    source-*) unpack_source "${release#source-}" ;;
    *)
      echo "no source is known for LLVM '$release'" >&2
      exit 1
      ;;
  esac
done
