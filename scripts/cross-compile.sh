#!/usr/bin/env bash
# Usage: scripts/cross-compile.sh
# Checks every file of gen/ against the headers of macOS and of musl, to catch calls that only glibc
# has. Nothing is linked or run. It finds the libraries' headers through build/, so build that first.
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

# Users compile the validator, against the tables.
build/rocdl-bindgen generate --quiet --no-config --emit c -o build/cross/tables

status=0
for targets in "aarch64-macos.13.0 arm64-apple-macos13" "x86_64-linux-musl x86_64-linux-musl"; do
  read -r zig_target target <<<"$targets"
  # Clang takes many files in one run, where zig would start anew for each.
  mapfile -t includes < <("$zig/bin/zig" cc -target "$zig_target" -E -v -x c /dev/null 2>&1 |
    sed -n 's|^ \(.*/libc/include/[^ ]*\)$|-isystem\1|p')
  find gen templates/validator -name '*.c' -print0 | xargs -0 -n 32 -P "$(nproc)" \
    clang-22 --target="$target" -fsyntax-only -nostdlibinc "${includes[@]}" -std=gnu11 \
    -Wall -Wextra -Wpedantic -Werror -D_GNU_SOURCE -DROCDL_BINDGEN_VERSION='""' \
    -Igen -Ibuild/gen -isystem build/cross/include -isystem build/cross/tables/c || {
    echo "gen/ does not compile for $target" >&2
    status=1
  }
done
exit $status
