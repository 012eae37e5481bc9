"""Usage: check_lines.py LLVM21 [SEED]

FileCheck lines of the kinds that IREE's tests had for these ops. Each must pass on 21's output
before the bump and on 22's after it, and must still refuse each other shape that it refused before.
Then the same for patterns cut at random from 21's output."""
import pathlib
import random
import re
import sys

from common import LLVM, sites
from toolbox import output, report_of, run

old = sys.argv[1]
HALVES = "vector<4xf16>, vector<4xf16>, vector<4xf32>"
WIDE = "vector<16xf16>, vector<16xf16>, vector<8xf32>"
SCALED = "f8E8M0FNU, vector<32xf4E2M1FN>, f8E8M0FNU, vector<32xf4E2M1FN>, vector<4xf32>"
SHAPE = "k = 16 : i32, m = 16 : i32, n = 16 : i32"
ONE_BLOCK = f"blocks = 1 : i32, {SHAPE}"
SMALL = "k = 4 : i32, m = 4 : i32, n = 4 : i32"
LONG = "k = 128 : i32, m = 16 : i32, n = 16 : i32"
NAMED = "%[[A]] * %[[B]] + %[[C]]"
ANY = "{{.*}}"
SCALED_NAMED = "(%[[S]][0] * %[[A]]) * (%[[S]][0] * %[[B]]) + %[[C]]"

# The op, the types of %a and %c, and the lines; a later line is a SAME line.
GROUPS = [
    (
        f"amdgpu.mfma %a * %b + %c {{{ONE_BLOCK}}} blgp = none : {HALVES}",
        "4xf16",
        "4xf32",
        [
            [f"amdgpu.mfma {ANY} {{{ONE_BLOCK}}} blgp =  none : {HALVES}"],
            [f"amdgpu.mfma {ANY} {{{ONE_BLOCK}}}"],
            [f"amdgpu.mfma {ANY}{ONE_BLOCK}"],
            [f"amdgpu.mfma{ANY}{SHAPE}"],
            [f"%[[D:.+]] = amdgpu.mfma {NAMED} {{{ONE_BLOCK}}} blgp =  none : {HALVES}"],
            [f"amdgpu.mfma {NAMED}", ONE_BLOCK, f"blgp =  none : {HALVES}"],
            [f"amdgpu.mfma {NAMED}", f"{{{ONE_BLOCK}}}"],
            [f"amdgpu.mfma {NAMED}", f"{{{ONE_BLOCK}}} blgp =  none", f": {HALVES}"],
            [
                f"amdgpu.mfma {NAMED} {{",
                "blocks = 1 : i32,",
                "k = 16 : i32,",
                "m = 16 : i32, n = 16 : i32}",
            ],
            ["amdgpu.mfma", f"{{{ONE_BLOCK}}}"],
            [f"%[[D:.+]] = amdgpu.mfma {NAMED}"],
            [f"amdgpu.mfma %{ANY} * %{ANY} + %[[C]]"],
            ["amdgpu.mfma {{%.+}} * {{%[a-z0-9]+}}"],
            [f"amdgpu.mfma {NAMED}", HALVES],
            [f"amdgpu.mfma {NAMED} {ANY} blgp = none"],
            [f"amdgpu.mfma {NAMED} {ANY}{SHAPE}}} blgp = none"],
            [f"amdgpu.mfma {ANY} m = 16 : i32, n = 16 : i32"],
            [f"amdgpu.mfma {ANY}k = 16{ANY}m = 16"],
            [f"amdgpu.mfma %{ANY} * %{ANY} + %{ANY} {{", ONE_BLOCK],
        ],
    ),
    (
        f"amdgpu.mfma %a * %b + %c {{abid = 1 : i32, blocks = 16 : i32, cbsz = 1 : i32, {SMALL}}} "
        f"blgp = none : {HALVES}",
        "4xf16",
        "4xf32",
        [
            [f"amdgpu.mfma {NAMED} {{abid = 1 : i32, blocks = 16 : i32, cbsz = 1 : i32, {SMALL}}}"],
            [
                f"amdgpu.mfma {NAMED}",
                "{abid = 1 : i32, blocks = 16 : i32, cbsz = 1 : i32,",
                f"{SMALL}}}",
            ],
            [f"amdgpu.mfma {ANY}cbsz = 1 : i32, {SMALL}"],
            [f"amdgpu.mfma {NAMED} {ANY} blocks = 16 : i32, cbsz = 1 : i32, {SMALL}}} blgp"],
        ],
    ),
    (
        f"amdgpu.wmma %a * %b + %c : {WIDE}",
        "16xf16",
        "8xf32",
        [
            [f"amdgpu.wmma {NAMED}", f": {WIDE}"],
            [f"%[[D:.+]] = amdgpu.wmma {NAMED} : {WIDE}"],
            [f"%[[D:.+]] = amdgpu.wmma {NAMED}"],
            [f"amdgpu.wmma %{ANY} : vector<16xf16>"],
        ],
    ),
    (
        "amdgpu.wmma %a * %b + %c : vector<16xi4>, vector<16xi4>, vector<8xi32>",
        "16xi4",
        "8xi32",
        [[f"amdgpu.wmma {NAMED} : vector<16xi4>, vector<16xi4>, vector<8xi32>"]],
    ),
    (
        f"amdgpu.scaled_mfma(%s[0] * %a) * (%s[0] * %b) + %c {{{LONG}}} : {SCALED}",
        "32xf4E2M1FN",
        "4xf32",
        [
            [f"amdgpu.scaled_mfma{SCALED_NAMED}", LONG, SCALED],
            [f"%[[D:.+]] = amdgpu.scaled_mfma{SCALED_NAMED} {{{LONG}}} : {SCALED}"],
            [f"amdgpu.scaled_mfma(%[[S]][0] * %{ANY}) * (%{ANY}[0] * %{ANY}) + %{ANY} {{{LONG}}}"],
            [f"amdgpu.scaled_mfma{SCALED_NAMED}"],
            [f"amdgpu.scaled_mfma{ANY}{LONG}"],
        ],
    ),
]
# These match 22 as they are.
UNCHANGED = ["amdgpu.mfma", f"amdgpu.mfma {ANY} blgp = none", f"amdgpu.mfma {ANY} + %[[C]]"]
DIRECTIVES = ["CHECK", "CHECK-NEXT", "CHECK-COUNT-1"]


def checks(number, lines):
    names = ", ".join(f"%[[{name}:[a-z0-9]+]]: {{{{[^,]+}}}}" for name in "ABCS")
    return (
        f"// CHECK-LABEL: func @f{number}(\n// CHECK-SAME: {names}) {{\n"
        f"// {DIRECTIVES[number % 3]}: {lines[0]}\n"
        + "".join(f"//  CHECK-SAME:   {line}\n" for line in lines[1:])
    )


def function(number, op, source, accumulator):
    return (
        f"func.func @f{number}(%a: vector<{source}>, %b: vector<{source}>, "
        f"%c: vector<{accumulator}>, %s: f8E8M0FNU) {{\n  %d = {op}\n  return\n}}\n"
    )


def failing(path, printed):
    """The functions whose lines do not match."""
    errors = run("FileCheck", path, "--dump-input=never", text=printed, statuses=(0, 1))
    lines = path.read_text().split("\n")
    return {
        sum("LABEL" in line for line in lines[: int(number)]) - 1
        for number in re.findall(r"^\S+\.mlir:(\d+):\d+: error", errors.stderr, re.M)
    }


cases = [
    (op, source, accumulator, lines) for op, source, accumulator, kinds in GROUPS for lines in kinds
]
changed = len(cases)
cases += [(*GROUPS[0][:3], [line]) for line in UNCHANGED]
code, tests = pathlib.Path("code.mlir"), pathlib.Path("tests.mlir")
code.write_text("".join(function(number, *case[:3]) for number, case in enumerate(cases)))
before = [checks(number, case[3]) for number, case in enumerate(cases)]
tests.write_text("".join(before))


def refusals(prefix, other_shapes):
    printed = output(f"{prefix}/bin/mlir-opt", code)
    assert not failing(tests, printed), (prefix, failing(tests, printed))
    return [
        failing(tests, re.sub(pattern, replacement, printed))
        for pattern, replacement in other_shapes
    ]


refused_before = refusals(old, [(rf"\b{name} = \d+", f"{name} = 7") for name in "mnk"])
assert not sites(report_of("bump", "--from", old, "--to", LLVM, tests, "--write"), fixed=False)
assert not sites(
    report_of("bump", "--from", old, "--to", LLVM, code, "--write", "--target", "gfx1200"), False
)
refused_after = refusals(
    LLVM,
    [(r"(ma )\d+x", r"\g<1>7x"), (r"(ma \d+x)\d+", r"\g<1>7"), (r"(ma \d+x\d+x)\d+", r"\g<1>7")],
)
for earlier, later in zip(refused_before, refused_after):
    # A wmma's types are all that told its shape.
    assert (
        earlier
        and earlier <= later
        and all("wmma" in cases[number][0] for number in later - earlier)
    )

after = re.findall(r"// CHECK-LABEL.*?\n(?=// CHECK-LABEL|\Z)", tests.read_text(), re.S)
assert [first != second for first, second in zip(before, after)] == [True] * changed + [
    False
] * len(UNCHANGED)
assert not re.search(r"SAME:\s*$", tests.read_text(), re.M)
assert not report_of("bump", "--from", old, "--to", LLVM, tests)["files"]
edited = sum(
    len(set(first.split("\n")) - set(second.split("\n"))) for first, second in zip(before, after)
)
print(f"{changed} patterns, {edited} lines edited, none by hand")


chance = random.Random(int(sys.argv[2]) if len(sys.argv) > 2 else 1)


def random_lines(printed):
    """Its words: some hidden by wildcards, some skipped between SAME lines, and the end cut."""
    name, rest = re.fullmatch(r"([\w.]+)(.*)", printed).groups()
    words = re.findall(r" *(?:\w+ = \w+(?: : i32)?|[%\w<>]+|->|\S)", rest)
    lines = [name]
    while words and chance.random() > 0.03:
        choice, word = chance.random(), words.pop(0)
        blank = " " * word.startswith(" ")
        if choice < 0.06 and not lines[-1].endswith(("{", ANY)):
            del words[: chance.randint(0, 6)]
            lines[-1] += blank + ANY
        elif choice < 0.12 and word.strip() != "{":
            lines.append(word.strip())
        elif "%" in word:
            lines[-1] += blank + chance.choice([f"%{ANY}", "%{{[a-z0-9]+}}", "%[[V:.+]]"])
        else:
            lines[-1] += word
    return lines


def random_patterns(count):
    flags = (
        "%t = llvm.mlir.constant(true) : i1\n"
        "  %e = rocdl.wmma.i32.16x16x16.iu8 %t, %a, %t, %b, %c, %t"
    )
    ops = [group[:3] for group in GROUPS] + [
        (
            f"arith.constant 0 : index\n  {flags} : "
            "(i1, vector<4xi32>, i1, vector<4xi32>, vector<8xi32>, i1) -> vector<8xi32>",
            "4xi32",
            "8xi32",
        )
    ]
    code.write_text("".join(function(number, *chance.choice(ops)) for number in range(count)))
    printed = re.findall(r"= ((?:amdgpu|rocdl)\..*)", output(f"{old}/bin/mlir-opt", code))
    patterns = [
        f"// CHECK-LABEL: func @f{number}(\n// CHECK: "
        + "\n// CHECK-SAME: ".join(random_lines(line))
        + "\n"
        for number, line in enumerate(printed)
    ]
    tests.write_text("".join(patterns))
    # A greedy wildcard may take what a SAME line needs.
    broken = failing(tests, output(f"{old}/bin/mlir-opt", code))
    report = report_of(
        "bump", "--from", old, "--to", LLVM, tests, code, "--write", "--target", "gfx1200"
    )
    lines = tests.read_text().split("\n")
    left = {
        sum("LABEL" in line for line in lines[:number]) - 1 for _, number in sites(report, False)
    }
    wrong = failing(tests, output("mlir-opt", code)) - broken - left
    assert not wrong, "".join(patterns[number] for number in wrong)
    print(f"{count - len(broken)} random patterns, {len(left - broken)} left to a person")


random_patterns(600)
