#!/usr/bin/env bash
# Usage: scripts/lint.sh [--fix] [FILE...]
# Runs each file's linters; with no FILE, on all that git knows. --fix only reformats C and C++.
# clang-tidy reads build/compile_commands.json, so build first.
set -euo pipefail
cd "$(dirname "$0")/.."

fix=false
if [ "${1:-}" = --fix ]; then
  fix=true
  shift
fi
mapfile -t files < <(git ls-files --cached --others --exclude-standard -- "$@")

formatted=() compiled=() standalone=() shell=() python=() typed=() workflows=()
for file in "${files[@]}"; do
  [ -f "$file" ] || continue
  case $file in
    # Sources that tests only scan are wrong or odd on purpose.
    tests/uses/Inputs/* | tests/bump/Inputs/*) ;;
    # An earlier release's files stay as they were.
    tests/project/Inputs/*) ;;
    gen/support/libclang_absent.c) formatted+=("$file") standalone+=("$file") ;;
    gen/*.c | tests/unit/*.c) formatted+=("$file") compiled+=("$file") ;;
    *.c) formatted+=("$file") standalone+=("$file") ;;
    # Each C++ file goes through clang-tidy in the test that generates its headers.
    *.h | *.cpp) formatted+=("$file") ;;
    tests/*.py) python+=("$file") ;;
    *.py) python+=("$file") typed+=("$file") ;;
    *.sh | *.bash | .ci/run | tests/tools/*) shell+=("$file") ;;
    *.github/workflows/*.yml) workflows+=("$file") ;;
  esac
done

status=0
# Runs the command on the files of the named array, if there are any.
run_on() {
  local -n list=$1
  shift
  if [ ${#list[@]} -gt 0 ]; then
    printf '%s\0' "${list[@]}" | xargs -0 "$@" || status=1
  fi
}

if $fix; then
  run_on formatted clang-format-22 -i
  exit $status
fi
run_on formatted clang-format-22 --dry-run --Werror
run_on compiled -n 4 -P "$(nproc)" clang-tidy-22 -p build --quiet
# The build does not compile these: the fuzzers, programs that use the generated tables, and what
# replaces libclang's wrappers.
if [ ${#standalone[@]} -gt 0 ]; then
  build/rocdl-bindgen generate --quiet --emit c -o build/lint
fi
run_on standalone -I FILE -P "$(nproc)" clang-tidy-22 --quiet FILE -- \
  -std=c11 -D_GNU_SOURCE -DTEST_LLVM='""' -DTEST_RELEASES='""' -Igen \
  -isystem build/lint/c -isystem "$(llvm-config-22 --includedir)"
run_on shell shellcheck --external-sources
run_on python flake8
run_on typed mypy --strict --cache-dir=build/mypy
# Debian 12 has no actionlint.
PATH=$PATH:$PWD/.cache/actionlint/bin
if [ ${#workflows[@]} -gt 0 ] && ! command -v actionlint >/dev/null; then
  micromamba create --quiet --yes --prefix "$PWD/.cache/actionlint" \
    --override-channels --channel conda-forge actionlint
fi
run_on workflows actionlint
exit $status
