#!/usr/bin/env python3
"""Prints intrinsics/features.yaml, by asking Clang for each chip's default target features.

Usage: measure-features.py ROCDL_BINDGEN LLVM_PREFIX
"""
import json
import re
import subprocess
import sys
import textwrap

HEADER = """\
# The target features that Clang gives each chip, for those that gate a builtin. A generation stands
# for its chips in `measured`. Written by scripts/measure-features.py. See docs/check.md.
version: 1
features:"""


def features_of(prefix: str, chip: str, gates: list[str]) -> set[str]:
    """Clang keeps some features out of the IR, but names each one that stops an inlining."""
    source = "".join(f'__attribute__((target("{gate}"), always_inline)) void callee{i}(void) {{}}\n'
                     for i, gate in enumerate(gates))
    source += "void caller(void) {" + "".join(f"callee{i}();" for i in range(len(gates))) + "}"
    command = [f"{prefix}/bin/clang", "-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", chip,
               "-Werror", "-emit-llvm-only"]
    errors = subprocess.run(command, input=source, text=True, capture_output=True).stderr
    lacking = re.findall(r"error: always_inline function 'callee(\d+)' requires target", errors)
    if len(lacking) != errors.count("error: "):
        sys.exit(errors)
    return {gate for i, gate in enumerate(gates) if str(i) not in lacking}


def entry(indent: str, key: str, names: list[str]) -> str:
    return textwrap.fill(f"{key}: [{', '.join(names)}]", 100, initial_indent=indent,
                         subsequent_indent=indent + "  ", break_on_hyphens=False)


def shortened(chips: list[str], generations: dict[str, list[str]]) -> list[str]:
    names = []
    for generation, members in generations.items():
        having = [chip for chip in members if chip in chips]
        names += [generation] if having == members else having
    return names


def main(tool: str, prefix: str) -> None:
    model = json.loads(subprocess.check_output([tool, "dump", "--no-config", "--llvm", prefix]))
    generations: dict[str, list[str]] = {}
    for chip in model["chips"]:
        generations.setdefault(chip["generation"], []).append(chip["name"])
    gates = sorted({name for builtin in model["builtins"]
                    for name in re.findall(r"[\w-]+", builtin["features"])
                    if not name.startswith("wavefrontsize")})
    features = {chip["name"]: features_of(prefix, chip["name"], gates) for chip in model["chips"]}
    print(HEADER)
    print(entry("  ", "measured", list(features)))
    print("  chips:")
    for gate in gates:
        chips = [chip for chip, names in features.items() if gate in names]
        print(entry("    ", gate, shortened(chips, generations)))


if __name__ == "__main__":
    main(*sys.argv[1:])
