# Where each intrinsic can run, as the llc of LLVM 22.1.8 answered. Remake it with
#   rocdl-bindgen probe --llvm PREFIX -o availability.yaml
#
# A..B is a range of `chips`, and /32 or /64 keeps it to one wave size. A target in neither list is
# unknown. An intrinsic is followed by its overloaded types and a digest of its signature.
version: 1
availability:
  chips: [gfx900, gfx942]
  groups:
    - intrinsics: ["sdot4=b30e13"]
      available: [gfx942]
      unavailable: [gfx900]
