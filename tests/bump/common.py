"""What the tests of diff, lock and bump share."""
import json
import os
import re
import subprocess

LLVM = os.environ["LLVM_PREFIX"]


def run(*command, statuses=(0,), **options):
    result = subprocess.run([str(word) for word in command], capture_output=True, **options)
    assert result.returncode in statuses, (
        command,
        result.returncode,
        result.stderr.decode()[-3000:],
    )
    return result


def output(*command, **options):
    return run(*command, **options).stdout.decode()


def report(*words):
    return json.loads(output("rocdl-bindgen", *words, "--format", "json", statuses=(0, 1)))


def sites(bump_report, fixed):
    return {
        (use["file"], use["line"]): use["reason"]
        for change in bump_report["changes"]
        for use in change["uses"]
        if use["fixed"] == fixed
    }


def lowered_calls(prefix, text, chip):
    """The intrinsic calls that a release makes of the MLIR, with numbered values made alike."""
    lowered = run(
        f"{prefix}/bin/mlir-opt",
        f"--convert-amdgpu-to-rocdl=chipset={chip}",
        "--convert-to-llvm",
        "--reconcile-unrealized-casts",
        input=text,
    ).stdout
    module = output(f"{prefix}/bin/mlir-translate", "--mlir-to-llvmir", input=lowered)
    return [
        re.sub(r"%\d+", "%", call) for call in re.findall(r"= call .*?(@llvm.amdgcn.*\))", module)
    ]
