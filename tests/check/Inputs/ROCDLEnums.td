// One enum of each sort that later ROCDL dialects have.
include "mlir/IR/EnumAttr.td"

let cppNamespace = "::mlir::ROCDL" in {
  def ROCDL_Format : I32Enum<"Format", "a format",
      [I32EnumCase<"fp8", 0>, I32EnumCase<"bf8", 1>, I32EnumCase<"fp4", 4>]>;
  def ROCDL_Modifier : I16BitEnum<"Modifier", "modifiers",
      [I16BitEnumCaseNone<"none">, I16BitEnumCaseBit<"neg", 0>]>;
  def ROCDL_Mask : I32BitEnum<"Mask", "a mask",
      [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"valu", 1>, I32BitEnumCaseBit<"salu", 2>]>;
}
