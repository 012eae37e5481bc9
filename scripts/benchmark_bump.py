#!/usr/bin/env python3
"""Times `bump` on large files, and on ten times their size. See docs/performance.md."""

import argparse
import statistics
import tempfile
from pathlib import Path

from benchmark import ROOT, Command, peak_megabytes
from benchmark_scan import cpu_seconds

FUNCTION = "llvm.func @f(%rsrc: !llvm.ptr<8>, %offset: i32) {\n"
CONSTANT = "%aux# = llvm.mlir.constant(2 : i32) : i32"
LOAD = "%value# = rocdl.raw.ptr.buffer.load %rsrc, %offset, %offset, %aux# : f32"
CHECK = "// CHECK: rocdl.raw.ptr.buffer.load %{{.*}}, %{{.*}}, %{{.*}}, %{{.*}} : f32"
BUILD = "ROCDL::SchedBarrier::create(b, loc, mask#);"
# Each is a start, a part that is repeated with its number for `#`, and an end.
FILES = {
    "lines.mlir": (FUNCTION, f"  {CONSTANT}\n  {CHECK}\n  {LOAD}\n", "  llvm.return\n}\n"),
    "one-line.mlir": (FUNCTION, f"{CONSTANT} {LOAD} ", "llvm.return }\n"),
    "functions.cpp": ("", f"void f#(OpBuilder &b) {{\n  const int mask# = 0;\n  {BUILD}\n}}\n", ""),
    "one-line.cpp": ("void f(OpBuilder &b) { ", f"const int mask# = 0; {BUILD} ", "}\n"),
    "one-line.py": ("from mlir.dialects import rocdl\n", "rocdl.sched_barrier(0); ", "\n"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/rocdl-bindgen")
    parser.add_argument("--old", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--new", type=Path, default=ROOT / ".cache/llvm/23")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name, (start, part, end) in FILES.items():
            path, output = Path(folder) / name, Path(folder) / "output"
            bump: Command = [arguments.program, "bump", "--no-config", "--from", arguments.old,
                             "--to", arguments.new, path]
            for count in 10000, 100000:
                parts = (part.replace("#", str(number)) for number in range(count))
                path.write_text(start + "".join(parts) + end)
                seconds = statistics.median(cpu_seconds(bump, output)
                                            for _ in range(arguments.rounds))
                print(f"{name:14}{count:7} ops{seconds:7.2f} s of CPU"
                      f"{peak_megabytes(bump):5.0f} MB; {output.read_text().splitlines()[-1]}")


if __name__ == "__main__":
    main()
