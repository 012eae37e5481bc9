"""Usage: llvm_22.py LLVM21 CASES

Bumps MLIR from 21 to 22. The two releases' own tools must make the same calls of it."""
import pathlib
import shutil
import sys

from common import LLVM, lowered_calls, sites
from toolbox import output, report_of

old, cases = sys.argv[1], pathlib.Path(sys.argv[2])


def bump(*words):
    return report_of("bump", "--from", old, "--to", LLVM, "--write", *words)


def stored_cases():
    shutil.copytree(cases, "cases", ignore=shutil.ignore_patterns("*.22.mlir"))
    left = sites(bump("cases"), fixed=False)
    assert list(left.values()) == ["its K depends on the chip; give it with --target"], left
    for expected in cases.glob("*.22.mlir"):
        result = pathlib.Path("cases", expected.name.replace(".22.", ".21."))
        output("mlir-opt", result)
        # That one has a new argument in place of the old value, which no tool could know of.
        if expected.name != "rsrc.22.mlir":
            assert result.read_text() == expected.read_text(), result
    assert "%c_i64 = llvm.zext %c : i32 to i64" in pathlib.Path("cases/rsrc.21.mlir").read_text()


def wmma_function(number, source, accumulator):
    a, c = f"vector<{source}>", f"vector<{accumulator}>"
    return (
        f"func.func @f{number}(%a: {a}, %c: {c}) -> {c} {{\n"
        f"  %d = amdgpu.wmma %a * %a + %c : {a}, {a}, {c}\n  return %d : {c}\n}}\n"
    )


WMMA_TYPES = {
    "gfx1100": [
        (f"16x{source}", f"{lanes * packing}x{result}")
        for lanes in (8, 4)
        for source, result, packing in [
            ("f16", "f32", 1),
            ("bf16", "f32", 1),
            ("f16", "f16", 2),
            ("bf16", "bf16", 2),
            ("ui8", "i32", 1),
            ("i4", "i32", 1),
        ]
    ]
    + [("8xi4", "4xi32")],
    "gfx1200": [
        (f"{lanes}x{source}", f"{lanes}x{result}")
        for lanes in (8, 4)
        for source, result in [
            ("f16", "f32"),
            ("bf16", "f32"),
            ("f16", "f16"),
            ("i8", "i32"),
            ("f8E4M3FN", "f32"),
            ("f8E5M2", "f32"),
            ("i4", "i32"),
        ]
    ]
    + [("16xi4", "8xi32"), ("8xi4", "4xi32")],
}


def wmma_shapes():
    """The chip comes from --target, or from the file's RUN line."""
    for chip, pairs in WMMA_TYPES.items():
        text = "".join(wmma_function(number, *pair) for number, pair in enumerate(pairs))
        before = lowered_calls(old, text, chip)
        assert len(before) == len(pairs)
        given, named, unknown = (
            pathlib.Path(f"{name}.mlir") for name in ("given", "named", "unknown")
        )
        given.write_text(text)
        named.write_text(f"// RUN: mlir-opt %s --convert-amdgpu-to-rocdl=chipset={chip}\n{text}")
        unknown.write_text(text)
        assert not sites(bump(given, "--target", chip), fixed=False)
        left = sites(bump(named, unknown), fixed=False)
        assert lowered_calls(LLVM, given.read_text(), chip) == before
        assert named.read_text().endswith(given.read_text())
        # With no chip, a line gets the right shape or stays as it was.
        for number, lines in enumerate(
            zip(*(source.split("\n") for source in (text, given.read_text(), unknown.read_text())))
        ):
            is_left = ("unknown.mlir", number + 1) in left
            assert lines[2] == lines[0 if is_left else 1] and (not is_left or "xi4>" in lines[0])
        assert len(left) >= 2
    given.write_text(wmma_function(0, "16xi4", "8xi32"))
    assert sites(bump(given, "--target", "gfx1100", "--target", "gfx1200"), fixed=False)


stored_cases()
wmma_shapes()
