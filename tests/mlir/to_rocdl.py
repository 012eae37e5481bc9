"""Usage: to_rocdl.py PREFIX TOOLS FILE...

Takes each function through --convert-amdgcn-to-rocdl and the release's own mlir-translate. That
must give the LLVM IR that our translation gives of the ops themselves."""
import collections
import pathlib
import re
import sys

from toolbox import Llvm, output, run

llvm, tools = Llvm(sys.argv[1]), pathlib.Path(sys.argv[2]).resolve()
SPLIT = "\n// -----\n"
functions = [function for path in sys.argv[3:] for function in
             re.findall(r"^llvm\.func.*?^}$", pathlib.Path(path).read_text(), re.S | re.M)]
functions = [re.sub(r"@\w+", f"@case{number}", text, count=1)
             for number, text in enumerate(functions)]


def by_name(text):
    return {re.search(r"@(case\d+)", part)[1]: part
            for part in text.split("// -----") if "@case" in part}


def bodies(ir):
    found = re.findall(r"^(define [^@]*@(case\d+).*?^})", ir, re.S | re.M)
    return {name: re.sub(r" #\d+", "", text) for text, name in found}


done = run(tools / "amdgcn-opt", "--convert-amdgcn-to-rocdl", "--split-input-file",
           text=SPLIT.join(functions))
converted = by_name(done.stdout)
assert not re.search(r"(?<![.\w])amdgcn\.", done.stdout)
stock = bodies(llvm.output("mlir-translate", "--mlir-to-llvmir", text="\n".join(
    re.search(r"llvm\.func.*\n  }", text, re.S)[0] for text in converted.values())))
direct = bodies(output(tools / "amdgcn-translate", "--mlir-to-llvmir", text="\n".join(functions)))
assert stock.keys() == converted.keys()
wrong = [(stock[name], direct[name]) for name in stock if stock[name] != direct[name]]
assert not wrong, wrong[:3]

bound = {call["intrinsic"] for op in llvm.model["ops"] for call in op["calls"]}
tally = collections.Counter()
for text in converted.values():
    called = re.search(r'call_intrinsic "(.*?)"', text)
    tally["ROCDL's op" if not called else "a call that ROCDL's op refuses"
          if called[1] in bound else "a call for want of an op"] += 1
tally.update(re.findall(r"op has no counterpart.* cannot take (.*)", done.stderr))
assert tally.total() == len(functions), (tally, done.stderr[:2000])
for kind, count in sorted(tally.items()):
    print(f"{kind}: {count}")
