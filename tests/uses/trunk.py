"""Against a copy of LLVM 22 with the enum attributes and typed mfma ops of later releases."""
import pathlib
import sys

sys.path.append(str(pathlib.Path(__file__).parent.parent / "check"))
from checkout import OPS, Checkout  # noqa: E402
from harness import findings  # noqa: E402

tree = Checkout()
enums = (pathlib.Path(sys.path[-1]) / "Inputs/ROCDLEnums.td").read_text()
tree.edit(OPS, "class ROCDL_Attr<", enums + """
def ROCDL_MaskAttr : EnumAttr<ROCDL_Dialect, ROCDL_Mask, "mask">;
def ROCDL_FormatAttr : EnumAttr<ROCDL_Dialect, ROCDL_Format, "format">;
class ROCDL_Attr<""")
tree.edit(OPS, "(ins I32Attr:$mask)", "(ins ROCDL_MaskAttr:$mask)")
tree.edit(OPS, 'DefaultValuedAttr<I32Attr, "0">:$fmtA', "ROCDL_FormatAttr:$fmtA")
tree.edit(OPS, 'def ROCDL_mfma_f32_4x4x1f32 : ROCDL_Mfma_IntrOp<"mfma.f32.4x4x1f32">;', """
def ROCDL_mfma_f32_4x4x1f32 : ROCDL_IntrOp<"mfma.f32.4x4x1f32", [], [], [], 1, 0, 0, 0,
                                           [3, 4, 5], ["cbsz", "abid", "blgp"]> {
  let arguments = (ins F32:$a, F32:$b, LLVM_VectorOf<F32>:$c, I32Attr:$cbsz, I32Attr:$abid,
                       ROCDL_FormatAttr:$blgp);
  let assemblyFormat = [{ $a `,` $b `,` $c `,` $cbsz `,` $abid `,` $blgp attr-dict
                          `:` functional-type(operands, $res) }];
}""")
SCALED = "%d = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a, %a, %c, %s, %s"
TYPES = ": (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>"
MFMA = "%d = rocdl.mfma.f32.4x4x1f32 %x, %x, %c"
pathlib.Path("rdna.mlir").write_text(f"""// RUN: tool --triple=amdgpu12.50-amd-amdhsa
rocdl.sched.barrier none
rocdl.sched.barrier valu|salu {{my.stage = "a"}}
// CHECK: rocdl.sched.barrier none
"rocdl.sched.barrier"() <{{mask = #rocdl<mask valu|salu>}}> : () -> ()
{SCALED}, fmtA = fp4, fmtB = fp4, modC = none {TYPES}
{SCALED} {{fmtA = #rocdl.format<fp4>, fmtB = 4 : i32}} {TYPES}
{MFMA}, 0, 0, fp8 : (f32, f32, vector<4xf32>) -> vector<4xf32>
""")
pathlib.Path("cdna.mlir").write_text(f"""// RUN: tool --triple=amdgpu9.42-amd-amdhsa
{MFMA}, 7, 15, bf8 : (f32, f32, vector<4xf32>) -> vector<4xf32>
{MFMA}, %z, %z, %z : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
""")
found = findings("--llvm", tree.root, "cdna.mlir", "rdna.mlir")
assert [(each["file"], each["line"], each["rule"]) for each in found] == [
    ("cdna.mlir", 3, "use-operands"), ("rdna.mlir", 8, "use-target")], found
