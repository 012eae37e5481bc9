"""Compares the ODS of every op with what llvm-tblgen says of its intrinsic: ops.py PREFIX OPS.TD"""

import json
import re
import sys
from pathlib import Path

from toolbox import output

include = Path(sys.argv[1], "include")
root = re.sub(r'include "llvm/IR/Intrinsics(?!AMDGPU)\w+\.td"', "",
              (include / "llvm/IR/Intrinsics.td").read_text())
records = json.loads(output("llvm-tblgen", "--dump-json", "-I", include, text=root))
ops = re.findall(r'^def \w+ : AMDGCN_Op<\n +"[^"]+", "(\w+)"(.*?)let arguments(.*?)let results',
                 Path(sys.argv[2]).read_text(), re.S | re.M)


def names_of(arguments):
    return [records[argument["def"]]["Name"].lower() for argument in arguments]


images = 0
for enum, head, arguments in ops:
    record = records["int_" + enum]
    properties = [records[item["def"]] for item in record["IntrProperties"]]
    flags = {item["!name"] for item in properties}
    names = re.findall(r":\$(\w+)", arguments)
    assert len(names) == len(record["ParamTypes"]), enum
    assert not any(re.fullmatch(r"arg\d+", name) for name in names), enum

    immediates = {item["ArgNo"] - 1 for item in properties if "ImmArg" in item["!superclasses"]}
    lines = arguments.split("\n")[1:]
    assert immediates == {i for i, line in enumerate(lines) if re.search(r"I\d+Attr", line)}, enum

    # LLVM's rule for a call that may be dropped or moved.
    is_free = "IntrNoMem" in flags and not flags & {"IntrConvergent", "IntrHasSideEffects"}
    assert is_free or not re.search(r"\b(Pure|NoMemoryEffect)\b", head), enum
    assert ("Pure" in head) == (is_free and "IntrSpeculatable" in flags), enum
    assert ("bundles" in arguments) == ("IntrConvergent" in flags), enum

    if "P" in record:
        profile = records[record["P"]["def"]]
        own = [name.lower() for name in names[:names.index("rsrc")] if name != "dmask"]
        assert own[len(profile["DataArgs"]):] == names_of(profile["AddrArgs"]), enum
        images += 1

print(f"{len(ops)} ops, {images} of them with an image profile")
