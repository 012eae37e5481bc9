"""Compares what `check` says of calls of intrinsics with what llc does with them."""
import collections
import pathlib

from intrinsic_calls import hint_for, llc, module_of, plain_call
from toolbox import failing

FAMILIES = ("gfx601 gfx704 gfx803 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1012 gfx1030 gfx1100 "
            "gfx1154 gfx1153 gfx1170 gfx1201 gfx1250 gfx1250-strict gfx1251 gfx12-5-generic "
            "gfx1310").split()
CHIP_RULES = "use-target", "use-not-judged", "use-dormant", "use-unconfirmed"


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


class Intrinsics:
    """An item is an intrinsic and a symbol of it. `options` are llc's."""

    def __init__(self, llvm, chip, options=()):
        self.llvm, self.chip, self.options = llvm, chip, options
        self.target = self.llc_chip = chip
        self.items = [(intrinsic, form["symbol"]) for intrinsic in llvm.intrinsics.values()
                      for form in intrinsic["availability"]
                      if form["symbol"] and "skip" not in hint_for(intrinsic["name"])]

    def name(self, item):
        return item[1]

    def module(self, items, style):
        return module_of(plain_call(*each, style) for each in items)

    def ours(self, items):
        path = pathlib.Path(f"{self.target}.ll")
        path.write_text(self.module(items, 0))
        return our_verdicts(self.llvm, path, self.target, 1, len(items))

    def compile(self, items):
        modules = dict.fromkeys(self.module(items, style)
                                for style in range(3 if len(items) == 1 else 1))
        return any(llc(self.llvm, self.llc_chip, module, *self.options, "-filetype=obj", "-o",
                       "/dev/null").returncode == 0 for module in modules)

    def compiles_although_refused(self, item):
        return self.compile([item])

    def surely_refused(self, items):
        return set()


def by_verdict(kind, items):
    groups = collections.defaultdict(list)
    for item, verdict in zip(items, kind.ours(items)):
        groups[verdict].append(item)
    return groups


def compare(kind, groups):
    """Takes the result of by_verdict(). Counts all and the unjudged, and returns the faults."""
    refused = kind.surely_refused(groups["error"])
    wrong = [f"{kind.name(each)} on {kind.chip} is passed, and does not compile"
             for each in failing(groups["clean"], kind.compile)]
    wrong += [f"{kind.name(each)} on {kind.chip} is an error, and compiles"
              for each in groups["error"]
              if kind.name(each) not in refused and kind.compiles_although_refused(each)]
    return sum(map(len, groups.values())), len(groups["unjudged"]), wrong


def report(title, counts):
    """Takes results of compare(), and returns their faults."""
    total, unjudged = (sum(each[column] for each in counts) for column in (0, 1))
    wrong = [fault for each in counts for fault in each[2]]
    print(f"{title}: {total - unjudged - len(wrong)} agreed, {unjudged} not judged, "
          f"{len(wrong)} wrong")
    assert unjudged < total / 4, "too few are judged for the agreement to mean much"
    return wrong
