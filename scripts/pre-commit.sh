#!/usr/bin/env bash
# Usage: scripts/pre-commit.sh COMMAND [ARGUMENT...]
# Runs the rocdl-bindgen of this checkout, building it first. pre-commit keeps one checkout for each
# pinned revision and cannot build C, so the first run of a hook does.
set -euo pipefail
source_directory=$(dirname "$0")/..
build=$source_directory/build-hook

mkdir -p "$build"
(
  flock 9
  [ ! -f "$build/done" ] || exit 0
  cmake -S "$source_directory" -B "$build" -DCMAKE_BUILD_TYPE=Release >/dev/null
  cmake --build "$build" --parallel "$(nproc)" --target rocdl-bindgen >/dev/null
  touch "$build/done"
) 9>"$build/lock"
exec "$build/rocdl-bindgen" "$@"
