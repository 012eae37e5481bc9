"""Under random `#if` lines, the calls that we report are those that Clang's preprocessor keeps."""
import pathlib
import random
import re

from harness import findings
from toolbox import output

ATOMS = ["defined(__gfx942__)", "defined __gfx1201__", "__gfx1100__", "__GFX9__", "__GFX12__",
         "defined(__gfx11_generic__)", "__GFX11__", "__AMDGCN__", "__HIP_DEVICE_COMPILE__",
         "defined(__CUDA_ARCH__)", "__has_builtin(__builtin_amdgcn_mfma_f32_4x4x1f32)",
         "__has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)", "HAS(gone)",
         "HAS(s_barrier)", "GENERATION", "AT_LEAST(11)", "IS_CDNA", "defined(IS_CDNA)", "LEVEL",
         "ABSENT", "0", "3", "0x10L"]
OPERATORS = "&& || && || == != < <= > >= + - * & | ^".split()
HEADER = """#ifndef ARCH_H
#define ARCH_H
#include "arch.h"
#if defined(__gfx942__) /* a comment
over two lines */
#  define IS_CDNA 1
#  define GENERATION 9
#elif __GFX11__ // #endif
#  define GENERATION \\
     11
#else
#  define GENERATION (6 * 2)
#endif
#define AT_LEAST(n) (GENERATION >= (n))
#define HAS(name) HAS_##name
#define HAS_s_barrier 1
static const char *text = R"(
#define IS_CDNA 2
)";
#endif
"""
chance = random.Random(6)


def expression(depth):
    if depth == 0 or chance.random() < 0.3:
        return chance.choice(["", "", "!"]) + chance.choice(ATOMS)
    if chance.random() < 0.1:
        return f"({expression(depth - 1)} ? {expression(0)} : {expression(0)})"
    text = f"{expression(depth - 1)} {chance.choice(OPERATORS)} {expression(depth - 1)}"
    return chance.choice([text, f"({text})"])


def block(depth):
    yield "CALL"
    if depth:
        for directive in ["#if", *(each for each in ("#elif", "#else") if chance.randrange(2))]:
            yield directive if directive == "#else" else f"{directive} {expression(2)}"
            yield from block(depth - 1)
        yield "#endif"


lines = ['#include "arch.h"'] + [line for _ in range(40) for line in block(2)]
lines = [f"int a{i} = __builtin_amdgcn_line_{i + 1}();" if line == "CALL" else line
         for i, line in enumerate(lines)]
pathlib.Path("arch.h").write_text(HEADER)
pathlib.Path("guards.hip").write_text("\r\n".join(lines))
for chip in ("gfx942", "gfx1100", "gfx1201", "gfx11-generic"):
    kept = output("clang", "-E", "-w", "-nogpuinc", "-nogpulib", "--cuda-device-only", "-DLEVEL=2",
                  f"--offload-arch={chip}", "guards.hip")
    live = set(map(int, re.findall(r"amdgcn_line_(\d+)", kept)))
    decided = []
    for flags in ([], ["-DLEVEL=2"]):
        found = findings("--target", chip, *flags, "guards.hip")
        errors = {each["line"] for each in found if each["severity"] == "error"}
        assert errors <= live <= {each["line"] for each in found}, (chip, flags)
        decided.append(len(errors))
    # With the defines known, only the pasted macro is beyond us.
    assert 40 < decided[0] < decided[1] and decided[1] > 0.8 * len(live), (decided, len(live))
