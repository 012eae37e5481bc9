#!/usr/bin/env python3
"""Times `check PATH` against `grep -r`, and against itself on ten times the files.
docs/performance.md has the method and the figures."""

import argparse
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from benchmark import ROOT, Command, peak_megabytes


def make_tree(prefix: Path, tree: Path) -> Path:
    """LLVM's, MLIR's, Clang's and HIP's headers, with some sources that are full of uses."""
    for source in (*(prefix / "include").iterdir(), *prefix.glob("lib/clang/*/include"),
                   Path("/usr/include/hip")):
        shutil.copytree(source.resolve(), tree / source.name)
    for number in range(20):
        shutil.copytree(ROOT / "tests/uses/Inputs/cases", tree / f"cases{number}")
    return tree


def add_builtin_calls(tree: Path, copy: Path) -> Path:
    """The worst case: every header has to be lexed."""
    shutil.copytree(tree, copy)
    for path in copy.rglob("*.h"):
        with path.open("a") as file:
            file.write("\nint lane() { return __builtin_amdgcn_workitem_id_x(); }\n")
    return copy


def cpu_seconds(command: Command, output: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    # With its output thrown away, grep would stop at the first match in each file.
    with output.open("w") as file:
        if subprocess.run(command, stdout=file, stderr=file).returncode not in (0, 1):
            raise SystemExit(f"{command} failed")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, nargs="?", help="else one is made of installed headers")
    parser.add_argument("--program", type=Path, default=ROOT / "build/rocdl-bindgen")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    check: Command = [arguments.program, "check", "--no-config", "--llvm", arguments.llvm]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tree = arguments.tree or make_tree(arguments.llvm, folder / "tree")
        jobs: dict[str, Command] = {"grep -r": ["grep", "-r", "amdgcn", tree]}
        jobs["check"] = [*check, tree]
        if not arguments.tree:
            for number in range(10):
                shutil.copytree(tree, folder / f"ten/{number}", copy_function=os.link)
            jobs["check, ten times the files"] = [*check, folder / "ten"]
            jobs["check, a use in each header"] = [*check, add_builtin_calls(tree, folder / "all")]
        sizes = [os.path.getsize(path) for path in tree.rglob("*") if path.is_file()]
        print(f"{len(sizes)} files, {sum(sizes) >> 20} MB, the largest {max(sizes) >> 20} MB")
        rounds = [[cpu_seconds(command, folder / "output") for command in jobs.values()]
                  for _ in range(arguments.rounds)]
        seconds = [statistics.median(times) for times in zip(*rounds)]
        for (job, command), cost in zip(jobs.items(), seconds):
            print(f"{job:28}{cost:7.2f} s of CPU{cost / seconds[0]:7.1f} x grep"
                  f"{peak_megabytes(command):7.0f} MB")


if __name__ == "__main__":
    main()
