"""What the tests of diff, lock and bump share."""
import os
import re

from toolbox import output

LLVM = os.environ["LLVM_PREFIX"]


def sites(bump_report, fixed):
    return {
        (use["file"], use["line"]): use["reason"]
        for change in bump_report["changes"]
        for use in change["uses"]
        if use["fixed"] == fixed
    }


def lowered_calls(prefix, text, chip):
    """The intrinsic calls that a release makes of the MLIR, with numbered values made alike."""
    lowered = output(
        f"{prefix}/bin/mlir-opt",
        f"--convert-amdgpu-to-rocdl=chipset={chip}",
        "--convert-to-llvm",
        "--reconcile-unrealized-casts",
        text=text,
    )
    module = output(f"{prefix}/bin/mlir-translate", "--mlir-to-llvmir", text=lowered)
    return [
        re.sub(r"%\d+", "%", call) for call in re.findall(r"= call .*?(@llvm.amdgcn.*\))", module)
    ]
