"""Usage: new_ops.py OLD_PREFIX PREFIX TREE

Deletes from TREE, a checkout of PREFIX's release, the ROCDL ops that the release added. The
fragment must then give what the maintainers wrote: the same call, and their class if it fits."""
import collections
import json
import pathlib
import re
import sys

from toolbox import Llvm, output

old, new, tree = Llvm(sys.argv[1]), Llvm(sys.argv[2]), pathlib.Path(sys.argv[3])
ods = tree / "mlir/include/mlir/Dialect/LLVMIR/ROCDLOps.td"
GENERAL = {"ROCDL_IntrOp", "ROCDL_ConcreteNonMemIntrOp"}


def tblgen_ops():
    records = json.loads(new.output("llvm-tblgen", "--dump-json", ods,
                                    "-I", new.prefix / "include"))
    return {records[name]["opName"]: records[name] for name in records["!instanceof"]["Op"]}


def class_of(record):
    return [each for each in record["!superclasses"] if each.startswith("ROCDL_")][-1]


def numbers(record, field):
    return set(re.findall(r"\d+", record[field]))


def makes_the_call(one, other):
    """Upstream takes some immediates as operands, and an overload from any operand of its type."""
    return (one["llvmEnumName"] == other["llvmEnumName"]
            and numbers(one, "immArgPositionsCpp") >= numbers(other, "immArgPositionsCpp")
            and all(len(numbers(one, field)) == len(numbers(other, field))
                    for field in ("overloadedResultsCpp", "overloadedOperandsCpp")))


def has_aliases(record):
    return any(name == "alias_scopes" for _, name in record["arguments"]["args"])


theirs = tblgen_ops()
had = {op["name"] for op in old.model["ops"]}
added = [op for op in new.model["ops"] if op["name"] not in had and op["calls"]]
text, their_lines = ods.read_text(), 0
lines = text.splitlines(keepends=True)
for line in sorted({op["line"] for op in added}, reverse=True):
    start = len("".join(lines[:line - 1]))
    indent = re.match(" *", lines[line - 1])[0]
    definition = re.match(rf"[^;{{]*(;|{{.*?^{indent}}})", text[start:], re.S | re.M)[0]
    their_lines += definition.count("\n") + 1
    text = text[:start] + text[start + len(definition):]
ods.write_text(text)

names = "|".join(re.escape(op["calls"][0]["intrinsic"]) for op in added)
output("rocdl-bindgen", "generate", "--llvm", tree, "--emit", "mlir", "--dialect", "rocdl",
       "--missing", "--filter", f"^({names})$", "-o", "out")
fragment = pathlib.Path("out/mlir/Ops.td").read_text()
assert "class " not in fragment
ods.write_text(text + fragment)
ours = tblgen_ops()
assert ours.keys() == theirs.keys()
for generator in "-gen-op-decls", "-gen-op-defs", "-gen-llvmir-conversions":
    new.output("mlir-tblgen", generator, "-I", new.prefix / "include", ods)
faults = [each for each in Llvm(new.prefix, tree).findings() if each["severity"] != "note"
          and pathlib.Path(each["file"]).name == ods.name and each["line"] > text.count("\n")]
assert not faults, faults

tally = collections.Counter()
for name in sorted(op["name"].removeprefix("rocdl.") for op in added):
    one, other = ours[name], theirs[name]
    assert makes_the_call(one, other) and has_aliases(one) == has_aliases(other), name
    assert one["description"].strip(), name
    classes = {class_of(one), class_of(other)}
    tally["general in both" if classes <= GENERAL else "the same class" if len(classes) == 1
          else "general in ours" if class_of(one) in GENERAL else "another class"] += 1
print(f"{len(added)} ops: {dict(sorted(tally.items()))}")
print(f"lines: {len(fragment[fragment.index('def '):].splitlines())} against {their_lines}")
