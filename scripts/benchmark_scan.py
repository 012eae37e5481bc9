#!/usr/bin/env python3
"""Times `check PATH` against `grep -r`, and against itself on ten times the files and on unknown
names; and `check` and `bump` on single large files. See docs/performance.md."""

import argparse
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from benchmark import ROOT, Command, peak_megabytes

LARGE_SIZE = 18_800_000
UNKNOWN_NAMES = 2000
# A first line, and a small function that is full of uses.
LARGE_FILES = {
    ".ll": ("", """define float @fNUMBER(float %a) {
  %b = call float @llvm.amdgcn.rcp.f32(float %a)
  %c = call float @llvm.amdgcn.fmed3.f32(float %a, float %b, float 1.0)
  ret float %c
}
"""),
    ".mlir": ("", """llvm.func @fNUMBER(%a: i32) -> i32 {
  %0 = rocdl.workitem.id.x : i32
  %1 = llvm.add %0, %a : i32
  rocdl.s.barrier
  llvm.return %1 : i32
}
"""),
    ".hip": ("", """__device__ float fNUMBER(float a) {
  return __builtin_amdgcn_rcpf(a) + __builtin_amdgcn_fmed3f(a, a, 1.0f);
}
"""),
    ".cpp": ("", """Value lowerNUMBER(OpBuilder &b, Location loc, Value mask) {
  ROCDL::SBarrierOp::create(b, loc);
  return ROCDL::BallotOp::create(b, loc, b.getI64Type(), mask);
}
"""),
    ".py": ("from mlir.dialects import rocdl\n", """def fNUMBER(result, condition):
    rocdl.s_barrier()
    return rocdl.ballot(result, condition)
"""),
}
# A line of a function, and the jobs that report it.
REPORTED_LINES = {
    "call float @llvm.amdgcn.rcp.f32(float %a, float %a)": (
        "check", "check as SARIF", "check --against", "check --baseline"),
    "call float @llvm.amdgcn.bogusNUMBERx.f32(float %a)": ("check", "check as SARIF"),
    "call i32 @llvm.amdgcn.flat.load.monitor.b32.i32(ptr %p, i32 0)": ("bump",),
    "call void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32> %a, <8 x i32> %b, i32 0)": ("bump",),
}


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


def write_repeated(path: Path, head: str, piece: str, size: int) -> Path:
    """Each NUMBER in the piece counts its copies."""
    with path.open("w") as file:
        written, number = file.write(head), 0
        while written < size:
            written += file.write(piece.replace("NUMBER", str(number)))
            number += 1
    return path


def cpu_seconds(command: Command, output: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    # With its output thrown away, grep would stop at the first match in each file.
    with output.open("w") as file:
        if subprocess.run(command, stdout=file, stderr=file).returncode not in (0, 1):
            raise SystemExit(f"{command} failed")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def median_seconds(commands: list[Command], rounds: int, output: Path) -> list[float]:
    """Runs them in turn, so that a busy spell of the machine falls on all of them."""
    times = [[cpu_seconds(command, output) for command in commands] for _ in range(rounds)]
    return [statistics.median(each) for each in zip(*times)]


def measure_large_file(jobs: dict[str, Command], path: Path, head: str, piece: str) -> None:
    """One round, since these take long and their memory hardly varies."""
    for size in LARGE_SIZE, 10 * LARGE_SIZE:
        write_repeated(path, head, piece, size)
        for name, job in jobs.items():
            command: Command = [*job, "--target", "gfx942", path]
            cost, peak = cpu_seconds(command, path.with_name("output")), peak_megabytes(command)
            print(f"{f'{name}, one {path.suffix} of {size / 1e6:.0f} MB':36}{cost:7.2f} s of CPU"
                  f"{peak:6.0f} MB{peak * 2**20 / size:6.1f} x the file")
    path.unlink()


def measure_large_files(check: Command, bump: Command, llvm: Path, folder: Path) -> None:
    jobs = {"check": check, "bump": bump}
    for extension, (head, piece) in LARGE_FILES.items():
        measure_large_file(jobs, folder / f"large{extension}", head, piece)
    jobs["check as SARIF"] = [*check, "--format", "sarif"]
    jobs["check --against"] = [*check, "--against", llvm]
    # The timed run writes the baseline, so the run that measures memory reads it too.
    jobs["check --baseline"] = [*check, "--baseline", folder / "baseline", "--update-baseline"]
    for line, names in REPORTED_LINES.items():
        print(f"With every line: {line}")
        measure_large_file({name: jobs[name] for name in names}, folder / "large.ll",
                           "define void @f() {\n", f"  {line}\n")


def measure_unknown_names(check: Command, folder: Path, rounds: int) -> None:
    """Against as many lines with one unknown name, which needs one suggestion."""
    line = "declare void @llvm.amdgcn.mfma.f32.bogus{}x()\n"
    for count in UNKNOWN_NAMES, 10 * UNKNOWN_NAMES:
        same, distinct = folder / "same.ll", folder / "distinct.ll"
        same.write_text(line.format(0) * count)
        distinct.write_text("".join(map(line.format, range(count))))
        once, each = median_seconds([[*check, same], [*check, distinct]], rounds, folder / "output")
        print(f"{f'{count} unknown names':28}{each:7.2f} s of CPU{each / once:7.1f} x one name"
              f"{(each - once) / count * 1e6:6.0f} us for each")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, nargs="?", help="else one is made of installed headers")
    parser.add_argument("--program", type=Path, default=ROOT / "build/rocdl-bindgen")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--new", type=Path, default=ROOT / ".cache/llvm/23", help="for bump")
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
        seconds = median_seconds(list(jobs.values()), arguments.rounds, folder / "output")
        for (job, command), cost in zip(jobs.items(), seconds):
            print(f"{job:28}{cost:7.2f} s of CPU{cost / seconds[0]:7.1f} x grep"
                  f"{peak_megabytes(command):7.0f} MB")
        if not arguments.tree:
            bump: Command = [arguments.program, "bump", "--no-config", "--from", arguments.llvm,
                             "--to", arguments.new]
            measure_large_files(check, bump, arguments.llvm, folder)
            measure_unknown_names(check, folder, arguments.rounds)


if __name__ == "__main__":
    main()
