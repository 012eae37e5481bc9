"""Usage: proof.py PREFIX CHECKOUT [SAMPLE]

On one chip of each family, in each wave size, what `check` says on the checkout of each intrinsic
with a pattern is what the release's llc does with it. Each refusal costs a process, so SAMPLE takes
so many of those on each target, and ten times as many of the others."""
import random
import re
import sys

from intrinsic_verdicts import FAMILIES, Intrinsics, by_verdict, compare, report
from toolbox import Llvm, in_parallel, output

llvm = Llvm(sys.argv[1], sys.argv[2])
size = int(sys.argv[3]) if sys.argv[3:] else None
lock = output("rocdl-bindgen", "lock", "--llvm", llvm.tree, "-o", "-")
selections = lock[lock.index("\n  selections:"):lock.index("\n  passes:\n    ")]
with_patterns = {"llvm.amdgcn." + name for name in re.findall(r"^    (\S+):$", selections, re.M)}


def prove(target):
    chip, wave = target
    kind = Intrinsics(llvm, chip, [f"-mattr=+wavefrontsize{wave}"])
    kind.target = f"{chip}:wavefrontsize{wave}+"
    items = [each for each in kind.items if each[0]["name"] in with_patterns]
    groups = by_verdict(kind, items)
    for verdict, each in groups.items() if size else ():
        share = size * (10 if verdict == "clean" else 1)
        groups[verdict] = random.Random(kind.target).sample(each, min(share, len(each)))
    return compare(kind, groups)


targets = [(chip, wave) for chip in FAMILIES if chip in llvm.chips
           for wave in (32, 64) if llvm.chips[chip][f"wave{wave}"]]
title = f"{len(with_patterns)} intrinsics on {len(targets)} targets"
sys.exit("\n".join(report(title, in_parallel(prove, targets))) or 0)
