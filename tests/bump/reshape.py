"""Usage: reshape.py CHECKOUT CHANGE...

Makes changes of later LLVMs, or of proposals, in a copy of LLVM 22."""
import pathlib
import re
import sys

root = pathlib.Path(sys.argv[1])
INTRINSICS = root / "llvm/include/llvm/IR/IntrinsicsAMDGPU.td"
OPS = root / "mlir/include/mlir/Dialect/LLVMIR/ROCDLOps.td"
BUILTINS = root / "clang/include/clang/Basic/BuiltinsAMDGPU.def"


def edit(path, pattern, replacement, count=1):
    text, found = re.subn(pattern, replacement, path.read_text(), flags=re.M | re.S)
    assert found == count, (pattern, found)
    path.write_text(text)


def edit_class(path, name, *pairs):
    def change(match):
        text = match[0]
        for old, new in pairs:
            assert re.search(old, text, re.S), (name, old)
            text = re.sub(old, new, text, flags=re.S)
        return text

    edit(path, rf"^class {name}\b.*?^(?=class|def|//)", change)


def tensor():
    edit(INTRINSICS, r"^def int_amdgcn_tensor_\w+_d2 :[^;]*;", "", 2)
    edit_class(
        INTRINSICS, "AMDGPUTensorLoadStore", ("// D# group 3", "llvm_v8i32_ty,"), ("<4>", "<5>")
    )
    edit(OPS, r"^def ROCDL_Tensor\w+D2Op [^;]*;", "", 2)
    edit_class(
        OPS,
        "ROCDL_TensorLDSIntrOp",
        (r"\[4\]", "[5]"),
        (r"Type:\$dgroup3,", r"\g<0> ROCDL_V8I32Type:$dgroup4,"),
    )
    edit(BUILTINS, r"^TARGET_BUILTIN\(\w+_tensor_\w+_d2[^\n]*\n", "", 2)
    edit(BUILTINS, r'(_tensor_\w+_lds, "vV4iV8iV4iV4i)', r"\1V8i", 2)


def wmma_modifiers():
    edit(
        INTRINSICS,
        r"^def int_amdgcn_wmma_(f32_16x16x4_f32|f32_16x16x32_f16)\s*:[^;]*;",
        r"""def int_amdgcn_wmma_\1 : Intrinsic<[llvm_anyfloat_ty],
           [llvm_anyfloat_ty, LLVMMatchType<1>, llvm_i16_ty, LLVMMatchType<0>,
            llvm_i1_ty, llvm_i1_ty],
           [IntrNoMem, IntrConvergent,
            ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>]>;""",
        2,
    )
    edit(
        OPS,
        r"^(def ROCDL_wmma_f32_16x16x(?:4_f32|32_f16)\s*:) \w+",
        r"\1 ROCDL_WMMA_ModsC_IntrOp",
        2,
    )
    edit(BUILTINS, r'(_wmma_f32_16x16x(?:4_f32|32_f16), "V8f)Ib(V\d+\w)Ib', r"\1\2", 2)


def enums():
    edit(
        OPS,
        r"^class ROCDL_Attr<",
        """include "mlir/IR/EnumAttr.td"
def Mask : I32BitEnum<"Mask", "instruction classes", [I32BitEnumCaseNone<"none">,
    I32BitEnumCaseBit<"other", 0>, I32BitEnumCaseBit<"valu", 1>, I32BitEnumCaseBit<"salu", 2>,
    I32BitEnumCaseBit<"mfma_wmma", 3>]> {
  let cppNamespace = "::mlir::ROCDL";
  let printBitEnumQuoted = 0;
}
def Permutation : I32Enum<"Permutation", "lane orders",
    [I32EnumCase<"none", 0>, I32EnumCase<"bcast_first_32", 1>]> {
  let cppNamespace = "::mlir::ROCDL";
}
def MaskAttr : EnumAttr<ROCDL_Dialect, Mask, "mask">;
def PermutationAttr : EnumAttr<ROCDL_Dialect, Permutation, "permutation">;
\\g<0>""",
    )
    edit(OPS, r"\(ins I32Attr:\$mask", "(ins MaskAttr:$mask", 2)


def typed_mfma():
    edit(
        OPS,
        r"^def ROCDL_mfma_f32_16x16x16f16 [^;]*;",
        """
def ROCDL_mfma_f32_16x16x16f16 : ROCDL_IntrOp<"mfma.f32.16x16x16f16", [], [], [], 1, 0, 0, 0,
                                              [3, 4, 5], ["cbsz", "abid", "blgp"]> {
  let arguments = (ins LLVM_VectorOf<F16>:$a, LLVM_VectorOf<F16>:$b, LLVM_VectorOf<F32>:$c,
                       I32Attr:$cbsz, I32Attr:$abid, PermutationAttr:$blgp);
  let assemblyFormat = [{
    $a `,` $b `,` $c `,` $cbsz `,` $abid `,` $blgp attr-dict `:` functional-type(operands, $res)
  }];
}""",
    )


def lane_masks():
    edit(
        INTRINSICS,
        r"^def int_amdgcn_(if|else|if_break|loop|end_cf) :[^;]*;",
        lambda match: re.sub(r"llvm_anyint_ty|LLVMMatchType<0>", "llvm_i1_ty", match[0]),
        5,
    )


for name in sys.argv[2:]:
    globals()[name]()
