"""Usage: agreement.py PREFIX [SAMPLE [CHIP...]]

On one chip of each family, what `check` says of a call of each builtin and each probed intrinsic is
what the release's own Clang and llc do with it. With SAMPLE, a seeded choice of so many calls of
each kind on each chip; 0 is all."""
import pathlib
import random
import re
import sys

import builtin_calls
from intrinsic_verdicts import FAMILIES, Intrinsics, by_verdict, compare, our_verdicts, report
from toolbox import Llvm, in_parallel

KERNEL = "__attribute__((amdgpu_kernel)) "


class Builtins:
    def __init__(self, llvm, chip):
        self.llvm, self.chip = llvm, chip
        self.items = [each for each in llvm.builtins.values() if builtin_calls.parts(llvm, each)]

    def name(self, item):
        return item["name"]

    def source(self, items, attributes=""):
        return builtin_calls.PRELUDE + "".join(
            builtin_calls.function(self.llvm, each, attributes) for each in items)

    def ours(self, items):
        path = pathlib.Path(f"{self.chip}.c")
        path.write_text(self.source(items))
        return our_verdicts(self.llvm, path, self.chip, 2, len(items))

    def clang(self, text, *options):
        return self.llvm.run("clang", "-cc1", "-triple", self.llvm.triple(self.chip, "mesa-mesa3d"),
                             "-target-cpu", self.chip, "-w", "-o", "/dev/null", *options,
                             text=text)

    def compile(self, items, level="-O1"):
        return any(self.clang(self.source(items, attributes), "-emit-obj", level).returncode == 0
                   for attributes in ("", KERNEL)[:1 + (len(items) == 1)])

    def compiles_although_refused(self, item):
        """At both levels, since the optimizer removes some calls whose operands are uniform."""
        return self.compile([item]) and self.compile([item], "-O0")

    def surely_refused(self, items):
        """Clang names every builtin of one function that lacks its features."""
        blocks = [builtin_calls.parts(self.llvm, each) for each in items]
        body = "".join(f"{{ {''.join(each + ';' for each in declared)} {statement} }}\n"
                       for declared, statement in blocks)
        errors = self.clang(f"{builtin_calls.PRELUDE}void f(void) {{\n{body}}}", "-emit-llvm-only")
        return set(re.findall(r"'(\w+)' needs target feature", errors.stderr))


def compare_sample(kind, size):
    items = random.Random(kind.chip).sample(kind.items, size) if size else kind.items
    return compare(kind, by_verdict(kind, items))


def main(prefix, size="0", *chips):
    llvm = Llvm(prefix)
    chips = [chip for chip in chips or FAMILIES if chip in llvm.chips]
    faults = []
    for kind in Builtins, Intrinsics:
        counts = in_parallel(lambda chip: compare_sample(kind(llvm, chip), int(size)), chips)
        faults += report(f"{kind.__name__} on {len(chips)} chips", counts)
    sys.exit("\n".join(faults) or 0)


main(*sys.argv[1:])
