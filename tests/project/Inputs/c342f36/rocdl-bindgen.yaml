# Settings for rocdl-bindgen. Paths are relative to this file, and flags win over it.
version: 1

# An install prefix, an llvm-project checkout or CHECKOUT@REVISION. Default: the newest installed.
llvm: llvm

# The chips to judge uses for. Default: the ones that each file names itself.
targets: [gfx942]
# wave: 32

# What `check` and `bump` read. With none, `check` checks the LLVM tree against itself.
sources: [src]
# exclude: [third_party/, "*.inc"]

# How C and C++ sources are compiled, which tells what is live under an #if.
# compile-commands: build/compile_commands.json
# include-directories: [include]
# defines: [USE_WMMA=1]

# What `generate` writes, and `bump --write` refreshes.
outputs:
  - directory: generated
    emit: [docs]
    # filter: mfma|wmma
    # dialect: amdgcn

# The LLVM that the sources were last migrated to. `lock` writes it, and `bump` starts from it.
lock: rocdl-bindgen.lock

# The MLIR dialects that `diff` and `bump` compare, beside rocdl and amdgpu.
# dialects: [math]

# Findings to accept, as `check --update-baseline` records them.
baseline: rocdl-bindgen.baseline
# fail-on: warning

# Each rule of `rocdl-bindgen rules` can be off, note, warning or error.
# rules:
#   RULE: off

# Folders laid over the built-in facts and templates.
intrinsics: [facts]
# templates: [tools/templates]
