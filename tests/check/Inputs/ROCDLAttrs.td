// Attributes that wrap those enums, and one that is an enum or an integer.
include "mlir/Dialect/LLVMIR/ROCDLDialect.td"
include "mlir/Dialect/LLVMIR/ROCDLEnums.td"

def ROCDL_FormatAttr : EnumAttr<ROCDL_Dialect, ROCDL_Format, "format">;
def ROCDL_ModifierAttr : EnumAttr<ROCDL_Dialect, ROCDL_Modifier, "modifier">;
def ROCDL_MaskAttr : EnumAttr<ROCDL_Dialect, ROCDL_Mask, "mask">;
def ROCDL_PolicyAttr : DefaultValuedAttr<AnyAttrOf<[ROCDL_FormatAttr, I32Attr], "a cache policy">,
                                         "$_builder.getI32IntegerAttr(0)">;
