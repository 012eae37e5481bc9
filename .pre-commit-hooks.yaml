- id: rocdl-bindgen-check
  name: Check the uses of AMDGPU intrinsics, ops and builtins
  entry: rocdl-bindgen check --only-sources
  language: python
  types: [text]
  require_serial: true

- id: rocdl-bindgen-generated
  name: Check that rocdl-bindgen's output is up to date
  entry: rocdl-bindgen generate --check
  language: python
  pass_filenames: false
  always_run: true
