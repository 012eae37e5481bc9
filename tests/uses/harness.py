"""Runs `check` on sources, and LLVM's own tools on the same."""
import json
import os
import pathlib
import re

from toolbox import run

TO_LLVM_DIALECT = ["--convert-vector-to-llvm", "--convert-arith-to-llvm", "--convert-func-to-llvm",
                   "--reconcile-unrealized-casts"]


def findings(*arguments):
    command = ["rocdl-bindgen", "check", "--llvm", os.environ["LLVM_PREFIX"], "--format", "json"]
    done = run(*command, *arguments)
    assert done.returncode in (0, 1), done.stderr
    found = json.loads(done.stdout)["findings"]
    assert done.returncode == any(each["severity"] == "error" for each in found)
    return found


def output_of(command, text):
    """None when the tool fails, or has nothing to read."""
    if text is None:
        return None
    done = run(*command, text=text)
    return done.stdout if done.returncode == 0 else None


def lower_mlir(text, chip):
    lowered = output_of(["mlir-opt", f"--convert-amdgpu-to-rocdl=chipset={chip}", *TO_LLVM_DIALECT],
                        text)
    return output_of(["mlir-translate", "--mlir-to-llvmir"], lowered)


def compiles_ir(text, chip, wave):
    """An intrinsic that is left as an external call has not been compiled."""
    assembly = output_of(["llc", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={chip}",
                          f"-mattr=+wavefrontsize{wave}"], text)
    return assembly is not None and not re.search(r"llvm\.amdgcn\.[\w.]+@", assembly)


def llvm_compiles(path, chip, wave):
    path = pathlib.Path(path)
    text = path.read_text()
    clang = ["clang", "-nogpulib", "-S", "-o", "-", *(["-mwavefrontsize64"] * (int(wave) == 64))]
    if path.suffix == ".cl":
        command = [*clang, "-x", "cl", "--target=amdgcn-amd-amdhsa", f"-mcpu={chip}", "-"]
        return output_of(command, text) is not None
    if path.suffix == ".hip":
        command = [*clang, "-x", "hip", "-nogpuinc", "--cuda-device-only", f"--offload-arch={chip}",
                   "-D__device__=__attribute__((device))", "-"]
        return output_of(command, text) is not None
    return compiles_ir(lower_mlir(text, chip) if path.suffix == ".mlir" else text, chip, wave)
