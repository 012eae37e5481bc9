#!/usr/bin/env python3
"""Prints intrinsics/mnemonics.yaml, by compiling the calls that `show` prints."""

import argparse
import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

# One of each generation that renamed or added instructions, in its default wave size.
CHIPS = ["gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1201", "gfx1250"]
# What surrounds any instruction: waits, moves and the return.
FILLER = re.compile(
    r"s_(wait|nop|delay_alu|set_?pc|clause|mov_b|movk_|set_vgpr_msb)"
    r"|v_(mov_b|dual_mov|nop|readfirst)"
)
HEADING = """\
# The one instruction that llc makes of an intrinsic outside the families, as each chip spells it.
# It only lets `show` take a mnemonic. Remake it with scripts/list_mnemonics.py.
version: 1
mnemonics:"""


def output(*command: str | Path, text: str = "") -> str:
    return subprocess.check_output(command, input=text, text=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/rocdl-bindgen")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--filter", default=".")
    options = parser.parse_args()
    common = ["--llvm", options.llvm, "--format=json"]

    modules: dict[str, str] = defaultdict(str)
    listed = json.loads(output(options.program, "list", "--filter", options.filter, *common))
    for intrinsic in listed["intrinsics"]:
        if intrinsic["family"] or not intrinsic["availability"]:
            continue
        name = intrinsic["name"].removeprefix("llvm.amdgcn.")
        call = json.loads(output(options.program, "show", name, *common))["calls"]["llvm"] or ""
        for form in intrinsic["availability"]:
            for chip in CHIPS if f"@{form['symbol']}(" in call else []:
                if chip in form["available"]["wave64" if chip.startswith("gfx9") else "wave32"]:
                    modules[chip] += call.replace("@example", f"@example.{name}")

    found: dict[str, set[str]] = defaultdict(set)
    for chip, module in modules.items():
        llc = [options.llvm / "bin/llc", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={chip}"]
        assembly = output(*llc, text=module)
        for name, body in re.findall(r"^example\.(\S+):(.*?)^\.Lfunc_end", assembly, re.M | re.S):
            words = re.findall(r"^\t([a-z]\w+?)(?:_e32|_e64)?(?:\s|$)", body, re.M)
            own = {word for word in words if not FILLER.match(word)}
            # A wait or a move counts for the intrinsic that is named after it.
            own = own or {word for word in words if name.replace(".", "_") in word}
            if len(own) == 1:
                found[name] |= own

    print(HEADING)
    for name, mnemonics in sorted(found.items()):
        print(f"  {name}: [{', '.join(sorted(mnemonics))}]")


if __name__ == "__main__":
    main()
