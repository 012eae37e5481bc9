"""Usage: passing.py PREFIX SOURCE [--most N]

LLVM's own tests pass, so --verify must add no error to them, and must judge more of their uses.
`--most` takes a seeded sample of that many files from each suite."""
import argparse
import pathlib
import random
import re

from toolbox import Llvm

parser = argparse.ArgumentParser()
parser.add_argument("llvm", type=Llvm)
parser.add_argument("source", type=pathlib.Path)
parser.add_argument("--most", type=int)
arguments = parser.parse_args()
USE = rb"call .*@llvm\.amdgcn|__builtin_amdgcn|\b(rocdl|amdgpu)\.\w+ %"
SUFFIXES = {".ll", ".mlir", ".c", ".cl", ".cpp", ".cu", ".hip"}

faults, gained = [], 0
for suite in "llvm", "clang", "mlir":
    paths = [path for path in sorted((arguments.source / suite / "test").rglob("*"))
             if path.suffix in SUFFIXES and re.search(USE, path.read_bytes())]
    paths = random.Random(1).sample(paths, min(arguments.most or len(paths), len(paths)))
    plain, verified = (arguments.llvm.check("--no-config", *options, *paths)
                       for options in ([], ["--verify", "--quiet"]))
    print(f"{suite}: {len(paths)} files; {verified['coverage']}")
    gained += verified["coverage"]["judged"] - plain["coverage"]["judged"]
    faults += [f"{each['file']}:{each['line']}: {each['message']}" for each in verified["findings"]
               if each["severity"] == "error" and each not in plain["findings"]]
assert not faults, "\n".join(faults)
assert gained > 0
