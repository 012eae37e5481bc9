"""A verdict that carries to types which were never probed is what llc does with them."""
import sys

from intrinsic_verdicts import Intrinsics, by_verdict, compare, report
from toolbox import Llvm, in_parallel

NAMES = "readfirstlane update.dpp permlane16 raw.ptr.buffer.load struct.buffer.store".split()
TYPES = "v2i32 v2f32 v4f32 v2i16 v2f16 v4f16".split()
llvm = Llvm()


def prove(chip):
    kind = Intrinsics(llvm, chip)
    intrinsics = [llvm.intrinsics[f"llvm.amdgcn.{name}"] for name in NAMES]
    items = [(each, f"{each['name']}.{type_}") for each in intrinsics for type_ in TYPES]
    assert not {symbol for _, symbol in items} & {symbol for _, symbol in kind.items}
    return compare(kind, by_verdict(kind, items))


chips = "gfx704 gfx803 gfx942 gfx1100 gfx1250".split()
sys.exit("\n".join(report("Other types", in_parallel(prove, chips))) or 0)
