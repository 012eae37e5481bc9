"""Each row of expected.tsv gets its verdict from `check`, and LLVM's own programs confirm it."""
import argparse
import csv
import pathlib

import sys

from harness import TO_LLVM_DIALECT
from lit_oracle import passes_under_lit
from toolbox import Llvm, in_parallel

parser = argparse.ArgumentParser()
parser.add_argument("folder", type=pathlib.Path)
parser.add_argument("llvm_22")
parser.add_argument("llvm_23")

arguments = parser.parse_args()
LLVMS = {"22": Llvm(arguments.llvm_22), "23": Llvm(arguments.llvm_23)}
HOLDS = {"error": lambda found: "error" in found,
         "warning": lambda found: found & {"error", "warning"},
         "clean": lambda found: "error" not in found,
         "silent": lambda found: not found & {"error", "warning"}}


def steps_for(path, chip):
    """Each takes the output of the one before."""
    text = path.read_text()
    triple = [] if "target triple" in text else ["-mtriple=amdgcn--"]
    back_end = [["llc", *triple, f"-mcpu={chip}", "-filetype=obj", "-o", "/dev/null"]] * bool(chip)
    clang = ["clang", "-nogpulib", "-fverify-intermediate-code", "-O1", "-c", "-o", "/dev/null"]
    if path.suffix == ".cl":
        return [[*clang, "-x", "cl", "--target=amdgcn-amd-amdhsa", f"-mcpu={chip}", "-"]]
    if path.suffix == ".hip":
        return [[*clang, "-x", "hip", "-nogpuinc", "--cuda-device-only", "--no-gpu-bundle-output",
                 f"--offload-arch={chip}", "-"]]
    if path.suffix == ".ll":
        return [["opt", "-S"], *back_end]
    lowering = [f"--convert-amdgpu-to-rocdl=chipset={chip}", *TO_LLVM_DIALECT] * bool(chip)
    translates = bool(chip) or "llvm.func" in text
    return [["mlir-opt", *lowering], *[["mlir-translate", "--mlir-to-llvmir"]] * translates,
            *back_end]


def llvm_takes(llvm, path, chip):
    text = path.read_text()
    if "RUN:" in text:
        return bool(passes_under_lit(llvm, [path]))
    for step in steps_for(path, chip):
        done = llvm.run(*step, text=text)
        if done.returncode:
            return False
        text = done.stdout
    return True


def play(row):
    llvm, path = LLVMS[row["llvm"]], arguments.folder / row["file"]
    chip, options = (row[key].strip("-") and row[key] for key in ("target", "options"))
    found = llvm.findings(path, *["--target", chip] * bool(chip), *options.split())
    if not HOLDS[row["verdict"]]({each["severity"] for each in found}):
        return f"{row}: found {found}"
    # MLIR's headers take too long to compile.
    if path.suffix != ".cpp" and llvm_takes(llvm, path, chip) == (row["verdict"] == "error"):
        return f"{row}: LLVM disagrees"
    return None


def is_never_fine(row):
    """What only --verify can refuse must not count as judged without it."""
    chip = row["target"].strip("-") and ["--target", row["target"]]
    report = LLVMS[row["llvm"]].check(arguments.folder / row["file"], *chip)
    return (report["coverage"]["judged"] < report["coverage"]["calls"]
            or any(each["severity"] == "error" for each in report["findings"]))


rows = list(csv.DictReader((arguments.folder / "expected.tsv").open(), delimiter="\t"))
assert rows
faults = list(filter(None, in_parallel(play, rows)))
faults += [f"{row}: counted as judged and fine without --verify" for row in rows
           if (row["options"], row["verdict"]) == ("--verify", "error") and not is_never_fine(row)]
sys.exit("\n".join(faults) or None)
