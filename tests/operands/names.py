"""Usage: names.py PREFIX CHIP...

Where llc prints a value by name, we know it by that name on the same chips."""
import re
import sys
from dataclasses import replace

from cases import call_on
from intrinsic_calls import llc, module_of
from toolbox import Llvm

llvm = Llvm(sys.argv[1])
KINDS = {kind["name"]: kind for kind in llvm.model["kinds"]}
# The intrinsic, its operand, the other bits of a valid value, and where llc prints the name.
SAMPLES = [("mov.dpp", "dppCtrl", 0, r"v_mov_b32_dpp v\d+, v\d+ (\w+(?::\d+)?)"),
           ("s.getreg", "hwreg", 0xf800, r"s_getreg_b32 \w+, hwreg\((?:HW_REG_(?:WAVE_)?)?(\w+)"),
           ("s.sendmsg.rtn", "message", 0,
            r"s_sendmsg_rtn_b32 \w+, (?:sendmsg\()?(?:MSG_RTN_)?(\w+)"),
           ("exp", "target", 0, r"\b(?:exp|export) (\w+)")]


def our_names(field, chip):
    return {value: run["name"] + ("" if run["first"] is None
                                  else str(run["first"] + value - run["min"]))
            for run in field["values"] if run["chips"] is None or chip in run["chips"]
            for value in range(run["min"], run["max"] + 1) if run["name"] != "quad_perm:"}


def compare(chip, name, operand, rest, pattern):
    intrinsic = llvm.intrinsics["llvm.amdgcn." + name]
    call = call_on(llvm, intrinsic, chip)
    if not call:
        return 0, []
    index, param = next(each for each in enumerate(intrinsic["params"])
                        if each[1]["name"] == operand)
    field = KINDS[param["value_kind"]]["fields"][0]
    ours = our_names(field, chip)
    # Any value of a field compiles, so the names that we lack show too.
    values = range(1 << field["width"]) if field["width"] else sorted(ours)
    calls = [replace(call, constants={**call.constants, index: rest | value}) for value in values]
    printed = re.findall(pattern, llc(llvm, chip, module_of(calls)).stdout)
    return len(ours), [f"{name} on {chip}: {value} is {theirs} to llc, and {ours.get(value)} to us"
                       for value, theirs in zip(values, printed, strict=True)
                       if not theirs.isdigit() and theirs.lower() != ours.get(value)]


results = [compare(chip, *sample) for chip in sys.argv[2:] for sample in SAMPLES]
assert sum(count for count, _ in results) > 50 * len(sys.argv[2:])
sys.exit("\n".join(fault for _, faults in results for fault in faults) or 0)
