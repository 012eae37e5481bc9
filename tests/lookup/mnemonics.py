import re

from intrinsic_calls import llc, module_of, plain_call
from toolbox import Llvm, output

llvm = Llvm()
tried = 0
for name, intrinsic in llvm.intrinsics.items():
    for form in (
        intrinsic["availability"][:1] if re.search(r"\.[fsu]+dot|\.dot|ds\.read", name) else ()
    ):
        chip = (form["available"]["wave64"] or [None])[-1]
        if not chip:
            continue
        code = llc(llvm, chip, module_of([plain_call(intrinsic, form["symbol"], 1)])).stdout
        (mnemonic,) = re.findall(r"^\t(v_dot\w+|ds_read\w+)", code, re.M)
        assert name in output("rocdl-bindgen", "show", "--llvm", llvm.prefix, mnemonic), mnemonic
        tried += 1
assert tried > 15
