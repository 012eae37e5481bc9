"""Deep nesting, endless lines and runaway macros do not stop the scanners."""
import pathlib

from harness import findings

N = 20000
BOGUS = "int a = __builtin_amdgcn_bogus();\n"
FILES = {
    "nested.ll": "call float @llvm.amdgcn.rcp(" * N + ")" * N,
    "check.ll": "; CHECK: " + "@llvm.amdgcn.s.barrier( " * N + ")" * N,
    "line.ll": "define void @f() {\n" + "call i32 @llvm.amdgcn.workitem.id.x(), !range !0 " * N
               + "\n}\n!0 = !{i32 0, i32 4}",
    "regions.mlir": '"rocdl.barrier"() ({' * N + "}) : () -> ()" * N,
    "types.mlir": "rocdl.barrier : (" * N + ") -> i1" * N,
    "scopes.hip": "namespace a {" * N + "void f() { __builtin_amdgcn_s_barrier(); }" + "}" * N,
    "conditions.hip": "#if X\n" * N + BOGUS + "#endif\n" * N,
    "macros.hip": "".join(f"#define M{i} M{i + 1} + M{i + 1}\n" for i in range(50))
                  + f"#define SELF SELF\n#if M0 + SELF + {'(' * N}\n{BOGUS}#endif\n",
    "open.hip": "asm(" * N + 'asm("s_nop 0' + " /*" * N,
    "holes.hip": 'void f() { asm("s_nop 0\\n"' + ' A " b c: "' * N + '"' + "%[" * N + '" ::); }',
    "cut.hip": "void f() { asm(" + '"s_nop "\n#if A\n' * N + "); }",
    "labels.hip": 'void f() asm("llvm.amdgcn.s.barrier");' * N
                  + "void g() {" + "f(" * N + ")" * N + "}",
    "asks.hip": "#ifdef __AMDGCN_WAVEFRONT_SIZE\n" * N,
    "ptx.hip": 'void f() { asm("' + "mov." * N + "@ ;" * N + '"); }',
    "include.hip": f'#include "include.hip"\n{BOGUS}',
}
for name, text in FILES.items():
    pathlib.Path(name).write_text(text)
assert {(each["file"], each["rule"]) for each in findings(*FILES)} == {
    ("nested.ll", "use-operands"), ("check.ll", "use-operands"), ("types.mlir", "use-syntax"),
    ("conditions.hip", "use-dormant"), ("macros.hip", "use-dormant"),
    ("include.hip", "use-unknown-name")}
