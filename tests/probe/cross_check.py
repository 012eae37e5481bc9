"""Compares the shipped verdicts with Clang's gates, the matrix variants and calls of another make.

Usage: cross_check.py ROOT PREFIX SAMPLE_SIZE < dump.json
"""
import json
import pathlib
import random
import re
import sys

from intrinsic_calls import ir_type
from verdicts import all_targets, targets
from toolbox import run


def compiles(intrinsic, form, target, rng):
    """Unlike the probe's call: an HSA function or a PAL shader, -O0 or -O3, other immediates."""
    overloads = [ir_type(part) for part in form["symbol"][len(intrinsic["name"]):].split(".")[1:]]

    def resolved(operand):
        number = operand["type_info"]["overload"]
        return operand["type"] if number is None else overloads[number]

    # A shader's buffer descriptors must be uniform; but uniform operands may fold the call away.
    shader = rng.choice([False, True]) and not form["folds_uniform"]
    system, convention, uniform = ("amdpal", "amdgpu_ps", "inreg") if shader else ("amdhsa", "", "")
    parameters, arguments = ["ptr addrspace(1) %out"], []
    for index, param in enumerate(intrinsic["params"]):
        if param["immarg"]:
            # With no channel the call is dropped, and `check` does not judge it.
            value = 1 if param["name"] == "dmask" else rng.choice([0, 1])
        elif param["type"] == "metadata":
            value = '!{!""}'
        else:
            value = f"%x{index}"
            parameters.append(f"{resolved(param)} {uniform} {value}")
        arguments.append(f"{resolved(param)} {value}")
    results = [resolved(result) for result in intrinsic["results"]]
    result = "{%s}" % ", ".join(results) if len(results) > 1 else (results or ["void"])[0]
    body = f"call {result} @{form['symbol']}({', '.join(arguments)})"
    if results:
        body = f"%r = {body}\nstore {result} %r, ptr addrspace(1) %out"
    module = f"define {convention} void @f({', '.join(parameters)}) {{\n{body}\nret void\n}}"
    command = ["llc", f"-mtriple=amdgcn-amd-{system}", f"-mcpu={target[0]}", "-filetype=obj",
               f"-mattr=+wavefrontsize{target[1]}", rng.choice(["-O0", "-O3"])]
    return run(*command, text=module).returncode == 0


def check_coverage(model):
    plain = [each for each in model["intrinsics"] if ".image." not in each["name"]]
    decided = [each for each in plain if any(
        targets(form["available"]) for form in each["availability"])]
    known = sum(len(targets(form[kind])) for each in plain for form in each["availability"]
                for kind in ("available", "unavailable"))
    pairs = sum(len(each["availability"]) for each in plain) * len(all_targets(model))
    print(f"coverage: {len(decided)} of {len(plain)} intrinsics, {known} of {pairs} pairs")
    assert len(decided) >= 0.9 * len(plain)


def check_variants(model):
    agreed = 0
    for intrinsic in model["intrinsics"]:
        for form in intrinsic["availability"] if intrinsic["variants"] else []:
            listed = {(chip, variant["wave"]) for variant in intrinsic["variants"]
                      if variant["symbol"] == form["symbol"] for chip in variant["targets"]}
            assert listed == targets(form["available"]), form["symbol"]
            agreed += len(listed)
    print(f"variants: {agreed} pairs agree")
    assert agreed


def clang_permits(model, root, prefix):
    """For each intrinsic with a builtin: the targets of its builtins, and whether all are gated."""
    sys.path.append(f"{root}/scripts")
    from measuring import clang, llvm
    _, features = clang.features_by_chip(llvm.Llvm("rocdl-bindgen", pathlib.Path(prefix)))
    permitted = {}
    for builtin in model["builtins"]:
        where, gated = permitted.get(builtin["intrinsic"], (set(), True))
        for chip, wave in all_targets(model):
            has = features[chip] | {f"wavefrontsize{wave}"}
            truths = re.sub(r"[\w-]+", lambda name: str(name[0] in has), builtin["features"])
            if eval(truths.replace(",", " and ").replace("|", " or ") or "True"):
                where.add((chip, wave))
        permitted[builtin["intrinsic"]] = where, gated and bool(builtin["features"])
    return permitted


def check_gates(model, permitted, rng):
    """Where Clang permits what we call unavailable, llc must side with us."""
    counts = dict.fromkeys(["agree", "only Clang", "only llc"], 0)
    for intrinsic in model["intrinsics"]:
        forms = intrinsic["availability"]
        if intrinsic["name"] not in permitted or not forms or intrinsic["variants"]:
            continue
        where, gated = permitted[intrinsic["name"]]
        available = set.union(*(targets(form["available"]) for form in forms))
        unavailable = set.intersection(*(targets(form["unavailable"]) for form in forms))
        counts["agree"] += len(available & where) + len(unavailable - where)
        counts["only Clang"] += len(unavailable & where)
        counts["only llc"] += len(available - where)
        if unavailable & where:
            target = rng.choice(sorted(unavailable & where))
            assert not compiles(intrinsic, forms[0], target, rng), (intrinsic["name"], target)
            print("gate too wide:" if gated else "no gate:", intrinsic["name"],
                  *sorted({chip for chip, _ in unavailable & where}))
        if available - where:
            print("gate too narrow:", intrinsic["name"],
                  *sorted({chip for chip, _ in available - where}))
    print("gates:", counts)


def check_sample(model, size, rng):
    def sample(kind, count):
        return rng.sample([(intrinsic, form, target) for intrinsic in model["intrinsics"]
                           for form in intrinsic["availability"]
                           for target in sorted(targets(form[kind]))], count)

    for intrinsic, form, target in sample("unavailable", size):
        assert not compiles(intrinsic, form, target, rng), (form["symbol"], target)
    # Without the hints some calls are ill-formed; but if most were, the above would prove nothing.
    controls = [compiles(*case, rng) for case in sample("available", 40)]
    print(f"sample: {size} unavailable calls fail, and {sum(controls)} of 40 available compile")
    assert sum(controls) >= 30


def main(root, prefix, size):
    model, rng = json.load(sys.stdin), random.Random(1)
    check_coverage(model)
    check_variants(model)
    check_gates(model, clang_permits(model, root, prefix), rng)
    check_sample(model, int(size), rng)


main(*sys.argv[1:])
