#!/usr/bin/env python3
"""Measures what docs/performance.md says of speed and memory. Exits with 1 if a bound is missed."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASES = ROOT / ".cache/llvm"
INTRINSICS = "llvm/include/llvm/IR/Intrinsics.td"
AMDGPU_INTRINSICS = "llvm/include/llvm/IR/IntrinsicsAMDGPU.td"
ROCDL_OPS = "mlir/include/mlir/Dialect/LLVMIR/ROCDLOps.td"
# For ten times the input. Caches and vectors that double make linear work cost a little over ten.
LINEAR = 15

FUNCTION = "llvm.func @f(%rsrc: !llvm.ptr<8>, %offset: i32) {\n"
CONSTANT = "%aux# = llvm.mlir.constant(2 : i32) : i32"
LOAD = "%value# = rocdl.raw.ptr.buffer.load %rsrc, %offset, %offset, %aux# : f32"
CHECK = "// CHECK: rocdl.raw.ptr.buffer.load %{{.*}}, %{{.*}}, %{{.*}}, %{{.*}} : f32"
BUILD = "ROCDL::SchedBarrier::create(b, loc, mask#);"
# Each is a start, a part that is repeated with its number for `#`, and an end.
EDITED_FILES = {
    "lines.mlir": (FUNCTION, f"  {CONSTANT}\n  {CHECK}\n  {LOAD}\n", "  llvm.return\n}\n"),
    "one-line.mlir": (FUNCTION, f"{CONSTANT} {LOAD} ", "llvm.return }\n"),
    "functions.cpp": ("", f"void f#(OpBuilder &b) {{\n  const int mask# = 0;\n  {BUILD}\n}}\n", ""),
    "one-line.cpp": ("void f(OpBuilder &b) { ", f"const int mask# = 0; {BUILD} ", "}\n"),
    "one-line.py": ("from mlir.dialects import rocdl\n", "rocdl.sched_barrier(0); ", "\n"),
}

Command = list[str | Path]


@dataclass
class Cost:
    wall: float
    cpu: float
    peak_bytes: float


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.output = folder / "output"  # Emptied before each run.
        self.has_missed = False

    def check(self, llvm: Path, *more: str | Path) -> Command:
        return [self.options.program, "check", "--no-config", "--llvm", llvm, *more]

    def bump(self, path: Path) -> Command:
        return [self.options.program, "bump", "--no-config", "--from", self.options.llvm,
                "--to", self.options.new, "--no-verify", path]

    def run(self, command: Command) -> tuple[float, float]:
        """Gives the wall time and the CPU time."""
        shutil.rmtree(self.output, ignore_errors=True)
        self.output.mkdir()
        log = self.output / "log"
        # With its output thrown away, grep would stop at the first match in each file.
        with log.open("w") as file:
            start = time.perf_counter()
            child = subprocess.Popen(command, stdout=file, stderr=file)
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        may_find = "check" in command or "bump" in command
        if child.returncode not in ((0, 1) if may_find else (0,)):
            raise SystemExit(f"{command} failed:\n{log.read_text(errors='replace')[-2000:]}")
        return wall, usage.ru_utime + usage.ru_stime

    def peak_bytes(self, command: Command) -> int:
        # A child's own figure would start from this interpreter's size.
        figure = self.folder / "peak"
        self.run(["time", "--format=%M", "--output", figure, *command])
        return int(figure.read_text().split()[-1]) * 1024

    def measure(self, jobs: dict[str, list[Command]]) -> list[Cost]:
        """Runs the jobs in turn, so that a busy spell of the machine falls on all of them."""
        rounds = [[[self.run(command) for command in job] for job in jobs.values()]
                  for _ in range(self.options.rounds)]
        costs = []
        for (name, job), runs in zip(jobs.items(), zip(*rounds)):
            wall, cpu = (statistics.median(sum(times[clock] for times in run) for run in runs)
                         for clock in (0, 1))
            costs.append(Cost(wall, cpu, max(map(self.peak_bytes, job))))
            print(f"{name:50}{wall:8.3f} s{cpu:8.3f} s of CPU{costs[-1].peak_bytes / 1e6:6.0f} MB")
        return costs

    def ratio(self, name: str, value: float, least: float = 0, most: float = float("inf")) -> None:
        holds = least <= value <= most
        self.has_missed |= not holds
        print(f"  {name}: {value:.2f}{'' if holds else ', which misses its bound'}")

    def growth(self, name: str, small: Cost, large: Cost) -> None:
        self.ratio(f"{name}, CPU time at 10x", large.cpu / small.cpu, most=LINEAR)
        self.ratio(f"{name}, memory at 10x", large.peak_bytes / small.peak_bytes, most=LINEAR)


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


def tablegen_pair(prefix: Path, tree: Path, output: Path) -> list[Command]:
    includes: Command = ["-I", tree / "llvm/include", "-I", tree / "mlir/include"]
    enums = ["-gen-intrinsic-enums", "-intrinsic-prefix=amdgcn"]
    conversions = "-gen-llvmir-conversions"
    return [
        [prefix / "bin/llvm-tblgen", *enums, *includes, tree / INTRINSICS, "-o", output / "h"],
        [prefix / "bin/mlir-tblgen", conversions, *includes, tree / ROCDL_OPS, "-o", output / "i"],
    ]


def against_tablegen(bench: Bench) -> None:
    llvm = bench.options.llvm
    stock, cut, large = (copy_tree(llvm, bench.folder / name) for name in ("1x", "cut", "10x"))
    drop_other_targets(cut)
    multiply_by_ten(large)
    generate: Command = [bench.options.program, "generate", "--no-config", "-o", bench.output]
    check, cut_pair, generated, stock_pair, large_check, large_generated = bench.measure({
        "check": [bench.check(stock)],
        "the TableGen pair, AMDGPU only": tablegen_pair(llvm, cut, bench.output),
        "generate": [[*generate, "--llvm", stock]],
        "the TableGen pair, all targets": tablegen_pair(llvm, stock, bench.output),
        "check, 10x": [bench.check(large)],
        "generate, 10x": [[*generate, "--llvm", large]],
    })
    bench.ratio("check is faster by", cut_pair.wall / check.wall, least=5)
    bench.ratio("generate is faster by", stock_pair.wall / generated.wall)
    bench.growth("check", check, large_check)
    bench.growth("generate", generated, large_generated)


def read_back_end(bench: Bench) -> None:
    source = bench.options.source
    target = source / "llvm/lib/Target/AMDGPU"
    tblgen: Command = [bench.options.new / "bin/llvm-tblgen", "--null-backend", "-I", target,
                       "-I", source / "llvm/include", target / "AMDGPU.td"]
    os.environ["XDG_CACHE_HOME"] = str(bench.output)
    ours, theirs = bench.measure({"check, with an empty cache": [bench.check(source)],
                                  "llvm-tblgen": [tblgen]})
    bench.ratio("check is faster by", theirs.wall / ours.wall)


def against_grep(bench: Bench) -> None:
    tree, ten = bench.options.folder, bench.folder / "ten"
    shutil.copytree(tree, ten / "0", symlinks=True, ignore=shutil.ignore_patterns(".git"))
    for number in range(1, 10):
        shutil.copytree(ten / "0", ten / str(number), symlinks=True, copy_function=os.link)
    sizes = [path.stat().st_size for path in (ten / "0").rglob("*") if path.is_file()]
    print(f"{len(sizes)} files, {sum(sizes) / 1e6:.0f} MB")
    check, grep, large = bench.measure({"check": [bench.check(bench.options.llvm, ten / "0")],
                                        "grep -r": [["grep", "-r", "amdgcn", ten / "0"]],
                                        "check, 10x": [bench.check(bench.options.llvm, ten)]})
    bench.ratio("CPU time in times grep's", check.cpu / grep.cpu, most=3)
    bench.growth("check", check, large)


def on_large_tests(bench: Bench) -> None:
    tests: Iterable[Path] = (bench.options.checkout / "llvm/test/CodeGen/AMDGPU").rglob("*.ll")
    for test in sorted(tests, key=lambda path: path.stat().st_size, reverse=True)[:2]:
        text, ten = test.read_bytes(), bench.folder / "ten.ll"
        ten.write_bytes(10 * text)
        print(f"{test.name}, {len(text) / 1e6:.1f} MB")
        for name in "check", "bump":
            once, tenfold = (bench.bump(path) if name == "bump"
                             else bench.check(bench.options.llvm, path) for path in (test, ten))
            small, large = bench.measure({name: [once], f"{name}, 10x": [tenfold]})
            bench.ratio("memory in times the file", small.peak_bytes / len(text), most=15)
            bench.ratio("the same at 10x", large.peak_bytes / len(text) / 10, most=15)
            bench.growth(name, small, large)


def on_many_edits(bench: Bench) -> None:
    for name, (start, part, end) in EDITED_FILES.items():
        jobs = {}
        for count in 10000, 100000:
            path = bench.folder / f"{count}-{name}"
            path.write_text(start + "".join(part.replace("#", str(n)) for n in range(count)) + end)
            jobs[f"bump {path.name}"] = [bench.bump(path)]
        bench.growth(name, *bench.measure(jobs))


def against_mlir_opt(bench: Bench) -> None:
    options = bench.options
    tests = options.source / "mlir/test"
    files = sorted(tests.rglob("*.mlir"))
    print(f"{len(files)} files")
    # Many tests are meant not to parse, so their statuses say nothing.
    parse: Command = ["sh", "-c", 'for file; do "$0" --split-input-file --mlir-disable-threading '
                      '--allow-unregistered-dialect "$file" -o /dev/null; done; true',
                      options.new / "bin/mlir-opt", *files]
    bump: Command = [*bench.bump(tests), "--dialects=all", "--no-verify"]
    ours, theirs = bench.measure({"bump --dialects all": [bump], "mlir-opt": [parse]})
    bench.ratio("bump is faster by", theirs.cpu / ours.cpu, least=1)


def against_llc(bench: Bench) -> None:
    options = bench.options
    tests = sorted((options.source / "llvm/test/CodeGen/AMDGPU").glob("llvm.amdgcn.*.ll"))
    target = [f"-mcpu={options.target}", "-mtriple=amdgcn-amd-amdhsa"]
    compiles: list[Command] = []
    for test in tests:
        # Without its RUN lines, a test is for the one chip.
        path = bench.folder / test.name
        path.write_text(test.read_text().replace("RUN:", ""))
        llc: Command = [options.llvm / "bin/llc", *target, "-filetype=obj", "-o", "/dev/null", path]
        if not subprocess.run(llc, capture_output=True).returncode:
            compiles.append(llc)
    print(f"{len(compiles)} files that compile")
    check = bench.check(options.llvm, "--verify", "--quiet", "--target", options.target,
                        *(llc[-1] for llc in compiles))
    ours, theirs = bench.measure({"check --verify": [check], "llc": compiles})
    bench.ratio("check is faster by", theirs.cpu / ours.cpu)


def against_clang(bench: Bench) -> None:
    options = bench.options
    flags = [*(f"-I{each}" for each in options.folders), *(f"-D{each}" for each in options.defines)]
    check = bench.check(options.llvm, "--parse", "--target", options.target, *flags, options.file)
    clang: Command = [options.llvm / "bin/clang", "-xhip", "--cuda-device-only", "-nogpulib", "-w",
                      f"--offload-arch={options.target}", "-O3", "-S", "-o", "/dev/null", *flags,
                      options.file]
    ours, theirs = bench.measure({"check --parse": [check], "clang -O3": [clang]})
    bench.ratio("check is faster by", theirs.cpu / ours.cpu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/rocdl-bindgen")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--new", type=Path, default=RELEASES / "23", help="a later install")
    parser.add_argument("--rounds", type=int, default=5)
    subjects = parser.add_subparsers(required=True)
    subjects.add_parser("tablegen").set_defaults(run=against_tablegen)
    subjects.add_parser("edits").set_defaults(run=on_many_edits)
    subject = subjects.add_parser("back-end")
    subject.add_argument("--source", type=Path, default=RELEASES / "source-23", help="of --new")
    subject.set_defaults(run=read_back_end)
    subject = subjects.add_parser("dialects")
    subject.add_argument("--source", type=Path, default=RELEASES / "source-22", help="of --llvm")
    subject.set_defaults(run=against_mlir_opt)
    subject = subjects.add_parser("verify")
    subject.add_argument("--source", type=Path, default=RELEASES / "source-22", help="of --llvm")
    subject.add_argument("--target", default="gfx942")
    subject.set_defaults(run=against_llc)
    subject = subjects.add_parser("grep")
    subject.add_argument("folder", type=Path, help="a large tree of kernels")
    subject.set_defaults(run=against_grep)
    subject = subjects.add_parser("large-tests")
    subject.add_argument("checkout", type=Path, help="of --llvm, with its tests")
    subject.set_defaults(run=on_large_tests)
    subject = subjects.add_parser("parse")
    subject.add_argument("file", type=Path)
    subject.add_argument("--target", default="gfx90a")
    subject.add_argument("-I", dest="folders", action="append", default=[])
    subject.add_argument("-D", dest="defines", action="append", default=[])
    subject.set_defaults(run=against_clang)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options, Path(folder))
        options.run(bench)
    raise SystemExit(int(bench.has_missed))


if __name__ == "__main__":
    main()
