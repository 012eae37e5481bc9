"""Reads the verdicts out of `dump`.

As a program, prints those of the symbols that match: verdicts.py REGEX TARGET... < dump.json
"""
import json
import re
import sys


def targets(by_wave):
    return {(chip, wave) for wave in (32, 64) for chip in by_wave[f"wave{wave}"]}


def verdict(form, target):
    kinds = [kind for kind in ("available", "unavailable") if target in targets(form[kind])]
    return " and ".join(kinds) or "unknown"


def all_targets(model):
    return [(chip["name"], wave) for chip in model["chips"] for wave in (32, 64)
            if chip[f"wave{wave}"]]


def main(pattern, *names):
    model = json.load(sys.stdin)
    chosen = [target for name in names for target in all_targets(model)
              if name in (target[0], "%s/%d" % target)]
    for intrinsic in model["intrinsics"]:
        if not re.search(pattern, intrinsic["name"]):
            continue
        if not intrinsic["availability"]:
            print(f"{intrinsic['name']}: nothing known")
        for form in intrinsic["availability"]:
            print(f"{form['symbol'] or intrinsic['name'] + '.*'}:",
                  *(verdict(form, target) for target in chosen),
                  *(f"({key})" for key in ("folds", "folds_uniform") if form[key]))


if __name__ == "__main__":
    main(*sys.argv[1:])
