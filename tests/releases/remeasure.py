"""Runs scripts/measure.py, with LLVM's programs loaded only once."""
import runpy
import sys

from toolbox import ROOT, run

sys.path.insert(0, str(ROOT / "scripts"))
from measuring.llvm import Llvm  # noqa: E402

Llvm.run = lambda llvm, tool, *arguments, text="": run(llvm.prefix / "bin" / tool, *arguments,
                                                       text=text)
runpy.run_path(str(ROOT / "scripts/measure.py"), run_name="__main__")
