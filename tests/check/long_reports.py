"""Usage: long_reports.py check | long_reports.py bump NEW

Reports are printed an item at a time, from memory that is used again. No line may get lost, or get
another's words."""
import json
import pathlib
import re
import sys

from toolbox import Llvm, output, run

COUNT = 12000
LINES = list(range(1, COUNT + 1))
llvm = Llvm()


def parsed(text):
    value = json.loads(text)
    assert text == json.dumps(value, indent=2) + "\n"
    return value


def check(*options):
    return output("rocdl-bindgen", "check", "--llvm", llvm.prefix, "a.ll", *options, statuses=(1,))


def test_check():
    # Every tenth is the same near miss, which must keep its hint.
    names = [f"llvm.amdgcn.quite.unlike.any.{line}x" if line % 10 else "llvm.amdgcn.s.barier"
             for line in LINES]
    pathlib.Path("a.ll").write_text("".join(f"   call void @{name}()\n" for name in names))
    expected = [(line, f"there is no intrinsic {name}"
                 + ("" if line % 10 else "; did you mean 'llvm.amdgcn.s.barrier'?"))
                for line, name in zip(LINES, names)]

    def found(pattern, text):
        return [(int(line), message) for line, message in re.findall(pattern, text, re.M)]

    assert found(r"^a\.ll:(\d+):15: error: (.*) \[", check("--no-group")) == expected
    assert found(r"line=(\d+),.*::(.*)%0Afix", check("--format", "github")) == expected
    findings = parsed(check("--format", "json"))["findings"]
    assert [(each["line"], each["message"]) for each in findings] == expected
    results = parsed(check("--format", "sarif"))["runs"][0]["results"]
    assert [(each["locations"][0]["physicalLocation"]["region"]["startLine"],
             each["message"]["text"]) for each in results] == expected
    assert len({str(each["partialFingerprints"]) for each in results}) == COUNT
    assert sum(int(more) + 1 for more in re.findall(r"and (\d+) more", check())) == COUNT

    output("rocdl-bindgen", "check", "--llvm", llvm.prefix, "a.ll", "--baseline", "base.yaml",
           "--update-baseline")
    with open("a.ll", "a") as file:
        file.write("call void @llvm.amdgcn.newly.bogus()\n")
    report = parsed(check("--baseline", "base.yaml", "--format", "json"))
    assert [each["line"] for each in report["findings"]] == [COUNT + 1]


def test_bump(new):
    fixable = "call void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32> %a, <8 x i32> %b, i32 0)"
    left = "call i32 @llvm.amdgcn.flat.load.monitor.b32.i32(ptr %p, i32 0)"
    calls = [f"{fixable if line % 2 else left} ; {line}" for line in LINES]
    source = pathlib.Path("a.ll")
    source.write_text("".join(f"{call}\n" for call in calls))
    expected = list(zip(LINES, calls))

    diff = ("rocdl-bindgen", "diff", llvm.prefix, new, source)
    bump = ("rocdl-bindgen", "bump", "--from", llvm.prefix, "--to", new, source)
    listed = re.findall(r"^    a\.ll:(\d+): (.*)", output(*diff, statuses=(1,)), re.M)
    assert sorted((int(line), text) for line, text in listed) == expected
    for command in diff, bump:
        changes = parsed(output(*command, "--format", "json", statuses=(1,)))["changes"]
        assert sorted({(use["line"], use["text"])
                       for change in changes for use in change["uses"]}) == expected

    done = run(*bump, statuses=(1,))
    assert list(map(int, re.findall(r"^a\.ll:(\d+):\d+: left", done.stderr, re.M))) == LINES[1::2]
    output("patch", "-p1", "--output", "patched.ll", text=done.stdout)
    run(*bump, "--write", statuses=(1,))
    assert ".d2(" not in source.read_text()
    assert pathlib.Path("patched.ll").read_text() == source.read_text()


{"check": test_check, "bump": test_bump}[sys.argv[1]](*sys.argv[2:])
