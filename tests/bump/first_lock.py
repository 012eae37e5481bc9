"""Usage: first_lock.py LLVM...

A lock of version 1 says less than one of today. Compared with its own LLVM, it shows no change."""
import sys

from common import first_lock
from toolbox import report_of

MORE = "--dialects", "llvm,gpu,vector,arith"
for llvm in sys.argv[1:]:
    lock = first_lock(llvm, *MORE)
    for pair in (lock, llvm), (llvm, lock):
        changes = report_of("diff", *MORE, *pair)["changes"]
        assert not changes, (pair, changes[:3])
