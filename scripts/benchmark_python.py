#!/usr/bin/env python3
"""Times a program that imports the generated Python module and selects once, against a bare start
of Python. docs/performance.md has the figures."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from benchmark import ROOT, Command, measure, run

SELECT = 'import amdgcn; assert amdgcn.select("mi300x", m=16, n=16, a="f16", d="f32")'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/rocdl-bindgen")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--rounds", type=int, default=21)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run([options.program, "generate", "--no-config", "--llvm", options.llvm, "--emit", "python",
             "-o", scratch / "module"])
        os.environ["PYTHONPATH"] = str(scratch / "module/python")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        selecting: Command = [sys.executable, "-c", SELECT]
        # The first import compiles the module, as installing it would.
        run(selecting)
        jobs: dict[str, list[Command]] = {"bare": [[sys.executable, "-c", ""]],
                                          "select": [selecting]}
        costs = measure(jobs, options.rounds, scratch / "unused")

    for name, cost in costs.items():
        print(f"{name:8} {cost.milliseconds:5.1f} ms {cost.megabytes:5.1f} MB")
    ratio = costs["select"].milliseconds / costs["bare"].milliseconds
    print(f"select / bare: {ratio:.1f} times the time")


if __name__ == "__main__":
    main()
