"""Usage: trunk.py LLVM23

What no install shows: BuiltinsAMDGPU.td, faults in enum attributes, and types from the future."""
import json
import pathlib
import re
import shutil
import sys

from checkout import BUILTINS, INTRINSICS, OPS, Checkout
from toolbox import output

INPUTS = pathlib.Path(__file__).parent / "Inputs"
ATTRIBUTES = {"n": "NoThrow", "c": "Const", "r": "NoReturn", "t": "CustomTypeChecking"}
tree = Checkout()


def builtins():
    return {item["name"]: (item["prototype"], item["attributes"], item["features"],
                           item["intrinsic"]) for item in tree.dump()["builtins"]}


def new_builtin_formats():
    """clang-tblgen turns our words back into the encoding, and so vouches for both readers."""
    from_def, encodings = builtins(), tree.read(BUILTINS)
    td, inc = BUILTINS.replace(".def", ".td"), BUILTINS.replace(".def", ".inc")
    shutil.copy(INPUTS / "BuiltinsBase.td", (tree.root / td).parent)
    lines = ['include "clang/Basic/BuiltinsBase.td"']
    for name, (prototype, letters, features, _) in from_def.items():
        attributes = ", ".join(ATTRIBUTES[letter] for letter in letters)
        lines.append(
            f'def {name} : AMDGPUBuiltin<"{prototype or ""}", [{attributes}], "{features}">;')
    tree.write(BUILTINS, None)
    # Trunk may write the pointer to a vector inside its brackets.
    text = "\n".join(lines)
    for spelling in re.sub(r"(Vector<[^>]*)>([\w <>]*\*)", r"\1\2>", text), text:
        tree.write(td, spelling)
        assert builtins() == from_def and not tree.new_findings()

    # clang-tblgen 22 takes neither that, nor address space 0, nor AMDGPU's own types.
    beyond = re.compile(r"Vector<[^>]*>[\w <>]*\*|address_space<0>|__amdgpu_")
    tree.write(td, "\n".join(line for line in lines if not beyond.search(line)))
    rest = {name: facts for name, facts in from_def.items() if not beyond.search(facts[0] or "")}
    assert len(rest) > 550
    built = output("clang-tblgen", "-gen-clang-builtins", *tree.includes(), tree.root / td)
    for name, encoding in re.findall(r"/\* (__builtin_\w+) \*/, \d+ /\* (\S+) \*/", built):
        written = re.search(rf'\({name},\s*"([^"]*)"', encodings)[1]
        assert sorted(encoding) == sorted(written), (name, encoding, written)
    tree.write(td, None)
    tree.write(inc, built)
    assert builtins() == rest


def enum_attributes():
    newer = Checkout("23", sys.argv[1])
    ops = {op["name"]: op for op in newer.dump()["ops"]}
    assert ops["rocdl.sched.barrier"]["arguments"][0]["cases"]["salu"] == 4
    newer.edit(OPS, "(ins ROCDL_SchedGroupMaskAttr:$mask)", "(ins ROCDL_WMMACModifierAttr:$mask)")
    newer.edit(OPS, "I32Attr:$srcSelIndex", "ROCDL_MatrixFormatAttr:$srcSelIndex")
    assert {(finding["rule"], finding["subject"]) for finding in newer.new_findings()} == {
        ("op-immediate-type", "rocdl.sched.barrier"),
        ("op-immediate-range", "rocdl.cvt.scalef32.f16.bf8"),
        ("op-immediate-range", "rocdl.cvt.scalef32.f16.fp8")}


def expect_one_warning(words):
    result = tree.check()
    assert result.returncode == 1 and result.stderr.count("warning:") == 1, result.stderr
    assert words in result.stderr, result.stderr
    found = {(finding["rule"], finding["subject"])
             for finding in json.loads(result.stdout)["findings"]}
    assert found <= {known[:2] for known in tree.known}, found


def unknown_builtin_types():
    for name in "mbcnt_lo", "mbcnt_hi":
        tree.edit(BUILTINS, '"UiUiUi"', '"UiQzUi"', after=f"amdgcn_{name},")
    expect_one_warning("__builtin_amdgcn_mbcnt_hi (and of 1 more)")


def unknown_intrinsic_type():
    tree.write(INTRINSICS, "def llvm_tile_ty : LLVMType<x86amx>;\n" + tree.read(INTRINSICS))
    tree.edit(INTRINSICS, "[llvm_i32_ty, llvm_i32_ty]", "[llvm_tile_ty, llvm_i32_ty]",
              after="def int_amdgcn_mbcnt_lo")
    expect_one_warning("mbcnt.lo")


def unknown_ods():
    tree.edit(OPS, "class ROCDL_MbcntOp<", """
def Novel : Type<CPred<"true">, "a novel type">;
def NovelTrait : NativeOpTrait<"Novel">;
class ROCDL_MbcntOp<""")
    tree.edit(OPS, "dag args = (ins I32:$in0,",
              "string unread = !novel(1); dag args = (ins Novel:$in0,")
    tree.edit(OPS, '# mnemonic, [], [], [Pure]', '# mnemonic, [], [], [NovelTrait]')
    assert not tree.new_findings()


for test in (new_builtin_formats, enum_attributes, unknown_builtin_types,
             unknown_intrinsic_type, unknown_ods):
    test()
    tree.restore()
