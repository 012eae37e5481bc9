#!/usr/bin/env bash
# Usage: scripts/release.sh [DIR]
# Builds the wheel and the tarball that run on other machines, into DIR (default dist/). Both hold the
# same program, which links libyaml, PCRE2 and jansson statically. On Linux it takes Debian 12's
# archives of those, and links against glibc 2.17. On macOS it takes Homebrew's.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${1:-$root/dist}"
output=$(cd "${1:-$root/dist}" && pwd)
tools=$root/.cache/wheel
machine=$(uname -m)
"$root/scripts/fetch-wheel-tools.sh"
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT

if [ "$(uname -s)" = Darwin ]; then
  # Homebrew builds its archives for the running release, so the program can promise no older one.
  MACOSX_DEPLOYMENT_TARGET=$(sw_vers -productVersion | cut -d. -f1).0
  export MACOSX_DEPLOYMENT_TARGET
  platform=macos$MACOSX_DEPLOYMENT_TARGET-$machine
else
  sysroot=$tools/$machine-conda-linux-gnu/sysroot
  # Without -B and -L, Debian's gcc would take the system's start files and libc first.
  export CFLAGS="--sysroot=$sysroot -B$sysroot/usr/lib64 ${CFLAGS:-}"
  export LDFLAGS="-L$sysroot/lib64 -L$sysroot/usr/lib64 ${LDFLAGS:-}"
  # The libraries' headers get a folder of their own, since the newer glibc's lie beside them.
  export CMAKE_INCLUDE_PATH=$build/include
  mkdir "$build/include"
  cp /usr/include/{yaml,pcre2,jansson,jansson_config}.h "$build/include"
  platform=linux-$machine
fi

"$tools/bin/python" -m pip wheel "$root" --no-build-isolation --no-index --no-deps \
  --wheel-dir "$build/wheel" --config-settings build-dir="$build/cmake" \
  --config-settings cmake.define.ROCDL_BINDGEN_STATIC=ON \
  --config-settings cmake.define.ROCDL_BINDGEN_WITH_LIBCLANG=ON \
  --config-settings cmake.define.CPACK_SYSTEM_NAME="$platform"

# Nothing is delivered unless the program needs only what its tag promises.
if [ "$(uname -s)" = Darwin ]; then
  if otool -L "$build/cmake/rocdl-bindgen" | tail -n +2 | grep -v /usr/lib/libSystem >&2; then
    echo "The program needs these libraries, which are not part of macOS" >&2
    exit 1
  fi
  cp "$build"/wheel/*.whl "$output"
else
  PATH=$tools/bin:$PATH auditwheel repair --plat "manylinux_2_17_$machine" --only-plat \
    --wheel-dir "$output" "$build"/wheel/*.whl
fi
cpack --config "$build/cmake/CPackConfig.cmake" -G TGZ -B "$build/tarball"
cp "$build"/tarball/*.tar.gz "$output"
