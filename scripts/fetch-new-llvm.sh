# shellcheck shell=bash
# Unpacks an LLVM that is newer than Debian 12's, or the source of one, for scripts/fetch-llvm.sh. Source this file.
#
# It comes from Debian's unstable and experimental suites, and needs their C library. So every
# dependency is unpacked beside it, and its programs are pointed at those copies. apt works in a
# folder of its own, and the machine's package lists stay as they are.

# new_apt STATE PROGRAM ARGUMENT...
new_apt() {
  local state=$1 program=$2
  shift 2
  "$program" -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/parts" \
    -o "Dir::State::Lists=$state/lists" -o "Dir::State::status=$state/status" \
    -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)" "$@"
}

# read_suites STATE deb|deb-src SUITE...
read_suites() {
  local state=$1 kind=$2 mirror suite
  shift 2
  # shellcheck disable=SC2016 # apt expands it.
  local ask=(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian')
  [ -n "$("${ask[@]}")" ] || as_root apt-get update -qq
  mirror=$("${ask[@]}" | sort -u | sed -n 1p)
  mkdir -p "$state"/{lists/partial,archives/partial,parts}
  # With nothing on record as installed, apt downloads every dependency.
  touch "$state/status"
  for suite; do
    echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
  done >"$state/sources.list"
  new_apt "$state" apt-get -qq update
}

newest_experimental_release() {
  new_apt "$1" apt-cache search --names-only '^llvm-[0-9]+$' |
    sed 's/^llvm-\([0-9]*\).*/\1/' | sort -n | tail -n 1
}

# relocate_programs PREFIX LIBRARIES
relocate_programs() {
  local prefix=$1 libraries=$2 program
  find "$prefix/lib" "$libraries" -maxdepth 1 -type f -regextype posix-extended \
    -regex '.*/lib(LLVM|MLIR|clang)[^/]*\.so[^/]*' -exec patchelf --remove-rpath {} +
  for program in "$prefix"/bin/*; do
    if [ ! -L "$program" ] && patchelf --print-interpreter "$program" >/dev/null 2>&1; then
      patchelf --set-interpreter "$libraries"/ld-linux*.so.* "$program"
      patchelf --force-rpath --set-rpath "$prefix/lib:$libraries" "$program"
    fi
  done
}

# write_toolchain ROOT PREFIX LIBRARIES
write_toolchain() {
  local loader=("$3"/ld-linux*.so.*)
  cat <<EOF
set(CMAKE_SYSROOT "$1")
set(CMAKE_C_COMPILER "$2/bin/clang")
set(CMAKE_CXX_COMPILER "$2/bin/clang++")
set(CMAKE_CXX_FLAGS_INIT "--gcc-toolchain=$1/usr")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--dynamic-linker=${loader[0]},--disable-new-dtags,-rpath,$2/lib:$3")
set(MLIR_DIR "$2/lib/cmake/mlir" CACHE PATH "")
EOF
}

# unpack_new NAME: a release's number, or trunk. Makes NAME and NAME.cmake in the current folder.
unpack_new() {
  local name=$1 release=$1 root=$PWD/$1.files state=$PWD/$1.files/apt package
  require_packages patchelf
  read_suites "$state" deb unstable experimental
  [ "$name" != trunk ] || release=$(newest_experimental_release "$state")
  new_apt "$state" apt-get -qq install --yes --download-only --no-install-recommends \
    "llvm-$release"{,-dev,-tools} "mlir-$release-tools" "libmlir-$release-dev" \
    clang{,-tools}"-$release" "libclang-$release-dev"
  for package in "$state"/archives/*.deb; do
    dpkg-deb --extract "$package" "$root"
  done
  rm -r "$state"
  ln -s usr/lib usr/lib64 "$root"

  local prefix=$root/usr/lib/llvm-$release libraries
  libraries=$root/usr/lib/$(uname -m)-linux-gnu
  relocate_programs "$prefix" "$libraries"
  sed -i "s|\"/usr/lib/llvm-$release/|\"$prefix/|" "$(realpath "$prefix/bin/lit")"
  # MLIR's CMake package does not load unless each program that it exports is there.
  grep -ho '_IMPORT_PREFIX}/bin/[^"]*' "$prefix"/lib/cmake/mlir/MLIRTargets-*.cmake |
    cut -d / -f 2- | (cd "$prefix" && xargs touch)
  write_toolchain "$root" "$prefix" "$libraries" >"$name.cmake"
  ln -s "$name.files/usr/lib/llvm-$release" "$name"
}

# unpack_source RELEASE: makes source-RELEASE in the current folder, an unbuilt checkout with the
# parts that the tests read.
unpack_source() {
  local name=source-$1 package=llvm-toolchain-$1 state=$PWD/source-$1.files/apt version suite suites=()
  [ "$1" -lt 22 ] || suites=(llvm/test clang/test)
  read_suites "$state" deb-src bookworm unstable
  # The mirror may lack the files of a version that its index names.
  for version in $(new_apt "$state" apt-cache showsrc "$package" | sed -n 's/^Version: //p' | sort -V); do
    (cd "$state" && new_apt "$state" apt-get -qq source --download-only --tar-only "$package=$version") && break
  done
  tar --extract --file "$state/${package}"_*.orig.tar.xz --directory "$name.files" --strip-components=1 \
    --wildcards --no-wildcards-match-slash \
    '*/llvm/'{include,lib/Target/AMDGPU,lib/TargetParser,lib/IR} '*/clang/include' \
    '*/mlir/'{include,lib,test} "${suites[@]/#/*/}"
  rm -r "$state"
  # Most of these suites, over a gigabyte, names nothing that we look for.
  for suite in "${suites[@]}"; do
    { grep -rLZ -e amdgcn -e 'llvm\.assume' -e convergence "$name.files/$suite" || true; } | xargs -0 rm -f
  done
  ln -s "$name.files" "$name"
}
