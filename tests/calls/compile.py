"""Usage: compile.py PREFIX, with the generated module on the path and the header in out/hip."""

import collections
import re
import sys

import amdgcn
from toolbox import Llvm, in_parallel

FAMILIES = (
    "gfx908 gfx90a gfx942 gfx950 gfx1100 gfx1170 gfx1201 gfx1250 gfx1250-strict gfx1251".split()
)
llvm = Llvm(sys.argv[1])


def immediates(variant, form):
    """The defaults for half of the variants; for the others, values seldom legal by luck."""
    chosen = {"blgp": 2, "abid": 1, "modC": 2, "signA": 1, "clamp": 1, "reuseB": 1, "opselA": 3}
    offered = variant.immediates(form) if len(variant.symbol) % 2 else {}
    return {
        name: chosen[name]
        for name in variant.immediates("hip")
        if name in chosen and name in offered
    }


def llvm_function(name, variant):
    operands, result = variant.operands("llvm"), variant.result("llvm")
    body = variant.emit(
        "llvm", "%d", *(f"%{each}" for each, _ in operands), **immediates(variant, "llvm")
    )
    parameters = ", ".join(f"{type_} %{each}" for each, type_ in operands)
    return (
        f"define {result or 'void'} @{name}({parameters})"
        f" {{\n{body}\nret {f'{result} %d' if result else 'void'}\n}}\n"
    )


def rocdl_function(name, variant):
    operands, result = variant.operands("rocdl"), variant.result("rocdl")
    body = variant.emit(
        "rocdl", "%0", *(f"%{each}" for each, _ in operands), **immediates(variant, "rocdl")
    )
    return (
        f"llvm.func @{name}({', '.join(f'%{each}: {type_}' for each, type_ in operands)})"
        f"{f' -> {result}' if result else ''} {{\n{body}\n"
        f"llvm.return {f'%0 : {result}' if result else ''}\n}}\n"
    )


def hip_function(name, variant, body=None):
    operands, result = variant.operands("hip"), variant.result("hip")
    body = body or variant.emit(
        "hip", "d", *(each for each, _ in operands), **immediates(variant, "hip")
    )
    return (
        f'extern "C" __attribute__((device, used)) {result or "void"} {name}('
        f"{', '.join(f'{type_} {each}' for each, type_ in operands)}) {{\n{body}\n"
        f"return{' d' if result else ''};\n}}\n"
    )


def header_function(name, variant):
    """Asks for the variant by its shape and types, with the builtin's default signs."""
    types = ", ".join(
        f"amdgcn::{each.replace('iu', 'u')}"
        for each in (variant.a, variant.b, variant.c, variant.d)
    )
    kind = "sparse_mma" if variant.sparse else "scaled_mma" if variant.scale_bits else "mma"
    arguments = f"{variant.m}, {variant.n}, {variant.k}, {types}" + f", {variant.scale_bits}" * (
        kind == "scaled_mma"
    )
    facts = [
        f"op::available && op::blocks == {variant.blocks} && amdgcn::wave_size == {variant.wave}"
    ]
    for member, layout in [(each, variant.layout(each)) for each in "abcd"] + [
        (f"contiguous_{each}", variant.layout(each, contiguous=True)) for each in "ab"
    ]:
        for lane, position in (
            ((13, layout.positions - 1), (1, layout.positions // 2)) if layout else ()
        ):
            facts += [
                f"op::{member}_layout::at({lane}, {position}).{axis} == {value}"
                for axis, value in zip(("row", "column", "block"), layout.index_at(lane, position))
            ]
    return hip_function(
        name,
        variant,
        f"using op = amdgcn::{kind}<{arguments}>;\n"
        f"static_assert({' && '.join(facts)});\n"
        f"op::d_type d = op::run({', '.join(each for each, _ in variant.operands('hip'))});",
    )


def by_hand(name, variant):
    operands = (each for each, _ in variant.operands("hip"))
    return hip_function(name, variant, variant.emit("hip", "d", *operands))


def is_chosen(variant, chip):
    return variant.k and variant == amdgcn.select(
        chip,
        wave=variant.wave,
        m=variant.m,
        n=variant.n,
        k=variant.k,
        a=variant.a,
        b=variant.b,
        c=variant.c,
        d=variant.d,
        sparse=variant.sparse,
        scale_bits=variant.scale_bits,
        unscaled=True,
    )


def bodies(assembly):
    return {
        name: re.findall(r"^\t([a-z].*?)\s*(?:;.*)?$", body, re.M)
        for name, body in re.findall(r"^(\w+\d):.*?\n(.*?)^\.Lfunc_end", assembly, re.M | re.S)
    }


def prove(target):
    chip, wave = target
    variants = [
        each
        for variant in amdgcn.variants(chip, wave)
        for each in (variant, variant.unscaled)
        if each
    ]

    def source(prefix, function, wanted):
        return "".join(
            function(f"{prefix}{number}", each)
            for number, each in enumerate(variants)
            if wanted(each)
        )

    def in_header(variant):
        return variant.builtin and is_chosen(variant, chip)

    translated = llvm.output(
        "mlir-translate",
        "--mlir-to-llvmir",
        text=source("rocdl", rocdl_function, lambda each: each.callee("rocdl")),
    )
    declarations = "".join(f"{each}\n" for each in {variant.declaration for variant in variants})
    code = {}
    for module in translated, declarations + source("llvm", llvm_function, bool):
        code |= bodies(
            llvm.output(
                "llc",
                f"-mtriple={llvm.triple(chip)}",
                f"-mcpu={chip}",
                f"-mattr=+wavefrontsize{wave}",
                text=module,
            )
        )
    hip = (
        '#include "amdgcn.hpp"\n'
        + source("hip", hip_function, lambda each: each.builtin)
        + source("header", header_function, in_header)
        + source("hand", by_hand, in_header)
    )
    code |= bodies(
        llvm.output(
            "clang",
            "-x",
            "hip",
            "-std=c++17",
            "--offload-device-only",
            f"--offload-arch={chip}",
            "-nogpulib",
            "-nogpuinc",
            "-O1",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-Iout/hip",
            "-S",
            "-o",
            "-",
            "-",
            *["-mwavefrontsize64"] * (wave != amdgcn.chip(chip).default_wave),
            text=hip,
        )
    )
    counts, wrong = collections.Counter(), []
    for name, lines in code.items():
        form, number = re.fullmatch(r"(\D+)(\d+)", name).groups()
        variant = variants[int(number)]
        counts[form] += 1
        if variant.instruction not in [re.sub("_e64$", "", line.split()[0]) for line in lines]:
            wrong.append(f"{form}: {variant} on {chip} gives {lines}")
        if (
            form == "header"
            and lines != code[f"hand{number}"]
            or form == "rocdl"
            and lines != code[f"llvm{number}"]
        ):
            wrong.append(f"{form}: {variant} on {chip} differs from the plain call")
    assert counts["llvm"] == len(variants) and counts["header"] == counts["hand"] > 0
    return counts, wrong


results = in_parallel(
    prove,
    [(chip, wave) for chip in FAMILIES if chip in llvm.chips for wave in amdgcn.chip(chip).waves],
)
total = sum((counts for counts, _ in results), collections.Counter())
print(dict(total))
assert min(total["rocdl"], total["hip"]) > 0.75 * total["llvm"], "too few have an op or a builtin"
sys.exit("\n".join(fault for _, wrong in results for fault in wrong)[:6000] or 0)
