"""Finds dialects by name, with the ops that MLIR's built headers have: dialects.py [NAME...]

With no names, tries every dialect of the install.
"""
import collections
import pathlib
import re
import sys

from checkout import PREFIX
from toolbox import output

built = collections.defaultdict(set)
for header in pathlib.Path(PREFIX, "include/mlir/Dialect").rglob("*.h.inc"):
    for name in re.findall(r'getOperationName\(\) {\s*return ::llvm::StringLiteral\("([^"]*)"',
                           header.read_text()):
        built[name.split(".")[0]].add(name)

wrong = []
for dialect in sys.argv[1:] or sorted(built):
    output("rocdl-bindgen", "lock", "--llvm", PREFIX, "--dialects", dialect, "-o", "all.lock")
    found = set(re.findall(rf'^      "?({dialect}\.[\w.]+)"?:$', open("all.lock").read(), re.M))
    if not found or found != built[dialect]:
        wrong.append(f"{dialect}: {len(found)} ops; differ: {sorted(found ^ built[dialect])[:8]}")
sys.exit("\n".join(wrong) or None)
