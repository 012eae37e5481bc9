#!/usr/bin/env bash
# Usage: scripts/test.sh [--fast] [--sanitize] [-DOPTION=VALUE...]
# Installs the test tools (on Debian 12), fetches the other LLVMs, builds, and runs the tests.
#   --fast      leave out the tests that take more than a few seconds
#   --sanitize  build with ASan and UBSan, in build-sanitize/, and leave out the tests that say NO-SANITIZERS
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

directory=build
cmake_options=()
left_out=()
for argument; do
  case $argument in
    --fast) left_out+=(slow) ;;
    --sanitize) directory=build-sanitize cmake_options+=(-DROCDL_BINDGEN_SANITIZE=ON) left_out+=(unsanitized) ;;
    -D*) cmake_options+=("$argument") ;;
    *)
      sed -n '2,5s/^# //p' "$0" >&2
      exit 2
      ;;
  esac
done

require_packages "${build_packages[@]}" "${test_packages[@]}"

# A developer may do without the other LLVMs, and is told so. CI may not.
shortfall=
if [ -z "${CI:-}" ] && ! { is_debian_12 && command -v micromamba >/dev/null; }; then
  left_out+=(releases)
  shortfall="NOT RUN: the tests on other LLVMs than 22, and on the SARIF schema. They take Debian 12 and micromamba."
else
  scripts/fetch-llvm.sh
  scripts/fetch-sarif-schema.sh
fi

configure "$directory" "${cmake_options[@]}"
cmake --build "$directory" --parallel "$(nproc)"
ctest --test-dir "$directory" --parallel "$(nproc)" --output-on-failure --no-tests=error \
  --label-exclude "^($(IFS='|' && echo "${left_out[*]:-none}"))$"
[ -z "$shortfall" ] || echo "$shortfall" >&2
