"""Usage: selected.py DUMP

Every variant selects its instruction on every chip that it lists."""
import re
import sys

import calls
from toolbox import output


def check_symbols(dump):
    """LLVM renames a wrongly mangled symbol without a word, so compare what it prints."""
    pairs = calls.variants(dump)
    printed = output("opt", "-S", "-passes=verify",
                     text=calls.module(calls.call_of(*pair) for pair in pairs))
    assert re.findall(r" call .*@(\S+)\(", printed) == [variant["symbol"] for _, variant in pairs]


def other_spellings(dump, intrinsic, variant):
    """The alternative types, and every free immediate at the largest value of its role."""
    call = calls.call_of(intrinsic, variant)
    for alternative in variant["alternatives"]:
        yield calls.with_type(call, alternative["param"], alternative["type"])
    # After 22, a scale's format must also suit the matrix's.
    tied = ("fmtScaleA", "fmtScaleB") if dump["measured"]["llvm"] >= "23" else ()
    yield calls.with_values(call, {index: intrinsic["params"][index]["role"]["values"][-1]["max"]
                                   for index in call.values
                                   if str(index) not in variant["immediates"]
                                   and intrinsic["params"][index]["name"] not in tied})


def main():
    dump = calls.load_model(sys.argv[1])
    check_symbols(dump)
    listed = others = target_count = 0
    for target in calls.targets(dump):
        here = calls.variants_on(dump, target)
        if not here:
            continue
        cases = [(calls.call_of(intrinsic, variant), variant) for intrinsic, variant in here]
        cases += [(call, variant) for intrinsic, variant in here
                  if variant["targets"][0] == target[0]
                  for call in other_spellings(dump, intrinsic, variant)]
        cases += [(calls.with_values(calls.call_of(intrinsic, variant),
                                     dict.fromkeys(variant["unscaled"]["zeros"], 0)),
                   variant["unscaled"]) for intrinsic, variant in here if variant["unscaled"]]
        found = calls.selected_instructions(calls.module(call for call, _ in cases), target)
        for (call, variant), instructions in zip(cases, found, strict=True):
            assert instructions == [variant["instruction"]], (target, call[1:], instructions)
        listed += len(here)
        others += len(cases) - len(here)
        target_count += 1
    assert listed == sum(len(variant["targets"]) for _, variant in calls.variants(dump))
    print(f"{listed} variants select on {target_count} targets, and {others} other spellings")


main()
