"""Has LLVM itself declare every intrinsic, and compares the attributes that it gives with `dump`.

opt refuses a wrong signature, renames a wrongly mangled symbol, and adds the attributes.
"""
import json
import re
import sys

from toolbox import output

SAMPLES = {"any": ("i32", "i32"), "anyint": ("i64", "i64"), "anyfloat": ("<2 x half>", "v2f16"),
           "anyvector": ("<4 x i32>", "v4i32"), "anyptr": ("ptr addrspace(1)", "p1")}
FUNCTION_ATTRIBUTES = {"IntrConvergent": "convergent", "IntrSpeculatable": "speculatable",
                       "IntrWillReturn": "willreturn", "IntrNoSync": "nosync",
                       "IntrNoFree": "nofree", "IntrNoCallback": "nocallback",
                       "IntrNoReturn": "noreturn", "IntrCold": "cold"}


def declare(intrinsic):
    operands = intrinsic["results"] + intrinsic["params"]
    chosen = [SAMPLES[operand["type"]] for operand in operands if operand["type"] in SAMPLES]
    assert len(chosen) == intrinsic["overload_count"]

    def concrete(operand):
        overload = operand["type_info"]["overload"]
        return operand["type"] if overload is None else chosen[overload][0]

    results = [concrete(result) for result in intrinsic["results"]] or ["void"]
    result = results[0] if len(results) == 1 else "{" + ", ".join(results) + "}"
    symbol = ".".join([intrinsic["name"]] + [suffix for _, suffix in chosen])
    return symbol, f"declare {result} @{symbol}({', '.join(map(concrete, intrinsic['params']))})"


def memory_of(attributes):
    effects = re.search(r"memory\((.*?)\)", attributes)
    access = {"argmem": None, "inaccessiblemem": None, "other": "none" if effects else "readwrite"}
    for part in effects[1].split(", ") if effects else []:
        place, _, kind = part.rpartition(": ")
        access[place or "other"] = kind
    access = {place: kind or access["other"] for place, kind in access.items()}
    return {"reads": any("read" in kind for kind in access.values()),
            "writes": any("write" in kind for kind in access.values()),
            "argument": access["argmem"] != "none",
            "inaccessible": access["inaccessiblemem"] != "none",
            "other": access["other"] != "none"}


intrinsics = json.load(sys.stdin)["intrinsics"]
declared = [declare(intrinsic) for intrinsic in intrinsics]
module = output("opt", "-S", "-passes=verify", text="\n".join(line for _, line in declared))
groups = dict(re.findall(r"^attributes (#\d+) = \{(.*)\}", module, re.M))
lines = {found[2]: found for found in re.finditer(r"^declare (.*)@(\S+?)\((.*)\) ?(#\d+)?$",
                                                  module, re.M)}
for intrinsic, (symbol, _) in zip(intrinsics, declared):
    result, _, params, group = lines[symbol].groups()
    attributes = groups[group]
    assert memory_of(attributes) == intrinsic["memory"], (symbol, attributes, intrinsic["memory"])
    for name, attribute in FUNCTION_ATTRIBUTES.items():
        assert (attribute in attributes.split()) == (name in intrinsic["properties"]), symbol
    params = re.sub(r"\(.*?\)", "", params).split(", ") if params else []
    assert ["immarg" in param for param in params] == [p["immarg"] for p in intrinsic["params"]]
    ranges = [{"min": int(low), "max": int(end) - 1}
              for low, end in re.findall(r"range\(i\d+ (\d+), (\d+)\)", result)]
    assert ranges == (intrinsic["results"][0]["range"] if intrinsic["results"] else []), symbol
print(len(intrinsics), "declarations agree")
