"""Usage: pairing.py PREFIX...

Each builtin is paired with the one intrinsic that Clang calls for it. One that is not paired is
listed as composite."""
import re
import sys

import builtin_calls
import yaml
from toolbox import ROOT, Llvm

FACTS = yaml.safe_load((ROOT / "intrinsics/builtins.yaml").read_text())["builtins"]
UNPAIRED = re.compile("|".join([*FACTS["composite"], *FACTS["stand_ins"]]))


def symbols_called(llvm, wave):
    """By builtin. Each function turns on the features that its builtin needs."""
    functions = []
    for builtin in llvm.builtins.values():
        features = re.sub(r"\|[\w-]+|[()]", "", builtin["features"])
        if builtin_calls.parts(llvm, builtin) and f"wavefrontsize{96 - wave}" not in features:
            attribute = f'__attribute__((target("{features}"))) ' * bool(features)
            functions.append(builtin_calls.function(llvm, builtin, attribute))
    # Clang refuses a few of the calls, and names their lines.
    while True:
        done = llvm.run("clang", "-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", "gfx1100",
                        "-target-feature", f"+wavefrontsize{wave}", "-emit-llvm", "-w", "-o", "-",
                        "-disable-llvm-passes", text=builtin_calls.PRELUDE + "".join(functions))
        refused = set(map(int, re.findall(r"<stdin>:(\d+):\d+: error", done.stderr)))
        if not refused:
            break
        functions = [each for line, each in enumerate(functions, 2) if line not in refused]
    return {name: re.findall(r"@(llvm\.amdgcn\.[\w.]+)", body) for name, body in
            re.findall(r"^define [^\n]*@f(__builtin\w+)\((.*?)^\}", done.stdout, re.S | re.M)}


def intrinsic_of(llvm, symbol):
    return symbol if symbol in llvm.intrinsics else intrinsic_of(llvm, symbol.rpartition(".")[0])


faults = []
for llvm in map(Llvm, sys.argv[1:]):
    called = {**symbols_called(llvm, 64), **symbols_called(llvm, 32)}
    assert len(called) > 0.95 * len(llvm.builtins), len(called)
    for name, symbols in called.items():
        paired = llvm.builtins[name]["intrinsic"]
        if not ([intrinsic_of(llvm, each) for each in symbols] == [paired] if paired
                else UNPAIRED.fullmatch(name.removeprefix("__builtin_amdgcn_"))):
            faults.append(f"{llvm.prefix}: {name} is paired with {paired}, and calls {symbols}")
sys.exit("\n".join(faults) or None)
