"""Usage: agreement.py PREFIX [SAMPLE [CHIP...]]

On one chip of each family, what `check` says of a call of each builtin and each probed intrinsic is
what the release's own Clang and llc do with it. With SAMPLE, a seeded choice of so many calls of
each kind on each chip; 0 is all."""
import collections
import pathlib
import random
import re
import sys

import builtin_calls
from intrinsic_calls import llc, module_of, plain_call
from toolbox import Llvm, failing, in_parallel

FAMILIES = ("gfx601 gfx704 gfx803 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1012 gfx1030 gfx1100 "
            "gfx1154 gfx1153 gfx1170 gfx1201 gfx1250 gfx1250-strict gfx1251 gfx12-5-generic "
            "gfx1310").split()
CHIP_RULES = "use-target", "use-not-judged", "use-dormant", "use-unconfirmed"
KERNEL = "__attribute__((amdgpu_kernel)) "


def our_verdicts(llvm, path, chip, first_line, count):
    """For each line from the first: error, clean or unjudged."""
    verdicts = ["clean"] * count
    for finding in llvm.findings("--target", chip, "--list-unjudged", path):
        index = finding["line"] - first_line
        if finding["rule"] == "use-immediate-ignored":
            continue
        assert finding["rule"] in CHIP_RULES, finding
        verdicts[index] = "error" if finding["severity"] == "error" else "unjudged"
    return verdicts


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


class Intrinsics:
    def __init__(self, llvm, chip):
        self.llvm, self.chip = llvm, chip
        self.items = [(intrinsic, form["symbol"]) for intrinsic in llvm.intrinsics.values()
                      for form in intrinsic["availability"] if form["symbol"]]

    def name(self, item):
        return item[1]

    def module(self, items, style):
        return module_of(plain_call(*each, style) for each in items)

    def ours(self, items):
        path = pathlib.Path(f"{self.chip}.ll")
        path.write_text(self.module(items, 0))
        return our_verdicts(self.llvm, path, self.chip, 1, len(items))

    def compile(self, items):
        modules = dict.fromkeys(self.module(items, style)
                                for style in range(3 if len(items) == 1 else 1))
        return any(llc(self.llvm, self.chip, module, "-filetype=obj", "-o", "/dev/null")
                   .returncode == 0 for module in modules)

    def compiles_although_refused(self, item):
        return self.compile([item])

    def surely_refused(self, items):
        return set()


def compare(kind, size):
    items = kind.items
    if size:
        items = random.Random(kind.chip).sample(items, size)
    by_verdict = collections.defaultdict(list)
    for item, verdict in zip(items, kind.ours(items)):
        by_verdict[verdict].append(item)
    refused = kind.surely_refused(by_verdict["error"])
    wrong = [f"{kind.name(each)} on {kind.chip} is passed, and does not compile"
             for each in failing(by_verdict["clean"], kind.compile)]
    wrong += [f"{kind.name(each)} on {kind.chip} is an error, and compiles"
              for each in by_verdict["error"]
              if kind.name(each) not in refused and kind.compiles_although_refused(each)]
    return len(items), len(by_verdict["unjudged"]), wrong


def main(prefix, size="0", *chips):
    llvm = Llvm(prefix)
    chips = [chip for chip in chips or FAMILIES if chip in llvm.chips]
    faults = []
    for kind in Builtins, Intrinsics:
        counts = in_parallel(lambda chip: compare(kind(llvm, chip), int(size)), chips)
        total, unjudged = (sum(each[column] for each in counts) for column in (0, 1))
        wrong = [fault for each in counts for fault in each[2]]
        print(f"{kind.__name__} on {len(chips)} chips: {total - unjudged - len(wrong)} agreed, "
              f"{unjudged} not judged, {len(wrong)} wrong")
        assert unjudged < total / 4, "too few are judged for the agreement to mean much"
        faults += wrong
    sys.exit("\n".join(faults) or 0)


main(*sys.argv[1:])
