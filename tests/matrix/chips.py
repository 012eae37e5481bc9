"""Usage: chips.py DUMP PREFIX

The dump's chips are those that the LLVM's ELF.h numbers, and its aliases are the other names that
its llc takes. From 22 on, their LDS sizes are its limits."""
import re
import sys
from pathlib import Path

import calls
import toolbox

dump = calls.load(sys.argv[1])
chips = dump["chips"]
prefix = Path(sys.argv[2])
header = (prefix / "include/llvm/BinaryFormat/ELF.h").read_text()
numbered = {name.lower().replace("_", "-") for name in re.findall(r'AMDGCN_(GFX\w+)', header)}
names = {chip["name"] for chip in chips}
assert names == numbered, names ^ numbered

# Debian's development packages of the older releases have no llc.
if (prefix / "bin/llc").exists():
    listing = toolbox.run(prefix / "bin/llc", "-mtriple=amdgcn", "-mcpu=help").stderr
    taken = set(re.findall(r"Select the (\S+) processor", listing)) - {"generic", "generic-hsa"}
    names |= {alias for chip in chips for alias in chip["aliases"]}
    assert names == taken, names ^ taken

TOO_LARGE = """@lds = addrspace(3) global [1000000 x i8] poison
define amdgpu_kernel void @kernel() {
  store volatile i8 1, ptr addrspace(3) @lds
  ret void
}"""
for chip in chips if dump["measured"]["exact"] and dump["measured"]["llvm"] >= "22" else []:
    message = toolbox.run(prefix / "bin/llc", f"-mtriple={chip['arch']}-amd-amdhsa",
                          f"-mcpu={chip['name']}", text=TOO_LARGE).stderr
    assert chip["generation"] == "gfx13" or f"limit ({chip['lds_bytes']})" in message, chip
