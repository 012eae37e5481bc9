"""Usage: other_trees.py RELEASES

Trees that are not one of the measured LLVMs: what they state is used, and an error needs facts that
still apply. They are patched copies, so they have no llc to ask."""
import pathlib
import re
import shutil
import sys

from toolbox import Llvm, output, run

RELEASES = pathlib.Path(sys.argv[1])
TRUNK = Llvm(RELEASES / "trunk")
INTRINSICS = "llvm/include/llvm/IR/IntrinsicsAMDGPU.td"
TABLES = "llvm/include/llvm/TargetParser/AMDGPUTargetParserDef.inc"
NOVELTY = "def int_amdgcn_novelty : Intrinsic<[], [], []>;"
CUBE = "call float @llvm.amdgcn.cubeid(float %x, float %x, float %x)"
PRNG = "call i32 @llvm.amdgcn.prng.b32(i32 %n)"
MFMA = ("call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %x, float %x, <4 x float> %c, "
        "i32 0, i32 0, i32 0)")
PRNG_IN_C = "int f(int n) { return __builtin_amdgcn_prng_b32(n); }"
# The back end's classes, as far as llvm-tblgen's emitter of the chip tables reads them.
BACK_END = """include "llvm/Target/Target.td"
def AMDGPU : Target;
class Feature<string name, list<SubtargetFeature> implies = []>
    : SubtargetFeature<name, "Has" # NAME, "true", "", implies>;
def Cube : Feature<"cube-insts">;
def Prng : Feature<"prng-inst", [Cube]>;
def Dpp8 : Feature<"dpp8">;
def Wave32 : Feature<"supports-wave32">;
def Wave64 : Feature<"wavefrontsize64">;
def AMDGPUFrontendVisibleFeatures {
  list<SubtargetFeature> Features = [Cube, Prng, Wave32, Wave64];
}
class AMDGPUGPUInfo<list<int> version> {
  list<int> IsaVersion = version;
  list<Processor> CoveredGPUs = [];
  bit IsPseudoTarget = false;
  string SubArchSpelling = ?;
}
class Chip<string name, list<SubtargetFeature> features, list<int> version>
    : ProcessorModel<name, NoSchedModel, features>, AMDGPUGPUInfo<version>;
include "GCNProcessors.td"
"""
PROCESSORS = """def GFX942 : Chip<"gfx942", [Wave64], [9, 4, 2]>;
def GFX1400 : Chip<"gfx1400", [Prng, Wave32], [14, 0, 0]>;
def : ProcessorAlias<"newland", "gfx1400">;
def : Chip<"gfx1400-early", [Cube, Dpp8, Wave32], [14, 0, 0]> { let SubArchSpelling = "14.00e"; }
def : Chip<"gfx14-generic", [Wave32], [14, 0, 0]> { let CoveredGPUs = [GFX1400]; }
"""


class Tree(Llvm):
    def __init__(self, release, built=False):
        shutil.rmtree("tree", ignore_errors=True)
        output("make-checkout", RELEASES / release, "tree")
        super().__init__(RELEASES / release, pathlib.Path("tree"))
        if built:
            self.write(TABLES, (self.prefix / TABLES.removeprefix("llvm/")).read_text())

    def write(self, name, text):
        (self.tree / name).parent.mkdir(parents=True, exist_ok=True)
        (self.tree / name).write_text(text)

    def edit(self, name, pattern, new):
        text, count = re.subn(pattern, new, (self.tree / name).read_text(), count=1, flags=re.M)
        assert count, pattern
        self.write(name, text)

    def add(self, text):
        self.write(INTRINSICS, f'{(self.tree / INTRINSICS).read_text()}\n'
                   f'let TargetPrefix = "amdgcn" in {{\n{text}\n}}\n')

    def expect(self, text, chip, expected, words=""):
        path = pathlib.Path("use.ll" if text.startswith("call") else "use.c")
        path.write_text(text + "\n")
        found = self.findings("--target", chip, "--list-unjudged", path)
        assert [each["rule"] for each in found] == expected.split(), (text, chip, found)
        assert all(words in each["message"] for each in found), found


def measured_trees_are_told_by_content():
    for release in None, RELEASES / "23":
        assert Llvm(release).model["measured"]["exact"]
    assert Tree("23").model["measured"] == Llvm(RELEASES / "23").model["measured"]
    assert not Llvm(RELEASES / "21").model["measured"]["exact"]


def a_new_intrinsic_is_judged_by_its_features():
    tree = Tree("trunk", built=True)
    tree.add('let TargetFeatures = "gfx12-insts,(wavefrontsize64|-dot11-insts)" in ' + NOVELTY)
    tree.add('let TargetFeatures = "gfx99-insts" in '
             'def int_amdgcn_unheard : Intrinsic<[], [], []>;')
    tree.add('def int_amdgcn_gated : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], []>;')
    for chip, expected in ("gfx942", "use-target"), ("gfx1201", "use-target"), ("gfx1250", ""):
        tree.expect("call void @llvm.amdgcn.novelty()", chip, expected)
    tree.expect("call void @llvm.amdgcn.unheard()", "gfx942", "use-not-judged")
    tree.expect("call i32 @llvm.amdgcn.gated(i32 %n)", "gfx942", "use-not-judged")
    # What two measured LLVMs refuse still holds, and so does what the tree states.
    tree.expect(MFMA, "gfx1100", "use-target")
    tree.expect(PRNG, "gfx942", "use-target")
    tree.expect(CUBE, "gfx942", "use-target")


def a_feature_that_a_chip_gains_or_loses_is_believed():
    tree = Tree("trunk", built=True)
    row = r"(SubArch%s, AMDGPUFeatureBitset\(\{.*?)"
    tree.edit(TABLES, row % "942" + "FEAT_CI_INSTS", r"\1FEAT_PRNG_INST, FEAT_CI_INSTS")
    tree.edit(TABLES, row % "950" + "FEAT_PRNG_INST, ", r"\1")
    for call in PRNG, PRNG_IN_C:
        tree.expect(call, "gfx942", "use-unconfirmed", "its Clang permits")
    tree.expect(PRNG_IN_C, "gfx950", "use-target")
    tree.expect(PRNG, "gfx950", "use-unconfirmed", "lacks the target feature prng-inst")


def a_widened_gate_is_believed():
    tree = Tree("23")
    tree.edit("clang/include/clang/Basic/BuiltinsAMDGPU.inc",
              r"(amdgcn_prng_b32 .*)/\* prng-inst \*/", r"\1/* prng-inst|gfx940-insts */")
    tree.expect(PRNG_IN_C, "gfx942", "use-unconfirmed")
    tree.expect(PRNG_IN_C, "gfx90a", "use-target")


def between_two_releases_both_must_agree():
    tree = Tree("23")
    tree.add("def int_amdgcn_wave_match_b32 : Intrinsic<[], [], []>;")
    tree.expect(CUBE, "gfx942", "use-unconfirmed", "is known for LLVM")
    tree.expect(CUBE, "gfx1100", "")
    tree.expect(PRNG_IN_C, "gfx942", "use-target")
    tree.edit(INTRINSICS, "^def int_amdgcn_icmp", "def int_amdgcn_compare")
    tree.expect("call i64 @llvm.amdgcn.icmp.i64.i32(i32 %n, i32 0, i32 33)", "gfx942",
                "use-upgraded")


def a_change_that_was_not_measured_may_be_upgraded():
    tree = Tree("trunk")
    tree.edit(INTRINSICS, "^def int_amdgcn_lerp", "def int_amdgcn_blend")
    tree.edit(INTRINSICS, r"(^def int_amdgcn_alignbyte[^;]*?\[llvm_i32_ty, )llvm_i32_ty, ", r"\1")
    arguments = "(i32 %n, i32 %n, i32 %n)"
    tree.expect(f"call i32 @llvm.amdgcn.lerp{arguments}", "gfx942", "use-unconfirmed")
    # A checkout shows whether it upgrades what it has retyped.
    for upgraded, rule in ("alignbyte_more", "use-operands"), ("alignbyte", "use-unconfirmed"):
        tree.write("llvm/lib/IR/AutoUpgrade.cpp", f"case Intrinsic::amdgcn_{upgraded}:")
        tree.expect(f"call i32 @llvm.amdgcn.alignbyte{arguments}", "gfx942",
                    f"use-not-judged {rule}")
    tree.expect(f"call i32 @llvm.amdgcn.lrep{arguments}", "gfx942", "use-unknown-name")
    tree.expect('int f(int, int, int) __asm("llvm.amdgcn.lerp");', "gfx942", "use-unknown-name")
    tree.expect("call void @llvm.amdgcn.tensor.load.to.lds.d2()", "gfx1250", "use-unknown-name")


def a_new_tag_is_taken():
    tree = Tree("23")
    tree.edit("llvm/include/llvm/IR/BundleAttributes.def", r"ATTR\(Cold, cold\)", "ATTR(Hot, hot)")
    for tag, expected in ("hot", ""), ("cold", "use-bundle"):
        tree.expect(f'call void @llvm.assume(i1 true) ["{tag}"()]', "gfx942", expected)


def a_new_chip_is_judged_from_sources_and_from_built_tables():
    """llvm-tblgen builds the tables from the sources, and so vouches for both readers."""
    tree = Tree("trunk")
    folder = "llvm/lib/Target/AMDGPU/"
    tree.write(folder + "AMDGPU.td", BACK_END)
    tree.write(folder + "GCNProcessors.td", PROCESSORS)
    built = TRUNK.output("llvm-tblgen", "-gen-amdgpu-target-def", "-I", tree.tree / "llvm/include",
                         "-I", tree.tree / folder, tree.tree / folder / "AMDGPU.td")
    tree.write(folder + "AMDGPU.td", BACK_END + 'include "Instructions.td"\n')
    seen = []
    for form in "sources", "tables", "lock":
        if form == "tables":
            tree.write(TABLES, built)
        elif form == "lock":
            output("rocdl-bindgen", "lock", "--llvm", tree.tree, "-o", "new.lock")
            tree.tree = pathlib.Path("new.lock")
        seen.append(Llvm(tree.prefix, tree.tree).chips)
        tree.expect(PRNG_IN_C, "amdgpu14.00e-amd-amdhsa", "use-target")
        tree.expect(CUBE, "newland", "")
        tree.expect(CUBE, "amdgpu14-amd-amdhsa", "use-target")
        tree.expect(PRNG, "gfx1400", "use-not-judged")
        tree.expect(PRNG, "gfx1400-early", "use-unconfirmed")
    assert seen[0] == seen[1] == seen[2]
    assert list(seen[0]) == ["gfx942", "gfx1400", "gfx1400-early", "gfx14-generic"]
    assert seen[0]["gfx1400"]["wave32"] and seen[0]["gfx14-generic"]["generic"]


def tables_that_are_beyond_us_cost_a_warning():
    tree = Tree("trunk", built=True)
    tree.edit(TABLES, "AMDGPUFeatureBitset", "Bits")
    done = run("rocdl-bindgen", "list", "--llvm", tree.tree, "--target", "gfx1250-strict")
    assert done.returncode == 0 and "tensor.load" in done.stdout
    assert "ParserDef.inc: warning: the chips here are in a form" in done.stderr, done.stderr


for test in (measured_trees_are_told_by_content, a_new_intrinsic_is_judged_by_its_features,
             a_feature_that_a_chip_gains_or_loses_is_believed, a_widened_gate_is_believed,
             between_two_releases_both_must_agree, a_change_that_was_not_measured_may_be_upgraded,
             a_new_tag_is_taken, a_new_chip_is_judged_from_sources_and_from_built_tables,
             tables_that_are_beyond_us_cost_a_warning):
    test()
