#!/usr/bin/env bash
# Usage: scripts/pre-commit.sh COMMAND [ARGUMENT...]
# Runs the rocdl-bindgen of this checkout, building it first. pre-commit keeps one checkout for each
# pinned revision and cannot build C, so the first run of a hook does.
set -euo pipefail
source_directory=$(dirname "$0")/..
program=$source_directory/build-hook/rocdl-bindgen

if [ ! -x "$program" ]; then
  # Runs at the same time each build in a folder of their own, since macOS has no flock command.
  mkdir -p "$(dirname "$program")"
  (
    build=$(mktemp -d "$program.XXXXXX")
    trap 'rm -rf "$build"' EXIT
    cmake -S "$source_directory" -B "$build" -DCMAKE_BUILD_TYPE=Release >/dev/null
    cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target rocdl-bindgen \
      >/dev/null
    mv -f "$build/rocdl-bindgen" "$program"
  )
fi
exec "$program" "$@"
