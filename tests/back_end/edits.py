"""Usage: edits.py RELEASES [SAMPLE]

A copy of LLVM 23 is edited as a maintainer would, and `generate`, `check` and `diff` follow. The
release's llc is the oracle: -mattr gives or takes a feature, and the new chip is a copy of gfx1201.
Of the refusals that did not change, SAMPLE on each chip are tried; 0 is all."""

import pathlib
import random
import re
import sys

from intrinsic_verdicts import Intrinsics, by_verdict, compare, report
from toolbox import Llvm, in_parallel, output, report_of, run

RELEASES = pathlib.Path(sys.argv[1])
SAMPLE = int(sys.argv[2]) if sys.argv[2:] else 15
STOCK = Llvm(RELEASES / "23")
TARGET = "llvm/lib/Target/AMDGPU/"
FDOT2 = "call float @llvm.amdgcn.fdot2(<2 x half> %a, <2 x half> %b, float %c, i1 false)"
LERP = "call i32 @llvm.amdgcn.lerp(i32 %a, i32 %b, i32 %c)"
NEW_WMMA = "llvm.amdgcn.wmma.f32.16x16x64.f16"
tree = pathlib.Path("tree")


def edit(name, pattern, new):
    text, count = re.subn(pattern, new, (tree / name).read_text(), flags=re.M)
    assert count, pattern
    (tree / name).write_text(text)


def with_double_k(line):
    doubled = re.sub("(?i)(16x16x)32", r"\g<1>64", line[0]).replace("0x060", "0x07e")
    return line[0] + doubled.replace("F32_F16X32_WMMA", "F32_F16X64_WMMA")


def rules(llvm, text, chip):
    pathlib.Path("use.ll").write_text(text + "\n")
    return [each["rule"] for each in llvm.findings("--target", chip, "--list-unjudged", "use.ll")]


output("make-checkout", RELEASES / "source-23", tree, "back-end")
output("rocdl-bindgen", "lock", "--llvm", tree, "-o", "before.lock")
assert rules(STOCK, FDOT2, "gfx1200") == rules(STOCK, LERP, "gfx1100") == []
assert rules(STOCK, FDOT2, "gfx1010") == ["use-target"]

edit(
    TARGET + "GCNProcessors.td",
    r'^def : ProcessorModel<"gfx1201"[^;]*;',
    lambda chip: chip[0] + "\n" + chip[0].replace("gfx1201", "gfx1209"),
)
edit(
    TARGET + "GCNProcessors.td", r'("gfx1200".*\s+)(\S+)', r"\1!listremove(\2, [FeatureDot10Insts])"
)
edit(
    TARGET + "GCNProcessors.td", r'("gfx1010".*\s+)(\S+)', r"\1!listconcat(\2, [FeatureDot10Insts])"
)
edit(TARGET + "VOP3Instructions.td", ", int_amdgcn_lerp>", ">")
edit(
    "llvm/include/llvm/IR/IntrinsicsAMDGPU.td",
    r"^def int_amdgcn_wmma_f32_16x16x32_f16 .*\n",
    with_double_k,
)
edit(TARGET + "VOP3PInstructions.td", r"^.*defm.*V_WMMA_F32_16X16X32_F16_w32.*\n", with_double_k)
edit(
    TARGET + "VOP3PInstructions.td",
    r"^def F32_F16X32_WMMA_w32\b[^;]*;\n",
    lambda profile: profile[0] + profile[0].replace("X32", "X64").replace("v16f16", "v32f16"),
)
edited = Llvm(STOCK.prefix, tree)
output("rocdl-bindgen", "lock", "--llvm", tree, "-o", "after.lock")
assert not edited.model["measured"]["exact"]

for llvm in edited, Llvm(STOCK.prefix, "after.lock"):
    assert rules(llvm, FDOT2, "gfx1200") == rules(llvm, LERP, "gfx1100") == ["use-target"]
    assert rules(llvm, FDOT2, "gfx1010") == rules(llvm, FDOT2, "gfx1209") == []


def listed(chip):
    return output("rocdl-bindgen", "list", "--llvm", tree, "--target", chip).split("\n")


def variants_on(chip):
    return [
        {**each, "targets": None, "cycles": None}
        for intrinsic in edited.intrinsics.values()
        for each in intrinsic["variants"]
        if chip in each["targets"]
    ]


assert listed("gfx1209") == listed("gfx1201") and len(listed("gfx1209")) > 900
assert variants_on("gfx1209") == variants_on("gfx1201")
assert all(each["bases"]["a"] for each in variants_on("gfx1209"))
assert {**edited.chips["gfx1209"], "name": 0, "subarch": 0, "products": 0} == {
    **edited.chips["gfx1201"],
    "name": 0,
    "subarch": 0,
    "products": 0,
}

(variant,) = edited.intrinsics[NEW_WMMA]["variants"]
assert variant["symbol"] == NEW_WMMA + ".v8f32.v32f16" and "gfx1250" in variant["targets"]
assert variant["instruction"] == "v_wmma_f32_16x16x64_f16" and variant["cycles"]["gfx1250"] == 8
assert not any(variant["bases"].values()) and not variant["builtin"]

output("rocdl-bindgen", "generate", "--llvm", tree, "--emit", "c", "-o", "out")
tables = "".join(path.read_text() for path in pathlib.Path("out/c").glob("*.c"))
assert '"gfx1209"' in tables and '"v_wmma_f32_16x16x64_f16"' in tables

changes = report_of("diff", "before.lock", "after.lock")["changes"]
said = {(each["subject"], each["summary"]) for each in changes}
for change in (
    ("llvm.amdgcn.fdot2", "no longer runs on gfx1200"),
    ("llvm.amdgcn.fdot2", "now runs on gfx1010"),
    ("gfx1209", "now a target"),
    ("gfx1200", "its assembler loses v_dot2_f32_f16"),
    ("gfx1010", "its assembler gains v_dot2_f32_f16"),
    ("gfx1250", "its assembler gains v_wmma_f32_16x16x64_f16"),
):
    assert change in said, (change, said)
assert {name for name, _ in said if name.startswith("llvm.")} == {
    "llvm.amdgcn.fdot2",
    "llvm.amdgcn.lerp",
    NEW_WMMA,
}, said


def prove(case):
    chip, llc_chip, options = case
    kind = Intrinsics(edited, chip, options)
    kind.llc_chip = llc_chip
    # The release's llc knows nothing of these two edits.
    items = [each for each in kind.items if each[0]["name"] not in (NEW_WMMA, "llvm.amdgcn.lerp")]
    groups = by_verdict(kind, items)
    for verdict, each in groups.items() if SAMPLE else ():
        chosen = random.Random(chip).sample(
            each, min(SAMPLE * 10 ** (verdict == "clean"), len(each))
        )
        groups[verdict] = chosen + [
            item for item in each if "dot" in item[1] and item not in chosen
        ]
    return compare(kind, groups)


wrong = report(
    "The edited chips",
    in_parallel(
        prove,
        [
            ("gfx1209", "gfx1201", []),
            ("gfx1200", "gfx1200", ["-mattr=-dot10-insts"]),
            ("gfx1010", "gfx1010", ["-mattr=+dot10-insts"]),
        ],
    ),
)
assert not wrong, wrong

# A back end that cannot be read costs a warning, and is not taken for the release's.
output("make-checkout", RELEASES / "source-23", tree, "back-end")
edit(TARGET + "VOP3Instructions.td", "int_amdgcn_lerp", "int_amdgcn_blend")
done = run("rocdl-bindgen", "dump", "--llvm", tree, statuses=(0,))
assert re.search(r"warning: this back end cannot be read.*VOP3Instructions.td:\d+", done.stderr)
assert '"exact": false' in done.stdout
