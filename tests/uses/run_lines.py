"""Tests with one fault each, and many ways to run them. `check` gives an error for just those that
fail under lit, and still tells of the fault where a run stops before it."""
import pathlib
import sys

from lit_oracle import passes_under_lit
from toolbox import Llvm

llvm = Llvm(sys.argv[1])


def ir(call):
    return ".ll", ("define void @f(ptr addrspace(1) %g, ptr addrspace(3) %l, i32 %n) {\n"
                   f"  {call}\n  ret void\n}}\n")


def kernel(statement):
    return ".cl", f"kernel void f(global unsigned *p, unsigned n) {{ {statement}; }}\n"


def mlir(op):
    return ".mlir", f"llvm.func @f(%n: i32) {{\n  {op}\n  llvm.return\n}}\n"


# gfx950 runs the first of these, and gfx900 does not.
OF_CHIP = ir("%r = call i32 @llvm.amdgcn.prng.b32(i32 %n)\n  store i32 %r, ptr addrspace(1) %g")
OF_BACK_END = ir("call void @llvm.amdgcn.s.setreg(i32 65537, i32 0)")
OF_VERIFIER = ir("call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %g, ptr addrspace(3) %l, "
                 "i32 3, i32 0, i32 0)")
LLC = "llc -mtriple=amdgcn -o /dev/null"
GOOD, BAD = f"{LLC} -mcpu=gfx950 < %s", f"{LLC} -mcpu=gfx900 < %s"
CC1 = "%clang_cc1 -triple amdgcn-- -target-cpu gfx900 %s -o /dev/null"
CLANG_RUNS = [f"RUN: {CC1} {action}" for action in ("-E", "", "-emit-llvm", "-S")]
IR_RUNS = ["RUN: opt -S %s", "RUN: llvm-as < %s | llvm-dis", f"RUN: {GOOD}",
           f"RUN: {GOOD} -stop-before=amdgpu-isel", f"RUN: opt -S %s | {LLC} -mcpu=gfx950"]
# The scripts whose fault no run could meet, so that nothing is said.
QUIET = [f"RUN: {GOOD}\nEND.\nRUN: {BAD}",
         f"RUN: {GOOD} && not --crash {BAD}",
         f"RUN: {GOOD} | not grep -e -mcpu=gfx900",
         f"RUN: {GOOD}\nRUN: {LLC} -mcpu=gfx900 %S/lit.cfg.py || true",
         f"DEFINE: %{{unused}} = {BAD}\nRUN: {GOOD}",
         f"DEFINE: %{{chip}} = gfx900\nREDEFINE: %{{chip}} = gfx950\nRUN: {LLC} -mcpu=%{{chip}} %s",
         f"XFAIL: *\nRUN: {BAD}",
         f"UNSUPPORTED: true\nRUN: {BAD}"]
CASES = [(OF_CHIP, script) for script in [
    *QUIET,
    f"RUN: {GOOD}\nEND. of the first\nRUN: {BAD}",
    f"RUN: {BAD}\nEND.\nXFAIL: *",
    f"RUN: {BAD} | not grep -E 'a|b'",
    f"RUN: not false && {BAD}",
    f"RUN: opt -passes=verify -S %s > %t; {BAD}",
    f"RUN: env A=1 {BAD}",
    f"RUN: {LLC} \\\nRUN:   -mcpu=gfx900 %s",
    f"RUN: {GOOD}\nDONTRUN: {BAD}",
    f"DEFINE: %{{chip}} = gfx950\nDEFINE: %{{llc}} = {LLC} \\\nDEFINE: -mcpu=%{{chip}} %s\n"
    "RUN: %{llc}\nREDEFINE: %{chip} = gfx900\nRUN: %{llc}",
    f"RUN: %if present %{{ {BAD} %}}",
    f"RUN: {LLC} %s %if absent %{{ -mcpu=gfx950 %}} %else %{{ -mcpu=gfx900 %}}",
    "RUN: opt -mtriple=amdgcn -mcpu=gfx900 -S %s",
    f"RUN: opt -mtriple=amdgcn -mcpu=gfx900 -S %s | {LLC}",
    f"RUN: {BAD} -stop-before=amdgpu-isel"]]
CASES += [(fault, script) for fault in (OF_BACK_END, OF_VERIFIER) for script in IR_RUNS]
CASES += [(kernel(statement), script) for script in CLANG_RUNS for statement in (
    "__builtin_amdgcn_s_sleep(n)",
    "*p = __builtin_amdgcn_prng_b32(n)",
    "*p = __builtin_amdgcn_interp_p1(0, n, 0, 0)",
    "*p = __builtin_amdgcn_mov_dpp(n, 0x150, 15, 15, 0)")]
GUARDED = kernel("\n#if NEW > 1\n*p = __builtin_amdgcn_prng_b32(n)\n#endif\n")
QUIET += [f"RUN: {CC1} -S -DNEW=1"]
CASES += [(GUARDED, f"RUN: {CC1} -S {define}") for define in ("-DNEW=1", "-DNEW=2", "-D NEW=2")]
CASES += [(mlir('llvm.call_intrinsic "llvm.amdgcn.s.sleep"(%n) : (i32) -> ()'), f"RUN: {command}")
          for command in ("mlir-opt %s", "mlir-opt %s | mlir-translate -mlir-to-llvmir")]

paths = [pathlib.Path(f"{index}{suffix}") for index, ((suffix, _), _) in enumerate(CASES)]
for path, ((suffix, code), script) in zip(paths, CASES):
    comment = "; " if suffix == ".ll" else "// "
    path.write_text("".join(f"{comment}{line}\n" for line in script.splitlines()) + code)
passing, found = passes_under_lit(llvm, paths), llvm.findings(*paths)
faults = []
for path, (_, script) in zip(paths, CASES):
    expected = {"error"} if path.name not in passing else set() if script in QUIET else {"warning"}
    severities = {each["severity"] for each in found if each["file"] == path.name}
    if severities != expected:
        faults.append(f"expected {expected}, found {severities}:\n{path.read_text()}")
sys.exit("\n".join(faults) or None)
