# Builds the wheel and the tarball for each platform. For a tag, it drafts a release with them.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: ubuntu-24.04, container: "debian:12"}
          - {runner: ubuntu-24.04-arm, container: "debian:12"}
          - {runner: macos-15, container: ""}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Install Debian's packages
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git gcc libc6-dev cmake \
            ninja-build libyaml-dev libpcre2-dev libjansson-dev libclang-22-dev llvm-22-dev

      - name: Install Homebrew's packages
        if: runner.os == 'macOS'
        run: brew install libyaml pcre2 jansson llvm

      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/micromamba/micromamba

      - name: Build
        run: PATH=$RUNNER_TEMP/micromamba:$PATH scripts/release.sh

      - name: Try the wheel
        run: |
          llvm=/usr/lib/llvm-22
          if [ "$RUNNER_OS" = macOS ]; then llvm=$(brew --prefix llvm); fi
          .cache/wheel/bin/python -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install --no-index dist/*.whl
          cd "$RUNNER_TEMP"
          venv/bin/python -m rocdl_bindgen generate --llvm "$llvm" --emit c -o out
          cc -c out/c/*.c
          if [ "$GITHUB_REF_TYPE" = tag ]; then
            test "$(venv/bin/rocdl-bindgen --version)" = "rocdl-bindgen ${GITHUB_REF_NAME#v}"
          fi

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes "See CHANGELOG.md."
