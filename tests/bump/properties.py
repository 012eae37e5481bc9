"""Usage: properties.py LLVM21 [SEED]

Seeded properties: a lock round-trips, an LLVM equals itself, and a bump keeps meaning and comments,
equals its patch, and is done after one run."""
import os
import pathlib
import random
import re
import shutil
import sys

from common import LLVM, lowered_calls, sites
from toolbox import output, report_of

old = sys.argv[1]
chance = random.Random(int(sys.argv[2]) if len(sys.argv) > 2 else 1)
TYPES = [
    "llvm_i1_ty",
    "llvm_i32_ty",
    "llvm_v4f32_ty",
    "llvm_anyint_ty",
    "llvm_anyptr_ty",
    "llvm_any_ty",
    "LLVMQualPointerType<3>",
    "llvm_metadata_ty",
    "llvm_token_ty",
    "llvm_x86amx_ty",
]
PROPERTIES = [
    "IntrNoMem",
    "IntrReadMem",
    "IntrArgMemOnly",
    "IntrConvergent",
    "IntrHasSideEffects",
    "ImmArg<ArgIndex<0>>",
    "NoUndef<RetIndex>",
    "Range<ArgIndex<0>, -4, 9>",
    "Align<ArgIndex<0>, 8>",
]
TEXTS = [
    "null",
    "no",
    "~",
    "a: b",
    "# c",
    "[d]",
    "{e}",
    "*f",
    "&g",
    "'",
    r"\"",
    r"\\",
    r"\n",
    r"\t",
    " ",
    "é",
    "0x10",
]


def random_text():
    return "".join(chance.choices(TEXTS, k=chance.randint(1, 3)))


def random_records():
    intrinsics = "".join(
        f'def int_amdgcn_r{number} : ClangBuiltin<"{random_text()}">, '
        f"Intrinsic<[{', '.join(chance.choices(TYPES, k=chance.randint(0, 2)))}], "
        f"[{', '.join(chance.choices(TYPES, k=chance.randint(1, 4)))}], "
        f"[{', '.join(chance.sample(PROPERTIES, chance.randint(0, 4)))}]>;\n"
        for number in chance.sample(range(60), 40)
    )
    ops = "".join(
        f'def ROCDL_R{number} : ROCDL_Op<"r{number}">, Arguments<(ins '
        f'DefaultValuedAttr<StrAttr, "{random_text()}">:$x, '
        f'Type<CPred<"">, "{random_text()}">:$y)> '
        f'{{ let summary = "{random_text()}"; let assemblyFormat = "{random_text()}"; }}\n'
        for number in chance.sample(range(30), 20)
    )
    return {
        "llvm/include/llvm/IR/IntrinsicsAMDGPU.td": intrinsics,
        "mlir/include/mlir/Dialect/LLVMIR/ROCDLOps.td": ops,
    }


def changes(*sides):
    return [
        {key: value for key, value in change.items() if not key.endswith("_location")}
        for change in report_of("diff", *sides)["changes"]
    ]


def locks():
    for tree in "one", "other":
        output("make-checkout", LLVM, tree)
        for name, text in random_records().items():
            with open(f"{tree}/{name}", "a", encoding="utf-8") as file:
                file.write(text)
        output("rocdl-bindgen", "lock", "--llvm", tree, "-o", f"{tree}.lock")
        again = output("rocdl-bindgen", "lock", "--llvm", f"{tree}.lock", "-o", "/dev/stdout",
                       text=b"")
        assert again == pathlib.Path(f"{tree}.lock").read_bytes()
        assert not changes(tree, tree) and not changes(tree, f"{tree}.lock")
    assert changes("one", "other") == changes("one.lock", "other.lock") != []


def dictionary(entries):
    chance.shuffle(entries)
    return ["{", *";,;".join(entries).split(";"), "}"]


def random_op():
    """Its tokens, and the type of its result."""
    kind = chance.randrange(4)
    if kind == 0:
        m, k, blocks, lanes = chance.choice(
            [(16, 16, 1, 4), (4, 4, 16, 4), (32, 8, 1, 16), (16, 4, 4, 16)]
        )
        sizes = dict(m=m, n=m, k=k, blocks=blocks, **chance.choice([{}, {"abid": 0}, {"cbsz": 0}]))
        entries = dictionary([f"{name} = {size} : i32" for name, size in sizes.items()])
        result = f"vector<{lanes}xf32>"
        return [
            "amdgpu.mfma",
            *f"%h * %h + %c{lanes}".split(),
            *entries,
            *f"blgp = none : vector<4xf16> , vector<4xf16> , {result}".split(),
        ], result
    if kind == 1:
        flags = chance.choices(["%yes", "%no"], k=3)
        operands = f"{flags[0]} , %i , {flags[1]} , %i , %j , {flags[2]}".split()
        name = "rocdl.wmma.i32.16x16x16.iu8"
        head = chance.choice([[name, *operands], [f'"{name}"(', *operands, ")"]])
        return [
            *head,
            *chance.choice([[], dictionary(["my.a", "my.b = [1,2]"])]),
            *": ( i1 , vector<4xi32> , i1 , vector<4xi32> , vector<8xi32> , i1 )".split(),
            "->",
            "vector<8xi32>",
        ], "vector<8xi32>"
    if kind == 2:
        return (
            "rocdl.make.buffer.rsrc %p , %s , %n , %n : !llvm.ptr to !llvm.ptr<8>".split(),
            "!llvm.ptr<8>",
        )
    return ["rocdl.s.barrier.wait", str(chance.randint(-3, 3))], None


def random_function(number):
    tokens, result = random_op()
    gaps = chance.choice(
        [[" "], [" "] * 4 + ["\n    ", "  ", "\t"], [" "] * 5 + ["\n", f" // Note {number}.\n  "]]
    )
    text = "".join(token + chance.choice(gaps) for token in tokens[:-1]) + tokens[-1]
    return (
        f"llvm.func @f{number}(%h: vector<4xf16>, %c4: vector<4xf32>, %c16: vector<16xf32>,\n"
        f"    %i: vector<4xi32>, %j: vector<8xi32>, %p: !llvm.ptr, %s: i16, %n: i32) {{\n"
        f"  %yes = llvm.mlir.constant(true) : i1\n  %no = llvm.mlir.constant(false) : i1\n"
        f"  {'%d = ' if result else ''}{text}\n  llvm.return\n}}\n"
    )


def contents(folder):
    return {path.name: path.read_bytes() for path in pathlib.Path(folder).iterdir()}


def bump_folder(files):
    """Bumps them in three ways, which must agree, and then again. Returns the report."""
    for folder in "written", "git", "patch":
        shutil.rmtree(folder, ignore_errors=True)
        os.makedirs(f"{folder}/src")
        for name, text in files.items():
            pathlib.Path(folder, "src", name).write_bytes(text)
    bump = ["bump", "--from", os.path.abspath("21.lock"), "--to", os.path.abspath("22.lock")]
    patch = output("rocdl-bindgen", *bump, "./src", text=b"", cwd="git", statuses=(0, 1))
    output("git", "init", "--quiet", cwd="git")
    output("git", "apply", text=patch, cwd="git")
    output("patch", "-p1", "--binary", "--fuzz=0", text=patch, cwd="patch")
    result = report_of(*bump, "written", "--write")
    assert contents("written/src") == contents("git/src") == contents("patch/src") != files
    assert not report_of(*bump, "written")["files"], report_of(*bump, "written")["files"]
    return result


def meaning_is_kept():
    text = "".join(map(random_function, range(150))).encode()
    short = random_function(0).encode()
    files = {
        "plain.mlir": text,
        "dos line ends.mlir": text.replace(b"\n", b"\r\n"),
        'é\t"quoted"\\.mlir': short,
        "-no end.mlir": b"rocdl.s.barrier.wait 1",
        "marked.mlir": b"\xef\xbb\xbfrocdl.s.barrier.wait 1 // \xff\n",
        "new\nline.mlir": short,
    }
    assert not sites(bump_folder(files), fixed=False)
    after = contents("written/src")
    assert after["dos line ends.mlir"] == after["plain.mlir"].replace(b"\n", b"\r\n")
    assert after["marked.mlir"] == b"\xef\xbb\xbfrocdl.s.barrier.wait id = 1 // \xff\n"
    assert re.findall(b"//.*", after["plain.mlir"]) == re.findall(b"//.*", text)
    calls = lowered_calls(old, text.decode(), "gfx942")
    assert len(calls) > 90
    assert [
        call.replace("i64", "i32")
        for call in lowered_calls(LLVM, after["plain.mlir"].decode(), "gfx942")
    ] == calls


NOISE = [
    "{{.*}}",
    "%{{.*}}",
    "%[[A]]",
    "[[B:.+]]",
    "{",
    "}",
    "(",
    ")",
    "<",
    ",",
    ":",
    "=",
    "k",
    "16x16x16",
    "\n// CHECK-SAME:",
    "{{[0-9]+}}",
    '"',
    "<{",
    "}>",
    "|",
]


def garbled_op():
    tokens = random_op()[0]
    for _ in range(chance.randint(0, 3)):
        place = chance.randint(1, len(tokens))
        noise = chance.choices(NOISE, k=chance.randint(0, 1))
        end = place + chance.choice([0, 1, 1, 4, 40])
        tokens[place:end] = noise
    text = "".join(token + chance.choice([" "] * 9 + [""]) for token in tokens)
    return f"{chance.choice(['// CHECK: ', '// CHECK: ', '  %d = '])}{text}\n".encode()


locks()
for release, prefix in ("21", old), ("22", LLVM):
    output("rocdl-bindgen", "lock", "--llvm", prefix, "-o", f"{release}.lock")
meaning_is_kept()
bump_folder({f"{number}.mlir": garbled_op() for number in range(1000)})
