"""Compares `dump` with what llvm-tblgen makes of the same tree.

Usage: signatures.py PREFIX [COUNT]
Types are taken from the value types' sizes and flags where the release has them, and not from their
names as the product takes them.
"""
import json
import pathlib
import re
import sys

from toolbox import output

prefix = sys.argv[1]
include = pathlib.Path(prefix, "include")
root = re.sub(r'include "llvm/IR/Intrinsics(?!AMDGPU)\w+\.td"', "",
              (include / "llvm/IR/Intrinsics.td").read_text())
records = json.loads(output("llvm-tblgen", "--dump-json", "-I", include, text=root))
dump = json.loads(output("rocdl-bindgen", "dump", "--llvm", prefix))

NAMED = {"Any": "any", "iAny": "anyint", "fAny": "anyfloat", "vAny": "anyvector", "pAny": "anyptr",
         "iPTRAny": "anyptr", "MetadataVT": "metadata", "isVoid": "...", "f16": "half",
         "bf16": "bfloat", "f32": "float", "f64": "double"}


def value_type(record):
    name = record["!name"]
    if record.get("isVector"):
        return f"<{record['nElem']} x {value_type(records[record['ElementType']['def']])}>"
    if vector := re.fullmatch(r"v\d+([a-z]\w+)", name):
        element = records[vector[1]]
        return f"<{record['Size'] // element['Size']} x {value_type(element)}>"
    return NAMED.get(name) or f"i{record['Size']}"


def llvm_type(reference):
    record = records[reference["def"]]
    number = record.get("Number", record.get("OverloadIndex"))
    if record["!superclasses"][-1] == "LLVMMatchType":
        return f"match<{number}>"
    if "LLVMMatchType" in record["!superclasses"]:
        return f"derived<{number}, {record['!superclasses'][-1]}>"
    if "LLVMQualPointerType" in record["!superclasses"]:
        space = record["AddrSpace"] if "AddrSpace" in record else [*record["Sig"], 0][1]
        return f"ptr addrspace({space})" if space else "ptr"
    return value_type(records[record["VT"]["def"]])


def expected(record):
    properties = [records[item["def"]] for item in record["IntrProperties"]]
    return {
        "name": record["LLVMName"] or "llvm." + record["!name"][4:].replace("_", "."),
        "results": [llvm_type(item) for item in record["RetTypes"]],
        "params": [llvm_type(item) for item in record["ParamTypes"]],
        "immediates": sorted({p["ArgNo"] - 1 for p in properties
                              if "ImmArg" in p["!superclasses"]}),
        "ranges": {p["ArgNo"]: [{"min": p["Lower"], "max": p["Upper"] - 1}] for p in properties
                   if "Range" in p["!superclasses"]},
        "convergent": any(p["!name"] == "IntrConvergent" for p in properties),
        "builtin": record.get("ClangBuiltinName") or None,
        "place": record["!locs"][-1],
    }


def actual(intrinsic):
    numbered = [(0, result) for result in intrinsic["results"]]
    numbered += enumerate(intrinsic["params"], 1)
    return {
        "name": intrinsic["name"],
        "results": [result["type"] for result in intrinsic["results"]],
        "params": [param["type"] for param in intrinsic["params"]],
        "immediates": [i for i, param in enumerate(intrinsic["params"]) if param["immarg"]],
        "ranges": {number: operand["range"] for number, operand in numbered if operand["range"]},
        "convergent": intrinsic["convergent"],
        "builtin": intrinsic["builtin"],
        "place": f"{pathlib.Path(intrinsic['file']).name}:{intrinsic['line']}",
    }


wanted = {name[4:]: expected(records[name]) for name in records["!instanceof"]["Intrinsic"]
          if name.startswith("int_amdgcn_")}
found = {intrinsic["enum"]: actual(intrinsic) for intrinsic in dump["intrinsics"]}
assert dump["schema"] == 1
assert len(wanted) == int(sys.argv[2]) if sys.argv[2:] else len(wanted) > 1000, len(wanted)
assert wanted.keys() == found.keys(), wanted.keys() ^ found.keys()
for name in wanted:
    assert wanted[name] == found[name], f"{name}:\n  tblgen {wanted[name]}\n  ours   {found[name]}"
