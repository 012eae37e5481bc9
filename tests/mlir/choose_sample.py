"""Prints a --filter from `dump` on stdin: the default ops, the names given, and then as few other
intrinsics as have every other kind of operand, result list and effect between them.
With --only, none of those."""

import json
import re
import sys


def features(intrinsic):
    found = {("results", len(intrinsic["results"]))}
    for side in ("results", "params"):
        for operand in intrinsic[side]:
            kind = re.sub(r"<\d+ x|\(\d+\)|<\d+>", "N", operand["type"])
            in_struct = side == "results" and len(intrinsic[side]) > 1
            found.add((side, in_struct, kind, operand["immarg"], bool(operand["range"])))
    flags = [intrinsic[flag] for flag in ("convergent", "speculatable", "side_effects")]
    return found | {("effects", *flags, *intrinsic["memory"].values())}


def main():
    unbound = {"llvm.amdgcn.call.whole.wave", "llvm.amdgcn.set.inactive.chain.arg"}
    dump = json.load(sys.stdin)
    intrinsics = [each for each in dump["intrinsics"] if each["name"] not in unbound]
    kinds = {each["name"]: features(each) for each in intrinsics}
    chosen = [each["name"] for each in intrinsics
              if each["family"] or re.search(r"\.tr\d*\.b\d+$", each["name"])]
    chosen += ["llvm.amdgcn." + name for name in sys.argv[1:] if name != "--only"]
    left = set().union(*kinds.values()) - set().union(*(kinds[name] for name in chosen))
    while left and "--only" not in sys.argv:
        chosen.append(max(kinds, key=lambda name: len(kinds[name] & left)))
        left -= kinds[chosen[-1]]
    names = (re.escape(name.removeprefix("llvm.amdgcn.")) for name in chosen)
    print(r"^llvm\.amdgcn\.(" + "|".join(names) + ")$")


main()
