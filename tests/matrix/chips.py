"""Usage: chips.py DUMP PREFIX

The dump's chips are those that the LLVM's ELF.h numbers, and its aliases are the other names that
its llc takes."""
import re
import subprocess
import sys
from pathlib import Path

import calls

chips = calls.load(sys.argv[1])["chips"]
prefix = Path(sys.argv[2])
header = (prefix / "include/llvm/BinaryFormat/ELF.h").read_text()
numbered = {name.lower().replace("_", "-") for name in re.findall(r'AMDGCN_(GFX\w+)', header)}
names = {chip["name"] for chip in chips}
assert names == numbered, names ^ numbered

# Debian's development packages of the older releases have no llc.
if (prefix / "bin/llc").exists():
    listing = subprocess.run([prefix / "bin/llc", "-mtriple=amdgcn", "-mcpu=help"], text=True,
                             stdin=subprocess.DEVNULL, capture_output=True).stderr
    taken = set(re.findall(r"Select the (\S+) processor", listing)) - {"generic", "generic-hsa"}
    names |= {alias for chip in chips for alias in chip["aliases"]}
    assert names == taken, names ^ taken
