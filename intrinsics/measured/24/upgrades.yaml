# Written by scripts/measure.py. See docs/measurements.md.
version: 1
upgrades:
  removed:
    addrspacecast.nonnull: addrspacecast
    fcmp: "fcmp and llvm.amdgcn.ballot"
    icmp: "icmp and llvm.amdgcn.ballot"
