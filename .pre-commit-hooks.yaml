- id: rocdl-bindgen-check
  name: Check the uses of AMDGPU intrinsics, ops and builtins
  entry: scripts/pre-commit.sh check --only-sources
  language: script
  types: [text]
  require_serial: true

- id: rocdl-bindgen-generated
  name: Check that rocdl-bindgen's output is up to date
  entry: scripts/pre-commit.sh generate --check
  language: script
  pass_filenames: false
  always_run: true
