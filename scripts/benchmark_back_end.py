#!/usr/bin/env python3
"""Times reading a checkout's back end against llvm-tblgen, and a cached run against one on the
install. docs/performance.md has the method and the figures."""

import argparse
import os
import tempfile
from pathlib import Path

from benchmark import ROOT, Command, measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=ROOT / "build/rocdl-bindgen")
    parser.add_argument("--source", type=Path, default=ROOT / ".cache/llvm/source-23")
    parser.add_argument("--install", type=Path, default=ROOT / ".cache/llvm/23")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    target = options.source / "llvm/lib/Target/AMDGPU"
    tblgen: Command = [options.install / "bin/llvm-tblgen", "--null-backend", "-I", target, "-I",
                       options.source / "llvm/include", target / "AMDGPU.td"]
    source: Command = [options.program, "check", "--no-config", "--llvm", options.source]
    install: Command = [options.program, "check", "--no-config", "--llvm", options.install]
    with tempfile.TemporaryDirectory() as scratch:
        # measure() empties its folder before each run.
        emptied = Path(scratch, "emptied")
        os.environ["XDG_CACHE_HOME"] = str(emptied)
        costs = measure({"llvm-tblgen": [tblgen], "no cache": [source]}, options.rounds, emptied)
        os.environ["XDG_CACHE_HOME"] = str(Path(scratch, "kept"))
        costs |= measure({"cached": [source], "install": [install]}, 10 * options.rounds, emptied)
    for name, cost in costs.items():
        print(f"{name:12} {cost.milliseconds:8.0f} ms {cost.megabytes:6.0f} MB")
    for ours, theirs in ("no cache", "llvm-tblgen"), ("cached", "install"):
        print(f"{ours} / {theirs}: {costs[ours].milliseconds / costs[theirs].milliseconds:.3f} of "
              f"the time, {costs[ours].megabytes / costs[theirs].megabytes:.2f} of the memory")


if __name__ == "__main__":
    main()
