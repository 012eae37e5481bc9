#!/usr/bin/env bash
# Usage: scripts/fetch-wheel-tools.sh
# Puts what builds the wheel in .cache/wheel, from conda-forge: Python with scikit-build-core, and on
# Linux auditwheel and the headers and libraries of glibc 2.17.
set -euo pipefail
tools=$(cd "$(dirname "$0")/.." && pwd)/.cache/wheel

# The mark is made last, so a fetch that was cut short starts again.
[ ! -f "$tools/complete" ] || exit 0
if ! command -v micromamba >/dev/null; then
  echo "The wheel's tools come from conda-forge, which takes micromamba; install it first" >&2
  exit 1
fi
packages=(python=3.11 pip scikit-build-core)
case $(uname -sm) in
  "Linux x86_64") packages+=(auditwheel sysroot_linux-64=2.17) ;;
  "Linux aarch64") packages+=(auditwheel sysroot_linux-aarch64=2.17) ;;
esac
rm -rf "$tools"
micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
  "${packages[@]}"
touch "$tools/complete"
