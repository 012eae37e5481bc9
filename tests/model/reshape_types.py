"""reshape_types.py CHECKOUT: gives a copy of LLVM 22 the type and property classes of trunk.

No intrinsic changes its meaning.
"""

import re
import sys
from pathlib import Path

DEPENDENT = """
class LLVMDependentType<int slot> : LLVMType<OtherVT> { int OverloadIndex = slot; }
class LLVMFullyDependentType<int slot> : LLVMDependentType<slot>;
class LLVMPartiallyDependentType<int slot> : LLVMDependentType<slot>;
class LLVMMatchType<int slot> : LLVMFullyDependentType<slot>;
"""
ANY = """
class LLVMAnyType<ValueType vt, int extent = 0, int element = 0> : LLVMType<vt> {
  let Sig = [IIT_ANY.Number, 255, !or(!shl(extent, 4), element)];
}
"""
PROPERTIES = """
class DefaultValue<int value> { int Value = value; }
def NoDefault : DefaultValue<0> { let Value = ?; }
class ImmArg<ArgIndex index, DefaultValue default = NoDefault> : IntrinsicProperty {
  int ArgNo = index.Value;
  DefaultValue Default = default;
}
class RangeSet<ArgIndex index, list<list<int>> pairs> : IntrinsicProperty {
  int ArgNo = index.Value;
  list<list<int>> Ranges = pairs;
}
class NoFreeObj<AttrIndex index> : IntrinsicProperty { int ArgNo = index.Value; }
def ArgMem : IntrinsicMemoryLocation;
def IntrReadOnly : IntrinsicProperty;
def IntrWriteOnly : IntrinsicProperty;
def IntrTriviallyScalarizable : IntrinsicProperty;
"""
CONSTRAINED = """
def llvm_any_vector_int_ty : LLVMAnyType<iAny, 1, 1>;
def llvm_any_vector_float_ty : LLVMAnyType<iAny, 1, 2>;
def llvm_any_vector_ptr_ty : LLVMAnyType<vAny, 1, 3>;
def llvm_any_scalar_int_ty : LLVMAnyType<iAny, 2, 1>;
def llvm_any_scalar_float_ty : LLVMAnyType<iAny, 2, 2>;
"""


def edit(path, *replacements):
    text = path.read_text()
    for pattern, replacement in replacements:
        text, count = re.subn(pattern, replacement, text, flags=re.M | re.S)
        assert count, pattern
    path.write_text(text)


def definition(name):
    return rf"^class {name}\b(?:[^{{;]*;|[^{{;]*\{{.*?^\}})"


folder = Path(sys.argv[1], "llvm/include/llvm/IR")
edit(
    folder / "Intrinsics.td",
    (r"^  int (isAny|ArgCode) = [^;]*;|^  int Number = \?;|^  TypeInfoGen TypeInfo[^;]*;", ""),
    (definition("TypeInfoGen"), ""),
    (definition("LLVMMatchTypeNextArg"), ""),
    (definition("LLVMAnyType"), ANY),
    (definition("LLVMAnyPointerType"), "class LLVMAnyPointerType : LLVMAnyType<pAny, 2, 3>;"),
    (definition("LLVMMatchType"), DEPENDENT),
    (r": LLVMMatchType<(\w+), \w+>", r": LLVMFullyDependentType<\1>"),
    (r": LLVMMatchTypeNextArg<(\w+), \w+>", r": LLVMPartiallyDependentType<\1>"),
    (r"<iAny>;", "<iAny, 0, 1>;"),
    (r"<fAny>;", "<fAny, 0, 2>;"),
    (r"<vAny>;", "<vAny, 1, 0>;" + CONSTRAINED),
    (r"\bIIT_ARG\b", "IIT_ANY"),
    (r"\bIIT_ANYPTR\b", "IIT_PTR_AS"),
    (definition("ImmArg"), PROPERTIES),
    (r"^  string LLVMName = name;", r'\g<0> string TargetFeatures = "";'),
)
edit(
    folder / "IntrinsicsAMDGPU.td",
    (r"\b([\w.]+)\.isAny\b", r"!isa<LLVMAnyType>(\1)"),
    (r"\)\.Number\b", ").OverloadIndex"),
)
