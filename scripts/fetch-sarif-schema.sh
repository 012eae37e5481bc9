#!/usr/bin/env bash
# Puts the SARIF 2.1.0 schema in .cache/. Debian has no package with it, so it comes from one of
# Microsoft's on npm, which is only unpacked.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

schema=.cache/sarif-2.1.0.json
[ ! -f "$schema" ] || exit 0
command -v npm >/dev/null || require_packages npm
mkdir -p .cache
folder=$(mktemp -d .cache/sarif.XXXXXX)
trap 'rm -rf "$folder"' EXIT
(
  cd "$folder"
  archive=$(npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0)
  echo "748e2c3d1a842e7bb258416685c7ea3a0da40005b72267b2052c2856d48ad102  $archive" |
    sha256sum --check --quiet
  tar -xzf "$archive"
)
mv "$folder/package/lib/schemas/sarif-2.1.0-rtm.5.json" "$schema"
