#!/usr/bin/env python3
"""Times `check` and `generate` against LLVM's own generators, and against themselves at ten times
the input. docs/performance.md has the method and the figures."""

import argparse
import ctypes
import json
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INTRINSICS = "llvm/include/llvm/IR/Intrinsics.td"
AMDGPU_INTRINSICS = "llvm/include/llvm/IR/IntrinsicsAMDGPU.td"
ROCDL_OPS = "mlir/include/mlir/Dialect/LLVMIR/ROCDLOps.td"
PR_SET_THP_DISABLE = 41

Command = list[str | Path]


@dataclass
class Cost:
    milliseconds: float
    megabytes: float


def run(command: Command) -> str:
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    has_findings = done.returncode == 1 and ("check" in command or "bump" in command)
    if done.returncode and not has_findings:
        raise SystemExit(f"{command} failed:\n{done.stderr}")
    return done.stderr


def peak_megabytes(command: Command) -> float:
    # A child's own figure would start from this interpreter's size.
    return int(run(["time", "--format=%M", *command]).split()[-1]) / 1024


def empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()


def measure(jobs: dict[str, list[Command]], rounds: int, output: Path) -> dict[str, Cost]:
    """Runs the jobs in turn, so that a busy spell of the machine falls on all of them."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, commands in jobs.items():
            empty(output)
            start = time.perf_counter()
            for command in commands:
                run(command)
            times[name].append(1000 * (time.perf_counter() - start))
    costs = {}
    for name, commands in jobs.items():
        empty(output)
        costs[name] = Cost(statistics.median(times[name]), max(map(peak_megabytes, commands)))
    return costs


def copy_tree(prefix: Path, tree: Path) -> Path:
    subprocess.run([ROOT / "tests/tools/make-checkout", prefix, tree], check=True)
    return tree


def drop_other_targets(tree: Path) -> None:
    path = tree / INTRINSICS
    path.write_text(re.sub(r'include "llvm/IR/Intrinsics(?!AMDGPU)\w+.td"', "", path.read_text()))


def nine_copies(text: str) -> str:
    """In each, what the text defines has a new name, and llvm.amdgcn.X is llvm.amdgcn.cN.X."""
    defined = r"^\s*(?:(?:multi)?class|defm?|defvar|defset \S+)\s+((?!int_|NAME)[A-Za-z]\w{3,})"
    names = re.compile(rf"\b({'|'.join(set(re.findall(defined, text, re.M)))})\b")
    copies = ""
    for number in range(9):
        copy = names.sub(rf"\1_{number}", text)
        copy = re.sub(r'(\bint_|"|::)(amdgcn|r600)_', rf"\1\2_c{number}_", copy)
        copies += re.sub(r"(ROCDL_Dialect,\s*)mnemonic", rf'\1"c{number}." # mnemonic', copy)
    return copies


def multiply_by_ten(tree: Path) -> None:
    intrinsics = (tree / AMDGPU_INTRINSICS).read_text()
    (tree / AMDGPU_INTRINSICS).write_text(intrinsics + nine_copies(intrinsics))
    ops = (tree / ROCDL_OPS).read_text()
    start, end = ops.index("class ROCDL_Op<"), ops.index("def ROCDL_TargetAttr")
    (tree / ROCDL_OPS).write_text(ops[:end] + nine_copies(ops[start:end]) + ops[end:])


def count_definitions(program: Path, tree: Path) -> tuple[int, int]:
    model = json.loads(subprocess.check_output([program, "dump", "--no-config", "--llvm", tree]))
    ops = [op for op in model["ops"] if op["name"].startswith("rocdl.")]
    return len(model["intrinsics"]), len(ops)


def tablegen_pair(prefix: Path, tree: Path, output: Path) -> list[Command]:
    includes: Command = ["-I", tree / "llvm/include", "-I", tree / "mlir/include"]
    enums = ["-gen-intrinsic-enums", "-intrinsic-prefix=amdgcn"]
    conversions = "-gen-llvmir-conversions"
    return [
        [prefix / "bin/llvm-tblgen", *enums, *includes, tree / INTRINSICS, "-o", output / "h"],
        [prefix / "bin/mlir-tblgen", conversions, *includes, tree / ROCDL_OPS, "-o", output / "i"],
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/rocdl-bindgen")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--no-huge-pages", action="store_true", help="turn them off for both sides")
    options = parser.parse_args()
    if options.no_huge_pages and ctypes.CDLL(None).prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0):
        raise SystemExit("cannot turn huge pages off")

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        output = scratch / "out"
        stock, cut, large = (copy_tree(options.llvm, scratch / n) for n in ("1x", "cut", "10x"))
        drop_other_targets(cut)
        multiply_by_ten(large)
        sizes = [count_definitions(options.program, tree) for tree in (stock, large)]
        print("Intrinsics and ops: {} and {}; at 10x, {} and {}\n".format(*sizes[0], *sizes[1]))

        def ours(command: str, tree: Path) -> list[Command]:
            extra: Command = ["-o", output] if command == "generate" else []
            return [[options.program, command, "--no-config", "--llvm", tree, *extra]]

        jobs = {
            "check": ours("check", stock),
            "tblgen, AMDGPU only": tablegen_pair(options.llvm, cut, output),
            "generate": ours("generate", stock),
            "tblgen, all targets": tablegen_pair(options.llvm, stock, output),
            "check, 10x": ours("check", large),
            "generate, 10x": ours("generate", large),
        }
        costs = measure(jobs, options.rounds, output)

    for name, cost in costs.items():
        print(f"{name:20} {cost.milliseconds:7.1f} ms {cost.megabytes:6.1f} MB")
    print()
    for larger, smaller in [
        ("tblgen, AMDGPU only", "check"),
        ("tblgen, all targets", "generate"),
        ("check, 10x", "check"),
        ("generate, 10x", "generate"),
    ]:
        slower = costs[larger].milliseconds / costs[smaller].milliseconds
        bigger = costs[larger].megabytes / costs[smaller].megabytes
        print(f"{larger} / {smaller}: {slower:.1f} times the time, {bigger:.1f} times the memory")


if __name__ == "__main__":
    main()
