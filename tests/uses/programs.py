"""Small programs with the rule that each must break, if any. LLVM's tools must fail on just those
for which we report an error; `silent` marks the faults that they let through."""
import pathlib

from harness import findings, llvm_compiles

V8F, V8H, V16H, V4F, V4H, V8I = ("<8 x float>", "<8 x half>", "<16 x half>", "<4 x float>",
                                 "<4 x half>", "<8 x i32>")
MFMA = f"{V4F} @llvm.amdgcn.mfma.f32.16x16x16f16({V4H} %h4, {V4H} %h4, {V4F} %f4, "
TOKEN = "%t = call token @llvm.experimental.convergence.anchor()\n"
CONTROLLED = '[ "convergencectrl"(token %t) ]'
LANE = "i32 @llvm.amdgcn.readfirstlane.i32(i32 %n)"
MLIR_MFMA = "rocdl.mfma.f32.16x16x16f16 %h4, %h4, %f4, "
MLIR_TYPES = "vector<4xf16>, vector<4xf16>, vector<4xf32>"
C_MFMA = "__builtin_amdgcn_mfma_f32_4x4x1f32(x, x, c, "


def ir(call, before="", after=""):
    result = call[:call.index(" @")].split(") ")[-1]
    use = f"call {call}" if result == "void" else f"%r = call {call}\nstore {result} %r, ptr %p"
    return ".ll", (f"define void @f(ptr %p, ptr addrspace(1) %g, i1 %b, i32 %n, float %x, "
                   f"{V8I} %i8, {V4H} %h4, {V8H} %h8, {V16H} %h16, {V4F} %f4, {V8F} %f8) "
                   f"convergent {{\n{before}{use}\nret void\n}}\n{after}")


def mlir(op, result="vector<4xf32>"):
    tail = f"%r = {op}\nllvm.store %r, %p : {result}, !llvm.ptr" if result else op
    return ".mlir", ("llvm.func @f(%p: !llvm.ptr, %b: i1, %n: i32, %x: f32, %h4: vector<4xf16>, "
                     "%h8: vector<8xf16>, %f4: vector<4xf32>, %f8: vector<8xf32>) {\n"
                     "%z = llvm.mlir.constant(0 : i32) : i32\n%sum = llvm.add %z, %z : i32\n"
                     "%big = llvm.mlir.constant(99 : i32) : i32\n%more = llvm.add %n, %z : i32\n"
                     f"%yes = llvm.mlir.constant(true) : i1\n{tail}\nllvm.return\n}}\n")


def c(text, suffix=".cl"):
    return suffix, "typedef float f4 __attribute__((ext_vector_type(4)));\n" + text + "\n"


def c_function(body, head="f4 f"):
    return f"{head}(float x, f4 c, int n) {{ {body} }}\n"


CALLS_MFMA = f"return {C_MFMA}0, 0, 0);"
CASES = {("gfx942", 64): [
    (None, ir(MFMA + "i32 0, i32 1, i32 2)")),
    (None, ir(MFMA + "\n  i32 noundef 0, ; why\n  i32 zeroinitializer, i32 0)")),
    ("use-dormant", (".ll", ir("i32 @llvm.amdgcn.permlane64.i32(i32 %n)")[1].replace(
        "define void", "define amdgpu_kernel void"))),
    ("use-operands", ir(MFMA + "i32 0, i32 0)")),
    ("use-operands", ir(MFMA + "i32 0, i32 0, i64 0)")),
    ("use-operands", ir("i64 @llvm.amdgcn.workitem.id.x()")),
    ("use-operands", ir("void @llvm.amdgcn.workitem.id.x()")),
    ("use-operands", ir("i32 @llvm.amdgcn.rcp.i32(i32 %n)")),
    (None, ir("{float, i1} @llvm.amdgcn.div.scale.f32(float %x, float %x, i1 true)")),
    ("use-operands", ir("{float, i32} @llvm.amdgcn.div.scale.f32(float %x, float %x, i1 true)")),
    ("use-immediate", ir(MFMA + "i32 %n, i32 0, i32 0)")),
    ("use-immediate", ir(MFMA + "i32 poison, i32 0, i32 0)")),
    ("use-immediate-ignored", ir(MFMA + "i32 0, i32 0, i32 9)")),
    ("use-unknown-name", ir("i32 @llvm.amdgcn.workitem.id.x.i32()",
                            after="declare i32 @llvm.amdgcn.workitem.id.x.i32()")),
    ("use-unknown-name", ir('i32 @"llvm.amdgcn.workitem.id.w"()',
                            after="declare i32 @llvm.amdgcn.workitem.id.w()")),
    ("use-unknown-name silent", ir("float @llvm.amdgcn.raw.buffer.load.fromat.f32("
                                   "<4 x i32> poison, i32 0, i32 0, i32 0)")),
    ("use-dormant", ir(LANE, after="declare void @llvm.amdgcn.leftover()")),
    ("use-dormant", ir(LANE, after="declare void @llvm.amdgcn.s.barrier(i32)")),
    (None, ir("float @llvm.amdgcn.rcp(float %x)")),
    ("use-suffix", ir("float @llvm.amdgcn.rcp.f64(float %x)")),
    ("use-upgraded", ir("i32 @llvm.amdgcn.alignbit(i32 %n, i32 %n, i32 %n)")),
    ("use-upgraded", ir("float @llvm.amdgcn.ldexp.f32(float %x, i32 %n)")),
    *[("use-upgraded", ir(f"i32 @llvm.amdgcn.atomic.{name}.i32.p1(ptr addrspace(1) %g, i32 1)"))
      for name in ("inc", "dec", "cond.sub.u32", "csub")],
    *[("use-upgraded", ir(f"float @llvm.amdgcn.{name}.f32.p1(ptr addrspace(1) %g, float %x)"))
      for name in ("ds.fmin", "global.atomic.fadd", "flat.atomic.fmax")],
    (None, ir("range(i32 0, 64) i32 @llvm.amdgcn.workitem.id.x()")),
    ("use-range silent", ir("range(i32 0, 4096) i32 @llvm.amdgcn.workitem.id.x()")),
    ("use-range silent", ir("i32 @llvm.amdgcn.workitem.id.x(), !range !0",
                            after="!0 = !{i32 2048, i32 4096}")),
    ("use-range", ir("range(i64 0, 64) i32 @llvm.amdgcn.workitem.id.x()")),
    (None, ir('void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8), "nonnull"(ptr %p) ]')),
    ("use-bundle", ir('void @llvm.assume(i1 true) [ "aligned"(ptr %p, i64 8) ]')),
    ("use-bundle", ir('void @llvm.assume(i1 true) [ "align"(ptr %p) ]')),
    ("use-bundle-ignored", ir('void @llvm.assume(i1 true) [ "nonnull"(i32 %n) ]')),
    (None, ir(f"{LANE} {CONTROLLED}", TOKEN)),
    (None, ir("i32 @llvm.amdgcn.workitem.id.x()", TOKEN)),
    ("use-convergence", ir(LANE, f"{TOKEN}%c = call {LANE} {CONTROLLED}\n")),
    ("use-convergence", ir(f"{LANE} {CONTROLLED}", TOKEN + "call void @g()\n",
                           "declare void @g() #0\nattributes #0 = { convergent }")),
    (None, ir(f"{LANE} {CONTROLLED}", TOKEN + "call void @g()\n", "declare void @g()")),
    ("use-target",
     ir(f"{V8F} @llvm.amdgcn.wmma.f32.16x16x16.f16({V8H} %h8, {V8H} %h8, {V8F} %f8)")),
    ("use-target", ir("i32 @llvm.amdgcn.ballot.i32(i1 %b)")),
    (None, mlir(f"{MLIR_MFMA}%z, %sum, %z : ({MLIR_TYPES}, i32, i32, i32) -> vector<4xf32>")),
    ("use-immediate",
     mlir(f"{MLIR_MFMA}%z, %more, %z : ({MLIR_TYPES}, i32, i32, i32) -> vector<4xf32>")),
    ("use-immediate-ignored",
     mlir(f"{MLIR_MFMA}%big, %z, %z : ({MLIR_TYPES}, i32, i32, i32) -> vector<4xf32>")),
    ("use-operands", mlir(f"{MLIR_MFMA}%z, %z : ({MLIR_TYPES}, i32, i32) -> vector<4xf32>")),
    ("use-immediate", mlir('"rocdl.mfma.f32.16x16x16f16"(%h4, %h4, %f4, %n, %z, %z) : '
                           f"({MLIR_TYPES}, i32, i32, i32) -> vector<4xf32>")),
    ("use-immediate", mlir("rocdl.ds_swizzle %n, %n : (i32, i32) -> i32", "i32")),
    ("use-unknown-name", mlir("rocdl.workitem.id.w : i32", "i32")),
    ("use-operands", mlir("rocdl.ballot %b, %b : i64", "i64")),
    (None, mlir("rocdl.ballot %b : i64", "i64")),
    ("use-target", mlir("rocdl.ballot %b : i32", "i32")),
    (None, mlir("rocdl.workitem.id.x range <i32, 0, 1024> {note = 1, my.rang} : i32", "i32")),
    ("use-range silent", mlir("rocdl.workitem.id.x range <i32, 0, 1025> : i32", "i32")),
    (None, mlir('llvm.call_intrinsic "llvm.amdgcn.rcp.f32"(%x) : (f32) -> f32', "f32")),
    ("use-operands", mlir('llvm.call_intrinsic "llvm.amdgcn.rcp"(%n) : (i32) -> i32', "i32")),
    ("use-unknown-name", mlir('llvm.call_intrinsic "llvm.amdgcn.alignbit"(%n, %n, %n) : '
                              "(i32, i32, i32) -> i32", "i32")),
    ("use-immediate", mlir('llvm.call_intrinsic "llvm.amdgcn.s.sleep"(%n) : (i32) -> ()', None)),
    (None, mlir('llvm.intr.assume %yes ["align"(%p, %z : !llvm.ptr, i32)] : i1', None)),
    ("use-bundle", mlir('llvm.intr.assume %b ["align"(%p, %z : !llvm.ptr, i32)] : i1', None)),
    (None, mlir("llvm.intr.assume %b : i1", None)),
    ("use-bundle", mlir('llvm.intr.assume %yes ["align"(%z, %z : i32, i32)] : i1', None)),
    ("use-convergence", mlir(
        '%t = llvm.call_intrinsic "llvm.experimental.convergence.anchor"() : () -> !llvm.token\n'
        'llvm.call_intrinsic "llvm.amdgcn.s.barrier"() ["convergencectrl"(%t : !llvm.token)] '
        ': () -> ()\nllvm.call_intrinsic "llvm.amdgcn.s.barrier"() : () -> ()', None)),
    (None, c(c_function(CALLS_MFMA))),
    ("use-operands", c(c_function(f"return {C_MFMA}0, 0);"))),
    (None, c("#define REST 0, 0, 0\n" + c_function(f"return {C_MFMA}REST);"))),
    ("use-immediate", c(c_function(f"return {C_MFMA}n, 0, 0);"))),
    (None, c(c_function(f"const int k = 1; return {C_MFMA}k, sizeof(n), 0);"))),
    ("use-unknown-name",
     c(c_function("return __builtin_amdgcn_mfma_f32_4x4x1_f32(x, x, c, 0, 0, 0);"))),
    ("use-target", c("uint f(int n) { return __builtin_amdgcn_ballot_w32(n); }")),
], ("gfx1201", 32): [
    (None, ir(f"{V8F} @llvm.amdgcn.wmma.f32.16x16x16.f16({V8H} %h8, {V8H} %h8, {V8F} %f8)")),
    (None,
     ir(f"{V8F} @llvm.amdgcn.swmmac.f32.16x16x32.f16({V8H} %h8, {V16H} %h16, {V8F} %f8, i1 0)")),
    ("use-target",
     ir(f"{V4F} @llvm.amdgcn.wmma.f32.16x16x16.f16({V4H} %h4, {V4H} %h4, {V4F} %f4)")),
    ("use-target", ir(MFMA + "i32 0, i32 0, i32 0)")),
    (None, mlir("rocdl.wmma.f32.16x16x16.f16 %h8, %h8, %f8 : "
                "(vector<8xf16>, vector<8xf16>, vector<8xf32>) -> vector<8xf32>", "vector<8xf32>")),
    ("use-target",
     mlir(f"rocdl.wmma.f32.16x16x16.f16 %h4, %h4, %f4 : ({MLIR_TYPES}) -> vector<4xf32>")),
    ("use-target", c(c_function(CALLS_MFMA))),
    ("use-target", c(c_function(f"if (n > 0) {CALLS_MFMA} return c;"))),
    ("use-target", c("#define ID(x) x\n" + c_function(f"return ID({C_MFMA}0, 0, 0));"))),
    ("use-lacking", c(c_function(f"if (sizeof(f4) == 1) {CALLS_MFMA} return c;"))),
    ("use-lacking", c(f"#define MMA(x, c) {C_MFMA}0, 0, 0)\n")),
    ("use-lacking",
     c("#ifdef __gfx942__\n#define ON_CDNA(x) x\n#else\n#define ON_CDNA(x)\n#endif\n"
       + c_function(f"ON_CDNA({CALLS_MFMA}) return c;"))),
    ("use-lacking", c(c_function(CALLS_MFMA, "static inline f4 f"))),
    ("use-target",
     c(c_function(CALLS_MFMA, "static inline f4 g") + c_function("return g(x, c, n);"))),
    ("use-target", c("float8 f(half16 a, float8 c)"
                     "{ return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, a, c); }")),
    ("use-target", c("namespace n { " + c_function(CALLS_MFMA, "__device__ f4 f") + "}", ".hip")),
    ("use-lacking", c(c_function(CALLS_MFMA, "template <int N> __device__ f4 f"), ".hip")),
    ("use-lacking",
     c("template <class T> struct S { " + c_function(CALLS_MFMA, "__device__ f4 f") + "};",
       ".hip")),
    ("use-lacking", c("struct S { " + c_function(CALLS_MFMA, "__device__ f4 f") + "};", ".hip")),
    ("use-lacking",
     c(c_function(f"if constexpr (false) {CALLS_MFMA} return c;", "__device__ f4 f"), ".hip")),
], ("gfx1250", 32): [
    ("use-upgraded", ir(f"{V8I} @llvm.amdgcn.wmma.i32.16x16x64.iu8(i1 0, {V8I} %i8, i1 0, "
                        f"{V8I} %i8, {V8I} %i8, i1 0, i1 0)")),
    ("use-upgraded", ir(f"{V8I} @llvm.amdgcn.swmmac.i32.16x16x128.iu8(i1 0, {V8I} %i8, i1 0, "
                        f"<16 x i32> poison, {V8I} %i8, i64 0, i1 0, i1 0)")),
]}

faults = []
for (chip, wave), cases in CASES.items():
    pathlib.Path(chip).mkdir()
    paths = [pathlib.Path(chip, f"{index}{case[1][0]}") for index, case in enumerate(cases)]
    for path, (_, (_, text)) in zip(paths, cases):
        path.write_text(text)
    found = findings("--target", chip, "--wave", wave, chip)
    for path, (expected, _) in zip(paths, cases):
        own = [each for each in found if each["file"] == str(path)]
        words = (expected or "").split()
        if [each["rule"] for each in own] != words[:1]:
            faults.append(f"{path}: expected {expected}, found {own}")
        should_fail = any(each["severity"] == "error" for each in own) and "silent" not in words
        if llvm_compiles(path, chip, wave) == should_fail:
            faults.append(f"{path}: LLVM disagrees with {expected}")
assert not faults, "\n".join(faults)
