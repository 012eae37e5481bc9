"""Usage: compiler.py PREFIX

`check` gives an error for just those sources from which LLVM cannot make an object file."""
import pathlib
import sys

from toolbox import Llvm, in_parallel

llvm = Llvm(sys.argv[1])
CHIP = "gfx1250"  # It has no s_waitcnt, and no load to LDS.
HEAD = """#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
typedef int i4 __attribute__((ext_vector_type(4)));
typedef __attribute__((address_space(3))) int *lds_t;
"""
LOAD = '__device__ float load(i4, int, int, int) __asm("llvm.amdgcn.raw.buffer.load.f32");\n'
STAGE = ('__device__ void stage(i4, lds_t, int, int, int, int, int)\n'
         '  __asm__("llvm.amdgcn.raw." "buffer.load.lds");\n')


def kernel(body, before=""):
    return f"{before}\n__global__ void k(int x, i4 r, float *p) {{\n{body}\n}}\n"


# Each is tried with an instruction that the chip has, and with one that it lacks.
SPELLINGS = [
    kernel('asm("@ 0");'),
    kernel('__asm__ __volatile__ ("s_nop 0\\n\\t" "@ " "0" ::: "memory");'),
    kernel('__asm volatile(R"x(\n s_nop 0 ; "\n @ 0\n)x");'),
    kernel('asm("s_nop 0\\012@\\x20" "0");'),
    kernel('asm volatile("\\\n s_nop 0 \\n \\\n @ 0 \\\n" ::);'),
    kernel('asm volatile("L%=: 1: @ %[n]" :: [n] "n"(0));'),
    kernel('asm volatile(".p2align 2\\n s_count = 3\\n /* a\\n b */ @ %c0" :: "n"(0));'),
    kernel('asm("s_nop 0 ; @ 0\\n // @ 0\\n # @ 0\\n /*\\n@ 0\\n*/");'),
    kernel('asm(".if 0\\n @ 0\\n .endif");'),
    kernel('asm(".macro s_pause n\\n s_nop \\\\n\\n .endm\\n s_pause 1\\n @ 0");'),
    kernel('asm("@ " ZERO);', '#define ZERO "0"'),
    kernel('asm(SKIP "@ 0");', '#define SKIP "; "'),
    kernel('asm(\n#ifdef __GFX9__\n"@ 0\\n"\n#else\n"s_nop 0\\n"\n#endif\n);'),
    kernel('asm(\n#ifdef __GFX12__\n"@ 0\\n"\n#else\n"s_nop 0\\n"\n#endif\n);'),
    kernel('#ifdef __GFX9__\nasm("@ 0");\n#endif'),
    kernel('if (x) asm("@ 0");'),
    kernel('if constexpr (sizeof x == 1) asm("@ 0");'),
    kernel('// asm("@ 0");\nconst char *text = "asm(\\"@ 0\\")";'),
    kernel("", '__device__ void unused() { asm("@ 0"); }'),
    kernel("", '__device__ inline void a() { asm("@ 0"); }\n__device__ void unused() { a(); }'),
    kernel("b();", '__device__ inline void a() { asm("@ 0"); }\n__device__ void b() { a(); }'),
    kernel("", 'template <int N> __device__ void unused() { asm("@ 0"); }'),
]
SOURCES = [text.replace("@", name) for text in SPELLINGS for name in ("s_sleep", "s_waitcnt")] + [
    kernel('asm("s_sleeep 0");'),
    kernel('asm("s_wait_" NAME " 0");', '#define NAME "dscnt"'),
    kernel('asm("v_mov_b%c1 %0, 0" : "=v"(x) : "n"(32));'),
    kernel("", 'void host() asm("buffer_init");\nextern int count __asm__("s_count");'),
    kernel("", 'void host() { asm volatile("pause\\n rep; nop\\n vadd.f32 q0, q0, q0"); }'),
    kernel('asm volatile("{ .reg .pred p; setp.ne.b32 p, %0, 0; }" :: "r"(x));'),
    kernel('asm volatile("bar.sync 0;");'),
    kernel('#ifdef __CUDA_ARCH__\nasm volatile("bar.sync 0;");\n#endif'),
    kernel("stage(r, (lds_t)0, 4, 0, 0, 0, 0);", STAGE),
    kernel("#ifdef __GFX9__\nstage(r, (lds_t)0, 4, 0, 0, 0, 0);\n#endif", STAGE),
    kernel("", STAGE + "__device__ void unused(i4 r) { stage(r, (lds_t)0, 4, 0, 0, 0, 0); }"),
    kernel("stage(1);", STAGE + "__device__ void stage(int) {}"),
    kernel("*p = load(r, 0, 0, 0);", LOAD),
    kernel("*p = load(r, 0, 0, x);", LOAD),
    kernel("*p = __AMDGCN_WAVEFRONT_SIZE;"),
    kernel("*p = __AMDGCN_WAVEFRONT_SIZE;", "#define __AMDGCN_WAVEFRONT_SIZE 32"),
    kernel("#ifdef __AMDGCN_WAVEFRONT_SIZE\n*p = __AMDGCN_WAVEFRONT_SIZE;\n#endif"),
]
# Only libclang follows templates and macros, and knows the types.
PARSED = [
    kernel(f"wait<{count}>();",
           'template <int N> __device__ void wait() { if constexpr (N) asm("s_waitcnt 0"); }')
    for count in (0, 1)
] + [
    kernel("WAIT();", '#define WAIT() asm volatile("s_waitcnt 0")'),
    kernel("", '__device__ void unused() { asm("s_waitcnt 0"); }'),
    kernel("a();", '__device__ void a() { asm("s_waitcnt 0"); }'),
    kernel('asm(\n#ifdef __GFX9__\n"s_waitcnt 0\\n"\n#endif\n"s_nop 0");'),
    kernel("*p = load(r, 0, 0, 0);", LOAD),
    kernel("*p = load(r, 0, 0, x);", LOAD),
    kernel("*p = load(r, 0, 0, 0);", LOAD.replace("f32", "i32")),
    kernel("*p = load(r, 0, 0, 0);", LOAD.replace(".f32", "")),
    kernel("*p = load(r, 0, 0, 0);", LOAD.replace("i4, int", "i4, long")),
    kernel("*p = load(r, 0, 0);", LOAD.replace("i4, int", "i4")),
    kernel("*p = load(r, {}, 0, 0);", "struct One { int a; };" + LOAD.replace("4, int", "4, One")),
    kernel("*p = lane(true);", '__device__ int lane(bool) __asm("llvm.amdgcn.ballot.i32");'),
    *(kernel("*p = shared(0);", f'__device__ bool shared({to}) __asm("llvm.amdgcn.is.shared");')
      for to in ("void *", "lds_t")),
]
IR = [text.replace("%%", name) for name in ("s_sleep", "s_waitcnt") for text in (
    'define void @f() {\n  call void asm sideeffect "s_nop 0\\0AL${:uid}: %% $0", "n"(i32 0)\n'
    '  ret void\n}',
    'define void @f() {\n  call void asm sideeffect "; %% 0", ""()\n  ret void\n}',
    'module asm "%% 0"',
    'module asm ".if 0"\nmodule asm "%% 0"\nmodule asm ".endif"',
)]
MLIR = [f"llvm.func @f() {{\n  {op}\n  llvm.return\n}}".replace("%%", name)
        for name in ("s_sleep", "s_waitcnt") for op in (
    'llvm.inline_asm has_side_effects asm_dialect = att "s_nop 0\\n%% 0", "" : () -> ()',
    '"llvm.inline_asm"() <{constraints = "", asm_string = "%% 0", has_side_effects}> : () -> ()',
)]


def compiles(path):
    if path.suffix == ".hip":
        return llvm.accepts("clang", "-nogpuinc", "-nogpulib", "--cuda-device-only", "-O3",
                            f"--offload-arch={CHIP}", "-fverify-intermediate-code", "-S", "-Xclang",
                            "-emit-obj", "-o", path.with_suffix(".o"), path)
    text = path.read_text()
    if path.suffix == ".mlir":
        text = llvm.output("mlir-translate", "--mlir-to-llvmir", text=text)
    return llvm.accepts("llc", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={CHIP}", "-filetype=obj", "-o",
                        path.with_suffix(".o"), text=text)


def compare(name, texts, *options):
    """Each is a project of its own to `check`, which would else take one's macros for all."""
    paths = [pathlib.Path(f"{name}-{number}", name) for number in range(len(texts))]
    for path, text in zip(paths, texts):
        (path.parent / ".git").mkdir(parents=True)
        path.write_text((HEAD if path.suffix == ".hip" else "") + text + "\n")

    def verdicts(path):
        found = llvm.findings("--target", CHIP, *options, path)
        assert not any(each["rule"] == "use-unparsed" for each in found), found
        return compiles(path), not any(each["severity"] == "error" for each in found)

    results = in_parallel(verdicts, paths)
    assert {theirs for theirs, _ in results} == {True, False}
    return [f"LLVM {'takes' if theirs else 'refuses'} {path}:\n{text}"
            for path, text, (theirs, ours) in zip(paths, texts, results) if theirs != ours]


wrong = (compare("quick.hip", SOURCES) + compare("parsed.hip", PARSED, "--parse") +
         compare("a.ll", IR) + compare("a.mlir", MLIR))
assert not wrong, "\n".join(wrong)
