"""Compares the ops in `dump` with llvm-tblgen's records of the same tree: ops.py PREFIX"""
import json
import re
import sys

from toolbox import output

include = f"{sys.argv[1]}/include"
records = json.loads(output("llvm-tblgen", "--dump-json", "-I", include,
                            f"{include}/mlir/Dialect/LLVMIR/ROCDLOps.td"))
dump = json.loads(output("rocdl-bindgen", "dump", "--llvm", sys.argv[1]))


def value(reference, name):
    record = records[reference["def"]]
    if "OpVariable" in record["!superclasses"]:
        record = records[record["constraint"]["def"]]
    return name or "", "Attr" in record["!superclasses"], "Variadic" in record["!superclasses"]


def expected(record):
    return ([[value(*item) for item in record[field]["args"]]
             for field in ("arguments", "results")],
            re.findall(r"Intrinsic::(amdgcn_\w+)", record["llvmBuilder"]))


def actual(op):
    return ([[(item["name"], item["attribute"], item["variadic"]) for item in op[field]]
             for field in ("arguments", "results")], [call["enum"] for call in op["calls"]])


wanted = {"rocdl." + records[name]["opName"]: expected(records[name])
          for name in records["!instanceof"]["Op"]}
found = {op["name"]: actual(op) for op in dump["ops"]}
assert wanted and wanted == found, [name for name in wanted if wanted[name] != found.get(name)]
