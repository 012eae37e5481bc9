"""SARIF logs fit the schema, point at the right text, and say when a run failed."""
import json
import os
import pathlib
import re
import sys
import urllib.parse

import jsonschema
from toolbox import output

SCHEMA = json.loads(pathlib.Path(sys.argv[1]).read_text(encoding="utf-8-sig"))
LLVM = os.environ["LLVM_PREFIX"]


def check(*arguments, status=1, llvm=LLVM):
    log = json.loads(output("rocdl-bindgen", "check", "--format", "sarif", "--llvm", llvm,
                            *arguments, statuses=(status,)))
    jsonschema.validate(log, SCHEMA)
    (run,) = log["runs"]
    assert run["invocations"][0]["executionSuccessful"] == (status != 2)
    assert run["columnKind"] == "utf16CodeUnits"
    return run


def marked(location):
    place = location["physicalLocation"]
    path = urllib.parse.unquote(place["artifactLocation"]["uri"]).replace("@main", "")
    region = place["region"]
    assert region["startLine"] == region["endLine"]
    lines = pathlib.Path(path).read_text(encoding="utf-8-sig").split("\n")
    units = lines[region["startLine"] - 1].encode("utf-16-le")
    return units[2 * region["startColumn"] - 2:2 * region["endColumn"] - 2].decode("utf-16-le")


def fingerprints(run):
    return [result["partialFingerprints"]["rocdlBindgenFinding/v1"] for result in run["results"]]


def errors(run):
    return [note["message"]["text"] for note in run["invocations"][0]["toolExecutionNotifications"]
            if note["level"] == "error"]


LINE = "int a = /* é 🔥 */ __builtin_amdgcn_one() + /* 語 */ __builtin_amdgcn_other();"
source = pathlib.Path("a.cl")
source.write_bytes(f"\ufeff{LINE}\r\n{LINE}\r{LINE}\n".encode())
pathlib.Path("b.mlir").write_text('"é" rocdl.no.such.op\n', encoding="utf-8")
first = check("a.cl", "b.mlir")
assert [marked(result["locations"][0]) for result in first["results"]] == [
    *["__builtin_amdgcn_one", "__builtin_amdgcn_other"] * 3, "rocdl.no.such.op"]

# Fingerprints differ from one another, and survive new lines, indentation and new findings.
assert len(set(fingerprints(first))) == 7
source.write_text("int b = __builtin_amdgcn_one();\n" + f"\n  {LINE}\n" * 3, encoding="utf-8")
assert fingerprints(check("a.cl", "b.mlir"))[1:] == fingerprints(first)


# Code scanning's own hash. The three values are from the tests of github/codeql-action.
def line_hashes(text):
    source.write_bytes(text.encode())
    return [result["partialFingerprints"]["primaryLocationLineHash"]
            for result in check("a.cl")["results"]]


def rolled(text):
    units = re.sub("[ \t]", "", text).encode("utf-16-le") + b"\xff\xff" + bytes(200)
    total = 0
    for unit in memoryview(units).cast("H")[:100]:
        total = (37 * total + unit) % 2 ** 64
    return f"{total:x}"


SAMPLES = "", " a\nb\n  \t\tc\n d", "Lorem ipsum dolor sit amet.\n" * 5
assert [rolled(text) for text in SAMPLES] == [
    "c129715d7a2bc9a3", "271789c17abda88f", "a7f2ff13bc495cf2"]
ONE = "\tint é🔥 = __builtin_amdgcn_one();\n"
for end in "\n", "\r\n", "\r":
    assert line_hashes("\ufeff" + (ONE * 7).replace("\n", end)) == [
        f"{rolled(chr(0xfeff) + ONE * 7)}:1",
        *(f"{rolled(ONE * 7)}:{count}" for count in (1, 2, 3)),
        *(f"{rolled(ONE * left)}:1" for left in (3, 2, 1))]

# Findings in a tree, on disk and in a revision.
output("make-checkout", LLVM, "tree")
output("commit-all", "tree")
on_disk, in_revision = check(llvm="tree"), check(llvm="tree@main")
assert fingerprints(on_disk) == fingerprints(in_revision)
for run in on_disk, in_revision:
    (exp,) = [result for result in run["results"] if result["ruleId"] == "op-operand-count"]
    assert marked(exp["locations"][0]) == "ROCDLExp"
    assert marked(exp["relatedLocations"][0]) == "int_amdgcn_exp"

# A run that fails in part keeps its results. One that never started has none.
run = check("b.mlir", "missing.ll", status=2)
assert len(run["results"]) == 1 and "missing.ll" in errors(run)[0]
pathlib.Path("bad.yaml").write_text("version: 1\nsorces: []\n")
for run, reason in ((check("b.mlir", llvm="nowhere", status=2), "no LLVM at nowhere"),
                    (check("--config", "bad.yaml", status=2), r"bad.yaml:2:.*sorces")):
    assert "results" not in run and re.search(reason, errors(run)[0]), run["invocations"]
