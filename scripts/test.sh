#!/usr/bin/env bash
# Usage: scripts/test.sh [--plain | --fast] [-DOPTION=VALUE...]
# Installs the test tools (on Debian 12), fetches the other LLVMs, builds, and runs every test. Tests
# run under ASan and UBSan, in build-sanitize/, but those that say NO-SANITIZERS run in build/.
#   --plain  run all the tests in build/, without the sanitizers
#   --fast   the same, but leave out the tests that take more than a few seconds
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

sanitizes=true
cmake_options=()
left_out=()
for argument; do
  case $argument in
    --plain) sanitizes=false ;;
    --fast) sanitizes=false left_out+=(slow) ;;
    -D*) cmake_options+=("$argument") ;;
    *)
      sed -n '2,6s/^# //p' "$0" >&2
      exit 2
      ;;
  esac
done

require_packages "${build_packages[@]}" "${test_packages[@]}"

# A developer may do without the other LLVMs, and is told so. CI may not.
shortfall=
if [ -z "${CI:-}" ] && ! { is_debian_12 && command -v micromamba >/dev/null; }; then
  left_out+=(releases)
  shortfall="NOT RUN: the tests on other LLVMs than 22, on the SARIF schema, and of the wheel. They take Debian 12 and micromamba."
else
  scripts/fetch-llvm.sh
  scripts/fetch-sarif-schema.sh
  scripts/fetch-wheel-tools.sh
fi

# run_tests DIRECTORY TARGET [CTEST-OPTION...]
run_tests() {
  cmake --build "$1" --parallel "$(nproc)" --target "$2"
  ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error \
    --label-exclude "^($(IFS='|' && echo "${left_out[*]:-none}"))$" "${@:3}"
}

configure build "${cmake_options[@]}"
if $sanitizes; then
  # ASan cannot run under a limit on memory, so the tests that set one run in both builds.
  run_tests build lit-programs --label-regex '^(unsanitized|limits-memory)$'
  configure build-sanitize "${cmake_options[@]}" -DROCDL_BINDGEN_SANITIZE=ON
  left_out+=(unsanitized)
  run_tests build-sanitize all
else
  run_tests build all
fi
[ -z "$shortfall" ] || echo "$shortfall" >&2
