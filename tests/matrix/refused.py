"""Usage: refused.py DUMP RELEASE CHIP...

On these chips, in each wave size, llc refuses every form that is not listed for them, but for
the release's exceptions."""
import re
import sys
from pathlib import Path

import calls
from toolbox import run

REFUSAL = re.compile(r"LLVM ERROR: (Cannot select|Do not know how to)"
                     r"|invalid vector type for format"
                     r"|requires target feature|intrinsic (return|argument \d+) type"
                     # It selected what the chip lacks, and crashes on it.
                     r"|pass '(SI insert wait instructions|Branch relaxation pass)'"
                     r"|element i32 vector|Intrinsic has incorrect (return|argument) type")
BF16_CARRIERS = {"i16": "bfloat", "bfloat": "i16"}


def compiles(call, target):
    """Any failure but a refusal is a fault of ours."""
    done = run(*calls.llc_command(target), "-O0", "-filetype=null",
               text=calls.module([call] if call else []))
    assert not done.returncode or REFUSAL.search(done.stderr), (target, done.stderr[:500])
    return not done.returncode


def unlisted_calls(dump, target):
    """Every other symbol, and each symbol of this target with an immediate that it rules out."""
    here = calls.variants_on(dump, target)
    found = {variant["symbol"]: calls.call_of(intrinsic, variant)
             for intrinsic, variant in calls.variants(dump)}
    for _, variant in here:
        found.pop(variant["symbol"], None)
    for intrinsic, variant in here:
        call = calls.call_of(intrinsic, variant)
        for index in map(int, variant["immediates"]):
            role = intrinsic["params"][index]["role"]
            # Format 0 is the widest, so it overflows the operand of a narrower one.
            if role["kind"] == "format" and variant["elements"][role["group"]].endswith("8"):
                continue
            value = 0 if role["kind"] == "format" else call.values[index] ^ 1
            found[f"{variant['symbol']} with {index} = {value}"] = calls.with_values(
                call, {index: value})
    return found


def near_misses(dump, target):
    """Each form of this target with one overloaded type halved, doubled or carried otherwise."""
    here = calls.variants_on(dump, target)
    found = {}
    for intrinsic, variant in here:
        call = calls.call_of(intrinsic, variant)
        for number, chosen in enumerate(calls.overloads(call)):
            lanes, element = calls.split_type(chosen)
            others = [(lanes // 2, element), (lanes * 2, element)] if lanes else []
            others += [(lanes, BF16_CARRIERS[element])] if element in BF16_CARRIERS else []
            for lanes, element in others:
                other = f"<{lanes} x {element}>" if lanes > 1 else element
                changed = calls.with_overload(call, number, other)
                found[calls.symbol(changed)] = changed
    for _, variant in here:
        found.pop(variant["symbol"], None)
    return found


def check_target(dump, exceptions, target):
    unlisted = {**near_misses(dump, target), **unlisted_calls(dump, target)}
    listed = calls.variants_on(dump, target)
    control = calls.call_of(*listed[0]) if listed else None
    assert compiles(control, target), target
    results = [compiles(call, target) for call in unlisted.values()]
    selected = {name for name, compiled in zip(unlisted, results) if compiled}
    for exception in exceptions:
        if target[0] in exception["chips"] and target[1] == exception["wave"]:
            excused = {name for name in selected if re.fullmatch(exception["symbols"], name)}
            assert excused and exception["reason"], (target, "needs no exception", exception)
            selected -= excused
    assert not selected, (target, sorted(selected))
    return results


def main():
    dump = calls.load_model(sys.argv[1])
    exceptions = calls.load(Path(__file__).parent / "Inputs/exceptions.json").get(sys.argv[2], [])
    results = []
    targets = [target for target in calls.targets(dump) if target[0] in sys.argv[3:]]
    assert {chip for chip, _ in targets} == set(sys.argv[3:])
    for target in targets:
        results += check_target(dump, exceptions, target)
    print(f"{results.count(False)} forms are refused, and {results.count(True)} are exceptions")


main()
