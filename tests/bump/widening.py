"""Usage: widening.py LLVM21

From 21 to 22 an operand of make.buffer.rsrc goes from i32 to i64. However a call is laid out, what
bump writes must pass on 22; what it cannot be sure of, it lists and does not touch."""
import pathlib
import sys

from common import sites
from toolbox import Llvm, report_of, run

old, new = Llvm(sys.argv[1]), Llvm()
NAME, RESULT = "@llvm.amdgcn.make.buffer.rsrc.p8.p0", "ptr addrspace(8)"
ARGUMENTS = "(ptr %p, i16 0, i32 %n, i32 0)"
ANY = "(ptr {{.*}}, i16 0, i32 {{.*}}, i32 0)"
CALL = f"%r = call {RESULT} {NAME}{ARGUMENTS}"
OP = "rocdl.make.buffer.rsrc %p, %s, %n, %n : !llvm.ptr to !llvm.ptr<8>"
LL = f"define {RESULT} @f(ptr %p, i32 %n) {{\n  BODY\n  ret {RESULT} %r\n}}\n"
MLIR = "llvm.func @f(%p: !llvm.ptr, %s: i16, %n: i32) {\n  BODY\n  llvm.return\n}\n"
FIXED = [
    (LL, f"%r = call\n    {RESULT} {NAME}{ARGUMENTS}"),
    (LL, f"%r = tail\n    call {RESULT} {NAME}{ARGUMENTS}"),
    (LL, f"%r = ; The result.\n\n    ; More.\n    call {RESULT} {NAME}{ARGUMENTS}"),
    (LL, f"%r\n    =\n    notail\n    call\n    {RESULT}\n    {NAME}\n    {ARGUMENTS}"),
    (LL, f"%r\n    = call {RESULT} {NAME}{ARGUMENTS}"),
    (LL, f"%m = add i32 %n, 1 {CALL.replace('%n', '%m')}"),
    (LL, f"%m = add i32 %n, 1\n  call {RESULT} {NAME}{ARGUMENTS.replace('%n', '%m')}\n  {CALL}"),
    (LL, f"%r = call {RESULT} (ptr, i16, i32, i32) {NAME}{ARGUMENTS}"),
    (LL, f"%r = call {RESULT}(ptr, i16, i32, i32){NAME}(ptr %p, i16 0, i32 7, i32 0)"),
    (LL, f"; CHECK: call {RESULT} {NAME}{ANY}\n  {CALL}"),
    (MLIR, f"%r = // The descriptor.\n    {OP}"),
    (MLIR, f"%r\n    = {OP}"),
    (MLIR, f"%r:1 =\n    {OP}"),
]
LEFT = [
    (LL, CALL.replace("i32 %n", "i32 range(i32 0, 100) %n")),
    (LL, f"; CHECK: @f(\n  ; CHECK-NEXT: call {RESULT} {NAME}{ANY}\n  {CALL}"),
    (LL, f"; CHECK: @f(\n  ; CHECK-NEXT: %r = call\n  {CALL}"),
    (LL, f"; CHECK-NOT: zext\n  {CALL}"),
    (MLIR, f"// CHECK: %0 = rocdl.make\n  %r = {OP}"),
    (MLIR, f"// CHECK: @f(\n  // CHECK-NEXT: rocdl\n  %r = {OP}"),
]


def passes(llvm, path):
    tool = ("opt", "-S") if path.suffix == ".ll" else ("mlir-opt",)
    done = llvm.run(*tool, path)
    return not done.returncode and not (
        "CHECK" in path.read_text() and run("FileCheck", path, text=done.stdout).returncode)


texts = {pathlib.Path(f"{number}.{'ll' if frame is LL else 'mlir'}"): frame.replace("BODY", body)
         for number, (frame, body) in enumerate(FIXED + LEFT)}
for path, text in texts.items():
    path.write_text(text)
    assert passes(old, path), text
report = report_of("bump", "--from", old.prefix, "--to", new.prefix, "--write", *texts)
left = {file for file, _ in sites(report, False)}
for number, (path, text) in enumerate(texts.items()):
    if number < len(FIXED):
        assert str(path) not in left and passes(new, path), path.read_text()
    else:
        assert str(path) in left and path.read_text() == text, path.read_text()
