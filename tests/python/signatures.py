"""Usage: signatures.py OLD NEW

The bindings that each release's mlir-tblgen writes say which calls are right. `check` reports just
the others. `bump` leaves each call right for the newer release, or lists it."""
import ast
import pathlib
import re
import sys

from toolbox import Llvm, report_of

ROOTS = {"rocdl": "LLVMIR/ROCDLOps.td", "amdgpu": "AMDGPU/IR/AMDGPU.td"}
TAKES_NUMBER = {}
HEAD = "from mlir import ir; from mlir.dialects import amdgpu, rocdl\n"


def generated(llvm, dialect, *options):
    include = llvm.prefix / "include"
    root = include / "mlir/Dialect" / ROOTS[dialect]
    return ast.parse(llvm.output("mlir-tblgen", *options, "-I", include, root)).body


def signatures(llvm):
    """From `dialect.name` to the names of its positional and its keyword parameters."""
    found = {}
    for dialect in ROOTS:
        for node in generated(llvm, dialect, "-gen-python-op-bindings", f"-bind-dialect={dialect}"):
            is_class = isinstance(node, ast.ClassDef)
            if is_class and not node.name.endswith("Adaptor"):
                functions = [each for each in node.body if getattr(each, "name", "") == "__init__"]
            else:
                functions = [node] if isinstance(node, ast.FunctionDef) else []
            for function in functions:
                found[f"{dialect}.{node.name}"] = (
                    [each.arg for each in function.args.args[is_class:]],
                    [each.arg for each in function.args.kwonlyargs])
                TAKES_NUMBER[llvm, f"{dialect}.{node.name}"] = {
                    each.arg for each in function.args.args + function.args.kwonlyargs
                    if each.annotation and "int" in ast.unparse(each.annotation)}
    return found


def call(name, positional, keywords):
    return f"{name}({', '.join([*positional, *(f'{each}={each}' for each in keywords)])})"


def check(llvm):
    lines = {}
    for name, (positional, keywords) in signatures(llvm).items():
        lines[call(name, positional, [])] = lines[call(name, [], positional + keywords)] = True
        lines[call(name, positional + ["more"], [])] = False
        lines[call(name, positional, ["bogus"])] = lines[call(name + "x", [], [])] = False
        if positional:
            lines[call(name, positional[1:], [])] = False
            lines[call(name, positional, positional[:1])] = False
    for node in generated(llvm, "amdgpu", "-gen-python-enum-bindings"):
        for case in node.body if isinstance(node, ast.ClassDef) else []:
            if isinstance(case, ast.Assign):
                lines[f"amdgpu.{node.name}.{case.targets[0].id}"] = True
                lines[f"amdgpu.{node.name}.bogus"] = False
    pathlib.Path("calls.py").write_text(HEAD + "\n".join(lines) + "\n")
    reported = {each["line"] - 2: each["message"] for each in llvm.findings("calls.py")}
    print(f"{len(lines)} calls, {len(reported)} reported")
    return [f"{line}: {reported.get(number)}"
            for number, (line, is_right) in enumerate(lines.items())
            if is_right == (number in reported)]


def fits(line, signatures):
    node = ast.parse(line).body[0].value
    positional, keywords = signatures.get(ast.unparse(node.func), (["?"] * 99, []))
    named = [each.arg for each in node.keywords]
    rest = positional[len(node.args):]
    return len(node.args) <= len(positional) and set(rest) <= set(named) <= {*rest, *keywords}


def needs_attribute(line, new):
    """Whether the line makes an attribute for a keyword that no longer takes a number."""
    keyword = re.search(r"(\w+)=ir.IntegerAttr.get", line)
    return keyword and keyword[1] not in TAKES_NUMBER[new, line.split("(")[0]]


def bump(old, new):
    before, after = signatures(old), signatures(new)
    lines = [call(name, *arguments) for name, (positional, keywords) in before.items()
             for arguments in ((positional, []), ([], positional + keywords))]
    path = pathlib.Path("bumped.py")
    path.write_text(HEAD + "\n".join(lines) + "\n")
    report = report_of("bump", "--from", old.prefix, "--to", new.prefix, "--write", path)
    left = {use["line"] - 2 for change in report["changes"] for use in change["uses"]
            if not use["fixed"] and use.get("reason")}
    bumped = path.read_text().splitlines()[1:]
    edited = [number for number, line in enumerate(lines) if line != bumped[number]]
    print(f"{len(lines)} calls, {len(edited)} edited, {len(left)} left")
    return [f"{lines[number]} becomes {line}" for number, line in enumerate(bumped)
            if number not in left and (not fits(line, after) or (
                number in edited and fits(lines[number], after)
                and not needs_attribute(line, new)))]


old, new = map(Llvm, sys.argv[1:])
sys.exit("\n".join(check(new) + bump(old, new)) or 0)
