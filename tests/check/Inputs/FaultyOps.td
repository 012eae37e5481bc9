// A ROCDL dialect of its own for errors.py. Each op is named after the rule that it breaks, and has
// a use, in the comment above it, that MLIR's verifier accepts.
include "mlir/Dialect/LLVMIR/LLVMOpBase.td"

def Faulty_Dialect : Dialect {
  let name = "rocdl";
  let cppNamespace = "::mlir::faulty";
}

class Faulty<string name, string intrinsic, dag args, dag result = (outs),
             list<int> overloaded = [], list<int> positions = [], list<string> names = []>
    : LLVM_IntrOpBase<Faulty_Dialect, name, "amdgcn_" # intrinsic, [], overloaded, [],
                      !size(result), 0, 0, 0, 0, 0, positions, names> {
  let arguments = args;
  let results = result;
}

// USE: (%i, %i) : (i32, i32) -> i32
def Sound : Faulty<"sound", "mbcnt_lo", (ins I32:$a, I32:$b), (outs I32:$res)>;
// USE: () {n = 1 : i32} : () -> ()
def SoundAttr : Faulty<"sound.attr", "s_sleep", (ins I32Attr:$n), (outs), [], [0], ["n"]>;

// USE: (%i) : (i32) -> i32
def Count : Faulty<"op_operand_count", "mbcnt_lo", (ins I32:$a), (outs I32:$res)>;
// USE: (%i, %f) : (i32, f32) -> i32
def OperandType : Faulty<"op_operand_type", "mbcnt_lo", (ins I32:$a, F32:$b), (outs I32:$res)>;
// USE: () : () -> i32
def ResultCount : Faulty<"op_result_count", "s_barrier", (ins), (outs I32:$res)>;
// USE: (%i, %i) : (i32, i32) -> f32
def ResultType : Faulty<"op_result_type", "mbcnt_lo", (ins I32:$a, I32:$b), (outs F32:$res)>;
// USE: (%f) : (f32) -> f32
def FewTypes : Faulty<"op_overloads.few", "rcp", (ins F32:$a), (outs F32:$res)>;
// USE: (%f) : (f32) -> f32
def ManyTypes : Faulty<"op_overloads.many", "rcp", (ins F32:$a), (outs F32:$res), [0, 0]>;
// USE: (%f, %i) : (f32, i32) -> f32
def OtherType : Faulty<"op_overloads.other", "readlane", (ins F32:$a, I32:$b), (outs F32:$res), [1]>;
// USE: () {n = 1 : i32} : () -> ()
def Name : Faulty<"op_immediate_list", "s_sleep", (ins I32Attr:$n), (outs), [], [0], ["count"]>;
// USE: () {n = 1 : i16} : () -> ()
def Width : Faulty<"op_immediate_type", "s_sleep", (ins I16Attr:$n), (outs), [], [0], ["n"]>;
// USE: () {n} : () -> ()
def Flag : Faulty<"op_immediate_type.unit", "s_sleep", (ins UnitAttr:$n), (outs), [], [0], ["n"]>;
// USE: (%i, %f) {n = 4 : i32} : (i32, f32) -> f32
def Beyond : Faulty<"op_immediate_type.range", "cvt_scalef32_f32_fp8",
                    (ins I32:$a, F32:$scale, ConfinedAttr<I32Attr, [IntMinValue<4>]>:$n),
                    (outs F32:$res), [], [2], ["n"]>;

// Warnings: only some uses fail.
// USE: (%f, %i) : (f32, i32) -> f32
def Source : Faulty<"op_overload_source", "readlane", (ins LLVM_Type:$a, I32:$b),
                    (outs LLVM_Type:$res), [1]>;
// USE: (%i) : (i32) -> ()
def AsOperand : Faulty<"op_immediate_as_operand", "s_sleep", (ins I32:$n)>;
// USE: () : () -> ()
def Absent : Faulty<"op_optional_argument", "s_sleep", (ins OptionalAttr<I32Attr>:$n), (outs), [],
                    [0], ["n"]>;
