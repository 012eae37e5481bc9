"""Calls with each legal value of each kind of immediate, and with its neighbours."""
import collections
import pathlib
import random
from dataclasses import dataclass, replace

from intrinsic_calls import Call, llc, module_of, plain_call
from toolbox import failing

FAMILIES = ("gfx601 gfx704 gfx803 gfx906 gfx90a gfx942 gfx950 gfx1012 gfx1030 gfx1100 gfx1170 "
            "gfx1201 gfx1250 gfx1310").split()
LEGAL, MEANINGLESS, REFUSED, UNJUDGED = "legal", "meaningless", "refused", "not judged"


@dataclass
class Case:
    call: Call
    chip: str
    param: dict
    value: int

    def __str__(self):
        return f"{self.call.symbol} on {self.chip} with {self.param['name']} = {self.value:#x}"


def compiles(llvm, chip, calls):
    return llc(llvm, chip, module_of(calls), "-verify-machineinstrs", "-filetype=obj",
               "-o", "/dev/null").returncode == 0


def values_of(kind, usual, bits):
    """The ends of each run of values and what lies beside them; of bit fields, each bit too."""
    values = set()
    for field in kind["fields"]:
        near = {each for run in field["values"]
                for each in (run["min"] - 1, run["min"], run["max"], run["max"] + 1)}
        if field["width"]:
            mask = (1 << field["width"]) - 1 << field["low"]
            values |= {usual & ~mask | each << field["low"] & mask for each in near}
            values |= {usual | 1 << bit
                       for bit in (field["low"], field["low"] + field["width"], 30)}
        else:
            values |= near
    return sorted(each for each in values if -(bits > 1) << bits - 1 <= each < 1 << bits)


def call_on(llvm, intrinsic, chip):
    wave = llvm.chips[chip]["default_wave"]
    for variant in intrinsic["variants"]:
        if chip in variant["targets"] and variant["wave"] == wave:
            return plain_call(intrinsic, variant["symbol"], variant=variant)
    for form in [] if intrinsic["variants"] else intrinsic["availability"]:
        if form["symbol"] and chip in form["available"][f"wave{wave}"]:
            return plain_call(intrinsic, form["symbol"])
    return None


def cases_on(llvm, chip, carriers, names=None):
    """For each kind, a seeded choice of so many of the intrinsics that take it on the chip."""
    by_kind = collections.defaultdict(list)
    for intrinsic in map(llvm.intrinsics.get, names or llvm.intrinsics):
        places = [(index, param) for index, param in enumerate(intrinsic["params"])
                  if param["value_kind"] and param["immarg"]]
        call = places and call_on(llvm, intrinsic, chip)
        for index, param in places if call else []:
            by_kind[param["value_kind"]].append((call, index, param))
    chooser = random.Random(chip)
    chosen = [each for places in by_kind.values()
              for each in chooser.sample(places, min(carriers, len(places)))]
    unfit = failing(chosen, lambda some: compiles(llvm, chip, [each[0] for each in some]))
    kinds = {kind["name"]: kind for kind in llvm.model["kinds"]}
    return [Case(replace(call, constants={**call.constants, index: value}), chip, param, value)
            for call, index, param in chosen if (call, index, param) not in unfit
            for value in values_of(kinds[param["value_kind"]], call.constants[index],
                                   param["type_info"]["bits"])]


def verdicts_of_check(llvm, chip, calls):
    path = pathlib.Path(f"{chip}.ll")
    path.write_text(module_of(calls))
    verdicts = [LEGAL] * len(calls)
    order = [LEGAL, MEANINGLESS, UNJUDGED, REFUSED]
    for finding in llvm.findings("--target", chip, "--list-unjudged", path):
        found = (REFUSED if finding["severity"] == "error"
                 else MEANINGLESS if finding["rule"] == "use-immediate-ignored" else UNJUDGED)
        verdicts[finding["line"] - 1] = max(verdicts[finding["line"] - 1], found, key=order.index)
    return verdicts


def disagreements_with_llc(llvm, chip, cases, verdicts):
    def passes(some):
        return compiles(llvm, chip, [case.call for case in some])

    taken = [case for case, verdict in zip(cases, verdicts) if verdict in (LEGAL, MEANINGLESS)]
    return [f"{case} is passed, and llc refuses it" for case in failing(taken, passes)] + [
        f"{case} is an error, and llc takes it"
        for case, verdict in zip(cases, verdicts) if verdict == REFUSED and passes([case])]
