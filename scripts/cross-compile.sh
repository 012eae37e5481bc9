#!/usr/bin/env bash
# Usage: scripts/cross-compile.sh
# Compiles every file of gen/ for macOS and for musl, to catch calls that only glibc has. Nothing is
# linked or run. It finds the libraries' headers through build/, so configure that first.
set -euo pipefail
cd "$(dirname "$0")/.."

# zig carries both systems' headers.
zig=$PWD/.cache/zig
if [ ! -x "$zig/bin/zig" ]; then
  micromamba create --quiet --yes --prefix "$zig" --override-channels --channel conda-forge zig=0.15
fi
export ZIG_GLOBAL_CACHE_DIR=$PWD/build/cross/cache ZIG_LOCAL_CACHE_DIR=$PWD/build/cross/cache

# The libraries' headers get a folder of their own, since glibc's lie beside them.
rm -rf build/cross
mkdir -p build/cross/include
link_headers() {
  local folder header
  folder=$(sed -n "s/^ROCDL_BINDGEN_$1_INCLUDE_DIR:[A-Z]*=//p" build/CMakeCache.txt)
  for header in "${@:2}"; do
    ln -s "$folder/$header" build/cross/include/
  done
}
link_headers YAML yaml.h
link_headers PCRE2_8 pcre2.h
link_headers JANSSON jansson.h jansson_config.h
link_headers LIBCLANG clang-c

status=0
for target in aarch64-macos.13.0 x86_64-linux-musl; do
  find gen -type d -exec mkdir -p build/cross/$target/{} ';'
  find gen -name '*.c' -print0 | xargs -0 -P "$(nproc)" -I FILE \
    "$zig/bin/zig" cc -target $target -std=gnu11 -O0 -g0 -fno-sanitize=all \
    -Wall -Wextra -Wpedantic -Werror -D_GNU_SOURCE -DROCDL_BINDGEN_VERSION='""' \
    -Igen -Ibuild/gen -isystem build/cross/include -c FILE -o build/cross/$target/FILE.o || {
    echo "gen/ does not compile for $target" >&2
    status=1
  }
done
exit $status
