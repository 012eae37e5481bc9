#!/usr/bin/env python3
"""Times `check --parse` against a device-only `clang -O3` of the same files.
docs/performance.md has the method and the figures."""

import argparse
import statistics
import tempfile
from pathlib import Path

from benchmark import ROOT, Command
from benchmark_scan import cpu_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--target", default="gfx942")
    parser.add_argument("-I", dest="folders", action="append", default=[])
    parser.add_argument("-D", dest="defines", action="append", default=[])
    parser.add_argument("--program", type=Path, default=ROOT / "build/rocdl-bindgen")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    flags = [*(f"-I{each}" for each in arguments.folders),
             *(f"-D{each}" for each in arguments.defines)]
    for file in arguments.files:
        check: Command = [arguments.program, "check", "--no-config", "--llvm", arguments.llvm,
                          "--parse", "--target", arguments.target, *flags, file]
        clang: Command = [arguments.llvm / "bin/clang", "-xhip", "--cuda-device-only", "-nogpulib",
                          f"--offload-arch={arguments.target}", "-O3", "-w", "-S", "-o",
                          "/dev/null", *flags, file]
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder) / "output"
            rounds = []
            for _ in range(arguments.rounds):
                rounds.append((cpu_seconds(check, output), cpu_seconds(clang, output)))
                if output.read_text():
                    raise SystemExit(output.read_text())
        ours, theirs = (statistics.median(times) for times in zip(*rounds))
        print(f"{file.name:40}{ours:7.2f} s of CPU against {theirs:7.2f} s{theirs / ours:6.1f} x")


if __name__ == "__main__":
    main()
