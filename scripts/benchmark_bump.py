#!/usr/bin/env python3
"""Times `bump` on one large file, and on ten times its size. See docs/performance.md."""

import argparse
import statistics
import tempfile
from pathlib import Path

from benchmark import ROOT, Command, peak_megabytes
from benchmark_scan import cpu_seconds

LOAD = """  %aux{0} = llvm.mlir.constant(2 : i32) : i32
  // CHECK: rocdl.raw.ptr.buffer.load %{{{{.*}}}}, %{{{{.*}}}}, %{{{{.*}}}}, %{{{{.*}}}} : f32
  %value{0} = rocdl.raw.ptr.buffer.load %rsrc, %offset, %offset, %aux{0} : f32
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/rocdl-bindgen")
    parser.add_argument("--old", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--new", type=Path, default=ROOT / ".cache/llvm/23")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        path, output = Path(name) / "loads.mlir", Path(name) / "output"
        for count in 3000, 30000:
            path.write_text("llvm.func @f(%rsrc: !llvm.ptr<8>, %offset: i32) {\n" +
                            "".join(map(LOAD.format, range(count))) + "  llvm.return\n}\n")
            bump: Command = [arguments.program, "bump", "--no-config", "--from", arguments.old,
                             "--to", arguments.new, path]
            seconds = statistics.median(cpu_seconds(bump, output) for _ in range(arguments.rounds))
            print(f"{count:6} ops{seconds:7.2f} s of CPU{peak_megabytes(bump):5.0f} MB; "
                  f"{output.read_text().splitlines()[-1]}")


if __name__ == "__main__":
    main()
