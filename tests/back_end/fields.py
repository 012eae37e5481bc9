"""Usage: fields.py PRINT_FIELDS PREFIX CHECKOUT

Each field that gen/back_end reads has llvm-tblgen's value, in every def of the back end."""

import collections
import pathlib
import re
import subprocess
import sys

from toolbox import ROOT, output, start

program, prefix, checkout = map(pathlib.Path, sys.argv[1:])
code = "".join(path.read_text() for path in (ROOT / "gen/back_end").glob("*.c"))
fields = sorted(set(re.findall(r'"([A-Z]\w+|is[A-Z]\w+)"', code)))
include, root = checkout / "llvm/include", checkout / "llvm/lib/Target/AMDGPU/AMDGPU.td"


def records(text):
    """The numbers of anonymous records differ between the two."""
    found = collections.Counter()
    for block in re.split(r"^def ", re.sub(r"anonymous_\d+", "anonymous", text), flags=re.M)[1:]:
        name = block.split(None, 1)[0]
        values = sorted(re.findall(r"^(?:  (?:field )?\S+ )?(\w+ = .*);$", block, re.M))
        found[name, *values] += 1
    return found


tblgen = start(
    prefix / "bin/llvm-tblgen",
    "--print-records",
    "-I",
    include,
    "-I",
    root.parent,
    root,
    stdout=subprocess.PIPE,
)
# The whole is over a gigabyte. A value of several lines is left out on both sides.
wanted = subprocess.run(
    ["grep", "-E", f"^def |^  (field )?[^ ]+ ({'|'.join(fields)}) = "],
    stdin=tblgen.stdout,
    stdout=subprocess.PIPE,
    text=True,
    env={"LC_ALL": "C"},
)
assert tblgen.wait() == 0
theirs = records(wanted.stdout)
ours = records(output(program, root, include, *fields))
# The records that values such as `ImmArg<...>` make are no defs of ours.
wrong = list(ours - theirs) + [each for each in theirs - ours if each[0] != "anonymous"]
assert not wrong, (len(wrong), sorted(wrong)[:4])
print(
    f"{ours.total()} records and {sum((len(key) - 1) * n for key, n in ours.items())} fields equal"
)
assert ours.total() > 50_000
