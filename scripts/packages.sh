# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and the one way to get them. Source this file.

build_packages=(
  gcc libc6-dev cmake ninja-build libyaml-dev libpcre2-dev libjansson-dev
  libclang-22-dev llvm-22-dev libmlir-22-dev
)
test_packages=(
  g++ make git patch libcmocka-dev python3 python3-yaml python3-jsonschema
  llvm-22 llvm-22-tools mlir-22-tools clang-22 clang-tools-22 clang-tidy-22 lld-22
  libamdhip64-dev librocprim-dev
  dpkg-dev patchelf file libc6-dev-arm64-cross man-db pre-commit acl jq strace
  ccache python3-virtualenv python3-setuptools-whl python3-wheel-whl
)
lint_packages=(clang-format-22 shellcheck flake8 mypy python3-typeshed)

is_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs the missing ones on Debian 12. Elsewhere it only names them.
require_packages() {
  local package missing=()
  for package in "$@"; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
      missing+=("$package")
    fi
  done
  if [ ${#missing[@]} -eq 0 ]; then
    return
  fi
  if ! is_debian_12; then
    echo "This is not Debian 12, so nothing is installed for you. You need these packages, or" >&2
    echo "your system's equivalents: ${missing[*]}" >&2
    return
  fi
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# configure DIR [OPTION...]: with Ninja, unless the folder was set up otherwise.
configure() {
  local directory=$1
  shift
  if [ ! -f "$directory/CMakeCache.txt" ] && command -v ninja >/dev/null; then
    set -- -G Ninja "$@"
  fi
  cmake -S . -B "$directory" "$@"
}
