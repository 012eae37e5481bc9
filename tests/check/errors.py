"""Shows that each kind of error is true: LLVM's own tools fail on what `check` reports."""
import json
import os
import pathlib
import re
import resource
import shutil

from checkout import BUILTINS, INTRINSICS, OPS, PREFIX, Checkout
from toolbox import output, run

INPUTS = pathlib.Path(__file__).parent / "Inputs"
INCLUDE = f"-I{PREFIX}/include"
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
tree = Checkout()
proven = set()


def rules_on(subject):
    return {finding["rule"] for finding in tree.new_findings() if finding["subject"] == subject}


def generate(*backends):
    for backend in backends:
        output("mlir-tblgen", f"-gen-{backend}", "-dialect=rocdl", *tree.includes(),
               tree.root / OPS, "-o", f"{backend}.inc")


def module(op, use):
    result = use.split("-> ")[1]
    ending = "llvm.return" if result == "()" else f"llvm.return %r : {result}"
    return (f"llvm.func @f(%i: i32, %f: f32) -> {result} {{\n"
            f"  {'' if result == '()' else '%r = '}\"rocdl.{op}\"{use}\n  {ending}\n}}\n")


def faulty_ops_fail_in_translation():
    text = (INPUTS / "FaultyOps.td").read_text()
    tree.write(OPS, text)
    generate("dialect-decls", "dialect-defs", "op-decls", "op-defs", "llvmir-conversions")
    output("clang++", "-std=c++17", "-w", "-DNDEBUG", "-I.", INCLUDE, INPUTS / "translate.cpp",
           f"-L{PREFIX}/lib", f"-Wl,-rpath,{PREFIX}/lib", "-lMLIR", "-lLLVM", "-o", "translate")
    output("tidy", INPUTS / "translate.cpp", "-isystem", ".")
    findings = tree.new_findings()
    for use, op in re.findall(r'// USE: (.*)\n.*?<"([\w.]+)"', text):
        pathlib.Path("use.mlir").write_text(module(op, use))
        status = run("./translate", "use.mlir").returncode
        rules = {finding["rule"] for finding in findings if finding["subject"] == f"rocdl.{op}"}
        if op.startswith("sound"):
            assert status == 0 and not rules, (op, status, rules)
        else:
            assert status == 1 or status < 0, (op, status)
            assert rules == {op.split(".")[0].replace("_", "-")}, (op, rules)
            proven.update(rules)


def stock_exp_fails_in_translation():
    for op, status in ("exp2", 0), ("exp", 1):
        result = run("mlir-translate", "--mlir-to-llvmir", text=module(op, "(%f) : (f32) -> f32"))
        assert (result.returncode != 0) == status, result.stderr
    errors = [finding for finding in tree.findings() if finding["severity"] == "error"]
    assert [(error["rule"], error["subject"]) for error in errors] == [
        ("op-operand-count", "rocdl.exp")]


def unknown_intrinsic_does_not_compile():
    tree.edit(OPS, 'ROCDL_Math_IntrOp<"tanh">', 'ROCDL_Math_IntrOp<"tan">')
    assert rules_on("rocdl.tan") == {"op-unknown-intrinsic"}
    generate("llvmir-conversions")
    named = set(re.findall(r"llvm::Intrinsic::\w+", open("llvmir-conversions.inc").read()))
    source = f'#include "llvm/IR/IntrinsicsAMDGPU.h"\nunsigned ids[] = {{{", ".join(named)}}};'
    errors = run("clang++", "-std=c++17", "-fsyntax-only", INCLUDE, "-xc++", "-",
                 text=source).stderr
    assert errors.count("error:") == 1 and "no member named 'amdgcn_tan'" in errors, errors
    proven.add("op-unknown-intrinsic")


def faulty_names_stop_mlir_tblgen():
    for rule, backend, old, new in [
            ("op-undeclared-name", "op-defs", '"$pred attr-dict', '"$vote attr-dict'),
            ("op-undeclared-name", "llvmir-conversions", ">:$range)> {", ">:$bounds)> {"),
            ("op-format-incomplete", "op-defs", '"$pred attr-dict', '"attr-dict'),
            ("op-duplicate-name", "op-decls", "I32:$in0, I32:$in1", "I32:$in0, I32:$in0")]:
        tree.edit(OPS, old, new)
        assert rule in {finding["rule"] for finding in tree.new_findings()}
        result = run("mlir-tblgen", f"-gen-{backend}", *tree.includes(), tree.root / OPS)
        assert result.returncode == 1 and "error:" in result.stderr, result.stderr
        tree.restore()
        proven.add(rule)


def shared_builtin_stops_llvm_tblgen():
    tree.edit(INTRINSICS, "__builtin_amdgcn_mbcnt_hi", "__builtin_amdgcn_mbcnt_lo")
    assert rules_on("llvm.amdgcn.mbcnt.lo") == {"intrinsic-shared-builtin"}
    result = run("llvm-tblgen", "-gen-intrinsic-impl", *tree.includes(),
                 tree.root / INTRINSICS.replace("AMDGPU", ""))
    assert "duplicate Clang builtin name" in result.stderr, result.stderr
    proven.add("intrinsic-shared-builtin")


def faulty_builtins_fail_in_clang():
    """Clang holds the text of the .def file, so a copy of its library can take the same edit."""
    cases = [("mbcnt_lo", "UiUiUi", "UiUiii", "1, 2, 3", "builtin-operand-count"),
             ("mbcnt_hi", "UiUiUi", "UiUiUs", "x, x", "builtin-type"),
             ("alignbyte", "UiUiUiUi", "UiUiUiZi", "x, x, x", None)]
    library = next(pathlib.Path(PREFIX, "lib").glob("libclang-cpp.so.*.*"))
    contents = library.read_bytes()
    for name, old, new, _, _ in cases:
        tree.edit(BUILTINS, f'"{old}"', f'"{new}"', after=f"amdgcn_{name},")
        entry = f"__builtin_amdgcn_{name}\0{old}\0".encode()
        assert entry in contents
        contents = contents.replace(entry, entry.replace(old.encode(), new.encode()))
    os.mkdir("lib")
    pathlib.Path("lib", library.name).write_bytes(contents)
    for name, _, _, arguments, rule in cases:
        builtin = f"__builtin_amdgcn_{name}"
        assert rules_on(builtin) == {rule} - {None}
        source = f"int f(int x) {{ return {builtin}({arguments}); }}"
        command = "clang", "-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", "gfx942"
        patched = {"text": source, "env": {**os.environ, "LD_LIBRARY_PATH": "lib"}}
        output(*command, "-fsyntax-only", **patched)
        assert bool(run(*command, "-S", "-o", "-", **patched).returncode) == bool(rule), name
        proven.add(rule)
    shutil.rmtree("lib")


for test in (faulty_ops_fail_in_translation, stock_exp_fails_in_translation,
             unknown_intrinsic_does_not_compile, faulty_names_stop_mlir_tblgen,
             shared_builtin_stops_llvm_tblgen, faulty_builtins_fail_in_clang):
    test()
    tree.restore()

rules = json.loads(output("rocdl-bindgen", "rules", "--format", "json"))["rules"]
errors = {rule["name"] for rule in rules if (rule["checks"], rule["severity"]) == ("tree", "error")}
assert errors <= proven, errors - proven
