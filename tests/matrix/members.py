"""Usage: members.py DUMP [NAME...]

Checks that every matrix and tensor intrinsic is described in full, or prints the named ones."""
import re
import sys

import calls


def check(intrinsic):
    name, params = intrinsic["name"], intrinsic["params"]
    assert intrinsic["variants"] and not intrinsic["misfit"], name
    assert all(operand["role"] for operand in params + intrinsic["results"]), name
    assert len({param["name"] for param in params}) == len(params), name
    groups = [group["name"] for group in intrinsic["groups"]]
    if intrinsic["family"] == "tensor":
        assert groups == ["descriptor"] and "shape" not in intrinsic, name
        return
    assert groups == ["a", "b", "c"], name
    assert re.search(r"\.{m}x{n}x{k}(?!\d)".format(**intrinsic["shape"]), name), name
    assert intrinsic["matrices"]["sparse"] == ("smfmac" in name or "swmmac" in name), name
    for variant in intrinsic["variants"]:
        types = dict(zip([param["name"] for param in params], variant["params"]),
                     d=variant["results"][0])
        for matrix in "abcd":
            assert calls.split_type(types[matrix])[1] == intrinsic["matrices"][matrix]["carrier"]


def show(intrinsic):
    params = [param["name"] for param in intrinsic["params"]]
    print(f"{intrinsic['name']}({', '.join(params)})")
    if intrinsic["misfit"]:
        print("  misfit:", intrinsic["misfit"])
    if "shape" in intrinsic:
        matrices = ["{element} in {carrier}".format(**intrinsic["matrices"][name])
                    for name in "abcd"]
        print("  {m}x{n}x{k} x{blocks}:".format(**intrinsic["shape"]), ", ".join(matrices))
    for group in intrinsic["groups"]:
        print(f"  group {group['name']}:", *(params[index] for index in group["params"]))
    for variant in intrinsic["variants"]:
        print(" ", *variant["targets"], f"wave{variant['wave']}", variant["instruction"],
              f"({', '.join(variant['params'])})")
    print("  end")


intrinsics = {each["name"]: each for each in calls.load(sys.argv[1])["intrinsics"]}
for short_name in sys.argv[2:]:
    show(intrinsics["llvm.amdgcn." + short_name])
if not sys.argv[2:]:
    members = [each for name, each in intrinsics.items()
               if re.match(r"llvm\.amdgcn\.(mfma|smfmac|wmma|swmmac|tensor)\.", name)]
    for member in members:
        check(member)
    print(len(members), "described")
